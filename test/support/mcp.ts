// The SDK's own client, on the real command.
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import * as assert from "uvu/assert";
import { COMMAND, ENV, Folder } from "./rig.ts";

/** Gives `work` a connected client, and fails if anything but the protocol reached stdout. */
export async function withAssistant(repo, args, work, command = COMMAND) {
  const client = new Client({ name: "test", version: "1" });
  const strays = [];
  client.onerror = (error) => strays.push(error.message);
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [command, "mcp", ...args],
      cwd: repo.path,
      env: { ...ENV, ...(repo.state && { BLUEPLAN_STATE: repo.state }), ...repo.env },
    }),
  );
  try {
    // Once it has listed the tools, the client holds each result to its output schema.
    const { tools } = await client.listTools();
    const ask = async (name, input, isError) => {
      const result = await client.callTool({ name, arguments: input });
      assert.is(result.isError ?? false, isError, result.content[0].text.slice(0, 1000));
      return result.structuredContent ?? result.content[0].text;
    };
    const call = (name, input = {}) => ask(name, input, false);
    const refusal = (name, input = {}) => ask(name, input, true);
    await work({ client, tools, call, refusal });
    assert.equal(strays, []);
  } finally {
    await client.close();
  }
}

/** Every name, byte and time of change under the folders. A file that came and went shows in its folder's time. */
export function fingerprint(...paths) {
  return paths.flatMap((path) =>
    (existsSync(path) ? ["", ...new Folder(path).list()] : []).map((name) => {
      const stat = lstatSync(`${path}/${name}`);
      const hash =
        stat.isFile() &&
        createHash("sha256")
          .update(readFileSync(`${path}/${name}`))
          .digest("hex");
      return `${path}/${name} ${stat.mtimeMs} ${hash}`;
    }),
  );
}
