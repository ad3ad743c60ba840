import manifest from "../../package.json" with { type: "json" };
import request from "../../schemas/request.schema.json" with { type: "json" };
import task from "../../schemas/task.schema.json" with { type: "json" };
import type { Operation } from "./call.ts";
import { OPERATIONS } from "./operations.ts";

const json = (schema: object) => ({ "application/json": { schema } });
const text = { type: "string" };
const ERROR = { type: "object", properties: { error: { type: "object", properties: { code: text, message: text } } } };
const ACCEPTED = { type: "object", required: ["tenant", "run"], properties: { tenant: text, run: text } };

/** Without the keywords that only this project's own tools know. */
const standard = (schema: object) =>
  JSON.parse(
    JSON.stringify(schema, (key, value) =>
      ["tsType", "$id", "$schema"].includes(key)
        ? undefined
        : value?.$ref
          ? { ...text, description: value.description }
          : value,
    ),
  );

function bodyOf({ takes, required = 0 }: Operation): object | undefined {
  if (!takes) return undefined;
  if (takes === "task") return { required: true, content: json(standard(task)) };
  const properties = Object.fromEntries(takes.map((key) => [key, request.properties[key]]));
  return {
    required: required > 0,
    content: json(
      standard({ type: "object", required: takes.slice(0, required), additionalProperties: false, properties }),
    ),
  };
}

export function openApi(): object {
  const paths: Record<string, object> = {};
  for (const operation of OPERATIONS) {
    const { method, path, summary, access, query = [], status = 200 } = operation;
    const parameters = [
      ...Array.from(path.matchAll(/\{(\w+)\}/g), ([, name]) => ({ name, in: "path", required: true, schema: text })),
      ...query.map((name) => ({
        name,
        in: "query",
        schema: ["limit", "page"].includes(name) ? { type: "integer" } : text,
      })),
    ];
    const content =
      path === "/metrics"
        ? { "text/plain": { schema: text } }
        : json(status === 202 && !path.includes("/harnesses/") ? ACCEPTED : { type: "object" });
    const responses = {
      [status]: { description: status === 202 ? "Queued" : "Done", content },
      default: { description: "Refused", content: json(ERROR) },
    };
    const described = {
      summary: summary + (access === "operator" ? " (operator only)" : ""),
      parameters,
      requestBody: bodyOf(operation),
      responses,
      ...(access === "public" && { security: [] }),
    };
    paths[path] = { ...paths[path], [method.toLowerCase()]: described };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Blueplan", version: manifest.version },
    security: [{ token: [] }],
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    paths,
  };
}
