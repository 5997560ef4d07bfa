"""The fixed text of a script. Each import and helper goes in only if the script uses its name."""

SERVER = """
class FakeProvider(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        requests.append((self.path, self.headers, json.loads(body)))
        status, content_type, pieces = reply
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
server = ThreadingHTTPServer(("127.0.0.1", 0), FakeProvider)
threading.Thread(target=server.serve_forever, daemon=True).start()
base_url = f"http://127.0.0.1:{server.server_port}/v1"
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
MESSAGE_CLASSES = ("AIMessage", "HumanMessage", "SystemMessage", "ToolMessage")
IMPORTS = {
    "create_agent": "from langchain.agents import create_agent",
    "wrap_model_call": "from langchain.agents.middleware import wrap_model_call",
    "StructuredTool": "from langchain_core.tools import StructuredTool",
    "InMemorySaver": "from langgraph.checkpoint.memory import InMemorySaver",
    "StateGraph": "from langgraph.graph import START, MessagesState, StateGraph",
}

HELPERS = {
    "pause_over": "pause_over = threading.Event()",
    "loop": "loop = asyncio.new_event_loop()",
    "deltas": "deltas = []",
    "parsed": "parsed = []",
    "joined": """
def joined(chunks):
    first, *rest = chunks
    return first + rest if rest else first
""",
    "collected": """
async def collected(stream):
    chunks = []
    async for chunk in stream:
        chunks.append(chunk)
        note(getattr(chunk, "content_blocks", []))  # [deltas]
    return chunks
""",
    "note": """
def note(blocks):
    for block in blocks:
        for kind in ("reasoning", "text"):
            if block.get(kind):
                deltas.append((kind, block[kind], pause_over.is_set()))
""",
    "watched": """
def watched(chunks):
    for chunk in chunks:
        note(chunk.content_blocks)
        yield chunk
""",
    "unpacked": """
def unpacked(outputs):
    for output in outputs:
        if output.get("parsing_error"):
            raise output["parsing_error"]
        if "parsed" in output:
            parsed.append(output["parsed"])
        if output.get("raw") is not None:
            yield output["raw"]
""",
    "through_events": """
def through_events(runnable, messages):
    graph = StateGraph(MessagesState).add_node("model", lambda state: {"messages": runnable.invoke(state["messages"])})
    graph = graph.add_edge(START, "model").compile(checkpointer=InMemorySaver())
    config = {"configurable": {"thread_id": "1"}}
    for event in graph.stream_events({"messages": messages}, config, version="v3"):
        pass  # [no deltas]
        data = event["params"]["data"][0] if event["method"] == "messages" else {}  # [deltas]
        if not isinstance(data, dict):  # [deltas]
            note(data.content_blocks)  # [deltas]
        elif data.get("event") in ("content-block-start", "content-block-delta"):  # [deltas]
            note([data.get("delta") or data["content"]])  # [deltas]
    return graph.get_state(config).values["messages"][-1]
""",
    "through_agent": """
def through_agent(messages, tools=(), **settings):
    tools = [tool["function"] for tool in tools]
    tools = [StructuredTool(name=t["name"], description=t["description"], args_schema=t["parameters"]) for t in tools]
    with_settings = wrap_model_call(lambda request, handler: handler(request.override(**settings)))
    agent = create_agent(model, tools, middleware=[with_settings])
    for mode, data in agent.stream({"messages": messages}, stream_mode=["messages", "updates"]):
        if mode == "updates" and "model" in data:
            return data["model"]["messages"][-1]
        if mode == "messages":  # [deltas]
            note(data[0].content_blocks)  # [deltas]
""",
    "reasoning_of": """
def reasoning_of(message):
    in_blocks = "".join(block.get("reasoning", "") for block in message.content_blocks)
    extra = message.additional_kwargs
    return in_blocks or extra.get("reasoning_content") or extra.get("reasoning") or ""
""",
    "letters": """
def letters(text):
    return re.sub(r"\\\\[ntr]|[\\W_]", "", text)  # an exception may hold the text escaped
""",
    "text_of": """
def text_of(content):
    return "".join(part.get("text", "") for part in content) if isinstance(content, list) else content or ""
""",
    "includes": """
def includes(whole, part):
    if isinstance(part, dict):  # LangChain drops a schema's titles, which loses nothing
        return isinstance(whole, dict) and all(includes(whole.get(k), v) for k, v in part.items() if k != "title")
    return whole == part
""",
    "signed": """
def signed(details):
    pairs = [(d.get("signature") or d.get("data"), d.get("text") or d.get("summary") or "") for d in details]
    return [pair for pair in pairs if pair[0]]
""",
}
