name: The Knocking Under the Floor
truth: >-
  {sleeper} has taken a hut where a robber once lived, and every night a corpse groans at the window. It is
  {ghost}, in flour and a shroud, trying to empty the hut so that {digger} can lift the robber’s 300 gp. {curer}
  has guessed, and sells useless charms. But the knocking from below is none of their doing: the robber was
  buried with his pot, is now a ghoul, and has nearly dug himself out.
hook: "{sleeper} offers the party supper and 15 gp to spend a night in the hut."
clues: >-
  There is flour on the sill, and the corpse wears bast shoes. A trench, hidden by brushwood, runs from the
  ditch towards the hut. {digger} has a robber’s letter: “Under the stove, and Kudeyar guards it.”
outcome: >-
  On the third night {sleeper} moves out. {ghost} and {digger} raise the floor, and only {digger} gets away.
  After that the ghoul calls at a different door each night.
roles:
  ghost:
    want: To scare {sleeper} out of the hut.
    secret: Plays a corpse at {sleeper.gen} window.
    knows: Does the groaning, but not the knocking.
  digger:
    want: The pot of gold under {sleeper.gen} stove.
    secret: Means to leave {ghost} without a share.
    knows: A robber’s letter says that Kudeyar guards it.
  sleeper:
    want: A charm from {curer} that works.
    secret: Found a gold coin by the stove; told only {curer}.
    knows: The knocking goes on after the corpse has left.
  curer:
    want: To keep {sleeper} frightened and paying.
    secret: Sells {sleeper} chalk as a holy charm.
    knows: "{digger} comes home at dawn, covered in clay."
