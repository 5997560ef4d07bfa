// The most common failures of LangChain.js, with no code of the harness.

import { ChatAnthropic } from "@langchain/anthropic";
import { ChatOpenAI } from "@langchain/openai";
import { answer, baseURL, chat, chatCall, confirm } from "./fake.mjs";

const options = { model: "m", apiKey: "made-up", maxRetries: 0, configuration: { baseURL } };
const model = new ChatOpenAI(options);
const chunksOf = async (model) => Array.fromAsync(await model.stream("Go on."));

const usage = { input_tokens: 3, output_tokens: 20, output_tokens_details: { thinking_tokens: 12 } };
answer({ id: "r", type: "message", role: "assistant", content: [{ type: "text", text: "Paris." }], usage });
const counted = await new ChatAnthropic({ ...options, anthropicApiUrl: baseURL }).invoke("Go on.");
const lost = !counted.usage_metadata.output_token_details?.reasoning;
confirm("Cached, reasoning or audio counts were lost or changed.", "ChatAnthropic's thinking tokens", lost);

const item = { type: "reasoning", id: "rs_a", summary: [{ type: "summary_text", text: "I think." }] };
const place = { item_id: "rs_a", output_index: 0, summary_index: 0 };
answer([
  { type: "response.output_item.added", output_index: 0, item: { ...item, summary: [] } },
  { type: "response.reasoning_summary_part.added", ...place, part: { type: "summary_text", text: "" } },
  { type: "response.reasoning_summary_text.delta", ...place, delta: "I think." },
  { type: "response.output_item.done", output_index: 0, item },
  { type: "response.completed", response: { id: "r", model: "m", status: "completed", output: [item] } },
]);
const chunks = await chunksOf(new ChatOpenAI({ ...options, useResponsesApi: true }));
const blocks = chunks.flatMap((chunk) => chunk.contentBlocks);
const streamed = blocks.map((block) => block.reasoning ?? "").join("");
confirm("The reasoning deltas do not add up to the final message.", streamed, streamed === "I think.I think.");

answer([chat(chatCall('{"path": "data/a'), "length", "delta")]);
const [call] = (await chunksOf(model)).reduce((whole, chunk) => whole.concat(chunk)).tool_calls;
confirm("Cut or broken arguments became a runnable call.", JSON.stringify(call?.args), call?.args.path === "data/a");

answer(chat({ content: "Paris.", reasoning: "I think." }));
const message = JSON.stringify(await model.invoke("Go on."));
confirm("The reasoning was lost.", "in the field `reasoning`", !message.includes("I think."));
