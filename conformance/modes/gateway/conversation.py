"""Runs one scenario's conversation through a gateway: as its client in one protocol, and its upstream in another."""

from dataclasses import replace

from conformance.core.decoded import DecodedResponse
from conformance.core.error_causes import read_error
from conformance.core.history import Step, run_turns
from conformance.core.http import Request, Response
from conformance.core.json_values import encode
from conformance.core.prompt import HistoryMessage, prompt_for
from conformance.core.reply import Reply
from conformance.core.untested import Untested
from conformance.judging.tap_session import TappedRequest, TapSession
from conformance.modes.gateway.case_record import CaseRecord
from conformance.modes.gateway.client import GatewayClient, Watcher
from conformance.modes.gateway.gateway_turn import GatewayTurn
from conformance.modes.gateway.hang_up import HANG_UP_SCENARIO, EndlessReply
from conformance.modes.gateway.judge_reply import judge_reply
from conformance.modes.gateway.judge_request import judge_request
from conformance.modes.gateway.marks import marked, marks_in, new_mark
from conformance.modes.gateway.plan import LARGE_REQUEST, GatewayJob
from conformance.modes.gateway.translation import HEADERS_SCENARIO, translation_of
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach
from conformance.suite.schema import Split
from conformance.tap.server import Answer


class NotForwarded(Untested):
    """The gateway failed without calling its upstream: because of this request, or because it is out of order."""

    def __init__(self, returned: DecodedResponse, rule: str, breach: Breach, turn: int) -> None:
        super().__init__("error", f"the gateway did not call its upstream, and answered {described(returned)}")
        self.rule, self.breach, self.turn = rule, breach, turn


class GatewayConversation:
    def __init__(self, job: GatewayJob, client: GatewayClient, seconds: float, split: Split | None) -> None:
        self.mark = new_mark()
        self.record = CaseRecord(job, split)
        # The upstream refuses nothing, so that one fault in a request does not hide those in the reply.
        self._tap = TapSession(job.upstream, lambda step, asked: {}, split)
        self._job, self._pair, self._client, self._seconds = job, job.route.pair, client, seconds
        self._replies: list[Reply] = []
        self._dialect = job.client_dialect
        self._renamed_reasoning = False
        self._endless = EndlessReply() if job.scenario.id == HANG_UP_SCENARIO else None

    def run(self) -> None:
        """Raises `Untested` if it cannot go on. What has been found until then stands."""
        if obstacle := run_turns(self._job.scenario, self._take_turn):
            self._job.upstream.source.on_obstacle(obstacle)

    def answer(self, request: Request) -> Answer:
        answer = self._tap.answer(request)
        if self._endless and answer.status < 300 and (decoded := self._job.upstream.decode(answer.response())).streamed:
            self._endless.prolong(answer, decoded)
        return answer

    def _take_turn(self, step: Step) -> HistoryMessage | None:
        step = replace(step, history=tuple(marked(step.history, self.mark)))
        sent, source = self._request(step), self._job.upstream.source
        self._tap.begin(step)
        self.record.begin(step, sent)
        if self._endless:
            self._hang_up(sent, self._endless)
            return None
        response = self._client.send(self._pair.client, sent, self._seconds, self._watcher(step))
        if self._tap.crash:
            raise self._tap.crash
        returned, tries = self._pair.client.decode(response, self._dialect), self._tries()
        if not tries or not (forwarded := tries[-1].asked):
            self.record.add_unforwarded(returned)
            self._judge_unforwarded(step, returned)
            return None
        expected = source.expected(forwarded, self._job.upstream.decode(tries[-1].answer.response()))
        if self._pair.loses("custom-call") and any(call.free_text for call in expected.reply.calls):
            raise Untested("skip", "the client's protocol has no custom tools")
        seen = GatewayTurn(
            self._pair,
            step,
            self._dialect,
            sent,
            forwarded,
            expected,
            returned,
            earlier_replies=tuple(self._replies),
            earlier_exchanges=tuple(self._tap.earlier),
            renamed_reasoning=self._renamed_reasoning,
            kept_waiting=tries[-1].answer.kept_waiting,
            tries=len(tries),
        )
        if seen.asks_for_schema_as_tool:
            raise Untested("skip", "the gateway asks for the schema as a forced tool call, which is not simulated")
        self.record.add(seen, judge_request(seen))
        source.require_testable(forwarded, expected.decoded)
        broken = judge_reply(seen)
        self.record.add_reply_findings(seen, broken)
        if not seen.both_succeeded or any(each.rule.ends_conversation for each in broken):
            return None
        return self._continue_from(expected.reply, returned.reply)

    def _hang_up(self, sent: Request, reply: EndlessReply) -> None:
        self._client.hang_up(self._pair.client, sent, lambda: reply.under_way.wait(min(self._seconds, 5)))
        if not reply.under_way.is_set():
            raise Untested("inconclusive", "the gateway did not read a stream from its upstream")
        self.record.add_tested("streaming")
        if breach := reply.breach():
            self.record.add_finding("gateway.hang-up", breach, 1)

    def _request(self, step: Step) -> Request:
        job, protocol = self._job, self._pair.client
        prompt = prompt_for(job.scenario, step.turn, step.history, job.call_path.streams(step.turn), job.thinking)
        request = protocol.build_request(replace(prompt, model=job.route.model), self._dialect)
        if job.parameter:
            request = replace(request, body=encode(job.parameter.with_example(protocol, request.json)))
        return self._client.request(protocol, request.with_headers(self._headers()))

    def _headers(self) -> dict[str, str]:
        """Those that the provider's file names, and in their own scenario the protocol's optional ones."""
        headers = {each.name.lower(): each.value or self.mark for each in self._dialect.headers}
        if self._job.scenario.id == HEADERS_SCENARIO:
            headers |= translation_of(self._pair.client).headers
        return headers

    def _watcher(self, step: Step) -> Watcher | None:
        protocol = self._pair.client

        def watch(body: bytes) -> bool:
            if step.turn.lockstep and protocol.decode(Response((body,)), self._dialect).as_sent.text:
                self._tap.text_seen.set()
            return step.turn.end == "hold" and protocol.stream_end.search(body) is not None

        return watch if step.turn.lockstep or step.turn.end == "hold" else None

    def _tries(self) -> list[TappedRequest]:
        """This turn's requests. One without the mark is the gateway's own, such as a health check, if any has it."""
        answered = [each for each in self._tap.requests if each.asked]
        return [each for each in answered if self.mark in marks_in(each.request.body)] or answered

    def _continue_from(self, went_in: Reply, came_out: Reply) -> HistoryMessage:
        self._replies.append(went_in)
        if came_out.reasoning and came_out.channels != went_in.channels:
            # A client sends reasoning back in the field that the gateway gave it in.
            echo = self._dialect.echo.model_copy(update={"field": None, "forbidden": {}})
            self._dialect = self._dialect.model_copy(update={"echo": echo})
            self._renamed_reasoning = not self._pair.translates
        if len(went_in.calls) == len(came_out.calls):
            # A cut call may come out with `{}`, beside a finish reason that tells a client not to run it.
            calls = zip(went_in.calls, came_out.calls, strict=True)
            came_out = came_out.with_calls(
                replace(got, args=None) if said.args is None and got.args == {} else got for said, got in calls
            )
        return HistoryMessage.of(came_out)

    def _judge_unforwarded(self, step: Step, returned: DecodedResponse) -> None:
        status, answer = returned.response.status, Quoted(described(returned))
        if elsewhere := [each.request.path for each in self._tap.requests if self.mark in marks_in(each.request.body)]:
            raise Untested("skip", f"the gateway sends this request to another API, {elsewhere[-1]}")
        error = read_error(returned.response)
        is_refusal = status >= 400 and error.is_about_request
        if error.cause == "too long" and self._job.scenario.id == LARGE_REQUEST:
            breach = Breach("A request with one image was refused for its size.", "a request", answer)
            return self.record.add_finding("gateway.request-size", breach, step.number)
        if step.turn.invalid:
            if is_refusal:
                return self.record.add_tested("errors")
            breach = Breach("An invalid request did not get a 4xx status.", "status 400", answer)
            raise NotForwarded(returned, "wire.refuses-invalid", breach, step.number)
        if 200 <= status < 300 and returned.reply.error is None:
            raise Untested("error", "the gateway answered without calling its upstream. Switch off its cache")
        if is_refusal and not self._only_continues(step):
            raise Untested("skip", f"the gateway refuses the request, with {described(returned)}")
        summary = "its own reply, sent back" if is_refusal else "a correct request"
        breach = Breach(f"The gateway failed on {summary}.", "a request", answer)
        raise NotForwarded(returned, "request.sent", breach, step.number)

    def _only_continues(self, step: Step) -> bool:
        """Whether the turn adds nothing that the gateway could lack: only its own sound reply, and plain text."""
        turn, plain = step.turn, {"user", "tool_results", "reply", "expect", "frames", "body", "stream", "probe_echo"}
        sound = all(call.args is not None for message in step.history for call in message.calls)
        return bool(self._replies) and sound and turn.model_fields_set <= plain and bool(turn.user or turn.tool_results)


def described(returned: DecodedResponse) -> str:
    status = returned.response.status
    error = read_error(returned.response).words if status >= 400 else returned.as_sent.error
    if not status:
        return "by closing the connection"
    return f"status {status}" + (f": {' '.join(error.split())[:300]}" if error else "")
