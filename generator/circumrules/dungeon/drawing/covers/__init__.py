"""A title page's woodcut: the story's own place, different for each seed."""

from collections.abc import Callable

from circumrules.dice import Stream
from circumrules.dungeon.drawing.covers.cut import Cut
from circumrules.dungeon.drawing.covers.scenes import church, forest, forts, houses, mines, steppe, temples
from circumrules.rules.setting.covers import Cover

_SCENES: dict[Cover, Callable[[Cut, Stream], None]] = {
    "church": church.church,
    "wilds": church.wilds,
    "caged-thunder": forts.caged_thunder,
    "chalk-crosses": houses.chalk_crosses,
    "copper-mistress": mines.copper_mistress,
    "drowned-bell": temples.drowned_bell,
    "horse-barrows": steppe.horse_barrows,
    "last-laugh": temples.last_laugh,
    "last-watch": forts.last_watch,
    "long-wedding": houses.long_wedding,
    "lost-letter": forest.lost_letter,
    "ninth-tsarevich": forts.ninth_tsarevich,
    "sable-tribute": forest.sable_tribute,
    "salt-mother": mines.salt_mother,
    "stolen-faces": temples.stolen_faces,
    "twelfth-sister": houses.twelfth_sister,
    "uncut-thread": temples.uncut_thread,
    "walled-hermits": steppe.walled_hermits,
}


def draw_cover(cover: Cover, seed: str, width: float) -> str:
    """An SVG picture, `width` millimetres across."""
    stream, cut = Stream(seed, "cover", cover), Cut()
    with cut.at(0, 0, facing=stream.choice((-1, 1))):
        _SCENES[cover](cut, stream)
    return cut.picture(width)
