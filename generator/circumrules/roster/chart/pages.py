"""What a chart's page is given: the picture, its key, and in words, the ties that the picture cannot show."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from circumrules.language.wording import Wording
from circumrules.printing.edition import Edition
from circumrules.printing.svg import POINTS_PER_MM as MM
from circumrules.printing.type_widths import Type
from circumrules.roster.chart.drawing import draw_chart
from circumrules.roster.chart.layout import ChartLayout, Join, Member, lay_out_chart
from circumrules.roster.chart.seating import pages
from circumrules.roster.contents import describe_circles
from circumrules.roster.describe import PersonText, tie_label, tie_sentence
from circumrules.roster.mentions import Mentions
from circumrules.roster.model import Roster

# The type of the page's heading and of its notes, and the points that their rules and margins take.
_HEADING, _NOTES, _MARGINS = Type("AlegreyaSC-Bold", 15), Type("FiraSansCondensed-Regular", 9), 42
# Notes that need more of the page than this go on overleaf.
_MOST_FOR_WORDS = 0.4


class ChartFace(NamedTuple):
    """In millimetres."""

    picture: str
    left: float
    top: float
    width: float
    height: float


class ChartPage(NamedTuple):
    """`plots` are a letter and a name. `notes` are a label and a list of ties."""

    title: str
    plots: list[tuple[str, str]]
    key: str
    picture: Markup
    faces: list[ChartFace]
    notes: list[tuple[str, str]]
    layout: ChartLayout


def chart_pages(
    roster: Roster, texts: Sequence[PersonText], faces: Sequence[str], edition: Edition
) -> list[ChartPage]:
    """One for each circle that has a tie within it."""
    ties = _ties(roster, texts, edition)
    found = []
    for title, people in _groups(roster, edition.words):
        own = {join: said for place in people for join, said in ties[place].items()}
        if any(tie.start in people and tie.end in people for tie in own):
            found.append(_page(title, people, own, roster, texts, faces, edition))
    return found


def _ties(roster: Roster, texts: Sequence[PersonText], edition: Edition) -> dict[int, dict[Join, str]]:
    """By place on the roster: each tie as a line between two places, and as the person's card words it."""
    book, words = edition.book, edition.words
    mentions = Mentions(roster.people, book, words)
    ties: dict[int, dict[Join, str]] = {place: {} for place in range(1, len(roster.people) + 1)}
    for place, (person, text) in enumerate(zip(roster.people, texts, strict=True), 1):
        for tie in person.ties:
            label, outwards = tie_label(tie, words)
            starts_here = place < tie.to if outwards is None else outwards
            start, end = (place, tie.to) if starts_here else (tie.to, place)
            join = Join(start, end, label, arrow=outwards is not None)
            said = tie_sentence(tie, person, mentions, book, words)
            ties[place][join] = f"{text.name}\N{NO-BREAK SPACE}({place}) — {said}"
    return ties


def _groups(roster: Roster, words: Wording) -> Iterator[tuple[str, list[int]]]:
    """The circles, and then whoever is in none, as everyone is in a save from before there were circles."""
    tied = {place: [tie.to for tie in person.ties] for place, person in enumerate(roster.people, 1)}
    circles = [
        (words.say("roster.chart.of_circle", name=each.name), each.people)
        for each in describe_circles(roster, words)
    ]
    circled = {place for _, people in circles for place in people}
    circles.append((words.say("roster.chart.title"), tuple(place for place in tied if place not in circled)))
    for title, people in circles:
        parts = pages(list(dict.fromkeys(people)), tied)
        for number, part in enumerate(parts, 1):
            yield (
                words.say("roster.chart.part", title=title, n=number, of=len(parts)) if parts[1:] else title,
                part,
            )


def _page(
    title: str,
    people: list[int],
    ties: dict[Join, str],
    roster: Roster,
    texts: Sequence[PersonText],
    faces: Sequence[str],
    edition: Edition,
) -> ChartPage:
    words, (width, height) = edition.words, (side * MM for side in edition.text_area)
    here = (plot for plot in roster.plots if not set(plot.people).isdisjoint(people))
    plots = dict(zip(words.say("roster.chart.letters"), here, strict=False))
    members = [
        Member(
            f"{place}. {texts[place - 1].name}",
            texts[place - 1].trade,
            "".join(letter for letter, plot in plots.items() if place in plot.people),
        )
        for place in people
    ]
    joins = {
        tie._replace(start=people.index(tie.start), end=people.index(tie.end)): tie
        for tie in ties
        if tie.start in people and tie.end in people
    }
    names = [(letter, words.say(f"plots.{plot.id}.name")) for letter, plot in plots.items()]
    key = words.say("roster.chart.arrows") + (f" {words.say('roster.chart.plots')}" if plots else "")
    beyond = _note("beyond", [said for tie, said in ties.items() if tie not in joins.values()], words)
    notes, kept = beyond, 0.0
    # Leaving room for the notes can crowd out another tie, which makes the notes longer.
    while kept < (needed := min(_words_height(title, names, key, notes, width), _MOST_FOR_WORDS * height)):
        kept = needed
        layout = lay_out_chart(members, list(joins), width, height - kept, portraits=bool(faces[0]))
        shown = {thread.join for thread in layout.threads if thread.whole}
        notes = _note("more", [ties[tie] for join, tie in joins.items() if join not in shown], words) + beyond
    placed = [
        ChartFace(
            faces[place - 1],
            *(round(n / MM, 2) for n in (at.corner.real, at.corner.imag, at.width, at.height)),
        )
        for place, station in zip(people, layout.stations, strict=True)
        if (at := station.portrait)
    ]
    return ChartPage(title, names, key, Markup(draw_chart(layout, members, title)), placed, notes, layout)


def _note(label: str, ties: list[str], words: Wording) -> list[tuple[str, str]]:
    return [(words.say(f"roster.chart.{label}"), " ".join(ties))] if ties else []


def _words_height(
    title: str, plots: list[tuple[str, str]], key: str, notes: list[tuple[str, str]], width: float
) -> float:
    def height(text: str, type_: Type) -> float:
        # Lines break early, and labels are bolder.
        return ceil(1.12 * type_.width(text) / width) * 1.25 * type_.size

    paragraphs = [" ".join(f"WWW {name.upper()}" for _, name in plots), key, *map(" ".join, notes)]
    return _MARGINS + height(title, _HEADING) + sum(height(text, _NOTES) + 3 for text in paragraphs)
