# How a pit is sprung, and how a careful party could notice it.
lid:
  no-dust: Dust lies everywhere but along four straight seams.
  swerve: Old footprints swerve round nothing.
  hollow: The floor booms under a pole.
  painted: These flagstones are painted on boards.
  grease: A line of fresh grease shines between two slabs.
  hem: Half a coat hem sticks out of the floor.
  scratches: Ten scratches end at a joint in the paving.
  draught: A low flame flutters above one crack.
  frost: Hoarfrost outlines a square.
  rust: Two rust stains show where the hinges are.
  ledge: A strip along the wall is polished by sidling feet.
  chalk: A chalked warning has been almost rubbed out.
  sand: Spilt sand drains away along a straight line.
  mat: A clean bast mat lies where nobody needs one.
  rock: A pebble on the floor rocks as the party nears.
  pattern: The pattern of the paving is laid backwards here.
  rope: A cut rope hangs from a spike, over solid floor.
  half-track: A line of footprints stops in mid-stride.
  sag: The paving sags by a finger’s breadth.
  wax: A run of candle wax is cut clean across.
  plank: A plank leans on the wall, muddy in the middle.
  smell: A cellar smell rises from one spot.
  nails: One slab has nail heads in it.
  unworn: Amid worn paving, one stretch is as good as new.
  staff: A broken staff stands pinched between two slabs.
  mortar: The mortar here is only grey bread.
  creak: A counterweight creaks in the wall at each step.
  fresco: Painted pilgrims on the wall all lift their hems here.
  handholds: Finger holes are gouged in the wall, a stride apart.
  mould: Mould grows in a neat frame.
  straw: Straw is strewn here, and nowhere else.
  cap: A cap lies on the floor, with a small wreath beside it.
  whistle: The floor whistles very faintly.
  beard: A tuft of beard is caught in a seam.
  masons-mark: The mason’s mark on one slab is a little falling man.
  drift: The dust has all slid to one edge of a slab.

object:
  mitten:
    trigger: Picking up a red mitten springs it.
    tell: A wire runs from the mitten into the floor.
  crooked-icon:
    trigger: Straightening a crooked icon springs it.
    tell: The icon hangs on a greased axle.
  ladle:
    trigger: Lifting a ladle off its hook springs it.
    tell: The hook is on a spring.
  candle:
    trigger: Lighting a fat new candle springs it.
    tell: The wick is a cord that runs into the wall.
  purse:
    trigger: Tugging at a plump purse springs it.
    tell: The purse is stitched to a chain, and leaks sand.
  axe:
    trigger: Pulling an axe out of the wall springs it.
    tell: The blade sits in a tidy, oiled slot.
  tassel:
    trigger: Pulling a tassel marked “Ring for alms” springs it.
    tell: There is no bell.
  doll:
    trigger: Picking up a rag doll springs it.
    tell: The doll’s plait is tied to a ring in the floor.
  book:
    trigger: Unclasping a small black book springs it.
    tell: The page edges are carved wood.
  shutter:
    trigger: Opening a little mica shutter springs it.
    tell: Cogs show dimly through the mica.
  jug:
    trigger: Lifting a sealed jug springs it.
    tell: The jug stands on a plate that is slightly sunk.
  skull:
    trigger: Turning a skull to face the room springs it.
    tell: The skull sits on a spindle, in a ring of scratches.
  sandglass:
    trigger: Turning over a sandglass springs it.
    tell: The sandglass is bolted to a shaft.
  coat:
    trigger: Taking a fur coat from its peg springs it.
    tell: The peg is a lever, held down by the weight.
  horse:
    trigger: Rolling a toy horse springs it.
    tell: The toy’s wheels run in two slots.
  note:
    trigger: Pulling a rolled note from a crack springs it.
    tell: The note is wrapped round an iron pin.
  damper:
    trigger: Sliding a brass damper springs it.
    tell: There is no flue, and no soot.
  torch:
    trigger: Taking a fresh pine splint from its holder springs it.
    tell: The wall above has never been smoked.
  gusli:
    trigger: Plucking a psaltery on the wall springs it.
    tell: One string runs on past the frame.
  loaf:
    trigger: Lifting a loaf from its towel springs it.
    tell: The loaf is painted stone.
  horseshoe:
    trigger: Turning a horseshoe the lucky way up springs it.
    tell: The horseshoe has scored a half circle on the wall.
  veil:
    trigger: Drawing the cloth off a small mirror springs it.
    tell: The cloth is hemmed with wire.
  spindle:
    trigger: Winding up a dropped spindle springs it.
    tell: The thread is gut, and taut.
  alms-box:
    trigger: Opening an alms box springs it.
    tell: The hinge is far too stout for the box.
