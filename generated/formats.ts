// Generated from schemas/ by `npm run generate`. Do not edit.
export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };
export type Id = string;
export type Identifier = string;
export type ProfileRef = string;
export type Duration = string;
export type BranchName = string;
/**
 * @maxItems 1000
 *
 */
export type Names = string[];
/**
 * @maxItems 1000
 *
 */
export type Globs = string[];
export type Count = number;
/**
 * A bare expression, without {{ }}.
 *
 */
export type Expression = string | number | boolean;
/**
 * A Nunjucks template.
 *
 */
export type Template = string;
/**
 * A Nunjucks template, or a template file.
 *
 */
export type TextTemplate =
  | string
  | {
      /**
       * Relative to this file. A .hbs file is Handlebars, any other Nunjucks.
       */
      file: string;
    };
/**
 * YAML whose strings are templates. A string that is exactly {{ … }} keeps its value's type.
 *
 */
export type DataTemplate = Json;
/**
 * @maxItems 1000
 *
 */
export type HostList = string[];
/**
 * A JSON Schema, or a short form such as string, or number? for one that may be absent.
 *
 */
export type TenantSchema =
  | ("string" | "number" | "integer" | "boolean" | "date" | "string?" | "number?" | "integer?" | "boolean?" | "date?")
  | SchemaObject;
export type TypeName = "string" | "number" | "integer" | "boolean" | "array" | "object" | "null" | null;
export type StringFormat = "date" | "date-time" | "email" | "uri" | "uuid";
export type Scalar = string | number | boolean | null;
/**
 * @maxItems 5000
 *
 */
export type SourceSteps = SourceStep[];
export type FileFormat = "text" | "table" | "csv" | "json" | "yaml" | "lines" | "tasks" | "front_matter";
export type GitLogSource = {
  /**
   * The most commits to list.
   */
  limit?: number | string;
  /**
   * From this time: a date, an ISO time, or 7 days ago.
   */
  since?: Template;
  /**
   * Up to this time. A date includes that day.
   */
  until?: Template;
  /**
   * Commits after A and up to B, as A..B. HEAD is the run's base.
   */
  range?: Template;
  /**
   * Only commits that changed these files, folders or globs.
   */
  paths?: Globs;
} | null;
export type Computation =
  | Expression
  | {
      /**
       * The first case that holds gives the value.
       *
       * @maxItems 50
       */
      cases: Case[];
      /**
       * The value when no case holds. Without it, the value is optional.
       */
      else?: Expression;
    };
export type ToolProfile = "read" | "edit" | "shell";
export type Reasoning = "low" | "medium" | "high";
export type Capability =
  | "repository"
  | "scoped_files"
  | "scoped_commands"
  | "structured_output"
  | "checkpoint"
  | "telemetry"
  | "credentials"
  | "shared_memory"
  | "messaging"
  | "coordination";
export type Capabilities = Capability[];
export type ModuleVersion = string | number;
/**
 * The one tree that expressions and both template languages lower to.
 *
 */
export type Expr =
  LiteralExpr | VarExpr | GetExpr | CallExpr | EachExpr | ListExpr | ObjectExpr | AndExpr | OrExpr | IfExpr | TextExpr;
export type Parts = Part[];
/**
 * A string is the author's own text. An expression is a value, escaped for its target.
 *
 */
export type Part = string | Expr | RawPart | WhenPart | ForPart | SetPart;
export type Step =
  | ReadStep
  | ReadGlobStep
  | GitLogStep
  | ComputeStep
  | QueryStep
  | AssertStep
  | GenerateStep
  | WriteStep
  | WriteDataStep
  | AppendStep
  | AppendRowsStep
  | DeleteStep
  | MailStep
  | FetchStep
  | ExecStep
  | AgentStep
  | ModuleStep
  | OmittedStep;
/**
 * A literal, or where to find the value.
 *
 */
export type Setting =
  | string
  | {
      /**
       * An environment variable.
       */
      env?: string;
      /**
       * A file, relative to the profile.
       */
      file?: string;
    };
export type EventRoute = HttpEventRoute | LedgerEventRoute;
export type CredentialRoute = VaultRoute | EnvRoute | FileRoute;
export type HarnessName = "claude" | "codex" | "opencode" | "pi";

export interface Formats {}
export interface Schedule {
  /**
   * Five fields: minute, hour, day of month, month, day of week.
   */
  cron: string;
  /**
   * An IANA time zone. The default is UTC.
   */
  timezone?: string;
  /**
   * For slots that were missed: skip them all (the default), or run the latest.
   */
  misfire?: "skip" | "latest";
  /**
   * How late a slot may start and not count as missed. The default is 15m.
   */
  grace?: Duration;
}
export interface Paths {
  /**
   * Globs of the files it may read.
   */
  read?: Globs;
  /**
   * Globs of the files it may write, delete and read back.
   */
  write?: Globs;
}
export interface Hosts {
  /**
   * For fetch steps, and their redirects.
   */
  fetch?: HostList;
  /**
   * For mail steps.
   */
  mail?: HostList;
}
export interface ModelChoice {
  /**
   * A model route of the profile. The default is default.
   */
  route?: Id;
  /**
   * The model's name on that route.
   */
  name: string;
  /**
   * Models on the same route to try, in order, when the first is unavailable.
   */
  fallback?: Names;
  /**
   * The longest answer. The default is 4096, or 16384 with an agent, or half of budget.tokens if that is less.
   */
  max_tokens?: Count;
  /**
   * Sent only when given.
   */
  temperature?: number;
}
export interface Credentials {
  [k: string]: CredentialRef;
}
export interface CredentialRef {
  /**
   * A credential route of the profile.
   */
  route: Id;
  /**
   * The secret's path on that route.
   */
  path: string;
}
export interface Budget {
  /**
   * Prompt and answer tokens together.
   */
  tokens?: number;
  /**
   * In the currency of the route's prices.
   */
  cost?: number;
  /**
   * Time spent on the steps.
   */
  time?: Duration;
}
export interface Approval {
  /**
   * How long the diff waits, and its approval holds. The default is 3d.
   */
  expires?: Duration;
}
export interface Publish {
  push?: PushTarget;
  pull_request?: PullRequestTarget;
}
/**
 * Push the commit to a branch.
 */
export interface PushTarget {
  /**
   * A remote of the tenant in the profile.
   */
  remote: Id;
  /**
   * The branch on that remote.
   */
  branch: BranchName;
}
/**
 * Push the commit to a new branch, blueplan/<id>/<run>, and open a pull request. The commit message gives its title and body.
 */
export interface PullRequestTarget {
  /**
   * A remote of the tenant in the profile, with a forge.
   */
  remote: Id;
  /**
   * The branch to merge into.
   */
  base: BranchName;
}
export interface NamedSchemas {
  [k: string]: TenantSchema;
}
export interface FieldSchemas {
  [k: string]: TenantSchema;
}
export interface SchemaObject {
  /**
   * One type, or one type and null.
   */
  type?: TypeName | TypeName[];
  /**
   * The value may be absent.
   */
  nullable?: boolean;
  /**
   * Shown to the model and in the editor.
   */
  description?: string;
  /**
   * Used where the value is missing.
   */
  default?: Json;
  /**
   * The only values allowed.
   *
   * @maxItems 1000
   */
  enum?: Scalar[];
  /**
   * The one value allowed.
   */
  const?: Scalar;
  /**
   * An object's fields.
   */
  properties?: FieldSchemas;
  /**
   * The fields that are always there.
   */
  required?: Names;
  /**
   * False refuses other fields; a schema gives their type.
   */
  additionalProperties?: boolean | TenantSchema;
  /**
   * A list's items.
   */
  items?: TenantSchema;
  /**
   * The fewest items.
   */
  minItems?: number;
  /**
   * The most items.
   */
  maxItems?: number;
  /**
   * The fewest characters.
   */
  minLength?: number;
  /**
   * The most characters.
   */
  maxLength?: number;
  /**
   * An RE2 regular expression that must occur in the text.
   */
  pattern?: string;
  /**
   * A well-known form of text.
   */
  format?: StringFormat;
  /**
   * The least value.
   */
  minimum?: number;
  /**
   * The greatest value.
   */
  maximum?: number;
  /**
   * The value is above this.
   */
  exclusiveMinimum?: number;
  /**
   * The value is below this.
   */
  exclusiveMaximum?: number;
}
/**
 * An id and exactly one kind of step.
 *
 */
export interface SourceStep {
  /**
   * The name by which later steps see its value. Needed only for that.
   */
  id?: Identifier;
  /**
   * What the step is for.
   */
  description?: string;
  /**
   * Run only when this holds. The step's value becomes optional.
   */
  if?: Expression;
  /**
   * Run once for each item, seen as each. The step's value becomes a list.
   */
  for_each?: {
    /**
     * The list.
     */
    in: Expression;
    /**
     * A longer list fails the run.
     */
    max: number;
  };
  /**
   * Read a file, or the files of a glob.
   */
  read?: ReadSource;
  /**
   * List commits, newest first.
   */
  git_log?: GitLogSource;
  /**
   * Named expressions, each seeing the ones before it.
   */
  compute?: NamedComputations;
  /**
   * Filter, group, sort and reshape a list.
   */
  query?: QuerySource;
  /**
   * Fail the run unless a condition holds.
   */
  assert?: AssertSource;
  /**
   * Ask the model.
   */
  generate?: GenerateSource;
  /**
   * Write a whole file.
   */
  write?: WriteSource;
  /**
   * Add rows to a table, or text to a section.
   */
  append?: AppendSource;
  /**
   * Delete a file, if it is there.
   */
  delete?: DeleteSource;
  /**
   * List new messages' metadata over IMAP. Nothing is marked, and no body is read.
   */
  mail?: MailSource;
  /**
   * Read a document over HTTP.
   */
  fetch?: FetchSource;
  /**
   * Run a program in the sandbox, with JSON in and out.
   */
  exec?: ExecSource;
  /**
   * Let a coding agent work on the declared files, in the sandbox.
   */
  agent?: AgentSource;
  /**
   * Run a module's steps.
   */
  use?: UseSource;
}
export interface ReadSource {
  /**
   * One file, from the repository's root.
   */
  path?: Template;
  /**
   * Many files, as a list of { path, content } in path order. Literal.
   */
  glob?: string;
  /**
   * Only the last so many files of the glob.
   */
  last?: Count;
  /**
   * How to read it. The default is text.
   */
  as?: FileFormat;
  /**
   * For table and csv: the columns to read. due_date matches the header Due date.
   */
  columns?: FieldSchemas;
  /**
   * For json, yaml and front_matter: the data's type.
   */
  schema?: TenantSchema;
  /**
   * Only what stands under this Markdown heading.
   */
  section?: Template;
  /**
   * Only the first so many lines or rows.
   */
  head?: Count;
  /**
   * Only the last so many lines or rows.
   */
  tail?: Count;
  /**
   * A missing file or section gives an absent value, not a failure.
   */
  optional?: boolean;
  /**
   * Read as of this time. A date means the start of that day.
   */
  at?: Template;
}
export interface NamedComputations {
  [k: string]: Computation;
}
export interface Case {
  /**
   * The condition. Without it, the case always holds.
   */
  when?: Expression;
  /**
   * The value.
   */
  then: Expression;
}
export interface QuerySource {
  /**
   * The list. The other fields see its items as item.
   */
  from: Expression;
  /**
   * Keep the items for which this holds.
   */
  where?: Expression;
  /**
   * Group by this. From here on, an item is { key, items }.
   */
  group?: Expression;
  /**
   * Sort by this, or by several in turn. Absent keys come last.
   */
  sort?: Expression | Expression[];
  /**
   * Sort from high to low.
   */
  descending?: boolean;
  /**
   * Keep the first so many.
   */
  limit?: Expression;
  /**
   * What to give for each item: one expression, or named ones.
   */
  select?: Expression | NamedComputations;
}
export interface AssertSource {
  /**
   * What must hold. Later steps may rely on it.
   */
  that: Expression;
  /**
   * What the failure says.
   */
  message?: Template;
}
export interface GenerateSource {
  /**
   * The question.
   */
  prompt: TextTemplate;
  /**
   * The system prompt.
   */
  system?: TextTemplate;
  /**
   * The answer's type. Without it, the answer is text.
   */
  schema?: TenantSchema;
}
export interface WriteSource {
  /**
   * The file, from the repository's root.
   */
  path: Template;
  /**
   * Its text.
   */
  text?: TextTemplate;
  /**
   * Its data, serialised by extension: .json, .yaml, .yml or .csv.
   */
  data?: DataTemplate;
}
export interface AppendSource {
  /**
   * The file, from the repository's root. A missing file is made.
   */
  path: Template;
  /**
   * A list of objects, for a Markdown table or a .csv file.
   */
  rows?: DataTemplate;
  /**
   * Text to add.
   */
  text?: TextTemplate;
  /**
   * Add under this Markdown heading.
   */
  section?: Template;
  /**
   * Where to add. The default is end.
   */
  at?: "start" | "end";
  /**
   * A key column. A row whose key is already there is left out.
   */
  unique?: string;
}
export interface DeleteSource {
  /**
   * The file, from the repository's root.
   */
  path: Template;
}
export interface MailSource {
  /**
   * The IMAP server.
   */
  host: Template;
  /**
   * The default is 993, or 143 without tls.
   */
  port?: number | string;
  /**
   * True, the default, is TLS from the start. False is STARTTLS, which only a loopback host may lack.
   */
  tls?: boolean | string;
  /**
   * The default is INBOX.
   */
  folder?: Template;
  /**
   * A credential with the fields username and password.
   */
  credential: string;
  /**
   * The cursor that an earlier run gave. Absent or empty starts from the first message.
   */
  after?: Template;
  /**
   * Leave out messages that arrived before this day.
   */
  since?: Template;
  /**
   * The most messages in one run; the cursor stops there. The default is 5000.
   */
  limit?: number;
}
export interface FetchSource {
  /**
   * What to GET.
   */
  url: Template;
  /**
   * A credential with the field token, or with username and password.
   */
  credential?: string;
  /**
   * How to read it. The default is text.
   */
  as?: FileFormat;
  /**
   * For table and csv: the columns to read. due_date matches the header Due date.
   */
  columns?: FieldSchemas;
  /**
   * For json, yaml and front_matter: the data's type.
   */
  schema?: TenantSchema;
  /**
   * Only what stands under this Markdown heading.
   */
  section?: Template;
  /**
   * Only the first so many lines or rows.
   */
  head?: Count;
  /**
   * Only the last so many lines or rows.
   */
  tail?: Count;
  /**
   * 404 or 410 gives an absent value, not a failure.
   */
  optional?: boolean;
}
export interface ExecSource {
  /**
   * The program and its arguments. Literal; no shell is involved.
   *
   * @minItems 1
   * @maxItems 1000
   */
  command: string[];
  /**
   * Given as JSON on standard input.
   */
  with?: DataTemplate;
  /**
   * The type of the JSON that it prints.
   */
  schema: TenantSchema;
  /**
   * Variables that hold a credential's field, each as credential.field.
   */
  env?: SecretVariables;
  /**
   * It may use the host's network. The profile must grant that.
   */
  network?: boolean;
  /**
   * The default is 60s.
   */
  timeout?: Duration;
}
export interface SecretVariables {
  [k: string]: string;
}
export interface AgentBudget {
  /**
   * Prompt and answer tokens together, over all requests.
   */
  tokens?: number;
  /**
   * In the currency of the route's prices.
   */
  cost?: number;
  /**
   * When the agent is killed. The default is 30m.
   */
  time?: Duration;
  /**
   * Requests to the model. The default is 100.
   */
  requests?: number;
}
export interface AgentSource {
  /**
   * The task.
   */
  prompt: TextTemplate;
  /**
   * Who the agent is and how it works. It joins the harness's system prompt.
   */
  persona?: TextTemplate;
  /**
   * Each includes the ones before it. The default is read.
   */
  tools?: ToolProfile;
  /**
   * Which of the blueprint's models to use. The default is model.name.
   */
  model?: string;
  /**
   * The default is the harness's setting.
   */
  reasoning?: Reasoning;
  /**
   * For this step, within the run's own budget.
   */
  budget?: AgentBudget;
  /**
   * Capabilities without which the run is blocked. An MCP server is bound only if it is required.
   */
  requires?: Capabilities;
  /**
   * Variables for its shell that hold a credential's field, each as credential.field.
   */
  env?: SecretVariables;
  /**
   * The type of its report. Without it, the report is text.
   */
  schema?: TenantSchema;
}
export interface UseSource {
  /**
   * The module's file or folder, relative to this file.
   */
  module: string;
  /**
   * The version it must have. 1 accepts any 1.x.y.
   */
  version?: ModuleVersion;
  /**
   * The module's inputs.
   */
  with?: {
    [k: string]: DataTemplate;
  };
  /**
   * A declared credential for each of the module's slots.
   */
  credentials?: {
    [k: string]: string;
  };
  /**
   * Decided at compile time, from blueprint and a module's literal inputs. False leaves the module out of the plan.
   */
  when?: Expression;
}
/**
 * One job that a tenant owns. What it leaves out, it may not do.
 *
 */
export interface Blueprint {
  /**
   * The format version.
   */
  blueprint: 1;
  /**
   * The name to run it by. Also names its plan file.
   */
  id: Id;
  /**
   * Who answers for this job.
   */
  owner: string;
  /**
   * What the job is for.
   */
  description?: string;
  /**
   * False keeps it from running unattended. It still runs by hand.
   */
  enabled?: boolean;
  /**
   * The profile it was written for, such as standard@1. Matched exactly.
   */
  profile?: ProfileRef;
  /**
   * When it is due, and the time zone of run.date.
   */
  schedule?: Schedule;
  /**
   * Exact ids by which an outside queue may ask for it.
   */
  definitions?: Names;
  /**
   * One schema for each input. An input is required unless it has a default.
   */
  inputs?: NamedSchemas;
  /**
   * The files it may touch.
   */
  paths?: Paths;
  /**
   * The hosts it may reach. A host that a step writes out in full needs no entry.
   */
  hosts?: Hosts;
  /**
   * The model that generate steps ask.
   */
  model?: ModelChoice;
  /**
   * Credentials by name. Only a step's credential slot can name one.
   */
  credentials?: Credentials;
  /**
   * The most that one run may spend.
   */
  budget?: Budget;
  /**
   * A person approves the exact diff before it is committed.
   */
  approval?: boolean | Approval;
  /**
   * Skip the run when this file is already on the branch.
   */
  skip_if_exists?: Template;
  /**
   * The work, in order.
   */
  steps: SourceSteps;
  /**
   * The run's one commit. Required once a step writes.
   */
  commit?: {
    /**
     * The commit message.
     */
    message: Template;
  };
  /**
   * Where the commit goes beyond this repository. The default is none.
   */
  publish?: "none" | Publish;
  /**
   * The event sent once the work is verified. Without it, <id>.completed goes to the ledger alone.
   */
  completion?: {
    /**
     * An event route of the profile. The default is default.
     */
    route?: Id;
    /**
     * The event's type.
     */
    event: Id;
    /**
     * What the event carries as data.result.
     */
    data?: DataTemplate;
  };
  /**
   * Text that run prints.
   */
  output?: TextTemplate;
  /**
   * What an operator should do when a run went wrong.
   */
  rollback?: string;
}
export interface Publication {
  /**
   * The remote's name.
   */
  remote: string;
  /**
   * The ref that was verified.
   */
  ref: string;
  /**
   * The commit that the ref was seen to hold.
   */
  commit: string;
  pull_request?: PullRequest;
}
/**
 * The pull request that was opened.
 */
export interface PullRequest {
  /**
   * Its number.
   */
  number: number;
  /**
   * Its page.
   */
  url: string;
}
/**
 * A completion event or an alert, as CloudEvents 1.0 JSON. Its body is frozen when it is stored.
 *
 */
export interface RunEvent {
  /**
   * The CloudEvents version.
   */
  specversion: "1.0";
  /**
   * Derived from tenant, blueprint and key, so it is the same on every delivery.
   */
  id: string;
  /**
   * /blueplan/<tenant>/<blueprint>.
   */
  source: string;
  /**
   * The blueprint's event, or blueplan.run.failed or blueplan.run.blocked for an alert.
   */
  type: string;
  /**
   * The blueprint's id.
   */
  subject: string;
  /**
   * When the event was stored.
   */
  time: string;
  /**
   * The type of data.
   */
  datacontenttype: "application/json";
  data: EventData;
}
/**
 * What happened, with its evidence.
 */
export interface EventData {
  /**
   * The run's id.
   */
  run: string;
  /**
   * The time that the run was for, in UTC.
   */
  slot: string;
  /**
   * How it ended. Only alerts are failed or blocked.
   */
  outcome: "completed" | "unchanged" | "skipped" | "failed" | "blocked";
  /**
   * The plan's digest.
   */
  plan: string | null;
  /**
   * The commit that the run made.
   */
  commit: string | null;
  /**
   * The paths it changed, or for a skipped run the one it found.
   */
  paths: string[];
  /**
   * Where the work was seen on a remote.
   */
  published: null | Publication;
  /**
   * The blueprint's completion.data. A skipped run has none.
   */
  result?: Json;
  supersedes?: Superseded;
  error?: RunError;
}
/**
 * For a redo or revert: the run that this one replaces.
 */
export interface Superseded {
  /**
   * Its id.
   */
  run: string;
  /**
   * Its event's id.
   */
  event: string | null;
  /**
   * Its commit.
   */
  commit: string | null;
}
/**
 * For an alert: what went wrong.
 */
export interface RunError {
  /**
   * A stable code.
   */
  code: string;
  /**
   * The cause, in words.
   */
  message: string;
}
/**
 * The modules that blueplan add copied into this repository, pinned by digest.
 *
 */
export interface ModuleLock {
  /**
   * The format version.
   */
  lock: 1;
  /**
   * By module id, which is also its folder under blueprints/modules.
   */
  modules: {
    [k: string]: LockedModule;
  };
}
export interface LockedModule {
  /**
   * The module's version.
   */
  version: string;
  /**
   * The folder or git URL it came from.
   */
  source: string;
  /**
   * The commit it was taken from, for a git source.
   */
  commit?: string;
  /**
   * The digest of each file, by its path in the module's folder.
   */
  files: {
    [k: string]: string;
  };
}
/**
 * Versioned steps that blueprints share. A module has no grants of its own.
 *
 */
export interface Module {
  /**
   * The format version.
   */
  module: 1;
  /**
   * The module's name.
   */
  id: Id;
  /**
   * The module's own version.
   */
  version: ModuleVersion;
  /**
   * What the module is for.
   */
  description?: string;
  /**
   * One schema for each input. An input is required unless it has a default.
   */
  inputs?: NamedSchemas;
  /**
   * Slots that the caller fills with its own credentials.
   */
  credentials?: Names;
  /**
   * The work, in order. It sees inputs and run, and nothing of the caller.
   */
  steps: SourceSteps;
  /**
   * The value that the caller gets. A string that is exactly {{ … }} keeps its value's type.
   */
  outputs?: {
    [k: string]: DataTemplate;
  };
}
/**
 * A constant.
 *
 */
export interface LiteralExpr {
  /**
   * The constant. Null is the absent value.
   */
  value: Scalar;
}
/**
 * A reference.
 *
 */
export interface VarExpr {
  /**
   * A name in scope and its fields, joined by dots.
   */
  var: string;
}
/**
 * A look-up.
 *
 */
export interface GetExpr {
  /**
   * An object, list or text.
   */
  get: Expr;
  /**
   * A field's name, or an index.
   */
  key: Expr;
}
/**
 * An operator, filter or test.
 *
 */
export interface CallExpr {
  /**
   * A name in the function table.
   */
  call: string;
  /**
   * Its arguments, in order.
   */
  args: Expr[];
}
/**
 * A list operation over an expression.
 *
 */
export interface EachExpr {
  /**
   * A name in the table of list operations.
   */
  apply: string;
  /**
   * The list.
   */
  to: Expr;
  /**
   * The name for an item.
   */
  as: string;
  /**
   * Evaluated for each item.
   */
  by: Expr;
  /**
   * For sort: from high to low.
   */
  descending?: boolean;
}
/**
 * A list.
 *
 */
export interface ListExpr {
  /**
   * Its items.
   */
  list: Expr[];
}
/**
 * An object.
 *
 */
export interface ObjectExpr {
  /**
   * Its fields.
   */
  object: {
    [k: string]: Expr;
  };
}
/**
 * Logical and.
 *
 */
export interface AndExpr {
  /**
   * The value, when false.
   */
  and: Expr;
  /**
   * The value otherwise.
   */
  next: Expr;
}
/**
 * Logical or.
 *
 */
export interface OrExpr {
  /**
   * The value, when true.
   */
  or: Expr;
  /**
   * The value otherwise.
   */
  next: Expr;
}
/**
 * A choice of values.
 *
 */
export interface IfExpr {
  /**
   * The condition.
   */
  if: Expr;
  /**
   * The value when it holds.
   */
  yes: Expr;
  /**
   * The value otherwise.
   */
  no: Expr;
}
/**
 * A template.
 *
 */
export interface TextExpr {
  /**
   * What to write.
   */
  text: Parts;
}
/**
 * A value that is not escaped for HTML.
 *
 */
export interface RawPart {
  /**
   * The value.
   */
  raw: Expr;
}
/**
 * A conditional.
 *
 */
export interface WhenPart {
  /**
   * The condition.
   */
  when: Expr;
  /**
   * Written when it holds.
   */
  do: Parts;
  /**
   * Written otherwise.
   */
  else?: Parts;
}
/**
 * A loop.
 *
 */
export interface ForPart {
  /**
   * The name for an item.
   */
  for: string;
  /**
   * The name for the loop's counters.
   */
  loop?: string;
  /**
   * The list.
   */
  in: Expr;
  /**
   * Written for each item.
   */
  do: Parts;
  /**
   * Written when there is none.
   */
  else?: Parts;
}
/**
 * An assignment.
 *
 */
export interface SetPart {
  /**
   * A name, unique within its template.
   */
  set: string;
  /**
   * Its new value.
   */
  to: Expr;
}
/**
 * A type, as the checker knows it and as values are checked at run time.
 *
 */
export interface Type {
  /**
   * The kind of value. A scalar is text, a number or a boolean; never has no values.
   */
  type: "string" | "number" | "integer" | "boolean" | "array" | "object" | "scalar" | "any" | "never";
  /**
   * The value may be absent.
   */
  nullable?: boolean;
  /**
   * The author's words for it.
   */
  description?: string;
  /**
   * Used where the value is missing.
   */
  default?: Json;
  /**
   * The only values allowed.
   */
  enum?: (string | number | boolean)[];
  /**
   * An object's fields.
   */
  properties?: {
    [k: string]: Type;
  };
  /**
   * The fields that must be given.
   */
  required?: string[];
  /**
   * The type of other fields. Without it, there are none.
   */
  rest?: Type;
  /**
   * A list's items.
   */
  items?: Type;
  /**
   * The fewest items.
   */
  minItems?: number;
  /**
   * The most items.
   */
  maxItems?: number;
  /**
   * The fewest characters.
   */
  minLength?: number;
  /**
   * The most characters.
   */
  maxLength?: number;
  /**
   * An RE2 regular expression that must occur in the text.
   */
  pattern?: string;
  /**
   * A well-known form of text.
   */
  format?: StringFormat;
  /**
   * The least value.
   */
  minimum?: number;
  /**
   * The greatest value.
   */
  maximum?: number;
  /**
   * The value is above this.
   */
  exclusiveMinimum?: number;
  /**
   * The value is below this.
   */
  exclusiveMaximum?: number;
}
export interface ForEach {
  /**
   * The list.
   */
  in: Expr;
  /**
   * A longer list fails the run.
   */
  max: number;
}
/**
 * How text becomes a value.
 *
 */
export interface Reading {
  /**
   * The format.
   */
  as: FileFormat;
  /**
   * A row's type, or the data's.
   */
  type?: Type;
  /**
   * Only what stands under this heading.
   */
  section?: Expr;
  /**
   * Only the first so many lines or rows.
   */
  head?: Count;
  /**
   * Only the last so many lines or rows.
   */
  tail?: Count;
}
/**
 * Reads one file.
 *
 */
export interface ReadStep {
  /**
   * The step's name.
   */
  id: string;
  /**
   * The kind of step.
   */
  kind: "read";
  /**
   * Run only when this holds.
   */
  if?: Expr;
  /**
   * Run once for each item.
   */
  for_each?: ForEach;
  /**
   * The file.
   */
  path: Expr;
  /**
   * As of this time.
   */
  at?: Expr;
  /**
   * A missing file gives an absent value.
   */
  optional?: boolean;
  /**
   * How to read it.
   */
  reading: Reading;
}
/**
 * Reads the files of a glob.
 *
 */
export interface ReadGlobStep {
  /**
   * The step's name.
   */
  id: string;
  /**
   * The kind of step.
   */
  kind: "read_glob";
  /**
   * Run only when this holds.
   */
  if?: Expr;
  /**
   * Run once for each item.
   */
  for_each?: ForEach;
  /**
   * The files.
   */
  glob: string;
  /**
   * Only the last so many.
   */
  last?: Count;
  /**
   * As of this time.
   */
  at?: Expr;
  /**
   * A missing section gives an absent value.
   */
  optional?: boolean;
  /**
   * How to read each.
   */
  reading: Reading;
}
/**
 * Lists commits.
 *
 */
export interface GitLogStep {
  /**
   * The step's name.
   */
  id: string;
  /**
   * The kind of step.
   */
  kind: "git_log";
  /**
   * Run only when this holds.
   */
  if?: Expr;
  /**
   * Run once for each item.
   */
  for_each?: ForEach;
  /**
   * The most commits.
   */
  limit?: Expr;
  /**
   * From this time.
   */
  since?: Expr;
  /**
   * Up to this time.
   */
  until?: Expr;
  /**
   * A range, A..B.
   */
  range?: Expr;
  /**
   * Only commits that changed these.
   */
  paths?: Expr[];
}
/**
 * Computes named values.
 *
 */
export interface ComputeStep {
  /**
   * The step's name.
   */
  id: string;
  /**
   * The kind of step.
   */
  kind: "compute";
  /**
   * Run only when this holds.
   */
  if?: Expr;
  /**
   * Run once for each item.
   */
  for_each?: ForEach;
  /**
   * In order; each sees the ones before it.
   */
  values: {
    [k: string]: Expr;
  };
}
/**
 * Filters, groups, sorts and reshapes a list.
 *
 */
export interface QueryStep {
  /**
   * The step's name.
   */
  id: string;
  /**
   * The kind of step.
   */
  kind: "query";
  /**
   * Run only when this holds.
   */
  if?: Expr;
  /**
   * Run once for each item.
   */
  for_each?: ForEach;
  /**
   * The whole query, as list operations.
   */
  value: Expr;
}
/**
 * Fails the run unless a condition holds.
 *
 */
export interface AssertStep {
  /**
   * The step's name.
   */
  id: string;
  /**
   * The kind of step.
   */
  kind: "assert";
  /**
   * Run only when this holds.
   */
  if?: Expr;
  /**
   * Run once for each item.
   */
  for_each?: ForEach;
  /**
   * The condition.
   */
  that: Expr;
  /**
   * What the failure says.
   */
  message: Expr;
}
/**
 * Asks the model.
 *
 */
export interface GenerateStep {
  /**
   * The step's name.
   */
  id: string;
  /**
   * The kind of step.
   */
  kind: "generate";
  /**
   * Run only when this holds.
   */
  if?: Expr;
  /**
   * Run once for each item.
   */
  for_each?: ForEach;
  /**
   * The system prompt.
   */
  system?: Expr;
  /**
   * The question.
   */
  prompt: Expr;
  /**
   * The answer's type. Without it, text.
   */
  answer?: Type;
}
/**
 * Writes a file from a template.
 *
 */
export interface WriteStep {
  /**
   * The step's name.
   */
  id: string;
  /**
   * The kind of step.
   */
  kind: "write";
  /**
   * Run only when this holds.
   */
  if?: Expr;
  /**
   * Run once for each item.
   */
  for_each?: ForEach;
  /**
   * The file.
   */
  path: Expr;
  /**
   * Its text.
   */
  text: Expr;
}
/**
 * Writes a file from data.
 *
 */
export interface WriteDataStep {
  /**
   * The step's name.
   */
  id: string;
  /**
   * The kind of step.
   */
  kind: "write_data";
  /**
   * Run only when this holds.
   */
  if?: Expr;
  /**
   * Run once for each item.
   */
  for_each?: ForEach;
  /**
   * The file.
   */
  path: Expr;
  /**
   * Its data.
   */
  data: Expr;
  /**
   * For CSV: the columns, so that an empty list still has a header.
   */
  columns?: string[];
}
/**
 * Adds text to a file or section.
 *
 */
export interface AppendStep {
  /**
   * The step's name.
   */
  id: string;
  /**
   * The kind of step.
   */
  kind: "append";
  /**
   * Run only when this holds.
   */
  if?: Expr;
  /**
   * Run once for each item.
   */
  for_each?: ForEach;
  /**
   * The file.
   */
  path: Expr;
  /**
   * Under this heading.
   */
  section?: Expr;
  /**
   * Where to add.
   */
  at: "start" | "end";
  /**
   * The text.
   */
  text: Expr;
}
/**
 * Adds rows to a table.
 *
 */
export interface AppendRowsStep {
  /**
   * The step's name.
   */
  id: string;
  /**
   * The kind of step.
   */
  kind: "append_rows";
  /**
   * Run only when this holds.
   */
  if?: Expr;
  /**
   * Run once for each item.
   */
  for_each?: ForEach;
  /**
   * The file.
   */
  path: Expr;
  /**
   * Under this heading.
   */
  section?: Expr;
  /**
   * Where to add.
   */
  at: "start" | "end";
  /**
   * The key column.
   */
  unique?: string;
  /**
   * The rows.
   */
  rows: Expr;
}
/**
 * Deletes a file.
 *
 */
export interface DeleteStep {
  /**
   * The step's name.
   */
  id: string;
  /**
   * The kind of step.
   */
  kind: "delete";
  /**
   * Run only when this holds.
   */
  if?: Expr;
  /**
   * Run once for each item.
   */
  for_each?: ForEach;
  /**
   * The file.
   */
  path: Expr;
}
/**
 * Lists new messages' metadata.
 *
 */
export interface MailStep {
  /**
   * The step's name.
   */
  id: string;
  /**
   * The kind of step.
   */
  kind: "mail";
  /**
   * Run only when this holds.
   */
  if?: Expr;
  /**
   * Run once for each item.
   */
  for_each?: ForEach;
  /**
   * The server.
   */
  host: Expr;
  /**
   * Its port.
   */
  port?: Expr;
  /**
   * TLS from the start.
   */
  tls: Expr;
  /**
   * The folder.
   */
  folder: Expr;
  /**
   * The login.
   */
  credential: string;
  /**
   * The cursor.
   */
  after?: Expr;
  /**
   * The first day.
   */
  since?: Expr;
  /**
   * The most messages.
   */
  limit: number;
}
/**
 * Reads a document over HTTP.
 *
 */
export interface FetchStep {
  /**
   * The step's name.
   */
  id: string;
  /**
   * The kind of step.
   */
  kind: "fetch";
  /**
   * Run only when this holds.
   */
  if?: Expr;
  /**
   * Run once for each item.
   */
  for_each?: ForEach;
  /**
   * What to GET.
   */
  url: Expr;
  /**
   * The credential to send.
   */
  credential?: string;
  /**
   * 404 or 410 gives an absent value.
   */
  optional?: boolean;
  /**
   * How to read it.
   */
  reading: Reading;
}
/**
 * Runs a program in the sandbox.
 *
 */
export interface ExecStep {
  /**
   * The step's name.
   */
  id: string;
  /**
   * The kind of step.
   */
  kind: "exec";
  /**
   * Run only when this holds.
   */
  if?: Expr;
  /**
   * Run once for each item.
   */
  for_each?: ForEach;
  /**
   * The program and its arguments.
   *
   * @minItems 1
   */
  command: string[];
  /**
   * Its input.
   */
  with: Expr;
  /**
   * Its output's type.
   */
  answer: Type;
  /**
   * By variable: credential.field.
   */
  env?: {
    [k: string]: string;
  };
  /**
   * It may use the host's network.
   */
  network?: boolean;
  /**
   * When it is killed.
   */
  timeout: Duration;
}
/**
 * Runs a coding agent in the sandbox.
 *
 */
export interface AgentStep {
  /**
   * The step's name.
   */
  id: string;
  /**
   * The kind of step.
   */
  kind: "agent";
  /**
   * Run only when this holds.
   */
  if?: Expr;
  /**
   * Run once for each item.
   */
  for_each?: ForEach;
  /**
   * The task.
   */
  prompt: Expr;
  /**
   * Added to the system prompt.
   */
  persona?: Expr;
  /**
   * What it may do.
   */
  tools: ToolProfile;
  /**
   * One of the plan's models.
   */
  model?: string;
  /**
   * How hard it thinks.
   */
  reasoning?: Reasoning;
  /**
   * For this step.
   */
  budget: AgentBudget;
  /**
   * What the harness must bind.
   */
  requires: Capabilities;
  /**
   * By variable: credential.field.
   */
  env?: {
    [k: string]: string;
  };
  /**
   * Its report's type.
   */
  report?: Type;
}
/**
 * A module, inlined.
 *
 */
export interface ModuleStep {
  /**
   * The step's name.
   */
  id: string;
  /**
   * The kind of step.
   */
  kind: "module";
  /**
   * Run only when this holds.
   */
  if?: Expr;
  /**
   * Run once for each item.
   */
  for_each?: ForEach;
  /**
   * Its id and version.
   */
  module: string;
  /**
   * Its inputs.
   */
  with: Expr;
  /**
   * Their type.
   */
  inputs: Type;
  /**
   * Its steps.
   */
  steps: Step[];
  /**
   * Its value.
   */
  outputs: Expr;
}
/**
 * A module that was left out at compile time. Its value is absent.
 *
 */
export interface OmittedStep {
  /**
   * The step's name.
   */
  id: string;
  /**
   * The kind of step.
   */
  kind: "omitted";
  /**
   * Run only when this holds.
   */
  if?: Expr;
  /**
   * Run once for each item.
   */
  for_each?: ForEach;
  /**
   * Its id and version.
   */
  module: string;
  /**
   * Why.
   */
  reason: string;
}
/**
 * A compiled blueprint: data, not code. The runtime checks it again before every run.
 *
 */
export interface Plan {
  /**
   * The format version.
   */
  plan: 1;
  /**
   * The blueprint's id.
   */
  id: Id;
  /**
   * SHA-256 of the rest of the plan.
   */
  digest: string;
  /**
   * The blueprint's file.
   */
  source: string;
  /**
   * The digest of every file it was compiled from, line ends aside.
   */
  sources: {
    [k: string]: string;
  };
  /**
   * Who answers for this job.
   */
  owner: string;
  /**
   * What the job is for.
   */
  description?: string;
  /**
   * False keeps it from running unattended.
   */
  enabled?: boolean;
  /**
   * The profile it was written for.
   */
  profile?: ProfileRef;
  /**
   * When it is due.
   */
  schedule?: Schedule;
  /**
   * Ids by which an outside queue may ask for it.
   */
  definitions?: Names;
  /**
   * The type of its inputs.
   */
  inputs: Type;
  /**
   * The files it may touch.
   */
  paths: {
    /**
     * May be read.
     */
    read: Globs;
    /**
     * May be written, deleted and read back.
     */
    write: Globs;
  };
  /**
   * The hosts it may reach.
   */
  hosts?: Hosts;
  model?: PlanModel;
  /**
   * The credentials that its steps use.
   */
  credentials?: Credentials;
  /**
   * The most that one run may spend.
   */
  budget?: Budget;
  /**
   * A person approves the diff first.
   */
  approval?: {
    /**
     * How long the diff waits.
     */
    expires: Duration;
  };
  /**
   * Skip the run when this file is there.
   */
  skip_if_exists?: Expr;
  /**
   * The work, in order.
   */
  steps: Step[];
  /**
   * The run's one commit.
   */
  commit?: {
    /**
     * Its message.
     */
    message: Expr;
  };
  /**
   * Where the commit goes.
   */
  publish?: Publish;
  /**
   * The completion event.
   */
  completion: {
    /**
     * Without it, the event stays in the ledger.
     */
    route?: Id;
    /**
     * Its type.
     */
    event: string;
    /**
     * Its result.
     */
    data?: Expr;
  };
  /**
   * Text that run prints.
   */
  output?: Expr;
  /**
   * What to do when a run went wrong.
   */
  rollback?: string;
}
/**
 * The model that generate steps ask.
 */
export interface PlanModel {
  /**
   * The route.
   */
  route: Id;
  /**
   * The model.
   */
  name: string;
  /**
   * Tried in order when the first is unavailable.
   */
  fallback?: Names;
  /**
   * The longest answer.
   */
  max_tokens: Count;
  /**
   * Sent only when given.
   */
  temperature?: number;
}
export interface ModelRoute {
  /**
   * The protocol. openai also serves OpenRouter, Ollama and llama.cpp.
   */
  api: "openai" | "anthropic" | "llm-connect";
  /**
   * The base URL.
   */
  url: Setting;
  /**
   * The API key.
   */
  key?: Setting;
  /**
   * For one request. The default is 5m.
   */
  timeout?: Duration;
  /**
   * Further tries after a passing fault. The default is 2.
   */
  retries?: number;
  /**
   * For openai: the field that limits the answer. The default is max_completion_tokens for OpenAI and Azure, else max_tokens.
   */
  token_field?: "max_tokens" | "max_completion_tokens";
  /**
   * By model name, for a million tokens. Needed for a cost budget.
   */
  prices?: {
    [k: string]: Price;
  };
}
export interface Price {
  /**
   * For prompt tokens.
   */
  input: number;
  /**
   * For answer tokens.
   */
  output: number;
}
export interface HttpEventRoute {
  /**
   * The protocol.
   */
  api: "webhook" | "state-hub";
  /**
   * For a webhook, where to post. For State Hub, its base URL.
   */
  url: Setting;
  /**
   * Sent as a bearer token.
   */
  key?: Setting;
  /**
   * A Standard Webhooks signing secret, whsec_ and base64.
   */
  secret?: Setting;
  /**
   * For one delivery. The default is 10s.
   */
  timeout?: Duration;
}
export interface LedgerEventRoute {
  /**
   * Events stay in the ledger.
   */
  api: "ledger";
}
export interface VaultRoute {
  /**
   * OpenBao or Vault, with a KV version 2 engine.
   */
  api: "vault";
  /**
   * The server's address.
   */
  url: Setting;
  /**
   * Sent as X-Vault-Namespace.
   */
  namespace?: string;
  /**
   * The operator's token. It is never revoked.
   */
  token?: Setting;
  /**
   * Log in for each credential, and revoke that token at once.
   */
  approle?: {
    /**
     * The role's id.
     */
    role_id: Setting;
    /**
     * The role's secret.
     */
    secret_id: Setting;
    /**
     * Where AppRole is mounted. The default is approle.
     */
    mount?: string;
  };
}
export interface EnvRoute {
  /**
   * Credentials come from the environment.
   */
  api: "env";
  /**
   * By path and field: the variable that holds it.
   */
  secrets: {
    [k: string]: {
      [k: string]: string;
    };
  };
}
export interface FileRoute {
  /**
   * A credential is a folder with one file for each field, as Kubernetes mounts a secret.
   */
  api: "file";
  /**
   * The folder that paths start from, relative to the profile.
   */
  root: string;
}
export interface CommitSettings {
  /**
   * The author's name. The default is Blueplan.
   */
  name?: string;
  /**
   * The author's address. The default is blueplan@localhost.
   */
  email?: string;
  /**
   * Sign every commit.
   */
  sign?: {
    /**
     * The kind of signature.
     */
    format: "ssh" | "openpgp";
    /**
     * For ssh, the key's file, relative to the profile. For openpgp, its id.
     */
    key: string;
  };
}
export interface RemoteSettings {
  /**
   * Where to fetch and push. The repository's own config is never used for this.
   */
  url: Setting;
  /**
   * For an HTTP remote and its forge.
   */
  token?: Setting;
  /**
   * Sent with the token. The default is x-access-token.
   */
  username?: string;
  /**
   * Where pull requests are opened.
   */
  forge?: {
    /**
     * The kind of forge.
     */
    api: "gitea" | "github";
    /**
     * The API's base URL, such as https://api.github.com or https://git.example.org/api/v1.
     */
    url: Setting;
    /**
     * The repository, as owner/name.
     */
    repo: string;
  };
}
export interface Grants {
  [k: string]: Globs;
}
export interface Ceiling {
  /**
   * Globs of the files that plans may write.
   */
  write?: Globs;
  /**
   * By route: model names.
   */
  models?: Grants;
  /**
   * By route: event types.
   */
  events?: Grants;
  /**
   * By route: secret paths.
   */
  credentials?: Grants;
  /**
   * By remote: branches to push. Pull requests push blueplan/<id>/*.
   */
  publish?: Grants;
  /**
   * IMAP hosts. One without a port is granted on every port.
   */
  mail?: HostList;
  /**
   * HTTP hosts. One without a port is granted on every port.
   */
  fetch?: HostList;
  /**
   * The programs that exec steps may start, or true for any.
   */
  exec?: boolean | Names;
  /**
   * Those programs may ask for the host's network, all of it.
   */
  exec_network?: boolean;
  /**
   * The harnesses that agent steps may run on, in order of preference, or true for any.
   */
  agents?: boolean | HarnessName[];
  /**
   * Agents may have a shell, and so start any program in the sandbox.
   */
  agent_shell?: boolean;
  /**
   * The MCP servers, of harnesses.servers, that agents may reach.
   */
  agent_servers?: Names;
  /**
   * The most that the tenant may spend.
   */
  budget?: {
    /**
     * In one run.
     */
    run?: Budget;
    /**
     * In one UTC day.
     */
    day?: {
      /**
       * Prompt and answer tokens together.
       */
      tokens?: number;
      /**
       * In the currency of the routes' prices.
       */
      cost?: number;
    };
  };
}
export interface TenantSettings {
  /**
   * A checkout or bare repository, relative to the profile, or a URL.
   */
  repo: string;
  /**
   * The branch that runs commit to. The default is the one checked out.
   */
  branch?: BranchName;
  /**
   * Other names for the tenant.
   */
  aliases?: Names;
  /**
   * Only workers started with this --lane run the tenant. The default is default for a path; a URL without one runs anywhere.
   */
  lane?: Id;
  /**
   * What starts its scheduled blueprints: the worker's schedule (the default), or tasks from the queue. Never both.
   */
  trigger?: "schedule" | "queue";
  /**
   * A plan runs only once an owner has approved its digest.
   */
  plan_approval?: {
    /**
     * The names whose approval counts.
     *
     * @minItems 1
     */
    owners: string[];
    /**
     * The fewest clean shadow runs that any plan needs first. An approval may ask for more.
     */
    pilot?: number;
  };
  /**
   * Remotes by name.
   */
  remotes?: {
    [k: string]: RemoteSettings;
  };
  /**
   * The ceiling. What is not listed is refused.
   */
  allow?: Ceiling;
}
export interface IntakeSettings {
  /**
   * The kind of queue.
   */
  api?: "issue-core";
  /**
   * Its base URL.
   */
  url?: Setting;
  /**
   * Sent as a bearer token.
   */
  key?: Setting;
  /**
   * An issue must carry them all. The default is automated.
   */
  labels?: Names;
  /**
   * The name under which issues are claimed. The default is blueplan.
   */
  assignee?: string;
  /**
   * How often a task is tried. The default is 3.
   */
  attempts?: number;
  /**
   * Between a worker's polls. The default is 30s.
   */
  interval?: Duration;
}
export interface HarnessSetup {
  /**
   * Where harnesses are installed, relative to the profile. The default is harnesses in this host's state folder.
   */
  folder?: string;
  /**
   * The node program for a harness that needs a newer one than Blueplan runs on.
   */
  node?: string;
  /**
   * MCP servers by name, over streamable HTTP.
   */
  servers?: {
    [k: string]: McpServer;
  };
}
export interface McpServer {
  /**
   * Its endpoint.
   */
  url: Setting;
  /**
   * Sent as a bearer token. The agent never sees it.
   */
  token?: Setting;
  /**
   * The capabilities that it stands for: shared_memory, messaging or coordination.
   *
   * @minItems 1
   */
  provides: ("shared_memory" | "messaging" | "coordination")[];
}
/**
 * What an operator owns: the routes that exist and each tenant's ceiling.
 *
 */
export interface Profile {
  /**
   * The format version.
   */
  profile: 1;
  /**
   * The profile's name.
   */
  id: Id;
  /**
   * The profile's own version.
   */
  version: number;
  /**
   * Other versions of this profile whose blueprints still run.
   */
  accepts?: number[];
  /**
   * Model routes by name.
   */
  models?: {
    [k: string]: ModelRoute;
  };
  /**
   * Event routes by name.
   */
  events?: {
    [k: string]: EventRoute;
  };
  /**
   * Credential routes by name.
   */
  credentials?: {
    [k: string]: CredentialRoute;
  };
  /**
   * Where failed and blocked runs are reported.
   */
  alerts?: {
    /**
     * An event route.
     */
    route: string;
  };
  /**
   * Where tasks wait. What is left out comes from ISSUE_CORE_URL, ISSUE_CORE_API_KEY and AGENT_HARNESS_INTAKE_LABELS.
   */
  intake?: IntakeSettings;
  /**
   * Who may use the worker's HTTP API, by the name that the ledger records.
   */
  tokens?: {
    [k: string]: ApiToken;
  };
  /**
   * How long prompts, answers and file contents are kept for replay. The default is 30d.
   */
  retention?: Duration;
  /**
   * How commits are made.
   */
  commits?: CommitSettings;
  /**
   * What exec and agent steps see beyond /usr.
   */
  sandbox?: {
    /**
     * Further folders that programs may read, such as a language's installation. Their bin folders join the PATH.
     */
    mounts?: string[];
  };
  /**
   * What agent steps run on. blueplan harness keeps the rest in the state.
   */
  harnesses?: HarnessSetup;
  /**
   * For demonstrations: a YAML file, relative to the profile, that maps blueprint id and step id to an answer. No model, mail server, URL, program or agent is then used.
   */
  recorded?: string;
  /**
   * Tenants by name.
   */
  tenants: {
    [k: string]: TenantSettings;
  };
}
export interface ApiToken {
  /**
   * The bearer token, of 16 characters or more.
   */
  token: Setting;
  /**
   * A tenant's name, or * for the operator.
   */
  scope: string;
}
/**
 * The body of a request to the HTTP API. Each operation takes some of these keys.
 *
 */
export interface ApiRequest {
  /**
   * The blueprint's id.
   */
  blueprint?: Id;
  /**
   * The run's inputs.
   */
  inputs?: {
    [k: string]: Json;
  };
  /**
   * One key gives at most one commit and one event.
   */
  key?: string;
  /**
   * The slot, as an ISO time.
   */
  at?: string;
  /**
   * The digest of the diff that was looked at.
   */
  digest?: string;
  /**
   * Why.
   */
  reason?: string;
  /**
   * Whether the harness can be chosen.
   */
  enabled?: boolean;
  /**
   * The models that the harness may ask. Null is any.
   *
   * @maxItems 100
   */
  models?: string[] | null;
  /**
   * The level for a step that names none. Null is the harness's own default.
   */
  reasoning?: "low" | "medium" | "high" | null;
  /**
   * The profile's model routes that the harness may use. Null is any.
   *
   * @maxItems 100
   */
  providers?: string[] | null;
  /**
   * By model route: the credential whose token is used in place of the route's key.
   */
  accounts?: {
    [k: string]: {
      /**
       * A credential route of the profile.
       */
      route: string;
      /**
       * The credential's path there.
       */
      path: string;
    };
  };
}
/**
 * A request from an outside queue to run one blueprint. Other keys are ignored, since queues have their own.
 *
 */
export interface Task {
  /**
   * One id gives at most one commit. Without it, every hand-over is a new run.
   */
  id?: string | number;
  /**
   * A tenant's name, alias, repository, or its repository's folder name.
   */
  target_repo: string;
  /**
   * One of a blueprint's definitions, or its id, exactly.
   */
  activity_definition_id?: string | null;
  /**
   * A blueprint's id, exactly.
   */
  blueprint?: string | null;
  /**
   * If given, it must be the profile's id@version.
   */
  harness_profile_ref?: string | null;
  /**
   * The time that the run is for. The default is when the task was taken.
   */
  slot?: string | null;
  /**
   * Passed on if the blueprint has an input of this name.
   */
  title?: string | null;
  /**
   * Passed on if the blueprint has an input of this name.
   */
  description?: string | null;
  /**
   * The run's inputs.
   */
  inputs?: {
    [k: string]: Json;
  };
  [k: string]: unknown;
}
/**
 * By path: the text, a file to take it from, or null for no such file.
 *
 */
export interface TestFiles {
  [k: string]: null | TextTemplate;
}
export interface TestCommit {
  /**
   * When it was committed, as a date or ISO time.
   */
  date: string;
  /**
   * Its first line.
   */
  subject: string;
  /**
   * The rest of its message.
   */
  body?: string;
  /**
   * Its author's name.
   */
  author?: string;
  /**
   * Its id. The default is derived from its place in the history.
   */
  sha?: string;
  /**
   * Marks it as the runtime's own commit.
   */
  run?: string;
  /**
   * Names by which a range can refer to it.
   */
  tags?: string[];
  /**
   * Further paths it changed, whose text does not matter.
   */
  touches?: string[];
  /**
   * The files it changed.
   */
  files?: TestFiles;
}
export interface TestCase {
  /**
   * What the case shows.
   */
  name: string;
  /**
   * The run's slot, as an ISO time.
   */
  clock: string;
  /**
   * The run's id. The default is test.
   */
  run?: string;
  /**
   * The run's inputs.
   */
  inputs?: {
    [k: string]: Json;
  };
  /**
   * Commits on the branch, in any order.
   */
  history?: TestCommit[];
  /**
   * Files at the branch's tip, on top of those of the history.
   */
  files?: TestFiles;
  /**
   * By ISO time: files as a read with exactly that at finds them, without a commit in the history.
   */
  as_of?: {
    [k: string]: TestFiles;
  };
  /**
   * Recorded answers by step: brief, or scan.mail in a module, or brief[0] in a loop.
   */
  answers?: {
    [k: string]: Json;
  };
  expect?: Expectation;
}
/**
 * What must come out. Whatever is left out is not compared, but a run must not fail unless error says so.
 */
export interface Expectation {
  /**
   * How the run ends.
   */
  outcome?: "completed" | "unchanged" | "skipped" | "failed" | "blocked";
  /**
   * The failure.
   */
  error?: {
    /**
     * Its code.
     */
    code: string;
    /**
     * Text that its message contains.
     */
    message?: string;
  };
  /**
   * Every file that changes, with its whole text. Null is a deletion.
   */
  files?: TestFiles;
  /**
   * The commit message.
   */
  message?: string;
  /**
   * The completion event.
   */
  event?: {
    /**
     * Its type.
     */
    type?: string;
    /**
     * Its result.
     */
    result?: Json;
  };
  /**
   * The text that run prints.
   */
  output?: string;
  /**
   * By step: texts that its prompt contains.
   */
  prompts?: {
    [k: string]: string[];
  };
}
/**
 * Offline test cases for one blueprint.
 *
 */
export interface TestFile {
  /**
   * The format version.
   */
  test: 1;
  /**
   * The blueprint's id. The default is this file's name.
   */
  blueprint?: string;
  /**
   * Files that every case starts with.
   */
  files?: TestFiles;
  /**
   * The cases.
   */
  cases: TestCase[];
}
