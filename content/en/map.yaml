labels:
  title: Map of the dungeon
  cover: "A woodcut of the place, seen from outside: {title}"
  solo-cover: A temple on its hill, and the vaults beneath it
  seed: Seed {seed}
  north: N
  scale: "{feet} ft"
  down: down
  up: up
  way-in: the way in
  down-to: down to {room}
  up-to: up to {room}

legend:
  entrance: entrance
  door: door
  locked: locked door
  grate: grate
  secret: secret door
  stairs: stairs
  flood: standing water
  stairs-down: stairs down
  stairs-up: stairs up
  columns: columns
  altar: altar
  throne: throne
  sarcophagus: sarcophagus
  water: water
  well: well
  bell: bell
  statue: statue
  benches: benches
  table: table
  font: font
  coffins: coffins
  shelves: shelves
  stove: stove
  rubble: rubble
  barrels: barrels
  brazier: brazier
  chest: chest
  pit: pit
  cannon: cannon
  cart: cart
  winch: winch
  anvil: anvil
  bed: bed
  loom: loom
  cauldron: cauldron
  cage: cage
  tree: tree
  stones: standing stones
  boat: boat
  crates: crates
  bones: bones
  monsters: monsters
  deadly: deadly danger
  ruler: ruler
  clue: clue
  prize: prize
  figure: will talk
  fence: high spiked fence
  rails: rails
  stream: shallow stream
