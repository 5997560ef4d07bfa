"""How URLs are read and made, whether a protocol has the model in them or not."""

import pytest

from conformance.core.api_path import ApiPath
from conformance.core.http import Request
from conformance.modes.live.models import LiveEndpoint, LiveOptions, Model, endpoint_of
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import load_provider

GEMINI = ApiPath("/models/{model}:generateContent", "/models/{model}:streamGenerateContent?alt=sse", "/v1beta")
CONVERSE = ApiPath("/model/{model}/converse", "/model/{model}/converse-stream", "")
VERTEX = "/v1beta1/projects/p/locations/l/publishers/google"


@pytest.mark.parametrize(
    ("path", "url", "parts"),
    [
        (GEMINI, "/v1/models/flash-3:generateContent", ("/v1", "flash-3", False)),
        (GEMINI, f"{VERTEX}/models/flash-3:streamGenerateContent?alt=sse", (VERTEX, "flash-3", True)),
        (GEMINI, "/v1/models/flash-3:countTokens", None),
        (CONVERSE, "https://host/model/nova-v1%3A0/converse", ("https://host", "nova-v1:0", False)),
        (CONVERSE, "/model/arn:aws:profile/nova-v1:0/converse-stream", ("", "arn:aws:profile/nova-v1:0", True)),
        (CONVERSE, "/v1/converse", None),
        (PROTOCOLS["chat"].path, "/openai/chat/completions/?api-version=1", ("/openai", None, None)),
        (PROTOCOLS["messages"].path, "/v1/messages/count_tokens", None),
    ],
)
def test_a_url_is_taken_apart(path, url, parts):
    assert path.parse(url) == parts


@pytest.mark.parametrize(
    ("protocol", "typed", "base"),
    [
        ("chat", "http://127.0.0.1:1", "http://127.0.0.1:1"),
        ("chat", " http://127.0.0.1:1/a%2Fb/v1/ ", "http://127.0.0.1:1/a%2Fb/v1"),
        ("messages", "http://127.0.0.1:1/anthropic", "http://127.0.0.1:1/anthropic/v1"),
        ("messages", "http://127.0.0.1:1/messages", "http://127.0.0.1:1"),
        ("responses", "http://127.0.0.1:1/v1/chat/completions?x=1", "http://127.0.0.1:1/v1?x=1"),
    ],
)
def test_a_base_url_is_read_as_the_sdk_would(protocol, typed, base):
    endpoint = endpoint_of(Model("generic", "m", protocol), load_provider("generic"), LiveOptions(base_url=typed))
    assert endpoint.base_url == base


@pytest.mark.parametrize("query", ["", "?key=made-up-0123456789", "?api-version=1&key=made-up-0123456789"])
def test_credentials_in_the_base_url_are_sent_and_not_kept(query):
    endpoint = LiveEndpoint(f"http://me:made-up-password@127.0.0.1:1/v1{query}", None, False)
    kept = Request(b"", GEMINI.filled("m", True)).under(endpoint.base_url)

    assert "made-up" not in kept.url
    whole = f"http://me:made-up-password@127.0.0.1:1/v1/models/m:streamGenerateContent{query + '&' if query else '?'}"
    assert endpoint.as_sent(kept).url == f"{whole}alt=sse"
