name: The Dry Tavern
truth: >-
  {culprit} thought of the oath, and sells the vodka in kvass jugs. {helper} built the still. {witness} faces
  ruin.
clues: >-
  The gaol burns ten times the wood that it used to. Those who leave {culprit.gen} door with kvass cannot walk
  straight.
outcome: >-
  On Saturday {culprit} stretches a batch with wood spirit, and nine people go blind. {witness} is flogged for
  it.
roles:
  culprit:
    want: To take over the tavern when it fails.
    secret: Sells the guba elder’s vodka as kvass.
    knows: Buyers ask for kvass “for a cough”.
  helper:
    want: To mend the still before it poisons someone.
    secret: Built it for {culprit}.
    knows: The still stands behind the gaol’s woodpile.
  witness:
    want: To find the still before the quota is due.
    secret: Has watered the Tsar’s vodka for years.
    knows: "{culprit} buys far too much rye."
