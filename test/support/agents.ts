// A tenant with an agent step, on the real harnesses. HARNESSES names the folder in which they are installed.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "uvu";
import { ADAPTERS } from "../../runtime/adapters/harnesses/table.ts";
import { MODEL_KEY } from "./job.ts";
import { blueprint, Folder, isOnPath, Repo } from "./rig.ts";
import { scriptedModel } from "./scripted-model.ts";
import { serve } from "./servers.ts";

export const HARNESSES = { folder: process.env.HARNESSES, node: process.env.NEWER_NODE };
export const withHarnesses = HARNESSES.folder && isOnPath("bwrap") ? test : test.skip;

export const DONE = { say: "All done." };

export async function setUpAgent(
  harness,
  script,
  { agent, job, api = harness === "claude" ? "anthropic" : "openai", files } = {},
) {
  const [model, hook] = [await scriptedModel(script), await serve(() => ({}))];
  const repo = await Repo.create({
    "task.md": "Tidy up.\n",
    "notes/old.md": "old\n",
    "private.md": "Not declared.\n",
    ...files,
  }).install({
    "blueprints/job.yaml": blueprint({
      paths: { read: ["task.md"], write: ["notes/**"] },
      model: { name: "small-model", fallback: ["large-model"] },
      steps: [
        { id: "work", agent: { prompt: "Do the task.", persona: "You are the gardener.", tools: "shell", ...agent } },
      ],
      commit: { message: "Tidy" },
      completion: { event: "worked", data: "{{ work }}" },
      ...job,
    }),
  });
  repo.env.MODEL_KEY = MODEL_KEY;
  repo.useProfile(
    {
      models: {
        default: {
          api,
          url: `${model.url}/v1`,
          key: { env: "MODEL_KEY" },
          retries: 0,
          prices: { "small-model": { input: 1, output: 10 } },
        },
      },
      events: { default: { api: "webhook", url: hook.url } },
      harnesses: { ...HARNESSES },
    },
    {
      allow: {
        write: ["notes/**"],
        models: { default: ["*"] },
        events: { default: ["worked"] },
        agents: [harness],
        agent_shell: true,
      },
    },
  );
  return { repo, model, hook, run: (...args) => repo.json("run", "job", ...args) };
}

/** An npm registry with a stand-in for codex, which only says its version. Gives the variables that make npm use it. */
export async function registryWithCodex() {
  const { package: name, version } = ADAPTERS.codex;
  const folder = new Folder().write({
    "package/package.json": JSON.stringify({ name, version, scripts: { postinstall: "exit 1" } }),
    "package/bin/codex.js": `console.log("codex-cli ${version}");`,
  });
  execFileSync("tar", ["czf", "codex.tgz", "package"], { cwd: folder.path });
  const registry = await serve(({ url }) => {
    if (url.endsWith(".tgz")) return { text: readFileSync(folder.file("codex.tgz")) };
    const versions = { [version]: { name, version, dist: { tarball: `${registry.url}/codex-${version}.tgz` } } };
    return decodeURIComponent(url) === `/${name}`
      ? { json: { name, versions, "dist-tags": { latest: version } } }
      : { status: 404 };
  });
  return { npm_config_registry: registry.url, npm_config_cache: new Folder().path };
}
