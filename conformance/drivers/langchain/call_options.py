"""A turn's options, in the words that LangChain's class for each protocol takes."""

from collections.abc import Iterable
from typing import Any

from conformance.core.bedrock_blocks import with_cache_points
from conformance.core.cache_marks import mark_field
from conformance.protocols.registry import PROTOCOLS
from conformance.suite import Turn
from conformance.suite.tools import Tool

_ANTHROPIC_CHOICES: dict[str | None, Any] = {"required": "any", "none": {"type": "none"}}


def tool_choice(turn: Turn, protocol: str) -> Any:
    """ChatAnthropic and ChatBedrockConverse would read `required` and `none` as the names of tools."""
    takes_any = protocol in ("messages", "converse")
    return _ANTHROPIC_CHOICES.get(turn.tool_choice, turn.tool_choice) if takes_any else turn.tool_choice


def tool_definitions(tools: Iterable[Tool], protocol: str) -> list[dict[str, Any]]:
    """For ChatBedrockConverse, a cache mark is an entry of its own."""
    if protocol != "converse":
        return [tool_definition(tool, protocol) for tool in tools]
    return [each for tool in tools for each in with_cache_points([tool.definition()], filter(None, [tool.cache]))]


def tool_definition(tool: Tool, protocol: str) -> dict[str, Any]:
    """ChatAnthropic documents a cache mark only on a tool in Anthropic's own form."""
    if tool.cache and protocol == "messages":
        own = {"input_schema" if key == "parameters" else key: value for key, value in tool.function().items()}
        return own | mark_field(tool.cache)
    return tool.definition() | mark_field(tool.cache)


def call_settings(turn: Turn, protocol: str) -> dict[str, Any]:
    settings = {"max_tokens": turn.max_tokens, "stop": list(turn.stop) or None, "response_format": turn.response_format}
    if protocol == "gemini":
        settings["max_output_tokens"] = settings.pop("max_tokens")
    if turn.uses_json_mode and not PROTOCOLS[protocol].supports("json-mode"):
        del settings["response_format"]  # only the prompt asks for JSON
    params = dict(turn.params)
    if protocol == "converse":  # its class takes these one by one, and only then has a say in them
        params |= params.pop("inferenceConfig", {})
    return {name: value for name, value in settings.items() if value is not None} | params
