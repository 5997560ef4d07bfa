"""Documents, schemas and cache marks on their way through a gateway."""

import json

import pytest

from tests.gateway.proxies import Proxy, editing_requests

SCENARIOS = "inputs/* caching/*"


def everywhere(edit):
    return editing_requests(lambda body: body.update(json.loads(json.dumps(body), object_hook=edit)))


def without(key):
    return everywhere(lambda value: {name: each for name, each in value.items() if name != key})


def drops_documents(value):
    if isinstance(parts := value.get("content"), list):
        value["content"] = [each for each in parts if each["type"] not in ("file", "document", "input_file")]
    return value


def stamps_the_tools(body):
    for tool in body.get("tools", ()):
        tool["turn"] = len(body["messages"])


@pytest.mark.parametrize(
    ("proxy", "scenario", "protocol", "rule"),
    [
        (without("ttl"), "cache-marks", "messages", "request.cache-marks"),
        (without("cache_control"), "cache-marks", "chat", "request.cache-marks"),
        (without("strict"), "strict-tool", "chat", "request.tools"),
        (without("const"), "schema-from-pydantic", "responses", "request.tools"),
        (editing_requests(stamps_the_tools), "chained-tool-calls", "messages", "request.cache-prefix"),
        *(
            (everywhere(drops_documents), "document-inline", each, "request.files")
            for each in ("chat", "messages", "responses")
        ),
    ],
    ids=range(8),
)
def test_a_gateway_that_loses_a_value_is_flagged(through, proxy, scenario, protocol, rule):
    assert through(proxy, scenario, "--protocol", protocol, "--via=invoke").rules == {rule}


@pytest.mark.parametrize("protocol", ["chat", "messages", "responses"])
def test_a_faithful_gateway_passes(through, protocol):
    outcome = through(Proxy, SCENARIOS, "--protocol", protocol, "--via=invoke")
    assert (outcome.rules, outcome.verdicts) == (set(), {"pass"})
