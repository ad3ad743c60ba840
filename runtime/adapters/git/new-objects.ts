// Git's loose objects are simple enough to write here, which saves a process and lets the files sync side by side.

import { createHash, randomUUID } from "node:crypto";
import { chmodSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { Fault, messageOf } from "../../core/fault.ts";
import type { Clone } from "./clone.ts";
import { createDurably, makeFolder } from "./files.ts";
import type { GitObject } from "./objects.ts";

const WRITTEN_AT_ONCE = 4;

const headerOf = (type: string, content: Buffer) => Buffer.from(`${type} ${content.length}\0`);

export class NewObjects {
  private readonly algorithm: string;
  private readonly objects = new Map<string, GitObject>();

  constructor(anyId: string) {
    this.algorithm = anyId.length === 64 ? "sha256" : "sha1";
  }

  add(type: "commit" | "tree" | "blob", content: Buffer): string {
    const id = createHash(this.algorithm).update(headerOf(type, content)).update(content).digest("hex");
    this.objects.set(id, { id, type, content });
    return id;
  }

  /** Once this returns, every object is on the disk. */
  async store({ layout, objects }: Clone): Promise<void> {
    const waiting = this.objects.values();
    const write = async () => {
      for (const object of waiting) {
        await writeLoose(join(layout.commonDir, "objects"), object);
        objects.keep(object);
      }
    };
    const results = await Promise.allSettled(Array.from({ length: WRITTEN_AT_ONCE }, write));
    const failure = results.find((result) => result.status === "rejected");
    if (failure) throw new Fault("git-failed", `the commit cannot be written: ${messageOf(failure.reason)}`);
  }
}

async function writeLoose(objects: string, { id, type, content }: GitObject): Promise<void> {
  const folder = join(objects, id.slice(0, 2));
  const mode = makeFolder(folder);
  // Git prunes a file of this name if a crash leaves one.
  const temporary = join(folder, `tmp_obj_${randomUUID()}`);
  try {
    await createDurably(temporary, deflateSync(Buffer.concat([headerOf(type, content), content]), { level: 1 }));
    chmodSync(temporary, mode & 0o444);
    renameSync(temporary, join(folder, id.slice(2)));
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}
