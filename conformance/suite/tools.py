"""Tool definitions, and the shared set that scenarios name."""

from functools import cache
from pathlib import Path
from typing import Any

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer, model_validator

from conformance.providers.files import FileModel, read_yaml, unknown
from conformance.suite.cache_mark import CacheMark


class Tool(FileModel):
    name: str
    description: str = ""
    parameters: dict[str, Any] = Field(default_factory=lambda: {"type": "object", "properties": {}})
    """A JSON schema."""
    strict: bool = False
    """The provider has to keep the arguments to the schema."""
    cache: CacheMark | None = None

    @model_serializer(mode="wrap")
    def _strict_only_if_set(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """Some providers refuse the key."""
        return {key: value for key, value in dump(self).items() if key not in ("strict", "cache") or value}

    @model_validator(mode="before")
    @classmethod
    def _other_spellings(cls, data: Any) -> Any:
        """Takes a tool as a request holds it, and a bare JSON schema whose title names the tool."""
        if isinstance(data, dict) and "function" in data:
            return data["function"]
        if isinstance(data, dict) and "title" in data and "name" not in data:
            schema = {key: value for key, value in data.items() if key not in ("title", "description")}
            return {"name": data["title"], "description": data.get("description", ""), "parameters": schema}
        return data

    @property
    def takes_nothing(self) -> bool:
        return self.parameters == {"type": "object", "properties": {}}

    def function(self) -> dict[str, Any]:
        """Its name, description and parameters, and `strict` only if that is set."""
        return {"name": self.name, "description": self.description, "parameters": self.parameters} | (
            {"strict": True} if self.strict else {}
        )

    def definition(self) -> dict[str, Any]:
        """The tool as a request holds it."""
        return {"type": "function", "function": self.function()}


def shared_tool(name: str) -> dict[str, Any]:
    if name not in _shared():
        raise ValueError(unknown("tool", name, _shared()))
    return {"name": name, **_shared()[name]}


@cache
def _shared() -> dict[str, dict[str, Any]]:
    return dict(read_yaml(Path(__file__).with_name("tools.yaml")))
