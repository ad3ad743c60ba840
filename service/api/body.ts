import type { IncomingMessage } from "node:http";
import type { ApiRequest } from "../../generated/formats.ts";
import { validate } from "../../generated/validate-request.js";
import { describeProblems } from "../../runtime/core/format-problems.ts";
import { describeLimit, LIMITS } from "../../runtime/core/limits.ts";
import { nestsDeeper, type Value } from "../../runtime/core/values.ts";
import { parseJson } from "../../runtime/run/answer-schema.ts";
import { HttpError, type Operation } from "./call.ts";

export async function readBody(request: IncomingMessage): Promise<Value> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    if ((size += chunk.length) > LIMITS.requestBytes.most) break;
    chunks.push(chunk);
  }
  // What is left is thrown away, so that the client can finish sending and hear the refusal.
  request.resume();
  if (size > LIMITS.requestBytes.most)
    throw new HttpError(413, "limit-exceeded", `the body is too large: ${describeLimit("requestBytes")}`);
  const body = parseJson(Buffer.concat(chunks).toString() || "{}");
  if (!body || nestsDeeper(body.parsed, LIMITS.nesting.most))
    throw new HttpError(400, "bad-request", "the body is not JSON, or is nested too deeply");
  return body.parsed;
}

export function checked(body: Value, { takes, required = 0 }: Operation): ApiRequest {
  if (!takes || takes === "task") return {};
  const bad = (message: string) => new HttpError(400, "bad-request", message);
  if (!validate(body)) throw bad(describeProblems(validate.errors ?? [], body, "the body"));
  const [stray, missing] = [
    Object.keys(body).find((key) => !takes.some((each) => each === key)),
    takes.slice(0, required).find((key) => !body[key]),
  ];
  if (stray || missing) throw bad(stray ? `this operation takes no "${stray}"` : `the body needs the key "${missing}"`);
  return body;
}
