"""Citations, images and audio in a reply, as LangChain's standard blocks."""

import base64
from typing import Any

from ..shared.inputs import DATA_URL
from ..shared.values import listed, text_of

Block = dict[str, Any]

BLOCK_CHARACTERS = 65_536
"""LangChain copies a block's text for each piece that it adds. A new block at this size keeps the total cost linear."""

_CITATION_KEYS = ("url", "title", "start_index", "end_index")
_AUDIO_TYPES = {"mp3": "audio/mpeg", "pcm16": "audio/pcm"}


class Media:
    """What one reply holds besides text, reasoning and calls, as it was sent."""

    def __init__(self, audio_format: str) -> None:
        self.annotations: list[Any] = []
        self.images: list[Any] = []
        self.images_in: str | None = None
        """The field that the images came in: `images` or `content`."""
        self.other_parts: list[Any] = []
        self._audio: list[dict[str, Any]] = []
        self._audio_format = audio_format

    def add_annotations(self, annotations: object) -> None:
        known = self.annotations[:]  # a later frame may repeat them
        self.annotations.extend(each for each in listed(annotations) if each not in known)

    def add_image(self, image: object, field: str) -> Block:
        self.images.append(image)
        self.images_in = field
        url = image_url_of(image)
        if inline := DATA_URL.fullmatch(url):
            return {"type": "image", "base64": inline[2], "mime_type": inline[1]}
        return {"type": "image", "url": url} if url else {"type": "non_standard", "value": {"image": image}}

    def add_part(self, part: dict[str, Any]) -> Block:
        if part.get("type") == "image_url":
            return self.add_image(part, "content")
        self.other_parts.append(part)
        return {"type": "non_standard", "value": part}

    def add_audio(self, piece: object) -> None:
        if isinstance(piece, dict) and any(piece.values()):
            self._audio.append(piece)

    def audio(self) -> dict[str, Any]:
        """As an unstreamed reply has it."""
        audio = {key: value for piece in self._audio for key, value in piece.items() if value is not None}
        if len(self._audio) > 1:
            audio["transcript"] = "".join(text_of(piece.get("transcript")) for piece in self._audio)
            audio["data"] = _joined_base64([text_of(piece.get("data")) for piece in self._audio])
        return audio

    def audio_block(self) -> Block | None:
        if not (extras := self.audio()):
            return None
        mime_type = _AUDIO_TYPES.get(self._audio_format, f"audio/{self._audio_format}")
        block = {"type": "audio", "base64": extras.pop("data", ""), "mime_type": mime_type}
        return block | ({"id": extras.pop("id")} if "id" in extras else {}) | {"extras": extras}

    def citations(self) -> list[Block]:
        return [_citation(annotation) for annotation in self.annotations]


def image_url_of(image: object) -> str:
    """The URL in an image part, a standard block or a bare string."""
    if not isinstance(image, dict):
        return text_of(image)
    if image.get("base64"):
        return f"data:{image.get('mime_type')};base64,{image['base64']}"
    return image_url_of(image.get("image_url") or image.get("url"))


def _citation(annotation: Any) -> Block:
    if not isinstance(annotation, dict) or annotation.get("type") != "url_citation":
        return {"type": "non_standard_annotation", "value": annotation}
    extras = {key: value for key, value in annotation.items() if key != "type"}
    if isinstance(extras.get("url_citation"), dict):
        extras |= extras.pop("url_citation")
    citation = {"type": "citation"} | {key: extras.pop(key) for key in _CITATION_KEYS if key in extras}
    return citation | ({"extras": extras} if extras else {})


def _joined_base64(pieces: list[str]) -> str:
    """Pieces that were encoded one by one have padding between them, where a decoder would stop."""
    joined = "".join(pieces)
    if "=" not in joined.rstrip("="):
        return joined
    try:
        return base64.b64encode(b"".join(map(base64.b64decode, pieces))).decode()
    except ValueError:
        return joined
