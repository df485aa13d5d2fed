kind: other
plan: caves
cover: walled-hermits
rulers: {cellarer: vampire, silent: spectre, mason: spectre}
without: [mine-stream]
cast: [Mitka, Ulita, Yeroshka]
rooms:
  landing: {role: entrance, size: middling, fixtures: [winch]}
  cell: {role: figure, size: small, camp: second, fixtures: []}
  workshop: {role: first-camp, size: large, fixtures: [winch, cage]}
  paradise: {role: second-camp, size: middling, fixtures: [tree, table]}
  judgement: {role: finale, size: large, fixtures: [throne]}
  rusks: {depth: outer, size: small, fixtures: [shelves]}
  lime: {depth: outer, size: middling, camp: first, fixtures: [barrels]}
  lookout: {depth: outer, size: small, camp: first, fixtures: [benches]}
  drill: {depth: middle, size: long, camp: first, fixtures: [coffins]}
  squeeze: {depth: middle, size: small, fixtures: [stones]}
  beast: {depth: middle, size: middling, camp: first, fixtures: [cart]}
  ark: {depth: inner, size: large, camp: first, fixtures: [boat]}
  pillar: {depth: inner, size: middling, camp: second, fixtures: [columns]}
  shells: {depth: inner, size: small, camp: second, fixtures: [water]}
