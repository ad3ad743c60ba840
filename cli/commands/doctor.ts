import { Fault } from "../../runtime/core/fault.ts";
import { check, examine } from "../../runtime/run/doctor.ts";
import { planIds, planOf } from "../../runtime/run/plan-file.ts";
import type { Session } from "../../runtime/run/ports.ts";
import { answer, type Common, EXIT, indent, inert, paint } from "../terminal.ts";
import { withWorkspace } from "../wiring/workspace.ts";

export default function doctor(options: Common, id?: string): Promise<number> {
  return withWorkspace({ ...options, readOnly: true }, {}, async ({ sessions, database }) => {
    const reports = [];
    for (const session of sessions()) reports.push(...(await examineTenant(session, id, () => database.probe())));
    const ready = reports.every(({ checks }) => checks.every((each) => each.ready));
    const lines = reports.flatMap(({ tenant, blueprint, checks }) => [
      paint("bold", inert(blueprint ?? `tenant ${tenant}`)),
      ...checks.map(({ check: name, code, message }) =>
        indent(
          `${code ? paint("red", "blocked") : paint("green", "ready  ")} ${inert(`${name}: ${code ? `${code}: ` : ""}${message}`)}`,
        ),
      ),
    ]);
    answer(options, { ready, reports }, () => lines.join("\n"));
    return ready ? 0 : EXIT.blocked;
  });
}

async function examineTenant(session: Session, id: string | undefined, probeState: () => Promise<string>) {
  const tenant = session.tenant.name;
  let ids = id ? [id] : [];
  const findPlans = async () => {
    ids = await planIds(await session.plans("working"));
    if (ids.length === 0) throw new Fault("plan-missing", "there is no compiled plan; run blueplan compile");
    return ids.join(", ");
  };
  const checks = [await check("state", probeState, session), ...(id ? [] : [await check("plans", findPlans, session)])];
  const reports = [{ tenant, blueprint: null as string | null, checks }];
  for (const blueprint of ids)
    reports.push({
      tenant,
      blueprint,
      checks: await examine(session, session.location, () => planOf(session, blueprint, "working")),
    });
  return reports;
}
