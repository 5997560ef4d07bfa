"""The Python clients that have a driver. This module imports none of them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PythonClient:
    name: str
    about: str
    package: str
    """What an application imports."""
    requirement: str
    """What pip installs."""
    protocols: tuple[str, ...]
    driver_module: str
    """In this folder. It is the only module that imports the client, and has `MODEL`, `is_model`, `default_model` and
    `SESSIONS`. Where a model's class decides its protocol, it also has `PROTOCOL_BY_CLASS`."""
    defined_in: str | None = None
    """The package of its model's class, if that is another."""


_ALL = ("chat", "messages", "responses")
CLIENTS = {
    client.name: client
    for client in (
        PythonClient("openai", "OpenAI's Python SDK", "openai", "openai", ("chat", "responses"), "openai_sdk"),
        PythonClient("anthropic", "Anthropic's Python SDK", "anthropic", "anthropic", ("messages",), "anthropic_sdk"),
        PythonClient(
            "pydantic-ai", "Pydantic AI", "pydantic_ai", "pydantic-ai-slim[openai,anthropic]", _ALL, "pydantic_ai"
        ),
        PythonClient(
            "openai-agents", "OpenAI's Agents SDK", "agents", "openai-agents", ("chat", "responses"), "openai_agents"
        ),
        PythonClient("litellm", "LiteLLM's Python SDK", "litellm", "litellm", _ALL, "litellm"),
        PythonClient("boto3", "AWS's Python SDK", "boto3", "boto3", ("converse",), "boto3_sdk", "botocore"),
        PythonClient(
            "google-genai", "Google's Gen AI SDK", "google.genai", "google-genai", ("gemini",), "google_genai"
        ),
    )
}
