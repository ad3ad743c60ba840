// Bundles the command and the library into dist/, one chunk for whatever is loaded on demand.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const SOURCES = ["cli", "compiler", "generated", "runtime", "service", "tools"];
const BROWSER = "service/console/browser";
const manifest = JSON.parse(readFileSync("package.json", "utf8"));

function buildId() {
  const files = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => `${folder}/${path}`),
  ).filter((path) => /\.([jt]s|css|html|svg)$/.test(path));
  const hash = createHash("sha256");
  for (const path of [...files.sort(), "index.ts", "package.json", "package-lock.json", "scripts/build.js"])
    hash.update(path).update(readFileSync(path));
  return hash.digest("hex").slice(0, 16);
}

/** The bundle carries other people's code, so it carries their licences. */
function licences(chunks) {
  const modules = chunks.flatMap((chunk) => chunk.moduleIds ?? []);
  const folders = new Set(modules.flatMap((id) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []));
  const notices = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, "utf8").trim() : ""}\n`;
  });
  return notices.sort().join(`\n${"-".repeat(80)}\n\n`);
}

/** The console's files by name. They go into the bundle, so that serving them reads no disk. */
async function consoleFiles(build) {
  const read = (name) => readFileSync(`${BROWSER}/${name}`, "utf8");
  const { output } = await build({
    input: `${BROWSER}/main.ts`,
    write: false,
    output: { format: "esm", minify: true },
  });
  const styles = readdirSync(`${BROWSER}/styles`).sort();
  return {
    "index.html": read("index.html"),
    "icon.svg": read("icon.svg"),
    "console.js": output[0].code,
    "console.css": styles.map((name) => read(`styles/${name}`)).join(""),
  };
}

const id = buildId();
if (!existsSync("dist/build-id") || readFileSync("dist/build-id", "utf8") !== id) {
  const { build } = await import("rolldown");
  rmSync("dist", { recursive: true, force: true });
  const define = { BUILD_ID: JSON.stringify(id), CONSOLE_FILES: JSON.stringify(await consoleFiles(build)) };
  // CommonJS, because Node starts it sooner than an ES module.
  const bundle = (input, output) =>
    build({
      input,
      platform: "node",
      external: Object.keys(manifest.dependencies),
      transform: { define },
      output: { dir: "dist", format: "cjs", entryFileNames: "[name].cjs", dynamicImportInCjs: false, ...output },
    });
  const { output } = await bundle(
    { main: "cli/main.ts", index: "index.ts" },
    { chunkFileNames: "chunks/[name]-[hash].cjs", minify: { mangle: false, compress: false } },
  );
  await bundle({ blueplan: "cli/launcher.ts" }, { banner: "#!/usr/bin/env node" });
  chmodSync("dist/blueplan.cjs", 0o755);
  writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licences(output));
  execFileSync("node_modules/.bin/tsc", ["-p", "tsconfig.library.json"], { stdio: ["ignore", 2, 2] });
  writeFileSync("dist/build-id", id);
}
