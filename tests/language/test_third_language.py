"""German is added to a copy of the product as a folder of data: English words, printed the German way."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup

from tests.manual import ROOT
from tests.saved import read, sample

GERMAN = """
die = "W"
letters = "a-zäöüß"
csv_separator = ";"
nested_quotes = ["„“", "‚‘"]
units = ["Fuß"]
stemmer = "stemmer-en.js"
small_words = "der die das"
solo_scale = 0.9
screen = { combat = [10.1, 0.6], wounds = [10, 1], exploring = [10, 0.8], undead = [10, 0.5] }
"""


@pytest.fixture(scope="module")
def product(tmp_path_factory):
    root = tmp_path_factory.mktemp("product")
    for folder in ("generator", "templates", "content"):
        shutil.copytree(ROOT / folder, root / folder)
    german = shutil.copytree(root / "content/en", root / "content/de")
    (german / "language.toml").write_text(GERMAN, "utf-8")
    site = german / "site.yaml"
    site.write_text(site.read_text("utf-8").replace("language: English", "language: Deutsch"), "utf-8")
    return root


@pytest.fixture
def run(product, tmp_path):
    def run(*arguments, status=0):
        command = [sys.executable, "-m", "circumrules", *map(str, arguments)]
        env = os.environ | {"PYTHONPATH": str(product / "generator")}
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8")
        assert done.returncode == status, done.stderr
        return done.stdout + done.stderr

    return run


def printed(folder, pattern):
    return "".join(file.read_text("utf-8") for file in folder.glob(f"output/{pattern}"))


def test_dice_and_numbers_are_printed_and_rolled_its_way(run, tmp_path):
    assert "16,67%" in run("odds", "2d6", "--lang", "de")
    (tmp_path / "wolves.csv").write_text("d2,Result\n1-2,3W1 wolves\n")
    assert "3 wolves" in run("roll", "wolves.csv", "--lang", "de")


def test_a_packet_prints_with_english_names(run, tmp_path):
    run("packet", "--seed", 1, "--rooms", 5, "--town", "--lang", "de", "--format", "html,json")
    pages = printed(tmp_path, "*.de.html")
    assert '<html lang="de"' in pages
    assert "1W6" in pages
    for member in json.loads(printed(tmp_path, "*.json"))["party"]:
        assert member["name"]["de"] == member["name"]["en"]
        assert member["name"]["de"] in pages


def test_a_save_from_before_the_language_prints_in_it(run, tmp_path):
    save = sample("roster-cult")
    run("render", save, "--lang", "de", "--format", "csv")
    for person in read(save)["people"]:
        assert f";{person['name']['en']};" in printed(tmp_path, "*.de.csv")


def test_the_screen_and_the_solo_kit_take_its_type_sizes(run, tmp_path):
    for kind in ("screen", "solo"):
        run(kind, "--lang", "de", "--format", "html")
    assert ".combat { font-size: 10.1pt; --air: 0.6mm; }" in printed(tmp_path, "screen*.de.html")
    assert "1W20" in printed(tmp_path, "solo*.de.html")


def test_a_projects_wording_in_any_language_serves_the_others(run, tmp_path):
    (tmp_path / "circumrules.toml").write_text('language = "de"')
    rules = tmp_path / "content/rules"
    rules.mkdir(parents=True)
    (rules / "equipment.yaml").write_text("gear:\n  tent: {cost: 5, name: {de: Zelt}}")
    for language in ("de", "en", "ru"):
        assert "Zelt" in run("tables", "gear", "--lang", language, "--format", "md", "--out", "-")


def test_the_site_links_each_language_to_the_other_two(run, tmp_path):
    run("build", "--format", "html")
    site = tmp_path / "output/site"
    names = {"en": "English", "de": "Deutsch", "ru": "Русский"}
    for language in names:
        page = BeautifulSoup((site / language / "combat.html").read_text("utf-8"), "html.parser")
        links = {link["href"]: link.select("span")[1].text for link in page.select("a.language")}
        assert links == {f"../{code}/combat.html": name for code, name in names.items() if code != language}
    assert "(de|en|ru)" in printed(tmp_path, "site/404.html")
    assert "var stem=" in printed(tmp_path, "site/assets/stemmer-de.js")
    assert "der die das" in printed(tmp_path, "site/assets/passages-de.js")
    assert re.search(r"\[dWкд\]", printed(tmp_path, "site/assets/dice.js"))


def test_a_faulty_description_is_named(run, product):
    file = product / "content/de/language.toml"
    file.write_text(GERMAN.replace("csv_separator", "separator"), "utf-8")
    said = run("screen", "--lang", "de", "--format", "html", status=1)
    file.write_text(GERMAN, "utf-8")
    assert "content/de/language.toml" in said
    assert "csv_separator" in said
    assert "Traceback" not in said
