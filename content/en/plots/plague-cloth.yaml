name: Cloth from a Dead Town
truth: >-
  {trader} bought twelve fur coats for a song in a town emptied by plague, and {guard} let the cart round the
  cordon. {porter}, who unloaded it, now lies in a bathhouse with swellings. {healer} knows what they are, but
  if it is reported the whole street will be boarded up with everyone inside. Nine coats are still in the store.
  {buyer} has the other three, as gifts for Sunday’s wedding guests.
hook: "{trader} offers the party a fine coat each to carry “a drunk” out to a hut in the forest tonight."
clues: >-
  The coats have other people’s names sewn inside, and one has a prayer against plague in the pocket. Dead rats
  lie round {trader.gen} store. The cart’s tracks leave the road just before the cordon.
outcome: >-
  {porter} dies on Saturday. The coats are worn on Sunday. In two weeks the town is sealed, with the party in
  it, and {trader} is already in Yaroslavl.
roles:
  trader:
    want: "{porter} out of town, and the furs sold."
    secret: Brought furs from a plague town, past {guard}.
    knows: Three of the twelve coats went to {buyer}.
  guard:
    want: To burn the furs before {trader} is caught.
    secret: Took 10 gp to let {trader} round the cordon.
    knows: Frost or juniper smoke will clean a fur.
  porter:
    want: Water, and for {healer} not to leave.
    secret: Stole a hat from {trader.gen} load, and sold it.
    knows: A child at the ferry has the hat.
  healer:
    want: To save {porter} and keep the street open.
    secret: Hides a case of plague, for fear of {trader}.
    knows: Only those who touched the furs are sick.
  buyer:
    want: A wedding finer than any of {trader.gen} feasts.
    secret: Guessed that {trader.gen} furs were stolen.
    knows: The coats are in a chest, not yet opened.
