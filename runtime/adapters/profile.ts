import type { Profile } from "../../generated/formats.ts";
import { validate } from "../../generated/validate-profile.js";
import { Fault, messageOf } from "../core/fault.ts";
import { describePosition } from "../core/position.ts";
import { suggest } from "../core/suggest.ts";
import { own } from "../core/values.ts";
import { parseYaml } from "../core/yaml.ts";
import { readLimited } from "./read-limited.ts";

export async function readProfile(file: string): Promise<Profile> {
  let text: string;
  try {
    text = readLimited(file, "profileBytes");
  } catch (error) {
    throw new Fault("profile-invalid", `the profile cannot be read: ${messageOf(error)}`);
  }
  const { value, problems, rangeAt } = parseYaml(text);
  const invalid = (found: { start: number; message: string }[]) =>
    new Fault(
      "profile-invalid",
      found.map(({ start, message }) => `${describePosition(file, text, start)}: ${message}`).join("\n"),
    );
  if (problems.length > 0) throw invalid(problems);
  if (!validate(value)) {
    const { formatProblems } = await import("../core/format-problems.ts");
    // A mistyped value might be a key, so it is not quoted back.
    const unquoted = (message: string, last: unknown) =>
      ["key", "secret", "token", "secret_id"].includes(String(last)) ? message.replace(/, not .*/, "") : message;
    throw invalid(
      formatProblems(validate.errors ?? [], value).map(({ path, part, message }) => ({
        ...rangeAt(path, part),
        message: unquoted(message, path.at(-1)),
      })),
    );
  }
  const dangling = danglingReferences(value).map(({ path, message }) => ({ ...rangeAt(path, "key"), message }));
  if (dangling.length > 0) throw invalid(dangling);
  return value;
}

/** A grant for a route that does not exist is a slip, and would otherwise grant nothing in silence. */
function danglingReferences(profile: Profile): { path: string[]; message: string }[] {
  const check = (path: string[], name: string, kind: string, routes: object = {}) =>
    own({ ...routes }, name)
      ? []
      : [{ path, message: `there is no ${kind} "${name}"${suggest(name, Object.keys(routes))}` }];
  const grants = Object.entries(profile.tenants).flatMap(([tenant, { allow = {} }]) =>
    (["models", "events", "credentials"] as const).flatMap((list) =>
      Object.keys(allow[list] ?? {}).flatMap((name) =>
        check(["tenants", tenant, "allow", list, name], name, `route under ${list} named`, profile[list]),
      ),
    ),
  );
  return [
    ...grants,
    ...Object.entries(profile.tenants).flatMap(([tenant, { allow }]) =>
      (allow?.agent_servers ?? []).flatMap((name) =>
        check(
          ["tenants", tenant, "allow", "agent_servers"],
          name,
          "server under harnesses.servers named",
          profile.harnesses?.servers,
        ),
      ),
    ),
    ...(profile.alerts
      ? check(["alerts", "route"], profile.alerts.route, "route under events named", profile.events)
      : []),
  ];
}
