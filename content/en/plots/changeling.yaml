name: The Bought Cradle
truth: >-
  {lady} would have lost her late husband’s house to {kinsman} unless she bore a son, and her child was
  stillborn. {agent} brought her {mother.gen} newborn, and told {mother} that he had died. {mother} has since
  been hired as his wet nurse, and has noticed his webbed toes, which are like her own. {digger} knows which
  baby he really buried. {kinsman} suspects, and thinks a cradle death simpler than a lawsuit.
hook: "{mother} asks the party to open a small grave with her tonight. She can pay 3 gp."
clues: >-
  The baby in the pauper’s grave is a girl, wrapped in {lady.gen} embroidered linen. {agent} has bought a cow.
  {kinsman} has given the nursery a new stove damper, which shuts by itself.
outcome: >-
  In three days, on the eve of the christening, {mother} tries to carry off the boy, and is locked in the
  nursery with him. By morning the fumes have killed both.
roles:
  agent:
    want: "{mother} dismissed before she is sure."
    secret: Sold {mother.gen} baby to {lady}.
    knows: "{lady} never asked whose child it was."
  lady:
    want: To keep the boy, and the house, from {kinsman}.
    secret: Her “son” was bought from {agent}.
    knows: The nursery fills with fumes since the stove was mended.
  mother:
    want: To know whom {digger} really buried.
    secret: Means to steal {lady.gen} baby, sure that he is hers.
    knows: "{agent} never let her see the body."
  kinsman:
    want: The house that {lady.gen} baby inherits.
    secret: Has rigged the stove in {lady.gen} nursery.
    knows: "{agent} came that night with a basket."
  digger:
    want: Drink money from {agent}, for life.
    secret: Looked in the coffin, and did not tell {mother}.
    knows: The coffin held a girl, in rich linen.
