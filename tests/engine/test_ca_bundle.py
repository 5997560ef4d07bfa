"""A client that is built for each case does not read the CA bundle each time."""

import os
import ssl

import certifi
import pytest
from langchain_deepseek import ChatDeepSeek

from tests.engine.running import run

pytestmark = pytest.mark.langchain


def test_only_the_first_build_reads_it_and_the_users_variables_come_back(monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", certifi.where())
    monkeypatch.delenv("SSL_CERT_DIR", raising=False)
    bundles = []

    def build(model, base_url, api_key):
        bundles.append((os.environ.get("SSL_CERT_FILE"), "SSL_CERT_DIR" in os.environ))
        return ChatDeepSeek(model=model, api_base=base_url, api_key=api_key)

    cases = run(build, "deepseek", "plain-answer", ["invoke", "ainvoke", "stream"])

    assert [case.verdict for case in cases] == ["pass"] * 3
    assert bundles == [(certifi.where(), False), (None, True), (None, True)]
    assert (ssl.get_default_verify_paths().cafile, os.environ.get("SSL_CERT_DIR")) == (certifi.where(), None)
