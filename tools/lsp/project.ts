// The compiler over an editor's unsaved buffers. Nothing here knows the protocol.
import { compileBlueprint } from "../../compiler/blueprint.ts";
import type { Observer } from "../../compiler/compilation.ts";
import { toTypeScript } from "../../compiler/declarations.ts";
import { arrange, type Diagnostic, isError, type Place, placeOf } from "../../compiler/diagnostic.ts";
import { diskHost, YAML_FILE } from "../../compiler/disk.ts";
import { LIST_FILTERS } from "../../compiler/language/calls.ts";
import { checkModule } from "../../compiler/module.ts";
import { blueprintFiles } from "../../compiler/project.ts";
import type { SourceHost } from "../../compiler/source.ts";
import { MODULE_FILE } from "../../compiler/steps/use.ts";
import type { Type } from "../../generated/formats.ts";
import { FUNCTIONS } from "../../runtime/core/functions/table.ts";
import { own } from "../../runtime/core/values.ts";
import { Duplicates } from "./duplicates.ts";
import { PROBE, probedTexts } from "./probe.ts";

const BLUEPRINT_FILE = /^blueprints\/[^/]+\.ya?ml$/;

interface Outcome {
  diagnostics: Diagnostic[];
  dependencies: string[];
}

/** A file that is no blueprint is taken for a module. */
function compileEntry(path: string, host: SourceHost, observer?: Observer): Outcome {
  const text = host.read(path);
  if (typeof text !== "string" && text.problem === "missing") return { diagnostics: [], dependencies: [] };
  if (BLUEPRINT_FILE.test(path)) {
    const { diagnostics, dependencies } = compileBlueprint(path, host, observer);
    return { diagnostics, dependencies };
  }
  const { errors, dependencies } = checkModule(path, host, observer);
  return { diagnostics: errors, dependencies };
}

export const documentationOf = (name: string): string | undefined =>
  own(FUNCTIONS, name)?.doc ?? own(LIST_FILTERS, name)?.doc ?? own(FUNCTIONS, `is ${name}`)?.doc;

export class EditedProject {
  readonly buffers = new Map<string, string>();
  private readonly root: string;
  private readonly results = new Map<string, Outcome>();
  private readonly duplicates = new Duplicates();
  private clashes: Diagnostic[] = [];

  constructor(root: string) {
    this.root = root;
  }

  /** Compiles whatever a file is part of. Gives the diagnostics of every file that this may have changed. */
  check(path: string): Map<string, Diagnostic[]> {
    const touched = new Set([path]);
    const note = (before: Diagnostic[], after: Diagnostic[]) => {
      for (const { file } of [...before, ...after]) touched.add(file);
    };
    for (const entry of this.entriesUsing(path)) {
      const outcome = compileEntry(entry, this.host());
      note(this.results.get(entry)?.diagnostics ?? [], outcome.diagnostics);
      this.results.set(entry, outcome);
    }
    if (BLUEPRINT_FILE.test(path)) {
      const clashes = this.duplicates.among(this.blueprints(), this.host());
      note(this.clashes, clashes);
      this.clashes = clashes;
    }
    const all = [...this.clashes, ...[...this.results.values()].flatMap(({ diagnostics }) => diagnostics)];
    return new Map([...touched].map((file) => [file, arrange(all.filter((each) => each.file === file))]));
  }

  typeAt(path: string, line: number, column: number): { place: Place; text: string; description?: string } | undefined {
    let found: { place: Place; type: Type } | undefined;
    this.observe(path, undefined, {
      onType(span, type) {
        const place = span.fragment.file.path === path && span.end > span.start ? placeOf(span) : undefined;
        if (place?.line === line && place.column <= column && column <= place.endColumn && type.type !== "never")
          found = { place, type };
      },
    });
    return found && { place: found.place, text: toTypeScript(found.type), description: found.type.description };
  }

  choicesAt(path: string, offset: number): ReadonlyMap<string, Type | undefined> {
    for (const probed of probedTexts(this.buffers.get(path) ?? "", offset)) {
      let choices: ReadonlyMap<string, Type | undefined> | undefined;
      const diagnostics = this.observe(path, probed, {
        onUnknown: (name, offered) => name.includes(PROBE) && (choices ??= offered),
      });
      if (choices) return choices;
      // In text that has no mistake even with the probe, the cursor is in no expression.
      if (!diagnostics.some((each) => each.file === path && isError(each))) break;
    }
    return new Map();
  }

  private observe(path: string, text: string | undefined, observer: Observer): Diagnostic[] {
    const [entry] = this.entriesUsing(path);
    const host = this.host();
    const edited: SourceHost = { read: (file) => (file === path && text !== undefined ? text : host.read(file)) };
    return entry ? compileEntry(entry, edited, observer).diagnostics : [];
  }

  private host(): SourceHost {
    const disk = diskHost(this.root);
    return { read: (path) => this.buffers.get(path) ?? disk.read(path) };
  }

  private blueprints(): string[] {
    const unsaved = [...this.buffers.keys()].filter((path) => BLUEPRINT_FILE.test(path));
    return [...new Set([...blueprintFiles(this.root), ...unsaved])];
  }

  /** Blueprints first, then modules. Only a template or module needs the others compiled, to learn which of them use it. */
  private entriesUsing(path: string): string[] {
    if (BLUEPRINT_FILE.test(path)) return [path];
    const all = [...this.blueprints(), ...this.modulesAround(path)];
    for (const entry of all.filter((each) => each !== path && !this.results.has(each)))
      this.results.set(entry, { ...compileEntry(entry, this.host()), diagnostics: [] });
    const uses = (entry: string) => entry === path || this.results.get(entry)?.dependencies.includes(path);
    return [...new Set([...all, ...this.results.keys()])].filter(uses);
  }

  /** The modules that a file may be or belong to, whether or not a blueprint uses them yet. */
  private modulesAround(path: string): string[] {
    const folders = path.split("/").slice(0, -1);
    const above = folders.map((_name, i) => [...folders.slice(0, i + 1), MODULE_FILE].join("/")).slice(1);
    const isModule = YAML_FILE.test(path) && /^module:/m.test(this.buffers.get(path) ?? "");
    return isModule ? [path, ...above] : above;
  }
}
