"""Marks each conversation in its text, which is all that every gateway passes on.

A gateway sends its own key upstream. The mark keeps its cache from answering one case with another's reply, and tells
a late retry from the current case.
"""

import re
import secrets
from collections.abc import Sequence
from dataclasses import replace

from conformance.core.prompt import HistoryMessage

STORED_MARK = "ref-aaaaaaaaaaaa"
"""What results have in place of every mark, so that two runs can be compared."""
MARK = re.compile(r"ref-[a-z]{12}(?![a-z])")

_LETTERS = "bcdfghjklmnpqrstvwxz"  # no word and no number, which a guardrail might redact


def new_mark() -> str:
    return "ref-" + "".join(secrets.choice(_LETTERS) for _ in range(12))


def marked(history: Sequence[HistoryMessage], mark: str) -> list[HistoryMessage]:
    """With the mark in the first user message, inside any whitespace at its end, which is under test too."""
    messages = list(history)
    for at, message in enumerate(messages):
        if message.role == "user":
            words = message.text.rstrip()
            messages[at] = replace(message, text=f"{words} ({mark}){message.text[len(words) :]}")
            break
    return messages


def marks_in(body: bytes) -> set[str]:
    return set(MARK.findall(body.decode(errors="replace")))
