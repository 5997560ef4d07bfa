"""From cases to the table's answers: whether a client works with a provider, and which planted faults it survives."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, Self, get_args

from conformance.results.causes import Cause, Occurrence, group_causes
from conformance.results.schema import HARMS, Case, Finding, Harm

from .setups import Use

State = Literal["untested", "breaks", "acts", "caveat", "works"]
"""Worst first. With `caveat` it works, but loses something or is refused in a rarer use."""

_JUDGED = ("pass", "warn", "fail")
_WRONG_API = "request.endpoint"
_LOSSES = {
    "message.reasoning": "loses reasoning",
    "request.echo": "does not send reasoning back intact",
    "request.usage-asked": "streams no token counts",
    "message.usage-details": "drops some token counts",
    "message.usage": "miscounts tokens",
    "request.tools": "changes tools' schemas",
    "request.response-format": "changes the requested output format",
    "request.call-id": "drops the ids of calls",
}
"""By the start of a rule's id, a few words for a cell."""


@dataclass(frozen=True)
class Problem:
    """One harmful thing that a client does, and the uses that bring it out."""

    cause: Cause
    uses: tuple[Use, ...]
    refused: bool

    @property
    def harm(self) -> Harm:
        return self.cause.harm or "loses"

    @property
    def everyday(self) -> bool:
        return any(use.everyday for use in self.uses)

    @property
    def is_streamed(self) -> bool:
        """Whether only streamed calls showed it."""
        return all(case.via == "stream" for case in self.cause.cases)

    @property
    def where(self) -> str:
        return _names(self.uses) + ", streamed" * (self.everyday and self.is_streamed)


@dataclass(frozen=True)
class Trial:
    """How one set-up did with one provider."""

    problems: tuple[Problem, ...]
    """Everyday ones first, then by harm."""
    not_tested: tuple[tuple[Use, str], ...]
    """The uses of which no scenario was judged, each with the reason."""
    obstacle: str | None
    """Why nothing can be said."""

    @classmethod
    def of(cls, cases: Sequence[Case], uses: Sequence[Use]) -> Self:
        use_of = {scenario: use for use in uses for scenario in use.all_scenarios}
        problems = []
        for cause in _harmful(cases, use_of):
            own = {use_of[scenario].name for scenario in cause.scenarios}
            shown_by = [use for use in uses if use.name in own]
            everyday = [use for use in shown_by if use.everyday]
            problems.append(Problem(cause, tuple(everyday or shown_by), any(map(_was_refused, cause.occurrences))))
        problems.sort(key=lambda each: (not each.everyday, HARMS.index(each.harm)))
        by_use = ((use, [case for case in cases if case.scenario in use.all_scenarios]) for use in uses)
        not_tested = tuple((use, _reason(own)) for use, own in by_use if (own or use.everyday) and not _judged(own))
        return cls(tuple(problems), not_tested, _obstacle(cases, uses))

    @property
    def everyday(self) -> list[Problem]:
        return [each for each in self.problems if each.everyday]

    @property
    def rarer(self) -> list[Problem]:
        return [each for each in self.problems if not each.everyday]

    @property
    def state(self) -> State:
        harms = {each.harm for each in self.everyday}
        if self.obstacle:
            return "untested"
        if harms & {"breaks", "acts"}:
            return "breaks" if "breaks" in harms else "acts"
        return "caveat" if harms or any(each.harm == "breaks" for each in self.rarer) else "works"

    @property
    def headline(self) -> str:
        if self.state == "untested":
            return "Not tested"
        if self.state in ("breaks", "acts"):
            worst = [each for each in self.everyday if each.harm == self.state]
            return f"{_verb(worst)}: {_uses_of(worst)}" + " (streamed)" * all(each.is_streamed for each in worst)
        return f"Works{self.caveats}"

    @property
    def caveats(self) -> str:
        """What follows "Works"."""
        clauses = list(dict.fromkeys(map(_loss, self.everyday)))
        if broken := [each for each in self.rarer if each.harm == "breaks"]:
            refused = {each.refused for each in broken}
            verb = "breaks" if len(refused) > 1 else "is refused" if True in refused else "raises"
            clauses.append(f"{verb} on {_uses_of(broken)}")
        if len(clauses) > 1:
            clauses[-2:] = [" and ".join(clauses[-2:])]
        return f", but {', '.join(clauses)}" if clauses else ""

    @property
    def standing(self) -> tuple[int, int]:
        """Higher is better."""
        return get_args(State).index(self.state), -len(self.everyday)


@dataclass(frozen=True)
class Cell:
    code: str
    """What the client's users call the set-up."""
    as_guided: Trial
    setting: str | None = None
    with_setting: Trial | None = None
    """Only if it works, and does better than the set-up does as guided."""

    @classmethod
    def of(cls, code: str, as_guided: Trial, settings: Iterable[tuple[str, Trial]] = ()) -> Self:
        helping = [
            (setting, trial)
            for setting, trial in settings
            if trial.state in ("works", "caveat") and trial.standing > as_guided.standing and not as_guided.obstacle
        ]
        return cls(code, as_guided, *max(helping, key=lambda each: each[1].standing, default=()))

    @property
    def state(self) -> State | Literal["setting"]:
        return "setting" if self.setting else self.as_guided.state

    @property
    def headline(self) -> str:
        return (
            f"Works with `{self.setting}`{self.with_setting.caveats}" if self.with_setting else self.as_guided.headline
        )

    @property
    def rarer(self) -> int:
        """How many problems it has in rarer uses, with the setting if there is one."""
        return len((self.with_setting or self.as_guided).rarer)

    @property
    def without_setting(self) -> str | None:
        text = self.as_guided.headline
        return self.setting and f"Without it, {text[0].lower()}{text[1:]}"


@dataclass(frozen=True)
class Survival:
    """How one client did on one protocol's planted faults. A fault counts once, by its worst harm on any call path."""

    survived: int
    harms: dict[Harm, int]
    not_tested: int
    causes: tuple[Cause, ...]

    @classmethod
    def of(cls, cases: Sequence[Case]) -> Self:
        causes, harms = _harmful(cases, {}), defaultdict(list)
        for case, finding in (each for cause in causes for each in cause.occurrences):
            harms[case.scenario].append(finding.harm or "loses")
        stuck = {case.scenario for case in cases if case.verdict == "error"}
        survived = {case.scenario for case in _judged(cases)} - harms.keys() - stuck
        worst = Counter(min(own, key=HARMS.index) for own in harms.values())
        not_tested = len({case.scenario for case in cases}) - len(survived) - len(harms)
        return cls(len(survived), dict(worst), not_tested, tuple(causes))

    @property
    def tested(self) -> int:
        return self.survived + sum(self.harms.values())

    @property
    def share(self) -> float:
        return self.survived / max(1, self.tested)


def _harmful(cases: Iterable[Case], use_of: dict[str, Use]) -> list[Cause]:
    """A warning counts as a failure does: what a provider is only reported to refuse breaks an application too."""

    def is_harmful(case: Case, finding: Finding) -> bool:
        ignored = use.ignored if (use := use_of.get(case.scenario)) else ()
        return finding.harm == "breaks" or (finding.harm != "cosmetic" and finding.rule not in ignored)

    return group_causes(Occurrence(case, each) for case in cases for each in case.findings if is_harmful(case, each))


def _was_refused(each: Occurrence) -> bool:
    case, finding = each
    response = next((turn.response for turn in case.turns if turn.number == finding.turn), None)
    return bool(response and response.status >= 400 and (finding.harm, finding.when) == ("breaks", "ordinary"))


def _obstacle(cases: Sequence[Case], uses: Sequence[Use]) -> str | None:
    if errors := [case for case in cases if case.verdict == "error"]:
        return f"{errors[0].scenario} could not run: {_reason(errors)}"
    if any(finding.rule == _WRONG_API for case in cases for finding in case.findings):
        return "The client chose another API than the one that was simulated."
    for use in uses:
        if use.essential and not _judged(own := [case for case in cases if case.scenario == use.essential]):
            return f"{use.essential} was not judged: {_reason(own)}"
    return None


def _judged(cases: Iterable[Case]) -> list[Case]:
    return [case for case in cases if case.verdict in _JUDGED]


def _reason(cases: Iterable[Case]) -> str:
    return next((case.reason for case in cases if case.reason), "it did not run")


def _verb(problems: Sequence[Problem]) -> str:
    if not all(each.refused for each in problems):
        return "Breaks" if problems[0].harm == "breaks" else "Wrong tool call"
    return "Refused" if any(each.cause.verdict == "fail" for each in problems) else "Reportedly refused"


def _loss(problem: Problem) -> str:
    otherwise = "wastes tokens" if problem.harm == "costs" else "loses or changes content"
    return next((text for start, text in _LOSSES.items() if problem.cause.rule.startswith(start)), otherwise)


def _uses_of(problems: Iterable[Problem]) -> str:
    return _names(use for each in problems for use in each.uses)


def _names(uses: Iterable[Use]) -> str:
    return ", ".join(dict.fromkeys(use.name for use in uses))
