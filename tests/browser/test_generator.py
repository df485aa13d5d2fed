"""The generator, running our Python in Chromium. Starting it is slow, so most tests share one page."""

import json
import re
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import quote, unquote

import pytest
from click.testing import CliRunner
from PIL import Image

from circumrules.cli import cli
from circumrules.site.generator.archive import unpack
from tests.browser.helpers import SUB_PATH, QuietHandler, serious_violations, serving
from tests.manual import ROOT
from tests.projects import MILL, write_project
from tests.saved import sample

PARTY = "name,race,class,level\nДуня,kenku,thief,3\nСтарый Фрол,human,fighter,4\nМарфа,human,magic-user,3\n"
ROOMS = "rooms:\n" + "".join(f"  {n}: {{exits: [{n - 1 or 'outside'}]}}\n" for n in range(1, 7))
SCRIPT = '<img src=x onerror="top.hacked=1"></script><script>top.hacked=1</script>'
PATIENCE_MS = 180_000


def command(*arguments):
    result = CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output


class Visitor:
    """One browser profile at the generator. It notes every console error and every request elsewhere."""

    def __init__(self, browser, host):
        self.host, self.complaints = host, []
        self.context = browser.new_context(viewport={"width": 360, "height": 740})
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("request", self._note_request)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.complaints.append(error))
        self.page.on("console", lambda line: line.type == "error" and self.complaints.append(line.text))

    def _note_request(self, request):
        if not request.url.removeprefix("blob:").startswith((self.host.origin, "data:")):
            self.complaints.append(request.url)

    def open(self, address):
        self.page.goto(self.host.url + address)
        self.wait()

    def follow(self, query):
        """As the Back button does, which saves starting Python again."""
        script = "query => { history.pushState(null, '', query); dispatchEvent(new Event('popstate')) }"
        self.page.evaluate(script, f"?{query}")
        self.wait()

    def wait(self):
        self.page.wait_for_selector(".stage[aria-busy=false]", state="attached")

    def press(self, selector):
        self.page.click(selector)
        self.wait()

    def roll_with(self, kind, option, file):
        # Any address clears the form, and a wrong one does so at once.
        self.follow("kind=none")
        self.page.click(f"label:has([name=kind][value={kind}])")
        self.page.evaluate("document.querySelector('details.more').open = true")
        self.page.set_input_files(f"[data-kind={kind}] [name={option}]", file)
        self.page.fill("[name=seed]", "own")
        self.press(".order [type=submit]")

    def open_save(self, file):
        self.page.set_input_files("[name=save]", file)
        self.wait()

    def download(self, ending):
        with self.page.expect_download() as started:
            self.page.click(f"a[download$='{ending}']")
        return started.value.suggested_filename, Path(started.value.path()).read_bytes()

    @property
    def save(self):
        return json.loads(self.download(".json")[1])

    @property
    def failure(self):
        return self.page.inner_text(".failure") if self.page.is_visible(".failure") else ""

    @property
    def document(self):
        return self.page.frame_locator("iframe:not(.coming)")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A story, a default and a private page. Its templates put all our pages under a strict policy."""
    files = {
        "stories": MILL,
        "templates/extra.css": "h2 { letter-spacing: .01em }",
        "templates/base.html": '{% extends "built-in/base.html" %}',
        "templates/site/page.html": '{% extends "built-in/site/page.html" %}',
        "content/pages/plans.md": "# Plans\n\nThe miller did it.",
    }
    settings = 'hide_pages = ["plans"]\n[packet]\nrooms = 6\n'
    return write_project(tmp_path_factory.mktemp("project"), files, settings)


@pytest.fixture(scope="module")
def host(browser, project, tmp_path_factory):
    """The site under a sub-path, on a host that lets files be kept for ten minutes, as GitHub's does."""
    if not shutil.which("npm"):
        pytest.skip("there is no npm on PATH")
    root = tmp_path_factory.mktemp("host")
    command("build", "--generator", "--format", "html", "--project", project, "--out", root)
    (root / "games").mkdir()
    state = SimpleNamespace(folder=(root / "site").rename(root / SUB_PATH), served=[], refuses=None)

    class Host(QuietHandler):
        def do_GET(self):
            if state.refuses is None or state.refuses not in self.path:
                state.served.append(unquote(self.path).partition("?")[0].removeprefix(f"/{SUB_PATH}/"))
                super().do_GET()

        def end_headers(self):
            self.send_header("Cache-Control", "max-age=600")
            super().end_headers()

    with serving(root, Host) as origin:
        state.origin, state.url = origin, f"{origin}/{quote(SUB_PATH)}/"
        yield state


@pytest.fixture(scope="module")
def first_visit(browser, host):
    """A link is followed. The download fails, and is tried again."""
    visitor = Visitor(browser, host)
    host.refuses, before = "/python-", len(host.served)
    visitor.open("en/roll.html?kind=packet&seed=42&level=3")
    visitor.document.locator("#room-1").wait_for()
    visitor.when_it_failed = visitor.failure, visitor.page.locator("a[download]").count()
    host.refuses = None
    visitor.complaints.clear()
    visitor.press(".failure button")
    visitor.first_save = visitor.download(".json")
    visitor.page.wait_for_selector("text=works offline")
    visitor.served = host.served[before:]
    yield visitor
    visitor.context.close()


@pytest.fixture
def visitor(first_visit):
    yield first_visit
    complaints, first_visit.complaints[:] = list(first_visit.complaints), []
    assert complaints == []


@pytest.fixture
def written(project, tmp_path):
    """The files that a command writes."""

    def run(*arguments):
        command(*arguments, "--format", "html,json", "--project", project, "--out", tmp_path / "out")
        return {path.name: path.read_bytes() for path in (tmp_path / "out").iterdir()}

    return run


def test_a_link_rolls_at_once_and_a_failed_download_is_tried_again(visitor, written):
    message, links_to_the_example = visitor.when_it_failed
    assert "did not load" in message
    assert links_to_the_example == 0
    assert visitor.first_save == (
        "packet-42.json",
        written("packet", "--seed", 42, "--level", 3)["packet-42.json"],
    )


def test_the_first_visit_takes_under_15_mb_even_from_a_host_that_compresses_nothing(visitor, host):
    assert 10e6 < sum((host.folder / name).stat().st_size for name in visitor.served) < 15e6


@pytest.mark.parametrize(
    ("query", "arguments"),
    [
        ("packet&story=old-mill&paper=letter", "packet --story old-mill --paper letter"),
        ("characters&count=3&race=kenku&origins", "characters --count 3 --race kenku --origins"),
        ("roster&count=6&level=2-4", "roster --count 6 --level 2-4"),
        ("solo&party=3&wounds=original", "solo --party 3 --wounds original"),
    ],
)
def test_the_save_and_every_document_are_the_commands(visitor, written, query, arguments):
    visitor.follow(f"kind={query}&seed=свеча")
    assert visitor.failure == ""
    files = dict([visitor.download(".json")])
    for tab in visitor.page.locator(".tabs button").all():
        tab.click()
        files.update([visitor.download(".html")])
    expected = written(*arguments.split(), "--seed", "свеча")
    assert [name for name in files | expected if files.get(name) != expected.get(name)] == []


def test_a_room_is_rolled_again_from_its_heading_and_undone(visitor, written, tmp_path):
    visitor.follow("kind=packet&seed=7")
    before = visitor.download(".json")[1]
    visitor.document.locator("#room-3 .change button").click()
    visitor.wait()
    (tmp_path / "packet-7.json").write_bytes(before)
    written("reroll", tmp_path / "packet-7.json", "room/3")
    assert visitor.download(".json")[1] == (tmp_path / "packet-7.json").read_bytes() != before
    assert visitor.page.url.endswith("&reroll=room/3")

    visitor.press("[name=undo]")
    assert visitor.download(".json")[1] == before
    assert visitor.page.is_hidden("[name=undo]")


def test_a_new_name_is_text_and_travels_with_the_link(visitor):
    visitor.follow("kind=characters&count=2&seed=7")
    visitor.page.evaluate("document.querySelector('.parts').open = true")
    visitor.page.fill("[id='name-party/2']", SCRIPT)
    visitor.page.keyboard.press("Enter")
    visitor.wait()
    assert visitor.document.locator("h1").nth(1).text_content() == SCRIPT
    assert visitor.page.evaluate("window.hacked") is None
    save, link = visitor.save, visitor.page.url.partition("?")[2]
    assert save["party"][1]["name"] == SCRIPT

    visitor.follow("kind=characters&count=1&seed=8")
    visitor.follow(link)
    assert visitor.save == save


def test_a_document_runs_only_the_script_that_its_own_policy_names(visitor):
    ours = "document.title += ' ours'"
    policy = f"default-src 'none'; script-src 'sha256-{b64encode(sha256(ours.encode()).digest()).decode()}'"
    handout = (
        f'<!doctype html><html><head><meta http-equiv="Content-Security-Policy" content="{policy}">'
        f"<title>Ran:</title></head><body><script>{ours}</script>"
        "<script>document.title += ' theirs'</script>"
    )
    title = visitor.page.evaluate(
        """handout => new Promise((done) => {
            const frame = document.createElement("iframe");
            Object.assign(frame, { handout, src: "roll.frame.html" });
            frame.onload = () => { done(frame.contentDocument.title); frame.remove() };
            document.body.append(frame);
        })""",
        handout,
    )
    assert title == "Ran: ours"
    assert "Content Security Policy" in visitor.complaints.pop()


def test_a_mark_on_a_sheet_is_there_when_the_game_is_opened_again(visitor):
    visitor.follow("kind=characters&count=1&seed=marked")
    visitor.document.get_by_role("checkbox").first.click()
    visitor.follow("kind=characters&count=1&seed=marked&paper=a4")
    assert visitor.document.get_by_role("checkbox").first.is_checked()


def test_print_prints_the_document_without_our_buttons(visitor):
    visitor.follow("kind=characters&count=1&seed=7")
    visitor.document.locator("body").evaluate("body => { print = () => body.id = 'printed' }")
    visitor.page.click("[name=print]")
    assert visitor.document.locator("#printed .change").is_visible()
    visitor.page.emulate_media(media="print")
    is_printed = visitor.document.locator(".change").is_visible()
    visitor.page.emulate_media(media="screen")
    assert not is_printed


@pytest.mark.parametrize(
    ("kind", "option", "name", "data"),
    [
        ("packet", "characters", "отряд.csv", PARTY.encode("cp1251")),
        ("packet", "map", "mill.yaml", ROOMS.encode()),
        ("roster", "people", "people.yaml", b"- name: Abbess Marfa\n- name: Clerk Osip\n"),
    ],
    ids=["party", "map", "people"],
)
def test_a_file_from_disk_gives_the_commands_save(visitor, written, tmp_path, kind, option, name, data):
    (tmp_path / name).write_bytes(data)
    visitor.roll_with(kind, option, tmp_path / name)
    expected = written(kind, "--seed", "own", f"--{option}", tmp_path / name)
    assert visitor.download(".json")[1] == expected[f"{kind}-own.json"]
    assert visitor.page.is_hidden("[name=link]")


def test_a_save_opens_and_a_damaged_one_is_told_with_its_line(visitor, written, tmp_path):
    text = (sample("packet-mine")).read_text("utf-8")
    (tmp_path / "cut.json").write_text("\n".join(text.splitlines()[:20]), "utf-8")
    visitor.open_save(tmp_path / "cut.json")
    assert "cut.json, line 20" in visitor.failure

    visitor.open_save(sample("packet-mine"))
    name, html = visitor.download(".html")
    assert not visitor.failure
    assert html == written("render", sample("packet-mine"))[name]


def test_what_the_browser_cannot_do_is_said(visitor, tmp_path):
    Image.new("RGB", (40, 30), "white").save(tmp_path / "mill.png")
    (tmp_path / "mill.yaml").write_text(f"picture: mill.png\n{ROOMS}")
    visitor.roll_with("packet", "map", tmp_path / "mill.yaml")
    assert "picture cannot be read in a browser" in visitor.failure
    visitor.open_save(sample("town-small"))
    assert "Towns cannot be drawn" in visitor.failure
    visitor.follow("kind=packet&level=three")
    assert '"three" is neither a number nor "auto"' in visitor.failure

    visitor.press(".shelf a >> nth=2")
    assert visitor.save["options"]["size"] == "large"


@pytest.mark.parametrize(("width", "scheme"), [(1300, "dark"), (360, "light")])
def test_it_fits_the_screen_and_axe_finds_nothing_serious(visitor, width, scheme):
    page = visitor.page
    page.set_viewport_size({"width": width, "height": 740})
    page.emulate_media(color_scheme=scheme)
    visitor.follow("kind=characters&count=2&seed=7&reroll=party/1")
    visitor.follow("kind=packet&rooms=1")
    page.evaluate("document.querySelectorAll('.generator details').forEach((each) => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert serious_violations(page, iframes=False) == []


def test_it_is_rolled_by_keyboard(visitor):
    visitor.follow("kind=packet&level=x")
    visitor.page.focus("[name=kind]:checked")
    for key in ("ArrowRight", "Tab", "2", "Tab", "4", "Shift+Tab", "Enter"):
        visitor.page.keyboard.press(key)
    visitor.wait()
    assert [each["level"] for each in visitor.save["party"]] == [4, 4]


def test_a_new_build_is_shown_at_once_and_the_other_language_rolls_offline(visitor, host, written):
    """This leaves the shared page in Russian, so it comes after the others that use it."""
    english = host.folder / "en/roll.html"
    page = visitor.context.new_page()
    english.write_text(english.read_text("utf-8").replace("<title>", "<title>Rebuilt "), "utf-8")
    page.goto(host.url + "en/roll.html")
    assert page.title().startswith("Rebuilt")
    page.close()

    host.refuses = ""
    visitor.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    try:
        visitor.open("ru/roll.html?kind=characters&seed=9")
    finally:
        host.refuses = None
    name, html = visitor.download(".html")
    assert html == written("characters", "--seed", 9, "--lang", "ru")[name]


def test_from_a_disk_it_asks_for_a_server(visit, host):
    assert "needs a server" in visit((host.folder / "en/roll.html").as_uri()).inner_text(".failure")


def test_the_home_page_leads_to_it_and_loads_none_of_it(visit, host):
    page = visit(host.url + "index.html")
    page.wait_for_load_state("networkidle")
    # Not the host's log: the other tests' browser checks its service worker for updates at any moment.
    loaded = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert any(name.endswith("site.css") for name in loaded)
    assert [name for name in loaded if re.search(r"\broll\b", name)] == []
    assert page.evaluate("navigator.serviceWorker.getRegistrations().then(all => all.length)") == 0
    assert page.get_attribute(".invitation", "href") == "en/roll.html"


def test_the_site_has_its_licences_and_nothing_of_this_machine_or_of_hidden_pages(host, project):
    archives = [unpack(path.read_bytes()) for path in host.folder.glob("assets/roll/[pc]*.bin")]
    files = [data for archive in archives for data in archive.values()]
    files += [path.read_bytes() for path in host.folder.rglob("*") if path.is_file()]
    for secret in (project, ROOT / "generator", "The miller did it"):
        assert not any(str(secret).encode() in data for data in files), secret

    licences = (host.folder / "assets/roll/licences.txt").read_text("utf-8").lower()
    shipped = {
        name.split("/")[3].removesuffix(".pyc")
        for each in archives
        for name in each
        if name.startswith("lib/")
    }
    for library in {name for name in shipped if "-" not in name} - {"circumrules", "_yaml"}:
        assert f"{library}-" in licences


def test_a_players_site_leaves_it_out_and_a_page_of_its_name_is_refused(host, run, tmp_path):
    write_project(tmp_path, {"content/pages/roll.md": "# Roll call"})
    assert "roll.md: the generator’s page is roll.html too" in run("build", "--generator").stderr

    write_project(tmp_path, settings="players_only = true")
    assert "leaves the generator out" in run("build", "--generator", "--format", "html").stderr
    assert list(tmp_path.glob("output/site/*/roll[.-]*")) == []
    assert not (tmp_path / "output/site/assets/roll").exists()
