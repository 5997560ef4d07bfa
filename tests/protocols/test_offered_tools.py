"""A tool may be offered in the middle of a conversation, and a call to it is no fault."""

import pytest

from conformance.core.http import Request, Response
from conformance.core.json_values import encode
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import load_provider
from conformance.rules.contexts import ResponseContext

ASK = {"role": "user", "content": "What time is it?"}


def in_messages(name):
    addition = {"type": "tool_addition", "tool": {"type": "tool_definition", "definition": {"name": name}}}
    call = {"type": "tool_use", "id": "c", "name": "get_time", "input": {}}
    return {"messages": [ASK, {"role": "system", "content": [addition]}]}, {
        "content": [call],
        "stop_reason": "tool_use",
    }


def in_responses(name):
    addition = {"type": "additional_tools", "role": "developer", "tools": [{"type": "function", "name": name}]}
    call = {"type": "function_call", "call_id": "c", "name": "get_time", "arguments": "{}"}
    return {"input": [ASK, addition]}, {"output": [call], "status": "completed"}


@pytest.mark.parametrize(("name", "exchange"), [("messages", in_messages), ("responses", in_responses)])
@pytest.mark.parametrize("offered", ["get_time", "get_date"])
def test_only_a_call_to_another_tool_is_a_finding(name, exchange, offered):
    protocol, provider = PROTOCOLS[name], load_provider("generic").in_protocol(name)
    request, reply = map(encode, exchange(offered))
    prompt, decoded = protocol.parse_request(Request(request), provider), protocol.decode(Response((reply,)), provider)

    broken = protocol.rules.wire.judge(ResponseContext(decoded, provider, prompt))

    assert ("wire.tool-offered" in broken) == (offered != "get_time")
