"""Small faults in a sound adapter: each quiet change to a text, made in each place and direction that has text.

The scenarios are good enough when no mutant passes them. `benchmarks/mutations.py` tries them all.
"""

import ast
import codecs
import html
import json
import re
import textwrap
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby, product
from urllib.parse import unquote, unquote_plus

from langchain_core.messages import AIMessageChunk

from tests.engine.running import run
from tests.rules.tampering import by_role, calls_in, reads, rewrite, sends

SCENARIOS = ("awkward-content", "short-content", "long-content", "argument-types")
"""Tried in this order, until one finds the mutant."""


def replacing(pattern, replacement=""):
    return lambda text: re.sub(pattern, replacement, text)


def where_it_works(convert):
    def change(text):
        with suppress(ValueError, SyntaxError):
            return convert(text)
        return text

    return change


TEXT_CHANGES = {
    # Escaping, and undoing escapes
    "backslash-n-to-newline": replacing(r"\\n", "\n"),
    "backslash-t-to-tab": replacing(r"\\t", "\t"),
    "newline-to-backslash-n": replacing("\n", r"\\n"),
    "unescape-quotes": replacing(r'\\"', '"'),
    "unescape-slashes": replacing(r"\\/", "/"),
    "unescape-unicode": replacing(r"\\u([0-9a-f]{4})", lambda found: chr(int(found[1], 16))),
    "halve-backslashes": replacing(r"\\\\", r"\\"),
    "double-backslashes": replacing(r"\\", r"\\\\"),
    "escape-non-ascii": lambda text: text.encode("ascii", "backslashreplace").decode(),
    "escape-html": lambda text: html.escape(text, quote=False),
    "unescape-html": html.unescape,
    "unquote-url": unquote,
    "plus-to-space": unquote_plus,
    "double-braces": replacing(r"[{}]", r"\g<0>\g<0>"),
    "halve-braces": replacing(r"([{}])\1", r"\1"),
    "fill-variables": replacing(r"\$\{\w+\}"),
    "latex-to-dollars": replacing(r"\\[()]", "$"),
    # Trimming and whitespace
    "strip-left": str.lstrip,
    "strip-right": str.rstrip,
    "strip-first-newline": lambda text: text.removeprefix("\n"),
    "strip-last-newline": lambda text: text.removesuffix("\n"),
    "end-with-newline": lambda text: text if text.endswith("\n") else text + "\n",
    "strip-line-ends": replacing(r"[ \t]+\n", "\n"),
    "strip-indents": replacing(r"\n[ \t]+", "\n"),
    "dedent": textwrap.dedent,
    "collapse-spaces": replacing("  +", " "),
    "collapse-blank-lines": replacing(r"\n{3,}", "\n\n"),
    "expand-tabs": str.expandtabs,
    "crlf-to-lf": replacing("\r\n", "\n"),
    "drop-lone-cr": replacing("\r(?!\n)"),
    "split-at-unicode-line-ends": replacing("[\u2028\u0085]", "\n"),
    "drop-repeated-lines": lambda text: "\n".join(line for line, _ in groupby(text.split("\n"))),
    # Unicode
    **{form.lower(): (lambda text, form=form: unicodedata.normalize(form, text)) for form in ("NFC", "NFD", "NFKC")},
    "no-break-space-to-space": replacing("\u00a0", " "),
    "drop-zero-width": replacing("[\u200b\u200d]"),
    "drop-byte-order-mark": replacing("\ufeff"),
    "drop-replacement-character": replacing("\ufffd"),
    "drop-bidi-marks": replacing("[\u202a-\u202e]"),
    "drop-nul": replacing("\0"),
    "drop-ansi-codes": replacing(r"\x1b\[\d*m"),
    "drop-emoji": replacing("[\U00010000-\U0010ffff]"),
    "straighten-quotes": replacing("[\u201c\u201d]", '"'),
    "dashes-to-hyphens": replacing("[\u2013\u2014]", "-"),
    "read-as-latin-1": lambda text: codecs.latin_1_decode(text.encode())[0],
    # Taking markup out
    "drop-tags": replacing(r"</?b>"),
    "drop-comments": replacing(r"<!--.*?-->"),
    "drop-bold": replacing(r"\*\*"),
    "drop-citation-marks": replacing(r"\[\d+\]|【\d+】"),
    "drop-end-mark": replacing(r"\[DONE\]"),
    "drop-speaker": replacing("Assistant: "),
    "mask-email": replacing(r"\w+@\w+\.com", "[email]"),
    "unwrap-code-fence": replacing(r"(?s)\A```\w*\n(.*)\n```\Z", r"\1"),
    "unwrap-quotes": replacing(r'\A"(.*)"\Z', r"\1"),
    # Converting
    "drop-trailing-commas": replacing(r",(\s*[\]}])", r"\1"),
    "python-to-json-words": replacing(r"\bTrue\b", "true"),
    "single-to-double-quotes": replacing("'", '"'),
    "read-as-number": where_it_works(lambda text: str(int(text))),
    "rewrite-json": where_it_works(lambda text: json.dumps(json.loads(text))),
    "read-as-python": where_it_works(lambda text: str(ast.literal_eval(text)) if text.startswith("{") else text),
    "null-to-nothing": replacing(r"\Anull\Z"),
    # Cutting
    "cut-at-1000": lambda text: text[:1000],
    "cut-at-100000": lambda text: text[:100_000],
    "cut-at-2000-lines": lambda text: "\n".join(text.split("\n")[:2000]),
}


def in_strings(value, change):
    if isinstance(value, dict):
        return {key: in_strings(item, change) for key, item in value.items()}
    return change(value) if isinstance(value, str) else value


def reading_blocks(kind):
    return lambda change: reads(lambda message: rewrite(message, kind, change))


def reading_arguments(change):
    def each(message):
        for call in () if isinstance(message, AIMessageChunk) else message.tool_calls:
            call["args"] = change(call["args"])

    return reads(each)


def sending(role, field="content"):
    def mutant(change):
        def each(body):
            for message in by_role(body, role):
                if message.get(field):
                    message[field] = change(message[field])

        return sends(each)

    return mutant


def sending_arguments(change):
    def each(body):
        for function in (call["function"] for call in calls_in(body)):
            function["arguments"] = json.dumps(change(json.loads(function["arguments"])))

    return sends(each)


TEXT_PLACES = {
    "text-in": reading_blocks("text"),
    "reasoning-in": reading_blocks("reasoning"),
    "arguments-in": lambda change: reading_arguments(lambda args: in_strings(args, change)),
    "user-out": sending("user"),
    "tool-result-out": sending("tool"),
    "text-out": sending("assistant"),
    "reasoning-out": sending("assistant", "reasoning_content"),
    "arguments-out": lambda change: sending_arguments(lambda args: in_strings(args, change)),
}


def deep(values=lambda value: value, keys=lambda key: key, keep=lambda key, value: True):
    def change(value):
        if isinstance(value, dict):
            return {keys(key): change(item) for key, item in value.items() if keep(key, item)}
        return [change(item) for item in value] if isinstance(value, list) else values(value)

    return change


VALUE_CHANGES = {
    "drop-nulls": deep(keep=lambda key, value: value is not None),
    "drop-false": deep(keep=lambda key, value: value is not False),
    "drop-private-keys": deep(keep=lambda key, value: not key.startswith("_")),
    "drop-titles": deep(keep=lambda key, value: key != "title"),
    "drop-empty-key": deep(keep=lambda key, value: key),
    "lower-keys": deep(keys=str.lower),
    "strip-keys": deep(keys=str.strip),
    "dots-in-keys": deep(keys=replacing(r"\.", "_")),
    "integers-to-floats": deep(lambda value: float(value) if type(value) is int else value),
    "round-floats": deep(lambda value: round(value, 6) if type(value) is float else value),
    "flags-to-numbers": deep(lambda value: int(value) if type(value) is bool else value),
    "numbers-to-text": deep(lambda value: str(value) if type(value) is int else value),
    "text-to-flags": deep(lambda value: True if value == "true" else value),
    "empty-to-null": deep(lambda value: None if value == "" else value),
}
VALUE_PLACES = {"arguments-in": reading_arguments, "arguments-out": sending_arguments}


def dropping_deltas(unwanted):
    """For a stream. `unwanted` is given each piece and the one before it."""

    def start():
        before = [""]

        def change(piece):
            before.append(piece)
            return "" if unwanted(piece, before[-2]) else piece

        return change

    return start


DELTA_CHANGES = {
    "strip-each": lambda: str.strip,
    "strip-newlines-of-each": lambda: lambda piece: piece.strip("\n"),
    "drop-blank": dropping_deltas(lambda piece, before: piece.isspace()),
    "drop-repeated": dropping_deltas(lambda piece, before: piece == before),
    "drop-end-mark": dropping_deltas(lambda piece, before: "[DONE]" in piece),
    "drop-sse-field": dropping_deltas(lambda piece, before: piece.strip() == "data:"),
}
DELTA_PLACES = {
    f"{kind}-deltas": lambda start, kind=kind: reading_blocks(kind)(start()) for kind in ("text", "reasoning")
}


@dataclass(frozen=True)
class Mutant:
    name: str
    place: object
    change: object
    via: str = "invoke"

    def found_by(self):
        """The first scenario in which the mutant breaks a rule, or None if it survives them all."""
        adapter = self.place(self.change)
        for scenario in SCENARIOS:
            (case,) = run(adapter, "generic", scenario, [self.via])
            # A mutant that raises is a mistake in this file, not a quiet change.
            assert not {"request.sent", "message.raised"} & {finding.rule for finding in case.findings}, case.findings
            if case.findings:
                return scenario
        return None


MUTANTS = [
    Mutant(f"{where}/{what}", place, change, via)
    for places, changes, via in (
        (TEXT_PLACES, TEXT_CHANGES, "invoke"),
        (VALUE_PLACES, VALUE_CHANGES, "invoke"),
        (DELTA_PLACES, DELTA_CHANGES, "stream"),
    )
    for (where, place), (what, change) in product(places.items(), changes.items())
]
