"""Small gateways on loopback. `Proxy` is faithful, and a subclass changes one thing."""

import http.client
import json
import socket
import threading
from contextlib import suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer

from conformance.core.http import Request, Response
from conformance.core.json_values import encode
from conformance.core.prompt import HistoryMessage
from conformance.core.reply import ReasoningPart, Reply, ToolCall
from conformance.protocols.base import ResponseOptions
from conformance.protocols.registry import PROTOCOLS, protocol_of_request
from conformance.providers import load_provider
from conformance.suite import Turn

UPSTREAM_KEY = "sk-the-gateways-own-upstream-key"
_PER_HOP = ("connection", "content-length", "transfer-encoding", "host", "authorization", "x-api-key", "x-goog-api-key")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


class Proxy(ThreadingHTTPServer):
    """Passes bytes on as they arrive, with a key of its own."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.socket.getsockname()[1]}"
        self.upstream_port = free_port()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def server_bind(self):
        TCPServer.server_bind(self)

    def __exit__(self, *error):
        self.shutdown()
        self.socket.close()

    def respond(self, request):
        """The status, the headers and the pieces of the body."""
        return self.forward(request)

    def forward(self, request):
        connection = http.client.HTTPConnection("127.0.0.1", self.upstream_port)
        headers = {name: value for name, value in request.headers.items() if name not in _PER_HOP}
        connection.request("POST", request.url, request.body, {**headers, "authorization": f"Bearer {UPSTREAM_KEY}"})
        response = connection.getresponse()
        return response.status, {name.lower(): value for name, value in response.getheaders()}, _pieces(response)


def _pieces(response):
    with response:
        yield from iter(response.read1, b"")


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.close_connection = True
        with suppress(OSError, http.client.HTTPException):  # a broken connection is passed on as one
            status, headers, pieces = self.server.respond(Request(body, self.path, headers=headers))
            self.send_response(status)
            for name, value in headers.items():
                if name not in _PER_HOP:
                    self.send_header(name, value)
            self.send_header("transfer-encoding", "chunked")
            self.end_headers()
            for piece in filter(None, pieces):
                self.wfile.write(b"%x\r\n%b\r\n" % (len(piece), piece))
            self.wfile.write(b"0\r\n\r\n")

    def log_message(self, *arguments):
        pass


def error(status, message):
    return status, {"content-type": "application/json"}, [encode({"error": {"message": message}})]


def answering(respond):
    """A proxy that answers with `respond(forward, request)`."""

    class Answering(Proxy):
        def respond(self, request):
            return respond(self.forward, request)

    return Answering


def editing_requests(edit):
    """`edit` changes the request's JSON in place."""

    def respond(forward, request):
        body = json.loads(request.body)
        edit(body)
        return forward(replace(request, body=encode(body)))

    return answering(respond)


def joining_text_parts(separator):
    def join(body):
        for message in body["messages"]:
            if isinstance(message["content"], list):
                message["content"] = separator.join(part["text"] for part in message["content"])

    return editing_requests(join)


def editing_bodies(edit):
    """`edit` is given the whole body of the response, and returns another."""

    def respond(forward, request):
        status, headers, pieces = forward(request)
        return status, headers, [edit(b"".join(pieces))]

    return answering(respond)


def replacing(old, new):
    return editing_bodies(lambda body: body.replace(old, new))


def editing_objects(edit):
    """`edit` changes, in place, every object at any depth of the response's body or frames."""

    def hook(value):
        edit(value)
        return value

    def line(text):
        prefix = b"data: " if text.startswith(b"data: {") else b""
        is_json = text.removeprefix(prefix).startswith(b"{")
        return prefix + encode(json.loads(text.removeprefix(prefix), object_hook=hook)) if is_json else text

    return editing_bodies(lambda body: b"\n".join(map(line, body.split(b"\n"))))


def translating(upstream_name, change=lambda reply: reply):
    """Takes any protocol and speaks one to its upstream. It reads a whole reply, which `change` may spoil."""
    upstream = PROTOCOLS[upstream_name]

    def respond(forward, request):
        client = protocol_of_request(request)
        front, back = (load_provider("generic").in_protocol(each.name) for each in (client, upstream))
        prompt = client.parse_request(request, front)
        params = {name: value for name, value in client.flatten(request).items() if name in ("temperature", "top_p")}
        messages = tuple(_message(each, upstream) for each in prompt.messages)
        sent = upstream.build_request(replace(prompt, messages=messages, params=params, wants_usage=True), back)
        status, headers, pieces = forward(upstream.authorize(replace(sent, url=upstream.path.version + sent.url), ""))
        decoded = upstream.decode(Response((b"".join(pieces),), status, headers), back)
        if decoded.reply.error is not None or decoded.cut or not decoded.answered:
            status = status if status >= 400 else 502
            body = client.render_error(status, decoded.reply.error or "The reply is broken.", front)
            return status, {**headers, "content-type": "application/json"}, [body]
        turn, options = Turn(user=""), ResponseOptions(prompt.streamed)
        signed = (_signed(each, client, id="rs_1") for each in decoded.reply.reasoning_parts)
        reply = replace(decoded.reply, parts=tuple(map(_plain, decoded.reply.parts)), finish_reason=None)
        reply = client.adapt(reply, turn, front, options)
        parts = (next(signed) if isinstance(each, ReasoningPart) else each for each in reply.parts)
        kind = client.framing.content_type if prompt.streamed else "application/json"
        return (
            200,
            {"content-type": kind},
            client.render(change(replace(reply, parts=tuple(parts))), turn, front, options),
        )

    return answering(respond)


def _message(message, upstream):
    if message.role != "assistant":
        return replace(message, parts=(), raw=())
    parts = (_signed(each, upstream) if isinstance(each, ReasoningPart) else _plain(each) for each in message.parts)
    return HistoryMessage.of(Reply(tuple(parts)))


def _plain(part):
    if isinstance(part, ToolCall):
        return ToolCall(part.id, part.name, part.args, part.raw)
    return ReasoningPart(part.text) if isinstance(part, ReasoningPart) else replace(part, opaque=None)


def _signed(reasoning, protocol, **id):
    """The reasoning, with its signature where that protocol has it."""
    opaque = reasoning.opaque if isinstance(reasoning.opaque, dict) else {}
    signature = opaque.get("signature") or opaque.get("encrypted_content")
    item = {"type": "reasoning", **id, "summary": [{"type": "summary_text", "text": reasoning.text}]}
    forms = {name: {"signature": signature or ""} for name in ("messages", "converse")}
    forms["responses"] = item | {"encrypted_content": signature}
    return ReasoningPart(reasoning.text, forms.get(protocol.name), signed=bool(signature))
