"""Which protocols a provider file can name, and which it then serves."""

import pytest

from conformance.protocols.registry import PROTOCOLS
from conformance.providers import InputError, load_provider


def load(tmp_path, text):
    (tmp_path / "acme.yaml").write_text(text)
    return load_provider(tmp_path / "acme.yaml")


def test_generic_names_every_registered_protocol():
    assert set(load_provider("generic").protocol_names) == set(PROTOCOLS)


@pytest.mark.parametrize(
    ("text", "served"),
    [
        ("default_protocol: messages", ("messages", "chat")),
        ("serves_chat: false\nprotocols: {responses: {}, messages: {}}", ("responses", "messages")),
        ("serves_chat: false\nextends: anthropic", ("messages",)),
    ],
)
def test_chat_is_served_unless_the_file_says_otherwise(tmp_path, text, served):
    assert load(tmp_path, text).protocol_names == served


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title: Acme\nprotocols:\n  mesages: {}", r"acme.yaml:3: .*Did you mean 'messages'"),
        ("title: Acme\ndefault_protocol: response", r"acme.yaml:2: .*Did you mean 'responses'"),
        ("title: Acme\nserves_chat: false", r"acme.yaml:2: .*needs `protocols`"),
    ],
)
def test_a_mistake_is_reported_at_its_line(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        load(tmp_path, text)
