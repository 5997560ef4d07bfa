"""After trimming, editing, or a change of model, provider or protocol, the next request is one that is accepted."""

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import SummarizationMiddleware
from langchain_core.language_models import FakeListChatModel
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, ToolMessage
from langgraph.checkpoint.memory import InMemorySaver

from tests.adapters import paths
from tests.adapters import server as chat
from tests.adapters.anthropic_messages import events
from tests.adapters.protocols import CHAT, MESSAGES, PROTOCOLS, RESPONSES, SIGNATURE, TOOL, last_sent

RESULT = ToolMessage("Paid $500", tool_call_id="call_1")
VENDORS = {CHAT: "openrouter", MESSAGES: "anthropic", RESPONSES: "azure"}
BOUND = "messages.1.content.0: Invalid `signature` in `thinking` block. The block is bound to a different conversation."


@pytest.mark.parametrize("via", [paths.invoke, paths.stream, paths.events])
@pytest.mark.parametrize("named", [False, True])
def test_only_the_issuer_gets_a_signature(server, other_server, protocol, via, named):
    provider = VENDORS[protocol] if named else "generic"
    for each in (server, other_server):
        each.answer(protocol.says("a", call="look", signed=True))
    history = ["hi", via(protocol.ours(server, provider, model="claude-1"), ["hi"]), RESULT]

    def gets_it(at, model):
        protocol.ours(at, provider, model=model).invoke(history)
        return SIGNATURE in last_sent(at)

    assert [gets_it(server, "claude-2"), gets_it(other_server, "claude-1"), gets_it(server, "kimi")] == [
        True,
        False,
        False,
    ]


def test_another_server_gets_no_id_of_the_firsts(server, other_server):
    for each in (server, other_server):
        each.answer(RESPONSES.says("a", signed=True))
    first, second = (RESPONSES.ours(each, "azure", use_previous_response_id=True) for each in (server, other_server))
    second.invoke(["I am Ann", reply := first.invoke("I am Ann"), "Who am I?"])
    assert not any(id in last_sent(other_server) for id in (reply.response_metadata["id"], "rs_", "msg_"))
    assert "I am Ann" in last_sent(other_server)


@pytest.mark.parametrize("output_version", [None, "v0", "v1"])
@pytest.mark.parametrize("first", PROTOCOLS, ids=str)
def test_a_turn_goes_on_in_any_protocol(server, other_server, first, protocol, output_version):
    other_server.answer(first.says("Paying.", call="look", signed=True))
    server.answer(protocol.says("a"))
    reply = paths.stream(first.ours(other_server, output_version=output_version), ["hi"])
    protocol.ours(server).invoke(["hi", reply, RESULT])
    sent = last_sent(server)
    assert (SIGNATURE in sent, sent.count("call_1"), sent.count("Paying."), "not run" in sent) == (False, 2, 1, False)


def test_a_late_result_follows_its_call_and_one_without_a_call_is_labelled(server, protocol):
    server.answer(protocol.says("a"))
    call = AIMessage("", tool_calls=[{"id": "call_1", "name": "pay", "args": {}}])
    protocol.ours(server).invoke(["Pay it", call, "Hurry", AIMessage("Waiting"), RESULT])
    sent = last_sent(server)
    assert "not run" not in sent and sent.index("Paid $500") < sent.index("Hurry")

    protocol.ours(server).invoke([RESULT, "Summarise"])
    assert "The result of an earlier tool call:\\nPaid $500" in last_sent(server)


def test_anthropic_gets_call_ids_that_it_takes(server):
    server.answer(MESSAGES.says("a"))
    turn = [
        AIMessage("", tool_calls=[{"id": "f.look:0", "name": "look", "args": {}}]),
        ToolMessage("", tool_call_id="f.look:0"),
    ]
    MESSAGES.ours(server, "anthropic").invoke(["hi", *turn, *turn])
    ids = [
        each["content"][0].get("id") or each["content"][0]["tool_use_id"] for each in server.requests[0]["messages"][1:]
    ]
    assert ids[0] == ids[1] != ids[2] == ids[3] and all(id.replace("_", "").isalnum() for id in ids)


@pytest.mark.parametrize(("model", "signed"), [("gemini-3-pro", [False, True]), ("gemini-2.5-pro", [False, False])])
def test_gemini_gets_a_placeholder_on_the_calls_of_this_turn_that_it_did_not_sign(server, model, signed):
    server.answer(CHAT.says("a"))
    turn = ["hi", AIMessage("", tool_calls=[{"id": "call_1", "name": "look", "args": {}}]), RESULT]
    CHAT.ours(server, "gemini", model=model).invoke(turn * 2)
    calls = [each["tool_calls"][0] for each in server.requests[0]["messages"] if "tool_calls" in each]
    assert ["skip_thought_signature_validator" in str(call) for call in calls] == signed


def thinks(number):
    return events.says(events.THINKING | {"signature": f"sig{number}"}, events.TEXT)


def signatures(request):
    blocks = [block for each in request["messages"] if isinstance(each["content"], list) for block in each["content"]]
    return [block["signature"] for block in blocks if block["type"] == "thinking"]


MARKED = HumanMessage([{"type": "text", "text": "One", "cache_control": {"type": "ephemeral"}}])


@pytest.mark.parametrize("via", [paths.invoke, paths.stream_v1, paths.events])
@pytest.mark.parametrize(
    ("change", "tools", "kept"),
    [
        (lambda history: history, [], ["sig1", "sig2"]),
        (lambda history: [MARKED, *history[1:]], [], ["sig1", "sig2"]),
        (lambda history: [*history[:2], "Edited", *history[3:]], [], ["sig1"]),
        (lambda history: history[2:], [], []),
        (lambda history: [SystemMessage("It is noon."), *history], [], []),
        (lambda history: history, [TOOL], []),
    ],
    ids=["nothing", "a cache mark", "an edit", "trimming", "the system prompt", "the tools"],
)
def test_bound_thinking_goes_back_only_behind_its_own_prefix(server, via, change, tools, kept):
    server.answer(thinks(1), thinks(2), thinks(3))
    model, history = MESSAGES.ours(server, "anthropic", model="claude-opus-5-5", max_tokens=2000), []
    for text in ("One", "Two"):
        history += [text, via(model, [*history, text])]
    model.bind_tools(tools).invoke(change([*history, "Three"]))
    assert signatures(server.requests[-1]) == kept


def test_an_earlier_model_keeps_its_thinking_after_trimming(server):
    server.answer(thinks(1))
    model = MESSAGES.ours(server, "anthropic", model="claude-haiku-4-5", max_tokens=2000)
    model.invoke(["A summary", model.invoke("One"), "Two"])
    assert signatures(server.requests[-1]) == ["sig1"]


def test_an_agent_that_summarises_sends_only_thinking_made_since(server):
    server.answer(*map(thinks, range(4)))
    summary = SummarizationMiddleware(
        FakeListChatModel(responses=["So far."]), trigger=("messages", 5), keep=("messages", 2)
    )
    agent = create_agent(MESSAGES.ours(server, "anthropic"), middleware=[summary], checkpointer=InMemorySaver())
    for text in ("One", "Two", "Three"):
        agent.invoke({"messages": [text]}, {"configurable": {"thread_id": "1"}})
    assert "So far." in last_sent(server)
    assert list(map(signatures, server.requests)) == [[], ["sig0"], []]


@pytest.mark.parametrize("via", [paths.invoke, paths.astream])
@pytest.mark.parametrize(
    ("protocol", "words"),
    [(MESSAGES, BOUND), (RESPONSES, "The encrypted content for item rs_1 could not be verified.")],
    ids=["messages", "responses"],
)
def test_state_that_another_class_saved_is_offered_once(server, via, protocol, words):
    refusal, reply = protocol.refuses(400, words), protocol.says("a")
    server.answer(
        protocol.says("a", signed=True), lambda request: refusal if SIGNATURE in str(request) else reply(request)
    )
    model, history = protocol.ours(server), ["One", protocol.stock(server).invoke("One"), "Two"]
    via(model, [*history, via(model, history), "Three"])
    assert [SIGNATURE in str(request) for request in server.requests[1:]] == [True, False, False]


def test_a_refusal_that_no_other_request_can_avoid_is_raised_at_once(server, protocol):
    server.answer(protocol.refuses(400, BOUND))
    with pytest.raises(Exception, match="different conversation"):
        protocol.ours(server).invoke("hi")
    assert len(server.requests) == 1


def test_a_turn_that_began_without_thinking_ends_without_it(server):
    refusal = MESSAGES.refuses(400, "messages.1.content.0.type: Expected `thinking` or `redacted_thinking`, but found")
    server.answer(refusal, MESSAGES.says("a"))
    call = AIMessage("", tool_calls=[{"id": "call_1", "name": "look", "args": {}}])
    assert MESSAGES.ours(server, thinking=True).invoke(["hi", call, RESULT]).text == "a"
    assert [request["thinking"]["type"] for request in server.requests] == ["enabled", "disabled"]


@pytest.mark.parametrize("via", [paths.agent, paths.events])
def test_langchains_own_class_gets_a_cut_call_as_the_model_wrote_it(server, via):
    server.answer(chat.says(chat.call(0, "c", "look", '{"q": "x'), "length"), CHAT.says("a"))
    reply = via(CHAT.ours(server, output_version="v0"), ["hi"])
    CHAT.stock(server).invoke(["hi", reply, "Go on."])
    assert (reply.tool_calls, server.requests[-1]["messages"][1]["tool_calls"][0]["function"]["arguments"]) == (
        [],
        '{"q": "x',
    )
