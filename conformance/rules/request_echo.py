"""`request.*`: whether reasoning and signatures go back as the provider wants them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from conformance.core.history import echo_is_due
from conformance.core.prompt import HistoryMessage
from conformance.core.reply import ReasoningPart, Reply
from conformance.core.think_tags import split_tags
from conformance.rules.contexts import RequestContext, once_per_context
from conformance.rules.evidence import Quoted
from conformance.rules.prefix import prefix_break
from conformance.rules.registry import REQUEST, Breach, gravest

_SHAPE = ("request.content-parts",)


@dataclass(frozen=True)
class EchoedMessage:
    """One assistant message of the history, and what went back with it."""

    given: HistoryMessage
    reply: Reply
    sent: HistoryMessage
    by_channel: Mapping[str, str]
    """The reasoning that went back, by field."""
    wanted: tuple[str, ...]
    """Where the provider reads it. Empty if any place will do."""
    due: bool
    """The provider's echo level applies to this message."""

    @property
    def arrives(self) -> bool:
        return any(text and (channel in self.wanted or not self.wanted) for channel, text in self.by_channel.items())

    @property
    def only_in_text(self) -> bool:
        """The reasoning was pasted into the text, where the provider takes it for the answer."""
        reasoning = self.reply.reasoning.strip()
        return bool(reasoning) and not self.arrives and reasoning in self.sent.text and reasoning not in self.given.text

    @property
    def lost_call_signature(self) -> bool:
        pairs = zip(self.reply.calls, self.sent.calls, strict=False)
        return any(said.opaque and back.opaque != said.opaque for said, back in pairs)

    @property
    def lost_reasoning_signature(self) -> bool:
        kept = any(part.opaque for part in self.sent.parts if isinstance(part, ReasoningPart))
        return any(part.signed for part in self.reply.reasoning_parts) and self.arrives and not kept


@once_per_context
def echoes(context: RequestContext) -> list[EchoedMessage]:
    return [_echoed(given, sent, context) for given, sent in context.pairs if given.role == "assistant"]


def _echoed(given: HistoryMessage, sent: HistoryMessage, context: RequestContext) -> EchoedMessage:
    facts, tags = context.provider.echo, context.provider.reasoning
    reply, by_channel = given.said or Reply.of(given.text, given.reasoning), dict(sent.echoed)
    if tags.in_tags and (split := split_tags(sent.text, tags.opened_by_prompt)):
        by_channel["think_tags"] = split[0]
    wanted = (*([facts.field] if facts.field else reply.channels), *facts.also)
    due = echo_is_due(context.provider, given, bool(context.scenario.tools), context.thinking)
    return EchoedMessage(given, reply, sent, by_channel, wanted, due and not may_be_unbound(given, context))


def may_be_unbound(given: HistoryMessage, context: RequestContext) -> bool:
    """Whether a client may have had to leave this reply's thinking out. That of older replies had its turn."""
    if not context.provider.signatures.bound:
        return False
    is_last = given is next(each for each, _ in reversed(context.pairs) if each.role == "assistant")
    unbroken = context.earlier is not None and prefix_break(context.earlier, context.prompt) is None
    return not (is_last and (context.prompt.repeats_prefix or unbroken))


def _missing(echo: EchoedMessage, context: RequestContext) -> Breach:
    elsewhere = (
        ", ".join(channel for channel, text in echo.by_channel.items() if text) or "the text" * echo.only_in_text
    )
    summary = "The reasoning went back in the wrong field." if elsewhere else "The reasoning was not sent back."
    wanted = f"the reasoning in {echo.wanted[0]}" if echo.wanted else "the reasoning"
    # A provider that takes `""` does not notice that the text is gone.
    accepted = context.provider.echo.empty and context.provider.echo.field in echo.by_channel
    refusal = None if accepted else context.provider.echo.missing
    return Breach(summary, wanted, f"it in {elsewhere}" if elsewhere else "none", refusal=refusal)


@REQUEST.rule("request.echo", unless=_SHAPE)
def required_echo(context: RequestContext) -> Breach | None:
    if context.provider.echo.level != "must":
        return None
    for echo in echoes(context):
        if echo.due and echo.reply.reasoning and not echo.arrives:
            return _missing(echo, context)
    return None


@REQUEST.rule("request.echo-advised", unless=(*_SHAPE, "request.echo-forbidden", "request.echo-exact"))
def advised_echo(context: RequestContext) -> Breach | None:
    if context.provider.echo.level != "should":
        return None
    for echo in echoes(context):
        # Reasoning that the adapter never read, or pasted into the text, already has its finding.
        if echo.due and echo.reply.reasoning and echo.given.reasoning and not (echo.arrives or echo.only_in_text):
            return _missing(echo, context)
        lost = echo.lost_call_signature and not context.provider.signatures.on_tool_call
        if lost or echo.lost_reasoning_signature:
            return Breach("A signature was not sent back.", "the signature that came with the reply", "none")
    return None


@REQUEST.rule("request.echo-empty", unless=(*_SHAPE, "request.echo"))
def empty_echo(context: RequestContext) -> Breach | None:
    facts = context.provider.echo
    if not facts.empty or context.thinks is False:
        return None
    for echo in echoes(context):
        # Providers are lenient with a message of their own that came without the field.
        needed = echo.given.said is None or facts.field in echo.reply.channels
        if echo.due and needed and not echo.reply.reasoning and facts.field not in echo.by_channel:
            summary = "A message without reasoning went back without the empty field."
            return Breach(summary, f'"{facts.field}":""', "no such field", refusal=facts.missing)
    return None


@REQUEST.rule(
    "request.echo-exact", unless=("request.echo", "request.echo-forbidden", "request.details"), subject="echo text"
)
def exact_echo(context: RequestContext) -> Breach | None:
    return gravest(_changed_echoes(context))


def _changed_echoes(context: RequestContext) -> Iterator[Breach]:
    for echo in echoes(context):
        # What the application holds counts too: if that is wrong, it was changed on the way in.
        right = (echo.reply.reasoning, echo.given.reasoning)
        for channel, text in echo.by_channel.items():
            same = text.strip() in [each.strip() for each in right] if channel == "think_tags" else text in right
            if text and not same:
                summary = "The reasoning was changed on its way back." if any(right) else "Made-up reasoning was sent."
                yield Breach(summary, Quoted(echo.reply.reasoning), Quoted(text))
    for given, sent in context.pairs:
        if given.role != "assistant" and (text := "".join(sent.echoed.values())):
            yield Breach("Reasoning went back on a message that is not the model's.", Quoted(None), Quoted(text))


@REQUEST.rule("request.echo-once", unless=(*_SHAPE, "request.echo-forbidden"))
def single_echo(context: RequestContext) -> Breach | None:
    for echo in echoes(context):
        used = [channel for channel, text in echo.by_channel.items() if text]
        if len(used) > 1 and not set(used) <= set(echo.reply.channels):
            return Breach("The reasoning went back more than once.", "one field", ", ".join(used))
    return None


@REQUEST.rule("request.echo-forbidden", unless=_SHAPE)
def forbidden_echo(context: RequestContext) -> Breach | None:
    facts = context.provider.echo
    forbidden = {str(channel): refusal for channel, refusal in facts.forbidden.items()}
    for message in context.prompt.messages:
        for channel in message.echoed:
            if channel in forbidden or facts.level == "never":
                summary = "Reasoning went back in a field that the provider does not take."
                return Breach(summary, f"no {channel}", channel, refusal=forbidden.get(channel))
    return None


@REQUEST.rule("request.signature", unless=("request.tool-calls",))
def signature(context: RequestContext) -> Breach | None:
    facts = context.provider.signatures
    if facts.on_tool_call and any(echo.lost_call_signature for echo in echoes(context)):
        summary = "A tool call went back without its signature."
        return Breach(summary, "extra_content as it came", "none, or another", refusal=facts.missing)
    return None
