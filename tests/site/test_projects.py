"""A referee's own pages, rules, stylesheet and saves in the site."""

import pytest

from circumrules.errors import InputError
from circumrules.loading.content import load_content
from circumrules.site.downloads import DownloadMaker
from circumrules.site.render import Site
from tests.projects import write_project
from tests.site.helpers import picture

PNG = picture("PNG")
TAVERN = """\
# The Three Crows

{rules.abilities.dice} for a {mood}, and {{ 7 * 7 }}. See [wounds](health.md#wounds).
::table rumours

![The sign](<art/the sign.png>)

    [ruling] ::table stays as code
"""


def test_a_projects_pages_join_ours(project, site_of):
    pages = {
        "content/tables/rumours.csv": "d2,Rumours\n1,<b>Rats</b>\n2,Ghosts\n",
        "content/pages/Three Crows.md": TAVERN,
        "content/pages/art/the sign.png": PNG,
        "content/ru/pages/кабак.md": "Без заголовка.".encode("cp1251"),
        "content/en/pages/combat.md": "# Brawls\n\nWe do not fight.",
        "templates/site.css": ":root { --accent: teal }",
    }
    files = site_of(project(pages, title={"en": "Crow <Club>", "ru": "Вороны"}, language="ru"))

    tavern, text = files.page("ru/three-crows.html"), files.text("en/three-crows.html")
    assert "5d4 for a {mood}, and {{ 7 * 7 }}" in text
    assert "<b>Rats</b>" in text
    assert "[ruling] ::table stays as code" in text
    assert tavern.select_one(".title .origin.project")
    assert tavern.article["lang"] == "en"
    assert tavern.find("a", string="wounds")["href"] == "health.html#ранения"
    assert files[tavern.img["src"].removeprefix("../")] == PNG
    assert "Без заголовка" in files.text("en/кабак.html")
    assert files.text("ru/combat.html") == "We do not fight."
    assert b"combat.html#" not in files["en/abilities.html"]
    assert files["assets/site.css"].endswith(b"teal }")
    assert files.page("index.html").h1.text == "Вороны"
    assert files.page("en/index.html").h1.text == "Crow <Club>"


def test_a_projects_rules_are_listed_as_its_own_and_it_may_drop_ours(tmp_path, site_of):
    own = {
        "classes": "monk: {prime: [wis], good_save: will, health: 7, health_die: 1d6, progression: thief}",
        "races": "gnome: {}",
        "monsters": "goblin: {hit_dice: 1, ac: 6, attacks: [1d6]}\nmummy: null",
        "items": "crow-ring: {kind: ring, weight: 0}",
    }
    ids = {group: text.partition(":")[0] for group, text in own.items()}
    own |= {f"content/en/{group}.yaml": f"{id_}: {{name: {id_}}}" for group, id_ in ids.items()}
    own["stocking"] = "threats: [{roll: 1-2}, {roll: 3-12, monster: goblin}]\nchamber: [goblin]"
    own["content/tables/threat.txt"] = "1. Rain\n2. Hail"
    files = site_of(load_content(write_project(tmp_path, own)))

    for page, id_ in zip(("classes", "races", "monsters", "treasure"), ids.values(), strict=True):
        assert files.page(f"ru/{page}.html").find(id=id_).parent.select_one(".origin.project")
        assert f"{page}.html#{id_}".encode() in files["assets/passages-ru.js"]
    assert b'id="mummy"' not in files["en/monsters.html"]
    assert b"goblin" in files["en/stocking.html"] and b"Hail" not in files["en/stocking.html"]


def test_a_template_may_be_overridden(project, site_of):
    override = '{% extends "built-in/site/page.html" %}{% block footer %}Tuesdays at Olga’s{% endblock %}'
    files = site_of(project({"templates/site/page.html": override}))
    assert files.page("en/combat.html").footer.text == "Tuesdays at Olga’s"


@pytest.mark.usefixtures("links_allowed")
def test_every_problem_is_reported_at_once_with_its_line(project, tmp_path):
    (tmp_path / "secret.png").write_bytes(PNG)
    lines_and_causes = {
        "section: referree": 'Did you mean "referee"?',
        "---": None,
        "[a](helth.md)": 'leads to no page. Did you mean "health.md"?',
        "[b](health.md#wonds)": 'Did you mean "wounds"?',
        "[c](../../circumrules.toml)": "leads to no page",
        "{rules.abilities.dise}": "nothing fills",
        "{rules.model_config}": "nothing fills",
        "::table reactoin": 'Did you mean "reaction"?',
        "::list monstres": 'Did you mean "::list monsters"?',
        "![d](missing.png)": "no such file",
        "![e](../../../secret.png)": "outside the project",
        "![f](linked.png)": "outside the project",
        "[g](missing.pdf)": "no such file",
        "![i](fake.png)": "does not hold a picture",
        "![j](broken.svg)": "not valid SVG",
    }
    content = project(
        {
            "content/pages/bad.md": "\n".join(["---", *lines_and_causes]),
            "content/pages/fake.png": "<script>",
            "content/pages/broken.svg": "<svg",
            "templates/site.css": "a {}\n@import 'https://example.org/a.css';",
        }
    )
    (content.project.root / "content/pages/linked.png").symlink_to(tmp_path / "secret.png")
    (content.project.root / "content/pages/leak.md").symlink_to(tmp_path / "secret.png")

    with pytest.raises(InputError) as raised:
        Site(content).files({})
    found = {(problem.file, problem.line): problem.cause for problem in raised.value.problems}
    expected = {
        ("content/pages/bad.md", line): cause
        for line, cause in enumerate(lines_and_causes.values(), 2)
        if cause
    }
    expected |= {("content/pages/leak.md", None): "outside the project", ("templates/site.css", 2): "@import"}
    assert found.keys() == expected.keys()
    assert [place for place, cause in expected.items() if cause not in found[place]] == []


@pytest.mark.parametrize("publish_referee", [False, True])
def test_saves_are_published_for_the_players_only_unless_asked(project, run, tmp_path, publish_referee):
    run("roster", "--seed", "inn", "--count", "2", "--format", "json", "--out", tmp_path / "project/saves")
    site, printed = Site(project({}, publish_referee=publish_referee)), DownloadMaker(with_pdfs=False)
    page = site.pages(printed.downloads(site))["en"]["handouts"].body
    english = [file.name for file in printed.files if ".en." in file.name]
    assert "handouts/roster-inn-players.en.html" in english
    assert len(english) == 1 + publish_referee
    assert all(f'href="../{name}"' in page for name in english)
