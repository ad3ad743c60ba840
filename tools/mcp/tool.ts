import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { z } from "zod";
import { asFault, holdTo } from "../../runtime/core/fault.ts";
import { chooseRepository, Refusal, repositoryField, type Served, type ServedRepository } from "./served.ts";

export interface Tool<Input extends z.ZodObject, Output extends z.ZodObject> {
  name: string;
  title: string;
  description: string;
  input: Input;
  output: Output;
  call(repository: ServedRepository, input: z.output<Input>): Promise<z.input<Output>> | z.input<Output>;
}

/** Only infers the types of `call` from the schemas. */
export const tool = <Input extends z.ZodObject, Output extends z.ZodObject>(definition: Tool<Input, Output>) =>
  definition;

const READ_ONLY = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };

export function addTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  server: McpServer,
  served: Served,
  { name, title, description, input, output, call }: Tool<Input, Output>,
): void {
  const inputSchema: z.ZodObject = input.extend({ repository: repositoryField }).strict();
  const outputSchema: z.ZodObject = output;

  async function answer({ repository, ...rest }: Record<string, unknown>): Promise<CallToolResult> {
    try {
      const result = await call(chooseRepository(served, repository as string | undefined), rest as z.output<Input>);
      const text = JSON.stringify(result);
      // A client drops the connection on a message that overflows its buffer.
      holdTo("mcpBytes", Buffer.byteLength(text), "the result");
      return { content: [{ type: "text", text }], structuredContent: result };
    } catch (error) {
      const { code, message } = error instanceof Refusal ? { code: "usage", message: error.message } : asFault(error);
      return { content: [{ type: "text", text: `${code}: ${message}` }], isError: true };
    }
  }

  server.registerTool(name, { title, description, inputSchema, outputSchema, annotations: READ_ONLY }, answer);
}
