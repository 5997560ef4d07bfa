"""What applications run in production. Importing it loads nothing of the harness.

The same files are also installed alone, as `conformance_adapter`, so they import each other by relative names.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .chat.deepseek import PatchedChatDeepSeek
from .chat.model import ChatCompletionsAdapter
from .chat.vllm import VllmChatModel
from .config.factory import create_chat_model
from .display import parse_assistant_message_body
from .jina import JinaClient
from .openai_responses import ResponsesAdapter
from .shared.errors import CutStreamError, ProviderError

if TYPE_CHECKING:
    from .anthropic_messages import MessagesAdapter

__all__ = [
    "ChatCompletionsAdapter",
    "CutStreamError",
    "JinaClient",
    "MessagesAdapter",
    "PatchedChatDeepSeek",
    "ProviderError",
    "ResponsesAdapter",
    "VllmChatModel",
    "create_chat_model",
    "parse_assistant_message_body",
]


def __getattr__(name: str) -> Any:
    """langchain-anthropic is slow to load, and is optional where the adapters are installed alone."""
    if name != "MessagesAdapter":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    try:
        return import_module(".anthropic_messages", __name__).MessagesAdapter
    except ModuleNotFoundError as error:
        if error.name not in ("anthropic", "langchain_anthropic"):
            raise
        raise ModuleNotFoundError(f"{name} needs langchain-anthropic: install it", name=error.name) from None
