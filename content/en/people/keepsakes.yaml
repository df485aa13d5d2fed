spoon: a maple spoon
half-coin: half a coin
die: a die with two sixes
onion: an onion
gingerbread: a stale gingerbread horse
key: a key to a burnt house
thunderstone: a thunderstone
holed-stone: a stone with a hole
chess: a walrus-ivory chessman
salt: salt in a rag
bear-claw: a bear’s claw
icon: a folding copper icon
letter: an unopened letter
thaler: a bitten thaler
doll: a faceless rag doll
fish: a dried bream
hook: a fish hook in a cork
amber: a fly in amber
knucklebones: knucklebones
nail: a coffin nail
poppy: poppy seed against the dead
mica: a square of mica
shoe: a child’s shoe
ball: a flattened musket ball
comb: a bone comb
pomander: a pomander of cloves
cup: a silver cup (15 gp)
sugar: a lump of sugar
crust: yesterday’s crust
psalter: a pocket psalter
drops: a phial of bitter drops
shroud: a ready-sewn shroud
shiny: eleven shiny buttons
kumis: a skin of mare’s milk
