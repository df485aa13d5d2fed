kind: cult
plan: temple
cover: last-laugh
rulers: {jester: spectre, bearward: vampire, puppeteer: spectre}
cast: [Foma, Ivan, Petrushka]
rooms:
  mouth: {role: entrance, size: middling, fixtures: []}
  icehole: {role: figure, size: small, camp: second, fixtures: [well]}
  tiring: {role: first-camp, size: large, fixtures: []}
  gallery: {role: second-camp, size: large, fixtures: [benches]}
  stage: {role: finale, size: large, fixtures: [statue]}
  pancakes: {depth: outer, size: middling, fixtures: [stove]}
  pole: {depth: outer, size: middling, camp: first, fixtures: [columns]}
  swing: {depth: outer, size: long, fixtures: []}
  masks: {depth: middle, size: small, camp: first, fixtures: []}
  funeral: {depth: middle, size: middling, camp: first, fixtures: [coffins]}
  goat: {depth: middle, size: small, camp: second, fixtures: [cage]}
  topsy: {depth: inner, size: middling, camp: first, fixtures: [table]}
  fiddles: {depth: inner, size: long, fixtures: [cart]}
  jokes: {depth: inner, size: small, camp: second, fixtures: [barrels]}
