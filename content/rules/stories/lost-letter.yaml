kind: cult
plan: temple
cover: lost-letter
rulers: {corrector: spectre, preacher: vampire, copyist: vampire}
without: [porch, throne-hall, school, foundry, refectory, library]
cast: [Foma]
rooms:
  porch: {role: entrance, size: middling, fixtures: [crates]}
  press: {role: figure, size: middling, fixtures: [table]}
  dormitory: {role: first-camp, size: large, fixtures: [coffins]}
  vigil: {role: second-camp, size: middling, fixtures: [columns]}
  lexicon: {role: finale, size: large, fixtures: [altar, font]}
  margin: {depth: outer, size: long, fixtures: [benches]}
  school: {depth: outer, size: small, fixtures: [benches]}
  rags: {depth: outer, size: middling, fixtures: [cauldron]}
  foundry: {depth: middle, size: small, fixtures: [brazier]}
  refectory: {depth: middle, size: middling, fixtures: [table, benches]}
  library: {depth: middle, size: large, fixtures: [shelves]}
  bindery: {depth: inner, size: small, fixtures: [loom]}
  errata: {depth: inner, size: small, fixtures: [table]}
  silent: {depth: inner, size: small, fixtures: [altar]}
