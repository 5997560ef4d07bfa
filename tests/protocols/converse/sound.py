"""A chat model for Converse that loses nothing. It shows that each scenario can be passed.

botocore reads the wire, and nothing of the harness's own reading or writing is used.
"""

import base64
import json
import re
from contextlib import closing
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AIMessageChunk, SystemMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from langchain_core.runnables import RunnableLambda
from langchain_core.utils.function_calling import convert_to_openai_tool

from conformance.adapters import ChatCompletionsAdapter, MessagesAdapter, ResponsesAdapter
from conformance.drivers.bedrock import runtime_client
from conformance.providers import load_provider

FORMATS = {"text/plain": "txt", "audio/mpeg": "mp3"}
STOPPED = ("guardrail_intervened", "content_filtered")


def make(model, base_url, api_key, provider, thinking, timeout, protocol):
    if protocol != "converse":  # a turn with another provider, as in a fallback
        adapter = {"chat": ChatCompletionsAdapter, "messages": MessagesAdapter, "responses": ResponsesAdapter}[protocol]
        return adapter(model=model, base_url=base_url, api_key=api_key, provider=provider)
    facts = load_provider(provider).in_protocol("converse").for_model(model)
    fields = {"modelId": model, **facts.thinking.switch(thinking)}
    return SoundModel(client=runtime_client(base_url, api_key, timeout), fields=fields)


class SoundModel(BaseChatModel):
    client: Any
    fields: dict

    @property
    def _llm_type(self):
        return "sound"

    def bind_tools(self, tools, tool_choice=None, **settings):
        config = {"tools": list(map(tool_spec, tools))}
        if tool_choice:
            config["toolChoice"] = (
                {tool_choice: {}} if tool_choice in ("auto", "any") else {"tool": {"name": tool_choice}}
            )
        return self.bind(toolConfig=config, **settings)

    def with_structured_output(self, schema, include_raw):
        parsed = RunnableLambda(lambda raw: {"raw": raw, "parsed": json.loads(raw.text)})
        return self.bind(response_format={"json_schema": {"schema": schema}}) | parsed

    def request(self, messages, stop, max_tokens=None, response_format=None, temperature=None, **fields):
        settings = {"maxTokens": max_tokens, "stopSequences": stop, "temperature": temperature}
        settings = {key: value for key, value in settings.items() if value is not None}
        request = self.fields | {"inferenceConfig": settings} | fields | history_of(messages)
        if response_format:
            structure = {"jsonSchema": {"schema": json.dumps(response_format["json_schema"]["schema"])}}
            request["outputConfig"] = {"textFormat": {"type": "json_schema", "structure": structure}}
        called = {
            each["toolUse"]["name"] for sent in request["messages"] for each in sent["content"] if "toolUse" in each
        }
        specs = [{"toolSpec": {"name": name, "inputSchema": {"json": {"type": "object"}}}} for name in sorted(called)]
        return ({"toolConfig": {"tools": specs}} if specs else {}) | request

    def _generate(self, messages, stop=None, run_manager=None, **options):
        reply = self.client.converse(**self.request(messages, stop, **options))
        blocks = reply["output"]["message"]["content"]
        content = [piece for at, block in enumerate(blocks) for piece in shown(block, at)]
        sound, broken = calls_in(blocks, reply["stopReason"])
        message = AIMessage(
            content,
            tool_calls=[call | {"args": json.loads(call["args"])} for call in sound],
            invalid_tool_calls=broken,
            **ending(reply, blocks),
        )
        return ChatResult(generations=[ChatGeneration(message=message)])

    def events(self, request):
        with closing(self.client.converse_stream(**request)["stream"]) as stream:
            yield from stream

    def _stream(self, messages, stop=None, run_manager=None, **options):
        pieces, reply = {}, {}
        for event in self.events(self.request(messages, stop, **options)):
            reply |= event.get("messageStop", {}) | event.get("metadata", {})
            if part := event.get("contentBlockStart") or event.get("contentBlockDelta"):
                piece, at = part.get("start") or part["delta"], part["contentBlockIndex"]
                pieces.setdefault(at, []).append(piece)
                if content := shown(piece, at):
                    yield ChatGenerationChunk(message=AIMessageChunk(content))
        blocks = list(map(assembled, pieces.values()))
        # Without the stop reason this raises. Calls wait for it, and one that must not run gets text that is no JSON.
        sound, broken = calls_in(blocks, reply["stopReason"])
        calls = sound + [call | {"args": call["args"] + '"' * (call["args"].count('"') % 2) + "]"} for call in broken]
        chunks = [call | {"index": at} for at, call in enumerate(calls)]
        last = AIMessageChunk([], tool_call_chunks=chunks, chunk_position="last", **ending(reply, blocks))
        yield ChatGenerationChunk(message=last)


def tool_spec(tool):
    if isinstance(tool, dict) and "cachePoint" in tool:
        return tool
    function = dict(convert_to_openai_tool(tool)["function"])
    schema = function.pop("parameters", {"type": "object"})
    return {"toolSpec": {key: value for key, value in function.items() if value} | {"inputSchema": {"json": schema}}}


def shown(block, at):
    """The text or reasoning of a block or a delta."""
    thought = block.get("reasoningContent", {})
    said = block.get("citationsContent", {}).get("content", [block])
    words = {
        "text": "".join(each.get("text", "") for each in said),
        "reasoning": thought.get("reasoningText", thought).get("text"),
    }
    return [{"type": kind, kind: text, "index": f"lc_{at}"} for kind, text in words.items() if text]


def assembled(pieces):
    def joined(kind, key):
        return "".join(piece[kind].get(key, "") for piece in pieces)

    first = pieces[0]
    if "toolUse" in first:
        return {"toolUse": first["toolUse"] | {"input": joined("toolUse", "input")}}
    if "reasoningContent" in first and "redactedContent" not in first["reasoningContent"]:
        signature = {"signature": each} if (each := joined("reasoningContent", "signature")) else {}
        return {"reasoningContent": {"reasoningText": {"text": joined("reasoningContent", "text"), **signature}}}
    if "toolResult" in first:
        return {
            "toolResult": first["toolResult"] | {"content": [c for piece in pieces[1:] for c in piece["toolResult"]]}
        }
    text = {"text": "".join(piece.get("text", "") for piece in pieces)}
    if citations := [piece["citation"] for piece in pieces if "citation" in piece]:
        return {"citationsContent": {"content": [text], "citations": citations}}
    return text if "text" in first else first


def calls_in(blocks, reason):
    """Those that may run and those that must not, each with its arguments as text."""
    if reason.startswith("malformed"):
        raise ValueError(reason)
    sound, broken = [], []
    for block in (each for each in blocks if "toolUse" in each and "type" not in each["toolUse"]):
        use = block["toolUse"]
        is_cut = reason not in ("tool_use", "end_turn") and block is blocks[-1]
        text = use["input"] if isinstance(use["input"], str) else json.dumps(use["input"])
        try:
            is_sound = isinstance(json.loads(text or "{}"), dict) and not is_cut and reason not in STOPPED
        except ValueError:
            is_sound = False
        call = {"id": use["toolUseId"], "name": use["name"], "args": text or "{}" * is_sound}
        (sound if is_sound else broken).append(call)
    return sound, broken


def ending(reply, blocks):
    fields = {"response_metadata": {"stop_reason": reply["stopReason"]}, "additional_kwargs": {"blocks": blocks}}
    if usage := reply.get("usage"):
        cache = {
            "cache_read": usage.get("cacheReadInputTokens", 0),
            "cache_creation": usage.get("cacheWriteInputTokens", 0),
        }
        counts = {"output_tokens": usage["outputTokens"], "total_tokens": usage["totalTokens"]}
        counts["input_tokens"] = usage["inputTokens"] + sum(cache.values())
        fields["usage_metadata"] = counts | {"input_token_details": cache}
    return fields


def history_of(messages):
    system, sent, documents = [], [], []
    for at, message in enumerate(messages):
        blocks = blocks_of(message, documents)
        if isinstance(message, SystemMessage):
            system += blocks
            continue
        if isinstance(message, AIMessage):
            blocks = reply_blocks(message, blocks, {each.tool_call_id for each in messages[at:] if each.type == "tool"})
        elif isinstance(message, ToolMessage):
            points = [block for block in blocks if "cachePoint" in block]
            result = {"toolUseId": valid(message.tool_call_id), "status": message.status}
            blocks = [{"toolResult": result | {"content": [each for each in blocks if each not in points]}}, *points]
        role = "assistant" if isinstance(message, AIMessage) else "user"
        blocks = [block for block in blocks if block.get("text", ".").strip()] or [{"text": "."}] * (role == "user")
        if sent and sent[-1]["role"] == role:
            sent[-1]["content"] += blocks
        elif blocks:
            sent.append({"role": role, "content": blocks})
    return {"system": system, "messages": sent}


def reply_blocks(message, blocks, answered):
    """Reasoning as it came. The text and calls are the message's own, since middleware may have edited them."""
    thoughts = [block for block in message.additional_kwargs.get("blocks", ()) if "reasoningContent" in block]
    broken = [call | {"args": {}} for call in message.invalid_tool_calls if call["id"] in answered]
    uses = [
        {"toolUse": {"toolUseId": valid(call["id"]), "name": valid(call["name"]), "input": call["args"]}}
        for call in message.tool_calls + broken
    ]
    points = [block for block in blocks if "cachePoint" in block]
    return [*thoughts, *(block for block in blocks if block not in points), *uses, *points]


def blocks_of(message, documents):
    blocks = []
    for block in [message.content] if isinstance(message.content, str) else message.content:
        if isinstance(block, str) or block.get("type") == "text":
            blocks.append({"text": block if isinstance(block, str) else block["text"]})
        elif "cachePoint" in block:
            blocks.append(block)
        elif block["type"] in ("image_url", "file", "audio", "video"):
            blocks.append(media(block, documents))
    return blocks


def media(block, documents):
    if block["type"] == "image_url":
        media_type, data = block["image_url"]["url"].removeprefix("data:").split(";base64,")
    else:
        media_type, data = block["mime_type"], block["base64"]
    kind = {"image_url": "image", "file": "document"}.get(block["type"], block["type"])
    fields = {"format": FORMATS.get(media_type, media_type.split("/")[1]), "source": {"bytes": base64.b64decode(data)}}
    if kind == "document":
        documents.append(block)
        fields["name"] = f"document {len(documents)}"
    return {kind: fields}


def valid(name):
    return re.sub(r"[^\w-]", "_", name, flags=re.ASCII)[:64]
