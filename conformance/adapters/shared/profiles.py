"""What LangChain's packages know of a model. They are newer than our provider files, so they have the last word."""

from collections.abc import Mapping
from typing import Any

from ...providers import GENERIC, Provider, provider_names
from ...providers.facts import Refusal, Thinking
from ..private_api import model_profiles
from .values import Json, mapping, merged

_EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh", "max")


def vendor_of(provider: Provider) -> str | None:
    """A variant goes by the provider that it extends."""
    return next((name for name in reversed(provider.lineage) if name != GENERIC), None)


def vendors_profile(provider: Provider, model: str) -> Json:
    """The model's profile in the vendor's own LangChain package, such as langchain-deepseek, if that is installed."""
    vendor = "openai" if provider.openai_models else vendor_of(provider)
    if vendor not in provider_names():
        return {}
    return dict(model_profiles(f"langchain_{vendor}").get(provider.model or model, {}))


def with_profile(provider: Provider, profile: Mapping[str, Any]) -> Provider:
    changes: Json = {}
    if profile.get("tool_choice") is False:
        changes["refuses"] = {"forced_tool": Refusal(), **provider.refuses}
    if (thinking := _thinking(provider.thinking, profile)) is not provider.thinking:
        changes["thinking"] = thinking
    return provider.model_copy(update=changes) if changes else provider


def _thinking(facts: Thinking, profile: Mapping[str, Any]) -> Thinking:
    """Where the switch is an effort, the profile says which efforts the model takes."""
    enable = facts.enable or {}
    usual = enable.get("reasoning_effort") or mapping(enable.get("reasoning")).get("effort")
    if not usual:
        return facts
    if profile.get("reasoning_output") is False:
        return Thinking(default=False, fixed=True)
    levels = [each for each in _EFFORTS if each in profile.get("reasoning_effort_levels", ())]
    if not (on := [each for each in levels if each != "none"]):
        return facts

    def switch(effort: str) -> Json:
        return {"reasoning_effort": effort} if "reasoning_effort" in enable else {"reasoning": {"effort": effort}}

    enable = enable if usual in on else merged(enable, switch(on[len(on) // 2]))
    if "none" not in levels:
        return Thinking(enable=enable, lowest=switch(on[0]), default=True)
    default = profile.get("reasoning_effort_default")
    return Thinking(enable=enable, disable=switch("none"), default=default != "none" if default else facts.default)
