name: The Wrong Cup
truth: >-
  {tyrant} holds a paper that would make a serf of {poisoner}, and gloats over it daily. Last night {poisoner}
  put wolfsbane in {tyrant.gen} mead, but {drinker} stole a drink from the cup and has two days to live.
  {tyrant} blames {cook}, who poured. {seller} sold the root and could brew the cure, but to offer it would be
  to confess, and selling roots means the stake.
hook: >-
  {drinker} collapses at the party’s feet. {tyrant} offers 30 gp for a confession from {cook}, however it is
  got.
clues: >-
  The jug is clean; only the cup is bitter. {poisoner} has numb, blistered fingers, and never leaves the
  sickbed. The rag that held the root is torn from {seller.gen} shirt.
outcome: >-
  {drinker} dies on the second night, and {cook} is hanged for it. A week later {poisoner} tries again, with an
  axe.
roles:
  poisoner:
    want: To save {drinker} without confessing.
    secret: Poisoned {tyrant.gen} cup; the wrong one drank.
    knows: "{seller} knows the cure."
  tyrant:
    want: To see {cook} hanged for the poison.
    secret: Forged the paper that binds {poisoner}.
    knows: The cup stood for a while beside {poisoner}.
  drinker:
    want: To live, and to tell {poisoner} not to weep.
    secret: Has always drunk from {tyrant.gen} cup on the sly.
    knows: "{cook} tasted the jug, and is well."
  seller:
    want: To get a cure to {drinker} unseen.
    secret: Sold wolfsbane to {poisoner}, “for rats”.
    knows: The cure takes a night to brew.
  cook:
    want: Someone to make {tyrant} listen.
    secret: Left the table to rob {tyrant.gen} coat.
    knows: Came back to find {poisoner} wiping a spoon.
