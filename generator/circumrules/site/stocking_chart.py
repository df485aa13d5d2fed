"""How soon a temple ends at each pace: the chance that it has ended, room by room."""

from collections.abc import Callable, Sequence
from html import escape
from itertools import accumulate
from typing import NamedTuple

ROOMS = 120

_WIDTH, _HEIGHT = 400, 250
_LEFT, _RIGHT, _TOP, _BOTTOM = 42, 388, 12, 208
_ROOMS_A_TICK = 20


class Curve(NamedTuple):
    """The chances of ending after exactly 1, 2, 3... rooms, and a label that stands by `label_room`."""

    endings: Sequence[float]
    label: str
    label_room: int
    dashed: bool = False


def draw_stocking_chart(curves: Sequence[Curve], title: str, axis: str, percent: Callable[[int], str]) -> str:
    """Drawn in `currentColor`, so that it suits a light page, a dark one and paper."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" '
        f'aria-label="{escape(title)}" font-family="Fira Sans Condensed" font-size="13" fill="currentColor">'
        f"{_axes(axis, percent)}{''.join(map(_curve, curves))}</svg>"
    )


def _x(rooms: float) -> float:
    return round(_LEFT + (_RIGHT - _LEFT) * rooms / ROOMS, 1)


def _y(chance: float) -> float:
    return round(_BOTTOM - (_BOTTOM - _TOP) * chance, 1)


def _text(x: float, y: float, text: str, style: str) -> str:
    return f'<text x="{x:g}" y="{y:g}" {style}>{escape(text)}</text>'


def _axes(axis: str, percent: Callable[[int], str]) -> str:
    shares, rooms = range(0, 101, 25), range(0, ROOMS + 1, _ROOMS_A_TICK)
    grid = "".join(f"M{_LEFT} {_y(share / 100)}H{_RIGHT}" for share in shares)
    grid += "".join(f"M{_x(room)} {_BOTTOM}v5" for room in rooms)
    labels = [_text(_LEFT - 6, _y(share / 100) + 4, percent(share), 'text-anchor="end"') for share in shares]
    labels += [_text(_x(room), _BOTTOM + 19, str(room), 'text-anchor="middle"') for room in rooms]
    labels.append(_text(_x(ROOMS / 2), _HEIGHT - 5, axis, 'text-anchor="middle"'))
    lines = f'<path d="{grid}" fill="none" stroke="currentColor" stroke-opacity=".25" stroke-width=".7"/>'
    return lines + "".join(labels)


def _curve(curve: Curve) -> str:
    ended = list(accumulate([0, *curve.endings, *[0] * ROOMS]))[: ROOMS + 1]
    points = " ".join(f"{_x(room)},{_y(chance)}" for room, chance in enumerate(ended))
    dashes = ' stroke-dasharray="5 4"' if curve.dashed else ""
    room = min(curve.label_room, ROOMS)
    # A rising line leaves room below it and to its right; one on the floor, only above.
    drop = 17 if ended[room] > 0.15 else -8
    label = _text(_x(room) + 4, _y(ended[room]) + drop, curve.label, 'font-weight="bold"')
    line = f'<polyline points="{points}" fill="none" stroke="currentColor" stroke-width="2.2"{dashes}/>'
    return f'<g class="{"wind" if curve.dashed else "finale"}">{line}{label}</g>'
