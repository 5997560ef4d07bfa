// LangChain.js: `invoke`, and `stream` with the chunks joined by `concat`. Each reply goes back as it is.

import { AIMessage, HumanMessage, SystemMessage, ToolMessage } from "@langchain/core/messages";
import { need, serve, Unsupported } from "./serve.mjs";

/** LangChain.js takes these only when the model is built, so they are set on the model. */
const MODEL_FIELDS = { temperature: "temperature", top_p: "topP", max_tokens: "maxTokens", logprobs: "logprobs" };
const CALL_OPTIONS = ["include", "previous_response_id", "seed"];

async function defaultModel({ protocol, model, base_url: baseURL, api_key: apiKey }) {
  const common = { model, apiKey, maxRetries: 0 };
  if (protocol === "messages") {
    const { ChatAnthropic } = await need("@langchain/anthropic");
    return new ChatAnthropic({ ...common, anthropicApiUrl: baseURL });
  }
  const { ChatOpenAI } = await need("@langchain/openai");
  return new ChatOpenAI({ ...common, configuration: { baseURL }, useResponsesApi: protocol === "responses" });
}

class Conversation {
  messages = [];

  constructor(model, { protocol, tools, timeout }) {
    Object.assign(this, { model, protocol, timeout });
    this.tools = tools.map(({ cache_mark: mark, ...definition }) => {
      if (!mark || protocol !== "messages") return { type: "function", function: definition, ...mark?.field };
      const { parameters, ...rest } = definition; // ChatAnthropic takes a mark on a tool in Anthropic's own form
      return { ...rest, input_schema: parameters, ...mark.field };
    });
  }

  add(message) {
    this.messages.push(toMessage(message));
  }

  /** As LangChain's own middleware does it: any copy of the text or the calls elsewhere is left stale. */
  edit({ text, args, drop_calls, drop_first }) {
    const reply = this.messages.at(-1);
    if (text !== undefined) reply.content = withText(reply.content, text);
    const kept = reply.tool_calls.filter((call) => !drop_calls.includes(call.name));
    reply.tool_calls = kept.map((call) => ({ ...call, args: args[call.name] ?? call.args }));
    this.messages.splice(0, drop_first);
  }

  async call(turn, delta) {
    const runnable = this.bound(turn);
    const params = Object.entries(turn.params ?? {}).filter(([name]) => CALL_OPTIONS.includes(name));
    const timeout = this.timeout && this.timeout * 1000;
    const options = { stop: turn.stop, timeout, ...this.format(turn), ...Object.fromEntries(params) };
    const onChunk = (chunk) => {
      delta("reasoning", reasoningOf(chunk));
      delta("text", chunk.text);
    };
    if (turn.structured) return structured(runnable, this.messages, options, turn.stream, onChunk);
    if (!turn.stream) return { message: await runnable.invoke(this.messages, options) };
    let message;
    for await (const chunk of await runnable.stream(this.messages, options)) {
      onChunk(chunk);
      message = message ? message.concat(chunk) : chunk;
    }
    return { message: message ?? new AIMessage("") };
  }

  bound({ structured, tool_choice, max_tokens, params }) {
    const model = configured(this.model, { ...params, ...(max_tokens && { max_tokens }) });
    if (structured) return model.withStructuredOutput(structured, { name: structured.title });
    if (!this.tools.length) return model;
    const isAny = this.protocol === "messages" && tool_choice === "required"; // ChatAnthropic's word for it
    return model.bindTools(this.tools, { tool_choice: isAny ? "any" : tool_choice });
  }

  format({ response_format }) {
    if (!response_format) return {};
    if (this.protocol !== "messages") return { response_format };
    if (!response_format.json_schema) throw new Unsupported("ask for a format that is not a schema");
    return { outputConfig: { format: { type: "json_schema", schema: response_format.json_schema.schema } } };
  }

  read({ message, parsed }) {
    this.messages.push(message);
    const { content, additional_kwargs, response_metadata: metadata, usage_metadata: usage } = message;
    const described = ({ id, name, args }) => ({ id, name, arguments: args });
    return {
      text: message.text,
      reasoning: reasoningOf(message),
      refusal: text(additional_kwargs.refusal),
      calls: message.tool_calls?.map(described),
      invalid_calls: message.invalid_tool_calls?.map(described),
      usage: usage && {
        input: usage.input_tokens,
        output: usage.output_tokens,
        total: usage.total_tokens,
        cached: usage.input_token_details?.cache_read,
        cache_write: usage.input_token_details?.cache_creation,
        audio_input: usage.input_token_details?.audio,
        reasoning: usage.output_token_details?.reasoning,
        audio_output: usage.output_token_details?.audio,
      },
      finish_reason:
        metadata.incomplete_details?.reason ??
        metadata.finish_reason ??
        metadata.stop_reason ??
        additional_kwargs.stop_reason ??
        metadata.status,
      parsed,
      everything: [content, additional_kwargs, metadata, message.tool_calls],
    };
  }
}

/** The application gets only the parsed value, so a callback takes the message. `includeRaw` would hide errors. */
async function structured(runnable, messages, options, stream, onChunk) {
  let message, parsed;
  const handler = {
    awaitHandlers: true,
    handleLLMNewToken: (...given) => given.at(-1)?.chunk?.message && onChunk(given.at(-1).chunk.message),
    handleLLMEnd: ({ generations }) => (message = generations[0][0].message),
  };
  const config = { ...options, callbacks: [handler] };
  if (stream) for await (const partial of await runnable.stream(messages, config)) parsed = partial;
  else parsed = await runnable.invoke(messages, config);
  return { message, parsed };
}

function reasoningOf({ contentBlocks, additional_kwargs }) {
  const blocks = contentBlocks.filter((block) => block.type === "reasoning");
  return blocks.map((block) => block.reasoning).join("") || text(additional_kwargs.reasoning_content);
}

/** A copy of the model with those request fields, built from the arguments that it was built with. */
function configured(model, params) {
  const settings = Object.entries(params).filter(([name]) => !CALL_OPTIONS.includes(name));
  if (!settings.length) return model;
  const fields = settings.map(([name, value]) => {
    if (name === "store" && !value) return ["zdrEnabled", true];
    if (!(name in MODEL_FIELDS)) throw new Unsupported(`set ${name} for every model`);
    return [MODEL_FIELDS[name], value];
  });
  return new model.constructor({ ...model.lc_kwargs, ...Object.fromEntries(fields) });
}

function fileBlock({ kind, url, name }) {
  const [, mimeType, data] = url.match(/^data:([^;]+);base64,(.*)$/s) ?? [];
  const source = data ? { source_type: "base64", mime_type: mimeType, data } : { source_type: "url", url };
  return { type: kind === "document" ? "file" : kind, ...source, ...(name && { metadata: { filename: name } }) };
}

function toMessage(message) {
  const { role, text, text_parts, name, images = [], files = [], cache_marks: marks = [] } = message;
  const { call_id, failed, calls = [], reasoning } = message;
  const textParts = (text_parts ?? [text]).filter(Boolean).map((text) => ({ type: "text", text }));
  const imageParts = images.map((url) => ({ type: "image_url", image_url: { url } }));
  const parts = [...textParts, ...imageParts, ...files.map(fileBlock)];
  for (const { field, part = parts.length } of marks) Object.assign(parts[part - 1], field);
  const content = text_parts || marks.length || parts.length > textParts.length ? parts : text;
  if (role === "user") return new HumanMessage({ content, name });
  if (role === "tool") {
    return new ToolMessage({ content, name, tool_call_id: call_id, status: failed ? "error" : "success" });
  }
  if (role !== "assistant") {
    return new SystemMessage({ content, additional_kwargs: role === "developer" ? { __openai_role__: role } : {} });
  }
  const saved = calls.map(({ id, name, arguments: args }) => ({ id, name, args }));
  return new AIMessage({
    ...(reasoning ? { contentBlocks: [{ type: "reasoning", reasoning }, ...textParts] } : { content }),
    tool_calls: saved.filter((call) => typeof call.args !== "string"),
    invalid_tool_calls: saved.filter((call) => typeof call.args === "string"),
  });
}

function withText(content, text) {
  if (typeof content === "string") return text;
  const first = content.find((block) => block.type === "text");
  if (!first) return [...content, { type: "text", text }];
  return content.flatMap((block) => (block === first ? { ...block, text } : block.type === "text" ? [] : block));
}

function text(value) {
  return typeof value === "string" ? value : undefined;
}

await serve({
  hello: {
    protocols: ["chat", "messages", "responses"],
    reports: ["reasoning", "refusal", "invalid_calls", "usage", "finish_reason", "parsed", "everything"],
    usage_counts: ["input", "output", "total", "cached", "cache_write", "reasoning", "audio_input", "audio_output"],
    takes_timeout: true,
    takes_edits: true,
    takes: ["files", "cache_marks", "strict", "later_system"],
  },
  defaultModel,
  isModel: (model) => Boolean(model?.bindTools),
  Conversation,
});
