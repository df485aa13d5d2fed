kind: other
plan: fort
cover: last-watch
rulers: {governor: vampire, lookout: spectre, warden: spectre}
without: [fort-guardroom, fort-granary, armoury, fort-pay-office, fort-cabbage-plot]
cast: [Akulina, Darya, Kuzma, Senka]
rooms:
  gate: {role: entrance, size: middling, fixtures: [winch]}
  lockup: {role: figure, size: small, camp: first, fixtures: []}
  guardroom: {role: first-camp, size: middling, fixtures: [brazier, benches]}
  wagons: {role: second-camp, size: large, fixtures: [cart]}
  tower: {role: finale, size: large, fixtures: [brazier, winch]}
  parade: {depth: outer, size: open, fixtures: []}
  stable: {depth: outer, size: small, fixtures: [bones]}
  melons: {depth: outer, size: open, camp: first, fixtures: []}
  barracks: {depth: middle, size: long, camp: first, fixtures: [bed]}
  well: {depth: middle, size: small, camp: first, fixtures: [well]}
  granary: {depth: middle, size: middling, camp: second, fixtures: [barrels]}
  armoury: {depth: inner, size: middling, camp: second, fixtures: [shelves, barrels]}
  office: {depth: inner, size: small, fixtures: [table]}
  listening: {depth: inner, size: small, fixtures: []}
