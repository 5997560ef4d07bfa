"""A provider: its sections, and how they differ by protocol, by model and by request."""

from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self

from pydantic import Field, model_validator

from .facts import (
    Cache,
    Channel,
    Departure,
    Echo,
    Endpoint,
    Errors,
    Extensions,
    Fact,
    Framing,
    Header,
    MediaKind,
    MediaLimits,
    Parameters,
    Reasoning,
    Refusable,
    Refusal,
    SchemaLimits,
    Signatures,
    Thinking,
    TokenLimit,
    ToolCalls,
    ToolIds,
    Usage,
    VendorField,
)
from .files import FileModel, read_yaml

__all__ = ["Channel", "Departure", "Echo", "Fact", "Provider", "Refusable", "Refusal", "Thinking", "VendorField"]

BUILT_IN = Path(__file__).parent / "builtin"
_OTHER_PROTOCOLS = tuple(read_yaml(BUILT_IN / "generic.yaml")["protocols"])
"""`generic` serves every protocol. Its file names them here, since the adapters ship without the protocols' code."""
if TYPE_CHECKING:
    ProtocolName = str
    _OtherProtocolName = str
else:
    ProtocolName = Literal["chat", *_OTHER_PROTOCOLS]
    _OtherProtocolName = Literal[_OTHER_PROTOCOLS]


class Sections(FileModel):
    """The sections that may differ by protocol, by model and by request."""

    reasoning: Reasoning = Field(default_factory=Reasoning)
    thinking: Thinking = Field(default_factory=Thinking)
    echo: Echo = Field(default_factory=Echo)
    signatures: Signatures = Field(default_factory=Signatures)
    tool_calls: ToolCalls = Field(default_factory=ToolCalls)
    tool_ids: ToolIds = Field(default_factory=ToolIds)
    usage: Usage = Field(default_factory=Usage)
    token_limit: TokenLimit = Field(default_factory=TokenLimit)
    parameters: Parameters = Field(default_factory=Parameters)
    headers: tuple[Header, ...] = ()
    refuses: dict[Refusable, Refusal] = Field(default_factory=dict)
    """What is an error here. Most keys are request fields. `content_list`: text as a list of parts. `content_null`
    and `content_empty`: that content beside tool calls. `empty_assistant`: an assistant message with no text and no
    calls. `user_names`: user messages with different names. `message_name`: any name on a user message. `tool_images`:
    an image in a tool's result. `cache_marks`: `cache_control` on a message or a part. `empty_tools` and
    `empty_tool_calls`: that key with `[]`. `forced_tool`: a `tool_choice` that forces a call.
    `choice_without_tools`: any `tool_choice` in a request that has no tools.
    `invalid_arguments`: an earlier call whose arguments are not JSON. `unpaired_calls`: a call without its result, or a
    result without its call. In Messages, `invalid_blocks`: a block of an unknown type, with a field missing or extra,
    or with empty text. In Responses, `unknown_items`: an item id that the server did not store; `unpaired_reasoning`: a
    reasoning item without the item that followed it; `separated_results`: another item between calls and outputs.
    In Gemini, `leading_call`: a history that opens with a call; `prefill`: one that ends with the model's turn;
    `beyond_openapi`: what its subset of OpenAPI lacks, in `parameters` or `responseSchema`.
    `system_role`: any system message. `later_system`: one that is not the first message. `misplaced_system`: a later
    one that does not follow a user's turn, or that a user's turn follows.
    In Converse, `blank_text`: a blank text block, or no block; `trailing_whitespace`: at the end of a final assistant
    message; `calls_without_tools`: a history with calls and no `toolConfig`; `document_names`: one that is repeated, or
    has a dot or the like; `opening_assistant`: as the first message; `beside_results`: any other block in a message
    with a tool's result; `files_beside_results`: a document or video there; `cache_after_file`: a cache point straight
    after a video, or a document that is no PDF; `tool_status`: a result's `status`.
    Against the protocol's types: `invalid_values`, outside a range or an enumeration; `null_values`, where null is not
    allowed; `unknown_parameters` at the top, and `unknown_fields` below it; `unknown_types` of blocks, items and tools.
    Every provider is taken to refuse a value of the wrong type, and a request that lacks a required field."""
    extensions: Extensions = Field(default_factory=Extensions)
    media: dict[MediaKind, MediaLimits] = Field(default_factory=dict)
    schemas: dict[Literal["tools", "strict"], SchemaLimits] = Field(default_factory=dict)
    """What it refuses in the schema of any tool, and in one that it has to enforce: a strict tool's or answer's."""
    cache: Cache = Field(default_factory=Cache)
    vendor_fields: dict[str, VendorField] = Field(default_factory=dict)
    """Fields of a reply that the protocol lacks, by key, such as `citations` or `thought_signature`."""
    framing: Framing = Field(default_factory=Framing)
    errors: Errors = Field(default_factory=Errors)
    departures: tuple[Departure, ...] = ()


class Override(Sections):
    """What differs for some models or requests. Its `refuses` and `departures` add; its other sections replace."""

    models: tuple[str, ...] = ()
    """Globs, one of which the model's name has to match, in any letter case."""
    when: dict[str, Any] = Field(default_factory=dict)
    """What the request's body has to hold. `null` matches a field that is left out."""
    accepts: tuple[Refusable, ...] = ()
    """Keys of `refuses` that do not hold here."""

    @model_validator(mode="after")
    def _has_condition(self) -> Self:
        if not (self.models or self.when):
            raise ValueError("an override needs `models` or `when`")
        return self

    def applies(self, model: str, body: dict[str, Any] | None) -> bool:
        named = not self.models or any(fnmatchcase(model.lower(), glob.lower()) for glob in self.models)
        return named and (not self.when or (body is not None and _holds(body, self.when)))

    def changes_to(self, sections: Sections) -> dict[str, Any]:
        given = {name: getattr(self, name) for name in self.model_fields_set if name in Sections.model_fields}
        refuses = {key: each for key, each in (sections.refuses | self.refuses).items() if key not in self.accepts}
        return given | {"refuses": refuses, "departures": sections.departures + self.departures}


def _holds(value: Any, wanted: Any) -> bool:
    if not isinstance(wanted, dict):
        return bool(value == wanted)
    return isinstance(value, dict) and all(_holds(value.get(key), each) for key, each in wanted.items())


class Dialect(Sections):
    """How a provider speaks one protocol."""

    endpoint: Endpoint = Field(default_factory=Endpoint)
    overrides: tuple[Override, ...] = ()
    """Applied in order."""


class Provider(Dialect):
    """One provider. Its own sections describe Chat Completions, and `protocols` has the others."""

    format: Literal[1] = 1
    name: str = Field(pattern=r"^\w[\w. -]*$")
    """By default the file's stem."""
    title: str | None = None
    extends: str | None = None
    """A built-in provider, or a file beside this one. Each section given here replaces that one's."""
    protocols: dict[_OtherProtocolName, Dialect] = Field(default_factory=dict)
    """The other protocols that it serves. Their sections start empty, but for `endpoint`'s key and hosts."""
    serves_chat: bool = True
    """`false`: it serves only its `protocols`."""
    default_protocol: ProtocolName = "chat"
    """The one that is tested when `--protocol` is left out."""
    openai_models: bool = False
    """It serves OpenAI's own models, so langchain-openai knows what each takes, and which need Responses."""
    model: str | None = None
    """The model that picks the `overrides`, whatever a request names: for a simulation, or a renamed deployment."""

    _reference: str = ""
    _lineage: tuple[str, ...] = ()
    _whole: "Provider | None" = None
    _before_overrides: "Provider | None" = None

    @property
    def whole(self) -> "Provider":
        """The provider as its file has it, even if this came from `in_protocol` or `for_model`."""
        return self._whole or self

    @property
    def protocol_names(self) -> tuple[str, ...]:
        """The protocols that it serves, its default first."""
        names = dict.fromkeys([self.default_protocol, "chat", *self.protocols])
        return tuple(name for name in names if self.serves_chat or name != "chat")

    def in_protocol(self, protocol: str) -> "Provider":
        """This provider, with the sections that describe that protocol in place of Chat's."""
        whole = self.whole
        if protocol == "chat":
            return whole
        dialect = whole.protocols.get(protocol) or Dialect()
        own = {name: getattr(dialect.endpoint, name) for name in dialect.endpoint.model_fields_set}
        endpoint = whole.endpoint.model_copy(update={"url": None, **own})
        view = whole.model_copy(update={**dict(dialect), "endpoint": endpoint})
        view._whole = whole
        return view

    def for_model(self, model: str, body: dict[str, Any] | None = None) -> "Provider":
        """This provider with the overrides for that model. Those with a `when` need the request's body."""
        if not self.overrides:
            return self
        view = plain = self._before_overrides or self
        for override in plain.overrides:
            if override.applies(plain.model or model, body):
                view = view.model_copy(update=override.changes_to(view))
                view._whole, view._before_overrides = plain.whole, plain
        return view

    def for_request(self, body: dict[str, Any]) -> "Provider":
        """This provider as it treats a request with that body, in a protocol that has the model there."""
        return self.for_model(str(body.get("model") or ""), body or None)

    def without_reports(self) -> "Provider":
        """This provider with only what is recorded or documented of it, or has no stated strength."""
        firm: Provider = _without_reports(self)
        return firm

    def inheriting(self, parent: "Provider") -> "Provider":
        """This provider with the parent's sections where it has none of its own."""
        sections = {name: getattr(parent, name) for name in parent.model_fields_set - self.model_fields_set - {"title"}}
        if "endpoint" in self.model_fields_set and "protocols" in sections:
            # It is somewhere else, so its key must not go to the parent's URLs.
            moved = {parent.endpoint.url: self.endpoint.url} if parent.endpoint.url else {}
            sections["protocols"] = {
                name: _at_url(each, moved.get(each.endpoint.url or "")) for name, each in parent.protocols.items()
            }
        child = self.model_copy(update=sections)
        child._lineage = parent.lineage
        return child

    @property
    def reference(self) -> str:
        """What loads this provider again: its name if built in, else its file's absolute path."""
        return self._reference or self.name

    @property
    def lineage(self) -> tuple[str, ...]:
        """Its name, then those of the providers that it extends."""
        return (self.name, *self._lineage)


def _at_url(dialect: Dialect, url: str | None) -> Dialect:
    return dialect.model_copy(update={"endpoint": dialect.endpoint.model_copy(update={"url": url, "hosts": ()})})


def _is_report(value: Any) -> bool:
    return isinstance(value, Fact) and value.strength == "reported"


def _without_reports(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_reports(each) for key, each in value.items() if not _is_report(each)}
    if isinstance(value, tuple):
        return tuple(_without_reports(each) for each in value if not _is_report(each))
    if not isinstance(value, Fact | Provider):
        return value
    fields = type(value).model_fields
    firm = {
        name: fields[name].get_default(call_default_factory=True) if _is_report(each) else _without_reports(each)
        for name, each in value
    }
    return value.model_copy(update=firm)
