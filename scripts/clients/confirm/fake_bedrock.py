"""Bedrock's replies for `fake.py`, and the settings that keep AWS's clients on loopback."""

import json
import os
import struct
from zlib import crc32

from fake import URL

for name in [name for name in os.environ if name.startswith("AWS_")]:
    del os.environ[name]
os.environ |= {"AWS_EC2_METADATA_DISABLED": "true", "AWS_CONFIG_FILE": os.devnull}
os.environ |= {"AWS_SHARED_CREDENTIALS_FILE": os.devnull, "no_proxy": "127.0.0.1"}

MODEL = "us.anthropic.claude-sonnet-4-5-20250929-v1:0"
CONNECTION = {"endpoint_url": URL, "region_name": "us-east-1", "aws_access_key_id": "a", "aws_secret_access_key": "b"}
USAGE = {"inputTokens": 3, "outputTokens": 2, "totalTokens": 5}
START = {"messageStart": {"role": "assistant"}}


def reply(*blocks, stop="end_turn"):
    return {"output": {"message": {"role": "assistant", "content": blocks}}, "stopReason": stop, "usage": USAGE}


def delta(**fields):
    return {"contentBlockDelta": {"contentBlockIndex": 0, "delta": fields}}


def stream(*events):
    return b"".join(_frame(name, payload) for event in events for name, payload in event.items())


def _frame(name, payload):
    fields = {b":event-type": name.encode(), b":message-type": b"event"}
    headers = b"".join(
        bytes([len(key)]) + key + struct.pack(">BH", 7, len(text)) + text for key, text in fields.items()
    )
    rest = headers + json.dumps(payload).encode()
    frame = struct.pack(">II", len(rest) + 16, len(headers))
    frame += crc32(frame).to_bytes(4) + rest
    return frame + crc32(frame).to_bytes(4)
