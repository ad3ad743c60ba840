// A harness on this host's disk: installing it, finding it, and proving that it starts.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { HarnessSetup } from "../../../generated/formats.ts";
import { Fault, messageOf } from "../../core/fault.ts";
import { type Confine, nodeAt, OWN_NODE } from "../bubblewrap.ts";
import type { Settings } from "../settings.ts";
import { type Adapter, INSTALLATION } from "./contract.ts";

const INSTALL_TIMEOUT_MS = 15 * 60_000;
const OTHER_NODE = "/opt/node/bin/node";

export interface Place {
  /** Holds a folder for each harness and version. */
  folder: string;
  node: string | undefined;
}

/** How a harness is started inside the sandbox. */
export interface Program {
  command: string[];
  view: string[];
}

export function placeOf({ folder, node }: HarnessSetup = {}, settings: Settings, stateFolder: string): Place {
  return { folder: folder ? settings.path(folder) : join(stateFolder, "harnesses"), node: node && settings.path(node) };
}

const folderOf = ({ name, version }: Adapter, { folder }: Place) => join(folder, `${name}-${version}`);

export const isInstalled = (adapter: Adapter, place: Place): boolean =>
  existsSync(join(folderOf(adapter, place), "node_modules", adapter.program));

/** It appears whole or not at all, and none of the package's scripts run. */
export async function install(adapter: Adapter, place: Place, onProgress: (line: string) => void): Promise<void> {
  if (isInstalled(adapter, place)) return;
  const [target, wanted] = [folderOf(adapter, place), `${adapter.package}@${adapter.version}`];
  let partial: string | undefined;
  try {
    mkdirSync(place.folder, { recursive: true, mode: 0o700 });
    partial = mkdtempSync(`${target}-`);
    onProgress(`installing ${wanted}`);
    const options = [
      "--global=false",
      "--ignore-scripts",
      "--include=optional",
      "--no-audit",
      "--no-fund",
      "--no-update-notifier",
      "--engine-strict=false",
      "--loglevel=http",
    ];
    const npm = spawn("npm", ["install", "--prefix", partial, ...options, wanted], {
      cwd: partial,
      stdio: ["ignore", "ignore", "pipe"],
      timeout: INSTALL_TIMEOUT_MS,
    });
    const errors: string[] = [];
    createInterface(npm.stderr).on("line", (line) => {
      const archive = /^npm http .*\/([^/]+)\.tgz/.exec(line)?.[1];
      if (archive) onProgress(`fetched ${archive}`);
      if (/^npm (error|ERR!) ./.test(line) && errors.length < 3) errors.push(line.replace(/^npm \S+ /, ""));
    });
    const [code] = await once(npm, "close");
    if (code !== 0) throw new Error(errors.join("; ") || "npm was stopped");
    if (!existsSync(join(partial, "node_modules", adapter.program))) throw new Error(`it has no ${adapter.program}`);
    if (!isInstalled(adapter, place)) {
      rmSync(target, { recursive: true, force: true });
      renameSync(partial, target);
    }
  } catch (error) {
    throw new Fault("no-harness", `${wanted} cannot be installed: ${messageOf(error)}`);
  } finally {
    if (partial) rmSync(partial, { recursive: true, force: true });
  }
}

/** Starts it in the sandbox, and gives the reason if that does not show the pinned version. */
export async function prove(adapter: Adapter, place: Place, confine: Confine): Promise<Program | string> {
  if (!isInstalled(adapter, place)) return `it is not installed; run blueplan harness install ${adapter.name}`;
  const program = {
    command: [`${INSTALLATION}/${adapter.program}`],
    view: ["--ro-bind", join(folderOf(adapter, place), "node_modules"), INSTALLATION],
  };
  if (adapter.node && process.versions.node.localeCompare(adapter.node, "en", { numeric: true }) >= 0)
    program.command.unshift(OWN_NODE);
  else if (adapter.node) {
    if (!place.node || !existsSync(place.node))
      return `it needs Node ${adapter.node} or later; name one under harnesses.node in the profile`;
    program.view.push(...nodeAt(place.node, OTHER_NODE));
    program.command.unshift(OTHER_NODE);
  }
  const { stdout, stderr, problem } = await confine({
    ...program,
    command: [...program.command, "--version"],
    timeoutMs: 60_000,
  });
  if (problem) return `it ${problem} when asked for its version: ${stderr.trim().slice(-300)}`;
  return stdout.split(/\s+/).includes(adapter.version)
    ? program
    : `it is not version ${adapter.version}, but says ${JSON.stringify(stdout.trim().slice(0, 100))}`;
}
