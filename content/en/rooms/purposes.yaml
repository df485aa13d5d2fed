# A fixture’s blank, such as {altar}, is filled with where the map draws it.
porch:
  name: Porch
  scenes:
    shoes:
      seen: Bast shoes stand in pairs under the benches {benches}, toes inward; nobody came back for them.
      handle: Tied over boots, the shoes muffle every step, until the first fight tears them to shreds.
    bowls:
      seen: Begging bowls line the benches {benches}, each with a pair of finger bones hooked over the rim.
      handle: Give bread, and every bowl tips towards the shortest way to the temple’s heart. Give money, and they spit it out.
    tally:
      seen: "Chalk strokes cover the benches {benches}: hundreds under “In”, eleven under “Out”."
      handle: The chalk hangs on a string. Whoever marks themselves “Out” in advance gains +1 on their next save.
    staves:
      seen: Pilgrims’ staves lean in sheaves against the benches {benches}; one has put out leaves.
      handle: The green staff is ten feet long and sound. It drops a leaf whenever the dead are within 30 ft; it has three.

lodge:
  name: Watchman’s lodge
  scenes:
    rattle:
      seen: A sheepskin lies on the stove {stove}, still curled to the shape of a sleeper.
      handle: "Under the sheepskin is the watchman’s clapper. Two knocks mean “all’s well”: skeletons and zombies that hear them stand easy for a round, once."
    register:
      seen: Strips of birch bark spill from the cold stove {stove}, where someone tried to burn the visitors’ list.
      handle: A turn’s piecing shows that the list goes on long after the temple fell. The party’s names come last, one misspelt.
    collar:
      seen: A dog chain runs from the stove {stove} to a spiked collar, still buckled.
      handle: The collar fits a human neck. The first ghoul’s bite to hit its wearer only tears it off.
    saucer:
      seen: A saucer of fresh milk stands beside the crumbling stove {stove}.
      handle: "Scratched beside it: “For the house spirit. He has nowhere else.” Add food, and something one of the party has lost turns up in their boot."

lavatorium:
  name: Pilgrims’ washing place
  scenes:
    ladle:
      seen: A stone basin {font} brims with rainwater; a birch ladle circles in it, never slowing.
      handle: Floated in any vessel, the ladle turns its handle towards the nearest walking dead. Its third answer splits it.
    towels:
      seen: Embroidered towels hang round the basin {font}, each printed with a grey face.
      handle: "Wipe yours and it takes the grey look: skeletons and zombies pick other targets first, until you sweat it off in one fight."
    ram:
      seen: A clay ewer with a ram’s head swings on its chain above the basin {font}.
      handle: "Tipped, the ewer pours warm water and a tooth. Under the handle is scratched: “Wash going in. Going out, burn your clothes.”"
    ice:
      seen: The basin {font} is frozen solid, with a lantern burning inside the ice.
      handle: A turn’s chipping frees the lantern. It burns blue for six turns, and no wind or water can put it out.

belfry-foot:
  name: Under the belfry
  scenes:
    rope:
      seen: A bell has crashed through the vault and sits {bell}; the masonry it brought down lies {rubble}.
      handle: Fifty feet of sound rope are pinned beneath the bell. Freeing them takes a turn, or one heave and a clang heard in every room.
    felt:
      seen: A bell lies on its side {bell}, its tongue swaddled in felt; broken beams and brick lie {rubble}.
      handle: The felt will sole four pairs of boots for silent walking. Unwrapped, the bell hums of itself at every death in the temple.
    flogged:
      seen: A bell {bell} has been flogged and its ears struck off; the pieces lie in the rubble {rubble}.
      handle: "The bell’s sentence is nailed up: “For ringing the alarm.” Lay an ear back on it, and it clangs once to foil the party’s next surprise."
    ringer:
      seen: A ringer’s boots stick out from under a bell {bell}; the rest of the tower lies {rubble}.
      handle: "Raising the rim takes three people. Inside he scratched: “They stood round it nine days. They do not tire or sleep.”"

landslip:
  name: Landslip
  scenes:
    birch:
      seen: A birch has slid in with the hillside and grows on, white-leaved, from the rubble {rubble}.
      handle: A turn spent stripping its bark yields six torches that light even when wet.
    cart:
      seen: Half a cart juts from the fallen earth {rubble}, one wheel still turning.
      handle: "A bucket of tar hangs from the axle: enough to silence every buckle in the party, or to burn as two flasks of oil."
    prop:
      seen: A single groaning pole holds up the roof above a spill of stones {rubble}.
      handle: "Pulled away by rope, the pole drops the loose roof on a 10 ft square: 2d6 damage, Ref save for none."
    markers:
      seen: Part of a graveyard has slid down and lies {rubble}, its little roofed markers still upright.
      handle: Every grave was opened from below. One marker is aspen, and splits into three good stakes.

diggers-camp:
  name: Grave robbers’ camp
  scenes:
    spoons:
      seen: Five spoons stand in a pot of porridge on the cold brazier {brazier}; four have been licked.
      handle: "The fifth man’s bundle holds a crowbar and a note: “Gone ahead for a look. Leave me some.”"
    shares:
      seen: Bedrolls ring a brazier {brazier}; on the rock, a charcoal sum divides the loot by six, then five, then two.
      handle: The last bedroll hides a bloodied spade and a cloth mask. The mask gives +2 on saves against dust and fumes.
    herb:
      seen: Bunches of grass hang drying over a brazier {brazier}, labelled “Lock-breaking herb, genuine”.
      handle: Eleven bunches are hay. The twelfth, found in a turn by touching each to iron, bursts one lock.
    alarm:
      seen: A string hung with tin mugs surrounds the brazier {brazier} and four slit blankets.
      handle: "The string is unbroken: whatever came did not walk. Wound up, it makes a 30 ft alarm line."

sanctuary:
  name: Inner sanctuary
  scenes:
    curtain:
      seen: A scorched curtain hangs between the columns, half hiding the altar {altar}.
      handle: One hard pull brings the curtain down. Anything solid beneath makes a Ref save or spends a round getting free.
    candles:
      seen: Hundreds of candles burn downwards from the columns’ capitals, dripping up; the altar {altar} is bare.
      handle: "Set an upright flame on the altar and the candles fall: everyone not at the altar makes a Ref save or takes 1d4 damage."
    chandelier:
      seen: An iron chandelier as wide as a threshing floor hangs among the columns, its chain hooked to the altar {altar}.
      handle: Unhooking the chandelier takes a round. It falls for 2d6 damage to all beneath whom iron can hurt; Ref save for none.
    eyes:
      seen: Painted eyes cover the columns, and all of them watch the altar {altar}.
      handle: Once blood is shed the eyes follow the room’s master instead, even unseen. Whoever thinks to watch them cannot be surprised.

throne-hall:
  name: Throne hall
  scenes:
    carpet:
      seen: A red runner leads to the throne {throne}; the brazier {brazier} burns without warmth.
      handle: The runner is not nailed down. Two people hauling together topple anyone standing on it who fails a Ref save.
    lions:
      seen: Two tin lions flank the throne {throne}; a pipe runs from them to the brazier {brazier}.
      handle: "A round spent stoking the coals makes them roar steam: for two rounds, all attacks near the throne are at −2."
    petitions:
      seen: Petitions lie knee-deep round the throne {throne}, and sparks drift from the brazier {brazier}.
      handle: "Kicked over, the brazier fires the paper: a wall of flame for two rounds, 1d6 damage to cross. Nobody’s plea will ever be read."
    precedence:
      seen: Ranks are chalked on the floor, from “Serf” by the brazier {brazier} to “Equal” beside the throne {throne}.
      handle: The master strikes whoever stands highest, and hears out nobody who stands lower than “Guest”, halfway along.

great-tomb:
  name: Great tomb
  scenes:
    chains:
      seen: Four chains run from the vault to a black sarcophagus {sarcophagus}; three have snapped.
      handle: The loose chains hang within reach. A running swing carries one person across the room, over everyone’s heads.
    rye:
      seen: White rye grows waist-high from the floor, all round a sarcophagus {sarcophagus}.
      handle: Anyone lying flat is hidden until they attack. The stalks wither wherever the dead pass, showing their track.
    mica:
      seen: Mica panes line the walls, showing the sarcophagus {sarcophagus} a hundred times over.
      handle: A lantern set on the lid fills the room with light. Only the living are reflected, each a little older.
    hoops:
      seen: Burst iron hoops lie round a sarcophagus {sarcophagus}, with the smith’s hammer beside the last.
      handle: The hammer is still hot. It counts as magic for one hit, then cools for good.

drowned-shrine:
  name: Drowned shrine
  scenes:
    oil:
      seen: Lamp oil weeps from the statue {statue} and spreads in rainbows over the pool {water}.
      handle: "A flame sets the pool ablaze for three rounds: 1d6 damage a round to any body in it."
    wreaths:
      seen: Wreaths with lit candles drift on black water {water}, watched by a statue {statue} green with slime.
      handle: There is a wreath for each of the party. Whoever fishes theirs out may reroll one failed save here; then its candle dies.
    thin-ice:
      seen: A statue {statue} points at a frozen pool {water}; faces press against the ice from below.
      handle: "The ice bears one person. Under two it breaks: Ref save, or lose a round climbing out of the waist-deep water."
    reflection:
      seen: The statue {statue} is headless, yet its reflection in the pool {water} has a head, and moves its lips.
      handle: Whoever spends a round reading the lips learns what the room’s master will do next. A ripple ends it.

bell-vault:
  name: Vault of the great bell
  scenes:
    wedge:
      seen: A bell taller than a horseman stands tilted {bell}, its lip propped on one oak wedge.
      handle: A blow knocks the wedge out. Anything solid lured beneath makes a Ref save or is shut in for two rounds.
    toll:
      seen: A bell hangs a hand’s breadth off the floor {bell}, sweating; a log swings on ropes beside it.
      handle: Ram the bell, and everyone here, living or dead, makes a Will save or loses their next action. The first stroke cracks it.
    silence:
      seen: A huge bell swings {bell} in utter silence, and swallows every sound near it.
      handle: No spell can be spoken within 10 ft. Stopping the bell takes two people a round, and lets out years of screams.
    names:
      seen: Names spiral down a black bell {bell}, cast in the bronze; near the lip is room for a few more.
      handle: Whoever dies here appears on the bell, and rises at the next dusk unless the name is filed off, which takes a turn.

funeral-feast:
  name: Hall of the funeral feast
  scenes:
    places:
      seen: The table {table} is laid with one place for each of the party; the host’s chair stands {throne}.
      handle: "Custom binds this house: nobody seated is attacked until they have eaten, risen or drawn a weapon."
    loving-cup:
      seen: A loving cup steams on the long table {table}, before a chair draped in black {throne}.
      handle: "Whoever toasts the host and drinks makes a Fort save: success restores 1d6 health, failure costs as much. There are three swallows."
    swan:
      seen: A roast swan, refeathered and long dry, presides over the table {table}; claw marks score the high seat {throne}.
      handle: Two people can overturn the table in a round. Those behind it have AC 2 better until the enemy comes round.
    pancakes:
      seen: Funeral pancakes are stacked on the table {table}, one for every year since the chair {throne} was carved.
      handle: The top pancake is warm. Eat it in memory of someone, by name, and gain +2 on Will saves in this room.

oratory:
  name: Oratory
  scenes:
    hollows:
      seen: Before the little altar {altar}, knees have worn two hollows in the floor.
      handle: "Whoever kneels in the hollows sees words cut under the altar’s lip: “Nobody answers. Carry silver.”"
    turned:
      seen: Every icon above the altar {altar} has been turned to the wall.
      handle: Turned back, the icons show the backs of the painted heads. Behind the last is a stub of candle that burns for six turns.
    beads:
      seen: A leather prayer cord lies on the altar {altar}, its ribs clicking over one by one.
      handle: Carried, the cord counts on, and stops dead a round before any patrol arrives. After that it is only leather.
    lamp:
      seen: A red lamp gutters above the altar {altar}; the wall is black with tallies of its refilling.
      handle: Give the lamp a flask of oil, and the giver gains +2 on their next Will save. Otherwise it dies as the party leaves.

ossuary:
  name: Ossuary
  scenes:
    trades:
      seen: Skulls fill the shelves {shelves}, each with its trade inked on the brow.
      handle: Held to the ear, “Mason” whispers whether a room has a secret door. It answers twice, then asks to be put back.
    sorted:
      seen: Bones lie sorted by kind on the shelves {shelves}, with a tally stick of sets issued.
      handle: A turn spent hiding all the left shins ensures that no new skeleton is raised here for a year.
    honey:
      seen: The skulls on the shelves {shelves} are chalk white, save one the colour of honey.
      handle: Whoever carries that skull gains +2 against a mummy’s dread, and dreams of a village where it wants to be buried.
    couple:
      seen: Two skulls on the shelves {shelves} have worn grooves in the wood, inching towards each other.
      handle: "A yard remains. Set the skulls together, and one drops the wire that bound its jaw: a serviceable lockpick."

nave:
  name: Nave
  scenes:
    shadows:
      seen: The shadows of a congregation stain the columns, all bowing towards the altar {altar}.
      handle: Whoever will not bow makes a Will save, or their shadow stays to do it for them until dawn.
    judgement:
      seen: A painted procession of the damned winds round the columns to the altar {altar}; the last figures are still wet.
      handle: Those figures wear the party’s clothes. Whoever wipes out their own gains +1 on their next save, and a stained hand for life.
    mats:
      seen: Quilted prayer mats lie in rows between the columns, all facing away from the altar {altar}.
      handle: Each mat has a name stitched on it. Six tied round the body serve as leather armour, until the first wound.
    censer:
      seen: A censer swings on a long chain between the columns, passing low over the altar {altar}.
      handle: Catching the censer takes a Ref save; failure costs 1d4 damage. Its smoke hides the party’s scent from ghouls for three turns.

spring:
  name: Underground spring
  scenes:
    rags:
      seen: Knotted rags hang from every root above a clear pool {water}.
      handle: "Tie on a strip of your shirt and drink: regain 1d4 health, once. Untie another’s, and you have their cough for a week."
    two-waters:
      seen: "Two trickles feed one pool {water}: moss crowds round the first, and nothing grows by the second."
      handle: A flask of the second water, poured on a corpse, closes its wounds and keeps it from rising. The first is just good water.
    petrified:
      seen: A mitten, a doll and a loaf lie under the drip {water}, all turned to stone.
      handle: Cloth or leather left here for three turns takes a stony crust. A cap makes a helmet that stops 1d4 damage, once.
    mill:
      seen: A toy mill turns in the outflow of a pool {water}, tapping a tiny hammer.
      handle: "Stop the mill, and the silence carries: the party hears whether anything moves in each neighbouring room."

quarry:
  name: Quarry
  scenes:
    wedges:
      seen: A white block stands half split from the rock, its spoil heaped {rubble}.
      handle: "Six iron wedges sit in the crack. Five come out freely; the sixth brings the block down: Ref save or 1d8 damage."
    hand:
      seen: A giant’s hand, roughed out and abandoned, reaches from the chippings {rubble}.
      handle: The carver’s plumb line hangs from a finger. It leans a little towards the temple’s heart, wherever it is carried.
    shells:
      seen: Coiled stone shells the size of loaves litter the rockfall {rubble}.
      handle: Among the shells are five thunder-arrows, smooth and pointed. Scraped into water, all five together restore 1d4 health.
    fetters:
      seen: A chain of eight leg irons leads under a fall of rock {rubble}.
      handle: A turn’s digging frees 20 ft of chain and a file. One fetter had been filed almost through.

hermitage:
  name: Hermit’s cave
  scenes:
    irons:
      seen: A hermit’s penance irons stand upright on the floor, with no hermit in them.
      handle: The irons weigh as much as mail and stop nothing, but the wearer has +2 on Will saves.
    spoon:
      seen: The whole cave is scalloped with tiny scoops; a spoon worn to the stem lies on a pallet.
      handle: "Forty years’ diary runs round the wall. A turn’s reading yields one useful line: “The grey ones pass through iron. Silver stings them” (wights and wraiths)."
    bear:
      seen: Two sleeping hollows are worn in the floor, one a man’s and one a bear’s.
      handle: Between the hollows sits a sealed crock of honey. Spread on hurts, it restores 1 health each to four people.
    circle:
      seen: A chalk circle, redrawn until it stands up like a kerb, surrounds a straw mat.
      handle: The circle holds one person. The dead cannot see whoever is inside, as long as that person keeps their eyes shut.

ice-house:
  name: Ice house
  scenes:
    sturgeon:
      seen: A sturgeon longer than a man lies frozen across the barrels {barrels}.
      handle: The fish is ten days’ food, or a battering ram for the next six turns. After that every ghoul can smell it.
    words:
      seen: Icicles hang over the barrels {barrels}, each with a cloudy breath caught inside.
      handle: "Thawed, each icicle speaks a word of the last talk held here: “Did… you… count… us? …One… too… many.”"
    cranberries:
      seen: Red footprints lead from the barrels {barrels} across a floor of glassy ice.
      handle: The red is only cranberry juice. Anyone who runs here makes a Ref save or falls; ice cleats for one hang on a peg.
    waiting:
      seen: Three winter dead lie on planks across the barrels {barrels}, tagged “Bury at the thaw”.
      handle: The bodies are harmless and perfectly kept. Each tag names a village, whose people would shelter whoever brought the body home.

plague-cave:
  name: Plague burial
  scenes:
    lime:
      seen: Tarred coffins lie stacked {coffins} under a white crust of quicklime.
      handle: There is enough loose lime for two throws. A hit blinds a ghoul, or anything else that needs eyes, for two rounds.
    letter:
      seen: A letter is held out from among the coffins {coffins} in a cleft stick.
      handle: The letter begs a mother’s pardon and gives her street. Whoever takes it without first smoking it makes a Fort save or is at −1 to hit today.
    furrow:
      seen: A single furrow has been ploughed through solid rock round the coffins {coffins}, ending a yard short.
      handle: The ploughshare lies there. A turn’s hard work closes the ring, and then no skeleton or zombie can cross it.
    hook:
      seen: The coffins {coffins} were shoved in from a distance, and lie just as they tumbled.
      handle: The bearer’s 12 ft hook and waxed coat lie where he dropped. The coat gives +2 on saves against disease.

old-shrine:
  name: Older shrine
  scenes:
    greasy:
      seen: A stone idol {statue}, far older than the temple, has a mouth shiny with grease.
      handle: "Feed the idol a day’s rations and ask about one neighbouring room: it sweats if the dead are there."
    face-down:
      seen: A wooden idol lies face down {statue}, roped to a peg like a goat.
      handle: Whoever stands the idol up gains +1 to hit in the next fight. It will be waiting outside their house when they get home.
    hands:
      seen: Ochre handprints swarm over the rock behind a faceless stone woman {statue}.
      handle: One print fits each visitor exactly. Pressing it shows, for a breath, the last creature to pass through here.
    antlers:
      seen: Elk antlers are heaped round a squat idol {statue} bristling with flint arrowheads.
      handle: One arrowhead is warm; on a shaft it counts as magic for one shot. Taking it without leaving an arrow costs 1d4 damage.

saltworks:
  name: Salt works
  scenes:
    line:
      seen: A salt pan sits on a brazier {brazier}; white crust furs the walls like hoarfrost.
      handle: A turn’s scraping fills a bag. Zombies halt for a round at a line of salt, trying to remember the taste.
    salter:
      seen: The salter sits by his brazier {brazier}, crystal all through, one hand held out.
      handle: "Put bread in the hand, and bread and salt make you his guests: the party cannot be surprised in this cave."
    saltpetre:
      seen: Grey needles sprout from the rock; the brazier {brazier} stands in a star of old soot.
      handle: "The needles are saltpetre. A capful thrown on a flame flashes: all who see it make a Ref save or attack at −2 for a round."
    tears:
      seen: Hundreds of tiny bottles surround a brazier {brazier}, each labelled with a widow’s name.
      handle: "Tears were boiled for salt here. One pinch is left: flung at a wraith, it stops it for a round."

monk-cell:
  name: Cell
  scenes:
    unfinished-shoe:
      seen: A straw pallet, a log for a pillow, and one bast shoe half plaited.
      handle: The hooked awl is still in the shoe. Finish it, in a turn, and a sigh of relief leaves the room for good.
    window:
      seen: A window has been painted on the wall, with a river, a haystack and real mica panes.
      handle: A turn spent gazing restores 1 health, once. Each time someone looks, a figure by the haystack is nearer.
    contraband:
      seen: A hair shirt hangs on a peg, above a suspiciously lumpy pallet.
      handle: The shirt is lined with hare fur. The pallet hides tobacco, loaded dice and a flask of strong spirits that burns like oil.
    knocks:
      seen: Rows of dots and letters are scratched beside a spot on the wall worn smooth by knuckles.
      handle: "It is a knocking code, learnt in a turn. Knock any question and the wall replies: “Am I still alive? Be honest.”"

penance-cell:
  name: Penance cell
  scenes:
    peas:
      seen: Dried peas cover the floor, with two bare patches a knee’s width apart.
      handle: Swept up, the peas fill a bag. Skeletons crossing them make a Ref save or fall.
    collar:
      seen: A spiked iron collar hangs from the wall, made so that its wearer could not lie down.
      handle: "Scratched round the collar: “I was right.” Agree aloud, and it falls open, chain and working padlock too."
    bread-town:
      seen: A whole town, moulded from prison bread, covers the floor.
      handle: The temple is in the model, and its roof lifts off. A turn’s study shows the shapes of all the rooms next to this one.
    confess:
      seen: “Say it” is cut into the walls several hundred times.
      handle: Whoever tells the others something truly shameful gains +2 on their next Will save. A liar is struck dumb for a turn.

vestry:
  name: Vestry
  scenes:
    robes:
      seen: Stiff robes lie folded on the shelves {shelves}, their pearls all snipped away.
      handle: Two robes are wearable. Skeletons and zombies bow to the wearers for a round before noticing the breathing; others are not fooled.
    masks:
      seen: "Birch-bark masks fill the shelves {shelves}: goat, bear, crane, and one of you."
      handle: Whoever wears their own face may let it take one failed Will save for them. It cracks, looking appalled.
    sleeves:
      seen: Vestments hang from the shelves {shelves} with their long sleeves knotted together.
      handle: Someone was making a rope. A turn finishes 40 ft of it, which parts under more than one climber.
    sizes:
      seen: Shrouds lie pressed on the shelves {shelves}, with wormwood between the folds and a label on each.
      handle: The labels name living people in the nearest town, with dates. The soonest is next week.

chandlery:
  name: Chandlery
  scenes:
    measured:
      seen: Candles as tall as people hang by their wicks round a brazier {brazier}, each with a hair wound in.
      handle: Each candle burns for a day. Light one, and somewhere a dead servant of the temple says “Thank you”, quite distinctly.
    pouring:
      seen: A pan of wax sits on the brazier {brazier}, beside a bowl of water full of little wax shapes.
      handle: Melting and pouring takes a turn. The wax sets in the shape of the next threat that the party will meet; it works once.
    plugs:
      seen: Wax has overflowed the brazier {brazier} and set across the floor, keeping every footprint.
      handle: The prints go in shod and come out bone. Plugs of the wax give +2 on saves against voices, and leave the wearer deaf.
    tallow:
      seen: Yellow candles and grey ones lie in separate bundles by the brazier {brazier}.
      handle: "There are six of each. The grey are not mutton fat: ghouls go for whoever holds one, or chase it if thrown."

scriptorium:
  name: Scriptorium
  scenes:
    quill:
      seen: A quill scratches by itself at the desk {table}, long dry, cutting through page after page.
      handle: Given ink or blood, the quill writes a true answer to one question about this temple, in three words, and drops.
    margins:
      seen: A half-copied book lies on the desk {table}, its margins crowded with the scribe’s complaints.
      handle: “Cold. Bad ink. The ghoul touched Pakhom and he stood like a post until we poured the healing draught in. Herring again.”
    scroll:
      seen: A pasted scroll spills off the desk {table} and round the room in loops.
      handle: The scroll lists the dead on the temple’s strength. Spend a turn scraping off a name, and the next skeletons or zombies are one fewer, once.
    spectacles:
      seen: Spectacles lie on a blank page on the desk {table}, beside a dish of cinnabar.
      handle: Through the lenses the page says “Behind you”, a scribe’s old joke. They do make any worn inscription legible.

herb-store:
  name: Herb store
  scenes:
    labels:
      seen: Labels have dropped from the jars on the shelves {shelves} and lie about like leaves.
      handle: Two jars are full. The bitter one restores 1d4 health; the sweet one brings a turn’s sleep, unless a Fort save is made.
    horseradish:
      seen: Something has burst its crock and sent white roots along the shelves {shelves}.
      handle: The roots are horseradish, of terrible strength. Chewing it gives +2 on the next save against paralysis, and streaming eyes.
    thistle:
      seen: Dry bunches hang from the shelves {shelves}, all grey but one purple thistle.
      handle: Laid across the way, the thistle keeps back the dead for one round, then crumbles.
    herbal:
      seen: A herbal lies open on the shelves {shelves}, its plants drawn with little human faces.
      handle: "One page is much thumbed: “Sleep-grass and love-root do nothing to the dead. Nor do such spells. Tried on the cellarer.”"

bakehouse:
  name: Bakehouse
  scenes:
    dough:
      seen: Dough has climbed from its tub and halfway up the stove {stove}, and is still rising.
      handle: A lump will gag a bell, stop a crack or take the print of a key. Left in a pack, it fills it in six turns.
    peel:
      seen: A baker’s peel sticks out of the oven {stove}, with a pair of small shoes set neatly on it.
      handle: "The peel is 10 ft of sound ash. Chalked on the oven: “Re-baked the sickly boy as custom bids. He came out well. Too well.”"
    ladders:
      seen: Little ladders of baked dough are stacked on the stove {stove}, for souls to climb.
      handle: Seven ladders are whole. One laid on a fresh corpse keeps it from rising; eaten, it is a day’s food.
    round-loaf:
      seen: A small round loaf sits on the very edge of the stove {stove}, hard as a cannonball.
      handle: Set down, the loaf rolls 60 ft towards the nearest danger and stops. The second time, it does not stop.

kvass-cellar:
  name: Kvass cellar
  scenes:
    swollen:
      seen: One of the barrels {barrels} has swollen almost round, and its hoops tick.
      handle: A sharp blow fires the bung across the room for 1d6 damage, and leaves the floor slick with foam.
    cellarer:
      seen: Two felt boots stick up out of one of the barrels {barrels}.
      handle: The cellarer is pickled, and smiling. His apron holds a gimlet, good for boring a spyhole through planks in a turn.
    grades:
      seen: The barrels {barrels} are chalked “Brethren”, “Guests” and “Guests who ask questions”.
      handle: "The first is sour and the second excellent. The third is better still: Fort save, or 1d6 damage."
    hideout:
      seen: Among the barrels {barrels} stands one with air holes, and a latch on the inside.
      handle: The barrel hides one person from any patrol. Forty days are notched within; the fortieth has a little flower.

well-room:
  name: Well house
  scenes:
    tug:
      seen: The rope of the well {well} is taut, and twitches like a fishing line.
      handle: "Winding for a turn raises 60 ft of rope and a bucket with a note: “Send down a candle.” Do, and it returns full of clean water."
    stars:
      seen: Stars shine in the well {well}, though there is a stone vault overhead.
      handle: A flask of the water glows like a candle for a day. Each flask drawn leaves one star fewer, here and outside.
    grapnel:
      seen: A three-pronged drag lies beside the well {well}, with eleven buckets it has fished out.
      handle: The drag makes a good grappling hook. Cast once more, it brings up a twelfth bucket, with the hand that would not let go.
    spit:
      seen: “Do not spit” is cut round the rim of the well {well}, in letters that grow larger.
      handle: The water is clean. Whoever spits finds every drink foul until they apologise, and needs a Fort save to keep a potion down.

washing-room:
  name: Laying-out room
  scenes:
    soap:
      seen: A grooved slab {table} holds a comb, a pot and a sliver of grey soap.
      handle: "A limb washed with corpse soap goes numb for a day: the first wound’s lost action is ignored. There is enough for one."
    fetters:
      seen: Cut cords litter the floor round the laying-out table {table}; one whole cord lies on it.
      handle: Such cords tie a corpse’s feet. Looped on a zombie’s ankles with a successful attack, it lays the thing to rest.
    paint:
      seen: Pots of white lead and beet rouge stand on the table {table}, round a wooden head for practice.
      handle: A turn’s work makes one person look properly dead. Lying still, they are passed over by anything but a ghoul.
    mirror:
      seen: A wet outline of a body lies on the table {table}, with a small mirror where the lips would be.
      handle: The mirror mists and clears, mists and clears. Taken away, it is an ordinary mirror, and the outline dries.

family-vault:
  name: Family vault
  scenes:
    quarrel:
      seen: A couple are carved on the sarcophagus {sarcophagus}, back to back; stone crumbs lie between them.
      handle: "Each epitaph blames the other. Declare for either: that one’s blessing gives +1 on your next save, the other’s spite −1 on the one after."
    eggs:
      seen: "Red eggs lie on the sarcophagus {sarcophagus}: dozens of dusty shells, and one fresh."
      handle: Someone living still comes here. Their note says, “Grandfather, stop visiting, the children are frightened.” Read aloud, it is answered by one knock.
    tree:
      seen: A painted family tree spreads from the sarcophagus {sarcophagus} across the vault; every face but one is blacked out.
      handle: That face has the nose of one of the party. Claim the kinship aloud, and the next wight met will talk before it fights.
    sledge:
      seen: Funeral sledge runners lean on the sarcophagus {sarcophagus}, their harness laid out ready.
      handle: Lashed together in a turn, the runners let one person drag a fallen friend at full speed, with a dreadful noise.

tithe-office:
  name: Tithe office
  scenes:
    tallies:
      seen: Split tally sticks hang in bundles over the table {table}, one bundle to a village.
      handle: The debts are still collected, in people. Burning the sticks takes a turn and frees three villages, which will hear who did it.
    steelyard:
      seen: A steelyard hangs above the table {table}, weighed down by an empty pan.
      handle: The weight is plugged with lead to cheat the peasants. Unhooked, the steelyard serves as a mace.
    pass:
      seen: Blank passes lie on the table {table}, beside a wooden seal and a last crumb of wax.
      handle: There is wax for one pass. A patrol shown it stops for a round to inspect it, upside down.
    counting:
      seen: Plum stones lie in heaps on the ruled table {table}; now and then one slides across.
      handle: The stones reckon the temple’s dead. A turn’s study tells how many creatures wait in one neighbouring room of the party’s choice.

armoury:
  name: Armoury
  scenes:
    mould:
      seen: The racks {shelves} are stripped bare; a bullet mould lies among the handles of silver spoons.
      handle: "Chalked above: “Lead no use on wights. Spoons work. Out of spoons.” With a fire, the mould makes silver shot from coins in a turn."
    caltrops:
      seen: Poleaxes have rusted into one mass on the racks {shelves}, above a sack labelled “Garlic”.
      handle: "“Garlic” is soldiers’ slang: the sack holds caltrops enough for a 10 ft square. Anything with flesh on its feet crosses at half speed."
    arquebus:
      seen: One arquebus remains on the racks {shelves}, loaded to the muzzle and bound with wire.
      handle: The gun will fire once, for 2d6 damage. The firer makes a Ref save or takes 1d6 as it bursts.
    shields:
      seen: Round shields line the racks {shelves}, every one bitten through at the rim.
      handle: One shield is still sound. A tooth is lodged in it, and chatters when ghouls are within 60 ft.

icon-shop:
  name: Icon workshop
  scenes:
    faceless:
      seen: Boards lie on the table {table}, finished but for the faces; the paints in their eggshells are still wet.
      handle: Paint in a friend, in a turn. The board takes the next 1d4 damage meant for them, and the paints dry up.
    underneath:
      seen: A mild painted face on the table {table} is flaking, and another eye looks out from beneath.
      handle: "A turn’s scraping bares the other face. The scraper makes a Will save: on a success nothing here can frighten them today; otherwise they scream."
    linseed:
      seen: A jug of linseed oil stands on the table {table}, in a nest of smoking rags.
      handle: The rags catch fire in one turn unless scattered. The jug, if saved, is worth three flasks of oil.
    patterns:
      seen: A pattern book lies on the table {table}, its outlines pricked for copying.
      handle: "The last pages were drawn from life: every kind of the temple’s dead. Whoever carries it can name each on sight, and what harms it."

bathhouse:
  name: Bathhouse
  scenes:
    steam:
      seen: The stones on the stove {stove} are still hot, and a birch whisk soaks in a tub.
      handle: Two turns’ steaming, without armour, restores 1d4 health, once each. Whoever goes in third is scalded for as much instead.
    ash-tracks:
      seen: Ash has been sifted over the floor round the stove {stove}, and is printed with huge hen’s feet.
      handle: The bath was heated for the dead. Leave soap or a towel, and the party’s own tracks vanish behind them all day.
    fortune:
      seen: A gap behind the stove {stove} is just wide enough for an arm, and polished by many.
      handle: The first to reach in is touched, at even odds, by something furry (+1 on saves for six turns) or something bare and cold (−1).
    skins:
      seen: Shirts hang on pegs by the stove {stove}; on the last peg, just as neatly, hangs a skin.
      handle: The skin’s owner will want it back. The next zombie offered it leaves the fight to get dressed.

refectory:
  name: Refectory
  scenes:
    ladle:
      seen: Spoons lie round one great bowl on the table {table}; the benches {benches} are pushed back as if in haste.
      handle: The elder’s ladle is dented from rapping foreheads. A skeleton struck with it sits down for a round, ashamed; the third blow breaks it.
    cloth:
      seen: A spotless cloth covers the table {table}, though the benches {benches} are grey with dust.
      handle: Shaken out, the cloth lays a meal for six, once. The food is good, and is missing from some poor family’s supper.
    fast:
      seen: Rules of the fast hang over the table {table}; the benches {benches} have been gnawed.
      handle: "Each week forbids more: meat, bread, water, sleep, breath. Whoever reads to the end needs no food today, and cannot swallow any."
    cups:
      seen: Every cup on the table {table} lies overturned but one; the benches {benches} are toppled.
      handle: "That cup’s owner knew not to drink. The dregs will poison one bait: a ghoul that eats it makes a Fort save or retches for a turn."

library:
  name: Library
  scenes:
    chained:
      seen: The books on the shelves {shelves} are chained; one has strained its chain as far as the table {table}.
      handle: "The stray is a romance, and wants reading. Given a turn, it falls open at a pressed note: “The wrapped ones dread fire” (mummies)."
    letters:
      seen: Black dust drifts under the shelves {shelves}; the books open on the table {table} are blank.
      handle: The dust is fallen letters. A handful thrown at a wall spells out any inscription that was ever scraped off it.
    curse:
      seen: One gap shows in the shelves {shelves}; the missing book lies on the table {table} under a withered hand.
      handle: The flyleaf curses whoever fails to put it back. Shelve it, and the hand points gratefully to the nearest secret door, if there is one.
    thick:
      seen: Wood-bound books sag the shelves {shelves}; the thickest stands on the table {table}, with three arrows in it.
      handle: Strapped to an arm, the book serves as a shield. The arrows got as far as the chapter on meekness.

infirmary:
  name: Infirmary
  scenes:
    straps:
      seen: Straps hang from the sleeping benches {benches}; bandages dry above the tiled stove {stove}.
      handle: The straps were added later, and bitten through. There is clean linen, and a splint that lets a broken leg keep pace for a day.
    case-notes:
      seen: A birch-bark note is pinned to each bench {benches}; a kettle has boiled dry on the stove {stove}.
      handle: "One note reads: “Touched by a wight. Forgot his trade, then his name. Died Tuesday. Up Friday.” The rest are shorter."
    fevers:
      seen: Twelve rag dolls sit on the stove {stove}, one for each fever, facing the empty benches {benches}.
      handle: "Burning a doll cures a natural sickness. Pocketing one means a Fort save, or the shakes: −1 to hit until it is put back."
    saw:
      seen: A surgeon’s saw lies on the benches {benches}; wooden legs are stacked by the stove {stove} like firewood.
      handle: The saw cuts a bar or hasp in a turn, once. The legs come in all sizes, and the party may yet be glad of one.

coffin-shop:
  name: Coffin maker’s shop
  scenes:
    measure:
      seen: New coffins stand on end {coffins}; a notched measuring rod lies in the shavings on the workbench {table}.
      handle: The freshest notches match the party’s heights. The first to plane theirs off may reroll their next save against death.
    hinges:
      seen: Lids wait on the workbench {table} for the coffins {coffins}; all have their handles on the inside.
      handle: A mallet and twenty long nails lie by, never used. Nailing a lid or a door fast takes five nails and a turn.
    masterpiece:
      seen: Among plain coffins {coffins} is one carved all over with cockerels; the chisels lie on the workbench {table}.
      handle: "The maker meant that one for himself, and lies under the bench. Put him in it, and the cockerels crow once: the next undead met lose a round."
    glue:
      seen: A pot of fish glue stands on the workbench {table}, and shavings bury the coffins {coffins}.
      handle: Warmed for a turn, the glue mends one broken shield or haft. One spark in the shavings fills the room with smoke.

choir:
  name: Choir
  scenes:
    jars:
      seen: The mouths of clay jars dot the vault above the singers’ benches {benches}, each stopped with a rag.
      handle: Each jar holds one note, and three can be prised out. Unstopped together, they roar a chord that drowns all other sound for a turn.
    last-line:
      seen: Songbooks lie open on the benches {benches}, all at one page, and a held note hangs in the air.
      handle: Anyone may sing the last line. The note ends, the dust settles, and all who listened regain 1 health.
    staff:
      seen: A choirmaster’s staff beats slow time on the floor before the benches {benches}, with nobody holding it.
      handle: The rank and file keep step by the staff. Break it, and the next skeletons or zombies met attack at −1, treading on each other.
    voice:
      seen: Jawbones are ranged along the benches {benches}, from bass to treble.
      handle: Whoever picks up a jaw speaks in its voice for six turns. The bass can give one order to a skeleton and be obeyed.

chapter:
  name: Council chamber
  scenes:
    vote:
      seen: Beans for and against lie in equal heaps before the elder’s chair {throne}; one more waits on the benches {benches}.
      handle: "The question is chalked up: “Shall strangers be warned?” Vote for, and a voice cries out before the party’s next pit."
    hats:
      seen: Tall fur hats sit along the benches {benches}, rising in height towards the great chair {throne}.
      handle: The tallest hat hides a dagger and a pie. Wights address its wearer first, and attack them first.
    whispers:
      seen: The benches {benches} stand far from the high chair {throne}, under a curiously dished vault.
      handle: Whoever sits in the chair hears the faintest whisper in this room, and any footstep in the next ones.
    beards:
      seen: Torn-out beards litter the benches {benches}; the high chair {throne} has been sawn in two.
      handle: Push the chair together, and the old quarrel breaks out in the air for a turn, loud enough to cover any noise.

naming-hall:
  name: Hall of naming
  scenes:
    names:
      seen: Scraps of birch bark float in the font {font}; columns round it are marked with children’s heights.
      handle: Each scrap is a name given up. Take one, and the first spell or gaze aimed at you goes astray, but you answer to it for life.
    shirts:
      seen: Tiny white shirts are strung between the columns, dripping into the font {font}.
      handle: The shirts belonged to children who were never named. Give each a name, in a turn, and small wet footprints lead the party round the next pit.
    hair:
      seen: Wax pellets, each with a lock of hair, bob in the font {font} among sweating columns.
      handle: Drop in a pellet of your own and roll 1d6. On 1–4 it floats; otherwise it sinks, and the dead attack you first in the next fight.
    lid:
      seen: The font {font} has been lidded, and the lid roped to the columns on both sides.
      handle: In the font is only water, which shows whoever looks as they will be at eighty. One of the party, at random, sees just the vault.

cistern:
  name: Cistern
  scenes:
    trough:
      seen: A washing trough floats on the still water {water}, moored to one of the columns.
      handle: The trough carries one person, badly. Under the seat are 30 ft of line and a sounding lead with hair stuck to it.
    net:
      seen: A fishing net is stretched between the columns, sagging into green water {water}.
      handle: The net holds only left boots. Emptied and thrown, it tangles one solid foe for a round on a hit.
    tidemarks:
      seen: Dated flood marks climb the columns, far above the shallow pool {water}.
      handle: The highest mark is dated next spring, and would drown the village below. A turn’s wading clears the choked drain, and the mark fades.
    lights:
      seen: Pale rotten logs glow under the water {water}, lighting the columns from below.
      handle: A wet piece lights 5 ft for a day, with no flame for the dead to notice.

processional:
  name: Processional way
  scenes:
    banners:
      seen: Rotten banners hang from the columns, all streaming towards a statue {statue}, though there is no wind.
      handle: One banner is whole. The first skeletons to see it fall in behind its bearer for two rounds, before they recollect their orders.
    walker:
      seen: A statue stands {statue} in mid-stride; a trail of stone footprints winds back among the columns.
      handle: The statue takes one step a year. A dead man’s foot is pinned under its heel; his good boots come off in a turn.
    knees:
      seen: Two polished grooves run between the columns to the feet of a statue {statue}.
      handle: Going the whole way on one’s knees takes a turn and 1 health. From there, and only there, the statue is seen to wink.
    litter:
      seen: A statue {statue} has slid from its carrying poles; the bearers’ hats lie among the columns.
      handle: "The poles and canopy make a stretcher. The statue is hollow, with a seat, two eyeholes and a speaking horn: room for one."

catacomb:
  name: Catacomb
  scenes:
    strings:
      seen: A string runs from each of the coffins {coffins} to its own little bell; all the clappers are worn out.
      handle: One bell still rings. Tied across a passage, it gives a round’s warning of anything with legs.
    poppy:
      seen: Poppy seed lies thick round the coffins {coffins}, part of it arranged in rows of ten.
      handle: A handful can be swept up. Thrown down, it makes one skeleton, zombie or ghoul stop and count for three rounds.
    roster:
      seen: The coffins {coffins} are numbered, and each has a wooden tag turned to “In” or “On duty”.
      handle: Turn all the tags to “In”, and the next patrol comes a turn late, after some confusion.
    sickles:
      seen: The coffins {coffins} lie face down, each with a millstone fragment on top and a sickle driven in.
      handle: The sickles serve as daggers. Whoever pulls one hears, for the rest of the day, someone patiently turning over.

mausoleum:
  name: Patron’s tomb
  scenes:
    hawk:
      seen: A stone huntsman lies on the sarcophagus {sarcophagus}; stone hounds are leashed to the columns.
      handle: The huntsman’s horn is real. Blown anywhere in the temple, it sets the hounds baying here, which draws off a patrol, once.
    praises:
      seen: A merchant’s virtues cover his sarcophagus {sarcophagus} and continue up three columns.
      handle: "At the very top the mason added: “Never paid me.” His chisel and mallet are still up there, a thief’s climb away."
    mourners:
      seen: The columns are carved as wailing women, all leaning towards a sarcophagus {sarcophagus}.
      handle: Speak the name of a dead friend and the columns keen for a turn, heard three rooms away. The speaker is spared one mummy’s dread.
    chess:
      seen: An unfinished game of chess stands on the sarcophagus {sarcophagus}, in the shadow of the columns.
      handle: Move, and Black replies. A turn’s play and INT or less on 1d20 wins one knocked yes or no; losing costs 1d4 health.

foundry:
  name: Bell foundry
  scenes:
    rumour:
      seen: A new bell stands half out of its clay {bell}; the brazier {brazier} is choked with slag.
      handle: "Founders spread a lie to make a bell ring true. Tell it a good one: the next creature to hear that lie believes it for a round."
    apprentice:
      seen: The print of a hand shows in the bronze of a bell {bell}; small mittens dry by the brazier {brazier}.
      handle: Struck, the bell calls “Mother”. Cracking it with the sledge takes a turn, and lets the voice go.
    tongs:
      seen: Long tongs lie across the brazier {brazier}, pointing at a bell {bell} that slumped in the casting.
      handle: The tongs handle anything from 6 ft away. The founder’s apron, beside them, halves the next damage from fire.
    hoist:
      seen: A bell hangs just clear of the floor {bell}, on a block and tackle tied off at the brazier {brazier}.
      handle: With the tackle one person lifts as much as four. Lowering the bell quietly takes a turn; cutting it loose deafens everyone for one.

votive-hall:
  name: Hall of vows
  scenes:
    wax-limbs:
      seen: Wax arms, legs and eyes hang in hundreds round a statue {statue}.
      handle: Hang up a likeness of your own limb, modelled in a turn. The next wound that would break that limb breaks the wax instead.
    crutches:
      seen: Crutches are heaped to the waist of a smiling statue {statue}.
      handle: "The crutches are all new and of one size, with one carpenter’s bill attached. They burn well: a dozen torches’ worth."
    oath:
      seen: A statue {statue} holds out its right hand, worn thin by being shaken.
      handle: "Grasp the hand and vow a deed for today: +1 to hit until it is done. Break the vow, and that hand is numb for a week."
    braids:
      seen: Cut braids, fair and grey, clothe a statue {statue} from neck to heel.
      handle: Each braid was given for a soldier’s safe return. Knotted, in a turn, they make 30 ft of rope that never drops a soldier.

calendar-room:
  name: Calendar room
  scenes:
    thirteenth:
      seen: The months are painted round the wall as brothers at their work; there are thirteen.
      handle: The thirteenth is digging. Whoever stands before him loses a turn in a blink, while their torch burns no lower.
    sun:
      seen: A tin sun hangs from a track in the vault, stuck just below a painted horizon.
      handle: A turn at the crank raises the sun. For three rounds it is dawn in here, and the dead attack at −2; then the chain snaps.
    pegs:
      seen: A ring of peg holes, one for each day of the year, circles the floor; one black peg stands in it.
      handle: The peg marks today. Moved back a hole, it crumbles, and yesterday’s rations are back in every pack.
    winds:
      seen: Four puff-cheeked winds are moulded on the walls; the mouth of the north one is corked.
      handle: Uncorked, the wind blows out every flame and flings whoever is in front 10 ft, unless they make a Ref save. Wraiths get no save.

funeral-chapel:
  name: Funeral chapel
  scenes:
    queue:
      seen: Coffins queue {coffins}, waiting their turn at the altar {altar}, where a book lies open.
      handle: The service broke off mid-word. Finishing it takes a turn and a steady voice; the coffins then settle, one by one, like sleepers.
    passes:
      seen: Letters of safe conduct for the next world lie on the altar {altar}, never handed to the coffins {coffins}.
      handle: One letter has the name left blank. Its bearer may reroll one save against death; if that fails too, at least they will not rise.
    reader:
      seen: A chalk circle beside the altar {altar} holds a dropped book; the coffins {coffins} have all been dragged to face it.
      handle: "The margin says: “Third night. They cannot find me unless I look.” Whoever meets a mummy with eyes shut escapes its dread."
    fir:
      seen: Fir twigs are strewn from the altar {altar} to the coffins {coffins}, still green.
      handle: The twigs prick the feet of the dead, to stop them walking home. An armful, strewn behind, delays pursuing skeletons or zombies two rounds.

broken-hall:
  name: Broken hall
  scenes:
    face:
      seen: A painted face ten feet wide lies in pieces in the rubble {rubble}, fallen from between the columns.
      handle: Fitting the mouth together takes a turn. It says what last passed through here, and which way, then crumbles.
    hanging:
      seen: One of the columns hangs from the vault, its lower half scattered {rubble}.
      handle: "A hard blow or a shot brings the rest down: 2d6 damage to whoever is beneath, Ref save for none."
    tapping:
      seen: Cracked columns lean over a mound of brick {rubble}, from which comes a faint tapping.
      handle: Two turns’ digging uncovers a dead mason’s hand, still tapping with a good pick. Relieved of it, the hand lies still.
    cannonball:
      seen: A cannonball is lodged in one of the columns; the masonry it passed through lies {rubble}.
      handle: The ball is hollow, with an inch of fuse. Eased out in a turn, lit and thrown, it does 2d6 damage within 10 ft; Ref save for half.

fire-shrine:
  name: Shrine of the undying fire
  scenes:
    ember:
      seen: One ember still glows in a vast brazier {brazier}; everything that would burn has been fed to it, even the keeper’s clothes.
      handle: Carried in a pot, the ember lights anything at a touch. Fed here instead, it blazes up, and the dead shun this room for three turns.
    cold-fire:
      seen: The flames in the brazier {brazier} stand quite still, and frost grows on them.
      handle: A flame snaps off like an icicle. Warmed in the hand for a round and thrown, it burns as a flask of oil.
    leap:
      seen: Low green flames fill a brazier {brazier}; bare footprints run up to it and land on the far side.
      handle: Leaping the fire takes a Ref save. Success burns away the smell of life, so that the next guards overlook the leaper for a round; failure burns for 1d6.
    drill:
      seen: A fire drill of two logs and a rope stands {brazier}, by a brazier of long-dead ash.
      handle: Two people can raise living fire in a turn, if every other flame is out. A torch of it harms any undead, for 1d4.

school:
  name: Novices’ school
  scenes:
    drawing:
      seen: Birch-bark copybooks litter the low benches {benches}, their alphabets trailing off into drawings.
      handle: One drawing shows a horseman spearing the teacher. Another, labelled “Where not to step”, gives away the next pit to whoever carries it.
    rods:
      seen: "Birch rods soak in a tub beside the benches {benches}; a question is chalked on the wall: “What is man?”"
      handle: Any confident answer is marked correct by an unseen hand. Whoever hesitates is switched for 1 damage.
    primer:
      seen: A primer lies open on the benches {benches}, with a skeleton posed as every letter.
      handle: "The rhyme under Z teaches: “Zombie’s slow and strikes the last; hit him first, and then run fast.”"
    knucklebones:
      seen: A game of knucklebones is set up behind the benches {benches}, where the teacher could not see.
      handle: The striker is filled with lead, and slings for +1 damage. Take it without playing a round, and something small trips you on the way out.

oracle:
  name: Oracle
  scenes:
    price:
      seen: A statue {statue} cups its ear towards a well {well}, whose rim is worn by elbows.
      handle: Tell the well a secret and it answers one question truly, yes or no. It will tell that secret to the next person who asks.
    fraud:
      seen: A stone bird with a girl’s face perches {statue}, open-mouthed; a mossy well stands {well}.
      handle: Words spoken down the well boom, through a tube, from the bird’s lips. Skeletons and zombies turn to face her for a round.
    early-echo:
      seen: A blindfolded statue stands {statue}; the well {well} murmurs your words just before they are spoken.
      handle: "Listen for a turn and the well runs further ahead: the listener hears their own next warning shout, and cannot be surprised that time."
    lots:
      seen: A statue {statue} holds a dish of wooden lots; spent ones float in the well {well}.
      handle: Each may draw once, on 1d6. “A wedding” (1–4) lets them reroll one miss today; “A new house” (5–6) makes them reroll their next successful save.
