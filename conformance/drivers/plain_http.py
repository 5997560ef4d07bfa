"""Keeps a client that is built for each case from reading the CA bundle, which takes longer than the case."""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from conformance.drivers.environment import with_variables

NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
"""For the `verify` of an HTTP client that calls only the tap, which has no TLS."""

_CA_FOLDER = ssl.get_default_verify_paths().capath or str(Path(__file__).parent)
_built: dict[int, object] = {}
"""By id, since a builder need not be hashable. Keeping each alive keeps its id its own."""


@contextmanager
def without_ca_bundle(builder: object) -> Iterator[None]:
    """While the user's class or function builds a model, its HTTP clients are given a folder of certificates.

    OpenSSL reads a bundle at once, but a folder only for a TLS handshake, and the tap needs none. The first build is
    left alone: what it imports or caches may serve the user's other tests, and has to trust what it always does.
    """
    if id(builder) not in _built:
        yield
        _built[id(builder)] = builder
        return
    with with_variables({"SSL_CERT_FILE": None, "SSL_CERT_DIR": _CA_FOLDER}):
        yield
