// Asks for a blueprint's inputs, each with a control that fits its type. The server checks them.
import type { Json, Type } from "../../../../generated/formats.ts";
import type { Accepted } from "../../../api/runs.ts";
import { post } from "../api.ts";
import { h } from "../dom.ts";
import { go, runPath, runsPath } from "../paths.ts";
import { ask, field, textIn } from "./actions.ts";

const textOf = (value: Json | undefined, type: Type) =>
  value === undefined || value === null
    ? ""
    : typeof value === "string" && type.type === "string"
      ? value
      : JSON.stringify(value);

function control(name: string, type: Type, required: boolean): HTMLElement {
  const value = textOf(type.default, type);
  const choices = (type.enum ?? (type.type === "boolean" ? [true, false] : undefined))?.map((each) =>
    textOf(each, type),
  );
  if (choices) {
    const options = (value ? choices : ["", ...choices]).map((each) =>
      h("option", { value: each, selected: each === value }, each),
    );
    return h("select", { name, required }, options);
  }
  if (type.type === "string") return h("input", { name, required, value, autocomplete: "off" });
  if (type.type === "number" || type.type === "integer")
    return h("input", { name, required, value, type: "number", step: type.type === "integer" ? 1 : "any" });
  return Object.assign(h("textarea", { name, required, rows: 3, placeholder: "JSON" }), { value });
}

function valueOf(name: string, type: Type, text: string): Json {
  if (type.type === "string") return text;
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`The input ${name} must be JSON.`);
  }
}

export function askToRun(tenant: string, blueprint: string, { properties = {}, required = [] }: Type): void {
  const declared = Object.entries(properties);
  // One key for the dialog, so that sending it again after a lost answer gives no second commit.
  const key = `console:${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(16)}`;
  ask({
    title: `Run ${blueprint} now`,
    content: [
      h("p", { class: "muted" }, "This is a real run, for the present time."),
      declared.map(([name, type]) =>
        field(name, control(name, type, required.includes(name) && type.default === undefined), type.description),
      ),
    ],
    confirm: "Start run",
    done: "The run is queued.",
    async submit(form) {
      // What was not touched is left to the plan's own default.
      const changed = declared.filter(([name, type]) => textIn(form, name) !== textOf(type.default, type));
      const given = changed.filter(([name, type]) => type.type === "string" || textIn(form, name) !== "");
      const inputs = Object.fromEntries(given.map(([name, type]) => [name, valueOf(name, type, textIn(form, name))]));
      const { run } = await post<Accepted>(runsPath(tenant), { blueprint, inputs, key });
      go(runPath(tenant, run));
    },
  });
}
