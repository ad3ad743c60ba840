// The steps that ask the world beyond the repository.
import type { ExecStep, FetchStep, GenerateStep, MailStep } from "../../generated/formats.ts";
import { Fault } from "../core/fault.ts";
import { MAIL } from "../core/mail.ts";
import { digest } from "../core/plan.ts";
import { optional, STRING } from "../core/types.ts";
import { isTrue, print, quote } from "../core/values.ts";
import { readAs } from "../formats/read.ts";
import type { Executor } from "./context.ts";

export const generate: Executor<GenerateStep> = (step, context) =>
  context.ask({
    kind: "model",
    system: step.system && context.text(step.system),
    prompt: context.text(step.prompt),
    answer: step.answer,
  });

export const mail: Executor<MailStep> = (step, context) => {
  const tls = isTrue(context.value(step.tls));
  const port = (step.port && context.value(step.port)) ?? (tls ? 993 : 143);
  if (typeof port !== "number" || !Number.isInteger(port) || port < 1 || port > 65535)
    throw new Fault("bad-value", `${quote(port)} is no port`);
  const after = print((step.after && context.value(step.after)) ?? "").trim();
  if (!/^(\d+:\d+)?$/.test(after)) throw new Fault("bad-value", `${quote(after)} is no cursor that a mail step gave`);
  const { credential, limit } = step;
  const since = step.since && context.moment(context.text(step.since));
  return context.ask({
    kind: "mail",
    host: context.text(step.host),
    port,
    tls,
    folder: context.text(step.folder),
    credential,
    after,
    since,
    limit,
    answer: MAIL,
  });
};

export const fetch: Executor<FetchStep> = async (step, context) => {
  const [url, { reading }] = [context.text(step.url), step];
  const text = await context.ask({ kind: "fetch", url, credential: step.credential, answer: optional(STRING) });
  if (text !== null) return readAs(url, print(text), reading, reading.section && context.text(reading.section));
  if (step.optional) return null;
  throw new Fault("fetch-failed", `${url} does not exist`);
};

export const exec: Executor<ExecStep> = async (step, context) => {
  const { command, env, network, timeout, answer } = step;
  const files = await context.files.all();
  return context.ask(
    {
      kind: "exec",
      command,
      env,
      network,
      timeout,
      answer,
      input: context.value(step.with),
      view: digest(JSON.stringify(files)),
    },
    files,
  );
};
