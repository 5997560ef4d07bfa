"""Imports a Python client, and builds its model for each conversation."""

import importlib
import importlib.util
import inspect
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cache
from types import ModuleType
from typing import Any

from conformance.core.untested import Untested
from conformance.drivers.base import PLAIN_PATHS, AdapterFactory, AdapterSettings, CallPath, Session
from conformance.drivers.importing import import_target, require_installed, settings_taken_by
from conformance.drivers.plain_http import without_ca_bundle
from conformance.drivers.protocol_check import require_json_mode, require_protocol
from conformance.drivers.python.clients import CLIENTS, PythonClient
from conformance.providers import InputError
from conformance.suite import Scenario


@dataclass(frozen=True)
class ClientFactory(AdapterFactory):
    client: PythonClient
    make: Callable[..., Any]
    """The user's function, or the driver's `default_model`."""
    settings: tuple[str, ...]

    @property
    def takes(self) -> Collection[str]:
        return self.settings

    def open(
        self, settings: AdapterSettings, scenario: Scenario, path: CallPath, on_text: Callable[[], None]
    ) -> AbstractContextManager[Session]:
        values = vars(settings) | {
            "base_url": settings.client_base_url,
            "timeout": settings.timeout or settings.deadline,
        }
        try:
            with without_ca_bundle(self.make):
                model = self.make(**{name: values[name] for name in self.settings})
        except Exception as error:
            raise Untested("error", f"the adapter could not be built: {type(error).__name__}: {error}") from None
        return open_client(self.client, model, settings, scenario, path, on_text)


def load_client(client: PythonClient, own: str, adapter: str) -> ClientFactory:
    """`own` is the user's `module:function`, or empty."""
    module = _driver_module(client)
    make = import_target(own, adapter) if own else module.default_model
    if inspect.isclass(make) or not callable(make):
        raise InputError(f"adapter {adapter} has to be a function that returns {module.MODEL}")
    return ClientFactory(client, make, tuple(settings_taken_by(make)))


def client_of(model: object) -> PythonClient | None:
    """The client whose class the model has or inherits from, if any."""
    kinds = [getattr(model, "func", model), *type(model).__mro__]  # `func` is the function of a `partial`
    modules = [f"{getattr(kind, '__module__', '')}." for kind in kinds]
    by_package = {f"{client.defined_in or client.package}.": client for client in CLIENTS.values()}
    return next((by_package[each] for module in modules for each in by_package if module.startswith(each)), None)


def open_client(
    client: PythonClient,
    model: object,
    settings: AdapterSettings,
    scenario: Scenario,
    path: CallPath,
    on_text: Callable[[], None],
) -> AbstractContextManager[Session]:
    if path.name not in PLAIN_PATHS:
        raise Untested("skip", f"{client.name} has only the call paths {' and '.join(PLAIN_PATHS)}")
    module = _driver_module(client)
    if not module.is_model(model):
        raise Untested("error", f"the adapter's function returned {type(model).__name__}, not {module.MODEL}")
    require_protocol(_protocols_of(model, module) or client.protocols, settings.protocol)
    require_json_mode(scenario, settings.protocol)
    return nullcontext(module.SESSIONS[settings.protocol](model, settings, scenario, path, on_text))


def _protocols_of(model: object, module: ModuleType) -> list[str]:
    by_class = getattr(module, "PROTOCOL_BY_CLASS", {})
    return [by_class[kind.__name__] for kind in type(model).__mro__ if kind.__name__ in by_class]


@cache
def _driver_module(client: PythonClient) -> ModuleType:
    install = require_installed(client.name, client.package, client.requirement)
    try:
        return importlib.import_module(f"{__package__}.{client.driver_module}")
    except Exception as error:
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        raise InputError(
            f"{client.name} is too old or incomplete ({cause}). Install it with: {install} --upgrade"
        ) from None
