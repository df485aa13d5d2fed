# What a room was for: the kinds of place and the shapes it suits, and the fixtures the map draws in it.
# The wording is in rooms/purposes.yaml of each language.
# The spare rooms come first. They are dealt once the rooms with a `size`, below, run out.

# Entrances
porch:
  plans: [temple]
  spare: true
  shapes: [chamber, hall, gallery, apse, cross]
  fixtures: [benches]
  place: entrance
lodge:
  plans: [temple, fort, mine, palace, town]
  spare: true
  shapes: [cell, chamber]
  fixtures: [stove]
  place: entrance
lavatorium:
  plans: [temple]
  spare: true
  shapes: [cell, apse, rotunda, octagon]
  fixtures: [font]
  air: damp
  place: entrance
belfry-foot:
  plans: [temple]
  spare: true
  shapes: [hall, gallery, rotunda, octagon, cross]
  fixtures: [bell, rubble]
  place: entrance
landslip:
  plans: [temple, mine, caves, barrows]
  spare: true
  shapes: [cave]
  fixtures: [rubble]
  air: cave
  place: entrance
diggers-camp:
  plans: [temple, mine, caves, barrows]
  spare: true
  shapes: [cave]
  fixtures: [brazier]
  air: cave
  place: entrance

# Within
oratory:
  plans: [temple, palace]
  spare: true
  shapes: [cell, apse]
  fixtures: [altar]
ossuary:
  plans: [temple, caves, barrows]
  spare: true
  shapes: [chamber, gallery, rotunda, octagon, cross]
  fixtures: [shelves]
nave:
  plans: [temple]
  spare: true
  shapes: [hall, apse, cross]
  fixtures: [columns, altar]
spring:
  plans: [temple, mine, caves, barrows]
  spare: true
  shapes: [cave]
  fixtures: [water]
  air: cave
quarry:
  plans: [temple, mine, caves, barrows]
  spare: true
  shapes: [cave]
  fixtures: [rubble]
  air: cave
hermitage:
  plans: [temple, mine, caves, barrows]
  spare: true
  shapes: [cave]
  air: cave
ice-house:
  plans: [temple, fort, mine, caves]
  spare: true
  shapes: [cave]
  fixtures: [barrels]
  air: cave
plague-cave:
  plans: [temple, mine, caves, barrows]
  spare: true
  shapes: [cave]
  fixtures: [coffins]
  air: cave
old-shrine:
  plans: [temple, mine, caves, barrows]
  spare: true
  shapes: [cave]
  fixtures: [statue]
  air: cave
saltworks:
  plans: [temple, caves]
  spare: true
  shapes: [cave]
  fixtures: [brazier]
  air: cave
monk-cell:
  plans: [temple, caves]
  spare: true
  shapes: [cell]
penance-cell:
  plans: [temple, fort, mine, caves]
  spare: true
  shapes: [cell]
vestry:
  plans: [temple]
  spare: true
  shapes: [cell, chamber]
  fixtures: [shelves]
chandlery:
  plans: [temple, fort, palace, town]
  spare: true
  shapes: [cell, chamber]
  fixtures: [brazier]
scriptorium:
  plans: [temple, palace, town]
  spare: true
  shapes: [cell, chamber]
  fixtures: [table]
herb-store:
  plans: [temple, fort, caves, palace, town]
  spare: true
  shapes: [cell, chamber]
  fixtures: [shelves]
bakehouse:
  plans: [temple, fort, palace, town]
  spare: true
  shapes: [cell, chamber]
  fixtures: [stove]
kvass-cellar:
  plans: [temple, fort, mine, palace, town]
  spare: true
  shapes: [cell, chamber, gallery]
  fixtures: [barrels]
  air: damp
well-room:
  plans: [temple, fort, mine, caves, barrows, palace, town]
  spare: true
  shapes: [cell, chamber, rotunda, octagon]
  fixtures: [well]
  air: damp
washing-room:
  plans: [temple, barrows, town]
  spare: true
  shapes: [cell, chamber]
  fixtures: [table]
  air: damp
family-vault:
  plans: [temple]
  spare: true
  shapes: [cell, chamber, apse, octagon]
  fixtures: [sarcophagus]
tithe-office:
  plans: [temple, fort, mine, palace, town]
  spare: true
  shapes: [cell, chamber]
  fixtures: [table]
armoury:
  plans: [temple, fort, palace]
  spare: true
  shapes: [cell, chamber, gallery]
  fixtures: [shelves]
icon-shop:
  plans: [temple, palace, town]
  spare: true
  shapes: [cell, chamber]
  fixtures: [table]
bathhouse:
  plans: [temple, fort, mine, palace, town]
  spare: true
  shapes: [cell, chamber]
  fixtures: [stove]
  air: damp
refectory:
  plans: [temple]
  spare: true
  shapes: [chamber, hall, gallery]
  fixtures: [table, benches]
library:
  plans: [temple, palace]
  spare: true
  shapes: [chamber, hall, gallery, octagon]
  fixtures: [shelves, table]
infirmary:
  plans: [temple, fort, town]
  spare: true
  shapes: [chamber, hall, gallery, cross]
  fixtures: [benches, stove]
coffin-shop:
  plans: [temple, fort, town]
  spare: true
  shapes: [chamber, hall, gallery]
  fixtures: [coffins, table]
choir:
  plans: [temple]
  spare: true
  shapes: [hall, apse, cross]
  fixtures: [benches]
chapter:
  plans: [temple, palace]
  spare: true
  shapes: [hall, apse, rotunda, octagon]
  fixtures: [throne, benches]
naming-hall:
  plans: [temple]
  spare: true
  shapes: [apse, rotunda, octagon]
  fixtures: [font, columns]
  air: damp
cistern:
  plans: [temple, fort, mine]
  spare: true
  shapes: [hall, gallery, rotunda, cross]
  fixtures: [water, columns]
  air: damp
processional:
  plans: [temple]
  spare: true
  shapes: [hall, gallery, cross]
  fixtures: [columns, statue]
catacomb:
  plans: [temple, caves, barrows]
  spare: true
  shapes: [chamber, gallery, cross]
  fixtures: [coffins]
mausoleum:
  plans: [temple]
  spare: true
  shapes: [apse, rotunda, octagon, cross]
  fixtures: [sarcophagus, columns]
foundry:
  plans: [temple, fort, town]
  spare: true
  shapes: [hall, rotunda, octagon]
  fixtures: [bell, brazier]
votive-hall:
  plans: [temple]
  spare: true
  shapes: [gallery, apse, rotunda, cross]
  fixtures: [statue]
calendar-room:
  plans: [temple, palace]
  spare: true
  shapes: [rotunda, octagon]
funeral-chapel:
  plans: [temple]
  spare: true
  shapes: [hall, apse, cross]
  fixtures: [coffins, altar]
broken-hall:
  plans: [temple, barrows]
  spare: true
  shapes: [hall, gallery, apse, rotunda, cross]
  fixtures: [rubble, columns]
fire-shrine:
  plans: [temple, barrows]
  spare: true
  shapes: [apse, rotunda, octagon, cross]
  fixtures: [brazier]
school:
  plans: [temple, town]
  spare: true
  shapes: [chamber, gallery, apse]
  fixtures: [benches]
oracle:
  plans: [temple]
  spare: true
  shapes: [apse, rotunda, octagon]
  fixtures: [well, statue]
  air: damp

# Finales
sanctuary:
  plans: [temple]
  spare: true
  shapes: [hall, apse, cross]
  fixtures: [altar, columns]
  place: finale
throne-hall:
  plans: [temple]
  spare: true
  shapes: [hall, apse, octagon]
  fixtures: [throne, brazier]
  place: finale
great-tomb:
  plans: [temple]
  spare: true
  shapes: [rotunda, octagon, cross]
  fixtures: [sarcophagus]
  place: finale
drowned-shrine:
  plans: [temple]
  spare: true
  shapes: [hall, apse, rotunda]
  fixtures: [water, statue]
  air: damp
  place: finale
bell-vault:
  plans: [temple]
  spare: true
  shapes: [rotunda, octagon, cross]
  fixtures: [bell]
  place: finale
funeral-feast:
  plans: [temple]
  spare: true
  shapes: [hall, apse, octagon, cross]
  fixtures: [table, throne]
  place: finale

# Temples
temple-candle-stall: {plans: [temple], size: small, fixtures: [table]}
temple-lost-property: {plans: [temple], size: small, fixtures: [shelves]}
temple-omen-coop: {plans: [temple], size: small, fixtures: [cage]}
temple-miracle-shop: {plans: [temple], size: middling, fixtures: [table, statue]}
temple-foundling-room: {plans: [temple], size: middling, fixtures: [bed]}
temple-offering-store: {plans: [temple], size: middling, fixtures: [barrels]}
temple-elders-gallery: {plans: [temple], size: long, fixtures: [columns]}
temple-queue: {plans: [temple], size: long, fixtures: [benches]}
temple-hostel: {plans: [temple], size: large, fixtures: [bed, stove]}
temple-old-gods: {plans: [temple], size: large, fixtures: [statue, crates]}

# Forts
fort-guardroom: {plans: [fort], size: small, fixtures: [stove, benches]}
fort-pay-office: {plans: [fort], size: small, fixtures: [table]}
fort-dovecote: {plans: [fort, palace, town], size: small, fixtures: [cage]}
fort-coat-store: {plans: [fort], size: middling, fixtures: [shelves]}
fort-laundry: {plans: [fort, palace, town], size: middling, fixtures: [cauldron]}
fort-map-room: {plans: [fort], size: middling, fixtures: [table]}
fort-shield-gallery: {plans: [fort], size: long, fixtures: [crates]}
fort-ropewalk: {plans: [fort, town], size: long, fixtures: [winch]}
fort-granary: {plans: [fort, town], size: large, fixtures: [barrels, crates]}
fort-sledge-house: {plans: [fort, palace], size: large, fixtures: [cart]}
fort-punishment-yard: {plans: [fort], size: open, fixtures: [table]}
fort-cabbage-plot: {plans: [fort, town], size: open, fixtures: [tree]}
fort-woodyard: {plans: [fort, town], size: open, fixtures: [crates]}

# Mines
mine-finch-niche: {plans: [mine], size: small, fixtures: [cage]}
mine-tool-store: {plans: [mine], size: small, fixtures: [shelves]}
mine-idlers-hole: {plans: [mine], size: small, fixtures: [bed]}
mine-bellows: {plans: [mine], size: middling, fixtures: [winch]}
mine-fire-face: {plans: [mine], size: middling, fixtures: [rubble, brazier]}
mine-rockfall: {plans: [mine, caves, barrows], size: middling, fixtures: [rubble]}
mine-barrow-run: {plans: [mine], size: long, fixtures: [cart]}
mine-stream: {plans: [mine, caves], size: long, fixtures: [water]}
mine-prop-forest: {plans: [mine], size: large, fixtures: [columns]}
mine-spoil-hall: {plans: [mine], size: large, fixtures: [rubble]}

# Caves
caves-drip-cup: {plans: [caves], size: small, fixtures: [font]}
caves-bear-bed: {plans: [caves], size: small, fixtures: [bones]}
caves-smoke-nook: {plans: [caves], size: small, fixtures: [brazier]}
caves-mushroom-beds: {plans: [caves], size: middling, fixtures: [crates]}
caves-painted-hunt: {plans: [caves], size: middling, fixtures: [stones]}
caves-slow-echo: {plans: [caves], size: middling, fixtures: [stones]}
caves-stone-chimes: {plans: [caves], size: long, fixtures: [columns]}
caves-terraces: {plans: [caves], size: large, fixtures: [water]}
caves-pillar-maze: {plans: [caves], size: large, fixtures: [columns]}

# Barrows
barrows-dead-end: {plans: [barrows], size: small, fixtures: [rubble]}
barrows-milk-store: {plans: [barrows], size: small, fixtures: [barrels]}
barrows-bowyers-grave: {plans: [barrows], size: small, fixtures: [bones]}
barrows-felt-tent: {plans: [barrows], size: middling, fixtures: [bed]}
barrows-saddlery: {plans: [barrows], size: middling, fixtures: [shelves]}
barrows-sieving-place: {plans: [barrows], size: middling, fixtures: [table]}
barrows-stone-foes: {plans: [barrows], size: long, fixtures: [stones]}
barrows-hauling-run: {plans: [barrows], size: long, fixtures: [winch]}
barrows-clay-flock: {plans: [barrows], size: large, fixtures: [bones]}
barrows-ice-hall: {plans: [barrows], size: large, fixtures: [water]}

# Palaces
palace-tasters-closet: {plans: [palace], size: small, fixtures: [table]}
palace-fools-closet: {plans: [palace], size: small, fixtures: [bed]}
palace-mews: {plans: [palace], size: middling, fixtures: [cage]}
palace-sewing-room: {plans: [palace], size: middling, fixtures: [loom]}
palace-singing-floor: {plans: [palace], size: long, fixtures: [benches]}
palace-waiting-bench: {plans: [palace], size: long, fixtures: [benches]}
palace-apple-loft: {plans: [palace], size: large, fixtures: [tree]}

# Towns
town-barber: {plans: [town], size: small, fixtures: [benches]}
town-scribes-booth: {plans: [town], size: small, fixtures: [table]}
town-tavern: {plans: [town], size: middling, fixtures: [barrels, table]}
town-quack: {plans: [town], size: middling, fixtures: [shelves, cauldron]}
town-trading-row: {plans: [town], size: long, fixtures: [crates]}
town-dye-works: {plans: [town], size: large, fixtures: [cauldron]}
town-marked-street: {plans: [town], size: open, fixtures: [cart]}
town-basket-lane: {plans: [town], size: open, fixtures: [crates]}
town-well-corner: {plans: [town], size: open, fixtures: [well]}
town-burning-yard: {plans: [town], size: open, fixtures: [brazier]}
