"""An SVG badge with the MUST checks that live endpoints passed."""

from collections.abc import Iterator, Sequence
from xml.sax.saxutils import escape

from conformance.reporting.model import page_of
from conformance.reporting.scorecard import EndpointReport, endpoint_reports
from conformance.reporting.text import clean
from conformance.results.matrix import State, worst
from conformance.results.schema import Results

BADGE = "badge.svg"
_COLOURS: dict[State, str] = {"pass": "#16693a", "warn": "#7d5200", "fail": "#b3202a", "error": "#6b35b8"}
_GREY = "#59626f"
_CHARACTER_WIDTH, _PADDING = 6.5, 7


def badges(results: Results) -> Iterator[tuple[str, str]]:
    """Each file's name and text: one for the whole run and, if it has several endpoints, one beside each page."""
    reports = list(endpoint_reports(results))
    if reports:
        yield BADGE, _badge(reports)
    if len(reports) <= 1:
        return
    for report in reports:
        yield page_of(report.target).removesuffix(".html") + ".svg", _badge([report])


def _badge(reports: Sequence[EndpointReport]) -> str:
    passed, tested = (
        sum(getattr(each.scorecard, count) for each in reports) for count in ("musts_passed", "musts_tested")
    )
    state = worst(report.state for report in reports)
    value = f"{passed}/{tested} MUSTs" if tested else "not tested"
    value += ", incomplete" if tested and any(each.errors or not each.complete for each in reports) else ""
    title = "; ".join(f"{each.name}, {each.target.about.get('date', 'undated')}: {each.musts}" for each in reports)
    left, right = (round(len(text) * _CHARACTER_WIDTH) + 2 * _PADDING for text in ("conformance", value))
    return f"""\
<svg xmlns="http://www.w3.org/2000/svg" width="{left + right}" height="20" role="img">
<title>{escape(clean(title))}</title>
<rect width="{left + right}" height="20" rx="3" fill="{_COLOURS.get(state, _GREY)}"/>
<path d="M3 0H{left}V20H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3z" fill="#3b4350"/>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
<text x="{_PADDING}" y="14" textLength="{left - 2 * _PADDING}">conformance</text>
<text x="{left + _PADDING}" y="14" textLength="{right - 2 * _PADDING}">{value}</text>
</g>
</svg>
"""
