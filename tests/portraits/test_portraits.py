import re
from dataclasses import replace
from io import BytesIO
from itertools import combinations, product

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat
from resvg_py import svg_to_bytes

import circumrules
from circumrules.characters.portrait import character_as_sitter, portrait
from circumrules.pipeline import Request, render_saved
from circumrules.portraits import wardrobe
from circumrules.portraits.coats import COATS
from circumrules.portraits.drawing import HEADGEAR, draw_likeness
from circumrules.portraits.looks import BUILDS, FEATURES, LOOKS
from circumrules.portraits.races import RACES
from circumrules.portraits.sitter import Sitter, likeness_of
from circumrules.portraits.things import THINGS
from circumrules.printing.edition import Edition
from circumrules.printing.pdf import to_pdf
from circumrules.printing.pdf_queue import FOLD, pdf_task
from circumrules.printing.woodcuts import twice
from circumrules.roster.portrait import person_as_sitter
from circumrules.rules.characters import Guest
from tests.projects import write_project

# These are below the chest, or are smells, sounds and movements.
UNSEEN = """sleeves incense ink rope-belt odd-shoes new-boots any.long-kaftan any.red-boots any.smoke
any.spoon any.scorched any.mittens any.sailor any.knots any.neat any.bast human.big-hands human.finger
human.bear-marks human.soot hobgoblin.brand hobgoblin.march hobgoblin.tattoo hobgoblin.arrowhead
hobgoblin.claws half-hobgoblin.long-arms half-hobgoblin.knuckles
kenku.hop kenku.jay kenku.ring kenku.quills"""
# These marks only say what must be left in sight.
UNCOVERING = {"chest", "ear", "hair", "plaited", "hidden-ears", "sables"}
IVAN = Sitter("Ivan", "human", female=False, age=40, estate="townsfolk")


def inked(likeness, pixels=90):
    picture = draw_likeness(likeness, 24)
    data = svg_to_bytes(svg_string=picture, width=pixels, dpi=96, background="#fff", skip_system_fonts=True)
    return Image.open(BytesIO(bytes(data))).convert("L")


def difference(one, other):
    return ImageStat.Stat(ImageChops.difference(one, other)).mean[0] / 255


def pages(result, **request):
    """The referee's come first."""
    return [file.data.decode() for file in render_saved(result, Request(["html"], **request)).files]


def portraits_in(html):
    return re.findall(r'class="woodcut portrait"[^>]*>(?:<g [^>]*>)?((?:<path [^>]*>)+)', html)


def test_every_look_is_drawn_or_cannot_be_seen(book):
    ids = book.phrases.ids
    looks = {*ids("people.looks")}
    looks |= {f"{race}.{look}" for race in ("any", *book.races) for look in ids(f"heroes.looks.{race}")}
    assert looks == {*LOOKS, *UNSEEN.split()}
    assert set(BUILDS) <= set(ids("people.builds"))
    assert set(book.races) <= set(RACES)


def test_no_hat_beard_or_pose_hides_a_mark():
    hidden = []
    for look, changes in LOOKS.items():
        race = look.partition(".")[0] if "." in look else {"grey-feathers": "kenku"}.get(look, "human")
        sitters = [("Anna", True, "clergy"), ("Frol", False, "gentry"), ("Osip", False, "wanderers")]
        marks = changes.get("marks", set()) - UNCOVERING
        for name, female, estate in sitters if marks else ():
            marked = likeness_of(Sitter(name, race.replace("any", "human"), female, 35, estate, look=look))
            picture = inked(marked)
            for mark in marks:
                if picture == inked(replace(marked, marks=marked.marks - {mark})):
                    hidden.append((look, mark, name))
    assert hidden == []


def test_the_wardrobe_names_only_what_exists(book):
    assert set(wardrobe.ESTATES) == set(book.origins.estates)
    assert set(wardrobe.TRADES) <= set(book.people.trades)
    assert set(wardrobe.CLASSES) == set(book.classes)
    assert set(wardrobe.ARMOUR) == set(book.equipment.armour)
    dresses = [*wardrobe.ESTATES.values(), *wardrobe.TRADES.values(), *wardrobe.CLASSES.values()]
    for dress in (*dresses, wardrobe.ADVENTURER):
        assert set(f"{dress.hats} {dress.womens_hats}".split()) <= {"-", *HEADGEAR}
        assert set(f"{dress.coats} {dress.womens_coats}".split()) <= set(COATS)
        assert set(dress.things.split()) <= {"-", *THINGS}


def test_every_part_can_be_drawn_on_every_race():
    parts = [{"hat": hat} for hat in HEADGEAR] + [{"coat": coat} for coat in COATS]
    parts += [{"thing": thing} for thing in THINGS]
    drawn = {
        draw_likeness(replace(likeness_of(IVAN._replace(name=f"{n}", race=race, female=n % 2)), **part), 24)
        for n, (part, race) in enumerate(product(parts, ("human", "hobgoblin", "kenku")))
    }
    assert len(drawn) == 3 * len(parts)


@pytest.mark.parametrize("kind", ["mixed", "garrison"])
def test_no_two_of_twenty_are_alike(kind):
    faces = [
        inked(likeness_of(person_as_sitter(each))) for each in circumrules.roll_roster(1, type=kind).people
    ]
    assert min(difference(*pair) for pair in combinations(faces, 2)) > 0.2


def test_the_players_see_the_referees_faces_in_either_language():
    roster = circumrules.roll_roster(1, type="cult", count=6)
    referee, players = map(portraits_in, pages(roster))
    _, russian = map(portraits_in, pages(roster, language="ru"))
    assert len(set(players)) == 6 and set(players) == set(referee) == set(russian)


def test_a_face_stays_with_its_name_when_a_cult_is_reordered():
    faces = [
        dict(re.findall(r'<h3>\d+\. ([^<]+)</h3>\n<p class="about">.*?((?:<path [^>]*>)+)', html, re.DOTALL))
        for html in pages(circumrules.roll_roster(1, type="cult", count=6))
    ]
    assert len(faces[0]) == 6 and faces[0] == faces[1] and list(faces[0]) != list(faces[1])


def test_a_face_gives_away_no_secret_rank_or_class():
    person = circumrules.roll_roster(1, type="rivals", count=1).people[0]
    other = person.but(
        secret="A spy", want="Gold", rank="leader", class_="thief", gear=(), ties=(), note="Dies"
    )
    assert person_as_sitter(other) == person_as_sitter(person)


def test_a_new_level_keeps_the_face():
    hero = circumrules.roll_characters(1).party[0]
    assert character_as_sitter(hero.but(level=5, health=30, xp=9000)) == character_as_sitter(hero)


@pytest.mark.parametrize(
    ("typed", "features"),
    [
        ("A Scar, and bald.", ("scar", "bald")),
        ("Одноглазый, с бородой", ("eye-patch", "beard")),
        ("A scarlet scarf", ()),
        ("No beard", ("beard", "shaven")),
    ],
)
def test_a_typed_look_shows(content, typed, features):
    expected = draw_likeness(likeness_of(IVAN._replace(features=features)), 24)
    assert portrait(IVAN._replace(look=typed), Edition(content)) == expected


@pytest.mark.parametrize(("typed", "race"), [("Half-Orc", "half-hobgoblin"), ("Эльфийка", "elf"), ("x", "x")])
def test_a_guest_is_drawn_as_their_own_race(content, typed, race):
    sitter = character_as_sitter(
        circumrules.roll_characters(1, race="human").party[0].but(guest=Guest(race=typed))
    )
    assert portrait(sitter, Edition(content)) == draw_likeness(likeness_of(sitter._replace(race=race)), 24)
    assert likeness_of(sitter._replace(race=race)).ears != "round"


def test_every_typed_word_has_a_drawing(words):
    assert list(words.entry("portraits.looks")) == list(FEATURES)
    assert tuple(words.entry("portraits.races")) == RACES


def test_a_project_turns_portraits_off(tmp_path):
    project = write_project(tmp_path / "mine", settings="portraits = false")
    for result in (circumrules.roll_roster(1, count=3), circumrules.roll_characters(1, count=3)):
        assert all(map(portraits_in, pages(result)))
        assert not any(map(portraits_in, pages(result, project=project)))


def test_an_echo_is_drawn_though_its_original_is_in_another_stretch():
    original, echo = map(str, twice(draw_likeness(likeness_of(IVAN), 60), "1"))
    pdf = pdf_task("a.pdf", f"<body><div>{echo}</div>{FOLD}<div>{original}</div>", forms=False)().data
    first, second = (page.render().to_pil().convert("L") for page in pypdfium2.PdfDocument(pdf))
    assert first.getextrema() == (0, 255)
    assert difference(first, second) == 0


def test_a_pdf_has_the_same_picture_as_weasyprint_would_draw():
    picture = draw_likeness(likeness_of(IVAN), 60)
    page = "<style>@page { size: 90mm; margin: 5mm } svg { float: right; margin: 7mm }</style>{}"
    ours, theirs = (
        pypdfium2.PdfDocument(to_pdf(page.replace("{}", svg)))[0].render(scale=3).to_pil().convert("L")
        for svg in (picture, picture.replace("woodcut", "plain"))
    )
    assert ImageStat.Stat(ours).mean[0] < 230
    assert difference(ours, theirs) < 0.005
