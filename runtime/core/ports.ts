// What steps need from the world. Git, the test runner and replay each provide these in their own way.
import type { AgentStep, ExecStep, Type } from "../../generated/formats.ts";
import type { Value } from "./values.ts";

/** A repository as of one commit. `at` is a time in milliseconds: the tree as the branch held it then. */
export interface Snapshot {
  /** A file's text, or null where there is none. */
  read(path: string, at?: number): Promise<string | null>;
  /** The files that a glob matches, in path order. */
  list(glob: string, at?: number): Promise<string[]>;
  log(query: LogQuery): Promise<LogEntry[]>;
}

export interface LogQuery {
  limit?: number;
  since?: number;
  until?: number;
  range?: string;
  paths?: string[];
}

export type LogEntry = {
  sha: string;
  author: string;
  date: string;
  subject: string;
  body: string;
  /** The run that made the commit, if the runtime did. */
  run: string | null;
};

export interface Change {
  path: string;
  /** Null deletes the file. */
  text: string | null;
}

/** Something that a step asks of the world beyond the repository. Every answer is recorded, and fits `answer`. */
export type Question = ModelQuestion | MailQuestion | FetchQuestion | ExecQuestion | AgentQuestion;

export interface ModelQuestion {
  kind: "model";
  system?: string;
  prompt: string;
  /** Without it, text. */
  answer?: Type;
}

export interface MailQuestion {
  kind: "mail";
  host: string;
  port: number;
  tls: boolean;
  folder: string;
  /** Always a credential's name. Steps never hold a secret. */
  credential: string;
  after: string;
  since?: number;
  limit: number;
  answer: Type;
}

export interface FetchQuestion {
  kind: "fetch";
  url: string;
  credential?: string;
  /** The document's text, or absent where there is none. */
  answer: Type;
}

export interface ExecQuestion extends Pick<ExecStep, "command" | "env" | "network" | "timeout" | "answer"> {
  kind: "exec";
  input: Value;
  /** The digest of the files that it sees. */
  view: string;
}

export interface AgentQuestion
  extends Pick<AgentStep, "tools" | "model" | "reasoning" | "budget" | "requires" | "env"> {
  kind: "agent";
  /** The persona. */
  system?: string;
  prompt: string;
  /** Without it, text. */
  report?: Type;
  /** The digest of the files that it sees. */
  view: string;
  answer: Type;
}

export interface Outside {
  /** `step` names the asker as test cases do, such as brief or triage.rows[2]. `files` are what a program or an agent sees. */
  ask(step: string, question: Question, files?: readonly Change[]): Promise<Value>;
}
