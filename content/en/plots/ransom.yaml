name: Letters from the Crimea
truth: >-
  For three years {payer} has paid {broker} to ransom a brother from the Tatars. The brother died in the first
  winter, and {penman} writes his letters. {escaped}, who buried him, dares not speak: {escaped:he|she} took the
  Tatars’ faith to survive, and {broker} knows it. Now a last letter asks for 100 gp, and {payer} means to raise
  it by becoming {lender.gen} bondservant.
hook: "{payer} hires the party to see the money safely to the border. {broker} is oddly set against an escort."
clues: >-
  The letters are on Russian paper, and the brother could not write. {escaped} wears the brother’s copper cross.
  Under {broker.gen} bed are all the shirts that were sent to the Crimea.
outcome: >-
  In three days {payer} signs the bond. {broker} rides off, and comes back bandaged, with a tale of robbers.
  {escaped} takes to drink and talks, and is knifed.
roles:
  broker:
    want: To take {payer.gen} 100 gp, with no escort.
    secret: Has kept all the ransom that {payer} paid.
    knows: "{escaped} changed faith in captivity."
  payer:
    want: To ransom a brother, through {broker}.
    secret: Is about to become {lender.gen} bondservant.
    knows: The letters never use the brother’s pet names.
  penman:
    want: To stop writing, without angering {broker}.
    secret: Forges a dead captive’s letters to {payer}.
    knows: "{broker} has never been south of the Oka."
  escaped:
    want: To give {payer} a dead man’s cross.
    secret: Took the Tatars’ faith, and {broker} knows.
    knows: "{payer.gen} brother died three winters ago."
  lender:
    want: "{payer.gen} mark on the bond by Friday."
    secret: Suspects {broker}, but wants a servant.
    knows: A coin lent to {payer} came back from {broker}.
