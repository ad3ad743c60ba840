// Runs each test file in its own process and judges its summary, because uvu alone can exit 0 on a failure:
// when a hook throws, when a test throws something that is no Error, or when a suite never runs.
import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";

const TIMEOUT_MS = 8 * 60_000;
const [folder, filters] = [process.env.TEST_FOLDER ?? "test", process.argv.slice(2)];
const files = readdirSync(folder, { recursive: true })
  .filter(
    (file) => file.endsWith(".test.ts") && (filters.length === 0 || filters.some((filter) => file.includes(filter))),
  )
  .map((file) => join(folder, file))
  .sort()
  .reverse();
const totals = { passed: 0, failed: 0, skipped: 0 };

async function runFile(file) {
  const started = Date.now();
  const child = spawn(process.execPath, ["--import", "tsx", file], {
    stdio: ["ignore", "pipe", "pipe"],
    timeout: TIMEOUT_MS,
    killSignal: "SIGKILL",
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const code = await new Promise((resolve) => child.on("close", resolve));
  const [total, passed, skipped] = ["Total", "Passed", "Skipped"].map((name) =>
    Number(new RegExp(`^\\s*${name}:\\s+(\\d+)`, "m").exec(stripVTControlCharacters(output))?.[1] ?? 0),
  );

  // Only a test of a service that is not installed may be skipped, and in CI not even that.
  const maySkip = file.includes("services") && !process.env.CI;
  const isBroken = code !== 0 || total + skipped === 0 || (skipped > 0 && !maySkip);
  const failed = Math.max(total - passed, isBroken ? 1 : 0);
  Object.assign(totals, {
    passed: totals.passed + passed,
    failed: totals.failed + failed,
    skipped: totals.skipped + (maySkip ? skipped : 0),
  });
  console.log(
    `${failed ? "FAIL" : "ok  "} ${file} (${passed} of ${total}${skipped ? `, ${skipped} skipped` : ""}, ${((Date.now() - started) / 1000).toFixed(1)} s)`,
  );
  if (failed) console.log(output);
}

const queue = [...files];
await Promise.all(
  Array.from({ length: availableParallelism() + 1 }, async () => {
    for (let file = queue.shift(); file; file = queue.shift()) await runFile(file);
  }),
);
console.log(`${totals.passed} passed, ${totals.failed} failed${totals.skipped ? `, ${totals.skipped} skipped` : ""}`);
process.exitCode = totals.failed > 0 || files.length === 0 ? 1 : 0;
