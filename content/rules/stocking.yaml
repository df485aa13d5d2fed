# The sides of a counter's die, from each figure up to the next.
dice: {0: 4, 13: 6, 32: 8, 57: 10, 88: 12}
finale_above: 124
threats:
  - {roll: 1-2}
  - {roll: 3, monster: skeleton, number: 3d4}
  - {roll: 4, monster: zombie, number: 2d4}
  - {roll: 5, pit: plain}
  - {roll: 6, monster: ghoul, number: 1d6}
  - {roll: 7, pit: spiked}
  - {roll: 8, monster: wight, number: 1d6}
  - {roll: 9, pit: chamber}
  - {roll: 10, monster: wraith, number: 1d4}
  - {roll: 11, pit: bottomless}
  - {roll: 12, monster: mummy, number: 1d4}
rewards:
  - {roll: 1-4}
  - {roll: 5, gold: 1d100}
  - {roll: 6, potions: 1d4}
  - {roll: 7, scrolls: 1d4}
  - {roll: 8, gold: 1d100, potions: 1d4, scrolls: 1d4}
  - {roll: 9, jewellery: 1d1000}
  - {roll: 10, jewellery: 1d1000, potions: 1d4, scrolls: 1d4}
  - {roll: 11, magic_items: 1}
  - {roll: 12, magic_items: 1d4}
# Under a chamber pit: one face of a die for each.
chamber: [skeleton, zombie, ghoul, wight, wraith, mummy]
bosses: [spectre, vampire]
# Our addition. The tide is `tide` divided by the rooms before the finale.
# In live play, a counter stops at `floor`.
one_shot: {tide: 120, floor: 0, fewest_rooms: 5, most_rooms: 60}
# Our addition: how a packet makes the referee's choices.
choices:
  patrol_in_6: 2
  patrol_rounds: 1d4+1
  corridor_pit_in_6: 2
  object_pit_in_6: 2
  # The tells of a lid that suit no cave, and those that suit only a narrow way.
  paved_tells: [painted, grease, scratches, pattern, sag, nails, unworn, staff, mortar, fresco, masons-mark, drift]
  corridor_tells: [ledge, handholds, fresco]
  hidden_in_6: 4
  draughty_rooms: 1d3+1
  # Potions, scrolls and magic items rolled in advance for play with dice: this many of each.
  stashed: 8
