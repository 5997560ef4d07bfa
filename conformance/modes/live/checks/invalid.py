"""Requests that are wrong on purpose. Each has to get a 4xx status, and an error that a client can read."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from conformance.core.http import Request
from conformance.modes.live.checks.check import Check, Test
from conformance.modes.live.checks.run import QUESTION, CheckResponse, CheckRun
from conformance.modes.live.protocol_checks import Fields, protocol_checks
from conformance.protocols.base import WireProtocol
from conformance.rules.registry import Breach

GROUP = "Invalid requests are refused"
_RULE = "wire.refuses-invalid"
_BAD_ERROR = ("wire.error-status",)
"""An error in an envelope of the server's own has its finding, but is a refusal all the same."""


def checks(protocol: WireProtocol) -> Iterator[Check]:
    yield Check("unknown-model", "An unknown model", GROUP, "wire.unknown-model", unknown_model, broken_by=_BAD_ERROR)
    tests: dict[str, tuple[str, Test]] = {
        "json": ("A body that is not JSON", not_json),
        "token-cap": ("A token cap that is a word", token_cap),
        **{
            name: (each.title, partial(with_fields, each.send))
            for name, each in protocol_checks(protocol).malformed.items()
        },
    }
    for name, (title, test) in tests.items():
        yield Check(f"invalid-{name}", title, GROUP, _RULE, test, broken_by=_BAD_ERROR)


def unknown_model(run: CheckRun) -> Breach | None:
    # A gateway that has no route to the model may answer 503.
    answer = _answer(run, run.request(run.body(QUESTION, {"model": "conformance-no-such-model"})), also=(503,))
    if answer.status < 300 and answer.context.succeeded:
        return Breach("A model that does not exist is answered for.", "status 404", answer.outcome)
    return _refused(answer)


def not_json(run: CheckRun) -> Breach | None:
    request = run.request(run.body(QUESTION))
    return _refused(_answer(run, replace(request, body=request.body[:-9])))


def token_cap(run: CheckRun) -> Breach | None:
    return with_fields({run.session.protocol.token_limit_field(run.provider): "many"}, run)


def with_fields(fields: Fields, run: CheckRun) -> Breach | None:
    return _refused(_answer(run, run.request(run.body(QUESTION, fields))))


def _answer(run: CheckRun, request: Request, also: tuple[int, ...] = ()) -> CheckResponse:
    answer = run.send_until_sure(request, "refusal", 2, also)
    is_error = answer.reply.error is not None and answer.status < 500
    return run.judge(answer) if is_error else answer


def _refused(answer: CheckResponse) -> Breach | None:
    in_the_body = answer.status < 300 and answer.reply.error is not None  # which `wire.error-status` has reported
    if 400 <= answer.status < 500 or (in_the_body and not answer.context.decoded.streamed):
        return None
    return Breach("An invalid request did not get a 4xx status.", "status 400", answer.outcome)
