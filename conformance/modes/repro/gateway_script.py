"""Shows a fault in an LLM gateway, with only Python's standard library.

It sends one request to the running gateway, and answers as the gateway's upstream. So the gateway has to route the
request's model to http://LISTEN/v1. It prints all four messages, and fails while the gateway sends what it sent when
this script was written, apart from ids and times. If the gateway wants a key, put it in GATEWAY_API_KEY.
"""

import argparse
import http.client
import json
import os
import re
import secrets
import socket
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import urlsplit

CASE: dict[str, Any] = {}

MARK = "ref-aaaaaaaaaaaa"  # replaced in each run, so that no cache answers
PAUSE_SECONDS = 3
TIMES = re.compile(r"^created$|_at$|time|_ms$|latency|^obfuscation$")
IDS = re.compile(r"^id$|_id$|signature|^encrypted_content$")
RANDOM = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}")


def comparable(pieces: list[str], given: str) -> list[Any]:
    """The JSON of a body or its frames, without times. Each id that was not `given` becomes its number."""
    made_up: dict[str, str] = {}

    def steady(value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {name: steady(item, name) for name, item in sorted(value.items()) if not TIMES.search(name)}
        if isinstance(value, list):
            return [steady(item, key) for item in value]
        if value and isinstance(value, str) and IDS.search(key) and value not in given:
            return made_up.setdefault(value, f"<id {len(made_up) + 1}>")
        return RANDOM.sub("<id>", value) if isinstance(value, str) else value

    def read(piece: str) -> Any:
        head, brace, rest = piece.strip().partition("{")
        try:
            return [head.strip(), steady(json.loads(brace + rest))]
        except ValueError:
            return piece.strip()

    return [read(piece) for piece in pieces if piece.strip() and not piece.startswith(":")]


def symptom(watch: str, seen: dict[str, Any], given: str) -> str:
    """The part of what was seen that shows the fault."""
    if watch == "request":
        return json.dumps(comparable(seen["forwarded"][-1:], given))
    if watch == "headers":
        return json.dumps(seen["forwarded_headers"], sort_keys=True)
    if watch == "response":
        frames = re.split(r"\r?\n\r?\n", seen["body"]) if seen["streamed"] else [seen["body"]]
        return json.dumps([seen["status"], seen["headers"], comparable(frames, given)], sort_keys=True)
    return json.dumps(len(seen["forwarded"]) > 1 if watch == "retries" else seen["waited"])


class FakeUpstream(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    forwarded: list[str] = []  # noqa: RUF012
    forwarded_headers: dict[str, str] = {}  # noqa: RUF012
    resumed = threading.Event()

    def do_POST(self) -> None:
        self.forwarded.append(b"".join(self.body()).decode(errors="replace"))
        self.forwarded_headers.update(
            {name: self.headers[name] for name in CASE["watched_headers"] if name in self.headers}
        )
        answer = CASE["upstream"]
        self.send_response(answer["status"])
        for name, value in {**answer["headers"], "transfer-encoding": "chunked", "connection": "close"}.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(OSError):
            for piece in answer["pieces"]:
                if piece is None:  # a pause
                    time.sleep(PAUSE_SECONDS)
                    self.resumed.set()
                elif data := piece.encode(errors="surrogateescape"):
                    self.wfile.write(b"%x\r\n%b\r\n" % (len(data), data))
            if not answer["connection_breaks"]:
                self.wfile.write(b"0\r\n\r\n")

    def body(self) -> Iterator[bytes]:
        if "content-length" in self.headers:
            yield self.rfile.read(int(self.headers["content-length"]))
            return
        while size := int(self.rfile.readline(), 16):
            yield self.rfile.read(size + 2)[:-2]
        self.rfile.readline()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def ask(url: str, body: str) -> dict[str, Any]:
    target, key = urlsplit(url), os.environ.get("GATEWAY_API_KEY")
    connect = http.client.HTTPSConnection if target.scheme == "https" else http.client.HTTPConnection
    connection = connect(target.netloc, timeout=60)
    auth = {name: form.replace("KEY", key) for name, form in CASE["key_headers"].items()} if key else {}
    for name, variable in CASE["headers_from"].items():
        auth[name] = os.environ.get(variable) or sys.exit(f"Put the value of the header {name} in {variable}.")
    connection.request("POST", target.path, body.encode(), {**CASE["headers"], **auth})
    seen: dict[str, Any] = {"status": 0, "headers": {}, "streamed": False, "waited": True}
    received = b""
    with suppress(http.client.HTTPException, ConnectionError):
        response = connection.getresponse()
        retry = {name: value for name in ("retry-after", "retry-after-ms") if (value := response.getheader(name))}
        seen |= {
            "status": response.status,
            "headers": {"content-type": response.getheader("content-type", ""), **retry},
        }
        for piece in iter(response.read1, b""):
            received += piece
            if not FakeUpstream.resumed.is_set() and re.search(CASE["due_in_pause"].encode(), received):
                seen["waited"] = False
    streamed = re.match(rb"\s*(data|event|id|retry)?:", received) is not None
    seen |= {"forwarded": FakeUpstream.forwarded, "forwarded_headers": FakeUpstream.forwarded_headers}
    return seen | {"body": received.decode(errors="replace"), "streamed": streamed}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--url", default=CASE["url"], help="the gateway's endpoint; by default %(default)s")
    parser.add_argument("--listen", default=CASE["listen"], help="the upstream's address; by default %(default)s")
    options = parser.parse_args()
    host, _, port = options.listen.rpartition(":")
    ThreadingHTTPServer.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
    server = ThreadingHTTPServer((host.strip("[]") or "127.0.0.1", int(port)), FakeUpstream)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    mark, request = "ref-" + "".join(secrets.choice("bcdfghjk") for _ in range(12)), json.dumps(CASE["request"])
    try:
        seen = ask(options.url, request.replace(MARK, mark))
    except OSError as error:
        sys.exit(f"Nothing was tested: {options.url} cannot be reached ({error}).")
    seen = json.loads(json.dumps(seen).replace(mark, MARK))
    answer = "".join(filter(None, CASE["upstream"]["pieces"]))
    messages = {
        "1. Client to gateway": f"{CASE['headers']}\n{request}",
        "2. Gateway to upstream": "\n".join([str(seen["forwarded_headers"]), *(seen["forwarded"] or ["nothing"])]),
        "3. Upstream to gateway": f"{CASE['upstream']['status']} {CASE['upstream']['headers']}\n{answer}",
        "4. Gateway to client": f"{seen['status']} {seen['headers']}\n{seen['body']}",
    }
    for title, text in messages.items():
        print(f"--- {title}\n{text.strip()}\n".encode(errors="replace").decode())
    if CASE["was_forwarded"] and not seen["forwarded"]:
        sys.exit(f"Nothing was tested: the gateway has to send this model's requests to http://{options.listen}/v1.")
    if symptom(CASE["watch"], seen, request + answer) == CASE["symptom"]:
        raise AssertionError("\n".join(CASE["fault"]))
    print("The gateway no longer sends what it did. Compare the messages above.")


if __name__ == "__main__":
    main()
