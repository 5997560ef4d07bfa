"""Reads a tool or a tool choice in any protocol's form, and holds a reply to a forced choice."""

import json
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from .values import Json, mapping, without

TEXT_MAY_REPLACE_CALL = "text_may_replace_call"
"""An option of one call. Structured output sets it, since it also takes the object as text."""

_MODES = {"any": "required", "required": "required", "auto": "auto", "none": "none"}
_IN_FUNCTION = ("name", "description", "parameters", "strict")


def in_chat_form(tool: Any) -> Any:
    """A function as Anthropic or Responses defines one, in the form that every LangChain class reads."""
    if not (isinstance(tool, Mapping) and "name" in tool and "function" not in tool):
        return tool
    if "input_schema" not in tool and tool.get("type") != "function":
        return tool
    fields = without(tool, "type", "input_schema") | (
        {"parameters": tool["input_schema"]} if "input_schema" in tool else {}
    )
    function = {key: value for key, value in fields.items() if key in _IN_FUNCTION}
    return {"type": "function", "function": function, **without(fields, *_IN_FUNCTION)}


def function_name(tool: object) -> str | None:
    """None for a tool that the server runs, whose calls the application does not get."""
    tool = mapping(tool)
    if (kind := tool.get("type", "function")) not in ("function", "custom"):
        return None
    return mapping(tool.get(kind)).get("name") or tool.get("name")


def with_plain_top(tool: Json, refused: Collection[str]) -> Json:
    """Moves keywords such as `oneOf` from the top of a tool's schema to its description, and keeps every property."""
    if "function" in tool:
        return tool | {"function": with_plain_top(tool["function"], refused)}
    key = "input_schema" if "input_schema" in tool else "parameters"
    schema = mapping(tool.get(key))
    if not (rules := {keyword: schema[keyword] for keyword in refused if keyword in schema}):
        return tool
    options: dict[str, list[Any]] = {}
    for branch in (each for branches in rules.values() if isinstance(branches, list) for each in branches):
        for name, value in mapping(_resolved(mapping(branch), schema).get("properties")).items():
            if value not in options.setdefault(name, []):
                options[name].append(value)
    properties = {name: each[0] if len(each) == 1 else {"anyOf": each} for name, each in options.items()}
    rule = f"The input has to satisfy this JSON schema too: {json.dumps(rules, ensure_ascii=False)}"
    plain = without(schema, *rules) | {"type": "object", "properties": properties | mapping(schema.get("properties"))}
    return tool | {key: plain | {"description": "\n".join(filter(None, [schema.get("description"), rule]))}}


def _resolved(branch: Json, schema: Json) -> Json:
    if "$ref" not in branch:
        return branch
    for step in branch["$ref"].split("/")[1:]:
        schema = mapping(schema.get(step))
    return schema


@dataclass(frozen=True)
class ToolChoice:
    mode: str
    """`auto`, `none`, `required`, `named`, or `other` for one that only its own protocol has."""
    name: str | None = None
    forced: bool = False

    @classmethod
    def read(cls, choice: object) -> "ToolChoice":
        match choice:
            case True:
                return cls("required", forced=True)
            case str(word) | {"type": str(word)} if word in _MODES:
                return cls(_MODES[word], forced=_MODES[word] == "required")
            case (
                str(name)
                | {"type": "function", "function": {"name": name}}
                | {"type": "function" | "tool", "name": name}
            ):
                return cls("named", name, forced=True)
            case {"type": "allowed_tools"}:
                assert isinstance(choice, dict)
                return cls("other", forced=choice.get("allowed_tools", choice).get("mode") == "required")
            case dict():
                return cls("other", function_name(choice), forced=True)
        return cls("auto")

    def owes_call(self, tools: list[Any]) -> bool:
        """Whether the reply has to hold a call for the application to run."""
        names = [function_name(tool) for tool in tools]
        return self.forced and (self.name in names if self.name else bool(names) and all(names))

    def is_met_by(self, called: Iterable[object]) -> bool:
        return any(self.name in (None, name) for name in called)


def unforced(choice: Any, auto: Any) -> Any:
    """The choice with its other settings, such as the allowed tools, but leaving the model free."""
    if mapping(choice).get("type") == "allowed_tools":
        inner: Json = choice.get("allowed_tools")
        return choice | ({"allowed_tools": inner | {"mode": "auto"}} if inner else {"mode": "auto"})
    return auto
