name: The Night Guest
truth: >-
  {fading} grows paler every morning. {servant} opens the door at night to a vampire, who has promised to bring
  back {servant:his|her} dead child in return; it lies by day in a salt barge at the landing. {witch} has been
  hanging garlic and aspen round the bed, and {servant} takes them down. {zealot} found the bundles, and is
  gathering a crowd to burn {witch} for sorcery.
hook: >-
  The party meets the crowd carrying straw. {witch} calls out to them by name, and begs for one night to prove
  the truth.
clues: >-
  {fading} has two punctures under a neckcloth that {servant} tied. The hinges are freshly greased, and there is
  salt on the floor. {servant} has been sewing a child’s shirt.
outcome: >-
  {witch} is burnt tomorrow. {fading} dies two nights later, and rises. The barge moves on, and {servant} is
  left on the bank holding the shirt.
roles:
  servant:
    want: Three more nights before {fading} is moved.
    secret: Lets a vampire in to {fading}, to win back a child.
    knows: The vampire sleeps by day in the salt barge.
  fading:
    want: To sleep, and for {zealot} to stop shouting.
    secret: Longs for the night guest, and hides it from {witch}.
    knows: "{servant} brings a bitter drink at bedtime."
  witch:
    want: One night’s watch at {fading.gen} bed.
    secret: Hung the bundles that {zealot} found.
    knows: The sickness is a vampire, and someone asks it in.
  zealot:
    want: To burn {witch}, and so save {fading}.
    secret: Once begged a love charm from {witch}.
    knows: The sickness began when the salt barge came.
  watcher:
    want: To learn where {servant} goes at dusk.
    secret: Saw {servant} bow to a stranger, while out stealing.
    knows: The stranger left no prints in the mud.
