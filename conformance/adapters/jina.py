"""Fetches a web page through Jina Reader."""

import logging
import math
import os
import re
import time
from functools import cache
from typing import Any

import httpx
from langchain_core.tools import BaseTool, StructuredTool, ToolException

from .shared.arguments import parse_object
from .shared.values import excerpt

_logger = logging.getLogger(__name__)

_GRACE_SECONDS = 15  # X-Timeout bounds the page load only. Reader then has to convert the page and answer.
_LONGEST_WAIT_SECONDS = 10
# Reader answers 200 when the page itself answered with an error, and says so in the lines above the content.
_TARGET_FAILED = re.compile(
    r"Title:.*\n+URL Source:.*\n+(?:(?:Published Time|Warning):.*\n+)*?Warning: (Target URL returned error.*)"
)
# These formats have no such lines, so they are asked for as JSON, which has a `warning` beside the page.
_BARE_FORMATS = ("html", "text", "screenshot", "pageshot")
_PAGE_KEYS = ("content", "pageshotUrl", "screenshotUrl", "html", "text")


class JinaClient:
    def __init__(self, base_url: str = "https://r.jina.ai/", *, max_retries: int = 2, backoff: float = 0.5) -> None:
        """`backoff` is the seconds before the first retry. It doubles each time, unless `Retry-After` says."""
        self.base_url, self.max_retries, self.backoff = base_url, max_retries, backoff

    def crawl(self, url: str, return_format: str = "html", timeout: float = 10) -> str:
        """The page, or a string that starts with `Error: `."""
        try:
            return self._page(url, return_format, timeout)
        except ToolException as failure:
            return str(failure)

    def as_tool(self, return_format: str = "html", timeout: float = 10) -> BaseTool:
        """A tool that takes a `url`. A failure reaches the model as a tool message whose status is `error`."""

        def web_fetch(url: str) -> str:
            """Fetch the web page at a URL, which must include its scheme."""
            return self._page(url, return_format, timeout)

        return StructuredTool.from_function(web_fetch, handle_tool_error=True)

    def _page(self, url: str, return_format: str, timeout: float) -> str:
        try:
            return _page_in(self._post(url, return_format, timeout))
        except ToolException as failure:
            _logger.error("%s", failure)
            raise

    def _post(self, url: str, return_format: str, timeout: float) -> httpx.Response:
        headers = {"X-Return-Format": return_format, "X-Timeout": str(math.ceil(timeout)), **_authorization()}
        if return_format in _BARE_FORMATS:
            headers["Accept"] = "application/json"
        try:
            with httpx.Client(headers=headers, timeout=timeout + _GRACE_SECONDS) as client:
                response = client.post(self.base_url, json={"url": url})
                for attempt in range(self.max_retries):
                    if response.status_code != httpx.codes.TOO_MANY_REQUESTS and not response.is_server_error:
                        break
                    asked = response.headers.get("Retry-After", "")
                    wait = int(asked) if asked.isdecimal() else self.backoff * 2**attempt
                    time.sleep(min(wait, _LONGEST_WAIT_SECONDS))
                    response = client.post(self.base_url, json={"url": url})
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            raise ToolException(f"Error: the request to Jina Reader failed: {type(error).__name__}: {error}") from error
        return response


def _page_in(response: httpx.Response) -> str:
    if response.status_code != httpx.codes.OK:
        raise ToolException(f"Error: Jina Reader returned status {response.status_code}: {excerpt(response.text)}")
    page = response.text
    if (data := _data_in(response)) is not None:
        if failed := re.search("Target URL returned error.*", str(data.get("warning"))):
            raise ToolException(f"Error: {failed[0]}")
        page = next((str(data[key]) for key in _PAGE_KEYS if data.get(key)), "")
    if not page.strip():
        raise ToolException("Error: Jina Reader returned an empty response")
    if failed := _TARGET_FAILED.match(page):
        raise ToolException(f"Error: {failed[1]}")
    return page


def _data_in(response: httpx.Response) -> dict[str, Any] | None:
    """What Reader's JSON says of the page. A proxy or an older Reader may send the page itself."""
    asked = response.request.headers["Accept"] == "application/json"
    body = parse_object(response.text) if asked else None
    return body["data"] if body and isinstance(body.get("data"), dict) else None


def _authorization() -> dict[str, str]:
    key = os.environ.get("JINA_API_KEY", "").strip()
    if not key:
        _warn_of_missing_key()
        return {}
    if not key.isprintable():  # httpx would quote the whole header in its error, which goes to the model
        raise ToolException("Error: JINA_API_KEY holds a line break or another control character")
    return {"Authorization": f"Bearer {key}"}


@cache
def _warn_of_missing_key() -> None:
    _logger.warning("JINA_API_KEY is not set, so Jina Reader's lower rate limit applies.")
