"""Every value on the wire is accounted for: it reaches the application, goes back, or is listed as not judged."""

import json
from functools import partial

import pytest
import yaml
from langchain_openai import ChatOpenAI

from tests.engine.running import outcomes, rules, run
from tests.rules.exchanges import USAGE, adapter_case, body, call, choice, provider_case, stream
from tests.rules.tampering import calls_in, sends

pytestmark = pytest.mark.langchain

CITATION = {"url": "https://a.example/x", "title": "A source", "start_index": 0, "end_index": 5}
IMAGE = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUg=="
SIGNED = [{"type": "thinking", "thinking": "r", "signature": "s"}]


def keeping(convert=lambda value: value):
    """Stock ChatOpenAI, which also keeps the first choice's message, in its own words."""

    class Keeps(ChatOpenAI):
        def _create_chat_result(self, response, generation_info=None):
            result = super()._create_chat_result(response, generation_info)
            result.generations[0].message.additional_kwargs["kept"] = convert(response.model_dump(warnings=False))
            return result

    return Keeps


LOST = [
    ("message.field", choice(annotations=[{"type": "url_citation", "url_citation": CITATION}])),
    ("message.field", choice(None, function_call={"name": "get_time", "arguments": '{"city": "Oslo"}'})),
    ("message.vendor-field", choice(None, images=[{"type": "image_url", "image_url": {"url": IMAGE}}])),
    ("message.vendor-field", choice(thinking_blocks=SIGNED)),
    ("message.vendor-field", choice(never_seen_before={"deep": [{"er": "a value of tomorrow"}]})),
    ("message.vendor-field", choice(None, tool_calls=[call(server_label="weather-mcp")])),
]


def dropping_function_calls(**settings):
    class Drops(ChatOpenAI):
        def _create_chat_result(self, response, generation_info=None):
            result = super()._create_chat_result(response, generation_info)
            result.generations[0].message.additional_kwargs.pop("function_call", None)
            return result

    return Drops(model=settings["model"], base_url=settings["base_url"], api_key=settings["api_key"])


@pytest.mark.parametrize(("rule", "said"), LOST)
def test_a_lost_field_is_found_and_a_kept_one_is_not_wherever_it_is_kept(rule, said):
    assert rules(adapter_case(dropping_function_calls, body(said))) == {rule}
    assert adapter_case(keeping(), body(said)).findings == ()
    assert adapter_case(keeping(json.dumps), body(said)).findings == ()


def test_an_image_may_be_taken_apart():
    kept = keeping(lambda _: {"mime_type": "image/png", "base64": IMAGE.partition(",")[2]})

    assert adapter_case(kept, body(choice(images=[{"image_url": {"url": IMAGE}}]))).findings == ()


def test_losing_a_part_of_a_field_is_found():
    cited = body(choice(annotations=[{"type": "url_citation", "url_citation": CITATION}]))

    (finding,) = adapter_case(keeping(lambda _: CITATION["url"]), cited).findings

    assert (finding.level, finding.summary) == ("must", "The value of `annotations` was lost.")
    assert "A source" in finding.expected


def test_a_lost_field_of_a_stream_marks_its_frame():
    (finding,) = adapter_case("langchain-openai", stream({"content": "Hi"}, {"aside": "Shy"})).findings

    assert (finding.rule, finding.frame) == ("message.vendor-field", 3)


def test_reasoning_in_a_field_that_we_do_not_know_may_be_read_as_reasoning():
    thought = stream(
        {"reasoning_text": "The capital,"}, {"reasoning_text": " "}, {"reasoning_text": "then."}, {"content": "Paris."}
    )

    assert adapter_case("reference", thought).findings == ()
    assert rules(adapter_case("langchain-openai", thought)) == {"message.vendor-field"}


@pytest.mark.parametrize("judge", [provider_case, partial(adapter_case, "reference")])
def test_what_no_rule_can_judge_is_listed(judge):
    case = judge(body(x_acme={"id": "req_1"}, usage=USAGE | {"cost": 0.25}, empty=[]))

    assert (case.verdict, case.not_judged) == ("pass", ("usage.cost", "x_acme"))
    assert judge(body()).not_judged == ()


@pytest.mark.parametrize("value", [3, True, {"spans": [{"start": 3}]}], ids=repr)
def test_a_whole_number_or_a_flag_is_followed_by_its_key(value):
    said = body(choice(flagged_at=value))

    assert rules(adapter_case(keeping(lambda _: {"another_key": [3, True]}), said)) == {"message.vendor-field"}
    assert adapter_case(keeping(lambda _: {"flaggedAt": value}), said).findings == ()
    assert adapter_case("reference", said).findings == ()
    assert (
        adapter_case("reference", stream({"content": "Hi", "flagged_at": value}, {"flagged_at": value})).findings == ()
    )


def test_a_number_that_changes_with_each_frame_is_listed():
    case = adapter_case("langchain-openai", stream({"content": "H", "token_id": 7}, {"content": "i", "token_id": 9}))

    assert (case.verdict, case.not_judged) == ("pass", ("choices.delta.token_id",))


def test_a_field_that_only_repeats_the_text_is_no_loss():
    assert adapter_case("langchain-openai", body(choice("Paris.", raw_text="Paris."))).findings == ()


@pytest.mark.parametrize(("finish", "rule"), [("stop", "message.field"), ("tool_calls", "message.tool-calls")])
def test_a_call_in_a_second_choice_that_nobody_asked_for(finish, rule):
    spread = body(choice("Let me look.", beside={"finish_reason": finish}), choice(None, 1, tool_calls=[call()]))

    case = adapter_case("langchain-openai", spread)

    assert (case.verdict, rules(case)) == ("fail", {rule})
    assert adapter_case("reference", spread).findings == ()


def test_a_custom_call_has_to_keep_its_name_and_input():
    custom = {"id": "call_a", "type": "custom", "custom": {"name": "sql", "input": "select 41"}}

    class Blanks(ChatOpenAI):
        def _create_chat_result(self, response, generation_info=None):
            reply = response.model_dump()
            reply["choices"][0]["message"]["tool_calls"] = [call("", "{}")]
            return super()._create_chat_result(reply, generation_info)

    case = adapter_case(Blanks, body(choice(None, tool_calls=[custom])))

    assert rules(case) == {"message.tool-identity", "message.tool-arguments"}


def test_a_providers_file_can_say_more_of_its_own_fields(tmp_path):
    provider = tmp_path / "acme.yaml"
    provider.write_text("vendor_fields: {citations: {keep: must}, mood: {keep: may}}")
    reply = body(choice(mood="cheerful"), citations=["https://a.example/x"])

    assert rules(adapter_case("langchain-openai", reply, str(provider))) == {"message.field"}


def scenario_with(tmp_path, first_reply, **second_turn):
    reply = {"tool_calls": [{"id": "call_a", "name": "get_weather", "args": {"city": "Paris"}}]}
    turns = [
        {"user": "Weather?", "body": json.loads(body(first_reply).body), "reply": reply},
        {"tool_results": {"get_weather": "18"}, "reply": {"text": "Mild."}, **second_turn},
    ]
    path = tmp_path / "own.yaml"
    path.write_text(yaml.safe_dump({"title": "Own", "tools": ["get_weather"], "turns": turns}))
    return str(path)


@pytest.mark.parametrize(
    ("provider", "said", "rule"),
    [
        ("generic", choice(None, tool_calls=[call()], thinking_blocks=SIGNED), "request.opaque-value"),
        ("generic", choice(None, tool_calls=[call()], state="Zm9vYmFyQmF6MTIzNDU2Nzg5MEFC"), "request.opaque-value"),
        ("generic", choice(None, tool_calls=[call(thought_signature="SIG")]), "request.opaque-value"),
        ("gemini", choice(None, tool_calls=[call(thought_signature="SIG")]), "request.signature"),
    ],
)
def test_an_opaque_value_has_to_go_back(provider, said, rule, tmp_path):
    scenario = scenario_with(tmp_path, said)

    @sends
    def returns_it(sent):
        for message in sent["messages"]:
            message.update(said["message"] if message["role"] == "assistant" else {})

    assert rule in rules(run(keeping(), provider, scenario, ["invoke"])[0])
    assert rule not in rules(run(returns_it, provider, scenario, ["invoke"])[0])


def test_a_value_that_is_not_opaque_need_not_go_back(tmp_path):
    said = choice(None, tool_calls=[call()], trace_id="Zm9vYmFyQmF6MTIzNDU2Nzg5MEFC", note="Looked it up")

    assert outcomes(run(keeping(), "generic", scenario_with(tmp_path, said), ["invoke"])) == {"invoke": ("pass",)}


@pytest.mark.parametrize(
    ("check", "broken"),
    [
        ({"holds": ["Weather?", "tool_call_id", {"role": "tool", "content": "18"}], "lacks": ["Rain"]}, set()),
        ({"holds": ["Rain"]}, {"request.holds"}),
        ({"holds": [{"role": "user", "content": "18"}]}, {"request.holds"}),
        ({"lacks": [{"function": {"name": "get_weather"}}]}, {"request.lacks"}),
    ],
)
def test_a_scenario_says_what_a_request_has_to_hold_and_to_lack(check, broken, tmp_path):
    scenario = scenario_with(tmp_path, choice(None, tool_calls=[call()]), request=check)

    assert rules(run("reference", "generic", scenario, ["invoke"])[0]) == broken


def test_a_custom_call_may_not_go_back_as_a_function_call():
    @sends
    def makes_functions(sent):
        for each in calls_in(sent):
            custom = each.pop("custom")
            each.update(type="function", function={"name": custom["name"], "arguments": json.dumps(custom)})

    assert rules(run(makes_functions, "generic", "custom-call-dropped", ["invoke"])[0]) == {"request.tool-calls"}


def test_a_providers_file_can_require_a_value_back(tmp_path):
    provider = tmp_path / "acme.yaml"
    provider.write_text("vendor_fields: {note: {echo: must, missing: {status: 422, message: Send the note back.}}}")
    scenario = scenario_with(tmp_path, choice(None, tool_calls=[call()], note="Looked it up"))

    (case,) = run(keeping(), str(provider), scenario, ["invoke"])

    assert (case.verdict, rules(case), case.turns[-1].response.status) == ("fail", {"request.signature"}, 422)


def test_calls_that_were_lost_as_markup_get_a_remedy_that_fits(tmp_path):
    scenario = scenario_with(tmp_path, choice("<tool_call><function=get_weather></function></tool_call>"))

    (case,) = run("langchain-openai", "generic", scenario, ["invoke"])

    (lost,) = (finding for finding in case.findings if finding.rule == "message.tool-calls")
    assert "markup" in lost.remedy


def test_a_field_that_the_adapter_adds_is_listed_or_else_refused():
    @sends
    def adds(request):
        request.update(temperature=0.7, store=False)

    [unknown], [refused] = (run(adds, provider, "plain-answer", ["invoke"]) for provider in ("generic", "mistral"))

    assert (unknown.verdict, unknown.not_judged) == ("pass", ("request.store", "request.temperature"))
    assert (rules(refused), refused.turns[0].response.status) == ({"request.refused-field"}, 422)
