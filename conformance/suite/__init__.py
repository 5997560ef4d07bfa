"""Scenarios: YAML conversations, their schema and their loader."""

from conformance.suite.loader import find_scenarios, load_scenario, scenario_files, shipped
from conformance.suite.schema import Scenario, Turn

__all__ = ["Scenario", "Turn", "find_scenarios", "load_scenario", "scenario_files", "shipped"]
