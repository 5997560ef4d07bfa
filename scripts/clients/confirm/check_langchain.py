"""Twenty failures of LangChain's own chat models from `reports/baseline.yaml`, with no code of the harness."""

import json

from fake import OPTIONS, URL, answer, chat, chat_call, chat_stream, confirm, message_stream, raised, requests, tool_use
from langchain_anthropic import ChatAnthropic
from langchain_core.messages import HumanMessage, ToolMessage
from langchain_deepseek import ChatDeepSeek
from langchain_openai import ChatOpenAI

openai = ChatOpenAI(model="m", **OPTIONS)
deepseek = ChatDeepSeek(model="m", api_base=URL, api_key="made-up", max_retries=0)
anthropic = ChatAnthropic(model="m", **OPTIONS)
ASKED = HumanMessage("Go on.")
SCHEMA = {"title": "City", "type": "object", "properties": {"name": {"type": "string"}}}


def streamed(model):
    first, *rest = model.stream([ASKED])
    return sum(rest, first)


def with_frames(stream, *frames):
    """The stream, with these before its end mark."""
    return stream.replace("data: [DONE]", "".join(f"data: {json.dumps(each)}\n\n" for each in frames) + "data: [DONE]")


def sent_after(model, reply, result):
    """The messages of the request that answers the reply's call."""
    answer(reply)
    model.invoke([ASKED, model.invoke([ASKED]), ToolMessage(result, tool_call_id="call_a")])
    return requests[-1]["messages"]


answer(chat(content="Paris.", reasoning_content="Secret plan."))
confirm("message.reasoning", "ChatOpenAI drops reasoning", "Secret plan" not in repr(openai.invoke([ASKED])))

answer(chat_stream({"refusal": "I cannot."}))
confirm("message.refusal", "ChatOpenAI drops a streamed refusal", "I cannot" not in repr(streamed(openai)))

cited = {"url": "https://a.example", "title": "A", "start_index": 0, "end_index": 1}
answer(chat_stream({"content": "Paris.", "annotations": [{"type": "url_citation", "url_citation": cited}]}))
confirm("message.field", "ChatOpenAI drops a citation", "a.example" not in repr(streamed(openai)))

counts = ({"prompt_tokens": 10, "completion_tokens": n, "total_tokens": 10 + n} for n in (1, 2))
answer(with_frames(chat_stream({"content": "Paris."}), *({"choices": [], "usage": each} for each in counts)))
total = streamed(openai).usage_metadata["total_tokens"]
confirm("message.usage", f"ChatOpenAI makes {total} of running totals that end at 12", total == 23)

again = {"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]}
answer(with_frames(chat_stream({"content": "Paris."}), again))
reason = streamed(openai).response_metadata["finish_reason"]
confirm("message.finish-reason", f"ChatOpenAI makes {reason} of a repeated finish reason", reason == "stopstop")

answer(chat_stream({"tool_calls": [chat_call("{")]}, {"tool_calls": [chat_call("}")]}, finish="tool_calls"))
name = streamed(openai).tool_calls[0]["name"]
confirm("message.tool-identity", f"ChatOpenAI makes {name} of a repeated name", name == "deletedelete")

answer(chat_stream({"content": "It is"}, finish=None))
confirm("message.cut-stream", "ChatOpenAI takes a cut stream for a reply", streamed(openai).content == "It is")

answer(chat_stream({"content": "It is"}).replace("data: [DONE]", 'error: {"message": "Full."}\n\ndata: [DONE]'))
confirm("message.error-swallowed", "ChatOpenAI ignores an `error:` line", not raised(lambda: streamed(openai)))

spread = chat(content="Let me look.")
spread["choices"].append(chat("tool_calls", tool_calls=[chat_call("{}")])["choices"][0] | {"index": 1})
answer(spread)
confirm("message.tool-calls", "ChatOpenAI loses a call in a second choice", not openai.invoke([ASKED]).tool_calls)

answer(chat(content="Paris."))
openai.invoke([ASKED], max_tokens=5)
confirm("request.token-limit", "ChatOpenAI renames max_tokens", "max_tokens" not in requests[-1])

CALLED = chat("tool_calls", tool_calls=[chat_call("{}")], reasoning_content="Secret plan.")
sent = sent_after(openai, CALLED, [{"type": "text", "text": "Done."}])
confirm("request.content-list", "ChatOpenAI sends a result as a list", isinstance(sent[2]["content"], list))

sent = sent_after(deepseek, CALLED, "Done.")
confirm("request.echo", "ChatDeepSeek does not send reasoning back", "Secret plan" not in json.dumps(sent))

text = sent_after(deepseek, CALLED, [{"type": "text", "text": "Done."}])[2]["content"]
confirm("request.text", f"ChatDeepSeek sends a text part as {text!r}", text != "Done.")

answer(chat(content="Paris."))
deepseek.with_structured_output(SCHEMA).invoke([ASKED])
confirm("request.structured-method", "ChatDeepSeek forces a tool", isinstance(requests[-1].get("tool_choice"), dict))

answer(chat("length", tool_calls=[chat_call('{"path": "da')]))
deepseek.invoke([ASKED, deepseek.invoke([ASKED]), ASKED])
_, called, following = requests[-1]["messages"]
unanswered = called.get("tool_calls") and following["role"] == "user"
confirm("request.tool-pairing", "ChatDeepSeek sends a broken call with no result", unanswered)

answer(chat_stream({"tool_calls": [chat_call('{"path": "data/a')]}, finish="length"))
calls = streamed(deepseek).tool_calls
confirm("message.broken-call-runs", "ChatDeepSeek runs cut arguments", calls[0]["args"] == {"path": "data/a"})

custom = {"index": 0, "id": "call_a", "type": "custom", "custom": {"name": "sql", "input": "select 1"}}
answer(chat_stream({"tool_calls": [custom]}, finish="tool_calls"))
error = raised(lambda: streamed(deepseek))
confirm("message.raised", f"ChatDeepSeek raises {error!r} on a custom call", error)

answer(message_stream(tool_use(), {"type": "input_json_delta", "partial_json": '{"path": "data/a'}, "max_tokens"))
calls = streamed(anthropic).tool_calls
confirm("message.broken-call-runs", "ChatAnthropic runs cut arguments", calls[0]["args"] == {"path": "data/a"})

TEXT = {"type": "text", "text": ""}, {"type": "text_delta", "text": "It is"}
answer(message_stream(*TEXT, None))
confirm("message.cut-stream", "ChatAnthropic takes a cut stream for a reply", streamed(anthropic).text == "It is")

answer(message_stream(*TEXT, "end_turn") + "event: data\ndata: [DONE]\n\n")
error = raised(lambda: streamed(anthropic))
confirm("message.raised", f"ChatAnthropic raises {error!r} on [DONE] after a whole reply", error)
