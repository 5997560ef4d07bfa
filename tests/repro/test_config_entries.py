"""The script for an entry of a models config builds it with public names, as the harness built it."""

import os
from unittest import mock

import pytest

from conformance.adapters import create_chat_model
from conformance.drivers.langchain.config_entries import build_entry, entry_source

CONFIG = """
models:
  - name: m
    use: conformance.adapters:ChatCompletionsAdapter
    provider: deepseek
    model: $UNSET_MODEL
    api_key: $UNSET_KEY
    default_headers: {x-team: private-value}
    supports_thinking: true
"""


@pytest.mark.parametrize("thinking", [None, True, False])
def test_the_source_builds_the_same_model_and_holds_no_value_of_the_config(tmp_path, thinking):
    (config := tmp_path / "config.yaml").write_text(CONFIG)
    aim = {"base_url": "http://127.0.0.1:9/v1", "api_key": "unused", "thinking": thinking}
    source, names = entry_source(config, "m", **aim), {"os": os, "create_chat_model": create_chat_model}
    with mock.patch.dict(os.environ):
        exec(source, names)

    assert names["model"].to_json() == build_entry(config, "m", **aim).to_json()
    assert names["model"].thinking is thinking
    assert "private-value" not in source
