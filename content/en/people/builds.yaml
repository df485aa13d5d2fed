barn-door: As broad as a barn door.
bull-neck: Bull-necked.
seams: Strains every seam.
sinewy: All knots and sinew.
reed: Thin as a reed.
narrow: Narrow in the shoulder.
cat: Moves like a cat.
fingers: Quick, restless fingers.
light: Light on {his|her} feet.
elbows: All knees and elbows.
limp: Walks with a limp.
oak: Sturdy as an oak stump.
open-coat: Goes unbuttoned in any frost.
barrel: Built like a barrel.
wheeze: Short of breath.
shiver: Always shivering.
keen: A sharp, weighing look.
vacant: A slow, puzzled stare.
calm: Calm, attentive eyes.
bruised: Always freshly bruised.
heads-turn: Turns heads in the street.
stately: A stately bearing.
sour: A sour look.
unkempt: Unkempt.
bent: Bent like a yoke.
dry: Dry as a rusk.
gangling: Gangling.
stout: Stout, and proud of it.
tall: Tall.
short: Short.
lean: Lean.
stocky: Stocky.
round-shouldered: Round-shouldered.
