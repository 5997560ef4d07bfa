"""A MUST needs the specification, or what the provider is recorded or documented to do."""

import pytest

from tests.engine.running import run
from tests.rules.exchanges import adapter_case, body, choice
from tests.rules.tampering import by_role, sends

pytestmark = pytest.mark.langchain

LOOP = "streaming-tool-call-then-continuation"


@sends
def careless(request):
    """Breaks nothing of the protocol, and all of the facts below."""
    request["store"] = False
    for message in by_role(request, "assistant"):
        message.pop("reasoning_content", None)


def provider(tmp_path, text):
    (path := tmp_path / "acme.yaml").write_text(text)
    return str(path)


def levels(case):
    return case.verdict, *((finding.rule, finding.level) for finding in case.findings)


@pytest.mark.parametrize(
    ("rule", "facts"),
    [
        ("request.echo", "reasoning: {field: reasoning_content}\necho: {level: must, strength: %s}"),
        ("request.refused-field", "parameters: {refused: {store: {strength: %s}}}"),
        ("request.refused-field", "overrides: [{models: ['*'], parameters: {refused: {store: {}}, strength: %s}}]"),
    ],
)
@pytest.mark.parametrize(
    ("strength", "verdict", "level"),
    [("recorded", "fail", "must"), ("null", "fail", "must"), ("reported", "warn", "should")],
)
def test_a_finding_is_as_strong_as_its_fact(tmp_path, rule, facts, strength, verdict, level):
    [case] = run(careless, provider(tmp_path, facts % strength), LOOP, ["stream"])

    assert levels(case) == (verdict, (rule, level))
    assert ("not confirmed" in case.findings[0].summary) == (strength == "reported")


def test_a_loss_is_a_must_whatever_the_file_rests_on(tmp_path):
    @sends
    def trims(request):
        by_role(request, "user")[0]["content"] = "Weather?"

    reported = provider(tmp_path, "extends: generic\nrefuses: {empty_assistant: {strength: reported}}")
    assert levels(run(trims, reported, "content-null-no-calls", ["invoke"])[0]) == ("fail", ("request.text", "must"))

    reads_reasoning = provider(tmp_path, "reasoning: {field: reasoning, strength: reported}")
    assert adapter_case("langchain-openai", body(choice(reasoning="Hm.")), reads_reasoning).verdict == "fail"


@pytest.mark.parametrize(("strength", "level"), [("documented", "must"), ("reported", "should")])
def test_think_tags_are_text_unless_a_firm_fact_says_otherwise(tmp_path, strength, level):
    tagging = provider(tmp_path, f"reasoning: {{field: think_tags, strength: {strength}}}")

    [finding] = adapter_case("langchain-openai", body(choice("<think>Hm.</think>Paris.")), tagging).findings

    assert (finding.rule, finding.level) == ("message.think-tags", level)
