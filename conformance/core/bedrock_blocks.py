"""Media and cache points as Bedrock's blocks. Applications write them in the same way as the wire has them."""

import re
from collections.abc import Iterable
from typing import Any

from conformance.core.media import Media
from conformance.suite.cache_mark import CacheMark

_OFFICE = "application/vnd.openxmlformats-officedocument"
_MEDIA_TYPES = {
    "document": {
        "pdf": "application/pdf",
        "csv": "text/csv",
        "html": "text/html",
        "txt": "text/plain",
        "md": "text/markdown",
        "doc": "application/msword",
        "xls": "application/vnd.ms-excel",
        "docx": f"{_OFFICE}.wordprocessingml.document",
        "xlsx": f"{_OFFICE}.spreadsheetml.sheet",
    },
    "video": {"mkv": "video/x-matroska", "mov": "video/quicktime", "flv": "video/x-flv", "three_gp": "video/3gpp"},
    "audio": {"mp3": "audio/mpeg"},
}
"""By kind and format. Any other format is the end of its media type."""
DOCUMENT_NAME = re.compile(r"(?:[^\W_]|[-()\[\]]| (?! ))+")


def media_type_of(kind: str, format: str) -> str:
    return _MEDIA_TYPES.get(kind, {}).get(format, f"{kind}/{format}")


def media_block(media: Media, names: list[str]) -> dict[str, Any]:
    """Its bytes are in base64. `names` has those of the request's documents so far, and gains this one's."""
    formats = (format for format, each in _MEDIA_TYPES.get(media.kind, {}).items() if each == media.media_type)
    source = {"bytes": media.data} if media.is_inline else {"s3Location": {"uri": media.url}}
    block = {"format": next(formats, media.media_type.partition("/")[2]), "source": source}
    if media.kind == "document":
        name = " ".join(" ".join(DOCUMENT_NAME.findall(media.name or "")).split())[:190] or "document"
        names.append(f"{name} ({len(names) + 1})" if name in names else name)
        block["name"] = names[-1]
    return {media.kind: block}


def cache_point(mark: CacheMark) -> dict[str, Any]:
    return {"cachePoint": {"type": "default"} | ({"ttl": mark.ttl} if mark.ttl else {})}


def with_cache_points(blocks: Iterable[dict[str, Any]], marks: Iterable[CacheMark]) -> list[dict[str, Any]]:
    """Each follows the block that it marks."""
    marked = list(blocks)
    last = len(marked)
    for mark in sorted(marks, key=lambda each: -(each.part or last)):
        marked.insert(min(mark.part or last, last), cache_point(mark))
    return marked
