"""A small Gemini client that loses nothing, for `--adapter cmd:`. It shows that each scenario can be passed."""

import json
import mimetypes
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

STAND_IN = "skip_thought_signature_validator"
COUNTS = {"input": "prompt", "total": "total", "cached": "cachedContent", "reasoning": "thoughts"}


class Failure(Exception):
    pass


def say(**line):
    print(json.dumps(line), flush=True)


def media(url):
    if url.startswith("data:"):
        return {"inlineData": {"mimeType": url[5:].partition(";")[0], "data": url.partition(",")[2]}}
    return {"fileData": {"fileUri": url, "mimeType": mimetypes.guess_type(url)[0]}}


def turn_of(message):
    """In the history, each message is a turn of its own, so that an edit can count them."""
    files = [media(url) for url in (*message.get("images", ()), *(each["url"] for each in message.get("files", ())))]
    if message["role"] == "tool":
        response = {"error" if message.get("failed") else "output": message["text"]}
        result = {"id": message.get("call_id"), "name": message["name"], "response": response, "parts": files or None}
        return {"role": "tool", "parts": [{"functionResponse": result}]}
    calls = [
        {"functionCall": {"id": call["id"], "name": call["name"], "args": call["arguments"]}}
        for call in message.get("calls", ())
        if isinstance(call["arguments"], dict)
    ]
    texts = [{"text": text} for text in message.get("text_parts") or [message["text"]] if text]
    role = {"assistant": "model", "developer": "system"}.get(message["role"], message["role"])
    return {"role": role, "parts": texts + files + calls or [{"text": ""}] * (role == "user")}


def edit(history, change):
    parts = [
        part for part in history[-1]["parts"] if part.get("functionCall", {}).get("name") not in change["drop_calls"]
    ]
    for call in (part["functionCall"] for part in parts if "functionCall" in part):
        call["args"] = change["args"].get(call["name"], call["args"])
    if "text" in change:
        parts = [{"text": change["text"]}, *(part for part in parts if "text" not in part or part.get("thought"))]
    history[-1]["parts"] = parts
    del history[: change["drop_first"]]


def contents(history):
    turns = []
    for turn in (each for each in history if each["role"] != "system" and each["parts"]):
        parts = list(turn["parts"])
        if first := next((part for part in parts if "functionCall" in part), None):
            first.setdefault("thoughtSignature", STAND_IN)
        if turn["role"] == "tool" and "functionResponse" in turns[-1]["parts"][0]:
            turns[-1]["parts"] += parts
        else:
            turns.append({"role": turn["role"].replace("tool", "user"), "parts": parts})
    return turns


def body_of(start, history, ask):
    schema = ask.get("structured") or ask.get("response_format", {}).get("json_schema", {}).get("schema")
    settings = {
        "maxOutputTokens": ask.get("max_tokens"),
        "stopSequences": ask.get("stop"),
        "responseMimeType": "application/json" if schema or "response_format" in ask else None,
        "responseJsonSchema": schema,
        "thinkingConfig": {"includeThoughts": True},
    }
    body = {"contents": contents(history), "generationConfig": settings}
    if system := [part for turn in history if turn["role"] == "system" for part in turn["parts"]]:
        body["systemInstruction"] = {"parts": system}
    if start["tools"]:
        declared = [
            {"name": tool["name"], "description": tool["description"], "parametersJsonSchema": tool["parameters"]}
            for tool in start["tools"]
        ]
        body["tools"] = [{"functionDeclarations": declared}]
    if choice := ask.get("tool_choice"):
        mode = {"auto": "AUTO", "none": "NONE", "required": "ANY"}.get(choice)
        config = {"mode": mode} if mode else {"mode": "ANY", "allowedFunctionNames": [choice]}
        body["toolConfig"] = {"functionCallingConfig": config}
    return body | ask.get("params", {})


def chunks_of(start, body, streamed):
    url = urlsplit(start["base_url"])
    method = "streamGenerateContent?alt=sse" if streamed else "generateContent"
    with closing(HTTPConnection(url.netloc, timeout=start.get("timeout"))) as connection:
        headers = {"x-goog-api-key": start["api_key"], "content-type": "application/json"}
        connection.request("POST", f"{url.path}/v1beta/models/{start['model']}:{method}", json.dumps(body), headers)
        response, rest = connection.getresponse(), b""
        for line in response:
            if line.startswith(b"data:"):
                yield json.loads(line[5:])
            else:
                rest += line
        if response.status >= 400:
            raise Failure(f"{response.status}: {rest.decode()}")
        if rest.strip():
            yield json.loads(rest)


def answer(start, history, ask):
    parts, chunks, reason, counts = [], [], None, {}
    for chunk in chunks_of(start, body_of(start, history, ask), ask["stream"]):
        if failure := chunk.get("error") or chunk.get("promptFeedback", {}).get("blockReason"):
            raise Failure(str(failure))
        chunks.append(chunk)
        counts = chunk.get("usageMetadata") or counts
        for candidate in chunk.get("candidates", [])[:1]:
            reason = candidate.get("finishReason", reason)
            for part in candidate.get("content", {}).get("parts", ()):
                parts += [part] if part != {"text": ""} else []
                if part.get("text") and ask["stream"]:
                    say(
                        type="delta",
                        id=ask["id"],
                        kind="reasoning" if part.get("thought") else "text",
                        text=part["text"],
                    )
    if not reason or "CALL" in reason:
        raise Failure(f"the reply failed, or was cut short: {reason}")
    history.append({"role": "model", "parts": parts})
    text = "".join(part.get("text", "") for part in parts if not part.get("thought"))
    calls = [part["functionCall"] for part in parts if "functionCall" in part and reason in ("STOP", "MAX_TOKENS")]
    usage = {name: counts.get(f"{key}TokenCount") for name, key in COUNTS.items()}
    usage["output"] = counts.get("candidatesTokenCount", 0) + counts.get("thoughtsTokenCount", 0)
    return {
        "text": text,
        "reasoning": "".join(part.get("text", "") for part in parts if part.get("thought")),
        "calls": [{"id": call.get("id"), "name": call["name"], "arguments": call.get("args", {})} for call in calls],
        "usage": usage if counts else None,
        "finish_reason": reason,
        "parsed": json.loads(text) if "structured" in ask else None,
        "everything": chunks,
    }


def main():
    say(
        type="hello",
        version=1,
        protocols=["gemini"],
        reports=["reasoning", "refusal", "invalid_calls", "usage", "finish_reason", "parsed", "everything"],
        usage_counts=["output", *COUNTS],
        takes_timeout=True,
        takes_edits=True,
        takes=["files", "strict", "later_system"],
    )
    for line in map(json.loads, sys.stdin):
        if line["type"] == "start":
            start, history = line, []
            continue
        if "edit" in line:
            edit(history, line["edit"])
        history += map(turn_of, line["messages"])
        try:
            say(type="message", id=line["id"], **answer(start, history, line))
        except Exception as error:
            say(type="error", id=line["id"], name=type(error).__name__, message=str(error))


if __name__ == "__main__":
    main()
