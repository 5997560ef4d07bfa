"""Whether each kind of message and content part reaches the model."""

import json
import secrets
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import partial
from string import Template

from conformance.core.json_values import mapping, string
from conformance.core.prompt import HistoryMessage, Prompt
from conformance.core.untested import Untested
from conformance.modes.live.checks import notes, samples
from conformance.modes.live.checks.check import Check
from conformance.modes.live.checks.notes import ARRIVES, COUNTED, GROUP, arrives, growth, note
from conformance.modes.live.checks.run import FEW_TOKENS, QUESTION, CheckResponse, CheckRun, OnRefusal
from conformance.modes.live.protocol_checks import Fields, InputKind, protocol_checks
from conformance.protocols.base import WireProtocol
from conformance.rules.registry import Breach

BEYOND_ASCII = "Repeat this exactly: Zoë’s voilà-Ångström costs 5 € in 東京, привет 🙂"
_JAPANESE = "古い舟が灰色の海辺の砂に横たわっていた。"
_MIN_MEDIA_GROWTH = 8
_NOTES_IN_A_LONG_PROMPT = 45
"""About 6,000 words, which is past the 4,096 tokens that local servers often cut a prompt to."""

_NOTE = "$NOTE"
_CONVERSATIONS: dict[str, tuple[str, list[tuple[str, str]], OnRefusal]] = {
    "system": ("A system message", [("system", _NOTE)], "not supported"),
    "later-system": (
        "A system message after the first",
        # Claude takes it only after a user's message.
        [("system", "Be brief."), ("user", "Hello."), ("system", _NOTE), ("assistant", "Hello.")],
        "not supported",
    ),
    "earlier-user": ("An earlier user message", [("user", _NOTE), ("assistant", "I see.")], "inconclusive"),
    "earlier-assistant": (
        "An earlier assistant message",
        [("user", "Tell me something."), ("assistant", _NOTE)],
        "inconclusive",
    ),
}
"""By check: its title, the messages before the question, and what a refusal means."""
_ASKED_TOGETHER = {"system": "system", "earlier-user": "user", "earlier-assistant": "assistant"}
_LONG_ENOUGH_REPLY = 50
"""Words. The markup and the question of one more turn count for far fewer tokens."""


def checks(protocol: WireProtocol) -> Iterator[Check]:
    facts = protocol_checks(protocol)
    for name, (title, _, _) in _CONVERSATIONS.items():
        yield Check(name, title, GROUP, ARRIVES, partial(_in_conversation, name))
    for name, kind in facts.inputs.items():
        is_text = _NOTE in json.dumps(kind.send)
        test = partial(_in_fields if is_text else _media, name, kind)
        yield Check(name, kind.title, GROUP, ARRIVES if is_text else COUNTED, test)
    yield Check("long-prompt", "A prompt of 6,000 words", GROUP, ARRIVES, _long_prompt)
    yield Check("utf8", "Text beyond ASCII", GROUP, "wire.text-encoding", utf8, 2)
    yield Check("other-script", "A message with no ASCII in it", GROUP, ARRIVES, _in_another_script)
    if field := facts.previous_response:
        yield Check("previous-response", f"`{field}`", GROUP, ARRIVES, partial(_in_stored_response, field), 4)


def _in_conversation(name: str, run: CheckRun) -> Breach | None:
    title, before, on_refusal = _CONVERSATIONS[name]

    def ask(text: str, question: str, tokens: int | None) -> CheckResponse:
        messages = [HistoryMessage(role, text if each == _NOTE else each) for role, each in before]
        return run.ask(Prompt((*messages, HistoryMessage("user", question))), None, tokens, on_refusal)

    def ask_together() -> CheckResponse:
        notes_sent = (HistoryMessage(role, note(f"the {role}")) for role in _ASKED_TOGETHER.values())
        return run.ask(Prompt((*notes_sent, HistoryMessage("user", QUESTION))))

    if name in _ASKED_TOGETHER and _all_arrive(run, _ASKED_TOGETHER, ask_together):
        return None
    return arrives(run, title.lower(), ask)


def _all_arrive(run: CheckRun, places: Collection[str], ask: Callable[[], CheckResponse]) -> bool:
    """One request has a note in each place. Only if its count falls short does each get a request of its own."""
    answer = run.if_answered(f"a note in {', '.join(places)}", ask)
    one_note = growth(run.plain(), notes.long_question(run))
    return bool(
        answer and one_note >= notes.MIN_GROWTH and growth(run.plain(), answer) >= (len(places) - 0.1) * one_note
    )


def _in_fields(name: str, kind: InputKind, run: CheckRun) -> Breach | None:
    together = protocol_checks(run.session.protocol).inputs_together
    if together and name in together.covers:
        fields = _filled(together.send, NOTE=note("parts"), QUESTION=QUESTION)
        if _all_arrive(run, together.covers, lambda: run.ask(QUESTION, fields)):
            return None
    return arrives(run, f"`{name}`", lambda text, question, tokens: _ask_with(run, kind, question, tokens, NOTE=text))


def _ask_with(run: CheckRun, kind: InputKind, question: str, tokens: int | None, **values: str) -> CheckResponse:
    required = kind.required_unless and kind.required_unless not in run.provider.refuses
    fields = _filled(kind.send, QUESTION=question, **values)
    return run.ask(question, fields, tokens, "fault" if required else "not supported")


def _filled(template: Fields, **values: str) -> Fields:
    return mapping(json.loads(Template(json.dumps(template)).substitute(values)))


def _in_stored_response(field: str, run: CheckRun) -> Breach | None:
    def ask(text: str, question: str, tokens: int | None) -> CheckResponse:
        first = run.ask(f"{text} Say OK.", {"store": True})
        return continued(first, question, tokens)

    def continued(first: CheckResponse, question: str, tokens: int | None) -> CheckResponse:
        return run.ask(question, {field: string(mapping(first.context.decoded.body).get("id"))}, tokens)

    if breach := arrives(run, "the stored response", ask):
        return breach
    story = run.ask("Write a story of a hundred words.", {"store": True}, None)
    if (words := len(story.reply.text.split())) < _LONG_ENOUGH_REPLY:
        raise Untested(
            "inconclusive", "the user's turn is kept, but the model's reply is too short to show in the count"
        )
    later = continued(story, QUESTION, FEW_TOKENS)
    if growth(story, later) >= words:
        return None
    notes.tokens_of_a_note(run)
    summary = "A stored conversation keeps the user's turn, and loses the model's own reply."
    return Breach(summary, f"{story.tokens('input') + words} tokens or more", f"{later.tokens('input')} tokens")


def _long_prompt(run: CheckRun) -> Breach | None:
    """It may be refused as too long, but not cut. It begins with a random number, so that no cache holds it."""
    expected = _NOTES_IN_A_LONG_PROMPT * notes.tokens_of_a_note(run)
    answer = run.ask(f"{secrets.randbelow(10**9)}. {note('user') * _NOTES_IN_A_LONG_PROMPT}{QUESTION}")
    if growth(run.plain(), answer) >= 0.85 * expected:
        return None
    summary = "A long prompt is cut, and the reply does not say so."
    return Breach(summary, f"about {expected} tokens, or status 400", f"{answer.tokens('input')} tokens")


def _in_another_script(run: CheckRun) -> Breach | None:
    answer = run.ask(_JAPANESE * 12 + QUESTION, on_refusal="fault")
    if growth(run.plain(), answer) >= notes.MIN_GROWTH:
        return None
    return notes.dropped(run, "twelve sentences of Japanese", run.plain(), answer)


def _media(name: str, kind: InputKind, run: CheckRun) -> Breach | None:
    values = {"IMAGE": samples.png(), "AUDIO": samples.wav(), "PDF": samples.pdf(note(name))}
    answer = _ask_with(run, kind, QUESTION, FEW_TOKENS, **values)
    if growth(run.plain(), answer) >= _MIN_MEDIA_GROWTH:
        return None
    if kind.up_to_template:
        raise Untested("inconclusive", "it is accepted, but the prompt does not grow")
    question, word = {
        "image": ("Which colour is the image?", samples.IMAGE_COLOUR),
        "file": (notes.CODE_QUESTION, notes.CODE_WORD),
    }.get(name, ("", ""))
    if word and word in _ask_with(run, kind, question, None, **values).reply.text.lower():
        return None
    return notes.dropped(run, f"the {name}", run.plain(), answer)


def beyond_ascii(run: CheckRun) -> CheckResponse:
    """The reply to `BEYOND_ASCII`, sent as UTF-8. Blanks make the body as long as its twin with escapes."""

    def fetch() -> CheckResponse:
        request = run.request(run.body(BEYOND_ASCII, tokens=None))
        return run.reply_to(replace(request, body=request.body.ljust(len(json.dumps(request.json)))), "fault")

    return run.shared("beyond ASCII", fetch)


def utf8(run: CheckRun) -> Breach | None:
    """JSON has two spellings of such text. A server that reads both rightly builds the same prompt from them."""
    raw = run.judge(beyond_ascii(run))
    request = run.request(run.body(BEYOND_ASCII))
    escaped = run.reply_to(replace(request, body=json.dumps(request.json).encode()), "fault")
    if not (raw.tokens("input") and escaped.tokens("input")):
        raise Untested("inconclusive", "the replies have no input counts to compare")
    if growth(escaped, raw) and growth(raw, again := run.reply_to(raw.request)) == 0:
        expected = f"{escaped.tokens('input')} tokens, as with \\u escapes"
        return Breach("A request in UTF-8 is misread.", expected, f"{again.tokens('input')} tokens")
    return None
