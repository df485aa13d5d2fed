"""What a packet's difficulty asks for."""

from circumrules.dungeon.ruler import with_ruler
from circumrules.errors import RequestError
from circumrules.packet.difficulty.scaling import with_scaled_supplies
from circumrules.packet.model import Packet, PacketOptions
from circumrules.rules.rulebook import Rulebook
from circumrules.rules.setting.fitting import WinBand


def with_difficulty(options: PacketOptions) -> PacketOptions:
    """The options with their difficulty named. Only a one-shot that is stocked in advance can be fitted."""
    if options.pace == "one-shot" and options.key != "live":
        return options.but(difficulty=options.difficulty or "fair")
    cause = "--key live" if options.key == "live" else "--pace as-written"
    asked = {
        "--difficulty": options.difficulty not in (None, "as-rolled"),
        "--hours": options.hours is not None,
    }
    for option, is_asked in asked.items():
        if is_asked:
            raise RequestError(
                f"{option} is for a one-shot that is stocked in advance, so it cannot go with {cause}. "
                "Leave out one of the two."
            )
    return options.but(difficulty="as-rolled")


def odds_for(book: Rulebook, options: PacketOptions) -> WinBand | None:
    difficulty = options.difficulty
    return None if difficulty is None or difficulty == "as-rolled" else book.fitting.difficulties[difficulty]


def patrons_rules(book: Rulebook, packet: Packet) -> Rulebook:
    """The rules by which a patron supplies this party: for its level, and against the ruler in its form."""
    book = with_ruler(book, packet.dungeon.boss)
    return with_scaled_supplies(book, packet.fitting.level) if packet.fitting else book
