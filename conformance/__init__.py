"""Finds what LangChain adapters and OpenAI-compatible providers lose or corrupt, and whose fault it is."""

from __future__ import annotations

import typing as _typing

if _typing.TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from os import PathLike

    import pytest

    _Name = str | PathLike[str]
    _Adapter = str | Callable[..., object]

__all__ = ["cases", "gateway_cases"]


def cases(
    *,
    adapter: _Adapter | Sequence[_Adapter] | None = None,
    providers: _Name | Sequence[_Name] | None = None,
    scenarios: _Name | Sequence[_Name] | None = None,
    via: str | Sequence[str] | None = None,
    protocols: str | Sequence[str] | None = None,
) -> pytest.MarkDecorator:
    """Runs a pytest test once for each case. The test takes `case`, and calls `case.check()`.

    An adapter is a chat model class, a function that returns a model, or a name as `--adapter` takes it. What is
    left out comes from `[tool.conformance]` in `pyproject.toml`, and then from the defaults of `conformance run`.
    """
    import pytest

    return pytest.mark.conformance_cases(
        adapter=adapter, providers=providers, scenarios=scenarios, via=via, protocols=protocols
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
