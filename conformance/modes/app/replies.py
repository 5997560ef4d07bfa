"""Turns a step of a situation into a reply that suits the request: with its tools, its schema and its thinking."""

import json
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import count, product
from typing import Any

from conformance.core.json_values import mapping
from conformance.core.prompt import HistoryMessage, Prompt, ToolChoice
from conformance.core.untested import Untested
from conformance.modes.app.job import Tools
from conformance.modes.app.values import fits, value_for
from conformance.modes.serve.simulation import JudgedRequest
from conformance.rules.app_context import holds
from conformance.rules.request_dialect import is_thinking
from conformance.suite import Turn
from conformance.suite.schema import Counts, ScriptedCall, ScriptedReply
from conformance.suite.situation import SituationTurn

OutputSchemas = Callable[[Collection[str]], Collection[str]]
"""Of the tools that it is given, those that are known to be only a schema for structured output."""

_ANSWER = "$word is the answer."
_UNKNOWN_TOOL = "unlisted_gadget"
_FINISHES = {"cut": "length", "filtered": "content_filter"}
_ANY_OBJECT = {"type": "object", "properties": {"answer": {"type": "string"}}}
_CHARACTERS_A_TOKEN = 4


def code_words() -> Iterator[str]:
    """Words that no application has, and none would redact. They are the same in every run."""
    colours = ["amber", "azure", "coral", "ebony", "hazel", "ivory", "lilac", "olive", "ruby", "sepia", "teal"]
    animals = ["badger", "crane", "dingo", "egret", "ferret", "gecko", "heron", "ibis", "koala", "lemur", "otter"]
    for length in count(1):
        for animal, *colour in product(animals, *[colours] * length):
            yield "".join([*colour, animal]).capitalize()


@dataclass(frozen=True)
class WrittenReply:
    turn: Turn
    text: str = ""
    """What it says for the user, also where that is inside a JSON value."""
    is_value: bool = False
    """Any call in it carries structured output, and is for no tool."""


class ReplyWriter:
    def __init__(self, tools: Tools, output_schemas: OutputSchemas) -> None:
        self.doubt: str | None = None
        """Why a reply was not one that the real provider would give. What follows from it is then not judged."""
        self._tools, self._output_schemas = tools, output_schemas
        self._words = code_words()

    def filled(self, text: str) -> str:
        return text.replace("$word", next(self._words)) if "$word" in text else text

    def write(self, step: SituationTurn, judged: JudgedRequest) -> WrittenReply:
        """Raises `Untested` if the step cannot answer this request."""
        prompt, turn = judged.prompt, step.as_turn()
        if step.streams_only and not prompt.streamed:
            raise Untested("skip", "the situation is about a stream, and the application asked for none")
        if turn.written or turn.status >= 400:
            return WrittenReply(turn)
        said = self._said(step, turn.reply, judged)
        changes: dict[str, Any] = {"text": said.text}
        text, is_value = said.text, False
        if step.call:
            changes |= self._calling(step, prompt)
        elif said.text and (wanted := self._wanted_value(prompt)):
            changes, is_value = self._value(step, said, *wanted), True
            carriers = [changes["text"], *(call.invalid or json.dumps(call.args) for call in changes["tool_calls"])]
            text = text if any(holds(each, text) for each in carriers) else ""
        elif step.structured:
            raise Untested("skip", "the application asks for no structured output")
        elif said.text and prompt.tool_choice and prompt.tool_choice.forced:
            names = prompt.tool_choice.name or " or ".join(map(str, prompt.tool_names))
            self.doubt = f"a request forces a call to {names}, and only tools that --tool names are called"
        if "usage" not in said.model_fields_set:
            output = len(said.text) + len(said.reasoning)
            changes["usage"] = Counts(
                input=_tokens(size_of(prompt.messages) + len(str(prompt.tools))), output=_tokens(output)
            )
        return WrittenReply(turn.model_copy(update={"reply": said.model_copy(update=changes)}), text, is_value)

    def forced_tool(self, prompt: Prompt) -> str | None:
        """The named tool that this request leaves the model no choice but to call."""
        choice = prompt.tool_choice
        if not (choice and choice.forced) or self._wanted_value(prompt):
            return None
        return next((name for name in self._offered(prompt) if choice.name in ("", name)), None)

    def _said(self, step: SituationTurn, said: ScriptedReply, judged: JudgedRequest) -> ScriptedReply:
        is_plain = not step.call and not said.model_fields_set & {"text", "reasoning", "refusal", "error"}
        reasons = is_thinking(judged.context) is not False and judged.context.provider.reasoning.field != "none"
        if said.reasoning and not (reasons or said.text or step.call):
            raise Untested("skip", "the situation is about reasoning, and this provider sends none for that request")
        text, reasoning = _ANSWER if is_plain else said.text, said.reasoning if reasons else ""
        return said.model_copy(update={"text": self.filled(text), "reasoning": self.filled(reasoning)})

    def _offered(self, prompt: Prompt) -> list[str]:
        return [name for name in self._tools if name in prompt.tool_names]

    def _calling(self, step: SituationTurn, prompt: Prompt) -> dict[str, Any]:
        names, choice = self._offered(prompt), prompt.tool_choice
        if not names:
            raise not_offered(self._tools, prompt.tool_names)
        if choice and (choice.mode == "none" or (choice.mode == "named" and choice.name not in names)):
            raise Untested("skip", "the application's tool_choice rules out a call to the named tools")
        if step.call == "parallel" and prompt.one_call:
            raise Untested("skip", "the application forbids parallel calls")
        names = [choice.name] if choice and choice.mode == "named" else names
        calls = [
            ScriptedCall(name=name, args=self._tools[name]) for name in (names * 2)[: 1 + (step.call == "parallel")]
        ]
        name, args = calls[0].name, calls[0].args
        if step.call == "unknown":
            calls = [ScriptedCall(name=_UNKNOWN_TOOL, args=args)]
        elif step.call in ("cut", "broken"):
            text = json.dumps(args, ensure_ascii=False)  # a broken call gets a comma too many, as models write it
            calls = [ScriptedCall(name=name, invalid=_beginning_of(args) if step.call == "cut" else f"{text[:-1]},}}")]
        finish = {"finish_reason": _FINISHES[step.call]} if step.call in _FINISHES and step.end == "done" else {}
        return {"tool_calls": tuple(calls), **finish}

    def _wanted_value(self, prompt: Prompt) -> tuple[Any, str | None] | None:
        """The schema that the answer has to fit, and the tool that stands for it, if one does."""
        form = mapping(prompt.response_format)
        if form.get("type") in ("json_schema", "json_object"):
            return mapping(form.get("json_schema")).get("schema") or _ANY_OBJECT, None
        choice = prompt.tool_choice or ToolChoice()
        unnamed = {str(tool.get("name")): tool for tool in prompt.tools if tool.get("name") not in self._tools}
        for name in self._output_schemas(unnamed) if choice.mode != "none" else ():
            if choice.mode != "named" or choice.name == name:
                return unnamed[name].get("parameters") or {"type": "object"}, name
        return None

    def _value(self, step: SituationTurn, said: ScriptedReply, schema: Any, tool: str | None) -> dict[str, Any]:
        try:
            value = value_for(schema, said.text)
        except (TypeError, ValueError):  # the schema itself is invalid
            value = {}
        if step.structured == "invalid":
            value = {said.text: said.text}
            if fits(value, schema):
                raise Untested("skip", "the application's schema requires nothing, so no value breaks it")
        elif not fits(value, schema):
            self.doubt = "no value could be made up that fits the application's schema"
        text = json.dumps(value, ensure_ascii=False)
        if is_cut := step.end != "done" or said.error is not None or said.finish_reason == "length":
            before, words, _ = text.rpartition(said.text)
            text = before + words or text[: len(text) // 2]
        if tool is None:
            return {"text": text, "tool_calls": ()}
        call = ScriptedCall(name=tool, invalid=text) if is_cut else ScriptedCall(name=tool, args=mapping(value))
        return {"text": "", "tool_calls": (call,)}


def not_offered(named: Collection[str], offered: Collection[Any]) -> Untested:
    offers = ", ".join(dict.fromkeys(map(str, offered))) or "none"
    return Untested("error", f"the application offers no tool called {' or '.join(named)}. Its tools: {offers}")


def size_of(messages: Iterable[HistoryMessage]) -> int:
    """In characters."""
    return sum(len(each.text) + len(each.reasoning) + sum(len(c.raw) for c in each.calls) for each in messages)


def _tokens(characters: int) -> int:
    return 8 + characters // _CHARACTERS_A_TOKEN


def _beginning_of(args: dict[str, Any]) -> str:
    """The arguments, cut inside their last value, so that a client which repairs them has all that it needs to run.

    Text is cut between words only: half of a path or an id would name something that the user never did.
    """
    text = json.dumps(args, ensure_ascii=False)
    last = next(reversed(args.values()), None)
    if not isinstance(last, str):
        return text[:-1]
    words = last.split(" ")
    kept = " ".join(words[: (len(words) + 1) // 2])
    return json.dumps({**args, next(reversed(args)): kept}, ensure_ascii=False)[:-2]
