name: The Tsarevich
truth: >-
  {culprit} hired them, and keeps the gifts that people bring. {helper} made the birthmark. {witness} has
  already written to Moscow.
clues: >-
  The eagle is a fresh burn, stained with walnut juice. {culprit} has a list of all who knelt, and what each
  could pay.
outcome: >-
  In five days the inquiry arrives. {culprit} sells it the list; the lad is impaled, and sixty townsfolk are
  flogged.
roles:
  culprit:
    want: To get more names on the list.
    secret: Invented the tsarevich, and will betray him.
    knows: The Cossacks drink themselves senseless by midnight.
  helper:
    want: To get the lad away.
    secret: Branded the eagle on him for {culprit}.
    knows: The lad’s name is Mitka, and his mother is alive.
  witness:
    want: To take back a letter.
    secret: Denounced the lad, and then knelt to him.
    knows: The gifts go down to {culprit.gen} cellar.
