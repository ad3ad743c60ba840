// Times what users call at a large size and at a tenth of it. Neither time nor memory may grow faster than the input.
// `mail` needs Dovecot, and `agent` needs HARNESSES, as the tests do.
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { stringify } from "yaml";
import { DONE, setUpAgent } from "../test/support/agents.ts";
import { OPERATOR_TOKEN, startWorker } from "../test/support/fleet.ts";
import { openEditor } from "../test/support/lsp.ts";
import { blueprint, PROJECT, Repo, scratch } from "../test/support/rig.ts";
import { startDovecot } from "../test/support/services.ts";
import { servers, withRuns } from "./job.ts";
import { blueplan, clocked, numbers, paired, report } from "./measure.ts";

const library = createRequire(import.meta.url)(`${PROJECT}/dist/index.cjs`);
const install = (repo, job) => repo.install({ "blueprints/job.yaml": blueprint(job) });
const commands = (repo, ...lines) =>
  Object.fromEntries(lines.map((line) => [`\`${line}\``, () => blueplan(repo, line.split(" "))]));
const filesOf = (count, folder) => Object.fromEntries(numbers(count).map((i) => [`${folder}/${i}.md`, `Note ${i}\n`]));
const editors = [];

function withFiles(repo, files) {
  repo.write(files).git("add", "-A");
  repo.git("-c", "gc.auto=0", "commit", "-qm", "Files");
  return repo;
}

async function rows(count, as, file, row) {
  const cells = [
    ["ID", "Status", "Score"],
    ...(as === "table" ? [["-", "-", "-"]] : []),
    ...numbers(count).map((i) => [`R${i}`, i % 3 ? "open" : "closed", (i * 7919) % 1000]),
  ];
  const steps = [
    {
      id: "rows",
      read: { path: file, as, columns: { id: "string", status: { enum: ["open", "closed"] }, score: "number" } },
    },
    { id: "open", query: { from: "rows", where: "item.status == 'open'", sort: "item.score" } },
    { write: { path: "out.md", text: "{% for row in open %}\n| {{ row.id }} | {{ row.score }} |\n{% endfor %}" } },
    { append: { path: file, unique: "id", rows: [{ id: "{{ run.id }}", status: "open", score: 1 }] } },
  ];
  return install(Repo.create({ [file]: cells.map(row).join("") }), {
    paths: { write: [file, "out.md"] },
    steps,
    commit: { message: "Rows" },
  });
}

/** Each gives its size, what it counts, and for a size the pieces of work by name. */
const INPUTS = {
  table: [
    100_000,
    "table rows",
    async (count) =>
      commands(
        await rows(count, "table", "t.md", (cells) => `| ${cells.join(" | ")} |\n`),
        "run job",
        "show last",
        "replay last",
        "compare job --last 1",
      ),
  ],
  csv: [
    100_000,
    "CSV rows",
    async (count) => commands(await rows(count, "csv", "t.csv", (cells) => `${cells.join()}\n`), "run job"),
  ],

  commits: [
    100_000,
    "commits",
    async (count) => {
      const repo = new Repo();
      repo.git("init", "-q", "-b", "main");
      const commit = (i) =>
        `commit refs/heads/main\ncommitter A${i % 50} <a@example.org> ${1.7e9 + i} +0000\ndata 6\nChange\n`;
      execFileSync("git", ["fast-import", "--quiet"], {
        cwd: repo.path,
        input: numbers(count - 1)
          .map(commit)
          .join(""),
      });
      await install(repo, { steps: [{ id: "log", git_log: null }], output: "{{ log | groupby('author') | length }}" });
      return commands(repo, "run job", "status", "pin job");
    },
  ],

  files: [
    10_000,
    "files in one folder",
    async (count) => {
      const steps = [
        { id: "notes", read: { glob: "notes/*.md", last: 5 } },
        { write: { path: "notes/{{ run.id }}.md", text: "{{ notes | length }}" } },
      ];
      const repo = await install(withFiles(Repo.create(), filesOf(count, "notes")), {
        paths: { write: ["notes/*.md"] },
        steps,
        commit: { message: "Note" },
      });
      return {
        ...commands(repo, "run job", "redo last"),
        "library `run`": () => clocked(() => library.run("job", { directory: repo.path, state: repo.state })),
      };
    },
  ],

  mail: [
    5000,
    "messages",
    async (count) => {
      const { port, deliver } = await startDovecot("user", "a-long-password");
      deliver(
        numbers(count).map(
          (i) => `From: s${i}@example.org\r\nSubject: Message ${i}\r\nMessage-ID: <${i}@example.org>\r\n\r\nText\r\n`,
        ),
      );
      const repo = await install(Repo.create(), {
        credentials: { imap: { route: "vars", path: "imap" } },
        steps: [
          { id: "inbox", mail: { host: "127.0.0.1", port, tls: false, credential: "imap" } },
          { assert: { that: `inbox.rows | length == ${count}` } },
        ],
      });
      Object.assign(repo.env, { A: "user", B: "a-long-password" });
      repo.useProfile(
        { credentials: { vars: { api: "env", secrets: { imap: { username: "A", password: "B" } } } } },
        { allow: { mail: ["127.0.0.1"], credentials: { vars: ["imap"] } } },
      );
      return commands(repo, "run job");
    },
  ],

  agent: [
    5000,
    "files for claude",
    async (count) => {
      const { repo } = await setUpAgent("claude", [{ shell: "date +%N >> notes/old.md" }, DONE]);
      return commands(withFiles(repo, filesOf(count, "notes")), "run job");
    },
  ],

  steps: [
    5000,
    "steps",
    async (count) => {
      const steps = numbers(count - 1).map((i) => ({ id: `s${i}`, compute: { n: i ? `s${i - 1}.n + 1` : "1" } }));
      const job = {
        model: { name: "m" },
        steps: [...steps, { id: "never", if: "run.year == '1999'", generate: { prompt: `{{ s${count - 2}.n }}` } }],
        output: "{{ never | default('') }}",
      };
      const repo = await install(await install(Repo.create(), { steps: steps.slice(0, 1), output: "{{ s0.n }}" }), job);
      repo.write({
        "blueprints/tests/job.yaml": {
          test: 1,
          cases: [{ name: "a", clock: "2027-01-04", expect: { outcome: "unchanged" } }],
        },
      });
      repo.env.OPENAI_BASE_URL = (await servers()).model.url;
      const editor = await openEditor(repo);
      editors.push(editor);
      const text = stringify(blueprint(job));
      return {
        "`validate`": () => blueplan(repo, ["validate"], { XDG_CACHE_HOME: scratch() }),
        ...commands(
          repo,
          "explain job",
          "diff HEAD~1",
          "test",
          "run job --dry-run",
          "run job",
          "show last --html",
          "doctor",
        ),
        "Language server": (i) => clocked(() => editor.type("blueprints/job.yaml", `${text}# ${i}\n`)),
      };
    },
  ],

  blueprints: [
    1000,
    "blueprints",
    async (count) => {
      const job = (i) =>
        blueprint({
          id: `job${i}`,
          schedule: { cron: `${i % 60} 7 29 2 *` },
          steps: [{ id: "s", compute: { n: i } }],
          output: "{{ s.n }}",
        });
      const repo = await Repo.create().install(
        Object.fromEntries(numbers(count).map((i) => [`blueprints/job${i}.yaml`, job(i)])),
      );
      return {
        ...commands(repo, "compile --check", "diff HEAD~1", "status", "doctor", "run job7"),
        "library `compile`": () => clocked(() => library.compile({ directory: repo.path })),
      };
    },
  ],

  runs: [
    100_000,
    "stored runs",
    async (count) => {
      const repo = await withRuns(count, await servers());
      repo.changeProfile((profile) => (profile.tokens = { operator: { token: OPERATOR_TOKEN, scope: "*" } }));
      const worker = await startWorker(repo).ready;
      const get = (path) => [
        `\`GET ${path}\``,
        () => clocked(async () => (await worker.api("GET", path)).status === 200 || Promise.reject(new Error(path))),
      ];
      return {
        ...commands(repo, "recover", "pin job", "ledger verify", "ledger export"),
        ...Object.fromEntries(["/v1/status", "/v1/tenants/acme/runs"].map(get)),
      };
    },
  ],
};

async function compareSizes([size, what, make]) {
  const [large, small] = [await make(size), await make(size / 10)];
  for (const work of Object.keys(large)) {
    const result = await paired(3, large[work], small[work]);
    report(`${work}, ${size.toLocaleString("en")} ${what}`, result, {
      peer: "a tenth of it",
      most: 10,
      mostMb: result.mb && Math.round(10 * result.peerMb),
    });
  }
  for (const editor of editors.splice(0)) await editor.close();
}

export const SECTIONS = Object.fromEntries(
  Object.entries(INPUTS).map(([name, input]) => [`scale-${name}`, () => compareSizes(input)]),
);
