"""`conformance compare`, and the protocol in which a config's entry is tested."""

import json
from pathlib import Path

import pytest

from conformance.results.store import read_results
from tests.command import conformance_in_process

pytestmark = pytest.mark.langchain
WRAPS_ERRORS = """
from langchain_openai import ChatOpenAI

class Mine(ChatOpenAI):
    def _generate(self, *args, **kwargs):
        try:
            return super()._generate(*args, **kwargs)
        except Exception as error:
            raise RuntimeError(str(error)) from error
"""
REFUSED = {
    "title": "Busy",
    "turns": [{"user": "Hi", "status": 429, "reply": {"error": "Slow down."}, "raises": "must"}],
}


@pytest.fixture
def compare(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (conformance_in_process("compare", *arguments), capsys.readouterr().out)


def test_it_shows_what_a_swap_changes_and_the_reverse_swap_is_worse(compare):
    options = ["--provider=deepseek", "--scenario=streaming-tool-call-then-continuation", "--via=stream"]
    status, out = compare("langchain-deepseek", *options)

    assert status == 0
    for line in ("messages[].reasoning_content: 1 case", '- "<str>"\n    + "<list>"', "in place of a message"):
        assert line in out
    assert "MUSTs that only langchain-deepseek breaks\n  request.echo" in out
    assert compare("reference", "langchain-deepseek", *options)[0] == 1


def test_an_adapter_does_not_differ_from_itself(compare):
    status, out = compare("reference", "reference", "--scenario=tool-id-missing", "--provider=generic")
    assert (status, out.count("no differences")) == (0, 3)


def test_an_exception_that_handlers_would_miss_is_worse(compare):
    Path("mine.py").write_text(WRAPS_ERRORS)
    Path("busy.yaml").write_text(
        json.dumps(REFUSED | {"turns": [REFUSED["turns"][0] | {"headers": {"retry-after-ms": "1"}}]})
    )
    options = ["--scenario=busy.yaml", "--via=invoke", "--provider=generic"]
    status, out = compare("langchain-openai", "mine.py:Mine", *options)

    assert status == 1
    assert all(f"WORSE {place}" in out for place in ("the name", "the class", "status_code"))
    assert "Exceptions: no differences" in compare("langchain-openai", *options)[1]


def test_adapters_that_share_no_protocol_are_refused(compare):
    assert compare("langchain-deepseek", "langchain-anthropic", "--scenario=plain-answer")[0] == 2


@pytest.mark.parametrize(
    ("entry", "protocol"),
    [
        ({"use": "langchain_openai:ChatOpenAI", "use_responses_api": True}, "responses"),
        ({"use": "langchain_openai:ChatOpenAI", "reasoning": {"effort": "low"}}, "responses"),
        ({"use": "langchain_openai:ChatOpenAI"}, "chat"),
        ({"use": "conformance_adapter:MessagesAdapter"}, "messages"),
    ],
)
def test_an_entry_is_tested_in_the_protocol_that_it_speaks(compare, entry, protocol):
    Path("config.yaml").write_text(json.dumps({"models": [{"name": "mine", "model": "m", **entry}]}))
    options = ["--scenario=plain-answer", "--via=invoke"]
    status, out = compare("config.yaml:mine", *options)
    assert (status, "(path)" in out, "in 1 case" in out) == (0, False, True)
    if entry.get("use_responses_api"):
        assert conformance_in_process("run", "--config=config.yaml", *options, "--jobs=1") == 0
        assert {case.protocol for case in read_results(Path("reports/latest")).cases} == {protocol}
