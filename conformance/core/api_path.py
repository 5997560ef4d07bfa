"""Where a protocol's requests go, under a base URL."""

from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import quote, unquote

_MODEL = "{model}"


class UrlParts(NamedTuple):
    base: str
    model: str | None
    streamed: bool | None
    """With `model`, None if the protocol has it in the body."""


@dataclass(frozen=True)
class ApiPath:
    plain: str
    """`{model}` stands for the model's name."""
    streamed: str | None = None
    """Only if a stream has a path of its own. It may end in a query."""
    version: str = "/v1"
    """How a base URL usually ends."""
    sdk_adds_version: bool = False
    """The official SDK takes a base URL without the version."""

    def __str__(self) -> str:
        return self.version + self.plain

    @property
    def has_model(self) -> bool:
        return _MODEL in self.plain

    def filled(self, model: str | None, streamed: bool | None) -> str:
        template = self.streamed if streamed and self.streamed else self.plain
        return template.replace(_MODEL, quote(model or "", safe=""))

    def parse(self, url: str) -> UrlParts | None:
        """None if the URL is another API's. Its query does not count."""
        path = url.partition("?")[0].rstrip("/")
        for template, streamed in ((self.streamed, True), (self.plain, False if self.streamed else None)):
            before, has_model, after = (template or "").partition("?")[0].partition(_MODEL)
            base, found, model = path.removesuffix(after).rpartition(before or "/")
            if template and found and path.endswith(after) and (has_model or not model):
                return UrlParts(base, unquote(model) if has_model else None, streamed)
        return None

    def sdk_base_url(self, origin: str) -> str:
        """What the official SDK is given to reach a server that has the API at its usual place."""
        return origin if self.sdk_adds_version else origin + self.version
