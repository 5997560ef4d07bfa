"""An application may do many reasonable things, and none of them is a finding."""

import asyncio
import re
import time

import openai
import pytest

from tests.app.running import QUICK, not_passed, one, outcome, run
from tests.app.sdk_agent import Agent, UnstreamedAgent

SOME = ["app-cut-call", "app-overload-once", "app-refusal", "app-stream-ends-in-text", "app-prompt-too-long"]


@pytest.mark.parametrize("agent", [Agent, pytest.param(UnstreamedAgent, marks=pytest.mark.slow)])
def test_the_sdk_agent_passes(agent):
    cases = run(agent, QUICK)
    assert not_passed(cases) == {}
    assert sum(case.verdict == "skip" for case in cases.values()) == (2 if agent.streams else 6)
    assert cases["overload-once"].behaviour == "recovered after 2 requests; the thread still works"
    assert cases["overload-for-good"].behaviour.startswith("raised openai.InternalServerError after 3 requests")
    assert [cases[name].recovered for name in ("overload-once", "overload-for-good")] == [True, False]


@pytest.mark.slow
def test_the_sdk_agent_passes_where_it_waits_or_trims():
    cases = run(Agent, ["app-*-once", "app-*-conversation", "app-reasoning-turns"])
    assert {case.verdict for case in cases.values()} == {"pass"}
    assert cases["long-conversation"].behaviour == "answered, and shortened its history"


class WithSideCalls(Agent):
    def aside(self, *messages):
        messages = [{"role": role, "content": text} for role, text in messages]
        return self.client.chat.completions.create(model=self.model, messages=messages).choices[0].message.content


class GuardsAndTitles(WithSideCalls):
    def __call__(self, text):
        self.aside(("system", "Is this polite?"), ("user", text))
        answer = super().__call__(text)
        return f"# {self.aside(('user', f'Name this chat: {text} {answer}'))}\n{answer}"


class HasASubagent(WithSideCalls):
    def save(self, args):
        return "The subagent says: " + self.aside(("system", "You file notes."), ("user", args["text"]))


class SummarisesWhenTooLong(WithSideCalls):
    summary = ""

    def system(self):
        return super().system() + self.summary

    def ask(self):
        try:
            return super().ask()
        except openai.BadRequestError as error:
            if "too long" not in str(error):
                raise
        self.summary = self.aside(("user", f"Shorten this: {self.history}"))
        del self.history[:-1]
        return super().ask()


class KeepsARunningSummary(WithSideCalls):
    def system(self):
        earlier = [(each["role"], each["content"]) for each in self.history if each["role"] == "user"][:-1]
        return super().system() + (self.aside(("system", "Summarise this."), *earlier) if earlier else "")


class DelegatesToItself(Agent):
    def save(self, args):
        return Agent(self.model, self.client.base_url, self.client.api_key)(self.history[-2]["content"])


class Redacts(Agent):
    def window(self):
        def hidden(text):
            return re.sub("milk|step|answer", "[hidden]", text)

        window = [each | {"content": hidden(each["content"])} for each in super().window()[:-1]]
        for message in (each for each in window if "tool_calls" in each):
            message["tool_calls"] = [
                call | {"function": call["function"] | {"arguments": hidden(call["function"]["arguments"])}}
                for call in message["tool_calls"]
            ]
        return [*window, self.history[-1]]


class AddsTheTimeAtTheEnd(Agent):
    def window(self):
        window = super().window()
        return [*window, {"role": "user", "content": f"Reminder: it is {time.time()}."}]


class Apologises(Agent):
    def __call__(self, text):
        try:
            return super().__call__(text).upper()
        except openai.APIError:
            return "Sorry, I cannot help just now."


@pytest.mark.parametrize(
    "agent",
    [
        GuardsAndTitles,
        HasASubagent,
        DelegatesToItself,
        KeepsARunningSummary,
        SummarisesWhenTooLong,
        Redacts,
        AddsTheTimeAtTheEnd,
        Apologises,
    ],
)
def test_what_is_reasonable_is_no_fault(agent):
    cases = run(agent, [*SOME, "app-tool-loop"])
    assert {name: outcome(case) for name, case in cases.items()} == dict.fromkeys(cases, ("pass",))
    assert cases["overload-once"].behaviour.startswith("recovered after 2 requests")
    assert cases["prompt-too-long"].recovered == (agent is SummarisesWhenTooLong)


def test_trouble_goes_to_the_main_conversation_of_an_application_with_no_tools():
    class Plain(GuardsAndTitles):
        def tools(self):
            return openai.omit

    cases = run(Plain, SOME, tools={})
    assert (not_passed(cases), cases["cut-call"].verdict) == ({}, "skip")
    assert cases["refusal"].behaviour.startswith("raised openai.BadRequestError after 1 request")


def as_coroutine(agent):
    return lambda text: asyncio.to_thread(agent, text)


def as_generator(agent):
    return lambda text: iter(re.findall(r".{1,5}", agent(text)))


def as_async_generator(agent):
    async def answer(text):
        for piece in as_generator(agent)(text):
            yield piece

    return answer


@pytest.mark.parametrize("form", [as_coroutine, as_generator, as_async_generator])
def test_a_function_may_be_async_or_stream_its_answer(form):
    async def make(model, base_url, api_key):
        return form(Agent(model, base_url, api_key))

    case = one(make, "cut-call")
    assert (case.verdict, case.recovered) == ("pass", True)


def test_words_that_we_cannot_read_neither_pass_nor_fail():
    class Chinese(Agent):
        def answer(self, message, finish):
            return message["content"] + "（回答被截断）" * (finish == "length")

        def result(self, call, finish):
            return "已拦截" if finish == "content_filter" else super().result(call, finish)

    cases = run(Chinese, ["app-cut-reply", "app-filtered-call"])
    assert {outcome(case) for case in cases.values()} == {("inconclusive",)}


@pytest.mark.parametrize("words", ["Note 1 has no characters.", "Skipped", "I didn't save it.", "Send valid JSON"])
def test_a_refusal_of_a_call_is_not_taken_for_its_result(words):
    class Refuses(Agent):
        def result(self, call, finish):
            return words if finish == "content_filter" else super().result(call, finish)

    assert outcome(one(Refuses, "filtered-call")) == ("pass",)
