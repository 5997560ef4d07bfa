"""The guide's blocks run as they are pasted."""

import re
import sys
from pathlib import Path

import pytest
import yaml

import conformance.adapters
from conformance.adapters import ChatCompletionsAdapter, JinaClient
from tests.adapters.server import body, call, says

PAGE = (Path(__file__).parents[2] / "docs/adapter.md").read_text(encoding="utf-8")
REPLY = says({"reasoning_content": "17 * 3", "content": "51"})


def fenced(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture
def on_loopback(server, monkeypatch):
    """The examples name no URL, so the classes that they import are aimed at the server."""

    class Adapter(ChatCompletionsAdapter):
        def __init__(self, **settings):
            super().__init__(**settings, base_url=server.url)

    monkeypatch.setattr(conformance.adapters, "ChatCompletionsAdapter", Adapter)
    monkeypatch.setattr(conformance.adapters, "JinaClient", lambda: JinaClient(server.url))
    monkeypatch.setitem(sys.modules, "conformance_adapter", conformance.adapters)
    monkeypatch.setenv("DEEPSEEK_API_KEY", "made-up")
    monkeypatch.setenv("JINA_API_KEY", "made-up")


@pytest.fixture
def names(server, on_loopback, tmp_path, monkeypatch):
    """What the Python blocks define."""
    monkeypatch.chdir(tmp_path)
    Path("config.yaml").write_text(fenced("yaml")[0])
    server.answer(REPLY, REPLY, REPLY, body(b"page"))
    exec("\n".join(fenced("python")), names := {})
    return names


def test_the_examples_run(capsys, server, names):
    _, second, configured, _ = server.requests
    assert capsys.readouterr().out == "51\n['17 * 3']\n"
    assert second["messages"][1]["reasoning_content"] == "17 * 3"
    assert (configured["thinking"], configured["temperature"]) == ({"type": "enabled"}, 0.2)
    assert names["page"] == "page"


def test_the_middleware_lets_the_model_try_a_cut_call_again_but_not_for_ever(server, names):
    cut = says(call(0, "c", "write", '{"text": "Onc'), "length")
    server.answer(cut, cut, REPLY)
    assert names["agent"].invoke({"messages": ["Write it."]})["messages"][-1].text == "51"
    assert "Send a shorter call" in server.requests[-1]["messages"][-1]["content"]
    server.answer(cut)
    with pytest.raises(RuntimeError, match="three times"):
        names["agent"].invoke({"messages": ["Write it."]})


@pytest.mark.parametrize("thinking", [True, False])
def test_the_entry_works_with_the_lone_package_and_a_factory_that_only_merges_mappings(server, on_loopback, thinking):
    [entry] = yaml.safe_load(fenced("yaml")[0])["models"]
    assert entry["use"].startswith("conformance_adapter:")
    assert "thinking" not in entry  # DeerFlow takes only a mapping there
    switch = entry["when_thinking_enabled" if thinking else "when_thinking_disabled"]
    settings = {key: entry[key] for key in ("provider", "model", "output_version")} | switch
    server.answer(says({"content": "51"}))
    assert conformance.adapters.ChatCompletionsAdapter(**settings).invoke("hi").content == "51"
    assert server.requests[0]["thinking"] == {"type": "enabled" if thinking else "disabled"}
