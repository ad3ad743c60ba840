// Single commands and the language server, beside their peers. Needs task, actionlint, curl, jq and GNU time.
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { stringify } from "yaml";
import { openEditor } from "../test/support/lsp.ts";
import { Repo } from "../test/support/rig.ts";
import { JOB, repositoryOf, servers, withRuns } from "./job.ts";
import { blueplan, median, numbers, paired, report, timed } from "./measure.ts";

const ROUNDS = 21;

const WORKFLOW = {
  on: { schedule: [{ cron: "23 8 * * 1-5" }], workflow_dispatch: { inputs: { name: { type: "string" } } } },
  jobs: {
    brief: {
      "runs-on": "ubuntu-latest",
      steps: ["a", "b", "c", "log", "brief", "page"].map((id, i, ids) => ({
        id,
        env: { VALUE: i ? `\${{ steps.${ids[i - 1]}.outputs.text }}` : "${{ inputs.name }}" },
        run: `./${id}.sh "$VALUE"`,
      })),
    },
  },
};

export const SECTIONS = {
  async run() {
    const world = await servers();
    for (const [files, target] of [
      [100, { most: 1, mostMb: 70 }],
      [50_000, { most: 0.5 }],
    ]) {
      const [ours, theirs] = [await repositoryOf(files, world), await repositoryOf(files, world)];
      const result = await paired(
        ROUNDS,
        (i) => blueplan(ours, ["run", "job", "--input", `name=${i}`]),
        (i) => timed("task", ["brief", `NAME=${i}`], { cwd: theirs.path }),
      );
      report(`One cold \`run\`, ${files.toLocaleString("en")} files`, result, { peer: "go-task", ...target });
    }
  },

  async compile() {
    const repo = Repo.create().write(
      Object.fromEntries(
        numbers(1000).flatMap((i) => [
          [`blueprints/job${i}.yaml`, { ...JOB, id: `job${i}` }],
          [`.github/workflows/job${i}.yml`, WORKFLOW],
        ]),
      ),
    );
    const actionlint = () => timed("actionlint", ["-shellcheck=", "-pyflakes="], { cwd: repo.path });
    const cold = () => {
      execFileSync("sh", ["-c", 'rm -rf blueprints/generated "$0"/blueplan/compile-*', repo.state], { cwd: repo.path });
      return blueplan(repo, ["compile"], { XDG_CACHE_HOME: repo.state });
    };
    report("`compile`, 1,000 blueprints, cold", await paired(5, cold, actionlint), { peer: "actionlint", most: 6 });
    const oneChanged = async (i) => {
      repo.write({ "blueprints/job7.yaml": { ...JOB, id: "job7", rollback: `Edit ${i}` } });
      await sleep(30);
      return blueplan(repo, ["compile"], { XDG_CACHE_HOME: repo.state });
    };
    report("`compile`, 1,000 blueprints, one changed", await paired(ROUNDS, oneChanged, actionlint), {
      peer: "actionlint",
      most: 0.5,
    });
    const single = Repo.create().write({ "blueprints/job.yaml": JOB });
    report(
      "`validate`, one blueprint",
      await paired(
        ROUNDS,
        () => blueplan(single, ["validate"]),
        () => timed(process.execPath, ["-e", "0"]),
      ),
      { peer: "`node -e 0`", most: 4 },
    );
  },

  async editor() {
    const editor = await openEditor(Repo.create().write({ "blueprints/job.yaml": JOB }));
    const times = [];
    for (const i of numbers(50)) {
      const [text, started] = [stringify({ ...JOB, output: `{{ brief.headline${i} }}` }), performance.now()];
      await editor.type("blueprints/job.yaml", text);
      times.push(performance.now() - started);
    }
    await editor.close();
    report("Language server, edit to diagnostics", { ms: median(times) }, { mostMs: 20 });
  },

  async history() {
    const world = await servers();
    const [few, many] = [await withRuns(100, world), await withRuns(100_000, world)];
    for (const args of [["runs"], ["status"], ["show", "last"]]) {
      report(
        `\`${args[0]}\`, 100,000 runs stored`,
        await paired(
          ROUNDS,
          () => blueplan(many, args),
          () => blueplan(few, args),
        ),
        { peer: "with 100", most: 1.5 },
      );
    }
    const run = (repo) => (i) => blueplan(repo, ["run", "job", "--input", `name=${i}`]);
    report("`run`, 100,000 runs stored", await paired(ROUNDS, run(many), run(few)), { peer: "with 100", most: 1.5 });
  },
};
