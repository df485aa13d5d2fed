kind: fallen
plan: temple
cover: drowned-bell
rulers: {ringer: spectre, abbess: vampire, founder: spectre}
without: [porch, lodge, belfry-foot, temple-candle-stall, temple-hostel, school, refectory, ice-house]
cast: [Darya, Fyodor, Kondrat, Senka, Ulyana]
rooms:
  porch: {role: entrance, size: middling, camp: first, fixtures: [cauldron]}
  lodge: {role: figure, size: small, fixtures: [table]}
  capstan: {role: first-camp, size: large, fixtures: [winch]}
  dormitory: {role: second-camp, size: large, fixtures: [coffins]}
  belfry: {role: finale, size: large, fixtures: [statue]}
  boats: {depth: outer, size: long, fixtures: [boat]}
  candles: {depth: outer, size: small, camp: first, fixtures: [barrels]}
  byre: {depth: outer, size: middling, camp: first, fixtures: [bed]}
  school: {depth: middle, size: middling, camp: first, fixtures: [benches]}
  refectory: {depth: middle, size: long, fixtures: [cauldron, table]}
  ice: {depth: middle, size: small, camp: second, fixtures: []}
  jars: {depth: inner, size: middling, fixtures: []}
  pike: {depth: inner, size: middling, camp: second, fixtures: [font]}
  bower: {depth: inner, size: small, camp: first, fixtures: [bed]}
