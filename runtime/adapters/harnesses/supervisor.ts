// Runs inside the sandbox, as `node -e`, so it may use nothing outside its own body. It is trusted no more than the agent.
// With the files in the sandbox's own memory, nothing that the agent made is ever opened on the host.

export interface Orders {
  /** By absolute path. */
  files: Record<string, string>;
  command: string[];
  input: string;
  socket: string;
  port: number;
  mostBytes: number;
  mostFiles: number;
}

export interface Debrief {
  /** Null if it was killed. */
  code: number | null;
  /** The end of what it printed. */
  stdout: string;
  stderr: string;
  changes: { path: string; text: string | null; problem?: string }[];
}

export async function supervise(): Promise<void> {
  const fs = process.getBuiltinModule("node:fs");
  const net = process.getBuiltinModule("node:net");
  const { spawn } = process.getBuiltinModule("node:child_process");
  const { once } = process.getBuiltinModule("node:events");
  const { request } = process.getBuiltinModule("node:http");
  const { json } = process.getBuiltinModule("node:stream/consumers");
  const { isUtf8 } = process.getBuiltinModule("node:buffer");
  const orders = (await json(process.stdin)) as Orders;

  const given = new Map<string, string>();
  for (const [file, text] of Object.entries(orders.files)) {
    fs.mkdirSync(file.replace(/[^/]*$/, ""), { recursive: true });
    fs.writeFileSync(file, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
    if (file.startsWith("/work/")) given.set(file.slice("/work/".length), text);
  }
  // The harnesses speak TCP, and the sandbox has only a loopback of its own.
  const bridge = net.createServer((inner) => {
    const outer = net.connect(orders.socket);
    inner
      .on("error", () => outer.destroy())
      .pipe(outer.on("error", () => inner.destroy()))
      .pipe(inner);
  });
  await once(bridge.listen(orders.port, "127.0.0.1"), "listening");

  function changes(): Debrief["changes"] {
    const found: Debrief["changes"] = [];
    const gone = new Set(given.keys());
    const folders = [""];
    for (const folder of folders) {
      for (const entry of fs.readdirSync(`/work/${folder}`, { withFileTypes: true })) {
        const path = folder + entry.name;
        const refuse = (problem: string) => [{ path, text: null, problem }];
        if (entry.isDirectory() && entry.name !== ".git") {
          folders.push(`${path}/`);
          continue;
        }
        if (path.includes("\uFFFD") && !given.has(path)) return refuse("its name is not UTF-8");
        if (!entry.isFile())
          return refuse(`it is ${entry.isSymbolicLink() ? "a symbolic link" : "not a regular file"}`);
        if (fs.statSync(`/work/${path}`).size > orders.mostBytes) return refuse("it is too large");
        const bytes = fs.readFileSync(`/work/${path}`);
        if (!isUtf8(bytes) || bytes.includes(0)) return refuse("it is not UTF-8 text");
        gone.delete(path);
        const text = bytes.toString();
        if (text !== given.get(path) && found.push({ path, text }) > orders.mostFiles) return found;
      }
    }
    return [...found, ...Array.from(gone, (path) => ({ path, text: null }))];
  }

  async function run([program = "", ...args]: string[], input: string): Promise<Debrief> {
    const child = spawn(program, args, { cwd: "/work" });
    const printed = [child.stdout, child.stderr].map((stream) => {
      const chunks: Buffer[] = [];
      let size = 0;
      stream.on("data", (chunk: Buffer) => {
        size += chunk.length;
        chunks.push(chunk);
        while (size > orders.mostBytes / 4) size -= chunks.shift()?.length ?? 0;
      });
      return chunks;
    });
    child.stdin.on("error", () => {}).end(input);
    const closed = new Promise((resolve) => child.on("close", resolve));
    const [code] = await once(child, "exit");
    // Whatever it left running could hold its pipes open, or go on changing files. This reaches only the sandbox.
    try {
      process.kill(-1, "SIGKILL");
    } catch {
      // Nothing was left.
    }
    await closed;
    const [stdout = "", stderr = ""] = printed.map((chunks) => Buffer.concat(chunks).toString());
    return { code, stdout, stderr, changes: changes() };
  }

  for (let next: Pick<Orders, "command" | "input"> | null = orders; next; ) {
    const debrief = JSON.stringify(await run(next.command, next.input));
    const [response] = await once(
      request({ socketPath: orders.socket, method: "POST", path: "/debrief" }).end(debrief),
      "response",
    );
    next = (await json(response)) as typeof next;
  }
  process.exit();
}
