# A monster saves as a fighter of `save_level`. `move` and `fly` are feet a turn.
skeleton: {hit_dice: 1, ac: 7, attacks: [1d6], move: 60, morale: 12, xp: 13, number: 3d4, undead: true}
zombie: {hit_dice: 2, save_level: 1, ac: 8, attacks: [1d8], move: 120, morale: 12, xp: 29, number: 2d4, undead: true, acts_last: true}
ghoul:
  hit_dice: 2
  ac: 6
  attacks: [1d3, 1d3, 1d3]
  move: 90
  morale: 9
  xp: 47
  number: 1d6
  hoard: XXI
  undead: true
  paralysis_turns: 2d4
wight:
  hit_dice: 3
  ac: 5
  attacks: [0]
  move: 90
  morale: 12
  xp: 110
  number: 1d6
  hoard: XXI
  undead: true
  drains: 1
  harmed_by: silver
wraith:
  hit_dice: 4
  ac: 3
  attacks: [1d6]
  move: 120
  fly: 240
  morale: 12
  xp: 300
  number: 1d4
  hoard: XVIII
  undead: true
  drains: 1
  harmed_by: silver
  halves: silver
mummy:
  hit_dice: 5
  extra_health: 1
  ac: 3
  attacks: [1d12]
  move: 60
  morale: 12
  xp: 860
  number: 1d4
  hoard: XIX
  undead: true
  harmed_by: magic
  halves: all
  dread_rounds: 1d4
  rots: true
spectre:
  hit_dice: 6
  ac: 2
  attacks: [1d8]
  move: 150
  morale: 11
  xp: 1070
  number: 1d4
  hoard: XVIII
  undead: true
  drains: 2
  harmed_by: magic
# The base game's vampire has 7 to 9 hit dice; ours is the middle one.
vampire:
  hit_dice: 8
  ac: 2
  attacks: [1d10]
  move: 120
  fly: 180
  morale: 11
  xp: 5060
  number: 1d4
  hoard: XVII
  undead: true
  drains: 2
  harmed_by: magic
  regenerates: 3
  gaze_modifier: -2
  flees_to_coffin: true
