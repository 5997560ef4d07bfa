"""The HTML report."""

from collections.abc import Iterator
from html import escape

from conformance.reporting.markdown import report_markdown
from conformance.reporting.story import Story


def render_site(story: Story, index: str) -> Iterator[tuple[str, str]]:
    yield index, f'<meta charset="utf-8"><pre>{escape(report_markdown(story))}</pre>'
