// What an operation is, and what it is given.
import type { ApiRequest } from "../../generated/formats.ts";
import type { Tenant } from "../../runtime/core/ceiling.ts";
import type { Value } from "../../runtime/core/values.ts";
import type { Queue } from "../../runtime/run/ports.ts";
import type { Catalogue } from "../catalogue.ts";
import type { Describe } from "../console/blueprint.ts";
import type { Glances } from "../console/glances.ts";
import type { Installs } from "../console/installs.ts";
import type { Host } from "../host.ts";
import type { Telemetry } from "../telemetry.ts";
import type { View } from "./views.ts";

export class HttpError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    [this.status, this.code] = [status, code];
  }
}

/** What stands behind the API: a worker, or the console alone. */
export interface Backend {
  readonly host: Host;
  readonly queue: Pick<Queue, "add">;
  readonly catalogue: Catalogue;
  readonly telemetry: Telemetry;
  readonly isReady: boolean;
  readonly firesSchedules: boolean;
}

export interface Call {
  backend: Backend;
  glances: Glances;
  installs: Installs;
  describe: Describe;
  /** The token's name. */
  by: string;
  isOperator: boolean;
  /** Whatever comes from the state goes through this on its way out. */
  view: View;
  /** The tenants that the token may see. */
  visible: readonly Tenant[];
  /** The one that the path names. Throws 404 unless the token may see it. */
  tenant(): Tenant;
  /** What the path has in place of its {names}. */
  names: Partial<Record<string, string>>;
  query: URLSearchParams;
  body: ApiRequest;
  rawBody: Value;
}

export interface Operation {
  method: "GET" | "POST";
  path: string;
  summary: string;
  /** The default is any token. */
  access?: "public" | "operator";
  /** The keys that the body may have, of which the first `required` must be there; or a task. */
  takes?: readonly (keyof ApiRequest)[] | "task";
  required?: number;
  query?: readonly string[];
  /** The default is 200. */
  status?: number;
  /** Text is sent as it is, and anything else as JSON. */
  handle(call: Call): Promise<object | string>;
}

export function numberIn(
  query: URLSearchParams,
  name: string,
  { least, most, usual }: { least: number; most: number; usual: number },
): number {
  const number = Number(query.get(name) ?? usual);
  if (!Number.isInteger(number) || number < least || number > most)
    throw new HttpError(400, "bad-request", `${name} must be from ${least} to ${most}`);
  return number;
}
