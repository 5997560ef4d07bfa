"""What a server remembers of its earlier responses, and so can put in place of an id."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from conformance.core.http import Exchange
from conformance.core.json_values import mappings, string
from conformance.protocols.responses.decode import decode
from conformance.protocols.responses.items import Item, type_of
from conformance.protocols.responses.response import OutputItem


@dataclass(frozen=True, eq=False)
class IssuedItem:
    """An item of an earlier response."""

    item: Item
    response: int
    """Which of the earlier exchanges it came in."""
    ids: frozenset[str]
    """Every id under which it was sent. Some servers change it from one event to the next."""
    ciphertexts: Sequence[Any]
    stored: bool
    before: Item | None
    after: Item | None
    """With `before`, its neighbours in that response."""


class ResponseStore:
    def __init__(self, earlier: Sequence[Exchange], keeps_responses: bool = True) -> None:
        self._keeps_responses = keeps_responses
        self.issued: list[IssuedItem] = []
        self._conversations: dict[str, list[Item]] = {}
        self._given: dict[int, list[Item]] = {}
        """By exchange, the items that the model was given."""
        for number, exchange in enumerate(earlier):
            self._remember(number, exchange)

    def has_response(self, id: Any) -> bool:
        return string(id) in self._conversations

    def find(self, item: Item) -> IssuedItem | None:
        """The issued item that this one names by its `id`, or else by its encrypted reasoning or its `call_id`."""
        id, ciphertext, call_id = string(item.get("id")), item.get("encrypted_content"), item.get("call_id")
        alike = [each for each in reversed(self.issued) if type_of(item) in (type_of(each.item), "item_reference")]
        matches = (
            # Some servers give two items one id.
            *(each for each in alike if id in each.ids and ciphertext in each.ciphertexts),
            *(each for each in alike if id in each.ids and all(each.item.get(key) == item[key] for key in item)),
            *(each for each in alike if id in each.ids),
            *(each for each in alike if ciphertext in each.ciphertexts),
            *(each for each in alike if call_id and call_id == each.item.get("call_id")),
        )
        return next(iter(matches), None)

    def conversation(self, body: dict[str, Any]) -> list[Item]:
        """All the items that the model is given: those of the previous response, then the request's own."""
        before = self._conversations.get(string(body.get("previous_response_id")), [])
        items = [*before, *map(self._resolved, input_items(body))]
        return [*self._compacted_into(items), *items]

    def _compacted_into(self, items: list[Item]) -> list[Item]:
        """A client may leave out all that came before a compaction item, which stands for it."""
        first = next((item for item in items if item.get("role") not in ("system", "developer")), {})
        issued = self.find(first) if type_of(first) == "compaction" else None
        if issued is None:
            return []
        return [item for item in self._given[issued.response] if item not in items[: items.index(first)]]

    def _resolved(self, item: Item) -> Item:
        if type_of(item) not in ("item_reference", "reasoning") or not (issued := self.find(item)):
            return item
        if type_of(item) == "item_reference":
            return issued.item if issued.stored else item
        recoverable = issued.stored or item.get("encrypted_content") in issued.ciphertexts
        return issued.item | {key: value for key, value in item.items() if value} if recoverable else item

    def _remember(self, number: int, exchange: Exchange) -> None:
        decoded, body = decode(exchange.response), exchange.request.json if exchange.request else {}
        if decoded.reply.error is not None:
            return
        stored = self._keeps_responses and body.get("store") is not False
        items = [each.final for each in decoded.output]
        self._given[number] = self.conversation(body)
        if stored:
            conversation = [*self._given[number], *items]
            envelopes = [decoded.envelope, *mappings([event.data.get("response") for event in decoded.events[:2]])]
            self._conversations |= {id: conversation for each in envelopes if (id := string(each.get("id")))}
        padded = [None, *items, None]
        for before, each, after in zip(padded, decoded.output, padded[2:], strict=False):
            self.issued.append(IssuedItem(each.final, number, _ids(each), each.ciphertexts, stored, before, after))


def input_items(body: dict[str, Any]) -> list[Item]:
    given = body.get("input")
    return [{"role": "user", "content": given}] if isinstance(given, str) else mappings(given)


def _ids(item: OutputItem) -> frozenset[str]:
    ids = [item.final.get("id")]
    if streamed := item.streamed:
        ids += [streamed.opening.get("id"), streamed.closing.get("id")]
        ids += [event.data.get("item_id") for event in streamed.events]
    return frozenset(filter(None, map(string, ids)))
