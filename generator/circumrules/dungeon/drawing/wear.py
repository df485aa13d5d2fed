"""Faint marks that mean nothing in play: cracked flags, and pebbles in a cave."""

from math import cos, sin, tau

from circumrules.dice import Stream
from circumrules.dungeon.drawing.furniture import stone
from circumrules.dungeon.drawing.pen import Ink, Pen
from circumrules.dungeon.plans.geometry import Box, encloses
from circumrules.dungeon.plans.model import RoomPlan
from circumrules.printing import svg


def draw_wear(ink: Ink, room: RoomPlan) -> None:
    stream = Stream("wear", room.number, str(room.outline[0]))
    if room.shape in ("cave", "stope", "grotto"):
        _pebbles(ink, room, stream)
        return
    box = Box.around(room.outline)
    for _ in range(stream.between(0, 1 + round(box.width * box.height / 30))):
        _crack(ink, room, stream)


def _crack(ink: Ink, room: RoomPlan, stream: Stream) -> None:
    x, y = stream.choice(room.outline)
    middle = Box.around(room.outline).centre
    reach = max(abs(middle[0] - x), abs(middle[1] - y), 1)
    dx, dy = (middle[0] - x) / reach, (middle[1] - y) / reach
    points = [(x, y)]
    for step in range(stream.between(3, 4)):
        aside = stream.uniform(0.03, 0.14) * (-1) ** step
        x, y = x + 0.2 * dx + aside * dy, y + 0.2 * dy - aside * dx
        points.append((x, y))
    fork = points[2][0] + 0.15 * dx - 0.25 * dy, points[2][1] + 0.15 * dy + 0.25 * dx
    if all(encloses(room.outline, point) for point in (*points[1:], fork)):
        ink.add("faint", svg.line(points) + svg.line([points[2], fork]))


def _pebbles(ink: Ink, room: RoomPlan, stream: Stream) -> None:
    box = Box.around(room.outline)
    for _ in range(round(box.width + box.height)):
        angle, reach = stream.uniform(0, tau), stream.uniform(0.3, 0.45)
        at = box.centre[0] + reach * box.width * cos(angle), box.centre[1] + reach * box.height * sin(angle)
        size = stream.uniform(0.1, 0.26)
        if Box.centred(at, (size, size)).lies_in(room.outline):
            stone(Pen(ink, at, "south", size, size), "faint", angle)
