import re
from pathlib import Path

from conformance.recordings import read_cassette
from conformance.results.baseline import read_baseline

PAGE = Path(__file__).parents[2] / "docs/formats.md"


def example(heading, folder):
    path = folder / "example.yaml"
    path.write_text(re.search(rf"## {heading}\n.*?```yaml\n(.*?)```", PAGE.read_text("utf-8"), re.S)[1])
    return path


def test_the_cassette_in_the_docs_is_one(tmp_path):
    [take] = read_cassette(example("Cassettes", tmp_path)).turns
    assert (take.exchange.response.ending, len(take.exchange.response.chunks)) == ("cut", 2)


def test_the_baseline_in_the_docs_is_one(tmp_path):
    assert len(read_baseline(example("Baselines", tmp_path)).contents.known) == 10
