"""A roster's two documents: the referee's, and the players', which is never given a secret or a figure."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from circumrules.characters.documents import party_warnings
from circumrules.characters.portrait import portrait
from circumrules.language.phrase import capitalise
from circumrules.printing.edition import Document, Edition
from circumrules.printing.woodcuts import twice
from circumrules.roster.card_size import CardFit, CardSize, CardText, fit_card, sizes_for
from circumrules.roster.casting import lost_roles
from circumrules.roster.chart.pages import chart_pages
from circumrules.roster.contents import alphabet, disguising_order, index_groups
from circumrules.roster.describe import (
    KitText,
    PersonText,
    StatLine,
    kit_text,
    phrase_text,
    stat_line,
)
from circumrules.roster.generate import one_sided_ties
from circumrules.roster.model import LEADER, Adventurer, Person, Roster
from circumrules.roster.places import rearranged
from circumrules.roster.plot_text import describe_foes, describe_people, describe_plots
from circumrules.roster.portrait import person_as_sitter
from circumrules.roster.spreadsheet import players_csv, referee_csv
from circumrules.rules_text.spells import SpellText, describe_spell

# Cards across a page, and down it.
_GRID = {"a4": (2, 4), "letter": (2, 4), "a5": (1, 4)}
# Roughly how many characters a card holds in its largest type, for a project's own templates.
_CARD_CAPACITY = {"a4": 520, "letter": 520, "a5": 0}


class CardLine(NamedTuple):
    label: str
    text: str

    @property
    def has_lines(self) -> bool:
        return "\n" in self.text


class Figures(NamedTuple):
    """What the referee's index and cards add."""

    person: Person
    stats: StatLine
    kit: KitText | None


class Card(NamedTuple):
    """One person's card. `kind` is the race, unless human, and the class."""

    number: int
    name: str
    trade: str
    kind: str
    about: str
    wage: str
    look: str
    lines: list[CardLine]
    figures: Figures | None
    portrait: str = ""
    fit: CardFit = CardFit(0, 0)

    @property
    def length(self) -> int:
        attacks = self.figures.stats.attacks if self.figures else ""
        return sum(map(len, (self.name, self.about, attacks, self.look, *(line.text for line in self.lines))))


def documents(roster: Roster, edition: Edition) -> Iterator[Document]:
    texts = describe_people(roster, edition.book, edition.words)
    sitters = zip(map(person_as_sitter, roster.people), texts, strict=True)
    faces = [portrait(sitter, edition, text.name) for sitter, text in sitters]
    yield _referee_document(roster, texts, faces, edition)
    if edition.book.people.types[roster.options.type].hidden:
        order = disguising_order(roster, edition.words)
        roster, faces = rearranged(roster.but(circles=()), order), [faces[place - 1] for place in order]
        texts = describe_people(roster, edition.book, edition.words)
    yield _players_document(roster, texts, faces, edition)


def warnings(roster: Roster, edition: Edition) -> Iterator[str]:
    yield from party_warnings((each for each in roster.people if isinstance(each, Adventurer)), edition)
    for number, tie in one_sided_ties(roster):
        yield f"people/{number} has a tie to {tie.to} ({tie.bond}), but people/{tie.to} has none to match it."
    for number, field in lost_roles(roster):
        yield f"people/{number} has no such role in any plot, so the {field} is not printed. Write another."


def _referee_document(
    roster: Roster, texts: list[PersonText], faces: Sequence[str], edition: Edition
) -> Document:
    book, words = edition.book, edition.words
    faces, echoes = zip(*(twice(face, str(place)) for place, face in enumerate(faces, 1)), strict=True)
    cards = []
    first_with_skills: dict[str, int] = {}
    for number, (person, text) in enumerate(zip(roster.people, texts, strict=True), 1):
        lines = _lines(text, edition, "manner", "want", "secret", "knows", "offer", "ties", "home", "carries")
        lines += [CardLine(words.say("common.note"), text.note)] if text.note else []
        kit = kit_text(person, book, words) if isinstance(person, Adventurer) else None
        if kit and kit.skills and (first := first_with_skills.setdefault(kit.skills, number)) != number:
            kit = kit._replace(skills=words.say("roster.skills_as", n=first))
        cards.append(_card(number, text, lines, Figures(person, stat_line(person, book, words), kit)))
    private = {
        "company": _company(roster, texts, edition),
        "spells": _spells(roster, edition),
        "charts": chart_pages(roster, texts, echoes, edition),
        "foes": describe_foes(roster, book, words),
        "plots": describe_plots(roster, texts, book, words),
        "hidden": book.people.types[roster.options.type].hidden,
    }
    document = _document(roster, cards, faces, edition, "referee", private, revealed=True)
    return replace(document, csv=partial(referee_csv, roster, texts, edition))


def _players_document(
    roster: Roster, texts: list[PersonText], faces: Sequence[str], edition: Edition
) -> Document:
    revealed = not edition.book.people.types[roster.options.type].hidden
    cards = []
    for number, text in enumerate(texts, 1):
        seen = text._replace(carries=text.in_sight, calling="", rank=text.rank if revealed else "")
        cards.append(_card(number, seen, _lines(seen, edition, "manner", "kin", "home", "carries"), None))
    withheld = dict.fromkeys(("company", "spells", "plots", "foes", "charts"), ())
    document = _document(roster, cards, faces, edition, "players", withheld, revealed=revealed)
    return replace(document, csv=partial(players_csv, texts, edition), for_players=True)


def _document(
    roster: Roster,
    cards: list[Card],
    faces: Sequence[str],
    edition: Edition,
    part: str,
    more: Mapping[str, object],
    revealed: bool,
) -> Document:
    """What both documents share. Unless `revealed`, a secret company is headed as a mixed roster."""
    words = edition.words
    key = f"roster.types.{roster.options.type if revealed else 'mixed'}"
    kind = words.say(key) if words.has(key) else capitalise(roster.options.type)
    name = phrase_text("people.companies", roster.company.name, words) if roster.company and revealed else ""
    name = name or words.text(roster.town)
    reader = words.say(f"roster.for_{part}")
    kicker = (reader, name and kind, words.say("roster.count", n=len(cards)))
    across, down = _GRID[edition.paper]
    sizes = sizes_for(edition.text_area[0] / across, players=part == "players")
    cards = [
        _fitted(card._replace(portrait=face), sizes, edition) for card, face in zip(cards, faces, strict=True)
    ]
    # Blank cards fill the last page, unless a card has grown and nobody knows where the pages will end.
    overflows = any(card.fit.size is None for card in cards)
    context = {
        "heading": name or kind,
        "kicker": " · ".join(filter(None, kicker)),
        "cards": cards,
        "sizes": sizes,
        "groups": index_groups(roster, words),
        "letters": alphabet(roster, words),
        "wages": any(card.wage for card in cards),
        "spare": -len(cards) % (across if overflows else across * down),
        "across": across,
        "down": down,
        "room": _CARD_CAPACITY[edition.paper],
        "area": edition.text_area,
    }
    title = f"{name or kind}: {reader.lower()}"
    return Document(part, title, f"roster/{part}.html", {**context, **more}, "roster/roster.md")


def _card(number: int, text: PersonText, lines: list[CardLine], figures: Figures | None) -> Card:
    kind = ", ".join(filter(None, (text.unusual_race, text.calling)))
    about = " · ".join(filter(None, (f"{capitalise(text.trade)}, {text.age}", kind, text.estate, text.rank)))
    return Card(number, text.name, text.trade, kind, about, text.wage, text.look, lines, figures)


def _fitted(card: Card, sizes: Sequence[CardSize], edition: Edition) -> Card:
    figures = [f"{card.about} · {card.wage}"]
    if card.figures:
        stats, boxes = card.figures.stats, "W" * min(card.figures.person.health, 12)
        figures += (f"{stats.defence} {boxes}", stats.attacks, f"{stats.saves} · {stats.scores}")
    lines = [(label, line) for label, said in card.lines for line in said.splitlines() if line.strip()]
    text = CardText(f"{card.number}. {card.name}", figures, card.look, lines)
    (width, height), (across, down) = edition.text_area, _GRID[edition.paper]
    return card._replace(fit=fit_card(text, sizes, width / across, (height - 1) / down, bool(card.portrait)))


def _lines(text: PersonText, edition: Edition, *fields: str) -> list[CardLine]:
    texts = {f"roster.labels.{field}": getattr(text, field) for field in fields}
    return [CardLine(edition.words.say(label), capitalise(said)) for label, said in texts.items() if said]


def _company(roster: Roster, texts: list[PersonText], edition: Edition) -> list[CardLine]:
    if not roster.company:
        return []
    words = edition.words
    lines = [
        CardLine(words.say("roster.labels.leader"), f"{text.name} ({number}), {text.trade}.")
        for number, (person, text) in enumerate(zip(roster.people, texts, strict=True), 1)
        if person.rank == LEADER
    ]
    for part in ("goal", "way", "trouble"):
        # A project's own type of company need not word its labels.
        labels = f"people.companies.{roster.options.type}.labels"
        label = words.say(f"{labels if words.has(labels) else 'people.companies.rivals.labels'}.{part}")
        if said := phrase_text("people.companies", getattr(roster.company, part), words):
            lines.append(CardLine(label, said))
    return lines


def _spells(roster: Roster, edition: Edition) -> list[SpellText]:
    prepared = {
        spell for person in roster.people if isinstance(person, Adventurer) for spell in person.prepared
    }
    return sorted(describe_spell(spell, edition.book, edition.words) for spell in prepared)
