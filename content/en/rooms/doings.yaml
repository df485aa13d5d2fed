# What guards are doing when met; {n} is their number.
skeleton:
  drill: They drill with pikes long since rotted out of their hands.
  ribs: They trade ribs, trying each for fit.
  inspection: They stand in order of height, the shortest on tiptoe.
  dice: They play dice with their own knuckles.
  wrong-skull: They pass a spare skull down the line; nobody claims it.
  polish: They scour one another white with sand.
  round-dance: They tread a round dance without music.
  muskets: They load rusted muskets with dust, by numbers.
  pay: They queue for pay at a blank wall.
  heap: They lie in one heap, sorting out whose legs are whose.
  porridge: They spoon dust from one pot; it falls through their ribs.
  gauntlet: They make one of their number run the gauntlet.
  warm: They hold out their hands to a painted fire.
  twine: They bind up loose joints with bast.
  beards: They tie on beards of tow, to look as they once did.
  wall-march: They march on the spot, foreheads against the wall.
  banner: They salute a bare banner pole.
  skittles: They play skittles with a comrade, who is also the bat.
  ladder: They stand on each other’s shoulders to dust the top of a wall.
  sharpen: They whet sabres already worn to awls.
  sleep: They lie in a row under one coat, pretending to sleep.
  fistfight: They box wall against wall, stopping to pick up teeth.
  letter: They crowd round a letter that none of them can read.
  drum: They keep time on the ribs of their drummer.
  mural: They pose flat against the wall, passing for a painting.
  boots: They take turns wearing the only pair of boots.
  row: They sit down in pairs and row.
  recruit: They are assembling a recruit, with too many arms.
  pipe: They share an empty pipe, glancing round for the officer.
  bow: They bow low in unison, holding their skulls on.

zombie:
  haul: They lean into a tow rope tied to nothing.
  mow: They mow the bare ground in a slow, even line.
  bricks: They pass one brick round and round in a ring.
  stitch: They sew each other up with cobbler’s thread.
  sow: They sow teeth from their aprons, broadcast.
  buckets: They carry bottomless buckets on yokes, careful not to spill.
  stare: They stand gaping up at something overhead.
  thresh: They thresh a heap of rags with flails.
  bearers: They shoulder a load that is not there, seeking where to set it down.
  breathe: They practise breathing, out of time.
  haggle: They haggle in groans over a single mitten.
  whitewash: They whitewash the wall, and one of themselves with it.
  tangle: They have tangled their shrouds, and all pull different ways.
  lice: They search each other’s hair, which comes away.
  song: They drone the one line of a harvest song that they remember.
  caps: They stand cap in hand, waiting to be told something.
  doll: They take turns rocking a swaddled log.
  scrub: They scrub at a stain, dripping more as they go.
  dig: They dig with spades that have no blades.
  bread: They chew the same crust in turn.
  wedding: They act out a wedding; the bride keeps falling over.
  blind: They shuffle in file, hands on shoulders, behind the one with an eye.
  prop: They hold up a wall that is not falling.
  stuff: They stuff their hollow bellies with straw.
  saw: They work a two-handed saw with no log under it.
  huddle: They huddle like sheep in rain.
  arm: They study a dropped arm, each checking their own.
  flint: They try to strike fire from a turnip.
  farewell: They beg one another’s pardon, with bows, over and over.
  net: They drag a seine across dry ground.

ghoul:
  marrow: "{n:It sucks|They suck} marrow from a thigh bone, little finger raised."
  boot: "{n:It boils|They boil} a boot over an unlit candle."
  grace: "{n:It says|They say} grace over something in a sack."
  pickle: "{n:It packs|They pack} fingers into a crock, with dill."
  nails: "{n:It files its|They file their} claws on a piece of gravestone."
  sniff: "{n:It crawls|They crawl} along an old trail, nose to the ground."
  bride: "{n:It tries|They try} on a dead bride’s ribbons."
  bury: "{n:It hides|They hide} a bone, glancing about."
  cry: "{n:It practises|They practise} calling “Help me!” in a child’s voice."
  ceiling: "{n:It clings|They cling} high on the wall, drooling."
  lick: "{n:It licks|They lick} the picture of a feast off an old print."
  play-dead: "{n:It lies|They lie} with folded hands, one eye open."
  tooth: "{n:It picks its|They pick their} teeth with a coffin nail."
  diagram: "{n:It chalks|They chalk} a man on the wall, divided into cuts."
  fast: "{n:It is|They are} keeping a fast, and trembling with the effort."
  coat: "{n:It struggles|They struggle} with the buttons of an officer’s coat."
  lament: "{n:It wails|They wail} a proper lament between mouthfuls."
  helmet: "{n:It winkles|They winkle} something out of a helmet."
  gorged: "{n:It dozes|They doze}, belly up, hiccuping."
  flute: "{n:It bores|They bore} holes in a shin bone and {n:tries|try} the note."
  names: "{n:It recalls|They recall} old friends aloud, by flavour."
  napkin: "{n:It spreads|They spread} a shroud for a tablecloth, having heard guests."
  recruit: "{n:It nibbles|They nibble} at a soldier left for mending."
  wash: "{n:It washes|They wash} like a cat, with a very long tongue."

wight:
  muster: "{n:It calls|They call} a muster roll, pausing for each answer."
  beard: "{n:It combs|They comb} grave soil from a waist-long beard."
  map: "{n:It plans|They plan} the siege of a town long since burnt."
  report: "{n:It dictates|They dictate} a denunciation to a scribe who is not there."
  lineage: "{n:It recites|They recite} a pedigree, to prove who should stand where."
  hawk: "{n:It holds|They hold} up a gloved fist, whistling for a hawk."
  warmth: "{n:It kneels|They kneel} over a living footprint, for the warmth."
  court: "{n:It tries|They try} a skull for desertion."
  mail: "{n:It counts|They count} the rings of a rusted mail shirt."
  stolen: "{n:It murmurs|They murmur} a childhood memory drained from someone else."
  password: "{n:It demands|They demand} the watchword, having forgotten it."
  saddle: "{n:It greases|They grease} the bridle of a horse a century dead."
  toast: "{n:It drinks|They drink} to a forgotten tsar from an empty horn."
  still: "{n:It stands|They stand} so still that cobwebs join elbow to wall."
  pace: "{n:It paces|They pace} out the distance between the walls, and {n:dislikes|dislike} the answer."
  burn: "{n:It picks|They pick} at an old burn left by silver."
  pulse: "{n:It feels|They feel} for a pulse, first in one wrist, then the other."
  knout: "{n:It plaits|They plait} a new lash from grey hair."
  pension: "{n:It rehearses|They rehearse} a petition to be released from service."
  trophies: "{n:It lays|They lay} out the caps of earlier visitors in a row."

wraith:
  cup: "{n:It tries|They try} again and again to pick up a cup."
  hang: "{n:It hangs|They hang} in mid-air like washing."
  wall: "{n:It stands|They stand} half inside the wall, listening."
  shadow: "{n:It searches|They search} high and low for a lost shadow."
  death: "{n:It falls|They fall}, clutching an old wound, then {n:rises|rise} to do it again."
  frost: "{n:It writes|They write} a name in frost, never getting past the third letter."
  old-floor: "{n:It walks|They walk} knee-deep, where the ground used to be lower."
  bones: "{n:It keeps|They keep} lying down in some old bones, which no longer fit."
  snuff: "{n:It goes|They go} about snuffing candles that went out long ago."
  scream: "{n:It screams|They scream} without a sound; dust jumps from the walls."
  unravel: "{n:It unravels|They unravel} into smoke and slowly {n:gathers|gather} again."
  mimic: "{n:It copies|They copy} the gestures of the party’s leader, a moment early."

mummy:
  read: "{n:It reads its|They read their} own wrappings, inch by inch."
  seal: "{n:It seals|They seal} a dead man’s lips with wax."
  rewrap: "{n:It winds|They wind} on fresh birch bark over the old."
  erase: "{n:It rubs|They rub} an inscription off the wall with one patient thumb."
  swallow: "{n:It eats|They eat} a chronicle, leaf by leaf, for safe keeping."
  inventory: "{n:It whispers|They whisper} an inventory, and {n:adds|add} the party’s gear to it."
  jars: "{n:It dusts|They dust} the little jars that hold {n:its|their} insides."
  spark: "{n:It grinds|They grind} a long-dead cinder underfoot, to be sure."
  blessing: "{n:It holds|They hold} out a hand to be kissed."
  knots: "{n:It ties|They tie} a knot in a cord for each secret; the cord fills a corner."

any:
  listen: "{n:It listens|They listen}, ear to the ground."
  sack: "{n:It rummages|They rummage} in a torn sack."
  watch: "{n:It keeps|They keep} close watch in the wrong direction."
  scratch: "{n:It scratches|They scratch} another day’s mark on the wall."
  lost: "{n:It hunts|They hunt} on all fours for something small."
  drag: "{n:It drags|They drag} a long bundle by one end."
  tap: "{n:It taps|They tap} along the wall, inch by inch."
  snare: "{n:It is|They are} setting a snare, and {n:has|have} caught a foot in it."
  crouch: "{n:It crouches|They crouch} under a mat that is far too small."
  moustache: "{n:It draws|They draw} a moustache on somebody’s portrait."
