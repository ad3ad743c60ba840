// Installs the dependencies and builds, each only if needed. Plain JavaScript, since it runs before anything is installed.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// npm is in the middle of an install when it runs `prepare`, and has put the tools in place unless that install is global.
const isInstalled =
  process.env.npm_lifecycle_event === "prepare"
    ? modified("node_modules/rolldown") > 0
    : modified("node_modules/.package-lock.json") >= modified("package-lock.json");
if (!isInstalled) {
  execFileSync("npm", ["ci", "--global=false", "--prefix=.", "--include=dev", "--ignore-scripts", "--dry-run=false"], {
    stdio: ["ignore", 2, 2],
  });
}
await import("./build.js");
