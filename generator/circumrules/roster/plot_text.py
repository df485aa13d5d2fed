"""A roster's plots in words."""

from collections.abc import Mapping
from typing import NamedTuple

from circumrules.language.wording import Wording
from circumrules.roster.contents import index_groups
from circumrules.roster.describe import PersonText, describe_person
from circumrules.roster.mentions import Mention, Mentions, say_of_people
from circumrules.roster.model import Plot, Roster
from circumrules.rules.record import Gender, at_least
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.plots import ROLE_PHRASES
from circumrules.rules_text.monsters import stat_block

_PARTS = ("hook", "clues", "outcome")


class RoleText(NamedTuple):
    """Someone in a plot. A stand-in has no `number`, and `knows` then holds the want and the secret too."""

    number: int | None
    name: str
    trade: str
    knows: str


class PlotText(NamedTuple):
    """`parts` are labelled: how the party is drawn in, what can be found, and what happens if nobody acts."""

    name: str
    truth: str
    cast: list[RoleText]
    parts: list[tuple[str, str]]
    circle: str = ""
    note: str = ""


def describe_people(roster: Roster, book: Rulebook, words: Wording) -> list[PersonText]:
    """Everyone in words, with their ties, and with what their roles add to their own words."""
    mentions = Mentions(roster.people, book, words)
    texts = [describe_person(person, book, words, mentions) for person in roster.people]
    for plot in roster.plots:
        nouns = _nouns(plot, mentions, book, words, numbered=True)
        for role, place in plot.cast.items():
            text = texts[place - 1]
            added = {
                phrase: f"{getattr(text, phrase)} {_say(plot, role, phrase, nouns, words)}".strip()
                for phrase in ROLE_PHRASES
            }
            texts[place - 1] = text._replace(**added, plot=words.say(f"plots.{plot.id}.name", **nouns))
    return texts


def describe_plots(roster: Roster, texts: list[PersonText], book: Rulebook, words: Wording) -> list[PlotText]:
    mentions = Mentions(roster.people, book, words)
    circles = {place: group.name for group in index_groups(roster, words) for place in group.people}
    return [
        describe_plot(plot, mentions, texts, book, words)._replace(circle=circles[plot.people[0]])
        for plot in roster.plots
    ]


def describe_foes(roster: Roster, book: Rulebook, words: Wording) -> list[tuple[str, str]]:
    """Names and figures for those in the plots who have no card: any guard or robber, and the monsters."""
    if not roster.plots:
        return []
    anyone = words.say(
        "roster.plots.extra.text",
        thac0=at_least(book.combat.monster_thac0, 1),
        save=max(book.saves.targets(1, None).values()),
        morale=book.people.classed_morale,
    )
    foes = [(words.say("roster.plots.extra.name"), anyone)]
    for monster in dict.fromkeys(id_ for plot in roster.plots for id_ in book.plots[plot.id].monsters):
        block = stat_block(monster, book, words)
        figures = " · ".join(f"{label}\N{NO-BREAK SPACE}{figure}" for label, figure in block.figures.items())
        foes.append((block.name, " ".join((f"{block.health}. {figures}.", block.harmed_by, *block.powers))))
    return foes


def describe_plot(
    plot: Plot, mentions: Mentions, texts: list[PersonText], book: Rulebook, words: Wording
) -> PlotText:
    nouns, cast = _nouns(plot, mentions, book, words, numbered=False), []
    for role in book.plots[plot.id].roles:
        if place := plot.cast.get(role):
            text = texts[place - 1]
            cast.append(RoleText(place, text.name, text.trade, _say(plot, role, "knows", nouns, words)))
        else:
            said = {phrase: _say(plot, role, phrase, nouns, words) for phrase in ROLE_PHRASES}
            knows = words.say("roster.plots.stand_in", **said)
            cast.append(RoleText(None, nouns[role]["name"], words.say("roster.plots.no_card"), knows))
    said = {part: say_of_people(f"plots.{plot.id}.{part}", words, **nouns) for part in _PARTS}
    said["hook"] = words.text(plot.hook) or said["hook"]
    parts = [(words.say(f"roster.plots.{part}"), text) for part, text in said.items() if text]
    name, truth = (say_of_people(f"plots.{plot.id}.{part}", words, **nouns) for part in ("name", "truth"))
    return PlotText(name, f"{words.text(plot.background)} {truth}".strip(), cast, parts, note=plot.note)


def _say(plot: Plot, role: str, phrase: str, nouns: Mapping[str, Mention], words: Wording) -> str:
    return say_of_people(
        f"plots.{plot.id}.roles.{role}.{phrase}", words, gender=nouns[role]["gender"], **nouns
    )


def _nouns(
    plot: Plot, mentions: Mentions, book: Rulebook, words: Wording, *, numbered: bool
) -> dict[str, Mention]:
    """A noun for each role. Namesakes keep their numbers, or nobody could tell them apart."""
    names = [mentions.short_name(place) for place in plot.people]
    nouns = {
        role: mentions.of(place, numbered=numbered or names.count(name) > 1)
        for (role, place), name in zip(plot.cast.items(), names, strict=True)
    }
    for index, (id_, role) in enumerate(book.plots[plot.id].roles.items()):
        if id_ not in nouns:
            gender: Gender = "f" if "f" in role.needs.split() else "m"
            stand_ins = words.say(f"roster.plots.stand_ins.{gender}").split()
            nouns[id_] = mentions.named(stand_ins[index % len(stand_ins)], gender)
    return nouns
