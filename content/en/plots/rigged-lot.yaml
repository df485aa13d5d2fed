name: The Black Bean
truth: >-
  Each year the cult draws beans, and whoever draws the black one goes down the well at the new moon. It fell to
  {spared}, who is secretly {rigger.gen} godchild; {rigger} palmed it in the dark and passed it to {chosen},
  using a bag with two pockets sewn by {carver}. {chosen} is proud to go. {butcher}, who must hold the rope, is
  not. What lives in the well is a wight, and it knows whose bean it was.
hook: >-
  {chosen} is giving away everything that {chosen:he|she} owns, and presses a new sheepskin coat on the party.
  {butcher} follows, and begs them to kidnap the giver.
clues: >-
  The bag, behind {rigger.gen} icons, has two pockets. A black stain on {spared.gen} palm will not wash off.
  Every morning wet footprints lead from the old well to {spared.gen} door.
outcome: >-
  In three nights {chosen} is lowered, and killed. The wight, cheated, is bound no longer: it breaks in for
  {spared}, and takes everyone between.
roles:
  rigger:
    want: "{chosen} down the well, with no questions."
    secret: Rigged the cult’s lot to save {spared}.
    knows: The thing in the well shrinks from silver.
  chosen:
    want: A good death, and {butcher} to stop weeping.
    secret: Drew the black bean from {rigger}, and is to die.
    knows: The bean was warm, as if from another hand.
  spared:
    want: To sleep, and not to meet {chosen.gen} eye.
    secret: Drew the black bean first; {rigger} took it away.
    knows: Something wet stands at the door each night.
  butcher:
    want: To get {chosen} far away by the new moon.
    secret: Is to lower {chosen} into the well, and will not.
    knows: The rite is at the old well, at midnight.
  carver:
    want: To tell {chosen} the truth, and survive it.
    secret: Sewed a bag with two pockets for {rigger}.
    knows: "{rigger} ordered the bag before last year’s lot."
