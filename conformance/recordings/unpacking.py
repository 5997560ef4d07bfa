"""From a file or a body as it was stored to its plain bytes, within limits."""

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Callable
from pathlib import Path

import brotli  # type: ignore[import-untyped]
import zstandard

from conformance.core.sse import SSE
from conformance.protocols.registry import framing_of
from conformance.providers.files import InputError, read_bytes

MAX_RECORDING_BYTES = 64 * 2**20  # twice a stream of 100,000 frames
MAX_UNPACKED_BYTES = 64 * 2**20

_MAGIC = {b"\x1f\x8b": "gzip", b"\x28\xb5\x2f\xfd": "zstd"}
_PLAIN = re.compile(rb'\s*(\{\s*"|\[\s*\{|data:|event:|: |<!DOCTYPE|<html)')
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1f]")


def read_file(path: Path) -> bytes:
    """The file's bytes, unpacked, in UTF-8 if a byte-order mark said otherwise, and without that mark."""
    data = unpack(read_bytes(path, MAX_RECORDING_BYTES), "", path)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # what `>` writes in Windows PowerShell
        try:
            return data.decode("utf-16").encode()
        except UnicodeDecodeError as error:
            raise InputError(f"is damaged UTF-16 ({error.reason}); save it as UTF-8", path) from None
    return data.removeprefix(codecs.BOM_UTF8)


def unpack(data: bytes, content_encoding: str, path: Path) -> bytes:
    """Recorders decode a body and keep its header, or filter the header and keep the body, so the bytes decide."""
    named = [name for name in re.findall(r"[\w-]+", content_encoding.lower()) if name in _DECODERS]
    for name in reversed(named or [""]):
        coding = next((coding for magic, coding in _MAGIC.items() if data.startswith(magic)), name)
        if not coding or _is_plain(data):
            break
        data = decompress(data, coding, path)
    return data


def decompress(data: bytes, coding: str, path: Path | None = None) -> bytes:
    """Undoes one of `CODINGS`."""
    try:
        data = _DECODERS[coding](data)
    except (OSError, EOFError, zlib.error, brotli.error, zstandard.ZstdError) as error:
        raise InputError(f"has damaged {coding} data: {error}", path) from None
    check_unpacked(len(data), path)
    return data


def check_frames(body: bytes, path: Path) -> None:
    if limit := (framing_of(body) or SSE).meter()(body):
        raise InputError(f"has a response that is over {limit}", path)


def check_unpacked(size: int, path: Path | None) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise InputError(f"is over the unpacked size limit of {MAX_UNPACKED_BYTES // 2**20} MiB", path)


def _is_plain(data: bytes) -> bool:
    return bool(_PLAIN.match(data)) or (data.isascii() and not _CONTROL.search(data))


def _gzip(data: bytes) -> bytes:
    return gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_UNPACKED_BYTES + 1)


def _deflate(data: bytes) -> bytes:
    # HTTP's "deflate" should have zlib's two-byte header, but some servers leave it out.
    wrapped = data[0] & 0x0F == zlib.DEFLATED and int.from_bytes(data[:2]) % 31 == 0
    decoder = zlib.decompressobj(zlib.MAX_WBITS if wrapped else -zlib.MAX_WBITS)
    return _whole(decoder.decompress(data, MAX_UNPACKED_BYTES + 1), decoder.eof)


def _brotli(data: bytes) -> bytes:
    decoder = brotli.Decompressor()
    return _whole(decoder.process(data, output_buffer_limit=MAX_UNPACKED_BYTES + 1), decoder.is_finished())


def _zstd(data: bytes) -> bytes:
    # Only the reader takes a limit, and only the decoder object can tell that its input stopped early.
    plain = zstandard.ZstdDecompressor().stream_reader(data, read_across_frames=True).read(MAX_UNPACKED_BYTES + 1)
    decoder = zstandard.ZstdDecompressor().decompressobj()
    if len(plain) <= MAX_UNPACKED_BYTES:
        decoder.decompress(data)
    return _whole(plain, decoder.eof)


def _whole(plain: bytes, finished: bool) -> bytes:
    if not finished and len(plain) <= MAX_UNPACKED_BYTES:
        raise EOFError("it ends too early")
    return plain


_DECODERS: dict[str, Callable[[bytes], bytes]] = {"gzip": _gzip, "deflate": _deflate, "br": _brotli, "zstd": _zstd}
CODINGS = tuple(_DECODERS)
