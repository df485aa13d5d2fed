"""Names, numbers and gate letters."""

from collections.abc import Iterator

from circumrules.language.wording import Wording
from circumrules.printing import svg
from circumrules.town.describe.places import gate_letters
from circumrules.town.drawing.pen import TownPen, spots
from circumrules.town.plans import shapes
from circumrules.town.plans.model import MARK_RADIUS, Label, TownPlan

# In map units. On A5 the map is 124 mm wide, where this is just over 6.5 pt.
TYPE_SIZE = 19
ITALIC = {"font_family": "Alegreya", "font_style": "italic"}
CAPITALS = {"font_family": "Alegreya SC", "font_weight": "bold"}


def lettering(pen: TownPen, plan: TownPlan, words: Wording) -> str:
    names = "".join(_name(pen, label, words) for label in plan.labels)
    return names + "".join(_marks(pen, plan, words))


def _name(pen: TownPen, label: Label, words: Wording) -> str:
    size = TYPE_SIZE * pen.unit
    name = words.say(f"town.map.labels.{label.kind}", name=words.entry(f"town.{label.kind}.{label.id}"))
    lines = name.split("\n")
    style = CAPITALS if label.kind == "quarters" else ITALIC
    text = "".join(
        svg.text(line, (0, (row - (len(lines) - 1) / 2 - 0.06) * size), size, **style)
        for row, line in enumerate(lines)
    )
    return svg.element("g", text, transform=f"translate({label.at[0]} {label.at[1]}) rotate({label.angle})")


def _marks(pen: TownPen, plan: TownPlan, words: Wording) -> Iterator[str]:
    """A place's number is white on a black disc; a gate's letter is black in a white square."""
    size = TYPE_SIZE * pen.unit
    yield pen.dots(spots(site.mark for site in plan.sites), 2 * MARK_RADIUS + 3, "#fff")
    yield pen.dots(spots(site.mark for site in plan.sites), 2 * MARK_RADIUS)
    for number, site in enumerate(plan.sites, 1):
        link = svg.leading_to(f"place-{number}", svg.circle(*site.mark, 2 * MARK_RADIUS * pen.unit))
        yield svg.text(str(number), site.mark, size, fill="#fff", font_weight="bold", **link)
    plates = [shapes.box(complex(*gate.mark), 1, 22 * pen.unit, 22 * pen.unit) for gate in plan.gates]
    yield pen.boxes(plates, 1.1)
    for letter, gate in zip(gate_letters(words), plan.gates, strict=False):
        yield svg.text(letter, gate.mark, size)
    for x, y in (landmark.at for landmark in plan.landmarks if landmark.kind == "compass"):
        yield svg.text(words.say("town.map.north"), (x, y - 43 * pen.unit), size * 1.2, **CAPITALS)
