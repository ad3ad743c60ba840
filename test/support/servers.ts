// A model and a receiver of events, over real HTTP on loopback.
import { createServer } from "node:http";

/** `handle` gets each request and gives `{ status, headers, json | text }`. It can be replaced through `server.handle`. */
export async function serve(handle) {
  const server = { requests: [], handle };
  const listener = createServer(async (incoming, outgoing) => {
    const chunks = [];
    try {
      for await (const chunk of incoming) chunks.push(chunk);
    } catch {
      return;
    }
    const text = Buffer.concat(chunks).toString();
    const request = {
      method: incoming.method,
      url: incoming.url,
      headers: incoming.headers,
      text,
      json: text.startsWith("{") ? JSON.parse(text) : undefined,
    };
    server.requests.push(request);
    const reply = (await server.handle(request, server.requests.length)) ?? {};
    outgoing
      .writeHead(reply.status ?? 200, { "content-type": "application/json", ...reply.headers })
      .end(reply.text ?? JSON.stringify(reply.json ?? {}));
  });
  listener.on("connection", (socket) => socket.unref()).unref();
  server.open = (port = server.port) => new Promise((resolve) => listener.listen(port, "127.0.0.1", resolve));
  server.close = () => new Promise((resolve) => listener.close(resolve).closeAllConnections());
  await server.open(0);
  return Object.assign(server, {
    listener,
    port: listener.address().port,
    url: `http://127.0.0.1:${listener.address().port}`,
  });
}

export async function freePort() {
  const server = await serve(() => {});
  await server.close();
  return server.port;
}

/** An OpenAI chat completion. */
export function completion(answer, choice = {}) {
  const message = { role: "assistant", content: typeof answer === "string" ? answer : JSON.stringify(answer) };
  return {
    json: {
      choices: [{ index: 0, message, finish_reason: "stop", ...choice }],
      usage: { prompt_tokens: 100, completion_tokens: 20 },
    },
  };
}

export const never = () => new Promise(() => {});
