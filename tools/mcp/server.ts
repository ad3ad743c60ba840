import type { Readable, Writable } from "node:stream";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import { ZodError } from "zod";
import { describeLimit, LIMITS } from "../../runtime/core/limits.ts";
import { explainPlan } from "./explain.ts";
import { limitMessages } from "./message-limit.ts";
import { resolveModules } from "./modules.ts";
import { addPrompts } from "./prompts.ts";
import { verifyReadiness } from "./readiness.ts";
import { addResources, packageResources } from "./resources.ts";
import type { Served } from "./served.ts";
import { runStatus } from "./status.ts";
import { addTool } from "./tool.ts";
import { validateDraft } from "./validate.ts";

/** Spares the schemas a huge list. It is well above any call within the limit on files, which has its own refusal. */
const MOST_ARGUMENT_VALUES = 20 * LIMITS.unsavedFiles.most;

const instructionsFor = ({ repositories }: Served) =>
  `Blueplan runs YAML blueprints as git transactions. These tools only read: they save nothing and run no blueprint. Before writing one, read blueplan://docs/blueprints.md. The repositories, the default first: ${repositories.map(({ root }) => root).join(", ")}.`;

/** Serves until `input` ends. `warn` gets whatever cannot be said in the protocol. */
export async function serve(served: Served, input: Readable, output: Writable, warn: (text: string) => void) {
  const server = new McpServer(
    { name: "blueplan", version: served.version },
    { instructions: instructionsFor(served), maxToolInputElements: MOST_ARGUMENT_VALUES },
  );
  addTool(server, served, validateDraft);
  addTool(server, served, resolveModules);
  addTool(server, served, explainPlan);
  addTool(server, served, verifyReadiness);
  if (served.status) addTool(server, served, runStatus(served.status));
  addResources(server, packageResources());
  addPrompts(server, served);

  const messages = limitMessages((id) => {
    const message = `limit-exceeded: the message is too large: ${describeLimit("mcpBytes")}`;
    void transport.send({ jsonrpc: "2.0", id, error: { code: ErrorCode.InvalidRequest, message } });
  });
  const transport = new StdioServerTransport(input.pipe(messages), output);
  server.server.onerror = (error) =>
    warn(
      error instanceof SyntaxError || error instanceof ZodError
        ? "ignored a line that is no JSON-RPC message"
        : error.message,
    );
  await server.connect(transport);
}
