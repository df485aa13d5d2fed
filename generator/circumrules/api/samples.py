"""What the site's downloads page offers beside the rulebook, made as their commands make them."""

from circumrules.api.printing import stamp
from circumrules.loading.content import Content
from circumrules.world.characters import CharactersOptions, roll_characters
from circumrules.world.packet import PacketOptions, roll_packet
from circumrules.world.result import Result
from circumrules.world.screen import Screen

_SEED = "sample"


def samples(content: Content) -> dict[str, Result]:
    results: dict[str, Result] = {
        "screen": Screen(),
        "sheets": roll_characters(content.book, "", CharactersOptions(blank=True)),
        "packet": roll_packet(content.book, _SEED, PacketOptions()),
    }
    return {name: stamp(result, content) for name, result in results.items()}
