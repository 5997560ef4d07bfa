"""Small made-up recordings."""

import json

import yaml

from conformance.recordings import read_recording

URL = "https://llm.example/v1/chat/completions"
KEY = "sk-made/up+0123456789abcdef"


def compact(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def chunk(delta, finish=None):
    choice = {"index": 0, "delta": delta, "finish_reason": finish}
    return compact({"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": [choice]})


CHUNKS = [chunk({"role": "assistant", "content": "巴黎"}), chunk({"content": ", 18 °C"}), chunk({}, "stop")]
STREAM = b"".join(b"data: %s\n\n" % each for each in [*CHUNKS, b"[DONE]"])
CHOICE = {"index": 0, "message": {"role": "assistant", "content": "巴黎, 18 °C"}, "finish_reason": "stop"}
REPLY = compact({"id": "c", "object": "chat.completion", "created": 1, "model": "m", "choices": [CHOICE]})
ERROR = compact({"error": {"message": "No such model."}})
ASKED = compact({"model": "m", "messages": [{"role": "user", "content": "Hi"}]})


def interaction(body=None, headers=None, url=URL, sent_headers=None, response=None, status=200):
    stored = {"string": REPLY.decode() if body is None else body}
    return {
        "request": {"method": "POST", "uri": url, "headers": sent_headers or {}, "body": ASKED.decode()},
        "response": response or {"status": {"code": status, "message": ""}, "headers": headers or {}, "body": stored},
    }


def cassette(*interactions):
    return yaml.safe_dump({"interactions": list(interactions), "version": 1}, sort_keys=False).encode()


def read(folder, data):
    path = folder / "my recording"
    path.write_bytes(data)
    return read_recording(path)


def response(folder, data):
    [(_, exchange)] = read(folder, data).exchanges
    return exchange.response
