import type { Expr, Step } from "../generated/formats.ts";
import { either } from "../runtime/core/types.ts";

export const AGENT_VERBS = {
  read: "read the declared files",
  edit: "read and edit the declared files",
  shell: "read and edit the declared files and run any command",
};

/** A path or title, with its variable parts in angle brackets. */
export function sketch(expr: Expr): string {
  if ("value" in expr) return String(expr.value);
  if ("var" in expr) return `<${expr.var}>`;
  if (!("text" in expr)) return "<…>";
  return expr.text.map((part) => (typeof part === "string" ? part : "var" in part ? sketch(part) : "<…>")).join("");
}

/** What a step brings into the run from outside, if anything. */
export function sourceOf(step: Step): string | undefined {
  switch (step.kind) {
    case "read":
      return `${sketch(step.path)}${step.at ? " as of an earlier time" : ""}`;
    case "read_glob":
      return `${step.last ? `the last ${step.last} of ` : ""}${step.glob}`;
    case "git_log":
      return "the git history";
    case "fetch":
      return sketch(step.url);
    case "mail":
      return `the metadata of mail on ${sketch(step.host)}`;
    case "exec":
      return `the output of ${step.command.join(" ")}`;
    default:
      return undefined;
  }
}

export function describeStep(step: Step): string {
  switch (step.kind) {
    case "compute":
      return `computes ${either(Object.keys(step.values), "and")}`;
    case "query":
      return "picks from a list";
    case "assert":
      return "fails the run unless a condition holds";
    case "generate":
      return `asks the model for ${step.answer ? either(Object.keys(step.answer.properties ?? {}), "and") || "data" : "text"}`;
    case "write":
    case "write_data":
      return `writes ${sketch(step.path)}`;
    case "append":
    case "append_rows":
      return `adds ${step.kind === "append" ? "text" : "rows"} to ${sketch(step.path)}`;
    case "delete":
      return `deletes ${sketch(step.path)}`;
    case "exec":
      return `runs ${step.command.join(" ")} in the sandbox`;
    case "agent":
      return `lets an agent ${AGENT_VERBS[step.tools]} in the sandbox`;
    case "module":
      return `uses the module ${step.module}`;
    case "omitted":
      return `leaves out ${step.module}, because ${step.reason}`;
    default:
      return `reads ${sourceOf(step)}`;
  }
}
