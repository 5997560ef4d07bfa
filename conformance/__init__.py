"""Finds what LangChain adapters and OpenAI-compatible providers lose or corrupt, and whose fault it is."""

from __future__ import annotations

import typing as _typing

if _typing.TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from contextlib import AbstractContextManager
    from os import PathLike

    import pytest

    from conformance.modes.serve.simulate import SimulatedProvider

    _Name = str | PathLike[str]
    _Adapter = str | Callable[..., object]

__all__ = ["app_cases", "cases", "gateway_cases", "simulate"]


def cases(
    *,
    adapter: _Adapter | Sequence[_Adapter] | None = None,
    providers: _Name | Sequence[_Name] | None = None,
    model: str | None = None,
    scenarios: _Name | Sequence[_Name] | None = None,
    via: str | Sequence[str] | None = None,
    protocols: str | Sequence[str] | None = None,
) -> pytest.MarkDecorator:
    """Runs a pytest test once for each case. The test takes `case`, and calls `case.check()`.

    An adapter is a chat model class, a function that returns a model, or a name as `--adapter` takes it. What is
    left out comes from `[tool.conformance]` in `pyproject.toml`, and then from the defaults of `conformance run`.
    `model` is the name that the adapter is given, and the simulated provider behaves as it does for that model.
    """
    import pytest

    return pytest.mark.conformance_cases(
        adapter=adapter, providers=providers, model=model, scenarios=scenarios, via=via, protocols=protocols
    )


def gateway_cases(
    url: str,
    *,
    listen: int | str,
    model: str | Sequence[str],
    api_key_env: str | None = None,
    headers: str | Sequence[str] | None = None,
    protocols: str | Sequence[str] | None = None,
    upstream_protocol: str | None = None,
    providers: _Name | Sequence[_Name] | None = None,
    scenarios: _Name | Sequence[_Name] | None = None,
    via: str | Sequence[str] | None = None,
) -> pytest.MarkDecorator:
    """As `cases`, for the cases of `conformance gateway`. A fixture may start the gateway.

    Nothing is sent while tests are collected, so a gateway that translates needs `upstream_protocol`.
    """
    given = dict(locals())
    import pytest

    return pytest.mark.conformance_cases.with_args(**given)


def app_cases(
    app: str | Callable[..., object],
    *,
    providers: _Name | Sequence[_Name] | None = None,
    model: str | None = None,
    tools: Mapping[str, Mapping[str, object]] | None = None,
    scenarios: _Name | Sequence[_Name] | None = None,
    via: str | None = None,
    protocols: str | Sequence[str] | None = None,
) -> pytest.MarkDecorator:
    """As `cases`, for the situations of `conformance app`. `app` is the function that builds your agent, or a SPEC.

    `tools` names those that may really be run, each with its arguments. No other tool is called.
    """
    given = dict(locals())
    import pytest

    return pytest.mark.conformance_cases.with_args(**given)


def simulate(
    provider: _Name = "generic",
    replies: Sequence[Mapping[str, _typing.Any]] | None = None,
    *,
    scenario: _Name | None = None,
    cassette: _Name | None = None,
    protocol: str | None = None,
) -> AbstractContextManager[SimulatedProvider]:
    """A provider on loopback for your own test, under any model's name. It refuses what the real one refuses.

    Each of `replies` is the provider's half of a scenario's turn, and answers one request. With no replies, scenario
    or cassette, every request gets a plain answer. What it yields has `base_url`, `requests`, `findings` and `check()`.
    """
    from conformance.modes.serve.simulate import simulate

    return simulate(provider, replies, scenario, cassette, protocol)
