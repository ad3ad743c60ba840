import type { ModuleLock } from "../generated/formats.ts";
import { validate } from "../generated/validate-lock.js";
import { BLUEPRINTS } from "../runtime/core/paths.ts";
import { digest } from "../runtime/core/plan.ts";
import { own } from "../runtime/core/values.ts";
import type { Compilation } from "./compilation.ts";
import { parseDocument } from "./parse.ts";
import { wholeFile } from "./source.ts";

export const MODULES = `${BLUEPRINTS}/modules`;
export const LOCK_FILE = `${BLUEPRINTS}/modules.lock`;

export function readLock(compilation: Compilation): ModuleLock | undefined {
  const file = compilation.load(LOCK_FILE);
  const lock = file && parseDocument(compilation, file, validate);
  return lock?.sound ? lock.value : undefined;
}

/** Every source that came from `blueplan add` must still be what was pinned. */
export function checkLockedSources(compilation: Compilation): void {
  const sources = [...compilation.files.values()].filter((file) => file?.path.startsWith(`${MODULES}/`));
  const lock = sources.length > 0 ? readLock(compilation) : undefined;
  for (const file of lock ? sources : []) {
    const [id = "", ...below] = file?.path.slice(MODULES.length + 1).split("/") ?? [];
    const pinned = own(lock?.modules, id);
    if (file && pinned && own(pinned.files, below.join("/")) !== digest(file.text)) {
      compilation.report("module-altered", { fragment: wholeFile(file), start: 0, end: 0 }, file.path);
    }
  }
}
