// Installs the dependencies and builds, each only if needed. Plain JavaScript, since it runs before anything is installed.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, realpathSync, renameSync, statSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { env } = process;
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * To prepare a git URL for `npm install --global`, npm runs a second install that is wrongly global too. That one
 * moves the real target aside and links the temporary clone in its place, which would leave a dead link behind.
 */
function undoStrayGlobalLink() {
  const modules = join(env.npm_config_global_prefix ?? "", "lib", "node_modules");
  const target = join(modules, env.npm_package_name ?? "");
  if (!existsSync(target) || realpathSync(target) !== process.cwd()) return;
  unlinkSync(target);
  const movedAside = readdirSync(modules).find((name) => name.startsWith(`.${env.npm_package_name}-`));
  if (movedAside) renameSync(join(modules, movedAside), target);
  else mkdirSync(target);
}

if (env._PACOTE_NO_PREPARE_ && env.npm_config_global === "true") undoStrayGlobalLink();

// During `prepare`, npm is in the middle of an install and has not yet written down what it put in place.
const isInstalled =
  env.npm_lifecycle_event === "prepare"
    ? existsSync("node_modules/rolldown")
    : modified("node_modules/.package-lock.json") >= modified("package-lock.json");
if (!isInstalled) {
  execFileSync("npm", ["ci", "--global=false", "--prefix=.", "--include=dev", "--ignore-scripts", "--dry-run=false"], {
    stdio: ["ignore", 2, 2],
  });
}
await import("./build.js");
