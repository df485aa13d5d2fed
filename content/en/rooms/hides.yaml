# Where a reward lies. A colon and the list follow; {spot} is where the map draws it.
open:
  satchel: In a dead pilgrim’s satchel
  hat: In an upturned fur hat on the floor
  boot: Stuffed into a lone felt boot
  shroud: Laid out on a shroud, as if for sale
  basket: In a mushroom basket, under dry ferns
  pot: In a cracked porridge pot
  noose: In a bundle hung from the vault on a cord
  thief: In the arms of a thief who almost got away
  saddlebags: In saddlebags with no horse in sight
  wax: Half sunk in a mound of candle wax
  circle: Inside a chalk ring marked “Mine”
  helmet: In a dented helmet, set down like a bowl
  birch-box: In a birch-bark tub with a berry stain
  sleeve: In a knotted sleeve, torn from its coat
  ribs: In a ribcage, as in a basket
  shares: On the floor, in three unfinished shares
  pedlar: On a pedlar’s tray, among ribbons
  net: In a fishing creel, still dripping
  towel: On an embroidered towel, like a gift of welcome
  drum: Inside a burst drum
  niche: In a sooty niche, in plain view
  trail: At the end of a trail from a split sack
  cage: In a wicker birdcage
  courier: In a courier’s pouch, the seal unbroken

chest:
  hasp: In an iron-bound chest {spot}, its hasp rusted shut
  dowry: In a dowry chest {spot}, under yellowed linen
  roses: In a chest painted with roses {spot}
  sitter: In a chest {spot}, with its dead owner slumped on the lid
  chime: In a chest {spot}, whose lid chimes as it rises
  sealskin: In a sealskin-covered trunk {spot}
  nested: In the smallest of three nested chests {spot}
  false-bottom: In a chest of onions {spot}, under a false bottom
  seals: In a treasury chest {spot}, hung with wax seals
  upside-down: In a chest lying upside down {spot}
  axe: In an oak chest {spot}, with an axe stuck in the lid
  prints: In a chest {spot}, pasted inside with comic prints
  flour: In a meal chest {spot}, deep in grey flour
  chained: In a chest chained to the floor {spot}
  tower: In a casket shaped like a tower {spot}
  headrest: In a merchant’s slope-lidded headrest chest {spot}
  charred: In a charred chest {spot}, still warm
  furs: In a chest {spot}, under furs that fall to dust
  gnawed: In a chest {spot}, gnawed at every corner
  frost: In a tin-plated chest {spot}, its lid frozen down
  label: In a chest {spot}, labelled “Nothing”
  fingers: In a heavy chest {spot}, shut on someone’s glove
  tarred: In a tarred boatman’s chest {spot}, smelling of fish
  toys: In a child’s chest {spot}, among clay whistles

coffins:
  pillow: In a coffin {spot}, sewn into the pillow
  log: In a hollowed-log coffin {spot}, under birch leaves
  heavy: In the heaviest of the coffins {spot}
  straw: In a coffin {spot}, inside a corpse made of straw
  small: In a coffin {spot}, too small for anyone
  nails: In a coffin {spot}, shut with forty nails
  bottom: In the lowest coffin {spot}, under all the others
  feet: In a coffin {spot}, at the feet of a man in new boots
  smuggler: In a coffin {spot}, marked “Plague” in fresh paint
  beard: In a coffin {spot}, wrapped in a beard that kept growing
  bride: In a white coffin {spot}, under a bridal veil
  oats: In a coffin {spot}, which someone used for storing oats

sarcophagus:
  lid: In the sarcophagus {spot}, whose lid takes two to shift
  hands: In the sarcophagus {spot}, under folded hands
  crack: In the sarcophagus {spot}, glimpsed through a crack
  honey: In the sarcophagus {spot}, sunk in hardened honey
  face-down: In the sarcophagus {spot}, beneath a body laid face down
  robber: In the sarcophagus {spot}, with the robber on whom it closed
  headrest: In the sarcophagus {spot}, in a hollow stone headrest
  lead: In the sarcophagus {spot}, behind a seam of soft lead
  dog: In the sarcophagus {spot}, between the paws of a buried hound
  pivot: In the sarcophagus {spot}, whose lid pivots with a shriek
  armour: In the sarcophagus {spot}, inside a rusted-out cuirass
  hops: In the sarcophagus {spot}, on a bed of dry hops
