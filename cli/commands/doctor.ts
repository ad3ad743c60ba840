import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import { Fault } from "../../runtime/core/fault.ts";
import { check, examine } from "../../runtime/run/doctor.ts";
import { answer, type Common, EXIT, indent, inert, paint } from "../terminal.ts";
import type { Session } from "../wiring/session.ts";
import { withWorkspace } from "../wiring/workspace.ts";

export default function doctor(options: Common, id?: string): Promise<number> {
  return withWorkspace(options, {}, async ({ sessions }) => {
    const reports = [];
    for (const session of sessions()) reports.push(...(await examineTenant(session, id)));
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

async function examineTenant(session: Session, id: string | undefined) {
  const tenant = session.tenant.name;
  let ids = id ? [id] : [];
  const findPlans = async () => {
    ids = await session.planIds();
    if (ids.length === 0) throw new Fault("plan-missing", "there is no compiled plan; run blueplan compile");
    return ids.join(", ");
  };
  const checks = [
    await check("state", () => probeState(session.stateFolder), session),
    ...(id ? [] : [await check("plans", findPlans, session)]),
  ];
  const reports = [{ tenant, blueprint: null as string | null, checks }];
  for (const blueprint of ids)
    reports.push({
      tenant,
      blueprint,
      checks: await examine(session, session.location, () => session.plan(blueprint)),
    });
  return reports;
}

function probeState(folder: string): string {
  let nearest = folder;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    accessSync(`${nearest}/`, constants.W_OK);
  } catch {
    throw new Fault("state-unavailable", `${nearest} is not a folder that can be written; choose another with --state`);
  }
  return `${folder} can be written`;
}
