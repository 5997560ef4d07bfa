"""Plain output that several subcommands share."""

from pathlib import Path

from conformance.providers.files import InputError, replacing


def printable(text: str) -> str:
    """The text with its control characters spelt out, so that it cannot drive the terminal."""
    return "".join(each if each.isprintable() or each == "\n" else repr(each)[1:-1] for each in text)


def write_text(path: Path, text: str) -> None:
    """Writes the file whole or not at all. `-` is standard output."""
    if str(path) == "-":
        return print(text)
    try:
        with replacing(path) as draft:
            draft.write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", path) from None
    return None
