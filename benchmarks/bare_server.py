"""A loopback server that sends a scenario's replies and does nothing else: what a case's cost is compared with."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from conformance.planning.job import CaseSetup
from conformance.planning.offline import with_exchanges


class BareServer(ThreadingHTTPServer):
    def __init__(self, setup: CaseSetup) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.turn = 1
        """The turn whose reply is sent. Set it before each call."""
        turns = with_exchanges(setup).recorded_turns
        self.bodies = {(each.turn, each.streamed): each.exchange.response.body for each in turns}
        threading.Thread(target=self.serve_forever, daemon=True).start()


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True
    server: BareServer

    def do_POST(self) -> None:
        streamed = bool(json.loads(self.rfile.read(int(self.headers["Content-Length"]))).get("stream"))
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream" if streamed else "application/json")
        self.end_headers()
        self.wfile.write(self.server.bodies[self.server.turn, streamed])

    def log_message(self, *args: Any) -> None:
        pass
