"""The HTML build beside Material for MkDocs on the same pages, and a preview's rebuild beside the build.

python -m tests.benchmarks.site [PATH_TO_MKDOCS]
"""

import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

from circumrules.bundled import CONTENT
from circumrules.loading.content import load_content
from circumrules.printing.markdown_text import from_html
from circumrules.site.render import Site

RUNS = 5
CIRCUMRULES = [sys.executable, "-m", "circumrules"]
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


def clean_build_seconds(command, folder):
    for built in ("site", "output"):
        shutil.rmtree(folder / built, ignore_errors=True)
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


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


def main(mkdocs=None):
    mkdocs = shutil.which(mkdocs or "mkdocs")
    commands = {"ours": [*CIRCUMRULES, "build", "--format", "html"]}
    if mkdocs:
        commands["mkdocs"] = [Path(mkdocs).absolute(), "build", "--quiet"]
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        write_mkdocs_project(folder)
        # In turn, so that a busy machine slows both alike.
        runs = [
            {name: clean_build_seconds(each, folder) for name, each in commands.items()} for _ in range(RUNS)
        ]
        seconds = {name: median(run[name] for run in runs) for name in commands}
        rebuild = rebuild_seconds(folder / "project")
    build = seconds["ours"]
    print(f"build --format html   {build:.2f} s")
    if mkdocs:
        theirs = seconds["mkdocs"]
        print(f"Material for MkDocs   {theirs:.2f} s   ratio {build / theirs:.2f}, target 0.50")
    else:
        print("Material for MkDocs   not measured: pip install mkdocs-material, or give the path to mkdocs")
    print(f"serve, one page saved {rebuild:.2f} s   ratio {rebuild / build:.2f}, target 0.33")


if __name__ == "__main__":
    main(*sys.argv[1:])
