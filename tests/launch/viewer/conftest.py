import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("put chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture
def page(browser):
    """Any error of a script, or breach of the page's content policy, fails the test."""
    page, errors = browser.new_page(viewport={"width": 1280, "height": 800}), []
    page.on("pageerror", lambda error: errors.append(error.stack))
    page.on("console", lambda said: "Content Security" in said.text and errors.append(said.text))
    yield page
    page.close()
    assert errors == []


@pytest.fixture(autouse=True)
def _no_screen(monkeypatch):
    """No test opens the developer's own browser."""
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("BROWSER", "" if os.uname().sysname == "Linux" else "true")
