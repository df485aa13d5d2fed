"""A character's portrait."""

from markupsafe import Markup

from circumrules.portraits.drawing import draw_likeness
from circumrules.portraits.looks import FEATURES
from circumrules.portraits.own_words import named_in
from circumrules.portraits.races import RACES
from circumrules.portraits.sitter import Sitter, likeness_of
from circumrules.printing.edition import Edition
from circumrules.printing.svg import described
from circumrules.rules.characters import Character
from circumrules.rules.record import Name
from circumrules.rules.references import is_id

# In millimetres. A page's style may set another.
_WIDTH = 24


def portrait(sitter: Sitter, edition: Edition, name: str = "") -> Markup:
    """Empty if the project wants none. With the sitter's printed `name`, a screen reader tells of it."""
    content = edition.content
    if not content.settings.portraits:
        return Markup()
    if sitter.race not in RACES:
        sitter = sitter._replace(race=(sitter.race, *named_in(sitter.race, "races", RACES, content))[-1])
    if sitter.look and not is_id(sitter.look):
        sitter = sitter._replace(features=named_in(sitter.look, "looks", tuple(FEATURES), content))
    picture = draw_likeness(likeness_of(sitter), _WIDTH)
    return Markup(described(picture, edition.words.say("sheet.portrait", name=name)) if name else picture)


def in_any_language(name: Name) -> str:
    return name if isinstance(name, str) else name[min(name)] if name else ""


def character_as_sitter(character: Character) -> Sitter:
    guest_race = character.guest and character.guest.race
    return Sitter(
        name=in_any_language(character.name) or str(sorted(character.rolled.items())),
        race=in_any_language(guest_race or character.race),
        female=character.gender == "f",
        calling=character.class_,
        look=character.look or "",
        gear=tuple(item.id for item in character.gear),
    )
