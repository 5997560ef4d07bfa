"""Reads tool calls, token counts and exceptions from a client, which may hand over any value that the provider sent."""

from dataclasses import replace
from typing import Any

from conformance.core.app_message import AppMessage
from conformance.core.json_values import compact, parse_json
from conformance.core.reply import TokenCounts, ToolCall
from conformance.drivers.importing import FILE_MODULE_PREFIX


def tool_call(id: Any, name: Any, arguments: Any, capped: bool = False) -> ToolCall:
    """The call is runnable if its arguments are a JSON object, parsed or not, or if there are none.

    `capped`: the client says that the reply reached the token cap, so missing arguments may have been cut off.
    """
    if not isinstance(arguments, str):
        arguments = "" if arguments is None else compact(arguments)
    parsed = parse_json(arguments) if arguments or capped else {}
    return ToolCall(text_of(id), text_of(name), parsed if isinstance(parsed, dict) else None, arguments)


def free_text_call(id: Any, name: Any, text: Any) -> ToolCall:
    """A call to a custom tool, whose input is text and not JSON."""
    return tool_call(id, name, {"input": text})


def withheld(calls: list[ToolCall]) -> list[ToolCall]:
    """The calls of a reply that the client says was filtered or rejected, which a careful application does not run."""
    return [replace(call, args=None) for call in calls]


def text_of(value: Any) -> str | None:
    return value if value is None or isinstance(value, str) else compact(value)


def token_counts(**counts: Any) -> TokenCounts | None:
    """Only whole numbers are counts. An application that got `"012"` did not get the usage."""
    return {
        name: int(count) for name, count in counts.items() if type(count) in (int, float) and count % 1 == 0
    } or None


def runnable(calls: list[ToolCall]) -> tuple[ToolCall, ...]:
    return tuple(call for call in calls if call.args is not None)


def invalid(calls: list[ToolCall]) -> tuple[ToolCall, ...]:
    return tuple(call for call in calls if call.args is None)


def package_of(error: BaseException) -> str:
    """Empty for Python's own exceptions, and for those of a file that was imported by its path."""
    package = type(error).__module__.partition(".")[0]
    return "" if package == "builtins" or package.startswith(FILE_MODULE_PREFIX) else package


def raised(error: Exception) -> AppMessage:
    """What an application can read of an exception."""
    classes = (f"{each.__module__.partition('.')[0]}.{each.__name__}" for each in type(error).__mro__)
    status, retryable = (getattr(error, name, None) for name in ("status_code", "is_retryable"))
    return AppMessage(
        raised=type(error).__name__,
        raised_by=package_of(error),
        raised_classes=tuple(classes),
        status=status if isinstance(status, int) else None,
        error=str(error),
        retryable=retryable,  # which LangChain's retry middleware goes by
    )
