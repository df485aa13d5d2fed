"""The pictures that a story may have on its title page."""

from typing import Literal

Cover = Literal[
    "church",
    "wilds",
    "caged-thunder",
    "chalk-crosses",
    "copper-mistress",
    "drowned-bell",
    "horse-barrows",
    "last-laugh",
    "last-watch",
    "long-wedding",
    "lost-letter",
    "ninth-tsarevich",
    "sable-tribute",
    "salt-mother",
    "stolen-faces",
    "twelfth-sister",
    "uncut-thread",
    "walled-hermits",
]
