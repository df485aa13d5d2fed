name: The Eye of the Idol
truth: >-
  At the last share-out {skimmer} kept back an emerald worth 500 gp, and sewed it into {blamed.gen} coat, in
  case of a search. Its owner, a mummy, has followed ever since, and whoever sleeps nearest the stone wakes
  weaker. {counter} knows that something was kept back, and the company’s oath for that is death. {dealer} has
  found a way to be rid of both stone and mummy: sell it to the party.
hook: >-
  {dealer} offers the party an emerald for 100 gp, to be delivered tomorrow night. Meanwhile {blamed}, grey and
  shaking, asks if they know any medicine.
clues: >-
  The idol’s head in the baggage has two sockets, and only one stone was shared. {blamed.gen} hem has been
  resewn with {skimmer.gen} thread. Scraps of resined linen lie round each old camp, nearer every time.
outcome: >-
  Tomorrow {counter} searches everyone, finds the stone, and has {blamed} hanged. That night the mummy walks
  into camp, and kills until it has both eyes.
roles:
  skimmer:
    want: To borrow {blamed.gen} coat for an hour.
    secret: Kept back an emerald, and hid it on {blamed}.
    knows: The tomb’s wall said, “I shall come for my eyes.”
  counter:
    want: To search everyone, starting with {blamed}.
    secret: Has the idol’s other eye, which {dealer} valued.
    knows: "{skimmer} was alone with the idol."
  blamed:
    want: A cure for this weakness; {dreamer} knows something.
    secret: Steals food, and so dreads {counter.gen} search.
    knows: "{skimmer} kindly mended {his|her} coat."
  dreamer:
    want: To make {counter} move camp tonight.
    secret: Hid from the mummy when on watch; only {skimmer} knows.
    knows: The mummy stood over {blamed}, and shuns fire.
  dealer:
    want: Strangers to buy {skimmer.gen} emerald.
    secret: Knows what follows the stone, and has not told {blamed}.
    knows: The mummy goes home if both eyes are left out for it.
