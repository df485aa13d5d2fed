kind: cult
plan: temple
cover: lost-letter
rulers: {corrector: spectre, preacher: vampire, copyist: vampire}
rooms:
  porch: {role: entrance, size: middling, fixtures: [crates], replaces: porch}
  press: {role: figure, size: middling, fixtures: [table]}
  dormitory: {role: first-camp, size: large, fixtures: [coffins]}
  vigil: {role: second-camp, size: middling, fixtures: [columns]}
  lexicon: {role: finale, size: large, fixtures: [altar, font], replaces: throne-hall}
  margin: {depth: outer, size: long, fixtures: [benches]}
  school: {depth: outer, size: small, fixtures: [benches], replaces: school}
  rags: {depth: outer, size: middling, fixtures: [cauldron]}
  foundry: {depth: middle, size: small, fixtures: [brazier], replaces: foundry}
  refectory: {depth: middle, size: middling, fixtures: [table, benches], replaces: refectory}
  library: {depth: middle, size: large, fixtures: [shelves], replaces: library}
  bindery: {depth: inner, size: small, fixtures: [loom]}
  errata: {depth: inner, size: small, fixtures: [table]}
  silent: {depth: inner, size: small, fixtures: [altar]}
