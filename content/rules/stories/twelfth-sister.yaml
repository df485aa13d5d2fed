kind: cult
plan: palace
cover: twelfth-sister
rulers: {doctor: vampire, warden: spectre, child: spectre}
without: [bathhouse, lodge, palace-sewing-room, fort-dovecote, fort-sledge-house]
cast: [Agafya, Domna, Gavrila, Grigory]
rooms:
  porch: {role: entrance, size: middling, fixtures: [table, brazier]}
  bath: {role: figure, size: small, fixtures: [benches, shelves]}
  kitchen: {role: first-camp, size: middling, fixtures: [stove]}
  shed: {role: second-camp, size: large, fixtures: [cart]}
  feast: {role: finale, size: large, fixtures: [table, benches]}
  lodge: {depth: outer, size: small, fixtures: [benches]}
  vinegar: {depth: outer, size: small, fixtures: [barrels]}
  coats: {depth: outer, size: long, fixtures: [statue]}
  players: {depth: middle, size: small, fixtures: [benches]}
  ice: {depth: middle, size: middling, fixtures: []}
  rats: {depth: middle, size: middling, fixtures: [table]}
  bedroom: {depth: inner, size: middling, fixtures: [bed]}
  gifts: {depth: inner, size: middling, fixtures: [table]}
  mirror: {depth: inner, size: small, fixtures: [table]}
