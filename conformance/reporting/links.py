"""Where things are in the HTML report. Each link is relative to the report's folder."""

import hashlib
from urllib.parse import urlencode

from conformance.reporting.model import PAGES, Section, Subject, page_of
from conformance.reporting.text import clean, slug
from conformance.results.causes import Cause
from conformance.results.matrix import Row
from conformance.results.schema import Capability, Case, Finding


def anchor(case: Case, finding: Finding) -> str:
    """A finding's id on its page. Call paths with the same finding share it, and a baseline does not move it."""
    what = (finding.rule, finding.summary, finding.expected, finding.actual)
    where = (case.scenario, case.adapter, finding.turn, finding.split, case.adapter is None and finding.streamed)
    return f"f-{hashlib.sha256(ascii((what, where)).encode()).hexdigest()[:12]}"


def fragment(case: Case, finding: Finding) -> str:
    """Opens the finding on this case's call path."""
    return anchor(case, finding) + (f"~{case.via}" if case.via else "")


def evidence_link(case: Case, finding: Finding) -> str:
    return f"{page_of(case)}#{fragment(case, finding)}"


def adapter_page(adapter: str) -> str:
    return f"{PAGES}/{slug('adapter', adapter)}.html"


def cause_id(cause: Cause) -> str:
    return slug(cause.owner, cause.rule, cause.summary)


def cell_link(subject: Subject, row: Row, capability: Capability | None = None) -> str:
    """The findings behind one cell or, if it has none, its scenarios."""
    state = row.capabilities[capability] if capability else row.verdict
    filters = {"adapter": clean(row.adapter or "-")} | ({"capability": capability} if capability else {})
    if state in ("fail", "warn"):
        return f"{page_of(subject.target)}?{urlencode(filters)}#findings"
    return f"{page_of(subject.target)}?{urlencode(filters)}#scenarios"


def summed_cell_link(section: Section, row: Row, capability: Capability) -> str:
    """A cell that sums up several pages leads to the table of its parts, since no one page has its figures."""
    own = [each for each in section.subjects if row.adapter in each.rows]
    if len(own) == 1:
        return cell_link(own[0], own[0].rows[row.adapter], capability)
    return f"{adapter_page(row.adapter)}#{section.source}" if row.adapter else f"#{section.source}-by-provider"
