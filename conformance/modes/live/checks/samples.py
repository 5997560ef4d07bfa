"""A small image, sound and document, made here so that it is plain what the endpoint is sent."""

import base64
import io
import struct
import wave
import zlib

IMAGE_COLOUR = "purple"
_SIDE = 224
_SECONDS = 3


def png() -> str:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", _SIDE, _SIDE, 8, 2, 0, 0, 0)
    pixels = zlib.compress((b"\0" + b"\x80\x00\x80" * _SIDE) * _SIDE)
    return _base64(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b""))


def wav() -> str:
    """A tone."""
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes((b"\x60" * 10 + b"\xa0" * 10) * 400 * _SECONDS)
    return _base64(file.getvalue())


def pdf(text: str) -> str:
    """One page, with a line for each sentence. `text` is ASCII, without brackets."""
    lines = " ".join(f"({line}) '" for line in text.replace(". ", ".\n").splitlines())
    page = f"BT /F 11 Tf 14 TL 40 780 Td {lines} ET"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
        f"<</Length {len(page)}>>\nstream\n{page}\nendstream",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    body, table = "%PDF-1.4\n", "xref\n0 6\n0000000000 65535 f \n"
    for number, each in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{each}\nendobj\n"
    return _base64(f"{body}{table}trailer\n<</Size 6/Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF\n".encode())


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
