// A model that follows a script, in the three wire formats that agents speak.
import { serve } from "./servers.ts";

const stream = (events) => ({
  headers: { "content-type": "text/event-stream" },
  text: events
    .map((event) => `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`)
    .join(""),
});

/** Each gives a text or a tool call, and counts 100 tokens in and 20 out. */
const WIRES = {
  messages(id, model, { say, tool, input }) {
    const block = tool ? { type: "tool_use", id: `toolu_${id}`, name: tool, input: {} } : { type: "text", text: "" };
    const delta = tool
      ? { type: "input_json_delta", partial_json: JSON.stringify(input) }
      : { type: "text_delta", text: say };
    const usage = { input_tokens: 60, cache_read_input_tokens: 40, output_tokens: 1 };
    return stream([
      {
        type: "message_start",
        message: { id: `msg_${id}`, type: "message", role: "assistant", model, content: [], usage },
      },
      { type: "content_block_start", index: 0, content_block: block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: tool ? "tool_use" : "end_turn" }, usage: { output_tokens: 20 } },
      { type: "message_stop" },
    ]);
  },
  completions(id, model, { say, tool, input }) {
    const call = {
      index: 0,
      id: `call_${id}`,
      type: "function",
      function: { name: tool, arguments: JSON.stringify(input) },
    };
    const chunk = (choices, usage) => ({
      id: `chat_${id}`,
      object: "chat.completion.chunk",
      created: 1,
      model,
      choices,
      usage,
    });
    return stream([
      chunk([{ index: 0, delta: { role: "assistant", ...(tool ? { tool_calls: [call] } : { content: say }) } }]),
      chunk([{ index: 0, delta: {}, finish_reason: tool ? "tool_calls" : "stop" }]),
      chunk([], { prompt_tokens: 100, completion_tokens: 20, total_tokens: 120 }),
    ]);
  },
  responses(id, _model, { say, tool, namespace, input }) {
    const item = tool
      ? {
          type: "function_call",
          id: `fc_${id}`,
          call_id: `call_${id}`,
          name: tool,
          namespace,
          arguments: JSON.stringify(input),
        }
      : { type: "message", id: `msg_${id}`, role: "assistant", content: [{ type: "output_text", text: say }] };
    const usage = { input_tokens: 100, output_tokens: 20, total_tokens: 120 };
    return stream([
      { type: "response.created", response: { id: `resp_${id}` } },
      { type: "response.output_item.done", output_index: 0, item },
      { type: "response.completed", response: { id: `resp_${id}`, usage } },
    ]);
  },
};

const offeredIn = ({ tools = [] }) =>
  tools.flatMap(
    (tool) =>
      tool.tools?.map(({ name }) => ({ tool: name, namespace: tool.name })) ?? {
        tool: tool.name ?? tool.function?.name,
      },
  );

/** A move is `{ say }`, `{ shell }`, `{ write, text }`, or `{ call, input }` for the offered tool whose name ends so. */
function asCall(move, request) {
  const offered = offeredIn(request);
  const find = (pattern) => offered.find(({ tool }) => pattern.test(tool));
  if (move.call) return { tool: move.call, ...find(new RegExp(`${move.call}$`)), input: move.input };
  if (move.write && find(/^write$/i)) {
    const path = `/work/${move.write}`;
    const key = find(/^Write$/)
      ? "file_path"
      : JSON.stringify(request.tools).includes("filePath")
        ? "filePath"
        : "path";
    return { ...find(/^write$/i), input: { [key]: path, content: move.text } };
  }
  const command = move.write ? `printf %s '${move.text}' > ${move.write}` : move.shell;
  if (!command) return move;
  return find(/^exec_command$/)
    ? { tool: "exec_command", input: { cmd: command } }
    : { tool: "bash", ...find(/^bash$/i), input: { command, description: "work" } };
}

/** `model.script` is a list of moves, or a function of the turn. The turn is read off the request, so sessions start afresh. */
export async function scriptedModel(script) {
  const model = await serve(async ({ url, json }, count) => {
    if (!json) return {};
    const turn = (json.messages ?? json.input).filter(
      ({ role, type }) => role === "assistant" || type === "function_call",
    ).length;
    const move = await (Array.isArray(model.script) ? model.script[turn] : model.script(turn));
    return move.status ? move : WIRES[url.split("/").at(-1)](count, json.model, asCall(move, json));
  });
  return Object.assign(model, { script, offered: () => offeredIn(model.requests[0].json).map(({ tool }) => tool) });
}
