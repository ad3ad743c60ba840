// One ordinary job, for the tests of what happens around its steps.
import * as assert from "uvu/assert";
import { blueprint, Repo } from "./rig.ts";
import { completion, serve } from "./servers.ts";

export const AT = "2027-01-04T07:00:00Z";
export const PAGE = "briefs/2027-01-04.md";
export const MODEL_KEY = "sk-model-key-0123456789";

export const JOB = blueprint({
  inputs: { name: { type: "string", default: "" } },
  paths: { read: ["risks.md"], write: ["briefs/**"] },
  model: { name: "small-model" },
  steps: [
    { id: "risks", read: { path: "risks.md" } },
    {
      id: "brief",
      generate: {
        prompt: "Risks: {{ risks }}",
        schema: { required: ["headline"], properties: { headline: "string" } },
      },
    },
    {
      id: "page",
      write: { path: "briefs/{{ run.date }}{{ inputs.name }}.md", text: "{{ brief.headline }}\n{{ risks }}" },
    },
  ],
  commit: { message: "Brief for {{ run.date }}" },
  completion: { event: "acme_brief", data: { path: "{{ page.path }}" } },
});

export const PUSH = { publish: { push: { remote: "origin", branch: "main" } } };

/** A tenant with the job installed. With `publish`, it also has a bare `remote` that is up to date. */
export async function setUp(changes = {}, files = {}, ...initOptions) {
  const model = await serve(() => completion({ headline: "All quiet" }));
  const hook = await serve(() => ({}));
  const repo = Repo.create({ "risks.md": "R1 open\n", "notes.txt": "one\n", ...files }, ...initOptions);
  await repo.install({ "blueprints/job.yaml": { ...JOB, ...changes } });
  const remote = changes.publish && repo.clone("--bare");
  repo.env.MODEL_KEY = MODEL_KEY;
  repo.useProfile(
    {
      models: { default: { api: "openai", url: `${model.url}/v1`, key: { env: "MODEL_KEY" } } },
      events: { default: { api: "webhook", url: `${hook.url}/events` } },
    },
    {
      remotes: remote && { origin: { url: remote.path } },
      allow: {
        write: ["briefs/**"],
        models: { default: ["small-model"] },
        events: { default: ["acme_*"] },
        publish: { origin: ["main", "blueplan/**"] },
      },
    },
  );
  const run = (...args) => repo.json("run", "job", "--at", AT, ...args);
  /** Does something while the run waits for its first answer. */
  const meanwhile = (act) => {
    const answer = model.handle;
    model.handle = async (request, count) => {
      model.handle = answer;
      await act();
      return answer(request, count);
    };
  };
  return { repo, remote, model, hook, run, meanwhile, events: () => hook.requests.map(({ json }) => json) };
}

export function assertOutcome(result, outcome, code, words = "") {
  const exit = { completed: 0, unchanged: 0, skipped: 0, failed: 1, blocked: 3, pending: 4 }[outcome];
  assert.equal([result.outcome, result.exit, result.error?.code], [outcome, exit, code], JSON.stringify(result));
  assert.match(result.error?.message ?? "", words);
}

/** Leaves staged, edited and untracked work, and gives a check that all of it is still so. */
export function leaveWork(repo) {
  repo.write({ "staged.txt": "staged\n" }).git("add", "staged.txt");
  repo.write({ "staged.txt": "staged, then edited\n", "notes.txt": "two\n", "untracked.txt": "new\n" });
  const look = () => [repo.status, repo.git("diff"), repo.git("diff", "--cached"), repo.read("untracked.txt")];
  const before = look();
  return () => assert.equal(look(), before);
}
