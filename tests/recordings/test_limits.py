"""Each file is read in a process with capped memory and CPU, so a limit that is checked too late fails the test."""

import gzip
import subprocess
import sys
import zlib

import brotli
import pytest
import zstandard

from tests.recordings.samples import STREAM, cassette, interaction

MIB = 2**20
CAPPED = """
import pathlib, resource, sys
resource.setrlimit(resource.RLIMIT_AS, (768 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
from conformance.providers.files import InputError
from conformance.recordings import read_recording
try:
    read_recording(pathlib.Path(sys.argv[1]))
except InputError as error:
    print(error.cause)
"""


def gigabyte(feed, finish):
    return b"".join([*(feed(bytes(16 * MIB)) for _ in range(64)), finish()])


def body(coding, data):
    return cassette(interaction(data, {"content-encoding": [coding]}))


def deflated():
    packer = zlib.compressobj(1)
    return body("deflate", gigabyte(packer.compress, packer.flush))


def brotlied():
    packer = brotli.Compressor(quality=1)
    return body("br", gigabyte(packer.process, packer.finish))


def aliases():
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join(["a0: &a0 x", *levels, "interactions: *a11"]).encode()


FILES = {
    "file": (lambda: bytes(65 * MIB), "file size limit"),
    "gzip": (lambda: gzip.compress(bytes(16 * MIB)) * 64, "unpacked size limit"),
    "deflate": (deflated, "unpacked size limit"),
    "brotli": (brotlied, "unpacked size limit"),
    "zstd": (lambda: body("zstd", zstandard.compress(bytes(16 * MIB)) * 64), "unpacked size limit"),
    "many-bodies": (lambda: cassette(*[interaction(zstandard.compress(bytes(16 * MIB)))] * 64), "unpacked size limit"),
    "frame": (lambda: STREAM.replace("巴黎".encode(), b"x" * 17 * MIB), "frame size limit"),
    "frames": (lambda: body("gzip", gzip.compress(b":\n\n" * 20 * MIB)), "1,000,000 frames"),
    "lines": (lambda: b"{}\n" * 20 * MIB, "1,000,000 frames"),
    "aliases": (aliases, "alias limit"),
    "yaml-nesting": (lambda: b"interactions: " + b"[" * 2 * MIB, "nesting limit"),
    "yaml-nodes": (lambda: b"interactions: [" + b"a," * 8 * MIB + b"]", "YAML nodes"),
    "json-nesting": (lambda: b'{"choices":' + b"[" * MIB, "nesting limit"),
    "json-65-levels": (lambda: b'{"choices":' + b"[" * 64 + b"]" * 64 + b"}", "nesting limit"),
}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on address space")
@pytest.mark.parametrize("name", FILES)
def test_a_file_past_a_limit_is_refused_by_name(tmp_path, name):
    make, limit = FILES[name]
    (path := tmp_path / name).write_bytes(make())
    assert limit in subprocess.check_output([sys.executable, "-c", CAPPED, path], text=True)
    path.unlink()
