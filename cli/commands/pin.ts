import { shortDigest } from "../../runtime/core/plan.ts";
import { checkCeiling } from "../../runtime/run/admit.ts";
import { describePin, pinsOf, releasePin, setPin } from "../../runtime/run/pins.ts";
import { findVersion, versionsOf } from "../../runtime/run/plan-versions.ts";
import type { Session } from "../../runtime/run/ports.ts";
import { whoAmI } from "../on-run.ts";
import { answer, type Common, inert, table, UsageError } from "../terminal.ts";
import { withWorkspace } from "../wiring/workspace.ts";

interface PinOptions extends Common {
  reason?: string;
  release?: boolean;
}

export default function pin(options: PinOptions, id: string, version?: string): Promise<number> {
  const { reason, release } = options;
  if (release && version) throw new UsageError("give a plan or --release, not both");
  if (version && !reason?.trim()) throw new UsageError("a pin needs --reason, for whoever finds it later");
  if (reason && !version && !release) throw new UsageError("name the plan to pin: a digest, current or previous");
  return withWorkspace(options, {}, async (workspace) => {
    const session = workspace.session();
    if (version) {
      const plan = await findVersion(session, id, version);
      checkCeiling(plan, session.tenant);
      const made = await setPin(session.store, plan, whoAmI(), reason ?? "");
      answer(options, { pin: made }, () =>
        inert(
          `${id} is ${describePin(made)}${plan.enabled === false ? "\nThat plan is disabled, so nothing starts it unattended." : ""}`,
        ),
      );
    } else if (release) {
      if (!(await pinsOf(session.store)).has(id)) throw new UsageError(`${id} is not pinned`);
      await releasePin(session.store, id, whoAmI(), reason);
      answer(options, { pin: null }, () => `${id} follows its committed plan again`);
    } else await listVersions(options, session, id);
    return 0;
  });
}

async function listVersions(options: PinOptions, session: Session, id: string): Promise<void> {
  const standing = (await pinsOf(session.store)).get(id) ?? null;
  const versions: { digest: string; date: string; commit: string | null; enabled: boolean }[] = [];
  for await (const { plan, date, commit } of versionsOf(session, id))
    versions.push({ digest: plan.digest, date, commit, enabled: plan.enabled !== false });
  if (versions.length === 0 && !standing) throw new UsageError(`no plan of "${id}" was ever committed or run`);
  const rows = versions.map(({ digest, date, commit, enabled }) => [
    shortDigest(digest),
    date,
    commit?.slice(0, 12) ?? "-",
    enabled ? "" : "disabled",
  ]);
  answer(
    options,
    { pin: standing, versions },
    () =>
      `${table([["PLAN", "DATE", "COMMIT", ""], ...rows])}\n${inert(`${id} is ${standing ? describePin(standing) : "not pinned"}`)}`,
  );
}
