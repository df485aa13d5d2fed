"""Threat and reward through a temple: a bar up and a bar down for each room."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from circumrules.printing import svg

_HEIGHT_MM = 29
_TYPE = 7.5
# In points: as wide as the first column of the log, which stands under the bars.
_LABELS_WIDTH = 22 * svg.POINTS_PER_MM
_MOST_LABELS = 24


class Bar(NamedTuple):
    """It is `filled` if the roll had a result."""

    roll: int
    filled: bool


def draw_rolls(
    numbers: Sequence[int], rooms: Sequence[tuple[Bar, Bar]], width: float, labels: tuple[str, str]
) -> str:
    """`rooms` are in order of entry, each with its threat and its reward; `width` is in millimetres."""
    across, down = width * svg.POINTS_PER_MM, _HEIGHT_MM * svg.POINTS_PER_MM
    tallest = [max(room[side].roll for room in rooms) for side in (0, 1)]
    gap = _TYPE * 0.8
    unit = (down - 2 * gap - 2 * _TYPE - 4) / sum(tallest)
    middle = _TYPE + 2 + tallest[0] * unit + gap
    step, every = (across - _LABELS_WIDTH) / len(rooms), ceil(len(rooms) / _MOST_LABELS)
    thickness = min(step * 0.6, 20)
    paths = {"threat": "", "reward": "", "empty": ""}
    texts = [svg.text(labels[0], (0, middle - 2 * gap), _TYPE, text_anchor="start", font_weight="bold")]
    texts.append(svg.text(labels[1], (0, middle + 2 * gap), _TYPE, text_anchor="start", font_weight="bold"))
    for index, bars in enumerate(rooms):
        x = _LABELS_WIDTH + (index + 0.5) * step
        if (index + 1) % every == 0 and x < across - _TYPE:
            texts.append(svg.text(str(numbers[index]), (x, middle), _TYPE, font_weight="bold"))
        for bar, kind, way in zip(bars, ("threat", "reward"), (-1, 1), strict=True):
            paths[kind if bar.filled else "empty"] += svg.rectangle(
                x - thickness / 2, middle + way * gap, thickness, way * bar.roll * unit
            )
            if every == 1 and bar.filled:
                texts.append(svg.text(str(bar.roll), (x, middle + way * (gap + bar.roll * unit + 5)), _TYPE))
    lines = "".join(svg.line([(0, middle + way * gap), (across, middle + way * gap)]) for way in (-1, 1))
    marks = [
        svg.path(paths["threat"]),
        svg.path(paths["reward"], fill="#999", stroke="#000", stroke_width=0.4),
        svg.path(paths["empty"] + lines, fill="none", stroke="#000", stroke_width=0.4),
    ]
    return svg.document("".join(marks + texts), width, _HEIGHT_MM, role="img", aria_label=" / ".join(labels))
