import os
import shutil

import pytest


def require_program(*names):
    """The path of the first that is installed. Without one the test is skipped, but in CI it fails."""
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"there is no {names[0]} on PATH")
