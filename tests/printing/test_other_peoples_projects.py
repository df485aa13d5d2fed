"""A downloaded project or save cannot run code, read beyond its folder, reach the network or add script."""

import json
import re
import sys
from functools import cache
from http.server import BaseHTTPRequestHandler, HTTPServer
from io import BytesIO
from pathlib import Path
from threading import Thread

import pytest
from pypdf import PdfReader

from circumrules.bundled import TEMPLATES
from circumrules.errors import InputError
from circumrules.loading import built_in
from circumrules.loading.content import load_content, read_content
from circumrules.loading.project.folders import inside
from circumrules.printing.edition import Edition
from circumrules.printing.pdf import to_pdf
from circumrules.printing.templating import fill_template
from tests.projects import QUICK, write_project

SECRET = "kept-outside"
SCRIPT = "</style></title><script>x</script><img src=x onerror=x>\"'><b onclick=x>"


@pytest.fixture
def project(tmp_path):
    (tmp_path / "secret.txt").write_text(SECRET)
    return tmp_path / "project"


@pytest.fixture
def fill(project):
    def fill(template, name="page.html", files=None):
        content = load_content(write_project(project, {f"templates/{name}": template, **(files or {})}))
        return fill_template(name, Edition(content), {"title": "T", "seed": "", "path": project.parent})

    return fill


@pytest.fixture
def server():
    """Its address, and the paths that it was asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as listening:
        Thread(target=listening.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{listening.server_port}", asked
        listening.shutdown()


@pytest.mark.parametrize(
    "template",
    [
        "{{ ''.__class__.__mro__ }}",
        "{{ t.__func__.__globals__ }}",
        "{{ cycler.__init__.__globals__ }}",
        "{{ words._section }}",
        "{{ (words|attr('_section')).__wrapped__ }}",
        "{{ '{0.__class__.__init__}'.format(book) }}",
        "{{ book.parse_file(path ~ '/secret.txt') }}",
        "{{ path.joinpath('secret.txt').read_text() }}",
        "{{ book.classes.clear() }}",
        "{% include '../../secret.txt' %}",
        "{% include 'built-in/../pyproject.toml' %}",
        "{% include path ~ '/secret.txt' %}",
        "{% include 'page.html' %}",
    ],
)
def test_a_template_cannot_leave_the_sandbox(fill, template):
    with pytest.raises(InputError, match=r"^templates/page\.html, line 2: "):
        fill(f"<p>\n{template}")


@pytest.mark.parametrize(
    "file",
    [
        *("circumrules.toml", "content", "content/rules", "content/rules/races.yaml", "content/tables/a.txt"),
        *("content/pages/a.md", "templates", "templates/extra.css", "templates/site.css", "saves/a.json"),
    ],
)
@pytest.mark.usefixtures("links_allowed")
def test_a_link_out_of_the_project_is_refused(run, project, file):
    link = write_project(project) / file
    link.parent.mkdir(parents=True, exist_ok=True)
    link.unlink(missing_ok=True)
    link.symlink_to(project.parent / "secret.txt" if link.suffix else project.parent)
    (project.parent / "base.html").write_text(SECRET)
    command = "build" if re.search("pages|site|saves", file) else "tables"
    result = run(command, "--format", "html", "--project", project)
    assert result.exit_code == 1
    assert re.search("outside the project|is not followed", result.stderr)
    assert SECRET not in result.output


@pytest.mark.skipif(sys.platform == "win32", reason="Windows settles `..` before it follows a link")
def test_a_loop_of_links_does_not_hide_the_way_out(project):
    project.mkdir()
    for link, target in {"loop": "loop", "out": "../secret.txt", "circumrules.toml": "loop/../out"}.items():
        (project / link).symlink_to(target)
    with pytest.raises(InputError, match="outside the project"):
        inside(project, "circumrules.toml")


@pytest.mark.parametrize(
    "markup",
    [
        "<script>x</script>",
        "<SCRIPT/src='a.js'>",
        "<p onclick='x'>",
        "<a href=' java&#115;cript:x'>",
        "<img src='http://127.0.0.1/a.png'>",
        "<img src='../secret.txt'>",
        "<svg><image href='file:///secret.txt'/></svg>",
        "<meta http-equiv='refresh' content='0; url=http://127.0.0.1/'>",
        "<link rel='preconnect' href='http://127.0.0.1/'>",
        "<a rel='attachment' href='secret.txt'>",
        "<iframe srcdoc='x'>",
        "<style>@import 'a.css';</style>",
        "<p style='background: url(//127.0.0.1/a)'>",
        "{{ ('<scr' ~ 'ipt>')|safe }}",
    ],
)
def test_a_template_cannot_add_script_or_load_anything(fill, markup):
    with pytest.raises(InputError, match="may not add script or load anything"):
        fill(markup)


def test_a_template_cannot_drop_the_policy(fill):
    page = fill("<!-- <html><head> --><p><a href='https://example.org/'>Ours</a>")
    assert re.match(
        r"""<!doctype html>\s*<meta http-equiv="Content-Security-Policy" content="default-src 'none'""", page
    )


def test_only_a_page_that_an_override_had_a_hand_in_gains_the_policy(project, content):
    files = {"templates/characters/wounds.html": "<p>Our wounds</p>"}
    edition = Edition(load_content(write_project(project, files)))
    context = {"title": "T", "seed": ""}
    for _ in range(2):
        assert "base-uri 'none'" in fill_template("characters/wounds.html", edition, context)
        ours = fill_template("base.html", Edition(content), context)
        assert fill_template("base.html", edition, context) == ours


def test_an_override_counts_each_time_that_it_is_reached_through_our_macros(run, project):
    marks = (TEMPLATES / "parts" / "ornaments.html").read_text("utf-8")
    write_project(project, {"templates/parts/ornaments.html": marks})
    for _ in range(2):
        page = run("solo", "--seed", "1", "--project", project, "--format", "html").stdout.split()[0]
        assert "base-uri 'none'" in Path(page).read_text("utf-8")


def test_a_sites_page_gains_the_policy_from_an_override_of_what_it_embeds(run, project):
    files = {"templates/site/embeds/rulings.html": "<p>Ours</p>"}
    write_project(project, files, 'publish_languages = ["en"]')
    assert run("build", "--project", project, "--format", "html", "--out", "site").exit_code == 0
    assert "base-uri 'none'" in Path("site/site/en/rulings.html").read_text("utf-8")


def test_a_stylesheet_is_only_a_stylesheet(fill):
    page = fill('{% extends "base.html" %}', files={"templates/extra.css": f"/* {SCRIPT} {{{{ 6 * 7 }}}} */"})
    assert "6 * 7" in page
    assert not re.search("<script|<img|<b ", page)


@pytest.mark.parametrize(
    "css", ["@import 'a.css';", "p { background: url(../secret.txt) }", r"p { a: \75rl(b) }"]
)
def test_a_stylesheet_cannot_load_anything(fill, css):
    with pytest.raises(InputError, match=r"templates/extra\.css, line 1: a stylesheet may load nothing"):
        fill('{% extends "base.html" %}', files={"templates/extra.css": css})


def test_a_pdf_loads_nothing_whatever_its_page_asks_for(project, server):
    address, asked = server
    secret = (project.parent / "secret.txt").as_uri()
    asking = """<link rel=stylesheet href={0}><link rel=attachment href={0}><a rel=attachment href={0}>a</a>
    <img src={0}><svg><image width=9 height=9 href={0} /></svg>
    <style>@import '{0}'; p {{ content: url({0}) }}</style><p>"""
    pdf = PdfReader(BytesIO(to_pdf(asking.format(address) + asking.format(secret))))
    assert (asked, dict(pdf.attachments)) == ([], {})
    assert not any("/FS" in note.get_object() for note in pdf.pages[0].get("/Annots", []))


def _with_script(words):
    if isinstance(words, dict):
        return {key: value if key == "gender" else _with_script(value) for key, value in words.items()}
    return words + SCRIPT


def test_no_phrase_name_or_cell_becomes_markup(run, project, monkeypatch):
    """Every phrase that there is has script added to it, and everything is printed."""
    # Checking so much wording is slow, and every command would check the same.
    monkeypatch.setattr("circumrules.loading.content.read_content", cache(read_content))
    files = {
        f"content/en/{name}.yaml": json.dumps(
            _with_script(built_in.wording_section("en", name)), ensure_ascii=False
        )
        for name in built_in.section_names()
    }
    files |= QUICK | {
        "names": json.dumps({"races": {"human": [SCRIPT]}}),
        "content/tables/a.yaml": json.dumps({"title": SCRIPT, "rows": [SCRIPT, "b"]}),
        "content/pages/a.md": f"# A {SCRIPT}\n\n[a](javascript:x)\n\n::table a".replace("src=x", ""),
    }
    write_project(project, files, f"title = {json.dumps(SCRIPT)}")
    commands = ["packet --town --rooms 5 --party 1 --format html", "solo --party 1 --format html"]
    commands += [
        f"{command} --format html,md" for command in ("roster --count 4", "screen", "tables a threat")
    ]
    for command in commands:
        result = run(*command.split(), "--seed", "1", "--project", project)
        assert result.exit_code == 0, result.output
    result = run("build", "--format", "html", "--project", project)
    assert result.exit_code == 0, result.output
    pages = [*Path("output").rglob("*.html"), *Path("output").glob("*.md")]
    assert len(pages) > 40
    live = re.compile(r"(?<!\\)<(script>x|img[^>]*onerror|b onclick)|href=.javascript")
    assert [page.name for page in pages if live.search(page.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ({"en": {"sheet": {"gear": "{rules.phrases._section}"}}}, "nothing fills"),
        ({"en": {"../../secret": {"a": "b"}}}, "cannot be a key"),
        ({"en": {"sheet": {"gear": 7}}}, "must be text"),
        ({"en": {"sheet": None}}, "must be a group"),
        ({"rules": {"classes": {"fighter": {"health": 10**9}}}}, "at most 100"),
        ({"rules": {"classes": 7, "solo": [], "stories": {"a": 1}}}, "must be a group"),
        ({"rules": {"unchanged": {}}}, 'there are no "unchanged"'),
        ({"templates": {"base.html": "x"}}, "not one of the groups"),
        ({"rules": json.loads('{"a":' * 200 + "1" + "}" * 200)}, "too deep"),
    ],
)
def test_the_content_in_a_save_is_checked_like_a_projects(run, content, cause):
    Path("save.json").write_text(json.dumps({"format": 1, "kind": "screen", "content": content}))
    result = run("render", "save.json", "--format", "html")
    assert (result.exit_code, result.stderr[:9]) == (1, "save.json")
    assert cause in result.stderr


def test_a_project_is_refused_past_ten_megabytes(project):
    aliased = f"a: &a {'x' * 4000}\nb: [{', '.join(['*a'] * 1500)}]"
    write_project(project, {"races": aliased, "rooms": aliased, "items": "#" * 10_000_001})
    with pytest.raises(InputError) as refusal:
        load_content(project)
    over = [problem.file for problem in refusal.value.problems if "10 MB" in problem.cause]
    assert over == ["content/rules/items.yaml", "content/rules/rooms.yaml"]
