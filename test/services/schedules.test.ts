import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { Catalogue } from "../../service/catalogue.ts";
import { perform } from "../../service/jobs.ts";
import { setPaused } from "../../service/pauses.ts";
import { Scheduler } from "../../service/scheduler.ts";
import { statusOf } from "../../service/status.ts";
import { cleanUpFleets, fleet, NOTE, onEachStore } from "../support/fleet.ts";
import { blueprint, PROJECT, Repo, scratch } from "../support/rig.ts";

cleanUpFleets();
const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const daily = (rest) => ({ job: { schedule: { cron: "0 7 * * *", ...rest } } });

/** Two schedulers on one state, as two workers have. `at` moves their clock, and gives the jobs that they queue. */
function simulate({ withHost }, work) {
  const clock = { now: 0 };
  return withHost(clock, (host) => {
    const [catalogue, jobs] = [new Catalogue(host), new Map()];
    const queue = { add: async (job) => void jobs.set(job.id, job) };
    const schedulers = [new Scheduler(host, queue), new Scheduler(host, queue)];
    async function at(time) {
      clock.now = typeof time === "string" ? Date.parse(time) : time;
      jobs.clear();
      for (const tenant of host.tenants) {
        const shelf = await catalogue.shelf(tenant);
        await Promise.all(schedulers.map((scheduler) => scheduler.tick(tenant, shelf)));
      }
      return [...jobs.values()];
    }
    const [tenant] = host.tenants;
    return work({
      at,
      host,
      run: (job) => host.withSession(tenant, (session) => perform(host, session, job, false)),
      status: () => statusOf(host, catalogue, tenant),
      missed: async () =>
        (await host.store(tenant.name).records({}))
          .filter(({ kind }) => kind === "slots-missed")
          .map(({ body }) => JSON.parse(body)),
    });
  });
}

test("a skipped time is due at the clock change and a repeated one once, whatever the host's zone", async () => {
  const at = (cron) => blueprint({ schedule: { cron, timezone: "Europe/Berlin" }, steps: [{ id: "a", git_log: {} }] });
  const cases = [
    ["30 2 * * *", "2027-03-27", ["03-27T01:30", "03-28T01:00", "03-29T00:30"]],
    ["30 2 * * *", "2027-10-30", ["10-30T00:30", "10-31T00:30", "11-01T01:30"]],
    ["30 * * * *", "2027-10-31T01:00", ["10-30T23:30", "10-31T00:30", "10-31T01:30"]],
  ];
  for (const [cron, from, expected] of cases) {
    const repo = Repo.create().write({ "blueprints/job.yaml": at(cron) });
    for (const TZ of ["UTC", "America/New_York", "Australia/Lord_Howe"]) {
      repo.env.TZ = TZ;
      const { slots } = await repo.json("schedule", "job", "--from", from, "--count", "3");
      assert.equal(
        slots.map((slot) => slot.slice(5, 16)),
        expected,
        `${cron} from ${from} on a host in ${TZ}`,
      );
    }
  }
});

onEachStore("a year of the tenants' jobs fires every slot exactly once", async (state) => {
  const made = await fleet(state, { tenants: { binky: {}, "freedom-intelligence": {} } });
  for (const [name, repo] of Object.entries(made.repos)) {
    repo.git("rm", "-rq", "blueprints");
    cpSync(join(PROJECT, "blueprints", name, "blueprints"), repo.file("blueprints"), { recursive: true });
    await repo.install({});
  }
  const [start, end] = [Date.parse("2027-01-01T00:00Z"), Date.parse("2028-01-01T00:00Z")];
  const fired = await simulate(made, async ({ at, missed }) => {
    const jobs = [];
    for (let now = start; now < end; now += 13 * MINUTE + 7) jobs.push(...(await at(now)));
    assert.equal(await missed(), []);
    return jobs;
  });

  const berlin = new Intl.DateTimeFormat("en-GB", {
    timeZone: "Europe/Berlin",
    weekday: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
  const wanted = {
    "research-brief": /^[MTWF].* 07:30$/,
    "daily-rhythm": /^[MTWF].* 08:23$/,
    "mail-intake": /^Mon.* 09:37$/,
    "weekly-review": /^Fri.* 16:43$/,
  };
  const expected = [];
  for (let hour = start; hour < end; hour += HOUR)
    for (const time of [23, 30, 37, 43].map((minute) => hour + minute * MINUTE))
      for (const [id, pattern] of Object.entries(wanted))
        if (pattern.test(berlin.format(time))) expected.push(`${time} ${id}`);
  assert.is(expected.length, 261 + 261 + 52 + 53);
  assert.equal(fired.map((job) => `${Date.parse(job.slot)} ${job.blueprint}`).sort(), expected);
});

onEachStore("after downtime, skip fires only within the grace, and records the rest once", async (state) => {
  await simulate(await fleet(state, daily({ misfire: "skip", grace: "10m" })), async ({ at, missed }) => {
    assert.equal(await at("2027-01-01T08:00Z"), []);
    assert.is((await at("2027-01-02T07:10Z")).length, 1);
    assert.equal(await at("2027-01-05T07:11Z"), []);
    const [{ count, first, last }, ...others] = await missed();
    assert.equal([count, first.slice(0, 10), last.slice(0, 10), others], [3, "2027-01-03", "2027-01-05", []]);
  });
});

onEachStore("latest fires the newest slot alone, and a slot that waits past the next is missed", async (state) => {
  const made = await fleet(state, daily({ misfire: "latest" }));
  await simulate(made, async ({ at, run, missed }) => {
    await at("2027-01-01T08:00Z");
    const [waiting, ...others] = await at("2027-01-05T20:00Z");
    assert.equal([waiting.slot.slice(0, 13), others], ["2027-01-05T07", []]);
    const [next] = await at("2027-01-06T07:00:01Z");
    assert.equal([await run(waiting), (await run(next)).outcome], [undefined, "completed"]);
    await run(next);
    assert.equal(
      (await missed()).map(({ count }) => count),
      [3, 1],
    );
  });
  assert.is(made.repos.acme.runCommits().length, 1);
});

onEachStore("status goes from due to overdue to ok, and a pause fires nothing", async (state) => {
  await simulate(await fleet(state, daily()), async ({ at, run, status, host, missed }) => {
    const look = async () => status().then(({ ok, blueprints }) => [ok, blueprints[0].state]);
    await at("2027-01-01T08:00Z");
    assert.equal(await look(), [true, "ok"]);
    const [job] = await at("2027-01-02T07:01Z");
    assert.equal(await look(), [true, "due"]);
    await at("2027-01-02T07:16Z");
    assert.equal(await look(), [false, "overdue"]);
    await run(job);
    assert.equal(await look(), [true, "ok"]);
    await setPaused(host, { tenant: "acme" }, true, "ops");
    assert.equal([await at("2027-01-03T07:00Z"), await look()], [[], [true, "paused"]]);
    assert.is((await missed())[0].reason, "paused");
  });
});

test("plans are reloaded when the branch moves, and a bad one blocks only itself", async () => {
  const other = { ...NOTE, id: "other", definitions: undefined, schedule: { cron: "0 7 * * *" } };
  const made = await fleet(scratch(), { ...daily(), files: { "blueprints/other.yaml": other } });
  const repo = made.repos.acme;
  await simulate(made, async ({ at, status }) => {
    const ids = async (time) => (await at(time)).map((job) => job.blueprint);
    await at("2027-01-01T08:00Z");
    assert.equal(await ids("2027-01-02T07:00Z"), ["job", "other"]);
    const plan = repo.git("ls-files", "*other*.json");
    repo.commit({ [plan]: "{" });
    assert.equal(await ids("2027-01-03T07:00Z"), ["job"]);
    assert.equal((await status()).blueprints[1].state, "unreadable");
    await repo.install({ "blueprints/other.yaml": { ...other, schedule: { cron: "0 9 * * *" } } });
    assert.equal([await ids("2027-01-03T08:00Z"), await ids("2027-01-03T09:00Z")], [[], ["other"]]);
  });
});

onEachStore("backfill runs each past slot once, and clears what is overdue", async (state) => {
  const { repos } = await fleet(state, daily());
  const repo = repos.acme;
  const day = (ago) => new Date(Date.now() - ago * DAY).toISOString().slice(0, 10);
  const backfill = async (...args) => (await repo.json("backfill", "job", "--from", day(4), ...args)).runs;
  assert.equal(
    (await backfill("--to", day(3))).map(({ slot }) => slot.slice(0, 10)),
    [day(4), day(3)],
  );
  const late = await repo.cli("status");
  assert.equal([late.code, /job +overdue/.test(late.stdout)], [4, true]);
  const runs = await backfill();
  assert.equal([repo.runCommits().length, (await repo.cli("status")).code], [runs.length, 0]);
});

onEachStore(
  "the worker follows a pin's schedule, and a disabled plan stops a slot that is already queued",
  async (state) => {
    const world = await fleet(state, daily());
    const { acme } = world.repos;
    await acme.install({ "blueprints/job.yaml": { ...NOTE, schedule: { cron: "0 9 * * *" } } });
    await acme.json("pin", "job", "previous", "--reason", "Nine is too late");
    await simulate(world, async ({ at, run, status, missed }) => {
      await at("2027-01-04T06:00:00Z");
      const [job] = await at("2027-01-04T07:00:10Z");
      assert.equal(
        [job.slot, (await status()).blueprints[0].pin.reason],
        ["2027-01-04T07:00:00.000Z", "Nine is too late"],
      );

      await acme.install({ "blueprints/job.yaml": { ...NOTE, ...daily().job, enabled: false } });
      assert.is((await status()).blueprints[0].state, "disabled");
      await acme.json("pin", "job", "current", "--reason", "Stop");
      assert.equal([await run(job), (await missed())[0].reason, acme.runCommits()], [undefined, "disabled", []]);
      await acme.install({ "blueprints/job.yaml": { ...NOTE, ...daily().job } });
      assert.equal([await at("2027-01-05T06:00:00Z"), await at("2027-01-05T07:00:10Z")], [[], []]);
      await acme.json("pin", "job", "--release");
      await at("2027-01-06T06:00:00Z");
      assert.is((await at("2027-01-06T07:00:10Z")).length, 1);
    });
  },
);

test.run();
