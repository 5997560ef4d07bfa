"""Sound traffic in each protocol, a server on loopback, and ways to plant a marker at every place of JSON."""

import json
import re
import threading
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

from conformance.core.http import Request
from conformance.core.prompt import HistoryMessage, Prompt
from conformance.core.reply import Reply, ToolCall
from conformance.modes.watch import inbox
from conformance.modes.watch.relay import Relay
from conformance.modes.watch.session import WatchSession
from conformance.modes.watch.upstream import UpstreamUrl
from conformance.protocols.base import ResponseOptions
from conformance.protocols.registry import PROTOCOLS, protocol_of_request
from conformance.providers import load_provider
from conformance.suite import Turn

BUILT_IN = ("chat", "messages", "responses")
ARGUMENTS = {"name": "Jane", "code": "print(1)", "card": 4111, "password": "typed-by-the-model-1"}
SCHEMA = {"type": "object", "properties": {name: {"type": "string"} for name in ("password", "api_key")}}
TOOL = {"name": "look", "description": "Looks.", "parameters": SCHEMA}
USAGE = {"input": 30, "output": 20, "total": 50}


def said(protocol, streamed):
    call = ToolCall(id="call_1", name="look", args=ARGUMENTS, raw=json.dumps(ARGUMENTS))
    reply = Reply.of("Run ollama pull.", "Hm.", calls=(call,), usage=USAGE, finish="tool_calls")
    provider = load_provider("generic").in_protocol(protocol)
    return PROTOCOLS[protocol].adapt(reply, Turn(user=""), provider, ResponseOptions(streamed))


def reply_body(protocol, streamed):
    provider, options = load_provider("generic").in_protocol(protocol), ResponseOptions(streamed)
    return b"".join(PROTOCOLS[protocol].render(said(protocol, streamed), Turn(user=""), provider, options))


def asking(protocol, streamed=False, continued=True):
    """The path and body of a request. A `continued` one answers the call in `reply_body`."""
    messages = [HistoryMessage("system", "Be brief."), HistoryMessage("user", "How do I use ollama?")]
    if continued:
        messages += [HistoryMessage.of(said(protocol, streamed)), HistoryMessage("tool", "18", call_id="call_1")]
    prompt = Prompt(tuple(messages), model="m", tools=(TOOL,), streamed=streamed, max_tokens=100)
    request = PROTOCOLS[protocol].build_request(prompt, load_provider("generic").in_protocol(protocol))
    return f"/v1{request.url}", request.json


def sound(path, headers, body):
    return 200, reply_body(protocol_of_request(Request(b"", path)).name, bool(body.get("stream")))


def plantings(value, text, number, skip=()):
    """Copies of `value`, each with one marker: in place of a value, as a new key, or under one."""
    yield from (text, [text], {text: number, "name": text, "type": text})
    if isinstance(value, dict):
        yield value | {text: text, "extra": {"id": text, "code": number}}
        for key, item in value.items():
            if key not in skip:
                yield from (value | {key: each} for each in plantings(item, text, number, skip))
    elif isinstance(value, list):
        for at, item in enumerate(value):
            yield from ([*value[:at], each, *value[at + 1 :]] for each in plantings(item, text, number, skip))
    elif isinstance(value, str):
        yield number


def planted_bodies(body, *markers, skip=()):
    """`plantings` of a response's body, or of each frame of a stream."""
    for found in re.finditer(rb"(?m)^(?:data: )?(\{.*)$", body):
        for each in plantings(json.loads(found[1]), *markers, skip):
            yield body[: found.start(1)] + json.dumps(each).encode() + body[found.end(1) :]


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers.get("content-length", 0))) or "{}")
        status, answer = self.server.answer(self.path, self.headers, body)
        self.send_response(status)
        self.send_header("content-type", "application/json" if answer[:1] in b'{["' else "text/event-stream")
        self.send_header("content-length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)

    do_GET = do_POST

    def log_message(self, *arguments):
        pass


@contextmanager
def server(answer):
    """Yields its origin. `answer` takes a path, headers and a body, and gives a status and bytes."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as running:
        running.answer = answer
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}"
        running.shutdown()


def watched(answer, requests, record=None, headers=None):
    """The results of `watch`, and what it printed."""
    box, lines = inbox.Inbox(), []
    session = WatchSession(None, record, lines.append)
    with (
        server(answer) as origin,
        closing(Relay(UpstreamUrl.parse(origin), 0, box.put)) as relay,
        httpx.Client(base_url=f"http://127.0.0.1:{relay.port}", headers=headers, trust_env=False, verify=False) as http,
    ):
        for path, body in requests:
            http.post(path, json=body)
            session.add(box.take(20))
    return session.results(box.dropped), "\n".join(lines)


def written(folder):
    return "".join(file.read_text(errors="replace") for file in folder.rglob("*") if file.is_file())
