// Three workers on PostgreSQL do many runs over 20 repositories, while they are killed, paused past their lease,
// and lose their database. Arguments: the number of runs, and a seed. Needs PostgreSQL's programs on the PATH.
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import * as assert from "uvu/assert";
import { fleet, holdModel, killWorkers, startWorker } from "../test/support/fleet.ts";
import { scratch } from "../test/support/rig.ts";
import { completion } from "../test/support/servers.ts";
import { startPostgres, stopServices } from "../test/support/services.ts";

const [runs = 1000, seed = Date.now() % 100_000] = process.argv.slice(2).map(Number);
const PAUSE_MS = 25_000;
const postgres = await startPostgres();
// Half are checkouts that the workers share, and half are URLs that each worker clones for itself.
const tenants = Object.fromEntries(Array.from({ length: 20 }, (_unset, i) => [`t${i}`, { remote: i % 2 === 1 }]));
const { operator, repos, model, hook } = await fleet(await postgres.newDatabase(), { tenants });
// Nothing is answered until every key is queued, so that all the work happens under harm.
const release = holdModel(model);

const homes = [scratch(), scratch(), scratch()];
const startOn = (host) => startWorker(operator, ["--concurrency", "4"], { env: { XDG_STATE_HOME: homes[host] } }).ready;
const workers = await Promise.all([0, 1, 2].map(startOn));
const keys = Array.from({ length: runs }, (_unset, i) => [`t${i % 20}`, `k${i}`]);
const ids = new Map();
for (const [i, [tenant, key]] of keys.entries()) ids.set(key, (await workers[i % 3].queue(tenant, key)).run);
model.handle = () => sleep(400).then(() => completion("All quiet"));
release();

const reported = () => new Set(hook.requests.map(({ json }) => json.data.run)).size;
const [harms, paused, started] = [{ kills: 0, pauses: 0, restarts: 0 }, new Map(), Date.now()];
const HARMS = {
  async kills(host) {
    workers[host].child.kill("SIGKILL");
    workers[host] = await startOn(host);
  },
  pauses(host) {
    workers[host].child.kill("SIGSTOP");
    paused.set(
      host,
      sleep(PAUSE_MS).then(() => (paused.delete(host), workers[host].child.kill("SIGCONT"))),
    );
  },
  async restarts() {
    await postgres.down();
    await sleep(1000);
    await postgres.up();
  },
};
const rota = ["kills", "pauses", "kills", "kills", "restarts", "kills", "kills", "kills"];
const draws = fc.sample(fc.noBias(fc.tuple(fc.nat(2), fc.nat(3000))), { seed, numRuns: 10_000 });
for (let turn = 0; reported() < runs * 0.95 && Date.now() - started < 30 * 60_000; turn++) {
  const [harm, [drawn, delay]] = [rota[turn % rota.length], draws[turn]];
  await sleep(2000 + delay);
  const host = [drawn, 0, 1, 2].find((each) => !paused.has(each));
  await HARMS[harm](host);
  harms[harm]++;
  console.error(`${reported()} of ${runs} after ${JSON.stringify(harms)}`);
}
await Promise.all(paused.values());
for (let tries = 0; tries < 120 && (reported() < runs || !(await workers[0].api("GET", "/v1/status")).ok); tries++)
  await sleep(1000);

const [commits, events] = [new Map(), new Map()];
for (const repo of Object.values(repos)) {
  repo.git("fsck", "--no-dangling");
  if (repo.has(".git")) assert.equal([repo.status, repo.locks], ["", []]);
  for (const run of repo.git("log", "--format=%(trailers:key=Blueplan-Run,valueonly)", "main").match(/\S+/g) ?? [])
    commits.set(run, (commits.get(run) ?? 0) + 1);
}
for (const { json } of hook.requests) events.set(json.data.run, (events.get(json.data.run) ?? new Set()).add(json.id));
const wrong = [...ids].filter(([, run]) => commits.get(run) !== 1 || events.get(run)?.size !== 1);
for (const [key, run] of wrong.slice(0, 5)) {
  const { stdout } = await operator.cli("show", run, "--tenant", keys.find((each) => each[1] === key)[0]);
  console.error(`${key}: ${commits.get(run) ?? 0} commits, ${events.get(run)?.size ?? 0} event ids\n${stdout}`);
}
assert.equal([wrong.length, commits.size, events.size], [0, runs, runs]);
const verified = await operator.cli("ledger", "verify");
assert.is(verified.code, 0, verified.all);
console.log(
  `Seed ${seed}: ${runs} keys, each with one commit and one event id, in ${Math.round((Date.now() - started) / 1000)} s, through ${JSON.stringify(harms)}.`,
  `${hook.requests.length - runs} events came twice and ${model.requests.length - runs} prompts were asked again. The ledger verifies.`,
);
await killWorkers();
await stopServices();
