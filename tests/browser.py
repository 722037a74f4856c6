"""Opening pages in headless Chromium. Use the `page` fixture: `from browser import chromium, page  # noqa: F401`."""

import shutil

import pytest

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="module")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        pytest.skip("chromium is not on the PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET)
        yield browser
        browser.close()


@pytest.fixture
def page(chromium):
    """A page that fails the test on a script error, a dialog, or a request for anything but a local file."""
    faults = []
    opened = chromium.new_page(viewport={"width": 1280, "height": 900})
    opened.set_default_timeout(20_000)
    opened.on("pageerror", lambda error: faults.append(str(error)))
    opened.on("console", lambda message: message.type == "error" and faults.append(message.text))
    opened.on("dialog", lambda dialog: (faults.append(f"dialog: {dialog.message}"), dialog.dismiss()))
    opened.route(_is_remote, lambda route: (faults.append(f"request: {route.request.url}"), route.abort()))
    yield opened
    opened.close()
    assert not faults


def _is_remote(url):
    return not url.startswith(("file:", "data:", "http://127.0.0.1:", "http://localhost:"))
