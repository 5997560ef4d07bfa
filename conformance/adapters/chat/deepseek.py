"""The smallest patch that lets ChatDeepSeek finish a tool loop while thinking. Its other faults remain."""

from typing import Any, ClassVar

from langchain_core.messages import AIMessage, BaseMessage
from langchain_deepseek import ChatDeepSeek

from ..private_api import DEEPSEEK_NEEDS, PrivateName, RequestHook
from ..shared.settings import NAMESPACE


class PatchedChatDeepSeek(RequestHook, ChatDeepSeek):
    """ChatDeepSeek, sending each assistant message's `reasoning_content` back."""

    needs: ClassVar[tuple[PrivateName, ...]] = DEEPSEEK_NEEDS

    @classmethod
    def is_lc_serializable(cls) -> bool:
        return True

    @classmethod
    def get_lc_namespace(cls) -> list[str]:
        return list(NAMESPACE)

    @property
    def lc_secrets(self) -> dict[str, str]:
        return {"api_key": "DEEPSEEK_API_KEY", "openai_api_key": "DEEPSEEK_API_KEY"}

    def write_request(self, messages: list[BaseMessage], stop: list[str] | None, options: dict[str, Any]) -> Any:
        payload = self.stock_request(messages, stop=stop, **options)
        # Paired among assistant messages only, so that it holds when others are added or dropped on the way.
        sent = (each for each in payload["messages"] if each["role"] == "assistant")
        given = (each for each in messages if isinstance(each, AIMessage) or getattr(each, "role", "") == "assistant")
        for entry, message in zip(sent, given, strict=False):
            if (reasoning := message.additional_kwargs.get("reasoning_content")) is not None:
                entry["reasoning_content"] = reasoning
        return payload
