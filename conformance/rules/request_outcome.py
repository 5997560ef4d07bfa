"""`request.*`: whether a request reached the provider, and what a real provider made of it."""

from conformance.rules.evidence import Quoted
from conformance.rules.registry import DELIVERY, Breach
from conformance.rules.seen import Delivery


@DELIVERY.rule("request.sent")
def sent(seen: Delivery) -> Breach | None:
    if seen.got.raised and not seen.paths:
        exception = Quoted(f"{seen.got.raised}: {seen.got.error}")
        return Breach(f"The adapter raised {seen.got.raised} before it sent anything.", "a request", exception)
    return None


@DELIVERY.rule("request.endpoint")
def endpoint(seen: Delivery) -> Breach | None:
    if seen.paths and not any(path.endswith("/chat/completions") for path in seen.paths):
        return Breach("The request went to another API.", "/v1/chat/completions", seen.paths[-1])
    return None


@DELIVERY.rule("request.once")
def once(seen: Delivery) -> Breach | None:
    if seen.replies > 1:
        return Breach("A request was sent again after a sound reply.", "one request", f"{seen.replies} requests")
    return None


@DELIVERY.rule("request.accepted")
def accepted(seen: Delivery) -> Breach | None:
    if seen.refused is not None and seen.broke_dialect:
        return Breach("The provider refused a request that broke its dialect.", "status 200", Quoted(seen.refused))
    return None
