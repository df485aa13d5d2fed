"""Everything that is settled about a portrait before it is cut."""

from dataclasses import dataclass
from typing import Literal

from circumrules.portraits.textures import Shade, Weave

# The `turn` of a head that is seen from the side.
PROFILE = 18


@dataclass(frozen=True)
class Likeness:
    """Sizes are shares of the usual. A text names one of the drawings in the module of that name."""

    female: bool
    age: int
    stock: Literal["human", "half-goblin", "goblin", "bird"]
    # The pose. `turn` is how far the nose is from the middle of the head; `gaze` is from -1 to 1.
    facing: int
    turn: float
    tilt: float
    gaze: float
    # The build.
    width: float
    length: float
    jaw: float
    chin: float
    shoulders: float
    # The face. `frown` and `smile` are from -1 to 1.
    eyes: str
    eye_size: float
    eye_gap: float
    brows: str
    frown: float
    nose: str
    nose_size: float
    mouth: str
    smile: float
    ears: str
    # What grows on it.
    shade: Shade
    hair: str
    wave: float
    beard: str
    moustache: str
    beak: str
    plumage: str
    # What is worn and held. `trim` is the pattern of braid.
    hat: str
    hat_weave: Weave
    dark_fur: bool
    coat: str
    weave: Weave
    trim: str
    thing: str
    ground: str
    marks: frozenset[str] = frozenset()
