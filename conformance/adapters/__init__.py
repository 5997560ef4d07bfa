"""What applications run in production. Importing it loads nothing of the harness."""

from conformance.adapters.chat import ChatCompletionsAdapter
from conformance.adapters.deepseek import PatchedChatDeepSeek
from conformance.adapters.errors import CutStreamError, ProviderError
from conformance.adapters.vllm import VllmChatModel

__all__ = ["ChatCompletionsAdapter", "CutStreamError", "PatchedChatDeepSeek", "ProviderError", "VllmChatModel"]
