import copy
import json

import pytest
import yaml
from langchain_openai import ChatOpenAI

from conformance.adapters import ChatCompletionsAdapter
from tests.adapters.protocols import PROTOCOLS
from tests.adapters.server import Server, says


@pytest.fixture(scope="session")
def adapters_server():
    with Server() as server:
        yield server
        server.shutdown()


@pytest.fixture
def server(adapters_server):
    adapters_server.reset()
    return adapters_server


@pytest.fixture
def build(server, tmp_path):
    """Makes an adapter aimed at the server. A mapping is written as a provider file."""

    def build(provider="generic", cls=ChatCompletionsAdapter, **settings):
        if isinstance(provider, dict):
            file = tmp_path / f"{provider.get('name', 'acme')}.yaml"
            file.write_text(yaml.safe_dump(provider))
            provider = file
        defaults = {"model": "m", "base_url": server.url, "api_key": "made-up", "max_retries": 0, "timeout": 10}
        return cls(provider=provider, **defaults | settings)

    return build


@pytest.fixture
def send(server, build):
    """The request that those messages become."""

    def send(provider, messages="hi", **settings):
        server.answer(says({"content": "ok"}))
        before = copy.deepcopy(messages)
        build(provider, **settings).invoke(messages)
        assert messages == before
        return server.requests[-1]

    return send


@pytest.fixture
def stock(server):
    """Makes a ChatOpenAI aimed at the server."""
    defaults = {"model": "m", "base_url": server.url, "api_key": "made-up", "max_retries": 0, "timeout": 10}
    return lambda **settings: ChatOpenAI(**defaults | {"stream_usage": True} | settings)


@pytest.fixture(params=PROTOCOLS, ids=str)
def protocol(request):
    return request.param


@pytest.fixture(scope="session")
def adapters_second_server():
    with Server() as server:
        yield server
        server.shutdown()


@pytest.fixture
def other_server(adapters_second_server):
    adapters_second_server.reset()
    return adapters_second_server


@pytest.fixture
def provider_file(tmp_path):
    """Writes a provider that has those sections in all three protocols."""

    def provider_file(**sections):
        file = tmp_path / "acme.yaml"
        file.write_text(json.dumps({**sections, "protocols": {"messages": sections, "responses": sections}}))
        return file

    return provider_file
