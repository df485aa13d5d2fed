"""A room's monsters and its pit, in words."""

from circumrules.dungeon.describe.scene import Scene
from circumrules.dungeon.model import Monsters, Patrol, Pit
from circumrules.language.phrase import capitalise
from circumrules.rules.monsters import Band
from circumrules.rules.references import is_of_a_story
from circumrules.rules_text.monsters import monster_name


def counted(scene: Scene, band: Band) -> str:
    """As a sentence opens with them: "*Five ghouls* in leather aprons"."""
    words, key, n = scene.words, f"monsters.{band.monster}", len(band.health)
    number = words.say_if_any(f"packet.key.numbers.{n}", monster=words.entry(key)) or words.text(n)
    if n == 1:
        they = scene.label("lone", monster=monster_name(band.monster, words))
    elif words.has(f"{key}.counted"):
        they = scene.label("counted", number=number, monsters=words.say(f"{key}.counted", n=n))
    else:
        they = scene.label("uncounted", number=number, monsters=monster_name(band.monster, words, n))
    return f"*{capitalise(they)}* {scene.story.say(f'camps.{scene.room.camp}.mark', n=n)}".strip()


def guards_aloud(scene: Scene, monsters: Monsters, *, as_sentries: bool) -> str:
    """For sentries, and for a room that has no words of its own for being occupied."""
    if as_sentries:
        return scene.label("sentries_here", monsters=counted(scene, monsters), n=len(monsters.health))
    here = scene.label("guards_here", monsters=counted(scene, monsters), n=len(monsters.health))
    return f"{here} {doing(scene, monsters)}".strip()


def doing(scene: Scene, monsters: Monsters) -> str:
    return scene.phrase("doings", monsters.doing, n=len(monsters.health)) if monsters.doing else ""


def patrol_text(scene: Scene, patrol: Patrol, count: int) -> str:
    source = scene.label("patrol_source", room=patrol.source) if patrol.source else ""
    if patrol.source and scene.dungeon.room(patrol.source).camp != scene.room.camp:
        source = scene.label("patrol_spying", source=source)
    arrival = scene.label("patrol", n=count, rounds=patrol.after_rounds, source=source)
    ending = f" {scene.label('surprises', n=count)}" if patrol.surprises else scene.label("heard")
    stay = scene.label("patrol_stays", n=count)
    return f"{scene.phrase('patrols', patrol.sign, n=count)} {arrival}{ending} {stay}"


def peace(scene: Scene, count: int, *, own_words: bool) -> str:
    """What avoids the fight: the room's own way, or else that of the band's camp."""
    own = scene.say("peace", n=count) if own_words else ""
    return own or scene.story.say(f"camps.{scene.room.camp}.peace", n=count)


def pit_part(scene: Scene, pit: Pit, part: str) -> str:
    """`seen` is read aloud, and `name` is its bold word. Both are empty for a pit that has only a tell."""
    return scene.phrase(f"pits.{pit.sprung_by}", pit.tell, part, where=_pit_place(scene, pit))


def pit_text(scene: Scene, pit: Pit) -> str:
    """How it is sprung, and what the fall does."""
    words, story = scene.words, scene.story
    if is_of_a_story(pit.tell):
        below = story.say(f"pits.below.{pit.kind}") or words.say(f"rules.pits.{pit.kind}.name")
        depth = "bottomless" if pit.kind == "bottomless" else "deep"
        sentences = [pit_part(scene, pit, "text"), scene.label(f"pit_{depth}.{pit.sprung_by}", below=below)]
    else:
        kind = words.say(f"rules.pits.{pit.kind}.name")
        sentences = [
            scene.label("pit", kind=kind, place=_pit_place(scene, pit)),
            pit_part(scene, pit, "trigger"),
            scene.label(f"sprung_by_{pit.sprung_by}"),
        ]
    effect = f"fitting.pits.{pit.kind}" if pit.harm else f"rules.pits.{pit.kind}.effect"
    sentences.append(words.say(effect, harm=pit.harm))
    if pit.below:
        own = story.say("pits.way_out") if is_of_a_story(pit.tell) else ""
        sentences += [scene.label("chamber"), own or scene.label("chamber_way_out")]
    return " ".join(filter(None, sentences))


def pit_tell(scene: Scene, pit: Pit) -> str:
    """How a careful party notices it. A story's pit says so in its `text`."""
    if is_of_a_story(pit.tell):
        return ""
    return pit_part(scene, pit, "tell" if pit.sprung_by == "object" else "")


def _pit_place(scene: Scene, pit: Pit) -> str:
    drawn = next((fixture for fixture in scene.room.fixtures if fixture.kind == "pit"), None)
    if drawn is None:
        return scene.label("pit_places.way_out" if pit.in_corridor else "pit_places.anywhere")
    if drawn.corridor_to and is_of_a_story(pit.tell):
        # It is read aloud, so it gives no room's number.
        return scene.label(f"pit_places.towards.{drawn.spot}")
    return (
        scene.label("pit_places.corridor", room=drawn.corridor_to) if drawn.corridor_to else scene.spot("pit")
    )
