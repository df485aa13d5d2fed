"""Rolling what ties a packet to the party's last adventure."""

from circumrules.dice import Stream
from circumrules.dice.deck import Deck
from circumrules.packet.model import Packet, PacketOptions
from circumrules.rules.rulebook import Rulebook
from circumrules.town.generate import roll_town


def with_unplayed_story(book: Rulebook, seed: str, options: PacketOptions) -> PacketOptions:
    """Once every story has been played, the one that was played longest ago."""
    if options.before is None or options.story is not None:
        return options
    bosses = set(book.stocking.bosses)
    able = [
        id_ for id_, story in book.stories.items() if not story.rulers or bosses & {*story.rulers.values()}
    ]
    played = Deck(options.before.sequel.stories)
    return options.but(
        story=played.draw_far_apart(able or list(book.stories), Stream(seed, "sequel", "story"))
    )


def as_sequel(book: Rulebook, packet: Packet) -> Packet:
    """Give the packet the party's town, a place there for its patron, and a link to the last adventure."""
    before = packet.options.before
    assert before
    sequel, stream = before.sequel, Stream(packet.seed, "sequel", len(before.sequel.stories))
    town = before.town or roll_town(book, packet.seed, "middling")
    numbers = range(1, len(town.places) + 1)
    homes = [n for n in numbers if book.town.places[town.places[n - 1].kind].lodges_patrons]
    elsewhere = [n for n in homes if n != sequel.patron_place]
    sequel = sequel.but(patron_place=stream.part("place").choice(elsewhere or homes or numbers))
    if last := sequel.last:
        known = [part for part, name in last if name]
        links = [f"{part}.{id_}" for part in known for id_ in book.phrases.ids(f"sequel.links.{part}")]
        if links:
            sequel = sequel.but(link=Deck(sequel.links).draw_far_apart(links, stream.part("link")))
    return packet.but(town=town, sequel=sequel, options=packet.options.but(town=True, before=None))
