"""Each reported fault has a scenario, and a sound client passes every scenario."""

import os
import sys
from pathlib import Path

import pytest

from conformance.results.store import read_results
from conformance.suite import find_scenarios
from tests.command import conformance_in_process

SOUND = f"{Path(__file__).with_name('sound.py')}:make"
FAULTS = {
    "Reasoning is not sent back after a checkpoint": "converse-signed-reasoning",  # on the call path `events`
    "Reasoning is read at the wrong depth": "converse-signed-reasoning",
    "A signature goes back with no text": "converse-signature-alone",
    # Bedrock sends the tags as text, so passing them on loses nothing. The scenario takes either reading.
    "Nova's thinking tags reach the answer": "converse-thinking-tags",
    "Gemini's signed thinking is sent as Claude's": "provider-change-after-signed-call",
    "A block of Responses crashes the client after a fallback": "provider-change-after-encrypted-reasoning",
    "Parallel results go in a message each": "parallel-tool-calls",
    "A summariser with no tools is sent a history with calls": "converse-history-without-tools",
    "An empty reply goes back as an empty message": "converse-empty-reply",
    "Streamed input goes back as a string": "streaming-tool-call-then-continuation",
    "A call's name in the history breaks the pattern": "converse-call-name-in-history",
    "Optional parameters pass the limit on unions": "converse-optional-parameters",
    "Structured output forces a call while thinking": "converse-structured-while-thinking",
    # Under `bedrock-opus`, which refuses those that a client adds. For one that the application sets, 400 is right.
    "Sampling settings go to a model that refuses them": "plain-answer",
    "A temperature of 0 is taken for unset": "converse-temperature-zero",
    "Cache counts are left out of the input": "converse-cached-prompt",
    "Cache counts are subtracted from an input that never had them": "converse-cached-prompt",
    "No cache point is ever sent": "cache-marks",
    "Exception frames are dropped": "converse-throttled-in-stream",
    "A standard video block crashes the conversion": "converse-video",
}


def run(out, *arguments, adapter=SOUND):
    conformance_in_process("run", "--protocol=converse", "--adapter", adapter, "--out", out, *arguments)
    return [case for case in read_results(out).cases if case.adapter]


def not_passed(cases):
    return {case.scenario: case.verdict for case in cases if case.verdict != "pass"}


def test_every_reported_fault_has_a_scenario():
    assert len(FAULTS) == 20
    assert set(FAULTS.values()) <= {each.id for each in find_scenarios() if each.runs_in("converse")}


def test_the_sound_client_passes_the_scenarios_of_converse(tmp_path):
    cases = run(tmp_path, "--provider=bedrock", "--scenario=converse/*", "--via=stream")

    assert len(cases) > 25
    assert not_passed(cases) == {"converse-video": "skip"}  # which Claude does not take


@pytest.mark.slow
@pytest.mark.parametrize("provider", ["generic", "bedrock-nova"])
def test_the_sound_client_passes_all_that_converse_can_ask(tmp_path, provider):
    cases = run(tmp_path, f"--provider={provider}", "--via=invoke", "--via=stream")

    assert not_passed(cases) == dict.fromkeys(["tool-choice-none", "document-by-url", "image-by-url"], "skip")


FAULTY = """
import os
from tests.protocols.converse import sound

class Hiding(sound.SoundModel):
    def _generate(self, *arguments, **options):
        try:
            return super()._generate(*arguments, **options)
        except ValueError:
            message = sound.AIMessage("", response_metadata={"stop_reason": "malformed_model_output"})
            return sound.ChatResult(generations=[sound.ChatGeneration(message=message)])

def make(model, base_url, api_key):
    assert "AWS_PROFILE" not in os.environ and os.environ["AWS_ACCESS_KEY_ID"] == api_key
    assert os.environ["AWS_EC2_METADATA_DISABLED"] == "true"
    return Hiding(client=sound.runtime_client(base_url, api_key, 5), fields={"modelId": model})
"""


def test_a_client_that_hides_a_failed_reply_fails_and_never_sees_the_users_credentials(tmp_path, monkeypatch):
    monkeypatch.setenv("AWS_PROFILE", "production")
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", "the-users-own")
    (file := tmp_path / "faulty.py").write_text(FAULTY)

    (case,) = run(tmp_path, "--scenario=converse-malformed-output", "--via=invoke", adapter=f"{file}:make")

    assert "message.failed-finish" in [finding.rule for finding in case.findings]
    assert (os.environ["AWS_PROFILE"], os.environ["AWS_ACCESS_KEY_ID"]) == ("production", "the-users-own")


@pytest.mark.parametrize(("adapter", "package"), [("boto3", "boto3"), ("langchain-aws", "langchain_aws")])
def test_a_missing_client_gets_the_command_that_installs_it(adapter, package, monkeypatch, capsys, tmp_path):
    monkeypatch.setitem(sys.modules, package, None)

    assert conformance_in_process("run", "--adapter", adapter, "--scenario=plain-answer", "--out", tmp_path) == 2
    assert f"pip install {adapter}" in capsys.readouterr().err
