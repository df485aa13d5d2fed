# Our addition: play without a referee. The wording is in solo.yaml of each language.
oracle:
  sides: 20
  omen: 13
  odds:
    almost-certain: {no: 1, no-but: 1, yes-but: 2, yes: 12, yes-and: 4}
    likely: {no-and: 1, no: 2, no-but: 2, yes-but: 3, yes: 9, yes-and: 3}
    even: {no-and: 2, no: 6, no-but: 2, yes-but: 2, yes: 6, yes-and: 2}
    unlikely: {no-and: 3, no: 9, no-but: 3, yes-but: 2, yes: 2, yes-and: 1}
    remote: {no-and: 4, no: 12, no-but: 2, yes-but: 1, yes: 1}

# The rooms of a short, a middling and a long expedition, the finale among them.
lengths: [8, 12, 16]
# A kit for a party of this level or lower has its monsters fitted, for a fair expedition of middling length.
fitted_up_to_level: 4
road_days: 1d3
patron_waits_days: 14
hungry_penalty: -1
# What the oracle’s “and” or “but” is worth on a roll.
answer_modifier: 2

# In town.
lodging_gp: 1
curse_gp: 500
wares:
  [rations, torches, oil, rope, pole, crowbar, stakes, garlic, mirror, holy-water, arrows, bolts, silver-dagger,
   hand-axe, spear, mace, long-sword, scimitar, longbow, light-crossbow, shield, leather, chain-mail, plate-mail]

# In the temple.
passage_squares: 1d3
# The side of the smallest room, and the size of the finale’s.
least_squares: 2
finale_squares: [5, 6]
# What the dead take to let a party pass.
toll_gp: 100
pole_finds_pit_in_6: 3
front_rank: 3
most_on_one: 3
clues_needed: 2
# The boss’s hoard is these rows of the reward table, together.
hoard_rows: [10, 12]
purposes:
  [nave, oratory, ossuary, vestry, chandlery, scriptorium, bakehouse, kvass-cellar, well-room, family-vault,
   armoury, icon-shop, bathhouse, refectory, library, infirmary, choir, cistern, catacomb, foundry]

# Each row’s faces on the table’s die. A table that is not listed has one face for each row.
tables:
  way: {arch: 2, door: 2, stuck: 2, locked: 1, steps: 1}
  exits: {none: 2, left: 1, ahead: 2, right: 1, left-ahead: 1, ahead-right: 1, left-right: 2, all: 2}

bosses: {spectre: 4, vampire: 2}

tactics:
  skeleton: {line: 3, press: 2, grab: 1}
  zombie: {maul: 3, drag: 2, block: 1}
  ghoul: {rend: 3, leap: 2, snuff: 1}
  wight: {duel: 3, order: 2, demand: 1}
  wraith: {touch: 3, wall: 2, chill: 1}
  mummy: {smite: 3, thief: 2, warn: 1}
  spectre: {strongest: 3, weakest: 2, lament: 1}
  vampire: {strike: 3, gaze: 2, mist: 1}

# Who may be met on the road and in town.
living:
  brigand: {hit_dice: 1, ac: 7, attacks: [1d6], morale: 7, xp: 10, origin: addition}
  wolf: {hit_dice: 2, save_level: 1, ac: 7, attacks: [1d6], move: 180, morale: 6, xp: 20, origin: addition}
  bear: {hit_dice: 5, save_level: 2, ac: 6, attacks: [1d4, 1d4, 1d8], morale: 9, xp: 200, origin: addition}
