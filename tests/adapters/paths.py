"""The eight ways in which an application calls a model. Each gives the final message."""

import asyncio
import operator
import sqlite3
import warnings
from contextlib import closing
from functools import reduce

from langchain.agents import create_agent
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, MessagesState, StateGraph

LOOP = asyncio.new_event_loop()  # one for all tests, as LangChain caches its async clients


def invoke(model, messages):
    return model.invoke(messages)


def ainvoke(model, messages):
    return LOOP.run_until_complete(model.ainvoke(messages))


def stream(model, messages):
    return reduce(operator.add, model.stream(messages))


def astream(model, messages):
    async def collect():
        return [chunk async for chunk in model.astream(messages)]

    return reduce(operator.add, LOOP.run_until_complete(collect()))


def invoke_v1(model, messages):
    return invoke(model.model_copy(update={"output_version": "v1"}), messages)


def stream_v1(model, messages):
    return stream(model.model_copy(update={"output_version": "v1"}), messages)


def one_node_graph(model, checkpointer=None):
    graph = StateGraph(MessagesState)
    graph.add_node("model", lambda state: {"messages": [model.invoke(state["messages"])]})
    return graph.add_edge(START, "model").compile(checkpointer=checkpointer)


def events(model, messages):
    config = {"configurable": {"thread_id": "1"}}
    with closing(sqlite3.connect(":memory:", check_same_thread=False)) as database, warnings.catch_warnings():
        warnings.filterwarnings("ignore", message=".*(beta|experimental|v3)")
        graph = one_node_graph(model, SqliteSaver(database))
        for _ in graph.stream_events({"messages": messages}, config, version="v3"):
            pass
        return graph.get_state(config).values["messages"][-1]


def agent(model, messages):
    steps = list(create_agent(model).stream({"messages": messages}, stream_mode=["messages", "values"]))
    return [value for mode, value in steps if mode == "values"][-1]["messages"][-1]


STREAMED = [stream, astream, stream_v1, events, agent]
UNSTREAMED = [invoke, ainvoke, invoke_v1]
ALL = [*UNSTREAMED, *STREAMED]


def reasoning(message):
    return "".join(block["reasoning"] for block in message.content_blocks if block["type"] == "reasoning")


def calls(message):
    return [(each["id"], each["name"], each["args"]) for each in message.tool_calls]
