from contextlib import suppress
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from circumrules.bundled import LANGUAGES
from circumrules.cli import cli
from circumrules.loading.content import load_content
from circumrules.printing.pango import PangoError
from circumrules.site.stocking_aids import StockingFigures
from tests.projects import write_project

# So that a failed assertion in a shared check shows its values, as one in a test does.
pytest.register_assert_rewrite("tests.roster.helpers", "tests.saves.helpers", "tests.pdf_checks")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def content():
    return load_content()


@pytest.fixture(scope="session")
def book(content):
    return content.book


@pytest.fixture(scope="session", params=LANGUAGES)
def words(request, content):
    return content.wording(request.param)


@pytest.fixture(scope="session", autouse=True)
def _stocking_odds_are_worked_out_once_for_each_set_of_rules():
    """They are a large part of building a site, which many tests do."""
    work_out, known = StockingFigures.work_out_odds, {}

    def remembered(figures):
        rules = repr(figures.rules)
        if rules not in known:
            known[rules] = work_out(figures)
        return known[rules]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(StockingFigures, "work_out_odds", remembered)
        yield


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run the command line in an empty folder. Any exception but the exit fails the test."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(
        cli, [str(each) for each in arguments], catch_exceptions=False
    )


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write a file into the empty folder that the test runs in, and give its name."""
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        Path(name).write_text(text, "utf-8")
        return name

    return write


@pytest.fixture
def load(tmp_path):
    """The content of a project with these files and settings."""
    return lambda files=None, settings="": load_content(write_project(tmp_path, files, settings))


@pytest.fixture
def links_allowed(tmp_path_factory):
    """On Windows, making a symbolic link needs a privilege."""
    link = tmp_path_factory.mktemp("links") / "link"
    with suppress(OSError):
        link.symlink_to("target")
    if not link.is_symlink():
        pytest.skip("this system does not allow links")


@pytest.fixture
def without_pango(monkeypatch):
    """WeasyPrint fails as it does where Pango is missing. No worker is started, as it would not see that."""

    def fail():
        raise PangoError("Pango is not installed", "To install Pango, see the manual.")

    def in_turn(tasks, *_):
        return (task() for task in tasks)

    monkeypatch.setattr("circumrules.printing.pdf.import_weasyprint", fail)
    monkeypatch.setattr("circumrules.printing.pdf._prepare", fail)
    monkeypatch.setattr("circumrules.cli.workers.in_parallel", in_turn)
