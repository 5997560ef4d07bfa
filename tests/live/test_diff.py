"""`conformance diff` on two live runs."""

import pytest

from tests.command import conformance_in_process
from tests.live.vendor import model
from tests.live.vendor.server import Vendor


@pytest.mark.parametrize("protocol", ["chat", "messages", "responses"])
def test_a_reworded_reply_is_no_change_in_the_requests(command, protocol, monkeypatch, capsys):
    with Vendor(protocols=(protocol,)) as vendor:
        options = ["--base-url", vendor.url, "--protocol", protocol, "--scenario=multi-turn", "--adapter=none"]
        old = command("live", "generic:m", *options, "--record=tapes", out="old")
        monkeypatch.setattr(model.Model, "prose", lambda self, rng: "That would be Paris.")
        new = command("live", "generic:m", *options, "--record=tapes", out="new")
    assert old.results["requests"] != new.results["requests"]

    assert conformance_in_process("diff", old.out / "results.json", new.out / "results.json") == 0
    assert "$." not in capsys.readouterr().out
