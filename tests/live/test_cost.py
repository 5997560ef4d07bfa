import itertools
import time

import pytest

from conformance.modes.live import Model, parse_models

STOCK = ("--adapter", "reference", "--adapter", "langchain-openai", "--adapter", "langchain-deepseek")


def test_nothing_is_sent_unless_a_model_is_named(serve, command):
    endpoint = serve()
    run = command("live", "--base-url", endpoint.url)
    assert (run.status, endpoint.bodies) == (2, [])
    assert "CONFORMANCE_MODELS" in run.output


def test_models_as_people_type_them():
    assert parse_models([" ollama:qwen3:8b , openrouter: z-ai/glm-5:free,"]) == [
        Model("ollama", "qwen3:8b"),
        Model("openrouter", "z-ai/glm-5:free"),
    ]


@pytest.mark.parametrize(
    ("models", "cause"),
    [
        ("smol", "PROVIDER:MODEL"),
        ("deepsek:x", "Did you mean 'deepseek'"),
        ("generic:x", "--base-url"),
        ("generic:a generic:b", "commas"),
    ],
)
def test_a_wrong_model_is_named(command, monkeypatch, models, cause):
    monkeypatch.setenv("CONFORMANCE_MODELS", models)
    run = command("live", "--dry-run")
    assert run.status == 2
    assert cause in run.output


def test_a_dry_run_prints_the_plan_and_sends_nothing(serve, live):
    endpoint = serve()
    run = live(endpoint, "--dry-run")
    assert (run.status, endpoint.bodies, run.out.exists()) == (0, [], False)
    assert "4 streaming-tool-call-then-continuation" in run.output


def test_one_reply_serves_every_call_path(serve, live):
    endpoint = serve()
    run = live(endpoint)
    assert (run.status, len(endpoint.bodies), run.outcomes("reference")) == (0, 4, {("pass",)})
    target = run.results["targets"][0]
    assert (target["requests"], target["output_tokens"]) == (4, 28)
    assert "48 characters in the first turn and 48 characters in the continuation" in run.output
    assert "Echo by reference: exact" in run.output


def test_a_scenario_can_cost_two_requests(serve, live):
    endpoint = serve()
    assert live(endpoint, "--via", "stream").status == 0
    assert [body.get("stream") for body in endpoint.bodies] == [True, None]


@pytest.mark.slow
def test_a_default_run_with_three_adapters_fits_in_the_default_cap(serve, live):
    endpoint = serve()
    run = live(endpoint, *STOCK, "--via", "invoke-v1", "--via", "stream", scenario="conversations/*")
    assert 60 < len(endpoint.bodies) <= 100
    assert [case["reason"] for case in run.results["cases"] if case["verdict"] == "error"] == []
    assert "Echo by langchain-deepseek: not exact" in run.output


def test_the_cap_counts_retries(serve, live):
    turns = itertools.cycle([True, False])
    endpoint = serve(
        intercept=lambda handler, body: next(turns) and handler.fail(503, "busy", headers=[("retry-after", 0)])
    )
    run = live(endpoint, "--max-requests", 3)
    assert (run.status, len(endpoint.bodies)) == (3, 3)
    assert {outcome[0] for outcome in run.outcomes("reference") | run.outcomes(None)} == {"error"}
    assert "cap of 3" in run.output


@pytest.mark.parametrize(("status", "message"), [(401, "Wrong."), (402, "Pay."), (400, "API key not valid.")])
def test_a_wrong_key_costs_one_request(serve, live, status, message):
    endpoint = serve(intercept=lambda handler, body: handler.fail(status, message))
    run = live(endpoint, "--via", "invoke", scenario="*")
    assert (run.status, len(endpoint.bodies)) == (3, 1)
    assert message in run.output


def test_a_retry_waits_for_retry_after(serve, live):
    times = []

    def busy_once(handler, body):
        times.append(time.monotonic())
        return len(times) == 1 and handler.fail(429, "slow down", headers=[("retry-after", 1)])

    assert live(serve(intercept=busy_once), "--via", "invoke").status == 0
    assert times[1] - times[0] >= 1


@pytest.mark.parametrize(("status", "wait", "requests"), [(429, 0, 3), (500, 0, 3), (429, 86400, 1)])
def test_an_outage_is_an_error_and_never_a_failure(serve, live, status, wait, requests):
    endpoint = serve(intercept=lambda handler, body: handler.fail(status, "down", headers=[("retry-after", wait)]))
    run = live(endpoint, "--record", "tapes")
    assert (run.status, len(endpoint.bodies)) == (3, requests)
    assert run.outcomes("reference") | run.outcomes(None) == {("error",)}
    assert list((run.out.parent / "tapes").iterdir()) == []


def test_keep_alive_comments_do_not_defeat_the_deadline(serve, live):
    run = live(serve(intercept=lambda handler, body: handler.stream([b": ping\n\n"] * 200, 0.05)), "--deadline", 0.5)
    assert run.status == 3
    assert "did not end in 0.5 seconds" in run.output


def test_a_server_that_sends_only_keep_alives_is_given_up_on(serve, command):
    endpoint = serve(intercept=lambda handler, body: handler.stream([b": ping\n\n"] * 200, 0.05))
    run = command("live", "generic:m", "--base-url", endpoint.url, "--adapter", "none", "--deadline", 0.2)
    assert (run.status, len(endpoint.bodies)) == (3, 1)


ENDLESS = {
    "stream limit of 32 MiB": b": " + b"x" * 2**20 + b"\n\n",
    "frame size limit of 16 MiB": b"data: " + b"x" * 2**20 + b"\r\n",
    "limit of 1,000,000 frames": b":\r\n\r\n" * 2**16,
}


@pytest.mark.parametrize("limit", ENDLESS)
def test_an_endless_stream_ends_at_the_limit(serve, live, limit):
    pieces = itertools.repeat(ENDLESS[limit])
    run = live(serve(intercept=lambda handler, body: handler.stream(pieces)), "--via", "stream")
    assert run.status == 3
    assert limit in run.output


def test_thinking_is_switched_on_only_when_asked(serve, live, monkeypatch):
    endpoint = serve(field="reasoning_content", echo_field="reasoning_content")
    live(endpoint, "--via", "stream", model="deepseek:m")
    monkeypatch.setenv("CONFORMANCE_THINKING", "1")
    live(endpoint, "--via", "stream", model="deepseek:m")
    assert [body.get("thinking") for body in endpoint.bodies] == [None, None, {"type": "enabled"}, {"type": "enabled"}]


def test_a_rate_limit_that_names_no_time_is_waited_out(serve, live):
    times = []

    def limited(handler, body):
        times.append(time.monotonic())
        return times[-1] - times[0] < 2.5 and handler.fail(429, "slow down")

    assert live(serve(intercept=limited), "--adapter=none", scenario="plain-answer").status == 0
    assert len(times) <= 4


def test_retry_after_in_milliseconds_is_heeded(serve, live):
    endpoint = serve(intercept=lambda handler, body: handler.fail(429, "wait", headers=[("retry-after-ms", 10**6)]))
    assert (live(endpoint, "--adapter=none").status, len(endpoint.bodies)) == (3, 1)


def test_a_run_can_be_slowed_down(serve, live):
    start = time.monotonic()
    assert live(serve(), "--adapter=none", "--requests-per-minute", 60).status == 0
    assert time.monotonic() - start >= 3


def test_a_spent_account_is_no_fault_and_no_missing_feature(serve, live):
    def runs_dry(handler, body):
        return len(handler.server.bodies) > 1 and handler.fail(400, "Your credit balance is too low.")

    run = live(serve(intercept=runs_dry), "--adapter=none", scenario="check-s*")
    assert (run.status, run.provider_rules, set(run.support().values())) == (3, set(), {"not tested"})
