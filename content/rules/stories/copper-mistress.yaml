kind: other
plan: mine
cover: copper-mistress
rulers: {master: spectre, overseer: vampire, owner: vampire}
rooms:
  adit: {role: entrance, size: long, fixtures: [cart, columns]}
  lamps: {role: figure, size: small, fixtures: [shelves, benches]}
  sleeping: {role: first-camp, size: large, fixtures: [cage, bed]}
  assay: {role: second-camp, size: middling, fixtures: [table, stones]}
  hall: {role: finale, size: large, fixtures: [throne, statue]}
  riveting: {depth: outer, size: small, fixtures: [anvil, brazier]}
  sorting: {depth: outer, size: middling, fixtures: [table, rubble]}
  parlour: {depth: outer, size: small, fixtures: [table, barrels]}
  spring: {depth: middle, size: middling, fixtures: [water]}
  damp: {depth: middle, size: long, fixtures: [cage, crates]}
  chud: {depth: middle, size: small, fixtures: [bones]}
  garden: {depth: inner, size: large, fixtures: [tree]}
  slough: {depth: inner, size: long, fixtures: [stones]}
  workshop: {depth: inner, size: small, fixtures: [shelves, table]}
