"""A project's rules and wording, merged over ours."""

import pytest

from circumrules.errors import InputError
from circumrules.loading.content import content_with
from circumrules.tables.built_in import built_in_tables
from circumrules.tables.own import OwnTables

MONK = "monk: {name: monk, prime: [wis], good_save: will, health: 6, health_die: 1d6, progression: thief}"


def test_the_built_in_rules_pass_every_check_of_a_projects(book):
    content, faults = content_with({"rules": {"health": {}}})
    assert faults == []
    assert content.book.classes == book.classes


def test_one_figure_changes_and_is_marked(load, book):
    classes = load({"classes": "fighter: {health: 12}\nthief: {health: 6}"}).book.classes
    assert classes["fighter"] == book.classes["fighter"].but(health=12, origin="project")
    assert classes["thief"] == book.classes["thief"]


def test_an_entry_of_words_alone_is_marked_unless_it_is_only_renamed(load):
    book = load({"races": "elf: {name: elf}\nkenku: {name: crow}\nhuman: {ability: Lucky.}"}).book
    assert [book.races[id_].origin for id_ in ("elf", "kenku", "human")] == ["project", "house", "project"]


def test_text_pasted_from_a_web_page_is_read(load):
    content = load({"classes": "```yaml\nthief:\n\xa0\xa0health:\xa08\n```"}, 'paper\xa0=\xa0"a5"')
    assert (content.book.classes["thief"].health, content.settings.paper) == (8, "a5")


def test_an_entry_cannot_pass_for_a_house_rule(load):
    assert (
        load({"classes": "fighter: {health: 12, origin: house}"}).book.classes["fighter"].origin == "project"
    )


def test_a_new_class_is_open_to_humans_only(load):
    races = load({"classes": MONK}).book.races
    assert [id_ for id_, race in races.items() if race.allows("monk")] == ["human"]


def test_a_table_is_the_projects_once_its_figures_are(load):
    content = load({"stocking": "chamber: [ghoul, wight]"})
    tables = built_in_tables(content.book, content.wording("en"))
    assert (tables["chamber"].origin, tables["reward"].origin) == ("project", "house")


def test_settings_reach_the_rules(load):
    content = load(settings='wounds = "Original"\npotions_and_scrolls_are_magic_items = true')
    assert content.book.wounds_in_use == "original"
    assert content.book.treasure.potions_and_scrolls_are_magic_items
    assert content_with(content.own)[0].book.treasure.potions_and_scrolls_are_magic_items


def test_inline_words_serve_both_languages_unless_keyed(load):
    content = load({"races": "elf: {name: {en: elf, ru: эльф}, ability: Sees far., text: {ru: Бессмертен.}}"})
    said = {
        language: [content.wording(language).say(f"races.elf.{key}") for key in ("name", "ability", "text")]
        for language in ("en", "ru")
    }
    assert said == {"en": ["elf", "Sees far.", "Бессмертен."], "ru": ["эльф", "Sees far.", "Бессмертен."]}


def test_a_wording_file_outranks_inline_words_and_keeps_its_forms_to_itself(load):
    content = load({"classes": MONK, "content/ru/classes.yaml": "monk: {name: монах, female: монахиня}"})
    assert content.wording("ru").entry("classes.monk") == {"name": "монах", "female": "монахиня"}
    assert content.wording("en").entry("classes.monk") == {"name": "monk"}


def test_a_new_name_drops_the_old_names_forms(load):
    content = load({"content/ru/monsters.yaml": "ghoul: упырь"})
    assert content.wording("ru").say("monsters.ghoul") == "упырь"
    assert not content.wording("ru").has("monsters.ghoul.plural")
    assert content.wording("en").say("monsters.ghoul.plural") == "ghouls"


@pytest.mark.parametrize("written_in", ["en", "ru"])
def test_both_languages_end_with_the_same_pools(load, book, written_in):
    wording = "patrols: [One., Two.]\njewellery: {amber: null, torc: a torc}"
    content = load({f"content/{written_in}/rooms.yaml": wording})
    jewellery = {*book.phrases.ids("rooms.jewellery"), "torc"} - {"amber"}
    for words in map(content.wording, ("en", "ru")):
        assert words.entry("rooms.patrols") == {"1": "One.", "2": "Two."}
        assert set(words.ids("rooms.jewellery")) == jewellery


def test_a_replaced_room_inherits_nothing_from_a_namesake(load):
    content = load({"rooms": "replace_all: true\nporch: {name: Porch, text: Muddy boots.}"})
    assert list(content.book.rooms) == ["porch"]
    assert content.wording("ru").entry("rooms.purposes.porch.scenes") == {"main": {"seen": "Muddy boots."}}


def test_lists_of_choices_forget_a_removed_entry(load):
    book = load({"classes": "ranger: null", "races": "kenku: {classes: [thief]}"}).book
    assert not any("ranger" in trade.classes for trade in book.people.trades.values())


def test_a_broken_table_stops_only_what_needs_tables(load):
    content = load({"content/tables/gap.csv": "d6,Result\n1-4,a\n6,b"})
    with pytest.raises(InputError, match=r"content/tables/gap\.csv, line 3"):
        list(OwnTables(content.project))


@pytest.mark.parametrize(
    ("file", "text", "line", "cause"),
    [
        ("classes", "thief:\n  helth: 3", 2, 'Did you mean "health"?'),
        ("classes", "thief:\n  abilty: x", 2, 'Did you mean "ability"?'),
        ("classes", "#\nfigther: {health: 3}", 2, 'Did you mean "fighter"?'),
        ("classes", "thief:\n  progression: theif", 2, 'Did you mean "thief"?'),
        ("classes", "#\nthief:", 2, "has no value"),
        ("classes", "#\nrangr: null", 2, 'to remove. Did you mean "ranger"?'),
        ("classes", "#\nranger: null", 2, '"races.kenku.classes" needs it'),
        ("people", "trades:\n  beggar: null", 2, 'is removed here, but the built-in "people.types.'),
        ("people", "#\n#\npurses: {gentry: null}", 3, 'needs an entry in "purses"'),
        ("classes", "classes:\n  thief: {health: 3}", 1, "already says"),
        ("classes", "thief:\n  ability: Has {n} lives.", 2, "nothing fills {n}"),
        ("classes", "thief:\n  ability: Has {rules.health.hit_dye}.", 2, 'Did you mean "hit_die"?'),
        ("classes", "thief:\n  ability: Has {rules.phrases}.", 2, "nothing fills"),
        ("clases", "thief: {health: 3}", 1, 'Did you mean "classes"?'),
        ("phrases", "a: 1", 1, 'there are no "phrases"'),
        ("races", "#\nelf: {frequency: 1}", 2, "has no name"),
        ("races", "#\nhalf.elf: {name: x}", 2, "cannot be a key"),
        ("monsters", "#\nreplace_all: true", 2, '"skeleton" is removed here'),
        ("monsters", "ghoul:\n  number: 1000d1000", 2, "outside the limits"),
        ("monsters", "ghoul:\n  xp: 99999999999", 2, "over the limit"),
        ("monsters", "ghoul:\n  hoard: XXX", 2, "treasure.hoards"),
        ("items", "#\nclairaudience-potion: {figures: {reach: null}}", 2, "nothing fills {reach}"),
        (
            "spells",
            "spells:\n  zap: {name: Zap, level: 1, range: self, duration: instant}",
            2,
            'effect" is missing',
        ),
        ("town", "sizes:\n  small: {growth: {walls: {replace_all: true}}}", 2, "needs at least 1"),
        ("spells", "spells:\n  magic-missile: {volley: {first: 999999}}", 2, "at most 100"),
        ("stocking", "#\nrewards: [{roll: 1-4}, {roll: 6-12}]", 2, "no row for a roll of 5"),
        ("rooms", "#\ncave: {name: Cave}", 2, '"text", or a list of "scenes"'),
        ("stories", "tale:\n  rulers: {bob: vampire}", 2, "has no name"),
        ("names", "races:\n  kenko: [Caw]", 2, 'Did you mean "kenku"?'),
        ("content/en/sheet.yaml", "#\ngaer: Kit", 2, 'Did you mean "gear"?'),
        ("content/en/sheet.yaml", "#\npurse: null", 2, "is missing"),
        ("content/en/sheet.yaml", "#\npurse: [a, b]", 2, "must be text"),
        ("content/ru/monsters.yaml", "#\nvampir: упырь", 2, 'Did you mean "vampire"?'),
        ("content/ru/monsters.yaml", "#\nvampire: null", 2, "has no name"),
        ("content/en/rooms.yaml", "#\nlocks: []", 2, "left empty"),
        ("content/en/rooms.yaml", "locks:\n  new: {lock: a lock}", 2, '"rooms.locks.new.key" is missing'),
        ("content/rule/classes.yaml", "a: 1", None, 'Did you mean "rules"?'),
        ("content/rules/classes.yaml.txt", "a: 1", None, "only YAML"),
        ("circumrules.toml", '#\ntitel = "x"', 2, 'Did you mean "title"?'),
        ("circumrules.toml", "#\ntitle = Ours", 2, "not valid TOML"),
        ("circumrules.toml", '#\nbase_url = "javascript:1"', 2, "not a site’s address"),
        ("circumrules.toml", '#\npublish_referee = "no"', 2, "true or false"),
    ],
)
def test_a_mistake_is_reported_where_it_was_made(load, file, text, line, cause):
    with pytest.raises(InputError) as refusal:
        load({file: text})
    name = file if "." in file else f"content/rules/{file}.yaml"
    assert {problem.file for problem in refusal.value.problems} == {name}
    assert any(each.line == line and cause in each.cause for each in refusal.value.problems), refusal.value
