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
    seen: A red *mitten* lies on the floor, with something bulging inside.
    name: Mitten
    trigger: Picking up the red mitten springs it.
    tell: A wire runs from the mitten into the floor.
  crooked-icon:
    seen: An *icon* hangs very crooked on the wall.
    name: Icon
    trigger: Straightening the crooked icon springs it.
    tell: The icon hangs on a greased axle.
  ladle:
    seen: A handsome carved *ladle* hangs on a hook.
    name: Ladle
    trigger: Lifting the ladle off its hook springs it.
    tell: The hook is on a spring.
  candle:
    seen: A fat new *candle* stands in a wall bracket, ready to light.
    name: Candle
    trigger: Lighting the fat new candle springs it.
    tell: The wick is a cord that runs into the wall.
  purse:
    seen: A plump *purse* pokes out of a crack in the wall.
    name: Purse
    trigger: Tugging at the plump purse springs it.
    tell: The purse is stitched to a chain, and leaks sand.
  axe:
    seen: A good *axe* is stuck in the wall.
    name: Axe
    trigger: Pulling the axe out of the wall springs it.
    tell: The blade sits in a tidy, oiled slot.
  tassel:
    seen: A silk *tassel* hangs under the words “Ring for alms”.
    name: Tassel
    trigger: Pulling the tassel marked “Ring for alms” springs it.
    tell: There is no bell.
  doll:
    seen: A rag *doll* sits on the floor, holding out its arms.
    name: Doll
    trigger: Picking up the rag doll springs it.
    tell: The doll’s plait is tied to a ring in the floor.
  book:
    seen: A small black *book* lies on a ledge, shut with a clasp.
    name: Book
    trigger: Unclasping the small black book springs it.
    tell: The page edges are carved wood.
  shutter:
    seen: Something glints behind a little mica *shutter* in the wall.
    name: Shutter
    trigger: Opening the little mica shutter springs it.
    tell: Cogs show dimly through the mica.
  jug:
    seen: A sealed *jug* stands on the floor, marked “The good one”.
    name: Jug
    trigger: Lifting the sealed jug springs it.
    tell: The jug stands on a plate that is slightly sunk.
  skull:
    seen: A *skull* on a ledge faces the wall, hiding the writing on its brow.
    name: Skull
    trigger: Turning the skull to face the room springs it.
    tell: The skull sits on a spindle, in a ring of scratches.
  sandglass:
    seen: A *sandglass* stands in a niche, under the words “Turn me”.
    name: Sandglass
    trigger: Turning over the sandglass springs it.
    tell: The sandglass is bolted to a shaft.
  coat:
    seen: A fine fur *coat* hangs on a peg.
    name: Coat
    trigger: Taking the fur coat from its peg springs it.
    tell: The peg is a lever, held down by the weight.
  horse:
    seen: A toy *horse* on wheels stands on the floor, its string towards you.
    name: Horse
    trigger: Rolling the toy horse springs it.
    tell: The toy’s wheels run in two slots.
  note:
    seen: A rolled *note* sticks out of a crack in the wall.
    name: Note
    trigger: Pulling the rolled note from a crack springs it.
    tell: The note is wrapped round an iron pin.
  damper:
    seen: A polished brass *damper* juts from the wall, half drawn.
    name: Damper
    trigger: Sliding the brass damper springs it.
    tell: There is no flue, and no soot.
  torch:
    seen: A fresh pine *splint* waits in an iron holder on the wall.
    name: Splint
    trigger: Taking the fresh pine splint from its holder springs it.
    tell: The wall above has never been smoked.
  gusli:
    seen: A *psaltery* hangs on the wall, with every string in place.
    name: Psaltery
    trigger: Plucking the psaltery on the wall springs it.
    tell: One string runs on past the frame.
  loaf:
    seen: A golden *loaf* is set out on an embroidered towel.
    name: Loaf
    trigger: Lifting the loaf from its towel springs it.
    tell: The loaf is painted stone.
  horseshoe:
    seen: A *horseshoe* hangs on the wall, the unlucky way up.
    name: Horseshoe
    trigger: Turning the horseshoe the lucky way up springs it.
    tell: The horseshoe has scored a half circle on the wall.
  veil:
    seen: A *cloth* hangs over a small mirror on the wall.
    name: Cloth
    trigger: Drawing the cloth off the small mirror springs it.
    tell: The cloth is hemmed with wire.
  spindle:
    seen: A dropped *spindle* lies on the floor, trailing golden thread.
    name: Spindle
    trigger: Winding up the dropped spindle springs it.
    tell: The thread is gut, and taut.
  alms-box:
    seen: An *alms box* is fixed to the wall, and has no lock.
    name: Alms box
    trigger: Opening the alms box springs it.
    tell: The hinge is far too stout for the box.
