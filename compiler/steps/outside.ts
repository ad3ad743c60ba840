import type {
  AgentSource,
  ExecSource,
  Expr,
  FetchSource,
  GenerateSource,
  Json,
  MailSource,
  SecretVariables,
} from "../../generated/formats.ts";
import { agentValue } from "../../runtime/core/agent.ts";
import { messageOf } from "../../runtime/core/fault.ts";
import { hostOfUrl } from "../../runtime/core/hosts.ts";
import { MAIL } from "../../runtime/core/mail.ts";
import { optional, present, STRING } from "../../runtime/core/types.ts";
import type { Kind } from "../../runtime/core/values.ts";
import { checkMoment } from "../check/constants.ts";
import { constantOf } from "../language/builder.ts";
import type { Field } from "../parse.ts";
import { lowerSchema } from "../schema.ts";
import { lowerCredential, type StepLowering, type StepSite } from "./context.ts";
import { lowerReading } from "./read.ts";

export const generate: StepLowering<GenerateSource> = (field, { unit, env, span }) => {
  const { fields, needs } = unit;
  if (!needs.has("model")) needs.set("model", span);
  const schema = field.get("schema");
  const answer = schema && lowerSchema(fields.compilation, schema);
  return {
    step: {
      kind: "generate",
      system: fields.optionalText(field.get("system"), env),
      prompt: fields.text(field.at("prompt"), env),
      answer,
    },
    type: answer ?? STRING,
  };
};

/** A constant or a template, whose value must be of one kind. */
function lowerSetting(
  field: Field<Json> | undefined,
  kind: Kind,
  { unit: { fields }, env }: StepSite,
  mayBeAbsent = false,
): Expr | undefined {
  if (!field) return undefined;
  const { expr, type } = fields.typed(fields.data(field), env);
  fields.checker.demand(mayBeAbsent ? present(type) : type, fields.compilation.spanOf(expr), [kind], field.name);
  return expr;
}

export const mail: StepLowering<MailSource> = (field, site) => {
  const { fields, reaches } = site.unit;
  const host = fields.text(field.at("host"), site.env);
  const port = lowerSetting(field.get("port"), "number", site, true);
  const [name, number] = [constantOf(host), constantOf(port)];
  const isHost = typeof name === "string" && /^[\w.-]+$/.test(name);
  if (name !== undefined && !isHost)
    fields.compilation.report(
      "wrong-value",
      field.at("host").span,
      "host must be a host's name alone; give the port under port",
    );
  const since = fields.optionalText(field.get("since"), site.env);
  checkMoment(fields.compilation, since);
  reaches.push({
    kind: "mail",
    host: name === undefined ? undefined : `${name}${typeof number === "number" ? `:${number}` : ""}`,
    span: field.at("host").span,
  });
  return {
    step: {
      kind: "mail",
      host,
      port,
      tls: lowerSetting(field.get("tls"), "boolean", site) ?? { value: true },
      folder: fields.optionalText(field.get("folder"), site.env) ?? { value: "INBOX" },
      credential: lowerCredential(field.at("credential"), site),
      after: lowerSetting(field.get("after"), "string", site, true),
      since,
      limit: field.value.limit ?? 5000,
    },
    type: MAIL,
  };
};

export const fetch: StepLowering<FetchSource> = (field, site) => {
  const { fields, reaches } = site.unit;
  const [source, credential] = [field.at("url"), field.get("credential")];
  const url = fields.text(source, site.env);
  // The host is fixed only if the author's own text goes on past it.
  const origin = "value" in url ? String(url.value) : /^\w+:\/\/[^/?#{]*[/?#]/.exec(source.value)?.[0];
  try {
    reaches.push({ kind: "fetch", host: origin && hostOfUrl(origin), span: source.span });
  } catch (error) {
    fields.compilation.report("wrong-value", source.span, messageOf(error));
  }
  const { reading, type } = lowerReading(field, site);
  return {
    step: {
      kind: "fetch",
      url,
      credential: credential && lowerCredential(credential, site),
      optional: field.value.optional,
      reading,
    },
    type: field.value.optional ? optional(type) : type,
  };
};

function lowerVariables(field: Field<SecretVariables> | undefined, site: StepSite): SecretVariables | undefined {
  const slotOf = (each: Field<string>) => each.value.replace(/^\w+/, (name) => lowerCredential(each.as(name), site));
  return field && Object.fromEntries(field.members().map((each) => [each.name, slotOf(each)]));
}

export const exec: StepLowering<ExecSource> = (field, site) => {
  const { fields, paths } = site.unit;
  const { command, network, timeout = "60s" } = field.value;
  for (const argument of field.at("command").members()) {
    if (argument.value.includes("{{"))
      fields.compilation.report("wrong-value", argument.span, "a command is literal; pass values under with");
  }
  paths.useAll();
  const variables = lowerVariables(field.get("env"), site);
  const input = fields.typed(fields.data(field.get("with") ?? field.as({})), site.env).expr;
  const answer = lowerSchema(fields.compilation, field.at("schema"));
  return {
    step: {
      kind: "exec",
      command,
      with: input,
      answer,
      env: variables,
      network,
      timeout,
    },
    type: answer,
  };
};

export const agent: StepLowering<AgentSource> = (field, site) => {
  const { fields, needs, paths, preferredModels } = site.unit;
  const { tools = "read", model, reasoning, budget = {}, requires = [] } = field.value;
  if (!needs.has("model")) needs.set("model", site.span);
  if (model) preferredModels.push({ name: model, span: field.at("model").span });
  paths.useAll();
  if (tools !== "read" && paths.useAllWritable() && !needs.has("commit")) needs.set("commit", site.span);
  if (tools === "edit" && paths.writesNothing)
    fields.compilation.report("wrong-value", field.at("tools").span, "an agent that edits needs paths.write");
  if (field.value.env && tools !== "shell")
    fields.compilation.report("conflicting-keys", field.at("env").keySpan, "env", `tools: ${tools}`);
  const schema = field.get("schema");
  const report = schema && lowerSchema(fields.compilation, schema);
  return {
    step: {
      kind: "agent",
      persona: fields.optionalText(field.get("persona"), site.env),
      prompt: fields.text(field.at("prompt"), site.env),
      tools,
      model,
      reasoning,
      budget,
      requires,
      env: lowerVariables(field.get("env"), site),
      report,
    },
    type: agentValue(report),
  };
};
