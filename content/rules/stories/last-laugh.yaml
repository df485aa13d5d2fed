kind: cult
plan: temple
cover: last-laugh
rulers: {jester: spectre, bearward: vampire, puppeteer: spectre}
cast: [Foma, Ivan, Petrushka]
rooms:
  mouth: {role: entrance, size: middling, fixtures: []}
  icehole: {role: figure, size: small, fixtures: [well]}
  tiring: {role: first-camp, size: large, fixtures: []}
  gallery: {role: second-camp, size: large, fixtures: [benches]}
  stage: {role: finale, size: large, fixtures: [statue]}
  pancakes: {depth: outer, size: middling, fixtures: [stove]}
  pole: {depth: outer, size: middling, fixtures: [columns]}
  swing: {depth: outer, size: long, fixtures: []}
  masks: {depth: middle, size: small, fixtures: []}
  funeral: {depth: middle, size: middling, fixtures: [coffins]}
  goat: {depth: middle, size: small, fixtures: [cage]}
  topsy: {depth: inner, size: middling, fixtures: [table]}
  fiddles: {depth: inner, size: long, fixtures: [cart]}
  jokes: {depth: inner, size: small, fixtures: [barrels]}
