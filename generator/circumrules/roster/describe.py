"""A person of a roster or a town in words: who they are, and their figures for a fight."""

from collections.abc import Iterator
from typing import NamedTuple

from circumrules.dice import Dice
from circumrules.language.phrase import capitalise
from circumrules.language.wording import Wording
from circumrules.roster.mentions import Mention, Mentions, say_of_people
from circumrules.roster.model import FROM_PLOT, NAME_GAP, TRADE_OFFER, Adventurer, Person, Tie
from circumrules.rules.abilities import ABILITIES
from circumrules.rules.characters import attacks, load, saves_with_ring
from circumrules.rules.equipment import Item
from circumrules.rules.references import is_id
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.saving_throws import SAVES
from circumrules.rules.setting.bonds import KIN, PAIRS
from circumrules.rules_text.classes import class_traits, gendered_name, thief_chances
from circumrules.rules_text.items import describe_item
from circumrules.rules_text.money import coins

# Keeps a figure on the same line as its label.
_NBSP = "\N{NO-BREAK SPACE}"
# Several of these make one sentence, since no word of it agrees with the other person.
_TOLD_TOGETHER = ("subordinate", "recruit", "servant", "friend", "rival", "protected", "watched", "deceived")
_STOPS = (".", "!", "?")


class PersonText(NamedTuple):
    """A person in words. `calling` is a class and level; `in_sight` is the gear that anyone can see."""

    name: str
    trade: str
    age: str
    race: str
    unusual_race: str
    estate: str
    calling: str
    rank: str
    look: str
    manner: str
    want: str
    secret: str
    offer: str
    ties: str
    kin: str
    carries: str
    in_sight: str
    wage: str
    note: str
    knows: str = ""
    plot: str = ""
    home: str = ""


def describe_person(
    person: Person, book: Rulebook, words: Wording, cast: Mentions | None = None
) -> PersonText:
    """Word a person, apart from their figures and any role in a plot. Ties need the `cast`."""

    def say(pool: str, phrase: str | None) -> str:
        own = "" if not phrase or phrase.startswith(FROM_PLOT) else phrase
        return phrase_text(f"people.{pool}", own, words, gender=person.gender)

    ties = list(_ties(person, cast, book, words)) if cast else []
    look = person.look or ""
    # A look such as `kenku.moult` is shared with pre-rolled heroes.
    looks = "heroes.looks" if "." in look else "people.looks"
    own_offer = person.offer == TRADE_OFFER
    return PersonText(
        name=words.text(person.name),
        trade=words.text(person.title) or say("trades", person.trade) or words.say("roster.no_trade"),
        age=words.say("roster.age", n=person.age),
        race=(race := gendered_name(f"races.{person.race}", person.gender, words)),
        unusual_race="" if person.race == book.people.ordinary_race else race,
        estate=words.say(f"origins.estates.{person.estate}"),
        calling=_calling(person, words),
        rank=say("ranks", person.rank),
        look=f"{say('builds', person.build)} {phrase_text(looks, look, words, gender=person.gender)}".strip(),
        manner=say("manners", person.manner),
        want=say("wants", person.want),
        secret=say("secrets", person.secret),
        offer=_of_trade(person, "offer", words) if own_offer else say("knowledge", person.offer),
        ties=" ".join(text for _, text in ties),
        kin=" ".join(text for tie, text in ties if tie.bond in KIN),
        carries=_listed(
            *(describe_item(item, book, words).name for item in _not_in_attacks(person, book)),
            _of_trade(person, "tool", words),
            say("keepsakes", person.keepsake),
            coins(person.purse, book, words),
        ),
        in_sight=_listed(*_arms_in_sight(person, book, words), _of_trade(person, "tool", words)),
        wage=words.say("roster.wage", coins=coins(person.wage, book, words)) if person.wage else "",
        note=person.note,
        knows=words.text(person.knows),
        home=words.text(person.home),
    )


def phrase_text(pool: str, phrase: str, words: Wording, **values: object) -> str:
    """The wording of an id, or the referee's own text as it was typed."""
    return words.say(f"{pool}.{phrase}", **values) if is_id(phrase) else phrase


def weapon_name(person: Person, item: Item, book: Rulebook, words: Wording) -> str:
    """A weapon's name, or the trade's tool that stands for it: a baker's shovel counts as a staff."""
    trade = book.people.trades.get(person.trade)
    is_tool = not isinstance(person, Adventurer) and trade and trade.gear and item == Item(id=trade.gear[0])
    return (_of_trade(person, "weapon", words) if is_tool else "") or describe_item(item, book, words).name


def _calling(person: Person, words: Wording) -> str:
    if not isinstance(person, Adventurer):
        return ""
    class_ = gendered_name(f"classes.{person.class_}", person.gender, words)
    return words.say("roster.calling", class_=class_, level=person.level)


def _of_trade(person: Person, part: str, words: Wording) -> str:
    return words.say_if_any(f"people.trades.{person.trade}.{part}", gender=person.gender)


def tie_label(tie: Tie, words: Wording) -> tuple[str, bool | None]:
    """A word or two for a line on a chart, and whether its arrow points away from the tie's holder.

    The label reads along the arrow, as in "A owes B". A tie that is the same at both ends has no arrow.
    """
    if tie.is_own:
        return tie.bond, not tie.theirs
    back = tie.seen_from_other_end(1).bond
    if back == tie.bond:
        return words.say(f"roster.tie_labels.{tie.bond}"), None
    return words.say(f"roster.tie_labels.{back if back in PAIRS else tie.bond}"), back in PAIRS


def tie_sentence(tie: Tie, person: Person, cast: Mentions, book: Rulebook, words: Wording) -> str:
    if tie.is_own:
        return _own_tie(tie, person, cast, words)
    return _tie(tie, person, cast.of(tie.to), book, words)


def _ties(person: Person, cast: Mentions, book: Rulebook, words: Wording) -> Iterator[tuple[Tie, str]]:
    for tie in person.ties:
        alike = [each.to for each in person.ties if each.bond == tie.bond and tie.bond in _TOLD_TOGETHER]
        if tie.is_own:
            yield tie, _own_tie(tie, person, cast, words)
        elif alike[:1] in ([], [tie.to]):
            yield tie, _tie(tie, person, cast.of_all(alike or [tie.to]), book, words)


def _tie(tie: Tie, person: Person, other: Mention, book: Rulebook, words: Wording) -> str:
    owed = coins((tie.gp or 0) * book.equipment.coins["gp"], book, words) or words.say("roster.some_money")
    cause = phrase_text("people.grudges", tie.cause or "", words) or words.say("roster.old_quarrel")
    return say_of_people(
        f"roster.ties.{tie.bond}", words, gender=person.gender, other=other, sum=owed, cause=cause
    )


def _own_tie(tie: Tie, person: Person, cast: Mentions, words: Wording) -> str:
    """A referee's words cannot be turned round, so the far end quotes them with both names."""
    holder, bond = cast.of(tie.to)["name"], capitalise(tie.bond)
    other = cast.short(person) if tie.theirs else holder
    if NAME_GAP in bond.removesuffix(NAME_GAP):
        said = bond.replace(NAME_GAP, other, 1)
        said += "" if said.endswith(_STOPS) else "."
    elif bond.endswith(_STOPS):
        form = "their_sentence" if tie.theirs else "sentence"
        return words.say(f"own_people.ties.{form}", holder=holder, other=other, bond=bond)
    else:
        said = words.say("own_people.ties.phrase", bond=bond.removesuffix(NAME_GAP).rstrip(), other=other)
    return words.say("own_people.ties.theirs", holder=holder, said=said) if tie.theirs else said


def _not_in_attacks(person: Person, book: Rulebook) -> list[Item]:
    """The gear to list beside the attacks. An adventurer's pack is too long, so only the armour."""
    equipment = book.equipment
    if isinstance(person, Adventurer):
        return [item for item in person.gear if item.id in equipment.armour or item.id in equipment.shields]
    return [item for item in person.gear if item.id not in equipment.weapons]


def _arms_in_sight(person: Person, book: Rulebook, words: Wording) -> list[str]:
    """The weapons and armour that an onlooker sees, without their magic or silvering."""
    arms = (book.equipment.weapons, book.equipment.armour, book.equipment.shields)
    # A silver dagger comes with a level, and would show who has one.
    shown = [item for item in person.gear if item.id != book.outfitting.silver_weapon]
    seen = [Item(id=item.id) for item in shown if any(item.id in shelf for shelf in arms)]
    return [weapon_name(person, item, book, words) for item in seen]


def _listed(*things: str) -> str:
    return ", ".join(filter(None, things))


class StatLine(NamedTuple):
    defence: str
    attacks: str
    saves: str
    scores: str


class KitText(NamedTuple):
    pack: str
    skills: str
    prepared: str
    spell_book: str


def stat_line(person: Person, book: Rulebook, words: Wording) -> StatLine:
    def figure(key: str, value: object) -> str:
        return f"{words.say(f'common.{key}')}{_NBSP}{words.text(value)}"

    speed = book.exploration.movement_under(load(book, person.gear)).per_round
    defence = (
        figure("stats.ac", person.ac),
        figure("stats.morale", person.morale),
        figure("stats.move", words.say("common.ft", n=speed)),
        figure("stats.health", person.health),
    )
    saves = saves_with_ring(book, person, person.saves) if isinstance(person, Adventurer) else person.saves
    return StatLine(
        defence=" · ".join(defence),
        attacks=f"{figure('stats.thac0', person.thac0)}: {attacks_text(person, book, words)}",
        saves=" ".join(figure(f"saves.{save}.short", saves[save]) for save in SAVES),
        scores=" ".join(figure(f"abilities.{name}.short", person.abilities[name]) for name in ABILITIES),
    )


def attacks_text(person: Person, book: Rulebook, words: Wording) -> str:
    def attack(item: Item, damage: Dice, to_hit: int = 0) -> str:
        bonus = f", {words.say('roster.to_hit', n=to_hit).replace(' ', _NBSP)}" if to_hit else ""
        return f"{weapon_name(person, item, book, words)} ({words.text(damage)}{bonus})"

    weapons = book.equipment.weapons
    if isinstance(person, Adventurer):
        found = [attack(each.item, each.damage, each.to_hit) for each in attacks(book, person)]
    else:
        held = [item for item in person.gear if item.id in weapons]
        found = [attack(item, weapons[item.id].damage + item.bonus, item.bonus) for item in held]
    return ", ".join(found) or words.say("roster.unarmed")


def kit_text(person: Adventurer, book: Rulebook, words: Wording) -> KitText:
    def spells(ids: tuple[str, ...]) -> str:
        return ", ".join(words.say(f"spells.{spell}.name") for spell in ids)

    class_ = book.classes[person.class_]
    # The last trait is the arms that the class may use, which the pack already shows.
    skills = class_traits(class_, book, words, person.level)[:-1]
    if class_.thief_skills:
        skills.append(_thief_skills(person.level, book, words))
    return KitText(
        pack=", ".join(describe_item(item, book, words).name for item in person.gear),
        skills=" ".join(skills),
        prepared=spells(person.prepared),
        spell_book=spells(person.spell_book),
    )


def _thief_skills(level: int, book: Rulebook, words: Wording) -> str:
    listed = (f"{skill}{_NBSP}{chance}" for skill, chance in thief_chances(level, book, words).items())
    return f"{', '.join(listed).capitalize()}."
