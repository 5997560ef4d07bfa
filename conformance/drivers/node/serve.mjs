// The program's side of the `cmd:COMMAND` protocol: one JSON object a line, on standard input and output.

import { Console } from "node:console";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

globalThis.console = new Console(process.stderr); // a client's logs must stay out of the protocol

const unsent = [];

/** Thrown for what the client cannot be asked to do. The case is then skipped. */
export class Unsupported extends Error {
  constructor(what) {
    super(`the client has no way to ${what}`);
  }
}

/**
 * Answers lines until standard input ends. `Conversation` is built with the model and the `start` line, and has:
 *   add(message)       adds one of the application's messages to the history
 *   edit(edit)         changes the history, as middleware does
 *   call(turn, delta)  calls the client. Only what this throws is the client's error
 *   read(result)       adds the result to the history, and returns the keys of the `message` line
 * Any other exception ends the program, so the case is an `error` and the client is not blamed.
 */
export async function serve({ hello, defaultModel, isModel, Conversation }) {
  const ownModel = await importOwnModel(...process.argv.slice(2));
  write({ type: "hello", version: 1, ...hello });
  let conversation;
  for await (const text of createInterface({ input: process.stdin })) {
    const line = JSON.parse(text);
    if (line.type === "start") {
      const model = await (ownModel ?? defaultModel)(line);
      if (!isModel(model)) fail(`The function returned ${model?.constructor?.name ?? model}, not a language model`);
      conversation = new Conversation(model, line);
    } else {
      write({ id: line.id, ...(await answer(conversation, line).catch(unsupported)) });
    }
  }
}

/** Imports a package that only one protocol needs. */
export async function need(name) {
  try {
    return await import(name);
  } catch (error) {
    if (error.code !== "ERR_MODULE_NOT_FOUND" || !error.message.includes(`'${name}'`)) throw error;
    fail(`${name} is not installed here. Install it with: npm install ${name}`);
  }
}

async function answer(conversation, turn) {
  if (turn.edit) conversation.edit(turn.edit);
  turn.messages.forEach((message) => conversation.add(message));
  const delta = (kind, text) => text && write({ type: "delta", id: turn.id, kind, text });
  let result;
  try {
    result = await conversation.call(turn, delta);
  } catch (error) {
    if (error instanceof Unsupported) throw error;
    const retryable = typeof error?.isRetryable === "boolean" ? error.isRetryable : undefined;
    return { type: "error", name: String(error?.name ?? "Error"), message: describe(error), retryable };
  }
  return { type: "message", ...conversation.read(result) };
}

function unsupported(error) {
  if (!(error instanceof Unsupported)) throw error;
  return { type: "unsupported", reason: error.message };
}

/** JavaScript can throw any value, and clients do pass a provider's error object on as it is. */
function describe(error) {
  return typeof error?.message === "string" ? error.message : JSON.stringify(error) ?? "";
}

async function importOwnModel(file, name = "default") {
  if (!file) return undefined;
  const exported = (await import(pathToFileURL(file)))[name];
  return typeof exported === "function" ? exported : fail(`${file} exports no function called ${name}`);
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Lines that are ready together go in one write, as soon as the client waits for anything. */
function write(line) {
  if (!unsent.length) setImmediate(() => process.stdout.write(unsent.splice(0).join("")));
  unsent.push(`${JSON.stringify(line)}\n`);
}
