// What the commands that stand in for the worker share.

import type { Tenant } from "../runtime/core/ceiling.ts";
import { Catalogue } from "../service/catalogue.ts";
import type { Host } from "../service/host.ts";
import { type Common, inert, warn } from "./terminal.ts";
import { hostOf } from "./wiring/host.ts";
import { type Workspace, withWorkspace } from "./wiring/workspace.ts";

export interface OnHost {
  workspace: Workspace;
  host: Host;
  catalogue: Catalogue;
  /** The tenant that the options or the current repository pick out, or else all. */
  chosen: Tenant[];
}

/** `quiet` is for a command whose own output says what went wrong. */
export function withHost<T>(options: Common, work: (context: OnHost) => Promise<T>, quiet = false): Promise<T> {
  return withWorkspace(options, {}, (workspace) => {
    const sessions = workspace.sessions();
    const log: Host["log"] = (_level, message, fields) =>
      quiet || warn(inert(`note: ${message}${fields ? ` ${JSON.stringify(fields)}` : ""}`));
    const host = hostOf(workspace, log, new Map(sessions.map(({ tenant, location }) => [tenant.name, location.repo])));
    return work({ workspace, host, catalogue: new Catalogue(host), chosen: sessions.map(({ tenant }) => tenant) });
  });
}
