"""A simulated provider frames a reply as the real one did: each recorded reply is rendered again, and compared."""

import json

import pytest

from conformance.core.http import Response
from conformance.engine.offline import simulated, with_exchanges
from conformance.protocols.chat.render import DONE_FRAME, Renderer
from conformance.providers import load_provider, provider_names
from conformance.recordings import read_recording
from conformance.suite import find_scenarios
from tests.protocols.chat.decoding import decode

RECORDED = """
    azure baseten cerebras dashscope deepseek gemini groq huggingface llamacpp minimax mistral moonshot ollama
    ollama-cloud openai opencode openrouter perplexity together vercel vllm xai xiaomi-mimo zai
""".split()  # noqa: SIM905

# Recordings that a variant describes, by a part of the file's name.
VARIANTS = {"azure-deepseek": "azure-foundry"}

# Where one model, route or release differs from its provider's file. An entry that stops differing fails too.
EXCEPTIONS = {
    # qwen-turbo repeats the id once, with an empty name, before it goes on as the others do.
    "dashscope": {"loongsuite-python--memory-management-example": {"later ids", "later names"}},
    "groq": {
        "pydantic-ai--groq-model-web-search-tool-stream": {"usage"},  # groq/compound sends only the vendor's copy
    },
    # The router passes on whatever its upstream sends.
    "huggingface": {
        "fantasy--huggingface-kimi-k2-multi-tool-streaming": {"whole calls"},
        "pydantic-ai--max-completion-tokens": {"reasoning"},
    },
    # A GLM model that Mistral hosts.
    "mistral": {"ai--mistral-incremental-tool-call.chunks": {"later names", "whole calls"}},
    # Summaries from an OpenAI model, with no copy in `reasoning`.
    "openrouter": {"ruby_llm--chat-web-search-with-ope-rning-citations-and-usage-counters": {"reasoning"}},
    "vllm": {
        "llama-stack--0248ff8a1be5": {"reasoning"},  # these three servers had no reasoning parser
        "llama-stack--452805c3c859": {"reasoning"},
        "llama-stack--496035259763": {"reasoning"},
        "llama-stack--66c64647aba6": {"reasoning"},  # a release that sent both fields
    },
}

# In the vendor's SDK, though in none of the recordings.
DOCUMENTED_COUNTS = {
    "groq": {"prompt_tokens_details.cached_tokens"},
    "openai": {"prompt_tokens_details.cache_write_tokens"},
}


def usage_place(decoded):
    last = decoded.usages[-1]
    chunk = next(chunk for chunk in decoded.chunks if chunk.frame == last.frame)
    if last.place != "top":
        return last.place
    if len(decoded.usages) == len(decoded.chunks):
        return "every frame"
    if chunk.choice is None:
        return "tail"
    return "finish" if decoded.finishes and last.frame == decoded.finishes[0][0] else "tail with a choice"


def later(values):
    return {"repeated" if value else value for value in values} - {None}


def shape(decoded):
    """What a client has to cope with. An aspect that this reply does not show is left out."""
    reply, found = decoded.reply, {}
    if reply.reasoning or "<think>" in reply.text:
        found["reasoning"] = set(reply.channels) or {"think_tags"}
    if decoded.streamed and reply.usage:
        found["usage"] = usage_place(decoded)
    if decoded.streamed and decoded.response.framed:
        found["done"] = decoded.done_at is not None
    if decoded.streamed and any(call.args for call in reply.calls):
        rest = [fragment for fragment in decoded.fragments if not fragment.first]
        found["whole calls"] = not rest
        found["index"] = all("index" in fragment.data for fragment in decoded.fragments)
        found["later ids"] = later(fragment.data.get("id") for fragment in rest)
        found["later names"] = later(fragment.function.get("name") for fragment in rest)
    return found


def simulate(decoded, provider):
    reply, renderer = decode(decoded.response, provider).reply, Renderer(provider)
    done = [DONE_FRAME] * provider.framing.done
    return decode(Response((*renderer.stream(reply), *done) if decoded.streamed else (renderer.body(reply),)))


def keys(value, prefix=""):
    """The path of each value in nested objects."""
    for key, each in value.items():
        yield from keys(each, f"{prefix}{key}.") if isinstance(each, dict) else [prefix + key]


def usage_keys(decoded):
    return {key for usage in decoded.usages for key in keys(usage.data)}


@pytest.fixture(scope="module")
def files(shared):
    """The paths of the recordings, by provider."""
    found = {}
    for entry in json.loads((shared / "recordings/expected.json").read_bytes()):
        found.setdefault(entry["provider"].removesuffix("-gateway"), []).append(shared / "recordings" / entry["file"])
    return found


def test_every_provider_with_a_recording_is_compared(files):
    assert sorted(set(files) & set(provider_names())) == RECORDED


@pytest.mark.parametrize("name", RECORDED)
def test_the_simulation_has_the_recorded_shape(name, files):
    agreed, differed = set(), {}
    for path in files[name]:
        provider = load_provider(next((variant for part, variant in VARIANTS.items() if part in path.name), name))
        for _, exchange in read_recording(path).exchanges:
            decoded = decode(exchange.response)
            if decoded.reply.error is not None:
                continue
            again = shape(simulate(decoded, provider.for_request(exchange.request.json if exchange.request else {})))
            for aspect, real in shape(decoded).items():
                (agreed if again.get(aspect) == real else differed.setdefault(path.stem, set())).add(aspect)

    assert differed == EXCEPTIONS.get(name, {})
    assert agreed


@pytest.mark.parametrize("name", RECORDED)
def test_the_simulation_sends_no_count_that_the_recordings_lack(name, files):
    real = {
        key
        for path in files[name]
        for _, each in read_recording(path).exchanges
        for key in usage_keys(decode(each.response))
    }
    [scenario] = find_scenarios(["usage-counts"])
    turns = with_exchanges(simulated(load_provider(name), scenario)).recorded_turns
    sent = {key for turn in turns for key in usage_keys(decode(turn.exchange.response))}

    assert sent - real == DOCUMENTED_COUNTS.get(name, set())
