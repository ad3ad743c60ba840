// One session of a harness in the sandbox, with a broker beside it.
import type { Reasoning, ToolProfile } from "../../../generated/formats.ts";
import { conform } from "../../core/conform.ts";
import { Fault, holdTo, messageOf } from "../../core/fault.ts";
import { LIMITS } from "../../core/limits.ts";
import { INTEGER, listOf, objectOf, optional, STRING } from "../../core/types.ts";
import type { AgentResult, AgentSession } from "../../run/agent-ports.ts";
import { parseJson } from "../../run/answer-schema.ts";
import type { Secrets } from "../../run/secrets.ts";
import { type Confine, OWN_NODE } from "../bubblewrap.ts";
import { type Handler, openBroker } from "./broker.ts";
import { type Adapter, BROKER, HOME } from "./contract.ts";
import type { Program } from "./installation.ts";
import { brokered, callServer, type ModelAccess, type ServerAccess } from "./relay.ts";
import { type Debrief, type Orders, supervise } from "./supervisor.ts";
import { WIRES } from "./wires.ts";

const SOCKET = "/run/broker";
const FOLDER_BYTES = String(512 * 1024 * 1024);

const DEBRIEF = objectOf({
  code: optional(INTEGER),
  stdout: STRING,
  stderr: STRING,
  changes: listOf(objectOf({ path: STRING, text: optional(STRING), problem: { ...STRING, default: "" } })),
});

export interface Setup {
  adapter: Adapter;
  program: Program;
  confine: Confine;
  secrets: Secrets;
  access: ModelAccess;
  servers: readonly ServerAccess[];
  model: string;
  tools: ToolProfile;
  reasoning: Reasoning | undefined;
}

export async function runSession(setup: Setup, session: AgentSession): Promise<AgentResult> {
  const { adapter, program, access, servers, model, tools, secrets } = setup;
  const launch = adapter.launch({
    wire: access.wire,
    model,
    maxTokens: access.maxTokens,
    system: session.system,
    tools,
    reasoning: session.reasoning ?? setup.reasoning,
    servers: Object.fromEntries(servers.map(({ name }) => [name, `${BROKER}/mcp/${name}`])),
  });
  const stop = new AbortController();
  const signal = AbortSignal.any([session.signal, stop.signal]);
  let result: AgentResult | undefined;

  const ask: Handler = async (text, { headers }) => {
    const { status, type, body } = await session.onRequest(brokered(access, text, headers, signal));
    return { status, headers: { "content-type": type }, body };
  };
  const debrief: Handler = async (text) => {
    const latest = resultOf(text, setup);
    const input = session.review(latest);
    result = input === undefined ? latest : undefined;
    return {
      status: 200,
      body: JSON.stringify(input === undefined ? null : { command: [...program.command, ...launch.again], input }),
    };
  };
  const broker = await openBroker(
    new Map([
      [`POST /v1/${WIRES[access.wire].path}`, ask],
      ["POST /debrief", debrief],
      ...servers.flatMap((server) =>
        ["POST", "DELETE"].map(
          (method) => [`${method} /mcp/${server.name}`, toServer(server, method, secrets, signal)] as const,
        ),
      ),
    ]),
    (error) => stop.abort(error),
  );

  const orders: Orders = {
    files: Object.fromEntries([
      ...session.files.map(({ path, text }) => [`/work/${path}`, text ?? ""]),
      ...Object.entries(launch.files).map(([path, content]) => [
        `${HOME}/${path}`,
        typeof content === "string" ? content : JSON.stringify(content),
      ]),
    ]),
    command: [...program.command, ...launch.args],
    input: session.prompt,
    socket: SOCKET,
    port: Number(new URL(BROKER).port),
    mostBytes: LIMITS.fileBytes.most,
    mostFiles: LIMITS.changedFiles.most,
  };
  const memory = (folder: string) => ["--size", FOLDER_BYTES, "--tmpfs", folder];
  const { problem = "ended without a result", stderr } = await setup
    .confine({
      command: [OWN_NODE, "-e", `(${supervise.toString()})()`],
      view: [
        ...program.view,
        ...memory("/work"),
        ...memory(HOME),
        "--ro-bind",
        broker.socket,
        SOCKET,
        "--chdir",
        "/work",
      ],
      // The harness's own variables come last, so that no credential's name can steer it.
      env: [...session.env, ["HOME", HOME], ...Object.entries(launch.env)],
      input: JSON.stringify(orders),
      timeoutMs: Infinity,
      signal,
    })
    .finally(() => broker.close());
  signal.throwIfAborted();
  if (result) return result;
  throw new Fault("agent-failed", `the sandbox of ${adapter.name} ${problem}${lastWords(stderr, secrets)}`);
}

const lastWords = (text: string, secrets: Secrets) => text.trim() && `: ${secrets.scrub(text).trim().slice(-500)}`;

function resultOf(text: string, { adapter, secrets }: Setup): AgentResult {
  const { value, misfits } = conform(parseJson(text)?.parsed ?? null, DEBRIEF);
  if (misfits.length > 0) throw new Fault("agent-failed", "the sandbox sent a result that cannot be read");
  const { code, stdout, stderr, changes } = value as unknown as Debrief;
  holdTo("changedFiles", changes.length, "the agent's change");
  const outcome = adapter.outcome(
    stdout.split("\n").map((line) => (line.startsWith("{") ? (parseJson(line)?.parsed ?? null) : null)),
  );
  if (outcome && "report" in outcome && code === 0) return { report: outcome.report, changes };
  const how = code === 0 ? "did not finish" : code === null ? "was killed" : `exited with ${code}`;
  throw new Fault(
    "agent-failed",
    `${adapter.name} ${how}${lastWords(outcome && "error" in outcome ? outcome.error : stderr, secrets)}`,
  );
}

function toServer(server: ServerAccess, method: string, secrets: Secrets, signal: AbortSignal): Handler {
  return async (text, { headers }) => {
    secrets.refuse(text, `the agent's request to ${server.name}`);
    const response = await callServer(server, method, text || undefined, headers, signal).catch((error) => {
      signal.throwIfAborted();
      throw new Fault("agent-failed", `the MCP server ${server.name} cannot be reached: ${messageOf(error)}`);
    });
    return { status: response.status, headers: response.passed, body: secrets.scrub(response.text) };
  };
}
