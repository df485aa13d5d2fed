kind: cult
plan: palace
cover: twelfth-sister
rulers: {doctor: vampire, warden: spectre, child: spectre}
without: [bathhouse, lodge, palace-sewing-room, fort-dovecote, fort-sledge-house]
cast: [Agafya, Domna, Gavrila, Grigory]
rooms:
  porch: {role: entrance, size: middling, camp: second, fixtures: [table, brazier]}
  bath: {role: figure, size: small, fixtures: [benches, shelves]}
  kitchen: {role: first-camp, size: middling, fixtures: [stove]}
  shed: {role: second-camp, size: large, fixtures: [cart]}
  feast: {role: finale, size: large, fixtures: [table, benches]}
  lodge: {depth: outer, size: small, camp: first, fixtures: [benches]}
  vinegar: {depth: outer, size: small, camp: second, fixtures: [barrels]}
  coats: {depth: outer, size: long, camp: second, fixtures: [statue]}
  players: {depth: middle, size: small, fixtures: [benches]}
  ice: {depth: middle, size: middling, fixtures: []}
  rats: {depth: middle, size: middling, camp: first, fixtures: [table]}
  bedroom: {depth: inner, size: middling, camp: first, fixtures: [bed]}
  gifts: {depth: inner, size: middling, camp: first, fixtures: [table]}
  mirror: {depth: inner, size: small, camp: first, fixtures: [table]}
