// A canned provider for the scripts in this folder. They confirm the table's findings with no code of the harness.

import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/** The bodies that it has received. */
export const requests = [];
let next;

const server = createServer(async (request, response) => {
  requests.push(await json(request));
  const type = next.body.startsWith("{") ? "application/json" : "text/event-stream";
  response.writeHead(next.status, { "content-type": type, connection: "close" }).end(next.body);
});
await once(server.listen(0, "127.0.0.1").unref(), "listening");
export const baseURL = `http://127.0.0.1:${server.address().port}`;

/** Sets the answer to the next requests. An array is sent as a stream. */
export function answer(value, status = 200) {
  const frame = (event) => `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;
  next = { status, body: Array.isArray(value) ? value.map(frame).join("") : JSON.stringify(value) };
}

/** `failure` is in the words of the table. */
export function confirm(failure, what, holds) {
  console.log(`${holds ? "confirmed" : "NOT CONFIRMED"}: ${failure} (${what})`);
}

export function chat(message, finish_reason = "stop", key = "message") {
  const choice = { index: 0, [key]: { role: "assistant", content: null, ...message }, finish_reason };
  return { id: "r", object: "chat.completion", created: 1, model: "m", choices: [choice] };
}

export function chatCall(text) {
  return { tool_calls: [{ index: 0, id: "call_a", type: "function", function: { name: "delete", arguments: text } }] };
}
