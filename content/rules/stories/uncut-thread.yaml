kind: fallen
plan: temple
cover: uncut-thread
rulers: {spinner: spectre, midwife: vampire, bride: spectre}
without: [porch, temple-foundling-room]
cast: [Agafya, Anyutka, Darya, Fyokla, Ivan, Kuzma, Luka, Nastasya, Pakhom]
rooms:
  porch: {role: entrance, size: middling, camp: first, fixtures: [columns]}
  nursery: {role: figure, size: small, camp: first, fixtures: [bed]}
  mending: {role: first-camp, size: large, fixtures: [table, benches]}
  hideout: {role: second-camp, size: middling, fixtures: [stove, crates]}
  wheel: {role: finale, size: large, fixtures: [statue]}
  retting: {depth: outer, size: middling, fixtures: [water]}
  brake: {depth: outer, size: small, fixtures: []}
  wrists: {depth: outer, size: small, camp: first, fixtures: [shelves]}
  dyeing: {depth: middle, size: middling, camp: first, fixtures: [cauldron]}
  weaving: {depth: middle, size: long, fixtures: [loom]}
  moths: {depth: middle, size: small, camp: second, fixtures: [crates]}
  measuring: {depth: inner, size: small, camp: second, fixtures: [table]}
  remnants: {depth: inner, size: middling, camp: first, fixtures: [shelves]}
  well: {depth: inner, size: small, camp: second, fixtures: [well]}
