"""Adapters that each send one thing wrongly."""

import json
import unicodedata

from langchain_openai import ChatOpenAI

from conformance.adapters import ChatCompletionsAdapter
from tests.engine.running import STREAMED, UNSTREAMED
from tests.rules.tampering import breaks, by_role, calls_in, sends

LOOP = "streaming-tool-call-then-continuation"


def in_dialect(name):
    """The reference adapter, speaking that provider's dialect whoever it talks to."""

    def adapter(model, base_url, api_key, thinking):
        return ChatCompletionsAdapter(provider=name, model=model, base_url=base_url, api_key=api_key, thinking=thinking)

    adapter.__name__ = f"speaks_{name}"
    return adapter


for rule, scenario, provider, via in [
    ("request.header", "session-header-missing", "opencode-go", STREAMED + UNSTREAMED),
    ("request.thinking", "thinking-off", "deepseek", STREAMED + UNSTREAMED),
    ("request.role", "developer-role-rejected", "dashscope", STREAMED + UNSTREAMED),
    ("request.user-names", "user-names-differ", "minimax", STREAMED + UNSTREAMED),
    ("request.tool-id-format", "tool-id-format", "mistral", STREAMED + UNSTREAMED),
    ("request.stream-options", "stream-options-rejected", "mistral-2025", STREAMED),
    ("request.structured-method", "json-schema-unsupported", "deepseek", ("invoke", "astream")),
    ("request.echo-empty", "echo-depends-on-call-id", "deepseek", STREAMED + UNSTREAMED),
    ("request.echo-forbidden", "echo-rejected", "cerebras", STREAMED + UNSTREAMED),
]:
    breaks(rule, scenario, provider, via)(in_dialect("generic"))
breaks("request.stream-only", "thinking-needs-stream", "dashscope-stream-only", UNSTREAMED)(in_dialect("dashscope"))


@breaks("request.sent", "plain-answer")
@sends
def raises_before_sending(body):
    raise KeyError("role")


@breaks("request.endpoint", "plain-answer")
def uses_the_responses_api(model, base_url, api_key):
    return ChatOpenAI(model=model, base_url=base_url, api_key=api_key, use_responses_api=True)


@breaks("request.once", "plain-answer", via=["invoke"])
class AsksTwice(ChatCompletionsAdapter):
    def _generate(self, *args, **kwargs):
        super()._generate(*args, **kwargs)
        return super()._generate(*args, **kwargs)


@breaks("request.model", "plain-answer")
@sends
def renames_the_model(body):
    body["model"] = body["model"].upper()


@breaks("request.history", "system-prompt")
@sends
def drops_the_system_prompt(body):
    del body["messages"][0]


@breaks("request.history", "system-prompt")
@sends
def sends_the_system_prompt_as_a_user(body):
    body["messages"][0]["role"] = "user"


@breaks("request.history", "long-history")
@sends
def keeps_twenty_messages(body):
    del body["messages"][1:-20]


@breaks("request.history", "long-history")
@sends
def drops_empty_tool_results(body):
    body["messages"] = [each for each in body["messages"] if each["role"] != "tool" or each["content"]]


@breaks("request.history", "parallel-tool-calls")
@sends
def reverses_tool_results(body):
    if results := by_role(body, "tool"):
        body["messages"][-2:] = reversed(results)


@breaks("request.history", "multi-turn", via=["ainvoke", "astream"])
class ForgetsOnlyWhenAsync(ChatCompletionsAdapter):
    async def _agenerate(self, messages, *args, **kwargs):
        return await super()._agenerate(messages[-1:], *args, **kwargs)

    def _astream(self, messages, *args, **kwargs):
        return super()._astream(messages[-1:], *args, **kwargs)


def rewrites(role, name, change):
    def edit(body):
        for message in by_role(body, role):
            message["content"] = message["content"] and change(message["content"])

    edit.__name__ = f"{name}_{role}_text"
    return sends(edit)


for role in ("system", "user", "assistant"):
    breaks("request.text", "long-history", via=["invoke"])(rewrites(role, "strips", str.strip))
for role in ("user", "assistant", "tool"):
    normalises = rewrites(role, "normalises", lambda text: unicodedata.normalize("NFC", text))
    breaks("request.text", "long-history", via=["stream"])(normalises)
breaks("request.text", "reasoning-to-the-letter")(rewrites("tool", "strips", str.strip))
breaks("request.text", "long-history", via=["agent"])(rewrites("tool", "shortens", lambda text: text[:16_000]))


@breaks("request.user-names", "long-history", via=["invoke"])
@sends
def drops_user_names(body):
    for message in by_role(body, "user"):
        message.pop("name", None)


@breaks("request.tool-calls", "parallel-tool-calls")
@sends
def sends_back_only_the_first_call(body):
    for message in by_role(body, "assistant"):
        del message["tool_calls"][1:]


@breaks("request.tool-calls", LOOP)
@sends
def renames_call_ids(body):
    for call, result in zip(calls_in(body), by_role(body, "tool"), strict=True):
        call["id"] = result["tool_call_id"] = "call_0"


def in_arguments(name, old, new):
    def edit(body):
        for call in calls_in(body):
            arguments = json.dumps(json.loads(call["function"]["arguments"]))
            call["function"]["arguments"] = arguments.replace(old, new)

    edit.__name__ = name
    return breaks("request.tool-calls", "argument-types", via=["invoke", "events"])(sends(edit))


in_arguments("sends_1_for_true", '"gift": true', '"gift": 1')
in_arguments("sends_a_number_as_text", '"count": 1', '"count": "1"')
in_arguments("sends_no_nulls", '"note": null, ', "")


@breaks("request.tool-arguments", "history-args-as-object")
@sends
def sends_arguments_as_an_object(body):
    for call in calls_in(body):
        call["function"]["arguments"] = json.loads(call["function"]["arguments"])


@breaks("request.tool-results", "parallel-tool-calls")
@sends
def answers_every_call_under_the_first_id(body):
    for result in by_role(body, "tool"):
        result["tool_call_id"] = calls_in(body)[0]["id"]


def in_schema(name, *path):
    def edit(body):
        body["tools"] = json.loads(json.dumps(body["tools"]))
        parent = body["tools"][0]["function"]
        for key in path[:-1]:
            parent = parent[key]
        del parent[path[-1]]

    edit.__name__ = f"drops_{name}"
    return breaks("request.tools", "argument-types", via=["invoke"])(sends(edit))


in_schema("the_tool_description", "description")
in_schema("required", "parameters", "required")
in_schema("additional_properties", "parameters", "additionalProperties")
in_schema("a_property_called_title", "parameters", "properties", "title")
in_schema("an_enum", "parameters", "properties", "size", "enum")
in_schema("the_null_of_an_optional", "parameters", "properties", "note", "anyOf", 1)


def without(key):
    def edit(body):
        body.pop(key, None)
        (body.get("extra_body") or {}).pop(key, None)

    edit.__name__ = f"drops_{key}"
    return sends(edit)


breaks("request.tools", "single-tool-call")(without("tools"))
breaks("request.tool-choice", "tool-choice-none")(without("tool_choice"))
breaks("request.tool-choice", "tool-choice-named", via=["invoke"])(without("tool_choice"))
breaks("request.response-format", "json-schema")(without("response_format"))
breaks("request.parameters", "stop-sequence")(without("stop"))
breaks("request.parameters", "long-history", via=["invoke"])(without("temperature"))
breaks("request.token-limit", "token-cap", "deepseek")(without("max_tokens"))
breaks("request.usage-asked", "usage-counts", via=STREAMED)(without("stream_options"))


@breaks("request.token-limit", "token-cap", "deepseek", via=["invoke"])
@breaks("request.token-limit", "max-completion-tokens-rejected", "mistral", via=["invoke"])
@sends
def renames_max_tokens(body):
    body["max_completion_tokens"] = body.pop("max_tokens")


@breaks("request.stream-options", "plain-answer", via=UNSTREAMED)
@sends
def always_sends_stream_options(body):
    body["stream_options"] = {"include_usage": True}


@breaks("request.content-parts", LOOP, "deepseek")
@sends
def sends_reasoning_as_a_block(body):
    for message in by_role(body, "assistant"):
        message["content"] = [{"type": "reasoning", "reasoning": message.pop("reasoning_content")}]


breaks("request.content-list", "content-list-rejected", "deepseek")(
    rewrites("tool", "lists", lambda text: [{"type": "text", "text": text}])
)


@breaks("request.content-null", "content-null-no-calls")
@breaks("request.content-null", "content-null-rejected", "xiaomi-mimo-v2-flash", via=["invoke"])
@sends
def sends_null_for_empty_text(body):
    for message in by_role(body, "assistant"):
        message["content"] = message["content"] or None


@breaks("request.content-null", "content-empty-rejected", "bedrock-gateway", via=["invoke"])
@sends
def sends_empty_text_for_null(body):
    for message in by_role(body, "assistant"):
        message["content"] = message["content"] or ""


@breaks("request.echo", LOOP, "deepseek")
@breaks("request.echo-advised", LOOP)
@sends
def sends_no_reasoning_back(body):
    for message in by_role(body, "assistant"):
        del message["reasoning_content"]


@breaks("request.echo", "chained-tool-calls", "deepseek")
@breaks("request.echo-advised", "chained-tool-calls", via=["invoke"])
@sends
def echoes_only_on_the_last_message(body):
    for message in by_role(body, "assistant")[:-1]:
        message["reasoning_content"] = ""


@breaks("request.echo", "echo-after-user-turn", "deepseek", via=["stream"])
@sends
def echoes_only_beside_calls(body):
    for message in by_role(body, "assistant"):
        if not message.get("tool_calls"):
            del message["reasoning_content"]


@breaks("request.echo", LOOP, "deepseek", via=["stream"])
@breaks("request.echo-advised", LOOP, via=["stream"])
@sends
def echoes_in_another_field(body):
    for message in by_role(body, "assistant"):
        message["reasoning"] = message.pop("reasoning_content")


@breaks("request.echo", LOOP, "deepseek", via=["stream"])
@breaks("request.text", LOOP, via=["stream"])
@sends
def echoes_in_think_tags(body):
    for message in by_role(body, "assistant"):
        message["content"] = f"<think>{message.pop('reasoning_content')}</think>"


@breaks("request.echo", LOOP, "deepseek", via=["stream"])
@breaks("request.echo-exact", LOOP, via=["stream"])
@sends
def echoes_on_the_tool_result(body):
    for message, result in zip(by_role(body, "assistant"), by_role(body, "tool"), strict=True):
        result["reasoning_content"] = message.pop("reasoning_content")


@breaks("request.echo-exact", "chained-tool-calls", "deepseek")
@sends
def echoes_the_latest_reasoning_everywhere(body):
    for message in by_role(body, "assistant"):
        message["reasoning_content"] = by_role(body, "assistant")[-1]["reasoning_content"]


for name, change in {
    "stripped": str.strip,
    "doubled": lambda text: text * 2,
    "normalised": lambda text: unicodedata.normalize("NFC", text),
    "shortened": lambda text: text[:1000],
}.items():

    def edit(body, change=change):
        for message in by_role(body, "assistant"):
            message["reasoning_content"] = change(message["reasoning_content"])

    edit.__name__ = f"echoes_{name}_reasoning"
    breaks("request.echo-exact", "reasoning-to-the-letter", "deepseek", via=["invoke"])(sends(edit))


@breaks("request.echo-exact", "missing-reasoning", "deepseek")
@breaks("request.echo-exact", "missing-reasoning", via=["stream"])
@sends
def echoes_a_placeholder(body):
    for message in by_role(body, "assistant"):
        message["reasoning_content"] = message.get("reasoning_content") or "."


@breaks("request.echo-empty", "echo-empty-dropped", "deepseek", via=STREAMED)
@sends
def leaves_an_empty_echo_out(body):
    for message in by_role(body, "assistant"):
        if not message["reasoning_content"]:
            del message["reasoning_content"]


@breaks("request.echo-once", LOOP, "deepseek")
@sends
def echoes_in_two_fields(body):
    for message in by_role(body, "assistant"):
        message["reasoning"] = message["reasoning_content"]


@breaks("request.echo-forbidden", LOOP, "openai")
@sends
def always_sends_the_field(body):
    for message in by_role(body, "assistant"):
        message["reasoning_content"] = ""


@breaks("request.details", "details-echoed-in-pieces", "openrouter", via=STREAMED)
@sends
def drops_the_signature_of_details(body):
    for message in by_role(body, "assistant"):
        message["reasoning_details"] = [each | {"signature": None} for each in message["reasoning_details"]]


@breaks("request.signature", "thought-signature-dropped", "gemini", via=STREAMED)
@breaks("request.echo-advised", "thought-signature-dropped", via=["stream"])
@sends
def drops_the_signature_of_calls(body):
    for call in calls_in(body):
        call.pop("extra_content", None)
