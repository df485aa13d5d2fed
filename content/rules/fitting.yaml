# Our addition: how a one-shot is fitted to its party.

# The party wins from `least` to `most` percent of its expeditions, and fitting aims at `aim`.
# The fights before the finale are expected to take no more than `wear` percent of its strength.
difficulties:
  easy: {least: 90, most: 100, aim: 96, wear: 55}
  fair: {least: 65, most: 90, aim: 78, wear: 75}
  deadly: {least: 35, most: 60, aim: 48, wear: 100}
# The parties for which that is promised.
top_level: 12
party_sizes: [3, 7]

# A ruler's forms, from the least. Fitting takes the greatest that suits the party, and then sets its health.
# `attacks` are the fewest and most times that it makes the monster's attacks in a round.
# A form is passed over if it would have much less than `health_percent` of the monster's average health.
# `ac` and `gaze` are added to the monster's figures; `damage`, `harmed_by`, `drains` and `regenerates` are limits.
# A form that `saps` drains so much health in place of levels. Its gaze charms for `charm_rounds` only.
forms:
  fading:
    attacks: [1, 1]
    health_percent: 0
    most_hit_dice: 3
    ac: 6
    gaze: 8
    charm_rounds: 1d2
    damage: 1d2
    harmed_by: any
    saps: 1d2
    regenerates: 1
    rots: false
    xp_percent: 10
  faint:
    attacks: [1, 3]
    health_percent: 35
    most_hit_dice: 4
    ac: 4
    gaze: 6
    charm_rounds: 1d4
    damage: 1d6
    harmed_by: any
    saps: 1d4
    regenerates: 1
    rots: false
    xp_percent: 15
  lesser:
    attacks: [1, 3]
    health_percent: 55
    most_hit_dice: 6
    ac: 2
    gaze: 4
    charm_rounds: 1d4
    damage: 1d8
    harmed_by: silver
    drains: 1
    regenerates: 2
    xp_percent: 40
  usual: {attacks: [1, 1], health_percent: 70, most_hit_dice: 10}
  greater: {attacks: [1, 3], health_percent: 110, most_hit_dice: 14, xp_percent: 125}
  mighty: {attacks: [4, 6], health_percent: 175, most_hit_dice: 20, ac: -1, xp_percent: 150}

# From each average level of the party up to the next. A pit that is listed does this harm, and no other.
# `scrolls` is the most that the patron gives. `hazards` take the place of hazards.yaml.
scales:
  1:
    coin_percent: 15
    scrolls: 0
    hazards: {slight: 1d2, light: 1d3, heavy: 1d6, grave: 2d4}
    pits: {plain: 1d4, spiked: 1d6, chamber: 1d4, bottomless: 1d8}
  2:
    coin_percent: 25
    scrolls: 0
    hazards: {slight: 1d2, light: 1d3, heavy: 1d6, grave: 2d4}
    pits: {spiked: 2d4, bottomless: 2d6}
  3: {coin_percent: 50, scrolls: 1, pits: {spiked: 2d6, bottomless: 3d6}}
  5: {}
  9: {coin_percent: 200, more_potions: 1, pits: {plain: 2d6, spiked: 6d6, chamber: 2d6}}
