"""Finding one's way through the HTML report, in a real browser."""

import re

import pytest

from conformance.reporting import write_report
from tests.reporting.records import case, finding, results
from tests.reporting.test_browser import page_for, shown

expect = pytest.importorskip("playwright.sync_api").expect

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("browser")]


def test_the_index_opens_with_what_is_wrong_with_which_class(real_report, visit):
    page = visit(real_report / "index.html")

    assert page.inner_text("h1") == "ChatOpenAI: The reasoning was lost."
    first = page.locator(".answer").first
    assert first.bounding_box()["y"] < 250 and "conformance.adapters" in first.inner_text()

    first.locator("h2 a").click()
    expect(page.locator("h1")).to_contain_text("ChatOpenAI")
    page.locator(".cause[open] a[href*='#f-']").first.click()
    page.locator(".finding[open] .panes").wait_for()


def test_a_red_cell_leads_to_its_findings(real_report, visit):
    page = visit(real_report / "index.html")

    page.locator("#simulated td[data-name=usage] a:has(.fail)").click()
    page.locator("#simulated ~ div td[data-name=usage] a:has(.fail)").first.click()

    expect(page.locator("[name=capability]")).to_have_value("usage")
    assert {"usage" in rule for rule in shown(page, ".cause > summary .what small code")} == {True}
    assert shown(page, ".finding > summary")


def test_filters_open_rows_and_the_place_survive_leaving_and_going_back(real_report, visit):
    path = page_for(real_report, "deepseek")
    name = visit(path).locator(".finding").first.get_attribute("id")
    page = visit(path, f"#{name}")
    page.locator(f"#{name} .panes").wait_for()
    page.get_by_label("Search").fill("added up")
    page.locator(".cause:visible > summary").first.click()
    page.locator(".finding:visible > summary").first.click()
    page.locator(".finding[open]:visible .panes").wait_for()
    before = shown(page, "details[open] > summary"), page.evaluate("scrollY")
    assert "text=added+up" in page.url and before[1] > 0

    page.locator("nav a").first.dispatch_event("click")
    page.wait_for_url("**/index.html")
    page.go_back()

    page.locator(".finding[open]:visible .panes").wait_for()
    page.wait_for_function("top => Math.abs(scrollY - top) < 2", arg=before[1])
    assert page.input_value("[name=text]") == "added up"
    assert shown(page, "details[open] > summary") == before[0]


def test_counts_and_untested_cases_follow_the_filters_which_can_be_cleared(tmp_path, visit):
    failing = [case(finding(), scenario=name, via=via) for name in "ab" for via in ("invoke", "stream")]
    skipped = [case(verdict="skip", reason="no tools", adapter="other", via=via) for via in ("invoke", "stream")]
    write_report(results(*failing, *skipped), tmp_path)
    page = visit(page_for(tmp_path, "vllm"))
    assert shown(page, ".count") == ["2 scenarios, 4 cases", "2 cases"]

    page.select_option("[name=via]", "invoke")
    assert shown(page, ".count") == ["2 scenarios, 2 cases", "1 case"]
    page.get_by_label("Search").fill("stock")
    assert shown(page, ".scenario b") == ["a", "b"]
    page.get_by_label("Search").fill("zebra")
    assert len(shown(page, ".no-match")) == 3
    page.get_by_role("button", name="Clear").click()
    assert shown(page, ".count") == ["2 scenarios, 4 cases", "2 cases"] and "?" not in page.url


def test_a_dot_opens_the_evidence_of_its_own_call_path(real_report, visit):
    page = visit(page_for(real_report, "vllm"))
    for via in ("invoke", "stream"):
        page.locator(f".grid tbody:has-text('reasoning-then-answer') td[data-name={via}] a").click()
        expect(page.locator(".linked [aria-pressed=true]")).to_have_text(via)
    page = visit(page_for(real_report, "vllm"), "#" + page.url.partition("#")[2].replace("stream", "invoke"))
    expect(page.locator(".linked .command")).to_contain_text(re.compile("/invoke"))


def test_a_grid_is_one_stop_and_focus_is_never_under_the_filters(real_report, visit):
    page = visit(page_for(real_report, "deepseek"))
    grid = page.get_by_role("region", name="Scenarios by call path")
    grid.focus()
    for key in ("ArrowRight", "ArrowDown"):
        page.keyboard.press(key)
        assert page.evaluate("document.activeElement.matches('.grid a')")
    page.keyboard.press("Tab")
    assert not page.evaluate("document.activeElement.closest('.grid')")

    page.locator("#dialect a").last.focus()
    while not page.evaluate("Boolean(document.activeElement.closest('#filters'))"):
        if not page.evaluate("document.activeElement.matches('.scroll')"):
            assert page.evaluate(
                "document.activeElement.getBoundingClientRect().top >= filters.getBoundingClientRect().bottom"
            )
        page.keyboard.press("Shift+Tab")


def test_on_a_phone_every_verdict_is_on_the_screen(real_report, visit):
    for path in (real_report / "index.html", *(real_report / "pages").glob("*.html")):
        page = visit(path, width=375)
        assert (
            page.evaluate(
                "Math.max(...[...document.querySelectorAll('.dot, .badge')].map(e => e.getBoundingClientRect().right))"
            )
            <= 375
        )


def test_whole_numbers_are_marked_as_the_difference(tmp_path, visit):
    counts = finding().model_copy(update={"expected": "in all 139 tokens", "actual": "in all 1576 tokens"})
    write_report(results(case(counts)), tmp_path)
    assert shown(visit(tmp_path / "index.html"), ".sides mark") == ["139", "1576"]
