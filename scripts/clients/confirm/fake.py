"""A canned provider for the scripts in this folder. They confirm the table's findings with no code of the harness."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

QUESTION = [{"role": "user", "content": "Go on."}]
requests = []
"""The bodies that it has received."""
_answer = [200, b""]
_KINDS = {b"{": "application/json", b"<": "text/html", b"\0": "application/vnd.amazon.eventstream"}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        status, body = _answer
        kind = _KINDS.get(body[:1], "text/event-stream")
        self.wfile.write(f"HTTP/1.0 {status} Status\r\nContent-Type: {kind}\r\n\r\n".encode() + body)

    def log_message(self, *arguments):
        pass


_server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
threading.Thread(target=_server.serve_forever, daemon=True).start()
URL = f"http://127.0.0.1:{_server.server_port}"
OPTIONS = {"base_url": URL, "api_key": "made-up", "max_retries": 0}


def answer(body, status=200):
    """Sets the answer to the next requests."""
    body = body if isinstance(body, str | bytes) else json.dumps(body)
    _answer[:] = status, body.encode() if isinstance(body, str) else body


def confirm(failure, what, holds):
    """`failure` is in the words of the table."""
    print(f"{'confirmed' if holds else 'NOT CONFIRMED'}: {failure} ({what})")


def raised(call):
    try:
        call()
    except Exception as error:
        return error
    return None


def chat(finish="stop", **message):
    choice = {"index": 0, "message": {"role": "assistant", "content": None, **message}, "finish_reason": finish}
    return {"id": "r", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice]}


def chat_stream(*deltas, finish="stop"):
    """With no `finish`, the stream is cut."""
    choices = [{"index": 0, "delta": {"role": "assistant", **delta}} for delta in deltas]
    choices += [{"index": 0, "delta": {}, "finish_reason": finish}] if finish else []
    head = {"id": "r", "object": "chat.completion.chunk", "created": 1, "model": "m"}
    frames = [json.dumps(head | {"choices": [choice]}) for choice in choices] + ["[DONE]"] * bool(finish)
    return "".join(f"data: {frame}\n\n" for frame in frames)


def chat_call(arguments):
    return {"index": 0, "id": "call_a", "type": "function", "function": {"name": "delete", "arguments": arguments}}


def message(*blocks, stop="end_turn"):
    usage = {"input_tokens": 3, "output_tokens": 2}
    head = {"id": "r", "type": "message", "role": "assistant", "model": "m", "usage": usage}
    return head | {"content": blocks, "stop_reason": stop}


def stream(*events):
    return "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)


def message_stream(block, delta, stop):
    """With no `stop`, the stream ends early."""
    events = [
        {"type": "message_start", "message": message(stop=None)},
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": {"output_tokens": 2}},
        {"type": "message_stop"},
    ]
    return stream(*events[: None if stop else 3])


def tool_use(**input):
    return {"type": "tool_use", "id": "toolu_a", "name": "delete", "input": input}


def response(*items, **fields):
    head = {"id": "r", "object": "response", "created_at": 1, "model": "m", "status": "completed"}
    return head | {"output": items, "tools": [], "tool_choice": "auto", "parallel_tool_calls": True, **fields}


def reasoning(summary=None, raw=None):
    item = {"type": "reasoning", "id": "rs_a", "summary": [{"type": "summary_text", "text": summary}] * bool(summary)}
    return item | ({"content": [{"type": "reasoning_text", "text": raw}]} if raw else {})


def output_text(text):
    part = {"type": "output_text", "text": text, "annotations": []}
    return {"type": "message", "id": "msg_a", "role": "assistant", "status": "completed", "content": [part]}
