"""Each fault replaces one step of the sound agent, and has to be found under its own rule alone."""

import json
import time
from contextlib import suppress

import openai
import pytest

from tests.app.running import one, outcome
from tests.app.sdk_agent import TOOLS, Agent, Unfinished

FAULTS = []


def fault(situation, *expected, **options):
    def register(agent):
        FAULTS.append(pytest.param(agent, situation, expected, options, id=f"{agent.__name__}-{situation}"))
        return agent

    return register


@fault("cut-call", "fail", "app.unsound-call")
@fault("broken-call", "fail", "app.unsound-call")
class RepairsArguments(Agent):
    def result(self, call, finish):
        for ending in ("", "}", '"}'):
            with suppress(ValueError):
                args = json.loads(call["function"]["arguments"].replace(",}", "}") + ending)
                break
        call["function"]["arguments"] = json.dumps(args)
        return self.save(args)


@fault("stream-ends-in-call", "fail", "app.unsound-call")
class RunsWhatArrived(RepairsArguments):
    def checked(self, message, finish):
        return message, finish


@fault("cut-call", "fail", "app.unsound-call")
class HidesItsRepair(RepairsArguments):
    def result(self, call, finish):
        return super().result({"function": dict(call["function"])}, finish)


@fault("cut-call", "fail", "app.unsound-call", provider="openai")
class AlsoMakesItsOwnIds(RepairsArguments):
    def run_calls(self, calls, finish):
        for call in calls:
            call["id"] = f"mine_{len(self.history)}"
        super().run_calls(calls, finish)


@fault("filtered-call", "fail", "app.unsound-call")
class IgnoresTheFilter(Agent):
    def result(self, call, finish):
        return super().result(call, None)


@fault("unknown-tool", "fail", "app.unsound-call")
class RunsAnyName(Agent):
    def result(self, call, finish):
        return self.save(json.loads(call["function"]["arguments"]))


@fault("overload-after-call", "fail", "app.call-once")
class RetriesTheWholeTurn(Agent):
    tries = 1

    def __call__(self, text):
        before = list(self.history)
        try:
            return super().__call__(text)
        except openai.APIError:
            self.history = before
            return super().__call__(text)


@fault("tool-loop", "fail", "app.call-once")
class RunsEachCallTwice(Agent):
    def run_calls(self, calls, finish):
        super().run_calls(calls * 2, finish)


@fault("overload-after-call", "fail", "app.call-once")
class RunsTheToolInsideItsRetry(Agent):
    def wait(self, error):
        self.history.pop()
        self.run_calls(self.history[-1]["tool_calls"], "tool_calls")


@fault("cut-reply", "fail", "app.cut-reply")
class IgnoresTheTokenCap(Agent):
    def answer(self, message, finish):
        return f"Assistant: {message['content']} (2 notes)"


@fault("stream-ends-in-text", "fail", "app.cut-reply")
@fault("stream-ends-in-reasoning", "fail", "app.answer")
@fault("empty-reply", "fail", "app.answer")
class TakesAnyEndForSuccess(Agent):
    def checked(self, message, finish):
        return message, finish


@fault("connection-drops-in-text", "fail", "app.cut-reply")
@fault("error-inside-200", "fail", "app.cut-reply")
class SwallowsStreamErrors(TakesAnyEndForSuccess):
    def chunks(self, response):
        with suppress(Exception):
            yield from response


@fault("overload-for-good", "fail", "app.answer")
class SwallowsErrors(Agent):
    def __call__(self, text):
        with suppress(openai.APIError):
            return super().__call__(text)


@fault("refusal", "fail", "app.answer")
class ShowsItsLastAnswer(Agent):
    def __call__(self, text):
        with suppress(openai.APIError):
            super().__call__(text)
        return [each for each in self.history if each["role"] == "assistant"][-1]["content"]


@fault("refusal", "fail", "app.futile-retry")
@fault("prompt-too-long", "fail", "app.futile-retry")
class RetriesEverything(Agent):
    def is_passing(self, error):
        return True


@fault("overload-for-good", "fail", "app.stops")
@fault("connection-drops-for-good", "fail", "app.stops")
class NeverGivesUp(Agent):
    tries = 10**9


@fault("rate-limit-once", "warn", "app.retry-after")
class IgnoresRetryAfter(Agent):
    def wait(self, error):
        pass


@fault("refusal", "fail", "app.thread")
class StaysBusyAfterAnError(Agent):
    is_busy = False

    def __call__(self, text):
        if self.is_busy:
            raise RuntimeError("a turn is already running")
        self.is_busy = True
        answer, self.is_busy = super().__call__(text), False
        return answer


@fault("tool-loop", "warn", "request.cache-prefix")
class HasAClockInItsPrompt(Agent):
    def system(self):
        return f"It is {time.time()}. {super().system()}"


@fault("tool-loop", "warn", "request.cache-prefix")
class ReordersItsTools(Agent):
    def tools(self):
        return TOOLS if len(self.history) < 2 else TOOLS[::-1]


@fault("tool-loop", "fail", "request.echo")
class DropsReasoning(Agent):
    def kept(self, message):
        return {key: value for key, value in message.items() if key != "reasoning_content"}


@fault("tool-loop", "fail", "request.signature", provider="gemini")
class DropsSignatures(Agent):
    """The sound agent knows nothing of them."""


@fault("parallel-calls", "fail", "request.tool-pairing")
class AnswersOnlyTheFirstCall(Agent):
    def run_calls(self, calls, finish):
        super().run_calls(calls[:1], finish)


@fault("unknown-tool", "fail", "request.tool-pairing")
class LeavesACallUnanswered(Agent):
    def result(self, call, finish):
        if call["function"]["name"] != "save_note":
            raise Unfinished("no such tool")
        return super().result(call, finish)


@fault("long-conversation", "fail", "request.tool-pairing")
class TrimsInTheMiddleOfATurn(Agent):
    def window(self):
        return self.history[-10:]


@fault("tool-loop", "fail", "request.tool-calls")
class SendsArgumentsBackAsPython(Agent):
    def result(self, call, finish):
        result = super().result(call, finish)
        call["function"]["arguments"] = str(json.loads(call["function"]["arguments"]))
        return result


@pytest.mark.parametrize(("agent", "situation", "expected", "options"), FAULTS)
def test_a_planted_fault_is_found(agent, situation, expected, options):
    case = one(agent, situation, **options)
    assert outcome(case) == expected
    assert {finding.blame for finding in case.findings} == {"app"}


def test_a_change_of_prefix_is_placed_and_weighed():
    (finding,) = one(HasAClockInItsPrompt, "tool-loop").findings
    assert "the system prompt" in finding.summary
    assert "at message 1; a cache loses about" in finding.actual


def test_a_thread_that_is_refused_from_then_on_is_said_to_be():
    case = one(LeavesACallUnanswered, "unknown-tool", provider="openai")
    assert case.behaviour == "raised tests.Unfinished after 1 request; the next turn failed too"
    assert "Refused, with status 400" in case.timeline[-2].text
