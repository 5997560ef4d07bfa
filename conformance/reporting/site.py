"""The HTML report. Each page is one file that loads nothing, so it opens from disk and can be sent on alone."""

import base64
import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from string import digits
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined
from markupsafe import Markup

from conformance.reporting import links, words
from conformance.reporting.answers import LEADING, answers, by_weight, problem_facts
from conformance.reporting.dialect import dialect
from conformance.reporting.gateway import pair_grid
from conformance.reporting.model import ReportModel, page_of
from conformance.reporting.page import Page
from conformance.reporting.scorecard import EndpointReport
from conformance.reporting.text import around_difference, clean, plural, shorten, slug, some, split_code
from conformance.results.causes import by_target, find_gaps
from conformance.results.matrix import count, score
from conformance.results.schema import CAPABILITIES, VERDICTS, Case, Finding

VALUE_LENGTH = 400


def render_site(story: ReportModel, index: str) -> Iterator[tuple[str, str]]:
    """Each file's name and text. The index comes last, after all that it links to."""
    templates, things = _templates(), answers(story)
    providers = {page_of(each.cases[0]): each for each in things if not each.adapter}
    for section in story.sections:
        for subject in section.subjects:
            name, page = page_of(subject.target), Page(story, subject)
            template = templates.get_template("page.html")
            yield name, template.render(story=story, page=page, answer=providers.get(name), index=index)
    for answer in (each for each in things if each.adapter):
        page_text = templates.get_template("adapter.html").render(story=story, answer=answer, index=index)
        yield links.adapter_page(str(answer.adapter)), page_text
    yield index, templates.get_template("index.html").render(story=story, answers=things)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        finalize=lambda value: clean(value) if type(value) is str else value,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=FileSystemBytecodeCache(),  # in a folder of this user's own
    )
    style = _asset("report.css") + _asset("scorecard.css") + _asset("application.css")
    script = "".join(map(_asset, ("evidence.js", "gateway.js", "filters.js", "keyboard.js", "report.js")))
    # Should text ever get past the escaping, the browser still runs and fetches nothing.
    policy = f"default-src 'none'; img-src data:; base-uri 'none'; style-src {_hash(style)}; script-src {_hash(script)}"
    helpers: list[Any] = [
        by_target,
        case_counts,
        by_weight,
        problem_facts,
        score,
        count,
        dialect,
        find_gaps,
        page_of,
        pair_grid,
        plural,
        shorten,
        slug,
        some,
    ]
    templates.globals.update({helper.__name__: helper for helper in helpers})
    templates.globals.update(
        style=Markup(style), script=Markup(script), policy=Markup(policy), words=words, links=links
    )
    templates.globals.update(
        CAPABILITIES=CAPABILITIES, VERDICTS=VERDICTS, LEADING=LEADING, endpoint_of=EndpointReport.of
    )
    templates.filters.update(prose=_prose, link=_link, sides=_sides, number="{:,}".format)
    return templates


def _asset(name: str) -> str:
    return (files(__package__) / "templates" / name).read_text(encoding="utf-8")


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _prose(text: str) -> Markup:
    parts = split_code(clean(text))
    return Markup().join(Markup("<code>{}</code>").format(part) if code else part for part, code in parts)


def _link(text: str) -> Markup:
    """Text in which each web address is a link. No other scheme is."""
    parts = re.split(r"""(https?://[^\s<>"'\\]*[^\s<>"'\\.,;:)])""", clean(text))
    link = Markup('<a href="{0}" rel="noreferrer">{0}</a>')
    return Markup().join(link.format(part) if number % 2 else _prose(part) for number, part in enumerate(parts))


def case_counts(cases: Iterable[Case]) -> str:
    """For the filters: how many of the cases there are for each adapter and call path."""
    return json.dumps(
        [[*key, n] for key, n in Counter((case.adapter or "-", case.via or "") for case in cases).items()]
    )


def _marked(before: str, rest: str) -> tuple[str, str, str]:
    """The text around its first differing character. A number is marked whole."""
    start = before.rstrip(digits)
    number = rest[: len(rest) - len(rest.lstrip(digits))]
    mark = before[len(start) :] + number or rest[:1]
    return start, mark, (before + rest)[len(start + mark) :]


def _sides(finding: Finding) -> Markup:
    """Expected and actual, with the first difference marked where they are two forms of one value."""
    sides = words.sides(finding)
    values = [Markup.escape(clean(shorten(value, VALUE_LENGTH))) for _, value in sides]
    if len(sides) == 2 and finding.rule.startswith("message."):
        cut = around_difference(sides[0][1], sides[1][1], VALUE_LENGTH)
        if len(cut[0][0]) > 3:
            values = [Markup("{}<mark>{}</mark>{}").format(*map(clean, _marked(*each))) for each in cut]
    row = Markup("<dt>{}</dt><dd>{}</dd>")
    return Markup().join(row.format(label, value) for (label, _), value in zip(sides, values, strict=True))
