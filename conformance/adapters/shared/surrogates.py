"""A server that counts in UTF-16 may cut a text between the halves of a surrogate pair."""


class WholeCharacters:
    """Passes on the pieces of one text. The first half of a pair waits for its second."""

    def __init__(self) -> None:
        self._half = ""

    def feed(self, piece: str) -> str:
        if not (self._half or _ends_in_half(piece)):
            return piece
        text = self._half + piece
        text, self._half = (text[:-1], text[-1]) if _ends_in_half(text) else (text, "")
        return paired(text, errors="replace")


def paired(text: str, errors: str = "surrogatepass") -> str:
    """The text with each two halves as one character. `errors` decides what becomes of a lone half."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", errors)


def _ends_in_half(text: str) -> bool:
    return "\ud800" <= text[-1:] <= "\udbff"
