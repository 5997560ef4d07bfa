"""Turns ChatOpenAI's rendering of a history into one in the provider's dialect."""

import copy
from collections.abc import Callable, Sequence

from langchain_core.messages import AIMessage, BaseMessage

from ...providers import Provider
from ..shared.origin import Recipient
from ..shared.values import Json
from .calls import SIGNATURE_KEYS
from .history import renderable, restore
from .parts import as_content, message_marks, parts_of, with_chat_blocks


def write_messages(
    messages: Sequence[BaseMessage], recipient: Recipient, render: Callable[[list[BaseMessage]], list[Json]]
) -> list[Json]:
    provider = recipient.provider
    given = [renderable(each) if isinstance(each, AIMessage) else with_chat_blocks(each) for each in messages]
    rendered = render(given)
    for sent, prepared, message in zip(rendered, given, messages, strict=True):
        if isinstance(message, AIMessage):
            restore(sent, message, recipient)
        elif isinstance(sent["content"], list):
            sent["content"] = parts_of(sent["content"], prepared)
        if isinstance(sent["content"], list):
            sent["content"] = as_content(sent["content"], provider)
        sent.update(message_marks(message))
        if _refuses_name(sent["role"], provider):
            sent.pop("name", None)
    if placeholder := provider.signatures.placeholder:
        _sign_open_turn(rendered, placeholder)
    return rendered


def _refuses_name(role: str, provider: Provider) -> bool:
    if "message_name" in provider.refuses:
        return role != "function"
    return role == "user" and "user_names" in provider.refuses


def _sign_open_turn(messages: list[Json], placeholder: Json) -> None:
    """The provider wants a signature on the first call of each reply since the user last spoke, whoever made it."""
    for message in reversed(messages):
        if message["role"] == "user":
            return
        for call in message.get("tool_calls", ())[:1]:
            if not any(call.get(key) for key in SIGNATURE_KEYS):
                call["extra_content"] = copy.deepcopy(placeholder)
