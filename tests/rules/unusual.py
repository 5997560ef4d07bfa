"""Adapters that do things differently from the reference adapter, and lose nothing."""

import json
from contextlib import suppress

from langchain_core.messages import AIMessage
from langchain_openai import ChatOpenAI

from conformance.adapters import ChatCompletionsAdapter
from tests.rules.tampering import blocks, by_role, calls_in, reads, sends


def configured(name, **settings):
    def adapter(model, base_url, api_key, provider, thinking, timeout):
        given = {"provider": provider, "thinking": thinking, "timeout": timeout}
        return ChatCompletionsAdapter(model=model, base_url=base_url, api_key=api_key, **given, **settings)

    adapter.__name__ = name
    return adapter


def wrapped(name, wrap):
    def adapter(model, base_url, api_key, provider, thinking, timeout):
        return wrap(configured(name)(model, base_url, api_key, provider, thinking, timeout))

    adapter.__name__ = name
    return adapter


@sends
def checks_the_temperature(body):
    float(body.get("temperature", 0))


@sends
def sends_text_as_parts(body):
    for message in body["messages"]:
        if (text := message["content"]) and isinstance(text, str):
            message["content"] = [{"type": "text", "text": text[:3]}, {"type": "text", "text": text[3:]}]


@sends
def respells_the_request(body):
    for call in calls_in(body):
        with suppress(ValueError):
            arguments = json.loads(call["function"]["arguments"])
            call["function"]["arguments"] = json.dumps(arguments, indent=1, sort_keys=True)
    for message in by_role(body, "assistant"):
        message["content"] = message["content"] or ""
        message.setdefault("reasoning_content", None)
    for message in by_role(body, "tool"):
        message["name"] = "tool"
    if len(body.get("stop") or ()) == 1:
        body["stop"] = body["stop"][0]
    if body.get("tools"):
        body["tools"] = body["tools"][::-1]
        body.setdefault("tool_choice", "auto")


@reads
def cuts_whole_messages_into_many_blocks(message):
    if type(message) is AIMessage:
        message.content = [
            {"type": kind, kind: character}
            for kind in ("text", "reasoning")
            for block in blocks(message, kind)
            for character in block[kind]
        ]


@reads
def keeps_reasoning_in_kwargs_too(message):
    if reasoning := "".join(block["reasoning"] for block in blocks(message, "reasoning")):
        message.additional_kwargs["reasoning_content"] = reasoning


class TriesAgain(ChatCompletionsAdapter):
    def _generate(self, *args, **kwargs):
        with suppress(Exception):
            return super()._generate(*args, **kwargs)
        return super()._generate(*args, **kwargs)


class StructuresByCall(ChatCompletionsAdapter):
    def with_structured_output(self, schema, **kwargs):
        return super().with_structured_output(schema, method="function_calling", **kwargs)


class StringContent(ChatOpenAI):
    """Shares nothing with the reference adapter. LangChain's DeepSeek translator makes its reasoning blocks."""

    stream_usage: bool | None = True

    def _create_chat_result(self, response, generation_info=None):
        result = super()._create_chat_result(response, generation_info)
        self._keep(result.generations[0].message, response.choices[0].message.model_extra)
        result.llm_output["model_provider"] = "deepseek"
        return result

    def _convert_chunk_to_generation_chunk(self, chunk, *args):
        generation = super()._convert_chunk_to_generation_chunk(chunk, *args)
        for choice in chunk.get("choices", ()) if generation else ():
            self._keep(generation.message, choice["delta"])
        return generation

    def _keep(self, message, sent):
        message.response_metadata["model_provider"] = "deepseek"
        if reasoning := sent.get("reasoning_content"):
            message.additional_kwargs["reasoning_content"] = reasoning

    def _get_request_payload(self, input_, **kwargs):
        messages = self._convert_input(input_).to_messages()
        body = super()._get_request_payload(messages, **kwargs)
        for message, sent in zip(messages, body["messages"], strict=True):
            if isinstance(message, AIMessage):
                sent["content"] = message.text
                if reasoning := "".join(block.get("reasoning", "") for block in message.content_blocks):
                    sent["reasoning_content"] = reasoning
        return body


splits_think_tags = wrapped(
    "splits_think_tags",
    lambda plain: ChatCompletionsAdapter(
        provider="minimax", model=plain.model_name, base_url=plain.openai_api_base, api_key=plain.openai_api_key
    ),
)

UNUSUAL = [
    configured("always_streams", streaming=True),
    configured("never_streams", disable_streaming=True),
    configured("streams_only_without_tools", disable_streaming="tool_calling"),
    configured("adds_fields", seed=7, extra_body={"top_k": 20}, default_headers={"x-team": "a"}, max_retries=5),
    wrapped("bound", lambda model: model.bind(user="tests")),
    wrapped("with_config", lambda model: model.with_config(tags=["tests"])),
    wrapped("with_fallbacks", lambda model: model.with_fallbacks([model])),
    wrapped("with_retry", lambda model: model.with_retry(stop_after_attempt=2, wait_exponential_jitter=False)),
    sends_text_as_parts,
    respells_the_request,
    cuts_whole_messages_into_many_blocks,
    keeps_reasoning_in_kwargs_too,
    TriesAgain,
]
