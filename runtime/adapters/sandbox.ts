// The program of an exec step, on a read-only copy of the declared files.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Fault } from "../core/fault.ts";
import { durationMs } from "../core/time.ts";
import type { Sandbox } from "../run/ports.ts";
import type { Secrets } from "../run/secrets.ts";
import type { Confine } from "./bubblewrap.ts";

export function sandboxOf(confine: Confine, secrets: Secrets): Sandbox {
  return async ({ command, input, network, timeout }, files, env, signal) => {
    const copy = mkdtempSync(join(tmpdir(), "blueplan-"));
    try {
      for (const { path, text } of files) {
        mkdirSync(dirname(join(copy, path)), { recursive: true });
        writeFileSync(join(copy, path), text ?? "", { mode: text?.startsWith("#!") ? 0o755 : 0o644 });
      }
      const { stdout, stderr, problem } = await confine({
        command,
        view: ["--ro-bind", copy, "/work", "--chdir", "/work"],
        env,
        network,
        input: JSON.stringify(input),
        timeoutMs: durationMs(timeout),
        signal,
      });
      if (problem)
        throw new Fault(
          "exec-failed",
          `${command[0]} ${problem}${stderr ? `: ${secrets.scrub(stderr).trim().slice(-500)}` : ""}`,
        );
      return stdout;
    } finally {
      rmSync(copy, { recursive: true, force: true });
    }
  };
}
