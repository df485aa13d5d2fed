# One detail for the senses, by the air of the room.
dry:
  wax: It smells of candles just snuffed.
  grit: Fallen plaster crunches like snow.
  late-echo: The echo comes a breath too late.
  incense: Old incense catches in the throat.
  rye: A smell of hot rye bread comes and goes.
  wormwood: The air is bitter with wormwood.
  tar: A thread of birch tar hangs in the air.
  sheepskin: It smells of a sheepskin put away wet.
  apples: Something smells sweetly of stored apples.
  singed: There is a taint of singed hair.
  cabbage: Generations of cabbage soup have soaked into the plaster.
  rancid: Rancid lamp oil coats the tongue.
  pine: It smells of freshly planed pine.
  powder: A whiff of burnt gunpowder lingers under the vault.
  cloves: Cloves fail to cover some other smell.
  mice: It smells of mice, though even the mice have left.
  snow: The air smells of coming snow.
  juniper: Juniper was burnt here, in quantity.
  horse: There is an unaccountable smell of horse sweat.
  vinegar: The walls have been washed with vinegar.
  honey: A honey sweetness thickens near the floor.
  hay: One breath in three smells of new hay.
  leather: It smells like the inside of an old boot.
  cherry: Bird cherry is in flower somewhere, in any season.
  charcoal: Charcoal fumes tighten the temples.
  onion: Someone has just breathed out raw onion.
  storm: The air is sharp, as after lightning.
  no-smell: Nothing here has any smell, not even you.
  hemp: It smells of hemp rope and fear.
  milk: There is a faint smell of a baby’s hair.
  ink: The air is sour with oak-gall ink.
  feathers: It reeks of burnt feathers.
  dill: Dry dill scents the dust.
  copper: The mouth fills with a taste of copper.
  ash-taste: Every swallow tastes of ash.
  salt-lips: Lips turn salty, as after weeping.
  chalk: Chalk dust squeaks between the teeth.
  thirst: The air is so dry that blinking hurts.
  sweet-water: Water in the flasks turns faintly sweet.
  beam: A beam overhead ticks like a cooling stove.
  sand: Sand trickles inside the wall.
  spindle: A spindle hums, just out of sight.
  cradle: A cradle pole creaks, slow and even.
  extra-step: The party’s footsteps number one pair too many.
  no-echo: Voices fall dead, as if spoken into a pillow.
  blades: Drawn blades hum very softly.
  cough: Somebody far off is trying not to cough.
  pages: A page turns, and after a while another.
  sleigh: Sleigh bells pass overhead and fade.
  heartbeat: Each can hear the others’ hearts.
  axe: Far away, an axe is splitting wood.
  amen: Every sentence is followed by a murmur of assent.
  bead: A bead rolls across the floor above.
  broom: A twig broom scratches, and stops when listened for.
  bass: A note too low to hear trembles in the ribs.
  chain: A chain pays out somewhere, link by link.
  old-echo: The echo answers in an older voice.
  whispers: Whispers carry; shouts do not.
  quern: A hand mill grinds on with nothing in it.
  lullaby: Three notes of a lullaby go round and round.
  snore: Something like a snore comes through the wall.
  buckles: Buckles rattle by themselves for a moment.
  counting: A whisper counts to the party’s number and stops.
  hush: It is quiet, as if talk has just broken off.
  tiles: Loose floor tiles clink, each on its own note.
  whetstone: A scythe is being whetted, unhurriedly.
  cuckoo: A muffled cuckoo calls once.
  shears: Shears snip close behind the ear.
  wedding: A wedding song seeps up through the floor.
  ears: Ears ring as after a great bell.
  snow-creak: Bare stone creaks underfoot like a wooden stair.
  yawn: A long yawn travels round the walls.
  nails: Fingernails drum on stone, bored.
  breath-steam: Breath steams, though it is not cold.
  warm-wall: One wall is as warm as a cow’s flank.
  ankles: Cold pools round the ankles.
  cobweb: Cobwebs break across the face, and none can be seen.
  sparks: Fur and hair crackle with sparks.
  iron-cold: Iron is cold enough to stick to the skin.
  teeth: Back teeth begin to ache.
  scars: Old scars itch.
  heavy: Packs feel heavier by about a cat.
  slope: The floor looks level, and feels downhill.
  soft-dust: The dust is deep and soft as flour.
  waxed: Soles stick to a skin of old wax.
  greasy: Everything touched leaves soot on the fingers.
  nape: A warm breath touches the last one’s neck.
  drowsy: Eyelids droop, as at a long service.
  pop: Ears pop on the threshold.
  hem: Something tugs once at a hem.
  pulse: A slow pulse comes up through the boot soles.
  crowd: It is stuffy, as if the room were packed.
  numb: Fingertips go numb one by one.
  knots: Laces and knots work themselves loose.
  hiccup: Somebody hiccups in the dark, and it is none of you.
  stoop: The vault is high, yet everyone stoops.
  husks: Buckwheat husks shift underfoot.
  sunlit: One patch of floor is warm, as if from sunlight.
  hunger: A sudden hunger wrings the stomach.
  palms: Palms smart as though from nettles.
  comb: Hair lifts as if being combed.
  cap: Caps feel as if they ought to come off.
  tight: Collars seem a size too tight.
  tall-flames: Flames stand tall and thin as needles.
  smoke-sinks: Torch smoke sinks and creeps along the floor.
  motes: Dust hangs in the air and does not fall.
  breathing: The air moves in, waits, and moves out.
  slow-shadows: Shadows lag a little behind their owners.
  gilt: Flakes of paint drift down like first snow.
  mica: Crumbs of mica glitter and crackle underfoot.
  red-light: Lamplight turns the colour of beet water.
  nail-frost: Every nail head wears a cap of frost.
  down: Pillow down stirs at every step.
  wings: Moths’ wings lie in drifts and whisper.
  short-light: Light seems to tire after a few paces.
  shimmer: The air shivers, as above a stove.
  haze: A blue haze lies level at head height.
  eggshell: Eggshells crackle at every step.
  swept: The floor is freshly swept, and smells of the broom.
  stale: The air has been breathed too many times.
  sneeze: The dust stings like pepper.
  flames-bow: Flames dip once on entering, like a bow.
  smoke-curl: Smoke gathers in one corner and stays there.
  frost-ferns: Frost ferns spread wherever a hand has rested.
  leaves: Dry oak leaves rustle, far from any tree.
  home: To each, it smells for a moment like home.
  wick: Wicks sputter as if salted.
  hoarse: Voices come out hoarse.
  resin: The timbers weep a sharp-smelling resin.
  fish: There is a lenten smell of dried fish.
  felt: Footfalls are as soft as in felt boots.
  fever: Hot and cold pass over the skin by turns.
  lime: Fresh limewash pricks the eyes.
  name: Each thinks that someone has just said their name.

damp:
  collar: Cold drops find the back of every collar.
  pond: It smells of a drained millpond.
  hiss: Torches spit and hiss.
  sweat: The walls sweat in large, slow beads.
  three-drips: Three drips keep three different times.
  mushrooms: It smells of salted mushrooms.
  slick: The floor is as slick as a tench.
  mist: Mist lies knee-deep and parts unwillingly.
  gulp: A drain gulps somewhere.
  flax: It stinks of retting flax.
  bowstrings: Bowstrings and straps go limp.
  plaster: The plaster dents like curd under a finger.
  rust: The air tastes of rust.
  mould-fur: White mould shivers at every breath.
  wringing: Someone seems to be wringing out washing.
  cucumber: There is a fresh smell of smelt and cucumber.
  halo: Every flame wears a wet halo.
  moss: Moss squelches and is slow to rise again.
  shirts: Shirts cling, cold, within a minute.
  thaw: It smells of a graveyard in the thaw.
  warm-drip: The drops from the vault are warm.
  bubbles: Bubbles tick in the cracks of the floor.
  ice-skin: A skin of ice snaps underfoot.
  wet-dog: It smells of wet dog.
  oar: An oar dips, somewhere behind the wall.
  yeast: A yeasty sourness prickles in the nose.
  ripples: Ripples of light cross the vault.
  bones: The damp finds every bone ever broken.
  eggs: A bad-egg smell comes in waves.
  bare-feet: Wet bare feet patter, and are gone.
  salt: Salt cakes in the pouch, and bread turns clammy.
  ice-groan: Something groans like river ice in spring.
  birch-leaf: It smells of steamed birch leaves gone cold.
  tin-drip: Drops ring on a piece of tin.
  streaks: Green streaks crawl down the walls.
  soggy: Each breath is like drinking.
  lilies: There is a heavy scent of water lilies.
  filling: Footprints fill slowly with water.
  wet-ash: It smells like a house fire after rain.
  rain: Rain seems to be falling inside the wall.
  blisters: Blisters of paint burst wetly at a touch.
  peat: The seepage is brown, and smells of peat.
  dew: Dew forms on blades and buckles.
  sob: Water sobs under the flagstones.
  brine: The puddles smell of pickle brine.
  drip-stops: The dripping stops whenever anyone speaks.
  rotten-wood: Rotten wood gives underfoot like bread.
  wrinkled: Fingertips wrinkle, as after washing day.
  silt: Fine silt smells of the river bottom.
  underwater: Voices sound as if under water.

cave:
  clay: Clay sucks at every boot.
  roots: Root hairs brush the face.
  river: A river mutters somewhere under the rock.
  cellar: It smells of a turnip cellar.
  pebble: A pebble falls, and goes on falling.
  flint: There is a smell of struck flint.
  weight: The weight of the hill presses on the ears.
  den: The musk of a long-empty den clings here.
  glitter: The rock glitters like frosted fur.
  many-echoes: One word comes back from five directions.
  soil: Soil sifts down into hair and eyes.
  sharp: The floor bites through boot soles.
  low-flame: Flames shrink and burn sullenly near the floor.
  milk: The walls are soft with a cold white paste.
  groan: The rock settles with a grunt.
  hooves: Hoofbeats thud through the earth from far above.
  fresh-grave: It smells of a freshly dug grave.
  stone-icicles: Stone icicles ring at a raised voice.
  winter: Last winter’s cold is still kept here.
  gravel: Gravel slides away from under every step.
  picks: Tiny picks seem to tap deep in the stone.
  sulphur: A crack breathes warm sulphur.
  ochre: Red ochre comes off on every sleeve.
  blood: It is quiet enough to hear one’s own blood.
  smooth: The rock is rubbed smooth at shoulder height.
  puffballs: Puffballs burst underfoot in brown smoke.
  old-smoke: The roof smells of fires a thousand years cold.
  moan: A hollow in the rock hoots like a jug.
  sea: The limestone smells faintly of the sea.
  dark: The dark feels furry against the skin.
