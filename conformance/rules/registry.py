"""Holds the rules, runs them, and turns what they report into findings."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

from conformance.core.decoded import DecodedResponse
from conformance.providers.schema import Refusal
from conformance.results.schema import Capability, Finding, Harm
from conformance.rules.contexts import (
    ComparisonContext,
    Decoded,
    DeliveryContext,
    MessageContext,
    RequestContext,
    ResponseContext,
)
from conformance.rules.descriptions import catalogue
from conformance.rules.evidence import Side, differ_only_in_whitespace, visible, worded

Context = TypeVar("Context")

_ONLY_WHITESPACE = "Only whitespace differs."
_ALSO_REFUSED = "The provider refuses such a request."
_ONLY_REPORTED = "This rests on a report about the provider that is not confirmed."


@dataclass(frozen=True)
class Breach:
    """What a check returns when its rule is broken."""

    summary: str
    """A fixed sentence, because reports group by it."""
    expected: Side = None
    actual: Side = None
    frame: int | None = None
    refusal: Refusal | None = None
    """How the provider answers a request that does this, if it does not accept it."""
    capability: Capability | None = None
    """In place of the rule's own."""
    remedy: str | None = None
    """In place of the rule's own, where this way of breaking it needs another."""
    harm: Harm | None = None
    """Likewise."""
    rests_on_report: bool = False
    """It is a fault only if a `reported` fact of the provider's file is true. That makes it a SHOULD."""
    excuse: str = ""
    """A sentence on why it may be no fault of this client. That makes it a SHOULD too."""

    @property
    def is_only_whitespace(self) -> bool:
        return not self.refusal and differ_only_in_whitespace(self.expected, self.actual)

    def finding(self, rule: str, turn: int, private: bool = False) -> Finding:
        about = catalogue()[rule]
        expected, actual = worded(self.expected, self.actual, private)
        excuse = self.excuse or (_ONLY_REPORTED if self.rests_on_report else "")
        harm = "breaks" if self.refusal else self.harm or about.harm
        is_cosmetic = harm == "loses" and self.is_only_whitespace
        return Finding(
            rule=rule,
            level="should" if excuse else about.level,
            blame=about.blame,
            turn=turn,
            summary=visible(" ".join(filter(None, (self.summary, _ONLY_WHITESPACE * is_cosmetic, excuse)))),
            harm="cosmetic" if is_cosmetic else harm,
            expected=expected,
            actual=actual,
            remedy=self.remedy,
            capability=self.capability,
            frame=self.frame,
        )


def gravest(breaches: Iterable[Breach]) -> Breach | None:
    """For a check that compares many texts, so that whitespace in one never hides lost words in another."""
    return min(breaches, key=lambda each: each.is_only_whitespace, default=None)


Check = Callable[[Context], Breach | None]
Subject = Literal[
    "history",
    "echo text",
    "exception",
    "hidden failure",
    "calls",
    "arguments",
    "finish",
    "usage total",
    "error response",
    "refused feature",
]


@dataclass(frozen=True)
class Rule:
    """A check, and its policy: when it counts, and what follows when it is broken."""

    id: str
    check: Check[Any]
    unless: tuple[str, ...] = ()
    """The rule is suppressed when one of these is broken too, since that is the same cause."""
    suppresses: tuple[str, ...] = ()
    """The reverse of `unless`, for a protocol's own rule, which shared rules do not name."""
    passes_on_refusal: bool = False
    """When it is suppressed, the provider still refuses the request."""
    replaces_shared: bool = False
    """In this protocol, the shared check of the same id is not run."""
    split_from: str | None = None
    """The broader rule that a scenario's `breaks` may name for the same fault."""
    reads: str | None = None
    """The field of `AppMessage` that it needs. It is not run for a driver that does not report that field."""
    ends_conversation: bool = False
    """Later turns would only repeat this fault."""
    about_setup: bool = False
    """It is about how the adapter was configured, which somebody else's recording cannot show."""
    needs_intent: bool = False
    """It needs to know what the application asked for, which is unknown of a client that we do not drive."""
    excuses_model: Literal["this reply", "reasoning"] | None = None
    """The provider spoilt the reply, or its reasoning throughout, so the model is not blamed for what is missing."""
    subject: Subject | None = None
    """What it is about, where a judge has to know: one cause can break rules of several families."""
    checked_by_provider: bool = False
    """A provider that accepts what it should have refused shows that our reading of a recording may be wrong."""
    applies_to_gateway: bool = True
    """False if it is a duty of clients alone, or a `gateway.*` rule asks for more."""
    survives_translation: bool = True
    """False if it reads what a client of another protocol never receives."""


@dataclass(frozen=True)
class BrokenRule:
    rule: Rule
    breach: Breach
    other_refusal: Refusal | None = None
    """That of a suppressed rule which the request broke too."""

    @property
    def refusal(self) -> Refusal | None:
        return self.breach.refusal or self.other_refusal

    def finding(self, turn: int, private: bool = False) -> Finding:
        return self.breach.finding(self.rule.id, turn, private)


class RuleSet(Generic[Context]):
    """The rules that read one kind of context."""

    def __init__(self, shared: "RuleSet[Any] | None" = None) -> None:
        self._own: list[Rule] = []
        self._shared = shared

    @cached_property
    def rules(self) -> list[Rule]:
        """A protocol's own come first. One id may have a check in both, and the first that fails is reported."""
        replaced = {rule.id for rule in self._own if rule.replaces_shared}
        return self._own + [rule for rule in (self._shared.rules if self._shared else []) if rule.id not in replaced]

    def rule(self, id: str, **policy: Any) -> Callable[[Check[Context]], Check[Context]]:
        """Registers a check. `policy` takes the fields of `Rule`."""

        def register(check: Check[Context]) -> Check[Context]:
            assert "rules" not in vars(self), f"{id} would never run, since the rules are in use already"
            self._own.append(Rule(id, check, **policy))
            return check

        return register

    def judge(self, context: Context, applies: Callable[[Rule], bool] | None = None) -> dict[str, BrokenRule]:
        """The broken rules by id, in the catalogue's order."""
        broken: dict[str, BrokenRule] = {}
        for rule in filter(applies, self.rules):
            if rule.id not in broken and (breach := rule.check(context)):
                broken[rule.id] = BrokenRule(rule, replace(breach, rests_on_report=_rests_on_report(rule, context)))
        if not broken:
            return broken
        in_order = [id for id in catalogue() if id in broken] if len(broken) > 1 else list(broken)
        suppressed = {id for each in broken.values() for id in each.rule.suppresses}
        suppressed |= {id for id, each in broken.items() if not broken.keys().isdisjoint(each.rule.unless)}
        hidden = (broken[id] for id in in_order if id in suppressed)
        refused = [each for each in hidden if each.rule.passes_on_refusal and each.breach.refusal]
        return {id: _with_hidden_refusal(broken[id], refused) for id in in_order if id not in suppressed}


def _with_hidden_refusal(kept: BrokenRule, refused: list[BrokenRule]) -> BrokenRule:
    """A finding that suppresses a refusal has that harm, or it would pass for a mere loss."""
    if not refused:
        return kept
    breach = kept.breach
    hides_one = any(kept.rule.id in each.rule.unless or each.rule.id in kept.rule.suppresses for each in refused)
    if hides_one and not breach.refusal:
        breach = replace(breach, harm="breaks", summary=f"{breach.summary} {_ALSO_REFUSED}")
    return BrokenRule(kept.rule, breach, other_refusal=refused[0].breach.refusal)


def _rests_on_report(rule: Rule, context: object) -> bool:
    """Whether a broken MUST holds once the provider's `reported` facts are taken away. No rule has to say so itself."""
    if catalogue()[rule.id].level != "must" or not isinstance(context, RequestContext | MessageContext):
        return False
    return rule.check(context.without_reports()) is None


class RuleBook(Generic[Decoded]):
    """All the rules of one protocol: its own, on top of the shared ones."""

    def __init__(self, shared: "RuleBook[Any] | None" = None) -> None:
        self.request: RuleSet[RequestContext] = RuleSet(shared.request if shared else None)
        self.delivery: RuleSet[DeliveryContext] = RuleSet(shared.delivery if shared else None)
        self.wire: RuleSet[ResponseContext[Decoded]] = RuleSet(shared.wire if shared else None)
        self.compared: RuleSet[ComparisonContext] = RuleSet(shared.compared if shared else None)
        self.message: RuleSet[MessageContext] = RuleSet(shared.message if shared else None)
        self.model: RuleSet[ResponseContext[Decoded]] = RuleSet(shared.model if shared else None)


SHARED_RULES = RuleBook[DecodedResponse]()
REQUEST, DELIVERY, MESSAGE = SHARED_RULES.request, SHARED_RULES.delivery, SHARED_RULES.message
WIRE, COMPARED, MODEL = SHARED_RULES.wire, SHARED_RULES.compared, SHARED_RULES.model
