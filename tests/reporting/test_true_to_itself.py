"""Whole reports, of recorded servers in three protocols and of someone's traffic, against themselves."""

import html
import re
from urllib.parse import urlsplit

import pytest

from conformance.reporting.answers import answers
from conformance.reporting.model import ReportModel
from conformance.results.causes import find_causes
from conformance.results.store import read_results
from conformance.suite import shipped
from tests.command import conformance_in_process

CLASSES = {"chat": "ChatCompletionsAdapter", "messages": "MessagesAdapter", "responses": "ResponsesAdapter"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    out = tmp_path_factory.mktemp("whole") / "out"
    options = [f"--protocol={name}" for name in CLASSES] + ["--via=stream", "--provider=llamacpp"]
    options += [f"--adapter={name}" for name in ("langchain-openai", "langchain-anthropic", "reference", "openai")]
    conformance_in_process("run", "--cassettes", shipped("cassettes"), *options, "--out", out)
    return out


@pytest.fixture(scope="module")
def story(folder):
    return ReportModel(read_results(folder))


def test_a_card_agrees_with_the_page_that_it_opens(folder):
    index = (folder / "index.html").read_text()
    cards = re.findall(r'class="card answer">.*?href="(.*?)".*?class="outcome">(.*?)<', index, re.DOTALL)
    assert len(cards) == 7
    for page, outcome in cards:
        assert f'class="outcome">{outcome}<' in (folder / page).read_text()


def test_a_cell_opens_a_page_that_has_its_figure_or_the_table_of_its_parts(folder):
    index = (folder / "index.html").read_text()
    cells = re.findall(r'<td data-name="\w+"><a href="([^"]*)">(.*?)</a>', index)
    assert len(cells) > 10
    for link, figure in cells:
        address = urlsplit(html.unescape(link))
        page = (folder / (address.path or "index.html")).read_text()
        assert f'id="{address.fragment}"' in page
        assert not address.query or figure in page


def test_what_it_breaks_agrees_with_the_pages_own_cases(story):
    claims = 0
    for subject in story.sections[0].subjects:
        for cause in find_causes(case for case in subject.cases if case.adapter is None):
            for damage in story.damage(cause):
                own = [case for case in subject.cases if case.adapter == damage.adapter]
                met = [each for case in own if case.scenario in cause.scenarios for each in case.findings]
                elsewhere = {
                    each.cause for case in own if case.scenario not in cause.scenarios for each in case.findings
                }
                misread = [each for each in met if each.fails and each.rule.startswith("message.")]
                claims += bool(own)
                assert damage.summary != story.results.rules[cause.rule].reason
                if damage.rule is None:
                    assert {each.cause for each in misread} <= elsewhere
                elif own and "stream" in damage.vias:
                    assert damage.rule in {each.rule for each in met}
    assert claims > 5


def test_advice_fits_the_protocol_and_the_client(story):
    things = {answer.adapter: answer for answer in answers(story)}
    assert "MessagesAdapter" in things["langchain-anthropic"].advice
    protocols = [case.protocol for cause in things["langchain-openai"].leading for case in cause.cases]
    assert CLASSES[max(CLASSES, key=protocols.count)] in things["langchain-openai"].advice
    to_the_sdk = [things["openai"].advice, *map(story.remedy, things["openai"].problems)]
    assert not re.search("LangChain|ChatOpenAI|Adapter", str(to_the_sdk))
    assert "With ChatOpenAI" in str([*map(story.remedy, things["langchain-openai"].problems)])


def test_no_page_shows_raw_backticks(folder):
    for page in folder.rglob("*.html"):
        prose = re.sub(
            r"<(script|style|dl class=\"sides\").*?</(script|style|dl)>", "", page.read_text(), flags=re.DOTALL
        )
        assert not re.findall(r">[^<]*`[^<`]+`", prose), page
