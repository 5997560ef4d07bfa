import json
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import openai
import pytest
from typer.testing import CliRunner

from conformance.cli import app
from conformance.providers import InputError
from conformance.results.store import read_results

GUIDE = (Path(__file__).parents[2] / "docs/debugging.md").read_text(encoding="utf-8")
MODEL = "streaming-tool-call-then-continuation"


@contextmanager
def serving(folder, *options):
    command = [sys.executable, "-m", "conformance", "serve", "--provider", "deepseek", "--out", "out", *options]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield server, server.stdout.readline().split()[-1]
        finally:
            server.kill()


def curl(url, messages):
    body = json.dumps({"model": MODEL, "messages": messages})
    command = ["curl", "-sS", "--fail", "--noproxy", "*", f"{url}/chat/completions", "--data-raw", body]
    return json.loads(subprocess.check_output(command, timeout=60))["choices"][0]["message"]


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_the_sdk_and_curl_finish_a_tool_conversation(tmp_path, monkeypatch):
    with serving(tmp_path) as (server, url):
        monkeypatch.setenv("BASE_URL", url)
        exec(re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1], names := {})
        assert [message["role"] for message in names["messages"]] == ["user", "assistant", "tool"]
        assert "18" in names["message"].content

        question = {"role": "user", "content": "Weather?"}
        reply = curl(url, [question])
        result = {"role": "tool", "tool_call_id": reply["tool_calls"][0]["id"], "content": "warm"}
        assert curl(url, [question, reply, result])["content"] == "It is 18 °C."

        server.send_signal(signal.SIGINT)
        server.communicate(timeout=60)
    assert server.returncode == 0
    assert [(case.adapter, case.verdict) for case in read_results(tmp_path / "out").cases] == [("client", "pass")]
    assert (tmp_path / "out/index.html").is_file()


def test_a_client_that_drops_the_echo_gets_the_400_and_the_finding(tmp_path):
    with serving(tmp_path) as (server, url), openai.OpenAI(base_url=url, api_key="made-up-key") as client:
        messages = [{"role": "user", "content": "Weather?"}]
        chunks = list(client.chat.completions.create(model=MODEL, messages=messages, stream=True))
        pieces = [call for chunk in chunks for call in chunk.choices[0].delta.tool_calls or ()]
        function = {"name": pieces[0].function.name, "arguments": "".join(each.function.arguments for each in pieces)}
        messages += [
            {"role": "assistant", "tool_calls": [{"id": pieces[0].id, "type": "function", "function": function}]},
            {"role": "tool", "tool_call_id": pieces[0].id, "content": "warm"},
        ]
        with pytest.raises(openai.BadRequestError, match="reasoning_content"):
            client.chat.completions.create(model=MODEL, messages=messages)
        assert any("request.echo (MUST" in line for line in server.stdout)  # while it is still serving

        server.terminate()
        server.communicate(timeout=60)
    (case,) = read_results(tmp_path / "out").cases
    assert (server.returncode, [(each.rule, each.turn) for each in case.findings]) == (1, [("request.echo", 2)])
    assert "made-up-key" not in (tmp_path / "out/results.json").read_text()


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(InputError, match="Give another --port"):
        args = ["serve", "--port", str(taken.getsockname()[1]), "--scenario", MODEL, "--out", str(tmp_path)]
        CliRunner().invoke(app, args, catch_exceptions=False)


def test_an_sdk_under_its_real_models_name_recovers_from_a_file_of_replies(tmp_path):
    (tmp_path / "flaky.yaml").write_text("- {status: 503, headers: {retry-after-ms: 1}}\n- reply: {text: Back.}")
    with serving(tmp_path, "--replies=flaky.yaml") as (server, url), openai.OpenAI(base_url=url, api_key="x") as client:
        reply = client.chat.completions.create(model="deepseek-chat", messages=[{"role": "user", "content": "Hi"}])
        server.terminate()
        server.communicate(timeout=60)
    (case,) = read_results(tmp_path / "out").cases
    assert reply.choices[0].message.content == "Back."
    assert (case.scenario, case.verdict, case.behaviour) == ("flaky", "pass", "recovered after 2 requests")
