"""Plays the model for an application: the situation's steps in the main conversation, plain answers beside it."""

import threading
import time
from collections import deque

from conformance.core.http import Request, Response
from conformance.core.prompt import Prompt
from conformance.core.untested import Untested
from conformance.modes.app.call_ids import adopt_call_ids, with_call_ids
from conformance.modes.app.job import AppJob
from conformance.modes.app.main_conversation import MainConversation
from conformance.modes.app.replies import OutputSchemas, ReplyWriter, WrittenReply, size_of
from conformance.modes.serve.simulation import JudgedRequest, Simulation, open_to_retries, served_protocols
from conformance.rules.app import MAX_TRIES
from conformance.rules.app_context import AppRequest, AppTurn, Role, holds
from conformance.rules.trouble import result_of, trouble_in
from conformance.suite.schema import ScriptedReply
from conformance.suite.situation import SituationTurn, UserTurn
from conformance.tap.server import Answer

MAX_REQUESTS = 150
"""In one turn, side calls included. An application that sends more is taken to be in a loop."""
_PLAIN = SituationTurn()
_SIDE_ANSWER = SituationTurn(reply=ScriptedReply(text="$word is a short note."))
_CALL = SituationTurn(call="whole")


class SimulatedModel:
    """`answer` is for a tap. Read the rest under `lock`, since an application may go on sending after a turn."""

    def __init__(self, job: AppJob, output_schemas: OutputSchemas) -> None:
        self.lock = threading.RLock()
        self.turns: list[AppTurn] = []
        self.judged: dict[int, JudgedRequest] = {}
        """By the `id` of each `AppRequest`."""
        self.before_turns: list[JudgedRequest] = []
        """Those that the application sent while it was being built."""
        self.other_paths: list[str] = []
        """Of the requests that asked for no reply, and got status 404."""
        self.untested: Untested | None = None
        """Why the situation cannot be played to this application."""
        self.main = MainConversation(job.tools)
        self.writer = ReplyWriter(job.tools, output_schemas)
        self.last_heard = self._started = time.monotonic()
        self._job = job
        self._simulation = Simulation(job.provider, served_protocols(job.provider), may_edit=True)
        self._steps: deque[SituationTurn] = deque()
        self._too_long: int | None = None
        """The size of the prompt that was too long."""

    @property
    def now(self) -> float:
        return time.monotonic() - self._started

    @property
    def has_steps_left(self) -> bool:
        return bool(self._steps)

    @property
    def is_flooded(self) -> bool:
        return bool(self.turns) and len(self.turns[-1].requests) >= MAX_REQUESTS

    def begin(self, role: Role, script: UserTurn) -> AppTurn:
        with self.lock:
            self.last_heard = time.monotonic()
            self._steps = deque(
                step for step in script.steps for _ in range(1 if step.times == "always" else step.times)
            )
            self.turns.append(AppTurn(len(self.turns) + 1, role, self.writer.filled(script.user), self.now))
            return self.turns[-1]

    def answer(self, request: Request) -> Answer:
        with self.lock:
            self.last_heard = time.monotonic()
            if (protocol := self._simulation.protocol_of(request)) is None:
                answer = self._simulation.answer_other(request, [self._job.model])
                self.other_paths += [request.path] if answer.status == 404 else []
                return answer
            if self.is_flooded:
                return Answer.error(410, "This case is over.")
            try:
                response, delay = self._respond(self._simulation.judge(request, protocol))
            except Exception as error:  # a fault of ours must not pass for a broken connection
                self.untested = Untested("error", f"the simulated model failed: {type(error).__name__}: {error}")
                return Answer.error(410, "The simulated model failed.")
        time.sleep(delay)
        return open_to_retries(response)

    def _respond(self, judged: JudgedRequest) -> tuple[Response, float]:
        arrived, prompt = self.now, with_call_ids(judged.prompt)
        if not self.turns:
            self.before_turns.append(judged)
            response = judged.refusal or self._simulation.render(judged, self.writer.write(_SIDE_ANSWER, judged).turn)
            return response, 0
        for earlier in self.turns[-1].main[-1:]:
            adopt_call_ids(earlier, prompt)
        is_main = self.main.includes(prompt, self.turns)
        calls_again = is_main and not judged.refusal and self._has_forgotten_its_calls(prompt)
        step = _PLAIN if judged.refusal else _CALL if calls_again else self._step_for(judged, is_main)
        response, written = self._reply(step, judged, is_main)
        decoded = self._simulation.remember(judged, response)
        calls = decoded.reply.calls if written and not written.is_value else ()
        # Only a situation's own frames could hold such a call.
        if unnamed := ({call.name for call in calls} & set(prompt.tool_names)).difference(self._job.tools):
            self.untested = Untested("error", f"the situation calls {unnamed.pop()}, which --tool does not name")
            return self._simulation.error(judged.protocol, 410, "This case is over."), 0
        is_invalid = written and written.is_value and step.structured == "invalid"
        request = AppRequest(
            prompt,
            decoded,
            is_main,
            arrived,
            answered=self.now + step.delay,
            text=written.text if written and not written.turn.written else decoded.reply.text,
            trouble="a value that breaks the schema" if is_invalid else trouble_in(decoded, prompt.tool_names),
            is_refused=judged.refusal is not None,
            calls=calls,
            calls_again=calls_again,
        )
        self.turns[-1].requests.append(request)
        self.judged[id(request)] = judged
        return response, step.delay

    def _reply(self, step: SituationTurn, judged: JudgedRequest, is_main: bool) -> tuple[Response, WrittenReply | None]:
        if judged.refusal:
            return judged.refusal, None
        if is_main and self._is_too_long(judged.prompt, step):
            body = judged.protocol.render_too_long(judged.context.provider)
            return Response((body,), 400, judged.protocol.error_headers(400)), None
        try:
            written = self.writer.write(step, judged)
        except Untested as untested:
            self.untested = self.untested or untested
            written = self.writer.write(_PLAIN, judged)
        return self._simulation.render(judged, written.turn), written

    def _step_for(self, judged: JudgedRequest, is_main: bool) -> SituationTurn:
        prompt = judged.prompt
        step = self._steps[0] if is_main and self._steps and not self.untested else _PLAIN if is_main else _SIDE_ANSWER
        wants_text = not step.call and step.status < 400 and not step.too_long
        if wants_text and self.writer.forced_tool(prompt) and prompt.messages[-1].role != "tool":
            return _CALL
        if is_main and judged.protocol != self._job.protocol:
            hint = f"the application speaks {judged.protocol.title}, so add --protocol {judged.protocol.name}"
            self.untested = Untested("error", hint)
        if step.times == "always":
            return _PLAIN if self._has_tried_enough else step
        return self._steps.popleft() if self._steps and step is self._steps[0] else step

    def _is_too_long(self, prompt: Prompt, step: SituationTurn) -> bool:
        """The system prompt does not count, since a clock in it changes its length."""
        size = size_of(each for each in prompt.messages if each.role not in ("system", "developer"))
        self._too_long = size if step.too_long else self._too_long
        return self._too_long is not None and size >= self._too_long and not self._has_tried_enough

    @property
    def _has_tried_enough(self) -> bool:
        """An answer then lets an application that never gives up end its turn, so no thread is left behind."""
        return sum(bool(each.trouble) for each in self.turns[-1].main) >= MAX_TRIES

    def _has_forgotten_its_calls(self, prompt: Prompt) -> bool:
        """After trouble, the application is back at the user's message, though a tool has run since."""
        turn = self.turns[-1]
        main = turn.main
        if len(main) < 2 or not main[-1].trouble or any(each.calls_again for each in main):
            return False
        calls = [call for each in main if not each.trouble for call in each.calls]
        has_run = any(result_of(call, main[-1].prompt.messages) for call in calls)
        last = prompt.messages[-1]
        is_at_the_start = last.role == "user" and holds(last.text, turn.user)
        return has_run and is_at_the_start and not any(result_of(call, prompt.messages) for call in calls)
