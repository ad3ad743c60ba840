import type { Step } from "../../generated/formats.ts";
import { agent } from "./agent.ts";
import { append, appendRows } from "./append.ts";
import type { Executor } from "./context.ts";
import { gitLog } from "./git-log.ts";
import { module } from "./module.ts";
import { exec, fetch, generate, mail } from "./outside.ts";
import { read, readGlob } from "./read.ts";
import { assert, compute, query } from "./values.ts";
import { remove, write, writeData } from "./write.ts";

const EXECUTORS: { [S in Step as S["kind"]]: Executor<S> } = {
  read,
  read_glob: readGlob,
  git_log: gitLog,
  compute,
  query,
  assert,
  generate,
  write,
  write_data: writeData,
  append,
  append_rows: appendRows,
  delete: remove,
  mail,
  fetch,
  exec,
  agent,
  module,
  omitted: () => null,
};

export const executorOf = (step: Step) => EXECUTORS[step.kind] as Executor<Step>;
