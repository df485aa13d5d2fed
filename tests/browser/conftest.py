import pytest

from circumrules.printing.browser.finding import installed_browsers
from circumrules.site.build import build_site
from circumrules.site.render import Site
from tests.browser.helpers import SUB_PATH, QuietHandler, serving


@pytest.fixture(scope="session")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    installed = installed_browsers()
    if not installed:
        pytest.skip("there is no Chrome, Edge or Chromium")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=installed[0].path)


@pytest.fixture(scope="session")
def site(browser, content, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / SUB_PATH
    build_site(Site(content), folder, ["html"])
    return folder


@pytest.fixture(scope="session")
def on_disk(site):
    return f"{site.as_uri()}/"


@pytest.fixture(scope="session")
def hosted(site):
    """The site under a sub-path, on a host that answers as GitHub Pages does."""

    class Host(QuietHandler):
        error_message_format = (site / "404.html").read_text("utf-8").replace("%", "%%")

    with serving(site.parent.parent, Host) as origin:
        yield f"{origin}/{SUB_PATH}/"


@pytest.fixture
def visit(browser):
    """Open a page, by default on a phone. Any console error or request elsewhere fails the test."""
    contexts, complaints = [], []

    def open_page(url, width=360, expect_errors=False, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": 740}, **options))
        page = contexts[-1].new_page()
        host = "/".join(url.split("/")[:3])
        page.on("request", lambda request: request.url.startswith(host) or complaints.append(request.url))
        page.on("pageerror", lambda error: complaints.append(error))
        if not expect_errors:
            page.on("console", lambda line: line.type == "error" and complaints.append(line.text))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []
