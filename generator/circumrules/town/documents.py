"""A town's pages: as a document of their own, or for a packet to include."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from circumrules.printing.edition import Document, Edition
from circumrules.town.describe.market import MarketText, describe_market
from circumrules.town.describe.places import Hearsay, TownText, describe_town
from circumrules.town.model import Town, TownResult

# In millimetres: as wide as the map can be and leave room for the title and the longest key.
_MAP_WIDTH = {"a4": 186, "letter": 174, "a5": 124}


class TownPages(NamedTuple):
    """What templates/town/pages.html needs, under the name `town`."""

    map: Markup
    text: TownText
    market: MarketText


def town_pages(
    town: Town, edition: Edition, hearsay: Sequence[Hearsay] = (), treasure_gp: int | None = None
) -> TownPages:
    """`hearsay` is put in the mouths of keepers, and a buyer is named for valuables worth `treasure_gp`."""
    from circumrules.town.drawing.map import draw_town

    book, words = edition.book, edition.words
    return TownPages(
        Markup(draw_town(town.plan, words, _MAP_WIDTH[edition.paper])),
        describe_town(town, book, words, hearsay),
        describe_market(town, book, words, treasure_gp),
    )


def documents(result: TownResult, edition: Edition) -> list[Document]:
    pages = town_pages(result.town, edition)
    return [Document("", pages.text.name, "town/town.html", {"town": pages})]
