"""Rosters: people with trades, wants and secrets, and the ties that make them a cast."""

from circumrules.world.roster.casting import roll_person
from circumrules.world.roster.parts import RosterOptions
from circumrules.world.roster.person import Adventurer, Commoner, Person, Tie
from circumrules.world.roster.roster import Roster, reroll_person, roll_roster
from circumrules.world.roster.ties import tie_together

__all__ = [
    "Adventurer",
    "Commoner",
    "Person",
    "Roster",
    "RosterOptions",
    "Tie",
    "reroll_person",
    "roll_person",
    "roll_roster",
    "tie_together",
]
