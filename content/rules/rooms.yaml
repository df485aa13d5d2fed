# What a room was for: the shapes it suits and the fixtures the map draws in it.
# The wording is in rooms/purposes.yaml of each language.

# Entrances
porch:
  shapes: [chamber, hall, gallery, apse, cross]
  fixtures: [benches]
  place: entrance
lodge:
  shapes: [cell, chamber]
  fixtures: [stove]
  place: entrance
lavatorium:
  shapes: [cell, apse, rotunda, octagon]
  fixtures: [font]
  air: damp
  place: entrance
belfry-foot:
  shapes: [hall, gallery, rotunda, octagon, cross]
  fixtures: [bell, rubble]
  place: entrance
landslip:
  shapes: [cave]
  fixtures: [rubble]
  air: cave
  place: entrance
diggers-camp:
  shapes: [cave]
  fixtures: [brazier]
  air: cave
  place: entrance

# Within
oratory:
  shapes: [cell, apse]
  fixtures: [altar]
ossuary:
  shapes: [chamber, gallery, rotunda, octagon, cross]
  fixtures: [shelves]
nave:
  shapes: [hall, apse, cross]
  fixtures: [columns, altar]
spring:
  shapes: [cave]
  fixtures: [water]
  air: cave
quarry:
  shapes: [cave]
  fixtures: [rubble]
  air: cave
hermitage:
  shapes: [cave]
  air: cave
ice-house:
  shapes: [cave]
  fixtures: [barrels]
  air: cave
plague-cave:
  shapes: [cave]
  fixtures: [coffins]
  air: cave
old-shrine:
  shapes: [cave]
  fixtures: [statue]
  air: cave
saltworks:
  shapes: [cave]
  fixtures: [brazier]
  air: cave
monk-cell:
  shapes: [cell]
penance-cell:
  shapes: [cell]
vestry:
  shapes: [cell, chamber]
  fixtures: [shelves]
chandlery:
  shapes: [cell, chamber]
  fixtures: [brazier]
scriptorium:
  shapes: [cell, chamber]
  fixtures: [table]
herb-store:
  shapes: [cell, chamber]
  fixtures: [shelves]
bakehouse:
  shapes: [cell, chamber]
  fixtures: [stove]
kvass-cellar:
  shapes: [cell, chamber, gallery]
  fixtures: [barrels]
  air: damp
well-room:
  shapes: [cell, chamber, rotunda, octagon]
  fixtures: [well]
  air: damp
washing-room:
  shapes: [cell, chamber]
  fixtures: [table]
  air: damp
family-vault:
  shapes: [cell, chamber, apse, octagon]
  fixtures: [sarcophagus]
tithe-office:
  shapes: [cell, chamber]
  fixtures: [table]
armoury:
  shapes: [cell, chamber, gallery]
  fixtures: [shelves]
icon-shop:
  shapes: [cell, chamber]
  fixtures: [table]
bathhouse:
  shapes: [cell, chamber]
  fixtures: [stove]
  air: damp
refectory:
  shapes: [chamber, hall, gallery]
  fixtures: [table, benches]
library:
  shapes: [chamber, hall, gallery, octagon]
  fixtures: [shelves, table]
infirmary:
  shapes: [chamber, hall, gallery, cross]
  fixtures: [benches, stove]
coffin-shop:
  shapes: [chamber, hall, gallery]
  fixtures: [coffins, table]
choir:
  shapes: [hall, apse, cross]
  fixtures: [benches]
chapter:
  shapes: [hall, apse, rotunda, octagon]
  fixtures: [throne, benches]
naming-hall:
  shapes: [apse, rotunda, octagon]
  fixtures: [font, columns]
  air: damp
cistern:
  shapes: [hall, gallery, rotunda, cross]
  fixtures: [water, columns]
  air: damp
processional:
  shapes: [hall, gallery, cross]
  fixtures: [columns, statue]
catacomb:
  shapes: [chamber, gallery, cross]
  fixtures: [coffins]
mausoleum:
  shapes: [apse, rotunda, octagon, cross]
  fixtures: [sarcophagus, columns]
foundry:
  shapes: [hall, rotunda, octagon]
  fixtures: [bell, brazier]
votive-hall:
  shapes: [gallery, apse, rotunda, cross]
  fixtures: [statue]
calendar-room:
  shapes: [rotunda, octagon]
funeral-chapel:
  shapes: [hall, apse, cross]
  fixtures: [coffins, altar]
broken-hall:
  shapes: [hall, gallery, apse, rotunda, cross]
  fixtures: [rubble, columns]
fire-shrine:
  shapes: [apse, rotunda, octagon, cross]
  fixtures: [brazier]
school:
  shapes: [chamber, gallery, apse]
  fixtures: [benches]
oracle:
  shapes: [apse, rotunda, octagon]
  fixtures: [well, statue]
  air: damp

# Finales
sanctuary:
  shapes: [hall, apse, cross]
  fixtures: [altar, columns]
  place: finale
throne-hall:
  shapes: [hall, apse, octagon]
  fixtures: [throne, brazier]
  place: finale
great-tomb:
  shapes: [rotunda, octagon, cross]
  fixtures: [sarcophagus]
  place: finale
drowned-shrine:
  shapes: [hall, apse, rotunda]
  fixtures: [water, statue]
  air: damp
  place: finale
bell-vault:
  shapes: [rotunda, octagon, cross]
  fixtures: [bell]
  place: finale
funeral-feast:
  shapes: [hall, apse, octagon, cross]
  fixtures: [table, throne]
  place: finale
