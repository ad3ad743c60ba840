// The compiler over an editor's unsaved buffers. Nothing here knows the protocol.
import { compileBlueprint } from "../../compiler/blueprint.ts";
import type { Observer } from "../../compiler/compilation.ts";
import { toTypeScript } from "../../compiler/declarations.ts";
import { arrange, type Diagnostic, type Place, placeOf } from "../../compiler/diagnostic.ts";
import { diskHost } from "../../compiler/disk.ts";
import { LIST_FILTERS } from "../../compiler/language/calls.ts";
import { blueprintFiles } from "../../compiler/project.ts";
import type { SourceHost } from "../../compiler/source.ts";
import type { Type } from "../../generated/formats.ts";
import { FUNCTIONS } from "../../runtime/core/functions/table.ts";
import { own } from "../../runtime/core/values.ts";

/** Put at the cursor, it makes the name there unknown, and the checker then lists what it would have taken. */
const PROBE = "zzprobezz";
/** What the author may not have typed yet. */
const CLOSERS = ["", " }}", " %}{% endif %}", " %}{% endfor %}", "}}{{/if}}", "}}{{/each}}", "'", ")", ") }}", "' }}"];

export const documentationOf = (name: string): string | undefined =>
  own(FUNCTIONS, name)?.doc ?? own(LIST_FILTERS, name)?.doc ?? own(FUNCTIONS, `is ${name}`)?.doc;

export class EditedProject {
  readonly buffers = new Map<string, string>();
  private readonly root: string;
  private readonly results = new Map<string, { diagnostics: Diagnostic[]; dependencies: string[] }>();

  constructor(root: string) {
    this.root = root;
  }

  /** Compiles the blueprints that a file is part of. Gives the diagnostics of every file that this may have changed. */
  check(path: string): Map<string, Diagnostic[]> {
    const touched = new Set([path]);
    for (const blueprint of this.blueprintsUsing(path)) {
      const [before, after] = [this.results.get(blueprint), compileBlueprint(blueprint, this.host())];
      this.results.set(blueprint, { diagnostics: after.diagnostics, dependencies: after.dependencies });
      for (const { file } of [...(before?.diagnostics ?? []), ...after.diagnostics]) touched.add(file);
    }
    const all = [...this.results.values()].flatMap(({ diagnostics }) =>
      diagnostics.filter(({ file }) => touched.has(file)),
    );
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
    const text = this.buffers.get(path) ?? "";
    for (const closer of CLOSERS) {
      let choices: ReadonlyMap<string, Type | undefined> | undefined;
      const probed = text.slice(0, offset) + PROBE + closer + text.slice(offset);
      this.observe(path, probed, { onUnknown: (name, offered) => name.includes(PROBE) && (choices ??= offered) });
      if (choices) return choices;
    }
    return new Map();
  }

  private observe(path: string, text: string | undefined, observer: Observer): void {
    const [blueprint] = this.blueprintsUsing(path);
    const host = this.host();
    if (blueprint)
      compileBlueprint(
        blueprint,
        { read: (file) => (file === path && text !== undefined ? text : host.read(file)) },
        observer,
      );
  }

  private host(): SourceHost {
    const disk = diskHost(this.root);
    return { read: (path) => this.buffers.get(path) ?? disk.read(path) };
  }

  /** Only a template or module needs the other blueprints compiled, to learn which of them use it. */
  private blueprintsUsing(path: string): string[] {
    if (/^blueprints\/[^/]+\.ya?ml$/.test(path)) return [path];
    const all = blueprintFiles(this.root);
    for (const blueprint of all.filter((each) => !this.results.has(each))) {
      const { dependencies } = compileBlueprint(blueprint, this.host());
      this.results.set(blueprint, { diagnostics: [], dependencies });
    }
    return all.filter((blueprint) => this.results.get(blueprint)?.dependencies.includes(path));
  }
}
