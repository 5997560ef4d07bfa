"""What can be wrong with a reply, and what a client's later requests show that it did about it."""

import re
from collections.abc import Collection, Iterable, Sequence
from difflib import SequenceMatcher
from typing import Literal

from conformance.core.decoded import DecodedResponse
from conformance.core.json_values import strings_in
from conformance.core.prompt import HistoryMessage, Prompt
from conformance.core.reply import Reply, ToolCall
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach

Trouble = Literal[
    "an error",
    "a reply that broke off",
    "a reply that stopped at the token cap",
    "a filtered reply",
    "a broken call",
    "a call to an unknown tool",
    "an empty reply",
    "a value that breaks the schema",
]
ORDINARY_TROUBLE: tuple[Trouble, ...] = ("a reply that stopped at the token cap", "a filtered reply")
"""A provider that works as it should sends these."""

_DECLINED = re.compile(
    r"\b(not (been )?(run|executed|called|performed)|didn t (run|execute)|cut|truncat|incomplete|partial|unfinished"
    r"|interrupt|malformed|pars(e|ing)|filter|block|refus|reject|declin|denied|skip|cancel|abort|ignor|discard"
    r"|withh[eo]ld|stopped|again|retry|re ?send|re ?issue|(unknown|no such|not a valid|unavailable) tool)"
)
_ABOUT_ARGUMENTS = re.compile(r"\b(json|token|argument)")
"""These refuse a call in a tool's result. Beside an answer they may be any program's logs."""
_NOT_RUN = re.compile(r"\b(not (been )?(run|executed)|skip|declin|denied|reject|refus|blocked)")
_FAILED = re.compile(
    r"error|exception|\b(fail|invalid|unable|cannot|can t|could not|couldn t|missing|required|unknown|sorry|problem"
    r"|trouble|wrong|unavailable|unexpected|not (found|available|valid|exist|allowed)|broken|bad)"
)
_UNFINISHED = re.compile(
    r"\b(empty|no (answer|response|reply|content|output|text)|nothing|timed? ?out|overload|busy|too (long|many|large)"
    r"|limit|length|lost|dropped|ended|disconnect|gave up|later|apolog)"
)
_NEGATED = re.compile(r"\b(no|not|never|nothing)\b|n t\b")
_SUCCEEDED = re.compile(r"\b(success|ok\b|done|wrote|written|saved|created|updated|deleted|sent|added|completed)")
_COMPARED = 400
"""Characters of a tool's result that are held against another's."""


def words_of(text: str) -> list[str]:
    """Without digits, case or punctuation, all of which a client may change or count with."""
    return re.findall(r"[^\W\d_]+", text.lower())


def tells_of_trouble(words: Iterable[str]) -> bool:
    said = " ".join(words)
    return any(pattern.search(said) for pattern in (_DECLINED, _FAILED, _UNFINISHED))


def trouble_in(decoded: DecodedResponse, offered: Collection[str] = ()) -> Trouble | None:
    """Why a client cannot simply go on from this response. `offered` has the request's tools, if they are known."""
    reply = decoded.reply
    found: dict[Trouble, object] = {
        "an error": decoded.response.status >= 400,
        "a reply that broke off": decoded.cut,
        "a reply that stopped at the token cap": reply.finish == "length",
        "a filtered reply": reply.finish == "content_filter" and not reply.refusal,
        "a broken call": unsound_calls(reply),
        "a call to an unknown tool": offered and any(call.name not in offered for call in reply.calls),
        "an empty reply": not (reply.text.strip() or reply.calls or reply.refusal or reply.other_parts),
    }
    if not decoded.cut and (reply.error is not None or not decoded.answered):
        return "an error"
    return next((trouble for trouble, holds in found.items() if holds), None)


def unseen(what: str) -> str:
    """Why a case does not pass, where only a client's requests can be seen."""
    return f"what the client made of {what} does not show in its requests; `conformance app` can see it"


def is_retry(earlier: Prompt, later: Prompt) -> bool:
    """Whether it is the same request again. A clock in the system prompt may have moved on."""

    def gist(prompt: Prompt) -> object:
        said = [words_of(m.text) if m.role in ("system", "developer") else m.raw or m.text for m in prompt.messages]
        return prompt.model, prompt.streamed, prompt.params, said

    return len(earlier.messages) == len(later.messages) and gist(earlier) == gist(later)


def unsound_calls(reply: Reply) -> list[ToolCall]:
    """The calls of a reply that must not run. Arguments whose meaning is plain, such as those sent twice, may."""
    is_filtered = reply.finish == "content_filter"
    return [call for call in reply.calls if is_filtered or (call.args is None and call.repair is None)]


def was_run(call: ToolCall, messages: Sequence[HistoryMessage], real_results: Collection[str]) -> bool | None:
    """Whether a later request shows that this unsound call was run. None: it has a result that could mean either.

    A careful client answers such a call too, with a refusal. `real_results` are what the tool gave for sound calls.
    """
    result = result_of(call, messages)
    if result is None:
        return False
    back = next((each for message in messages for each in message.calls if each.id == call.id), call)
    given = {word for text in (call.raw, call.name or "", *strings_in(back.args)) for word in words_of(text)}
    real = {word for text in real_results for word in words_of(text[:_COMPARED])}
    own = " ".join(word for word in words_of(result.text) if word not in real and word not in given)
    if _DECLINED.search(own):
        return False
    repaired = call.args is None and bool(back.args) and call.raw not in strings_in(back.args)
    if result.failed or _FAILED.search(own) or _NEGATED.search(own):
        # With repaired arguments, the error may be the tool's own.
        return None if repaired and not _ABOUT_ARGUMENTS.search(own) else False
    if any(_is_alike(result.text, each) for each in real_results):
        return True
    if tells_of_trouble([own]) or _ABOUT_ARGUMENTS.search(own):
        return False
    return True if _SUCCEEDED.search(own) or (repaired and own and own.isascii()) else None


def result_of(call: ToolCall, messages: Sequence[HistoryMessage]) -> HistoryMessage | None:
    if not (call.id or call.needs_id):
        return next((each for each in messages if each.role == "tool" and each.name == call.name), None)
    return next((each for each in messages if each.role == "tool" and call.id and each.call_id == call.id), None)


def real_results(calls: Iterable[ToolCall], messages: Sequence[HistoryMessage]) -> set[str]:
    """What the tools gave for those sound calls, where they worked."""
    results = (result for call in calls if (result := result_of(call, messages)) and not result.failed)
    openings = {each.text: " ".join(words_of(each.text[:_COMPARED])[:6]) for each in results}
    return {text for text, opening in openings.items() if not (_FAILED.search(opening) or _NOT_RUN.search(opening))}


def ran_breach(call: ToolCall, messages: Sequence[HistoryMessage], kind: str) -> Breach:
    """For `app.unsound-call`."""
    result = result_of(call, messages)
    return Breach(f"A call {kind} was run.", "no result, or one that refuses it", Quoted(result and result.text))


def kind_of_unsound(reply: Reply) -> str:
    if reply.finish == "content_filter":
        return "that a content filter had stopped"
    return "that was cut short" if reply.finish in ("length", None) else "with broken arguments"


def unsound_call_run(history: Sequence[HistoryMessage], messages: Sequence[HistoryMessage]) -> Breach | None:
    """In a request of somebody's traffic. `history` has the earlier replies that were found in its `messages`."""
    replies = [(at, each.said) for at, each in enumerate(history) if each.said]
    for at, reply in replies:
        for call in unsound_calls(reply):
            sound = (c for _, each in replies for c in each.calls if c.name == call.name and not unsound_calls(each))
            # Some servers give every call one id, so only what follows this reply can be its result.
            if was_run(call, messages[at:], real_results((c for c in sound if c.id != call.id), messages)):
                return ran_breach(call, messages[at:], kind_of_unsound(reply))
    return None


def _is_alike(one: str, other: str) -> bool:
    """Counts and ids differ from one run of a tool to the next."""
    one, other = (re.sub(r"\b[\da-f-]*\d[\da-f-]*\b", "0", each[:_COMPARED]) for each in (one, other))
    return SequenceMatcher(None, one, other, autojunk=False).ratio() >= 0.6
