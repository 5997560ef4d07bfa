"""Keeps text from providers, adapters and scenarios as text, wherever it is written."""

import hashlib
import os
import re
from collections.abc import Iterable

# Controls, line and direction overrides, surrogates, and the two characters that XML forbids.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_MARKDOWN = re.compile(r"[\\`*\[\]<>|~&#$@]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=www)\.|^[-+=]|(?<=\d)[.)](?= )")


def clean(text: str) -> str:
    """One line, with whatever could steer a terminal or break an encoder written as its escape."""
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def shorten(text: str, limit: int) -> str:
    """Keeps both ends, since paths and long values mostly differ at the end."""
    if len(text) <= limit:
        return text
    head = (limit - 3) // 2
    return f"{text[:head]}...{text[head + 3 - limit :]}"


def around_difference(one: str, other: str, limit: int) -> list[tuple[str, str]]:
    """Each text as what comes before their first difference and what comes from there on, cut to about `limit`."""
    at = len(os.path.commonprefix([one, other]))  # noqa: RUF071
    start = max(0, at - limit // 3) if max(len(one), len(other)) > limit else 0
    before = ("..." if start else "") + one[start:at]
    return [(before, text[at : start + limit] + ("..." if text[start + limit :] else "")) for text in (one, other)]


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def some(names: Iterable[str], limit: int = 4) -> str:
    """A few names, and a count of the others."""
    distinct = list(dict.fromkeys(names))
    if len(distinct) <= limit:
        return ", ".join(distinct)
    return f"{', '.join(distinct[: limit - 1])} and {len(distinct) - limit + 1:,} more"


def slug(*parts: str, length: int = 48) -> str:
    """A name for a file or a link. The digest keeps apart what differs only in case or punctuation."""
    words = re.sub(r"[^a-z0-9]+", "-", " ".join(parts).lower())[:length].strip("-")
    return f"{words or 'x'}-{hashlib.sha256(ascii(parts).encode()).hexdigest()[:10]}"


def md_code(text: str, in_table: bool = False) -> str:
    """A Markdown code span: the one place where nothing becomes a link, a mention or a tag."""
    text = clean(text) or " "
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    pad = " " if text[0] in "` " or text[-1] in "` " else ""
    return fence + pad + (text.replace("|", "\\|") if in_table else text) + pad + fence


def md_prose(text: str, in_table: bool = False) -> str:
    """A sentence in Markdown. Its `code` stays code, and nothing else in it is markup."""
    parts = split_code(text.strip())
    return "".join(md_code(part, in_table) if code else _MARKDOWN.sub(r"\\\g<0>", clean(part)) for part, code in parts)


def split_code(text: str) -> list[tuple[str, bool]]:
    """The parts of a sentence, and for each whether it stood in single backticks."""
    return [(part, number % 2 == 1) for number, part in enumerate(re.split(r"(?<!`)`([^`]+)`(?!`)", text))]
