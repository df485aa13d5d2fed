kind: other
plan: barrows
cover: horse-barrows
rulers: {cupbearer: vampire, queen: spectre, dowser: spectre}
without: [barrows-ice-hall, barrows-felt-tent, barrows-milk-store]
cast: [Avdotya, Grishka, Nazar, Potap, Yeroshka]
rooms:
  cut: {role: entrance, size: middling, fixtures: [statue, cart]}
  wives: {role: figure, size: middling, fixtures: [coffins]}
  shares: {role: first-camp, size: large, fixtures: [rubble]}
  feast: {role: second-camp, size: large, fixtures: [cauldron]}
  king: {role: finale, size: large, fixtures: [sarcophagus, columns]}
  decoy: {depth: outer, size: small, fixtures: [sarcophagus]}
  marmots: {depth: outer, size: small, fixtures: []}
  choke: {depth: outer, size: long, fixtures: [cage]}
  steam: {depth: middle, size: small, fixtures: [brazier]}
  stalls: {depth: middle, size: long, fixtures: []}
  wagon: {depth: middle, size: middling, fixtures: [cart]}
  carpet: {depth: inner, size: middling, fixtures: [loom]}
  sword: {depth: inner, size: middling, fixtures: []}
  wax: {depth: inner, size: small, fixtures: [table, cauldron]}
