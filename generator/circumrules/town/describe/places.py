"""A town's places, people and talk, in words. Its prices are in `market.py`."""

from collections.abc import Sequence
from typing import NamedTuple

from circumrules.language.wording import Wording
from circumrules.roster.describe import (
    PersonText,
    StatLine,
    describe_person,
    kit_text,
    phrase_text,
    stat_line,
)
from circumrules.roster.mentions import Mentions
from circumrules.roster.model import Adventurer, Person
from circumrules.roster.plot_text import PlotText, describe_plot
from circumrules.rules.rulebook import Rulebook
from circumrules.rules_text.money import coins
from circumrules.town.market import more_tellers, numbered_kinds, short_shelf
from circumrules.town.model import Hireling, Place, Town


class Hearsay(NamedTuple):
    """A rumour about a temple, already worded. `truth` may add what lies behind it."""

    text: str
    true: bool
    truth: str = ""


class Figure(NamedTuple):
    """Someone in a role. `about` is the estate, and the race if it is unusual."""

    role: str
    person: PersonText
    about: str
    text: str = ""


class PlaceText(NamedTuple):
    name: str
    text: str
    keeper: Figure


class TroubleText(NamedTuple):
    name: str
    text: str
    truth: str
    plot: PlotText | None = None


class RumourText(NamedTuple):
    teller: str
    text: str
    verdict: str
    truth: str


class HirelingText(NamedTuple):
    figure: Figure
    wage: str
    stats: StatLine
    spells: str


class TownText(NamedTuple):
    name: str
    kicker: str
    site: str
    gates: dict[str, str]
    officials: list[Figure]
    trouble: TroubleText
    places: list[PlaceText]
    hiring: str
    hirelings: list[HirelingText]
    rumours: list[RumourText]


def describe_town(town: Town, book: Rulebook, words: Wording, hearsay: Sequence[Hearsay] = ()) -> TownText:
    name = phrase_text("town.names", town.name, words)
    hiring = [number for number, kind in numbered_kinds(book, town) if kind.hiring]
    return TownText(
        name=name,
        kicker=words.say("town.kicker", size=words.say(f"town.sizes.{town.size}")),
        site=_site(town, name, words),
        gates={
            letter: words.say(f"town.gates.{gate.name}")
            for letter, gate in zip(gate_letters(words), town.plan.gates, strict=False)
        },
        officials=_officials(town, book, words),
        trouble=_trouble(town, book, words),
        places=[_place(place, book, words) for place in town.places],
        hiring=words.say("town.hire.how", place=place_named(town, hiring[0], words)) if hiring else "",
        hirelings=[_hireling(hireling, book, words) for hireling in town.hirelings],
        rumours=_rumours(town, hearsay, words),
    )


def gate_letters(words: Wording) -> list[str]:
    return words.say("town.map.gate_letters").split()


def place_named(town: Town, number: int, words: Wording) -> str:
    """As in "Smithy (9)"."""
    return _numbered(words.say(f"town.places.{town.places[number - 1].kind}"), number)


def keeper_named(town: Town, number: int, words: Wording) -> str:
    return _numbered(words.text(town.places[number - 1].keeper.name), number)


def _numbered(name: str, number: int) -> str:
    return f"{name}\N{NO-BREAK SPACE}({number})"


def _scenery(town: Town, words: Wording) -> dict[str, object]:
    """The nouns that fill the blanks of troubles and rumours."""
    scenery = town.scenery
    return {
        "river": words.entry(f"town.rivers.{scenery.rivers[0]}"),
        "tributary": words.entry(f"town.rivers.{scenery.rivers[-1]}"),
        "road": words.entry(f"town.roads.{scenery.road}"),
        "gate": words.entry(f"town.gates.{scenery.gate}"),
        "sloboda": words.entry(f"town.slobodas.{scenery.sloboda}"),
    }


def _site(town: Town, name: str, words: Wording) -> str:
    plan = town.plan
    lie = "confluence" if len(town.scenery.rivers) > 1 else "river"
    keys = [f"site.{lie}", f"fame.{town.fame}", f"site.{plan.kremlin.state}"]
    keys += ["site.ostrog", "site.terms"] if plan.ostrog else ["site.terms"]
    values = {"town": name, "yards": len(plan.yards.houses), **_scenery(town, words)}
    return " ".join(words.say(f"town.{key}", **values) for key in keys)


def _figure(role: str, person: Person, book: Rulebook, words: Wording, text: str = "") -> Figure:
    told = describe_person(person, book, words)
    about = ", ".join(filter(None, (told.unusual_race, told.calling, told.estate)))
    return Figure(role or told.trade, told, about, text)


def _officials(town: Town, book: Rulebook, words: Wording) -> list[Figure]:
    figures = []
    for rank, official in enumerate(town.officials):
        key = f"town.offices.{official.office}"
        text = words.say(f"{key}.duty") + ("" if rank else " " + words.say(f"town.rule.{town.rule}"))
        figures.append(_figure(words.say(key), official.person, book, words, text))
    return figures


def trouble_said(town: Town, part: str, words: Wording) -> str:
    key = f"town.troubles.{town.trouble.id}.{part}"
    return words.say(key, pay=town.trouble.reward, **_scenery(town, words))


def _trouble(town: Town, book: Rulebook, words: Wording) -> TroubleText:
    def say(part: str) -> str:
        return trouble_said(town, part, words)

    sentences = [say("text"), say("job")]
    if shelf := short_shelf(book, town):
        shelf_name = words.say(f"town.shelves.{shelf}")
        sentences.append(words.say("town.trouble.dear", shelf=shelf_name, percent=book.town.shortage_percent))
    truth, plot = say("truth"), None
    if town.trouble.plot:
        keepers = [_place(place, book, words).keeper for place in town.places]
        texts = [keeper.person._replace(trade=keeper.role) for keeper in keepers]
        mentions = Mentions([place.keeper for place in town.places], book, words)
        plot = describe_plot(town.trouble.plot, mentions, texts, book, words)
        truth = f"{truth} {plot.truth}"
    return TroubleText(say("name"), " ".join(sentences), truth, plot)


def _place(place: Place, book: Rulebook, words: Wording) -> PlaceText:
    def say(part: str) -> str:
        fee = coins(book.town.places[place.kind].fee, book, words)
        return words.say(f"town.places.{place.kind}.{part}", gender=place.keeper.gender, fee=fee)

    text = f"{say('text')} {say(f'details.{place.detail}')}" if place.detail else say("text")
    return PlaceText(say("name"), text, _figure(say("keeper"), place.keeper, book, words))


def _hireling(hireling: Hireling, book: Rulebook, words: Wording) -> HirelingText:
    person = hireling.person
    figure = _figure("", person, book, words, words.say(f"town.terms.{hireling.terms}"))
    wage, spells = figure.person.wage, ""
    if isinstance(person, Adventurer):
        wage = words.say("town.hire.share", wage=wage) if wage else ""
        spells = kit_text(person, book, words).prepared
    return HirelingText(figure, wage, stat_line(person, book, words), spells)


def quoted(text: str, words: Wording) -> str:
    # Whether the last stop goes inside the quotation marks depends on the stop, and on the language.
    how = "exclaimed" if text.endswith(("?", "!", "…")) else "stated"
    return words.say(f"town.rumour.quoted.{how}", text=text.removesuffix("."))


def _rumour(teller: str, heard: Hearsay, words: Wording) -> RumourText:
    verdict = words.say(f"town.rumour.{'sound' if heard.true else 'idle'}")
    return RumourText(teller, quoted(heard.text, words), verdict, heard.truth)


def _rumours(town: Town, hearsay: Sequence[Hearsay], words: Wording) -> list[RumourText]:
    """Talk of the temple is told first: it is what the party came to hear."""
    told = [
        _rumour(words.say("town.rumour.of_temple", teller=keeper_named(town, number, words)), heard, words)
        for number, heard in zip(more_tellers(town, len(hearsay)), hearsay, strict=True)
    ]
    for rumour in town.rumours:
        key = f"town.rumours.{rumour.kind}.{rumour.id}"
        text, truth = (words.say(f"{key}.{part}", **_scenery(town, words)) for part in ("text", "truth"))
        heard = Hearsay(text, rumour.kind == "sound", truth)
        told.append(_rumour(keeper_named(town, rumour.teller, words), heard, words))
    return told
