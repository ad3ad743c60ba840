// The job that is timed: read three files and the git log, ask the model, render one file, commit it, post an event.
import { SqliteDatabase } from "../runtime/adapters/store/sqlite.ts";
import { storeOf } from "../runtime/adapters/store/store.ts";
import { blueprint, Repo } from "../test/support/rig.ts";
import { completion, serve } from "../test/support/servers.ts";
import { numbers } from "./measure.ts";

export const JOB = blueprint({
  inputs: { name: "string" },
  paths: { read: ["a.md", "b.md", "c.md"], write: ["briefs/*.md"] },
  model: { name: "small-model" },
  steps: [
    ...["a", "b", "c"].map((id) => ({ id, read: { path: `${id}.md` } })),
    { id: "log", git_log: { limit: 20 } },
    {
      id: "brief",
      generate: {
        prompt: "{{ a }}{{ b }}{{ c }}{% for commit in log %}{{ commit.subject }}\n{% endfor %}",
        schema: {
          type: "object",
          required: ["headline", "items"],
          properties: { headline: { type: "string" }, items: { type: "array", items: { type: "string" } } },
        },
      },
    },
    {
      id: "page",
      write: {
        path: "briefs/{{ inputs.name }}.md",
        text: "# {{ brief.headline }}\n{% for item in brief.items %}\n- {{ item }}\n{% endfor %}",
      },
    },
  ],
  commit: { message: "Brief {{ inputs.name }}" },
  completion: { event: "brief", data: { path: "{{ page.path }}" } },
});

/** The same job for go-task, with as few processes as curl, jq and git allow. */
const taskfile = (model, hook) => ({
  version: "3",
  silent: true,
  tasks: {
    brief: {
      cmds: [
        `git log -20 --format=%s | jq -Rs --rawfile a a.md --rawfile b b.md --rawfile c c.md '{model: "small-model", messages: [{role: "user", content: ($a + $b + $c + .)}]}' | curl -sf --json @- ${model}/chat/completions | jq -r '.choices[0].message.content | fromjson | "# " + .headline, "- " + .items[]' > briefs/{{.NAME}}.md`,
        "git add briefs/{{.NAME}}.md && git commit -qm 'Brief {{.NAME}}'",
        `curl -sf -o /dev/null --json '{"commit": "'$(git rev-parse HEAD)'", "path": "briefs/{{.NAME}}.md"}' ${hook}`,
      ],
    },
  },
});

export async function servers() {
  return {
    model: await serve(() => completion({ headline: "All quiet", items: ["one", "two", "three"] })),
    hook: await serve(() => ({})),
  };
}

export async function repositoryOf(fileCount, { model, hook }) {
  const text = "A line of notes.\n".repeat(60);
  const files = Object.fromEntries(
    Array.from({ length: fileCount }, (_unset, i) => [`src/${Math.floor(i / 100)}/${i}.txt`, `${i}\n`]),
  );
  const repo = Repo.create({
    "a.md": text,
    "b.md": text,
    "c.md": text,
    "briefs/first.md": "x\n",
    "Taskfile.yml": taskfile(model.url, hook.url),
  }).write(files);
  repo.git("config", "gc.auto", "0");
  repo.git("add", "-A");
  await repo.install({ "blueprints/job.yaml": JOB });
  repo.git("gc", "-q");
  return repo.useProfile(
    { models: { default: { api: "openai", url: model.url } }, events: { default: { api: "webhook", url: hook.url } } },
    { allow: { write: ["briefs/**"], models: { default: ["small-model"] }, events: { default: ["brief"] } } },
  );
}

/** One real run, stored again under so many ids for each tenant. Its own id is the repository's `seed`. */
export async function withRuns(count, world, tenants = ["acme"]) {
  const repo = await repositoryOf(100, world);
  repo.seed = (await repo.json("run", "job", "--input", "name=seed")).run;
  const database = new SqliteDatabase(repo.state);
  const seed = await storeOf(database, "acme").run(repo.seed);
  for (const store of tenants.map((tenant) => storeOf(database, tenant))) {
    const copy = (id) =>
      store.write({ kind: "started", runId: id, body: {}, run: { ...seed, id, revision: 1, execution: undefined } });
    for (let from = 0; from < count; from += 1000)
      await Promise.all(numbers(Math.min(1000, count - from)).map((i) => copy(`r${from + i}`)));
  }
  await database.all(["PRAGMA wal_checkpoint(TRUNCATE)"]);
  await database.close();
  return repo;
}
