"""No credential goes to a provider that it was not meant for."""

import json

import pytest
from langchain_anthropic import ChatAnthropic
from langchain_core.load import dumpd, dumps, loads

from conformance.adapters import MessagesAdapter
from conformance.providers import InputError
from tests.adapters.anthropic_messages.events import TEXT, says

pytestmark = [pytest.mark.langchain, pytest.mark.filterwarnings("ignore:The function `loads` is in beta")]
takes_tokens = pytest.mark.skipif(
    "anthropic_auth_token" not in MessagesAdapter.model_fields, reason="this ChatAnthropic takes no token"
)


@pytest.fixture(autouse=True)
def anthropic_account(monkeypatch, server):
    for name in ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"):
        monkeypatch.setenv(name, "anthropic-secret")
    monkeypatch.setenv("ANTHROPIC_CUSTOM_HEADERS", "X-Gateway-Key: anthropic-secret\nauthorization: anthropic-secret")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url.replace("/v1", "/ambient"))
    monkeypatch.delenv("DEEPSEEK_API_KEY", raising=False)
    server.answer(says(TEXT))


def test_a_provider_without_a_key_gets_none_of_anthropics(model, server):
    model(api_key=None).invoke("Hi")

    assert "anthropic-secret" not in str(server.headers[0])


def test_a_provider_gets_its_own_key(model, server, monkeypatch):
    monkeypatch.setenv("DEEPSEEK_API_KEY", "deepseek-secret")
    model(provider="deepseek", api_key=None).invoke("Hi")

    assert "deepseek-secret" in str(server.headers[0])
    assert "anthropic-secret" not in str(server.headers[0])


def test_a_missing_key_or_url_is_named():
    with pytest.raises(InputError, match="DEEPSEEK_API_KEY"):
        MessagesAdapter(provider="deepseek", model="m")
    with pytest.raises(InputError, match="pass base_url"):
        MessagesAdapter(model="m", api_key="made-up")


def test_the_url_is_the_providers_own_as_the_sdk_takes_it():
    model = MessagesAdapter(provider="deepseek", model="m", api_key="made-up")

    assert model.anthropic_api_url == "https://api.deepseek.com/anthropic"


def test_anthropic_itself_is_set_up_from_the_environment_as_chatanthropic_is(server):
    MessagesAdapter(provider="anthropic", model="m").invoke("Hi")

    assert server.paths == ["/ambient/v1/messages"]
    ChatAnthropic(model="m").invoke("Hi")
    names = ("X-Gateway-Key", "X-Api-Key", "Authorization")  # which of them is sent depends on the SDK's release
    ours, stocks = ([headers.get_all(name) for name in names] for headers in server.headers)
    assert ours == stocks
    assert "anthropic-secret" in str(ours)


@takes_tokens
def test_a_token_needs_no_key(model, server):
    model(provider="deepseek", api_key=None, auth_token="deepseek-token").invoke("Hi")

    assert server.headers[0].get_all("Authorization") == ["Bearer deepseek-token"]
    assert "anthropic-secret" not in str(server.headers[0])


@pytest.mark.parametrize("credential", ["api_key", pytest.param("auth_token", marks=takes_tokens)])
def test_a_model_that_is_dumped_and_loaded_keeps_to_its_own_key(model, server, monkeypatch, credential):
    monkeypatch.setenv("DEEPSEEK_API_KEY", "deepseek-secret")
    saved = dumps(model(provider="deepseek", thinking=False, **{"api_key": None, credential: "given-secret"}))
    loaded = loads(saved, allowed_objects=[MessagesAdapter], valid_namespaces=["conformance"], secrets_from_env=True)
    loaded.invoke("Hi")

    assert "given-secret" not in saved
    assert "ANTHROPIC_" not in saved
    assert "deepseek-secret" in str(server.headers[0])
    assert "anthropic-secret" not in str(server.headers[0])
    assert server.requests[0]["thinking"] == {"type": "disabled"}


def test_no_key_is_in_what_tracing_gets(model):
    built = model(api_key="given-secret")

    assert "given-secret" not in json.dumps([dumpd(built), built._get_invocation_params(), repr(built)], default=repr)
