"""Ends a case that cannot be judged."""

from typing import Literal, Self

NOT_SUPPORTED = "not supported: "
ReasonCode = Literal["not-supported", "never-sent", "cap-reached"]
"""The endpoint clearly refused an optional feature; the request cap left no room to start; it left none to finish."""


class Untested(Exception):
    """The case cannot go on, through no fault that a rule names. `reason` is for people, and `code` for programs."""

    def __init__(
        self, verdict: Literal["skip", "inconclusive", "error"], reason: str, code: ReasonCode | None = None
    ) -> None:
        super().__init__(verdict, reason, code)
        self.verdict, self.reason, self.code = verdict, reason, code

    @classmethod
    def not_supported(cls, refusal: str) -> Self:
        return cls("skip", NOT_SUPPORTED + refusal, "not-supported")
