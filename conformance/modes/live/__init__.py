"""The live source: our own requests to a real endpoint, which judge it and then serve every adapter and call path."""

from conformance.modes.live.broker import Broker, fetch_setup
from conformance.modes.live.models import LiveOptions, Model, parse_models

__all__ = ["Broker", "LiveOptions", "Model", "fetch_setup", "parse_models"]
