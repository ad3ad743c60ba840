// OpenBao and Vault, with a KV version 2 engine. A rejected login is never retried, since five lock the role out.
import type { VaultRoute } from "../../../generated/formats.ts";
import { Fault, messageOf } from "../../core/fault.ts";
import { isoTime } from "../../core/time.ts";
import { isFields, mapValues } from "../../core/values.ts";
import { describeResponse, type HttpResponse, http, joinUrl, jsonOf, numberAt, pick, textAt } from "../http.ts";
import type { Settings } from "../settings.ts";
import type { Source } from "./route.ts";

const TIMEOUT_MS = 15_000;

export function vault(route: VaultRoute, name: string, settings: Settings): Source {
  const { secrets } = settings;
  if (Boolean(route.token) === Boolean(route.approle))
    throw new Fault("route-unavailable", `the profile's ${name} needs either token or approle`);
  const url = settings.url(route.url, `${name}.url`);
  const standing = settings.secret(route.token, `${name}.token`);
  const login = route.approle && {
    role_id: settings.secret(route.approle.role_id, `${name}.approle.role_id`),
    secret_id: settings.secret(route.approle.secret_id, `${name}.approle.secret_id`),
  };
  const unavailable = (problem: string) => new Fault("credential-unavailable", `${name}: ${problem}`);
  const words = (response: HttpResponse) => describeResponse(response, (text) => secrets.scrub(text));

  function call(path: string, token: string | undefined, body?: object): Promise<HttpResponse> {
    const request = {
      url: joinUrl(url, `v1/${path}`),
      headers: { "x-vault-token": token, "x-vault-namespace": route.namespace },
      timeoutMs: TIMEOUT_MS,
    };
    return http(body ? { ...request, method: "POST", body: JSON.stringify(body) } : request).catch((error) => {
      throw unavailable(`cannot reach ${messageOf(error)}`);
    });
  }

  async function read(path: string, token: string): Promise<Record<string, string>> {
    const found = await call(`sys/internal/ui/mounts/${path}`, token);
    const mount = textAt(jsonOf(found), "data", "path");
    if (!mount)
      throw unavailable(
        `cannot read ${path}: ${words(found)}; check the token, its policy and that an engine is mounted there`,
      );
    if (textAt(jsonOf(found), "data", "options", "version") !== "2")
      throw unavailable(`${mount} is not a KV version 2 engine`);
    const response = await call(`${mount}data/${path.slice(mount.length)}`, token);
    const fields = pick(jsonOf(response), "data", "data");
    if (response.status === 200 && isFields(fields))
      return mapValues(fields, (value) => (typeof value === "string" ? value : JSON.stringify(value)));
    if (response.status === 404)
      throw unavailable(
        pick(jsonOf(response), "data", "metadata")
          ? `the latest version of ${path} is deleted`
          : `there is no secret at ${path}`,
      );
    throw unavailable(
      `cannot read ${path}: ${words(response)}${response.status === 403 ? `; the policy must allow ${mount}data/${path.slice(mount.length)}` : ""}`,
    );
  }

  return async (path, attest) => {
    if (standing) {
      const fields = await read(path, standing);
      const own = await call("auth/token/lookup-self", standing);
      const expiry =
        own.status === 200
          ? (textAt(jsonOf(own), "data", "expire_time") ?? "never")
          : "at a time that it may not look up";
      await attest(`read with the operator's token, which is not ours to revoke and expires ${expiry}`);
      return fields;
    }
    const response = await call(`auth/${route.approle?.mount ?? "approle"}/login`, undefined, login);
    const token = textAt(jsonOf(response), "auth", "client_token");
    if (!token) throw unavailable(`the AppRole login was refused: ${words(response)}`);
    secrets.add(token);
    const seconds = numberAt(jsonOf(response), "auth", "lease_duration");
    const expiry = seconds ? `expires ${isoTime(Date.now() + seconds * 1000)}` : "does not expire";
    try {
      // Recorded first, so that even a crash leaves word of the token.
      await attest(`obtained a token that ${expiry}`);
      return await read(path, token);
    } finally {
      const revoked = await call("auth/token/revoke-self", token, {}).then(
        (reply) => (reply.status === 204 ? undefined : words(reply)),
        messageOf,
      );
      await attest(
        revoked === undefined
          ? `the token was revoked at ${isoTime(Date.now())}`
          : `the token could not be revoked (${revoked}), and ${expiry}`,
      );
    }
  };
}
