name: Bread for the Dead
truth: >-
  Rye costs five times what it did. {hoarder} has six hundred sacks, which {carter} hauled to the old plague
  cemetery, in coffins. To turn eyes elsewhere, {hoarder} pays {firebrand} to cry that {scapegoat} is the
  hoarder. {scapegoat} does have a locked barn: it holds twelve starving runaways. {counter} has worked out the
  truth, and cannot decide whether to tell it or sell it.
hook: >-
  {scapegoat} hires the party to guard the barn for two nights, at 10 gp a night, and will not say what is in
  it.
clues: >-
  There have been forty funerals this month, and eleven deaths. Rye is sprouting along the cemetery road, and
  the crows there are fat. {firebrand}, who speaks for the hungry, has white bread at home.
outcome: >-
  On the second night the mob burns the barn with the people in it. The price doubles again. In spring the
  hidden grain is found to have rotted.
roles:
  hoarder:
    want: A riot at {scapegoat.gen} barn, and higher prices.
    secret: Hides 600 sacks of rye, hauled by {carter}.
    knows: "{counter} has been counting funerals."
  carter:
    want: One sack from {hoarder}, for a hungry family.
    secret: Carts {hoarder.gen} grain in coffins.
    knows: The vault is damp, and the rye will not last.
  scapegoat:
    want: To keep {firebrand.gen} mob from the barn.
    secret: Hides twelve runaways from {hoarder.gen} village.
    knows: The runaways’ whole harvest went to {hoarder}.
  firebrand:
    want: To lead the hungry against {scapegoat}.
    secret: Is paid by {hoarder} for every speech.
    knows: The mob will gather at the second bell tomorrow.
  counter:
    want: To be brave, or else be paid by {hoarder}.
    secret: Has drafted both a report and a threat to {hoarder}.
    knows: "{carter} has driven to 29 funerals with no corpse."
