import pytest
from langchain_core.messages import AIMessage, ChatMessage, HumanMessage, SystemMessage
from langchain_deepseek import ChatDeepSeek

from conformance.adapters import PatchedChatDeepSeek, VllmChatModel
from tests.adapters import paths
from tests.adapters.server import says, sse


@pytest.mark.parametrize("via", paths.ALL)
def test_patched_deepseek_returns_the_reasoning_that_it_read(server, via):
    model = PatchedChatDeepSeek(model="m", api_base=server.url, api_key="made-up")
    server.answer(says({"reasoning_content": "r", "content": "a"}))
    model.invoke(["hi", via(model, ["hi"])])
    assert server.requests[1]["messages"][1]["reasoning_content"] == "r"


def test_patched_deepseek_pairs_messages_when_the_payload_is_shorter(server):
    class WithoutSystem(ChatDeepSeek):
        def _get_request_payload(self, *args, **kwargs):
            payload = super()._get_request_payload(*args, **kwargs)
            return payload | {"messages": payload["messages"][1:]}

    class Both(PatchedChatDeepSeek, WithoutSystem):
        pass

    server.answer(says({"content": "a"}))
    earlier = [AIMessage("a", additional_kwargs={"reasoning_content": text}) for text in ("r", "")]
    history = [SystemMessage("s"), ChatMessage("x", role="assistant"), earlier[0], HumanMessage("hi"), earlier[1]]
    Both(model="m", api_base=server.url, api_key="made-up").invoke(history)
    assert [message.get("reasoning_content") for message in server.requests[0]["messages"]] == [None, "r", None, ""]


@pytest.mark.parametrize("via", paths.ALL)
@pytest.mark.parametrize("raw", ["r", ["r"], {"text": "r"}])
def test_vllm_also_fills_additional_kwargs(server, via, raw):
    model = VllmChatModel(model="m", base_url=server.url, cumulative_stream_usage=True)
    server.answer(says({"reasoning": raw, "content": "a"}))
    reply = via(model, ["hi"])
    assert (reply.additional_kwargs["reasoning"], reply.additional_kwargs["reasoning_content"]) == (raw, "r")
    assert paths.reasoning(reply) == "r"
    model.invoke(["hi", reply])
    assert server.requests[1]["messages"][1] == {"role": "assistant", "content": "a", "reasoning": "r"}
    assert "cumulative_stream_usage" not in server.requests[0]


def test_vllm_reads_reasoning_whose_type_changes(server):
    server.answer(sse({"reasoning": "a"}, {"reasoning": ["b"]}))
    extras = paths.stream(VllmChatModel(model="m", base_url=server.url), ["hi"]).additional_kwargs
    assert (extras["reasoning"], extras["reasoning_content"]) == (["a", "b"], "ab")


@pytest.mark.parametrize(
    ("old", "new"), [({"thinking": True}, True), ({"thinking": True, "enable_thinking": False}, False)]
)
def test_vllm_renames_the_old_switch(server, old, new):
    server.answer(says({"content": "a"}))
    VllmChatModel(model="m", base_url=server.url, extra_body={"chat_template_kwargs": old}).invoke("hi")
    assert server.requests[0]["chat_template_kwargs"] == {"enable_thinking": new}
    assert "thinking" in old
