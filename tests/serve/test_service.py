import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import httpx
import pytest

from conformance.core.history import additions, opening
from conformance.core.http import Request
from conformance.core.json_values import encode
from conformance.core.prompt import HistoryMessage, prompt_for
from conformance.modes.serve.service import Service
from conformance.providers import load_provider, provider_names
from conformance.suite import find_scenarios
from conformance.tap.server import Tap
from tests.protocols.chat.decoding import CHAT, decode

MODEL = "streaming-tool-call-then-continuation"
OWN = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "My own words."}]


class Client:
    def __init__(self, stack, provider, scenarios):
        self.service = Service(load_provider(provider), find_scenarios(scenarios), lambda *_: None)
        url = stack.enter_context(closing(Tap(self.service.answer))).url
        self.http = stack.enter_context(httpx.Client(base_url=url, trust_env=False))

    def post(self, messages, model=MODEL, **more):
        return self.http.post("/chat/completions", json={"model": model, "messages": messages, **more})

    def say(self, messages, **more):
        return self.post(messages, **more).json()["choices"][0]["message"]

    def continued(self, opening=OWN):
        reply = self.say(opening)
        return [*opening, reply, {"role": "tool", "tool_call_id": reply["tool_calls"][0]["id"], "content": "Mine."}]

    @property
    def outcome(self):
        (case,) = self.service.results().cases
        return case.verdict, [finding.rule for finding in case.findings]


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda provider="deepseek", scenarios=(MODEL, "multi-turn"): Client(stack, provider, scenarios)


def test_prompts_tools_and_settings_are_the_clients_own(serve):
    client = serve()
    example = [{"role": "user", "content": "2+2?"}, {"role": "assistant", "content": "4", "reasoning_content": ""}]
    tools = [{"type": "function", "function": {"name": "another"}}]
    messages = client.continued([*example, *OWN])
    assert client.say(messages, tools=tools, stop=["x"], max_tokens=5)["content"] == "It is 18 °C."
    assert client.outcome == ("pass", [])
    assert "echo" in client.service.results().cases[0].tested


@pytest.mark.parametrize(
    ("provider", "spoil", "status", "rule"),
    [
        ("deepseek", lambda m: m[2].pop("reasoning_content"), 400, "request.echo"),
        ("deepseek", lambda m: m[2].update(reasoning_content="I need the tool."), 200, "request.echo-exact"),
        ("deepseek", lambda m: m[2]["tool_calls"][0].update(id="mine"), 200, "request.tool-calls"),
        ("deepseek", lambda m: m[2]["tool_calls"][0]["function"].update(arguments="{}"), 200, "request.tool-calls"),
        ("deepseek", lambda m: m[3].update(tool_call_id="mine"), 200, "request.tool-results"),
        ("deepseek", lambda m: m.pop(2), 200, "request.history"),
        ("deepseek", lambda m: m[3].update(content=[{"type": "text", "text": "x"}]), 400, "request.content-list"),
        ("gemini", lambda m: m[2]["tool_calls"][0].pop("extra_content"), 400, "request.signature"),
    ],
)
def test_a_reply_that_comes_back_spoilt_is_a_finding(serve, provider, spoil, status, rule):
    client = serve(provider)
    messages = client.continued()
    spoil(messages)
    assert client.post(messages).status_code == status
    assert client.outcome == ("fail", [rule])


def test_changed_text_is_a_finding(serve):
    client = serve("openai")
    reply = client.say(OWN, model="multi-turn")
    client.post([*OWN, reply | {"content": reply["content"][:-1]}, OWN[1]], model="multi-turn")
    assert client.outcome == ("fail", ["request.text"])


def test_a_conversation_that_stops_early_is_not_green_and_one_that_goes_on_is_ended(serve):
    client = serve()
    messages = client.continued()
    assert client.outcome == ("inconclusive", [])
    for _ in range(3):
        messages += [client.say(messages), OWN[1]]
    assert messages[-2]["content"] == "The scenario is over."
    assert client.outcome == ("pass", [])


def test_clients_that_talk_at_once_each_get_their_own_turn(serve):
    client = serve()
    with ThreadPoolExecutor(8) as pool:
        answers = set(pool.map(lambda _: client.say(client.continued())["content"], range(24)))
    assert (answers, client.outcome) == ({"It is 18 °C."}, ("pass", []))


def test_a_real_models_name_gets_the_only_scenario_or_else_plain_answers(serve):
    assert serve(scenarios=[MODEL]).say(OWN, model="deepseek-chat")["tool_calls"]
    client = serve()
    assert client.say(OWN, model="deepseek-chat")["content"] == "This is a simulated answer."
    assert client.outcome == ("pass", [])


@pytest.fixture
def own(serve, tmp_path):
    def start(*turns):
        (tmp_path / "own.yaml").write_text(json.dumps({"title": "Own", "tools": ["get_weather"], "turns": turns}))
        return serve("generic", [str(tmp_path)])

    return start


def test_a_retry_gets_the_next_turn_and_the_next_client_the_failure_again(own):
    client = own({"user": "Hi", "status": 503}, {"user": "Hi", "reply": {"text": "Hello."}})
    answers = [client.post(OWN) for _ in range(4)]
    assert [each.status_code for each in answers] == [503, 200, 503, 200]
    assert "x-should-retry" not in answers[0].headers
    (case,) = client.service.results().cases
    assert (case.verdict, case.behaviour) == ("pass", "recovered after 2 requests")


@pytest.mark.parametrize(
    "turn",
    [
        {"reply": {"text": "Half a", "finish_reason": None}, "end": "eof"},
        {"status": 429},
        {"frames": [{"content": "Odd"}], "reply": {"text": "Odd"}},
    ],
)
def test_what_a_client_made_of_a_reply_is_not_passed_unseen(own, turn):
    client = own({"user": "Hi", **turn})
    client.post(OWN, stream=True)
    assert client.outcome == ("inconclusive", [])


@pytest.mark.parametrize(
    ("arguments", "result", "verdict", "was_run"),
    [('{"city": "Pa"}', "Sunny", "fail", True), ("{}", "Error: the call was cut short.", "pass", False)],
)
def test_a_later_request_shows_whether_a_cut_call_was_run(own, arguments, result, verdict, was_run):
    cut = {"tool_calls": [{"name": "get_weather", "invalid": '{"city": "Pa'}], "finish_reason": "length"}
    client = own({"user": "Hi", "reply": cut}, {"user": "And?", "reply": {"text": "Well."}})
    messages = client.continued()
    messages[2]["tool_calls"][0]["function"]["arguments"], messages[3]["content"] = arguments, result
    client.post(messages)
    assert (client.outcome[0], "app.unsound-call" in client.outcome[1]) == (verdict, was_run)


def test_models_are_listed_and_a_wrong_one_gets_the_providers_404(serve):
    client = serve("mistral")
    assert [model["id"] for model in client.http.get("/models").json()["data"]] == ["multi-turn", MODEL]
    assert client.http.get("/models/multi-turn").json()["id"] == "multi-turn"
    answer = client.post(OWN, model="multiturn")
    assert answer.status_code == 404 and "Did you mean 'multi-turn'?" in answer.text
    assert answer.json().keys() == load_provider("mistral").errors.body.keys()


@pytest.mark.parametrize("messages", [None, [], "hi", [1], [{}], [{"role": [], "content": {}, "tool_calls": [{}]}]])
def test_a_malformed_request_gets_an_answer(serve, messages):
    assert serve().post(messages).status_code == 400


@pytest.mark.parametrize("name", [name for name in provider_names() if load_provider(name).serves_chat])
def test_a_faultless_client_has_no_finding_with_any_provider(name, scenarios):
    provider = load_provider(name)
    service = Service(provider, scenarios, lambda *_: None)
    headers = {header.name.lower(): header.value or "id" for header in provider.headers}
    for scenario in (each for each in scenarios if each.id in service.served):
        for streamed in (True,) if "unstreamed_thinking" in provider.refuses else (True, False):
            history = opening(scenario)
            for turn in scenario.turns:
                history += additions(turn, history)
                body = CHAT.build_body(prompt_for(scenario, turn, history, streamed, None), provider) | {
                    "model": scenario.id
                }
                response = service.answer(Request(encode(body), "/v1/chat/completions", headers=headers)).response()
                history.append(HistoryMessage.of(decode(response, provider).reply))
    assert {case.id: case.findings or case.reason for case in service.results().cases if case.verdict != "pass"} == {}


@pytest.fixture(scope="module")
def scenarios():
    return find_scenarios(["chained-tool-calls", "parallel-tool-calls", "echo-after-user-turn", "multi-turn"])
