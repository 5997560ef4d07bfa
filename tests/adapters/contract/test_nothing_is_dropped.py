"""Each block, tool setting and parameter is sent, or honoured in another way, or raises before anything is sent."""

import base64

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, ToolMessage

from conformance.providers import load_provider, provider_names
from tests.adapters import paths
from tests.adapters.protocols import CHAT, MESSAGES, PROTOCOLS, RESPONSES, TOOL, last_sent

pytestmark = pytest.mark.filterwarnings("ignore:OpenAI may require a filename")

WORD = "WANTED"
DATA = base64.b64encode(WORD.encode()).decode()
URL, PDF = f"https://example.com/{WORD}", "application/pdf"
TYPES = {"image": "image/png", "audio": "audio/wav", "video": "video/mp4", "file": PDF, "text-plain": "text/plain"}
STANDARD = [
    {"type": "text", "text": WORD},
    {"type": "text-plain", "text": WORD, "mime_type": "text/plain", "title": "A note"},
    {"type": "reasoning", "reasoning": WORD},
    {"type": "non_standard", "value": {"type": "input_text", "text": WORD}},
    {"type": "non_standard", "value": {"type": "hologram", "data": WORD}},
    {"type": "tool_call", "id": "c9", "name": WORD, "args": {}},
    {"type": "file", "source_type": "text", "text": WORD, "url": WORD},
    {"type": "file", "base64": DATA, "mime_type": "text/csv"},
    *(
        {"type": kind, "mime_type": mime_type, **source}
        for kind, mime_type in TYPES.items()
        for source in (
            {"base64": DATA},
            {"url": URL},
            {"file_id": WORD},
            {"source_type": "base64", "data": DATA},
            {"source_type": "id", "id": WORD},
        )
    ),
]
OWN_FORMS = [
    {"type": "image_url", "image_url": {"url": URL}},
    {"type": "image_url", "image_url": URL},
    {"type": "image_url", "image_url": {"url": f"data:{PDF};base64,{DATA}"}},
    {"type": "input_audio", "input_audio": {"data": DATA, "format": "wav"}},
    {"type": "video_url", "video_url": {"url": URL}},
    {"type": "file", "file": {"file_data": f"data:{PDF};base64,{DATA}", "filename": "a.pdf"}},
    {"type": "file", "file": {"file_id": WORD}},
    {"type": "refusal", "refusal": WORD},
    *({"type": kind, "text": WORD} for kind in ("input_text", "output_text")),
    *({"type": "input_image", key: value} for key, value in (("image_url", URL), ("file_id", WORD))),
    *({"type": "input_file", key: value} for key, value in (("file_url", URL), ("file_id", WORD))),
    {"type": "input_file", "file_data": f"data:{PDF};base64,{DATA}", "filename": "a.pdf"},
    {"type": "input_video", "video_url": URL},
    {"type": "document", "source": {"type": "text", "media_type": "text/plain", "data": WORD}},
    {"type": "document", "source": {"type": "content", "content": [{"type": "text", "text": WORD}]}},
    *(
        {"type": kind, "source": source}
        for kind, mime_type in (("image", "image/png"), ("document", PDF))
        for source in (
            {"type": "base64", "media_type": mime_type, "data": DATA},
            {"type": "url", "url": URL},
            {"type": "file", "file_id": WORD},
        )
    ),
    {
        "type": "search_result",
        "source": "https://example.com",
        "title": "A",
        "content": [{"type": "text", "text": WORD}],
    },
    {"type": "tool_result", "tool_use_id": "gone", "content": WORD},
    {"type": "tool_use", "id": "c9", "name": WORD, "input": {}},
    {"type": "hologram", "data": WORD},
]
BLOCKS = [*STANDARD, *OWN_FORMS]
ASKS = AIMessage("", tool_calls=[{"id": "c1", "name": "look", "args": {}}])
PLACES = {
    "user": lambda content: [HumanMessage(content)],
    "system": lambda content: [SystemMessage(content), "hi"],
    "later system": lambda content: [SystemMessage("First."), "hi", AIMessage("a"), SystemMessage(content), "more"],
    "tool": lambda content: ["hi", ASKS, ToolMessage(content, tool_call_id="c1")],
    "orphan": lambda content: [ToolMessage(content, tool_call_id="gone"), "hi"],
    "assistant": lambda content: ["hi", AIMessage(content), "more"],
}
DIALECTS = [
    (each, name) for name in provider_names() for each in PROTOCOLS if each.name in load_provider(name).protocol_names
]


def is_sent_or_refused(server, model, place, block):
    if place == "assistant" and block["type"] == "reasoning":  # whether that goes back is the provider's to say
        return True
    before = len(server.requests)
    try:
        model.invoke(PLACES[place]([{"type": "text", "text": "See this."}, block]))
    except ValueError:
        return len(server.requests) == before
    return WORD in last_sent(server) or DATA in last_sent(server)


@pytest.mark.parametrize("place", PLACES)
def test_every_block_in_every_place(server, protocol, place):
    server.answer(protocol.says("a", keep_alive=True))
    model = protocol.ours(server)
    assert [block for block in BLOCKS if not is_sent_or_refused(server, model, place, block)] == []


@settings(max_examples=3, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(st.sampled_from(sorted(PLACES)), st.sampled_from(BLOCKS)), min_size=2, max_size=2))
def test_under_every_provider_file(server, cases):
    for protocol, provider in DIALECTS:
        server.answer(protocol.says("a", keep_alive=True))
        model = protocol.ours(server, provider)
        for place, block in cases:
            assert is_sent_or_refused(server, model, place, block), (protocol.name, provider)


def test_under_every_provider_file_a_forced_tool_yields_a_call_or_an_error(server):
    for protocol, provider in DIALECTS:
        server.answer(protocol.says("No need.", keep_alive=True))
        with pytest.raises(Exception, match="tool_choice asked for a call"):
            protocol.ours(server, provider).bind_tools([TOOL], tool_choice="required").invoke("hi")


@pytest.mark.parametrize(
    "block",
    [each for each in BLOCKS if DATA in str(each) and (PDF in str(each) or "image/" in str(each))]
    + [each for each in BLOCKS if "text" in each or "text/plain" in str(each.get("source"))],
    ids=lambda block: block["type"],
)
def test_texts_and_inline_images_and_documents_are_sent_in_any_form(server, protocol, block):
    server.answer(protocol.says("a"))
    protocol.ours(server).invoke([HumanMessage([block])])
    assert WORD in last_sent(server) or DATA in last_sent(server)


def test_a_pdf_in_an_image_url_is_a_document_in_messages(server):
    server.answer(MESSAGES.says("a"))
    MESSAGES.ours(server).invoke([HumanMessage([OWN_FORMS[2]])])
    source = {"type": "base64", "media_type": PDF, "data": DATA}
    assert server.requests[0]["messages"][0]["content"] == [{"type": "document", "source": source}]


def test_a_system_message_alone_makes_a_request_that_works(server):
    server.answer(MESSAGES.says("a"))
    MESSAGES.ours(server).invoke([SystemMessage("Greet me.")])
    assert server.requests[0]["messages"] == [{"role": "user", "content": "Greet me."}]


SCHEMA = {"type": "object", "properties": {"q": {"const": WORD}}, "required": ["q"], "additionalProperties": False}


@pytest.mark.parametrize(
    "tool",
    [
        {"type": "function", "function": {"name": "look", "parameters": SCHEMA, "strict": True}},
        {"type": "function", "name": "look", "parameters": SCHEMA, "strict": True},
        {"name": "look", "input_schema": SCHEMA, "strict": True},
        {"name": "look", "description": "Looks.", "parameters": SCHEMA, "strict": True},
    ],
    ids=["chat", "responses", "messages", "bare"],
)
@pytest.mark.parametrize(
    "choice",
    [
        "look",
        {"type": "function", "function": {"name": "look"}},
        {"type": "function", "name": "look"},
        {"type": "tool", "name": "look"},
    ],
    ids=["name", "chat", "responses", "messages"],
)
def test_a_tool_and_its_settings_in_any_protocols_form(server, protocol, tool, choice):
    server.answer(protocol.says(call="look"))
    protocol.ours(server).bind_tools([tool], tool_choice=choice, parallel_tool_calls=False).invoke("hi")
    request = server.requests[0]
    sent = request["tools"][0].get("function", request["tools"][0])
    expected = {
        CHAT: {"type": "function", "function": {"name": "look"}},
        RESPONSES: {"type": "function", "name": "look"},
        MESSAGES: {"type": "tool", "name": "look", "disable_parallel_tool_use": True},
    }

    assert (sent["strict"], sent.get("parameters") or sent["input_schema"]) == (True, SCHEMA)
    assert request["tool_choice"] == expected[protocol]
    assert protocol is MESSAGES or request["parallel_tool_calls"] is False


@pytest.mark.parametrize(
    "option",
    [{"temperature": 0.37}, {"top_p": 0.37}, {"top_k": 37}, {"seed": 37}, {"max_tokens": 37}, {"own": 37}],
    ids=str,
)
def test_a_parameter_is_sent(server, protocol, option):
    server.answer(protocol.says("a"))
    protocol.ours(server).invoke("hi", **option)
    assert "37" in last_sent(server)


def test_json_mode_is_asked_for(server, protocol):
    server.answer(protocol.says("{}"))
    protocol.ours(server).invoke("hi", response_format={"type": "json_object"})
    assert "json" in last_sent(server)


@pytest.mark.parametrize("via", [paths.invoke, paths.stream, paths.events])
@pytest.mark.parametrize("output_version", [None, "v0"])
@pytest.mark.parametrize(("stop", "text", "calls"), [("o, w", "Hell", 0), ("H", "", 0), ("ld!", "Hello, world", 1)])
def test_responses_ends_a_reply_at_a_stop_sequence(server, via, output_version, stop, text, calls):
    server.answer(RESPONSES.says("Hello, world", call="look"))
    reply = via(RESPONSES.ours(server, stop=[stop], output_version=output_version), ["hi"])
    assert (reply.text, len(reply.tool_calls)) == (text, calls)


def test_a_stop_sequence_is_found_across_deltas(server):
    server.answer(RESPONSES.stream_of(RESPONSES.text_frame("text", letter) for letter in "aab abc d"))
    assert "".join(chunk.text for chunk in RESPONSES.ours(server).stream("hi", stop=["abc"])) == "aab "
