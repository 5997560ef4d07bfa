"""The sections of a provider file. A section or key that is left out is unknown, and is not enforced."""

import datetime
import json
import os
import re
from typing import Any, Literal, get_args

from pydantic import Field

from .files import FileModel

Channel = Literal[
    "reasoning_content",
    "reasoning",
    "reasoning_details",
    "content_parts",
    "think_tags",
    "reasoning_summary",
    "reasoning_text",
]
"""A place where reasoning travels: a field of the message, thinking parts in `content`, or tags in the text.
In Responses, it is the `summary` or the `content` of a reasoning item."""

Refusable = Literal[
    "max_completion_tokens",
    "max_tokens",
    "stop",
    "seed",
    "logprobs",
    "stream_options",
    "developer_role",
    "content_list",
    "content_null",
    "content_empty",
    "empty_assistant",
    "user_names",
    "message_name",
    "tool_images",
    "json_schema",
    "cache_marks",
    "empty_tools",
    "empty_tool_calls",
    "choice_without_tools",
    "forced_tool",
    "forced_tool_while_thinking",
    "tools_while_thinking",
    "unstreamed_thinking",
    "invalid_arguments",
    "unpaired_calls",
    "invalid_blocks",
    "previous_response_id",
    "unknown_items",
    "unpaired_reasoning",
    "separated_results",
    "system_role",
    "later_system",
    "misplaced_system",
    "invalid_values",
    "null_values",
    "unknown_parameters",
    "unknown_fields",
    "unknown_types",
    "leading_call",
    "prefill",
    "beyond_openapi",
    "blank_text",
    "trailing_whitespace",
    "calls_without_tools",
    "document_names",
    "opening_assistant",
    "beside_results",
    "files_beside_results",
    "cache_after_file",
    "tool_status",
]
MediaKind = Literal["image", "document", "audio", "video"]
CacheMarkForm = Literal["cache_control", "prompt_cache_breakpoint"]
UsageDetail = Literal["cached", "cache_write", "reasoning", "audio_input", "audio_output"]
_ALL_DETAILS = get_args(UsageDetail)
Placement = Literal["tail", "tail_with_choice", "finish", "choice", "every_frame"]
Later = Literal["absent", "null", "empty", "repeated"]


class Fact(FileModel):
    """A section of a provider file, with the evidence for it."""

    source: str | None = None
    """Where this can be checked: a URL, or a repository and path."""
    date: datetime.date | None = None
    """When the source said so, or was read."""
    strength: Literal["recorded", "documented", "reported"] | None = None
    """`recorded`: seen in real bytes, or in an answer that a report quotes. `documented`: in the vendor's docs or
    source. `reported`: only a user or a third party's client says so. A finding that rests on that is a SHOULD."""
    note: str | None = None


class Refusal(Fact):
    """How the provider turns a request down."""

    status: int = Field(400, ge=400, le=599)
    message: str | None = None
    roles: tuple[str, ...] = ()
    """Of `content_list`: the messages that it holds for. Left out: all."""


class Endpoint(Fact):
    url: str | None = None
    """The base URL, to which the protocol's path is added, such as `/chat/completions`."""
    key_variable: str | None = None
    """The environment variable that usually holds the key. `conformance live` sends it to `url` and nowhere else."""
    other_key_variables: tuple[str, ...] = ()
    """Read in turn when `key_variable` is not set."""
    key_optional: bool = False
    """The server is self-hosted and usually runs without a key."""
    hosts: tuple[str, ...] = ()
    """More `host[:port][/path]` globs by which a recording is known to be this provider's."""

    @property
    def key_variable_in_use(self) -> str | None:
        """The first of its key variables that is set, or else the usual one."""
        names = filter(None, (self.key_variable, *self.other_key_variables))
        return next((name for name in names if os.environ.get(name)), self.key_variable)


class Reasoning(Fact):
    field: Channel | Literal["none"] | None = None
    """Where reasoning arrives. `none`: the provider sends no reasoning text."""
    mirror: Channel | None = None
    """A second place that carries the same text."""
    think_tags: bool = False
    """Some models or settings put a leading `<think>` section in the text instead of using `field`."""
    opened_by_prompt: bool = False
    """The prompt holds the opening tag, so the text starts as reasoning and only `</think>` arrives."""
    snapshots: bool = False
    """Each frame holds all the reasoning so far, not the next piece."""
    signed: bool = True
    """Its `reasoning_details` carry a signature."""

    @property
    def in_tags(self) -> bool:
        return self.think_tags or "think_tags" in (self.field, self.mirror)


class Thinking(Fact):
    enable: dict[str, Any] | None = None
    """What goes into the request body to switch thinking on."""
    disable: dict[str, Any] | None = None
    """What goes into the request body to switch it off."""
    lowest: dict[str, Any] | None = None
    """For a model that cannot be switched off: what makes it think least."""
    default: bool | None = None
    """Whether models think when neither is sent."""
    fixed: bool = False
    """Nothing in a request changes that."""
    budget_below_cap: bool = False
    """A thinking budget has to be below the token cap."""

    @property
    def always(self) -> bool:
        return bool(self.lowest or (self.fixed and self.default))

    def switch(self, thinking: bool | None) -> dict[str, Any]:
        """The body fields for that setting: none when it is unset or the switch is unknown."""
        return {} if thinking is None else (self.enable if thinking else self.disable) or {}


class Echo(Fact):
    level: Literal["must", "should", "may", "never"] | None = None
    """Whether reasoning has to go back in later requests."""
    field: Channel | None = None
    """Where it goes. Left out: where it came from."""
    also: tuple[Channel, ...] = ()
    """Other places where the provider reads it."""
    messages: Literal["all", "with_tools", "tool_calls"] = "all"
    """`all` assistant messages; all, but `level` holds only `with_tools` in play; or only those with `tool_calls`."""
    empty: bool = False
    """While thinking is not off, such a message needs the field as `""` even when it has no reasoning."""
    own_only: bool = False
    """Only the provider's own reasoning can go back, since it is signed or stored."""
    missing: Refusal | None = None
    """The answer to a request that lacks a required echo, if that is an error."""
    forbidden: dict[Channel, Refusal] = Field(default_factory=dict)
    """Places where an echo is an error."""


class Signatures(Fact):
    on_tool_call: bool = False
    """The first call of a reply carries `extra_content`, which has to go back on that call."""
    on_thinking: bool = True
    """In Messages and Converse, a thinking block carries a signature."""
    on_text: bool = False
    """In Gemini, a reply with no call has a signature on its text."""
    placeholder: dict[str, Any] | None = None
    """Since the user last spoke, even a call that the provider did not sign needs an `extra_content`. This passes."""
    bound: Refusal | None = None
    """The answer to a thinking block after a change to the system prompt, the tools or the messages before it."""
    missing: Refusal | None = None
    """The answer to a call without its signature, or to a thinking block that is missing, changed or unsigned."""


class ToolCalls(Fact):
    whole: bool = False
    """A streamed call arrives in one frame."""
    ids: bool = True
    """In Gemini, calls have an `id`."""
    index: bool = True
    """Streamed calls carry `index`."""
    later_id: Later = "absent"
    """The `id` on the fragments after a call's first."""
    later_name: Later = "absent"
    """The `name` on those fragments."""
    first_arguments: bool = True
    """A call's first fragment has an `arguments` key."""
    streamed_finish: str = "tool_calls"
    """The finish reason of a stream that holds calls."""


class ToolIds(Refusal):
    pattern: re.Pattern[str] | None = None
    """What every call id in a request has to match in full. Nine letters and digits have to be a match."""


class Usage(Fact):
    placement: Placement | None = None
    """Where a stream has its counts: in an extra last frame with no choice, or with one; on the finish frame, or
    inside its choice; or as running totals on every frame. In Messages, `finish` has zeros until `message_delta`, and
    with `tail` that event has only the output tokens."""
    also: Literal["tail", "finish", "choice"] | None = None
    """A second place that has the same counts."""
    on_request: bool = True
    """A stream has counts only if `stream_options.include_usage` asks for them."""
    vendor_key: str | None = None
    """A top-level key that holds a second copy, as `{key: {usage: ...}}`."""
    details: bool | tuple[UsageDetail, ...] = True
    """The counts that are sent besides input, output and total, under the protocol's own keys. `true`: any may be."""
    own_keys: dict[UsageDetail, str] = Field(default_factory=dict)
    """Counts that are sent under a key of the provider's own, directly in `usage`."""
    reasoning_apart: bool = False
    """`completion_tokens` leaves the reasoning tokens out."""

    @property
    def standard_details(self) -> tuple[str, ...]:
        return self.details if isinstance(self.details, tuple) else _ALL_DETAILS if self.details else ()


class TokenLimit(Fact):
    field: Literal["max_tokens", "max_completion_tokens"] | None = None
    """The field that caps a reply."""
    other_ignored: bool = False
    """The other field is accepted and has no effect."""


class Parameters(Fact):
    always: dict[str, Any] = Field(default_factory=dict)
    """Fields that a client puts in every request's body."""
    renamed: dict[str, str] = Field(default_factory=dict)
    """By the protocol's name for a field, the provider's."""
    refused: dict[str, Refusal] = Field(default_factory=dict)
    """Top-level fields that are an error here, and that a client must not add by itself. In Converse, dotted paths."""


class Extensions(Fact):
    paths: tuple[str, ...] = ()
    """Where it takes shapes that the protocol lacks, such as `messages.content.image_url`, with all that lies below."""


class MediaLimits(Refusal):
    types: tuple[str, ...] | None = None
    """Globs for the media types that it takes inline. `[]`: it takes nothing of this kind."""
    max_bytes: int | None = None
    """Of one, in base64."""
    checks_type: bool = False
    """The bytes have to be of the media type that is stated."""


class SchemaLimits(Refusal):
    keywords: tuple[str, ...] = ()
    """Refused anywhere in the schema."""
    top_keywords: tuple[str, ...] = ()
    """Refused at its top."""
    object_at_top: bool = False
    closed_objects: bool = False
    """Every object needs `additionalProperties: false`."""
    all_required: bool = False
    """Every property has to be in `required`."""
    typed_items: bool = False
    """Every array needs `items`."""
    recursion: bool = True
    """A schema may refer to itself."""
    max_depth: int | None = None
    """Of objects inside one another."""
    max_unions: int | None = None
    """Of properties with `anyOf` or a list of types, in all of a request's schemas together."""


class Cache(Refusal):
    marks: tuple[CacheMarkForm, ...] = ()
    """The cache marks that it reads, beyond the protocol's own."""
    max_marks: int | None = None
    ttl_order: tuple[str, ...] = ()
    """Marks have to come in this order of lifetimes. The last is the default."""


class Header(Fact):
    name: str = Field(pattern=r"^[A-Za-z0-9-]+$")
    value: str | None = Field(None, pattern=r"^[ -~]*$")
    """Left out: an id that stays the same through one conversation."""
    missing: Refusal | None = None
    """The answer to a request without it. Left out: the header is sent, and not enforced."""


class Framing(Fact):
    keep_alive: str | None = None
    """The comment line that keeps a stream open, colon included."""
    ping: bool = True
    """In Messages, a `ping` event follows `message_start`."""
    first_frame: dict[str, Any] | None = None
    """A chunk that comes before the reply."""
    last_frame: dict[str, Any] | None = None
    """A chunk that comes after it."""
    body_keys: dict[str, Any] = Field(default_factory=dict)
    """Keys of its own that every unstreamed reply has, and that a client made for this provider may require."""
    role_on_every_delta: bool = False
    done: bool = True
    """A stream ends with `[DONE]`."""
    finish_reasons: tuple[str, ...] = ()
    """Finish reasons beyond OpenAI's."""


class Errors(Fact):
    body: Any = None
    """An error body, where the strings `$message` and `$status` stand for those values. Left out: OpenAI's."""

    def filled(self, status: int, message: str, default: Any) -> bytes:
        """The body, or else `default`, with that status and message in it."""
        template = self.body or default
        text = (
            template
            if isinstance(template, str)
            else json.dumps(template, ensure_ascii=False, separators=(",", ":"), default=str)
        )
        text = text.replace('"$status"', str(status)).replace("$status", str(status))
        return text.replace("$message", json.dumps(message)[1:-1]).encode()


class VendorField(Fact):
    keep: Literal["must", "should", "may"] = "should"
    """Whether its value has to reach the application."""
    echo: Literal["must", "should", "may"] | None = None
    """Whether it has to go back on its message. Left out: it should, if it is a signature or otherwise opaque."""
    missing: Refusal | None = None


class Departure(Fact):
    rule: str
    """A `wire.*` rule that this provider is known to break. Breaking it is then a `warn`."""
    scenarios: tuple[str, ...] = ()
    """The scenarios that break the rule the way this provider does. Left out: all that break it."""
