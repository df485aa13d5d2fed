name: The False Will
truth: >-
  Old Yermil the salt trader left his house and 400 gp to {nurse}, who tended him for six years. {heir}, his
  godchild, had {forger} write another will, and made {signer} witness it while the dead hand was moved over the
  page. Now {heir} accuses {nurse} of stealing the spoons, to be rid of {nurse:him|her}. The true will was not
  burnt: {finder} pulled it from the stove, cannot read it, and is selling it to {heir} a strip at a time.
hook: "{nurse}, thrown into the street, offers the party a tenth of the estate. The court sits in three days."
clues: >-
  The will is dated St Peter’s Day, when Yermil had been speechless for a week. He was buried with ink on his
  right hand, and was left-handed. The missing spoons are at the pawnshop, under {heir.gen} name.
outcome: >-
  {finder} sells the last strip. {nurse} is branded as a thief. {signer} tells everything in confession, and is
  found at the foot of the belfry stairs.
roles:
  heir:
    want: "{nurse} out of town before the court sits."
    secret: Had {forger} forge old Yermil’s will.
    knows: The strips smell of {finder.gen} onions.
  forger:
    want: The second half of {heir.gen} fee.
    secret: Forged a will for {heir}, and kept the draft.
    knows: The false will is misdated, and on purpose.
  nurse:
    want: The house that {heir} has taken.
    secret: Gave Yermil too much poppy, and told {signer}.
    knows: Yermil made a will at Easter, with a green seal.
  signer:
    want: To unsay {his|her} oath without facing {heir}.
    secret: Witnessed a dead man’s signature for {heir}.
    knows: "{finder} raked out the stove that night."
  finder:
    want: 5 gp from {heir} for each strip of paper.
    secret: Has the true will, and sells it to {heir}.
    knows: The part with the green seal is still in {his|her} boot.
