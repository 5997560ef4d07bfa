"""Builds each Python client as its guide does for a provider. Only the URL and the key are ours.

Each function imports its own client, so that a process pays for no other.
"""

from functools import partial
from typing import Any


def chat_openai(model: str, base_url: str, api_key: str, protocol: str) -> Any:
    """ChatOpenAI turns these two settings on by itself at OpenAI's own URL, which a test cannot give it."""
    from langchain_openai import ChatOpenAI

    at_openai: dict[str, Any] = {"stream_usage": True, "require_finish_signal": True}
    at_openai |= {"use_responses_api": True} if protocol == "responses" else {}
    return ChatOpenAI(model=model, base_url=base_url, api_key=api_key, max_retries=0, **at_openai)


def chat_deepseek_without_thinking(model: str, base_url: str, api_key: str) -> Any:
    from langchain_deepseek import ChatDeepSeek

    return ChatDeepSeek(model=model, api_base=base_url, api_key=api_key, extra_body={"thinking": {"type": "disabled"}})


def chat_moonshot_with_usage(model: str, base_url: str, api_key: str) -> Any:
    from langchain_moonshot import ChatMoonshot

    return ChatMoonshot(model=model, base_url=base_url, api_key=api_key, stream_usage=True)


def chat_qwen(model: str, base_url: str, api_key: str) -> Any:
    """ChatQwen looks for "dashscope" in its URL, and the simulated provider answers under any path."""
    from langchain_qwq import ChatQwen

    return ChatQwen(model=model, base_url=base_url.replace("/v1", "/dashscope/v1"), api_key=api_key, max_retries=0)


def pydantic_ai(model: str, base_url: str, api_key: str, provider: str) -> Any:
    """What `Agent("PREFIX:MODEL")` builds. For Gemini's compatible endpoint, `OpenAIChatModel` is all that there is."""
    from openai import AsyncOpenAI
    from pydantic_ai.models import infer_model
    from pydantic_ai.providers import infer_provider_class

    prefix = {"moonshot": "moonshotai", "dashscope": "alibaba", "gemini": "openai-chat"}.get(provider, provider)
    client = AsyncOpenAI(base_url=base_url, api_key=api_key, max_retries=0)
    return infer_model(f"{prefix}:{model}", lambda name: infer_provider_class(name)(openai_client=client))


def pydantic_ai_qwen_without_thinking(model: str, base_url: str, api_key: str) -> Any:
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.alibaba import AlibabaProvider

    provider = AlibabaProvider(base_url=base_url, api_key=api_key)
    return OpenAIChatModel(model, provider=provider, settings={"extra_body": {"enable_thinking": False}})


def litellm(model: str, base_url: str, api_key: str, provider: str, protocol: str) -> Any:
    """Its `gemini/` route speaks Gemini's own protocol, so the compatible endpoint takes `openai/`."""
    from litellm import completion

    route = {"vllm": "hosted_vllm", "gemini": "openai"}.get(provider, provider)
    route += "/responses" if protocol == "responses" else ""
    return partial(completion, model=f"{route}/{model}", api_base=base_url, api_key=api_key, max_retries=0)


def agents_replaying_reasoning(model: str, base_url: str, api_key: str) -> Any:
    from agents import OpenAIChatCompletionsModel
    from openai import AsyncOpenAI

    client = AsyncOpenAI(base_url=base_url, api_key=api_key, max_retries=0)
    return OpenAIChatCompletionsModel(model, client, should_replay_reasoning_content=lambda context: True)
