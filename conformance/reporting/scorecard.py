"""What a vendor publishes of a live endpoint: its own checks, apart from any adapter's."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Self

from conformance.reporting import words
from conformance.reporting.screen import Screen
from conformance.reporting.text import plural, shorten, some
from conformance.results.matrix import State
from conformance.results.schema import Case, Results, Target, target_key
from conformance.results.scorecard import Feature, Scorecard, Support

_TALLY_ORDER: tuple[Support, ...] = ("supported", "broken", "not supported", "not tested")
_LINES_IN_TERMINAL = 20


@dataclass(frozen=True)
class EndpointReport:
    MUSTS_EXPLAINED: ClassVar[str] = "A MUST check is one that can break a MUST rule. It passes if it breaks none."

    target: Target
    scorecard: Scorecard
    errors: int
    """Provider cases that could not run."""
    complete: bool

    @classmethod
    def of(cls, results: Results, target: Target) -> Self | None:
        """None for a target that no `conformance live` run has checked."""
        if target.scorecard is None:
            return None
        own: list[Case] = [
            each for each in results.cases if not each.adapter and target_key(each) == target_key(target)
        ]
        return cls(target, target.scorecard, sum(case.verdict == "error" for case in own), results.complete)

    @property
    def name(self) -> str:
        return words.target_name(self.target)

    @property
    def state(self) -> State:
        card = self.scorecard
        if card.musts_passed < card.musts_tested:
            return "fail"
        if self.errors or not self.complete:
            return "error"
        if not card.musts_tested or card.untested_basics:
            return "untested"
        return "warn" if self.counts["broken"] else "pass"

    @property
    def counts(self) -> Counter[Support]:
        return Counter(feature.support for feature in self.scorecard.features)

    @property
    def musts(self) -> str:
        card = self.scorecard
        passed = f"{card.musts_passed} of {plural(card.musts_tested, 'MUST check')} passed"
        errors = f"; {plural(self.errors, 'check')} could not run" if self.errors else ""
        return (passed if card.musts_tested else "No MUST check was tested") + errors

    @property
    def tally(self) -> str:
        return ", ".join(f"{self.counts[support]} {support}" for support in _TALLY_ORDER if self.counts[support])

    @property
    def headlines(self) -> list[str]:
        where = "" if self.target.protocol == "chat" else f"In {self.target.protocol}: "
        return list(
            filter(
                None,
                [f"{where}{self.musts}. Features: {self.tally}.", self.basics, self.left_out, self.history, self.speed],
            )
        )

    @property
    def basics(self) -> str | None:
        untested = (each for each in self.scorecard.features if each.title in self.scorecard.untested_basics)
        return next((f"Not tested, though basic: {each.title} ({shorten(each.note, 200)})." for each in untested), None)

    @property
    def groups(self) -> dict[str, list[Feature]]:
        """The features that were sent, by group."""
        groups: dict[str, list[Feature]] = {}
        for feature in (each for each in self.scorecard.features if each.sent):
            groups.setdefault(feature.group, []).append(feature)
        return groups

    @property
    def speed(self) -> str | None:
        if (speed := self.scorecard.speed) is None:
            return None
        rate = f", then {speed.tokens_per_second:,.1f} tokens a second" if speed.tokens_per_second else ""
        wait = f"{speed.first_token_seconds * 1000:,.0f} ms to the first token"
        return f"Measured, and not judged: {wait}{rate} (the median of {plural(speed.streams, 'stream')})."

    @property
    def left_out(self) -> str | None:
        if (cap := self.scorecard.requests_for_all) is None:
            return None
        count = len(self.scorecard.not_sent)
        never = (
            f"{plural(count, 'check')} {'was' if count == 1 else 'were'} never sent" if count else "Some were cut off"
        )
        return f"{never}, because of the request cap. `--max-requests {cap}` runs them all."

    @property
    def history(self) -> str | None:
        card = self.scorecard
        if len(card.dates) < 2:
            return None
        runs = f"{len(card.dates)} runs, from {card.dates[0]} to {card.dates[-1]}"
        return f"{plural(len(card.changes), 'change') if card.changes else 'No check changed'} in {runs}."


def endpoint_reports(results: Results) -> Iterator[EndpointReport]:
    return filter(None, (EndpointReport.of(results, target) for target in results.targets))


def print_scorecard(screen: Screen, report: EndpointReport) -> None:
    about = report.target.about
    screen.heading(f"The endpoint of {report.name}", ", ".join(about[key] for key in ("url", "date") if key in about))
    screen.line("  ", (report.musts + ".", report.state), f" Features: {report.tally}.")
    broken = [feature for feature in report.scorecard.features if feature.support == "broken"]
    for feature in broken[:_LINES_IN_TERMINAL]:
        screen.line(("  broken  ", "fail"), f"{feature.id}: {shorten(feature.note, 200)}")
    if refused := [feature.id for feature in report.scorecard.features if feature.support == "not supported"]:
        screen.prose(f"Not supported: {some(refused, _LINES_IN_TERMINAL)}.", hang=2)
    for line in filter(None, (report.speed, report.left_out, report.history)):
        screen.prose(line, hang=2)
    for change in report.scorecard.changes[-_LINES_IN_TERMINAL:]:
        screen.prose(f"{change.date}  {change.id}: {change.before}, then {change.after}", indent=4, hang=2)
