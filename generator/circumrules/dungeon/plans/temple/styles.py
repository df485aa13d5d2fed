"""The builders' pattern book: kinds of plan, and the rooms that each is made of."""

from collections.abc import Mapping
from typing import NamedTuple

from circumrules.dungeon.plans.ground import Form, forms
from circumrules.rules.setting.rooms import Shape


class Style(NamedTuple):
    """`procession` gives the choices for each room on the axis after the porch, and repeats if need be."""

    procession: tuple[tuple[Form, ...], ...]
    sanctuaries: tuple[Form, ...]
    wings: Mapping[Shape, float]


# Rooms on the axis are an odd number of squares across, so that it runs through their middles.
PORCHES = forms("chamber", (3, 3), (5, 3), (5, 4)) + forms("octagon", (5, 5)) + forms("gallery", (7, 2))
_NAVES = forms("hall", (5, 6), (5, 7), (5, 9), (7, 7), (7, 9))
_COURTS = forms("hall", (7, 5), (9, 5), (9, 7))
_TRANSEPTS = forms("gallery", (9, 2), (11, 2), (9, 3), (11, 3), (13, 3))
_AVENUES = forms("gallery", (3, 7), (3, 9))
_ANTEROOMS = forms("chamber", (3, 3), (5, 3), (5, 4))
_DOMES = forms("rotunda", (5, 5), (7, 7), (9, 9))
_TOWERS = forms("octagon", (5, 5), (7, 7), (9, 9))
_CROSSINGS = forms("cross", (5, 5), (7, 7), (9, 7), (9, 9))
_CAVERNS = forms("cave", (7, 5), (9, 6), (7, 7))

_APSES = forms("apse", (7, 6), (7, 7), (7, 8))
_GREAT_HALLS = forms("hall", (7, 6), (9, 6))
_GREAT_DOME = forms("rotunda", (7, 7))
_GREAT_TOWER = forms("octagon", (7, 7))
_GREAT_CROSS = forms("cross", (7, 7), (9, 7))

WING_FORMS: Mapping[Shape, tuple[Form, ...]] = {
    "cell": forms("cell", (2, 2), (3, 2), (2, 3)),
    "chamber": forms("chamber", (3, 3), (3, 4), (4, 3), (5, 3), (3, 5), (4, 4), (5, 4), (4, 5)),
    "hall": forms("hall", (5, 6), (6, 5), (7, 5), (5, 7)),
    "gallery": forms("gallery", (7, 2), (2, 7), (9, 2), (6, 2), (2, 6), (9, 3), (8, 3)),
    "apse": forms("apse", (3, 4), (3, 5), (5, 5), (5, 6)),
    "rotunda": forms("rotunda", (5, 5)),
    "octagon": forms("octagon", (5, 5)),
    "cross": forms("cross", (5, 5)),
    "cave": forms("cave", (5, 4), (4, 5), (5, 5), (6, 4), (4, 6), (6, 5), (5, 7), (7, 5)),
}

_CHAPELS: Mapping[Shape, float] = {
    "chamber": 3,
    "apse": 3,
    "gallery": 2,
    "cell": 1,
    "octagon": 1,
    "rotunda": 1,
}
_TURRETS: Mapping[Shape, float] = {
    "chamber": 3,
    "rotunda": 2,
    "octagon": 2,
    "apse": 2,
    "gallery": 1,
    "cross": 1,
}
_QUARTERS: Mapping[Shape, float] = {"chamber": 3, "cell": 2, "gallery": 3, "hall": 2, "apse": 1, "rotunda": 1}
_VAULTS: Mapping[Shape, float] = {
    "chamber": 3,
    "cell": 2,
    "gallery": 3,
    "cross": 2,
    "apse": 1,
    "octagon": 1,
    "hall": 1,
}

TEMPLES: Mapping[str, Style] = {
    "basilica": Style((_NAVES, _TRANSEPTS + _ANTEROOMS, _TOWERS), _APSES, _CHAPELS),
    "cross-domed": Style((_CROSSINGS, _ANTEROOMS + _TRANSEPTS, _NAVES), _APSES + _GREAT_DOME, _TURRETS),
    "round": Style((_DOMES, _ANTEROOMS + _AVENUES, _COURTS), _APSES + _GREAT_CROSS + _GREAT_HALLS, _CHAPELS),
    "tented": Style((_COURTS, _TOWERS, _TRANSEPTS), _APSES + _GREAT_CROSS, _TURRETS),
    "cloister": Style((_TRANSEPTS, _COURTS + _NAVES), _GREAT_DOME + _GREAT_TOWER + _APSES, _QUARTERS),
    "pilgrims' way": Style(
        (_AVENUES, _CROSSINGS + _DOMES, _ANTEROOMS), _GREAT_TOWER + _GREAT_HALLS, _QUARTERS
    ),
}
CRYPTS: Mapping[str, Style] = {
    "catacomb": Style((_AVENUES, _TRANSEPTS, _CROSSINGS), _APSES + _GREAT_CROSS, _VAULTS),
    "ossuary": Style((_TOWERS + _DOMES, _AVENUES, _TRANSEPTS), _GREAT_HALLS + _GREAT_CROSS, _VAULTS),
    "undercroft": Style((_COURTS, _CAVERNS, _ANTEROOMS + _AVENUES), _GREAT_DOME + _GREAT_TOWER, _VAULTS),
}
