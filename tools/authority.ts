import type { Plan } from "../generated/formats.ts";
import { literal } from "../runtime/core/ceiling.ts";
import { allSteps } from "../runtime/core/plan.ts";

/** One thing that a plan may do. Powers of one `kind` are compared by their globs. */
export interface Power {
  kind: string;
  glob: string;
  /** Completes "It may …". */
  phrase: string;
}

export function powersOf(plan: Plan): Power[] {
  const { paths, model, credentials = {}, publish = {}, completion, schedule, enabled, definitions = [] } = plan;
  const exact = (kind: string, phrase: string): Power => ({ kind, glob: literal(encodeURIComponent(phrase)), phrase });
  const { push, pull_request } = publish;
  const unattended = enabled !== false;
  return [
    ...paths.read.map((glob) => ({ kind: "read", glob, phrase: `read ${glob}` })),
    ...(allSteps(plan.steps).some(({ kind }) => kind === "git_log")
      ? [exact("history", "read the repository's history")]
      : []),
    ...paths.write.map((glob) => ({ kind: "write", glob, phrase: `write ${glob}` })),
    ...(model ? [model.name, ...(model.fallback ?? [])] : []).map((name) =>
      exact("model", `send what it reads to the model ${name} on route ${model?.route}`),
    ),
    ...Object.values(credentials).map(({ route, path }) =>
      exact("credential", `use the credential ${path} on route ${route}`),
    ),
    ...(push ? [exact("publish", `push to ${push.branch} on ${push.remote}`)] : []),
    ...(pull_request
      ? [exact("publish", `open pull requests into ${pull_request.base} on ${pull_request.remote}`)]
      : []),
    ...(completion.route ? [exact("event", `send the event ${completion.event} on route ${completion.route}`)] : []),
    ...(unattended && schedule ? [exact("trigger", "run unattended, on a schedule")] : []),
    ...(unattended ? definitions : []).map((definition) => exact("trigger", `be started by a queue as ${definition}`)),
  ];
}
