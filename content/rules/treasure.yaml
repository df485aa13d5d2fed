# Each table gives a result’s faces on d100, in order. The items themselves are in items.yaml.
kinds: {potion: 20, ring: 5, scroll: 31, wand: 5, misc: 5, sword: 21, weapon: 5, armour: 8}
# Whether a potion or scroll rolled as “a magic item” is kept; if not, it is rolled again.
potions_and_scrolls_are_magic_items: false

spell_levels: {1: 25, 2: 25, 3: 20, 4: 15, 5: 10, 6: 2, 7: 1, 8: 1, 9: 1}
# One spell scroll in this many is a cleric’s, and so is rolled again.
cleric_scroll_one_in: 4

armour_types:
  banded-mail: 11
  chain-mail: 20
  leather: 30
  padded: 7
  plate-mail: 18
  scale-mail: 5
  splint-mail: 5
  studded-leather: 4

# In gp. A piece of jewellery is worth what the reward table says.
gem_values: {10: 15, 25: 15, 50: 15, 75: 15, 100: 15, 250: 10, 500: 5, 750: 5, 1000: 5}
jewellery_value: 1d1000

hoards:
  XVII:
    coins:
      sp: {percent: 15, amount: 3d6*1000}
      ep: {percent: 25, amount: 1d6*1000}
      gp: {percent: 45, amount: 2d6*1000}
      pp: {percent: 25, amount: 1d4*100}
    gems: {percent: 25, amount: 4d6}
    jewellery: {percent: 10, amount: 1d8}
    magic: {percent: 30, any: 3, each: [potion, scroll]}
  XVIII:
    coins:
      cp: {percent: 7, amount: 2d6*1000}
      sp: {percent: 35, amount: 1d10*1000}
      ep: {percent: 20, amount: 1d6*1000}
      gp: {percent: 30, amount: 1d6*1000}
    gems: {percent: 15, amount: 1d8}
    jewellery: {percent: 10, amount: 1d8}
    magic: {percent: 30, any: 3, each: [scroll]}
  XIX:
    coins:
      cp: {percent: 10, amount: 1d10*1000}
      sp: {percent: 15, amount: 1d10*1000}
      gp: {percent: 55, amount: 1d8*1000}
    gems: {percent: 40, amount: 1d6}
    jewellery: {percent: 40, amount: 1d6}
    magic: {percent: 15, any: 2, each: [potion, potion]}
  XXI:
    coins:
      cp: {percent: 45, amount: 1d10*1000}
      sp: {percent: 25, amount: 1d4*1000}
      ep: {percent: 30, amount: 1d4*1000}
      gp: {percent: 20, amount: 1d4*1000}
    gems: {percent: 30, amount: 1d8}
    jewellery: {percent: 20, amount: 1d4}
    magic: {percent: 12, one_of: [sword, weapon, armour]}
