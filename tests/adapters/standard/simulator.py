"""Our simulated provider, with a reply made up for each request, since langchain-tests sends prompts of its own.

The provider's file still decides how a reply is framed, and which requests are refused.
"""

import json
from dataclasses import replace

from conformance.modes.serve.turn_matcher import TurnMatcher
from conformance.protocols.registry import DEFAULT_PROTOCOL
from conformance.suite import Scenario, Turn
from conformance.suite.schema import ScriptedReply

JOKE = {"setup": "Why do cats purr?", "punchline": "They cannot hum."}


def answer(provider, request):
    turn = Turn(user="", reply=ScriptedReply(reasoning="Let me see.", **reply_to(request.json)))
    scenario = Scenario.model_construct(id="standard", title="A reply that fits the request", turns=(turn,))
    matcher = TurnMatcher(DEFAULT_PROTOCOL, provider, scenario)
    sent = matcher.answer(matcher.follow(request))
    model = json.dumps(request.json["model"]).encode()  # the suite expects to see the model that it asked for
    return replace(sent, chunks=tuple(chunk.replace(b'"simulated"', model) for chunk in sent.chunks))


def reply_to(body):
    last = body["messages"][-1]
    if body.get("response_format"):
        return {"text": json.dumps(JOKE)}
    if not body.get("tools") or last["role"] == "tool":
        return {"text": "Hello there, how can I help?"}
    tools = {tool["function"]["name"]: tool["function"] for tool in body["tools"]}
    choice = body.get("tool_choice")
    tool = tools[choice["function"]["name"]] if isinstance(choice, dict) else next(iter(tools.values()))
    properties = tool["parameters"].get("properties", {})
    args = {name: 3 if schema.get("type") == "integer" else str(last["content"]) for name, schema in properties.items()}
    return {"tool_calls": [{"name": tool["name"], "args": args}]}
