"""`--header`, and progress in a log."""

import pytest

from tests.live.vendor import Vendor
from tests.live.vendor.chat import require

SECRET = "team-7Hq2-secret-value"


def test_a_header_is_sent_from_the_environment_and_written_nowhere(check, monkeypatch):
    def edit(handler, body):
        require(handler.headers["x-team"] == SECRET and handler.headers["x-route"] == "eu", "No route.", 403)
        require("image_url" not in str(body), f"Internal error for {SECRET}.", 500)
        return body

    monkeypatch.setenv("TEAM", SECRET)
    options = ("--header", "X-Team: $TEAM", "--header", "x-route: eu", "--record", "tapes")
    with Vendor(edit=edit) as vendor:
        run = check(vendor, "plain-answer", "check-image", options=options)

    assert run.support() == {"plain-answer": "supported", "check-image": "broken"}
    assert SECRET not in run.everything_written()


@pytest.mark.parametrize(
    ("header", "cause"),
    [("no colon", "NAME: VALUE"), ("x-team: $UNSET_HERE", "is not set"), ("x-team: a\nb", "characters")],
)
def test_a_header_that_cannot_be_sent_is_bad_input(check, header, cause):
    with Vendor() as vendor:
        run = check(vendor, options=("--header", header))
    assert (run.status, vendor.requests) == (2, [])
    assert cause in run.output


def test_a_log_shows_progress(check, monkeypatch):
    monkeypatch.setattr("conformance.cli.progress.LOG_SECONDS", 0.05)
    with Vendor("remote") as vendor:
        assert "Asking the models: 0 of 1" in check(vendor, "check-plain").output
