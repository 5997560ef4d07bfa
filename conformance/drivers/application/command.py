"""An application that is a program. It is run once for each case, and what it prints is its answer."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from conformance.core.app_message import AppMessage
from conformance.core.untested import Untested
from conformance.drivers.application.base import SETTINGS, Application, AppSettings, Say
from conformance.drivers.process.program import OneRun, ProgramError
from conformance.providers import InputError

_ALIASES = {"url": "base_url", "key": "api_key"}
_PLACEHOLDER = re.compile(r"\{(" + "|".join([*SETTINGS, *_ALIASES, "prompt"]) + r")\}")
_ESCAPE_CODE = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]")
_PROXY_VARIABLES = ("http_proxy", "https_proxy", "all_proxy")


class CommandApplication(Application):
    holds_conversation = False

    def __init__(self, words: Sequence[str], spec: str) -> None:
        used = {_ALIASES.get(name, name) for word in words for name in _PLACEHOLDER.findall(word)}
        if "base_url" not in used:  # the program would call its real provider, with whatever key it has stored
            example = "'cmd:env OPENAI_BASE_URL={base_url} OPENAI_API_KEY={api_key} my-agent {prompt}'"
            raise InputError(f"application {spec} has no {{base_url}}, so it cannot reach us. Write it as in {example}")
        self._words, self._reads_input = words, "prompt" not in used
        self._running: OneRun | None = None

    def open(self, settings: AppSettings) -> Say:
        return partial(self._say, settings)

    def stop(self) -> None:
        if self._running:
            self._running.stop()

    def _say(self, settings: AppSettings, text: str) -> AppMessage:
        values = {name: getattr(settings, name) for name in SETTINGS} | {"prompt": text}
        command = [_PLACEHOLDER.sub(lambda at: values[_ALIASES.get(at[1], at[1])], word) for word in self._words]
        # No guard reaches into another process. But most HTTP clients obey these, and the tap then refuses them.
        proxies = dict.fromkeys(_PROXY_VARIABLES, settings.origin) | {"no_proxy": settings.origin.partition("//")[2]}
        variables = {**proxies, **{name.upper(): value for name, value in proxies.items()}, "NODE_USE_ENV_PROXY": "1"}
        variables["NODE_NO_WARNINGS"] = "1"  # Node warns of that variable, which could be taken for a notice
        try:
            self._running = OneRun(command, variables, Path.cwd())
        except ProgramError as error:
            raise Untested("error", f"the program {error}") from None
        status, output, errors = self._running.finish(f"{text}\n" if self._reads_input else "")
        output, errors = (_ESCAPE_CODE.sub("", each).strip() for each in (output, errors))
        return AppMessage(output, raised=f"status {status}" if status else None, error=errors or output * bool(status))
