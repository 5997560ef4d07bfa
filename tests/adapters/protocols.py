"""The three adapters, each with the LangChain class that it replaces and with replies in its protocol."""

import json
from dataclasses import dataclass

from langchain_anthropic import ChatAnthropic
from langchain_openai import ChatOpenAI

from conformance.adapters import ChatCompletionsAdapter, MessagesAdapter, ResponsesAdapter
from tests.adapters import server as chat
from tests.adapters.anthropic_messages import events as messages
from tests.adapters.server import Response, body, frame
from tests.protocols.responses import odd_events as responses

SIGNATURE = "SIGNED-BY-THE-FIRST"
TOOL = {"name": "look", "description": "Looks.", "parameters": {"type": "object", "properties": {}}}


@dataclass(frozen=True)
class Protocol:
    name: str
    adapter: type
    stock_class: type

    def __str__(self):
        return self.name

    def settings(self, server):
        url = server.url.removesuffix("/v1") if self.name == "messages" else server.url
        return {"model": "m", "base_url": url, "api_key": "made-up", "max_retries": 0, "timeout": 10}

    def ours(self, server, provider="generic", **settings):
        return self.adapter(provider=provider, **self.settings(server) | settings)

    def stock(self, server, **settings):
        own = {"use_responses_api": True} if self.name == "responses" else {}
        return self.stock_class(**self.settings(server) | own | settings)

    def says(self, text="", *, call=None, signed=False, keep_alive=False):
        """Answers with that text and call, streamed or not as the request asks."""
        answer = getattr(self, f"_{self.name}_reply")(text, call, signed)

        def respond(request):
            response = answer(request)
            return Response(list(response.pieces), headers=response.headers, keep_alive=keep_alive)

        return respond

    def refuses(self, status, words):
        return body({"type": "error", "error": {"type": "invalid_request_error", "message": words}}, status)

    def opening(self):
        """A stream as far as its first text."""
        if self.name == "messages":
            return [messages.START, *messages.block_events(0, {"type": "text", "text": "a"})[:2]]
        return [chat.delta({"content": "a"})] if self.name == "chat" else [self.text_frame("text", "a")]

    def text_frame(self, kind, piece):
        """One delta of `text` or of `reasoning`."""
        index = int(kind == "text")
        if self.name == "chat":
            return chat.delta({"content" if index else "reasoning_content": piece})
        if self.name == "messages":
            key = "text" if index else "thinking"
            return messages.delta(index, f"{key}_delta", **{key: piece})
        event = "response.output_text.delta" if index else "response.reasoning_text.delta"
        return frame({"type": event, "item_id": kind, "output_index": index, "content_index": 0, "delta": piece})

    def stream_of(self, frames):
        if self.name == "chat":
            return Response([b"".join([*frames, chat.delta(finish="stop"), chat.DONE])])
        if self.name == "messages":
            return Response([b"".join([messages.START, *frames, *messages.ending()])])
        return Response([b"".join([*frames, frame({"type": "response.completed", "response": {"output": []}})])])

    def _chat_reply(self, text, call, signed):
        message = {"content": text} | (chat.call(0, "call_1", call, "{}") if call else {})
        if signed:
            message["reasoning_details"] = [{"type": "reasoning.text", "text": "Hm.", "signature": SIGNATURE}]
        return chat.says(message, "tool_calls" if call else "stop")

    def _messages_reply(self, text, call, signed):
        blocks = [messages.THINKING | {"signature": SIGNATURE}] if signed else []
        blocks += [{"type": "text", "text": text}] if text else []
        blocks += [{"type": "tool_use", "id": "call_1", "name": call, "input": {}}] if call else []
        return messages.says(*blocks, reason="tool_use" if call else "end_turn")

    def _responses_reply(self, text, call, signed):
        items = [responses.REASONING | {"encrypted_content": SIGNATURE}] if signed else []
        parts = [{"type": "output_text", "text": text, "annotations": []}]
        items += [responses.MESSAGE | {"content": parts}] if text else []
        items += [responses.CALL | {"call_id": "call_1", "name": call, "arguments": "{}"}] if call else []
        streamed = Response([responses.stream_of(responses.events_of(*items))])
        return lambda request: streamed if request.get("stream") else body(responses.response_of(*items))


CHAT = Protocol("chat", ChatCompletionsAdapter, ChatOpenAI)
MESSAGES = Protocol("messages", MessagesAdapter, ChatAnthropic)
RESPONSES = Protocol("responses", ResponsesAdapter, ChatOpenAI)
PROTOCOLS = (CHAT, MESSAGES, RESPONSES)


def last_sent(server):
    return json.dumps(server.requests[-1], ensure_ascii=False)
