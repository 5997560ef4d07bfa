"""What each release wrote or shipped still opens whole. The folders are named after the releases' commits.

Each file was written by that release's own code, against a simulated provider on loopback. A file in `serialised/`
holds a model, and conversations with what that release sent of them.
"""

import json
import shutil
from pathlib import Path

import pytest
from langchain_core.load import dumpd, load

from conformance import adapters
from conformance.results.baseline_file import read_contents
from conformance.results.releases import current_release
from conformance.results.store import read_results, write_results
from tests.adapters.server import Server, body
from tests.command import conformance_in_process

HERE = Path(__file__).parent


def each_stored(pattern):
    return pytest.mark.parametrize("file", sorted(HERE.glob(pattern)), ids=lambda file: str(file.relative_to(HERE)))


def read_json(file):
    return json.loads(Path(file).read_text("utf-8"))


def part_like(old, new):
    """`new`, without the keys that `old` lacks at any depth."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: part_like(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(part_like, old, new))
    return new


@pytest.fixture(autouse=True)
def in_a_copy(file, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(HERE / file.relative_to(HERE).parts[0], tmp_path / "project"))


@each_stored("*/*results.json")
def test_results_lose_nothing_when_they_are_read_and_written_again(file):
    write_results(read_results(file), Path("again.json"))
    stored = read_json(file)

    assert part_like(stored, read_json("again.json")) == stored
    assert read_results(Path("again.json")) == read_results(file)
    assert conformance_in_process("report", file.name, "--out=report") == 0


@each_stored("*/results.json")
def test_a_provider_file_scenarios_and_their_baseline_give_the_same_run(file):
    cases = read_results(file).cases
    chosen = {f"--{key}={getattr(case, key)}" for case in cases for key in ("adapter", "via", "protocol")}
    files = ["--provider=house.yaml", "--scenario=chained.yaml", "--scenario=resent-call.yaml"]

    assert conformance_in_process("run", *sorted(chosen), *files, "--out=now") == 0
    assert conformance_in_process("diff", "results.json", "now") == 0
    assert {case.id: case.verdict for case in read_results(Path("now")).cases} == {c.id: c.verdict for c in cases}


@each_stored("*/conformance-baseline.yaml")
def test_a_baseline_is_known_to_be_from_a_past_release(file):
    assert read_contents(file).checks < current_release()


@each_stored("*/cassettes")
def test_every_cassette_replays(file):
    assert conformance_in_process("run", "--cassettes=cassettes", "--scenario=chained.yaml", "--via=stream") == 0
    replayed = [(case.source, case.verdict) for case in read_results(Path("reports/latest")).cases if case.adapter]

    assert replayed == [("recorded", "pass")] * len(list(file.rglob("*.yaml")))


def load_model(file, text):
    keys = dict.fromkeys(["ANTHROPIC_API_KEY", "DEEPSEEK_API_KEY", "OPENAI_API_KEY", "VLLM_API_KEY"], "made-up")
    allowed = [getattr(adapters, file.stem)]
    return load(json.loads(text)["model"], allowed_objects=allowed, valid_namespaces=["conformance"], secrets_map=keys)


@pytest.mark.langchain
@each_stored("*/serialised/*.json")
def test_a_model_loads_whole_and_keeps_its_serialised_name(file):
    stored, model = read_json(file)["model"], load_model(file, file.read_text("utf-8"))
    stored["kwargs"].pop("openai_api_key", None)  # it is loaded, but is written again under the provider's own variable

    assert type(model) is getattr(adapters, file.stem)
    assert dumpd(model)["id"] == ["conformance", "adapters", file.stem]
    assert part_like(stored, dumpd(model)) == stored


@pytest.mark.langchain
@each_stored("*/serialised/*.json")
def test_messages_go_back_as_the_release_sent_them(file):
    with Server() as server:
        server.answer(body({"error": {"message": "Only the request matters."}}, 400))
        model = load_model(file, file.read_text("utf-8").replace("127.0.0.1:9", f"127.0.0.1:{server.server_port}"))
        tool = {"name": "get_weather", "description": "The weather.", "parameters": {"type": "object"}}
        for history in read_json(file)["histories"]:
            with pytest.raises(Exception, match="Only the request matters"):
                model.bind_tools([tool]).invoke(load(history["messages"], allowed_objects="messages"))
            assert {key: server.requests[-1][key] for key in history["sent"]} == history["sent"]
            assert "made-up" in str(server.headers[-1])
        server.shutdown()
