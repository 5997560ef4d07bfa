"""Times a model's streams."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate
from statistics import median

from conformance.core.decoded import DecodedResponse
from conformance.results.scorecard import Speed

_TIMEABLE = 0.02
"""Seconds. Frames that arrive closer together than this were timed by the scheduler, and not by the model."""


def arrival_times(decoded: DecodedResponse) -> list[float]:
    """Seconds from the request to each frame that holds some of the reply."""
    response = decoded.response
    ends = list(accumulate(map(len, response.chunks)))
    numbers = {chunk.frame for chunk in decoded.chunks if chunk.text or chunk.reasoning}
    numbers |= {fragment.frame for fragment in decoded.fragments}
    frames = (frame for frame in decoded.frames if frame.number in numbers)
    return [response.times[bisect_left(ends, frame.end)] for frame in frames] if response.times else []


def speed_of(streams: Iterable[DecodedResponse]) -> Speed | None:
    timed = [(decoded, times) for decoded in streams if (times := arrival_times(decoded))]
    if not timed:
        return None
    rates = [
        (tokens - 1) / (times[-1] - times[0])
        for decoded, times in timed
        if (tokens := _streamed_tokens(decoded)) > 1 and times[-1] - times[0] >= _TIMEABLE
    ]
    return Speed(
        streams=len(timed),
        first_token_seconds=round(median(times[0] for _, times in timed), 4),
        tokens_per_second=round(median(rates), 1) if rates else None,
    )


def _streamed_tokens(decoded: DecodedResponse) -> int:
    """Hidden reasoning is made before the first frame, so it is no part of the rate."""
    usage = decoded.as_sent.usage or {}
    return usage.get("output", 0) - (0 if decoded.as_sent.reasoning else usage.get("reasoning", 0))
