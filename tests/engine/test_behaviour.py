import pytest

from tests.engine.running import run


@pytest.mark.parametrize("adapter", ["langchain-openai", "openai"])
def test_a_case_that_passes_keeps_the_class_of_its_exception(adapter, tmp_path):
    limited = tmp_path / "limited.yaml"
    limited.write_text("{title: Limited, turns: [{user: Hi, status: 429, reply: {error: Slow down.}}]}")
    cases = {case.scenario: case for case in run(adapter, "generic", [str(limited), "plain-answer"], ["invoke"])}
    assert (cases["limited"].verdict, cases["plain-answer"].behaviour) == ("pass", "answered")
    assert cases["limited"].behaviour.startswith(f"raised {adapter.replace('-', '_')}.")
    assert "RateLimitError" in cases["limited"].behaviour
