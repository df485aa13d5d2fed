"""A head's frame of reference, which fits any hat or beard to any skull and pose.

Parts are drawn as if seen from the front: the eyes are at y = 0, the crown at -28, the chin at 29 and the
cheeks at x = ±21. The head then turns to the right, so its left side is the near one.
"""

from itertools import pairwise

from circumrules.portraits.knife import Knife
from circumrules.portraits.likeness import PROFILE, Likeness

_RADIUS = 22
_NECK = 26j
# Where each x of the front view lies in profile.
_SIDE_VIEW = ((-99, -99), (-26, -25), (-21, -8), (-15, 3), (-5, 14.5), (0, PROFILE), (21, 20), (99, 60))


class Head:
    """`skull` draws on the head as it stands, `face` turns with its features, and `crown` turns less."""

    def __init__(self, knife: Knife, likeness: Likeness) -> None:
        self.likeness = likeness
        self.in_profile = likeness.turn == PROFILE
        self.sides = (-1,) if self.in_profile else (-1, 1)
        self.skull = knife.at(_NECK, degrees=likeness.tilt).at(-_NECK).bent(self._proportioned)
        self.face = self.skull.bent(_side_view if self.in_profile else self._turned)
        self.crown = self.skull.bent(self._turned).at(-1)

    def side(self, side: int) -> Knife:
        """Draws what is given for the right half of the face on either half."""
        return self.face.stretched(side)

    def _turned(self, point: complex) -> complex:
        return point + min(self.likeness.turn, 9) * max(0, 1 - (point.real / _RADIUS) ** 2)

    def _proportioned(self, point: complex) -> complex:
        likeness, x, y = self.likeness, point.real, point.imag
        lower = max(-0.4, min(1, y / 20))
        x = x * likeness.width * (1 + (likeness.jaw - 1) * lower) + likeness.chin * max(0, min(1, y / 15 - 1))
        return complex(x, y + (likeness.length - 1) * max(-10, min(30, y)))


def _side_view(point: complex) -> complex:
    (left, to_left), (right, to_right) = next(
        pair for pair in pairwise(_SIDE_VIEW) if point.real <= pair[1][0]
    )
    return complex(to_left + (to_right - to_left) * (point.real - left) / (right - left), point.imag)
