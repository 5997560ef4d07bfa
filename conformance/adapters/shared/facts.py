"""The one step that applies a provider's facts to a request, in any protocol."""

import hashlib
import logging
import re
import string
import uuid
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from langchain_core.messages import BaseMessage
from langchain_core.runnables import ensure_config

from ...providers import InputError, Provider
from .inputs import CACHE_MARKS
from .origin import Recipient, origins
from .tools import ToolChoice, function_name, unforced, with_plain_top
from .values import Json, body_of, mapping, merged, without

_logger = logging.getLogger(__name__)

_ID_CHARACTERS = string.ascii_letters + string.digits
_HISTORY_KEYS = ("messages", "input")


class ThinkingSwitchError(InputError):
    """The model is known not to do what `thinking` asks."""


def thinking_switch(provider: Provider, model: str, thinking: bool | None) -> Json:
    """The body fields for that setting. A model that always thinks is asked to think as little as it can."""
    facts = provider.thinking
    switch = facts.switch(thinking) or (facts.lowest if thinking is False else None) or {}
    if thinking is None or switch or facts.default == thinking:
        return switch
    if facts.fixed:
        does = "always thinks" if facts.default else "does not think"
        raise ThinkingSwitchError(f"{model} {does} at {provider.name}: remove thinking={thinking}")
    if not thinking:
        _logger.warning("thinking=False sends nothing, since no switch is known for provider %r", provider.name)
    return {}


def thinking_in(body: Json, provider: Provider, setting: bool | None) -> bool | None:
    """What a request says of thinking. The caller may have written the provider's switch by hand."""
    facts = provider.thinking
    for state in (False, True):
        if (switch := facts.switch(state)) and merged(body, switch) == body:
            return state
    return True if facts.always or _sets(body, facts.switch(False)) else setting


def _sets(value: Any, switch: Any) -> bool:
    """Whether there is some other value in the switch's place, such as another effort."""
    if not isinstance(switch, dict):
        return value is not None
    return any(_sets(mapping(value).get(key), each) for key, each in switch.items())


def set_parameters(arguments: Json, provider: Provider, switch: Json, sdk_parameters: frozenset[str]) -> None:
    """Renames and adds fields. What the SDK has no parameter for goes in `extra_body`. The caller's own values win."""
    renamed = provider.parameters.renamed
    for name in renamed.keys() & arguments.keys():
        arguments[renamed[name]] = arguments.pop(name)
    extra = {renamed.get(name, name): value for name, value in (arguments.get("extra_body") or {}).items()}
    added = merged(provider.parameters.always, switch)
    moved = {key: arguments.pop(key) for key in list(arguments) if key not in sdk_parameters or key in added}
    given = {key: value for key, value in moved.items() if value is not None}
    if body := merged(merged(added, given), extra):
        arguments["extra_body"] = body


def set_tools(arguments: Json, recipient: Recipient, auto: Any) -> None:
    """Where a call cannot be forced, the model is left free, and its reply is then held to the choice."""
    choice, refuses = ToolChoice.read(arguments.get("tool_choice")), recipient.provider.refuses
    if "tools" in arguments and not arguments["tools"]:
        if choice.forced:
            raise InputError("tool_choice forces a call, but no tool is bound")
        for name in ("tools", "tool_choice", "parallel_tool_calls"):
            arguments.pop(name, None)
    if (limits := recipient.provider.schemas.get("tools")) and "tools" in arguments:
        arguments["tools"] = [with_plain_top(tool, limits.top_keywords) for tool in arguments["tools"]]
    if choice.forced and ("forced_tool" in refuses or ("forced_tool_while_thinking" in refuses and recipient.thinks)):
        arguments["tool_choice"] = unforced(arguments["tool_choice"], auto)
        named = [tool for tool in arguments.get("tools", ()) if choice.name and function_name(tool) == choice.name]
        if named and not recipient.provider.signatures.bound:  # there, other tools would void all earlier thinking
            arguments["tools"] = named


def set_history(arguments: Json, provider: Provider) -> None:
    """Roles, call ids and cache marks. Its messages are the adapter's own copies; their parts may be the caller's."""
    for message in (each for key in _HISTORY_KEYS for each in arguments.get(key, ())):
        if message.get("role") == "developer" and "developer_role" in provider.refuses:
            message["role"] = "system"
        if pattern := provider.tool_ids.pattern:
            for holder, key in call_ids_in(message):
                holder[key] = acceptable_id(holder[key], pattern)
    if "cache_marks" in provider.refuses:
        arguments.pop("cache_control", None)
        arguments |= {key: _unmarked(arguments[key]) for key in (*_HISTORY_KEYS, "system", "tools") if key in arguments}


def call_ids_in(message: Json) -> Iterator[tuple[Json, str]]:
    """Each place where a message or an item names a call."""
    yield from ((message, key) for key in ("tool_call_id", "call_id") if key in message)
    yield from ((call, "id") for call in message.get("tool_calls", ()))
    for block in message["content"] if isinstance(message.get("content"), list) else ():
        if key := {"tool_use": "id", "tool_result": "tool_use_id"}.get(block.get("type")):
            yield block, key


def acceptable_id(call_id: str, pattern: re.Pattern[str]) -> str:
    if pattern.fullmatch(call_id):
        return call_id
    return "".join(_ID_CHARACTERS[byte % len(_ID_CHARACTERS)] for byte in hashlib.sha256(call_id.encode()).digest()[:9])


def _unmarked(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_unmarked, value))
    if not isinstance(value, dict):
        return value
    return without(value, *CACHE_MARKS) | {key: _unmarked(value[key]) for key in ("content", "output") if key in value}


def conversation_id(messages: Sequence[BaseMessage], provider: Provider) -> str | None:
    """For a provider that wants one in a header: an earlier reply's, else one made from the thread or its opening."""
    if all(header.value is not None for header in provider.headers):
        return None
    for message in reversed(messages):
        for origin in origins(message):
            if "conversation" in origin:
                return str(origin["conversation"])
    seed = ensure_config().get("configurable", {}).get("thread_id")
    if seed is None:
        first_user = next((place for place, message in enumerate(messages) if message.type == "human"), 0)
        seed = [message.content for message in messages[: first_user + 1]]
    return str(uuid.uuid5(uuid.NAMESPACE_OID, ascii(seed)))


def set_headers(
    arguments: Json, provider: Provider, default_headers: Mapping[str, str] | None, conversation: str | None
) -> None:
    given = arguments.get("extra_headers") or {}
    taken = {name.lower() for name in (*given, *(default_headers or ()))}
    if wanted := [header for header in provider.headers if header.name.lower() not in taken]:
        own = {each.name: conversation if each.value is None else each.value for each in wanted}
        arguments["extra_headers"] = {**own, **given}


def needs_stream(arguments: Json, recipient: Recipient) -> bool:
    refused = "unstreamed_thinking" in recipient.provider.refuses and recipient.thinks
    return refused and not body_of(arguments).get("stream")
