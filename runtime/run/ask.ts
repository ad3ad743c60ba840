// Answers a step's question for real. This is the only place where a credential's name becomes its secret.

import type { Plan } from "../../generated/formats.ts";
import { Fault } from "../core/fault.ts";
import { coversHost, hostOfUrl } from "../core/hosts.ts";
import type { AgentQuestion, Change, ExecQuestion, FetchQuestion, MailQuestion, Question } from "../core/ports.ts";
import { own, quote, type Value } from "../core/values.ts";
import { fitRecorded, parseAnswer } from "./answer-schema.ts";
import { askModel } from "./ask-model.ts";
import type { Checkpoints } from "./checkpoints.ts";
import type { Credential, Services } from "./ports.ts";
import type { Usage } from "./records.ts";

/** One reply from outside. Without a value it was unusable, though it may have been paid for. */
export interface Reply {
  value?: Value;
  text?: string;
  model?: string;
  usage?: Usage;
  recorded?: boolean;
}

export interface Asking {
  plan: Plan;
  step: string;
  services: Services;
  signal: AbortSignal;
  spent(): Usage;
  /** Stores a reply durably, before anything else is done with it. */
  keep(reply: Reply): Promise<void>;
  checkpoints: Checkpoints;
  /** Adds a fact to the run's record. */
  note(kind: string, body: object): Promise<void>;
}

export async function askOutside(question: Question, files: readonly Change[], asking: Asking): Promise<Value> {
  asking.services.secrets.refuse(JSON.stringify(question), "prompt" in question ? "the prompt" : "the request");
  const recorded = await asking.services.routes.recorded();
  if (recorded) {
    const value = fitRecorded(recorded(asking.plan.id, asking.step), question);
    await asking.keep({ value, recorded: true });
    asking.services.onNotice?.(`${asking.step} got a recorded answer; nothing outside was asked`);
    return value;
  }
  if (question.kind === "model") return askModel(question, asking);
  if (question.kind === "agent")
    return (await import("./ask-agent.ts")).askAgent(question, files, await variablesOf(question, asking), asking);
  const value = await (question.kind === "mail"
    ? readMail(question, asking)
    : question.kind === "fetch"
      ? fetchText(question, asking)
      : runProgram(question, files, asking));
  await asking.keep({ value });
  return value;
}

/** Reads the credentials that a question would use, so that a run which reuses its answer still knows them for secrets. */
export async function learnSecrets(question: Question, asking: Asking): Promise<void> {
  const names =
    question.kind === "exec" || question.kind === "agent"
      ? Object.values(question.env ?? {}).map((slot) => slot.replace(/\..*/, ""))
      : "credential" in question
        ? [question.credential]
        : [];
  for (const name of names)
    if (name !== undefined && !(await asking.services.routes.recorded())) await credential(name, asking);
}

function checkHost(kind: "fetch" | "mail", host: string, { plan }: Asking): void {
  if (!coversHost(plan.hosts?.[kind], host, true))
    throw new Fault("host-refused", `${quote(host)} is not under hosts.${kind}`);
}

async function credential(name: string, { plan, services, note }: Asking): Promise<Credential> {
  const declared = own(plan.credentials, name);
  if (!declared) throw new Fault("credential-unavailable", `the plan declares no credential "${name}"`);
  const { route, path } = declared;
  return (await services.routes.credential(route)).read(path, (evidence) =>
    note("credential", { route, path, evidence }),
  );
}

async function readMail(question: MailQuestion, asking: Asking): Promise<Value> {
  checkHost("mail", `${question.host.includes(":") ? `[${question.host}]` : question.host}:${question.port}`, asking);
  const login = await credential(question.credential, asking);
  return (await asking.services.routes.mail())(
    question,
    { username: login.field("username"), password: login.field("password") },
    asking.signal,
  );
}

async function fetchText({ url, credential: name }: FetchQuestion, asking: Asking): Promise<Value> {
  const allow = (target: string) => checkHost("fetch", hostOfUrl(target), asking);
  allow(url);
  const secret = name === undefined ? undefined : await credential(name, asking);
  const basic = (login: Credential) =>
    `Basic ${Buffer.from(`${login.field("username")}:${login.field("password")}`).toString("base64")}`;
  const authorization =
    secret && (secret.has("password") && !secret.has("token") ? basic(secret) : `Bearer ${secret.field("token")}`);
  return (await asking.services.routes.fetch())({ url, authorization, allow }, asking.signal);
}

async function variablesOf({ env = {} }: ExecQuestion | AgentQuestion, asking: Asking): Promise<Map<string, string>> {
  const variables = new Map<string, string>();
  for (const [variable, slot] of Object.entries(env)) {
    const dot = slot.indexOf(".");
    variables.set(variable, (await credential(slot.slice(0, dot), asking)).field(slot.slice(dot + 1)));
  }
  return variables;
}

async function runProgram(question: ExecQuestion, files: readonly Change[], asking: Asking): Promise<Value> {
  const env = await variablesOf(question, asking);
  const output = await (await asking.services.routes.sandbox())(question, files, env, asking.signal);
  asking.services.secrets.refuse(output, "the program's output");
  const parsed = parseAnswer(output, question.answer);
  if ("problem" in parsed)
    throw new Fault(
      "exec-failed",
      `the output of ${question.command[0]} cannot be used: ${parsed.problem.replace("the answer", "it")}`,
    );
  return parsed.value;
}
