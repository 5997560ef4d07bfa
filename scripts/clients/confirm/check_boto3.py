"""The failures of boto3, with no code of the harness."""

import boto3
from fake import answer, confirm
from fake_bedrock import CONNECTION, MODEL, START, delta, stream

client = boto3.client("bedrock-runtime", **CONNECTION)
ASKED = {"modelId": MODEL, "messages": [{"role": "user", "content": [{"text": "Go on."}]}]}
CUT = "A cut stream was taken for a whole reply."


def events():
    return [name for event in client.converse_stream(**ASKED)["stream"] for name in event]


answer(stream(START, delta(text="The capital")))
confirm(CUT, "with no messageStop, it raises nothing", events() == ["messageStart", "contentBlockDelta"])

answer(stream(START, delta(text="The capital"))[:-20])
confirm(CUT, "half a frame is dropped in silence", events() == ["messageStart"])
