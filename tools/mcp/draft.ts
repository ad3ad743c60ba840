// A blueprint or module as an assistant hands it in: unsaved text over a repository's files.
import { z } from "zod";
import { type Compiled, compileBlueprint } from "../../compiler/blueprint.ts";
import { diskHost, passesThroughLink, YAML_FILE } from "../../compiler/disk.ts";
import { blueprintFiles } from "../../compiler/project.ts";
import type { SourceHost } from "../../compiler/source.ts";
import { holdTo } from "../../runtime/core/fault.ts";
import { BLUEPRINTS, pathProblem } from "../../runtime/core/paths.ts";
import { suggest } from "../../runtime/core/suggest.ts";
import { quote } from "../../runtime/core/values.ts";
import { Refusal } from "./served.ts";

export const draftInput = z.object({
  path: z.string().describe("Where the file is or would be saved, from the repository's root: blueprints/NAME.yaml."),
  text: z.string().optional().describe("Its unsaved YAML. Without this, the saved file is read."),
  files: z
    .array(z.strictObject({ path: z.string().describe("From the repository's root."), text: z.string() }))
    .optional()
    .describe("Further unsaved files, such as templates and modules. Each stands in for the saved file of its path."),
});

export const diagnosticsField = z
  .array(
    z.object({
      file: z.string(),
      line: z.int(),
      column: z.int(),
      endLine: z.int(),
      endColumn: z.int(),
      severity: z.string(),
      code: z.string().describe("Explained in blueplan://docs/reference/diagnostics.md."),
      message: z.string(),
    }),
  )
  .describe("Positions count from 1, and the end is exclusive.");

export const isBlueprintFile = (path: string): boolean =>
  YAML_FILE.test(path) && path.lastIndexOf("/") === BLUEPRINTS.length && path.startsWith(BLUEPRINTS);

function checkPath(path: string): void {
  const problem = pathProblem(path);
  if (problem) throw new Refusal(`${quote(path)} is not a path inside the repository: ${problem}`);
}

export class Draft {
  readonly root: string;
  readonly path: string;
  readonly host: SourceHost;
  readonly unsaved = new Map<string, string>();

  constructor(root: string, { path, text, files = [] }: z.output<typeof draftInput>) {
    holdTo("unsavedFiles", files.length, "the list of files");
    checkPath(path);
    if (!YAML_FILE.test(path)) throw new Refusal(`${path} is not a .yaml or .yml file; a template goes under files`);
    for (const file of text === undefined ? files : [{ path, text }, ...files]) {
      checkPath(file.path);
      holdTo("sourceBytes", Buffer.byteLength(file.text), file.path);
      if (this.unsaved.has(file.path)) throw new Refusal(`${file.path} is given twice`);
      this.unsaved.set(file.path, file.text);
    }
    const disk = diskHost(root);
    this.root = root;
    this.path = path;
    // Unsaved text at the place of a link would be refused once it was saved there.
    this.host = {
      read: (file) => {
        const unsaved = this.unsaved.get(file);
        return unsaved === undefined || passesThroughLink(root, file) ? disk.read(file) : unsaved;
      },
    };
    const main = this.host.read(path);
    if (typeof main !== "string" && main.problem === "missing")
      throw new Refusal(`${path} is not saved, and no text was given${suggest(path, this.blueprints())}`);
  }

  /** Saved or not. A folder that is a link is not even listed. */
  blueprints(): string[] {
    const saved = passesThroughLink(this.root, BLUEPRINTS) ? [] : blueprintFiles(this.root);
    return [...new Set([...saved, ...[...this.unsaved.keys()].filter(isBlueprintFile)])];
  }

  compile(): Compiled {
    if (isBlueprintFile(this.path)) return compileBlueprint(this.path, this.host);
    throw new Refusal(`${this.path} is no blueprint, since it is not directly in the folder ${BLUEPRINTS}`);
  }
}
