import { pathToFileURL } from "node:url";

/** A minimal editor, speaking to the real server over its standard streams. */
export async function openEditor(repo) {
  const { child, done } = repo.start(["lsp", "--stdio"]);
  const waiting = new Map();
  let [buffer, id, version] = [Buffer.alloc(0), 0, 0];
  child.stdout.on("data", (chunk) => {
    buffer = Buffer.concat([buffer, Buffer.from(chunk)]);
    for (
      let head;
      (head = /^Content-Length: (\d+)\r\n\r\n/.exec(buffer.toString("latin1", 0, 40))) &&
      buffer.length >= head[0].length + Number(head[1]);
    ) {
      const message = JSON.parse(buffer.subarray(head[0].length, head[0].length + Number(head[1])));
      buffer = buffer.subarray(head[0].length + Number(head[1]));
      waiting.get(message.id ?? message.params?.uri)?.(message.params?.diagnostics ?? message.result);
    }
  });
  const send = (message) => {
    const body = JSON.stringify({ jsonrpc: "2.0", ...message });
    child.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  };
  const next = (key) => new Promise((resolve) => waiting.set(key, resolve));
  const request = (method, params) => {
    send({ id: ++id, method, params });
    return next(id);
  };
  const uriOf = (path) => pathToFileURL(repo.file(path)).href;
  const opened = new Set();
  await request("initialize", { processId: null, rootUri: null, capabilities: {} });

  return {
    /** Replaces a buffer's text, and gives the next diagnostics of `watched`. */
    type(path, text, watched = path) {
      const textDocument = { uri: uriOf(path), version: ++version };
      send(
        opened.has(path)
          ? { method: "textDocument/didChange", params: { textDocument, contentChanges: [{ text }] } }
          : { method: "textDocument/didOpen", params: { textDocument: { ...textDocument, languageId: "yaml", text } } },
      );
      opened.add(path);
      return next(uriOf(watched));
    },
    /** Closes a buffer, and gives the next diagnostics of `watched`. */
    discard(path, watched = path) {
      send({ method: "textDocument/didClose", params: { textDocument: { uri: uriOf(path) } } });
      opened.delete(path);
      return next(uriOf(watched));
    },
    /** Asks at the place that § marks in the text. */
    async ask(method, path, marked) {
      await this.type(path, marked.replace("§", ""));
      const lines = marked.slice(0, marked.indexOf("§")).split("\n");
      return request(`textDocument/${method}`, {
        textDocument: { uri: uriOf(path) },
        position: { line: lines.length - 1, character: lines.at(-1).length },
      });
    },
    async close() {
      await request("shutdown");
      send({ method: "exit" });
      return (await done).code;
    },
  };
}
