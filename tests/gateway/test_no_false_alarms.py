"""Gateways that do only what a gateway may do."""

import itertools
import json
import re
import time
from dataclasses import replace

import pytest

from conformance.core.reply import OtherPart, ReasoningPart
from conformance.protocols.registry import PROTOCOLS
from tests.gateway.proxies import (
    Proxy,
    answering,
    editing_objects,
    editing_requests,
    error,
    joining_text_parts,
    replacing,
    translating,
)

CONVERSATIONS = "plain-answer chained-tool-calls parallel-tool-calls usage-counts tool-failure"


def assert_passes(outcome):
    assert (outcome.status, outcome.rules, outcome.verdicts - {"skip"}) == (0, set(), {"pass"})


@pytest.mark.slow
def test_a_byte_for_byte_proxy_passes_every_scenario_in_every_protocol(through):
    outcome = through(Proxy, "", "--strict", *(f"--protocol={name}" for name in PROTOCOLS))

    assert_passes(outcome)
    assert {(case.protocol, case.upstream_protocol) for case in outcome.results.cases} == {(p, p) for p in PROTOCOLS}
    assert len([case for case in outcome.results.cases if case.verdict == "pass"]) > 400


@pytest.mark.parametrize("provider", ["deepseek", "gemini", "minimax", "mistral", "openrouter"])
def test_it_passes_in_a_providers_dialect(through, provider):
    assert_passes(through(Proxy, "chained-tool-calls usage-counts", f"--provider={provider}"))


@pytest.mark.parametrize(("client", "upstream"), list(itertools.permutations(PROTOCOLS, 2)))
def test_a_faithful_translation_passes_and_its_limits_are_listed_once(through, client, upstream):
    scenarios = f"{CONVERSATIONS} stop-sequence json-mode cut-* capped-* refusal-kept rate-limited parameter-strict"

    outcome = through(translating(upstream), scenarios, f"--protocol={client}", f"--upstream-protocol={upstream}")

    assert_passes(outcome)
    assert outcome.output.count(f"Limits of {client} to {upstream}") == 1


def new_ids(value):
    if "id" in value:
        value["id"] = f"new-{value['id']}"
    if "model" in value:
        value["model"] = "the-name-that-the-client-knows"


def retry_failures(forward, request):
    for _ in range(2):
        status, headers, pieces = forward(request)
        if status < 429:
            break
    return status, headers, pieces


def wrap_signatures(forward, request):
    status, headers, pieces = forward(replace(request, body=request.body.replace(b"wrapped:c2ln", b"")))
    return status, headers, [re.sub(rb'signature":"(?=\w)', rb"\g<0>wrapped:c2ln", b"".join(pieces))]


def hide_a_refused_key(forward, request):
    answer = forward(request)
    return error(502, "The gateway is not set up correctly.") if answer[0] == 401 else answer


def check_health_too(forward, request):
    answer = forward(request)
    health = {"model": "m", "messages": [{"role": "user", "content": "Are you there?"}]}
    list(forward(replace(request, body=json.dumps(health).encode()))[2])
    return answer


def add_call_types(value):
    if "function" in value and value.get("id"):
        value["type"] = "function"


class Caching(Proxy):
    def __init__(self):
        super().__init__()
        self.answers = {}

    def respond(self, request):
        key = json.dumps(request.json["messages"])
        if key not in self.answers:
            status, headers, pieces = self.forward(request)
            self.answers[key] = status, headers, list(pieces)
        return self.answers[key]


class CoolingDown(Proxy):
    until = 0.0

    def respond(self, request):
        if time.monotonic() < self.until:
            return error(429, "No deployment is available.")
        answer = self.forward(request)
        self.until = time.monotonic() + 0.3 * (answer[0] >= 429)
        return answer


class RetryingLate(Proxy):
    """Sends each request again during the next."""

    last = None

    def respond(self, request):
        answer, (earlier, self.last) = self.forward(request), (self.last, request)
        if earlier:
            list(self.forward(earlier)[2])
        return answer


HARMLESS = {
    "new ids": (editing_objects(new_ids), CONVERSATIONS),
    "a mapped model": (editing_requests(lambda body: body.update(model="vendor/large")), "plain-answer"),
    "retries": (answering(retry_failures), "plain-answer rate-limited server-error"),
    "a late retry": (RetryingLate, "plain-answer single-tool-call"),
    "a cache": (Caching, "plain-answer rate-limited aborted-reply"),
    "a cool-down": (CoolingDown, "rate-limited"),
    "health checks": (answering(check_health_too), "plain-answer"),
    "wrapped signatures": (answering(wrap_signatures), "thought-signature-dropped"),
    "its own key's refusal hidden": (answering(hide_a_refused_key), "bad-key"),
    "words added to an error": (replacing(b"The model is", b"Upstream 3 said: The model is"), "server-error"),
    "a call's type added": (editing_objects(add_call_types), "tool-type-missing"),
    "a finish reason mended": (replacing(b'"stop"', b'"tool_calls"'), "stop-with-tool-calls"),
}


@pytest.mark.parametrize("name", HARMLESS)
def test_what_a_gateway_may_do_is_no_fault(through, name):
    assert_passes(through(*HARMLESS[name]))


def wrap_ciphertexts(forward, request):
    status, headers, pieces = forward(replace(request, body=request.body.replace(b"wrapped:", b"")))
    return status, headers, [b"".join(pieces).replace(b'"encrypted_content":"', b'"encrypted_content":"wrapped:')]


def reverse_signatures(forward, request):
    def reverse(body):
        return re.sub(rb'(?<="signature":")[^"]+', lambda found: found[0][::-1], body)

    status, headers, pieces = forward(replace(request, body=reverse(request.body)))
    return status, headers, [reverse(b"".join(pieces))]


def add_a_beta(forward, request):
    betas = f"a-beta-of-its-own, {request.headers.get('anthropic-beta')}"
    return forward(replace(request, headers={**request.headers, "anthropic-beta": betas}))


def rename_the_cap(body):
    body["max_tokens"] = body.pop("max_completion_tokens", None)


def separate_summaries(reply):
    text = reply.reasoning.replace("weather. ", "weather. \n\n")
    return replace(reply, parts=(ReasoningPart(text), *reply.calls)) if text else reply


def without_own_parts(reply):
    return replace(reply, parts=tuple(part for part in reply.parts if not isinstance(part, OtherPart)))


def with_finish(reason):
    return lambda reply: replace(reply, finish=reason, finish_reason=reason)


HARMLESS_IN_ONE_PROTOCOL = {
    "wrapped ciphertexts": (answering(wrap_ciphertexts), "ordinary-reply", "responses"),
    "encrypted signatures": (answering(reverse_signatures), "ordinary-reply", "messages"),
    "a beta added": (answering(add_a_beta), "request-headers", "messages"),
    "the cap renamed": (editing_requests(rename_the_cap), "max-completion-tokens", "chat"),
    "the cap raised to the least": (
        editing_requests(lambda it: it.update(max_output_tokens=16)),
        "token-cap",
        "responses",
    ),
    "defaults spelt out": (editing_requests(lambda it: it.update(temperature=1, top_p=1)), "plain-answer", "chat"),
    "a default left out": (editing_requests(lambda it: it.pop("store", None)), "parameter-store", "chat"),
    "a model's name replaced": (replacing(b'"simulated"', b'"m"'), "choices-empty-first", "chat"),
    "summaries set apart": (translating("responses", separate_summaries), "responses-summary-parts", "chat"),
    "a vendor's word for stop": (translating("messages", with_finish("stop")), "messages-unknown-stop-reason", "chat"),
    "a server's own tool left out": (translating("responses", without_own_parts), "responses-server-tool", "messages"),
    "text parts joined by a line break": (joining_text_parts("\n"), "several-text-parts", "chat"),
    "a paused turn resumed": (Proxy, "messages-pause-turn-resumed", "messages"),
    "citations left out": (translating("messages"), "messages-several-citations", "chat"),
    "a compaction left out": (translating("responses", without_own_parts), "responses-compaction", "chat"),
    "phases joined": (translating("responses"), "responses-phases", "chat"),
}


@pytest.mark.parametrize("name", HARMLESS_IN_ONE_PROTOCOL)
def test_what_a_gateway_may_do_in_one_protocol_is_no_fault(through, name):
    proxy, scenario, protocol = HARMLESS_IN_ONE_PROTOCOL[name]

    assert_passes(through(proxy, scenario, f"--protocol={protocol}"))


def test_a_schema_that_is_asked_for_as_a_tool_is_no_fault_and_no_pass(through):
    def as_tool(body):
        if format := body.pop("response_format", None):
            function = {"name": "answer", "parameters": format["json_schema"]["schema"]}
            body["tools"] = [{"type": "function", "function": function}]
            body["tool_choice"] = {"type": "function", "function": {"name": "answer"}}

    outcome = through(editing_requests(as_tool), "json-schema", "--via=invoke")

    assert (outcome.status, outcome.verdicts) == (0, {"skip"})


def test_reasoning_whose_signature_the_client_cannot_hold_need_not_go_back(through):
    class DroppingTheEcho(translating("messages")):
        def respond(self, request):
            return super().respond(replace(request, body=request.body.replace(b'"reasoning_content"', b'"other"')))

    assert_passes(through(DroppingTheEcho, "chained-tool-calls"))
