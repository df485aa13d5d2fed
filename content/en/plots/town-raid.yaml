name: Smoke in the South
truth: >-
  {culprit} put him up to it, and buys the villagers’ cattle for a song. {helper} is altering the land register.
  {witness} doubts the beacon.
clues: >-
  No hoofprints lead to the beacon, only one cart’s ruts. {culprit} rented the cattle pens a day before it was
  lit.
outcome: >-
  In six days the villagers go home to find their land gone. When real Tatars come, nobody heeds the beacon.
roles:
  culprit:
    want: To keep the alarm up for a week.
    secret: Had the false beacon lit.
    knows: Another will be lit on Friday night.
  helper:
    want: To finish the new register unseen.
    secret: Forges boundaries for {culprit}.
    knows: The true register is behind the icons.
  witness:
    want: To have someone ride south and look.
    secret: Slept through the watch that night.
    knows: Only one beacon burned, of a chain of five.
