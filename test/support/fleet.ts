// Tenants under one profile, and real workers for them, on either store.
import { test } from "uvu";
import { hostOf } from "../../cli/wiring/host.ts";
import { withWorkspace } from "../../cli/wiring/workspace.ts";
import { PUSH } from "./job.ts";
import { blueprint, Folder, Repo, scratch, until } from "./rig.ts";
import { completion, serve } from "./servers.ts";
import { needing, startPostgres, stopServices } from "./services.ts";

export const OPERATOR_TOKEN = "token-of-the-operator";
export const tokenOf = (tenant) => `token-of-the-tenant-${tenant}`;

export const NOTE = blueprint({
  definitions: ["daily-note"],
  inputs: { title: { type: "string", default: "note" } },
  paths: { write: ["notes/**"] },
  model: { name: "small-model" },
  steps: [
    { id: "note", generate: { prompt: "{{ inputs.title }}" } },
    { id: "page", write: { path: "notes/{{ inputs.title }}.md", text: "{{ note }} {{ run.id }}\n" } },
  ],
  commit: { message: "Note {{ inputs.title }}" },
  completion: { event: "noted" },
});

const workers = new Set();
export const killWorkers = () => Promise.all([...workers].map(({ child, done }) => child.kill("SIGKILL") && done));
process.on("exit", () => void killWorkers());

let postgres;
export const sharedPostgres = () => (postgres ??= startPostgres());

/** Call once in a file, before its tests. */
export function cleanUpFleets() {
  test.after.each(killWorkers);
  test.after(stopServices);
}

export const onPostgres = (name, body) =>
  needing("postgres")(`${name} (PostgreSQL)`, async () => body(await (await sharedPostgres()).newDatabase()));

/** One test for each store. `body` is given a new, empty state. */
export function onEachStore(name, body) {
  test(`${name} (SQLite)`, () => body(scratch()));
  onPostgres(name, body);
}

export function startWorker(operator, args = [], options = {}) {
  const worker = operator.start(["worker", "--listen", "0", ...args], options);
  workers.add(worker);
  void worker.done.then(() => workers.delete(worker));
  worker.log = (message) =>
    worker.result.stdout
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line))
      .filter((line) => line.message === message);
  worker.api = async (method, path, body, token = OPERATOR_TOKEN) => {
    const response = await fetch(worker.url + path, {
      method,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    return { ...(text.startsWith("{") ? JSON.parse(text) : { text }), status: response.status };
  };
  worker.queue = (tenant, title, rest) =>
    worker.api("POST", `/v1/tenants/${tenant}/runs`, { blueprint: "job", key: title, inputs: { title }, ...rest });
  worker.ready = until(() => {
    if (worker.child.exitCode !== null) throw new Error(`the worker ended: ${worker.result.stderr}`);
    return worker.child.signalCode || worker.result.stdout.includes('"ready"');
  }, "the worker to be ready").then(() => Object.assign(worker, { url: worker.log("listening")[0]?.url }));
  return worker;
}

/** `tenants` gives each one's settings. One with `remote: true` is a bare repository that the profile names by URL. */
export async function fleet(state, { tenants = { acme: {} }, job = {}, files = {}, profile = {} } = {}) {
  const [model, hook] = [await serve(() => completion("All quiet")), await serve(() => ({}))];
  const origins = {};
  const originOf = (remote) =>
    (origins[remote] ??= Repo.create().install({
      "blueprints/job.yaml": { ...NOTE, ...job, ...(remote && PUSH) },
      ...files,
    }));
  const allow = { write: ["notes/**"], models: { default: ["small-model"] }, events: { default: ["noted"] } };
  const [repos, entries, tokens] = [{}, {}, { operator: { token: { env: "OPERATOR_TOKEN" }, scope: "*" } }];
  const operator = Object.assign(new Repo(), { state, env: { OPERATOR_TOKEN, XDG_STATE_HOME: scratch() } });
  const folder = new Folder();
  for (const [name, { remote, ...settings }] of Object.entries(tenants)) {
    const repo = (repos[name] = (await originOf(remote)).clone(...(remote ? ["--bare"] : [])));
    const place = remote
      ? { repo: `file://${repo.path}`, allow: { ...allow, publish: { origin: ["main"] } } }
      : { repo: repo.path, allow };
    entries[name] = { branch: "main", ...place, ...settings };
    tokens[name] = { token: { file: folder.write({ [name]: tokenOf(name) }).file(name) }, scope: name };
  }
  operator.profile = {
    profile: 1,
    id: "standard",
    version: 1,
    models: { default: { api: "openai", url: model.url } },
    events: { default: { api: "webhook", url: hook.url } },
    tokens,
    ...profile,
    tenants: entries,
  };
  operator.env.BLUEPLAN_PROFILE = folder.write({ "profile.yaml": operator.profile }).file("profile.yaml");
  for (const repo of Object.values(repos)) Object.assign(repo, { state, env: operator.env });
  return {
    operator,
    repos,
    model,
    hook,
    worker: (args, options) => startWorker(operator, args, options).ready,
    /** The service's view of the same tenants and state, with a clock that the test moves. */
    withHost: (clock, work) =>
      withWorkspace({ profile: operator.env.BLUEPLAN_PROFILE, state }, {}, async (workspace) =>
        work({ ...hostOf(workspace, () => {}), now: () => clock.now }, workspace),
      ),
  };
}

/** Makes the model wait on the prompts that match, until the function that this gives is called. */
export function holdModel(model, pattern = /./) {
  const { promise, release } = gate();
  model.handle = async ({ json }) => {
    if (pattern.test(json.messages.at(-1).content)) await promise;
    return completion("All quiet");
  };
  return release;
}

function gate() {
  let release;
  const promise = new Promise((resolve) => (release = resolve));
  return { promise, release };
}
