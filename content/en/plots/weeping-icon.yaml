name: The Weeping Icon
truth: >-
  The icon in the chapel weeps oil, and pilgrims have left 250 gp. {maker} drilled its eyes, {cured} was paid to
  throw away a crutch, and {keeper} has spent every coin on feeding thirty orphans. Now {pilgrim} has sent away
  the physician and laid a sick daughter before the icon. {doubter} has written to the bishop. Last night
  {maker} did not fill the sponge, and the icon wept anyway.
hook: >-
  {doubter} offers the party 20 gp to get a look at the back of the icon before the bishop’s man comes on
  Thursday.
clues: >-
  The tears smell of lamp oil, except the newest, which are salt. A sponge sits in a hollow behind the face.
  {cured.gen} crutch is unworn. The sick child’s fever would yield to any herbalist.
outcome: >-
  The child dies on Wednesday. On Thursday the sponge is found, {pilgrim} leads the mob that burns the chapel,
  and the orphans are on the street.
roles:
  keeper:
    want: To make {pilgrim} fetch a doctor, without saying why.
    secret: Faked the icon’s tears with {maker}, to feed orphans.
    knows: There is bread for four more days.
  maker:
    want: To confess, though {keeper} forbids it.
    secret: Drilled the icon’s eyes for {keeper}.
    knows: Last night the icon wept with the sponge dry.
  cured:
    want: More from {keeper}, or {he|she} will talk.
    secret: Was never lame; {keeper} paid for the “cure”.
    knows: The chapel’s back window has no bolt.
  pilgrim:
    want: A cure like {cured.gen} for a sick daughter.
    secret: Has willed everything to {keeper.gen} chapel.
    knows: The child was mending until the physician left.
  doubter:
    want: To expose {keeper} before the bishop.
    secret: Is promised {keeper.gen} chapel land for it.
    knows: "{maker} buys a great deal of lamp oil."
