// `run --task-file` and `run --from-issue-core`.
import { readLimited } from "../runtime/adapters/read-limited.ts";
import type { Tenant } from "../runtime/core/ceiling.ts";
import { Fault, messageOf } from "../runtime/core/fault.ts";
import { attemptAfter, runIdOf } from "../runtime/run/records.ts";
import { type RunReport, reportFault } from "../runtime/run/report.ts";
import { Intake } from "../service/intake.ts";
import { issueCore } from "../service/issue-core.ts";
import { perform, type RunWork } from "../service/jobs.ts";
import { parseTask, tenantOf, workFor } from "../service/tasks.ts";
import type { RunOptions } from "./commands/run.ts";
import { type OnHost, withHost } from "./on-host.ts";
import { conclude, listeners } from "./progress.ts";
import { answer, UsageError } from "./terminal.ts";
import { settingsOf } from "./wiring/host.ts";

export const intakeOf = ({ workspace, host, catalogue }: OnHost): Intake =>
  new Intake(host, catalogue, issueCore(host.tenants[0]?.profile.intake, settingsOf(workspace)));

async function runNow({ host }: OnHost, options: RunOptions, tenant: Tenant, work: RunWork): Promise<RunReport> {
  const report = await host.withSession(
    tenant,
    (session) => perform(host, session, { ...work, ledgerOnly: !options.hub || undefined }, false),
    listeners(),
  );
  return report ?? reportFault(new Fault("task-refused", "there was nothing to do"));
}

export async function runTaskFile(options: RunOptions, file: string): Promise<number> {
  let task: Parameters<typeof parseTask>[0];
  try {
    task = JSON.parse(readLimited(file === "-" ? 0 : file, "requestBytes"));
  } catch (error) {
    throw new UsageError(`--task-file cannot be read as JSON: ${messageOf(error)}`);
  }
  return withHost(options, async (context) => {
    const { host, catalogue, chosen } = context;
    const parsed = parseTask(task);
    const tenant = tenantOf(host, parsed, options.tenant ? chosen : host.tenants);
    const work = await workFor(host, catalogue, tenant, parsed);
    // Whoever hands a failed task over again wants it tried again.
    const earlier = await host.store(tenant.name).run(runIdOf(tenant.name, work.blueprint, work.key));
    return conclude(options, await runNow(context, options, tenant, { ...work, attempt: attemptAfter(earlier) }));
  });
}

/** Claims one issue, runs it and closes it. Earlier claims whose runs have ended since are settled first. */
export function runNextIssue(options: RunOptions): Promise<number> {
  return withHost(options, async (context) => {
    const [{ host, chosen }, intake] = [context, intakeOf(context)];
    const serves = (tenant: Tenant) => !options.tenant || chosen.includes(tenant);

    async function finish(tenant: Tenant, work: RunWork): Promise<number> {
      const report = await runNow(context, options, tenant, work);
      await intake
        .settle(tenant)
        .catch((error) => host.log("warn", `the issue stays claimed until the next poll: ${messageOf(error)}`));
      return conclude(options, report);
    }

    const busy = await host.busyTenants();
    for (const tenant of host.tenants.filter((each) => serves(each) && busy.includes(each.name))) {
      const [unbegun] = await intake.settle(tenant);
      if (unbegun) return finish(tenant, unbegun);
    }
    for await (const offer of intake.offers(serves)) {
      const work = await intake.take(offer);
      if ("refusal" in offer) return conclude(options, reportFault(new Fault("task-refused", offer.refusal.message)));
      if (work) return finish(offer.tenant, work);
    }
    answer(
      options,
      { run: null, outcome: "skipped", commit: null, paths: [], error: null },
      () => "no issue is waiting",
    );
    return 0;
  });
}
