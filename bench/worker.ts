// The worker: warm throughput beside go-task, memory over many runs, and many idle tenants.
// Needs task, curl and jq, and Linux for /proc.
import { randomUUID } from "node:crypto";
import { cpSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { killWorkers, NOTE, OPERATOR_TOKEN, startWorker } from "../test/support/fleet.ts";
import { Repo, start, until } from "../test/support/rig.ts";
import { completion } from "../test/support/servers.ts";
import { repositoryOf, servers } from "./job.ts";
import { median, numbers } from "./measure.ts";

const megabytes = ({ child }, field) =>
  Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1]) / 1024;

/** Its own and its children's, which /proc counts in hundredths of a second. */
function cpuSeconds({ child }) {
  const fields = readFileSync(`/proc/${child.pid}/stat`, "utf8").split(") ")[1].split(" ");
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / 100;
}

function judge(work, result, target, isMet) {
  if (!isMet) process.exitCode = 1;
  console.log(`| ${work} | ${result} | | | | ${target} ${isMet ? "met" : "MISSED"} |`);
}

function copiesOf(repo, count) {
  return numbers(count).map(() => {
    const copy = new Repo();
    cpSync(repo.path, copy.path, { recursive: true });
    copy.git("update-index", "-q", "--refresh");
    return copy;
  });
}

/** Makes each copy a tenant like the original. */
function operatorOf(original, copies) {
  original.env.OPERATOR_TOKEN = OPERATOR_TOKEN;
  original.changeProfile((profile, tenant) => {
    profile.tokens = { operator: { token: { env: "OPERATOR_TOKEN" }, scope: "*" } };
    profile.tenants = Object.fromEntries(
      copies.map(({ path }, i) => [`t${i}`, { ...structuredClone(tenant), repo: path }]),
    );
  });
  return original;
}

/** `batch` queues ten runs for each of 20 repositories, and gives the runs a second until the last event. */
async function busyWorker() {
  const world = await servers();
  const original = await repositoryOf(100, world);
  const worker = await startWorker(operatorOf(original, copiesOf(original, 20))).ready;
  async function batch(round) {
    world.hook.requests.length = world.model.requests.length = 0;
    const started = performance.now();
    await Promise.all(
      numbers(20).map(async (tenant) => {
        for (const i of numbers(10))
          await worker.api("POST", `/v1/tenants/t${tenant}/runs`, {
            blueprint: "job",
            inputs: { name: `${round}-${i}` },
          });
      }),
    );
    await until(() => world.hook.requests.length === 200);
    if (world.hook.requests.some(({ json }) => !json.data.commit)) throw new Error("a run made no commit");
    return 200_000 / (performance.now() - started);
  }
  return { worker, batch, original, model: world.model };
}

export const SECTIONS = {
  async warm() {
    const { worker, batch, original } = await busyWorker();
    const copies = copiesOf(original, 20);
    async function goTask(round) {
      const [started, waiting] = [performance.now(), copies.values()];
      const work = async () => {
        for (const { path } of waiting)
          for (const i of numbers(10))
            if ((await start("task", ["brief", `NAME=${round}-${i}`], { cwd: path }).done).code)
              throw new Error("task failed");
      };
      await Promise.all(numbers(2 * availableParallelism()).map(work));
      return 200_000 / (performance.now() - started);
    }
    await batch("warm-up");
    const pairs = [];
    for (const round of numbers(3)) pairs.push([await batch(round), await goTask(round)]);
    const [ours, theirs] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])).toFixed(1));
    const [ratio, peak] = [median(pairs.map(([a, b]) => a / b)), megabytes(worker, "VmHWM")];
    judge(
      "Warm worker, 200 runs over 20 repositories",
      `${ours} runs/s; go-task ${theirs}/s; ${ratio.toFixed(2)}×`,
      "≥ 4×",
      ratio >= 4,
    );
    judge("… its peak memory", `${peak.toFixed(0)} MB`, "< 150 MB", peak < 150);
  },

  async memory() {
    for (const [what, roundOf, most] of [
      ["rewriting the same files", () => "same", 1.05],
      ["each adding a file", (round) => round, 1.1],
    ]) {
      const { worker, batch, model } = await busyWorker();
      // A run that writes what is already there would commit nothing.
      model.handle = () => completion({ headline: randomUUID(), items: ["one", "two", "three"] });
      const samples = [];
      for (const round of numbers(50)) samples.push((await batch(roundOf(round)), megabytes(worker, "VmRSS")));
      await killWorkers();
      const thousands = numbers(10).map((i) => Math.round(median(samples.slice(i * 5, i * 5 + 5))));
      judge(
        `Memory in each 1,000 of 10,000 runs, ${what}`,
        `${thousands.join(", ")} MB`,
        `≤ ${most}× the second`,
        thousands[9] <= most * thousands[1],
      );
    }
  },

  async idle() {
    const yearly = (i) => ({
      ...NOTE,
      id: `job${i}`,
      definitions: undefined,
      schedule: { cron: `${i} 7 29 2 *`, timezone: "Europe/Berlin" },
    });
    const original = Repo.create(undefined, "--template=").useProfile({}, {});
    await original.install(Object.fromEntries(numbers(5).map((i) => [`blueprints/job${i}.yaml`, yearly(i)])));
    original.git("gc", "-q");
    const operator = operatorOf(original, copiesOf(original, 1000));
    const started = performance.now();
    const worker = await startWorker(operator).ready;
    const seconds = (performance.now() - started) / 1000;
    judge("Loading 1,000 tenants with five schedules each", `${seconds.toFixed(1)} s`, "< 20 s", seconds < 20);
    // By then the git processes of loading have ended.
    await sleep(35_000);
    const before = cpuSeconds(worker);
    await sleep(30_000);
    const percent = ((cpuSeconds(worker) - before) / 30) * 100;
    judge(
      "… idle",
      `${percent.toFixed(2)}% of a core, ${megabytes(worker, "VmRSS").toFixed(0)} MB`,
      "< 1%",
      percent < 1,
    );
    const { tenants } = await worker.api("GET", "/v1/status");
    if (tenants.flatMap(({ blueprints }) => blueprints).filter(({ next }) => next).length !== 5000)
      throw new Error("schedules are missing");
  },
};
