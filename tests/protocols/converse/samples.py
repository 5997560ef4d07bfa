"""What the tests of Converse share."""

import json

from conformance.core.event_stream import write_frame
from conformance.core.http import Request, Response
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import load_provider
from conformance.rules.contexts import ResponseContext

CONVERSE = PROTOCOLS["converse"]
BEDROCK = load_provider("bedrock").in_protocol("converse")
CLAUDE, NOVA = CONVERSE.simulated_model, "us.amazon.nova-2-lite-v1:0"
USAGE = {"inputTokens": 3, "outputTokens": 2, "totalTokens": 5}
START = {"messageStart": {"role": "assistant"}}


def delta(index=0, **fields):
    return {"contentBlockDelta": {"contentBlockIndex": index, "delta": fields}}


def ending(reason="end_turn", usage=USAGE):
    return [{"messageStop": {"stopReason": reason}}, {"metadata": {"usage": usage}}]


def stream(*events):
    pairs = (next(iter(event.items())) for event in events)
    return b"".join(write_frame(name, json.dumps(each).encode(), name.endswith("Exception")) for name, each in pairs)


def decode(body, status=200):
    return CONVERSE.decode(Response((body,), status), BEDROCK)


def findings(body, status=200):
    """By rule, the level of each that the response breaks."""
    broken = CONVERSE.rules.wire.judge(ResponseContext(decode(body, status), BEDROCK))
    return {id: each.finding(1).level for id, each in broken.items()}


def request(body, model=CLAUDE, streamed=False):
    return Request(json.dumps(body).encode(), CONVERSE.path.filled(model, streamed))


def user(*blocks):
    return {"role": "user", "content": [{"text": each} if isinstance(each, str) else each for each in blocks]}


def assistant(*blocks):
    return user(*blocks) | {"role": "assistant"}
