name: The Arrears
truth: >-
  {culprit} forged it, and chose the debtors from among old enemies. {helper} lodges the collector. {witness} is
  next on the list.
clues: >-
  The seal’s eagle faces the wrong way. Drafts of the warrant lie in {culprit.gen} stove, half burnt.
outcome: >-
  On Saturday {witness} is beaten lame. On Sunday the chest leaves, and the real collector comes a week later.
roles:
  culprit:
    want: Half the chest, and {witness.gen} ruin.
    secret: Forged the collector’s warrant.
    knows: The collector is an actor from Tver.
  helper:
    want: To be paid for a month’s lodging.
    secret: Keeps horses ready for {culprit.gen} flight.
    knows: The chest is under the collector’s bed.
  witness:
    want: To keep both legs.
    secret: Has buried the money that is owed.
    knows: Everyone on the list has once crossed {culprit}.
