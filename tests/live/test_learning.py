from langchain_core.messages import HumanMessage

from conformance.adapters import ChatCompletionsAdapter
from conformance.providers import load_provider

LESSONS = ("--scenario", "thinking-off", "--via", "stream", "--via", "invoke")


def test_the_learnt_file_gives_a_working_adapter(serve, live, command):
    endpoint = serve(field="reasoning", echo_field="reasoning_content")
    learnt = live(endpoint, *LESSONS, scenario="echo-after-user-turn").out / "provider.yaml"
    provider = load_provider(learnt)
    assert (provider.reasoning.field, provider.echo.field, provider.echo.also) == ("reasoning", "reasoning_content", ())
    assert (provider.thinking.disable, provider.usage.placement) == ({"reasoning_effort": "none"}, "tail")

    def prompt_tokens(model):
        history = [HumanMessage("Hello")]
        history += [model.invoke(history), HumanMessage("Again")]
        return model.invoke(history).usage_metadata["input_tokens"]

    assert prompt_tokens(ChatCompletionsAdapter(model="m", base_url=endpoint.url)) == 30
    assert prompt_tokens(ChatCompletionsAdapter(model="m", provider=str(learnt))) == 30 + 48

    again = command("live", "generic:m", "--provider", learnt, *LESSONS, out="again")
    assert again.outcomes(None) | again.outcomes("reference") == {("pass",)}


def test_a_forbidden_echo_is_learnt(serve, live):
    def no_echo(handler, body):
        return "reasoning" in str(body["messages"]) and handler.fail(400, "Unknown field.")

    run = live(serve(intercept=no_echo), "--via", "invoke", scenario="echo-after-user-turn")
    assert load_provider(run.out / "provider.yaml").echo.level == "never"


def test_a_known_providers_outdated_facts_are_listed(serve, live):
    run = live(serve(), "--via", "stream", model="llamacpp:m", scenario="echo-after-user-turn")
    assert 'reasoning.field: the file says "reasoning_content", and we saw "reasoning"' in run.output
    assert 'echo.field: the file says "reasoning_content", and we saw "reasoning"' in run.output


def test_a_provider_file_of_the_users_is_not_overwritten(serve, live, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/provider.yaml").write_text("title: Mine")
    assert "not ours to overwrite" in live(serve(), "--via", "invoke").output
    assert (tmp_path / "out/provider.yaml").read_text() == "title: Mine"
