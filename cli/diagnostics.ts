// Diagnostics for a terminal, for GitHub's annotations, and as SARIF.
import { CATALOGUE } from "../compiler/catalogue.ts";
import type { Diagnostic } from "../compiler/diagnostic.ts";
import { diskHost } from "../compiler/disk.ts";
import { normaliseSource } from "../runtime/core/plan.ts";
import { inert, paint } from "./terminal.ts";

const STYLES = { error: "red", warning: "yellow", info: "cyan" } as const;
/** A longer line is shown only around the mistake. */
const FRAME_WIDTH = 160;

export function asText(root: string, diagnostics: readonly Diagnostic[]): string {
  const host = diskHost(root);
  const sources = new Map(
    [...new Set(diagnostics.map(({ file }) => file))].map((file) => {
      const text = host.read(file);
      return [file, typeof text === "string" ? normaliseSource(text).split("\n") : []];
    }),
  );
  return diagnostics
    .map((diagnostic) => {
      const { file, line, column, severity, code, message } = diagnostic;
      const headline = `${paint("bold", `${inert(file)}:${line}:${column}`)}: ${paint(STYLES[severity], `${severity} ${code}`)}: ${inert(message)}\n`;
      return headline + codeFrame(sources.get(file)?.[line - 1], diagnostic);
    })
    .join("\n");
}

function codeFrame(text: string | undefined, { line, column, endLine, endColumn, severity }: Diagnostic): string {
  if (!text?.trim()) return "";
  const from = text.length > FRAME_WIDTH ? Math.max(column - 1 - FRAME_WIDTH / 2, 0) : 0;
  const shown = text.slice(from, from + FRAME_WIDTH);
  const width = Math.min((endLine === line ? endColumn : text.length + 1) - column, from + FRAME_WIDTH - column + 1);
  const lead = shown.slice(0, column - 1 - from).replace(/[^\t]/gu, " ");
  const gutter = (label: string) => paint("dim", `${label.padStart(5)} |`);
  return `${gutter(String(line))} ${inert(shown)}\n${gutter("")} ${lead}${paint(STYLES[severity], "^".repeat(Math.max(width, 1)))}\n`;
}

/** Workflow commands. Everything is escaped, so that no message can start a command of its own. */
export function asGithub(diagnostics: readonly Diagnostic[]): string {
  const data = (text: string) => text.replace(/[%\r\n]/g, encodeURIComponent);
  const property = (text: string) => text.replace(/[%\r\n:,]/g, encodeURIComponent);
  return diagnostics
    .map(({ file, line, column, endLine, endColumn, severity, code, message }) => {
      const extent = endLine === line ? `endColumn=${endColumn}` : `endLine=${endLine}`;
      return `::${severity === "info" ? "notice" : severity} file=${property(file)},line=${line},col=${column},${extent},title=${code}::${data(message)}`;
    })
    .join("\n");
}

export function asSarif(diagnostics: readonly Diagnostic[]): object {
  const codes = [...new Set(diagnostics.map(({ code }) => code))];
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: {
          driver: {
            name: "blueplan",
            rules: codes.map((id) => ({ id, shortDescription: { text: CATALOGUE[id].meaning } })),
          },
        },
        columnKind: "utf16CodeUnits",
        results: diagnostics.map(({ file, line, column, endLine, endColumn, severity, code, message }) => ({
          ruleId: code,
          ruleIndex: codes.indexOf(code),
          level: severity === "info" ? "note" : severity,
          message: { text: message },
          locations: [
            {
              physicalLocation: {
                artifactLocation: { uri: file.split("/").map(encodeURIComponent).join("/"), uriBaseId: "%SRCROOT%" },
                region: { startLine: line, startColumn: column, endLine, endColumn },
              },
            },
          ],
        })),
      },
    ],
  };
}
