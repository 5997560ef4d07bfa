// The most common failures of Vercel's AI SDK, with no code of the harness.

import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { generateText, jsonSchema, streamText } from "ai";
import { answer, baseURL, chat, chatCall, confirm, requests } from "./fake.mjs";

globalThis.AI_SDK_LOG_WARNINGS = false;
const CHAT = createOpenAICompatible({ name: "fake", baseURL })("m");
const MESSAGES = createAnthropic({ baseURL, apiKey: "made-up" })("m");
const RESPONSES = createOpenAI({ baseURL, apiKey: "made-up" }).responses("m");
const QUESTION = { role: "user", content: "Go on." };
const generate = (model, messages = [QUESTION]) => generateText({ model, messages, maxRetries: 0 });

const content = [{ type: "text", text: "I will search." }];
answer({ id: "r", type: "message", content, stop_reason: "pause_turn", usage: { input_tokens: 3, output_tokens: 2 } });
const { finishReason } = await generate(MESSAGES);
confirm("The finish reason was changed.", `pause_turn becomes ${finishReason}`, finishReason === "stop");

answer({ ...chat({ content: "Paris." }), usage: { prompt_tokens: 12, completion_tokens: 2, total_tokens: 51 } });
const { totalTokens } = (await generate(CHAT)).usage;
confirm("The token counts were changed.", `a total of 51 becomes ${totalTokens}`, totalTokens === 14);

answer(chat({ content: "Paris.", reasoning_details: [{ type: "reasoning.text", text: "I think." }] }));
confirm("The reasoning was lost.", "in reasoning_details", !(await generate(CHAT)).reasoningText);

const chunk = chat({ content: "Paris." }, "stop", "delta");
answer([chunk, { ...chunk, choices: null, usage: { prompt_tokens: 3, completion_tokens: 2 } }]);
const parts = await Array.fromAsync(streamText({ model: CHAT, messages: [QUESTION], onError() {} }).stream);
const name = parts.find((part) => part.type === "error")?.error.name;
const failure = "The adapter raised AI_TypeValidationError on a readable reply.";
confirm(failure, "a usage frame has null choices", name === "AI_TypeValidationError");

const said = [{ type: "output_text", text: "Card 4111.", annotations: [] }];
const output = [{ type: "message", id: "msg_a", role: "assistant", content: said }];
answer({ id: "r", created_at: 1, model: "m", output, usage: { input_tokens: 3, output_tokens: 2 } });
const [reply] = (await generate(RESPONSES)).responseMessages;
reply.content[0].text = "Card [redacted].";
await generate(RESPONSES, [QUESTION, reply, QUESTION]);
const sent = requests.at(-1).input[1];
confirm("The text of an assistant message was changed.", "an edit goes back as the old item's id", sent.id === "msg_a");

answer(chat(chatCall('{"id": 9007199254740993}'), "tool_calls"));
const tools = { delete: { inputSchema: jsonSchema({ type: "object" }) } };
const [{ input }] = (await generateText({ model: CHAT, messages: [QUESTION], tools })).toolCalls;
confirm("A tool call's arguments were changed.", `an id becomes ${input.id}`, `${input.id}` === "9007199254740992");
