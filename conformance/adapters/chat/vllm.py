"""The adapter, with the settings and message fields that applications written for vLLM expect."""

from collections.abc import Mapping

from langchain_core.messages import AIMessage, AIMessageChunk

from ..shared.origin import reasoning_in
from ..shared.values import Json
from .model import ChatCompletionsAdapter
from .reply import ReplyState


class VllmChatModel(ChatCompletionsAdapter):
    """Also puts reasoning in `additional_kwargs`: as text in `reasoning_content`, and as sent in `reasoning`."""

    provider: str = "vllm"
    cumulative_stream_usage: bool = False
    """Accepted so that existing configs load. Running totals are read correctly either way."""

    def write_parameters(self, options: Json) -> Json:
        body = options.get("extra_body", self.extra_body) or {}
        template = body.get("chat_template_kwargs")
        if isinstance(template, Mapping) and "thinking" in template:
            template = dict(template)
            template.setdefault("enable_thinking", template.pop("thinking"))
            options = options | {"extra_body": {**body, "chat_template_kwargs": template}}
        return super().write_parameters(options)

    def annotate(self, message: AIMessage, reply: ReplyState) -> None:
        if text := reasoning_in(message.content):
            message.additional_kwargs["reasoning_content"] = text
        # Once, at the end: LangChain cannot add up chunks whose values differ in type.
        if not isinstance(message, AIMessageChunk) or message.chunk_position == "last":
            raw = reply.raw_reasoning
            if any(not isinstance(value, str) for value in raw):
                pieces = [piece for value in raw for piece in (value if isinstance(value, list) else [value])]
                message.additional_kwargs["reasoning"] = raw[0] if len(raw) == 1 else pieces
            elif text := "".join(raw) or reply.reasoning:
                message.additional_kwargs["reasoning"] = text
