import re

import pytest

from conformance.reporting import write_report
from conformance.results.schema import FrameRecord, ResponseRecord
from tests.reporting.records import case, finding, mixed, nasty, results, turn

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("browser")]


def page_for(folder, name, source="simulated"):
    (path,) = (folder / "pages").glob(f"{source}-{name}-*.html")
    return path


def shown(page, selector):
    return page.locator(f"{selector}:visible").all_inner_texts()


def open_everything(page):
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    if count := page.locator(".finding").count():
        page.locator(".evidence .command").nth(count - 1).wait_for()


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")


def test_a_cause_leads_to_its_evidence(real_report, visit):
    page = visit(real_report / "index.html")
    assert "says nothing about the real provider" in page.inner_text("#simulated")
    cause = page.locator(".cause", has=page.locator("summary", has_text="message.usage")).first
    cause.evaluate("each => each.open = true")
    cause.locator("a[href*='#f-']").first.click()
    opened = page.locator(".finding[open]")
    opened.locator(".panes").wait_for()
    assert [text.split()[0] for text in opened.locator(".pane h4").all_inner_texts()] == ["Request", "Wire", "App"]
    assert "Adapters that pass: reference" in opened.inner_text()
    assert "total_tokens" in opened.locator("li.marked").inner_text()
    assert "usage differs" in opened.locator(".pane.blamed").inner_text()
    assert opened.locator(".strip .marked").count() == 1
    assert 0 <= opened.bounding_box()["y"] < 800


def test_filters(real_report, visit):
    page = visit(page_for(real_report, "deepseek"))
    assert len(shown(page, ".scenario b")) == 3
    page.get_by_label("Search").fill(" Cumulative")
    assert shown(page, ".scenario b") == ["cumulative-usage-frames"]
    assert all("usage" in text for text in shown(page, ".cause > summary code"))
    page.get_by_label("Search").fill("request.echo")
    assert shown(page, ".scenario b") == ["streaming-tool-call-then-continuation"]
    page.get_by_label("Search").fill("")
    page.select_option("[name=verdict]", "fail")
    assert set(shown(page, ".grid [scope=row]")) == {"langchain-openai"}
    page.select_option("[name=via]", "invoke")
    assert shown(page, ".grid [data-via]") == ["invoke"]
    assert "cumulative-usage-frames" not in shown(page, ".scenario b")
    page.select_option("[name=adapter]", "reference")
    assert re.fullmatch(r"0 of \d+ findings, 0 of 3 scenarios", page.inner_text("output"))


def test_a_finding_opens_by_keyboard(real_report, visit):
    page = visit(page_for(real_report, "vllm"))

    def tab_to(selector):
        for _ in range(40):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")

    tab_to(".finding > summary")
    page.keyboard.press("Enter")
    page.locator(".finding[open] .panes").wait_for()
    tab_to(".paths [aria-pressed=false]")
    via = page.evaluate("document.activeElement.textContent")
    page.keyboard.press("Space")
    assert f"/langchain-openai/{via} " in page.inner_text(".finding[open] .command")


def test_a_link_shows_a_finding_that_a_filter_hid(real_report, visit):
    page = visit(page_for(real_report, "vllm"))
    name = page.locator(".finding").last.get_attribute("id")
    page.select_option("[name=adapter]", "reference")
    page.evaluate("name => location.hash = name", name)
    page.locator(f"#{name} .panes").wait_for()
    assert page.input_value("[name=adapter]") == ""


@pytest.mark.parametrize(("scheme", "background"), [("light", "rgb(247, 248, 250)"), ("dark", "rgb(15, 18, 23)")])
def test_a_phone_needs_no_sideways_scroll(real_report, visit, scheme, background):
    for path in (real_report / "index.html", page_for(real_report, "deepseek")):
        page = visit(path, width=375, color_scheme=scheme)
        open_everything(page)
        assert not scrolls_sideways(page)
        assert page.evaluate("getComputedStyle(document.body).backgroundColor") == background


def test_outside_text_stays_text(tmp_path, visit):
    write_report(nasty(), tmp_path)
    for path in (tmp_path / "index.html", *(tmp_path / "pages").iterdir()):
        page = visit(path, width=375)
        open_everything(page)
        text = page.inner_text("body")
        assert '<img src=x onerror="window.hit=1">' in text
        assert not {"\x1b", "\u202e", "\ufffd"} & set(text)
        assert page.locator("img").count() == 0
        assert page.evaluate("window.hit") is None
        assert not scrolls_sideways(page)


def test_a_providers_page(tmp_path, visit):
    write_report(mixed(), tmp_path)
    page = visit(page_for(tmp_path, "acme", "recorded"))
    open_everything(page)
    assert page.inner_text("#provider h2 .badge") == "fail"
    assert set(shown(page, "#adapters .badge")) == {"pass", "not tested"}
    text = page.inner_text("main")
    for phrase in ("imitation", "stock breaks message.cut", "other copes", "first token after 250 ms"):
        assert phrase in text
    assert "stock copes" not in text
    assert shown(page, "#dialect a") == ["https://example.com/echo"]


def test_the_first_difference_and_a_late_frame_are_marked(tmp_path, visit):
    frames = tuple(FrameRecord(kinds=("text",), text=f"data: {number}") for number in range(1, 1001))
    seen = turn(said="😀 is 18", got="😀 is 81", response=ResponseRecord(status=200, streamed=True, frames=frames))
    write_report(results(case(finding(frame=900), turns=(seen,))), tmp_path)
    page = visit(page_for(tmp_path, "vllm"))
    open_everything(page)
    assert page.locator(".differs").first.locator("mark").all_inner_texts() == ["18", "81"]
    assert page.inner_text("li.marked pre") == "data: 900"
    assert shown(page, ".strip span") == ["T ×899", "T", "T ×100"]
    page.get_by_role("button", name="Show all 1000 frames").click()
    assert page.locator(".frames li").count() == 1000


def test_findings_can_be_read_without_scripts(tmp_path, visit):
    write_report(mixed(), tmp_path)
    page = visit(page_for(tmp_path, "vllm"), java_script_enabled=False)
    page.locator(".finding > summary").first.click()
    assert "66 tokens" in page.inner_text(".finding[open]")


def test_search_takes_words_in_any_order_a_remedy_and_either_name_of_an_adapter(real_report, visit):
    page = visit(page_for(real_report, "deepseek"))
    found = {}
    for words in ("ChatOpenAI", "langchain-openai", "lost reasoning", "_get_request_payload"):
        page.get_by_label("Search").fill(words)
        found[words] = shown(page, ".cause > summary code")
    assert found["ChatOpenAI"] == found["langchain-openai"] != []
    assert "message.reasoning" in found["lost reasoning"]
    assert found["_get_request_payload"] == ["request.echo"]


def test_a_capability_shows_what_passed_too(real_report, visit):
    page = visit(page_for(real_report, "deepseek"), "?adapter=reference&capability=tools")
    assert shown(page, ".scenario b") == ["streaming-tool-call-then-continuation"]


def test_back_brings_back_the_filters_and_a_reload_keeps_a_findings_title(real_report, visit):
    page = visit(page_for(real_report, "deepseek"))
    page.locator(".grid a.dot").first.click()
    page.locator(".linked .recap .mend").wait_for()
    assert page.locator(".linked .recap .mend").evaluate("e => e.getBoundingClientRect().bottom < innerHeight")
    page.reload()
    page.locator(".linked .recap b").wait_for()
    page.get_by_role("link", name="Scenarios", exact=True).click()
    page.get_by_label("Search").fill("cumulative")
    page.go_back()
    page.locator(".linked .recap b").wait_for()
    assert page.get_by_label("Search").input_value() == ""


def test_a_path_with_a_doubled_slash(real_report, visit):
    page = visit(page_for(real_report, "deepseek"))
    page.goto(page.url.replace("file:///", "file:////"))
    page.get_by_label("Search").fill("cumulative")
    assert shown(page, ".scenario b") == ["cumulative-usage-frames"]
