import itertools
import threading

import pytest

from tests.live.endpoint import REASONING

pytestmark = pytest.mark.langchain

FUSSY = """
from conformance.adapters import ChatCompletionsAdapter

def make(model, base_url, api_key):
    return ChatCompletionsAdapter(model=model, base_url=base_url, api_key=api_key, seed=7)
"""
WATCHED = """
from langchain_core.callbacks import BaseCallbackHandler
from conformance.adapters import ChatCompletionsAdapter
from tests.live.test_blame import FIRST_TOKEN

class Watch(BaseCallbackHandler):
    def on_llm_new_token(self, token, **kwargs):
        FIRST_TOKEN.set()

def make(model, base_url, api_key):
    return ChatCompletionsAdapter(model=model, base_url=base_url, api_key=api_key, seed=7, callbacks=[Watch()])
"""
FIRST_TOKEN = threading.Event()


def needs_echo(handler, body):
    bare = any(each["role"] == "assistant" and "reasoning_content" not in each for each in body["messages"])
    return bare and handler.fail(400, "Send the reasoning back.")


def test_a_refusal_after_a_broken_dialect_is_the_adapters(serve, live):
    endpoint = serve(field="reasoning_content", intercept=needs_echo)
    run = live(endpoint, "--adapter", "langchain-deepseek", "--adapter", "reference", "--via", "stream")
    assert run.outcomes("langchain-deepseek") == {("fail", "request.accepted", "request.echo-advised")}
    assert (run.outcomes("reference"), run.outcomes(None), run.status) == ({("pass",)}, {("pass",)}, 1)


def test_a_refusal_of_our_request_is_the_providers(serve, live):
    run = live(serve(intercept=lambda handler, body: len(body["messages"]) > 2 and handler.fail(400, "Bad role.")))
    assert (run.outcomes(None), run.outcomes("reference")) == ({("fail", "wire.accepts-request")}, {("inconclusive",)})
    assert run.status == 1


def test_a_refusal_of_an_adapters_correct_request_is_not_the_adapters(serve, live, tmp_path):
    (tmp_path / "fussy.py").write_text(FUSSY)
    endpoint = serve(intercept=lambda handler, body: "seed" in body and handler.fail(400, "No seeds."))
    run = live(endpoint, "--adapter", "fussy.py:make")
    assert run.outcomes("fussy.py:make") == {("inconclusive", "wire.accepts-request")}
    assert sum("seed" in body for body in endpoint.bodies) == 1


def test_a_new_form_is_passed_on_as_it_comes(serve, live, tmp_path):
    (tmp_path / "watched.py").write_text(WATCHED)
    in_time = []

    def waits_for_the_adapter(handler, body):
        def frames():
            *before, finish, usage, done = handler.frames(body)
            yield from before
            in_time.append(FIRST_TOKEN.wait(10))
            yield from (finish, usage, done)

        return "seed" in body and handler.stream(frames())

    endpoint = serve(intercept=waits_for_the_adapter)
    run = live(endpoint, "--adapter", "watched.py:make", "--via", "stream", scenario="plain-answer")
    assert (run.outcomes("watched.py:make"), in_time) == ({("pass",)}, [True])


def test_a_model_that_will_not_call_the_tool_is_inconclusive(serve, live):
    run = live(serve(calls_tools=False))
    assert (run.outcomes(None), run.outcomes("reference")) == (
        {("inconclusive", "model.tool-calls")},
        {("inconclusive",)},
    )
    assert run.status == 0


def test_a_model_that_makes_up_arguments_does_not_test_a_call_without_any(serve, live):
    run = live(serve(), scenario="no-argument-tool")
    assert run.outcomes(None) == {("inconclusive", "model.tool-arguments")}
    assert run.outcomes("reference") == {("inconclusive",)}


def test_an_ignored_tool_choice_is_the_providers(serve, live):
    run = live(serve(calls_tools=False), scenario="tool-choice-required")
    assert run.outcomes(None) == {("fail", "wire.tool-choice")}


def test_repeats_are_counted(serve, live):
    moods = itertools.cycle([True, False, True])

    def moody(handler, body):
        handler.server.calls_tools = next(moods)

    run = live(
        serve(intercept=moody), "--repeats", 3, "--max-requests", 3, "--via", "invoke", scenario="single-tool-call"
    )
    assert [(case["verdict"], case["repeats"]) for case in run.results["cases"]] == [
        ("pass", {"passed": 2, "of": 3})
    ] * 2


def test_an_extra_of_ours_that_is_refused_blames_nobody(serve, live):
    def no_extras(handler, body):
        if "max_tokens" in body:
            return handler.fail(400, "max_tokens is not supported; use max_completion_tokens.")
        return "temperature" in body and handler.fail(400, "temperature is fixed for this model.")

    endpoint = serve(intercept=no_extras)
    run = live(endpoint, "--via", "stream")
    assert run.outcomes(None) | run.outcomes("reference") == {("pass",)}
    assert endpoint.bodies[-1]["max_completion_tokens"] == 1024


def test_a_thinking_switch_without_effect_is_found(serve, live):
    run = live(serve(field="reasoning_content"), "--via", "invoke", model="deepseek:m", scenario="thinking-off")
    assert run.outcomes(None) == {("warn", "wire.thinking-off")}
    assert "thinking.disable: the file's switch had no effect" in run.output


def test_an_echo_that_is_dropped_is_found(serve, live):
    run = live(serve(echo_field="nowhere"), "--via", "invoke", scenario="echo-after-user-turn")
    assert any("wire.echo-arrives" in outcome for outcome in run.outcomes(None))


def test_an_echo_rule_that_depends_on_call_ids_is_found(serve, live):
    def strict_with_strangers(handler, body):
        return "own_1" not in str(body) and REASONING not in str(body) and needs_echo(handler, body)

    run = live(serve(intercept=strict_with_strangers), "--via", "invoke", scenario="echo-after-user-turn")
    assert any("wire.echo-any-id" in outcome for outcome in run.outcomes(None))


def test_a_providers_fault_comes_with_what_it_breaks(serve, live):
    def cut(handler, body):
        return body.get("stream") and handler.stream(handler.frames(body)[:3])

    run = live(serve(intercept=cut), scenario="plain-answer")
    assert (run.outcomes(None), run.outcomes("reference")) == ({("fail", "wire.cut")}, {("pass",)})
    broken = {(each["adapter"], each["rule"]) for each in run.results["impacts"]["wire.cut"]}
    assert ("langchain-openai", "message.cut-stream") in broken
