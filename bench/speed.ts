// Times Blueplan beside its peers, and holds it to its targets. Needs task, actionlint, curl, jq and GNU time.
// Arguments choose sections: run, compile, editor, history, large.
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { stringify } from "yaml";
import { SqliteDatabase } from "../runtime/adapters/store/sqlite.ts";
import { storeOf } from "../runtime/adapters/store/store.ts";
import { openEditor } from "../test/support/lsp.ts";
import { blueprint, COMMAND, Repo, scratch } from "../test/support/rig.ts";
import { JOB, repositoryOf, servers } from "./job.ts";
import { median, paired, report, timed } from "./measure.ts";

const ROUNDS = 21;
const numbers = (count) => Array.from({ length: count }, (_unset, i) => i);
const blueplan = (repo, args, env) =>
  timed(process.execPath, [COMMAND, ...args], {
    cwd: repo.path,
    env: { BLUEPLAN_STATE: repo.state, ...repo.env, ...env },
  });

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

const SECTIONS = {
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
    report("`ledger verify`, 100,000 runs stored", await paired(1, () => blueplan(many, ["ledger", "verify"])));
  },

  async large() {
    const sizes = async (work, size, make) => {
      const [large, small] = [await make(size), await make(size / 10)];
      report(work, await paired(3, large, small), { peer: "a tenth of it", most: 10 });
    };
    for (const [as, file, row] of [
      ["table", "t.md", (cells) => `| ${cells.join(" | ")} |\n`],
      ["csv", "t.csv", (cells) => `${cells.join()}\n`],
    ]) {
      await sizes(`\`run\`: read, sort, render and append to 100,000 rows, ${as}`, 100_000, async (count) => {
        const text = [
          ["ID", "Status", "Score"],
          ...(as === "table" ? [["-", "-", "-"]] : []),
          ...numbers(count).map((i) => [`R${i}`, i % 3 ? "open" : "closed", (i * 7919) % 1000]),
        ]
          .map(row)
          .join("");
        const steps = [
          {
            id: "rows",
            read: { path: file, as, columns: { id: "string", status: { enum: ["open", "closed"] }, score: "number" } },
          },
          { id: "open", query: { from: "rows", where: "item.status == 'open'", sort: "item.score" } },
          {
            write: { path: "out.md", text: "{% for row in open %}\n| {{ row.id }} | {{ row.score }} |\n{% endfor %}" },
          },
          { append: { path: file, unique: "id", rows: [{ id: "{{ run.id }}", status: "open", score: 1 }] } },
        ];
        const repo = await Repo.create({ [file]: text }).install({
          "blueprints/job.yaml": blueprint({ paths: { write: [file, "out.md"] }, steps, commit: { message: "Rows" } }),
        });
        return () => blueplan(repo, ["run", "job"]);
      });
    }
    await sizes("`run`: list and group 100,000 commits", 100_000, async (count) => {
      const repo = new Repo();
      repo.git("init", "-q", "-b", "main");
      execFileSync("git", ["fast-import", "--quiet"], {
        cwd: repo.path,
        input: numbers(count - 1)
          .map(
            (i) => `commit refs/heads/main\ncommitter A${i % 50} <a@example.org> ${1.7e9 + i} +0000\ndata 6\nChange\n`,
          )
          .join(""),
      });
      await repo.install({
        "blueprints/job.yaml": blueprint({
          steps: [{ id: "log", git_log: null }],
          output: "{{ log | groupby('author') | length }}",
        }),
      });
      return () => blueplan(repo, ["run", "job"]);
    });
    await sizes("`validate`, 5,000 steps", 5000, (count) => {
      const steps = numbers(count).map((i) => ({ id: `s${i}`, compute: { n: i ? `s${i - 1}.n + 1` : "1" } }));
      const repo = Repo.create().write({
        "blueprints/job.yaml": blueprint({ steps, output: `{{ s${count - 1}.n }}` }),
      });
      return () => blueplan(repo, ["validate"]);
    });
  },
};

/** One real run, stored again under so many ids. */
async function withRuns(count, world) {
  const repo = await repositoryOf(100, world);
  repo.state = scratch();
  await repo.cli("run", "job", "--input", "name=seed");
  const database = new SqliteDatabase(repo.state);
  const store = storeOf(database, "acme");
  const [run] = await store.runs({ limit: 1 });
  await database.all(["PRAGMA synchronous = OFF"]);
  for (const i of numbers(count))
    await store.write({
      kind: "started",
      runId: `r${i}`,
      body: {},
      run: { ...run, id: `r${i}`, revision: 1, execution: undefined },
    });
  await database.all(["PRAGMA wal_checkpoint(TRUNCATE)"]);
  await database.close();
  return repo;
}

console.log("| Work | Time | Peak memory | Compared with | Ratio | Target |\n| --- | --: | --: | --- | --: | --- |");
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS)) await SECTIONS[name]();
