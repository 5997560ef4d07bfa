"""Judges somebody else's traffic an exchange at a time, in bounded memory."""

import hashlib
from dataclasses import replace

from conformance.core.http import Exchange
from conformance.judging.case_builder import JudgedCase
from conformance.judging.case_key import CaseKey
from conformance.judging.earlier_replies import EarlierReplies
from conformance.judging.provider_case import ProviderJudge
from conformance.judging.recorded_client import judge_client
from conformance.judging.seen_exchange import SeenExchange
from conformance.providers import Provider
from conformance.recordings import RecordedTurn
from conformance.results.schema import Case, ScenarioInfo
from conformance.rules.contexts import ResponseContext

RECORDED_CLIENT = "recorded-client"
"""The adapter's name in a case that judges a recorded request."""
MAX_REPORTED = 10_000


class TrafficJudge:
    """Give it exchanges from one thread, in the order in which their responses ended."""

    def __init__(self, provider: Provider | None = None, private: bool = False, repeats: bool = False) -> None:
        """Without `repeats`, a client case is left out if its conversation has already had all its findings."""
        self._provider, self._private, self._repeats = provider, private, repeats
        self._earlier = EarlierReplies()
        self._reported: dict[tuple[bytes, str, str], None] = {}

    def read(self, exchange: Exchange) -> SeenExchange:
        """Each exchange has to be read, judged or not, since later requests may hold its reply."""
        return SeenExchange.read(exchange, self._provider, self._earlier)

    def judge(self, seen: SeenExchange, id: str, about: ScenarioInfo, is_watched: bool = False) -> list[JudgedCase]:
        """The provider's case, and the client's if the exchange has a request."""
        key = CaseKey(seen.provider, seen.protocol.name, seen.model, "recorded", id, about, private=self._private)
        cases = [JudgedCase(key, _judge_reply(key, seen))]
        if seen.history is not None:
            client = replace(key, adapter=RECORDED_CLIENT)
            case = judge_client(client, seen, is_watched)
            cases += [JudgedCase(client, case)] if self._repeats or self._is_news(seen, case) else []
        return cases

    def _is_news(self, seen: SeenExchange, case: Case) -> bool:
        """A fault in an old message is in every later request of its conversation too."""
        opening = next((message.text for message in seen.prompt.messages if message.role == "user"), "")
        conversation = hashlib.sha256(opening.encode(errors="replace")).digest()
        found = dict.fromkeys((conversation, finding.rule, finding.summary) for finding in case.findings)
        news = not found or not found.keys() <= self._reported.keys()
        self._reported |= found
        while len(self._reported) > MAX_REPORTED:
            del self._reported[next(iter(self._reported))]
        return news


def _judge_reply(key: CaseKey, seen: SeenExchange) -> Case:
    judge, turn = ProviderJudge(key, seen.protocol.rules), RecordedTurn(1, seen.prompt.streamed, seen.exchange)
    context = ResponseContext(seen.decoded, seen.provider, None if seen.history is None else seen.prompt)
    judge.record(turn, context)
    judge.response(turn, context)
    case = judge.case()
    if seen.error and not seen.error.is_about_request:
        return case.model_copy(update={"remark": f"Only the form of an error was judged: {seen.error}."})
    return case
