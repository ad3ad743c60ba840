import type { Plan } from "../../generated/formats.ts";
import { asFault, Fault, type FaultCode, holdTo } from "../core/fault.ts";
import { globs } from "../core/glob.ts";
import { pathProblem } from "../core/paths.ts";
import type { Change, LogQuery, Snapshot } from "../core/ports.ts";
import { quote } from "../core/values.ts";
import type { Files } from "../steps/context.ts";

/** Refuses a path that is malformed, or that the plan does not declare for this access. */
export function checkDeclared(path: string, access: "read" | "write", { read, write }: Plan["paths"]): void {
  const problem = pathProblem(path);
  if (problem) throw new Fault("path-refused", `cannot ${access} ${quote(path)}: ${problem}`);
  if (!globs(access === "write" ? write : [...read, ...write]).matches(path)) {
    throw new Fault("path-refused", `cannot ${access} ${quote(path)}: it is not under paths.${access}`);
  }
}

/** A file that is binary or in LFS. A trace has no record of one, so in a replay it is missing. */
const NOT_TEXT: readonly FaultCode[] = ["file-invalid", "unsafe-target", "answer-missing"];

/** A run's writes, held in memory over the base commit. */
export class Overlay implements Files {
  private readonly written: Map<string, string | null>;
  private readonly base: Snapshot;
  private readonly paths: Plan["paths"];
  private size = 0;

  constructor(base: Snapshot, paths: Plan["paths"], changes: readonly Change[] = []) {
    this.base = base;
    this.paths = paths;
    this.written = new Map(changes.map(({ path, text }) => [path, text]));
  }

  async read(path: string, at?: number): Promise<string | null> {
    checkDeclared(path, "read", this.paths);
    const own = at === undefined ? this.written.get(path) : undefined;
    return own === undefined ? this.base.read(path, at) : own;
  }

  async list(glob: string, at?: number): Promise<string[]> {
    const paths = new Set(await this.base.list(glob, at));
    const matcher = globs([glob]);
    for (const [path, text] of at === undefined ? this.written : []) {
      if (text === null) paths.delete(path);
      else if (matcher.matches(path)) paths.add(path);
    }
    return [...paths].sort();
  }

  async write(path: string, text: string | null): Promise<void> {
    checkDeclared(path, "write", this.paths);
    const bytes = Buffer.from(text ?? "");
    holdTo("fileBytes", bytes.length, path);
    this.size += bytes.length - Buffer.byteLength(this.written.get(path) ?? "");
    holdTo("runBytes", this.size, "what the run writes");
    // Through bytes, so that half a surrogate pair compares as it will be stored.
    this.written.set(path, text === null ? null : bytes.toString());
    holdTo("changedFiles", this.written.size, "the change");
  }

  async all(textOnly = false): Promise<Change[]> {
    const listed = await Promise.all([...this.paths.read, ...this.paths.write].map((glob) => this.list(glob)));
    const paths = [...new Set(listed.flat())].sort();
    holdTo("globFiles", paths.length, "what the sandbox would hold");
    const leaveOut = (error: unknown) =>
      textOnly && NOT_TEXT.includes(asFault(error).code) ? null : Promise.reject(error);
    const files = await Promise.all(paths.map(async (path) => ({ path, text: await this.read(path).catch(leaveOut) })));
    return files.filter(({ text }) => text !== null);
  }

  log(query: LogQuery) {
    return this.base.log(query);
  }

  /** The writes that differ from the base, in path order. */
  async changes(): Promise<Change[]> {
    const paths = [...this.written.keys()].sort();
    const before = await Promise.all(paths.map((path) => this.base.read(path)));
    return paths
      .map((path) => ({ path, text: this.written.get(path) ?? null }))
      .filter(({ text }, i) => text !== before[i]);
  }
}
