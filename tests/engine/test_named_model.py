"""A simulated run under a real model's name."""

import pytest

from conformance.modes.repro.lookup import Lookup
from conformance.results.store import read_results
from tests.command import conformance_in_process

pytestmark = pytest.mark.langchain


def run(out, model):
    options = ("--adapter=langchain-openai", "--provider=gemini", "--scenario=chained-tool-calls", "--via=invoke")
    status = conformance_in_process("run", *options, f"--model={model}", f"--out={out}")
    (case,) = read_results(out).cases
    return status, case


def test_the_client_is_given_the_name_and_the_provider_behaves_as_for_that_model(tmp_path):
    (_, new), (_, old) = (run(tmp_path / model, model) for model in ("gemini-3.5-flash", "gemini-2.5-flash"))
    assert new.id == "gemini/gemini-3.5-flash/chained-tool-calls/langchain-openai/invoke"
    assert new.turns[0].request.body["model"] == "gemini-3.5-flash"
    assert [case.turns[1].response.status for case in (new, old)] == [400, 200]


def test_its_case_is_found_again_under_that_name(tmp_path):
    _, case = run(tmp_path, "gemini-3.5-flash")
    assert Lookup(read_results(tmp_path)).job(case).id == case.id
