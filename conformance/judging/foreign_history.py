"""A scenario may start from reasoning that another client saved. A client need not know a form that it never makes."""

from dataclasses import replace

from conformance.rules.contexts import RequestContext
from conformance.rules.registry import BrokenRule

_ABOUT_THE_FORM = ("request.content-parts", "request.item-shape", "request.echo", "request.echo-empty")
_EXCUSE = "Another client saved that history, in a form that this one may never make."


def excused(broken: dict[str, BrokenRule], context: RequestContext) -> dict[str, BrokenRule]:
    """Not knowing the form only warns, and the provider lets it pass, so that later turns are still tested."""
    if not any(each.reasoning and each.said is None for each in context.history):
        return broken
    if any(sent.reasoning for given, sent in context.pairs if given.said is None and not sent.as_parts):
        return broken  # it does know the form
    return {
        id: BrokenRule(each.rule, replace(each.breach, refusal=None, excuse=_EXCUSE)) if id in _ABOUT_THE_FORM else each
        for id, each in broken.items()
    }
