from pathlib import Path

import pytest

from tests.gateway.proxies import translating
from tests.gateway.test_faults import with_head
from tests.reporting.conftest import browser, visit  # noqa: F401  (fixtures)


@pytest.mark.slow
def test_the_grid_leads_to_the_four_messages_side_by_side(through, visit):  # noqa: F811
    through(translating("chat"), "parameter-user", "--protocol=messages", "--via=stream")

    page = visit(Path("reports/latest/index.html").absolute())
    page.locator("#pairs a").click()
    page.wait_for_url("**/pages/*")
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    page.locator(".panes.four").wait_for()

    panes = page.locator(".panes.four .pane").all()
    assert [pane.inner_text()[:2] for pane in panes] == ["1.", "2.", "3.", "4."]
    assert len({pane.bounding_box()["y"] for pane in panes}) == 1
    assert ["user-4711" in pane.inner_text() for pane in panes] == [True, False, False, False]
    assert "message_stop" in panes[3].inner_text()
    assert "Gateway to upstream" in page.locator(".pane.blamed").inner_text()


@pytest.mark.slow
def test_a_dropped_header_is_marked_and_identical_bodies_do_not_differ(through, visit):  # noqa: F811
    proxy = with_head(lambda status, headers: (status, {k: v for k, v in headers.items() if k != "retry-after"}))
    through(proxy, "retry-headers-kept", "--via=invoke")

    page = visit(next(Path("reports/latest/pages").glob("simulated-*.html")).absolute())
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    page.locator(".panes.four").wait_for()

    assert [each.partition(":")[0] for each in page.locator(".panes mark").all_inner_texts()] == ["retry-after"]
    assert "differs" not in page.inner_text("#findings")
    assert "adapter" not in page.inner_text("main").lower().replace("this tests adapters", "")
