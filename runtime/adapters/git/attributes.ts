// Git's built-in line-end conversion. Anything that needs a program or another encoding is a blocker.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { Fault } from "../../core/fault.ts";
import { isEnabled, type Layout } from "./layout.ts";
import { isFile, type Trees } from "./trees.ts";

export interface LineEnds {
  /** `auto` leaves alone a file that is binary or already has CRLF in git. */
  normalise: "never" | "always" | "auto";
  crlfInCheckout: boolean;
}

const SYSTEM_FILES = ["/etc/gitattributes", "/usr/local/etc/gitattributes"];
const UNSUPPORTED = ["filter", "ident", "working-tree-encoding"];

export const foldersOf = (path: string): string[] =>
  Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));

/** Git reads attributes from an index where there is no checkout, so it gets a small one with just those files. */
export async function lineEndsOf(
  layout: Layout,
  trees: Trees,
  commit: string,
  paths: readonly string[],
): Promise<Map<string, LineEnds>> {
  const candidates = [
    ".gitattributes",
    ...new Set(paths.flatMap(foldersOf).map((folder) => `${folder}/.gitattributes`)),
  ];
  const entries = await Promise.all(candidates.map((path) => trees.entry(commit, path)));
  const listing = entries
    .map((entry, i) => (isFile(entry) ? `${entry.mode} ${entry.id}\t${candidates[i]}\0` : ""))
    .join("");
  if (!listing && !attributeFiles(layout, candidates).some((file) => existsSync(file)))
    return new Map(paths.map((path) => [path, interpret(path, new Map(), layout)]));
  const scratch = listing ? mkdtempSync(join(tmpdir(), "blueplan-")) : undefined;
  const options = {
    env: { GIT_INDEX_FILE: join(scratch ?? layout.gitDir, "blueplan-no-index") },
    config: ["core.splitIndex=false", "core.sparseCheckout=false"],
  };
  try {
    if (scratch) await layout.git.run(["update-index", "-z", "--index-info"], listing, options);
    const output = await layout.git.run(
      ["check-attr", "-z", "--stdin", "--all", ...(layout.isBare ? ["--cached"] : [])],
      paths.join("\0"),
      options,
    );
    const attributes = new Map(paths.map((path) => [path, new Map<string, string>()]));
    for (const [, path = "", name = "", value = ""] of output.matchAll(/([^\0]*)\0([^\0]*)\0([^\0]*)\0/g))
      attributes.get(path)?.set(name, value);
    return new Map(Array.from(attributes, ([path, set]) => [path, interpret(path, set, layout)]));
  } finally {
    if (scratch) rmSync(scratch, { recursive: true });
  }
}

/** Everywhere else that git looks. Most repositories have none of these, and then git need not be asked. */
function attributeFiles({ root, commonDir, config }: Layout, candidates: readonly string[]): string[] {
  // Git has its own rules for expanding this setting, so a folder that is sure to exist stands in for it.
  const personal = config.has("core.attributesfile")
    ? commonDir
    : join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git/attributes");
  return [...SYSTEM_FILES, personal, join(commonDir, "info/attributes"), ...candidates.map((path) => join(root, path))];
}

function interpret(path: string, attributes: ReadonlyMap<string, string>, { config }: Layout): LineEnds {
  const unsupported = UNSUPPORTED.find((name) => (attributes.get(name) ?? "unset") !== "unset");
  if (unsupported)
    throw new Fault(
      "unsafe-target",
      `${path} has the git attribute ${unsupported}=${attributes.get(unsupported)}, which a run cannot honour`,
    );
  const [text, eol, autocrlf] = [
    attributes.get("text") ?? attributes.get("crlf"),
    attributes.get("eol"),
    config.get("core.autocrlf"),
  ];
  const isAutomatic = isEnabled(autocrlf) || autocrlf === "input";
  const normalise =
    text === "unset" ? "never" : text === "auto" ? "auto" : text || eol ? "always" : isAutomatic ? "auto" : "never";
  const crlf = eol ? eol === "crlf" : isAutomatic ? autocrlf !== "input" : config.get("core.eol") === "crlf";
  return { normalise, crlfInCheckout: normalise !== "never" && crlf };
}

const looksBinary = (bytes: string) => /\0|\r(?!\n)/.test(bytes);

/** A checkout's bytes as git would store them. `stored` is what it has for the file now. */
export function toStored(content: Buffer, { normalise }: LineEnds, stored: Buffer | undefined): Buffer {
  if (normalise === "never" || !content.includes("\r\n")) return content;
  const bytes = content.toString("latin1");
  if (normalise === "auto" && (looksBinary(bytes) || stored?.includes("\r\n"))) return content;
  return Buffer.from(bytes.replaceAll("\r\n", "\n"), "latin1");
}

export function toCheckout(content: Buffer, { normalise, crlfInCheckout }: LineEnds): Buffer {
  if (!crlfInCheckout) return content;
  const bytes = content.toString("latin1");
  return normalise === "auto" && /[\0\r]/.test(bytes)
    ? content
    : Buffer.from(bytes.replace(/\r?\n/g, "\r\n"), "latin1");
}
