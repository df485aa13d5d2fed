kind: other
plan: palace
cover: long-wedding
rulers: {matchmaker: vampire, forefather: spectre, sorcerer: spectre}
without: [fort-sledge-house, palace-apple-loft]
cast: [Afanasy, Grishka, Ivan, Luka, Matryona, Nikita, Pelageya, Vasilisa, Vaska, Yeremei]
rooms:
  porch: {role: entrance, size: middling, fixtures: [table]}
  terem: {role: figure, size: small, fixtures: [stove]}
  groomside: {role: first-camp, size: large, fixtures: [benches, table]}
  brideside: {role: second-camp, size: middling, fixtures: [benches]}
  hall: {role: finale, size: large, fixtures: [table, throne]}
  petitions: {depth: outer, size: small, fixtures: [table]}
  stable: {depth: outer, size: large, fixtures: [cart]}
  lowest: {depth: outer, size: long, camp: first, fixtures: [table, benches]}
  bear: {depth: middle, size: middling, fixtures: [barrels]}
  dowry: {depth: middle, size: middling, camp: second, fixtures: [crates]}
  beam: {depth: middle, size: small, camp: first, fixtures: []}
  tree: {depth: inner, size: middling, camp: second, fixtures: [tree]}
  sheaves: {depth: inner, size: small, fixtures: [bed]}
  swan: {depth: inner, size: middling, fixtures: [table, shelves]}
