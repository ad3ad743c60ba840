import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { CredentialRoute as Configured, EnvRoute, FileRoute } from "../../../generated/formats.ts";
import { Fault, messageOf } from "../../core/fault.ts";
import { mapValues, own } from "../../core/values.ts";
import type { Credential, CredentialRoute } from "../../run/ports.ts";
import { readLimited } from "../read-limited.ts";
import type { Settings } from "../settings.ts";
import { vault } from "./vault.ts";

export type Source = (path: string, attest: (evidence: string) => Promise<void>) => Promise<Record<string, string>>;

/** A login's name also stands in the mail that it receives, so it cannot be kept out of reports. */
const NOT_SECRET = new Set(["username", "host", "port"]);

export function credentialRoute(route: Configured, name: string, settings: Settings): CredentialRoute {
  const source =
    route.api === "vault"
      ? vault(route, name, settings)
      : route.api === "env"
        ? fromEnvironment(route, name)
        : fromFiles(route, settings);
  const known = new Map<string, Credential>();
  return {
    async read(path, attest) {
      const credential = known.get(path) ?? credentialOf(path, await source(path, attest), settings);
      known.set(path, credential);
      return credential;
    },
  };
}

function credentialOf(path: string, fields: Record<string, string>, { secrets }: Settings): Credential {
  for (const [field, value] of Object.entries(fields)) if (!NOT_SECRET.has(field)) secrets.add(value);
  return {
    has: (field) => own(fields, field) !== undefined,
    field(field) {
      const value = own(fields, field);
      if (value === undefined)
        throw new Fault(
          "credential-unavailable",
          `the credential ${path} has no field "${field}"; it has ${Object.keys(fields).join(", ") || "none"}`,
        );
      return value;
    },
  };
}

function fromEnvironment({ secrets }: EnvRoute, name: string): Source {
  return async (path) => {
    const variables = own(secrets, path);
    if (!variables) throw new Fault("credential-unavailable", `the profile's ${name}.secrets has no ${path}`);
    return mapValues(variables, (variable) => {
      const value = process.env[variable];
      if (!value)
        throw new Fault(
          "credential-unavailable",
          `the credential ${path} needs the variable ${variable}, which is not set`,
        );
      return value;
    });
  };
}

function fromFiles({ root }: FileRoute, settings: Settings): Source {
  return async (path) => {
    const folder = join(settings.path(root), path);
    try {
      const fields = readdirSync(folder).filter(
        (field) => !field.startsWith(".") && statSync(join(folder, field)).isFile(),
      );
      return Object.fromEntries(
        fields.map((field) => [field, readLimited(join(folder, field), "secretBytes").replace(/\r?\n$/, "")]),
      );
    } catch (error) {
      throw new Fault("credential-unavailable", `the credential ${path} cannot be read: ${messageOf(error)}`);
    }
  };
}
