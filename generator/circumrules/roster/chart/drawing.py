"""A chart's lines and lettering as SVG. The page lays the portraits over it."""

from collections.abc import Iterator, Sequence
from math import fsum

from circumrules.printing import svg
from circumrules.roster.chart.layout import BADGE, LEADING, ChartLayout, Lettering, Member, Patch, Thread

_FONTS = {
    "FiraSansCondensed-SemiBold": {"font_weight": "bold"},
    "FiraSansCondensed-Regular": {},
    "Alegreya-Italic": {"font_family": "Alegreya", "font_style": "italic"},
}
# A tie within a plot is drawn heavier.
_LIGHT, _HEAVY = 0.7, 2


def draw_chart(layout: ChartLayout, members: Sequence[Member], title: str) -> str:
    parts = [_thread(thread, members) for thread in layout.threads]
    parts.append(svg.path("".join(_box(thread.label.patch) for thread in layout.threads), fill="#fff"))
    for member, station in zip(members, layout.stations, strict=True):
        if member.plots or not station.portrait:
            frame = _box(station.portrait, 1.8) if station.portrait else _box(station.caption.patch)
            parts.append(
                svg.path(frame, fill="none", stroke="#000", stroke_width=_HEAVY if member.plots else _LIGHT)
            )
        if badge := station.badge:
            x, y = badge.centre.real, badge.centre.imag
            parts.append(svg.path(svg.circle(x, y, BADGE / 2)))
            parts.append(svg.text(member.plots[0], (x, y), 8.6, fill="#fff", font_weight="bold"))
        parts += _letters(station.caption)
    parts += (line for thread in layout.threads for line in _letters(thread.label))
    width, height = (side / svg.POINTS_PER_MM for side in (layout.width, layout.height))
    return svg.document("".join(parts), width, height, role="img", aria_label=title)


def _thread(thread: Thread, members: Sequence[Member]) -> str:
    join, points = thread.join, thread.points
    weight = _HEAVY if set(members[join.start].plots) & set(members[join.end].plots) else _LIGHT
    head = ""
    if join.arrow:
        tip, way = points[-1], (points[-1] - points[-3]) / abs(points[-1] - points[-3])
        barbs = [tip + way * (0.85 + weight / 6) * step for step in (0, -7 + 2.8j, -5.4, -7 - 2.8j)]
        head, points = svg.path(svg.polygon((barb.real, barb.imag) for barb in barbs)), points[:-1]
    line = svg.line((point.real, point.imag) for point in (*points[:-1:3], points[-1]))
    # Its white edge shows which of two crossing lines is which.
    edge = svg.path(line, fill="none", stroke="#fff", stroke_width=weight + 3.5)
    return (
        edge + svg.path(line, fill="none", stroke="#000", stroke_width=weight, stroke_linejoin="round") + head
    )


def _box(patch: Patch, margin: float = 0) -> str:
    left, top = patch.corner.real - margin, patch.corner.imag - margin
    return svg.rectangle(left, top, patch.width + 2 * margin, patch.height + 2 * margin)


def _letters(lettering: Lettering) -> Iterator[str]:
    centre = lettering.patch.centre
    y = centre.imag - fsum(LEADING * type_.size for _, type_ in lettering.lines) / 2
    for text, type_ in lettering.lines:
        yield svg.text(text, (centre.real, y + 0.5 * type_.size), type_.size, **_FONTS[type_.font])
        y += LEADING * type_.size
