import json

import pytest

from conformance.core.error_causes import read_error, seconds_to_wait
from conformance.core.http import Response

LABELS = {"unsupported": "not supported"}


def error(status, message, **more):
    return Response((json.dumps({"error": {"message": message, **more}}).encode(),), status)


def test_real_errors_of_hosted_providers(shared):
    records = [json.loads(line) for line in (shared / "errors/errors.jsonl").read_text().splitlines()]
    causes = {
        each["id"]: read_error(Response((each["body"].encode(),), each["status"], each["headers"])).cause
        for each in records
    }
    assert causes == {each["id"]: LABELS.get(each["cause"], each["cause"].replace("-", " ")) for each in records}


@pytest.mark.parametrize(
    ("status", "message", "cause"),
    [
        (400, "That API key is not valid.", "bad key"),
        (400, "You have reached your specified API usage limits.", "no credit"),
        (429, "Your balance is too low. Top up to go on.", "no credit"),
        (429, "Quota exceeded, check your plan and billing details. Please retry in 12.5s.", "rate limit"),
        (429, "The engine is overloaded.", "overload"),
        (529, "", "overload"),
        (400, "The model `gpt-55` does not exist.", "unknown model"),
        (400, "This model's context length is 8192 tokens.", "too long"),
        (404, "No endpoints found that support tool use.", "not supported"),
        (400, "messages[2].role is required.", "bad request"),
        (400, "Computer says no.", "other"),
    ],
)
def test_a_cause_is_read_from_the_words_and_not_from_the_status_alone(status, message, cause):
    assert read_error(error(status, message)).cause == cause


def test_an_error_inside_a_gateways_error_is_read():
    inner = error(400, "Your prompt is too long.").body.decode()
    reading = read_error(error(400, "Provider returned error", metadata={"raw": inner}))
    assert (reading.cause, reading.words) == ("too long", "Your prompt is too long.")


def test_a_request_that_an_error_repeats_says_nothing_of_the_cause():
    body = {"detail": [{"msg": "Field required", "input": {"message": "Where is my API key?"}}]}
    assert read_error(Response((json.dumps(body).encode(),), 422)).cause == "bad request"


def test_a_time_to_wait_may_be_in_the_words():
    assert seconds_to_wait(error(429, "Please retry in 250ms.")) == 0.25
