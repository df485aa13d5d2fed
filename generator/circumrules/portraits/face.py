"""The skull and its features, for anyone who has no beak."""

from typing import NamedTuple

from circumrules.portraits.curves import oval, points, spaced, symmetric
from circumrules.portraits.head import Head
from circumrules.portraits.knife import Knife
from circumrules.portraits.likeness import Likeness


class _Eye(NamedTuple):
    """How far the lids part above and below, how far the outer corner lifts, and the fold above."""

    above: float
    below: float
    slant: float
    fold: float
    pupil: float = 2.4


EYES = {
    "almond": _Eye(3, 1.9, 0.3, 1.9),
    "large": _Eye(3.7, 2.5, -0.2, 1.8, 2.9),
    "round": _Eye(3.9, 3.1, 0, 1.7, 1.7),
    "heavy": _Eye(1, 2.3, -0.3, 3.4),
    "narrow": _Eye(1.7, 1, 1.3, 0),
    "sly": _Eye(1.3, 1.9, 1.1, 2.2),
    "sad": _Eye(2.8, 1.9, -1.6, 2),
    "merry": _Eye(3, -0.1, -0.4, 0),
    "lowered": _Eye(-1.8, 1.8, 0, 5),
}
# From between the brows, round the tip, to the lip. Then how far back the nostril reaches.
NOSES = {
    "straight": ("2.6 -5, 2.2 0, 4.6 6.5, 6.4 11, 4.6 13.2, 1.2 13.6", 4.4),
    "fine": ("2.8 -5, 1.8 0, 3.2 7, 4.6 11, 3.2 12.8, 0.8 13", 3),
    "button": ("2.6 -4, 1.6 1, 2.6 5.6, 5 8.6, 4.2 11.2, 1 11.8", 3.2),
    "hawk": ("2.4 -5, 2.8 -2, 7.4 3, 9.2 10, 7.6 15.4!, 4.6 13.4, 1 13.4", 4.4),
    "snub": ("2.4 -4, 1.2 1.6, 3.6 5.6, 7.4 6.6, 7 10.4, 1.6 12.2", 4.6),
    "potato": ("2.4 -4, 1.8 2.4, 6.4 6.4, 8.2 11, 5.4 14.8, 0.4 14.2", 5.6),
    "long": ("2.4 -5, 2.4 0, 7.4 7.6, 11.6 13, 9.6 14.6, 1.4 13.8", 4),
    "drooping": ("2.4 -5, 2.4 0, 5.8 7, 7.2 13.6, 4.2 16.6, 0.8 14", 4.8),
    "broken": ("2.4 -5, 1.8 -1.6!, 6.8 2.2!, 4.4 6!, 8 10.6, 6 13.8, 1 13.8", 5.4),
    "flat": ("2.6 -3, 2.2 1.4, 6.4 4.6, 8.2 8.6, 5.6 11.4, 1 12", 7),
}
# The thickness of a brow, and the height of its arch.
BROWS = {
    "thin": (1.2, 2.6),
    "arched": (2, 3),
    "level": (2.3, 1),
    "thick": (3.4, 1.8),
    "bushy": (3, 1.6),
    "enormous": (5, 3),
    "none": (0, 0),
}
# The outline, then the folds inside it.
EARS = {
    "round": ("1 -1, -2.4 -3, -5 0, -4.2 6, -1.4 10, 1.6 9", "-0.4 1, -2.4 -0.4, -2.6 3.6, -0.4 6.6"),
    "big": ("1 -2, -4 -6, -9 -2, -7.6 6.6, -2.4 11.6, 1.6 9.6", "-0.6 0, -4.4 -2.8, -5.6 2, -1.4 7.4"),
    "pointed": ("1 -1, -4 -4.4, -10 -10!, -8 1, -3 9, 1.6 9", "-0.6 2, -6.6 -4.4!, -4.6 2.6, -1 6.6"),
    "long": ("1 -2, -7 -5, -18 -11!, -12.6 1, -4 9.6, 1.6 9", "-0.6 1.6, -12.6 -5.6!, -8 1.6, -1.6 6.6"),
    "lop": ("1 -2, -7 -3.6, -17 3!, -10 8.6, -3 10, 1.6 9", "-0.6 1.6, -6 0.4, -12 3!, -6 6, -1.6 6.6"),
    "bitten": ("1 -2, -4 -6!, -3 -1!, -6 0!, -3.6 3!, -8 4.6!, -3 11.6, 1.6 9.6", "0 3, -2.4 6.4, 0 8"),
}
EAR = -21.5 + 0j

_TURNED = (
    "0 -28, 14 -24, 20.4 -13, 20.8 -5, 20 0, 21.4 7, 19 17, "
    "11 26, 0 29.5, -10 27, -18.4 18.6, -22 6, -23.4 -9, -17 -23"
)
_SIDE = (
    "-2 -28, 12 -24, 18.6 -14, 20.4 -5, 19.6 0, 20 13, "
    "21.4 17, 19.6 19.4!, 20.8 21.2, 19 23.6, 20 27.4, 15 30.4, "
    "3 26.6, -6 17!, -16 15, -23.4 -4, -18 -22"
)


def draw_skull(head: Head, covered: bool) -> None:
    """A `covered` skull stops at the hat's brim, so that no hat is too narrow for it."""
    likeness = head.likeness
    if not head.in_profile and (likeness.turn < 5 or likeness.ears in ("big", "pointed", "long", "lop")):
        _ear(head.skull.stretched(-1).at(EAR + 0.4 * likeness.turn), likeness.ears)
    knife = head.skull if head.in_profile else head.face
    outline = points(_SIDE if head.in_profile else _TURNED)
    if covered:
        outline = [complex(point.real, max(point.imag, -19)) for point in outline]
    knife.shape(outline, 1.6)
    if "swarthy" in likeness.marks:
        knife.hatch(outline, -20, 2.2, 0.5)
    if "pale" in likeness.marks:
        return
    if head.in_profile:
        knife.shade("-4 8!, -4 17, 4 26, 14 29!, 14 8!", 4 if likeness.female else 7, -28, 1.9, 0.9)
    else:
        reach = 12 if likeness.stock == "goblin" else 5 + 0.7 * likeness.turn - 3 * likeness.female
        knife.shade(outline, reach, -28, 1.9, 1.2 if likeness.stock == "goblin" else 0.9)


def draw_ear(head: Head) -> None:
    _ear(at_ear(head), head.likeness.ears)


def at_ear(head: Head) -> Knife:
    return head.skull.at(-6 if head.in_profile else EAR + 0.15 * head.likeness.turn)


def _ear(knife: Knife, kind: str) -> None:
    outline, fold = EARS[kind]
    knife.white.fill(outline)
    knife.line(outline, 1.6, ends=0.4)
    knife.line(fold, 1)


def draw_eyes(head: Head) -> None:
    likeness = head.likeness
    for side in head.sides:
        knife = head.side(side).at(9.8 * likeness.eye_gap)
        pale = "pale-eyes" in likeness.marks or (side == -1 and "odd-eyes" in likeness.marks)
        _eye(knife.at(0, likeness.eye_size), head, EYES[likeness.eyes], side, pale)
        _brow(knife, head, side)


def _eye(knife: Knife, head: Head, eye: _Eye, side: int, pale: bool) -> None:
    half, likeness = 5.4, head.likeness

    def lid(x: float, height: float) -> complex:
        return complex(x, -height * (1 - (x / half) ** 2) - eye.slant * x / half)

    upper, lower = ([lid(x, height) for x in (-half, -2.6, 2, half)] for height in (eye.above, -eye.below))
    if eye.above > 0:
        knife.white.fill([*upper, upper[-1], *lower[2::-1], lower[0]])
        centre = complex(-2.2 if head.in_profile else 1.9 * side * likeness.gaze, -0.4)
        iris = [
            complex(
                spot.real,
                max(lid(spot.real, eye.above).imag, min(lid(spot.real, -eye.below).imag, spot.imag)),
            )
            for spot in oval(centre, eye.pupil, eye.pupil * 1.05, 8)
        ]
        if pale:
            knife.shape(iris, 0.6)
            knife.dot(centre, 0.85)
        else:
            knife.fill(iris)
            if eye.above + eye.below > 4.5 and eye.pupil > 2:
                knife.white.dot(centre - 0.7j + 0.7 * side, 0.6)
        knife.line(lower, 0.75, ends=0.3)
    knife.line([*upper[:3], upper[3] + 1.1 + 0.3j], 1.7 if likeness.female else 1.5, ends=0.25)
    if eye.fold:
        knife.line([lid(x, eye.above + eye.fold - 0.8) - 0.9j for x in (-half + 0.4, 0, half)], 0.7)
    if likeness.female and likeness.age < 45:
        knife.wedge(upper[3] - 0.6 - 0.5j, upper[3] + 2.4 - 1.8j, 1.1)
    if likeness.age > 44:
        knife.line("-3.4 3.6, 1 4.8, 5.4 2.8", 0.7)


def _brow(knife: Knife, head: Head, side: int) -> None:
    likeness = head.likeness
    (width, arch), frown = BROWS[likeness.brows], likeness.frown
    lift = 1.8 * ("raised" in likeness.marks and side == -1) + (likeness.eyes in ("round", "large"))
    line = [
        complex(-6.8, -5.6 + 1.9 * frown),
        complex(0, -5.8 - arch - lift),
        complex(7.6, -5.2 - 1.7 * frown - lift),
    ]
    if likeness.brows in ("bushy", "enormous"):
        tufts = spaced(line, 4)
        for spot in tufts[::-1]:
            tuft = [spot + step * width / 3 for step in points("-1.6 1.2, -0.4 -2, 5 -3.4!, 2.6 0.8")]
            if likeness.shade == "white":
                knife.shape(tuft, 1.1)
            else:
                knife.fill(tuft)
    elif width:
        knife.line(line, width, ends=0.3 if width > 2 else 0)
    else:
        for spot in spaced(line, 5):
            knife.dot(spot, 0.45)


def at_nose(head: Head) -> Knife:
    size = head.likeness.nose_size
    return head.skull.at(head.likeness.turn - 0.6).stretched(
        min(size, 1.1) if head.in_profile else size, size**0.4
    )


def draw_nose(head: Head) -> None:
    likeness, knife = head.likeness, at_nose(head)
    ridge, back = NOSES[likeness.nose]
    base = points(ridge)[-1].imag
    if head.in_profile:
        knife.white.fill([-2 - 4j, *points(ridge)[1:], -2 + 12j])
    whole = [*points(ridge), complex(-back, base - 1), -1.5 + 3j, -3j]
    knife.white.fill(whole)
    if "dark-nose" in likeness.marks:
        knife.hatch(whole, 60, 1.4, 0.95)
    knife.line(ridge, 1.3 if likeness.female else 1.6, ends=0.35)
    wing = knife.at(complex(-back, base))
    wing.line("2.2 -4.8, 0.1 -3, 0 -0.8, 2 0", 1.1, ends=0.2)
    knife.line(
        [complex(1.4 - back, base - 0.2), complex(1.4 - back / 2, base - 1.1), complex(1.8, base)], 1.5
    )
    if not likeness.female:
        for y in (0.5, 2.4, 4.3, 6.2):
            knife.wedge(complex(-1.2, y - 0.6), complex(-3.4 - y / 6, y + 0.9), 0.7)


def draw_mouth(head: Head) -> None:
    likeness = head.likeness
    knife, lift = head.face.at(19.2j), 2 * likeness.smile
    half = {"lips": 5.2, "small": 4.6, "wide": 9.5}.get(likeness.mouth, 7)
    left = complex(-half, -lift - 2.6 * ("smirk" in likeness.marks))
    right = complex(half, -lift)
    if head.in_profile:
        _mouth_from_the_side(head.skull.at(19.4j), likeness)
    elif likeness.mouth in ("grin", "gap", "one-tooth", "fangs", "black-teeth"):
        _open_mouth(knife, likeness.mouth)
    elif likeness.mouth == "lips":
        knife.fill([left, left, *points("-1.8 -1.9, 0 -1.1!, 1.8 -1.9"), right, right, 0.5j])
        knife.fill([left + 1 + 0.9j] * 2 + [1.1j] + [right - 1 + 0.9j] * 2 + points("2 3, -2 3"))
        knife.line("-2.4 5.6, 0 5.2, 2.4 5.6", 0.6)
    elif likeness.mouth == "open":
        knife.fill(oval(1j, 3.2, 2.6))
        knife.line("-3 5.2, 0 5.9, 3 5.2", 0.9)
    else:
        knife.line([left, -2.2 - 0.3j, 0.2j, 2.2 - 0.3j, right], 1.5, ends=0.3)
        knife.line([-half / 2 + 2.6j, 3.6j, half / 2 + 2.6j], 1.4)
        knife.line([left - 0.2 - 1.4j, left - 0.9, left - 0.5 + 1.5j], 0.8)


def _mouth_from_the_side(knife: Knife, likeness: Likeness) -> None:
    corner = complex(8 if likeness.mouth == "wide" else 12, -1.6 * likeness.smile)
    knife.line([corner, 16 + 0.2j, 20.4], 1.3, ends=0.4)
    if likeness.mouth == "lips":
        knife.fill([corner + 2, corner + 2, *points("19.6 -2.6, 21.4 -2, 19.8 0!, 20.8 1.8, 18.6 2.6")])
    else:
        knife.line([corner + 0.4 - 1.6j, corner - 0.6, corner + 1.6j], 0.8)


def _open_mouth(knife: Knife, kind: str) -> None:
    knife.fill(symmetric("0 -1, 4 -1.4, 8.6 -2.6!, 5.4 3.2, 0 5"))
    if kind == "one-tooth":
        knife.white.fill("-3 -0.6!, 0 -0.4!, -0.2 3!, -2.7 3!")
    elif kind == "black-teeth":
        knife.white.lines("-6 0.8, 0 2.2, 6 0.8; -3 -0.6, -3 1.8; 0 -0.4, 0 2.2; 3 -0.6, 3 1.8", 0.5)
    elif kind == "fangs":
        for x in (-5.2, -2.6, 0, 2.6, 5.2):
            knife.white.wedge(complex(x, -0.5), complex(x, 3.6 - abs(x) / 4), 2.5)
    else:
        knife.white.fill(symmetric("0 -0.2, 4 -0.6, 6.6 -1.2!, 5 1.3, 0 2.3"))
        knife.line("-0.4 -1, -0.4 3", 2 if kind == "gap" else 0.4, ends=1)
    knife.line("-3.4 6.6, 0 7.2, 3.4 6.6", 0.9)


def draw_tusks(head: Head) -> None:
    likeness = head.likeness
    size = 0.72 if likeness.stock == "half-goblin" else 0.9 if likeness.female else 1.15
    outline = (
        "-2 1!, -1.6 -2.6!, 2 -3!, 2 1!"
        if "stumps" in likeness.marks
        else "-2 1!, -0.8 -3.6, 2.4 -8.6!, 2.8 -3, 1.8 1!"
    )
    for side in (-1,) if "one-tusk" in likeness.marks else head.sides:
        knife = head.side(side).at(6.6 + 20j, 1.15 if "stumps" in likeness.marks else size)
        knife.shape(outline, 1)
        if side == -1 and "capped" in likeness.marks:
            knife.fill("-1.4 -3!, 2.6 -9.4!, 3.2 -2.4!")


def draw_creases(head: Head) -> None:
    """What age and flesh do to a face."""
    likeness, marks = head.likeness, head.likeness.marks
    age = 90 if "wrinkled" in marks else likeness.age
    for side in head.sides:
        knife = head.side(side)
        if age > (44 if likeness.female else 30) or likeness.stock == "goblin":
            knife.line("9 10.6, 12 14.6, 12.6 20.6" if head.in_profile else "6.4 10.6, 10 14.6, 11 20.6", 1)
        if age > 52 or "laugh-lines" in marks:
            knife.lines("16.4 -0.6, 19.6 -2.4; 16.6 1, 20 1.4; 16 2.6, 19 5", 0.8)
        if age > 60 or "gaunt" in marks:
            knife.line("17.6 7, 14.4 12, 14 21", 0.9)
        if age > 80:
            knife.lines(
                "6 6, 11 7.8, 16 6; 3 21.6, 4 25; 7 21, 8.4 24.6; 17.6 12, 16.4 16, 16.4 19; 3 14.6, 4 17",
                0.75,
            )
    if likeness.stock == "goblin":
        head.face.lines("-4 -2, 0 -3, 3 -2; -18 6, -14 9, -9 8; -5 25.6, 0 26.6, 5 25.6", 1.1)
    _furrows(head, age)
    if likeness.jaw > 1.1 and not head.in_profile:
        head.face.line("-9 24, -4 26.6, 2 26.8, 7 24.6", 0.9)


def _furrows(head: Head, age: int) -> None:
    if age > 40 + 12 * head.likeness.female:
        head.face.line("-12 -12, -6 -13.4, 0 -12.4, 6 -13.4, 12 -12", 0.7)
    if age > 55:
        head.face.line("-10 -15.4, 0 -16.2, 10 -15.4", 0.7)
    if head.likeness.frown > 0.5:
        head.face.lines("-1.6 -10.6, -1 -8, -1.4 -5.4; 1.6 -10.6, 1 -8, 1.4 -6", 0.8)
