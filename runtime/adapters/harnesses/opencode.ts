import { mapValues } from "../../core/values.ts";
import { textAt } from "../http.ts";
import { type Adapter, BROKER, HOME, heldByBroker, PLACEHOLDER_KEY } from "./contract.ts";

/** It gives some models apply_patch in place of edit and write. */
const TOOLS = { read: ["read", "glob", "grep"], edit: ["edit", "write", "apply_patch"] };
const QUIET = ["AUTOUPDATE", "MODELS_FETCH", "LSP_DOWNLOAD", "DEFAULT_PLUGINS", "PROJECT_CONFIG", "CLAUDE_CODE"];

export const opencode: Adapter = {
  name: "opencode",
  package: "opencode-ai",
  version: "1.19.5",
  program: `opencode-linux-${process.arch}/bin/opencode`,
  wires: ["chat", "messages"],
  tools: TOOLS,
  bindings: {
    scoped_commands: heldByBroker("`permission`, with no configuration from the repository"),
    servers: { binding: "`mcp` in its configuration" },
  },
  limitations: ["Its glob and grep tools need ripgrep in the sandbox."],

  launch({ wire, model, maxTokens, system, tools, reasoning, servers }) {
    const allowed = [
      ...TOOLS.read,
      ...(tools === "read" ? [] : ["edit"]),
      ...(tools === "shell" ? ["bash", "external_directory"] : []),
      ...Object.keys(servers).map((name) => `${name}_*`),
    ];
    const options = reasoning && (wire === "chat" ? { reasoningEffort: reasoning } : { effort: reasoning });
    const config = {
      provider: {
        broker: {
          npm: wire === "chat" ? "@ai-sdk/openai-compatible" : "@ai-sdk/anthropic",
          options: { baseURL: `${BROKER}/v1`, apiKey: PLACEHOLDER_KEY },
          // A context of 0 is unknown, and keeps it from compacting by a guess.
          models: { granted: { id: model, options, limit: { context: 0, output: maxTokens } } },
        },
      },
      instructions: [`${HOME}/system.md`],
      permission: { "*": "deny", ...Object.fromEntries(allowed.map((name) => [name, "allow"])) },
      mcp: mapValues(servers, (url) => ({ type: "remote", url, oauth: false })),
      snapshot: false,
      formatter: false,
      lsp: false,
    };
    // Without a title, it would ask the model for one.
    const args = ["run", "--pure", "--format=json", "--model=broker/granted", "--title=blueplan"];
    return {
      args,
      again: [...args, "--continue"],
      env: {
        OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
        ...Object.fromEntries(QUIET.map((name) => [`OPENCODE_DISABLE_${name}`, "1"])),
      },
      files: { "system.md": system },
    };
  },

  outcome(events) {
    const types = events.map((event) => textAt(event, "type"));
    const error = events[types.lastIndexOf("error")];
    if (error) return { error: textAt(error, "error", "data", "message") ?? textAt(error, "error", "name") ?? "" };
    // It has no summary. A last step that asked for tools means that one was rejected, which ends its run.
    const reason = textAt(events[types.lastIndexOf("step_finish")], "part", "reason");
    if (reason !== "stop") return reason === undefined ? undefined : { error: `it stopped with ${reason}` };
    const texts = events.slice(types.lastIndexOf("step_start")).filter((event) => textAt(event, "type") === "text");
    return { report: texts.map((event) => textAt(event, "part", "text")).join("") };
  },
};
