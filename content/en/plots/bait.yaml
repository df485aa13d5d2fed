name: The Lucky One
truth: >-
  {planner} knows a vault whose door opens only while someone stands on a slab that then drops into a pit of six
  zombies. {planner:He|She} has emptied two of its three chambers, at the cost of two newcomers; the others, who
  kept watch outside, were told that they ran off. {bait}, the latest to join, is being fed well and called the
  company’s luck. {guide} knows, and has grown fond of {bait:him|her}. {survivor} is looking for
  {survivor:his|her} brother, who was one of the two. Any weight of 180 lb would do, but nobody has thought to
  try.
hook: >-
  {guide} offers one of the party a double share to join for a single trip, and cannot meet their eye.
  {guide:He|She} is looking for someone to take {bait.gen} place.
clues: >-
  The share list for the next trip leaves out {bait}. {planner} has two spare pairs of boots, of different
  sizes. The copied inscription says “Let a burden be laid here”; {planner} read it as “a soul”.
outcome: >-
  In two days {bait} stands on the slab. {survivor} looks down, sees {survivor:his|her} brother’s face, and cuts
  the door rope with everyone inside.
roles:
  planner:
    want: To keep {bait} happy for two more days.
    secret: Has fed two recruits to a trap; {bait} is next.
    knows: The third chamber holds about 800 gp.
  bait:
    want: To be worthy of {planner.gen} kindness.
    secret: Has never been lucky, and dares not tell {planner}.
    knows: "{planner} has had {him|her} weighed, for luck."
  guide:
    want: Anyone else to take {bait.gen} place.
    secret: Twice held the door while {planner.gen} recruits died.
    knows: The slab sank a little under a full pack.
  survivor:
    want: To learn from {planner} where {his|her} brother went.
    secret: Joined under a false name, to watch {planner}.
    knows: "{guide} has {his|her} lost brother’s knife."
