import { mapValues } from "../../core/values.ts";
import { pick, textAt } from "../http.ts";
import { type Adapter, BROKER, HOME, heldByBroker, PLACEHOLDER_KEY, toolsOf } from "./contract.ts";

const TOOLS = { read: ["read", "ls", "find", "grep"], edit: ["edit", "write"] };

export const pi: Adapter = {
  name: "pi",
  package: "@earendil-works/pi-coding-agent",
  version: "1.11.0",
  program: "@earendil-works/pi-coding-agent/dist/bundle/cli.js",
  node: "22.19",
  wires: ["chat", "messages"],
  tools: TOOLS,
  bindings: {
    scoped_commands: heldByBroker("`--tools`, with no extensions and no settings from the repository"),
    servers: { binding: "`mcp.json`, with direct exposure" },
  },
  limitations: [
    "Its file tools have no path guard, so they reach its own home and /tmp in the sandbox.",
    "Its find and grep tools need fd and ripgrep in the sandbox.",
  ],

  launch({ wire, model, maxTokens, system, tools, reasoning, servers }) {
    const args = [
      "--print",
      "--mode",
      "json",
      "--provider",
      "broker",
      "--model",
      model,
      "--thinking",
      reasoning ?? "off",
      "--tools",
      [
        ...toolsOf(TOOLS, tools),
        ...(tools === "shell" ? ["bash"] : []),
        ...Object.keys(servers).map((name) => `mcp__${name}__*`),
      ].join(),
      "--no-approve",
      "--no-skills",
      "--no-extensions",
      ...(Object.keys(servers).length > 0 ? ["--extension", "builtin:mcp"] : []),
      "--append-system-prompt",
      `${HOME}/system.md`,
    ];
    const broker = {
      ...(wire === "chat"
        ? { baseUrl: `${BROKER}/v1`, api: "openai-completions" }
        : { baseUrl: BROKER, api: "anthropic-messages" }),
      apiKey: PLACEHOLDER_KEY,
      models: [{ id: model, reasoning: reasoning !== undefined, maxTokens }],
    };
    return {
      args,
      again: [...args, "--continue"],
      env: { PI_OFFLINE: "1", PI_CODING_AGENT_DIR: `${HOME}/pi` },
      files: {
        "system.md": system,
        "pi/models.json": { providers: { broker } },
        "pi/mcp.json": { mcpServers: mapValues(servers, (url) => ({ url, exposure: "direct" })) },
      },
    };
  },

  outcome(events) {
    const end = events.findLast(
      (event) => textAt(event, "type") === "message_end" && textAt(event, "message", "role") === "assistant",
    );
    const [reason, content] = [textAt(end, "message", "stopReason"), pick(end, "message", "content")];
    // It exits with 0 after an error of the API.
    if (reason !== "stop")
      return reason === undefined
        ? undefined
        : { error: textAt(end, "message", "errorMessage") ?? `it stopped with ${reason}` };
    return {
      report: [content]
        .flat()
        .map((block) => textAt(block, "text") ?? "")
        .join(""),
    };
  },
};
