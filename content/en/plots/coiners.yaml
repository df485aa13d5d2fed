name: Thieves’ Money
truth: >-
  {master} strikes silvered copper in a cellar, on Saturdays, when the bells cover the noise. {cutter} made the
  dies, because {master} keeps {cutter.gen} small son “as an apprentice”. {passer} spreads the coins, and bought
  a cow from {dupe} with them. {dupe} has been caught spending them, and the penalty is molten lead down the
  throat. {seeker}, who has lost 80 gp by the coins, wants someone punished by Monday.
hook: >-
  The party’s change turns out to be false, and {seeker} gives them a choice: find the mint, or be denounced
  along with {dupe}.
clues: >-
  On every false coin the horseman holds a tiny star, which is {cutter.gen} own mark and a cry for help.
  {passer} has a new cow and black fingertips. Snow and dew never lie on {master.gen} cellar hatch.
outcome: >-
  {dupe} is executed on Monday. {master} decides that the dies are good enough to do without their maker, and
  {cutter} and the boy disappear.
roles:
  master:
    want: "{dupe} executed, and the search ended."
    secret: Runs a false mint, and holds {cutter.gen} son.
    knows: "{passer} has been spending coins too near home."
  cutter:
    want: To get {his|her} son back from {master}.
    secret: Cut {master.gen} dies, and hid a sign in them.
    knows: The mint works on Saturday, during the bells.
  passer:
    want: To be out of town before {dupe} is believed.
    secret: Passes false coin for {master}.
    knows: The boy is locked in the loft, with one guard.
  dupe:
    want: To make {seeker} believe {him|her}.
    secret: The cow that {he|she} sold to {passer} was not {his|her} own.
    knows: All the bad coins came from {passer}.
  seeker:
    want: 80 gp back, or {dupe.gen} life.
    secret: Passed the bad coins on, and lets {dupe} suffer.
    knows: "{master} buys old copper pots by the cartload."
