kind: fallen
plan: temple
cover: drowned-bell
rulers: {ringer: spectre, abbess: vampire, founder: spectre}
rooms:
  porch: {role: entrance, size: middling, fixtures: [cauldron], replaces: porch}
  lodge: {role: figure, size: small, fixtures: [table], replaces: lodge}
  capstan: {role: first-camp, size: large, fixtures: [winch]}
  dormitory: {role: second-camp, size: large, fixtures: [coffins]}
  belfry: {role: finale, size: large, fixtures: [statue, bell], replaces: belfry-foot}
  boats: {depth: outer, size: long, fixtures: [boat]}
  candles: {depth: outer, size: small, fixtures: [barrels], replaces: temple-candle-stall}
  byre: {depth: outer, size: middling, fixtures: [bed], replaces: temple-hostel}
  school: {depth: middle, size: middling, fixtures: [benches], replaces: school}
  refectory: {depth: middle, size: long, fixtures: [cauldron, table], replaces: refectory}
  ice: {depth: middle, size: small, fixtures: [], replaces: ice-house}
  jars: {depth: inner, size: middling, fixtures: []}
  pike: {depth: inner, size: middling, fixtures: [font]}
  bower: {depth: inner, size: small, fixtures: [bed]}
