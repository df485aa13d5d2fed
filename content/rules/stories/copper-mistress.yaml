kind: other
plan: mine
cover: copper-mistress
rulers: {master: spectre, overseer: vampire, owner: vampire}
without: [spring, mine-finch-niche]
cast: [Agafya, Danila, Grishka, Kondrat, Luka, Mitka, Senka, Yefim]
rooms:
  adit: {role: entrance, size: long, camp: first, fixtures: [cart, columns]}
  lamps: {role: figure, size: small, camp: first, fixtures: [shelves, benches]}
  sleeping: {role: first-camp, size: large, fixtures: [cage, bed]}
  assay: {role: second-camp, size: middling, fixtures: [table]}
  hall: {role: finale, size: large, fixtures: [throne]}
  riveting: {depth: outer, size: small, fixtures: [anvil, brazier]}
  sorting: {depth: outer, size: middling, camp: second, fixtures: [table, rubble]}
  parlour: {depth: outer, size: small, camp: second, fixtures: [table]}
  spring: {depth: middle, size: middling, camp: first, fixtures: [water]}
  damp: {depth: middle, size: long, fixtures: [cage]}
  chud: {depth: middle, size: small, fixtures: []}
  garden: {depth: inner, size: large, fixtures: [tree]}
  slough: {depth: inner, size: long, camp: second, fixtures: []}
  workshop: {depth: inner, size: small, fixtures: [shelves, table]}
