"""The fixed text of a script that calls a chat model. An import or helper goes in only if the script uses its name."""

from conformance.drivers.langchain.messages import USAGE_DETAILS

MESSAGE_CLASSES = ("AIMessage", "HumanMessage", "SystemMessage", "ToolMessage")
IMPORTS = {
    "create_agent": "from langchain.agents import create_agent",
    "wrap_model_call": "from langchain.agents.middleware import wrap_model_call",
    "StructuredTool": "from langchain_core.tools import StructuredTool",
    "InMemorySaver": "from langgraph.checkpoint.memory import InMemorySaver",
    "StateGraph": "from langgraph.graph import START, MessagesState, StateGraph",
}

HELPERS = {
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
    if any("cache_control" in tool or tool["function"].get("strict") for tool in tools):
        settings["tools"] = tools
    tools = [tool.get("function") or {**tool, "parameters": tool["input_schema"]} for tool in tools]
    tools = [StructuredTool(name=t["name"], description=t["description"], args_schema=t["parameters"]) for t in tools]
    with_settings = wrap_model_call(lambda request, handler: handler(request.override(**settings)))
    agent = create_agent(model, tools, middleware=[with_settings])
    for mode, data in agent.stream({"messages": messages}, stream_mode=["messages", "updates"]):
        if mode == "updates" and "model" in data:
            return data["model"]["messages"][-1]
        if mode == "messages":  # [deltas]
            note(data[0].content_blocks)  # [deltas]
""",
    "edited": """
def edited(message, text, args, drop_calls):  # as middleware does it
    content = message.content
    if text is not None and isinstance(content, str):
        content = text
    elif text is not None:
        content = [*(b for b in content if type(b) is dict and b.get("type") != "text"), {"type": "text", "text": text}]
    calls = [{**c, "args": args.get(c["name"], c["args"])} for c in message.tool_calls if c["name"] not in drop_calls]
    return message.model_copy(update={"content": content, "tool_calls": calls})
""",
    "finish_reason": """
def finish_reason(metadata):
    incomplete = (metadata.get("incomplete_details") or {}).get("reason")
    return incomplete or metadata.get("finish_reason") or metadata.get("stop_reason") or metadata.get("status")
""",
}
"""A line that ends in `[deltas]` is kept only if the script watches the stream, and `[no deltas]` only if not."""

PLACES = {
    "text": "message.text",
    "reasoning": '"".join(block.get("reasoning", "") for block in message.content_blocks)',
    "side_reasoning": 'message.additional_kwargs.get("reasoning_content", "")',
    "refusal": 'message.additional_kwargs.get("refusal") or ""',
    "calls": "message.tool_calls",
    "invalid_calls": "message.invalid_tool_calls",
    "finish_reason": "finish_reason(message.response_metadata)",
    "parsed": "(parsed[-1] if parsed else None)",
    "deltas": "[(kind, piece) for kind, piece, _ in deltas]",
    "held_back": 'all(late for kind, _, late in deltas if kind == "text")',
    "changed_history": "(messages != given)",
    "everything": "message.model_dump()",
    **{
        f"usage.{name}": f'(message.usage_metadata or {{}}).get("{name}_tokens")'
        for name in ("input", "output", "total")
    },
    **{
        f"usage.{name}": f'(message.usage_metadata or {{}}).get("{section}", {{}}).get("{key}")'
        for name, (section, key) in USAGE_DETAILS.items()
    },
}
