const MiB = 1024 * 1024;

/** Every limit, with the words that docs/limits.md and the refusals use for it. */
export const LIMITS = {
  sourceBytes: { most: MiB, of: "bytes in a blueprint, module or template" },
  yamlNodes: { most: 1_000_000, of: "values in a YAML document, with its aliases expanded" },
  nesting: { most: 100, of: "levels of nesting in YAML, JSON, an expression, a template or a type" },
  planNodes: { most: 200_000, of: "expressions and steps in a plan, with includes, macros and modules inlined" },
  planBytes: { most: 32 * MiB, of: "bytes in a plan file" },
  moduleFiles: { most: 500, of: "files in a module that is added" },
  typeSize: { most: 500_000, of: "characters in one type" },
  patternLength: { most: 1000, of: "characters in a regular expression" },
  globStates: { most: 20_000, of: "states in a glob, or in the comparison of two" },
  work: { most: 20_000_000, of: "units of work for a run's expressions and templates" },
  valueSize: { most: 32 * MiB, of: "characters in one value or rendered text" },
  stepRuns: { most: 100_000, of: "steps executed in one run, counting loops" },
  fileBytes: { most: 16 * MiB, of: "bytes in a file that is read or written" },
  runBytes: { most: 128 * MiB, of: "bytes that one run reads, and as many that it writes" },
  globFiles: { most: 10_000, of: "files read through one glob" },
  changedFiles: { most: 10_000, of: "files changed by one run" },
  pathLength: { most: 1000, of: "bytes in a path" },
  commits: { most: 100_000, of: "commits listed by one git_log step" },
  messageBytes: { most: 64 * 1024, of: "bytes in a commit message" },
  eventBytes: { most: 256 * 1024, of: "bytes in an event's result" },
  inputBytes: { most: 512 * 1024, of: "bytes in a run's inputs" },
  responseBytes: { most: 16 * MiB, of: "bytes in an HTTP response or a program's output" },
  sessionBytes: { most: 64 * MiB, of: "bytes in one request of an agent, or in all that it changed" },
  requestBytes: { most: MiB, of: "bytes in a task, or in a request to the HTTP API" },
  mcpBytes: { most: 4 * MiB, of: "bytes in a message to the MCP server, or in the result of one of its tools" },
  unsavedFiles: { most: 500, of: "unsaved files that go with a draft to the MCP server" },
  profileBytes: { most: 4 * MiB, of: "bytes in a profile, or in its file of recorded answers" },
  secretBytes: { most: MiB, of: "bytes in a file that holds a key or a credential's field" },
  keyLength: { most: 500, of: "characters in a run's key" },
  backfillSlots: { most: 1000, of: "slots in one backfill" },
  listedSlots: { most: 100_000, of: "slots that schedule lists" },
  recordBytes: { most: 16 * MiB, of: "bytes in one ledger record" },
} as const;

export type Limit = keyof typeof LIMITS;

export function describeLimit(limit: Limit): string {
  const { most, of } = LIMITS[limit];
  return `the limit is ${String(most).replace(/\B(?=(\d{3})+$)/g, ",")} ${of}`;
}
