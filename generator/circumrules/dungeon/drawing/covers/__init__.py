"""A title page's woodcut: the story's own place, different for each seed."""

from circumrules.dungeon.drawing.covers.church import draw_frontispiece
from circumrules.rules.setting.covers import Cover


def draw_cover(cover: Cover, seed: str, width: float) -> str:
    """An SVG picture, `width` millimetres across."""
    return draw_frontispiece(seed, width, temple=cover != "wilds")
