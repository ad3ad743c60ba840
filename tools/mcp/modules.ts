import { readdirSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { Compilation } from "../../compiler/compilation.ts";
import { passesThroughLink, statOf, YAML_FILE } from "../../compiler/disk.ts";
import { MODULES, readLock } from "../../compiler/lock.ts";
import { parseDocument } from "../../compiler/parse.ts";
import type { SourceHost } from "../../compiler/source.ts";
import { MODULE_FILE } from "../../compiler/steps/use.ts";
import type { ModuleLock, Step } from "../../generated/formats.ts";
import { validate } from "../../generated/validate-module.js";
import { own } from "../../runtime/core/values.ts";
import { Draft, diagnosticsField, draftInput } from "./draft.ts";
import { tool } from "./tool.ts";

const moduleSchema = z.object({
  module: z.string().describe("id@version"),
  path: z.string(),
  description: z.string().optional(),
  inputs: z.record(z.string(), z.unknown()).describe("As the module declares them."),
  credentials: z.array(z.string()).describe("The slots that a caller fills."),
  outputs: z.array(z.string()),
  pinned: z.boolean().describe("It came from `blueplan add`, so an edit to it is a compile error."),
});

const useSchema = z.object({
  step: z.string().describe("Dotted, for a step inside a module."),
  module: z.string().describe("id@version"),
  omitted: z.string().optional().describe("Why `when` leaves it out."),
});

function usesIn(steps: readonly Step[], prefix = ""): z.input<typeof useSchema>[] {
  return steps.flatMap((step) => {
    const name = prefix + step.id;
    if (step.kind === "omitted") return [{ step: name, module: step.module, omitted: step.reason }];
    return step.kind === "module" ? [{ step: name, module: step.module }, ...usesIn(step.steps, `${name}.`)] : [];
  });
}

/** Nothing for a file that is no module. */
function describeModule(path: string, host: SourceHost, lock: ModuleLock | undefined): z.input<typeof moduleSchema>[] {
  const compilation = new Compilation(path, host);
  const module = compilation.run((file) => parseDocument(compilation, file, validate));
  const [id, version] = [module?.get("id")?.value, module?.get("version")?.value];
  if (!module || id === undefined || version === undefined) return [];
  return [
    {
      module: `${id}@${version}`,
      path,
      description: module.get("description")?.value,
      inputs: module.get("inputs")?.value ?? {},
      credentials: module.get("credentials")?.value ?? [],
      outputs: Object.keys(module.get("outputs")?.value ?? {}),
      pinned: path.startsWith(`${MODULES}/`) && own(lock?.modules, path.split("/")[2] ?? "") !== undefined,
    },
  ];
}

function savedModules(root: string): string[] {
  if (passesThroughLink(root, MODULES) || !statOf(join(root, MODULES))?.isDirectory()) return [];
  return readdirSync(join(root, MODULES))
    .sort()
    .map((name) => (YAML_FILE.test(name) ? `${MODULES}/${name}` : `${MODULES}/${name}/${MODULE_FILE}`));
}

export const resolveModules = tool({
  name: "resolve_modules",
  title: "Resolve a blueprint's modules",
  description:
    "Says which file and version each `use` step of a blueprint, saved or not, resolves to, and what each module takes and gives. It also lists the other modules in blueprints/modules. Nothing is downloaded.",
  input: draftInput,
  output: z.object({
    uses: z.array(useSchema).nullable().describe("Null if the blueprint does not compile."),
    modules: z.array(moduleSchema).describe("Those that it refers to, directly or not."),
    available: z.array(moduleSchema).describe("The others in blueprints/modules."),
    diagnostics: diagnosticsField,
  }),

  call({ root }, input) {
    const draft = new Draft(root, input);
    const { plan, diagnostics, dependencies } = draft.compile();
    const reading = new Compilation(draft.path, draft.host);
    const lock = reading.run(() => readLock(reading));
    const describe = (paths: string[]) => paths.flatMap((path) => describeModule(path, draft.host, lock));
    const used = new Set(dependencies.filter((path) => path !== draft.path && YAML_FILE.test(path)));
    return {
      uses: plan ? usesIn(plan.steps) : null,
      modules: describe([...used]),
      available: describe(savedModules(root).filter((path) => !used.has(path))),
      diagnostics,
    };
  },
});
