"""The facts about the Python clients. This module imports none of them, so planning stays quick."""

from collections.abc import Collection
from typing import ClassVar

from conformance.drivers.base import PLAIN_PATHS, AdapterFactory, Driver
from conformance.drivers.python.clients import CLIENTS


class PythonDriver(Driver):
    """Runs `CLIENT`, and the user's own set-up as `CLIENT:module:function`."""

    name = "python"
    built_in: ClassVar[dict[str, str]] = {name: client.about for name, client in CLIENTS.items()}
    call_paths = PLAIN_PATHS
    reports = frozenset[str]()  # each session has its own

    def claims(self, adapter: str) -> bool:
        name, _, own = adapter.partition(":")
        return adapter in CLIENTS or (name in CLIENTS and ":" in own)

    def protocols(self, adapter: str) -> Collection[str]:
        return CLIENTS[adapter.partition(":")[0]].protocols

    def load(self, adapter: str) -> AdapterFactory:
        from conformance.drivers.python.factory import load_client

        name, _, own = adapter.partition(":")
        return load_client(CLIENTS[name], own, adapter)
