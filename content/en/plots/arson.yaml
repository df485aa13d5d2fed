name: The Kopeck Candle
truth: >-
  Nine houses burnt in the spring, and {bereft.gen} mother with them. {guilty} left a candle alight that night,
  and believes that it was the cause. In truth {torch} set the fire for {buyer}, who has since bought eight of
  the plots for a warehouse. {torch} now blackmails {guilty} over the candle as well. {bereft} will not sell the
  ninth, and sleeps in a shed on it.
hook: "{bereft} offers the party 30 gp, all that is left, for the name of whoever started the fire."
clues: >-
  The charring is deepest at the far end of the street from {guilty.gen} house, where a tar pot lies in the
  nettles. {torch} has a burnt forearm. {buyer} ordered the warehouse timber a week before the fire.
outcome: >-
  In two days {guilty} confesses, and is thrown on a pyre by the neighbours. {bereft} still will not sell. On
  the next windy night the shed burns, and half the town with it.
roles:
  buyer:
    want: "{bereft.gen} burnt plot, at any price."
    secret: Paid {torch} to burn the street.
    knows: "{watcher} saw something, but is in debt."
  torch:
    want: 20 gp more from {guilty}, then to leave.
    secret: Set the fire for {buyer}, and is to set another.
    knows: "{buyer} paid with a ring that bears {buyer:his|her} mark."
  bereft:
    want: The name of the arsonist; suspects {torch}.
    secret: Has sworn to {guilty} to burn the culprit alive.
    knows: The smoke smelt of tar.
  guilty:
    want: To make it up to {bereft}, somehow.
    secret: Thinks {his|her} candle lit the fire, and pays {torch}.
    knows: Found the candle afterwards, hardly burnt.
  watcher:
    want: To be free of the debt to {buyer}.
    secret: Saw {torch} with a tar pot, and said nothing.
    knows: "{buyer} moved {buyer:his|her} goods out the day before."
