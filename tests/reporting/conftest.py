import io
import subprocess
import sys

import pytest
from rich.console import Console

from tests.programs import require_program

QUIET = "--disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run"


@pytest.fixture
def printed():
    """What a printing function writes to a pipe."""

    def run(function, subject, *more, **options):
        console = Console(file=io.StringIO(), **{"width": 80, "force_terminal": False, **options})
        function(subject, console, *more)
        return console.file.getvalue()

    return run


@pytest.fixture(scope="session")
def real_report(tmp_path_factory):
    """The folder that the command writes for a small simulated run."""
    folder = tmp_path_factory.mktemp("real")
    scenarios = ["cumulative-usage-frames", "reasoning-then-answer", "streaming-tool-call-then-continuation"]
    command = ["run", "--provider=vllm", "--provider=deepseek", "--adapter=reference", "--adapter=langchain-openai"]
    command += ["--via=invoke", "--via=stream", "--jobs=1", "--out=out", *(f"--scenario={name}" for name in scenarios)]
    done = subprocess.run([sys.executable, "-m", "conformance", *command], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 1, done.stdout + done.stderr
    return folder / "out"


# Playwright keeps an event loop running, which other modules' async tests must not meet.
@pytest.fixture(scope="module")
def browser():
    path = require_program("chromium", "chromium-browser", "google-chrome")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET.split())


@pytest.fixture
def visit(browser):
    """Opens a file. The test fails if any page logs an error or asks for anything but a report's page."""
    trouble, contexts = [], []

    def watch(route):
        if route.request.url.startswith("file:") and route.request.is_navigation_request():
            route.continue_()
        else:
            trouble.append(route.request.url)
            route.abort()

    def open_page(path, fragment="", width=1280, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": 800}, **options))
        page = contexts[-1].new_page()
        page.route("**/*", watch)
        page.on("console", lambda message: message.type in ("error", "warning") and trouble.append(message.text))
        page.on("pageerror", trouble.append)
        page.goto(path.as_uri() + fragment)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert trouble == []
