// Times each tool of `blueplan mcp` through the SDK's client: the median of five calls after the first.
import { stringify } from "yaml";
import { JOB, setUp } from "../test/support/job.ts";
import { withAssistant } from "../test/support/mcp.ts";
import { median, numbers, report } from "./measure.ts";

/** Each round reads a file, asks the model about it, takes a value from a module and writes a page. */
const stepsOf = (count) =>
  numbers(count / 4).flatMap((i) => [
    { id: `read${i}`, read: { path: `notes/${i}.md` } },
    { id: `ask${i}`, generate: { prompt: `Sum up: {{ read${i} }}` } },
    { id: `use${i}`, use: { module: "modules/one.yaml" } },
    { write: { path: `briefs/${i}.md`, text: `{{ ask${i} }} {{ use${i}.n }}` } },
  ]);
const MODULE = {
  module: 1,
  id: "one",
  version: 1,
  steps: [{ id: "a", compute: { n: "1" } }],
  outputs: { n: "{{ a.n }}" },
};

async function measure(blueprints, steps) {
  const { repo, run } = await setUp();
  const scheduled = (i) => [`blueprints/job${i}.yaml`, { ...JOB, id: `job${i}`, schedule: { cron: "23 8 * * 1-5" } }];
  await repo.install({
    ...Object.fromEntries(numbers(blueprints - 1).map(scheduled)),
    "blueprints/modules/one.yaml": MODULE,
  });
  await run();
  const paths = { read: ["notes/*"], write: ["briefs/*"] };
  const text = stringify({ ...JOB, id: "draft", paths, steps: stepsOf(steps), completion: undefined });
  const draft = { path: "blueprints/draft.yaml", text };

  const started = performance.now();
  await withAssistant(repo, ["--scope", "operator"], async ({ call }) => {
    report("Starting `mcp`", { ms: performance.now() - started });
    for (const [name, what, input] of [
      ["validate_draft", "draft", draft],
      ["resolve_modules", "draft", draft],
      ["explain_plan", "draft", draft],
      ["verify_readiness", "draft", draft],
      ["verify_readiness", "all", {}],
      ["run_status", "one", { blueprint: "job" }],
      ["run_status", "all", {}],
    ]) {
      const times = [];
      for (const _round of numbers(6)) {
        const before = performance.now();
        const result = await call(name, input);
        times.push(performance.now() - before);
        if (result.diagnostics?.length || result.ready === false) throw new Error(JSON.stringify(result));
      }
      report(`\`${name}\`, ${what}, with ${blueprints} blueprints and ${steps} steps`, { ms: median(times.slice(1)) });
    }
  });
}

export const SECTIONS = { mcp: () => measure(5, 8).then(() => measure(1000, 500)) };
