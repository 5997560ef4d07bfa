"""Writes a live run's cassettes so that nothing is lost: neither a paid reply nor a better, earlier recording."""

import tempfile
from pathlib import Path

from conformance.core.decoded import DecodedResponse
from conformance.modes.live.upstream import Upstream
from conformance.providers import InputError
from conformance.recordings import Cassette, cassette_path, read_cassette, write_cassette
from conformance.suite import Scenario

UNFINISHED = ".unfinished"
"""The folder, among the cassettes, for paid replies of conversations that failed or did not end. Nothing plays them."""


class CassetteWriter:
    def __init__(self, root: Path, upstream: Upstream) -> None:
        self.problems: list[InputError] = []
        self.set_aside: list[str] = []
        """The scenarios whose earlier cassette was better than the new one."""
        self._root, self._upstream = root, upstream

    def keep(self, cassette: Cassette, scenario: Scenario) -> None:
        if self._earlier_is_better(cassette, scenario):
            self.set_aside.append(scenario.id)
            self.keep_unfinished(cassette)
        else:
            self._write(cassette, self._root)

    def keep_unfinished(self, cassette: Cassette) -> None:
        self._write(cassette, self._root / UNFINISHED)

    def _earlier_is_better(self, new: Cassette, scenario: Scenario) -> bool:
        try:
            old = read_cassette(cassette_path(self._root, new.provider, new.model, new.scenario, new.protocol))
        except InputError:  # there is none, or none that could be played
            return False
        now = self._outcomes(new, scenario, refusals_count=self._upstream.replied)
        if old.fingerprint != new.fingerprint:
            return not all(now.values())
        before = self._outcomes(old, scenario, refusals_count=True)
        return not any(now.values()) or any(good and not now.get(form) for form, good in before.items())

    def _outcomes(self, cassette: Cassette, scenario: Scenario, refusals_count: bool) -> dict[tuple[int, bool], bool]:
        """By turn and form, whether it was answered. Until a model has replied, a refusal may be any outage."""
        refused = {number for number, turn in enumerate(scenario.turns, 1) if turn.expect.error and refusals_count}
        return {
            (each.turn, each.streamed): _is_reply(self._upstream.decode(each.exchange.response))
            or (each.turn in refused and each.exchange.response.status >= 400)
            for each in cassette.turns
            if each.probe is None
        }

    def _write(self, cassette: Cassette, folder: Path) -> None:
        secrets = self._upstream.redactor.secrets
        try:
            write_cassette(cassette, folder, secrets)
        except OSError as error:
            # Every further reply would be paid for and lost.
            self._upstream.halt(f"a cassette could not be written: {error.strerror}")
            rescued = write_cassette(cassette, Path(tempfile.mkdtemp(prefix="conformance-")), secrets)
            self.problems.append(InputError(f"{error.strerror}. The cassette is at {rescued}", self._root))


def _is_reply(decoded: DecodedResponse) -> bool:
    reply = decoded.as_sent
    whole = decoded.answered and reply.error is None and not decoded.cut and not decoded.unreadable
    return whole and bool(reply.parts or reply.finish == "length")
