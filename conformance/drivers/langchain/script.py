"""Writes the calls of a script that reproduces a chat model's fault."""

import keyword
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from conformance.core.history import Step
from conformance.core.prompt import HistoryMessage
from conformance.drivers.langchain import script_parts
from conformance.drivers.langchain.call_options import call_settings, tool_choice, tool_definitions
from conformance.drivers.langchain.messages import to_message
from conformance.drivers.langchain.names import CHAT_MODELS, LangChainPath, config_entry
from conformance.drivers.scripting import Code, ScriptWriter, assigned, listed
from conformance.suite import Scenario, Turn


@dataclass(frozen=True)
class ChatModelScript(ScriptWriter):
    packages = (
        "langchain-core",
        "langchain-openai",
        "langchain-anthropic",
        "langgraph",
        "openai",
        "anthropic",
        "langchain-aws",
        "langchain-google-genai",
    )
    helpers = script_parts.HELPERS
    places = script_parts.PLACES

    adapter: str
    protocol: str
    arguments: Mapping[str, Any]
    """What the adapter was built with."""
    scenario: Scenario
    path: LangChainPath

    def imports(self, names: set[str]) -> list[str]:
        classes = ", ".join(sorted(names.intersection(script_parts.MESSAGE_CLASSES)))
        others = (line for name, line in script_parts.IMPORTS.items() if name in names)
        return [*sorted([f"from langchain_core.messages import {classes}", *others]), self._constructor()[0]]

    def setup(self) -> str:
        if entry := config_entry(self.adapter):
            from conformance.drivers.langchain.config_entries import entry_source  # it imports all our adapters

            lines = [entry_source(*entry, **self.arguments)]
        else:
            arguments = ", ".join(f"{name}={value!r}" for name, value in self.arguments.items())
            lines = [f"model = {self._constructor()[1]}({arguments})"]
        if self.path.style == "v1":
            lines.append('model = model.model_copy(update={"output_version": "v1"})')
        if self.scenario.tools:
            lines.append(assigned("tools", tool_definitions(self.scenario.tools, self.protocol)))
        return "\n".join(lines)

    def add_messages(self, step: Step) -> str:
        if step.number == 1:
            return listed("messages = [", [_message(each, None, self.protocol) for each in step.new])
        reply, edit = step.history[-len(step.new) - 1], step.turn.edit
        added = listed("messages += [", ["message", *(_message(each, reply, self.protocol) for each in step.new)])
        if edit is None:
            return added
        changes = f"{edit.text!r}, {edit.args!r}, {list(edit.drop_calls)!r}"
        return f"message = edited(message, {changes})\n{added}\ndel messages[:{edit.drop_first}]"

    def call(self, turn: Turn, watch_stream: bool) -> str:
        path, tools, settings = self.path, self.scenario.tools, call_settings(turn, self.protocol)
        choice = f", tool_choice={tool_choice(turn, self.protocol)!r}" if turn.tool_choice else ""
        if path.style == "agent":
            more = f", model_settings={settings!r}" if settings else ""
            return f"through_agent(messages{', tools' if tools else ''}{choice}{more})"
        if turn.structured:
            bound = f"model.with_structured_output({turn.structured!r}, include_raw=True)"
        else:
            bound = f"model.bind_tools(tools{choice})" if tools else "model"
            bound += f".bind(**{settings!r})" if settings else ""
        if path.style == "events":
            return f"through_events({bound}, messages)"
        if not path.streams(turn):
            whole = f"loop.run_until_complete({bound}.ainvoke(messages))"
            whole = whole if path.style == "async" else f"{bound}.invoke(messages)"
            return f"joined(unpacked([{whole}]))" if turn.structured else whole
        chunks = f"loop.run_until_complete(collected({bound}.astream(messages)))"
        chunks = chunks if path.style == "async" else f"{bound}.stream(messages)"
        chunks = f"unpacked({chunks})" if turn.structured else chunks
        return (
            f"joined(watched({chunks}))"
            if watch_stream and (path.style != "async" or turn.structured)
            else f"joined({chunks})"
        )

    def _constructor(self) -> tuple[str, str]:
        """The lines that import what builds the adapter, and its name."""
        if config_entry(self.adapter):
            return "from conformance.adapters import create_chat_model", "create_chat_model"
        return _import_of(*CHAT_MODELS.get(self.adapter, self.adapter).rsplit(":", 1))


def _import_of(where: str, name: str) -> tuple[str, str]:
    folder = None
    if where.endswith(".py"):
        folder, where = Path(where).resolve().parent, Path(where).stem
    elif (file := getattr(sys.modules.get(where), "__file__", None)) and not where.startswith("conformance."):
        in_project = Path(file).resolve().is_relative_to(Path.cwd() / where.partition(".")[0])
        folder = Path.cwd() if in_project or Path(file).resolve().parent == Path.cwd() else None
    lines = [f"sys.path.insert(0, {str(folder)!r})"] if folder else []
    # The script's own names are in lower case, so only a function's could clash with one.
    alias = name if name[0].isupper() and name.isidentifier() else "make_model"
    if all(word.isidentifier() and not keyword.iskeyword(word) for word in (*where.split("."), name)):
        lines.append(f"from {where} import {name}" + (f" as {alias}" if alias != name else ""))
    else:
        lines.append(f"{alias} = getattr(importlib.import_module({where!r}), {name!r})")
    return "\n".join(lines), alias


def _message(entry: HistoryMessage, reply: HistoryMessage | None, protocol: str) -> str:
    message = to_message(entry, protocol)
    fields = {name: getattr(message, name, None) for name in ("name", "tool_call_id", "additional_kwargs")}
    for name in ("tool_calls", "invalid_tool_calls"):
        fields[name] = [{key: call[key] for key in ("id", "name", "args")} for call in getattr(message, name, ())]
    if entry.role == "tool" and reply and reply.said and entry.call_id not in [call.id for call in reply.said.calls]:
        at = [call.id for call in reply.calls].index(entry.call_id)  # the adapter makes this id up, anew each time
        fields["tool_call_id"] = Code(f'(message.tool_calls + message.invalid_tool_calls)[{at}]["id"]')
    fields["status"] = "error" if entry.failed else None
    arguments = [repr(message.content), *(f"{name}={value!r}" for name, value in fields.items() if value)]
    return f"{type(message).__name__}({', '.join(arguments)})"
