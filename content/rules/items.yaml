# Magic items, in the order of the base game’s tables. `weight` is an item’s faces on its kind’s d100.
# `figures` and `rolls` fill the blanks of its wording; `rolls` are made when it is found.
# `origin` is the effect’s: the items and their odds are all the base game’s.

# Potions
animal-control-potion:
  kind: potion
  weight: 3
  rolls: &potion-lasts {turns: 1d6+6}
  figures: {animals: 3d6, reach: 60}
  origin: addition
clairaudience-potion:
  kind: potion
  weight: 3
  rolls: *potion-lasts
  figures: {reach: 60}
  origin: addition
clairvoyance-potion:
  kind: potion
  weight: 3
  rolls: *potion-lasts
  figures: {reach: 60}
  origin: addition
climbing-potion:
  kind: potion
  weight: 3
  rolls: *potion-lasts
  origin: addition
delusion-potion: {kind: potion, weight: 5, seems: healing-potion, origin: addition}
diminution-potion:
  kind: potion
  weight: 3
  rolls: *potion-lasts
  figures: {percent: 90}
  origin: addition
dragon-control-potion:
  acts_on: dragon
  kind: potion
  weight: 3
  rolls: *potion-lasts
  figures: {reach: 60}
  origin: addition
esp-potion:
  kind: potion
  weight: 3
  rolls: *potion-lasts
  figures: {reach: 60}
  origin: addition
extra-healing-potion: {kind: potion, weight: 2, figures: {heals: 3d6+3}}
fire-resistance-potion:
  kind: potion
  weight: 3
  rolls: *potion-lasts
  origin: addition
flying-potion:
  kind: potion
  weight: 5
  rolls: *potion-lasts
  figures: {speed: 120}
  origin: addition
gaseous-form-potion:
  kind: potion
  weight: 4
  rolls: *potion-lasts
  origin: addition
giant-control-potion:
  acts_on: giant
  kind: potion
  weight: 3
  rolls: *potion-lasts
  figures: {reach: 60}
  origin: addition
giant-strength-potion:
  kind: potion
  weight: 4
  rolls: *potion-lasts
  figures: {reach: 200, rock: 3d6}
  origin: addition
growth-potion:
  kind: potion
  weight: 3
  rolls: *potion-lasts
  origin: addition
healing-potion: {kind: potion, weight: 4, figures: {heals: 1d6+1}}
heroism-potion:
  kind: potion
  weight: 4
  rolls: *potion-lasts
  figures: {to_hit: 2, health: 2d10}
  origin: addition
human-control-potion:
  kind: potion
  weight: 3
  rolls: *potion-lasts
  figures: {hit_dice: 6, reach: 60}
  origin: addition
invisibility-potion:
  kind: potion
  weight: 3
  rolls: *potion-lasts
  origin: addition
invulnerability-potion:
  kind: potion
  weight: 2
  rolls: *potion-lasts
  figures: {better: 2}
  origin: addition
levitation-potion:
  kind: potion
  weight: 3
  rolls: *potion-lasts
  figures: {speed: 20}
  origin: addition
longevity-potion: {kind: potion, weight: 2, rolls: {years: 1d12}, origin: addition}
oil-of-etherealness:
  kind: potion
  weight: 2
  rolls: *potion-lasts
  origin: addition
oil-of-slipperiness:
  kind: potion
  weight: 2
  rolls: *potion-lasts
  figures: {side: 10}
  origin: addition
philtre-of-love:
  kind: potion
  weight: 3
  rolls: *potion-lasts
  origin: addition
plant-control-potion:
  kind: potion
  weight: 3
  rolls: *potion-lasts
  figures: {reach: 30}
  origin: addition
poison-potion: {kind: potion, weight: 2, seems: extra-healing-potion, origin: addition}
polymorph-potion:
  kind: potion
  weight: 2
  rolls: *potion-lasts
  origin: addition
speed-potion:
  kind: potion
  weight: 3
  rolls: *potion-lasts
  origin: addition
super-heroism-potion:
  kind: potion
  weight: 2
  rolls: *potion-lasts
  figures: {to_hit: 4, health: 4d10}
  origin: addition
sweet-water: {kind: potion, weight: 3, origin: addition}
treasure-finding-potion:
  kind: potion
  weight: 2
  rolls: *potion-lasts
  figures: {reach: 240}
  origin: addition
undead-control-potion:
  acts_on: undead
  kind: potion
  weight: 2
  rolls: *potion-lasts
  figures: {hit_dice: 3d6, reach: 60}
  origin: addition
water-breathing-potion:
  kind: potion
  weight: 3
  rolls: *potion-lasts
  origin: addition

# Rings
ring-of-animal-command: {kind: ring, weight: 4, figures: {animals: 1d6, reach: 60}, origin: addition}
ring-of-human-command: {kind: ring, weight: 5, figures: {hit_dice: 6, reach: 60}, origin: addition}
ring-of-plant-command: {kind: ring, weight: 6, figures: {reach: 30}, origin: addition}
ring-of-delusion: {kind: ring, weight: 10, seems: ring-of-fire-resistance, origin: addition}
ring-of-djinni-calling:
  kind: ring
  weight: 2
  figures: {hit_dice: 7, health: 32, ac: 5, thac0: 13, blow: 2d8}
  origin: addition
ring-of-fire-resistance: {kind: ring, weight: 11, origin: addition}
ring-of-invisibility: {kind: ring, weight: 11, origin: addition}
ring-of-protection:
  kind: ring
  weight: 21
  variants:
    plus-1: {weight: 80, bonus: 1}
    plus-2: {weight: 11, bonus: 2}
    plus-2-shared: {weight: 1, bonus: 2}
    plus-3: {weight: 7, bonus: 3}
    plus-3-shared: {weight: 1, bonus: 3}
  figures: {radius: 5}
ring-of-regeneration: {kind: ring, weight: 2, figures: {heals: 1}, origin: addition}
ring-of-spell-storing: {kind: ring, weight: 2, spells: 1d6, origin: addition}
ring-of-spell-turning: {kind: ring, weight: 5, rolls: {charges: 2d6}, origin: addition}
ring-of-telekinesis: {kind: ring, weight: 2, figures: {load: 200, reach: 120, speed: 20}, origin: addition}
ring-of-water-walking: {kind: ring, weight: 6, origin: addition}
ring-of-weakness:
  kind: ring
  weight: 7
  seems: ring-of-water-walking
  figures: {strength: 3}
  origin: addition
ring-of-wishes: {kind: ring, weight: 3, rolls: {wishes: 1d4}, origin: addition}
ring-of-x-ray-vision: {kind: ring, weight: 3, figures: {depth: 10}, origin: addition}

# Scrolls
cursed-scroll:
  kind: scroll
  weight: 5
  seems: ward-against-undead
  variants:
    item: {weight: 1}
    ability: {weight: 1}
    experience: {weight: 1}
    level: {weight: 1}
    animal: {weight: 1}
    blindness: {weight: 1}
  figures: {loss: 4}
ward-against-elementals: {kind: scroll, weight: 10, figures: {turns: 2, radius: 10}, acts_on: elemental}
ward-against-lycanthropes: {kind: scroll, weight: 10, figures: {turns: 6, radius: 10}, acts_on: werebeast}
ward-against-magic: {kind: scroll, weight: 5, rolls: {turns: 1d4}, figures: {radius: 10}}
ward-against-undead: {kind: scroll, weight: 10, figures: {turns: 6, radius: 10}, acts_on: undead}
spell-scroll: {kind: scroll, weight: 15, spells: 1}
spell-scroll-2: {kind: scroll, weight: 11, spells: 2}
spell-scroll-3: {kind: scroll, weight: 3, spells: 3}
spell-scroll-4: {kind: scroll, weight: 3, spells: 4}
spell-scroll-5: {kind: scroll, weight: 2, spells: 5}
spell-scroll-6: {kind: scroll, weight: 1, spells: 6}
spell-scroll-7: {kind: scroll, weight: 1, spells: 7}
treasure-map: {kind: scroll, weight: 24, again: true}

# Rods, staves and wands
rod-of-cancellation: {kind: wand, weight: 6, origin: addition}
rod-of-resurrection: {kind: wand, weight: 2, again: true}
staff-of-commanding: {kind: wand, weight: 2, again: true}
staff-of-healing: {kind: wand, weight: 10, again: true}
staff-of-power:
  kind: wand
  weight: 2
  rolls: &staff-charges {charges: 3d10}
  figures: {radius: 20, length: 60, reach: 180, blast: 8d6, blow: 2d6}
  origin: addition
staff-of-striking:
  kind: wand
  weight: 4
  rolls: *staff-charges
  figures: {blow: 2d6}
  origin: addition
staff-of-withering: {kind: wand, weight: 2, again: true}
staff-of-wizardry:
  kind: wand
  weight: 1
  rolls: *staff-charges
  figures: {depth: 10, reach: 240, radius: 20, blast: 8d6}
  origin: addition
staff-of-the-serpent: {kind: wand, weight: 7, again: true}
wand-of-cold:
  kind: wand
  weight: 4
  rolls: &wand-charges {charges: 2d10}
  figures: {length: 60, width: 30, blast: 6d6}
  origin: addition
wand-of-detecting-enemies:
  kind: wand
  weight: 5
  rolls: *wand-charges
  figures: {reach: 60}
  origin: addition
wand-of-detecting-magic:
  kind: wand
  weight: 5
  rolls: *wand-charges
  figures: {reach: 20}
  origin: addition
wand-of-detecting-metals:
  kind: wand
  weight: 5
  rolls: *wand-charges
  figures: {reach: 60}
  origin: addition
wand-of-detecting-secret-doors:
  kind: wand
  weight: 5
  rolls: *wand-charges
  figures: {reach: 20}
  origin: addition
wand-of-detecting-traps:
  kind: wand
  weight: 4
  rolls: *wand-charges
  figures: {reach: 20}
  origin: addition
wand-of-device-negation:
  kind: wand
  weight: 5
  rolls: *wand-charges
  figures: {reach: 120}
  origin: addition
wand-of-fear:
  kind: wand
  weight: 5
  rolls: *wand-charges
  figures: {length: 60, rounds: 30}
  origin: addition
wand-of-fire-balls:
  kind: wand
  weight: 5
  rolls: *wand-charges
  figures: {blast: 6d6, radius: 20, reach: 240}
  origin: addition
wand-of-illusion:
  kind: wand
  weight: 5
  rolls: *wand-charges
  figures: {side: 20}
  origin: addition
wand-of-lightning-bolts:
  kind: wand
  weight: 4
  rolls: *wand-charges
  figures: {length: 60, reach: 180, blast: 6d6}
  origin: addition
wand-of-magic-missiles:
  kind: wand
  weight: 5
  rolls: *wand-charges
  figures: {reach: 150, dart: 1d6+1}
  origin: addition
wand-of-paralysation:
  kind: wand
  weight: 3
  rolls: *wand-charges
  figures: {length: 60, turns: 6}
  origin: addition
wand-of-polymorphing:
  kind: wand
  weight: 4
  rolls: *wand-charges
  figures: {reach: 60}
  origin: addition

# Miscellaneous
amulet-against-scrying: {kind: misc, weight: 2, origin: addition}
apparatus-of-the-crab:
  kind: misc
  weight: 1
  figures: {ac: 0, health: 100, speed: 30, claw: 2d6}
  origin: addition
bag-of-devouring: {kind: misc, weight: 2, seems: bag-of-holding, figures: {turns: 6}, origin: addition}
bag-of-holding: {kind: misc, weight: 5, figures: {load: 1000, weighs: 15}, origin: addition}
folding-boat: {kind: misc, weight: 1, figures: {few: 4, many: 15}, origin: addition}
boots-of-levitation: {kind: misc, weight: 3, figures: {speed: 20}, origin: addition}
boots-of-speed: {kind: misc, weight: 3, figures: {hours: 12}, origin: addition}
boots-of-springing: {kind: misc, weight: 3, figures: {high: 10, far: 30}, origin: addition}
bowl-of-water-elementals:
  kind: misc
  weight: 1
  figures: &elemental {hit_dice: 12, health: 54, ac: 0, thac0: 10, blow: 2d8}
  origin: addition
bracers-of-armour:
  kind: misc
  weight: 2
  variants:
    ac-8: {weight: 6, figures: {ac: 8}}
    ac-7: {weight: 10, figures: {ac: 7}}
    ac-6: {weight: 20, figures: {ac: 6}}
    ac-5: {weight: 15, figures: {ac: 5}}
    ac-4: {weight: 20, figures: {ac: 4}}
    ac-3: {weight: 15, figures: {ac: 3}}
    ac-2: {weight: 14, figures: {ac: 2}}
brazier-of-fire-elementals:
  kind: misc
  weight: 1
  figures: *elemental
  origin: addition
brooch-of-shielding: {kind: misc, weight: 2, figures: {damage: 101}, origin: addition}
broom-of-flying: {kind: misc, weight: 3, figures: {speed: 80, laden: 60}, origin: addition}
censer-of-air-elementals:
  kind: misc
  weight: 1
  figures: *elemental
  origin: addition
chime-of-opening:
  kind: misc
  weight: 1
  rolls: {charges: 2d4*10}
  figures: {reach: 30}
  origin: addition
cloak-of-protection:
  kind: misc
  weight: 2
  variants:
    plus-1: {weight: 80, bonus: 1}
    plus-2: {weight: 11, bonus: 2}
    plus-3: {weight: 9, bonus: 3}
crystal-ball: {kind: misc, weight: 3, figures: {uses: 3}, origin: addition}
crystal-ball-with-clairaudience: {kind: misc, weight: 2, figures: {uses: 3}, origin: addition}
crystal-ball-with-esp: {kind: misc, weight: 1, figures: {uses: 3}, origin: addition}
cube-of-force: {kind: misc, weight: 1, figures: {turns: 6, side: 10}, origin: addition}
cube-of-frost-resistance: {kind: misc, weight: 1, figures: {side: 10, damage: 50}, origin: addition}
decanter-of-endless-water: {kind: misc, weight: 2, figures: {reach: 20}, origin: addition}
displacer-cloak: {kind: misc, weight: 2, figures: {better: 2}, origin: addition}
drums-of-panic: {kind: misc, weight: 1, figures: {near: 10, far: 240, rounds: 30}, origin: addition}
dust-of-appearance: {kind: misc, weight: 3, rolls: {pinches: 2d6}, figures: {radius: 10}, origin: addition}
dust-of-disappearance: {kind: misc, weight: 3, rolls: {pinches: 2d6}, figures: {turns: 2}, origin: addition}
efreeti-bottle:
  kind: misc
  weight: 1
  figures: {hit_dice: 10, health: 45, ac: 3, thac0: 11, blow: 2d8, days: 101}
  origin: addition
elven-cloak: {kind: misc, weight: 4, figures: {percent: 90}, origin: addition}
elven-boots: {kind: misc, weight: 4, origin: addition}
eyes-of-charming: {kind: misc, weight: 1, figures: {penalty: -2}, origin: addition}
eyes-of-the-eagle: {kind: misc, weight: 2, figures: {times: 100}, origin: addition}
eyes-of-petrification: {kind: misc, weight: 3, seems: eyes-of-the-eagle, origin: addition}
flying-carpet: {kind: misc, weight: 4, figures: {speed: 100, laden: 60, riders: 3}, origin: addition}
gauntlets-of-ogre-power: {kind: misc, weight: 3, figures: {strength: 18, punch: 1d4}, origin: addition}
girdle-of-giant-strength: {kind: misc, weight: 3, figures: {reach: 200, rock: 3d6}, origin: addition}
helm-of-alignment-changing: {kind: misc, weight: 3, seems: helm-of-languages, origin: addition}
helm-of-languages: {kind: misc, weight: 4, origin: addition}
helm-of-telepathy: {kind: misc, weight: 1, figures: {reach: 90}, origin: addition}
helm-of-teleportation: {kind: misc, weight: 1, origin: addition}
horn-of-blasting: {kind: misc, weight: 1, figures: {length: 100, blast: 2d6}, origin: addition}
medallion-of-thoughts: {kind: misc, weight: 3, figures: {reach: 30}, origin: addition}
greater-medallion-of-thoughts: {kind: misc, weight: 2, figures: {reach: 90}, origin: addition}
mirror-of-life-trapping: {kind: misc, weight: 1, figures: {reach: 30, cells: 20}, origin: addition}
mirror-of-opposition: {kind: misc, weight: 1, seems: mirror, origin: addition}
necklace-of-adaptation: {kind: misc, weight: 1, origin: addition}
rope-of-climbing: {kind: misc, weight: 2, figures: {length: 50, load: 1000}, origin: addition}
scarab-of-protection: {kind: misc, weight: 2, rolls: {charges: 2d6}, origin: addition}
stone-of-earth-elementals:
  kind: misc
  weight: 1
  figures: *elemental
  origin: addition

# Swords
sword-plus-1: {kind: sword, weight: 39, ware: long-sword, bonus: 1}
sword-against-lycanthropes: {kind: sword, weight: 5, ware: long-sword, bonus: 1, figures: {better: 2}, acts_on: werebeast}
sword-against-casters: {kind: sword, weight: 5, ware: long-sword, bonus: 1, figures: {better: 2}}
sword-against-undead: {kind: sword, weight: 4, ware: long-sword, bonus: 1, figures: {better: 3}, acts_on: undead}
sword-against-dragons: {kind: sword, weight: 4, ware: long-sword, bonus: 1, figures: {better: 3}, acts_on: dragon}
sword-against-regenerators: {kind: sword, weight: 5, ware: long-sword, bonus: 1, figures: {better: 3}}
sword-against-magical-monsters: {kind: sword, weight: 5, ware: long-sword, bonus: 1, figures: {better: 3}}
sword-of-light: {kind: sword, weight: 8, ware: long-sword, bonus: 1, figures: {radius: 30}}
flame-tongue: {kind: sword, weight: 5, ware: long-sword, bonus: 1, figures: {better: 3}, origin: addition}
life-drinker: {kind: sword, weight: 1, ware: long-sword, bonus: 1, rolls: {charges: 1d4+4}, origin: addition}
sword-of-locating:
  kind: sword
  weight: 3
  ware: long-sword
  bonus: 1
  figures: {reach: 120}
  origin: addition
luck-blade: {kind: sword, weight: 2, ware: long-sword, bonus: 1, figures: {better: 1}, origin: addition}
wish-blade: {kind: sword, weight: 1, ware: long-sword, bonus: 1, rolls: {wishes: 1d4}, origin: addition}
sword-plus-2: {kind: sword, weight: 3, ware: long-sword, bonus: 2}
sword-of-charming: {kind: sword, weight: 2, ware: long-sword, bonus: 2, figures: {uses: 3}, origin: addition}
sword-plus-3: {kind: sword, weight: 2, ware: long-sword, bonus: 3}
frost-brand: {kind: sword, weight: 1, ware: long-sword, bonus: 3, figures: {better: 6}, origin: addition}
cursed-sword-minus-1: {kind: sword, weight: 2, ware: long-sword, bonus: -1, seems: sword-plus-1}
cursed-sword-minus-2: {kind: sword, weight: 2, ware: long-sword, bonus: -2, seems: sword-plus-2}
sapient-sword: {kind: sword, weight: 1, ware: long-sword, bonus: 2, figures: {reach: 60}, origin: addition}

# Other weapons
arrows-plus-1: {kind: weapon, weight: 10, ware: arrows, bonus: 1, count: 2d6}
quiver-of-arrows-plus-1: {kind: weapon, weight: 2, ware: arrows, bonus: 1, count: 3d10}
arrows-plus-2: {kind: weapon, weight: 6, ware: arrows, bonus: 2, count: 1d6}
arrows-plus-3: {kind: weapon, weight: 3, ware: arrows, bonus: 3, count: 1d4}
slaying-arrow: {kind: weapon, weight: 1, ware: arrows, bonus: 3, origin: addition, acts_on: undead}
axe-plus-1: {kind: weapon, weight: 9, ware: hand-axe, bonus: 1}
axe-plus-2: {kind: weapon, weight: 3, ware: hand-axe, bonus: 2}
bow-plus-1: {kind: weapon, weight: 7, ware: shortbow, bonus: 1}
bolts-plus-1: {kind: weapon, weight: 10, ware: bolts, bonus: 1, count: 2d6}
case-of-bolts-plus-1: {kind: weapon, weight: 2, ware: bolts, bonus: 1, count: 3d10}
bolts-plus-2: {kind: weapon, weight: 7, ware: bolts, bonus: 2, count: 1d6}
bolts-plus-3: {kind: weapon, weight: 3, ware: bolts, bonus: 3, count: 1d4}
dagger-plus-1: {kind: weapon, weight: 5, ware: dagger, bonus: 1}
dagger-against-goblins: {kind: weapon, weight: 1, ware: dagger, bonus: 2, figures: {better: 3}}
sling-plus-1: {kind: weapon, weight: 6, ware: sling, bonus: 1}
spear-plus-1: {kind: weapon, weight: 7, ware: spear, bonus: 1}
spear-plus-2: {kind: weapon, weight: 4, ware: spear, bonus: 2}
spear-plus-3: {kind: weapon, weight: 1, ware: spear, bonus: 3}
war-hammer-plus-1: {kind: weapon, weight: 7, ware: war-hammer, bonus: 1}
war-hammer-plus-2: {kind: weapon, weight: 5, ware: war-hammer, bonus: 2}
returning-hammer:
  kind: weapon
  weight: 1
  ware: war-hammer
  bonus: 2
  figures: {reach: 60}
  origin: addition

# Armour
armour-plus-1: {kind: armour, weight: 15, armour: true, bonus: 1}
armour-plus-1-shield-plus-1: {kind: armour, weight: 10, armour: true, bonus: 1, shield_bonus: 1}
armour-plus-1-shield-plus-2: {kind: armour, weight: 2, armour: true, bonus: 1, shield_bonus: 2}
armour-plus-1-shield-plus-3: {kind: armour, weight: 1, armour: true, bonus: 1, shield_bonus: 3}
armour-plus-2: {kind: armour, weight: 4, armour: true, bonus: 2}
armour-plus-2-shield-plus-1: {kind: armour, weight: 3, armour: true, bonus: 2, shield_bonus: 1}
armour-plus-2-shield-plus-2: {kind: armour, weight: 3, armour: true, bonus: 2, shield_bonus: 2}
armour-plus-2-shield-plus-3: {kind: armour, weight: 1, armour: true, bonus: 2, shield_bonus: 3}
armour-plus-3: {kind: armour, weight: 1, armour: true, bonus: 3}
armour-plus-3-shield-plus-1: {kind: armour, weight: 1, armour: true, bonus: 3, shield_bonus: 1}
armour-plus-3-shield-plus-2: {kind: armour, weight: 1, armour: true, bonus: 3, shield_bonus: 2}
armour-plus-3-shield-plus-3: {kind: armour, weight: 1, armour: true, bonus: 3, shield_bonus: 3}
shield-plus-1: {kind: armour, weight: 20, ware: shield, bonus: 1}
shield-plus-2: {kind: armour, weight: 10, ware: shield, bonus: 2}
shield-plus-3: {kind: armour, weight: 6, ware: shield, bonus: 3}
cursed-armour-minus-1: {kind: armour, weight: 3, armour: true, bonus: -1, seems: armour-plus-1}
cursed-armour-minus-2: {kind: armour, weight: 3, armour: true, bonus: -2, seems: armour-plus-2}
cursed-armour-minus-1-shield-plus-1:
  kind: armour
  weight: 1
  armour: true
  bonus: -1
  shield_bonus: 1
  seems: armour-plus-1-shield-plus-1
cursed-armour-minus-2-shield-plus-1:
  kind: armour
  weight: 1
  armour: true
  bonus: -2
  shield_bonus: 1
  seems: armour-plus-2-shield-plus-1
cursed-armour-ac-9: {kind: armour, weight: 3, armour: true, seems: armour-plus-1, figures: {ac: 9}}
cursed-shield-minus-1: {kind: armour, weight: 4, ware: shield, bonus: -1, seems: shield-plus-1}
cursed-shield-minus-2: {kind: armour, weight: 3, ware: shield, bonus: -2, seems: shield-plus-2}
cursed-shield-ac-9: {kind: armour, weight: 3, seems: shield-plus-1, figures: {ac: 9}}
