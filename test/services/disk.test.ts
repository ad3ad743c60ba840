// A full disk and a read-only state folder, on real file systems in a private mount namespace.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertOutcome, leaveWork, PAGE, setUp } from "../support/job.ts";
import { scratch } from "../support/rig.ts";

const NAMESPACE = ["--user", "--map-root-user", "--mount"];
const isInside = process.env.IN_MOUNT_NAMESPACE === "1";
if (!isInside && spawnSync("unshare", [...NAMESPACE, "true"]).status === 0) {
  const command = [process.execPath, ...process.execArgv, fileURLToPath(import.meta.url)];
  process.exit(
    spawnSync("unshare", [...NAMESPACE, ...command], {
      stdio: "inherit",
      env: { ...process.env, IN_MOUNT_NAMESPACE: "1" },
    }).status ?? 1,
  );
}
const onDisk = isInside ? test : test.skip;

const mounted = [];
test.after(() => mounted.forEach((folder) => execFileSync("umount", ["--lazy", folder])));

function smallDisk() {
  const folder = scratch();
  execFileSync("mount", ["-t", "tmpfs", "-o", "size=8m", "tmpfs", folder]);
  mounted.push(folder);
  const fill = (sparePages = 0) =>
    writeFileSync(`${folder}/filler`, Buffer.alloc((statfsSync(folder).bavail - sparePages) * 4096));
  return { folder, fill, free: () => rmSync(`${folder}/filler`) };
}

async function assertFinished({ repo, run, events }, key, count) {
  await repo.json("recover");
  assertOutcome(await run("--key", key, "--input", `name=-${key}`), "completed");
  assert.equal([repo.runCommits().length, new Set(events().map(({ id }) => id)).size, repo.locks], [count, count, []]);
}

onDisk("wherever the state's disk fills up, the outcome is clear and the work is finished later", async () => {
  const [world, disk, outcomes] = [await setUp(), smallDisk(), new Set()];
  world.repo.state = `${disk.folder}/state`;
  for (let [spare, count] = [0, 1]; !outcomes.has("completed"); spare += 4, count++) {
    disk.fill(spare);
    const { outcome, error } = await world.run("--key", `k${spare}`, "--input", `name=-k${spare}`);
    outcomes.add(outcome);
    if (error) assert.match(error.message, /the state in .* cannot be used|cannot take the lock/);
    if (outcome === "blocked") assert.is(world.repo.runCommits().length, count - 1);
    disk.free();
    if (outcome === "pending") assert.is((await world.repo.json("recover")).runs[0].outcome, "completed");
    await assertFinished(world, `k${spare}`, count);
  }
  assert.equal(
    [[...outcomes].sort(), (await world.repo.json("ledger", "verify")).ok],
    [["blocked", "completed", "pending"], true],
  );
});

onDisk("wherever the repository's disk fills up, nobody's work is harmed and no answer is paid twice", async () => {
  const [world, disk, outcomes] = [await setUp(), smallDisk(), new Set()];
  const { repo, run, model } = world;
  cpSync(repo.path, `${disk.folder}/repo`, { recursive: true });
  repo.path = `${disk.folder}/repo`;
  repo.changeProfile((_profile, tenant) => (tenant.repo = repo.path));
  const checkWork = leaveWork(repo);
  for (let spare = 0; !outcomes.has("completed"); spare++) {
    disk.fill(spare);
    const { outcome, error } = await run("--key", `k${spare}`, "--input", `name=-k${spare}`);
    outcomes.add(outcome);
    if (error) assert.match(error.code, /git-failed|commit-unconfirmed/, error.message);
    if (outcome === "failed") assert.is(repo.runCommits().length, spare);
    disk.free();
    await assertFinished(world, `k${spare}`, spare + 1);
    assert.is(model.requests.length, spare + 1);
    checkWork();
  }
  assert.ok(outcomes.has("failed"));
  repo.git("fsck", "--strict");
});

onDisk("a read-only state folder blocks before anything is paid, and recover works once it is writable", async () => {
  const [{ repo, run, model, hook }, { folder }] = [await setUp(), smallDisk()];
  repo.state = folder;
  hook.handle = () => ({ status: 503 });
  await run("--input", "name=-owed");
  hook.handle = () => ({});
  execFileSync("mount", ["-o", "remount,ro,bind", folder]);
  assertOutcome(await run(), "blocked", "state-unavailable", folder);
  assert.equal([model.requests.length, repo.has(PAGE), (await repo.json("recover")).exit], [1, false, 3]);
  execFileSync("mount", ["-o", "remount,rw,bind", folder]);
  assert.equal(
    (await repo.json("recover")).runs.map(({ outcome }) => outcome),
    ["completed"],
  );
});

test.run();
