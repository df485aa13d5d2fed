# Pairs that tie two rooms together; {room} is the other room’s number.
tube:
  here: A clay pipe in the wall carries every whisper to room {room}.
  there: A plaster ear on the wall speaks with the sounds of room {room}.
cord:
  here: A greasy cord rings a handbell in room {room}, drawing whatever is there to stare at it.
  there: A handbell hangs on a cord from room {room}; anyone here turns to look when it rings.
tally:
  here: Half a tally stick lies here; its notches match the half in room {room}.
  there: Half a tally stick hangs here. Joined to the half from room {room}, it is a pass that one band of the dead will honour.
mirror:
  here: A shard of mirror on the wall shows room {room}, dimly.
  there: A broken mirror hangs here; the gap left by one shard looks into room {room}.
riddle:
  here: "Scratched on the wall: “Who makes me needs me not; who needs me knows it not” (answered in room {room})."
  there: “A coffin” is scratched here; said aloud at the riddle in room {room}, it earns the speaker one reroll.
skull:
  here: A skull whispers for its body, which lies in room {room}.
  there: Headless bones lie here; given their skull from room {room}, they point to the nearest treasure and crumble.
thread:
  here: A red thread tied to a nail leads safely, round any pit, to room {room}.
  there: A red thread ends here in a dead man’s fist; it leads round any pit to room {room}.
candles:
  here: Lighting a black candle stub here lights its twin in room {room}.
  there: A black candle stub burns whenever its twin from room {room} does, wherever they are carried.
boots:
  here: A red left boot shuffles an inch at a time towards its fellow in room {room}.
  there: A red right boot taps its toe; worn with the left from room {room}, it adds 10 ft to a jump.
letter:
  here: An undelivered note reads “I said yes”; it was meant for the one who waits in room {room}.
  there: A dead youth waits with a wilted wreath; given the note from room {room}, he yields his good sabre.
clapper:
  here: A bronze clapper lies here, lost from the handbell in room {room}.
  there: A handbell lacks its clapper (room {room}); made whole, it rings once, and the dead kneel for a round.
flue:
  here: Smoke from any flame is sucked into a vent, and comes out in room {room}.
  there: A sooty vent comes from room {room}; a fire there fills this room with smoke in a turn.
grain:
  here: A trail of millet from a torn sack leads to room {room}.
  there: A trail of millet from room {room} ends at a dead looter, who still has two days’ food.
pots:
  here: Anything small dropped into a blue pot here turns up in its twin in room {room}.
  there: A blue pot, mortared down, holds a button and a tooth that were dropped into its twin in room {room}.
slates:
  here: Whatever is chalked on a slate here appears on another in room {room}.
  there: A slate says “Is anyone there?”; it shares its writing with the slate in room {room}.
doll:
  here: An empty cradle basket rocks and whimpers; its doll is in room {room}.
  there: A straw doll lies here; put back in its basket in room {room}, it restores 1d4 of the bearer’s health.
stencil:
  here: A sheet of birch bark is cut with little windows, to fit the writing in room {room}.
  there: Letters cover one wall; through the stencil from room {room} they read “Where iron fails, try silver; where silver fails, fire”.
brothers:
  here: A dead musketeer has scratched “Wait for me, brother”; the brother is in room {room}.
  there: A dead musketeer sits waiting; lay his brother from room {room} beside him, and both shout a warning at the next ambush.
shadow:
  here: A shadow with no owner paces the wall; he lies in room {room}, and it will follow a light there.
  there: A corpse casts no shadow; led back from room {room}, the shadow mimes what waits in the next room.
tile:
  here: A loose stove tile shows the tail of a firebird; the rest is in room {room}.
  there: A tiled firebird on the wall lacks its tail (room {room}); completed, it lights this room like noon.
sluice:
  here: Turning a green tap here douses every flame in room {room}.
  there: The vault is pierced like a sieve; a tap in room {room} sends down a brief cloudburst.
scabbard:
  here: An empty scabbard rattles when pointed towards its sword, in room {room}.
  there: A rusty sword lies here; sheathed in its scabbard from room {room}, it comes out bright, and magic for one fight.
eye:
  here: A glass eye lies here; held to one’s own, it sees from its socket in room {room}.
  there: A plaster face has one glass eye; the other, in room {room}, sees all that happens here.
debt:
  here: A note pinned to the wall says “I owe Sysoi one knife”; Sysoi lies in room {room}.
  there: A corpse holds out its palm for the knife owed in room {room}; any knife buys its dry tinderbox and three torches.
song:
  here: The first half of a lullaby is written here; it ends in room {room}.
  there: The end of the lullaby from room {room} is written here; sung whole, it makes the dead sway idly for a round, once.
blood:
  here: Drag marks begin at a dropped cap and lead to room {room}.
  there: Drag marks from room {room} end at a bareheaded corpse; given its cap, it unclenches a fist holding chalk and a whistle.
echo:
  here: "This room has no echo: it comes out in room {room} instead."
  there: Echoes arrive here of whatever is shouted in room {room}, and draw all eyes to the vault.
weights:
  here: A stone weight hangs on a chain; pulling it down hoists the lamp in room {room}.
  there: An iron lamp hangs by a chain from room {room}; cut at either end, it falls for {rules.hazards.light} damage.
accuser:
  here: "Charcoal on the wall: “Yevsei left me to them” (Yevsei is in room {room})."
  there: A dead man clutches a note, “I went for help”; carried to the accusation in room {room}, it wipes the wall clean.
needle:
  here: A needle floating in a cup points always at the lodestone in room {room}.
  there: A lodestone on a string lifts a pound of iron, and draws the needle from room {room} at any distance.
gloves:
  here: A stiff glove copies every move of its fellow in room {room}.
  there: Whoever wears the glove lying here also moves the one from room {room}, wherever it has been left.
recipe:
  here: A healer’s note says “Steep in the black jug”; the root pinned to it needs the jug from room {room}.
  there: A black jug stands here; the root from room {room}, steeped in it for a turn, restores 1d6 health.
painting:
  here: A wall painting shows room {room}, with whatever is in it now.
  there: A painter’s dry brushes lie here; the picture he made, in room {room}, still keeps up with events.
watchword:
  here: "“Ask: is the night long?” is chalked here; the reply is in room {room}."
  there: "“Reply: long enough for all” is chalked here; with the challenge from room {room}, it gets the party past one band of the dead."
peg-leg:
  here: A wooden leg stands here; its owner hopped on as far as room {room}.
  there: A one-legged corpse has written “Twist my leg”; the leg, in room {room}, unscrews to give lockpicks.
roots:
  here: A pale hop vine comes through the wall; tugged, it thrashes noisily in room {room}.
  there: Dry hops hang from the vault, and rattle distractingly when their stem is tugged in room {room}.
breath:
  here: A corked bottle is labelled “Last words”; their speaker lies in room {room}.
  there: A corpse gapes in mid-word; uncork the bottle from room {room} here, and it answers one question about this place.
hobby-horse:
  here: A child’s drawing shows a hobby horse, and the way to room {room}.
  there: A hobby horse lies here; brought to the drawing in room {room}, it is taken by unseen hands, which leave a sling.
footprints:
  here: Two footprints are inlaid in the floor; standing in them swaps one with anyone standing in those in room {room}.
  there: Two inlaid footprints match a pair in room {room}; two people standing in both at once change places.
diary:
  here: "A diary’s first leaf lies here: “Five of us, in good heart”; the last is in room {room}."
  there: "The last leaf of the diary from room {room} reads: “The dead leave the fallen for later. Fight on.”"
pestle:
  here: An iron pestle hops an inch whenever its mortar, in room {room}, is touched.
  there: A small iron mortar stands here; with the pestle from room {room} it grinds a silver coin fine enough to coat a blade for one hit.
nail:
  here: A long nail is driven into a footprint; its maker lies in room {room}.
  there: A corpse strains to lift one foot; pull the nail in room {room}, and it walks off the shortest way out.
bow:
  here: A curved bow lies here, made for the fiddle in room {room}.
  there: A three-stringed fiddle hangs here; with the bow from room {room}, it sets the dead dancing for a round before the strings snap.
warm-stone:
  here: One stone in the wall is icy, and warms while anything living is in room {room}.
  there: A stone in the wall bears a handprint; it turns icy while the dead are walking in room {room}.
