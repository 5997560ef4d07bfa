"""Providers: each API's dialect, as a YAML file. Nothing else in the code knows a provider by name."""

from conformance.providers.files import InputError
from conformance.providers.loader import GENERIC, load_provider, provider_for_url, provider_names
from conformance.providers.schema import Channel, Provider

__all__ = ["GENERIC", "Channel", "InputError", "Provider", "load_provider", "provider_for_url", "provider_names"]
