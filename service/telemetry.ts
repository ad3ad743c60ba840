import { context, SpanStatusCode, trace } from "@opentelemetry/api";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { StepReport } from "../runtime/run/interpreter.ts";
import type { RunReport } from "../runtime/run/report.ts";
import type { Host } from "./host.ts";
import type { Job } from "./jobs.ts";

/** Metrics, and spans where the operator has loaded an OpenTelemetry SDK. Without one, the spans do nothing. */
export class Telemetry {
  readonly registry = new Registry();
  private readonly runs = new Counter({
    name: "blueplan_runs_total",
    help: "Runs that this worker has ended or left pending.",
    labelNames: ["tenant", "outcome"],
    registers: [this.registry],
  });
  private readonly seconds = new Histogram({
    name: "blueplan_run_seconds",
    help: "How long they took.",
    buckets: [0.1, 1, 10, 60, 300, 1800],
    registers: [this.registry],
  });
  private readonly running = new Gauge({
    name: "blueplan_jobs_running",
    help: "Jobs under way in this worker.",
    registers: [this.registry],
  });
  private readonly events = new Gauge({
    name: "blueplan_events_outstanding",
    help: "Events that are owed or parked, in the whole state.",
    labelNames: ["tenant", "state"],
    registers: [this.registry],
  });
  private hasProcessMetrics = false;

  async observe(
    job: Job,
    work: (onStep: (report: StepReport) => void) => Promise<RunReport | undefined>,
  ): Promise<RunReport | undefined> {
    const tracer = trace.getTracer("blueplan");
    const span = tracer.startSpan(`blueplan ${job.kind}`, {
      attributes: { "blueplan.tenant": job.tenant, ...(job.kind === "run" && { "blueplan.blueprint": job.blueprint }) },
    });
    const parent = trace.setSpan(context.active(), span);
    const stopClock = this.seconds.startTimer();
    this.running.inc();
    try {
      const report = await work(({ step, kind, state, ms }) => {
        if (state !== "started")
          tracer
            .startSpan(
              `step ${step}`,
              { startTime: Date.now() - ms, attributes: { "blueplan.kind": kind, "blueplan.state": state } },
              parent,
            )
            .end();
      });
      if (!report) return report;
      stopClock();
      this.runs.inc({ tenant: job.tenant, outcome: report.outcome });
      span.setAttributes({ "blueplan.run": report.run ?? "", "blueplan.outcome": report.outcome });
      if (report.outcome === "failed" || report.outcome === "blocked")
        span.setStatus({ code: SpanStatusCode.ERROR, message: report.error?.code });
      return report;
    } finally {
      this.running.dec();
      span.end();
    }
  }

  async metrics(host: Host): Promise<string> {
    // These sample the event loop on a timer, so an idle worker that nobody scrapes does without them.
    if (!this.hasProcessMetrics) collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 1000 });
    this.hasProcessMetrics = true;
    this.events.reset();
    for (const tenant of await host.busyTenants())
      for (const { state } of await host.store(tenant).outstanding()) this.events.inc({ tenant, state });
    return this.registry.metrics();
  }
}
