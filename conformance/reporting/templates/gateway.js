// Draws the four messages of a turn through a gateway, in the order in which they were sent.

function drawGatewayTurn(view, parts) {
  const part = (key) => parts[view.turn[key]];
  const [asked, passedOn, answered, returned] = ["client_request", "request", "response", "client_response"].map(part);
  const inRequest = /^(gateway\.)?request/.test(view.rule);
  // A wire rule counts the frames that the gateway sent, and any other rule those of the upstream.
  const [upstreamFrame, gatewayFrame] = view.family === "wire" ? [null, view.frame] : [view.frame, null];
  // Across a translation nearly every line differs, so marks would say nothing.
  const isAlike = asked && passedOn && asked.url.split("?")[0].endsWith(passedOn.url.split("?")[0].split("/").at(-1));
  const request = (title, sent, other, blamed) =>
    pane(title, sent?.url, blamed, sent ? drawRequest(sent, isAlike && inRequest && other) : "Nothing was sent.");
  const response = (title, sent, other, frame, blamed) => {
    if (!sent) return pane(title, null, blamed, "Nothing was sent.");
    const headers = drawChanged(headerLines(sent.retry_headers), headerLines((other ?? sent).retry_headers));
    const comparesBodies = isAlike && !inRequest && sent.body && other?.body;
    const body = comparesBodies ? drawChanged(bodyLines(sent), bodyLines(other)) : drawWire(sent, frame);
    return pane(title, status(sent), blamed, [headers, body].flat());
  };
  const panes = [
    request("1. Client to gateway", asked, passedOn, false),
    request("2. Gateway to upstream", passedOn, asked, inRequest),
    response("3. Upstream to gateway", answered, returned, upstreamFrame, false),
    response("4. Gateway to client", returned, answered, gatewayFrame, !inRequest),
  ];
  const content = (sent) => JSON.stringify([sent?.body, sent?.frames?.map((frame) => frame.text)]);
  const hasChanged = !inRequest && part("said") && part("got") && content(answered) !== content(returned);
  const compared = hasChanged && drawMessage(part("got"), part("said"), ["went in", "came out"]);
  return [make("div", "panes four", panes), compared && pane("The reply", "as read from 3 and 4", false, compared)];
}

// A line for each member of a JSON body. It is not parsed, since JavaScript would round large numbers.
function bodyLines({ body }) {
  return body.replace(/("(?:[^"\\]|\\.)*")|([,{[])\s*/g, (_, string, mark) => string ?? `${mark}\n`).split("\n");
}
