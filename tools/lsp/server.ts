import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  CompletionItemKind,
  createConnection,
  DiagnosticSeverity,
  type Range,
  TextDocumentSyncKind,
  TextDocuments,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { toTypeScript } from "../../compiler/declarations.ts";
import type { Place } from "../../compiler/diagnostic.ts";
import { findProjectRoot } from "../../compiler/disk.ts";
import { documentationOf, EditedProject } from "./project.ts";

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
};

const rangeOf = ({ line, column, endLine, endColumn }: Place): Range => ({
  start: { line: line - 1, character: column - 1 },
  end: { line: endLine - 1, character: endColumn - 1 },
});

export function serve(input: NodeJS.ReadableStream, output: NodeJS.WritableStream): void {
  const connection = createConnection(input, output);
  const documents = new TextDocuments(TextDocument);
  const projects = new Map<string, EditedProject>();
  /** Editors spell URIs in their own ways, and want diagnostics under theirs. */
  const uris = new Map<string, string>();

  function find(uri: string): { project: EditedProject; root: string; path: string } | undefined {
    const file = uri.startsWith("file:") ? fileURLToPath(uri) : undefined;
    const root = file && findProjectRoot(dirname(file));
    if (!file || !root) return undefined;
    uris.set(file, uri);
    const project = projects.get(root) ?? new EditedProject(root);
    projects.set(root, project);
    return { project, root, path: relative(root, file).replaceAll(sep, "/") };
  }

  /** Without text, the file on disk counts again. */
  function update(uri: string, text?: string): void {
    const { project, root = "", path = "" } = find(uri) ?? {};
    if (text === undefined) project?.buffers.delete(path);
    else project?.buffers.set(path, text);
    for (const [file, found] of project?.check(path) ?? []) {
      const diagnostics = found.map((each) => ({
        range: rangeOf(each),
        severity: SEVERITIES[each.severity],
        code: each.code,
        message: each.message,
        source: "blueplan",
      }));
      void connection.sendDiagnostics({
        uri: uris.get(join(root, file)) ?? pathToFileURL(join(root, file)).href,
        diagnostics,
      });
    }
  }

  connection.onInitialize(() => ({
    serverInfo: { name: "blueplan" },
    capabilities: {
      textDocumentSync: TextDocumentSyncKind.Incremental,
      hoverProvider: true,
      completionProvider: { triggerCharacters: [".", "|", "'", "/"] },
    },
  }));
  documents.onDidChangeContent(({ document }) => update(document.uri, document.getText()));
  documents.onDidClose(({ document }) => update(document.uri));

  connection.onHover(({ textDocument: { uri }, position: { line, character } }) => {
    const target = find(uri);
    const typed = target?.project.typeAt(target.path, line + 1, character + 1);
    if (typed)
      return {
        range: rangeOf(typed.place),
        contents: {
          kind: "markdown",
          value: `\`\`\`typescript\n${typed.text}\n\`\`\`\n${typed.description ?? ""}`.trim(),
        },
      };
    const text = documents.get(uri)?.getText().split("\n")[line] ?? "";
    const call = [...text.matchAll(/(?:\| *| is (?:not )?)(\w+)/g)].find(
      ({ index, 0: whole }) => index <= character && character <= index + whole.length,
    );
    const doc = documentationOf(call?.[1] ?? "");
    return doc ? { contents: { kind: "markdown", value: doc } } : null;
  });

  connection.onCompletion(({ textDocument: { uri }, position }) => {
    const [target, document] = [find(uri), documents.get(uri)];
    const choices = target && document ? target.project.choicesAt(target.path, document.offsetAt(position)) : [];
    return Array.from(choices, ([label, type]) =>
      type
        ? {
            label,
            kind: CompletionItemKind.Field,
            detail: type.properties || type.items ? type.type : toTypeScript(type),
            documentation: type.description,
          }
        : {
            label,
            kind: documentationOf(label) ? CompletionItemKind.Function : CompletionItemKind.EnumMember,
            documentation: documentationOf(label),
          },
    );
  });

  documents.listen(connection);
  connection.listen();
}
