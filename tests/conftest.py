import gc
import os
import signal
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.rules.firing import EveryRuleFires

# Seeded and quick. For a long run, set FUZZ_EXAMPLES to the number of examples that each property gets.
settings.register_profile(
    "conformance",
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", "100")),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("conformance")

# A job in the background ignores SIGINT, and so would the processes that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--every-rule-fires", action="store_true", help="fail unless each rule is broken in some test")


def pytest_configure(config):
    if config.getoption("--every-rule-fires"):
        config.pluginmanager.register(EveryRuleFires())


@pytest.fixture(scope="session")
def shared():
    """The folder of third-party recordings beside the checkout. They are not ours to ship."""
    folder = Path(__file__).parents[2] / "shared"
    if not (folder / "recordings").is_dir():
        pytest.skip(f"no third-party recordings in {folder}")
    return folder


def pytest_collection_finish():
    """Collection has imported LangChain and the SDKs, which the garbage collector would walk again and again."""
    gc.freeze()
    gc.set_threshold(20_000)
