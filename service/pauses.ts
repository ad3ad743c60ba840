import { isoTime } from "../runtime/core/time.ts";
import { type Host, OPERATOR } from "./host.ts";

export interface Pause {
  by: string;
  since: string;
  reason?: string;
}

/** Without a tenant, everything. Without a blueprint, the whole tenant. */
export interface PauseScope {
  tenant?: string;
  blueprint?: string;
}

const WHOLE = "*";

export async function setPaused(
  { store }: Pick<Host, "store">,
  { tenant = OPERATOR, blueprint = WHOLE }: PauseScope,
  paused: boolean,
  by: string,
  reason?: string,
): Promise<void> {
  const pause: Pause = { by, since: isoTime(Date.now()), reason };
  await store(tenant).write({
    kind: paused ? "paused" : "resumed",
    runId: null,
    body: { blueprint, by, reason },
    mark: { name: `pause:${blueprint}`, to: paused ? pause : null },
  });
}

/** The widest pause that covers the scope, if any. */
export async function pauseOf(
  { store }: Pick<Host, "store">,
  { tenant, blueprint = WHOLE }: PauseScope,
): Promise<Pause | undefined> {
  const [everything, own] = await Promise.all([
    store(OPERATOR).marks<Pause>("pause:"),
    tenant ? store(tenant).marks<Pause>("pause:") : undefined,
  ]);
  return everything.get(WHOLE) ?? own?.get(WHOLE) ?? own?.get(blueprint);
}

export const describePause = ({ by, since, reason }: Pause): string =>
  `paused by ${by} since ${since}${reason ? `: ${reason}` : ""}`;
