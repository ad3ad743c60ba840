import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { Fault } from "../../core/fault.ts";
import { describeLimit, LIMITS } from "../../core/limits.ts";
import { type Git, spawnFault } from "./process.ts";

export interface GitObject {
  id: string;
  type: string;
  content: Buffer;
}

/** Enough for a job's plan, trees and inputs. An object never changes, so the latest ones need not be asked for again. */
const KEPT_BYTES = 256 * 1024;
/** A small buffer holds on to the whole pool that it was cut from, so their number counts too. */
const KEPT_OBJECTS = 24;

interface Waiter {
  name: string;
  label: string;
  resolve(object: GitObject | undefined): void;
  reject(error: Error): void;
}

/** Reads any number of objects through one `git cat-file`. */
export class ObjectReader {
  private readonly git: Git;
  private child: ChildProcessWithoutNullStreams | undefined;
  private readonly waiting: Waiter[] = [];
  /** The longest unused come first. */
  private readonly kept = new Map<string, GitObject>();
  private keptBytes = 0;

  constructor(git: Git) {
    this.git = git;
  }

  /** `name` is an id or a revision. `label` names it in the refusal of a large file. */
  read(name: string, label = name): Promise<GitObject | undefined> {
    return new Promise((resolve, reject) => this.ask({ name, label, resolve, reject }));
  }

  async need(id: string, label?: string): Promise<GitObject> {
    const object = this.kept.get(id) ?? (await this.read(id, label));
    if (!object) throw new Fault("git-failed", `the repository lacks the object ${id}`);
    this.keep(object);
    return object;
  }

  keep(object: GitObject): void {
    if (object.content.length > KEPT_BYTES / 4) return;
    if (!this.kept.delete(object.id)) this.keptBytes += object.content.length;
    this.kept.set(object.id, object);
    for (const [id, { content }] of this.kept) {
      if (this.keptBytes <= KEPT_BYTES && this.kept.size <= KEPT_OBJECTS) break;
      this.kept.delete(id);
      this.keptBytes -= content.length;
    }
  }

  close(error: Error = new Fault("git-failed", "git cat-file stopped")): void {
    this.child?.kill();
    this.child = undefined;
    for (const waiter of this.waiting.splice(0)) waiter.reject(error);
  }

  private ask(waiter: Waiter): void {
    this.waiting.push(waiter);
    (this.child ??= this.start()).stdin.write(`${waiter.name}\n`);
  }

  /** Git cannot be told to skip what it is sending, so the other questions go to a new process. */
  private refuseFirst(): void {
    const others = this.waiting.splice(1);
    this.close(new Fault("limit-exceeded", `${this.waiting[0]?.label} is too large: ${describeLimit("fileBytes")}`));
    for (const waiter of others) this.ask(waiter);
  }

  private start(): ChildProcessWithoutNullStreams {
    const child = this.git.spawn(["cat-file", "--batch"]);
    let [header, said] = ["", ""];
    let open: (GitObject & { filled: number }) | undefined;

    const take = (chunk: Buffer): Buffer => {
      if (open) {
        const copied = chunk.copy(open.content, open.filled);
        open.filled += copied;
        if (open.filled === open.content.length) {
          this.waiting.shift()?.resolve({ id: open.id, type: open.type, content: open.content.subarray(0, -1) });
          open = undefined;
        }
        return chunk.subarray(copied);
      }
      const end = chunk.indexOf(10) + 1 || chunk.length;
      header += chunk.toString("latin1", 0, end);
      if (!header.endsWith("\n")) return chunk.subarray(end);
      const [, id, type = "", size] = /^([\da-f]+) (\w+) (\d+)\n$/.exec(header) ?? [];
      header = "";
      if (!id) this.waiting.shift()?.resolve(undefined);
      else if (type === "blob" && Number(size) > LIMITS.fileBytes.most) this.refuseFirst();
      // One more byte, for the line end that follows the content.
      else open = { id, type, content: Buffer.allocUnsafeSlow(Number(size) + 1), filled: 0 };
      return chunk.subarray(end);
    };

    child.stdout.on("data", (chunk: Buffer) => {
      for (let rest = chunk; rest.length > 0 && this.child === child; ) rest = take(rest);
    });
    child.stderr.on("data", (chunk) => (said += chunk));
    child.on("error", (error) => this.close(spawnFault(error)));
    child.on(
      "close",
      () => this.child === child && this.close(new Fault("git-failed", `git cat-file failed: ${said.trim()}`)),
    );
    return child;
  }
}
