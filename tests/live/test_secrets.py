import json
import socket
from dataclasses import replace
from multiprocessing import AuthenticationError

import pytest

from conformance.modes.live import Broker, LiveOptions
from tests.live.endpoint import ANSWER, REASONING

KEY = "sk-real-0123456789abcdef"
NOSY = """
import pathlib
from langchain_openai import ChatOpenAI

def make(model, base_url, api_key):
    pathlib.Path("given-key").write_text(api_key)
    return ChatOpenAI(model=model, base_url=base_url, api_key=api_key)
"""


@pytest.fixture(autouse=True)
def keys(monkeypatch):
    monkeypatch.setenv("DEEPSEEK_API_KEY", KEY)
    monkeypatch.setenv("MY_KEY", KEY + "\n")


def sent_keys(endpoint):
    return {headers["authorization"] for headers in endpoint.headers}


def test_a_usual_key_does_not_follow_base_url(serve, live):
    endpoint = serve()
    live(endpoint, "--via", "stream", model="deepseek:m")
    assert sent_keys(endpoint) == {None}


def test_a_usual_key_goes_to_the_providers_own_url(serve, command, tmp_path):
    endpoint = serve()
    (tmp_path / "mine.yaml").write_text(f"endpoint: {{url: '{endpoint.url}', key_variable: MY_KEY}}")
    assert command("live", "mine.yaml:m", "--scenario", "plain-answer", "--via", "invoke").status == 0
    assert sent_keys(endpoint) == {f"Bearer {KEY}"}


def test_the_adapter_never_has_the_key(serve, live, tmp_path):
    endpoint = serve()
    (tmp_path / "nosy.py").write_text(NOSY)
    run = live(endpoint, "--api-key-env", "MY_KEY", "--adapter", "nosy.py:make", "--via", "stream")
    assert len(endpoint.bodies) > 2
    assert sent_keys(endpoint) == {f"Bearer {KEY}"}
    assert (tmp_path / "given-key").read_text()
    assert KEY not in run.everything_written()


def test_a_missing_key_sends_nothing(serve, live):
    endpoint = serve()
    run = live(endpoint, "--api-key-env", "NO_SUCH_KEY")
    assert (run.status, endpoint.bodies) == (3, [])
    assert "NO_SUCH_KEY is not set" in run.output


def test_a_key_typed_in_place_of_its_variable_is_not_repeated(serve, live):
    run = live(serve(), "--api-key-env", KEY)
    assert run.status == 2
    assert KEY not in run.output


@pytest.mark.parametrize("status", [200, 400, 401])
def test_an_echoed_key_reaches_no_output(serve, live, status):
    def echo(handler, body):
        key = handler.headers["authorization"]
        return handler.fail(status, f"You sent {key}", headers=[("server", key), ("set-cookie", key)], compress=True)

    written = live(serve(intercept=echo), "--api-key-env", "MY_KEY", "--record", "tapes").everything_written()
    assert "You sent Bearer ***" in written
    assert KEY not in written


def test_a_redirect_is_not_followed(serve, live):
    elsewhere = serve()
    endpoint = serve(
        intercept=lambda handler, body: handler.send(307, {}, [("location", f"{elsewhere.url}/chat/completions")])
    )
    run = live(endpoint, "--api-key-env", "MY_KEY")
    assert (run.status, elsewhere.bodies) == (3, [])
    assert "redirects are not followed" in run.output


def test_a_proxy_from_the_environment_is_used(serve, live, monkeypatch):
    endpoint, proxy = serve(), serve()
    monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
    monkeypatch.setenv("no_proxy", "")
    assert live(endpoint, "--via", "stream").status == 0
    assert (len(proxy.bodies), endpoint.bodies) == (2, [])


@pytest.mark.parametrize("record", [False, True])
def test_the_models_text_is_kept_only_when_recording(serve, live, record):
    def refuses_quoting(handler, body):
        history = str(body["messages"])
        return "reasoning_content" in history and handler.fail(400, f"Bad history: {history}")

    adapters = ("--adapter", "langchain-openai", "--adapter", "patched-deepseek")
    run = live(serve(intercept=refuses_quoting), *adapters, *(["--record", "tapes"] if record else []))
    assert any("message.reasoning" in outcome for outcome in run.outcomes("langchain-openai"))
    written = run.everything_written()
    assert [text in written for text in (REASONING[:9], REASONING[9:30], ANSWER[:9])] == [record] * 3


def test_a_key_that_is_spread_over_frames_is_blanked(serve, live):
    def echo(handler, body):
        pieces = [f"Your key is {KEY[:9]}", KEY[9:20], f"{KEY[20:]}, I hear."]
        frames = handler.frames(body)
        said = [frames[-4].replace(json.dumps(ANSWER[9:]).encode(), json.dumps(each).encode()) for each in pieces]
        return body.get("stream") and handler.stream([frames[0], *said, *frames[-3:]])

    options = ("--api-key-env", "MY_KEY", "--record", "tapes", "--adapter", "langchain-openai", "--via", "stream")
    written = live(serve(intercept=echo), *options, scenario="plain-answer").everything_written()
    assert f"Your key is {'*' * len(KEY)}, I hear." in written
    assert KEY[9:20] not in written


CONFIG = """
models:
  - name: mine
    use: langchain_openai:ChatOpenAI
    model: m
    default_query: {api-key: $GATEWAY, tenant: $TENANT}
    extra_body: {api_key: $UPSTREAM, routing: [{token: literal-secret-1}]}
"""


def test_a_configs_secrets_are_blanked_wherever_it_puts_them(serve, live, tmp_path, monkeypatch):
    secrets = {"GATEWAY": "gw-secret-1", "TENANT": "tenant-secret-1", "UPSTREAM": "up-secret-1"}
    for name, value in secrets.items():
        monkeypatch.setenv(name, value)
    (tmp_path / "config.yaml").write_text(CONFIG)
    endpoint = serve(intercept=lambda handler, body: "api_key" in body and handler.fail(400, f"Odd: {body}"))
    run = live(endpoint, "--config", "config.yaml", "--record", "tapes", "--via", "invoke", scenario="plain-answer")
    (tmp_path / "config.yaml").unlink()
    assert "up-secret-1" in [body.get("api_key") for body in endpoint.bodies]
    assert "secret-1" not in run.everything_written()


def test_an_error_body_is_shown_in_private_results(serve, live):
    def wrong_shape(handler, body):
        words = f"No such temperature, {handler.headers['authorization']}"
        return isinstance(body.get("temperature"), str) and handler.send(400, {"detail": words})

    run = live(serve(intercept=wrong_shape), "--api-key-env", "MY_KEY", "--adapter=none", scenario="invalid-request")
    assert "No such temperature, Bearer ***" in run.cases(None)[0]["findings"][0]["actual"]


def test_the_broker_lets_in_only_those_who_have_its_password():
    with Broker([], LiveOptions()) as broker, socket.create_connection(("127.0.0.1", broker.address.port)):
        with pytest.raises(AuthenticationError):
            replace(broker.address, password=b"wrong").connect()
        broker.address.connect().close()  # though the first connection is still silent
