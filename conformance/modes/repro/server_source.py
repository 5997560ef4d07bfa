"""The fixed text of every script: a fake provider from the standard library."""

SERVER = """
class FakeProvider(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        requests.append((self.path, self.headers, json.loads(body)))
        status, content_type, pieces = reply  # [one reply]
        status, content_type, pieces = replies[(len(requests) - 1) % len(replies)]  # [in turn]
        print(self.path, body.decode(), flush=True)  # [in turn]
        self.send_response(status)
        self.send_header("content-type", content_type)
        self.send_header("transfer-encoding", "chunked")
        self.send_header("connection", "close")
        self.send_header("x-should-retry", "false")
        self.end_headers()
        with suppress(OSError):  # the client may leave early
            for piece in pieces:
                if piece is ...:  # silence  [pause]
                    time.sleep(5)  # [pause]
                    pause_over.set()  # [pause]
                    continue  # [pause]
                if piece is None:  # the connection breaks  [cut]
                    return  # [cut]
                data = piece.encode(errors="surrogateescape")
                self.wfile.write(b"%x\\r\\n%b\\r\\n" % (len(data), data))
            self.wfile.write(b"0\\r\\n\\r\\n")

    def log_message(self, *args):
        pass


requests = []
pause_over = threading.Event()  # [timed]
server = ThreadingHTTPServer(("127.0.0.1", 0), FakeProvider)
threading.Thread(target=server.serve_forever, daemon=True).start()
origin = f"http://127.0.0.1:{server.server_port}"
os.environ["no_proxy"] = "127.0.0.1"
"""
"""A line that ends in `[feature]` is kept only where that feature is used."""

STANDARD_IMPORTS = {
    **{name: f"import {name}" for name in ("asyncio", "copy", "importlib", "json", "os", "re", "sys", "threading")},
    "time": "import time",
    "suppress": "from contextlib import suppress",
    "ThreadingHTTPServer": "from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer",
    **dict.fromkeys(("inf", "nan"), "from math import inf, nan"),
    "Path": "from pathlib import Path",
}
