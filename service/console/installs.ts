// An install outlasts the request that starts it, so its progress is kept here for later ones to read.
import { asFault } from "../../runtime/core/fault.ts";
import { type HarnessStatus, installHarness, startProblem } from "../harnesses.ts";
import type { Host } from "../host.ts";

export type Setup =
  | { state: "installing"; progress: string[] }
  | { state: "checking" | "ready" }
  | { state: "failed" | "unusable"; problem: string };

const LINES_KEPT = 5;

export class Installs {
  private readonly host: Host;
  private readonly setups = new Map<string, Setup>();

  constructor(host: Host) {
    this.host = host;
  }

  /** One that was installed some other way is tried in the sandbox when it is first asked about. */
  of({ name, installed }: HarnessStatus): Setup | null {
    const known = this.setups.get(name);
    if (installed && (!known || known.state === "failed")) void this.check(name);
    if (!installed && known?.state !== "installing" && known?.state !== "failed") this.setups.delete(name);
    return this.setups.get(name) ?? null;
  }

  /** For one that is installed, it only checks again. */
  start({ name, installed }: HarnessStatus, by: string): void {
    const state = this.setups.get(name)?.state;
    if (state !== "installing" && state !== "checking") void (installed ? this.check(name) : this.install(name, by));
  }

  private async install(name: string, by: string): Promise<void> {
    const progress: string[] = [];
    this.setups.set(name, { state: "installing", progress });
    try {
      await installHarness(this.host, name, by, (line) => progress.push(line) > LINES_KEPT && progress.shift());
      await this.check(name);
    } catch (error) {
      const { message } = asFault(error);
      this.host.log("error", "an install failed", { harness: name, by, error: message });
      this.setups.set(name, { state: "failed", problem: message });
    }
  }

  private async check(name: string): Promise<void> {
    this.setups.set(name, { state: "checking" });
    const problem = await startProblem(this.host, name);
    this.setups.set(name, problem ? { state: "unusable", problem } : { state: "ready" });
  }
}
