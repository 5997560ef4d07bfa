"""`conformance repro`."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from conformance.providers.files import InputError

if TYPE_CHECKING:
    from conformance.engine.job import Job
    from conformance.modes.repro.lookup import Lookup
    from conformance.results.schema import Case, Finding, Results


def repro(
    case: Annotated[str, Argument(metavar="CASE", help="A case's id, as a report prints it.")],
    results: Annotated[
        Path | None, Option(metavar="DIR", help="The report that has the case; by default reports/latest.")
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="The script; by default repro_SCENARIO.py.")] = None,
    rule: Annotated[str | None, Option(metavar="ID", help="Which rule, if the case breaks several.")] = None,
    provider: Annotated[
        list[str] | None, Option(metavar="FILE", help="The file of the case's provider, if it is your own.")
    ] = None,
) -> None:
    """Write a short script that shows an adapter's fault, or print the curl command for a provider's."""
    from conformance.engine.settings import read_settings
    from conformance.judging.provider_case import judge_provider
    from conformance.modes.repro.lookup import Lookup
    from conformance.results.store import FILE_NAME, read_results

    settings = read_settings(Path()).overridden(provider=provider)
    folder = results or (settings.out if (settings.out / FILE_NAME).exists() else None)
    lookup = Lookup(read_results(folder) if folder else None, settings.provider)
    found = lookup.case(case.strip())
    if found is None:
        job = lookup.built_in(case.strip())
        return _script(job, None, rule, out) if job.adapter else _commands(lookup, judge_provider(job.setup), rule)
    if found.rerun:
        return _say(f"That is an application's case. This runs it again:\n{found.rerun}")
    if found.upstream_protocol and lookup.results:
        return _gateway_script(lookup.results, found, rule, out)
    if found.via is None:
        return _commands(lookup, found, rule)
    if not found.findings and found.source != "simulated":
        raise InputError(f"there is nothing to reproduce, because the case has no finding: it is `{found.verdict}`")
    return _script(lookup.job(found), found, rule, out)


def _script(job: "Job", reported: "Case | None", rule: str | None, out: Path | None) -> None:
    from conformance.engine.case_runner import CaseRunner
    from conformance.modes.repro import file
    from conformance.modes.repro.fault import choose_rule, faults_of, on_simplest_path, shrunk
    from conformance.modes.repro.script import script_for, writer_for

    path = out or file.default_path(job.setup.scenario.id)
    file.check_path(path)
    with closing(CaseRunner()) as runner:
        faults = faults_of(runner, job)
        known = {each.rule for each in reported.findings if each.known} if reported else set()
        findings = [each.finding.model_copy(update={"known": id in known}) for id, each in faults.items()]
        whole = faults[rule := choose_rule(findings, rule)]
        small = shrunk(runner, on_simplest_path(runner, whole))
        sources = [(each, script_for(runner, each, job.id)) for each in ([small] if small is whole else [small, whole])]
    if writer_for(small) is None:
        file.save(sources[0][1], path)
        _say(f"Wrote {path}: a fake provider with the replies that break {rule}. Run it, and point the client at it.")
        _others(findings, rule)
        return
    for fault, source in sources:  # noqa: B007  (the one that fails is used below)
        if (ending := file.run_and_get_error(source)).startswith(f"AssertionError: {rule}:"):
            break
    else:
        _say(f"The case breaks {rule}, but its script does not, so none was written. {ending or 'It passes.'}")
        raise typer.Exit(3)
    file.save(source, path)
    kept, had = (sum(len(job.setup.decode(each).frames) for each in one.responses) for one in (fault, whole))
    frames = f", with {kept} of {had} frames" if kept else ""
    _say(f"Wrote {path}: {rule} on the call path {fault.job.via}{frames}. It was run, and fails with:", f"  {ending}")
    _others(findings, rule)


def _gateway_script(results: "Results", case: "Case", rule: str | None, out: Path | None) -> None:
    from conformance.modes.repro import file
    from conformance.modes.repro.fault import choose_rule
    from conformance.modes.repro.gateway import script_for

    if not case.findings:
        raise InputError(f"there is nothing to reproduce, because the case has no finding: it is `{case.verdict}`")
    rule, path = choose_rule(case.findings, rule), out or file.default_path(case.scenario)
    file.save(script_for(results, case, rule), path)
    _say(f"Wrote {path}: {rule}. It needs only Python and the running gateway, and fails while the fault is there.")
    _others(list(case.findings), rule)


def _commands(lookup: "Lookup", case: "Case", rule: str | None) -> None:
    from conformance.modes.repro.curl import curl, holds_model_text, requests_behind
    from conformance.modes.repro.fault import choose_rule
    from conformance.modes.repro.lookup import private
    from conformance.protocols.registry import find_protocol

    if not case.findings:
        raise InputError(f"there is nothing to reproduce, because the case has no finding: it is `{case.verdict}`")
    rule = choose_rule(case.findings, rule)
    finding = next(each for each in case.findings if each.rule == rule)
    if not (requests := requests_behind(case, finding)):
        raise InputError("the recording holds only the response, so there is no request to send again")
    protocol, provider = find_protocol(case.protocol), lookup.provider(case.provider).in_protocol(case.protocol)
    if lookup.is_private(case) and any(holds_model_text(each, protocol, provider) for each in requests):
        raise private(case)
    _say(f"# {finding.rule}, turn {finding.turn}: {finding.summary}")
    _say(
        *(f"# {label}: {side}" for label, side in (("expected", finding.expected), ("actual", finding.actual)) if side)
    )
    if case.source == "simulated":
        _say("# The scenario planted this fault, which says nothing of the real provider. Put in a real model's name.")
    for request in requests:
        print(curl(request, protocol, provider, lookup.target(case).about))
    _others(list(case.findings), rule, "# ")


def _others(findings: list["Finding"], rule: str, prefix: str = "") -> None:
    if others := sorted({finding.rule for finding in findings} - {rule}):
        _say(f"{prefix}The case also breaks {', '.join(others)}. Pick one with --rule.")


def _say(*lines: str) -> None:
    from rich.console import Console

    from conformance.reporting.screen import Screen
    from conformance.reporting.text import shorten

    for line in lines:
        Screen(Console()).line(shorten(line, 800))
