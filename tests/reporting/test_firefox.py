"""The report's main paths in Firefox. Playwright cannot drive Debian's build, so Mozilla's Marionette does."""

import pytest

from conformance.reporting import write_report
from tests.programs import require_program
from tests.reporting.records import nasty
from tests.reporting.test_browser import page_for

pytestmark = [
    pytest.mark.slow,
    pytest.mark.xdist_group("browser"),
    # Marionette leaves a socket open for each try that it makes while Firefox starts.
    pytest.mark.filterwarnings("ignore:unclosed <socket.socket:ResourceWarning"),
]

# Whatever Firefox would fetch for itself goes to a closed port on loopback.
OFFLINE = {"network.proxy.type": 1, "network.proxy.failover_direct": False, "network.dns.disabled": True}
for scheme in ("http", "ssl"):
    OFFLINE |= {f"network.proxy.{scheme}": "127.0.0.1", f"network.proxy.{scheme}_port": 9}


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    path = require_program("firefox-esr", "firefox")
    marionette = pytest.importorskip("marionette_driver.marionette", reason="the extra `firefox` is not installed")
    folder = str(tmp_path_factory.mktemp("firefox"))
    browser = marionette.Marionette(bin=path, headless=True, prefs=OFFLINE, workspace=folder, gecko_log=folder)
    browser.start_session()
    browser.timeout.implicit = 20
    browser.set_window_rect(width=1280, height=900)
    yield browser
    browser.cleanup()


def find(firefox, selector):
    return firefox.find_element("css selector", selector)


def shown(firefox, selector):
    script = (
        "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()).map(e => e.innerText)"
    )
    return firefox.execute_script(script, [selector])


def test_the_index_leads_to_a_findings_evidence(real_report, firefox):
    firefox.navigate((real_report / "index.html").as_uri())
    assert find(firefox, "h1").text == "ChatOpenAI: The reasoning was lost."

    find(firefox, ".answer h2 a").click()
    find(firefox, ".cause[open] a[href*='#f-']").click()

    assert "reasoning" in find(firefox, ".finding[open] .panes li.marked").text
    assert [text.split()[0] for text in shown(firefox, ".finding[open] .pane h4")] == ["Request", "Wire", "App"]


def test_a_red_cell_sets_the_filters(real_report, firefox):
    firefox.navigate((real_report / "index.html").as_uri())

    find(firefox, "#simulated td[data-name=usage] a:has(.fail)").click()
    find(firefox, "#simulated ~ div td[data-name=usage] a:has(.fail)").click()

    assert find(firefox, "[name=capability]").get_property("value") == "usage"
    assert {"usage" in rule for rule in shown(firefox, ".cause > summary .what small code")} == {True}


def test_a_search_survives_leaving_and_going_back(real_report, firefox):
    firefox.navigate(page_for(real_report, "deepseek").as_uri())
    find(firefox, "[name=text]").send_keys("Cumulative")
    assert shown(firefox, ".scenario b") == ["cumulative-usage-frames"]

    firefox.navigate((real_report / "index.html").as_uri())
    firefox.go_back()

    assert find(firefox, "[name=text]").get_property("value") == "Cumulative"
    assert shown(firefox, ".scenario b") == ["cumulative-usage-frames"]


def test_outside_text_stays_text(tmp_path, firefox):
    write_report(nasty(), tmp_path)
    for path in (tmp_path / "index.html", *(tmp_path / "pages").iterdir()):
        firefox.navigate(path.as_uri())
        firefox.execute_script("document.querySelectorAll('details').forEach(each => each.open = true)")

        assert '<img src=x onerror="window.hit=1">' in find(firefox, "body").text
        assert firefox.execute_script("return document.images.length") == 0
