import copy
from types import SimpleNamespace

import pytest
import yaml
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.language_models import GenericFakeChatModel
from pydantic import ConfigDict

from conformance.adapters import create_chat_model
from conformance.drivers.langchain.config_entries import EntryFacts, build_entry, entry_facts, entry_names
from conformance.providers import InputError
from tests.adapters.server import says

ADAPTER = "conformance.adapters:ChatCompletionsAdapter"
ON = {"type": "enabled"}
OFF = {"type": "disabled"}


class OtherVendor(GenericFakeChatModel):
    """Keeps whatever its constructor is given."""

    model_config = ConfigDict(extra="allow")
    messages: object = None


class Tracer(BaseCallbackHandler):
    def __init__(self, project=None):
        self.project, self.runs = project, 0

    def on_llm_end(self, *args, **kwargs):
        self.runs += 1


@pytest.fixture
def entry(server):
    server.answer(says({"content": "a"}))
    return {"name": "one", "use": "langchain_openai:ChatOpenAI", "model": "m", "api_base": server.url, "api_key": "k"}


@pytest.fixture
def write(tmp_path):
    def write(*entries, **top):
        file = tmp_path / "config.yaml"
        file.write_text(yaml.safe_dump({"models": list(entries), **top}, sort_keys=False))
        return file

    return write


def test_the_first_entry_of_config_yaml_is_the_default(server, entry, write, monkeypatch):
    described = {"display_name": "One", "description": "$UNSET", "supports_vision": True, "pricing": {"input": 1}}
    first = entry | described | {"api_key": "$ONE_KEY", "context_window": 1000, "temperature": 0.5}
    monkeypatch.chdir(write(first, entry | {"name": "two", "api_key": "$UNSET"}, sandbox={"key": "$UNSET"}).parent)
    monkeypatch.setenv("ONE_KEY", "from-env")
    model = create_chat_model(reasoning_effort="high")
    model.invoke("hi")
    assert set(server.requests[0]) == {"model", "messages", "stream", "temperature"}
    assert server.headers[0]["Authorization"] == "Bearer from-env"
    assert (model.stream_usage, model.stream_chunk_timeout, model.profile) == (True, 240, {"max_input_tokens": 1000})


def test_overrides_win_unless_they_are_none_and_the_profile_is_merged(entry):
    config = {"models": [entry | {"model": "gpt-4o", "temperature": 0.5, "seed": 1, "context_window": 9, "top_p": 1}]}
    before = copy.deepcopy(config)
    model = create_chat_model(app_config=config, model_overrides={"temperature": None, "seed": 2}, top_p=0.1)
    assert (model.temperature, model.seed, model.top_p) == (0.5, 2, 0.1)
    assert (model.profile["max_input_tokens"], model.profile["tool_calling"]) == (9, True)
    assert config == before


@pytest.mark.parametrize(
    ("keys", "on", "off"),
    [
        (
            {"when_thinking_enabled": {"extra_body": {"thinking": ON}}, "supports_reasoning_effort": True},
            {"thinking": ON},
            {"thinking": OFF, "reasoning_effort": "minimal"},
        ),
        ({"when_thinking_enabled": {"extra_body": {"thinking": ON}}}, {"thinking": ON}, {"thinking": OFF}),
        (
            {"when_thinking_enabled": {"extra_body": {"chat_template_kwargs": {"enable_thinking": True}}}},
            {"chat_template_kwargs": {"enable_thinking": True}},
            {"chat_template_kwargs": {"enable_thinking": False}},
        ),
        (
            {"when_thinking_enabled": {"extra_body": {"thinking": ON}}, "when_thinking_disabled": {"seed": 1}},
            {"thinking": ON},
            {"seed": 1},
        ),
        ({"use": ADAPTER, "provider": "deepseek"}, {"thinking": ON}, {"thinking": OFF}),
        ({"use": ADAPTER, "thinking": ON}, {"thinking": ON}, {"thinking": OFF}),
    ],
)
def test_thinking_is_switched_on_and_off(server, entry, keys, on, off):
    config = {"models": [entry | {"supports_thinking": True, "extra_body": {"top_k": 1}} | keys]}
    for enabled, switch in ((True, on), (False, off)):
        create_chat_model("one", enabled, app_config=config).invoke("hi")
        request = server.requests[-1]
        assert {key: request[key] for key in request.keys() - {"model", "messages", "stream"}} == {"top_k": 1, **switch}


def test_another_vendors_class_gets_its_own_switch_and_no_openai_settings():
    keys = {"thinking": {"budget_tokens": 9}, "when_thinking_enabled": {"thinking": ON}, "stream_chunk_timeout": 1}
    config = SimpleNamespace(
        models=[{"name": "x", "use": f"{__name__}:OtherVendor", "supports_thinking": True, **keys}]
    )
    assert create_chat_model("x", True, app_config=config).model_extra == {"thinking": {**ON, "budget_tokens": 9}}
    assert create_chat_model("x", False, app_config=config).model_extra == {"thinking": OFF}


@pytest.mark.parametrize(
    ("keys", "arguments", "words"),
    [
        ({}, {"name": "ones"}, "unknown model 'ones'. Did you mean 'one'"),
        ({}, {"thinking_enabled": True}, r"config.yaml:2: model 'one': .*supports_thinking"),
        ({"api_key": "$NOT_SET_ANYWHERE"}, {}, "NOT_SET_ANYWHERE is not set"),
        ({"use": "langchain_absent.chat:Chat"}, {}, "pip install langchain-absent$"),
        ({"use": "langchain_openai:ChatOpenAi"}, {}, "Did you mean 'ChatOpenAI'"),
        ({"use": "langchain_openai.ChatOpenAI"}, {}, "module:Class"),
        ({"use": "json:loads"}, {}, "not a LangChain chat model"),
        ({"temperature": "warm"}, {}, "temperature: Input should be a valid number"),
        ({"context_window": "big"}, {}, r"config.yaml:7: models.1.context_window"),
    ],
)
def test_a_mistake_is_named(entry, write, keys, arguments, words):
    with pytest.raises(InputError, match=words):
        create_chat_model(app_config=write(entry | keys), **arguments)


@pytest.mark.parametrize("text", ["", "models:", "models: []", "- a", "models: [{name: a}]", "a: 1\na: 2"])
def test_a_file_without_models_is_refused(tmp_path, text):
    (tmp_path / "c.yaml").write_text(text)
    with pytest.raises(InputError, match=r"c\.yaml"):
        create_chat_model(app_config=tmp_path / "c.yaml")


def test_a_file_saved_on_windows_with_yaml_1_1_values_reads_the_same(server, entry, write):
    file = write(entry)
    text = file.read_text() + "  max_tokens: 8_192\n  extra_body: {enable_thinking: no}"
    file.write_text(text, encoding="utf-8-sig", newline="\r\n")
    model = create_chat_model(app_config=str(file))
    assert (model.max_tokens, model.extra_body) == (8192, {"enable_thinking": False})


def test_tracing_handlers_are_attached_unless_the_caller_traces(entry, write):
    file = write(entry, callbacks=[f"{__name__}:Tracer", {"use": f"{__name__}:Tracer", "project": "p"}])
    model = create_chat_model(app_config=file, callbacks=[Tracer("own")])
    model.invoke("hi")
    assert [(tracer.project, tracer.runs) for tracer in model.callbacks] == [("own", 1), (None, 1), ("p", 1)]
    assert not create_chat_model(app_config=file, attach_tracing=False).callbacks


@pytest.mark.parametrize("use", ["langchain_openai:ChatOpenAI", "conformance.adapters:PatchedChatDeepSeek", ADAPTER])
@pytest.mark.parametrize("spelling", ["api_base", "base_url", "openai_api_base"])
def test_an_entry_on_trial_is_aimed_at_the_given_url_and_needs_no_variable(server, write, use, spelling):
    keys = {spelling: f"{server.url}/configured", "openai_api_key": "$UNSET", "default_headers": {"x-a": "$UNSET"}}
    file = write({"name": "one", "use": use, "model": "m", **keys}, callbacks=["absent:Tracer"])
    model = build_entry(file, "one", base_url=server.url, api_key="made-up")
    assert str(model.root_client.base_url) == f"{server.url}/"
    server.answer(says({"content": "a"}))
    model.invoke("hi")
    assert server.headers[0]["Authorization"] == "Bearer made-up"


def test_entries_are_described_for_the_harness(server, entry, write, tmp_path):
    (tmp_path / "acme.yaml").write_text("title: Acme")
    own = {"name": "two", "use": ADAPTER, "provider": "acme.yaml", "base_url": "$UNSET", "supports_thinking": True}
    file = write(entry, own, {"name": "three", "use": "conformance.adapters:VllmChatModel"})
    assert entry_names(file) == ["one", "two", "three"]
    assert entry_facts(file, "one") == EntryFacts("one", entry["use"], "m", None, server.url, False)
    assert entry_facts(file, "two") == EntryFacts("two", ADAPTER, None, str(tmp_path / "acme.yaml"), None, True)
    assert entry_facts(file, "three").provider == "vllm"
    assert build_entry(file, "two", base_url=server.url, api_key="k").thinking is None
