"""The built-in provider files."""

import pytest
from pydantic import BaseModel

from conformance.providers import GENERIC, load_provider, provider_for_url, provider_names
from conformance.providers.schema import Departure, Fact
from conformance.rules import catalogue
from conformance.suite import scenario_files

PROVIDERS = """
    anthropic azure baseten bedrock cerebras dashscope deepinfra deepseek fireworks gemini generic groq huggingface
    litellm llamacpp lmstudio minimax mistral moonshot nvidia ollama openai opencode openrouter perplexity sglang
    siliconflow stepfun together vercel vllm volcengine xai xiaomi-mimo zai
""".split()  # noqa: SIM905


def facts(value, where=""):
    """Every section that says something, however deep."""
    if isinstance(value, Fact) and value.model_fields_set:
        yield where, value
    if isinstance(value, BaseModel | dict):
        for key, each in dict(value).items():
            yield from facts(each, f"{where}.{key}")
    elif isinstance(value, tuple):
        for number, each in enumerate(value):
            yield from facts(each, f"{where}.{number}")


def test_there_are_35_providers_and_the_rest_are_variants():
    assert [name for name in provider_names() if not load_provider(name).extends] == PROVIDERS


@pytest.mark.parametrize("name", [name for name in provider_names() if name != GENERIC])
def test_every_fact_has_its_evidence(name):
    provider = load_provider(name)
    unknown = [fact for _, fact in facts(load_provider(GENERIC))]
    stated = {where: fact for where, fact in facts(provider) if fact not in unknown}

    assert provider.title
    assert stated
    assert [where for where, fact in stated.items() if not (fact.source and fact.date and fact.strength)] == []


def test_departures_name_rules_and_scenarios_that_exist():
    listed = [
        fact for name in provider_names() for _, fact in facts(load_provider(name)) if isinstance(fact, Departure)
    ]

    assert {each.rule for each in listed} - set(catalogue()) == set()
    assert {id for each in listed for id in each.scenarios} - set(scenario_files()) == set()


@pytest.mark.parametrize("name", provider_names())
def test_an_echo_is_never_both_wanted_and_forbidden(name):
    echo = load_provider(name).echo

    assert not {echo.field, *echo.also} & set(echo.forbidden)
    assert echo.missing is None or echo.level == "must"


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("https://api.deepseek.com/chat/completions", "deepseek"),
        ("https://api.z.ai/api/paas/v4/chat/completions", "zai"),
        ("https://api.z.ai/api/coding/paas/v4/chat/completions", "zai-coding-plan"),
        ("https://opencode.ai/zen/v1/chat/completions", "opencode"),
        ("https://opencode.ai/zen/go/v1/chat/completions", "opencode-go"),
        ("https://acme.openai.azure.com/openai/deployments/gpt/chat/completions", "azure"),
        ("https://acme.services.ai.azure.com/models/chat/completions", "azure-foundry"),
        ("https://dashscope-us.aliyuncs.com/compatible-mode/v1/chat/completions", "dashscope"),
        ("https://api.minimax.io/v1/chat/completions", "minimax"),
        ("https://api.mistral.ai/v1/chat/completions", "mistral"),
        ("http://localhost:11434/v1/chat/completions", "ollama"),
        ("http://localhost:8000/v1/chat/completions", None),
    ],
)
def test_a_url_finds_its_provider_and_not_a_model_variant(url, name):
    provider = provider_for_url(url)

    assert (provider and provider.name) == name
