"""Keeps a tool's schema whole where it refers to itself. LangChain inlines references, and cuts such a one to `{}`."""

from collections.abc import Iterator
from typing import Any

from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import BaseModel

from .values import Json, mapping, without


def with_recursion_kept(tool: Any) -> Any:
    """A tool or pydantic class with such a schema, as a definition that LangChain passes on. Any other as it is."""
    source: Any = tool.args_schema if isinstance(tool, BaseTool) else tool
    is_class = isinstance(source, type) and issubclass(source, BaseModel)
    if not (is_class or (isinstance(tool, BaseTool) and isinstance(source, dict))):
        return tool
    source = tool.tool_call_schema if isinstance(tool, BaseTool) else tool  # without the injected arguments
    schema = source if isinstance(source, dict) else source.model_json_schema()
    if not _is_recursive(schema) or getattr(tool, "extras", None):
        return tool
    top = _target(schema["$ref"], schema) | without(schema, "$ref") if "$ref" in schema else schema
    function = convert_to_openai_tool(tool)["function"] | {"parameters": without(top, "title", "description")}
    return {"type": "function", "function": function}


def _is_recursive(root: Json) -> bool:
    refers: dict[str, set[str]] = {}
    waiting = set(_references(root))
    while waiting:
        reference = waiting.pop()
        refers[reference] = set(_references(_target(reference, root)))
        waiting |= refers[reference] - refers.keys()
    while ends := [each for each, others in refers.items() if others.isdisjoint(refers)]:
        refers = {each: others for each, others in refers.items() if each not in ends}
    return bool(refers)


def _references(value: Any) -> Iterator[str]:
    if isinstance(value, dict) and isinstance(value.get("$ref"), str) and value["$ref"].startswith("#"):
        yield value["$ref"]
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _references(each)


def _target(reference: str, schema: Json) -> Json:
    for step in reference.split("/")[1:]:
        schema = mapping(schema.get(step))
    return schema
