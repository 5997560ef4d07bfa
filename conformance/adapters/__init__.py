"""What applications run in production. Importing it loads nothing of the harness."""

from conformance.adapters.chat import ChatCompletionsAdapter
from conformance.adapters.deepseek import PatchedChatDeepSeek
from conformance.adapters.display import parse_assistant_message_body
from conformance.adapters.errors import CutStreamError, ProviderError
from conformance.adapters.factory import create_chat_model
from conformance.adapters.jina import JinaClient
from conformance.adapters.vllm import VllmChatModel

__all__ = [
    "ChatCompletionsAdapter",
    "CutStreamError",
    "JinaClient",
    "PatchedChatDeepSeek",
    "ProviderError",
    "VllmChatModel",
    "create_chat_model",
    "parse_assistant_message_body",
]
