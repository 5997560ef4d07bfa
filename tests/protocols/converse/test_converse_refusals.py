"""What the simulated Bedrock refuses, by model family, as botocore's users see it."""

import httpx
import pytest

import conformance
from conformance.drivers.bedrock import runtime_client
from tests.protocols.converse.samples import CLAUDE, CONVERSE, NOVA, assistant, user

LLAMA, OPUS = "us.meta.llama4-scout-17b-instruct-v1:0", "us.anthropic.claude-opus-4-7"
POINT = {"cachePoint": {"type": "default"}}
THINKING = {"additionalModelRequestFields": {"thinking": {"type": "enabled", "budget_tokens": 1024}}}


def tools(choice=None, **spec):
    offered = [{"toolSpec": {"name": "pay", "inputSchema": {"json": {"type": "object"}}, **spec}}]
    return {"toolConfig": {"tools": offered} | ({"toolChoice": choice} if choice else {})}


def call(id="a", **fields):
    return {"toolUse": {"toolUseId": id, "name": "pay", "input": {}, **fields}}


def result(id="a"):
    return {"toolResult": {"toolUseId": id, "content": [{"text": "Paid."}]}}


def document(name="lease", format="txt"):
    return {"document": {"format": format, "name": name, "source": {"bytes": "SGk="}}}


def history(*messages, **fields):
    return {"messages": [user("Pay."), *messages], **tools(), **fields}


def unions(count):
    properties = {f"p{n}": {"type": ["string", "null"]} for n in range(count)}
    schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return history(**tools(strict=True, inputSchema={"json": schema}))


def thought(**fields):
    return {"reasoningContent": {"reasoningText": fields}}


REFUSED = [
    ("results-together", NOVA, None, history(assistant(call(), call("b")), user(result()), user(result("b")))),
    ("tool-pairing", NOVA, None, history(assistant(call()), user(result(), result()))),
    ("tool-pairing", NOVA, None, history(assistant(call()), user("Well?"))),
    ("tool-config", NOVA, None, {"messages": history(assistant(call()), user(result()))["messages"]}),
    ("tool-arguments", NOVA, None, history(assistant(call(input="{}")), user(result()))),
    ("tool-id-format", NOVA, None, history(assistant(call("a|b")), user(result("a|b")))),
    ("well-formed", NOVA, None, history(assistant(call(name="pay now")), user(result()))),
    ("well-formed", NOVA, None, history(**tools(description=""))),
    ("well-formed", NOVA, None, history(assistant(thought(signature="c2ln"), "Hi"), user("Hi"))),
    ("content-parts", NOVA, None, history(assistant({"type": "function_call"}), user("Hi"))),
    ("empty-message", NOVA, None, history(assistant(), user("Hi"))),
    ("blank-content", NOVA, None, {"messages": [user("Hi", " ")]}),
    ("blank-content", CLAUDE, NOVA, history(assistant("It is "))),
    ("document-name", NOVA, None, {"messages": [user("Read.", document("lease.txt"))]}),
    ("document-name", NOVA, None, {"messages": [user("Read.", document(), document())]}),
    ("block-place", NOVA, CLAUDE, {"messages": [assistant("Hello."), user("Hi")]}),
    ("block-place", LLAMA, CLAUDE, history(assistant(call()), user(result(), "Thanks."))),
    ("block-place", CLAUDE, NOVA, history(assistant(call()), user(result(), document()))),
    ("block-place", CLAUDE, None, {"messages": [user("Read.", document(), POINT)]}),
    ("cache-limits", CLAUDE, None, {"messages": [user(*["Hi", POINT] * 5)]}),
    ("media", CLAUDE, NOVA, {"messages": [user("Hi", {"video": {"format": "mp4", "source": {"bytes": "SGk="}}})]}),
    ("thinking-blocks", CLAUDE, NOVA, history(assistant(thought(text="Hm."), "Hi"), user("Hi"))),
    ("foreign-signature", CLAUDE, NOVA, history(assistant(thought(text="Hm.", signature="c2ln"), "Hi"), user("Hi"))),
    ("structured-method", CLAUDE, NOVA, history(**tools({"any": {}}), **THINKING)),
    ("refused-field", OPUS, CLAUDE, history(inferenceConfig={"temperature": 0})),
    ("schema-limits", CLAUDE, NOVA, unions(17)),
]
"""The rule, a model that refuses the body, and one that takes it."""


def send(model, body):
    with conformance.simulate("bedrock", protocol="converse", replies=[{"reply": {"text": "Hi."}}]) as provider:
        response = httpx.post(provider.base_url + CONVERSE.path.filled(model, False), json=body, verify=False)
        return response, [finding.rule for finding in provider.findings]


@pytest.mark.parametrize(("rule", "refuses", "takes", "body"), REFUSED, ids=[each[0] for each in REFUSED])
def test_a_family_refuses_what_another_takes(rule, refuses, takes, body):
    response, rules = send(refuses, body)

    assert (response.status_code, rules) == (400, [f"request.{rule}"])
    assert response.headers["x-amzn-errortype"] == "ValidationException"
    assert list(response.json()) == ["message"]
    if takes:
        response, rules = send(takes, body)
        assert (response.status_code, rules) == (200, [])


@pytest.mark.parametrize(
    "body",
    [
        unions(16),
        history(assistant(call(), call("b")), user(result("b"), result(), POINT)),
        history(assistant(call(type="server_tool_use"), result(), "Done."), user("Thanks.")),
        {"messages": [user("Read.", document(format="pdf"), POINT), user({"newBlock": {}})]},
    ],
)
def test_what_is_only_unusual_is_taken(body):
    response, rules = send(CLAUDE, body)

    assert (response.status_code, rules) == (200, [])


def test_botocore_raises_the_services_own_classes():
    replies = [{"status": 429, "reply": {"error": "Wait."}}, {"reply": {"text": "It is", "error": "Down."}}]
    with conformance.simulate("bedrock", protocol="converse", replies=replies) as provider:
        client, asked = runtime_client(provider.base_url, "key", 5), {"modelId": CLAUDE, "messages": [user("Hi")]}
        with pytest.raises(client.exceptions.ThrottlingException, match="Wait"):
            client.converse(**asked)
        stream = client.converse_stream(**asked)["stream"]
        with pytest.raises(client.exceptions.ClientError, match=r"serviceUnavailableException.*Down"):
            list(stream)
        stream.close()
        client.close()
