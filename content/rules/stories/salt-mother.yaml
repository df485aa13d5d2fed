kind: cult
plan: mine
cover: salt-mother
rulers: {merchant: vampire, weigher: spectre, widow: spectre}
without: [mine-stream]
cast: [Alyonka, Dunka, Savva, Solomonida, Tikhon]
rooms:
  gate: {role: entrance, size: middling, camp: first, fixtures: [cart, barrels]}
  tally: {role: figure, size: small, camp: second, fixtures: [table]}
  boiling: {role: first-camp, size: large, fixtures: [cauldron]}
  weighing: {role: second-camp, size: middling, fixtures: [crates]}
  mother: {role: finale, size: large, fixtures: [well, statue]}
  stable: {depth: outer, size: small, fixtures: []}
  cookhouse: {depth: outer, size: middling, fixtures: [table, stove]}
  drying: {depth: outer, size: small, fixtures: [benches]}
  wheel: {depth: middle, size: middling, camp: first, fixtures: [winch]}
  smithy: {depth: middle, size: small, camp: first, fixtures: [anvil]}
  gallery: {depth: middle, size: long, camp: first, fixtures: [columns]}
  curing: {depth: inner, size: middling, camp: second, fixtures: [shelves]}
  lake: {depth: inner, size: large, fixtures: [water, boat]}
  pipe: {depth: inner, size: small, fixtures: [benches]}
