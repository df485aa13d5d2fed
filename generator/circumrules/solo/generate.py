"""The kit for play without a referee. Its tables are fixed; a seed gives it a party and a first errand."""

from circumrules.characters.party import HeroOptions, check_party_size, roll_party
from circumrules.characters.supplies import roll_fee, with_means, with_potions, with_scrolls
from circumrules.dice import Stream
from circumrules.packet.difficulty.scaling import with_scaled_supplies
from circumrules.rules.rulebook import Rulebook
from circumrules.solo.fitting import fit_foes
from circumrules.solo.model import Errand, SoloKit, SoloOptions


def roll_solo(book: Rulebook, seed: str, options: SoloOptions) -> SoloKit:
    check_party_size(options.party)
    stream = Stream(seed)
    party = roll_party(book, stream.part("party"), options.party, HeroOptions(options.level, options.origins))
    is_fitted = options.level <= book.solo.fitted_up_to_level
    patron = with_scaled_supplies(book, options.level) if is_fitted else book
    # Nobody knows yet what the temple holds, so the patron provides against everything.
    party = with_means(book, tuple(with_potions(patron, character) for character in party), book.monsters)
    for boss in book.solo.bosses:
        party = with_scrolls(patron, party, boss)
    foes = fit_foes(book, party, options.level, stream.part("fitting")) if is_fitted else None
    errand = _roll_errand(book, stream.part("errand"), options.level)
    return SoloKit(seed=seed, options=options, errand=errand, party=party, foes=foes)


def _roll_errand(book: Rulebook, stream: Stream, level: int) -> Errand:
    def row(table: str) -> str:
        return stream.part(table).weighted(book.solo.faces(table, book.phrases))

    return Errand(
        patron=row("patron"),
        aim=row("aim"),
        place=row("place"),
        days=max(1, stream.part("days").roll(book.solo.road_days)),
        fee=roll_fee(book, level, stream.part("fee")),
    )
