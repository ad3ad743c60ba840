import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertOutcome, leaveWork, setUp } from "../support/job.ts";
import { ENV } from "../support/rig.ts";

// Reftable needs git 2.45. Where the system's is older, NEWER_GIT names one.
if (process.env.NEWER_GIT) ENV.PATH = `${dirname(process.env.NEWER_GIT)}:${ENV.PATH}`;
const [major, minor] = execFileSync("git", ["--version"], { env: ENV, encoding: "utf8" }).match(/\d+/g).map(Number);

(major > 2 || minor >= 45 ? test : test.skip)("a reftable repository commits by compare-and-swap", async () => {
  const { repo, run, meanwhile } = await setUp({}, {}, "--ref-format=reftable");
  const checkWork = leaveWork(repo);
  let theirs;
  meanwhile(() => (theirs = repo.commit({ "other.txt": "two\n" })));
  assertOutcome(await run(), "completed");
  assert.equal([repo.git("rev-parse", "HEAD^"), repo.runCommits().length, repo.locks], [theirs, 1, []]);
  checkWork();
});

test.run();
