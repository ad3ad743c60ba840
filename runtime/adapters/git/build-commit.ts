// Builds a commit from changes in memory. No index or working file is involved.
import type { CommitSettings } from "../../../generated/formats.ts";
import { Fault } from "../../core/fault.ts";
import { foldName } from "../../core/paths.ts";
import type { Change } from "../../core/ports.ts";
import { type LineEnds, toStored } from "./attributes.ts";
import type { Clone } from "./clone.ts";
import { logEntry, RUN_TRAILER } from "./history.ts";
import { NewObjects } from "./new-objects.ts";
import { type Entry, FOLDER, isFile, isFolder, serialiseTree, toKey, toName, treeOf } from "./trees.ts";

/** Undefined if the tree would be the base's own. */
export async function buildCommit(
  clone: Clone,
  base: string,
  changes: readonly Change[],
  message: string,
  run: string,
  settings: CommitSettings = {},
): Promise<string | undefined> {
  const { git } = clone.layout;
  const made = new NewObjects(base);
  const lineEnds = await clone.lineEnds(
    base,
    changes.map(({ path }) => path),
  );
  const tree = (await editTree({ clone, made, lineEnds }, base, "", changes)) ?? made.add("tree", Buffer.alloc(0));
  if (treeOf((await clone.objects.need(base)).content, base) === tree) return undefined;

  const { name = "Blueplan", email = "blueplan@localhost", sign } = settings;
  const text = withTrailer(message, run);
  const time = Math.floor(Date.now() / 1000);
  const signature = `${name} <${email}> ${time} +0000`;
  const unsigned = sign
    ? undefined
    : made.add(
        "commit",
        Buffer.from(`tree ${tree}\nparent ${base}\nauthor ${signature}\ncommitter ${signature}\n\n${text}`),
      );
  await made.store(clone);
  if (unsigned) clone.recent.add(base, logEntry(unsigned, name.trimEnd(), time, Buffer.from(text).toString(), run));
  if (!sign) return unsigned;

  // The programs are named here, so that the repository's config cannot choose them.
  const config = [
    `gpg.format=${sign.format}`,
    "gpg.program=gpg",
    "gpg.openpgp.program=gpg",
    "gpg.ssh.program=ssh-keygen",
  ];
  const env = { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_COMMITTER_NAME: name, GIT_COMMITTER_EMAIL: email };
  return (
    await git.run(["commit-tree", `-S${sign.key}`, "-p", base, tree], text, { config, env, timeoutMs: 60_000 })
  ).trim();
}

/** Git reads trailers only from the last paragraph, so ours joins the author's own, if there are any. */
function withTrailer(message: string, run: string): string {
  const [, ...paragraphs] = message.split("\n\n");
  const endsInTrailers = paragraphs
    .at(-1)
    ?.split("\n")
    .every((line) => /^[\w-]+: /.test(line));
  return `${message}${endsInTrailers ? "\n" : "\n\n"}${RUN_TRAILER}: ${run}\n`;
}

interface Editing {
  clone: Clone;
  made: NewObjects;
  lineEnds: ReadonlyMap<string, LineEnds>;
}

/** The id of the folder with the changes applied, or undefined if that leaves it empty. */
async function editTree(
  editing: Editing,
  folder: string | undefined,
  prefix: string,
  changes: readonly Change[],
): Promise<string | undefined> {
  const old = await editing.clone.trees.tree(folder);
  const tree = new Map(old);
  const byName = new Map<string, Change[]>();
  for (const change of changes) {
    const [name = ""] = change.path.slice(prefix.length).split("/", 1);
    if (!byName.get(name)?.push(change)) byName.set(name, [change]);
  }
  for (const [name, below] of byName) {
    const entry = await editEntry(editing, old.get(toKey(name)), prefix + name, below);
    if (entry) tree.set(toKey(name), entry);
    else tree.delete(toKey(name));
  }

  const added = new Set(
    [...byName.keys()].filter((name) => !old.has(toKey(name)) && tree.has(toKey(name))).map(foldName),
  );
  const seen = new Map<string, string>();
  for (const key of added.size > 0 ? tree.keys() : []) {
    const name = toName(key);
    const folded = foldName(name);
    if (seen.has(folded))
      throw new Fault(
        "unsafe-target",
        `${prefix}${name} and ${prefix}${seen.get(folded)} would be one file on macOS or Windows; use one spelling`,
      );
    if (added.has(folded)) seen.set(folded, name);
  }
  return tree.size === 0 ? undefined : editing.made.add("tree", serialiseTree(tree));
}

async function editEntry(
  editing: Editing,
  old: Entry | undefined,
  path: string,
  changes: readonly Change[],
): Promise<Entry | undefined> {
  const own = changes.find((change) => change.path === path);
  if (own ? changes.length > 1 : old && !isFolder(old))
    throw new Fault("unsafe-target", `${path} would have to be both a file and a folder`);
  if (!own) {
    const id = await editTree(editing, old?.id, `${path}/`, changes);
    return id === undefined ? undefined : { mode: FOLDER, id };
  }
  if (own.text === null) return undefined;
  const lineEnds = editing.lineEnds.get(path);
  const stored =
    isFile(old) && own.text.includes("\r\n") ? (await editing.clone.objects.need(old.id)).content : undefined;
  const content = lineEnds ? toStored(Buffer.from(own.text), lineEnds, stored) : Buffer.from(own.text);
  return { mode: old?.mode ?? "100644", id: editing.made.add("blob", content) };
}
