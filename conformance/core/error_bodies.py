"""Finds the error in a body or frame, in every shape that providers use."""

from typing import Any

from conformance.core.json_values import mapping, string


def error_in(chunk: dict[str, Any]) -> str | None:
    """The message of the error that a chunk or body with status 200 holds, if it holds one."""
    if chunk.get("error") or "error" in (chunk.get("object"), chunk.get("type")):
        return error_message(chunk)
    if "choices" not in chunk and (chunk.get("code") or chunk.get("detail")) and (message := error_message(chunk)):
        return message
    if "base_resp" in chunk and (vendor := mapping(chunk["base_resp"])).get("status_code") not in (None, 0, "0"):
        return string(vendor.get("status_msg"))
    for key, value in chunk.items():
        if type(value) is dict and "error" in value and key.startswith("x_") and value["error"]:
            return error_message(value)
    return None


def error_message(body: Any) -> str:
    """The provider's own words in an error body of any shape, or `""`."""
    body = body[0] if isinstance(body, list) and body else body
    if not isinstance(body, dict):
        return string(body).strip()
    if isinstance(body.get("error"), str):
        return string(body["error"])
    error = mapping(body.get("error")) or mapping(body.get("base_resp")) or body
    return next((text for key in ("message", "detail", "msg", "status_msg") if (text := string(error.get(key)))), "")
