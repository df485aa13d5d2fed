untitled: A Nameless Place
titles: {referee: "{name}: the referee’s book", players: The party’s character sheets, handouts: Handouts for the players}
kicker:
  one-shot: "A one-shot for {party} {party:character|characters} of level {level}"
  long: "An adventure of several evenings for {party} {party:character|characters} of level {level}"
  as-written: "An expedition for {party} {party:character|characters} of level {level}"
credit: The Circumrules are house rules from a blog of May 2018. The story, the map, the one-shot pace, the party’s gear and the forecast are our additions.
credit_own: The Circumrules are house rules from a blog of May 2018. The story is this group’s own; the map, the one-shot pace, the party’s gear and the forecast are our additions.
overview:
  place: What this place is
  hook: Why the party goes
  rumours: Rumours
  rumours_hint: Give each player one.
  true_rumour: true
  false_rumour: false
  before: Before you start
  give: Give out the character sheets and the patron’s letter; the letter, a players’ map and slips are in the handouts.
  supplies: "The patron has given everyone {n} {n:healing potion|healing potions}."
  means: "{Monsters} ({needs}). Who has the means: {who}."
  everyone: everyone
  nobody: nobody
  scrolls: "{name} carries a {scroll} (×{n})."
  totals: {rooms: "{n:room|rooms}", levels: "{n:level|levels}", fights: "{n:fight|fights}", pits: "{n:pit|pits}", gold: gp in treasure, items: "{n:magic item|magic items}", hours: "{n:hour|hours} of play", wins: chance to win, through: get through}
  grim: "This party is likely to fail: it {goal} in {chance}% of simulated expeditions. Use --level auto, a larger --party or fewer --rooms, or let the players rest and return."
  goals: {boss: won, other: got through}
map:
  title: The map
  level: "Level {n}"
  players: Your map
key:
  title: The rooms
  hints:
    rooms: Read the italics aloud. The rest is for you.
    entry: These are the rooms of the map. What waits in them is listed after, in order of entry.
    live: These are the rooms of the map. Roll for what waits in each when the party first enters it.
  size: "{shape}, {across} × {down} ft"
  shapes: {cell: cell, chamber: chamber, hall: hall, gallery: gallery, apse: apsed hall, rotunda: rotunda, octagon: octagon, cross: cross, cave: cave, tower: tower, bastion: bastion, casemate: casemate, drift: drift, stope: working, shaft: shaft, grotto: grotto, catacomb: winding passage, barrow: round chamber, long-barrow: long chamber, porch: porch, house: house, yard: yard, street: street}
  spots:
    centre: in the middle
    north: by the north wall
    east: by the east wall
    south: by the south wall
    west: by the west wall
    north-east: in the north-east corner
    north-west: in the north-west corner
    south-east: in the south-east corner
    south-west: in the south-west corner
    anywhere: by the far wall
  round_spots: {north-east: to the north-east, north-west: to the north-west, south-east: to the south-east, south-west: to the south-west}
  labels: {guards: Guards, patrol: Patrol, pit: Trap, below: Below, reward: Reward, exits: Exits, clue: Clue, writing: Writing, key: Key, prize: Prize, finale: Finale}
  quoted: “{text}” ({slip}).
  slip: "slip {n}"
  key_for: "It opens the door between {a} and {b}."
  key_for_outside: "It opens the outer door of room {b}."
  band: "{Monsters} ({n})"
  stats: "AC {ac}, THAC0 {thac0}, {damage}"
  patrol: "{n:It comes|They come} after {rounds} {rounds:round|rounds}{source}"
  patrol_source: " from room {room}"
  surprises: and, if that sign goes unheeded, {n:surprises|surprise} the party.
  heard: ", heard in good time."
  pit_places: {corridor: "in the corridor to {room}", way_out: in a corridor leading out, anywhere: in the middle of the room}
  pit: "{Kind}, {place}."
  sprung_by_lid: The lid gives way underfoot.
  sprung_by_object: It opens under a random character on the floor.
  tell: Tell
  piece: "{piece} ({n} gp)"
  jewel: a jewel
  gems: "{n} {n:gem|gems} ({worth} gp)"
  gems_each: "{n}×{worth}"
  seems: "Passes for: {name}."
  boss_here: "{name} is here; see the finale."
  sides: {north: N, east: E, south: S, west: W}
  doors: {open: archway, door: door, locked: locked door, grate: grate, secret: secret door, stairs: stairs, down: stairs down, up: stairs up}
  exit: "{door} to {room}"
  exit_outside: "{door} to the outside"
  lock: "{lock}; key in {room}"
entries:
  title: In order of entry
  hint: Whichever way the party goes, the next room that it enters for the first time holds the next line.
  nth: "Entry {n}"
  room: room
  nothing: Nothing.
  draughts: Every room after that holds only the whistle of draughts.
finale:
  title: The finale
  where: {room: "Room {n}", entry: "The last room entered", dice: When the counters call for it}
  desire: Wants
  tactics: Tactics
  weakness: Weakness
  clues: "Clues are in rooms {rooms}."
  hoard: Hoard
secret:
  title: The secret
dice:
  cut_short: "The rolling stopped here with the threat counter at {threat} and the reward counter at {reward}. Draw further rooms as you need them, and go on with dice."
  threat: Threat
  reward: Reward
  choices: "You decide whether monsters are guards or a patrol, where a pit lies, and where treasure is hidden."
  health: "For a monster’s health, take the figure in the bestiary or roll it."
  tracker: Counter tracker
  stash: Treasure, ready rolled
  stash_hint: Take the next ones from each list and tick them; at its end, begin again.
  stashes: {potions: Potions, scrolls: Scrolls, magic_items: Magic items}
finds:
  title: Magic items
  hint: by their slips
bestiary:
  title: Bestiary
  move: "{move} a round"
  health: "Health {dice} (about {mean})"
party:
  title: The party at a glance
  health: Hlth
forecast:
  title: Danger forecast
  method: "A simulation, not a promise: this party played these rooms {n} times, in order, fighting everything and never resting, finding clues or using treasure. Careful players do better."
  wins: {boss: Beats the finale, other: Gets through every room}
  deaths: Deaths, on average
  injuries: Survivors injured for good
  drained: Levels that survivors lose
  reached: "Rooms reached, typically"
  of: "{n} of {total}"
  rest: Days of rest afterwards
  hours: "Hours of play ({rounds} {rounds:round|rounds} of combat)"
  stale: The danger forecast was worked out before these edits, and may no longer fit the party.
  deadliest: Deadliest rooms
  danger: "(deaths {deaths}, health lost {health})"
log:
  chart: Each room’s threat roll, above the line, and reward roll, below. A hollow bar is a roll with no result.
  title: Dice and counters
  room: Room
  roll: Roll
  change: Change
  counter: Counter
  hint: Every roll of the threat/reward procedure, unedited.
  tide: "The tide added {n} to both counters after each room."
  endings:
    boss: "A counter passed {rules.stocking.finale_above}, so the next room is the finale."
    wind: A counter fell below 0, so the rest holds only draughts.
    open: The rolling stopped before any ending.
  rerolled: "* Room {room} was rolled again: threat {threat}, reward {reward}. The counters stand."
tally:
  title: At the table
  turns: A box is a turn; a torch lasts one group.
  xp: "Monsters are worth {monsters} XP in all, and treasure {gold}."
rules_title: The rules you need
falling: Whoever falls gives up a round’s movement to stand (our ruling).
