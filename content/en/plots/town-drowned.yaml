name: The Boats Do Not Come
truth: >-
  {culprit} cut their rope to save a cargo, and kept their wages. {helper} was paid not to bury them. {witness}
  shelters the ninth hauler.
clues: >-
  The rope at the shoal is cut, not frayed. The dead chant the sum that they are owed: 24 gp. Paid, they lie
  down.
outcome: >-
  Each night the haulers drag their rope a mile nearer. On the fifth they reach the town, and take everyone on
  the bank.
roles:
  culprit:
    want: To have the ninth hauler found.
    secret: Drowned eight haulers, and kept their wages.
    knows: The dead want only their pay.
  helper:
    want: To read the burial service at the shoal.
    secret: Took {culprit.gen} money to call them runaways.
    knows: The names of the eight drowned men.
  witness:
    want: To be rid of a dangerous guest.
    secret: Hides the hauler who survived.
    knows: "{culprit} stood at the bow with an axe."
