import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { passesThroughLink } from "../../compiler/disk.ts";
import { replaceFile } from "../../compiler/plans.ts";
import { Fault } from "../../runtime/core/fault.ts";
import { BLUEPRINTS } from "../../runtime/core/paths.ts";
import { WORKFLOWS } from "./workflows.ts";

export type CiHost = keyof typeof WORKFLOWS;

const SCHEMAS = `${BLUEPRINTS}/.schemas`;

/** Adds the starter blueprint, and never overwrites anybody's file. Only the schemas are refreshed. */
export function initialise(root: string, ci: CiHost | undefined): { written: string[]; kept: string[] } {
  const home = dirname(createRequire(import.meta.url).resolve("blueplan/package.json"));
  const starter = join(home, BLUEPRINTS, "starter");
  const copy = (path: string, from: string) => [path, readFileSync(from, "utf8")] as const;
  const files = [
    ...readdirSync(starter, { recursive: true, encoding: "utf8" })
      .filter((path) => /\.(yaml|njk)$/.test(path))
      .sort()
      .map((path) => copy(path, join(starter, path))),
    ...["blueprint", "module", "test"].map((name) =>
      copy(`${SCHEMAS}/${name}.schema.json`, join(home, "schemas", `${name}.schema.json`)),
    ),
    ...(ci ? [[WORKFLOWS[ci].path, WORKFLOWS[ci].text] as const] : []),
  ];
  const linked = files.find(([path]) => passesThroughLink(root, path));
  if (linked) throw new Fault("unsafe-target", `${linked[0]} is or lies behind a symbolic link`);

  const result = { written: [] as string[], kept: [] as string[] };
  for (const [path, text] of files) {
    const file = join(root, path);
    const keeps = existsSync(file) && (!path.startsWith(SCHEMAS) || readFileSync(file, "utf8") === text);
    if (!keeps) replaceFile(file, text);
    result[keeps ? "kept" : "written"].push(path);
  }
  return result;
}
