"""Images, documents, audio and video in a request. Each is known by a URL, which is a `data:` URL if it is inline."""

import base64
import binascii
import mimetypes
from dataclasses import dataclass
from typing import Self

from conformance.providers.facts import MediaKind

_KINDS: dict[str, MediaKind] = {"image": "image", "audio": "audio", "video": "video"}
_AUDIO_FORMATS = {"audio/mpeg": "mp3"}
_SIGNATURES = {
    b"\x89PNG": "image/png",
    b"\xff\xd8\xff": "image/jpeg",
    b"GIF8": "image/gif",
    b"%PDF": "application/pdf",
}


@dataclass(frozen=True)
class Media:
    kind: MediaKind
    """What it is sent as, whatever its media type says."""
    url: str
    """Or the id of an uploaded file."""
    name: str | None = None
    """Its file's name. None where there is no place for one."""

    @classmethod
    def of(cls, url: str, name: str | None = None) -> Self:
        """Of the kind that its media type says."""
        return cls(_KINDS.get(cls("document", url).media_type.partition("/")[0], "document"), url, name)

    @classmethod
    def audio(cls, format: str, data: str) -> Self:
        media_type = next((key for key, each in _AUDIO_FORMATS.items() if each == format), f"audio/{format}")
        return cls("audio", data if data.startswith(("data:", "http")) else data_url(media_type, data))

    @property
    def is_inline(self) -> bool:
        return self.url.startswith("data:")

    @property
    def media_type(self) -> str:
        """Of a link, what its ending suggests. Empty if that is unknown."""
        if self.is_inline:
            return self.url[5:200].partition(",")[0].partition(";")[0].lower()
        return mimetypes.types_map.get("." + self.url.partition("?")[0].rpartition(".")[2].lower(), "")

    @property
    def data(self) -> str:
        """In base64. Empty for a link."""
        return self.url.partition(",")[2] if self.is_inline else ""

    @property
    def audio_format(self) -> str:
        return _AUDIO_FORMATS.get(self.media_type, self.media_type.partition("/")[2])

    @property
    def type_by_content(self) -> str | None:
        """What its first bytes show it to be, if they do."""
        try:
            start = base64.b64decode(self.data[:16])
        except (binascii.Error, ValueError):
            return None
        return next((each for signature, each in _SIGNATURES.items() if start.startswith(signature)), None)


def data_url(media_type: object, data: object) -> str:
    return f"data:{media_type};base64,{data}"
