"""Token caps and stop sequences, and whether the finish reason and the counts tell the truth about a reply."""

from collections.abc import Iterator
from functools import partial

from conformance.core.untested import Untested
from conformance.modes.live.checks.check import Check
from conformance.modes.live.checks.notes import MIN_GROWTH, long_question, note
from conformance.modes.live.checks.run import QUESTION, STORY, CheckResponse, CheckRun, asking, smallest_cap
from conformance.modes.live.protocol_checks import Fields, protocol_checks
from conformance.protocols.base import WireProtocol
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach

_COUNTING = "Count from 1 to 30, in words."
"""Long enough to meet a small cap, and short enough to pay for if the cap is ignored."""
_CAP_SLACK = 2


def checks(protocol: WireProtocol) -> Iterator[Check]:
    facts = protocol_checks(protocol)
    cap = smallest_cap(protocol)
    zero = ("wire.usage-zero", "wire.usage-missing", "wire.usage-sum")
    yield Check("usage", "Token counts", "Basics", "wire.usage-plausible", usage, broken_by=zero)
    yield Check("finish-reason", "The finish reason at a cap", "Basics", "wire.finish-length", partial(finish, cap))
    for field in protocol.token_limits:
        yield (whole := Check(field, f"`{field}`", "Parameters", "wire.token-cap", partial(token_limit, field, cap)))
        test = partial(token_limit, field, cap, streamed=True)
        yield Check(f"{field}-streamed", f"`{field}`, streamed", "Parameters", "wire.token-cap", test, refines=whole.id)
    if facts.stop:
        title = f"`{next(iter(facts.stop))}`"
        yield Check("stop", title, "Parameters", "wire.stop-sequence", partial(stop, facts.stop))
    if facts.stop_list:
        title = "The second of two stop sequences, streamed"
        test = partial(stop, facts.stop_list, streamed=True)
        yield Check("stop-list", title, "Parameters", "wire.stop-sequence", test)


def usage(run: CheckRun) -> Breach | None:
    """No tokenizer spends two tokens on a byte. `CheckRun.judge` checks the output counts."""
    plain, long = run.judge(run.plain()), run.judge(long_question(run))
    if not (plain.tokens("input") or plain.tokens("output")):
        raise Untested("inconclusive", "the replies have no counts")
    growth, size = long.tokens("input") - plain.tokens("input"), len(note("user"))
    if not MIN_GROWTH <= growth <= 2 * size:
        counts = f"{plain.tokens('input')} tokens, then {long.tokens('input')}"
        return Breach("The input count does not follow the prompt.", f"growth by {size} characters' worth", counts)
    return None


def finish(cap: int, run: CheckRun) -> Breach | None:
    newest = run.session.protocol.token_limits[0]
    capped = run.if_answered(newest, lambda: _ask_capped(run, newest, cap))
    if capped and capped.reply.finish == "length":
        return None
    short = run.ask(STORY, tokens=cap, on_refusal="inconclusive")
    if short.reply.finish == "length":
        return None
    longer = run.ask(STORY, tokens=4 * cap, on_refusal="inconclusive")
    at_cap = abs(short.tokens("output") - cap) <= _CAP_SLACK < longer.tokens("output") - short.tokens("output")
    goes_on = short.said and longer.said.startswith(short.said) and len(longer.said) > len(short.said)
    if goes_on or (at_cap and short.tokens("output") >= cap):
        summary = "A reply that was cut at the token cap says that it finished."
        breach = Breach(summary, "the reason for a cut reply", short.reply.finish_reason or "none")
        run.report("wire.finish-length", breach, short)
        return None
    raise Untested("inconclusive", "the reply did not end at the token cap")


def _ask_capped(run: CheckRun, field: str, cap: int, streamed: bool = False) -> CheckResponse:
    only_this = dict.fromkeys(run.session.protocol.token_limits) | {field: cap}
    return run.ask(asking(_COUNTING, streamed=streamed), only_this)


def token_limit(field: str, cap: int, run: CheckRun, streamed: bool = False) -> Breach | None:
    ask = partial(_ask_capped, run, field, cap, streamed)
    answer = ask() if streamed else run.if_answered(field, ask) or ask()
    size = max(_answer_tokens(answer, field), len(answer.reply.text.split()) // 2)
    if size > cap + _CAP_SLACK:
        return Breach(f"`{field}` had no effect.", f"at most {cap} tokens", f"{size} tokens")
    if answer.reply.finish != "length" and answer.tokens("output") != cap:
        raise Untested("inconclusive", "the model stopped before the token cap")
    if not answer.reply.text.strip() and not 0 < answer.tokens("output") <= cap + _CAP_SLACK:
        raise Untested("inconclusive", "the model reasoned until some cap, which may be the server's own")
    return None


def _answer_tokens(answer: CheckResponse, field: str) -> int:
    """Providers differ on whether `max_tokens` covers the reasoning. The newer fields do, by their specification."""
    apart = field == "max_tokens" and not answer.context.provider.usage.reasoning_apart
    return answer.tokens("output") - (answer.tokens("reasoning") if apart else 0)


def stop(fields: Fields, run: CheckRun, streamed: bool = False) -> Breach | None:
    free, stopped = run.plain(), run.ask(asking(QUESTION, streamed=streamed), fields, tokens=None)
    allowed_end = "e" * protocol_checks(run.session.protocol).may_send_stop
    if "e" in stopped.reply.text.removesuffix(allowed_end):
        return Breach("The text runs past a stop sequence.", 'an end before "e"', Quoted(stopped.reply.text))
    if "e" not in free.reply.text:
        raise Untested("inconclusive", "the model does not write the stop sequence")
    if stopped.reply.finish == "length" or stopped.reply.refusal:
        raise Untested("inconclusive", "the reply ended before the model came to the stop sequence")
    return None
