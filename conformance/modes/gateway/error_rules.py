"""`gateway.*`: what an error has to keep on its way through a gateway."""

from conformance.core.http import Response
from conformance.core.json_values import compact, mapping, string
from conformance.modes.gateway.gateway_turn import GatewayTurn
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach, RuleSet

ERROR_RULES: RuleSet[GatewayTurn] = RuleSet()

RETRY_HEADERS = ("retry-after", "retry-after-ms")
_BAD_GATEWAY = 502
_OWN_KEY_REFUSED = (401, 403)


def retry_headers(response: Response) -> dict[str, str]:
    return {name: response.headers[name] for name in RETRY_HEADERS if name in response.headers}


def _hides_its_own_key(seen: GatewayTurn) -> bool:
    """The upstream refused the gateway's key. That is not the client's mistake, and need not be told to it."""
    return seen.expected.decoded.response.status in _OWN_KEY_REFUSED and seen.returned.response.status >= 500


@ERROR_RULES.rule("gateway.error-status")
def error_status(seen: GatewayTurn) -> Breach | None:
    said, got = seen.expected.decoded.response.status, seen.returned.response.status
    if said < 400 or got == said or _hides_its_own_key(seen):
        return None
    # Each protocol has its own status for an overloaded server.
    if said >= 500 and (got == _BAD_GATEWAY or (got >= 500 and seen.pair.translates)):
        return None
    return Breach("An error's status was changed.", f"status {said}", f"status {got}")


@ERROR_RULES.rule("gateway.error-message")
def error_message(seen: GatewayTurn) -> Breach | None:
    said, output = seen.expected.decoded.as_sent.error, seen.returned
    if not said or _hides_its_own_key(seen) or _in_no_standard_form(seen):
        return None
    if _letters(said) in _letters(output.response.body.decode(errors="replace")) + _letters(output.as_sent.error or ""):
        return None
    summary = "An error lost the upstream's message." if output.as_sent.error is not None else "An error was dropped."
    return Breach(summary, Quoted(said), Quoted(output.as_sent.error))


def _in_no_standard_form(seen: GatewayTurn) -> bool:
    decoded = seen.expected.decoded
    return not decoded.streamed and not mapping(mapping(decoded.body).get("error")).get("message")


def _letters(text: str) -> str:
    """Only letters and digits, because a gateway may quote the upstream's body, escaped, in a message of its own."""
    return "".join(filter(str.isalnum, text.replace("\\n", "")))


@ERROR_RULES.rule("gateway.error-code", unless=("gateway.error-status", "gateway.error-message"))
def error_code(seen: GatewayTurn) -> Breach | None:
    upstream, output = seen.expected.decoded, seen.returned
    status = upstream.response.status
    if status < 400 or output.response.status != status or seen.pair.loses("error-code"):
        return None
    said, got = (mapping(mapping(each.body).get("error")) for each in (upstream, output))
    if "code" in said and (not (code := string(said["code"])) or code.isdecimal()):
        return None  # the status says all that there is to say
    # A protocol that has no codes has only `type`.
    for key in ("code", "type", "param"):
        if (value := string(said.get(key))) and got.get(key) != value:
            return Breach(f"An error's {key} was changed.", compact(value), compact(got.get(key)))
    return None


@ERROR_RULES.rule("gateway.retry-header", unless=("gateway.error-status",))
def retry_header(seen: GatewayTurn) -> Breach | None:
    said, got = retry_headers(seen.expected.decoded.response), retry_headers(seen.returned.response)
    if seen.returned.response.status >= 400 and not said.items() <= got.items():
        summary = f"An error's retry header was {'changed' if said.keys() <= got.keys() else 'dropped'}."
        return Breach(summary, compact(said), compact(got) if got else "nothing")
    return None
