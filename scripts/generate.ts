// Writes everything that is derived from other files. With --check, fails on any drift instead.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { formatFiles } from "./generate-formats.ts";

const checking = process.argv.includes("--check");

function settle(files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
    if (checking) {
      console.error(`${path} is out of date; run \`npm run generate\``);
      process.exitCode = 1;
    } else {
      writeFileSync(path, text);
      console.log(`wrote ${path}`);
    }
  }
}

settle(await formatFiles());
// The reference reads the code, which needs the formats that were just written.
settle((await import("./generate-reference.ts")).referencePages());
