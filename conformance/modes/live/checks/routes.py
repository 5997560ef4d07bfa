"""A plain request, the list of models, and the other protocols that the endpoint serves."""

from collections.abc import Iterator
from functools import partial

from conformance.core.http import Request
from conformance.core.json_values import mapping, mappings, parse_json
from conformance.core.untested import Untested
from conformance.modes.live.checks.check import Check
from conformance.modes.live.checks.run import FEW_TOKENS, QUESTION, CheckRun, NotSupported, asking
from conformance.modes.live.protocol_checks import protocol_checks
from conformance.modes.live.upstream import DROPPED
from conformance.protocols.base import WireProtocol
from conformance.providers import InputError
from conformance.rules.registry import Breach
from conformance.suite import Turn

GROUP = "Basics"
SERVES = "serves-"


def checks(protocol: WireProtocol) -> Iterator[Check]:
    yield Check("plain", "A plain request", GROUP, "wire.accepts-request", plain)
    if protocol_checks(protocol).lists_models:
        yield Check("models", "`GET /models`", GROUP, "wire.models", models)


def serves(protocol: WireProtocol) -> Check:
    return Check(SERVES + protocol.name, protocol.title, "Other protocols", None, partial(_serves, protocol))


def plain(run: CheckRun) -> None:
    run.judge(run.plain(), Turn(user=QUESTION))


def models(run: CheckRun) -> Breach | None:
    run.require_working_endpoint()
    request = Request(b"", "/models", "GET", run.session.caller.headers())
    answer = run.send_valid(request.under(run.session.upstream.endpoint.base_url), "anything")
    if answer.status >= 400:
        raise NotSupported(answer.outcome)
    text = answer.context.decoded.response.body.decode(errors="replace")
    listing = mapping(parse_json(text.removeprefix("\ufeff")))
    entries = listing.get("data")
    if not isinstance(entries, list) or listing.get("object", "list") != "list":
        return Breach("The list of models is not in the usual envelope.", '{"object":"list","data":[...]}', text)
    if entries != mappings(entries) or not all(isinstance(entry.get("id"), str) for entry in entries):
        return Breach("A model in the list has no id.", '{"id":"..."}', text)
    if not entries:
        return Breach("The list of models is empty, though a model answers.", run.session.model.name, text)
    return None


def _serves(protocol: WireProtocol, run: CheckRun) -> None:
    own = run.session.upstream
    try:
        run.require_working_endpoint()
    except Untested:
        if not own.unserved:  # with no such route, another protocol is just what to look for
            raise
    try:
        other = run.session.upstream_in(protocol.name)
    except InputError:
        raise Untested("skip", "the provider's file gives no URL for it") from None
    prompt = asking(QUESTION, max_tokens=FEW_TOKENS, model=run.session.model.name)
    request = protocol.build_request(prompt, run.provider.in_protocol(protocol.name))
    request = request.under(other.endpoint.base_url).with_headers(run.session.caller.headers())
    try:
        response = other.send(request, "anything", (500, DROPPED)).response
    except Untested as untested:  # the run is not about this protocol, so its trouble is no error
        raise Untested("inconclusive", untested.reason) from None
    decoded = other.decode(response)
    if decoded.as_sent.error is not None or not decoded.answered or not protocol.telltale.search(response.body):
        raise NotSupported(f"status {response.status}" if response.status >= 300 else "the reply is in another format")
