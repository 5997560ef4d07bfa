"""The adapter: ChatOpenAI's client, settings and tool binding, on the Responses API of any provider."""

import inspect
from typing import Any, ClassVar

from langchain_core.messages import BaseMessage
from openai.resources.responses import Responses

from ...providers import InputError
from ..private_api import RESPONSES_NEEDS, PrivateName
from ..shared.call import PreparedRequest
from ..shared.history import paired
from ..shared.openai_model import OpenAIStyleModel
from ..shared.origin import Recipient
from ..shared.values import Json, body_of, listed
from .reader import Reader
from .request import conversation_fields, other_calls


class ResponsesAdapter(OpenAIStyleModel):
    """A chat model for any provider of the Responses API, which keeps reasoning, tool calls and usage intact.

    A message's content is ChatOpenAI's, with a standard block for raw reasoning. With `output_version="v0"` it is a
    string, and the reasoning is in `additional_kwargs["reasoning_content"]`.
    """

    protocol: ClassVar[str] = "responses"
    needs: ClassVar[tuple[PrivateName, ...]] = RESPONSES_NEEDS
    sdk_parameters: ClassVar[frozenset[str]] = frozenset(inspect.signature(Responses.create).parameters)

    use_responses_api: bool | None = True

    def __init__(self, **settings: Any) -> None:
        if settings.get("use_responses_api") is False:
            raise InputError("this adapter speaks Responses: remove use_responses_api, or use ChatCompletionsAdapter")
        super().__init__(**settings)

    @classmethod
    def like(cls, other: OpenAIStyleModel) -> "ResponsesAdapter":
        """One with the settings, the URL and the clients of that model."""
        cls.require_private_names()
        model = cls.model_construct(**{name: getattr(other, name) for name in cls.model_fields})
        model.__pydantic_private__ = dict(other.__pydantic_private__ or {})
        model.use_responses_api, model._dialect = True, other._dialect.in_protocol(cls.protocol)
        return model

    def resource(self, arguments: Json, *, is_async: bool) -> Any:
        return self.sdk_client(is_async=is_async).responses

    def parameters_for(self, options: Json) -> Json:
        arguments = super().parameters_for(options)
        temperature = options.get("temperature", self.temperature)
        if temperature is not None and self.recipient_of(arguments, options).thinking is False:
            arguments.setdefault("temperature", temperature)  # ChatOpenAI took the model for one that reasons
        return arguments

    def with_results_paired(self, messages: list[BaseMessage], recipient: Recipient, body: Json) -> list[BaseMessage]:
        if body.get("previous_response_id") or body.get("conversation"):  # the calls are on the server
            return messages
        return paired(messages, other_calls(messages, recipient, body))

    def write_history(self, messages: list[BaseMessage], recipient: Recipient, arguments: Json, options: Json) -> None:
        def render(message: BaseMessage) -> list[Json]:
            return list(self.stock_request([message], tools=None, response_format=None)["input"])

        by_id = self.use_previous_response_id
        arguments |= conversation_fields(messages, recipient, body_of(arguments), render, by_id=by_id)

    def reader_for(self, request: PreparedRequest) -> Reader:
        call = request.call
        stop = tuple(filter(None, listed(call.stop or (self.model_kwargs | call.options).get("stop") or self.stop)))
        return Reader(request, self.output_version == "v0", self.require_finish_signal is not False, stop)
