"""A packet's maps, fitted to their pages: the referee's, the players' and the patron's sketch."""

from collections.abc import Collection, Mapping
from math import sqrt
from typing import NamedTuple

from markupsafe import Markup

from circumrules.dungeon.describe.scene import Scene
from circumrules.dungeon.drawing.diagram import draw_diagram
from circumrules.dungeon.drawing.legend import legend
from circumrules.dungeon.drawing.level import draw_level
from circumrules.dungeon.drawing.marks import Mark
from circumrules.dungeon.drawing.sketch import draw_sketch
from circumrules.dungeon.model import Dungeon, Room
from circumrules.dungeon.own_map.model import Picture
from circumrules.printing import svg
from circumrules.printing.edition import Edition

# In millimetres: what a map's heading and legend take from its page, and the height of the sketch.
_BESIDE_MAP = {"a4": 40, "letter": 40, "a5": 44}
_SKETCH = {"a4": 130, "letter": 120, "a5": 80}
# The area of a letter of a caption, in square millimetres.
_CAPTION_LETTER = 7
# A diagram's least height for a row, in millimetres, and how its rows grow with its rooms.
_DIAGRAM_ROW, _ROWS_SQUARED_TO_A_ROOM = 15, 2.6


class LevelMap(NamedTuple):
    level: int
    picture: Markup
    legend: list[tuple[str, Markup]]
    caption: str = ""


def referee_maps(
    dungeon: Dungeon, edition: Edition, deadly: Collection[int], *, on_map: bool
) -> list[LevelMap]:
    marks = {room.number: _marks(room, dungeon, edition, deadly, on_map) for room in dungeon.rooms}
    return [_map(level, dungeon, edition, marks, players=False) for level in dungeon.levels]


def players_maps(dungeon: Dungeon, edition: Edition) -> list[LevelMap]:
    """The whole unmarked map. Our template prints the sketch in its place, but a project's may want it."""
    is_wanted = not dungeon.sketched or edition.content.project
    return [_map(level, dungeon, edition, {}, players=True) for level in dungeon.levels if is_wanted]


def patrons_sketch(dungeon: Dungeon, edition: Edition) -> Markup | None:
    if not dungeon.sketched:
        return None
    rooms = [dungeon.room(number) for number in dungeon.sketched]
    labels = _names(dungeon, edition)
    width, height = edition.text_area[0] - 8, _SKETCH[edition.paper]
    if not dungeon.is_to_scale:
        return Markup(
            draw_diagram(rooms, labels, players=True, width=width, height=height, words=edition.words)
        )
    return Markup(
        draw_sketch(rooms, labels, width=width, height=height, words=edition.words, family=dungeon.plan)
    )


def _names(dungeon: Dungeon, edition: Edition) -> dict[int, str]:
    return {room.number: Scene(room, dungeon, edition.book, edition.words).name for room in dungeon.rooms}


def _marks(
    room: Room, dungeon: Dungeon, edition: Edition, deadly: Collection[int], on_map: bool
) -> tuple[Mark, ...]:
    is_finale = room.number == dungeon.finale
    role = edition.book.stories[dungeon.story.id].rooms[room.story_room].role if room.signature else None
    has_monsters = on_map and bool(room.monsters or (room.pit and room.pit.below))
    is_deadly = on_map and room.number in deadly and not is_finale
    marks: dict[Mark, object] = {
        "monsters": has_monsters and not is_deadly,
        "deadly": is_deadly,
        "ruler": on_map and is_finale,
        "figure": role == "figure",
        "clue": any(each.clue and each.room == room.number for each in dungeon.story.inscriptions),
        "prize": room.number == dungeon.prize_room and dungeon.story.hook,
    }
    return tuple(mark for mark, is_here in marks.items() if is_here)


def _map(
    level: int, dungeon: Dungeon, edition: Edition, marks: Mapping[int, tuple[Mark, ...]], *, players: bool
) -> LevelMap:
    rooms, (width, height), words = dungeon.levels[level], edition.text_area, edition.words
    height -= _BESIDE_MAP[edition.paper]
    own = None if players else dungeon.own_map
    above = Markup()
    if own and own.picture:
        across, down = own.picture.size
        tall = min(height, width * down / across)
        above = _image(own.picture, tall * across / down, words.say("map.labels.title"))
        height -= tall
        # A wide picture may leave space for the diagram, which has the marks that the picture lacks.
        if height < _DIAGRAM_ROW * (1 + sqrt(_ROWS_SQUARED_TO_A_ROOM * len(rooms))):
            return LevelMap(level, above, [])
    if caption := own.caption if own else "":
        height -= 10 + len(caption) * _CAPTION_LETTER / width
    if dungeon.is_to_scale:
        picture = draw_level(
            rooms, players=players, width=width, height=height, words=words, family=dungeon.plan, marks=marks
        )
    else:
        names = _names(dungeon, edition)
        picture = draw_diagram(
            rooms, names, players=players, width=width, height=height, words=words, marks=marks
        )
    symbols = legend(rooms, players=players, family=dungeon.plan, marks=marks)
    named = [(words.say(f"map.legend.{id_}"), Markup(symbol)) for id_, symbol in symbols]
    return LevelMap(level, above + Markup(picture), named, caption)


def _image(picture: Picture, width: float, title: str) -> Markup:
    address = f"data:image/{picture.format};base64,{''.join(picture.data)}"
    style = f"display: block; margin: 0 auto; max-width: 100%; width: {width:.1f}mm"
    return Markup(svg.element("img", src=address, alt=title, style=style))
