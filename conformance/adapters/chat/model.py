"""The Chat Completions adapter: requests and replies in the provider's dialect."""

import inspect
from functools import partial
from typing import Any, ClassVar

from langchain_core.messages import AIMessage, BaseMessage
from openai.resources.chat import Completions

from ...providers import InputError
from ..openai_responses import ResponsesAdapter
from ..private_api import CHAT_NEEDS, PrivateName, prefers_responses, read_chat_completion
from ..shared.call import PreparedRequest
from ..shared.model import ProviderModel
from ..shared.openai_model import OpenAIStyleModel
from ..shared.origin import Recipient
from ..shared.values import Json, mapping, without
from .content_forms import BlockForm, StringForm
from .reader import Reader
from .reply import ReplyState
from .request import write_messages


class ChatCompletionsAdapter(OpenAIStyleModel):
    """A chat model for any OpenAI-compatible provider, which keeps reasoning, tool calls and usage intact.

    A message's content is a list of standard blocks. With `output_version="v0"` it is a string, as ChatOpenAI's is,
    and the reasoning is in `additional_kwargs["reasoning_content"]`.
    """

    protocol: ClassVar[str] = "chat"
    needs: ClassVar[tuple[PrivateName, ...]] = CHAT_NEEDS
    sdk_parameters: ClassVar[frozenset[str]] = frozenset(inspect.signature(Completions.create).parameters)

    def __init__(self, **settings: Any) -> None:
        if settings.get("use_responses_api"):
            raise InputError("this adapter speaks Chat Completions: remove use_responses_api, or use ResponsesAdapter")
        super().__init__(**settings)

    def annotate(self, message: AIMessage, reply: ReplyState) -> None:
        """Lets a subclass add to each message and chunk before it leaves."""

    def model_for(self, options: Json) -> ProviderModel:
        """A call that OpenAI's models take only on Responses goes there, as it does with ChatOpenAI."""
        provider = self._dialect
        if self.use_responses_api is False or not provider.openai_models or "responses" not in provider.protocols:
            return self
        recipient = self.recipient_of(self.parameters_for(options), options)
        asked = self.model_kwargs | options
        refused = asked.get("tools") and "tools_while_thinking" in recipient.provider.refuses and recipient.thinks
        return ResponsesAdapter.like(self) if refused or prefers_responses(self, asked) else self

    def resource(self, arguments: Json, *, is_async: bool) -> Any:
        return self.async_client if is_async else self.client

    def write_parameters(self, options: Json) -> Json:
        arguments = super().write_parameters(options)
        provider = self.facts_for(arguments["model"])
        if (cap := arguments.pop("max_completion_tokens", None)) is not None:
            usual = "max_completion_tokens" if "max_tokens" in provider.refuses else "max_tokens"
            arguments[provider.token_limit.field or usual] = cap
        given = mapping(arguments.get("stream_options"))
        wishes = (options.get("stream_usage"), given.get("include_usage"), self.stream_usage)
        if next((wish for wish in wishes if wish is not None), False):
            arguments["stream_options"] = given | {"include_usage": True}
        return arguments if arguments.get("stream") else without(arguments, "stream_options")

    def write_history(self, messages: list[BaseMessage], recipient: Recipient, arguments: Json, options: Json) -> None:
        arguments["messages"] = write_messages(messages, recipient, lambda given: self.stock_request(given)["messages"])
        if "stream_options" in recipient.provider.refuses:
            arguments.pop("stream_options", None)

    def reader_for(self, request: PreparedRequest) -> Reader:
        return Reader(
            request,
            form=StringForm if self.output_version == "v0" else BlockForm,
            stock_result=partial(read_chat_completion, self),
            annotate=self.annotate,
            needs_ending=self.require_finish_signal is not False,
        )
