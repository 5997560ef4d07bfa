"""The phrases that every output shares, so that all of them tell one story. None of them is escaped yet."""

import shlex
from collections.abc import Iterable, Mapping
from pathlib import Path

from conformance.reporting.text import clean, plural, shorten, some
from conformance.results.causes import Occurrence, verdict_of, when_of
from conformance.results.matrix import State
from conformance.results.schema import Case, Finding, Harm, RuleInfo, SourceName, Target, Verdict, When, with_protocol

DEFAULT_FOLDER = Path("reports/latest")
PATH_ORDER = ("invoke", "ainvoke", "stream", "astream", "invoke-v1", "stream-v1", "events", "agent")
SOURCES: dict[SourceName, str] = {
    "live": "Replies came from the endpoint during this run.",
    "recorded": "Replies were played from recordings, and show the provider as it was then.",
    "simulated": "Replies were rendered from scenarios. This tests adapters, and says nothing about the real provider.",
}
HARMS: dict[Harm, str] = {
    "breaks": "a request is refused, or the client crashes",
    "acts": "a wrong tool call runs",
    "loses": "content is lost or changed",
    "costs": "it costs tokens or cache hits, or spoils the counts",
    "cosmetic": "nothing that a user would miss",
}
WHENS: dict[When, str] = {
    "ordinary": "on ordinary traffic",
    "known fault": "on a fault that the provider is known to have",
    "planted fault": "only on a planted fault",
}
_LABELS = {
    "message": ("the wire said", "the app got"),
    "request": ("the provider wants", "the adapter sent"),
    "wire": ("the format wants", "the provider sent"),
    "model": ("the scenario needs", "the model did"),
    "app": ("it needs", "there was"),
}
_GATEWAY_LABELS = {"wire": ("the format wants", "the gateway sent")}


def sides(finding: Finding) -> list[tuple[str, str]]:
    """What was expected and what happened, each with its label."""
    family = finding.rule.partition(".")[0]
    if finding.blame == "gateway":
        labels = _GATEWAY_LABELS.get(family, ("went in", "came out"))
    else:
        labels = _LABELS.get(family, ("expected", "actual"))
    if finding.rule == "request.cache-prefix":
        labels = "one request had", "the next had"
    elif finding.blame == "app" and family == "request":
        labels = labels[0], "the app sent"
    pairs = zip(labels, (finding.expected, finding.actual), strict=True)
    return [(label, value or "(empty)") for label, value in pairs if value is not None]


def rule_line(finding: Finding) -> str:
    return f"{finding.rule} ({finding.level.upper()}, {finding.blame}), {place(finding)}"


def effect(case: Case, finding: Finding) -> str | None:
    """What it does to a user, and when."""
    if finding.harm is None or finding.blame == "model":
        return None
    return f"{finding.harm} ({HARMS[finding.harm]}), {WHENS[when_of(Occurrence(case, finding))]}"


def place(finding: Finding) -> str:
    parts = [
        f"turn {finding.turn}",
        finding.frame is not None and f"frame {finding.frame}",
        finding.streamed is not None and ("streamed" if finding.streamed else "not streamed"),
        finding.split and f"split {finding.split}",
    ]
    return ", ".join(part for part in parts if part)


def standing(case: Case, finding: Finding) -> list[str]:
    """Why a finding weighs less than its level says."""
    declared = "planted by the scenario or declared" if case.source == "simulated" else "a declared departure"
    flags = {
        declared: finding.declared,
        "robustness": case.robustness,
        "in the baseline": finding.known,
        "not in fail_on": finding.waived,
        "comparison only": not case.on_trial,
    }
    return [flag for flag, holds in flags.items() if holds]


def kind_of(case: Case) -> str:
    """What the thing under test in an adapter's case is called."""
    return "gateway" if case.upstream_protocol else "application" if case.rerun else "adapter" if case.via else "client"


def target_name(target: Case | Target) -> str:
    provider = with_protocol(target.provider, target.protocol)
    return provider if target.source == "simulated" == target.model else f"{provider}:{target.model}"


def case_line(case: Case, vias: Iterable[str] = ()) -> str:
    parts = [f"{target_name(case)} ({case.source})", case.scenario, case.adapter, ", ".join(vias) or case.via]
    return " · ".join(part for part in parts if part)


def call_paths(cases: Iterable[Case]) -> list[str]:
    used = {case.via for case in cases if case.via}
    return [via for via in PATH_ORDER if via in used] + sorted(used.difference(PATH_ORDER))


def state_name(state: State) -> str:
    return "not tested" if state == "untested" else state


def tally(counts: Mapping[Verdict, int]) -> str:
    return ", ".join(f"{number:,} {verdict}" for verdict, number in counts.items())


def reach(cases: Iterable[Case]) -> str:
    """How far something goes, such as `12 cases (simulated) of 3 scenarios, on vllm, zai`."""
    cases = list(cases)
    sources = ", ".join(source for source in SOURCES if any(case.source == source for case in cases))
    scenarios = plural(len({case.scenario for case in cases}), "scenario")
    targets = some(sorted({target_name(case) for case in cases}), 3)
    return f"{plural(len(cases), 'case')} ({sources}) of {scenarios}, on {targets}"


def spending(target: Target) -> str | None:
    if target.requests is None:
        return None
    counts = {"input token": target.input_tokens, "output token": target.output_tokens}
    tokens = [plural(number, noun) for noun, number in counts.items() if number is not None]
    return ", ".join([plural(target.requests, "request"), *tokens])


def repro_command(case: Case, folder: Path | None = None, rule: str | None = None) -> str:
    if case.rerun:
        return case.rerun
    elsewhere = folder is not None and folder.absolute() != DEFAULT_FOLDER.absolute()
    which = ["--rule", rule] if rule and len({finding.rule for finding in case.findings}) > 1 else []
    return shlex.join(["conformance", "repro", case.id, *which, *(["--results", str(folder)] if elsewhere else [])])


def side_lines(finding: Finding, limit: int) -> list[str]:
    pairs = sides(finding)
    width = max((len(label) for label, _ in pairs), default=0)
    return [f"    {label:{width}}   {shorten(value, limit)}" for label, value in pairs]


def remedy(finding: Finding, rule: RuleInfo | None, for_langchain: bool) -> str | None:
    if finding.remedy or rule is None:
        return finding.remedy
    return f"{rule.remedy} {rule.in_langchain}" if for_langchain and rule.in_langchain else rule.remedy


def describe_case(case: Case, rules: Mapping[str, RuleInfo], for_langchain: bool = False) -> str:
    """A case's verdict and findings as plain text."""
    lines = [f"{case.verdict.upper()}  {case_line(case)}"]
    if case.reason:
        lines.append(f"  {shorten(case.reason, 2000)}")
    if case.rerun and case.behaviour:
        lines.append(f"  Behaviour: {case.behaviour}")
    if case.repeats:
        lines.append(f"  Passed {case.repeats.passed} of {plural(case.repeats.of, 'repeat')}.")
    remedied = set()
    for finding in sorted(case.findings, key=lambda each: (each.is_accepted, verdict_of(each) != "fail")):
        flags = standing(case, finding)
        lines.append(f"  {rule_line(finding)}{f' [{some(flags)}]' if flags else ''}")
        lines += [*side_lines(finding, 500), f"  {finding.summary}"]
        lines += [f"  Harm: {harm}."] if (harm := effect(case, finding)) else []
        if finding.rule in rules and finding.rule not in remedied:
            remedied.add(finding.rule)
            lines.append(f"  Remedy: {remedy(finding, rules[finding.rule], for_langchain)}")
    return "\n".join(map(clean, lines))
