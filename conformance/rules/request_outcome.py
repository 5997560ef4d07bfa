"""`request.*`: whether a request reached the provider, and what a real provider made of it."""

from conformance.rules.contexts import DeliveryContext
from conformance.rules.evidence import Quoted
from conformance.rules.registry import DELIVERY, Breach


@DELIVERY.rule("request.sent")
def sent(context: DeliveryContext) -> Breach | None:
    if context.got.raised and not context.paths:
        exception = Quoted(f"{context.got.raised}: {context.got.error}")
        return Breach(f"The adapter raised {context.got.raised} before it sent anything.", "a request", exception)
    return None


@DELIVERY.rule("request.endpoint")
def endpoint(context: DeliveryContext) -> Breach | None:
    if context.paths and not any(map(context.endpoint.parse, context.paths)):
        return Breach("The request went to another API.", str(context.endpoint), context.paths[-1])
    return None


@DELIVERY.rule("request.once")
def once(context: DeliveryContext) -> Breach | None:
    if context.replies > 1:
        return Breach("A request was sent again after a sound reply.", "one request", f"{context.replies} requests")
    return None


@DELIVERY.rule("request.retry")
def retry(context: DeliveryContext) -> Breach | None:
    if (error := context.repeated_after) and error.is_about_request and not error.blames_model:
        return Breach(
            "A refused request was sent again, unchanged.", "another request, or none", f"a retry after {error}"
        )
    return None


@DELIVERY.rule("request.accepted", unless=("request.refused-field",))
def accepted(context: DeliveryContext) -> Breach | None:
    if context.refused is not None and context.broke_dialect:
        return Breach("The provider refused a request that broke its dialect.", "status 200", Quoted(context.refused))
    return None
