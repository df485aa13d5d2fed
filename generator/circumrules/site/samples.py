"""What the site's downloads page offers beside the rulebook, made as their commands make them."""

from circumrules.characters.generate import roll_characters
from circumrules.characters.model import CharactersOptions
from circumrules.loading.content import Content
from circumrules.packet.generate import roll_packet
from circumrules.packet.model import PacketOptions
from circumrules.pipeline import attach_content
from circumrules.result import Result
from circumrules.screen.model import Screen

_SEED = "sample"


def samples(content: Content) -> dict[str, Result]:
    results: dict[str, Result] = {
        "screen": Screen(),
        "sheets": roll_characters(content.book, "", CharactersOptions(blank=True)),
        "packet": roll_packet(content.book, _SEED, PacketOptions()),
    }
    return {name: attach_content(result, content) for name, result in results.items()}
