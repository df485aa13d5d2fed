kind: fallen
plan: caves
cover: sable-tribute
rulers: {governor: vampire, trapper: spectre, herdwife: vampire}
without: [ossuary, ice-house, caves-bear-bed, caves-terraces]
cast: [Akulina, Mavra, Yelisei, Zhdan]
rooms:
  jaws: {role: entrance, size: middling, camp: second, fixtures: [statue]}
  oath: {role: figure, size: small, fixtures: [altar]}
  tribute: {role: first-camp, size: middling, fixtures: [brazier]}
  ossuary: {role: second-camp, size: large, fixtures: [bones]}
  den: {role: finale, size: large, fixtures: []}
  skis: {depth: outer, size: long, camp: second, fixtures: [benches]}
  traps: {depth: outer, size: middling, camp: second, fixtures: []}
  treating: {depth: outer, size: small, camp: first, fixtures: [barrels]}
  hostages: {depth: middle, size: small, camp: first, fixtures: [bed]}
  roost: {depth: middle, size: large, camp: first, fixtures: []}
  squeeze: {depth: middle, size: small, camp: first, fixtures: [rubble, water]}
  mammoth: {depth: inner, size: middling, fixtures: []}
  honey: {depth: inner, size: middling, fixtures: []}
  coats: {depth: inner, size: small, camp: second, fixtures: []}
