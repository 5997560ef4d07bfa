"""A mark that asks the provider to cache the prompt up to where it stands."""

from pydantic import Field

from conformance.providers.facts import CacheMarkForm
from conformance.providers.files import FileModel


class CacheMark(FileModel):
    form: CacheMarkForm = "cache_control"
    """Anthropic's field, which some hosts of Chat Completions read too, or OpenAI's."""
    ttl: str | None = None
    """Such as `1h`. Left out: the provider's default."""
    part: int | None = Field(None, ge=1)
    """The part of the message that has it, counted from 1. Left out: the last."""
