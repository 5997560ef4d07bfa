import asyncio

import pytest
from langchain.agents import create_agent
from langchain.agents.structured_output import ProviderStrategy
from langchain_core.exceptions import OutputParserException
from langchain_openai.chat_models.base import OpenAIRefusalError
from pydantic import BaseModel

from tests.adapters import paths
from tests.adapters.server import call, says, sse


class Payment(BaseModel):
    """A payment."""

    amount: int


def last_streamed(chain, messages):
    return list(chain.stream(messages))[-1]


def last_astreamed(chain, messages):
    async def collect():
        return [each async for each in chain.astream(messages)]

    return paths.LOOP.run_until_complete(asyncio.wait_for(collect(), 10))[-1]


each_way = pytest.mark.parametrize("via", [paths.invoke, paths.ainvoke, last_streamed, last_astreamed])
each_method = pytest.mark.parametrize("method", ["json_schema", "json_mode", "function_calling"])
each_schema = pytest.mark.parametrize("schema", [Payment, Payment.model_json_schema()], ids=["class", "dict"])


def carrying(text, method):
    return call(0, "c", "Payment", text) if method == "function_calling" else {"content": text}


@each_way
@each_method
@each_schema
def test_the_object_is_parsed_beside_reasoning(server, build, via, method, schema):
    server.answer(says({"reasoning": "r", **carrying('{"amount": 100}', method)}))
    assert dict(via(build().with_structured_output(schema, method=method), ["hi"])) == {"amount": 100}


@each_way
@each_method
@each_schema
@pytest.mark.parametrize("finish", ["length", "stop"])
def test_a_cut_object_raises(server, build, via, method, schema, finish):
    server.answer(says(carrying('{"amount": 10', method), finish))
    with pytest.raises(OutputParserException):
        via(build().with_structured_output(schema, method=method), ["hi"])


@each_schema
def test_think_tags_and_fences_do_not_break_the_json(server, build, schema):
    server.answer(sse(*({"content": letter} for letter in '<think>{"amount": 1}</think>\n```json\n{"amount": 100}```')))
    assert dict(last_streamed(build().with_structured_output(schema), ["hi"])) == {"amount": 100}


def test_include_raw_gives_the_message_and_the_error(server, build):
    chain = build().with_structured_output(Payment, include_raw=True)
    server.answer(says({"reasoning": "r", "content": '{"amount": 1}'}), says({"content": '{"amount": "x"}'}))
    good, bad = chain.invoke("hi"), chain.invoke("hi")
    assert (paths.reasoning(good["raw"]), good["parsed"], good["parsing_error"]) == ("r", Payment(amount=1), None)
    assert bad["parsed"] is None
    assert "amount" in str(bad["parsing_error"])


@each_way
def test_a_refusal_raises(server, build, via):
    server.answer(says({"refusal": "No."}))
    with pytest.raises(OpenAIRefusalError, match="No"):
        via(build().with_structured_output(Payment), ["hi"])


@each_way
@pytest.mark.parametrize("answered_by", ["function_calling", "json_mode"])
@pytest.mark.parametrize("thinking", [None, False])
def test_the_method_is_one_that_the_provider_accepts(server, build, via, answered_by, thinking):
    provider = {"thinking": {"default": True}, "refuses": {"json_schema": {}, "forced_tool_while_thinking": {}}}
    server.answer(says(carrying('{"amount": 1}', answered_by)))
    assert via(build(provider, thinking=thinking).with_structured_output(Payment), ["hi"]) == Payment(amount=1)
    assert "response_format" not in server.requests[0]
    assert (server.requests[0]["tool_choice"] == "auto") is (thinking is None)


def test_an_agent_gets_its_structured_response(server, build):
    server.answer(says({"reasoning": "r", "content": '{"amount": 1}'}))
    state = create_agent(build(), response_format=ProviderStrategy(Payment)).invoke({"messages": ["hi"]})
    assert state["structured_response"] == Payment(amount=1)
