import { setTimeout as sleep } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cleanUpFleets, fleet, NOTE, onEachStore } from "../support/fleet.ts";
import { until } from "../support/rig.ts";

cleanUpFleets();

onEachStore("a schedule that is committed later fires by the real clock", async (state) => {
  const { repos, worker } = await fleet(state);
  const running = await worker();
  await repos.acme.install({ "blueprints/job.yaml": { ...NOTE, schedule: { cron: "* * * * *" } } });
  const status = async () => (await running.api("GET", "/v1/status")).tenants[0].blueprints[0];
  assert.ok((await status()).next);
  await sleep(12_000);
  await until(async () => (await status()).last?.outcome === "completed");
  assert.match((await status()).last.slot, /:00(\.000)?Z$/);
});

test.run();
