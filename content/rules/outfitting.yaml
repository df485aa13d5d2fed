# Our addition: what pre-rolled characters buy and are given.
silver_from_level: 3
magic_from_level: 5
magic_bonus: 1
spare_spells: 1
fallback_weapon: dagger
silver_weapon: silver-dagger
ring: ring-of-protection
spell_book: spell-book
necessities: {backpack: 1, waterskin: 1, rations: 3, flint-and-steel: 1, bandages: 1}
# A character with this much gold buys a lantern; a poorer one, torches.
lantern_from_gp: 150
lantern: {lantern: 1, oil: 2}
torches: {torches: 1}
extras: [rope, pole, crowbar, spikes, stakes, garlic, mirror, holy-water, large-sack, grappling-hook]
extras_each: 3
# Learnt and prepared before any other spell of their level.
first_spells: [magic-missile, web, fire-ball]
prepared_twice: [fire-ball]
# A guest from another game is played as the first race and class here, with the weapon nearest to its damage.
guests:
  races: [human]
  classes: [fighter]
  weapons: [mace, club, long-sword, pole-arm]
# A packet's party, from its patron.
supplies:
  potion: healing-potion
  potions_each: 2
  scroll: spell-scroll
  scrolls_against: {vampire: [fire-ball, fire-ball]}
  fee_per_level: 2d4*50
