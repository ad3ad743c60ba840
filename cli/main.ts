import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { asFault } from "../runtime/core/fault.ts";
import { answer, type Common, EXIT, inert, paint, UsageError, warn } from "./terminal.ts";

/** A command's file exports this. It gets the options, then the arguments, and gives the exit code. */
type Handler = (options: never, ...args: string[]) => Promise<number> | number;

const program = new Command("blueplan")
  .description(
    "Compile YAML blueprints into typed plans, and run each as one recoverable transaction on a git repository.",
  )
  .version(manifest.version)
  .option("-C, --directory <dir>", "act on the repository at <dir>")
  .option("--profile <file>", "the operator's profile (default: $BLUEPLAN_PROFILE, else the built-in local one)")
  .option("--tenant <name>", "which tenant of the profile this repository is")
  .option(
    "--state <dir>",
    "the folder or postgres:// URL where runs are recorded (default: $BLUEPLAN_STATE, else ~/.local/state/blueplan)",
  )
  .option("--json", "print exactly one JSON value")
  .configureHelp({ showGlobalOptions: true })
  .addHelpText(
    "after",
    "\nExit codes: 0 done, 1 failed, 2 wrong usage, 3 blocked with nothing changed, 4 pending with something owed.\n\nTo begin: blueplan init && blueplan compile && blueplan run activity-digest",
  )
  .exitOverride();

/** Each command's code is loaded only when it is called. */
function command(usage: string, summary: string, load: () => Promise<{ default: Handler }>, parent = program): Command {
  return parent
    .command(usage)
    .description(summary)
    .action(async function (this: Command) {
      process.exitCode = await (await load()).default(this.optsWithGlobals() as never, ...this.processedArgs);
    });
}

const collect = (value: string, earlier: string[] = []) => [...earlier, value];
const format = (...choices: string[]) => new Option("--format <format>", "how to print it").choices(choices);

function wholeNumber(value: string): number {
  if (!/^[1-9]\d{0,8}$/.test(value)) throw new InvalidArgumentError("It must be a whole number from 1.");
  return Number(value);
}

program.commandsGroup("Writing blueprints:");
command(
  "init",
  "add a first blueprint, its test and the editor's schemas",
  () => import("./commands/init.ts"),
).addOption(
  new Option("--ci <host>", "also write a workflow that checks the plans").choices(["github", "gitea", "gitlab"]),
);
command("validate", "check every blueprint, and write nothing", () => import("./commands/validate.ts")).addOption(
  format("text", "github", "sarif"),
);
command("compile", "check every blueprint and write its plan", () => import("./commands/compile.ts"))
  .option("--check", "write nothing; fail if a plan is stale, edited, missing or orphaned")
  .option("--types", "also write a .d.ts for each blueprint's inputs and event")
  .addOption(format("text", "github", "sarif"));
command("test [id]", "run the offline cases in blueprints/tests", () => import("./commands/test.ts"))
  .option("--update", "rewrite the expectations to what comes out")
  .option("--save <run>", "add a real run as a case");
command("explain <id>", "say in plain words what a blueprint may do", () => import("./commands/explain.ts")).option(
  "--mermaid",
  "print its steps as a Mermaid graph",
);
command("diff <rev>", "show how authority has changed since a revision", () => import("./commands/diff.ts"))
  .option("--fail-on-widening", "exit 1 if any blueprint may now do more")
  .addOption(format("text", "markdown"));
command("add <source>", "copy a module from a folder or git URL, pinned by digest", () => import("./commands/add.ts"))
  .option("--ref <ref>", "the branch or tag of a git source")
  .option("--path <folder>", "the module's folder within the source")
  .option("--update", "replace another version that was added before");
command("lsp", "serve diagnostics, hover and completion to an editor", () => import("./commands/lsp.ts")).option(
  "--stdio",
  "over standard input and output, as always",
);
command("mcp", "serve read-only tools to an assistant, over stdio", () => import("./commands/mcp.ts"))
  .addOption(
    new Option("--scope <scope>", "only an operator sees run data").choices(["author", "operator"]).default("author"),
  )
  .option("--repo <dir>", "another repository that it may read (repeatable)", collect);

program.commandsGroup("Running them:");
command("run [id]", "run a blueprint's plan", () => import("./commands/run.ts"))
  .option("--input <name=value>", "an input; lists and objects as JSON (repeatable)", collect)
  .option("--at <time>", "the slot to run for, as an ISO date or time (default: now)")
  .option("--key <key>", "one key gives at most one commit and one event")
  .option("--dry-run", "compile in memory, ask the model, and show the diff without committing")
  .option("--task-file <file>", "run the task in this JSON file instead")
  .option("--from-issue-core", "claim one waiting issue instead, run it and close it")
  .option("--no-hub", "keep the event in the ledger, whatever its route");
command("runs [id]", "list runs, newest first", () => import("./commands/runs.ts")).option(
  "--limit <n>",
  "how many",
  wholeNumber,
  20,
);
command(
  "show <run>",
  'show a run in full; <run> is an id, its start, or "last"',
  () => import("./commands/show.ts"),
).option("--html", "print a self-contained report");
command(
  "doctor [id]",
  "check that plans, repository, routes, credentials and sandbox are ready",
  () => import("./commands/doctor.ts"),
);
command("approve <run>", "commit the diff that a run proposed", () => import("./commands/approve.ts"))
  .option("--plan", "approve the plan of the blueprint with this id instead")
  .option("--digest <digest>", "only if the diff still has this digest; with --plan, the plan that has it")
  .option("--pilot <n>", "with --plan: only after so many clean shadow runs", wholeNumber)
  .option("--by <name>", "who approves (default: your user name)");
command("reject <run>", "refuse the diff that a run proposed", () => import("./commands/reject.ts"))
  .option("--plan", "withdraw the approval of the plan of the blueprint with this id instead")
  .option("--digest <digest>", "with --plan: the plan that has this digest")
  .option("--reason <text>", "why")
  .option("--by <name>", "who rejects (default: your user name)");

program.commandsGroup("Keeping them running:");
command(
  "worker",
  "fire schedules, take tasks, send events and serve the HTTP API",
  () => import("./commands/worker.ts"),
)
  .option("--lane <name>", "serve the tenants of this lane (repeatable; default: default)", collect)
  .option("--concurrency <n>", "how many tenants may run at once", wholeNumber, 16)
  .option("--listen <address>", "the API's port or host:port (default: 127.0.0.1:7411, if the profile has tokens)")
  .option("--drain <seconds>", "how long runs get to finish after SIGTERM", wholeNumber, 60);
command("console", "serve the web console alone, without firing schedules", () => import("./commands/console.ts"))
  .option("--listen <address>", "its port or host:port (default: 127.0.0.1:7412)")
  .option("--lane <name>", "run this lane's tenants here, and queue the rest (repeatable; default: default)", collect)
  .option("--open", "open it in the browser");
command(
  "status",
  "show each blueprint's last run, next slot and what is owed; exit 4 if anything is overdue",
  () => import("./commands/status.ts"),
);
command("schedule <id>", "list a blueprint's next slots", () => import("./commands/schedule.ts"))
  .option("--from <time>", "after this ISO time (default: now)")
  .option("--count <n>", "how many", wholeNumber, 5);
command("backfill <id>", "run the past slots of a range, each at most once", () => import("./commands/backfill.ts"))
  .requiredOption("--from <time>", "the first ISO date or time")
  .option("--to <time>", "the last (default: now)");
command(
  "poll",
  "list the issues that wait, and claim the first without running it",
  () => import("./commands/poll.ts"),
).option("--no-claim", "only look");
command(
  "pause [id]",
  "keep a blueprint, or this whole tenant, from being started unattended",
  () => import("./commands/pause.ts"),
)
  .option("--all", "every tenant")
  .option("--reason <text>", "why");
command("resume [id]", "lift a pause", () => import("./commands/resume.ts")).option(
  "--all",
  "the pause on every tenant",
);

const harness = program.command("harness").description("install and set up the coding agents that agent steps run on");
const ofHarness = (verb: keyof typeof import("./commands/harness.ts"), summary: string) =>
  command(
    verb === "list" ? verb : `${verb} <name>`,
    summary,
    async () => ({ default: (await import("./commands/harness.ts"))[verb] }),
    harness,
  );
ofHarness("list", "list every harness, installed or not");
ofHarness("show", "show its settings, capabilities and limitations, and whether it starts");
ofHarness("install", "install the maker's npm package, at the pinned version, on this host");
ofHarness("enable", "let it be chosen");
ofHarness("disable", "keep it from being chosen");
ofHarness("set", "change its settings")
  .option("--models <names>", 'the models that it may ask, separated by commas, or "any"')
  .addOption(
    new Option("--reasoning <level>", "for a step that names none").choices(["low", "medium", "high", "default"]),
  )
  .option("--providers <routes>", 'the model routes that it may use, or "any"')
  .option(
    "--link <provider=route:path>",
    "use this credential's token in place of the provider's key (repeatable)",
    collect,
  )
  .option("--unlink <provider>", "go back to the provider's own key (repeatable)", collect);

program.commandsGroup("Changing them safely:");
command(
  "compare <id>",
  "run the plan in shadow on the past, and show what differs; exit 1 if anything does",
  () => import("./commands/compare.ts"),
)
  .option("--commits", "on the commits of an old job, in place of this blueprint's runs")
  .option("--plan <plan>", "compare with what this plan would do: a digest, current or previous")
  .option("--last <n>", "how many runs or commits", wholeNumber, 10)
  .option("--ask", "ask the model, and whatever else, where no answer is recorded")
  .option("--input <name=value>", "with --commits: an input (repeatable)", collect);
command(
  "pin <id> [plan]",
  "hold a blueprint at a plan: a digest, current or previous; or list its plans",
  () => import("./commands/pin.ts"),
)
  .option("--reason <text>", "why")
  .option("--release", "follow the committed plan again");

program.commandsGroup("When something went wrong:");
command("recover", "finish interrupted runs and send owed events", () => import("./commands/recover.ts"))
  .option("--due", "leave events whose backoff has not passed; for a timer")
  .option("--parked", "send parked events again too");
command(
  "retry <run>",
  "run a failed run again, reusing its paid answers; or resend its parked event",
  () => import("./commands/retry.ts"),
);
command("redo <run>", "replace a completed run: same slot, fresh answers", () => import("./commands/redo.ts"));
command("revert <run>", "take a run's commit back with a new commit", () => import("./commands/revert.ts"));
command("cancel <run>", "stop a run that has not committed", () => import("./commands/cancel.ts"));
command("replay <run>", "run it again offline from its record, and compare", () => import("./commands/replay.ts"));
const ledger = program.command("ledger").description("verify or export the ledger");
command(
  "verify",
  "check the hash chain, and name the first bad record",
  () => import("./commands/ledger-verify.ts"),
  ledger,
).option("--anchor <hash>", "a head hash noted earlier, which must still be in the chain");
command("export", "print every record as JSON Lines", () => import("./commands/ledger-export.ts"), ledger);

function fail(error: unknown): number {
  const options: Common = { json: process.argv.includes("--json") };
  if (error instanceof CommanderError && error.exitCode === 0) return 0;
  const isUsage =
    error instanceof CommanderError ||
    error instanceof UsageError ||
    (error instanceof Error && error.name === "NotApplicable");
  const fault = asFault(error);
  const described = isUsage ? { code: "usage", message: fault.message.replace(/^error: /, "") } : fault.toJSON();
  answer(options, { error: described }, () => "");
  if (!(error instanceof CommanderError) && !options.json)
    warn(`${paint("red", isUsage ? "error" : described.code, process.stderr)}: ${inert(described.message)}`);
  if (process.env.BLUEPLAN_DEBUG && error instanceof Error) warn(error.stack ?? "");
  return isUsage ? EXIT.usage : EXIT[fault.outcome];
}

// A reader that has seen enough, such as head, is no reason to stop in the middle of a run.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

program.parseAsync().catch((error) => {
  process.exitCode = fail(error);
});
