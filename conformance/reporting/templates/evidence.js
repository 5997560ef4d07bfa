"use strict";
// Draws a finding's request, wire and app. Outside text enters the page only as text nodes.

const FRAMES_AT_FIRST = 200;
const UNSAFE = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]/gu;
const LETTERS = { reasoning: "R", text: "T", tool: "C", usage: "U", finish: "F", error: "E", done: "D", comment: ":", other: "·" };

function make(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  const escape = (found) => "\\u" + found.charCodeAt(0).toString(16).padStart(4, "0");
  for (const child of children.flat()) {
    if (child) node.append(typeof child === "string" ? child.replace(UNSAFE, escape) : child);
  }
  return node;
}

function button(label, action) {
  return Object.assign(make("button", "", label), { type: "button", onclick: action });
}

let unpacked;
function evidence() {
  if (!unpacked) {
    const bytes = Uint8Array.from(atob(document.getElementById("evidence").textContent), (each) => each.charCodeAt(0));
    unpacked = new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
  }
  return unpacked;
}

const drawn = new Map();
function drawFinding(details) {
  if (!drawn.has(details)) drawn.set(details, drawEvidence(details));
  return drawn.get(details);
}

async function drawEvidence(details) {
  const holder = details.appendChild(make("div", "evidence"));
  const { findings, parts } = await evidence();
  const views = findings[details.id];
  const body = make("div");
  const show = (chosen) => {
    buttons.forEach((each, number) => each.setAttribute("aria-pressed", views[number] === chosen));
    link.href = `#${details.id}${chosen.via ? `~${chosen.via}` : ""}`;
    body.replaceChildren(drawView(chosen, parts));
    for (const place of body.querySelectorAll("li.marked, .blamed .history, .four mark:first-of-type")) {
      place.closest(".body").scrollTop = place.offsetTop - 60;
    }
  };
  const buttons = views.map((view) => button(view.via, () => show(view)));
  const link = make("a", "", "Link to this finding");
  // A link can land far below the cause's own line.
  const cause = details.parentElement.querySelector(".what");
  const remedy = details.parentElement.querySelector(".remedy")?.cloneNode(true);
  const recap = [...cause.cloneNode(true).children, remedy && make("span", "mend", "To mend it: ", [...remedy.childNodes])];
  details.querySelector("summary").after(make("p", "recap", recap));
  holder.append(make("div", "paths", views[0].via && buttons, link), body);
  const filtered = document.getElementById("filters").elements.via.value;
  show(views.find((view) => view.via === filtered) ?? views.find((view) => view.frame || view.blamed) ?? views[0]);
}

function drawView(view, parts) {
  const command = make("p", "", make("code", "command", view.command));
  if (!view.turn) return make("div", "", make("p", "quiet", "This turn's traffic was not kept."), command);
  if ("client_request" in view.turn) return make("div", "", drawGatewayTurn(view, parts), command);
  const [request, response, said, got] = ["request", "response", "said", "got"].map((key) => parts[view.turn[key]]);
  const panes = [
    pane("Request", request?.url, view.family === "request", request ? drawRequest(request) : "No request was kept."),
    pane("Wire", response && status(response), view.family === "wire", response ? drawWire(response, view.frame) : "No response."),
    got
      ? pane("App", "what the application got", view.family === "message", drawMessage(got, said))
      : pane("Reply", "what the wire said", view.family === "model", said ? drawMessage(said) : "No reply."),
  ];
  const picture = response?.frames?.length && drawStream(response, view.frame);
  return make("div", "", picture, make("div", "panes", panes), command);
}

function pane(title, aside, blamed, content) {
  const body = Object.assign(make("div", "body", content), { tabIndex: 0 });
  body.setAttribute("role", "group");
  body.setAttribute("aria-label", title);
  const detail = Object.assign(make("small", "", aside || "none"), { title: aside ?? "" });
  const head = make("h4", "", title, " ", detail, blamed && make("span", "tag", "goes wrong here"));
  return make("div", blamed ? "pane blamed" : "pane", head, body);
}

function status(response) {
  const endings = { cut: "connection cut", stall: "stalled", hold: "socket held open" };
  return [`HTTP ${response.status}`, response.content_type, endings[response.ending]].filter(Boolean).join(" · ");
}

function drawRequest(request, other) {
  if (other) return drawChanged(requestLines(request), requestLines(other));
  const headers = headerLines(request.headers).map((line) => `${line}\n`);
  const text = JSON.stringify(request.body, null, 2);
  // Most faults of a request are in how a reply was sent back, so a blamed pane starts there.
  const role = text.indexOf('\n      "role": "assistant"');
  const at = role < 0 ? text.length : text.lastIndexOf("\n    {", role) + 1;
  return make("pre", "", headers, text.slice(0, at), role >= 0 && make("span", "history", text.slice(at)));
}

function requestLines({ headers, body }) {
  return [...headerLines(headers), ...JSON.stringify(body, null, 2).split("\n")];
}

function headerLines(headers) {
  return Object.entries(headers ?? {}).map(([name, value]) => `${name}: ${value}`);
}

// Marks the lines that the other side lacks.
function drawChanged(lines, otherLines) {
  const plain = (line) => line.trim().replace(/,$/, "");
  const others = new Set(otherLines.map(plain));
  return make("pre", "", lines.flatMap((line) => [others.has(plain(line)) ? line : make("mark", "", line), "\n"]));
}

function drawWire(response, marked) {
  const frames = response.frames ?? [];
  if (!frames.length) return make("pre", "", response.body || "(empty body)");
  // Most chunks open with the same id, date and model. Showing that once leaves room for what differs.
  const opening = (frame) => frame?.text.match(/^data: ?\{.{24,}?(?="choices")/)?.[0];
  const row = (frame, index) => {
    const same = index + 1 !== marked && opening(frame) && opening(frame) === opening(frames[index - 1]);
    const facts = [`${index + 1}`, frame.kinds.join(", "), frame.seconds != null && seconds(frame.seconds)];
    const head = make("small", "", facts.filter(Boolean).join(" · "), index + 1 === marked && make("b", "", " ◀ this frame"));
    const text = same ? "…" + frame.text.slice(opening(frame).length) : frame.text;
    return make("li", index + 1 === marked ? "marked" : "", head, make("pre", "", text));
  };
  const start = Math.max(0, Math.min((marked ?? 0) - FRAMES_AT_FIRST / 2, frames.length - FRAMES_AT_FIRST));
  const list = make("ol", "frames", frames.slice(start, start + FRAMES_AT_FIRST).map((frame, n) => row(frame, start + n)));
  const all = button(`Show all ${frames.length} frames`, () => {
    all.parentElement.focus();
    all.remove();
    list.replaceWith(make("ol", "frames", frames.map(row)));
  });
  const left = response.frames_left_out && make("p", "quiet", `${response.frames_left_out} more frames were not kept.`);
  return [frames.length > FRAMES_AT_FIRST && all, list, left];
}

function seconds(value) {
  return value < 1 ? `${Math.round(value * 1000)} ms` : `${value.toFixed(2)} s`;
}

// A block for each frame, or in a long stream for each run of frames of one kind.
function drawStream(response, marked) {
  const { frames } = response;
  const runs = [];
  frames.forEach((frame, index) => {
    const kinds = frame.kinds.length ? frame.kinds : ["other"];
    const last = runs.at(-1);
    const joins = frames.length > 48 && last && `${last.kinds}` === `${kinds}` && ![index, index + 1].includes(marked);
    if (joins) last.count += 1;
    else runs.push({ kinds, first: index + 1, count: 1 });
  });
  const blocks = runs.slice(0, FRAMES_AT_FIRST).map(({ kinds, first, count }) => {
    const label = kinds.map((kind) => LETTERS[kind]).join("") + (count > 1 ? ` ×${count}` : "");
    const title = `${count > 1 ? `frames ${first} to ${first + count - 1}` : `frame ${first}`}: ${kinds.join(", ")}`;
    return Object.assign(make("span", `k-${kinds[0]}${first === marked ? " marked" : ""}`, label), { title });
  });
  const strip = make("div", "strip", blocks, runs.length > blocks.length && "…");
  strip.setAttribute("role", "img");
  strip.setAttribute("aria-label", "The stream. " + blocks.map((block) => block.title).join("; "));
  const token = frames.find((frame) => frame.kinds.some((kind) => ["reasoning", "text", "tool"].includes(kind)));
  const kinds = [...new Set(runs.flatMap((run) => run.kinds))];
  const caption = [
    `${frames.length + (response.frames_left_out ?? 0)} frames`,
    token?.seconds != null && `first token after ${seconds(token.seconds)}`,
    marked && `frame ${marked} is outlined`,
  ];
  const key = kinds.map((kind) => make("span", "key", make("b", "", LETTERS[kind]), " " + kind));
  return make("figure", "", strip, make("figcaption", "", make("span", "key", caption.filter(Boolean).join(", ")), key));
}

function drawMessage(message, said, labels = ["the wire said", "the app got"]) {
  const fields = Object.entries(message).filter(([name, value]) => value || said?.[name]);
  const wrapsError = (name, value) => name === "error" && Boolean(said.error) && String(value).includes(said.error);
  const differs = ([name, value]) => Boolean(said) && said[name] !== value && !wrapsError(name, value);
  const rows = [...fields.filter(differs), ...fields.filter((field) => !differs(field))].map(([name, value]) => {
    if (!differs([name, value])) return [make("dt", "", name), make("dd", "", make("pre", "", value))];
    const side = (label, one, other) => [make("small", "", label), make("pre", "", fromDifference(one, other))];
    const sides = [side(labels[0], said[name], value), side(labels[1], value, said[name])];
    return [make("dt", "", name, " ", make("span", "tag", "differs")), make("dd", "differs", sides.flat())];
  });
  return rows.length ? make("dl", "fields", rows.flat()) : "An empty message.";
}

function fromDifference(text, other) {
  if (!text) return make("i", "", "nothing");
  if (!other) return text;
  const [ours, theirs] = [[...text], [...other]];
  let at = 0;
  while (at < ours.length && ours[at] === theirs[at]) at += 1;
  // A number is marked whole.
  const digit = (character) => /\d/.test(character ?? "");
  while (digit(ours[at - 1])) at -= 1;
  let end = at + 1;
  while (digit(ours[at]) && digit(ours[end])) end += 1;
  const before = (at > 160 ? "…" : "") + ours.slice(Math.max(0, at - 160), at).join("");
  const first = { "\n": "↵\n", " ": "␣", "\t": "⇥" }[ours[at]] ?? (ours.slice(at, end).join("") || "∎");
  const mark = Object.assign(make("mark", "", first), { title: ours[at] ? "first difference" : "ends here" });
  return [before, mark, ours.slice(end).join("")];
}
