"""Whatever arrives, the result is a message or a typed error."""

import json
from contextlib import suppress

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from conformance.adapters import ProviderError
from tests.adapters import paths
from tests.adapters.server import body, call, frame, sse

quick = settings(
    max_examples=60,
    derandomize=True,
    phases=[Phase.generate],
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

leaves = st.sampled_from([None, True, 0, 1, 1.5, "", "a", "{", "}", '{"a":1}', "<think>", "stop", "length", "text"])
junk = leaves | st.sampled_from([[], {}, ["a"], [None], {"text": "a"}, {"text": 1}, [{"type": [], "text": "a"}]])


def shaped(*plain, **nested):
    """A mapping with some of those keys, where any value may be junk."""
    return st.fixed_dictionaries({}, optional=dict.fromkeys(plain, junk) | {key: nested[key] | junk for key in nested})


deltas = shaped(
    *("content", "reasoning", "reasoning_content", "refusal", "function_call", "audio", "name"),
    reasoning_details=st.lists(shaped("type", "index", "text", "signature", "data"), max_size=2),
    tool_calls=st.lists(shaped("index", "id", "extra_content", function=shaped("name", "arguments")), max_size=2),
)
usages = shaped(
    *("prompt_tokens", "completion_tokens", "total_tokens"),
    prompt_tokens_details=shaped("cached_tokens", "audio_tokens"),
    completion_tokens_details=shaped("reasoning_tokens", "audio_tokens"),
)


@st.composite
def replies(draw):
    choice = draw(shaped("finish_reason")) | dict.fromkeys(["delta", "message"], draw(deltas))
    return draw(shaped("id", "model", "service_tier", usage=usages)) | {"choices": [choice]}


@quick
@given(frames=st.lists(replies(), min_size=1, max_size=3))
def test_values_of_any_type_give_a_message_that_can_go_back_or_a_provider_error(server, build, frames):
    model = build("vllm")
    for via, response in ((paths.invoke, body(frames[0])), (paths.stream, sse(*map(frame, frames)))):
        server.answer(response)
        with suppress(ProviderError):
            reply = via(model, ["hi"])
            assert all(isinstance(each["args"], dict) and each["id"] for each in reply.tool_calls)
            via(model, ["hi", reply])


values = st.recursive(
    st.sampled_from([1, None, "}{", '"', "\\", "é"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("a"), inner),
    max_leaves=4,
)


@quick
@given(value=st.dictionaries(st.sampled_from("ab"), values), cuts=st.sets(st.integers(1, 30)))
def test_arguments_read_alike_however_they_are_split(server, build, value, cuts):
    text, edges = json.dumps(value, separators=(",", ":")), sorted(cuts)
    pieces = [text[start:end] for start, end in zip([0, *edges], [*edges, None], strict=True)]
    server.answer(sse(*(call(0, "c", "f", piece) for piece in pieces)))
    assert paths.calls(paths.stream(build(), ["hi"])) == [("c", "f", value)]
