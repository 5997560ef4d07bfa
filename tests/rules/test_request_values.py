"""Each value that the application gave reaches the wire with its meaning, is refused, or is a finding."""

import json
import random

import pytest
from langchain_openai import ChatOpenAI
from pydantic import BaseModel

from conformance.adapters import ChatCompletionsAdapter
from conformance.rules.schema_meaning import Leeway, changed_meaning
from tests.engine.running import outcomes, run
from tests.rules.request_mutations import broken_rules, mutants
from tests.rules.tampering import by_role, reads, sends

pytestmark = pytest.mark.langchain


def outcome(adapter, scenario, provider="generic"):
    (found,) = outcomes(run(adapter, provider, scenario, ["invoke"])).values()
    return found


def everywhere(edit):
    def change(body):
        body.update(json.loads(json.dumps(body), object_hook=lambda each: edit(each) or each))

    return sends(change)


def dropping(key):
    return everywhere(lambda each: each.pop(key, None) and None)


def without_files(body):
    for message in by_role(body, "user"):
        if isinstance(message["content"], list):
            message["content"] = [part for part in message["content"] if part["type"] == "text"]


def cuts_results(body):
    for message in by_role(body, "tool"):
        message["content"] = (
            message["content"][:8000] if isinstance(message["content"], str) else message["content"][:9]
        )


def rotates_tools(body):
    body["tools"] = body["tools"][:: 1 if len(body["messages"]) == 1 else -1]


def keeps_only_the_first_system_message(body):
    body["messages"] = [each for at, each in enumerate(body["messages"]) if not at or each["role"] != "system"]


@pytest.mark.parametrize(
    ("adapter", "scenario", "provider", "expected"),
    [
        (dropping("cache_control"), "cache-marks", "generic", ("fail", "request.cache-marks")),
        (dropping("ttl"), "cache-marks", "openrouter", ("fail", "request.cache-marks")),
        (dropping("cache_control"), "cache-marks", "deepseek", ("skip",)),
        (dropping("prompt_cache_breakpoint"), "cache-breakpoints", "openai", ("fail", "request.cache-marks")),
        (dropping("strict"), "strict-tool", "deepseek", ("fail", "request.tools")),
        (dropping("oneOf"), "schema-from-pydantic", "deepseek", ("fail", "request.tools")),
        (dropping("const"), "schema-from-pydantic", "generic", ("fail", "request.tools")),
        (sends(without_files), "document-inline", "deepseek", ("fail", "request.files")),
        (sends(without_files), "audio-inline", "generic", ("fail", "request.files")),
        (sends(cuts_results), "long-content", "deepseek", ("fail", "request.text")),
        (sends(cuts_results), "long-result-in-parts", "deepseek", ("fail", "request.text")),
        (sends(rotates_tools), "chained-tool-calls", "generic", ("warn", "request.cache-prefix")),
        (sends(keeps_only_the_first_system_message), "system-after-user", "openai", ("fail", "request.history")),
        ("langchain-openai", "system-after-user", "vllm", ("fail", "request.system-place")),
    ],
    ids=range(14),
)
def test_a_value_that_is_lost_is_a_finding(adapter, scenario, provider, expected):
    assert outcome(adapter, scenario, provider) == expected


def test_cache_counts_under_a_vendors_name_have_to_reach_the_application():
    loses = reads(lambda message: message.usage_metadata.pop("input_token_details"))

    (case,) = run(loses, "generic", "cache-counts-in-anthropics-names", ["invoke"])

    assert [(each.rule, each.capability) for each in case.findings] == [("message.usage-details", "caching")]


@pytest.mark.parametrize(("error", "expected"), [(ValueError, ("skip",)), (KeyError, ("fail", "request.sent"))])
def test_a_client_may_refuse_a_file_and_may_not_crash_on_it(error, expected):
    def raises(body):
        raise error("file")

    assert outcome(sends(raises), "document-inline") == expected


def merges_system_messages(body):
    first, *rest = body["messages"]
    first["content"] = "\n\n".join(each["content"] for each in by_role(body, "system"))
    body["messages"] = [first, *(each for each in rest if each["role"] != "system")]


def sends_them_as_a_users(body):
    for message in by_role(body, "system")[1:]:
        message.update(role="user", content=f"<system>{message['content']}</system>")


@pytest.mark.parametrize("rewrite", [merges_system_messages, sends_them_as_a_users])
@pytest.mark.parametrize("scenario", ["system-after-user", "system-between-turns"])
def test_a_system_message_may_move_only_where_the_provider_could_refuse_it(rewrite, scenario):
    class Rewrites(ChatOpenAI):
        def _get_request_payload(self, *args, **kwargs):
            rewrite(body := super()._get_request_payload(*args, **kwargs))
            return body

    assert outcome(Rewrites, scenario, "vllm") == ("pass",)
    assert outcome(Rewrites, scenario, "openai") == ("fail", "request.history")


def test_what_is_sent_after_an_error_is_judged():
    class LosesTheResult(ChatCompletionsAdapter):
        def _get_request_payload(self, *args, **kwargs):
            body = super()._get_request_payload(*args, **kwargs)
            sent.append(body)
            return body | {"messages": body["messages"][:1]} if len(sent) == 3 else body

    sent = []
    (case,) = run(LosesTheResult, "generic", "retry-after-error", ["invoke"])

    assert [(each.rule, each.turn) for each in case.findings] == [("request.history", 3)]


def test_a_class_that_repeats_a_refused_request_is_warned():
    class TriesTwice(ChatCompletionsAdapter):
        def _generate(self, *args, **kwargs):
            try:
                return super()._generate(*args, **kwargs)
            except Exception:
                return super()._generate(*args, **kwargs)

    assert outcome(TriesTwice, "invalid-request") == ("warn", "request.retry")
    assert outcome(TriesTwice, "server-error") == ("pass",)


def test_history_in_a_form_that_a_class_never_makes_does_not_fail_it():
    assert outcome("patched-deepseek", "echo-as-content-block", "deepseek")[0] == "warn"
    (case,) = run("patched-deepseek", "deepseek", "history-edited", ["invoke"])
    assert (len(case.turns), [each for each in case.findings if each.fails]) == (4, [])


def test_an_error_mark_has_to_go_out_where_the_protocol_has_one():
    def unmarks(body):
        del body["messages"][-1]["content"][0]["is_error"]

    assert broken_rules("messages", "tool-failure", unmarks) == {"request.tool-error"}


def test_each_surviving_mutant_of_a_seeded_sample_has_a_reason():
    sample = random.Random(1).sample(mutants(), 150)
    assert [each.name for each in sample if each.survives and not each.reason] == []


TEXT, NULL = {"type": "string"}, {"type": "null"}
TREE = {"type": "object", "properties": {"next": {"$ref": "#"}}}
TAGGED = [{"type": "object", "properties": {"kind": {"const": kind}}} for kind in "ab"]


@pytest.mark.parametrize(
    ("given", "sent", "is_the_same"),
    [
        ({"$ref": "#/$defs/a", "$defs": {"a": TEXT | {"title": "A"}}}, TEXT, True),
        ({"anyOf": [TEXT | {"maxLength": 5}, NULL]}, {"type": ["string", "null"], "maxLength": 5}, True),
        ({"anyOf": [TEXT, NULL], "default": None}, TEXT | {"nullable": True}, True),
        ({"const": "a"}, TEXT | {"enum": ["a"]}, True),
        ({"oneOf": TAGGED}, {"anyOf": TAGGED}, True),
        (TEXT | {"maxLength": 5}, TEXT | {"description": "{maxLength: 5}"}, True),
        (TREE, {"$ref": "#/$defs/t", "$defs": {"t": TREE | {"properties": {"next": {"$ref": "#/$defs/t"}}}}}, True),
        (TREE, TREE | {"properties": {"next": {}}}, False),
        ({"oneOf": [TEXT, TEXT | {"pattern": "a"}]}, {"anyOf": [TEXT, TEXT | {"pattern": "a"}]}, False),
        ({"anyOf": [TEXT, NULL]}, TEXT, False),
        (TEXT, {"anyOf": [TEXT, NULL]}, False),
        ({}, TEXT, False),
        ({"type": "object"}, {"type": "object", "additionalProperties": False}, False),
        (TREE, TREE | {"required": ["next"]}, False),
        ({"$ref": "#/$defs/a", "$defs": {"a": TEXT}}, {"$ref": "#/$defs/a"}, False),
        (TEXT, {"$ref": "#"}, False),
    ],
    ids=range(16),
)
def test_a_schema_may_be_rewritten_if_it_means_the_same(given, sent, is_the_same):
    assert (changed_meaning(given, sent, Leeway(), "") is None) == is_the_same


def test_a_schema_may_be_rewritten_as_the_provider_requires():
    given = {"type": "object", "properties": {"a": {"type": "integer", "minimum": 1, "default": 2}}}
    sent = {"type": "object", "properties": {"a": {"type": ["integer", "null"]}}, "required": ["a"]}

    assert changed_meaning(given, sent, Leeway(frozenset({"minimum"}), is_strict=True), "") is None
    assert changed_meaning(given, sent, Leeway(is_strict=True), "").path == ".properties.a.minimum"


@pytest.mark.parametrize("provider", ["openai", "anthropic", "vllm"])
def test_our_adapters_lose_nothing(provider):
    cases = run("reference", provider, ["inputs/*", "caching/*"], ["agent"])
    assert {case.verdict for case in cases} == {"pass", "skip"}


def test_our_adapter_keeps_a_pydantic_class_that_refers_to_itself():
    class Section(BaseModel):
        """A part of an outline."""

        sections: list["Section"]

    (tool,) = (
        ChatCompletionsAdapter(model="m", api_key="made-up", base_url="http://127.0.0.1:9/v1")
        .bind_tools([Section])
        .kwargs["tools"]
    )

    schema = tool["function"]["parameters"]
    assert (schema["type"], schema["properties"]["sections"]["items"]) == ("object", {"$ref": "#/$defs/Section"})
    assert schema["$defs"]["Section"]["properties"] == schema["properties"]
