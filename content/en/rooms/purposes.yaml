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
      handle: "Under the sheepskin is the watchman’s clapper. Two knocks mean “all’s well”: the dead who hear them stand easy for a round, once."
    register:
      seen: Strips of birch bark spill from the cold stove {stove}, where someone tried to burn the visitors’ list.
      handle: A turn’s piecing shows that the list goes on long after the place fell. The party’s names come last, one misspelt.
    collar:
      seen: A dog chain runs from the stove {stove} to a spiked collar, still buckled.
      handle: The collar fits a human neck. The first bite or claw to hit its wearer only tears it off.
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
      handle: "Wipe yours and it takes the grey look: the dead pick other targets first, until you sweat it off in one fight."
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
      handle: "Pulled away by rope, the pole drops the loose roof on a 10 ft square: {rules.hazards.heavy} damage, Ref save for none."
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
      handle: "Set an upright flame on the altar and the candles fall: everyone not at the altar makes a Ref save or takes {rules.hazards.slight} damage."
    chandelier:
      seen: An iron chandelier as wide as a threshing floor hangs among the columns, its chain hooked to the altar {altar}.
      handle: Unhooking the chandelier takes a round. It falls for {rules.hazards.heavy} damage to all beneath whom iron can hurt; Ref save for none.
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
      handle: "Kicked over, the brazier fires the paper: a wall of flame for two rounds, {rules.hazards.light} damage to cross. Nobody’s plea will ever be read."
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
      handle: "A flame sets the pool ablaze for three rounds: {rules.hazards.light} damage a round to any body in it."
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
      handle: Carried, the cord counts on, and stops dead a round before the party next meets the dead. After that it is only leather.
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
      handle: A turn spent hiding all the left shins ensures that none of these bones will walk for a year.
    honey:
      seen: The skulls on the shelves {shelves} are chalk white, save one the colour of honey.
      handle: Whoever carries that skull gains +2 on saves against fear, and dreams of a village where it wants to be buried.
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
      handle: Catching the censer takes a Ref save; failure costs {rules.hazards.slight} damage. Its smoke hides the party’s scent from the dead for three turns.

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
      handle: Cloth or leather left here for three turns takes a stony crust. A cap makes a helmet that stops {rules.hazards.slight} damage, once.
    mill:
      seen: A toy mill turns in the outflow of a pool {water}, tapping a tiny hammer.
      handle: "Stop the mill, and the silence carries: the party hears whether anything moves in each neighbouring room."

quarry:
  name: Quarry
  scenes:
    wedges:
      seen: A white block stands half split from the rock, its spoil heaped {rubble}.
      handle: "Six iron wedges sit in the crack. Five come out freely; the sixth brings the block down: Ref save or {rules.hazards.light} damage."
    hand:
      seen: A giant’s hand, roughed out and abandoned, reaches from the chippings {rubble}.
      handle: The carver’s plumb line hangs from a finger. It leans a little towards the heart of this place, wherever it is carried.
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
      handle: "Forty years’ diary runs round the wall. A turn’s reading yields one useful line: “Where iron will not bite the dead, try silver.”"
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
      handle: The fish is ten days’ food, or a battering ram for the next six turns. After that even the dead can smell it.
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
      handle: There is enough loose lime for two throws. A hit blinds anything that has a body for two rounds.
    letter:
      seen: A letter is held out from among the coffins {coffins} in a cleft stick.
      handle: The letter begs a mother’s pardon and gives her street. Whoever takes it without first smoking it makes a Fort save or is at −1 to hit today.
    furrow:
      seen: A single furrow has been ploughed through solid rock round the coffins {coffins}, ending a yard short.
      handle: The ploughshare lies there. A turn’s hard work closes the ring, and then the dead need a Will save to cross it.
    hook:
      seen: The coffins {coffins} were shoved in from a distance, and lie just as they tumbled.
      handle: The bearer’s 12 ft hook and waxed coat lie where he dropped. The coat gives +2 on saves against disease.

old-shrine:
  name: Older shrine
  scenes:
    greasy:
      seen: A stone idol {statue}, far older than anything else here, has a mouth shiny with grease.
      handle: "Feed the idol a day’s rations and ask about one neighbouring room: it sweats if the dead are there."
    face-down:
      seen: A wooden idol lies face down {statue}, roped to a peg like a goat.
      handle: Whoever stands the idol up gains +1 to hit in the next fight. It will be waiting outside their house when they get home.
    hands:
      seen: Ochre handprints swarm over the rock behind a faceless stone woman {statue}.
      handle: One print fits each visitor exactly. Pressing it shows, for a breath, the last creature to pass through here.
    antlers:
      seen: Elk antlers are heaped round a squat idol {statue} bristling with flint arrowheads.
      handle: One arrowhead is warm; on a shaft it counts as magic for one shot. Taking it without leaving an arrow costs {rules.hazards.slight} damage.

saltworks:
  name: Salt works
  scenes:
    line:
      seen: A salt pan sits on a brazier {brazier}; white crust furs the walls like hoarfrost.
      handle: A turn’s scraping fills a bag, enough for one line of salt. The dead halt at it for a round, trying to remember the taste.
    salter:
      seen: The salter sits by his brazier {brazier}, crystal all through, one hand held out.
      handle: "Put bread in the hand, and bread and salt make you his guests: the party cannot be surprised in this cave."
    saltpetre:
      seen: Grey needles sprout from the rock; the brazier {brazier} stands in a star of old soot.
      handle: "The needles are saltpetre. A capful thrown on a flame flashes: all who see it make a Ref save or attack at −2 for a round."
    tears:
      seen: Hundreds of tiny bottles surround a brazier {brazier}, each labelled with a widow’s name.
      handle: "Tears were boiled for salt here. One pinch is left: flung at one of the dead, it stops it for a round."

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
      handle: Swept up, the peas fill a bag. Anything that walks across them makes a Ref save or falls.
    collar:
      seen: A spiked iron collar hangs from the wall, made so that its wearer could not lie down.
      handle: "Scratched round the collar: “I was right.” Agree aloud, and it falls open, chain and working padlock too."
    bread-town:
      seen: A whole town, moulded from prison bread, covers the floor.
      handle: This building is in the model, and its roof lifts off. A turn’s study shows the shapes of all the rooms next to this one.
    confess:
      seen: “Say it” is cut into the walls several hundred times.
      handle: Whoever tells the others something truly shameful gains +2 on their next Will save. A liar is struck dumb for a turn.

vestry:
  name: Vestry
  scenes:
    robes:
      seen: Stiff robes lie folded on the shelves {shelves}, their pearls all snipped away.
      handle: Two robes are wearable. The next dead to be met bow to the wearers for a round before noticing the breathing.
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
      handle: Each candle burns for a day. Light one, and somewhere a dead servant says “Thank you”, quite distinctly.
    pouring:
      seen: A pan of wax sits on the brazier {brazier}, beside a bowl of water full of little wax shapes.
      handle: Melting and pouring takes a turn. The wax sets in the shape of the next threat that the party will meet; it works once.
    plugs:
      seen: Wax has overflowed the brazier {brazier} and set across the floor, keeping every footprint.
      handle: The prints go in shod and come out bone. Plugs of the wax give +2 on saves against voices, and leave the wearer deaf.
    tallow:
      seen: Yellow candles and grey ones lie in separate bundles by the brazier {brazier}.
      handle: "There are six of each. The grey are not mutton fat: the dead go first for whoever holds one lit."

scriptorium:
  name: Scriptorium
  scenes:
    quill:
      seen: A quill scratches by itself at the desk {table}, long dry, cutting through page after page.
      handle: Given ink or blood, the quill writes a true answer to one question about this place, in three words, and drops.
    margins:
      seen: A half-copied book lies on the desk {table}, its margins crowded with the scribe’s complaints.
      handle: “Cold. Bad ink. A dead man touched Pakhom and he stood like a post until we poured the healing draught in. Herring again.”
    scroll:
      seen: A pasted scroll spills off the desk {table} and round the room in loops.
      handle: The scroll lists the dead of this place. Spend a turn scraping off a name, and the next band of four or more is one fewer, once.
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
      handle: A sharp blow fires the bung across the room for {rules.hazards.light} damage, and leaves the floor slick with foam.
    cellarer:
      seen: Two felt boots stick up out of one of the barrels {barrels}.
      handle: The cellarer is pickled, and smiling. His apron holds a gimlet, good for boring a spyhole through planks in a turn.
    grades:
      seen: The barrels {barrels} are chalked “Ourselves”, “Guests” and “Guests who ask questions”.
      handle: "The first is sour and the second excellent. The third is better still: Fort save, or {rules.hazards.light} damage."
    hideout:
      seen: Among the barrels {barrels} stands one with air holes, and a latch on the inside.
      handle: The barrel hides one person from any searcher. Forty days are notched within; the fortieth has a little flower.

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
      handle: Such cords tie a corpse’s feet. Looped on one of the dead with a successful attack, it holds the thing still for three rounds.
    paint:
      seen: Pots of white lead and beet rouge stand on the table {table}, round a wooden head for practice.
      handle: A turn’s work makes one person look properly dead. Lying still, they are passed over, 5 in 6.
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
      handle: That face has the nose of one of the party. Claim the kinship aloud, and the next dead to be met will talk before they fight.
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
      handle: There is wax for one pass. Any of the dead who are shown it stop for a round to inspect it, upside down, and keep it.
    counting:
      seen: Plum stones lie in heaps on the ruled table {table}; now and then one slides across.
      handle: The stones reckon the dead. A turn’s study tells how many creatures wait in one neighbouring room of the party’s choice.

armoury:
  name: Armoury
  scenes:
    mould:
      seen: The racks {shelves} are stripped bare; a bullet mould lies among the handles of silver spoons.
      handle: "Chalked above: “Lead no use on some of them. Spoons work. Out of spoons.” With a fire, the mould makes silver shot from coins in a turn."
    caltrops:
      seen: Poleaxes have rusted into one mass on the racks {shelves}, above a sack labelled “Garlic”.
      handle: "“Garlic” is soldiers’ slang: the sack holds caltrops enough for a 10 ft square. Anything with flesh on its feet crosses at half speed."
    arquebus:
      seen: One arquebus remains on the racks {shelves}, loaded to the muzzle and bound with wire.
      handle: The gun will fire once, for {rules.hazards.heavy} damage. The firer makes a Ref save or takes {rules.hazards.light} as it bursts.
    shields:
      seen: Round shields line the racks {shelves}, every one bitten through at the rim.
      handle: One shield is still sound. A tooth is lodged in it, and chatters, once, when the dead next come within 60 ft.

icon-shop:
  name: Icon workshop
  scenes:
    faceless:
      seen: Boards lie on the table {table}, finished but for the faces; the paints in their eggshells are still wet.
      handle: Painting a friend’s face on a board takes a turn. The board takes the next {rules.hazards.slight} damage meant for that friend, and the paints dry up.
    underneath:
      seen: A mild painted face on the table {table} is flaking, and another eye looks out from beneath.
      handle: "A turn’s scraping bares the other face. The scraper makes a Will save: on a success nothing here can frighten them today; otherwise they scream."
    linseed:
      seen: A jug of linseed oil stands on the table {table}, in a nest of smoking rags.
      handle: The rags catch fire in one turn unless scattered. The jug, if saved, is worth three flasks of oil.
    patterns:
      seen: A pattern book lies on the table {table}, its outlines pricked for copying.
      handle: "The last pages were drawn from life: every kind of the dead in this place. Whoever carries it can name each on sight, and what harms it."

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
      handle: The skin’s owner will want it back. The first of the dead to be offered it leaves the fight for three rounds to try it on.

refectory:
  name: Refectory
  scenes:
    ladle:
      seen: Spoons lie round one great bowl on the table {table}; the benches {benches} are pushed back as if in haste.
      handle: The elder’s ladle is dented from rapping foreheads. One of the dead struck with it sits down for a round, ashamed; the blow breaks it.
    cloth:
      seen: A spotless cloth covers the table {table}, though the benches {benches} are grey with dust.
      handle: Shaken out, the cloth lays a meal for six, once. The food is good, and is missing from some poor family’s supper.
    fast:
      seen: Rules of the fast hang over the table {table}; the benches {benches} have been gnawed.
      handle: "Each week forbids more: meat, bread, water, sleep, breath. Whoever reads to the end needs no food today, and cannot swallow any."
    cups:
      seen: Every cup on the table {table} lies overturned but one; the benches {benches} are toppled.
      handle: "That cup’s owner knew not to drink. The dregs will poison one bait: whatever eats it, living or dead, makes a Fort save or retches for a turn."

library:
  name: Library
  scenes:
    chained:
      seen: The books on the shelves {shelves} are chained; one has strained its chain as far as the table {table}.
      handle: "The stray is a romance, and wants reading. Given a turn, it falls open at a pressed note: “The drier the dead, the more they dread fire.”"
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
      handle: "One note reads: “Touched by a dead man. Forgot his trade, then his name. Died Tuesday. Up Friday.” The rest are shorter."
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
      handle: The dead keep step by the staff. Break it, and the next band met attacks at −1, having lost the beat.
    voice:
      seen: Jawbones are ranged along the benches {benches}, from bass to treble.
      handle: Whoever picks up a jaw speaks in its voice for six turns. The bass can give one of the dead an order, once, and be obeyed for a round.

chapter:
  name: Council chamber
  scenes:
    vote:
      seen: Beans for and against lie in equal heaps before the elder’s chair {throne}; one more waits on the benches {benches}.
      handle: "The question is chalked up: “Shall strangers be warned?” Vote for, and a voice cries out before the party’s next pit, if there is one."
    hats:
      seen: Tall fur hats sit along the benches {benches}, rising in height towards the great chair {throne}.
      handle: The tallest hat hides a dagger and a pie. The dead address its wearer first, and attack them first.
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
      handle: The shirts belonged to children who were never named. Give each a name, in a turn, and small wet footprints lead the party round the next pit, if there is one.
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
      handle: One banner is whole. The first of the dead to see it fall in behind its bearer for a round, before they recollect their orders.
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
      handle: A handful can be swept up. Thrown down, it makes one of the dead stop and count for three rounds, unless it makes a Will save.
    roster:
      seen: The coffins {coffins} are numbered, and each has a wooden tag turned to “In” or “On duty”.
      handle: Turn all the tags to “In”, and the next dead to be met lose their first round, unsure whether they are on duty.
    sickles:
      seen: The coffins {coffins} lie face down, each with a millstone fragment on top and a sickle driven in.
      handle: The sickles serve as daggers. Whoever pulls one hears, for the rest of the day, someone patiently turning over.

mausoleum:
  name: Patron’s tomb
  scenes:
    hawk:
      seen: A stone huntsman lies on the sarcophagus {sarcophagus}; stone hounds are leashed to the columns.
      handle: The huntsman’s horn is real. Blown anywhere in this place, it sets the hounds baying here, which draws off pursuers, once.
    praises:
      seen: A merchant’s virtues cover his sarcophagus {sarcophagus} and continue up three columns.
      handle: "At the very top the mason added: “Never paid me.” His chisel and mallet are still up there, a thief’s climb away."
    mourners:
      seen: The columns are carved as wailing women, all leaning towards a sarcophagus {sarcophagus}.
      handle: Speak the name of a dead friend and the columns keen for a turn, heard three rooms away. The speaker passes their next save against fear.
    chess:
      seen: An unfinished game of chess stands on the sarcophagus {sarcophagus}, in the shadow of the columns.
      handle: Move, and Black replies. A turn’s play and INT or less on 1d20 wins one knocked yes or no; losing costs {rules.hazards.slight} health.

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
      handle: Uncorked, the wind blows out every flame and flings whoever is in front 10 ft, unless they make a Ref save. The bodiless get no save.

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
      handle: "The margin says: “Third night. They cannot find me unless I look.” Whoever meets the dead with eyes shut needs no save against fear."
    fir:
      seen: Fir twigs are strewn from the altar {altar} to the coffins {coffins}, still green.
      handle: The twigs prick the feet of the dead, to stop them walking home. An armful, strewn behind, delays pursuers two rounds.

broken-hall:
  name: Broken hall
  scenes:
    face:
      seen: A painted face ten feet wide lies in pieces in the rubble {rubble}, fallen from between the columns.
      handle: Fitting the mouth together takes a turn. It says what last passed through here, and which way, then crumbles.
    hanging:
      seen: One of the columns hangs from the vault, its lower half scattered {rubble}.
      handle: "A hard blow or a shot brings the rest down: {rules.hazards.heavy} damage to whoever is beneath, Ref save for none."
    tapping:
      seen: Cracked columns lean over a mound of brick {rubble}, from which comes a faint tapping.
      handle: Two turns’ digging uncovers a dead mason’s hand, still tapping with a good pick. Relieved of it, the hand lies still.
    cannonball:
      seen: A cannonball is lodged in one of the columns; the masonry it passed through lies {rubble}.
      handle: The ball is hollow, with an inch of fuse. Eased out in a turn, lit and thrown, it does {rules.hazards.heavy} damage within 10 ft; Ref save for half.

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
      handle: Leaping the fire takes a Ref save. Success burns away the smell of life, so that the next guards overlook the leaper for a round; failure burns for {rules.hazards.light}.
    drill:
      seen: A fire drill of two logs and a rope stands {brazier}, by a brazier of long-dead ash.
      handle: Two people can raise living fire in a turn, if every other flame is out. A torch of it harms any undead, for {rules.hazards.slight}.

school:
  name: Schoolroom
  scenes:
    drawing:
      seen: Birch-bark copybooks litter the low benches {benches}, their alphabets trailing off into drawings.
      handle: One drawing shows a horseman spearing the teacher. Another, labelled “Where not to step”, gives away the next pit, if there is one.
    rods:
      seen: "Birch rods soak in a tub beside the benches {benches}; a question is chalked on the wall: “What is man?”"
      handle: Any confident answer is marked correct by an unseen hand. Whoever hesitates is switched for 1 damage.
    primer:
      seen: A primer lies open on the benches {benches}, with a dead man posed as every letter.
      handle: "The rhyme under D teaches: “Dead men neither sleep nor tire; shut the door and mind the fire.”"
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
      handle: Words spoken down the well boom, through a tube, from the bird’s lips. The dead turn to face her for a round, once.
    early-echo:
      seen: A blindfolded statue stands {statue}; the well {well} murmurs your words just before they are spoken.
      handle: "Listen for a turn and the well runs further ahead: the listener hears their own next warning shout, and cannot be surprised that time."
    lots:
      seen: A statue {statue} holds a dish of wooden lots; spent ones float in the well {well}.
      handle: Each may draw once, on 1d6. “A wedding” (1–4) lets them reroll one miss today; “A new house” (5–6) makes them reroll their next successful save.

temple-candle-stall:
  name: Candle stall
  scenes:
    counter:
      sign: a smell of beeswax
      empty: Candles lie on a *counter*, priced by sin. The thin ones are for grumbling; the thickest needs two hands.
      occupied: "{Monsters} {n:sits|sit} behind a *counter* of candles priced by sin, looking you over and reaching for the thick ones."
      peace: Each visitor must name a sin aloud and buy the candle for it, at 5 gp.
      things:
        counter:
          name: Counter
          text: Six thin candles are left, and each burns for 3 turns. The thickest, marked “Do not tell us”, burns all day.
          nook: In its empty money drawer
          cache: Behind the stock on its bottom shelf

temple-lost-property:
  name: Lost property
  scenes:
    rack:
      sign: a smell of old wool
      empty: "Everything that pilgrims ever left behind is ticketed on a *rack*: mittens, spoons, a crutch, a set of wooden teeth."
      occupied: "{Monsters} {n:sorts|sort} odd mittens on a *rack* of things that pilgrims left behind. No two have matched yet."
      peace: "{n:It asks|They ask} what the party has come to hand in. One weapon or tool will do, and is never returned."
      things:
        rack:
          name: Rack
          text: A turn’s rummaging finds one piece of common gear that the searcher names, worth up to 5 gp. It works once.
          nook: Among the odd mittens
          cache: At the back, ticketed “Unclaimed”

temple-omen-coop:
  name: Omen coop
  scenes:
    hen:
      sign: a thoughtful clucking
      empty: One live *hen* paces a gilded coop, between a dish marked “Yes” and a dish marked “No”.
      occupied: "{Monsters} {n:kneels|kneel} before a live *hen* in a gilded coop, waiting for her to peck from “Yes” or from “No”."
      peace: The hen decides whether the party may pass. She picks “No”, unless a day’s rations are crumbled into “Yes”.
      things:
        hen:
          name: Hen
          text: She picks the fuller dish, and does not fight. Carried along, she lays an egg a day, and cackles so that the party can surprise nobody.
          nook: In the straw of her coop
          cache: Under the floor of her coop

temple-miracle-shop:
  name: Miracle workshop
  scenes:
    idol:
      sign: a smell of rose oil
      empty: A spare *idol* lies on trestles with its back open. Little pipes run from its eyes to a leather bladder.
      occupied: "{Monsters} {n:tests|test} a spare *idol* on trestles, squeezing a bladder in its back. It weeps from one ear."
      peace: "{n:It wants|They want} the idol mended, and no word said outside. This takes a turn, and an oath from everyone."
      things:
        idol:
          name: Idol
          text: The bladder and pipes come out in a turn. They hold a flask of rose oil, which burns like lamp oil, and squirt it 15 ft.
          nook: Rolled up in its hollow head
          cache: Between the trestles, under sacking

temple-foundling-room:
  name: Foundling room
  scenes:
    cradles:
      sign: a slow wooden creak
      empty: Twelve empty *cradles* hang from one long pole, so that a single nurse could rock them all. They are rocking.
      occupied: "{Monsters} {n:rocks|rock} twelve empty *cradles* on one long pole, and {n:turns|turn} to you with a finger to the lips."
      peace: "{n:It wants|They want} quiet. The party may cross barefoot and in the dark, carrying its boots; this takes a turn."
      things:
        cradles:
          name: Cradles
          text: A stone weight keeps the pole going. The pole is 12 ft of sound ash; the cradles hold swaddling enough for 30 ft of rope.
          nook: Under the smallest pillow
          cache: In the cradle that hangs lowest

temple-offering-store:
  name: Offering store
  scenes:
    bins:
      sign: sour butter and honey
      empty: Offerings are sorted into three *bins*, marked “For the god”, “For the elders” and “Spoiled”. The first is the smallest.
      occupied: "{Monsters} {n:sniffs|sniff} old offerings and {n:sorts|sort} them into three *bins*: “For the god”, “For the elders” and “Spoiled”."
      peace: "{n:It holds|They hold} out a dish. A day’s rations from each visitor is accepted, and goes to the elders."
      things:
        bins:
          name: Bins
          text: "The elders’ bin holds a sealed crock of honey: three days’ food. The god’s holds a turnip."
          nook: Beneath the god’s turnip
          cache: Under the false floor of “Spoiled”

temple-elders-gallery:
  name: Gallery of elders
  scenes:
    portraits:
      sign: a smell of varnish
      empty: Painted *portraits* of the elders line the wall, each fatter than the one before. The last takes up two boards.
      occupied: "{Monsters} {n:dusts|dust} a row of *portraits* of the elders, bowing to each. The last elder takes up two boards."
      peace: Visitors must bow to all forty portraits, and are corrected on the depth. It takes 2 turns.
      things:
        portraits:
          name: Portraits
          text: The founder’s is the narrowest, on seasoned oak with two straps behind. It serves as a shield, and looks reproachful when hit.
          nook: Behind the founder’s portrait
          cache: In a recess behind the fattest

temple-queue:
  name: Pilgrims’ queue
  scenes:
    rope:
      sign: a shuffling echo
      empty: "A greasy *rope* on posts folds the way into a dozen bends. Each bend has a notice: “Not long now”."
      occupied: "{Monsters} {n:waits|wait} in line along a greasy *rope* on posts, under a notice: “Not long now”."
      peace: Ask who is last, and join the queue. After 2 turns {n:it waves|they wave} the party ahead, having time to spare.
      things:
        rope:
          name: Rope
          text: It is 60 ft long, and comes off in a turn. Elbows have so polished it that a climber falls, 1 in 6, for {rules.hazards.slight} damage.
          nook: Hung on its last post
          cache: Under the step where it ends

temple-hostel:
  name: Pilgrims’ hostel
  scenes:
    bunk:
      sign: old straw and footcloths
      empty: One plank *bunk*, wide enough for sixty, runs round a cold stove. A notice reads, “Turn over at the knock”.
      occupied: "{Monsters} {n:lies|lie} on a plank *bunk* made for sixty. Something knocks in the cold stove, and there is a general turning over."
      peace: "{n:It takes|They take} the party for late lodgers. Lie down for a turn, turn over with the rest, then creep out."
      things:
        bunk:
          name: Bunk
          text: "Pilgrims have carved advice on it: “The knock is only the stove damper. Turn over anyway.” One loose plank is 15 ft long."
          nook: Pushed between two planks
          cache: Far back beneath the planks

temple-old-gods:
  name: Store of former gods
  scenes:
    gods:
      sign: a smell of woodworm
      empty: "Rows of wooden *gods* stand under dust sheets, each labelled with the reason for dismissal: “Drought”, “Hail”, “Asked too much”."
      occupied: "{Monsters} {n:lifts|lift} the dust sheets from rows of dismissed wooden *gods*, begging each in turn for a decent burial."
      peace: "{n:It seeks|They seek} a god who listens. If anyone answers from under a sheet, {n:it prays|they pray}, eyes shut, while the party passes."
      things:
        gods:
          name: Gods
          text: Whoever stands among them under a sheet is overlooked, 5 in 6. The smallest god, dismissed for “Nothing in particular”, makes a good club.
          nook: In the mouth of the tallest
          cache: In the hollow belly of the fattest

fort-guardroom:
  name: Guardroom
  scenes:
    sentry:
      sign: stale tobacco
      empty: A straw *sentry* in a real coat leans by the stove. The duty roster gives him every night watch for eleven years.
      occupied: "{Monsters} {n:plays|play} cards by the stove, while a straw *sentry* in a real coat keeps watch."
      peace: "{n:It wants|They want} someone to stand a watch, as the straw man is due for leave. This takes 2 turns."
      things:
        sentry:
          name: Sentry
          text: He is light to carry. Stood up before a fight, he draws its first attack, and falls apart.
          nook: In his coat pocket
          cache: Under the floor at his feet

fort-pay-office:
  name: Pay office
  scenes:
    pay-book:
      sign: a smell of sealing wax
      empty: A *pay book* lies open behind a barred hatch. The shutter is painted, very durably, “Come tomorrow”.
      occupied: "{Monsters} {n:waits|wait} at a barred hatch painted “Come tomorrow”. Behind the bars a *pay book* lies open."
      peace: "{n:It takes|They take} the party for the paymaster’s people, and {n:wants 5 gp|want 5 gp each} on account, or one weapon as a pledge."
      things:
        pay-book:
          name: Pay book
          text: It is within arm’s reach. Of its 300 men, the colonel invented 190. The Treasury would pardon one crime in return for it.
          nook: Under its back cover
          cache: Under the sill of the hatch

fort-dovecote:
  name: Dovecote
  scenes:
    pigeon:
      sign: soft cooing
      empty: Wicker cages climb the wall, all open. One fat live *pigeon* has stayed, with a tiny case on its leg.
      occupied: "{Monsters} {n:holds|hold} out a letter to one fat live *pigeon*, which has no intention of leaving its cage."
      peace: "{n:It wants|They want} the letter sent. Bribe the pigeon with a day’s rations, or swear to deliver the letter in town."
      things:
        pigeon:
          name: Pigeon
          text: Fed a day’s rations, it carries one note to the nearest town, and stays there. Its present message reads, “Ignore my last.”
          nook: In its cage
          cache: Behind its cage

fort-coat-store:
  name: Coat store
  scenes:
    coats:
      sign: wormwood and damp cloth
      empty: Red *coats* hang in rows, all of one size. Most have a neat darn over the heart; some have several.
      occupied: "{Monsters} {n:darns|darn} the holes in rows of red *coats*, ready for the next wearers."
      peace: "{n:It takes|They take} the party for recruits. Each must sign for a coat and put it on; this takes a turn."
      things:
        coats:
          name: Coats
          text: There is one for everybody. Outside, its wearer crosses any ferry free, but is arrested as a deserter, 1 in 6, in each town.
          nook: Sewn into a lining
          cache: On the floor behind the longest row

fort-laundry:
  name: Laundry
  scenes:
    tub:
      sign: a sting of lye
      empty: Shirts hang stiff as boards above a *tub* of grey lye. One has been washed so often that only the collar is left.
      occupied: "{Monsters} {n:beats|beat} the last threads of a shirt over a *tub* of grey lye, and {n:eyes|eye} your linen with disgust."
      peace: Nobody passes in that state. Everyone’s shirt must be washed, which takes 2 turns out of armour.
      things:
        tub:
          name: Tub
          text: "There is lye for two flasks. Each makes 10 ft of floor slippery for a turn: whoever walks there makes a Ref save or falls."
          nook: Tucked under its rim
          cache: On the floor behind it

fort-map-room:
  name: Council of war
  scenes:
    table:
      sign: trickling sand
      empty: A sand *table* shows a siege, with fir cones for the enemy. The defenders are peas, and someone has eaten most of them.
      occupied: "{Monsters} {n:moves|move} fir cones about a sand *table*, losing the same siege again."
      peace: "{n:It demands|They demand} a plan from the newcomers. Any will do if argued for a turn, provided that it blames the cavalry."
      things:
        table:
          name: Table
          text: The model is of this fort. A turn’s study shows the size and exits of each room that adjoins this one, secret doors apart.
          nook: Buried in the sand
          cache: In its deep map drawer

fort-shield-gallery:
  name: Shield gallery
  scenes:
    screen:
      sign: a squeaking wheel
      empty: An oak *screen* on wheels stands against the wall, furred with old arrows. A rude face is painted round its loophole.
      occupied: "{Monsters} {n:trundles|trundle} an oak *screen* on wheels up and down, peering at you through its loophole."
      peace: "{n:It shouts|They shout} “Who goes there?” Answer “Friends”, and come up one by one to be searched. This takes a turn; nothing is taken."
      things:
        screen:
          name: Screen
          text: Two people can push it at half speed, even through doors. It gives both AC 2 better for one fight, and then falls apart.
          nook: Wedged in its loophole
          cache: In the ballast box between its wheels

fort-ropewalk:
  name: Ropewalk
  scenes:
    rope:
      sign: hemp and tar
      empty: A half-laid *rope* stretches the whole length of the room from a wooden wheel, twisted so tight that it hums.
      occupied: "{Monsters} {n:walks|walk} backwards from a wooden wheel, spinning a *rope* so tight that it hums."
      peace: "{n:It needs|They need} someone to turn the wheel, and {n:points|point} to it. That is 2 turns’ work."
      things:
        rope:
          name: Rope
          text: "Cut, it lashes the room: {rules.hazards.light} damage to all but the cutter, Ref save for none. Let down gently, in a turn, it yields 50 ft."
          nook: Behind its wheel
          cache: Under the floor by its wheel

fort-granary:
  name: Granary
  scenes:
    bin:
      sign: dust and mice
      empty: A great *bin* of rye is heaped to the brim, under an inspector’s seal. Thin mice sit about on the floor.
      occupied: "{Monsters} {n:guards|guard} a great *bin*, heaped with rye and sealed by an inspector, from some very thin mice."
      peace: "{n:It dreads|They dread} an audit. Claim to be inspectors, spend a turn looking, and sign that all is in order."
      things:
        bin:
          name: Bin
          text: "The rye is one inch deep, on a false top: six days’ food. The hollow below hides six people."
          nook: Half buried in the rye
          cache: In the hollow under the rye

fort-sledge-house:
  name: Sledge house
  scenes:
    sledge:
      sign: old harness leather
      empty: Among broken runners stands a covered *sledge*, packed for a hasty departure. The shafts point at the wall.
      occupied: "{Monsters} {n:sits|sit} in a covered *sledge*, urging on a horse that is not there."
      peace: "{n:It wants|They want} a ride. Two people must pull the sledge for a turn, and each takes 1 damage from the whip."
      things:
        sledge:
          name: Sledge
          text: The luggage is a bearskin, a lantern, two flasks of oil and a speech, beginning “I shall stay with you to the last”.
          nook: Among the luggage
          cache: In the box under its seat

fort-punishment-yard:
  name: Punishment yard
  scenes:
    horse:
      sign: chains clinking in the wind
      empty: A sharp-backed wooden *horse* stands in the trodden mud, with iron weights for the rider’s ankles. Somebody has given it a mane.
      occupied: "{Monsters} {n:grooms|groom} a sharp-backed wooden *horse*, hung with iron weights for the rider’s ankles."
      peace: Somebody must be punished for the intrusion. One volunteer rides for a turn and takes {rules.hazards.slight} damage; then the matter is closed.
      things:
        horse:
          name: Horse
          text: Its two ankle irons come off, each with a 20-pound weight and a working pin. Whoever wears one moves at half speed.
          nook: Tied to one of its weights
          cache: Buried between its legs

fort-cabbage-plot:
  name: Cabbage plot
  scenes:
    scarecrow:
      sign: wind and rotting cabbage
      empty: Cabbages have run to seed in straight ranks. A *scarecrow* in a steel helmet commands them, with a crow on each arm.
      occupied: "{Monsters} {n:hoes|hoe} ranks of cabbages gone to seed, under the eye of a *scarecrow* in a steel helmet."
      peace: "{n:It cares|They care} only for the cabbages. Keep to the furrows and pick caterpillars all the way; this takes 2 turns."
      things:
        scarecrow:
          name: Scarecrow
          text: "Its helmet is sound, and holds a gallon. Three cabbages at its foot are still good: a day’s food each."
          nook: Inside its helmet
          cache: In the dug earth at its foot

fort-woodyard:
  name: Woodyard
  scenes:
    woodpile:
      sign: wind and birch bark
      empty: A *woodpile* twice a man’s height leans over the path. One stake holds it up, marked “Not this one”.
      occupied: "{Monsters} {n:adds|add} one more log, very gently, to a towering *woodpile* held up by a single stake."
      peace: "{n:It holds|They hold} out an axe. Splitting the day’s logs takes 2 turns."
      things:
        woodpile:
          name: Woodpile
          text: "Pulling the stake brings it down, once: {rules.hazards.heavy} damage to all within 10 ft, Ref save for none. There is birch bark for six torches."
          nook: Between two logs at eye level
          cache: In a hollow left among the logs

mine-finch-niche:
  name: Finch keeper’s niche
  scenes:
    finch:
      sign: one thin chirp
      empty: Forty tiny graves are cut in the wall, each with a name. Above them a live *finch* sits very still in its cage.
      occupied: "{Monsters} {n:watches|watch} a live *finch* in a cage, anxious about the air. Forty tiny graves are cut in the wall below."
      peace: "{n:It|They} will not stir while the finch sings, which it does for a day’s rations, crumbled."
      things:
        finch:
          name: Finch
          text: Carried along, it drops from its perch in time to save the party from one surprise. It is only pretending; that is how it has lasted.
          nook: On top of its cage
          cache: In the wall behind its cage

mine-tool-store:
  name: Tool store
  scenes:
    picks:
      sign: a smell of rust
      empty: Worn *picks* hang in order of age, from full size down to a stub like a thumb. All are marked “Fit for use”.
      occupied: "{Monsters} {n:counts|count} a row of worn *picks*, the last no longer than a thumb, and {n:comes|come} out one short."
      peace: "{n:It wants|They want} the count made up. Any iron tool or weapon will do, and is written down as a pick."
      things:
        picks:
          name: Picks
          text: One is really fit for use. It fights as a club, or breaks one door in a round, and snaps.
          nook: Tied to the smallest
          cache: In the wall behind them

mine-idlers-hole:
  name: Idlers’ hole
  scenes:
    hammer:
      sign: a steady tapping
      empty: Straw beds fill a hollow out of the foreman’s sight. A little drip-driven *hammer* taps the rock, making the sound of work.
      occupied: "{Monsters} {n:lounges|lounge} on straw, while a little drip-driven *hammer* taps the rock and makes the sound of work."
      peace: "{n:It fears|They fear} being reported. Swear to say nothing, and prove it by lying down for 2 turns too."
      things:
        hammer:
          name: Hammer
          text: It fits in a pack. Set under a dripping waterskin, it lures one band out of an adjoining room for a turn, once.
          nook: Under its drip cup
          cache: In the straw beside it

mine-bellows:
  name: Air bellows
  scenes:
    bellows:
      sign: a long wheeze
      empty: Leather *bellows* as big as a haystack sag under their beam. They are patched with aprons, boots and one hat.
      occupied: "{Monsters} {n:pumps|pump} leather *bellows* as big as a haystack, sending fresh air to people who stopped needing it long ago."
      peace: "{n:It has|They have} waited years to be relieved, and {n:says|say} so. Two people must pump for 2 turns."
      things:
        bellows:
          name: Bellows
          text: A jump on them blows out every flame here. Whoever is before the nozzle makes a Ref save or falls. They refill in a turn.
          nook: In a fold of their leather
          cache: Inside, through the flap valve

mine-fire-face:
  name: Fire-setting face
  scenes:
    bonfire:
      sign: cold soot
      empty: "A *bonfire* is laid against the blackened rock, ready to crack it. Chalked above: “Light, THEN run. Ask Fedka why.”"
      occupied: "{Monsters} {n:strikes|strike} a wet flint over a *bonfire* laid against the blackened rock, and {n:runs|run} for cover after each try."
      peace: "{n:It wants|They want} a light. Give up a lantern or a flask of oil, and pass while {n:it takes|they take} cover."
      things:
        bonfire:
          name: Bonfire
          text: "Lit, it spits rock after a turn: {rules.hazards.light} damage to all in the room, Ref save for none. Pulled apart, it yields six torches."
          nook: Among the kindling
          cache: In the cleft that the logs cover

mine-rockfall:
  name: Old roof fall
  scenes:
    boots:
      sign: trickling grit
      empty: "Half the roof is on the floor. Two good *boots* stick out from under the heap, beside a sign: “Safe”."
      occupied: "{Monsters} {n:clears|clear} a roof fall one pebble at a time, working towards two good *boots* that stick out of it."
      peace: "{n:It wants|They want} help. After 2 turns’ digging the body proves to be a stranger’s, and {n:it loses|they lose} interest."
      things:
        boots:
          name: Boots
          text: They are nailed for climbing, and come off with a tug. Their wearer never slips on wet rock or ice. The owner does not object.
          nook: Down the left one
          cache: Under the stones beside them

mine-barrow-run:
  name: Barrow run
  scenes:
    wheelbarrow:
      sign: a squealing wheel
      empty: A line of planks runs the length of the floor. On it stands a *wheelbarrow*, with an open shackle chained to the handle.
      occupied: "{Monsters} {n:runs|run} a squealing *wheelbarrow* along a line of planks, {n:tips|tip} out nothing, and {n:runs|run} it back."
      peace: Nobody goes through empty-handed. Each visitor must wheel one load of stone to the far end; it takes a turn in all.
      things:
        wheelbarrow:
          name: Wheelbarrow
          text: It carries a chest or a fallen friend at full speed. Until given a flask of oil it squeals, and the party can surprise nobody.
          nook: Under the grit in its tray
          cache: Under the planks where it stands

mine-stream:
  name: Underground stream
  scenes:
    fish-trap:
      sign: running water
      empty: A black stream runs along one wall, ankle deep. A wicker *fish trap* lies in it, twitching.
      occupied: "{Monsters} {n:squats|squat} by a shallow black stream, staring at a wicker *fish trap* as if it were about to speak."
      peace: "{n:It hisses|They hiss} that the party is scaring the fish. Stand still in the dark for 2 turns, and {n:it nods|they nod} everyone through."
      things:
        fish-trap:
          name: Fish trap
          text: It holds four white, eyeless fish, each a day’s food. The water tastes too strongly of the rock to drink.
          nook: Tied to its mooring cord
          cache: Under the flat stone that anchors it

mine-prop-forest:
  name: Forest of props
  scenes:
    prop:
      sign: creaking timber
      empty: Hundreds of pine props hold up the roof, all creaking. One *prop* is painted red and has been given a little fence.
      occupied: "{Monsters} {n:goes|go} from post to post in a forest of timber, listening to each, and keeping well away from one red *prop*."
      peace: If anyone threatens to knock out the red prop, {n:it backs|they back} off and {n:lets|let} the party pass.
      things:
        prop:
          name: Prop
          text: "Knocking it out, by a blow or a rope, drops the roof for 10 ft around: {rules.hazards.heavy} damage, Ref save for none. The exits stay clear."
          nook: Wedged between it and the roof
          cache: Buried at its foot

mine-spoil-hall:
  name: Spoil chamber
  scenes:
    heap:
      sign: sliding gravel
      empty: A *heap* of waste rock rises almost to the roof. A path winds to its summit.
      occupied: "{Monsters} {n:carries|carry} a *heap* of waste rock across the chamber, by the handful. The floor shows that it has been moved before."
      peace: "{n:It wants|They want} fresh orders about the heap. Say firmly where it must go, and spend a turn setting an example."
      things:
        heap:
          name: Heap
          text: "Climbing it takes 2 rounds. A kick from the top starts a slide, once: all below make a Ref save or fall. A sound shovel lies up there."
          nook: Under its topmost stone
          cache: Buried an arm deep in its side

caves-drip-cup:
  name: Drip cell
  scenes:
    cup:
      sign: one slow drip
      empty: "A stone *cup* stands under a drip that falls once a minute. Scratched beside it: “Mine. I have waited. Do not.”"
      occupied: "{Monsters} {n:waits|wait} for a stone *cup* to fill from a very slow drip. It is nearly there."
      peace: "{n:It has|They have} waited a year for this drink. Top the cup up from a waterskin, and {n:it is|they are} too moved to fight."
      things:
        cup:
          name: Cup
          text: It has grown to the floor, and holds one swallow, which restores 1 health. Any band here attacks whoever drinks it.
          nook: In the hollow behind it
          cache: Beneath the thin crust around it

caves-bear-bed:
  name: Bear’s bed
  scenes:
    nest:
      sign: an old animal musk
      empty: A deep *nest* of moss and shed fur fills the floor. The claw marks on the wall go higher every year.
      occupied: "{Monsters} {n:stands|stand} on tiptoe in a *nest* of moss and fur, trying to reach the highest claw marks on the wall."
      peace: "{n:It respects|They respect} only size. Whoever scratches above the top mark, 12 ft up, may lead the party through; standing on shoulders counts."
      things:
        nest:
          name: Nest
          text: "Its owner is long gone. Whoever rolls in it smells of bear for a day: dogs keep away, and so do horses."
          nook: Matted into the fur
          cache: Deep under the moss

caves-smoke-nook:
  name: Smoking nook
  scenes:
    string:
      sign: juniper smoke and fish
      empty: The roof shines with soot. A *string* of smoked fish hangs across it, each stamped with a tooth mark to show whose it is.
      occupied: "{Monsters} {n:fans|fan} a dead fire under a *string* of smoked fish, with great patience."
      peace: "{n:It wants|They want} the fire lit. This takes a turn and a flask of oil; the party passes in the smoke."
      things:
        string:
          name: String
          text: It carries eight fish, as hard as roof shingles. Each is a day’s food after a turn’s soaking, or a door wedge as it is.
          nook: Strung between two fish
          cache: On the sooty ledge where it is tied

caves-mushroom-beds:
  name: Mushroom beds
  scenes:
    mushrooms:
      sign: a faint green glow
      empty: Rotten logs lie in rows, thick with *mushrooms*. The brown ones have been picked over; nobody has touched the ones that glow.
      occupied: "{Monsters} {n:creeps|creep} along rows of rotten logs with a basket, greeting the *mushrooms* by name. Some are brown, and some glow."
      peace: The spot is {n:its|their} secret. The party must swear never to tell, and be led through blindfold; this takes a turn.
      things:
        mushrooms:
          name: Mushrooms
          text: The brown make two days’ food. Six glow, each lighting 5 ft for a day. Whoever eats one takes {rules.hazards.slight} damage, and glows likewise.
          nook: Under the widest cap
          cache: Inside a hollow log

caves-painted-hunt:
  name: Painted cave
  scenes:
    painting:
      sign: a smell of old fat
      empty: An ochre *painting* shows men chasing an elk round the wall. By the far end, the elk is chasing the men.
      occupied: "{Monsters} {n:adds|add} more spears to an ochre *painting* of a hunt, in which the elk is plainly winning."
      peace: "{n:It needs|They need} someone to pose as the elk. This takes a turn, and one spear comes too close: Ref save or {rules.hazards.slight} damage."
      things:
        painting:
          name: Painting
          text: A shell of greasy ochre lies below it, enough to mark twenty walls or five faces. The marks last ten thousand years, or a week on skin.
          nook: In a cleft below the elk
          cache: Buried at the foot of the wall below it

caves-slow-echo:
  name: Cave of the slow echo
  scenes:
    hollow:
      sign: a distant mutter
      empty: A *hollow* like a great ear opens in the rock. Out of it a tired voice says, “Well, there’s nothing in here.”
      occupied: "{Monsters} {n:shouts|shout} an insult into a *hollow* like a great ear, and {n:is|are} deeply offended by an older one coming out."
      peace: "{n:It wants|They want} the last word. Explain echoes, which takes 2 turns, or stuff the hollow with a backpack and leave it there."
      things:
        hollow:
          name: Hollow
          text: It is 6 ft deep, and gives back whatever is said into it exactly a turn later, just as loud, and again every year.
          nook: On its lower lip
          cache: At the very back of it

caves-stone-chimes:
  name: Stone chimes
  scenes:
    icicles:
      sign: a faint ringing
      empty: Stone *icicles* hang to head height all along the cave, from thick to thin. A bone mallet dangles from the first.
      occupied: "{Monsters} {n:taps|tap} out a dance tune on a row of stone *icicles*, stopping in misery at a broken one."
      peace: "{n:It wants|They want} the missing note. Someone must sing it whenever the tune comes round; this takes a turn."
      things:
        icicles:
          name: Icicles
          text: Anyone walking upright sets them ringing, and then nobody in adjoining rooms can be surprised. Three snap off as daggers, each good for one hit.
          nook: Wedged between two of them
          cache: On a shelf behind the thickest

caves-terraces:
  name: Stepped pools
  scenes:
    pools:
      sign: water spilling softly
      empty: Shallow *pools* descend in white steps, as still as glass. In the lowest, a felt hat has turned to stone.
      occupied: "{Monsters} {n:sits|sit} in the shallow *pools* that step down the cave, taking the waters."
      peace: "{n:It wants|They want} to discuss {n:its|their} ailments. Get in and listen for 2 turns, without armour."
      things:
        pools:
          name: Pools
          text: They are knee deep and warm. A turn’s soak restores 1 health, once each. In the lowest lies a hat, turned to stone.
          nook: Under the stone hat
          cache: Sunk in the highest pool

caves-pillar-maze:
  name: Pillar maze
  scenes:
    thread:
      sign: confused echoes
      empty: Stone pillars crowd the cave, all alike. A guiding *thread* winds among them; its two ends are tied to each other.
      occupied: "{Monsters} {n:follows|follow} a *thread* among stone pillars, wearily. Its two ends are tied to each other."
      peace: "{n:It asks|They ask} the way out. Lead {n:it|them} to any exit, which takes a turn; {n:it thanks|they thank} you, and {n:goes|go} back for the thread."
      things:
        thread:
          name: Thread
          text: Following it wastes a turn. Winding it up takes another, and gives 300 ft of strong linen. The exits are easily found by keeping to the wall.
          nook: Dangling from its knot
          cache: Between three pillars that it circles

barrows-dead-end:
  name: Robbers’ wrong turning
  scenes:
    spade:
      sign: freshly dug clay
      empty: The digging stops at a boulder. A *spade* is stuck in the clay, under the words “Gold is HERE, says Mitka”, and, lower down, “Mitka is here”.
      occupied: "{Monsters} {n:scrapes|scrape} at a boulder with one *spade*, under the words “Gold is HERE, says Mitka”."
      peace: "{n:It offers|They offer} a tenth share for 2 turns’ digging. There is nothing behind the boulder, and the party gets a full tenth of it."
      things:
        spade:
          name: Spade
          text: It is short, sharp and sound, but a night is too short to tunnel anywhere. Mitka lies just under it, and does not stir.
          nook: In Mitka’s fist, just under it
          cache: In the clay, one more spadeful down

barrows-milk-store:
  name: Mare’s milk store
  scenes:
    bag:
      sign: a very sour smell
      empty: A whole horsehide *bag* hangs from a beam, swollen tight. The milk in it has been fermenting for two thousand years.
      occupied: "{Monsters} {n:thumps|thump} a swollen horsehide *bag* with a paddle, as one must to keep mare’s milk lively."
      peace: "{n:It holds|They hold} out a bowl. One visitor must drain it for all: Fort save, or −1 to hit for 3 turns."
      things:
        bag:
          name: Bag
          text: "Two people can carry it. Pierced, it bursts: all within 10 ft, living or dead, make a Fort save or lose a round retching."
          nook: Tied to its neck
          cache: Buried beneath it

barrows-bowyers-grave:
  name: Bowyer’s grave
  scenes:
    bow:
      sign: horn and fish glue
      empty: A small man lies curled among shavings of horn. His last *bow* rests on him, unstrung, and bent backwards into a ring.
      occupied: "{Monsters} {n:struggles|struggle} to string a horn *bow*, over the bones of the small man who made it."
      peace: To pass, string the bow. Each try takes a turn, and succeeds 2 in 6, or always if the bow is warmed.
      things:
        bow:
          name: Bow
          text: Warmed at a flame for a turn, it can be strung, and is a good short bow. Six bronze-tipped arrows lie with it. The bowyer does not stir.
          nook: In the bowyer’s hand
          cache: Under the bowyer

barrows-felt-tent:
  name: Buried tent
  scenes:
    tent:
      sign: musty felt
      empty: A felt *tent* is pitched here, under a roof painted with stars. Its threshold is a plank, scrubbed white, with no footmark on it.
      occupied: "{Monsters} {n:sits|sit} in a felt *tent* under painted stars, watching your feet and the scrubbed white threshold."
      peace: Step over the threshold, never on it, and sit inside unarmed for a turn. The party may then pass as guests.
      things:
        tent:
          name: Tent
          text: "It folds in a turn into a load for two, and sleeps six in any frost. Whoever treads on the threshold brings the poles down: {rules.hazards.slight} damage."
          nook: Tucked into its smoke hole
          cache: Under its floor, at the back

barrows-saddlery:
  name: Saddle chamber
  scenes:
    lasso:
      sign: dry leather
      empty: Saddles sit on logs, as if the herd had just been turned out. A plaited *lasso* hangs from the finest.
      occupied: "{Monsters} {n:sits|sit} astride a saddled log, at full gallop, whirling a plaited *lasso*."
      peace: "{n:It challenges|They challenge} the party to a race, on the next log. This takes a turn, and the party must be seen to lose."
      things:
        lasso:
          name: Lasso
          text: It is 30 ft of horsehair. On a hit, a foe with a body loses its next action breaking free, which ruins the lasso.
          nook: Under the nearest saddle
          cache: Inside a saddled log

barrows-sieving-place:
  name: Robbers’ sieving place
  scenes:
    sieve:
      sign: hanging dust
      empty: "A big *sieve* swings from three poles. The siftings lie in tidy heaps: teeth, beads of clay, more teeth."
      occupied: "{Monsters} {n:shakes|shake} earth through a big *sieve* on three poles, picking out teeth and trying them for size."
      peace: Everything that passes is sieved. The party’s packs take 2 turns, and each comes back short of a day’s rations.
      things:
        sieve:
          name: Sieve
          text: A turn’s sieving yields 1d6 bronze arrowheads, still sharp, up to twelve in all. The mesh is a stolen mail shirt, past wearing.
          nook: Caught in its mesh
          cache: In the earth beneath it

barrows-stone-foes:
  name: Row of the slain
  scenes:
    stones:
      sign: cold stone
      empty: Rough *stones* with faces stand in a row, one for each enemy that the dead chief killed. The last several are blank.
      occupied: "{Monsters} {n:goes|go} down a row of *stones* carved with the faces of slain enemies, and {n:stops|stop} at a blank one to study you."
      peace: "{n:It|They} only {n:needs|need} a face for the stone. Someone must sit for 2 turns, and admit to having been killed."
      things:
        stones:
          name: Stones
          text: "A bronze chisel lies by the blank ones. Three tip with a shove: {rules.hazards.light} damage to whoever is behind, Ref save for none."
          nook: In the mouth of the first one
          cache: Under the last one

barrows-hauling-run:
  name: Robbers’ haulway
  scenes:
    tray:
      sign: a creaking pulley
      empty: A *tray* on runners sits on a loop of rope that spans the tunnel. It is chalked “Gold out, bread in”, and holds a crust.
      occupied: "{Monsters} {n:hauls|haul} an empty *tray* to and fro on a loop of rope, checking it hopefully each time."
      peace: "{n:It is|They are} waiting for the bread. Send two days’ rations down on the tray, and {n:it|they} never {n:looks|look} up."
      things:
        tray:
          name: Tray
          text: It whisks one person from end to end in a round, if another hauls. Unrigged in a turn, it gives a pulley and 60 ft of rope.
          nook: Nailed to its underside
          cache: In a side pocket where the rope turns

barrows-clay-flock:
  name: Clay flock
  scenes:
    ram:
      sign: a single sheep bell
      empty: Hundreds of knee-high clay sheep crowd the floor, to feed the dead for ever. The leading *ram* wears a real bell.
      occupied: "{Monsters} {n:counts|count} hundreds of clay sheep, starting from a *ram* with a bell, and {n:keeps|keep} nodding off."
      peace: One visitor must count aloud until {n:it dozes|they doze}. This takes a turn, or two if the counter fails a Will save.
      things:
        ram:
          name: Ram
          text: Its bronze bell comes off, and is heard 200 ft away. Whoever runs through the flock makes a Ref save or falls among the sherds.
          nook: Between its forelegs
          cache: In the ground that it stands on

barrows-ice-hall:
  name: Frozen chamber
  scenes:
    ice:
      sign: a breath of frost
      empty: Rain came in by a robbers’ hole, and froze. Under the clear *ice* lie rugs, dishes and a roast sheep, as fresh as yesterday.
      occupied: "{Monsters} {n:lies|lie} face down on a floor of clear *ice*, gazing at a roast sheep frozen just out of reach."
      peace: "{n:It wants|They want} the mutton. Chipping it out takes 2 turns, or one turn and a flask of oil."
      things:
        ice:
          name: Ice
          text: Whoever runs on it makes a Ref save or falls. The sheep comes out in 2 turns, and is five days’ food. It wants salt.
          nook: Frozen in, a finger deep
          cache: In a hollow at its edge

palace-tasters-closet:
  name: Taster’s closet
  scenes:
    shelf:
      sign: a whiff of bitter almonds
      empty: A stool faces a *shelf* of little bottles. Nine names are painted above it, eight of them crossed out.
      occupied: "{Monsters} {n:sniffs|sniff} at a *shelf* of little bottles, under nine painted names. Eight are crossed out."
      peace: "The post of taster is vacant. One visitor must try a spoonful: Fort save or {rules.hazards.light} damage."
      things:
        shelf:
          name: Shelf
          text: "One bottle is full, and labelled “At once”. It is an emetic: drunk within a turn of swallowing poison, it gives a second save."
          nook: Behind the empty bottles
          cache: In the wall behind it

palace-fools-closet:
  name: Fool’s closet
  scenes:
    cap:
      sign: a tiny jingle
      empty: The room is grey, neat and full of serious books. A fool’s *cap* hangs on a nail, its bells stuffed with wool.
      occupied: "{Monsters} {n:turns|turn} a fool’s *cap* over and over in a grey little room, waiting for it to be funny."
      peace: "{n:It wants|They want} a joke. Someone must wear the cap, tell one, and be pelted for it: {rules.hazards.slight} damage."
      things:
        cap:
          name: Cap
          text: "By custom, the living and the dead forgive its wearer one insult. A note in the band reads, “Monday: fall over. Tuesday: ditto.”"
          nook: Bundled up inside it
          cache: Under the floor near it

palace-mews:
  name: Falcon mews
  scenes:
    gauntlet:
      sign: feathers and old leather
      empty: Velvet perches stand in order of rank, each with a nameplate. A falconer’s *gauntlet* lies on the highest.
      occupied: "{Monsters} {n:holds|hold} up a falconer’s *gauntlet* among empty velvet perches, whistling at the rafters."
      peace: "{n:It wants|They want} the falcon back. Any bird will do, even a kenku, or anyone who perches and screeches for a turn."
      things:
        gauntlet:
          name: Gauntlet
          text: It is elk hide, elbow long. The hand in it takes no harm from a bite, a needle or a round’s hold on hot iron.
          nook: Stuffed into its cuff
          cache: Under the highest perch

palace-sewing-room:
  name: Embroidery room
  scenes:
    tapestry:
      sign: the snip of scissors
      empty: A great *tapestry* of the family lies on its frame. Relatives who fell from favour have been turned into bushes.
      occupied: "{Monsters} {n:unpicks|unpick} a face from a *tapestry* of the family, and {n:stitches|stitch} a bush in its place. It is mostly shrubbery by now."
      peace: "{n:Its|Their} eyes are gone, and {n:it needs|they need} forty needles threaded. This takes 2 turns."
      things:
        tapestry:
          name: Tapestry
          text: Shears, six needles and 100 ft of silk are stuck in it. Cut from the frame, it serves as a stretcher, or smothers one fire.
          nook: Behind the newest bush
          cache: On the floor under it

palace-singing-floor:
  name: Singing passage
  scenes:
    floorboards:
      sign: boards that chirp
      empty: The *floorboards* are laid to squeak, so that nobody can creep by. A line of nail heads wanders along them.
      occupied: "{Monsters} {n:paces|pace} the squeaking *floorboards*, listening for a false note. A line of nail heads crosses the floor."
      peace: "{n:It goes|They go} wholly by ear. Follow the line of nail heads, in file and without a word; this takes a turn."
      things:
        floorboards:
          name: Floorboards
          text: Any step off the nail heads is heard in every adjoining room, and nobody there can be surprised. The nails mark a silent joist.
          nook: Under the one board that is dumb
          cache: Between the joists, under a short plank

palace-waiting-bench:
  name: Petitioners’ passage
  scenes:
    bench:
      sign: a long sigh
      empty: One *bench* runs the whole length of the wall, worn into hollows. The farther along, the deeper they are.
      occupied: "{Monsters} {n:sits|sit} on a long, worn *bench*, clutching a petition, and {n:shifts|shift} along to keep you from getting ahead."
      peace: "{n:It wants|They want} a stolen goose back. Listen for 2 turns, and write “To be looked into” on the petition."
      things:
        bench:
          name: Bench
          text: A petition left on it has the name blank, and is marked “Granted”. Back in town, it buys one small favour from a clerk.
          nook: Stuck to its underside with wax
          cache: Under a lid at its far end

palace-apple-loft:
  name: Indoor orchard
  scenes:
    trees:
      sign: a scent of apples
      empty: Apple *trees* stand in tubs under a painted sky. They died long ago, and someone has tied on fruit to conceal it.
      occupied: "{Monsters} {n:ties|tie} wax apples onto dead *trees* in tubs, under a painted sky, before anyone notices."
      peace: "{n:It is|They are} behind with the harvest. Help tie on apples for 2 turns, and praise the crop."
      things:
        trees:
          name: Trees
          text: The apples are wax, on wicks of string. A dozen can be picked, and each burns as a candle for 3 turns.
          nook: In the fork of a bough
          cache: In a tub, among the dead roots

town-barber:
  name: Barber’s shop
  scenes:
    chair:
      sign: vinegar and soap
      empty: "A strapped *chair* stands under a price list: “Shave, 1. Tooth, 2. Right tooth, 5.”"
      occupied: "{Monsters} {n:strops|strop} a razor beside a strapped *chair*, and {n:shakes|shake} out a towel invitingly."
      peace: "{n:It wants|They want} a customer. One visitor must be shaved, for 1 gp, by a very unsteady hand: Ref save or {rules.hazards.slight} damage."
      things:
        chair:
          name: Chair
          text: Its four straps will bind a prisoner. Its pocket holds a razor, as good as a dagger, and pliers that draw a nail in a round.
          nook: Under its headrest
          cache: Under its seat

town-scribes-booth:
  name: Letter writer’s booth
  scenes:
    desk:
      sign: sour ink
      empty: A *desk* is stacked with letters written in advance, lacking only names. The tallest pile begins, “We are all quite well.”
      occupied: "{Monsters} {n:copies|copy} one letter over and over at a *desk*. It begins, “We are all quite well.”"
      peace: "{n:It wants|They want} the post taken out. Accept a 20 lb sack of letters, and swear to deliver it."
      things:
        desk:
          name: Desk
          text: It holds ink, pens and paper. Whoever takes letters without fumigating them makes a Fort save, or is at −1 to hit for 3 turns.
          nook: Under the topmost letter
          cache: On the floor behind it

town-tavern:
  name: Tavern
  scenes:
    slate:
      sign: stale spirits
      empty: Cups stand on the tables where they were left. The wall is one great *slate* of debts, each crossed out and marked “Got away”.
      occupied: "{Monsters} {n:sits|sit} over empty cups beneath a great *slate* of debts, waiting for somebody else to pay."
      peace: Newcomers stand a round. It costs 2 gp a head, living or dead, chalked up and paid on the spot.
      things:
        slate:
          name: Slate
          text: It swings out from the wall. Behind it the landlord kept one flask of unwatered spirits, which burns like oil.
          nook: Wedged behind its frame
          cache: In the recess that it covers

town-quack:
  name: Quack’s shop
  scenes:
    cabinet:
      sign: garlic and burnt feathers
      empty: A *cabinet* holds forty different cures for the plague. Each bottle has been filled from the same bucket.
      occupied: "{Monsters} {n:fills|fill} bottles from one bucket, and {n:ranges|range} them in a *cabinet* under forty different labels."
      peace: "{n:It pronounces|They pronounce} the party gravely ill. Each must buy a cure for 5 gp, and drink it. The cure is pond water."
      things:
        cabinet:
          name: Cabinet
          text: The cures are pond water. The quack’s own waxed mask hangs inside the door, and gives +2 on saves against disease and fumes.
          nook: Behind the bottle marked “Last resort”
          cache: Behind its false back

town-trading-row:
  name: Covered market row
  scenes:
    bowl:
      sign: a smell of vinegar
      empty: Shuttered stalls line the way. On the only open counter stands a *bowl* of vinegar, where customers dropped their money.
      occupied: "{Monsters} {n:cries|cry} wares from behind a bare counter, pushing forward a *bowl* of vinegar for your money."
      peace: Nobody leaves without buying, though there is nothing to buy. The party pays 10 gp, or 5 after a turn’s haggling.
      things:
        bowl:
          name: Bowl
          text: The money is gone, but there is vinegar for two flasks. A cloth soaked in one gives +2 on the next save against disease or stench.
          nook: At the bottom of the vinegar
          cache: Under the counter that it stands on

town-dye-works:
  name: Dye works
  scenes:
    vat:
      sign: a stench of wet wool
      empty: Lengths of cloth hang from the rafters, every one black. The last *vat* is labelled “Scarlet”, crossed out, “By demand, black”.
      occupied: "{Monsters} {n:stirs|stir} a *vat* of dye among hanging lengths of cloth. Everything here is black, up to the elbows."
      peace: "{n:It is|They are} shocked to see anyone out of mourning. All shirts go into the vat, which takes a turn."
      things:
        vat:
          name: Vat
          text: Whoever wears clothes dipped in it can hide in a shadow, once, 4 in 6. Their skin is stained for a month.
          nook: Hooked inside its rim
          cache: In the cold firebox under it

town-marked-street:
  name: Marked street
  scenes:
    bucket:
      sign: shutters banging in the wind
      empty: Every house front has a tarred cross on it. The painter’s *bucket* stands at the last, with the cross half done.
      occupied: "{Monsters} {n:works|work} along the street with a *bucket* of tar, painting crosses on houses, posts and a dead cat."
      peace: "{n:It ignores|They ignore} whatever is marked. Everyone must take a tar cross on the chest, which other bands do not heed."
      things:
        bucket:
          name: Bucket
          text: There is tar for four torches, or for ten crosses. No living local will enter a door that bears one.
          nook: Stuck to its bottom
          cache: Under the doorstep beside it

town-basket-lane:
  name: Basket lane
  scenes:
    baskets:
      sign: ropes creaking in the wind
      empty: "*Baskets* hang on cords from the boarded upper windows, let down for bread. One of them jerks hopefully."
      occupied: "{Monsters} {n:puts|put} cobblestones in a row of *baskets*, let down from boarded windows. One basket jerks hopefully."
      peace: "{n:It knows|They know} that the stones ought to be bread. Give {n:it|them} three days’ rations to deliver, and {n:it hurries|they hurry} off down the row."
      things:
        baskets:
          name: Baskets
          text: "Put food in the one that jerks, and it comes back with a tinderbox and a note: “No salt?” Its owner never shows, and does not fight."
          nook: In the lowest basket
          cache: In one too heavy to haul up

town-well-corner:
  name: Gossips’ well
  scenes:
    well:
      sign: a creaking well sweep
      empty: A *well* stands under a tall sweep. Standing places are chalked round it, ten feet apart, and worn deep.
      occupied: "{Monsters} {n:stands|stand} on chalk marks far back from a *well*, shouting stale gossip across it."
      peace: "{n:It is|They are} starved of news. A turn of scandal from outside will do, shouted from a chalk mark."
      things:
        well:
          name: Well
          text: It ends in water 20 ft down. Whoever drinks it unboiled makes a Fort save or takes {rules.hazards.slight} damage. The sweep is a sound 20 ft pole.
          nook: In its bucket
          cache: On a ledge just inside the rim

town-burning-yard:
  name: Burning yard
  scenes:
    pile:
      sign: wet ash on the wind
      empty: Bedding and furniture are piled for burning. On top of the *pile* sits a good armchair, which somebody keeps rescuing.
      occupied: "{Monsters} {n:throws|throw} furniture onto a *pile* for burning, then {n:thinks|think} better of it and {n:drags|drag} it off again."
      peace: Something must be burnt, and {n:it|they} cannot bear to choose. Each visitor gives up a shirt or a backpack.
      things:
        pile:
          name: Pile
          text: It is soaked in tar. Lit, it blazes for 3 turns, doing {rules.hazards.light} damage a round to anyone on it, and smoke hides everything beyond 10 ft.
          nook: At the very top of it
          cache: At the very bottom of it
