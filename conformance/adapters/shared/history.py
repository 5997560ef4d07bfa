"""The one repair of a history, before any protocol writes it. The application's own messages are never changed.

A cut reply, an interrupted run, trimming or middleware can part a call from its result, and a strict server then
refuses every later turn.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, Literal

from langchain_core.messages import AIMessage, BaseMessage, ChatMessage, HumanMessage, SystemMessage, ToolMessage
from langchain_core.messages.tool import tool_call

from ...providers import Provider
from .arguments import parse_object
from .inputs import is_media
from .values import Json, blocks_of, mapping, text_part, without

LaterSystem = Literal["anywhere", "before_reply", "nowhere"]
"""Where a system message may stand, other than at the start."""

NO_RESULT = "This call was not run, so it has no result."
ORPHAN = "The result of an earlier tool call:"
_MEDIA_FOLLOW = "The images are in the next message."
_CLASSES: dict[str, type[BaseMessage]] = {
    "user": HumanMessage,
    "assistant": AIMessage,
    "system": SystemMessage,
    "developer": SystemMessage,
}


def in_standard_form(messages: Sequence[BaseMessage]) -> list[BaseMessage]:
    """Each role has its class, each call is in `tool_calls` with an id, and each result is a `ToolMessage`."""
    standard: list[BaseMessage] = []
    for message in map(_with_own_class, messages):
        if isinstance(message, AIMessage):
            standard.append(_with_listed_calls(message))
        elif isinstance(message, HumanMessage) and isinstance(message.content, list):
            standard += _with_results_apart(message)
        else:
            standard.append(message)
    return standard


def _with_own_class(message: BaseMessage) -> BaseMessage:
    if not (isinstance(message, ChatMessage) and message.role in _CLASSES):
        return message
    extras = message.additional_kwargs | ({"__openai_role__": "developer"} if message.role == "developer" else {})
    return _CLASSES[message.role](message.content, name=message.name, additional_kwargs=extras)


def _with_listed_calls(message: AIMessage) -> AIMessage:
    valid, invalid = message.tool_calls, message.invalid_tool_calls
    if not (valid or invalid or message.response_metadata):  # written by hand, perhaps in a protocol's own blocks
        valid = [call for block in blocks_of(message.content) if (call := _call_in(block))]
    calls: list[Any] = [call | {"id": call.get("id") or f"call_{at}"} for at, call in enumerate([*valid, *invalid])]
    if calls == [*message.tool_calls, *message.invalid_tool_calls]:
        return message
    return message.model_copy(update={"tool_calls": calls[: len(valid)], "invalid_tool_calls": calls[len(valid) :]})


def _call_in(block: Json) -> Any:
    match block:
        case {"type": "tool_use" | "tool_call", "name": str(name)}:
            args = block.get("input") or block.get("args") or parse_object(block.get("partial_json") or "")
            return tool_call(name=name, args=mapping(args), id=block.get("id"))
        case {"type": "function_call", "name": str(name), "arguments": str(arguments)}:
            return tool_call(name=name, args=parse_object(arguments) or {}, id=block.get("call_id"))
    return None


def _with_results_apart(message: HumanMessage) -> list[BaseMessage]:
    """Anthropic's form has the results inside a user's message."""
    blocks = blocks_of(message.content)
    if not (results := [block for block in blocks if block.get("type") == "tool_result"]):
        return [message]
    rest = [block for block in blocks if block.get("type") != "tool_result"]
    apart = [ToolMessage([block], tool_call_id=str(block.get("tool_use_id"))) for block in results]
    return [*apart, *([with_content(message, rest)] if rest else [])]


def paired(messages: Sequence[BaseMessage], other_calls: Collection[object] = ()) -> list[BaseMessage]:
    """Results directly after their calls. A missing result is made up, and one without a call goes as the user's.

    `other_calls` are the ids of calls that are not in `tool_calls`, such as those to a computer or a shell.
    """
    groups: list[list[BaseMessage]] = []
    waiting: dict[str, list[list[BaseMessage]]] = {}  # by call id, the group of each call that has no result yet
    for message in messages:
        if not isinstance(message, ToolMessage) or message.tool_call_id in other_calls:
            groups.append([message])
            for id in _call_ids(message):
                waiting.setdefault(id, []).append(groups[-1])
        elif unanswered := waiting.get(message.tool_call_id):
            unanswered.pop().append(message)  # the latest: some providers use the same ids in every turn
        else:
            groups.append([_as_users(message)])
    for id, unanswered in waiting.items():
        for group in unanswered:
            group.append(ToolMessage(NO_RESULT, tool_call_id=id, status="error"))
    return [message for group in groups for message in group]


def _call_ids(message: BaseMessage) -> list[str]:
    if not isinstance(message, AIMessage):
        return []
    return [str(call["id"]) for call in [*message.tool_calls, *message.invalid_tool_calls]]


def _as_users(result: ToolMessage) -> HumanMessage:
    if isinstance(result.content, str):
        return HumanMessage(f"{ORPHAN}\n{result.content}")
    return HumanMessage([text_part(ORPHAN), *_result_blocks(result)])


def _result_blocks(result: BaseMessage) -> Iterator[Json]:
    for block in blocks_of(result.content):
        if block.get("type") == "tool_result":
            yield from blocks_of(block.get("content"))
        elif block.get("type") == "custom_tool_call_output":
            yield from blocks_of(block.get("output"))
        else:
            yield block


def for_provider(messages: list[BaseMessage], provider: Provider, later_system: LaterSystem) -> list[BaseMessage]:
    """Moves what the provider does not take where it stands."""
    if "tool_images" in provider.refuses:
        messages = list(_with_media_after_results(messages))
    if "system_role" in provider.refuses:
        return [HumanMessage(each.content) if isinstance(each, SystemMessage) else each for each in messages]
    if "later_system" in provider.refuses:
        later_system = "nowhere"
    elif "misplaced_system" in provider.refuses and later_system == "anywhere":
        later_system = "before_reply"
    return messages if later_system == "anywhere" else _with_system_first(messages, later_system)


def _with_media_after_results(messages: list[BaseMessage]) -> Iterator[BaseMessage]:
    media: list[Any] = []
    for message, following in zip(messages, [*messages[1:], None], strict=True):
        if isinstance(message, ToolMessage) and any(map(is_media, blocks := list(_result_blocks(message)))):
            media += filter(is_media, blocks)
            rest = [block for block in blocks if not is_media(block)]
            message = with_content(message, rest or [text_part(_MEDIA_FOLLOW)])
        yield message
        if media and not isinstance(following, ToolMessage):
            yield HumanMessage(media)
            media = []


def _with_system_first(messages: list[BaseMessage], later_system: LaterSystem) -> list[BaseMessage]:
    """One system message at the start, which also holds those that cannot stay where they are."""
    first: list[BaseMessage] = []
    rest: list[BaseMessage] = []
    for at, message in enumerate(messages):
        if not isinstance(message, SystemMessage):
            rest.append(message)
            continue
        following = next((each for each in messages[at:] if not isinstance(each, SystemMessage)), None)
        before_reply = rest and not isinstance(rest[-1], AIMessage) and isinstance(following, AIMessage | None)
        (rest if before_reply and later_system == "before_reply" else first).append(message)
    if len(first) > 1:
        first = [with_content(first[0], [block for each in first for block in blocks_of(each.content)])]
    return [*first, *rest]


def with_content(message: BaseMessage, content: Any) -> BaseMessage:
    return message.model_copy(update={"content": content})


def without_raw_calls(message: AIMessage) -> AIMessage:
    """Middleware edits `tool_calls`, and leaves this copy of them stale."""
    return message.model_copy(update={"additional_kwargs": without(message.additional_kwargs, "tool_calls")})
