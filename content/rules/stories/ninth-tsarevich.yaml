kind: cult
plan: palace
cover: ninth-tsarevich
rulers: {pretender: vampire, nurse: spectre, ataman: spectre}
without: [chapter, palace-waiting-bench, palace-mews, bathhouse, fort-laundry, palace-apple-loft]
cast: [Boris, Dmitry, Fedka, Ignashka, Marfa, Vasilisa]
rooms:
  porch: {role: entrance, size: middling, fixtures: [statue]}
  bridal: {role: figure, size: small, fixtures: [bed]}
  council: {role: first-camp, size: large, fixtures: [benches, table]}
  feast: {role: second-camp, size: middling, fixtures: [table, barrels]}
  throne: {role: finale, size: large, fixtures: [throne, statue]}
  petitions: {depth: outer, size: long, camp: first, fixtures: [crates]}
  kitchen: {depth: outer, size: middling, fixtures: [stove, table]}
  mews: {depth: outer, size: small, fixtures: [cage]}
  school: {depth: middle, size: middling, camp: first, fixtures: []}
  wardrobe: {depth: middle, size: small, fixtures: [shelves]}
  bath: {depth: middle, size: small, camp: second, fixtures: [stove, barrels]}
  tombs: {depth: inner, size: large, camp: first, fixtures: [coffins]}
  nursery: {depth: inner, size: small, fixtures: [bed]}
  garden: {depth: inner, size: middling, fixtures: [tree]}
