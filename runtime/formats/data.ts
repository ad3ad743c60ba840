import { stringify } from "yaml";
import type { Type } from "../../generated/formats.ts";
import { conform, describeMisfits, type Misfit } from "../core/conform.ts";
import { Fault, messageOf } from "../core/fault.ts";
import { describeLimit, LIMITS } from "../core/limits.ts";
import { describePosition } from "../core/position.ts";
import { nestsDeeper, type Value } from "../core/values.ts";
import { parseYaml, type YamlDocument } from "../core/yaml.ts";

export function readJson(file: string, text: string, type: Type): Value {
  let value: Value;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const offset = /position (\d+)/.exec(messageOf(error))?.[1];
    throw new Fault(
      "file-invalid",
      `${offset ? describePosition(file, text, Number(offset)) : file}: not JSON: ${messageOf(error)}`,
    );
  }
  if (nestsDeeper(value, LIMITS.nesting.most))
    throw new Fault("limit-exceeded", `${file} is too deep: ${describeLimit("nesting")}`);
  refuseChangedNumbers(file, text);
  // JSON is YAML, so that parser can say where a misfit is.
  return checked(file, text, value, type, () => parseYaml(text));
}

/** JSON.parse rounds a long whole number, and turns one out of range into infinity or zero. */
function refuseChangedNumbers(file: string, json: string): void {
  let quoted = false;
  for (const { 0: token, index } of json.matchAll(/\\.|"|\d[\d.eE+-]*/g)) {
    if (token === '"') quoted = !quoted;
    else if (!quoted && isChanged(token))
      throw new Fault(
        "file-invalid",
        `${describePosition(file, json, index)}: ${token.slice(0, 40)} cannot be held exactly as a number; put it in quotes`,
      );
  }
}

function isChanged(literal: string): boolean {
  const number = Number(literal);
  if (!Number.isFinite(number) || (number === 0 && /^[0.]*[1-9]/.test(literal))) return true;
  return !Number.isSafeInteger(number) && /^\d+$/.test(literal) && String(number) !== literal;
}

export function readYaml(file: string, saved: string, type: Type): Value {
  const text = saved.replace(/\r(?!\n)/g, "\n");
  const document = parseYaml(text);
  const [problem] = document.problems;
  if (problem)
    throw new Fault(
      problem.kind === "limit" ? "limit-exceeded" : "file-invalid",
      `${describePosition(file, text, problem.start)}: ${problem.message}`,
    );
  const empty = type.type === "object" ? {} : type.type === "array" ? [] : null;
  return checked(file, text, document.value ?? empty, type, () => document);
}

function checked(file: string, text: string, parsed: Value, type: Type, locate: () => YamlDocument): Value {
  const { value, misfits } = conform(parsed, type, { nullIsMissing: true });
  if (misfits.length === 0) return value;
  const document = locate();
  const describe = (misfit: Misfit) =>
    `${describePosition(file, text, document.rangeAt(misfit.path).start)}: ${describeMisfits([misfit], "the data")}`;
  throw new Fault("file-invalid", misfits.map(describe).join("\n"));
}

export const writeJson = (value: Value): string => `${JSON.stringify(value, null, 2)}\n`;

/** Quoted so that YAML 1.1 readers also take "no" and "2027-01-04" as text. */
export const writeYaml = (value: Value): string =>
  stringify(value, { aliasDuplicateObjects: false, lineWidth: 0, compat: "yaml-1.1" });
