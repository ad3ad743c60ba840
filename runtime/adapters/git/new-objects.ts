// Git's loose objects are simple enough to write here, which saves a process and lets the files sync side by side.
import { createHash, randomUUID } from "node:crypto";
import { chmodSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { Fault, messageOf } from "../../core/fault.ts";

const WRITTEN_AT_ONCE = 4;

export class NewObjects {
  private readonly algorithm: string;
  private readonly objects = new Map<string, Buffer>();

  constructor(anyId: string) {
    this.algorithm = anyId.length === 64 ? "sha256" : "sha1";
  }

  add(type: "commit" | "tree" | "blob", content: Buffer): string {
    const object = Buffer.concat([Buffer.from(`${type} ${content.length}\0`), content]);
    const id = createHash(this.algorithm).update(object).digest("hex");
    this.objects.set(id, object);
    return id;
  }

  /** Once this returns, every object is on the disk. */
  async store(commonDir: string): Promise<void> {
    const waiting = this.objects.entries();
    const write = async () => {
      for (const [id, object] of waiting) await writeLoose(join(commonDir, "objects"), id, object);
    };
    const results = await Promise.allSettled(Array.from({ length: WRITTEN_AT_ONCE }, write));
    const failure = results.find((result) => result.status === "rejected");
    if (failure) throw new Fault("git-failed", `the commit cannot be written: ${messageOf(failure.reason)}`);
  }
}

async function writeLoose(objects: string, id: string, object: Buffer): Promise<void> {
  // The modes follow the objects folder, which git has set up for core.sharedRepository.
  const [{ mode }, folder] = [statSync(objects), join(objects, id.slice(0, 2))];
  if (mkdirSync(folder, { recursive: true })) chmodSync(folder, mode);
  // Git prunes a file of this name if a crash leaves one.
  const temporary = join(folder, `tmp_obj_${randomUUID()}`);
  const file = await open(temporary, "wx");
  try {
    chmodSync(temporary, mode & 0o444);
    await file.writeFile(deflateSync(object, { level: 1 }));
    await file.sync();
    renameSync(temporary, join(folder, id.slice(2)));
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  } finally {
    await file.close();
  }
}
