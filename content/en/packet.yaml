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
  prize_room: "The prize is in room {room}."
  ruler: the ruler
  tonight: What is happening tonight
  rumours_hint: Give each player one.
  true_rumour: true
  false_rumour: false
  before: Before you start
  give: Give out the patron’s letter and sketch.
  supplies: "The patron has given everyone {n} {n:healing potion|healing potions}."
  means: "{Monsters}: {needs}. In this party, {who} can do it."
  everyone: everyone
  nobody: nobody
  scrolls: "{name} carries a {scroll} (×{n})."
  totals: {rooms: "{n:room|rooms}", levels: "{n:level|levels}", fights: "{n:fight|fights}", pits: "{n:pit|pits}", gold: gp in treasure, items: "{n:magic item|magic items}", hours: "{n:hour|hours} of play", wins: chance to win, through: get through}
  grim: "A party that fights everything is likely to fail: this one {goal} in {chance}% of simulated expeditions. Let the players talk, sneak and bargain."
  goals: {boss: won, other: got through}
map:
  title: The map
  level: "Level {n}"
  players: Your map
key:
  title: The rooms
  hints:
    bold: Whoever examines a bold thing finds all that its lines give, at once and with no roll. Damage from such things, and from holy water, counts as magic. No spell harms a room’s things or bystanders, and no building burns, unless a line says so. What follows an exit in brackets is noticed from this side; a secret door’s sign, only by examining that wall. The map shows every way in, but only some furniture; put the rest mid-room, where it blocks no exit. For other plans, see “If the players…”, after the finale.
    ground: Monsters belong to the camp named in the heading of the room where they are met.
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
  labels: {peace: No fight, side_way: From outside, guards: Guards, patrol: Patrol, pit: Trap, below: Below, reward: Reward, exits: Exits, clue: Clue, writing: Writing, key: Key, prize: Prize, finale: Finale}
  quoted: “{text}” ({slip}).
  slip: "slip {n}"
  key_for: "It opens the door between {a} and {b}."
  key_for_outside: "It opens the outer door of room {b}."
  band: "{Monsters} ({n})"
  stats: "AC {ac}, THAC0 {thac0}, {damage}"
  patrol: "{n:It comes|They come} after {rounds} {rounds:round|rounds}{source}"
  patrol_source: " by the way that leads to room {room} (or by another, if the party has just used it)"
  patrol_spying: ", back from spying on the other camp,{source}"
  surprises: and, if that sign goes unheeded, {n:surprises|surprise} the party.
  heard: ", heard in good time."
  patrol_stays: "{n:It then stays|They then stay} here."
  pit_places: {corridor: "in the corridor to {room}", way_out: in a corridor leading out, anywhere: in the middle of the room, towards: {north: in the passage to the north, east: in the passage to the east, south: in the passage to the south, west: in the passage to the west}}
  pit: "{Kind}, {place}."
  sprung_by_lid: The lid gives way underfoot.
  sprung_by_object: It opens under a random character on the floor.
  tell: Tell
  piece: "{piece} ({n} gp)"
  jewel: a jewel
  gems: "{n} {n:gem|gems} ({worth} gp)"
  gems_each: "{n}×{worth}"
  seems: "Passes for: {name}."
  snatching: The ruler’s will holds the prize until the ruler is paid or ended. One character can tear it free in 2 rounds, even under attack, but the fight starts at once.
  releasing: One character can do this, even under attack, but the fight starts at once. Paying or ending the ruler also frees the prize.
  prize_in: "To free the prize in room {room}"
  boss_here: "{name} is here; see the finale."
  coffin_here: The ruler’s coffin is in this room; see the finale.
  hoard_here: "{cache}; see the finale."
  sides: {north: N, east: E, south: S, west: W}
  doors: {open: archway, door: door, locked: locked door, grate: grate, secret: secret door, stairs: stairs, down: stairs down, up: stairs up}
  exit: "{door} to {room}"
  exit_outside: "{door} to the outside"
  lock: "{lock}; key in {room}"
  pit_on_the_way: room {room}’s pit lies on the way
  feet: "{across} × {down} ft"
  numbers: {2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven, 12: twelve}
  lone: "a lone {monster}"
  counted: "{number} {monsters}"
  uncounted: "{number} {monsters}"
  sentries_here: "{Monsters} {n:bars|bar} the way."
  guards_here: "{Monsters} {n:is|are} here."
  speaker: "{n:It|One of them} is the camp’s speaker: {speaker}."
  voice: "The bodiless voice of this camp’s speaker hails the party: {speaker}."
  deadly: Deadly
  warning: "Before they enter, the players notice {sign}."
  danger_beyond: "danger: {sign}"
  signs:
    skeleton: {1: "a shield hacked by dozens of blades", 2: "the tracks of many bony feet", 3: "a dry clatter, as of a crowd"}
    zombie: {1: "a helmet beaten flat", 2: "a reek of rot from many bodies", 3: "a broken spear with grey flesh on it"}
    ghoul: {1: "a gnawed boot with the foot still in it", 2: "a rigid corpse, half eaten, with terror in its face", 3: "a mail shirt picked clean like a fishbone"}
    wight: {1: "a fresh torch that has aged to dust", 2: "a withered robber who died crawling away", 3: "a grey handprint, and dead moss all round it"}
    wraith: {1: "frost creeping over the threshold", 2: "a frozen corpse without a mark on it", 3: "a cold that makes the teeth ache"}
    mummy: {1: "a smell of resin that dries the throat with fear", 2: "a corpse rotted to dust inside whole armour"}
    spectre: {1: "every flame shrinking and turning blue", 2: "their shadows straining to go back", 3: "a lock of the leader’s hair turning grey"}
    vampire: {1: "bloodless rats heaped at the threshold", 2: "a white corpse, neatly laid aside", 3: "their own pulses, suddenly loud", 4: "every old cut starting to bleed again"}
    pit: {1: "tracks that go in and do not come out", 2: "a cold draught along the floor", 3: "a rope tied at the threshold, its end frayed"}
    any: {1: "the remains of an armed band that fled this way", 2: "weapons dropped in flight"}
  in_nook: "{nook}: {what}."
  any_nook: On the floor, in plain sight
  any_cache: By the far wall
  key_at: "{Nook}."
  pit_deep:
    lid: "Below is {below}, {rules.exploration.pits.depth_feet} ft down."
    object: "The floor opens under a random character, wherever they stand, unless they make a Ref save. Below is {below}, {rules.exploration.pits.depth_feet} ft down."
  pit_bottomless:
    lid: "Below is {below}, with no bottom."
    object: "The floor opens under a random character, wherever they stand, unless they make a Ref save. Below is {below}, with no bottom."
  chamber: "The chamber is {rules.adventure.chamber_feet} ft square."
  chamber_way_out: It is bare and unlit. The only way out is up, which takes 2 rounds with a rope or a helping hand.
  chamber_peace: "{n:It belongs|They belong} to no camp, and {n:attacks|attack} only those who fall in. {n:It begs|They beg} anyone above to say “Come up”, and then {n:goes|go} off for good."
  sentries: "{n:This is a sentry|These are sentries}. {n:It lets|They let} by only the camp’s allies, and will hear of no toll or custom, though a trick may serve. Paying or ending the ruler dismisses {n:it|them}. {n:It says|They say} that the speaker is in room {room}."
  about:
    fort: Yard walls are 20 ft high and spiked, and the rooms are roofed. Climbing into another yard takes a turn, a rope or a thief, and 1d6 damage.
    town: Spiked fences 15 ft high close the streets. Climbing into another street, next door or across the waste ground, takes a turn, a rope or a thief, and 1d6 damage. Windows are boarded.
    palace: The windows are too small to climb through.
    caves: Any stream on the map comes and goes by cracks, and is too shallow to trouble anyone, living or dead.
    barrows: Every room is underground; the map shows the mounds from above.
  doors_in:
    fort: {open: gateway}
    mine: {open: timbered opening}
    caves: {open: opening}
    barrows: {open: tunnel}
    palace: {open: open doorway}
    town: {open: open way}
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
  camps: The camps
  coffin: Coffin
  terms: Terms
  talks_first: "{He|She|It} talks first, names {his|her|its} terms, and will wait while the party fetches the price."
  attacks: Attacks if
  provoked: "{He|She|It} is refused, or anyone here tries to stop the clock or free the prize without paying."
  unsurprised: These things count only in this room, and the party may carry anything in. {He|She|It} also fights if struck, even from afar, or if {his|her|its} weakness is used; the weakness works at once. An ordinary greeting or bow does nothing. Nobody is surprised, and no door or grate holds {him|her|it} back.
  voice: Voice
  spent: Second price
  other_offers: If another offer would truly give {him|her|it} what {he|she|it} wants, roll reaction once. On neutral or better, {he|she|it} agrees. If the first price has gone to someone else, treat it as lost.
  offers: Other offers
  fights: "{He|She|It} makes {n} {n:attack|attacks} a round{n:|. “Tactics” says who is first, and each further attack goes to someone new if it can}."
  limits: In a fight
  limited: When {he|she|it} loses an action, {he|she|it} misses the whole round, but never more than two in a row. If {he|she|it} falls before acting, {he|she|it} gets one last attack. Spells and magic items cannot control, hold, blind, banish, transform, ward off or instantly slay {him|her|it}, though other protections work. A spell does at most {rules.adventure.most_damage_to_ruler} damage each time it is cast. Summoned creatures will not enter this room. The party can run, but in each of the first three rooms {he|she|it} attacks the hindmost once.
  call: The call
  calls: At the start of each round but the first, a surviving band comes through the walls to help {him|her|it} ({order}). None comes if the party won over a camp before the fight. Afterwards they go back to their rooms.
  nearest_first: the nearest first
  call_order: "by room, in this order: {rooms}"
  force: Force alone
  rises: "{He|She|It} cannot be ended until the party has used {his|her|its} weakness. A turn after being beaten, {he|she|it} rises with full health and hunts them. The weakness also works while {he|she|it} is down."
  wards: Vampire
  held_off: Whoever spends their action holding out garlic, a mirror or a holy symbol is safe from {his|her|its} blows and gaze that round. {His|Her|Its} gaze charms for a turn, or until {he|she|it} is beaten. Both are our rulings.
  any_coffin: It lies under a loose slab in the last room; a turn’s search finds it.
  in_coffin: When beaten, {he|she|it} drifts to the coffin as gas, and the party can follow. If the weakness has been used, {he|she|it} lies helpless until the next night, and sunlight, a river or a stake will end {him|her|it}. Sharpening a stick takes a round. If the coffin has been moved or broken, {he|she|it} lies where it stood.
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
  tell: Its slip ends with the only warning.
  ours: These rulings are ours.
  on_slip: See its slip.
  tells:
    potion: A dead fly floats in it.
    scroll: Its last reader’s thumb is stuck to the edge.
    other: Its last owner has scratched “never again” on it.
  rulings:
    wish: Tonight a wish can only restore one character wholly (life, limbs and levels too), or copy a spell in this packet.
    polymorph: Tonight, any changed shape is a beast’s, up to a bear’s size. It keeps its own health and THAC0, and has AC 7 and one attack for 1d8.
    curse: "A find’s curse needs no Remove Curse tonight: it lifts in {rules.adventure.curse_turns} turns, and its harm is undone. Anyone turned into a beast is carried until then."
    scrolls: Any magic-user, even an unlettered one, can use a scroll without Read Magic.
bestiary:
  title: Bestiary
  in_finale: Its figures are under “The finale”.
  move: "{move} a round"
  health: "Health {dice} (about {mean})"
party:
  title: The party at a glance
  health: Hlth
forecast:
  title: Danger forecast
  method: "A simulation, not a promise: this party played these rooms {n} times, in order. It fought everything, never rested, and used no clue or treasure; beating the ruler once counted as a win, and a beaten party as dead. Careful players do better."
  wins: {boss: Beats the finale, other: Gets through every room}
  deaths: Deaths, on average
  injuries: Survivors injured for good
  drained: Levels that survivors lose
  reached: "Rooms reached, typically"
  of: "{n} of {total}"
  rest: Days of rest afterwards
  hours: "Hours of play ({rounds} {rounds:round|rounds} of combat)"
  advice: Use --difficulty fair, --level auto or a larger --party.
  stale: The danger forecast was worked out before these edits, so it is left out. Any reroll works it out again.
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
appendix: Appendix
grates: {name: Grates, text: One can see and shoot through a grate. It is lifted as a stuck door is forced.}
locks: {name: Locks, text: "The dead locked up at dusk, without looking who was inside. A thief may try a lock once. Breaking the door takes a turn, and is a noise as well. Any band that lets the party pass will say where the key is, or hand it over."}
load: {name: Load, speed: "{feet} ft up to {pounds} lb", text: "{rules.exploration.coins_per_lb} coins weigh a pound, but a character’s own purse is not counted. Speed a round is {speeds}. Nobody can move under more than {most} lb."}
scores: {name: Lost points, text: "Modifiers by score: {modifiers}. STR changes melee attacks, and DEX changes missiles, AC and Ref. CON changes Fort and each level’s health, and WIS changes Will. A monster’s scores count as 10."}
blindness: {name: Blindness, text: "The blind attack at −4, and cannot shoot, read or gaze."}
known_pits: {name: A known pit, text: "Anyone can get safely round or over it."}
stacking: {name: Two boons, text: "If two effects improve the same figure, only the better one counts."}
bandages:
  name: Bandages
  revised: They restore no health and heal no wound.
  original: Bandaging takes a round and stops the death checks. It restores no health.
situation:
  camps: The two camps
  camps_hint: Every band outside a pit belongs to one. All the dead here can talk, and say what they want before they attack.
  camp_rules:
    passing: {name: Passing, text: "Meet a band’s terms or keep its camp’s custom, and the party may pass, handle things and come back. Taking what its room lists as a Reward starts a fight; the prize is no band’s. A fight with one band does not anger the rest; if a speaker falls, any band speaks for the camp."}
    allies: {name: Allies, text: "Once a camp’s request is met, all the dead know it, and its bands give up the way and their Rewards. A camp that sees what it wants in the party’s hands demands it, and fights if refused. Once it is given to another, that camp is hostile. If the camps make peace, neither minds who has what."}
    theft: {name: Theft, text: "Where a thing’s line gives no other way, one character distracts the band and another makes a Ref save, at +4 if a thief. Failure, or a noise, starts the fight. With no band in the room, nobody is watching. After a theft the camp knows nothing until it sees the thing."}
  talk: Who will talk
  room: "room {room}"
  bands: "{n:room|rooms} {rooms}"
  camp: {speaker: Speaker, wants: They want, asks: They ask, gives: In return, peace: Custom}
  speaker:
    with_band: "{Speaker}; in room {room}."
    away: "{Speaker}; out with the band in room {room}. When the camp’s request is met, they hurry home to room {home} for it."
    first_met: "{Speaker}; with the first of their bands to be met."
    voice: "{Speaker}; only a voice in room {room}, for no band of this camp is afoot tonight. The voice sees that room, bargains and hands things over. It cannot fight: where the camp would attack, it howls, which is a noise."
  figure: {voice: Voice, knows: Tells freely, wants: Wants, offers: If helped}
  tells_prize: Also tells the way to the prize in room {room}, but knows no secret door.
  tells_hint: "And adds: “{hint}.”"
  tells_of_force: "Also warns that force alone will not end the ruler, who can call all the dead to the fight unless a camp is won over."
  what_ifs_title: If the players…
  what_ifs:
    other: {name: Try anything else, text: "A sound plan works, and takes a turn. If it is risky or opposed, one character saves: Fort for strength, Ref for speed or stealth, Will for nerve or a lie; add 4 if the plan is well prepared. Success passes one band or obstacle (both ways), costs a foe its next action, or unticks {rules.adventure.clock.trick_boxes} boxes; failure is a noise. No trick works twice. Only what these pages name stops the clock, frees the prize or ends the ruler."}
    people: {name: Lead or fight a bystander, text: "Whoever has no figures has AC {rules.adventure.bystander.ac}, 1 HD and {rules.adventure.bystander.health} health, and saves on {rules.adventure.bystander.save}. They keep out of fights and dodge stray harm, such as blasts and falling things. The dead leave them alone."}
    asking: {name: Question the dead, text: "Any band knows what both camps want, and the open way to any room, but nothing of traps, secret doors or the ruler’s weakness. It tells the history as its own camp sees it. A speaker who is sent for comes in a turn, unhindered, having hidden whatever the camp guards."}
    unlisted: {name: Look for what the key does not list, text: "Furniture that is only on the map is rotten and useless. Ordinary things that suit the place are found in a turn, but never what a camp or the ruler calls for."}
    beaten: {name: Are beaten or left behind, text: "The helpless wake outside at dawn, without gear or treasure. If all fell, they have fled empty-handed."}
  what_ifs_hint: Where a line of the story differs from a general rule, the story is right.
  afterwards: And afterwards
  allied: "Allies of the {camp}"
  helped: "{name}, if helped"
  endings_title: How it ends
  endings_hint: Take the ending that fits, and add to it. Leave out any sentence that the party’s deeds have made untrue.
  endings: {slain: If they end the ruler, bargain: If they strike the bargain, slipped: If they slip away, fled: If they flee empty-handed, left: When they leave, delivered: Back with the patron}
clock:
  title: The clock
  each_turn: "Tick a box for each turn: a new room, a walk back through known ones, a search or a rest. A fight is loud, and ticks {rules.adventure.clock.fight_boxes}."
  every_few_turns: "Tick a box every {turns} turns. A new room, a walk back, a search or a rest is a turn; a fight is loud, and counts as {rules.adventure.clock.fight_boxes}."
  how: When a step’s boxes are full, read it aloud; its rule holds until dawn. A clock that has been stopped stays stopped. If the clock moves on a step, tick the rest of that step’s boxes. Only ticked boxes can be unticked, and a turn spent on that ticks none. The clock runs while the party is outside too.
  noise: "Noise: tick {rules.adventure.clock.noise_boxes} {rules.adventure.clock.noise_boxes:box|boxes}."
