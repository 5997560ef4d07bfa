// What JavaScript clients lose of a request, with no code of the harness.

import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { ChatAnthropic } from "@langchain/anthropic";
import { AIMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { ChatOpenAI } from "@langchain/openai";
import { generateText } from "ai";
import { answer, baseURL, chat, confirm, requests } from "./fake.mjs";

globalThis.AI_SDK_LOG_WARNINGS = false;
const options = { model: "m", apiKey: "made-up", maxRetries: 0, configuration: { baseURL }, anthropicApiUrl: baseURL };
const count = (text) => JSON.stringify(requests.at(-1)).split(text).length - 1;
const PDF = "JVBERi0xLjQK";
const source = { source_type: "base64", mime_type: "application/pdf", data: PDF };
const file = { type: "file", ...source, metadata: { filename: "a.pdf" } };
const question = { role: "user", content: "Go on." };
const parts = ["One.", "Two."].map((text) => ({ type: "text", text }));
const answered = (fields) => [
  question,
  new AIMessage({ content: "", tool_calls: [{ id: "a", name: "f", args: {} }] }),
  new ToolMessage({ tool_call_id: "a", ...fields }),
];

const usage = { prompt_tokens: 4000, completion_tokens: 2, total_tokens: 4002, cache_read_input_tokens: 3000 };
answer({ ...chat({ content: "Hi." }), usage });
const marked = new HumanMessage({ content: [{ ...file, cache_control: { type: "ephemeral" } }] });
const reply = await new ChatOpenAI(options).invoke([marked]);
confirm("A cache mark was dropped.", "LangChain.js, on a document", !count("cache_control"));
confirm("Cache counts were lost.", "LangChain.js", !JSON.stringify(reply.usage_metadata).includes("3000"));
const call = { toolCallId: "a", toolName: "f" };
const result = await generateText({
  model: createOpenAICompatible({ name: "p", baseURL })("m"),
  messages: [
    question,
    { role: "assistant", content: [{ type: "tool-call", ...call, input: {} }] },
    { role: "tool", content: [{ type: "tool-result", ...call, output: { type: "content", value: parts } }] },
  ],
});
confirm("The text of a tool message was changed.", "the AI SDK sends parts as JSON", count('\\"type\\"') === 2);
confirm("Cache counts were lost.", "the AI SDK", !result.usage.inputTokenDetails.cacheReadTokens);

const counts = { input_tokens: 3, output_tokens: 2 };
answer({ id: "r", type: "message", role: "assistant", content: [parts[0]], stop_reason: "end_turn", usage: counts });
await new ChatAnthropic(options).invoke([new HumanMessage({ content: [file] })]);
confirm("Documents were changed.", "LangChain.js sends a PDF twice in Messages", count(PDF) === 2);
await new ChatAnthropic(options).invoke(answered({ content: "Closed.", status: "error" }));
confirm("A tool's result lost its error mark.", "LangChain.js", !count("is_error"));
const messages = [question, { role: "assistant", content: "Hi." }, { role: "system", content: "German." }, question];
const model = createAnthropic({ baseURL, apiKey: "made-up" })("m");
await generateText({ model, instructions: "Guide.", messages, allowSystemInMessages: true });
const roles = requests.at(-1).messages.map(({ role }) => role);
confirm("A system message stands where the provider refuses one.", `the AI SDK sends ${roles}`, roles[2] === "system");

answer({ id: "r", object: "response", status: "completed", output: [] });
const responses = new ChatOpenAI({ ...options, useResponsesApi: true });
await responses.invoke(answered({ content: parts }));
confirm("The text of a tool message was changed.", "LangChain.js sends parts as JSON", count('\\"type\\"') === 2);
const parameters = { type: "object", properties: {}, additionalProperties: false };
await responses.bindTools([{ type: "function", function: { name: "f", parameters, strict: true } }]).invoke("Go on.");
confirm("A tool's definition was dropped or changed.", "LangChain.js drops `strict`", !count('"strict":true'));
