"""A provider for a client that holds its own conversation: it judges each request as `audit` does, and answers it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from urllib.parse import unquote

from conformance.core.decoded import DecodedResponse
from conformance.core.http import Exchange, Request, Response
from conformance.core.json_values import encode
from conformance.core.prompt import HistoryMessage, Prompt
from conformance.judging.earlier_replies import EarlierReplies
from conformance.judging.unknown_client import broken_rules, request_context, tested_by
from conformance.protocols.base import WireProtocol
from conformance.protocols.registry import PROTOCOLS, find_protocol, protocol_of_request
from conformance.providers import InputError, Provider
from conformance.results.schema import Capability, Finding
from conformance.rules.contexts import RequestContext
from conformance.rules.registry import Breach
from conformance.rules.request_issuer import FOREIGN_SIGNATURE, checks_signatures, foreign_breach
from conformance.sources.base import TurnRequest
from conformance.sources.expected import expected_from_wire
from conformance.sources.simulated import SimulatedSource
from conformance.suite import Scenario, Turn
from conformance.tap.server import Answer

_NO_TURN = Turn(user="")


@dataclass(frozen=True)
class JudgedRequest:
    protocol: WireProtocol
    context: RequestContext
    breaches: dict[str, Breach]
    """By rule."""
    refusal: Response | None
    """What the provider answers in place of a reply."""

    @property
    def prompt(self) -> Prompt:
        return self.context.prompt

    @property
    def tested(self) -> set[Capability]:
        return tested_by(self.context)

    def findings(self, turn: int) -> list[Finding]:
        return [breach.finding(rule, turn) for rule, breach in self.breaches.items()]


def served_protocols(provider: Provider, named: Sequence[str] = ()) -> list[WireProtocol]:
    """Those named, or all that the provider serves, its usual one first."""
    protocols = [find_protocol(name) for name in dict.fromkeys(named)]
    if any(each.name not in provider.protocol_names for each in protocols):
        raise InputError(f"{provider.name} is known to serve only {', '.join(provider.protocol_names)}")
    return protocols or [PROTOCOLS[name] for name in provider.protocol_names if name in PROTOCOLS]


class Simulation:
    """Use it from one thread at a time."""

    def __init__(self, provider: Provider, protocols: Sequence[WireProtocol], may_edit: bool = False) -> None:
        """With `may_edit`, what the client changes in earlier text, arguments and prompts is its own affair."""
        self.provider, self.protocols, self._may_edit = provider, protocols, may_edit
        self._earlier = EarlierReplies(are_distinct=True)
        self._rendered = 0
        self.signs = True
        """Every signature in the conversation should be its own. That of a recording may have begun earlier."""

    def protocol_of(self, request: Request) -> WireProtocol | None:
        return next((each for each in self.protocols if each.matches(request)), None)

    def answer_other(self, request: Request, models: Sequence[str]) -> Answer:
        """To a request that asks no model for a reply."""
        _, listing, name = f"{request.path}/".partition("/models/")
        if request.method == "GET" and listing:
            name = unquote(name.rstrip("/"))
            listed = [{"id": id, "object": "model", "created": 1, "owned_by": "simulated"} for id in [name, *models]]
            return Answer.of(Response((encode(listed[0] if name else {"object": "list", "data": listed[1:]}),)))
        paths = ", ".join(f"POST {each.path}" for each in self.protocols)
        other = protocol_of_request(request)
        hint = f" That request needs the protocol `{other.name}`." if other else ""
        return Answer.of(
            self.error(other or self.protocols[0], 404, f"Only {paths} and GET /v1/models are here.{hint}")
        )

    def error(self, protocol: WireProtocol, status: int, message: str) -> Response:
        return protocol.error_response(status, message, self.provider.in_protocol(protocol.name))

    def judge(self, request: Request, protocol: WireProtocol) -> JudgedRequest:
        provider = protocol.provider_for(self.provider.in_protocol(protocol.name), request)
        named = self._earlier.named_by(request)
        prompt = protocol.parse_request(request, provider, named)
        history = self._earlier.history(prompt, provider)
        context = request_context(request, prompt, provider, _as_edited(history, prompt) if self._may_edit else history)
        if not self._may_edit:
            context = replace(context, earlier=self._earlier.continued_by(prompt, provider))
        broken = broken_rules(protocol, context, may_trim=True)
        breaches = {rule: each.breach for rule, each in broken.items()}
        asked = TurnRequest(protocol, provider, context.scenario, 1, request, prompt)
        refused = SimulatedSource(provider, context.scenario, protocol).refusal(asked, broken.values())
        if not refused and self.signs and (foreign := _foreign_signature(protocol, context, named)):
            breaches["request.foreign-signature"] = foreign_breach(foreign)
            return JudgedRequest(protocol, context, breaches, self.error(protocol, 400, FOREIGN_SIGNATURE))
        if not refused and (malformed := protocol.malformed(request)):
            breaches = breaches or {"request.well-formed": Breach(malformed)}
            return JudgedRequest(protocol, context, breaches, self.error(protocol, 400, malformed))
        return JudgedRequest(protocol, context, breaches, refused.response() if refused else None)

    def render(self, judged: JudgedRequest, turn: Turn) -> Response:
        """The turn's half of the provider, in the form that the request asks for."""
        self._rendered += 1
        streamed, provider = judged.prompt.streamed, judged.context.provider
        only_body = turn.body is not None and turn.frames is None and "reply" not in turn.model_fields_set
        # The number keeps the ids of two equal replies apart.
        turn = turn.model_copy(update={"user": str(self._rendered), **({"stream": streamed} if only_body else {})})
        scenario = Scenario.model_construct(title="", turns=(_NO_TURN,) * (self._rendered - 1) + (turn,))
        source = SimulatedSource(provider, scenario, judged.protocol)
        options = replace(source.options(self._rendered, judged.prompt), reply_id=f"simulated{self._rendered}")
        response = source.response(self._rendered, options)
        if turn.status >= 400 or not _breaks_off(turn):
            return response
        if not streamed:
            half = response.body[: len(response.body) // 2]
            return replace(response, chunks=(half,), ending="stall" if turn.end == "stall" else "cut")
        return response if turn.written else _up_to_its_last_words(judged.protocol.decode(response, provider))

    def remember(self, judged: JudgedRequest, response: Response) -> DecodedResponse:
        """Call it with whatever answered the request, since later requests may hold the reply."""
        context = judged.context
        decoded = judged.protocol.decode(response, context.provider)
        if decoded.answered and (decoded.reply.error is None or decoded.reply.parts):
            reply = expected_from_wire(decoded, judged.prompt.streamed).reply
            self._earlier.remember(Exchange(context.request, response), judged.prompt, reply, context.provider)
        return decoded


def _foreign_signature(protocol: WireProtocol, context: RequestContext, earlier: Sequence[Exchange]) -> str | None:
    """A script may spell out signatures of its own, so those in earlier replies count as issued."""
    sent = protocol.foreign_signatures(context.prompt, context.provider) if checks_signatures(context) else []
    issued = b"".join(each.response.body for each in earlier) if sent else b""
    return next((each for each in sent if each.encode(errors="replace") not in issued), None)


def open_to_retries(response: Response) -> Answer:
    """The client's own retries are under test, so it is not told to leave them out."""
    return replace(Answer.of(response), forbids_retry=False)


def _breaks_off(turn: Turn) -> bool:
    says_no_finish = "finish_reason" in turn.reply.model_fields_set and turn.reply.finish_reason is None
    return turn.end in ("cut", "stall") or (turn.end == "eof" and says_no_finish)


def _up_to_its_last_words(decoded: DecodedResponse) -> Response:
    """Without the frames that close a block or sign it, which a stream that broke off in it never got to."""
    spoken = [chunk.frame for chunk in decoded.chunks if chunk.text or chunk.reasoning]
    last = max(filter(None, [*spoken, *(each.frame for each in decoded.fragments)]), default=None)
    if last is None or not decoded.cut:
        return decoded.response
    return replace(decoded.response, chunks=(decoded.response.body[: decoded.frames[last - 1].end],))


def _as_edited(history: Sequence[HistoryMessage], prompt: Prompt) -> list[HistoryMessage]:
    """Redaction, guardrails and the clearing of old arguments all change replies, and none of them is a fault.

    No such edit makes arguments invalid, or empties those of the call that has just been run.
    """
    last_reply = max((at for at, each in enumerate(history) if each.role == "assistant"), default=None)
    edited = []
    for at, (held, sent) in enumerate(zip(history, prompt.messages, strict=True)):
        is_open = at == last_reply and all(each.role == "tool" for each in history[at + 1 :])
        had = {call.id: call.args for call in held.calls if call.args}
        spoilt = any(call.id in had and (call.args is None or (is_open and not call.args)) for call in sent.calls)
        edited.append(replace(held, text=sent.text, calls=held.calls if spoilt else sent.calls))
    return edited
