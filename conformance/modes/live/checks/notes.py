"""How a check shows that some input reaches the model, without a clever model.

A long note is put in one place of the request, and the prompt's count has to grow. If it does not, the model gets a
chance to show that it read the note all the same.
"""

from collections.abc import Callable

from conformance.core.untested import Untested
from conformance.modes.live.checks.run import FEW_TOKENS, QUESTION, CheckResponse, CheckRun
from conformance.rules.registry import Breach

GROUP = "Input"
ARRIVES, COUNTED = "wire.input-arrives", "wire.input-counted"
CODE_WORD = "pelican"
CODE_QUESTION = "What is the code word?"
SHORT_NOTE = "Noted."
MIN_GROWTH = 40
"""Tokens. A note has over 120 words."""
_MORE_THAN_ANY_MARKUP = 100
"""Tokens. Chat-template tokens alone can exceed `MIN_GROWTH`."""

Ask = Callable[[str, str, int | None], CheckResponse]
"""Sends a note in its place, with a question and a token cap."""


def note(place: str) -> str:
    """Each place has its own, so that no prompt cache holds it already."""
    return f"Note on {place}: the code word is {CODE_WORD}. " + "The old boat lay on the sand by the grey sea. " * 11


def long_question(run: CheckRun) -> CheckResponse:
    return run.shared("long", lambda: run.ask(f"{note('user')}{QUESTION}", on_refusal="inconclusive"))


def growth(before: CheckResponse, after: CheckResponse) -> int:
    return after.tokens("input") - before.tokens("input")


def tokens_of_a_note(run: CheckRun) -> int:
    if (tokens := growth(run.plain(), long_question(run))) < MIN_GROWTH:
        raise Untested("inconclusive", "the input counts do not follow the prompt, so they cannot show what arrived")
    return tokens


def arrives(run: CheckRun, place: str, ask: Ask, short: CheckResponse | None = None) -> Breach | None:
    """`short` is the answer with a short note in that place, if it is known already."""
    long = ask(note(place), QUESTION, FEW_TOKENS)
    if short is None and growth(run.plain(), long) >= _MORE_THAN_ANY_MARKUP:
        return None
    short = short or ask(SHORT_NOTE, QUESTION, FEW_TOKENS)  # ours may have replaced a long prompt of the server's
    if growth(short, long) >= MIN_GROWTH or CODE_WORD in ask(note(place), CODE_QUESTION, None).said.lower():
        return None
    return dropped(run, f"a long note in {place}", short, long)


def dropped(run: CheckRun, added: str, before: CheckResponse, after: CheckResponse) -> Breach:
    tokens_of_a_note(run)
    summary = "Input is accepted, but the prompt does not grow and the model does not know of it."
    return Breach(summary, f"over {before.tokens('input')} tokens with {added}", f"{after.tokens('input')} tokens")
