// Vercel's AI SDK: `generateText` and `streamText`, with `responseMessages` as the history.
// A call is one step. Each tool only notes that the SDK ran it, and the scenario's answer replaces its result.

import { generateText, jsonSchema, Output, streamText, tool } from "ai";
import { need, serve, Unsupported } from "./serve.mjs";

globalThis.AI_SDK_LOG_WARNINGS = false;

const SETTINGS = {
  temperature: "temperature",
  top_p: "topP",
  top_k: "topK",
  seed: "seed",
  presence_penalty: "presencePenalty",
  frequency_penalty: "frequencyPenalty",
};
const RESPONSES_OPTIONS = { store: "store", include: "include", previous_response_id: "previousResponseId" };
const FINISH_KINDS = { stop: "stop", "tool-calls": "tool_calls", length: "length", "content-filter": "content_filter" };

async function defaultModel({ protocol, model, base_url: baseURL, api_key: apiKey }) {
  if (protocol === "messages") {
    const { createAnthropic } = await need("@ai-sdk/anthropic");
    return createAnthropic({ baseURL: `${baseURL}/v1`, apiKey })(model);
  }
  if (protocol === "responses") {
    const { createOpenAI } = await need("@ai-sdk/openai");
    return createOpenAI({ baseURL, apiKey }).responses(model);
  }
  const { createOpenAICompatible } = await need("@ai-sdk/openai-compatible");
  const options = { name: "provider", baseURL, apiKey, includeUsage: true, supportsStructuredOutputs: true };
  return createOpenAICompatible(options)(model);
}

class Conversation {
  messages = [];
  executed = new Set();

  constructor(model, { protocol, tools, timeout }) {
    this.protocol = protocol;
    const execute = (input, { toolCallId }) => void this.executed.add(toolCallId);
    const definitions = tools.map(({ name, description, parameters, strict }) => [
      name,
      tool({ description, inputSchema: jsonSchema(parameters), strict, execute }),
    ]);
    this.options = {
      model,
      tools: Object.fromEntries(definitions),
      timeout: timeout && { chunkMs: timeout * 1000 },
      maxRetries: 0,
    };
  }

  add(message) {
    if (message.role === "developer" || (message.role === "user" && message.name)) {
      throw new Unsupported("send a developer message or name a user");
    }
    if (message.role === "system" && this.messages.length) {
      this.options.allowSystemInMessages = true;
      this.messages.push({ role: "system", content: message.text });
      return;
    }
    if (message.role === "system") {
      this.options.instructions = message.text;
      return;
    }
    if (message.role === "tool") this.dropResult(message.call_id);
    // Where the protocol has no flag for a failed tool, marking it would only wrap the text in JSON.
    const failed = message.failed && this.protocol === "messages";
    this.messages.push({ role: message.role, content: content({ ...message, failed }) });
  }

  edit({ text, args, drop_calls, drop_first }) {
    const reply = this.messages.findLast((message) => message.role === "assistant");
    const firstText = reply.content.find((part) => part.type === "text");
    if (text !== undefined && !firstText) throw new Unsupported("replace the text of a reply that has none");
    reply.content = reply.content.flatMap((part) => {
      if (part.type === "text" && text !== undefined) return part === firstText ? { ...part, text } : [];
      if (part.type !== "tool-call") return part;
      if (!drop_calls.includes(part.toolName)) return { ...part, input: args[part.toolName] ?? part.input };
      this.dropResult(part.toolCallId);
      return [];
    });
    const dropsSystem = drop_first > 0 && "instructions" in this.options;
    if (dropsSystem) delete this.options.instructions;
    this.messages.splice(0, drop_first - Number(dropsSystem));
  }

  /** The SDK also answers an invalid call, with an error of its own. */
  dropResult(id) {
    const lastReply = this.messages.findLastIndex((message) => message.role === "assistant");
    const results = this.messages.splice(lastReply + 1);
    const others = results.map((each) => ({ ...each, content: each.content.filter((part) => part.toolCallId !== id) }));
    this.messages.push(...others.filter((message) => message.content.length));
  }

  async call(turn, delta) {
    this.executed.clear();
    const options = { ...this.options, messages: this.messages, ...settings(turn, this.protocol) };
    const result = await (turn.stream ? streamed(options, delta) : generateText(options)).catch((error) => {
      throw error?.name === "AI_MissingToolResultsError" ? new Unsupported("go on from an unanswered call") : error;
    });
    const ignored = (await result.warnings)?.find(
      ({ type, feature }) => type === "unsupported" || feature?.startsWith("JSON Schema"),
    );
    if (ignored) throw new Unsupported(`use ${ignored.feature} with this provider, and warns of that`);
    return {
      step: await result.finalStep,
      responseMessages: await result.responseMessages,
      parsed: turn.structured && (await result.output),
    };
  }

  read({ step, responseMessages, parsed }) {
    this.messages.push(...responseMessages);
    const { content, usage, providerMetadata, finishReason, rawFinishReason } = step;
    const calls = step.toolCalls.filter((call) => !call.providerExecuted);
    const described = ({ toolCallId, toolName, input }) => ({ id: toolCallId, name: toolName, arguments: input });
    // The SDK runs no call of a reply that was cut or filtered. One with whole arguments has still lost nothing.
    const isDoubtful = ({ input }) => finishReason === "content-filter" || !Object.keys(input ?? {}).length;
    const isHeldBack = (call) => call.invalid || (!this.executed.has(call.toolCallId) && isDoubtful(call));
    return {
      text: step.text,
      reasoning: step.reasoningText,
      calls: calls.filter((call) => !isHeldBack(call)).map(described),
      invalid_calls: calls.filter(isHeldBack).map(described),
      usage: {
        input: usage.inputTokens,
        output: usage.outputTokens,
        total: usage.totalTokens,
        cached: usage.inputTokenDetails.cacheReadTokens,
        cache_write: usage.inputTokenDetails.cacheWriteTokens,
        reasoning: usage.outputTokenDetails.reasoningTokens,
      },
      ...(finishReason in FINISH_KINDS ? { finish: FINISH_KINDS[finishReason] } : { finish_reason: rawFinishReason }),
      parsed,
      everything: [content, providerMetadata, usage, step.response.modelId, step.files.map((file) => file.base64)],
    };
  }
}

/** The SDK does not throw a stream's errors. It puts them in the stream, and the guide has the application look. */
async function streamed(options, delta) {
  const result = streamText({ ...options, onError() {} });
  for await (const part of result.stream) {
    if (part.type === "text-delta") delta("text", part.text);
    if (part.type === "reasoning-delta") delta("reasoning", part.text);
    if (part.type === "error") throw part.error;
    if (part.type === "abort") throw new DOMException(part.reason, "AbortError");
  }
  return result;
}

function settings({ tool_choice: choice, max_tokens, stop, response_format, structured, params = {} }, protocol) {
  const named = {};
  const openai = {};
  for (const [name, value] of Object.entries(params)) {
    if (name in SETTINGS) named[SETTINGS[name]] = value;
    else if (name in RESPONSES_OPTIONS && protocol === "responses") openai[RESPONSES_OPTIONS[name]] = value;
    else throw new Unsupported(`set ${name} for every provider`);
  }
  return {
    toolChoice: [undefined, "auto", "none", "required"].includes(choice) ? choice : { type: "tool", toolName: choice },
    maxOutputTokens: max_tokens,
    stopSequences: stop,
    output: output(structured ? { json_schema: { name: structured.title, schema: structured } } : response_format),
    // Without `outputFormat`, a model that the SDK does not know would get its schema as a tool.
    providerOptions: { openai, anthropic: { structuredOutputMode: "outputFormat" } },
    ...named,
  };
}

function output(format) {
  if (!format) return undefined;
  if (!format.json_schema) return Output.json();
  const { name, description, schema } = format.json_schema;
  return Output.object({ name, description, schema: jsonSchema(schema) });
}

function content({ role, text, text_parts, name, images = [], files: others = [], call_id, failed, calls = [], reasoning }) {
  const textParts = (text_parts ?? [text]).filter(Boolean).map((text) => ({ type: "text", text }));
  const files = [...images.map((url) => ({ url })), ...others].map(filePart);
  if (role === "user") return text_parts || files.length ? [...textParts, ...files] : text;
  if (role === "tool") {
    const output = files.length || (textParts.length > 1 && !failed)
      ? { type: "content", value: [...textParts, ...files] }
      : { type: failed ? "error-text" : "text", value: text };
    return [{ type: "tool-result", toolCallId: call_id, toolName: name, output }];
  }
  if (calls.some((call) => typeof call.arguments === "string")) {
    throw new Unsupported("hold an earlier call whose arguments are invalid");
  }
  return [
    ...(reasoning ? [{ type: "reasoning", text: reasoning }] : []),
    ...textParts,
    ...calls.map((call) => ({ type: "tool-call", toolCallId: call.id, toolName: call.name, input: call.arguments })),
  ];
}

function filePart({ url, name: filename }) {
  const [, mediaType, data] = url.match(/^data:([^;]+);base64,(.*)$/s) ?? [];
  // The SDK downloads a file if the provider is not known to take URLs, and no test may leave this machine.
  if (!data) throw new Unsupported("send a link without perhaps downloading it");
  return { type: "file", mediaType, filename, data: { type: "data", data } };
}

await serve({
  hello: {
    protocols: ["chat", "messages", "responses"],
    reports: ["reasoning", "invalid_calls", "usage", "finish_reason", "parsed", "everything"],
    usage_counts: ["input", "output", "total", "cached", "cache_write", "reasoning"],
    takes_timeout: true,
    takes_edits: true,
    takes: ["files", "strict", "later_system"],
  },
  defaultModel,
  isModel: (model) => Boolean(model?.doGenerate), // a bare name would go to Vercel's gateway
  Conversation,
});
