kind: other
plan: town
cover: chalk-crosses
rulers: {captain: vampire, elder: spectre, knocker: spectre}
without: [bathhouse, town-tavern, town-trading-row, town-basket-lane, town-well-corner]
cast: [Avdotya, Darya, Foma, Fyodor, Matryona]
rooms:
  gate: {role: entrance, size: middling, camp: first, fixtures: [cart, brazier]}
  hut: {role: figure, size: small, fixtures: [stove]}
  cooper: {role: first-camp, size: middling, fixtures: [barrels]}
  tavern: {role: second-camp, size: large, fixtures: [table, benches]}
  hall: {role: finale, size: large, fixtures: [bell, crates]}
  basket: {depth: outer, size: open, fixtures: []}
  crows: {depth: outer, size: open, fixtures: [tree]}
  bath: {depth: outer, size: small, fixtures: [stove, benches]}
  well: {depth: middle, size: open, camp: second, fixtures: [well]}
  wedding: {depth: middle, size: middling, fixtures: [table, benches]}
  gossip: {depth: middle, size: small, camp: second, fixtures: [benches]}
  tunnel: {depth: inner, size: small, camp: first, fixtures: [rubble]}
  doctor: {depth: inner, size: small, fixtures: [shelves, bed]}
  grave: {depth: inner, size: open, fixtures: []}
