import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def shared():
    """The folder of third-party recordings beside the checkout. They are not ours to ship."""
    folder = Path(__file__).parents[2] / "shared"
    if not (folder / "recordings").is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no third-party recordings in {folder}")
    return folder
