import { test } from "uvu";
import * as assert from "uvu/assert";
import { setUp } from "../support/job.ts";
import { withAssistant } from "../support/mcp.ts";
import { needing, startPostgres, stopServices } from "../support/services.ts";

test.after(stopServices);

needing("postgres", "initdb")("the MCP server reads a cluster's state, and does not set one up", async () => {
  const [{ repo, run }, postgres] = [await setUp(), await startPostgres()];
  repo.state = await postgres.newDatabase();
  await withAssistant(repo, ["--scope", "operator"], async ({ call, refusal }) => {
    assert.equal((await call("run_status")).runs, []);
    assert.equal(await postgres.query("SELECT FROM pg_namespace WHERE nspname = 'blueplan'", repo.state), []);
    const done = await run();
    const { runs } = await call("run_status");
    assert.equal([runs.length, runs[0].run, runs[0].outcome], [1, done.run, "completed"]);
    await postgres.down();
    assert.match(await refusal("run_status"), /^state-unavailable/);
  });
});

test.run();
