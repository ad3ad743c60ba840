import { suggest } from "../../runtime/core/suggest.ts";
import { describePause, pauseOf, setPaused } from "../../service/pauses.ts";
import { withHost } from "../on-host.ts";
import { whoAmI } from "../on-run.ts";
import { answer, type Common, inert, UsageError } from "../terminal.ts";

export interface PauseOptions extends Common {
  all?: boolean;
  reason?: string;
}

export default function pause(options: PauseOptions, id?: string): Promise<number> {
  return changePause(options, id, true);
}

export function changePause(options: PauseOptions, blueprint: string | undefined, paused: boolean): Promise<number> {
  if (options.all && (blueprint || options.tenant))
    throw new UsageError("--all is for everything; leave out the blueprint and --tenant");
  return withHost(options, async ({ workspace, host, catalogue }) => {
    const tenant = options.all ? undefined : workspace.session().tenant;
    const scope = { tenant: tenant?.name, blueprint };
    // A slip in the id would leave the real blueprint running.
    const shelf =
      tenant && blueprint && (paused || !(await pauseOf(host, scope))) ? await catalogue.shelf(tenant) : undefined;
    const ids = shelf?.listings.map(({ id }) => id) ?? [];
    if (blueprint && shelf && !shelf.error && !ids.includes(blueprint))
      throw new UsageError(`${tenant?.name} has no committed plan "${blueprint}"${suggest(blueprint, ids)}`);

    await setPaused(host, scope, paused, whoAmI(), options.reason);
    const [standing, what] = [await pauseOf(host, scope), blueprint ?? tenant?.name ?? "everything"];
    answer(options, { paused: standing !== undefined, pause: standing ?? null }, () =>
      inert(
        standing
          ? `${what} is ${paused ? "" : "still, more widely, "}${describePause(standing)}`
          : `${what} is resumed`,
      ),
    );
    return 0;
  });
}
