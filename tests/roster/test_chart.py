from itertools import combinations, pairwise
from random import Random

import pytest
from PIL import ImageFont
from shapely import LineString, box

import circumrules
from circumrules.printing.edition import Edition
from circumrules.printing.fonts import FOLDER
from circumrules.printing.svg import POINTS_PER_MM
from circumrules.printing.type_widths import Type
from circumrules.roster.chart.layout import Join, Member, lay_out_chart
from circumrules.roster.chart.seating import MOST_SEATS, cross, pages, seated
from circumrules.roster.documents import documents
from circumrules.roster.model import Tie
from tests.pdf_checks import EDITIONS, checked_pdfs

LONG_NAMES = ("Щ" * 90, "Abbess Marfa of the Intercession Convent beyond the Crooked River", "Ян", "W-" * 30)
LONG_TIES = (
    "owes",
    "Once pulled from a burning barn, and has never let anyone forget it",
    "Ж" * 70,
    "не верит",
)


def charts(roster, content, language="en", paper="a4"):
    return next(documents(roster, Edition(content, language, paper))).context["charts"]


def area(patch):
    return box(
        patch.corner.real,
        patch.corner.imag,
        patch.corner.real + patch.width,
        patch.corner.imag + patch.height,
    )


def check_geometry(layout):
    """With shapely and FreeType, which the layout does not use."""
    people = [[area(patch) for patch in station.patches] for station in layout.stations]
    labels = [area(thread.label.patch) for thread in layout.threads]
    everything = [patch for patches in people for patch in patches] + labels
    assert all(box(0, 0, layout.width, layout.height).contains(patch) for patch in everything)
    assert not any(one.intersects(other) for one, other in combinations(everything, 2))
    for thread, label in zip(layout.threads, labels, strict=True):
        line = LineString([(point.real, point.imag) for point in thread.points])
        assert not any(line.intersects(patch) for patch in everything if patch is not label)
        assert line.distance(label) < 3
        for place, end in zip(thread.join[:2], line.boundary.geoms, strict=True):
            assert min(end.distance(patch) for patch in people[place]) < 9
    for lettering in [station.caption for station in layout.stations] + [
        thread.label for thread in layout.threads
    ]:
        for text, type_ in lettering.lines:
            assert type_.size >= 6.5
            assert true_width(text, type_) <= lettering.patch.width


def true_width(text, type_):
    return ImageFont.truetype(FOLDER / f"{type_.font}.ttf", 500).getlength(text) * type_.size / 500


@pytest.mark.parametrize(("language", "paper"), EDITIONS)
def test_a_rolled_circle_has_a_line_for_every_tie_and_nothing_overlaps(content, language, paper):
    for kind, count in (("mixed", 20), ("garrison", 14), ("cult", 7)):
        roster = circumrules.roll_roster(language + paper, type=kind, count=count)
        for circle, chart in zip(roster.circles, charts(roster, content, language, paper), strict=True):
            check_geometry(chart.layout)
            ends = [tie for place in circle.people for tie in roster.people[place - 1].ties]
            assert 2 * len(chart.layout.threads) == sum(tie.to in circle.people for tie in ends)
            plotted = {place for plot in roster.plots for place in plot.people}
            assert [bool(each.badge) for each in chart.layout.stations] == [
                n in plotted for n in circle.people
            ]


@pytest.mark.parametrize("portraits", [True, False])
@pytest.mark.parametrize(("width", "height"), [(186, 235), (186, 150), (128, 150), (128, 110)])
def test_long_words_and_tangled_ties_never_overlap(width, height, portraits):
    random = Random(width + height)
    for count in (2, 6, 11, MOST_SEATS):
        members = [Member(*random.choices(LONG_NAMES, k=2), random.choice(("", "A"))) for _ in range(count)]
        joins = {
            Join(*random.sample(range(count), 2), random.choice(LONG_TIES), n % 2 == 0): n
            for n in range(2 * count)
        }
        layout = lay_out_chart(members, list(joins), width * POINTS_PER_MM, height * POINTS_PER_MM, portraits)
        check_geometry(layout)
        assert layout.threads


@pytest.mark.parametrize(("language", "paper"), EDITIONS)
def test_a_chart_with_long_names_prints_on_one_page(content, language, paper):
    roster = circumrules.roll_roster(2, count=12)
    people = (each.but(name=LONG_NAMES[n % 4][:60]) for n, each in enumerate(roster.people))
    roster = roster.but(people=tuple(people))
    (chart,) = charts(roster, content, language, paper)
    referee, players = checked_pdfs(roster, content, language, paper).values()
    (page,) = (" ".join(page.split()) for page in referee if chart.key[:20] in page)
    assert all(f"{number}. " in page for number in range(1, 13))
    assert not any(chart.key[:20] in page for page in players)


@pytest.mark.parametrize(("language", "paper"), EDITIONS)
def test_a_referees_own_words_are_given_whole_on_a_line_or_beneath(content, language, paper):
    roster = circumrules.roll_roster(3, count=9)
    said = ("Is blackmailed by", *LONG_TIES[1:3], "Has long words for " * 12 + "this")
    people = [each.but(ties=()) for each in roster.people]
    people[0] = people[0].but(ties=tuple(Tie(to=n, bond=words) for n, words in enumerate(said, 2)))
    (chart,) = charts(roster.but(people=tuple(people)), content, language, paper)
    check_geometry(chart.layout)
    labels = [" ".join(text for text, _ in thread.label.lines) for thread in chart.layout.threads]
    assert said[0] in labels
    assert all(words in labels or words in chart.notes[0][1] for words in said)


def test_an_arrow_leads_from_the_one_who_acts(content):
    roster = circumrules.roll_roster(1, count=2)
    tie = roster.people[0].ties[0].but(bond="creditor", gp=3)
    debtor, creditor = (
        roster.people[0].but(ties=(tie,)),
        roster.people[1].but(ties=(tie.seen_from_other_end(1),)),
    )
    (chart,) = charts(roster.but(people=(debtor, creditor)), content)
    assert [thread.join for thread in chart.layout.threads] == [Join(0, 1, "owes", arrow=True)]


def test_a_save_without_circles_has_everyone_on_a_chart(content):
    roster = circumrules.roll_roster(1, count=40).but(circles=(), plots=())
    found = charts(roster, content)
    assert sum(len(chart.layout.stations) for chart in found) == 40
    assert [chart.title for chart in found] == [f"Ties, {n + 1} of {len(found)}" for n in range(len(found))]
    assert any(chart.notes for chart in found)


def test_islands_are_not_divided_between_pages():
    islands = [range(start, 31, 5) for start in range(1, 6)]
    tied = {person: list(island) for island in islands for person in island}
    found = pages(range(1, 31), tied)
    assert all(any(set(island) <= set(page) for page in found) for island in islands)
    assert sorted(person for page in found for person in page) == list(range(1, 31))


def test_a_ring_of_people_is_seated_with_no_crossing():
    ring = list(pairwise([0, 5, 2, 8, 3, 9, 1, 6, 4, 7, 0]))
    spots = seated(10, ring)
    assert not any(cross(*(spots[end] for end in (*one, *other))) for one, other in combinations(ring, 2))


@pytest.mark.parametrize("font", ["Alegreya-Italic", "AlegreyaSC-Bold", "FiraSansCondensed-Regular"])
def test_letters_are_as_wide_as_freetype_finds_them(font):
    for letter in "Wi Щё—’":
        assert Type(font, 10).width(letter) == pytest.approx(true_width(letter, Type(font, 10)), abs=0.03)
