"""The axis, from the way in through the porch to the sanctuary."""

from itertools import cycle, islice

from circumrules.dice import Stream
from circumrules.dungeon.plans.ground import STEPS, Block, Form, Level, Passage, straight
from circumrules.dungeon.plans.temple.styles import PORCHES, Style

_SKETCHES = 12


def raise_axis(rooms: int, depth: float, style: Style, stream: Stream) -> Level:
    """A row of rooms about `depth` squares long, with enough of `rooms` left over for the wings."""
    sketches = [_sketch(rooms, style, stream) for _ in range(_SKETCHES)]
    forms = min(sketches, key=lambda sketch: abs(STEPS + sum(form.deep + 1 for form in sketch) - 1 - depth))
    site = Level(finale=len(forms) - 1)
    y = STEPS
    for form in forms:
        room = site.build(Block(form.shape, -(form.across // 2), y, form.across, form.deep))
        if room:
            site.plan(Passage(room - 1, room, straight((0.5, y - 1), "south", 1)))
        y += form.deep + 1
    site.open_main_entrance()
    return site


def _sketch(rooms: int, style: Style, stream: Stream) -> list[Form]:
    sanctuary = stream.choice(style.sanctuaries)
    if rooms == 1:
        return [sanctuary]
    between = min(rooms - 2, stream.between(1 + (rooms + 2) // 12, 1 + (rooms + 2) // 6))
    # In a small temple nothing may dwarf the sanctuary.
    largest = 81 if rooms > 16 else 49 if rooms > 7 else 35
    modest = [[form for form in forms if form.across * form.deep <= largest] for forms in style.procession]
    procession = [stream.choice(choices) for choices in islice(cycle(modest), between)]
    return [stream.choice(PORCHES), *procession, sanctuary]
