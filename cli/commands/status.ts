import { isoTime } from "../../runtime/core/time.ts";
import { summarise } from "../../runtime/run/summary.ts";
import { answer, type Common, EXIT, table } from "../terminal.ts";
import type { Session } from "../wiring/session.ts";
import { withWorkspace } from "../wiring/workspace.ts";

async function owedBy(session: Session) {
  const runs = await Promise.all((await session.store.runs({ open: true })).map((run) => summarise(session, run)));
  const events = (await session.store.outstanding()).map(({ id, run, route, body, state, attempts, due, error }) => {
    const type: string = JSON.parse(body).type;
    return {
      id,
      tenant: session.tenant.name,
      run,
      type,
      route,
      state,
      attempts,
      due: state === "owed" ? isoTime(due) : null,
      error,
    };
  });
  return { runs, events };
}

export default function status(options: Common): Promise<number> {
  return withWorkspace(options, {}, async ({ sessions }) => {
    const all = await Promise.all(sessions().map(owedBy));
    const [runs, events] = [all.flatMap((each) => each.runs), all.flatMap((each) => each.events)];
    const rows = [
      ...runs.map(({ run, blueprint, outcome, error }) => [
        run,
        blueprint,
        error?.code ?? outcome,
        error?.message ?? "",
      ]),
      ...events.map(({ run, type, state, attempts, error }) => [
        run,
        type,
        `event-${state}`,
        error ? `${error} (try ${attempts})` : "",
      ]),
    ];
    answer(options, { runs, events }, () =>
      rows.length === 0 ? "nothing is owed" : table([["RUN", "WHAT", "STATE", ""], ...rows]),
    );
    return events.length > 0 || runs.some(({ outcome }) => outcome !== "running") ? EXIT.pending : 0;
  });
}
