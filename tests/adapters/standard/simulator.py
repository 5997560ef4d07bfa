"""Our simulated provider, with a reply made up for each request, since langchain-tests sends prompts of its own.

The provider's file still decides how a reply is framed, and which requests are refused.
"""

import json
from dataclasses import replace

from conformance.modes.serve.simulation import Simulation
from conformance.suite import Turn
from conformance.suite.schema import ScriptedReply
from conformance.tap.server import Answer

JOKE = {"setup": "Why do cats purr?", "punchline": "They cannot hum."}


def answer(provider, protocol, request):
    simulation = Simulation(provider, [protocol])
    simulation.signs = False  # the suite's histories have made-up signatures
    judged = simulation.judge(request, protocol)
    reply = ScriptedReply(reasoning="Let me see.", **reply_to(judged.prompt))
    sent = Answer.of(judged.refusal or simulation.render(judged, Turn(user="", reply=reply)))
    model = json.dumps(judged.prompt.model).encode()  # the suite expects to see the model that it asked for
    return replace(sent, chunks=tuple(chunk.replace(b'"simulated"', model) for chunk in sent.chunks))


def reply_to(prompt):
    last = prompt.messages[-1]
    if prompt.response_format or "json" in prompt.messages[0].text.lower():
        return {"text": json.dumps(JOKE)}
    if not prompt.tools or last.role == "tool":
        return {"text": "Hello there, how can I help?"}
    named = prompt.tool_choice and prompt.tool_choice.name
    tool = next(tool for tool in prompt.tools if not named or tool["name"] == named)
    properties = tool["parameters"].get("properties", {})
    args = {name: 3 if schema.get("type") == "integer" else last.text for name, schema in properties.items()}
    return {"tool_calls": [{"name": tool["name"], "args": args}]}
