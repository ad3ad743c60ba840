import { mapValues } from "../../core/values.ts";
import { pick, textAt } from "../http.ts";
import { type Adapter, BROKER, HOME, heldByBroker, PLACEHOLDER_KEY, toolsOf } from "./contract.ts";

const TOOLS = { read: ["Read", "Glob", "Grep"], edit: ["Edit", "Write"] };

export const claude: Adapter = {
  name: "claude",
  package: "@anthropic-ai/claude-code",
  version: "2.1.358",
  program: `@anthropic-ai/claude-code-linux-${process.arch}/claude`,
  wires: ["messages"],
  tools: TOOLS,
  bindings: {
    scoped_commands: heldByBroker("`--tools`, with no settings from the repository"),
    servers: { binding: "`--mcp-config`, strictly" },
  },
  limitations: [],

  launch({ model, maxTokens, system, tools, reasoning, servers }) {
    const shell = tools === "shell" ? ["Bash"] : [];
    // The rule for Edit also governs Write. Reading in the working folder needs none.
    const allowed = [
      "Read(./**)",
      ...(tools === "read" ? [] : [tools === "edit" ? "Edit(./**)" : "Edit Write Read"]),
      ...shell,
      ...Object.keys(servers).map((name) => `mcp__${name}`),
    ];
    const args = [
      "--print",
      "--output-format=stream-json",
      "--verbose",
      `--model=${model}`,
      ...(reasoning ? [`--effort=${reasoning}`] : []),
      `--tools=${[...toolsOf(TOOLS, tools), ...shell].join()}`,
      "--permission-mode=dontAsk",
      `--allowedTools=${allowed.join(" ")}`,
      "--setting-sources=",
      "--disable-slash-commands",
      "--strict-mcp-config",
      `--mcp-config=${HOME}/servers.json`,
      `--append-system-prompt-file=${HOME}/system.md`,
    ];
    return {
      args,
      again: [...args, "--continue"],
      env: {
        ANTHROPIC_BASE_URL: BROKER,
        ANTHROPIC_API_KEY: PLACEHOLDER_KEY,
        // It would ask a smaller model for its own chores.
        ANTHROPIC_DEFAULT_HAIKU_MODEL: model,
        CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(maxTokens),
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
        CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
        DISABLE_AUTOUPDATER: "1",
        ENABLE_TOOL_SEARCH: "false",
      },
      files: {
        "system.md": system,
        "servers.json": { mcpServers: mapValues(servers, (url) => ({ type: "http", url })) },
      },
    };
  },

  outcome(events) {
    const result = events.findLast((event) => textAt(event, "type") === "result");
    const text = textAt(result, "result");
    // After an error of the API, its subtype is still "success".
    if (pick(result, "is_error")) return { error: text ?? textAt(result, "subtype") ?? "" };
    return text === undefined ? undefined : { report: text };
  },
};
