"""Writes tools for Messages. ChatAnthropic drops settings that came in another form, and whole tools."""

from collections.abc import Mapping
from typing import Any

from langchain_anthropic import convert_to_anthropic_tool

from ..shared.recursive_schemas import with_recursion_kept
from ..shared.tools import in_chat_form
from ..shared.values import Json, without


def tool_definition(tool: Any, strict: bool | None) -> Json:
    strictness = {} if strict is None else {"strict": strict}
    tool = tool if strict else with_recursion_kept(tool)  # Anthropic refuses recursion in a strict schema
    if not isinstance(tool, Mapping):
        return dict(convert_to_anthropic_tool(tool, strict=strict))
    if "input_schema" in tool:
        return {**tool, **strictness}
    if tool.get("type") not in (None, "function", "object"):  # one that the server defines
        return dict(tool)
    tool = dict(in_chat_form(tool))
    if "function" not in tool:
        return {**convert_to_anthropic_tool(tool, strict=strict), **({"strict": True} if tool.get("strict") else {})}
    function = {"parameters": {"type": "object", "properties": {}}, **tool["function"]}
    own = {"strict": True} if function.get("strict") else {}
    converted = convert_to_anthropic_tool(without(function, "strict"), strict=strict)
    return {**converted, **own, **without(tool, "type", "function")}
