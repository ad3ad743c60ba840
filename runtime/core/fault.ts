import type { RunError } from "../../generated/formats.ts";
import { describeLimit, LIMITS, type Limit } from "./limits.ts";

/** Something must be put right before the run can work. Nothing has changed. */
export const BLOCKERS = {
  "not-a-repository": "The folder is not in a git repository.",
  "git-missing": "The git program was not found.",
  "profile-invalid": "The profile cannot be read, or breaks its schema.",
  "unknown-tenant": "The profile does not say which tenant this repository is.",
  "state-unavailable":
    "The state folder cannot be opened or written: it is read-only, full, inside the repository or from a newer release.",
  "plan-missing": "The blueprint has no compiled plan.",
  "plan-stale": "The plan's sources have changed since it was compiled.",
  "plan-invalid": "The plan is not one that the compiler wrote, or has another format version.",
  "input-invalid": "An input is missing, unknown or of the wrong type.",
  "above-ceiling": "The plan asks for something that the profile does not grant.",
  "plan-unapproved": "The profile asks that an owner approve the plan's digest, or for a pilot that is not complete.",
  "route-unavailable": "A route, remote or program that the plan needs is missing, or its URL or key is not set.",
  "credential-unavailable": "A credential cannot be had, or lacks a field that its step needs.",
  "no-sandbox": "A step runs a program or an agent, and bubblewrap is missing or cannot start.",
  "no-harness": "No harness that the tenant may use is installed, enabled and able to do what an agent step asks.",
  paused: "The blueprint, its tenant or everything is paused, so nothing but a person's own command starts it.",
  "budget-spent": "The tenant's budget for the day is used up.",
  "no-branch": "The branch has no commit, or HEAD is detached and the profile names no branch.",
  "branch-busy":
    "A rebase, merge, cherry-pick, revert or bisect is under way on the branch, or another run holds it for too long.",
  "git-locked": "A git lock file is held by another program.",
  "dirty-target": "A file that the run would change has uncommitted work.",
  "unsafe-target":
    "A path is or passes through a link or submodule, differs from another only by case, or has a git filter.",
  "shallow-history": "A step needs history that this shallow clone lacks.",
  "unpushed-commits": "The local branch has commits that the remote lacks.",
  "remote-unreachable": "The remote cannot be fetched.",
  "changed-since": "A file of the run to redo or revert has changed since.",
} as const;

/** The run was tried and did not work. Nothing is committed. */
export const FAILURES = {
  "file-missing": "A file or section that a step needs is not on the branch.",
  "file-invalid": "A file does not fit its format or type.",
  "path-refused": "A path is malformed, or not declared under paths.",
  "assertion-failed": "An assert step's condition does not hold.",
  "too-many-items": "A for_each list is longer than its max.",
  "bad-value": "A function cannot use a value, as in a division by zero or a date that does not exist.",
  "type-error": "A value has the wrong type. Only a plan that was edited by hand can get here.",
  "limit-exceeded": "A stated limit was passed.",
  "over-budget": "The run's or an agent's budget of tokens, cost, time or requests is used up.",
  "model-unavailable": "The model cannot be reached, or kept answering with a passing error.",
  "model-error": "The model's route rejected the request, or reported an error.",
  "model-truncated": "The answer was cut off at max_tokens.",
  "model-refused": "The model declined to answer.",
  "answer-invalid": "The answer does not fit its schema, even after a second ask.",
  "answer-missing": "A test, a replay or a demonstration has no answer for a step.",
  "host-refused": "A URL, a redirect or a mail server is not among the plan's hosts.",
  "fetch-failed": "The document cannot be fetched.",
  "mail-failed": "The mail server cannot be reached, or refused the login or the folder.",
  "exec-failed": "The program failed, ran too long, or printed something that does not fit its schema.",
  "agent-failed": "The agent ended with an error, or asked its broker for something that was not granted.",
  "secret-leak": "A file, message or event would have contained a secret.",
  "branch-moving": "The branch kept moving while the run tried to commit.",
  "push-rejected": "The remote refused the push.",
  "git-failed": "A git command failed.",
  "approval-rejected": "A person rejected the diff.",
  "approval-expired": "Nobody approved the diff in time.",
  cancelled: "An operator cancelled the run.",
  "task-refused":
    "A task names no tenant or no blueprint exactly, or one that may not be started so. It is not tried again.",
  interrupted: "The process died before the commit. recover finishes the run.",
  internal: "A fault in Blueplan itself.",
} as const;

/** The run is not over. Something is owed. */
export const WAITS = {
  "approval-needed": "The diff waits for approve or reject.",
  "commit-unconfirmed": "The commit, push or pull request may have landed. recover finds out and finishes.",
  "lease-lost": "This process fell silent for too long, and another has taken the run over.",
  "event-owed": "The receiver has not acknowledged the event. recover sends it again.",
  "event-parked": "The receiver refused the event. retry sends it again under the same id.",
} as const;

export type FaultCode = keyof typeof BLOCKERS | keyof typeof FAILURES | keyof typeof WAITS;

/** An expected way for a run to stop. Anything else that is thrown is a bug. */
export class Fault extends Error {
  readonly code: FaultCode;
  /** The step in which it happened, as test cases name it. */
  step?: string;

  constructor(code: FaultCode, message: string) {
    super(message);
    this.code = code;
  }

  get outcome(): "blocked" | "failed" | "pending" {
    return this.code in BLOCKERS ? "blocked" : this.code in WAITS ? "pending" : "failed";
  }

  toJSON(): RunError {
    return { code: this.code, message: this.step ? `step ${this.step}: ${this.message}` : this.message };
  }
}

export function asFault(error: unknown): Fault {
  return error instanceof Fault ? error : new Fault("internal", messageOf(error));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The code that Node and SQLite put on their errors, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

export function holdTo(limit: Limit, amount: number, subject: string): void {
  if (amount > LIMITS[limit].most)
    throw new Fault("limit-exceeded", `${subject} is too large: ${describeLimit(limit)}`);
}
