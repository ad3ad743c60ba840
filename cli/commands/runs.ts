import { tokensOf } from "../../runtime/run/records.ts";
import { summarise } from "../../runtime/run/summary.ts";
import { answer, type Common, table } from "../terminal.ts";
import { withWorkspace } from "../wiring/workspace.ts";

export default function runs(options: Common & { limit: number }, blueprint?: string): Promise<number> {
  return withWorkspace(options, {}, async (workspace) => {
    const sessions = workspace.sessions();
    const summaries = await Promise.all(
      sessions.map(async (session) =>
        Promise.all(
          (await session.store.runs({ blueprint, limit: options.limit })).map((run) => summarise(session, run)),
        ),
      ),
    );
    const latest = summaries
      .flat()
      .sort((a, b) => (sessions.length === 1 ? 0 : a.started < b.started ? 1 : -1))
      .slice(0, options.limit);
    answer(options, { runs: latest }, () =>
      latest.length === 0
        ? "no runs yet"
        : table([
            ["RUN", "BLUEPRINT", "SLOT", "OUTCOME", "COMMIT", "TOKENS", "COST", ""],
            ...latest.map(({ run, tenant, blueprint: id, slot, outcome, commit, usage, error }) => [
              run,
              sessions.length > 1 ? `${tenant}/${id}` : id,
              `${slot.slice(0, 16)}Z`,
              outcome,
              commit?.slice(0, 8) ?? "-",
              String(tokensOf(usage) || "-"),
              usage.cost?.toFixed(4) ?? "-",
              error?.code ?? "",
            ]),
          ]),
    );
    return 0;
  });
}
