import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { codeOf } from "../runtime/core/fault.ts";
import { LIMITS } from "../runtime/core/limits.ts";
import { BLUEPRINTS } from "../runtime/core/paths.ts";
import type { SourceHost } from "./source.ts";

/** Whether any part of a path below the root is a symbolic link. */
export function passesThroughLink(root: string, path: string): boolean {
  const names = path.split("/");
  return names.some((_name, i) => statOf(join(root, ...names.slice(0, i + 1)))?.isSymbolicLink());
}

export function statOf(path: string) {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Links are refused wherever they lead, since a checkout made without them would compile to another plan. */
export function diskHost(root: string): SourceHost {
  return {
    read(path) {
      if (passesThroughLink(root, path)) return { problem: "link" };
      const stat = statOf(join(root, path));
      if (!stat?.isFile()) return { problem: "missing" };
      if (stat.size > LIMITS.sourceBytes.most) return { problem: "too-large" };
      try {
        return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(join(root, path)));
      } catch (error) {
        return { problem: error instanceof TypeError ? "not-text" : "missing" };
      }
    },
  };
}

/** The files directly in a folder whose names match, as paths from the root, in a fixed order. */
export function filesIn(root: string, folder: string, name: RegExp): string[] {
  try {
    return readdirSync(join(root, folder), { withFileTypes: true })
      .filter((entry) => !entry.isDirectory() && name.test(entry.name))
      .map((entry) => `${folder}/${entry.name}`)
      .sort();
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return [];
    throw error;
  }
}

export const YAML_FILE = /\.ya?ml$/;

/** The nearest folder at or above `start` that is a repository's top or has blueprints. No git, so that an exported tree compiles too. */
export function findProjectRoot(start: string): string | undefined {
  if (statOf(join(start, ".git")) || filesIn(start, BLUEPRINTS, YAML_FILE).length > 0) return start;
  return start === dirname(start) ? undefined : findProjectRoot(dirname(start));
}
