"""`wire.*`: the envelope of each chunk, the end mark, and where usage is."""

from itertools import product

from conformance.core.json_values import compact, integer, mapping, string
from conformance.protocols.chat.response import ChatChunk
from conformance.protocols.chat.rules.book import CHAT_RULES, ChatContext
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach

_COUNTS = ("prompt_tokens", "completion_tokens", "total_tokens")


_UNREADABLE = ("wire.json", "wire.cut")


def _with_choice(context: ChatContext) -> list[ChatChunk]:
    """The chunks that carry a part of the reply. Filter annotations and errors need no full envelope."""
    return [chunk for chunk in context.decoded.chunks if chunk.delta and "error" not in chunk.data]


@CHAT_RULES.wire.rule("wire.done")
def done(context: ChatContext) -> Breach | None:
    if context.succeeded and context.decoded.streamed and context.decoded.done_at is None:
        return Breach("The stream has no [DONE].", "data: [DONE]", "nothing", len(context.decoded.frames))
    return None


@CHAT_RULES.wire.rule("wire.after-done")
def after_done(context: ChatContext) -> Breach | None:
    if not context.decoded.done_at:
        return None
    for frame in context.decoded.frames[context.decoded.done_at :]:
        if frame.data:
            return Breach("Data follows [DONE].", "nothing", Quoted(frame.data), frame.number)
    return None


@CHAT_RULES.wire.rule("wire.choices", unless=_UNREADABLE)
def choices(context: ChatContext) -> Breach | None:
    decoded = context.decoded
    if context.reply.error is not None:
        return None
    if decoded.wrapped:
        return Breach("The response has no choice.", "choices", "a reply under the key `data`")
    if not decoded.answered:
        return Breach("The response has no choice.", "choices", f"the keys {compact(list(mapping(decoded.body)))}")
    for chunk in decoded.chunks:
        if not isinstance(
            sent := chunk.data.get("choices", []), list
        ):  # leaving it out, as OpenAI does at times, is only `wire.value`
            actual = "null" if sent is None else "no list"
            return Breach("A frame has no list of choices.", "a list, which may be empty", actual, chunk.frame)
        misnumbered = chunk.choice and integer(chunk.choice.get("index"))
        if misnumbered or (chunk.choice is None and sent and context.prompt and context.prompt.candidates == 1):
            actual = compact([mapping(each).get("index") for each in sent])
            return Breach("The only choice does not have the index 0.", "[0]", actual, chunk.frame)
    return None


@CHAT_RULES.wire.rule("wire.numbers")
def numbers(context: ChatContext) -> Breach | None:
    decoded = context.decoded
    sent = [(each.frame, "index", each.choice.get("index")) for each in decoded.chunks if each.choice]
    sent += [(each.frame, "index", each.data.get("index")) for each in decoded.fragments]
    sent += [(each.frame, name, each.data.get(name)) for each in decoded.usages for name in _COUNTS]
    for frame, name, value in sent:
        if isinstance(value, str) and integer(value) is not None:
            return Breach("A number is sent as text.", f"{name}: {integer(value)}", f"{name}: {compact(value)}", frame)
    return None


@CHAT_RULES.wire.rule("wire.identity", unless=("wire.choices",))
def identity(context: ChatContext) -> Breach | None:
    kind = "chat.completion.chunk" if context.decoded.streamed else "chat.completion"
    for chunk in _with_choice(context):
        data = chunk.data
        if data.get("object") != kind or not string(data.get("id")) or not string(data.get("model")):
            actual = compact({key: data.get(key) for key in ("id", "object", "model")})
            return Breach(
                "The id, object or model is missing or wrong.", f"an id, {kind} and a model", actual, chunk.frame
            )
    return None


@CHAT_RULES.wire.rule("wire.value", unless=("wire.identity", "wire.choices"))
def created(context: ChatContext) -> Breach | None:
    """Only a chunk that carries a part of the reply needs it, which the declared fields cannot say."""
    for chunk in _with_choice(context):
        if chunk.data.get("created") is None:
            return Breach("`created` is missing.", "an integer", "nothing", chunk.frame)
    return None


@CHAT_RULES.wire.rule("wire.id-stable", unless=("wire.identity",))
def id_stable(context: ChatContext) -> Breach | None:
    chunks = _with_choice(context)
    for chunk in chunks:
        if (id := chunk.data.get("id")) != (first := chunks[0].data.get("id")):
            return Breach("The id changes within one stream.", compact(first), compact(id), chunk.frame)
    return None


@CHAT_RULES.wire.rule("wire.envelope-stable", unless=("wire.identity", "wire.id-stable", "wire.value"))
def envelope_stable(context: ChatContext) -> Breach | None:
    chunks = _with_choice(context)
    for chunk, key in product(chunks, ("model", "created")):
        if (sent := chunk.data.get(key)) != (first := chunks[0].data.get(key)):
            return Breach(f"`{key}` changes within one stream.", compact(first), compact(sent), chunk.frame)
    return None


@CHAT_RULES.wire.rule("wire.delta")
def delta(context: ChatContext) -> Breach | None:
    key = "delta" if context.decoded.streamed else "message"
    if context.reply.error is not None:
        return None
    for chunk in context.decoded.chunks:
        if chunk.choice is not None and not isinstance(chunk.choice.get(key), dict):
            return Breach(f"A choice has no {key}.", key, f"the keys {compact(list(chunk.choice))}", chunk.frame)
        if not isinstance(chunk.delta.get("tool_calls"), list | None):
            return Breach("The tool calls are not a list.", "a list or null", "no list", chunk.frame)
    return None


@CHAT_RULES.wire.rule("wire.role", unless=("wire.json",))
def role(context: ChatContext) -> Breach | None:
    chunks = _with_choice(context) if context.succeeded else []
    roles = [(chunk.frame, chunk.delta["role"]) for chunk in chunks if chunk.delta.get("role") is not None]
    for frame, sent in roles or [(chunk.frame, None) for chunk in chunks[:1]]:
        if sent != "assistant":
            return Breach("The reply lacks the assistant role.", '"assistant"', compact(sent), frame)
    return None


@CHAT_RULES.wire.rule("wire.usage-once")
def usage_once(context: ChatContext) -> Breach | None:
    usages = context.decoded.usages
    if len(usages) > 1 and not mapping(context.asked.params.get("stream_options")).get("continuous_usage_stats"):
        return Breach("Usage is on more than one frame.", "one frame", f"{len(usages)} frames", usages[0].frame)
    return None


@CHAT_RULES.wire.rule("wire.usage-place")
def usage_place(context: ChatContext) -> Breach | None:
    usages = context.decoded.usages
    if usages and all(usage.place != "top" for usage in usages):
        actual = "inside a choice" if usages[-1].place == "choice" else "under a key of the vendor's"
        return Breach("Usage is not where clients look.", "at the top of the chunk", actual, usages[-1].frame)
    finishes = context.decoded.finishes
    if len(usages) == 1 and finishes and (frame := usages[0].frame) and frame > (finishes[-1].frame or 0):
        chunk = next(each for each in context.decoded.chunks if each.frame == frame)
        if chunk.choice is not None and not (chunk.text or chunk.reasoning):
            return Breach("The chunk that is sent only for usage has a choice.", '"choices":[]', "a choice", frame)
    return None
