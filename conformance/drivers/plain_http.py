"""Keeps a client that is built for each case from reading the CA bundle, which takes longer than the case."""

import ssl

NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
"""For the `verify` of an HTTP client that calls only the tap, which has no TLS."""
