import { describePin } from "../../runtime/run/pins.ts";
import { describePause } from "../../service/pauses.ts";
import { statusOf, type TenantStatus } from "../../service/status.ts";
import { withHost } from "../on-host.ts";
import { answer, type Common, EXIT, indent, inert, paint, table } from "../terminal.ts";

export default function status(options: Common): Promise<number> {
  const work: Parameters<typeof withHost<number>>[1] = async ({ host, catalogue, chosen }) => {
    const tenants: TenantStatus[] = [];
    for (const tenant of chosen) tenants.push(await statusOf(host, catalogue, tenant));
    const ok = tenants.every((each) => each.ok);
    answer(options, { ok, tenants }, () => tenants.map(describeTenant).join("\n\n"));
    return ok ? 0 : EXIT.pending;
  };
  return withHost(options, work, true);
}

const minute = (time: string | null | undefined) => (time ? `${time.slice(0, 16)}Z` : "-");

function describeTenant({ tenant, error, blueprints, open, events, spend }: TenantStatus): string {
  const rows = blueprints.map(({ blueprint, state, slot, next, last, owed_events, pause, pin, error: problem }) => [
    blueprint,
    state,
    last ? `${minute(last.slot)} ${last.outcome}` : "-",
    minute(next),
    String(owed_events || "-"),
    [problem?.message, pause && describePause(pause), slot && `for ${minute(slot)}`, pin && describePin(pin)]
      .filter(Boolean)
      .join("; "),
  ]);
  const owed = [
    ...open.map(({ run, blueprint, outcome, error: why }) => [
      run,
      blueprint,
      why?.code ?? outcome,
      why?.message ?? "",
    ]),
    ...events.map(({ run, type, state, attempts, error: why }) => [
      run,
      type,
      `event-${state}`,
      why ? `${why} (try ${attempts})` : "",
    ]),
  ];
  const parts = [
    error && inert(`${error.code}: ${error.message}`),
    rows.length > 0
      ? table([["BLUEPRINT", "STATE", "LAST RUN", "NEXT SLOT", "OWED", ""], ...rows])
      : "no plan is committed",
    owed.length > 0 && `\n${table([["RUN", "WHAT", "STATE", ""], ...owed])}`,
  ];
  return `${paint("bold", tenant)}: ${spend.tokens} tokens${spend.cost ? ` and a cost of ${spend.cost.toFixed(4)}` : ""} today\n${indent(parts.filter(Boolean).join("\n"))}`;
}
