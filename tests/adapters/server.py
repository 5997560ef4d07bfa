"""A loopback server that answers with the bytes that a test gives it, and the frames to make them of."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

DONE = b"data: [DONE]\n\n"


@dataclass
class Response:
    pieces: list
    """Bytes, each sent as one HTTP chunk; an Event to wait for; or a list, told whether the client then hangs up."""
    status: int = 200
    headers: dict = field(default_factory=lambda: {"Content-Type": "text/event-stream"})
    drop: bool = False
    """The connection closes in the middle of the body."""
    keep_alive: bool = False


class Server(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.reset()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def reset(self):
        self.requests, self.headers, self.paths, self.answers, self.waited_in_vain = [], [], [], [], False
        self.connections = set()

    def answer(self, *answers):
        """Each is a Response, or a function from the request to one. The last one is repeated."""
        self.answers = list(answers)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(request)
        server.headers.append(self.headers)
        server.paths.append(self.path)
        server.connections.add(self.client_address)
        answer = server.answers.pop(0) if len(server.answers) > 1 else server.answers[0]
        response = answer(request) if callable(answer) else answer
        self.send_response(response.status)
        connection = "keep-alive" if response.keep_alive else "close"
        for name, value in {**response.headers, "Transfer-Encoding": "chunked", "Connection": connection}.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(ConnectionError):
            for piece in response.pieces:
                if isinstance(piece, threading.Event):
                    server.waited_in_vain |= not piece.wait(5)
                elif isinstance(piece, list):
                    self.connection.settimeout(5)
                    piece.append(self.connection.recv(1) == b"")
                elif piece:
                    self.wfile.write(b"%x\r\n%b\r\n" % (len(piece), piece))
            if not response.drop:
                self.wfile.write(b"0\r\n\r\n")

    def log_message(self, *args):
        pass


def frame(body):
    return f"data: {json.dumps(body)}\n\n".encode()


def delta(fields=None, finish=None, **top):
    choice = {"index": 0, "delta": fields or {}, "finish_reason": finish}
    return frame({"id": "r1", "object": "chat.completion.chunk", "model": "m", "choices": [choice], **top})


def sse(*deltas, finish="stop"):
    """A stream of those deltas. Bytes and Events pass as they are."""
    pieces = [delta(each) if isinstance(each, dict) else each for each in deltas]
    return Response([*pieces, *([delta(finish=finish)] if finish else []), DONE])


def body(value, status=200):
    data = value if isinstance(value, bytes) else json.dumps(value).encode()
    return Response([data], status, {"Content-Type": "application/json"})


def whole(message, finish="stop", **top):
    choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": finish}
    return body({"id": "r1", "object": "chat.completion", "model": "m", "choices": [choice], **top})


def says(message, finish="stop", **top):
    """Answers with that message, streamed or not as the request asks."""
    streamed = sse({"role": "assistant", **message}, delta(finish=finish, **top), finish=None)
    return lambda request: streamed if request.get("stream") else whole(message, finish, **top)


def call(index, call_id, name, arguments, **more):
    """A delta with one fragment. What is `...` is left out."""
    function = {key: value for key, value in {"name": name, "arguments": arguments}.items() if value is not ...}
    fragment = {"index": index, "id": call_id, "type": "function", "function": function, **more}
    return {"tool_calls": [{key: value for key, value in fragment.items() if value is not ...}]}
