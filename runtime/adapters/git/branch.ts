// Moves a local branch and its checkout as one step, and finishes that step after a crash.

import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { Fault, messageOf } from "../../core/fault.ts";
import { pathProblem } from "../../core/paths.ts";
import { digest } from "../../core/plan.ts";
import { Checkout } from "./checkout.ts";
import { removeStaged, type StagedUpdate, stageUpdate } from "./checkout-update.ts";
import type { Clone } from "./clone.ts";
import { createDurably, makeFolder } from "./files.ts";
import { holderOf, readIfThere, type Worktree } from "./layout.ts";
import { awaitUnlocked, releaseLock, takeLock } from "./locks.ts";
import { type Move, type PreparedMove, prepareMove, releaseRef } from "./ref-update.ts";
import { type Difference, isFile } from "./trees.ts";

const indexLockOf = ({ gitDir }: Worktree) => join(gitDir, "index.lock");

export class Branch {
  readonly name: string;
  readonly ref: string;
  /** The lock that runs on this branch take in turn. It lives with the repository, so it binds every state folder. */
  readonly lease: string;
  private readonly clone: Clone;
  private readonly tag: string;
  /** There while the branch is being moved. index.lock is a hard link to it, which proves whose lock that is. */
  private readonly marker: string;
  /** Holds the new commit's id while it waits to become the branch. */
  private readonly nextRef: string;
  private checkout: Checkout | undefined;

  constructor(clone: Clone, name: string) {
    this.clone = clone;
    this.name = name;
    this.ref = `refs/heads/${name}`;
    this.tag = digest(name).slice(7, 19);
    this.lease = join(clone.layout.commonDir, "blueplan", `lease-${this.tag}`);
    this.marker = join(clone.layout.commonDir, "blueplan", `moving-${this.tag}`);
    this.nextRef = `${this.marker}-ref`;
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
    if (checkout) await awaitUnlocked(indexLockOf(checkout.worktree));
  }

  /** False if the branch is no longer at `from`. */
  async advance(from: string, to: string): Promise<boolean> {
    const checkout = await this.holder();
    const move: Move = { ref: this.ref, from, to, worktree: checkout?.worktree };
    let prepared: PreparedMove | undefined;
    let progress: "locking" | "moving" | "done" = "locking";
    try {
      makeFolder(dirname(this.marker));
      await createDurably(this.marker, JSON.stringify(move));
      if (checkout) await takeLock(this.marker, indexLockOf(checkout.worktree));
      prepared = await prepareMove(this.clone, (checkout ?? this.clone.layout).git, move, this.nextRef);
      if (!prepared || (await this.holder()) !== checkout) return false;
      const staged = checkout && (await this.stage(checkout, from, await this.clone.trees.diff(from, to)));

      progress = "moving";
      await prepared.commit();
      await staged?.install();
      progress = "done";
      return true;
    } catch (error) {
      // The index's lock and the marker stay, so that nobody commits from a stale index before `repair` has run.
      if (progress === "moving") throw new Fault("commit-unconfirmed", messageOf(error));
      throw error instanceof Fault
        ? error
        : new Fault("git-failed", `the checkout cannot be updated: ${messageOf(error)}`);
    } finally {
      await prepared?.abort?.();
      releaseRef(this.clone.layout, move, this.nextRef);
      if (checkout && progress !== "done") removeStaged(checkout, this.tag);
      if (progress !== "moving") this.unlock(checkout?.worktree);
    }
  }

  async repair(): Promise<void> {
    const text = readIfThere(this.marker);
    if (text === undefined) return;
    // A marker that was cut short never got as far as a lock.
    if (!text.endsWith("}")) return this.unlock(undefined);
    const move: Move = JSON.parse(text);
    releaseRef(this.clone.layout, move, this.nextRef);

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
        await takeLock(this.marker, indexLockOf(checkout.worktree));
        const staged = await stageUpdate(this.clone, checkout, move.from, landed, this.tag);
        await staged.install();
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

  private unlock(worktree: Worktree | undefined): void {
    if (worktree) releaseLock(this.marker, indexLockOf(worktree));
    rmSync(this.marker, { force: true });
  }
}
