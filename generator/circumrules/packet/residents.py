"""What a packet adds to the roster of its town: the patron, and what people know of the dungeon."""

from circumrules.dice import Stream
from circumrules.dungeon.describe.story import StoryText
from circumrules.language.wording import Wording
from circumrules.loading.content import Content
from circumrules.packet.model import Packet
from circumrules.roster.model import PATRON
from circumrules.roster.own.guessing import PeopleVocabulary
from circumrules.roster.own.model import GivenPerson
from circumrules.rules.record import Name
from circumrules.town.describe.places import quoted
from circumrules.town.market import more_tellers
from circumrules.town.residents import Residents, home_at, in_every_language


def with_patron(residents: Residents, packet: Packet, theirs: Content, content: Content) -> Residents:
    """`theirs` is the packet's own content, which has its story. The roster is rolled with `content`."""
    count = min(
        len(StoryText(packet.dungeon, theirs.wording(each)).rumours) for each in theirs.book.phrases.languages
    )
    hearsay = [_rumour(packet, index, theirs) for index in range(count)]
    needed = list(residents.needed)
    if packet.town:
        # The same keepers tell them as on the town's pages.
        for number in dict.fromkeys(more_tellers(packet.town, count)):
            needed[number - 1] = needed[number - 1].but(knows=hearsay.pop(0))
    if patron := _patron(packet, theirs, content):
        needed.append(patron)
    return residents._replace(needed=tuple(needed), hearsay=tuple(hearsay))


def _rumour(packet: Packet, index: int, theirs: Content) -> Name:
    def say(words: Wording) -> str:
        story = StoryText(packet.dungeon, words)
        text, true = story.rumours[index]
        return words.say(
            f"patrons.heard.{'sound' if true else 'idle'}", place=story.title, text=quoted(text, words)
        )

    return in_every_language(theirs, say)


def _patron(packet: Packet, theirs: Content, content: Content) -> GivenPerson | None:
    """One of a project's story is known only by the signature on the letter."""
    legend = packet.dungeon.story
    key = f"patrons.stories.{legend.id}.{legend.hook}"

    def hook(words: Wording, part: str) -> str:
        return StoryText(packet.dungeon, words).hook(part)

    def name(words: Wording) -> str:
        return words.say_if_any(key) or hook(words, "signed") or words.say("patrons.unnamed")

    if not hook(theirs.wording(theirs.settings.language), "text"):
        return None
    known = content.book.town.patrons.get(legend.id, {}).get(legend.hook or "")
    patron = GivenPerson(
        name=in_every_language(theirs, name),
        title=in_every_language(
            theirs, lambda words: words.say_if_any(f"{key}.title") or words.say("patrons.title")
        ),
        knows=in_every_language(theirs, lambda words: hook(words, "text")),
        home=_home(packet, content),
        rank=PATRON,
        want="",
        secret="",
        gender=known.gender if known else None,
        age=known.age if known else None,
        trade=known.trade if known and known.trade in content.book.people.trades else None,
    )
    return PeopleVocabulary(content).guess(patron)


def _home(packet: Packet, content: Content) -> Name | None:
    if not (town := packet.town):
        return None
    numbers = range(1, len(town.places) + 1)
    lodgings = [n for n in numbers if content.book.town.places[town.places[n - 1].kind].lodges_patrons]
    number = (
        packet.sequel.patron_place
        if packet.sequel
        else Stream(packet.seed, "patron").choice(lodgings or numbers)
    )
    return home_at(town, number, "lodges", content)
