"""`request.*`: whether the items of earlier responses go back as the server issued them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from conformance.core.json_values import compact, same, string
from conformance.core.reply import Part, ReasoningPart, RefusalPart
from conformance.protocols.citations import changed_citation
from conformance.protocols.responses.items import CALL_TYPES, Item, role_of, text_of, type_of
from conformance.protocols.responses.parse_request import ResponsesPrompt
from conformance.protocols.responses.rules.book import RESPONSES_RULES
from conformance.protocols.responses.stored import IssuedItem, ResponseStore, input_items
from conformance.providers.schema import Refusable, Refusal
from conformance.rules.contexts import RequestContext
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach

_LOST_HISTORY = ("request.history", "request.tool-calls", "request.tool-results", "request.tool-pairing")
_ID_PREFIXES = {"function_call": "fc", "message": "msg", "reasoning": "rs"}
_MAY_CHANGE = {"id", "status", "encrypted_content"}
"""Between an item's events. OpenAI encrypts each copy anew, and `request.encrypted-reasoning` knows them all."""

rule = RESPONSES_RULES.request.rule


def _store(context: RequestContext) -> ResponseStore:
    return context.prompt.store if isinstance(context.prompt, ResponsesPrompt) else ResponseStore(())


def sent_items(context: RequestContext) -> list[tuple[Item, IssuedItem | None]]:
    """Each item of the request's own input, with the issued item that it stands for."""
    store = _store(context)
    return [(item, store.find(item)) for item in input_items(context.request.json)]


def _refusal(context: RequestContext, what: Refusable, message: str, status: int = 400) -> Refusal | None:
    """How the provider refuses that, if it does. Its file may have its own words."""
    facts = context.provider.refuses.get(what)
    return facts and (facts if facts.message else Refusal(status=status, message=message))


def _has_its_id(item: Item, issued: IssuedItem | None) -> bool:
    return issued is not None and string(item.get("id")) in issued.ids


@rule("request.stored-id", about_setup=True, suppresses=_LOST_HISTORY)
def stored_id(context: RequestContext) -> Breach | None:
    chosen_by_application = "previous_response_id" in context.turn.params
    id = None if chosen_by_application else context.request.json.get("previous_response_id")
    if id and (refusal := _refusal(context, "previous_response_id", "This server keeps no responses.")):
        summary = "previous_response_id went to a server that keeps no responses."
        return Breach(summary, "the whole conversation", compact(id), refusal=refusal)
    if id and not _store(context).has_response(id):
        refusal = Refusal(message=f"Previous response with id {id!r} not found.")
        return Breach("previous_response_id names no stored response.", "a stored id", compact(id), refusal=refusal)
    for item, issued in sent_items(context):
        refusal = _refusal(context, "unknown_items", f"Item with id {item.get('id')!r} not found.", 404)
        if refusal and _is_looked_up(item) and issued is None and context.request.json.get("store") is not False:
            summary = "An item is named by an id that the server did not issue."
            return Breach(summary, "an issued id", compact(item.get("id")), refusal=refusal)
    return None


def _is_looked_up(item: Item) -> bool:
    """Whether the server has to find the item by its id, since it does not hold all that the model needs."""
    holds_it = item.get("encrypted_content") or item.get("content")
    by_id_alone = type_of(item) in ("reasoning", "compaction") and not holds_it
    return bool(item.get("id")) and (by_id_alone or type_of(item) == "item_reference")


@rule("request.unstored-item", suppresses=_LOST_HISTORY)
def unstored_item(context: RequestContext) -> Breach | None:
    for item, issued in sent_items(context):
        stored = issued.stored if issued else context.request.json.get("store") is not False
        message = f"Item with id {item.get('id')!r} not found. Items are not persisted when `store` is set to false."
        if _is_looked_up(item) and not stored and (refusal := _refusal(context, "unknown_items", message, 404)):
            summary = "An item that was never stored went back as its id alone."
            return Breach(summary, "its encrypted_content, or no item", compact(list(item)), refusal=refusal)
    return None


@rule("request.item-id", suppresses=("request.reasoning-pair",))
def item_id(context: RequestContext) -> Breach | None:
    issued_ids = Counter(id for each in _store(context).issued for id in each.ids)
    sent_ids: Counter[str] = Counter()
    for item in _store(context).conversation(context.request.json):
        id, prefix = string(item.get("id")), _ID_PREFIXES.get(type_of(item), "")
        sent_ids[id] += 1
        misplaced = id == item.get("call_id") and id not in issued_ids and not id.startswith(prefix)
        message = f"Invalid id {id!r}. Expected an ID that begins with {prefix!r}."
        if id and misplaced and (refusal := _refusal(context, "unknown_items", message)):
            return Breach("A call_id went back as the item's id.", "the item's own id, or none", id, refusal=refusal)
        message = f"Duplicate item found with id {id}."
        if id and sent_ids[id] > issued_ids[id] > 0 and (refusal := _refusal(context, "unknown_items", message)):
            return Breach("An item is in the conversation twice.", "each item once", id, refusal=refusal)
    return None


@rule("request.encrypted-reasoning")
def encrypted_reasoning(context: RequestContext) -> Breach | None:
    for item, issued in sent_items(context):
        if (sent := item.get("encrypted_content")) and issued and sent not in issued.ciphertexts:
            refusal = Refusal(message=f"The encrypted content for item {item.get('id')} could not be verified.")
            expected = Quoted(next(iter(issued.ciphertexts), None))
            return Breach("The encrypted reasoning was changed.", expected, Quoted(sent), refusal=refusal)
    return None


@rule("request.reasoning-pair", suppresses=("request.echo-advised", "request.item-order"))
def reasoning_pair(context: RequestContext) -> Breach | None:
    for summary, expected, message in _broken_pairs(context):
        if refusal := _refusal(context, "unpaired_reasoning", message):
            return Breach(summary, expected, "one without the other", refusal=refusal)
    return None


def _broken_pairs(context: RequestContext) -> Iterator[tuple[str, str, str]]:
    """The server ties a stored pair together by their ids. Other reasoning only needs some reply after it."""
    sent, store = sent_items(context), _store(context)
    stores = context.request.json.get("store") is not False
    given = [store.find(item) for item in store.conversation(context.request.json)]
    for (item, issued), (after, _) in zip(sent, [*sent[1:], ({"role": "user"}, None)], strict=False):
        id, kind = item.get("id"), type_of(issued.item if issued else item)
        if kind == "reasoning" and id:
            follower = string(issued.after.get("id")) if issued and issued.after and issued.stored and stores else ""
            if type_of(item) == "item_reference" and type_of(after) in CALL_TYPES:
                follower = ""  # the AI SDK sends this by default, with no id on the call
            if role_of(after) != "assistant" or (follower and not _is_issued_as(after, follower, store)):
                message = f"Item {id!r} of type 'reasoning' was provided without its required following item."
                yield "Reasoning went back without the item that followed it.", "both, with their ids", message
        elif (needed := _reasoning_before(item, issued)) and not any(each and each.item is needed for each in given):
            message = f"Item {id!r} of type {kind!r} was provided without its required 'reasoning' item."
            yield "An item's id went back without the reasoning before it.", "both, or no id", message


def _reasoning_before(item: Item, issued: IssuedItem | None) -> Item | None:
    """The stored reasoning that this item's id ties it to."""
    before = issued.before if issued and issued.stored and _has_its_id(item, issued) else None
    return before if before and type_of(before) == "reasoning" else None


def _is_issued_as(item: Item, id: str, store: ResponseStore) -> bool:
    issued = store.find(item)
    return issued is not None and _has_its_id(item, issued) and id in issued.ids


@rule("request.phase", unless=("request.text", "request.history"), survives_translation=False)
def phase(context: RequestContext) -> Breach | None:
    messages = [each.item for each in _store(context).issued if type_of(each.item) == "message"]
    for item, issued in sent_items(context):
        if type_of(item) != "message" or role_of(item) != "assistant":
            continue
        text = text_of(item.get("content"))
        same = [issued.item] if issued else [each for each in messages if text_of(each.get("content")) == text]
        held = [each for each in messages if (part := text_of(each.get("content"))) and part in text]
        phases = [string(each.get("phase")) for each in same or held]
        if any(phases) and (string(item.get("phase")) not in phases or (not same and len(set(phases)) > 1)):
            expected = " and ".join(dict.fromkeys(filter(None, phases)))
            return Breach("A message went back without its own phase.", expected, compact(item.get("phase")))
    return None


@rule("request.item-order", unless=("request.history", "request.tool-calls"), survives_translation=False)
def item_order(context: RequestContext) -> Breach | None:
    store = _store(context)
    for given, message in context.pairs:
        found = [issued for item in message.raw if given.said and (issued := store.find(item))]
        if not found:
            continue
        response = [each for each in store.issued if each.response == found[0].response]
        if (order := [response.index(each) for each in found if each in response]) != sorted(order):
            expected, actual = (", ".join(type_of(each.item) for each in side) for side in (response, found))
            return Breach("A reply's items went back in another order.", expected, actual)
        for each in response:
            if each not in found and type_of(each.item) not in ("message", "reasoning", *CALL_TYPES):
                return Breach("An item of the server's own was not sent back.", type_of(each.item), "none")
    return None


@rule("request.server-blocks", unless=("request.encrypted-reasoning",), survives_translation=False)
def server_items(context: RequestContext) -> Breach | None:
    """Fields may be left out: the server finds a stored item by its id, and refuses what it cannot do without."""
    for item, issued in sent_items(context):
        is_servers_own = type_of(item) not in ("message", "reasoning", "item_reference", *CALL_TYPES)
        if issued and is_servers_own and _differs(item, issued.item):
            return Breach("An item of the server's own was changed.", Quoted(issued.item), Quoted(item))
    return None


def _differs(sent: Any, issued: Any) -> bool:
    """In a value that both have. A list may have been thinned out."""
    if isinstance(sent, dict) and isinstance(issued, dict):
        return any(_differs(sent[key], issued[key]) for key in sent.keys() & issued.keys() - _MAY_CHANGE)
    if isinstance(sent, list) and isinstance(issued, list):
        return len(sent) == len(issued) and any(map(_differs, sent, issued))
    return bool(sent and issued) and not same(sent, issued)


@rule("request.citations", survives_translation=False)
def citations(context: RequestContext) -> Breach | None:
    return changed_citation(context, "annotations")


@rule("request.text")
def refusal_text(context: RequestContext) -> Breach | None:
    """A client may also send a refusal as text, or leave it out."""
    for given, sent in context.pairs:
        back = [part.text for part in sent.parts if isinstance(part, RefusalPart)]
        if given.said and back and "".join(back) != given.said.refusal:
            return Breach("A refusal was changed on its way back.", Quoted(given.said.refusal), Quoted("".join(back)))
    return None


@rule("request.echo-advised", unless=("request.content-parts", "request.echo", "request.encrypted-reasoning"))
def encrypted_echo(context: RequestContext) -> Breach | None:
    """The shared check goes by the reasoning's text, and OpenAI sends none unless a summary is asked for."""
    if context.provider.echo.level not in ("must", "should"):
        return None
    for given, sent in context.pairs:
        if not given.said or given.said.reasoning or not (given.text or given.calls):
            continue
        said, back = _signed(given.said.parts[:-1]), _signed(sent.parts)  # reasoning that nothing follows stays out
        if back < said and context.thinking is not False:
            return Breach("The encrypted reasoning was not sent back.", f"{said} reasoning item(s)", str(back))
    return None


def _signed(parts: Sequence[Part]) -> int:
    return sum(isinstance(part, ReasoningPart) and part.signed for part in parts)
