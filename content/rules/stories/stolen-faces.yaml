kind: fallen
plan: temple
cover: stolen-faces
rulers: {master: spectre, sitter: vampire, gilder: spectre}
without: [porch, school, temple-omen-coop, temple-foundling-room]
cast: [Fetinya, Ulyana]
rooms:
  porch: {role: entrance, size: middling, camp: second, fixtures: []}
  pantry: {role: figure, size: small, camp: first, fixtures: [benches]}
  workshop: {role: first-camp, size: large, fixtures: [table]}
  waiting: {role: second-camp, size: middling, fixtures: [benches]}
  sun: {role: finale, size: large, fixtures: []}
  stall: {depth: outer, size: small, camp: first, fixtures: [table]}
  barber: {depth: outer, size: small, fixtures: [font]}
  barley: {depth: outer, size: middling, fixtures: []}
  grinding: {depth: middle, size: middling, camp: first, fixtures: [table, shelves]}
  robes: {depth: middle, size: middling, camp: second, fixtures: []}
  school: {depth: middle, size: small, camp: first, fixtures: [benches]}
  varnish: {depth: inner, size: middling, camp: first, fixtures: [cauldron]}
  hell: {depth: inner, size: long, fixtures: []}
  spoiled: {depth: inner, size: small, camp: second, fixtures: [barrels]}
