"""Characters whose chances can be worked out by hand, and forecasts of a chosen length."""

from circumrules.dice import Stream
from circumrules.rules.abilities import ABILITIES
from circumrules.rules.character_creation import roll_character
from circumrules.rules.characters import armour_class, figures_at


def plain(book, class_, level, *gear, health=None):
    """A human with no modifiers, who rolled 3 for health at every level."""
    one = roll_character(book, Stream("plain"), level, "human", class_)
    one = one.but(abilities=dict.fromkeys(ABILITIES, 10), gear=gear, health_rolls=(3,) * (level - 1))
    figures = figures_at(book, one, level)
    return one.but(health=health or figures.health, saves=figures.saves, ac=armour_class(book, one))


def with_expeditions(book, count):
    return book.but(forecast=book.forecast.but(expeditions=count))
