"""The check that both Messages and Responses make of the citations that go back."""

from conformance.core.json_values import includes, mapping, mappings
from conformance.core.reply import Part, TextPart
from conformance.rules.contexts import RequestContext
from conformance.rules.evidence import Quoted
from conformance.rules.registry import Breach


def changed_citation(context: RequestContext, key: str, optional: tuple[str, ...] = ()) -> Breach | None:
    """`key` names a text's list of them. A client may leave any out, and may drop their `optional` fields."""

    def citations_in(parts: tuple[Part, ...]) -> list[dict[str, object]]:
        lists = (mapping(part.opaque).get(key) for part in parts if isinstance(part, TextPart))
        found = (citation for each in lists for citation in mappings(each))
        return [{name: value for name, value in each.items() if name not in optional} for each in found]

    for given, sent in context.pairs:
        if given.said and (said := citations_in(given.said.parts)):
            unsent = list(said)
            for back in citations_in(sent.parts):
                if (same := next((each for each in unsent if includes(back, each)), None)) is None:
                    return Breach("A citation was changed or repeated on its way back.", Quoted(said), Quoted(back))
                unsent.remove(same)
    return None
