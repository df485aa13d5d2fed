"""A likeness cut into SVG, from the back of the picture to the front."""

from circumrules.portraits import birds, face, frame, hair, marks
from circumrules.portraits.coats import draw_coat
from circumrules.portraits.hats import HATS
from circumrules.portraits.head import Head
from circumrules.portraits.headdresses import HEADDRESSES
from circumrules.portraits.knife import GRAIN, Knife
from circumrules.portraits.likeness import PROFILE, Likeness
from circumrules.portraits.things import draw_thing
from circumrules.printing.woodcuts import woodcut

HEADGEAR = HATS | HEADDRESSES
# A portrait's height, for a width of 1.
TALLNESS = frame.HEIGHT / frame.WIDTH


def draw_likeness(likeness: Likeness, width: float) -> str:
    """An SVG picture, `width` millimetres across."""
    knife = Knife()
    frame.GROUNDS[likeness.ground](knife)
    _draw_sitter(knife, likeness)
    if likeness.thing:
        draw_thing(knife.at(31.6 + 50j), likeness.thing, "rings" in likeness.marks)
    frame.draw_border(knife)
    view = (GRAIN * frame.LEFT, GRAIN * frame.TOP, GRAIN * frame.WIDTH, GRAIN * frame.HEIGHT)
    return woodcut(knife.shapes(likeness.facing), view, width, "portrait")


def _draw_sitter(knife: Knife, likeness: Likeness) -> None:
    hat = HEADGEAR.get(likeness.hat)
    knife = _posed(knife, likeness, hat.height if hat else 38)
    head = Head(knife, likeness)
    body = knife.at(30j * (likeness.length - 1)).bent(lambda spot: _shouldered(spot, likeness))
    if hat and hat.behind:
        hat.behind(head, head.crown, likeness)
    draw_coat(body, likeness)
    marks.draw_trinkets(body, likeness.marks)
    covered = bool(hat and hat.covers_crown)
    if likeness.stock == "bird":
        birds.draw_bird(head, covered)
    else:
        _draw_head(head, covered, ears=not (hat and hat.covers_ears))
    if hat:
        hat.front(head, head.crown, likeness)
    if likeness.stock == "bird":
        birds.draw_beak(head)
        return
    if likeness.ears in ("long", "lop", "pointed") and "hidden-ears" not in likeness.marks:
        face.draw_ear(head)
    if "horsetail" in likeness.marks:
        hair.draw_horsetail(head)
    if not (hat and hat.covers_ears):
        marks.draw_ear_marks(head)
    hair.draw_beard(head)
    face.draw_mouth(head)
    hair.draw_moustache(head)
    face.draw_nose(head)
    if likeness.stock != "human":
        face.draw_tusks(head)
    marks.draw_face_marks(head)


def _posed(knife: Knife, likeness: Likeness, height: float) -> Knife:
    """The sitter is as large as the hat allows, and leans back to make room for a beak or a tool."""
    if likeness.hair == "topknot":
        height = max(height, 49)
    scale = min(1.1, 110 / (height + (70 if "chest" in likeness.marks else 60)), 1.14 / likeness.width)
    back = 2 + 4 * bool(likeness.thing) + 3 * (likeness.turn == PROFILE)
    if likeness.stock == "bird":
        scale, back = min(scale, 1 / likeness.width), 8
    elif likeness.ears in ("long", "lop"):
        scale, back = min(scale, 1.04 / likeness.width), 1
    return knife.at(complex(-back, max(frame.TOP + 4 + height * scale, -9)), scale)


def _draw_head(head: Head, covered: bool, ears: bool) -> None:
    face.draw_skull(head, covered)
    face.draw_creases(head)
    marks.draw_skin_marks(head)
    face.draw_eyes(head)
    hair.draw_hair(head, covered)
    if ears and (head.likeness.hair in hair.ABOVE_THE_EAR or head.in_profile):
        face.draw_ear(head)


def _shouldered(spot: complex, likeness: Likeness) -> complex:
    """The chest turns a little with the head, and narrow shoulders slope."""
    x, beyond_neck = spot.real, max(0, abs(spot.real) - 13)
    turned = x * likeness.width**0.6 + 0.45 * min(likeness.turn, 9) * max(0, 1 - (x / 30) ** 2)
    below_frame = 14 * (spot.imag > 71)
    return complex(turned, spot.imag + beyond_neck * (1 - likeness.shoulders) + below_frame)
