"""The site's build: beside Material for MkDocs, after an edit, and with ten times the pages.

python -m tests.benchmarks.site [PATH_TO_MKDOCS]
"""

import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

from circumrules.bundled import CONTENT
from circumrules.loading.content import load_content
from circumrules.printing.markdown_text import from_html
from circumrules.site.render import Site
from tests.benchmarks.timing import cost_of, median_cost

RUNS = 5
CIRCUMRULES = [sys.executable, "-m", "circumrules"]
HTML_BUILD = [*CIRCUMRULES, "build", "--format", "html"]
FEW_NOTES = 60
NOTE = """\
The ferry keeps **no hours**. Ask at [[Note {other}]], and mind your [wounds](health.md#wounds).

## Fares

- A mule pays double.
  - A goat swims.

| d4 | Aboard |
|---|---|
| 1-2 | Pilgrims, who sing all the way over |
| 3-4 | A clerk with a sealed letter |
"""
MKDOCS_YML = """\
site_name: Circumrules
theme: {name: material, font: false}
plugins: [{search: {lang: [en, ru]}}]
markdown_extensions: [tables, def_list, {toc: {permalink: true}}]
"""


def write_mkdocs_project(folder):
    """MkDocs is given each page finished: its figures filled in, its tables and lists written out."""
    for language, pages in Site(load_content()).pages({}).items():
        (folder / "docs" / language).mkdir(parents=True)
        for name, page in pages.items():
            markdown = f"# {page.parsed.title}\n\n{from_html(page.body)}".replace(".html", ".md")
            (folder / "docs" / language / f"{name}.md").write_text(markdown, "utf-8")
    (folder / "mkdocs.yml").write_text(MKDOCS_YML)


def build_cost(command, folder, clean=True):
    if clean:
        for built in ("site", "output"):
            shutil.rmtree(folder / built, ignore_errors=True)
    return cost_of(partial(subprocess.run, command, cwd=folder, check=True, capture_output=True))


def write_notes(folder, count):
    """A project of linked notes, ten to a folder."""
    for number in range(count):
        path = folder / "content" / "pages" / f"week {number // 10}" / f"Note {number}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(NOTE.format(other=number * 7 % count), "utf-8")
    (folder / "circumrules.toml").touch()
    return folder


def rebuild_seconds(folder):
    """From saving a page until the server answers with the new text."""
    page = folder / "content" / "en" / "pages" / "combat.md"
    page.parent.mkdir(parents=True)
    text = (CONTENT / "en" / "pages" / "combat.md").read_text("utf-8")
    page.write_text(text, "utf-8")
    (folder / "circumrules.toml").touch()
    fetch, times = build_opener(ProxyHandler({})).open, []
    command = [*CIRCUMRULES, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            url = server.stdout.readline().decode().strip() + "en/combat.html"
            for run in range(RUNS):
                start = time.perf_counter()
                page.write_text(f"{text}\nEdit{run}\n", "utf-8")
                while f"Edit{run}".encode() not in fetch(url).read():
                    time.sleep(0.01)
                times.append(time.perf_counter() - start)
                time.sleep(0.3)
        finally:
            server.terminate()
    return median(times)


def beside_mkdocs(folder, mkdocs):
    write_mkdocs_project(folder)
    commands = [HTML_BUILD, *([[Path(mkdocs).absolute(), "build", "--quiet"]] if mkdocs else [])]
    # In turn, so that a busy machine slows both alike.
    runs = [[build_cost(command, folder) for command in commands] for _ in range(RUNS)]
    ours, *theirs = map(median_cost, zip(*runs, strict=True))
    print(f"build --format html     {ours}")
    if theirs:
        print(f"Material for MkDocs     {theirs[0]}   {ours.against(theirs[0])}, target 0.6")
    else:
        print("Material for MkDocs     not measured: pip install mkdocs-material, or give the path to mkdocs")
    rebuild = rebuild_seconds(folder / "project")
    print(f"serve, one page saved   {rebuild:.2f} s   ratio {rebuild / ours.wall:.2f}, target 0.33")


def with_more_pages(folder):
    projects = [write_notes(folder / f"notes-{count}", count) for count in (FEW_NOTES, 10 * FEW_NOTES)]
    few, many = (build_cost(HTML_BUILD, project) for project in projects)
    small, large = (
        sum(path.stat().st_size for path in each.glob("output/**/*.*")) / 1e6 for each in projects
    )
    print(f"{FEW_NOTES} notes                {few}, {small:.1f} MB")
    print(f"{10 * FEW_NOTES} notes               {many}, {large:.1f} MB")
    print(f"                        {many.against(few)}, {large / small:.1f} of bytes, target 12")


def after_an_edit(folder):
    """Edits a note, in the group's own section of the rulebook, and then Treasure, in the longest section."""
    write_notes(folder, 5)
    treasure = folder / "content" / "pages" / "treasure.md"
    treasure.write_text((CONTENT / "en" / "pages" / "treasure.md").read_text("utf-8"), "utf-8")
    first = build_cost([*CIRCUMRULES, "build"], folder)
    print(f"build, with PDFs        {first}")
    for page in (next(folder.glob("content/pages/*/*.md")), treasure):
        page.write_text(page.read_text("utf-8") + "\nThe ferry runs no more.\n", "utf-8")
        again = build_cost([*CIRCUMRULES, "build"], folder, clean=False)
        print(f"{page.stem + ' edited':<24}{again}   {again.against(first)}, target 0.33")


def main(mkdocs=None):
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        beside_mkdocs(folder, shutil.which(mkdocs or "mkdocs"))
        with_more_pages(folder)
        after_an_edit(folder / "edited")


if __name__ == "__main__":
    main(*sys.argv[1:])
