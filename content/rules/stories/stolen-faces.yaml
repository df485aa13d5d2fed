kind: fallen
plan: temple
cover: stolen-faces
rulers: {master: spectre, sitter: vampire, gilder: spectre}
rooms:
  porch: {role: entrance, size: middling, fixtures: [columns]}
  pantry: {role: figure, size: small, fixtures: [benches, crates]}
  workshop: {role: first-camp, size: large, fixtures: [table]}
  waiting: {role: second-camp, size: middling, fixtures: [benches, cage]}
  sun: {role: finale, size: large, fixtures: [altar, columns]}
  stall: {depth: outer, size: small, fixtures: [table]}
  barber: {depth: outer, size: small, fixtures: [font]}
  barley: {depth: outer, size: middling, fixtures: [benches]}
  grinding: {depth: middle, size: middling, fixtures: [table, shelves]}
  robes: {depth: middle, size: middling, fixtures: [statue]}
  school: {depth: middle, size: small, fixtures: [benches]}
  varnish: {depth: inner, size: middling, fixtures: [cauldron]}
  hell: {depth: inner, size: long, fixtures: [columns]}
  spoiled: {depth: inner, size: small, fixtures: [barrels]}
