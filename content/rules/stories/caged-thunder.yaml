kind: fallen
plan: fort
cover: caged-thunder
rulers: {gunner: spectre, colonel: vampire, sapper: vampire}
without: [cistern, fort-dovecote, fort-granary, fort-cabbage-plot]
cast: [Gavrila, Osip, Trofim, Zhdan]
rooms:
  gatehouse: {role: entrance, size: middling, camp: first, fixtures: [winch]}
  lockup: {role: figure, size: small, fixtures: [cage, bed]}
  powder: {role: first-camp, size: large, fixtures: [barrels]}
  barracks: {role: second-camp, size: long, fixtures: [bed, table]}
  thunder: {role: finale, size: large, fixtures: [cage, tree]}
  parade: {depth: outer, size: open, camp: second, fixtures: [table]}
  bastion: {depth: outer, size: open, camp: first, fixtures: [cannon]}
  kitchen: {depth: outer, size: small, camp: second, fixtures: [cauldron]}
  shot: {depth: middle, size: middling, fixtures: [shelves]}
  surgery: {depth: middle, size: small, camp: second, fixtures: [table]}
  cistern: {depth: middle, size: middling, fixtures: [water]}
  mill: {depth: inner, size: middling, camp: first, fixtures: []}
  countermine: {depth: inner, size: long, fixtures: [rubble]}
  naming: {depth: inner, size: middling, camp: first, fixtures: [cannon, font]}
