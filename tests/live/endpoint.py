"""A small endpoint of our own for the live source to call. It shares no code with the simulated provider."""

import gzip
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

REASONING = "Secret musings on the question, at some length. "
ANSWER = "Private answer: it is 18 °C in Paris, and the sum is 21."


class Endpoint(ThreadingHTTPServer):
    """Thinks in `field`, reads it back from `echo_field`, and stops thinking on `reasoning_effort: none`."""

    def __init__(self, field="reasoning", echo_field="reasoning", calls_tools=True, intercept=None):
        super().__init__(("127.0.0.1", 0), Handler)
        self.field, self.echo_field, self.calls_tools = field, echo_field, calls_tools
        self.intercept = intercept or (lambda handler, body: False)
        self.bodies, self.headers = [], []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def message(self, body):
        message = {"role": "assistant", "content": '{"a": 1}' if "response_format" in body else ANSWER}
        if body.get("reasoning_effort") != "none":
            message[self.field] = REASONING
        choice, last = body.get("tool_choice", "auto"), body["messages"][-1]
        if body.get("tools") and last["role"] == "user" and choice != "none" and self.calls_tools:
            name = (choice if isinstance(choice, dict) else body["tools"][0])["function"]["name"]
            call = {"id": "own_1", "type": "function", "function": {"name": name, "arguments": '{"city": "Paris"}'}}
            message |= {"content": None, "tool_calls": [call]}
        return message

    def usage(self, body):
        prompt = 10 * len(body["messages"]) + sum(len(each.get(self.echo_field) or "") for each in body["messages"])
        return {"prompt_tokens": prompt, "completion_tokens": 7, "total_tokens": prompt + 7}

    def handle_error(self, request, client_address):
        """A client that leaves early is part of several tests."""


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.bodies.append(body)
        self.server.headers.append(self.headers)
        if self.server.intercept(self, body):
            return
        if isinstance(body.get("temperature"), str):
            self.fail(400, "temperature is no number")
        elif body.get("stream"):
            self.stream(self.frames(body))
        else:
            message = self.server.message(body)
            choice = {"index": 0, "message": message, "finish_reason": finish(message)}
            self.send(200, envelope("chat.completion", [choice], usage=self.server.usage(body)))

    def frames(self, body):
        message = self.server.message(body)
        deltas = [{"role": "assistant"}]
        for key in (self.server.field, "content"):
            deltas += [{key: half} for text in [message.get(key)] if text for half in (text[:9], text[9:])]
        deltas += [{"tool_calls": [{"index": 0, **call}]} for call in message.get("tool_calls", [])]
        choices = [[{"index": 0, "delta": delta}] for delta in deltas]
        choices.append([{"index": 0, "delta": {}, "finish_reason": finish(message)}])
        chunks = [envelope("chat.completion.chunk", each) for each in choices]
        if body.get("stream_options"):
            chunks.append(envelope("chat.completion.chunk", [], usage=self.server.usage(body)))
        return [f"data: {data}\n\n".encode() for data in [*map(json.dumps, chunks), "[DONE]"]]

    def stream(self, frames, pause=0.0, end=True):
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.send_header("transfer-encoding", "chunked")
        self.end_headers()
        for frame in frames:
            self.wfile.write(b"%x\r\n%b\r\n" % (len(frame), frame))
            time.sleep(pause)
        self.wfile.write(b"0\r\n\r\n" if end else b"")
        return True

    def send(self, status, value, headers=(), compress=False):
        data = gzip.compress(json.dumps(value).encode()) if compress else json.dumps(value).encode()
        self.send_response(status)
        encoding = [("content-encoding", "gzip")] if compress else []
        for name, text in [("content-type", "application/json"), ("content-length", len(data)), *encoding, *headers]:
            self.send_header(name, str(text))
        self.end_headers()
        self.wfile.write(data)
        return True

    def fail(self, status, message, **more):
        return self.send(status, {"error": {"message": message}}, **more)

    def log_message(self, *args):
        pass


def finish(message):
    return "tool_calls" if message.get("tool_calls") else "stop"


def envelope(kind, choices, **more):
    return {"id": "r1", "object": kind, "created": 1, "model": "m", "choices": choices, **more}
