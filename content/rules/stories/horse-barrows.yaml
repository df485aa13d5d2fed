kind: other
plan: barrows
cover: horse-barrows
rulers: {cupbearer: vampire, queen: spectre, dowser: spectre}
without: [barrows-ice-hall, barrows-felt-tent, barrows-milk-store]
cast: [Avdotya, Grishka, Nazar, Potap, Yeroshka]
rooms:
  cut: {role: entrance, size: middling, camp: first, fixtures: [statue, cart]}
  wives: {role: figure, size: middling, camp: second, fixtures: [coffins]}
  shares: {role: first-camp, size: large, fixtures: [rubble]}
  feast: {role: second-camp, size: large, fixtures: [cauldron]}
  king: {role: finale, size: large, fixtures: [sarcophagus, statue]}
  decoy: {depth: outer, size: small, fixtures: [sarcophagus]}
  marmots: {depth: outer, size: small, camp: first, fixtures: []}
  choke: {depth: outer, size: long, camp: first, fixtures: [cage]}
  steam: {depth: middle, size: small, camp: second, fixtures: [brazier]}
  stalls: {depth: middle, size: long, camp: second, fixtures: []}
  wagon: {depth: middle, size: middling, camp: second, fixtures: [cart]}
  carpet: {depth: inner, size: middling, fixtures: [loom]}
  sword: {depth: inner, size: middling, camp: second, fixtures: []}
  wax: {depth: inner, size: small, camp: second, fixtures: [table, cauldron]}
