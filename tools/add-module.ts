import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix, relative, resolve } from "node:path";
import { stringify } from "yaml";
import { Compilation } from "../compiler/compilation.ts";
import type { Diagnostic } from "../compiler/diagnostic.ts";
import { diskHost, passesThroughLink, statOf } from "../compiler/disk.ts";
import { LOCK_FILE, MODULES, readLock } from "../compiler/lock.ts";
import { checkModule } from "../compiler/module.ts";
import { replaceFile } from "../compiler/plans.ts";
import { MODULE_FILE } from "../compiler/steps/use.ts";
import type { LockedModule } from "../generated/formats.ts";
import { isUrl } from "../runtime/core/ceiling.ts";
import { messageOf } from "../runtime/core/fault.ts";
import { pathProblem } from "../runtime/core/paths.ts";
import { digest } from "../runtime/core/plan.ts";
import { isFields, own } from "../runtime/core/values.ts";
import { parseYaml } from "../runtime/core/yaml.ts";
import { AddRefused, folderSource, gitSource, type ModuleSource } from "./module-source.ts";

export { AddRefused };

export interface AddOptions {
  ref?: string;
  path?: string;
  update?: boolean;
}

export interface AddResult {
  module: string;
  version: string;
  written: string[];
  unchanged: string[];
  removed: string[];
}

interface Incoming {
  id: string;
  version: string;
  files: Map<string, string>;
}

/** Copies a module, and the modules beside it that it uses, into blueprints/modules. All of it, or nothing. */
export async function addModule(
  root: string,
  address: string,
  { ref, path = "", update }: AddOptions,
): Promise<AddResult> {
  const folder = path.replace(/^\.(\/|$)|\/$/g, "");
  if (folder && pathProblem(folder)) throw new AddRefused(`--path cannot be used: ${pathProblem(folder)}`);
  if (passesThroughLink(root, MODULES)) throw new AddRefused(`${MODULES} is or lies behind a symbolic link`);
  const reading = new Compilation(LOCK_FILE, diskHost(root));
  const lock = readLock(reading) ?? { lock: 1, modules: {} };
  if (reading.failed) throw refusalOf(reading.diagnostics);

  const source =
    isUrl(address) || ref || address.endsWith(".git") ? await gitSource(address, ref) : folderSource(resolve(address));
  const modules = await gather(root, source, folder).finally(() => source.close());
  const [{ id, version }] = modules;
  const result: AddResult = { module: id, version, written: [], unchanged: [], removed: [] };
  const origin = isUrl(address) ? address.replace(/^(https?:\/\/)[^/]*@/, "$1") : relative(root, resolve(address));
  const changed: Incoming[] = [];

  for (const module of modules) {
    const home = `${MODULES}/${module.id}`;
    const existing = await folderSource(root).files(home);
    const paths = [...new Set([...module.files.keys(), ...existing.keys()])].sort();
    const differing = paths.filter((file) => existing.get(file) !== module.files.get(file));
    checkCollision(root, module, existing, differing, own(lock.modules, module.id), update);
    for (const file of paths)
      result[!differing.includes(file) ? "unchanged" : module.files.has(file) ? "written" : "removed"].push(
        `${home}/${file}`,
      );
    if (differing.length > 0) changed.push(module);
    lock.modules[module.id] = {
      version: module.version,
      source: origin,
      commit: source.commit,
      files: Object.fromEntries(Array.from(module.files, ([file, text]) => [file, digest(text)])),
    };
  }
  install(
    root,
    changed,
    `# Written by blueplan add. Commit it with the modules.\n${stringify(lock, { sortMapEntries: true, lineWidth: 0 })}`,
  );
  return result;
}

const refusalOf = (diagnostics: readonly Diagnostic[]) =>
  new AddRefused(
    diagnostics
      .map(({ file, line, column, code, message }) => `\n  ${file}:${line}:${column} ${code}: ${message}`)
      .join(""),
  );

function identify(files: Map<string, string>): Incoming | undefined {
  const { value } = parseYaml(files.get(MODULE_FILE) ?? "");
  return isFields(value) && typeof value.id === "string" && /^\w[\w.-]*$/.test(value.id)
    ? { id: value.id, version: String(value.version as string), files }
    : undefined;
}

/** The module and its dependencies, each of which must compile from files that are copied or are already here. */
async function gather(root: string, source: ModuleSource, folder: string): Promise<[Incoming, ...Incoming[]]> {
  const first = identify(await source.files(folder));
  if (!first)
    throw new AddRefused(
      `the source has no ${posix.join(folder, MODULE_FILE)} with a module's id; name the module's folder with --path`,
    );
  const found = new Map([[first.id, first]]);
  const split = (path: string) =>
    /^([^/]+)\/(.+)/.exec(path.startsWith(`${MODULES}/`) ? path.slice(MODULES.length + 1) : "")?.slice(1) ?? [];
  const host = {
    read(path: string) {
      const [id = "", file = ""] = split(path);
      return (
        (found.has(id) ? found.get(id)?.files.get(file) : id ? diskHost(root).read(path) : undefined) ??
        ({ problem: "missing" } as const)
      );
    },
  };

  for (;;) {
    const known = found.size;
    const { errors, dependencies } = checkModule(`${MODULES}/${first.id}/${MODULE_FILE}`, host);
    for (const [id = ""] of folder ? dependencies.map(split) : []) {
      const sibling = id && !found.has(id) ? identify(await source.files(posix.join(folder, "..", id))) : undefined;
      if (sibling?.id === id) found.set(id, sibling);
    }
    if (found.size > known) continue;
    if (errors.length > 0) throw refusalOf(errors);
    return [first, ...[...found.values()].slice(1)];
  }
}

function checkCollision(
  root: string,
  { id, version }: Incoming,
  existing: Map<string, string>,
  differing: string[],
  pinned: LockedModule | undefined,
  update = false,
): void {
  const home = `${MODULES}/${id}`;
  const twin =
    existsSync(join(root, MODULES)) &&
    readdirSync(join(root, MODULES)).find((name) => name !== id && name.toLowerCase() === id.toLowerCase());
  if (twin || statOf(join(root, home))?.isFile()) throw new AddRefused(`${MODULES}/${twin || id} is in the way`);
  const foreign = differing.find((file) => existing.has(file) && !own(pinned?.files, file));
  if (foreign) throw new AddRefused(`${home}/${foreign} is already there, and was not put there by blueplan add`);
  if (differing.length > 0 && existing.size > 0 && !update) {
    throw new AddRefused(
      `${home} holds ${id}@${pinned?.version ?? version}, which differs from this ${version} in ${differing.slice(0, 3).join(", ")}; give --update to replace it`,
    );
  }
}

/** Builds each folder aside and swaps it in by rename, so that a failure can put everything back. */
function install(root: string, modules: readonly Incoming[], lockText: string): void {
  mkdirSync(join(root, MODULES), { recursive: true });
  const staging = mkdtempSync(join(root, MODULES, ".adding-"));
  const renamed: [string, string][] = [];
  const move = (from: string, to: string) => {
    renameSync(from, to);
    renamed.unshift([from, to]);
  };
  try {
    for (const { id, files } of modules) {
      for (const [file, text] of files) {
        mkdirSync(dirname(join(staging, id, file)), { recursive: true });
        writeFileSync(join(staging, id, file), text);
      }
    }
    for (const { id } of modules) {
      if (existsSync(join(root, MODULES, id))) move(join(root, MODULES, id), join(staging, `.old-${id}`));
      move(join(staging, id), join(root, MODULES, id));
    }
    replaceFile(join(root, LOCK_FILE), lockText);
  } catch (error) {
    for (const [from, to] of renamed) renameSync(to, from);
    throw new AddRefused(messageOf(error));
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
