import type { AgentStep, ExecStep, Plan } from "../generated/formats.ts";
import { agentSteps, SERVED } from "../runtime/core/agent.ts";
import { literal } from "../runtime/core/ceiling.ts";
import { hostGlob } from "../runtime/core/hosts.ts";
import { allSteps } from "../runtime/core/plan.ts";
import { AGENT_VERBS } from "./describe-step.ts";

/** One thing that a plan may do. Powers of one `kind` are compared by their globs. */
export interface Power {
  kind: string;
  glob: string;
  /** Completes "It may …". */
  phrase: string;
}

const secretsOf = ({ env }: ExecStep | AgentStep) => (env ? `, and give it ${Object.values(env).join(", ")}` : "");

export function powersOf(plan: Plan): Power[] {
  const { paths, model, credentials = {}, publish = {}, completion, schedule, enabled, definitions = [] } = plan;
  const exact = (kind: string, phrase: string): Power => ({ kind, glob: literal(encodeURIComponent(phrase)), phrase });
  const { push, pull_request } = publish;
  const unattended = enabled !== false;
  const powers = [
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
    ...(plan.hosts?.fetch ?? []).map((host) => ({ kind: "fetch", glob: hostGlob(host), phrase: `fetch from ${host}` })),
    ...(plan.hosts?.mail ?? []).map((host) => ({
      kind: "mail",
      glob: hostGlob(host),
      phrase: `read mail metadata on ${host}`,
    })),
    ...allSteps(plan.steps).flatMap((step) =>
      step.kind === "exec"
        ? [
            exact(
              "exec",
              `run ${step.command.join(" ")} in the sandbox${step.network ? ", with the network" : ""}${secretsOf(step)}`,
            ),
          ]
        : [],
    ),
    ...agentSteps(plan).flatMap((step) => [
      exact("agent", `let an agent ${AGENT_VERBS[step.tools]} in the sandbox${secretsOf(step)}`),
      ...step.requires
        .filter((each) => SERVED.includes(each))
        .map((each) => exact("agent", `let an agent use the operator's server for ${each.replace("_", " ")}`)),
    ]),
    ...(push ? [exact("publish", `push to ${push.branch} on ${push.remote}`)] : []),
    ...(pull_request
      ? [exact("publish", `open pull requests into ${pull_request.base} on ${pull_request.remote}`)]
      : []),
    ...(completion.route ? [exact("event", `send the event ${completion.event} on route ${completion.route}`)] : []),
    ...(unattended && schedule ? [exact("trigger", "run unattended, on a schedule")] : []),
    ...(unattended ? definitions : []).map((definition) => exact("trigger", `be started by a queue as ${definition}`)),
  ];
  return [...new Map(powers.map((power) => [power.phrase, power])).values()];
}
