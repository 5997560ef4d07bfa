"""OpenAI's Agents SDK: `Runner`, with `to_input_list()` as the history.

Each tool needs approval, so a run stops at the model's calls and the scenario can answer them.
"""

from dataclasses import fields, replace
from typing import Any

import agents
from agents import (
    Agent,
    AgentOutputSchema,
    FunctionTool,
    MaxTurnsExceeded,
    Model,
    ModelSettings,
    OpenAIChatCompletionsModel,
    OpenAIResponsesModel,
    RunConfig,
    Runner,
)
from openai import AsyncOpenAI, DefaultAsyncHttpxClient

from conformance.core.app_message import AppMessage
from conformance.drivers.event_loop import run_async
from conformance.drivers.plain_http import NO_CERTIFICATES
from conformance.drivers.python.responses_form import ItemSession, read_items
from conformance.drivers.python.session import NO_REPLY_AFTER_REFUSAL, given, model_class, no_way_to, plain
from conformance.suite import Turn
from conformance.suite.tools import Tool

MODEL = "an agents.Model"
_MODELS = {"chat": OpenAIChatCompletionsModel, "responses": OpenAIResponsesModel}
PROTOCOL_BY_CLASS = {model.__name__: protocol for protocol, model in _MODELS.items()}
_REFUSAL: Any = getattr(agents, "ModelRefusalError", ())
"""This is how the SDK hands a refusal over. Older releases have no such exception."""
_SETTINGS = {field.name for field in fields(ModelSettings)}


def default_model(protocol: str, model: str, base_url: str, api_key: str, timeout: float) -> Any:
    http = DefaultAsyncHttpxClient(verify=NO_CERTIFICATES)
    return _MODELS[protocol](
        model, AsyncOpenAI(base_url=base_url, api_key=api_key, timeout=timeout, max_retries=0, http_client=http)
    )


def is_model(model: object) -> bool:
    return isinstance(model, Model)


class RunnerSession(ItemSession):
    reports = frozenset({"reasoning", "refusal", "invalid_calls", "usage", "parsed", "everything"})
    sends_history_as_given = True  # a run of its own would have answered each call

    def call(self, turn: Turn, streamed: bool) -> Any:
        if turn.response_format:
            no_way_to("ask for JSON but through an output type")
        if any(mark.form == "cache_control" for mark in self.scenario.cache_marks):
            no_way_to("set cache_control")
        agent = Agent(
            name="assistant",
            model=self.model,
            tools=[_function_tool(tool) for tool in self.scenario.tools],
            model_settings=_model_settings(turn),
            output_type=turn.structured and AgentOutputSchema(model_class(turn.structured)),
        )
        try:
            return run_async(self._run(agent, streamed))
        except MaxTurnsExceeded as stopped:  # the reply had no answer in it, and the agent would have asked again
            return stopped.run_data
        except _REFUSAL as refused:
            return refused

    async def _run(self, agent: Any, streamed: bool) -> Any:
        options = {"max_turns": 1, "run_config": RunConfig(tracing_disabled=True)}
        if not streamed:
            return await Runner.run(agent, self.history, **options)
        result = Runner.run_streamed(agent, self.history, **options)
        async for event in result.stream_events():
            if event.type == "raw_response_event":
                self.on_event(event.data)
        return result

    def read(self, result: Any) -> AppMessage:
        refusal = result.refusal if isinstance(result, _REFUSAL) else ""
        run = result.run_data if refusal else result
        if hasattr(run, "to_input_list"):
            self.history = run.to_input_list()
        else:
            self.history += [item for response in run.raw_responses for item in response.to_input_items()]
        items = [plain(item) for response in run.raw_responses for item in response.output]
        self.dead_end = NO_REPLY_AFTER_REFUSAL if refusal else None
        got = read_items(items, plain(vars(run.context_wrapper.usage)))
        output = getattr(run, "final_output", None)
        parsed = None if isinstance(output, str) else plain(output)
        return replace(got, refusal=refusal or got.refusal, parsed=parsed)


def _function_tool(tool: Tool) -> Any:
    async def never_runs(context: Any, arguments: str) -> None:
        raise AssertionError("a tool ran without approval")

    return FunctionTool(
        tool.name, tool.description, tool.parameters, never_runs, strict_json_schema=tool.strict, needs_approval=True
    )


def _model_settings(turn: Turn) -> Any:
    return ModelSettings(
        tool_choice=turn.tool_choice,
        max_tokens=turn.max_tokens,
        include_usage=True,
        **{name: value for name, value in turn.params.items() if name in _SETTINGS},
        **given(
            extra_args=given(stop=list(turn.stop)),
            extra_body={name: value for name, value in turn.params.items() if name not in _SETTINGS},
        ),
    )


SESSIONS = dict.fromkeys(_MODELS, RunnerSession)
