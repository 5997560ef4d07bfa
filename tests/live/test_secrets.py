import pytest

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
