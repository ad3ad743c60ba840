import { textAt } from "../http.ts";
import { type Adapter, BROKER, HOME, PLACEHOLDER_KEY } from "./contract.ts";

/** JSON's strings are TOML's too, but for this one character. */
const toml = (text: string) => JSON.stringify(text).replaceAll("\x7F", "\\u007F");

export const codex: Adapter = {
  name: "codex",
  package: "@openai/codex",
  version: "0.177.4",
  program: "@openai/codex/bin/codex.js",
  node: "16.0",
  wires: ["responses"],
  bindings: {
    scoped_commands: {
      binding: null,
      source: "The step's `tools`",
      check: "It is passed over unless `tools` is `shell`",
    },
    servers: { binding: "`mcp_servers` in `config.toml`" },
  },
  limitations: [
    "It reads files through its shell, so it cannot run with tools read or edit.",
    "Its own sandbox cannot start inside Blueplan's, and is off.",
    "It needs a route that serves the Responses API.",
  ],

  launch({ model, system, reasoning, servers }) {
    const config = [
      `model = ${toml(model)}`,
      ...(reasoning ? [`model_reasoning_effort = ${toml(reasoning)}`] : []),
      `developer_instructions = ${toml(system)}`,
      'model_provider = "broker"',
      'approval_policy = "never"',
      'sandbox_mode = "danger-full-access"',
      'web_search = "disabled"',
      "check_for_update_on_startup = false",
      "analytics.enabled = false",
      // Otherwise a credential's variable would be withheld for having TOKEN or KEY in its name.
      "shell_environment_policy.ignore_default_excludes = true",
      `model_providers.broker = { name = "broker", base_url = "${BROKER}/v1", env_key = "BROKER_KEY", wire_api = "responses" }`,
      ...Object.entries(servers).map(
        ([name, url]) =>
          `mcp_servers.${name} = { url = ${toml(url)}, required = true, default_tools_approval_mode = "approve" }`,
      ),
    ];
    const args = ["exec", "--json", "--skip-git-repo-check"];
    return {
      args: [...args, "-"],
      again: [...args, "resume", "--last", "-"],
      env: { BROKER_KEY: PLACEHOLDER_KEY, CODEX_HOME: `${HOME}/.codex` },
      files: { ".codex/config.toml": config.join("\n") },
    };
  },

  outcome(events) {
    const end = events.findLast((event) => /^turn\.(completed|failed)$/.test(textAt(event, "type") ?? ""));
    if (textAt(end, "type") === "turn.failed") return { error: textAt(end, "error", "message") ?? "" };
    const message = events.findLast((event) => textAt(event, "item", "type") === "agent_message");
    return end === undefined ? undefined : { report: textAt(message, "item", "text") ?? "" };
  },
};
