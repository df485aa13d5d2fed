kind: fallen
plan: caves
cover: sable-tribute
rulers: {governor: vampire, trapper: spectre, herdwife: vampire}
rooms:
  jaws: {role: entrance, size: middling, fixtures: [statue]}
  oath: {role: figure, size: small, fixtures: [altar]}
  tribute: {role: first-camp, size: middling, fixtures: [table, brazier]}
  ossuary: {role: second-camp, size: large, fixtures: [bones]}
  den: {role: finale, size: large, fixtures: [stones]}
  skis: {depth: outer, size: long, fixtures: [benches]}
  traps: {depth: outer, size: middling, fixtures: [cage]}
  treating: {depth: outer, size: small, fixtures: [barrels]}
  hostages: {depth: middle, size: small, fixtures: [bed]}
  roost: {depth: middle, size: large, fixtures: [columns]}
  squeeze: {depth: middle, size: small, fixtures: [rubble, water]}
  mammoth: {depth: inner, size: middling, fixtures: [stones]}
  honey: {depth: inner, size: middling, fixtures: [tree]}
  coats: {depth: inner, size: small, fixtures: [shelves]}
