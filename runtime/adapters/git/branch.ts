// Moves a local branch and its checkout as one step, and finishes that step after a crash.
import { linkSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, Fault, messageOf } from "../../core/fault.ts";
import { pathProblem } from "../../core/paths.ts";
import { digest } from "../../core/plan.ts";
import { Checkout } from "./checkout.ts";
import { removeStaged, type StagedUpdate, stageUpdate } from "./checkout-update.ts";
import type { Clone } from "./clone.ts";
import { holderOf, readIfThere, type Worktree } from "./layout.ts";
import { type GitResult, wordsOf } from "./process.ts";
import { clearRefLocks, type Move, type PreparedMove, prepareMove } from "./ref-update.ts";
import { type Difference, isFile } from "./trees.ts";

/** Long enough for an editor's background `git status`, not for a person writing a commit message. */
const INDEX_WAIT_MS = 1500;

interface Marker extends Move {
  worktree?: Worktree;
}

export class Branch {
  readonly name: string;
  readonly ref: string;
  /** The lock that runs on this branch take in turn. It lives with the repository, so it binds every state folder. */
  readonly lease: string;
  private readonly clone: Clone;
  private readonly tag: string;
  /** There while the branch is being moved. index.lock is a hard link to it, which proves whose lock that is. */
  private readonly marker: string;
  private checkout: Checkout | undefined;

  constructor(clone: Clone, name: string) {
    this.clone = clone;
    this.name = name;
    this.ref = `refs/heads/${name}`;
    this.tag = digest(name).slice(7, 19);
    this.lease = join(clone.layout.commonDir, "blueplan", `lease-${this.tag}`);
    this.marker = join(clone.layout.commonDir, "blueplan", `moving-${this.tag}`);
  }

  tip(): Promise<string | undefined> {
    return this.clone.tip(this.ref);
  }

  /** The checkout that has this branch, if any. Blocks while a rebase or the like is under way on it. */
  async holder(): Promise<Checkout | undefined> {
    const worktree = await holderOf(this.clone.layout, this.ref);
    if (worktree?.gitDir !== this.checkout?.worktree.gitDir)
      this.checkout = worktree && new Checkout(this.clone, worktree);
    return this.checkout;
  }

  /** Blocks unless the paths can be changed from what the commit has. */
  async inspect(commit: string, paths: readonly string[]): Promise<void> {
    const checkout = await this.holder();
    if (paths.length > 0) await (checkout ? checkout.verify(commit, paths) : this.clone.lineEnds(commit, paths));
    await this.whenIndexIsFree(checkout, (lock) => !statSync(lock, { throwIfNoEntry: false }));
  }

  /** False if the branch is no longer at `from`. */
  async advance(from: string, to: string): Promise<boolean> {
    const checkout = await this.holder();
    const move: Marker = { ref: this.ref, from, to, tag: this.tag, worktree: checkout?.worktree };
    let staged: StagedUpdate | undefined;
    let prepared: PreparedMove | GitResult | undefined;
    let hasMoved = false;
    try {
      mkdirSync(join(this.marker, ".."), { recursive: true });
      writeFileSync(this.marker, JSON.stringify(move), { flush: true });
      await this.lockIndex(checkout);
      const differences = this.clone.trees.diff(from, to);
      differences.catch(() => {});
      prepared = await prepareMove((checkout ?? this.clone.layout).git, move);
      if ("ok" in prepared) return await this.refusal(prepared, from);
      if ((await this.holder()) !== checkout) return false;
      if (checkout) staged = await this.stage(checkout, from, await differences);

      hasMoved = true;
      const result = await prepared.commit();
      if (!result.ok) throw new Error(`git update-ref failed: ${wordsOf(result)}`);
      await staged?.install();
      hasMoved = false;
      return true;
    } catch (error) {
      // The lock and the marker stay, so that nobody commits from a stale index before `repair` has run.
      if (hasMoved) throw new Fault("commit-unconfirmed", messageOf(error));
      throw error instanceof Fault
        ? error
        : new Fault("git-failed", `the checkout cannot be updated: ${messageOf(error)}`);
    } finally {
      if (prepared && "abort" in prepared) await prepared.abort();
      await staged?.discard();
      if (checkout && !staged) removeStaged(checkout, this.tag);
      if (!hasMoved) this.unlock(checkout?.worktree);
    }
  }

  async repair(): Promise<void> {
    const text = readIfThere(this.marker);
    if (text === undefined) return;
    // A marker that was cut short never got as far as a lock.
    if (!text.endsWith("}")) return this.unlock(undefined);
    const move: Marker = JSON.parse(text);
    const { commonDir } = this.clone.layout;
    await clearRefLocks(commonDir, move.worktree?.gitDir ?? commonDir, move);

    const checkout = await this.holder();
    const tip = await this.tip();
    if (checkout && tip && checkout.worktree.gitDir === move.worktree?.gitDir) {
      removeStaged(checkout, this.tag);
      const { trees } = this.clone;
      const differences =
        tip === move.from || !(await this.clone.objects.read(move.to)) ? [] : await trees.diff(move.from, move.to);
      const atTip = await Promise.all(differences.map(({ path }) => trees.entry(tip, path)));
      const landed = differences.filter(({ after }, i) => after?.id === atTip[i]?.id);
      if (landed.length > 0) {
        await this.lockIndex(checkout);
        const staged = await stageUpdate(this.clone, checkout, move.from, landed, this.tag);
        await staged.install().finally(() => staged.discard());
      }
    }
    this.unlock(move.worktree);
  }

  private async stage(checkout: Checkout, from: string, differences: Difference[]): Promise<StagedUpdate> {
    // Commits that were fetched can hold anything.
    const odd = differences.find(
      ({ path, before, after }) =>
        pathProblem(path) || path.includes("\uFFFD") || (before && !isFile(before)) || (after && !isFile(after)),
    );
    if (odd) throw new Fault("unsafe-target", `${odd.path} is not a regular file with a plain name`);
    if (differences.length > 0)
      await checkout.verify(
        from,
        differences.map(({ path }) => path),
      );
    return stageUpdate(this.clone, checkout, from, differences, this.tag);
  }

  private async refusal(result: GitResult, from: string): Promise<false> {
    if ((await this.tip()) !== from) return false;
    const lock = /Unable to create '(.*\.lock)': File exists/.exec(result.stderr)?.[1];
    throw lock ? lockedBy(lock) : new Fault("git-failed", `git update-ref failed: ${wordsOf(result)}`);
  }

  private isOurs(lock: string): boolean {
    const [theirs, ours] = [lock, this.marker].map((path) => statSync(path, { throwIfNoEntry: false }));
    return theirs !== undefined && theirs.ino === ours?.ino;
  }

  private lockIndex(checkout: Checkout | undefined): Promise<void> {
    return this.whenIndexIsFree(checkout, (lock) => {
      try {
        linkSync(this.marker, lock);
      } catch (error) {
        if (codeOf(error) !== "EEXIST") throw error;
      }
      return this.isOurs(lock);
    });
  }

  private async whenIndexIsFree(checkout: Checkout | undefined, attempt: (lock: string) => boolean): Promise<void> {
    for (let waited = 0; checkout && !attempt(`${checkout.index}.lock`); waited += 25) {
      if (waited >= INDEX_WAIT_MS) throw lockedBy(`${checkout.index}.lock`);
      await sleep(25);
    }
  }

  private unlock(worktree: Worktree | undefined): void {
    const lock = worktree && join(worktree.gitDir, "index.lock");
    if (lock && this.isOurs(lock)) rmSync(lock);
    rmSync(this.marker, { force: true });
  }
}

const lockedBy = (lock: string) =>
  new Fault(
    "git-locked",
    `${lock} is held by another git command; let it finish, or remove the file if none is running`,
  );
