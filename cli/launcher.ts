// The command's entry. Compiling JavaScript is half of a short run, so V8's compiled code is kept between runs.
// Node's own compile cache starts at version 22, and leaves out the functions that V8 compiles on first call.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import { Script } from "node:vm";
import { cacheFolder } from "./wiring/options.ts";

/** A digest of this build's sources, put in by the bundler. V8 itself only checks a source's length. */
declare const BUILD_ID: string;

// Each command uses other functions of the chunks that they share, so those that must start fastest have their own code.
// So has the worker, since V8 refuses code that was compiled under other flags.
const command = process.argv.find((word) => ["run", "compile", "validate", "worker"].includes(word)) ?? "other";
const folder = join(cacheFolder(), "code", `${BUILD_ID}-${process.version}-${process.arch}`, command);
const loaded = new Map<string, { exports: object }>();
const uncached = new Map<string, Script>();
const requirePackage = createRequire(import.meta.url);

function load(file: string): object {
  const known = loaded.get(file);
  if (known) return known.exports;
  const module = { exports: {} };
  loaded.set(file, module);
  const cacheFile = join(folder, basename(file));
  const cachedData = attempt(() => readFileSync(cacheFile));
  const script = new Script(
    `(function (exports, require, module, __filename, __dirname) {${readFileSync(file, "utf8")}\n})`,
    { filename: file, cachedData },
  );
  if (!cachedData || script.cachedDataRejected) uncached.set(cacheFile, script);
  const require = (name: string) => (name.startsWith(".") ? load(resolve(dirname(file), name)) : requirePackage(name));
  script.runInThisContext()(module.exports, require, module, file, dirname(file));
  return module.exports;
}

/** A cache that cannot be read or written only costs time. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

// Only a command that succeeded has called the functions that the next one will need.
process.on("exit", (code) => {
  for (const [file, script] of code === 0 ? uncached : []) {
    attempt(() => {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      writeFileSync(`${file}.${process.pid}`, script.createCachedData(), { flush: true });
      renameSync(`${file}.${process.pid}`, file);
    });
  }
});

load(join(import.meta.dirname, "main.cjs"));
