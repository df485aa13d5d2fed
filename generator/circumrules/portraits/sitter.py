"""From what anyone can see of a person to a likeness. The rest is drawn by lot, from the name."""

from collections.abc import Set
from dataclasses import replace
from typing import NamedTuple

from circumrules.dice import Stream
from circumrules.portraits import wardrobe
from circumrules.portraits.birds import BEAKS, PLUMAGES
from circumrules.portraits.drawing import HEADGEAR
from circumrules.portraits.frame import GROUNDS
from circumrules.portraits.hair import ABOVE_THE_EAR, MOUSTACHES
from circumrules.portraits.likeness import PROFILE, Likeness
from circumrules.portraits.looks import BUILDS, FEATURES, LOOKS, Changes
from circumrules.portraits.races import of_race, pick
from circumrules.portraits.textures import DARK, Shade, Weave

_WEAVES: tuple[Weave, ...] = (
    "plain",
    "plain",
    "dark",
    "dark",
    "striped",
    "checked",
    "spotted",
    "starred",
    "sprigged",
)
_WRAPS = ("kerchief", "shawl", "veil", "hood", "wimple")
_MARRIED = ("povoinik", "coif", "horns", "halo", "kokoshnik", *_WRAPS)
# A beak leaves no room for these.
_POLES = ("bardiche", "spear", "fork", "sword", "sabre", "bow", "gun", "staff", "crozier", "torch", "spade")
_UNIFORMS = ("cassock", "mail", "scales", "plate", "jerkin")
_SEEN_IN_PROFILE = {
    "blush",
    "rouge",
    "gaunt",
    "pale",
    "raised",
    "hair",
    "ear",
    "earring",
    "swarthy",
    "sables",
    "rings",
    "chest",
    "specks",
    "burrs",
    "sash",
    "amulets",
}
_SHORT_BEARDS = ("", "short", "stubble", "three-hairs")


class Sitter(NamedTuple):
    """Only what an onlooker sees, so that a portrait can go on the players' pages.

    `calling` is a trade or a class. `gear` begins with what is in hand.
    """

    name: str
    race: str
    female: bool
    age: int | None = None
    estate: str = ""
    calling: str = ""
    build: str = ""
    look: str = ""
    gear: tuple[str, ...] = ()
    features: tuple[str, ...] = ()


def likeness_of(sitter: Sitter) -> Likeness:
    """Face and dress have a stream each, so that a new trade or a new coat leaves the face alone."""
    stream = Stream(sitter.name, "portrait")
    age = sitter.age or stream.part("age").choice((19, 22, 25, 28, 32, 36, 42, 48, 57))
    likeness = Likeness(
        female=sitter.female,
        age=age,
        **_pose(stream.part("pose")),
        **_face(sitter.female, age, stream.part("face")),
        **_hair(sitter, age, stream.part("hair")),
        **_dress(sitter, age, stream.part("dress")),
    )
    seen = [LOOKS.get(sitter.look, {}), *(FEATURES[feature] for feature in sitter.features)]
    for changes in (
        BUILDS.get(sitter.build, {}),
        of_race(sitter.race, sitter.female, stream.part("race")),
        *seen,
    ):
        marks = likeness.marks | changes.get("marks", frozenset())
        likeness = replace(likeness, **{**changes, "marks": marks})
    return _tidied(_in_plain_view(likeness, {name for changes in seen for name in changes}))


def _pose(stream: Stream) -> Changes:
    return {
        "facing": stream.choice((-1, 1)),
        "turn": stream.choice((2, 4, 5, 6, 7, 8, PROFILE, PROFILE, PROFILE)),
        "tilt": stream.uniform(-7, 7),
        "gaze": stream.choice((-1, -0.5, 0.3, 1)),
        "ground": stream.choice(list(GROUNDS)),
    }


def _face(female: bool, age: int, stream: Stream) -> Changes:
    stout = stream.uniform(-1, 1)
    soft = female and age < 50
    return {
        "stock": "human",
        "width": 1 + 0.1 * stout - 0.02 * female,
        "length": stream.uniform(0.94, 1.1) - 0.05 * stout - 0.04 * female,
        "jaw": stream.uniform(0.9, 1.1) + 0.08 * stout - 0.05 * female,
        "chin": stream.uniform(-2, 1 if soft else 3),
        "shoulders": 1 + 0.12 * stout - 0.15 * female,
        "eyes": pick(
            stream,
            "almond almond large large heavy sly sad merry " + ("lowered" if female else "narrow round"),
        ),
        "eye_size": stream.uniform(0.86, 1.14),
        "eye_gap": stream.uniform(0.93, 1.1),
        "brows": pick(
            stream,
            "thin arched arched level" if female else "arched level thick thick" + " bushy" * (age // 25),
        ),
        "frown": stream.uniform(-0.8, 0.6 if soft else 1),
        "nose": pick(
            stream,
            "fine fine button button straight snub snub long hawk"
            if soft
            else "straight hawk snub potato long drooping",
        ),
        "nose_size": stream.uniform(*((0.8, 1.05) if soft else (0.9, 1.25))),
        "mouth": pick(stream, "lips lips lips lips grin" if soft else "plain plain plain small grin"),
        "smile": stream.uniform(-0.7, 1),
        "ears": "round",
        "beak": stream.choice(list(BEAKS)),
        "plumage": stream.choice(PLUMAGES),
        "marks": frozenset(["blush"] if stream.chance(0.55 if soft else 0.1) else []),
    }


def _hair(sitter: Sitter, age: int, stream: Stream) -> Changes:
    shades: tuple[Shade, ...] = ("black", "black", "brown", "fair")
    greying = stream.between(48, 62)
    shade, wave = stream.choice(shades), stream.choice((0, 0, 0.7, 1.1))
    if sitter.female:
        hair, beard, moustache = pick(stream, "plait plait plaits long"), "", ""
    else:
        hair = pick(stream, "parted parted bowl bowl curls shock swept long" + " bald bald" * (age > 42))
        beard = pick(
            stream,
            "- - - short stubble"
            if age < 25
            else "round spade wedge forked bush short goat stubble - -" + " long long" * (age > 50),
        )
        moustache = pick(stream, "- - thin" if age < 25 else " ".join(MOUSTACHES))
        if sitter.estate == "clergy" and age >= 25:
            hair, beard, moustache = "long", pick(stream, "long wedge forked spade round"), "drooping"
    return {
        "shade": "white" if age >= greying else shade,
        "wave": wave,
        "hair": hair,
        "beard": beard,
        "moustache": moustache,
    }


def _dress(sitter: Sitter, age: int, stream: Stream) -> Changes:
    usual = wardrobe.ESTATES.get(sitter.estate, wardrobe.ADVENTURER)
    own = (wardrobe.TRADES if sitter.estate else wardrobe.CLASSES).get(sitter.calling, wardrobe.Dress())
    if sitter.female:
        maiden = age < 24 and sitter.estate not in ("", "clergy")
        hats = own.womens_hats or (
            wardrobe.MAIDENS_HATS[sitter.estate in ("gentry", "merchants")] if maiden else usual.womens_hats
        )
        coats = own.womens_coats or usual.womens_coats
    else:
        hats, coats = own.hats or usual.hats, own.coats or usual.coats
    hat, coat, thing = (pick(stream, options) for options in (hats, coats, own.things or usual.things))
    armour = [wardrobe.ARMOUR[item] for item in sitter.gear if item in wardrobe.ARMOUR]
    weapons = [wardrobe.WEAPONS[item] for item in sitter.gear if item in wardrobe.WEAPONS]
    return {
        "hat": hat,
        "coat": armour[0] if armour else coat,
        "thing": weapons[0] if weapons and weapons[0] != "dagger" else thing,
        "hat_weave": stream.choice(_WEAVES),
        "weave": stream.choice(_WEAVES),
        "dark_fur": stream.chance(0.55),
        "trim": pick(stream, "teeth teeth gems pearls bars"),
    }


def _in_plain_view(likeness: Likeness, fixed: Set[str]) -> Likeness:
    """Takes off or turns aside whatever would hide the look. The look itself has set the `fixed` fields."""
    marks, hat = likeness.marks, HEADGEAR.get(likeness.hat)
    changes: Changes = {}
    if "plaited" in marks:
        changes |= {"hair": "plait"} if likeness.female else {"beard": "plaited"}
    hides_ear = "ear" in marks and hat and hat.covers_ears
    wraps = likeness.hat in _WRAPS and (
        marks & {"chest", "hair", "plaited", "bristles"} or likeness.stock == "bird"
    )
    if (hides_ear or wraps) and "hat" not in fixed:
        changes["hat"] = "skufia" if likeness.hat == "veil" else "coif" if likeness.female else ""
    if "hair" in marks:
        changes["hat"] = "ribbon" if likeness.female else ""
    if "chest" in marks and likeness.beard not in _SHORT_BEARDS:
        changes["beard"] = "short"
    if (
        "chest" in marks
        and "coat" not in fixed
        and likeness.stock != "bird"
        and likeness.coat not in _UNIFORMS
    ):
        changes["coat"] = "smock"
    if "ear" in marks and likeness.hair not in ABOVE_THE_EAR:
        changes["hair"] = "sleek" if likeness.female else "bowl"
    if likeness.turn == PROFILE and (
        marks - _SEEN_IN_PROFILE or fixed & {"mouth", "beard", "brows"} or likeness.hair == "mane"
    ):
        changes["turn"] = 7
    if likeness.width * likeness.jaw > 1.2 and "jaw" not in fixed:
        changes["jaw"] = 1.2 / likeness.width
    return replace(likeness, **changes)


def _tidied(likeness: Likeness) -> Likeness:
    """Parts that do not go together."""
    changes: Changes = {}
    if likeness.moustache and likeness.mouth in ("grin", "open"):
        changes["mouth"] = "plain"
    if likeness.female and likeness.hat in _MARRIED and not likeness.marks & {"plaited", "hair", "ear"}:
        changes |= {"hair": "sleek", "marks": likeness.marks | {"drops"}}
    if likeness.marks & {"ear", "moulting"}:
        changes["ground"] = "rosettes"
    if likeness.hat and likeness.hair == "shock":
        changes["hair"] = "bowl"
    if likeness.stock == "bird" and likeness.hat == "earflaps":
        changes["hat"] = "fur-cap"
    if likeness.stock == "bird" and likeness.thing in _POLES:
        changes["thing"] = ""
    is_black = likeness.hat in ("klobuk", "veil", "skufia") or likeness.hat_weave in DARK
    if changes.get("ground", likeness.ground) in ("arch", "curtain") and (
        is_black or likeness.stock == "bird"
    ):
        changes["ground"] = "sprig" if likeness.ground == "arch" else "plain"
    return replace(likeness, **changes)
