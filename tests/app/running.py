"""Runs an application's cases in the test's own process, over real sockets, with one runner."""

from functools import cache

from conformance.drivers.application import FunctionApplication
from conformance.engine.plan import Selection
from conformance.modes.app.job import plan_app
from conformance.modes.app.runner import AppRunner
from tests.app.sdk_agent import NOTES

QUICK = [
    f"app-{name}"
    for name in ("*-call", "*-calls", "*-text", "*-reasoning", "*-reply", "*-tool", "*-200", "*-for-good", "tool-loop",
                 "overload-once", "refusal", "prompt-too-long", "structured-*")
]  # fmt: skip
"""All situations but those that wait, and the long ones."""

runner = cache(AppRunner)


def run(app, situations, provider="deepseek", protocol=None, tools=NOTES, deadline=None, via="stream"):
    """By situation, the cases of a function that builds an application, or of a SPEC."""
    spec, application = (app, None) if isinstance(app, str) else ("app", FunctionApplication(app, "app"))
    selection = Selection(
        providers=[provider], scenarios=situations, via=[via], protocols=[protocol] if protocol else []
    )
    jobs = plan_app(spec, selection, "some-model", tools, deadline)
    return {job.situation.id.removeprefix("app-"): runner().run(job, application) for job in jobs}


def one(app, situation, **options):
    (case,) = run(app, [situation if "/" in situation else f"app-{situation}"], **options).values()
    return case


def outcome(case):
    return (case.verdict, *sorted({finding.rule for finding in case.findings}))


def not_passed(cases):
    return {
        name: (case.verdict, case.reason, case.findings)
        for name, case in cases.items()
        if case.verdict not in ("pass", "skip")
    }
