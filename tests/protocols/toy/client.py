"""A client of the toy protocol, for `--adapter cmd:`. With `--forgetful`, it sends no calls back."""

import json
import sys
from http.client import HTTPConnection
from urllib.parse import quote, urlsplit


def say(**line):
    print(json.dumps(line), flush=True)


def payloads(body):
    while body:
        end = 5 + int.from_bytes(body[1:5], "big")
        yield json.loads(body[5:end])
        body = body[end:]


say(type="hello", version=1, protocols=["toy"], reports=["finish_reason", "usage"])
for line in map(json.loads, sys.stdin):
    if line["type"] == "start":
        start, turns = line, []
        continue
    turns += [{"who": each["role"], "words": each["text"], "answers": each.get("call_id")} for each in line["messages"]]
    base = urlsplit(start["base_url"])
    path = f"{base.path}/v7/bots/{quote(start['model'], safe='')}/{'drawl?as=frames' if line['stream'] else 'say'}"
    request = {"turns": turns, "tools": start["tools"], "settings": {"cap": line.get("max_tokens")}}
    connection = HTTPConnection(base.netloc)
    connection.request("POST", path, json.dumps(request))
    body = connection.getresponse().read()
    connection.close()
    parts = list(payloads(body)) if line["stream"] else [json.loads(body)]
    for part in parts[:-1]:
        say(type="delta", id=line["id"], kind="text", text=part["words"])
    text, last = "".join(part.get("words", "") for part in parts), parts[-1]
    turns.append({"who": "assistant", "words": text, "calls": [] if "--forgetful" in sys.argv else last["calls"]})
    calls = [{"id": each["id"], "name": each["name"], "arguments": each["args"]} for each in last["calls"]]
    say(type="message", id=line["id"], text=text, calls=calls, usage=last["tokens"], finish_reason=last["over"])
