"""A `cmd:` program with a minimal Chat client of its own. Its argument names what it does wrong, and when."""

import json
import os
import subprocess
import sys
import time
import urllib.error
import urllib.request

FAULT = sys.argv[1] if len(sys.argv) > 1 else ""
TRIGGER = "capital of France"


def write(**line):
    print(json.dumps(line), flush=True)


def misbehave(turn):
    print("something went wrong", file=sys.stderr, flush=True)
    if FAULT == "crash":
        sys.exit(3)
    if FAULT == "hang":
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(100)"])
        print(f"child {child.pid}", file=sys.stderr, flush=True)
        time.sleep(100)
    if FAULT == "junk":
        print("Loading...", flush=True)
    while FAULT == "flood":
        write(type="delta", id=turn["id"], kind="text", text="x" * 1000)
    if FAULT == "misspell":
        write(type="message", id=turn["id"], content="Paris")
    if FAULT == "stale":
        write(type="message", id=turn["id"] - 1, text="Paris")
    if FAULT == "odd-values":
        write(type="delta", id=turn["id"], kind="text", text="\ud83d")
    if FAULT == "environment":
        write(type="unsupported", id=turn["id"], reason=json.dumps(dict(os.environ)))


def as_sent(message):
    return {"role": message["role"], "content": message["text"], "tool_call_id": message.get("call_id")}


def edit(reply, text, args, drop_calls, **others):
    reply["content"] = text
    reply["tool_calls"] = [call for call in reply["tool_calls"] if call["function"]["name"] not in drop_calls]
    for function in (call["function"] for call in reply["tool_calls"]):
        function["arguments"] = json.dumps(args[function["name"]])


def ask(start, history):
    tools = [{"type": "function", "function": tool} for tool in start["tools"]]
    body = json.dumps({"model": start["model"], "messages": history, "tools": tools}).encode()
    headers = {"authorization": f"Bearer {start['api_key']}"}
    with urllib.request.urlopen(
        urllib.request.Request(f"{start['base_url']}/chat/completions", body, headers)
    ) as reply:
        return json.load(reply)["choices"][0]["message"]


def main():
    write(
        type="hello",
        version=2 if FAULT == "newer" else 1,
        protocols=["messages" if FAULT == "no-chat" else "chat"],
        takes_edits=FAULT != "plain",
        reports=[] if FAULT == "plain" else ["reasoning", *["usage"] * (FAULT == "odd-values")],
    )
    for line in map(json.loads, sys.stdin):
        if line["type"] == "start":
            start, history = line, []
            continue
        if FAULT and TRIGGER in line["messages"][-1]["text"]:
            misbehave(line)
        if "edit" in line and FAULT != "forget":
            edit(history[-1], **line["edit"])
        history += map(as_sent, line["messages"])
        try:
            message = ask(start, history)
        except urllib.error.HTTPError as error:
            write(type="error", id=line["id"], name="HTTPError", message=error.read().decode())
            continue
        calls = [{"id": call["id"], **call["function"]} for call in message.get("tool_calls", ())]
        write(
            type="message",
            id=line["id"],
            text=message["content"],
            reasoning=message.get("reasoning_content"),
            calls=calls,
            usage={"input": "many", "output": 1.5, "total": 7} if FAULT == "odd-values" else None,
        )
        history.append(message | ({"reasoning_content": None} if FAULT == "forget" else {}))


main()
