"""The packet and the character sheets, read back from their PDFs."""

import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from circumrules.characters.generate import roll_characters
from circumrules.characters.model import CharactersOptions
from circumrules.packet.forecast.summary import Danger
from circumrules.packet.generate import roll_packet
from circumrules.packet.model import PacketOptions
from circumrules.pipeline import Request, render
from circumrules.rules.equipment import Item
from tests.packet.helpers import with_expeditions
from tests.pdf_checks import EDITIONS, checked_pdfs


@pytest.fixture(scope="module")
def quick(book):
    return with_expeditions(book, 10)


@pytest.fixture(scope="module")
def packet(quick):
    return roll_packet(quick, "13", PacketOptions())


def pages_of(pdfs, part):
    (pages,) = (pages for name, pages in pdfs.items() if f"-{part}." in name)
    return [" ".join(page.split()) for page in pages]


def html_of(result, content, part, language="en"):
    files = render(result, content, Request(["html"], language)).files
    (html,) = (file.data.decode() for file in files if f"-{part}." in file.name)
    return html[html.index("<body>") :]


@pytest.mark.parametrize(("language", "paper"), EDITIONS)
def test_a_packet_passes_the_print_checks(quick, content, language, paper):
    seed = f"{language}-{paper}"
    packet = roll_packet(quick, seed, PacketOptions(origins=paper == "letter"))
    pdfs = checked_pdfs(packet, content, language, paper)
    assert len(pdfs) == 3
    assert all(seed in page for part in ("referee", "players", "handouts") for page in pages_of(pdfs, part))
    sheets = pages_of(pdfs, "players")
    if paper == "a5":
        assert len(sheets) <= 12
    else:
        assert len(sheets) == 6, "a page for each of five, and the magic-user's spells overleaf"
        assert len(pages_of(pdfs, "referee")) <= 10


@pytest.mark.parametrize(
    "options",
    [
        PacketOptions(key="live", party=1, rooms=6),
        PacketOptions(key="entry", party=1, rooms=7, town=True),
        PacketOptions(pace="as-written", party=1, rooms=28, level=1),
    ],
    ids=["live", "entry", "as-written"],
)
def test_other_keys_and_paces_pass_the_print_checks(quick, content, options):
    pdfs = checked_pdfs(roll_packet(quick, "7", options), content.with_wounds("original"), "ru")
    assert "нужные правила" in " ".join(pages_of(pdfs, "referee")).lower()


@pytest.mark.parametrize(
    ("class_", "level"), [("thief", 20), ("gladiator", 12), ("fighter", 20), ("ranger", 8)]
)
def test_the_fullest_sheet_keeps_to_one_page(book, content, class_, level):
    result = roll_characters(
        book, "full", CharactersOptions(count=1, level=level, class_=class_, origins=True)
    )
    (pages,) = checked_pdfs(result, content, "ru", "letter").values()
    assert len(pages) == 1


def test_a_sheet_prints_the_final_saves_and_every_lower_level(book, content):
    result = roll_characters(book, "1", CharactersOptions(count=1, level=4, race="human", class_="fighter"))
    scores = dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), 10)
    fighter = result.party[0].but(
        abilities=scores, health=25, health_rolls=(4, 5, 6), saves={"fort": 16, "ref": 19, "will": 19}
    )
    ((page,),) = checked_pdfs(result.but(party=(fighter,)), content).values()
    page = " ".join(page.split())
    assert "Health 25 19 14 10" in page
    assert "THAC0 17 18 19 19" in page
    assert "16/19/19 17/19/19 17/20/20 18/20/20" in page
    assert "(THAC0 17) 8 9 10 11 12 13 14 15 16 17 18 19 20" in page


def test_each_sheet_starts_a_leaf_under_duplex(book, content):
    result = roll_characters(book, "2", CharactersOptions(count=3, class_="thief"))
    (pages,) = checked_pdfs(result, content, duplex=True).values()
    assert ["gear" in page.lower() for page in pages] == [True, False, True, False, True]


@pytest.mark.parametrize(("language", "paper"), [("en", "a4"), ("ru", "letter"), ("ru", "a5")])
def test_a_blank_sheet_has_fields_to_fill_in(book, content, language, paper):
    result = roll_characters(book, "blank", CharactersOptions(count=2, blank=True))
    (pages,) = checked_pdfs(result, content, language, paper).values()
    assert len(pages) == (4 if paper == "a5" else 2)
    (file,) = render(result, content, Request(["pdf"], language, paper)).lay_out_pdfs().files
    assert {"1-name", "1-str", "1-gear", "2-name"} <= set(PdfReader(BytesIO(file.data)).get_fields())


def test_the_players_sheets_give_away_nothing(packet, content, words):
    story, sheets = packet.dungeon.story, html_of(packet, content, "players", words.language)
    secrets = [f"stories.{story.id}.names.{story.name}", f"stories.{story.id}.rulers.{story.ruler}.name"]
    secrets += [f"{room.purpose}.name" for room in packet.dungeon.rooms if room.signature]
    assert not [key for key in secrets if re.search(rf"\b{re.escape(words.say(key))}\b", sheets)]


def test_the_bestiary_has_only_the_monsters_present(quick, content):
    packet = roll_packet(quick, "11", PacketOptions(rooms=6))
    present = {band.monster for band in packet.dungeon.bands} | {packet.dungeon.boss.monster}
    assert set(re.findall(r'id="monster-([\w-]+)"', html_of(packet, content, "referee"))) == present


def test_every_link_in_the_referees_book_has_a_target(packet, content):
    html = html_of(packet, content, "referee")
    links = set(re.findall(r'href="#([^"]+)"', html))
    assert len(links) > 12
    assert links <= set(re.findall(r'id="([^"]+)"', html))


def test_every_monster_has_a_box_for_each_point_of_health(packet, content):
    lines = re.findall(r'<p class="health">(.*?)</p>', html_of(packet, content, "referee"))
    health = sum(sum(band.health) for band in packet.dungeon.bands) + packet.dungeon.boss.health
    assert "".join(lines).count("☐") == health


def test_page_one_is_for_the_adventure(quick, content):
    packet = roll_packet(quick, "grim", PacketOptions(level=1, rooms=6, difficulty="as-rolled"))
    html = html_of(packet, content, "referee")
    first = html[: html.index("</section>")]
    assert packet.forecast.is_grim and "likely to fail" in html
    assert not re.search(r"likely to fail|chance to win|the means", first)
    assert not re.search(r"--(level|party|rooms)", html)


def test_a_deadly_room_says_so_and_its_neighbours_give_a_sign(packet, content):
    room = next(room for room in packet.dungeon.rooms[1:] if room.monsters)
    dangers = (
        Danger(room=room.number, deaths=0.5, health_lost=9),
        Danger(room=12, deaths=0.1, health_lost=9),
    )
    html = html_of(packet.but(forecast=packet.forecast.but(deadliest=dangers)), content, "referee")
    entries = dict(enumerate(re.findall(r"<article.*?</article>", html, re.DOTALL), 1))
    (sign,) = re.findall(r"the players notice (.*?)[.]", entries[room.number])
    assert sign in content.wording("en").entry(f"packet.key.signs.{room.monsters.monster}").values()
    assert [number for number, entry in entries.items() if ">Deadly<" in entry] == [room.number]
    beside = {way.to for way in room.exits if way.to and way.door != "secret"}
    assert {number for number, entry in entries.items() if f"danger: {sign}" in entry} == beside


def test_a_vampire_has_a_coffin_and_every_ruler_three_endings(quick, content):
    packets = [roll_packet(quick, f"end{seed}", PacketOptions(rooms=5, party=1)) for seed in range(6)]
    assert {packet.dungeon.boss.monster for packet in packets} == {"spectre", "vampire"}
    for packet in packets:
        html = html_of(packet, content, "referee")
        assert (">Coffin<" in html) == (packet.dungeon.boss.monster == "vampire")
        assert all(label in html for label in ("If they end the ruler", "strike the bargain", "If they flee"))


def with_finds(quick, *items):
    """A packet whose only items are these, in the hoard."""
    packet = roll_packet(quick, "finds", PacketOptions(rooms=5, party=1, difficulty="as-rolled"))
    rooms, boss = tuple(room.but(reward=None) for room in packet.dungeon.rooms), packet.dungeon.boss
    boss = boss.but(hoard=boss.hoard.but(items=items))
    return packet.but(dungeon=packet.dungeon.but(rooms=rooms, boss=boss))


@pytest.mark.parametrize(("item", "warned"), [("poison-potion", True), ("extra-healing-potion", False)])
def test_only_a_false_item_has_a_warning_on_its_slip(quick, content, item, warned):
    packet = with_finds(quick, Item(id=item))
    slips = html_of(packet, content, "handouts")
    assert "extra healing" in slips and "of poison" not in slips
    assert ("A dead fly floats in it" in slips) == warned
    assert ("the only warning" in html_of(packet, content, "referee")) == warned


@pytest.mark.parametrize(
    ("item", "rulings"),
    [
        (Item(id="healing-potion"), set()),
        (Item(id="ring-of-wishes", rolls={"wishes": 1}), {"Tonight a wish"}),
        (Item(id="cursed-sword-minus-1"), {"needs no Remove Curse"}),
        (Item(id="spell-scroll", spells=("polymorph-self",)), {"any changed shape", "without Read Magic"}),
    ],
)
def test_a_ruling_is_printed_only_with_a_find_that_needs_it(quick, content, item, rulings):
    html = html_of(with_finds(quick, item), content, "referee")
    every = ("Tonight a wish", "needs no Remove Curse", "any changed shape", "without Read Magic")
    assert {ruling for ruling in every if ruling in html} == rulings


def test_a_scroll_of_several_spells_is_spelled_out_on_its_slip(quick, content):
    packet = with_finds(quick, Item(id="spell-scroll-2", spells=("web", "sleep")))
    assert "See its slip" in html_of(packet, content, "referee")
    assert html_of(packet, content, "handouts").count("cast at level") == 2


def test_a_slip_carries_the_ruling_that_limits_its_item(quick, content):
    packet = with_finds(quick, Item(id="healing-potion"), Item(id="ring-of-wishes", rolls={"wishes": 1}))
    assert re.search(r"Grants 1 wish[^<]*Tonight a wish can only", html_of(packet, content, "handouts"))


def test_a_glut_of_finds_is_left_to_the_slips_but_for_the_false_ones(quick, content):
    packet = with_finds(quick, *[Item(id="healing-potion")] * 25, Item(id="poison-potion"))
    html = html_of(packet, content, "referee")
    assert html.count("See its slip") >= 25 and "the only warning" in html
    assert html_of(packet, content, "handouts").count("Restores") >= 25


def test_the_room_that_holds_a_vampires_coffin_says_so(quick, content):
    packet = roll_packet(
        quick, "ruler", PacketOptions(story="horse-barrows", rooms=5, party=1, difficulty="as-rolled")
    )
    story, boss = packet.dungeon.story.but(ruler="cupbearer", inscriptions=()), packet.dungeon.boss
    dungeon = packet.dungeon.but(story=story, boss=boss.but(monster="vampire"))
    rooms = re.findall(
        r"<article.*?</article>", html_of(packet.but(dungeon=dungeon), content, "referee"), re.DOTALL
    )
    assert [n for n, room in enumerate(rooms, 1) if "coffin is in this room" in room] == [
        dungeon.story_rooms["feast"]
    ]


def test_the_rules_of_the_finale_call_the_ruler_he_or_she(quick, content):
    options = PacketOptions(story="horse-barrows", rooms=5, party=1, difficulty="as-rolled")
    packet = roll_packet(quick, "ruler", options)
    for ruler, pronoun in (("queen", "She"), ("dowser", "He")):
        story = packet.dungeon.story.but(ruler=ruler, inscriptions=())
        html = html_of(packet.but(dungeon=packet.dungeon.but(story=story)), content, "referee")
        assert f"{pronoun} talks first" in html


def test_the_players_get_the_sketch_or_on_request_the_whole_map(packet, content):
    assert 'class="map' not in html_of(packet, content, "handouts")
    whole = html_of(packet.but(dungeon=packet.dungeon.but(sketched=())), content, "handouts")
    assert 'class="map' in whole and 'class="sketch' not in whole
