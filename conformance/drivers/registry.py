"""The drivers, and which of them runs an adapter."""

from collections.abc import Collection
from functools import cache

from conformance.drivers.base import AdapterFactory, Driver
from conformance.drivers.langchain.driver import LangChainDriver
from conformance.drivers.langchain.names import REFERENCE as REFERENCE
from conformance.drivers.langchain.names import config_entry
from conformance.drivers.node.driver import NodeDriver
from conformance.drivers.process.driver import CommandDriver
from conformance.drivers.python.driver import PythonDriver
from conformance.providers.files import InputError, unknown

DEFAULT_DRIVER = LangChainDriver()
"""It runs every adapter that no other driver claims, such as `module:Name`."""
DRIVERS: tuple[Driver, ...] = (DEFAULT_DRIVER, PythonDriver(), NodeDriver(), CommandDriver())

NONE = "none"
"""In place of an adapter: the provider is judged alone."""
STOCK = ("langchain-openai", "langchain-deepseek", "langchain-anthropic")
"""The published adapters that it is compared with."""

BUILT_IN = {name: meaning for driver in DRIVERS for name, meaning in driver.built_in.items()}
CALL_PATHS = DEFAULT_DRIVER.call_paths
"""Every value of `--via`. The other drivers have `invoke` and `stream`, which mean the same there."""


def driver_for(adapter: str) -> Driver:
    return next((driver for driver in DRIVERS if driver.claims(adapter)), DEFAULT_DRIVER)


def stock_adapters(protocols: Collection[str] = ()) -> list[str]:
    """Those that speak one of the protocols, or Chat if none is given."""
    return [each for each in STOCK if set(protocols or ["chat"]) & set(driver_for(each).protocols(each))]


@cache
def load_adapter(adapter: str) -> AdapterFactory:
    if not (driver_for(adapter).claims(adapter) or config_entry(adapter) or all(adapter.rpartition(":"))):
        raise InputError(f"{unknown('adapter', adapter, BUILT_IN)} Your own is module:Name or path/file.py:Name.")
    return driver_for(adapter).load(adapter)
