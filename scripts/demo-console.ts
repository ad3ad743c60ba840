// `npm run console`: opens the console on scratch copies of the examples. Arguments go to `blueplan console`.
import { spawn } from "node:child_process";
import { rmSync } from "node:fs";
import { isoTime } from "../runtime/core/time.ts";
import { makeHistory } from "./demo-history.ts";
import { COMMAND, createRepository, profileFile, scratch, state, writeProfile } from "./examples.ts";

/** Within the time for which prompts and answers are kept. */
const HISTORY_MS = 28 * 86_400_000;

process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
console.log(
  "Running four weeks of the example jobs offline. The data is invented and every answer is RECORDED.\n" +
    "Token counts are estimates, at invented prices, and the outages are staged.",
);
const from = Date.now() - HISTORY_MS;
for (const tenant of Object.keys(writeProfile().tenants)) createRepository(tenant, "pipe", isoTime(from));
await makeHistory(from);

const options = ["--profile", profileFile, "--state", state, ...(process.stdout.isTTY ? ["--open"] : [])];
const child = spawn(process.execPath, [COMMAND, "console", ...options, ...process.argv.slice(2)], {
  cwd: scratch,
  stdio: "inherit",
});
// Waiting for the console to stop keeps its files in place until then.
for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => child.kill(signal));
child.on("exit", (code) => (process.exitCode = code ?? 1));
