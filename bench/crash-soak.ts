// Kills the real command at random instants, and checks every promise after each. Usage: crash-soak.ts [kills] [seed]
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { argumentsFor, noteBefore, recoverAndCheck } from "../test/support/crashes.ts";
import { leaveWork, PUSH, setUp } from "../test/support/job.ts";

const [wanted, seed] = [Number(process.argv[2] ?? 1000), Number(process.argv[3] ?? 1)];
const instants = fc.sample(fc.noBias(fc.integer({ min: 0, max: 9999 })), { seed, numRuns: wanted * 10 });
const worlds = [await setUp(), await setUp(PUSH)].map((world) => ({
  world,
  checkWork: leaveWork(world.repo),
  lastMs: 200,
}));
const states = new Map();

/** Each git leads a process group. The test remote's receive-pack is in that of the push, but stands for a server, and is spared. */
function killWithChildren(pid) {
  process.kill(pid, "SIGSTOP");
  for (const child of readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean)) {
    try {
      const isPush = readFileSync(`/proc/${child}/cmdline`, "utf8").includes("\0push\0");
      process.kill(isPush ? Number(child) : -Number(child), "SIGKILL");
    } catch {
      // It has ended already.
    }
  }
}

let kills = 0;
for (const [i, instant] of instants.entries()) {
  const current = worlds[Number(i % 4 === 3)];
  const { world, checkWork } = current;
  const [key, before, started] = [`k${i}`, noteBefore(world), performance.now()];
  const { child, done } = world.repo.start(argumentsFor(key));
  // The first third of a run is Node starting, where a kill proves little.
  const survived = await Promise.race([done, sleep(current.lastMs * (0.3 + (0.75 * instant) / 10_000))]);
  if (!survived && child.exitCode === null && instant % 2) killWithChildren(child.pid);
  child.kill("SIGKILL");
  if ((await done).signal !== "SIGKILL") {
    current.lastMs = performance.now() - started;
    continue;
  }
  const run = (await world.repo.json("runs", "--limit", "1")).runs.find((each) => each.key === key);
  const state = run ? (run.error?.code ?? run.outcome) : "not started";
  states.set(state, (states.get(state) ?? 0) + 1);
  await recoverAndCheck(world, key, before, checkWork);
  current.lastMs *= 1.01;
  if (++kills % 100 === 0) console.error(`${kills} of ${wanted}`);
  if (kills === wanted) break;
}

for (const { world } of worlds) {
  world.repo.git("fsck", "--strict");
  world.remote?.git("fsck", "--strict");
  if (!(await world.repo.json("ledger", "verify")).ok) throw new Error("the ledger does not verify");
}
console.log(
  `${kills} kills, each recovered to one commit and one event. Found after the kill:`,
  Object.fromEntries(states),
);
