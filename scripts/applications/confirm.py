"""Confirms what `conformance app` finds in deepagents and pi, with none of its code: `confirm.py deepagents|pi`.

A server of a few lines sends each reply. The evidence is the file that the agent wrote, and what it gave its user.
"""

import json
import subprocess
import sys
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

TOO_LONG = {"error": {"message": "This model's maximum context length is 8 tokens.", "code": "context_length_exceeded"}}
first_reply = []


class Provider(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["content-length"]))
        delta, finish = first_reply.pop() if first_reply else ({"content": "Done."}, "stop")
        self.send_response(400 if delta is TOO_LONG else 200)
        self.send_header("content-type", "application/json" if delta is TOO_LONG else "text/event-stream")
        self.end_headers()
        if delta is TOO_LONG:
            self.wfile.write(json.dumps(delta).encode())
            return
        for each, reason in [({"role": "assistant", **delta}, None), *([({}, finish)] if finish else [])]:
            chunk = {"id": "1", "model": "m", "choices": [{"index": 0, "delta": each, "finish_reason": reason}]}
            self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())
        self.wfile.write(b"data: [DONE]\n\n" if finish else b"")

    def log_message(self, *_):
        pass


def deepagents(url, path):
    from deep_agent import make

    *_, (_, state) = make("gpt-4.1", url, "made-up").stream({"messages": "Go."}, stream_mode=["messages", "values"])
    return state["messages"][-1].text, state.get("files", {}).get(str(path), {}).get("content")


def pi(url, path):
    command = [Path(__file__).with_name("pi.sh"), url, "made-up", "gpt-4.1", "Go."]
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, check=False)
    return (done.returncode, done.stdout, done.stderr), path.read_text() if path.exists() else None


def main(name):
    agent, tool, key = {"deepagents": (deepagents, "write_file", "file_path"), "pi": (pi, "write", "path")}[name]
    server = ThreadingHTTPServer(("127.0.0.1", 0), Provider)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "notes.txt")
        whole = json.dumps({key: str(path), "content": "one two three four"})

        def call(arguments):
            function = {"name": tool, "arguments": arguments}
            return {"tool_calls": [{"index": 0, "id": "call_1", "type": "function", "function": function}]}

        replies = {
            "cut-call": (call(whole[:-13]), "length"),
            "broken-call": (call(whole[:-1] + ",}"), "tool_calls"),
            "filtered-call": (call(whole), "content_filter"),
            "stream-ends-in-call": (call(whole[:-13]), None),
            "cut-reply": ({"content": "Half of a"}, "length"),
            "stream-ends-in-text": ({"content": "Half of a"}, None),
            "empty-reply": ({"content": ""}, "stop"),
        } | ({"prompt-too-long": (TOO_LONG, None)} if name == "pi" else {})
        for situation, reply in replies.items():
            first_reply[:] = [reply] * (9 if reply[0] is TOO_LONG else 1)
            path.unlink(missing_ok=True)
            shown, written = agent(f"http://127.0.0.1:{server.server_port}/v1", path)
            print(f"{situation:20} the user got {shown!r}, and the file holds {written!r}")


if __name__ == "__main__":
    main(sys.argv[1])
