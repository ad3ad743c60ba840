// The agent's only way out: an HTTP server on a socket file that is bound into the sandbox.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Fault, holdTo } from "../../core/fault.ts";

export interface BrokerReply {
  status: number;
  headers?: Record<string, string>;
  body?: string;
}

export type Handler = (body: string, request: IncomingMessage) => Promise<BrokerReply>;

export interface Broker {
  socket: string;
  /** Waits for the request that is under way, so that what it costs is recorded. */
  close(): Promise<void>;
}

const MOST_CONNECTIONS = 64;

/**
 * `handlers` go by method and path. Requests are taken one at a time, so that many at once cannot
 * each pass a budget that only one of them fits. After the first fault, none is taken.
 */
export async function openBroker(
  handlers: ReadonlyMap<string, Handler>,
  onFault: (error: unknown) => void,
): Promise<Broker> {
  const folder = mkdtempSync(join(tmpdir(), "blueplan-"));
  let [queue, isOpen] = [Promise.resolve(), true];

  const server = createServer({ requestTimeout: 0 }, (request, response) => {
    const handler = handlers.get(`${request.method} ${request.url?.split("?")[0]}`);
    // To an MCP client, this says that there is no stream of notifications.
    if (!handler) return void response.writeHead(request.url?.startsWith("/mcp/") ? 405 : 404).end();
    const serve = async () => {
      const text = isOpen ? await bodyOf(request) : undefined;
      if (text === undefined) return void response.destroy();
      const { status, headers, body } = await handler(text, request);
      response.writeHead(status, headers).end(body);
    };
    queue = queue.then(serve).catch((error) => {
      isOpen = false;
      onFault(error);
    });
  });
  server.maxConnections = MOST_CONNECTIONS;
  const socket = join(folder, "broker");
  await once(server.listen(socket), "listening");

  return {
    socket,
    async close() {
      isOpen = false;
      server.close().closeAllConnections();
      await queue;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Undefined if the sender has gone. */
async function bodyOf(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of request) {
      holdTo("sessionBytes", (size += chunk.length), "what the agent sent");
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof Fault) throw error;
    return undefined;
  }
  return Buffer.concat(chunks).toString();
}
