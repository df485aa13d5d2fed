# The page of a group’s changes.
columns: {what: What, old: Was, new: Now}
none: This group plays the rules as they are written.
ours: as written
n: "{n} {n:change|changes}"
entry: {ours: in the game, removed: removed, added: added}
page: {ours: as written, replaced: rewritten, added_to: added to, hidden: left out}
parts:
  abilities: Abilities
  races: Races
  classes: Classes
  progressions: Experience and attack by level
  thief: Thief’s skills
  equipment: Equipment
  spells: Spells
  origins: Social origin
  saves: Saving throws
  combat: Combat
  health: Health
  wounds: Wounds
  exploration: Exploration
  outfitting: Outfitting
  town: Towns
  monsters: Monsters
  treasure: Treasure
  items: Magic items
  stocking: Stocking
  solo: Play without a referee
  generator: What adventures are made from
  pages: Chapters
generator:
  stories: Stories
  rooms: Rooms
  people: People
  names: Names
  adventure: The course of an adventure
  forecast: The forecast
  fitting: Difficulty
  solo: Tables for play without a referee
  town: Towns
  stocking: Tells of pits
  wording: Phrases
# The keys of content/rules, and the values that have no name elsewhere.
words:
  "true": "yes"
  "false": "no"
  no_limit: any
  dice: dice
  modifiers: modifiers, from a score of
  extra_languages: languages, from INT
  literacy: reading, from INT
  charisma: Charisma, from
  reaction: reaction
  retainers: retainers
  morale: morale
  xp_percent: "% added to XP, from a score of"
  two_primes: two prime abilities
  score: score needed
  percent_each: "% for each"
  needs: needs
  adjustments: adjustments
  save_bonus: bonus to saves
  classes: classes
  races: races
  frequency: frequency
  prime: prime ability
  good_save: good save
  health: health at level 1
  health_die: health die
  progression: progression
  dwarf: dwarf
  halfling: halfling
  top_level: top level
  weapons: weapons
  weapon: weapon
  armour: armour
  strength_adds_damage: STR adds to damage
  attacks: attacks
  second_weapon_penalty: penalty with a second weapon
  missile_bonus: bonus with missiles
  initiative_bonus: bonus to initiative
  hiding: hiding
  outdoors_percent: "% out of doors"
  underground_in_6: chance in 6 underground
  casts_spells: casts spells
  makes_items_from: makes magic items from level
  thief_skills: thief’s skills
  kit: a ready character’s kit
  second_weapons: second weapons
  missiles: missiles
  tools: tools
  load: load, lb
  xp: XP
  thac0: THAC0
  level: level
  percent: chance, %
  hear_noise_in_6: chance in 6 to hear noise
  backstab: backstab
  hit: bonus to hit
  damage_times: damage multiplier
  read_languages: reading languages
  use_scrolls: casting from scrolls
  abilities: ability
  good: good save
  poor: poor save
  least_per_level: least health from a level
  wounded_from: badly wounded below
  badly_wounded_regains: health that the badly wounded regain
  wounds_per_rest: wounds healed by a rest
  hit_die: sides of a monster’s hit die
  wounds_in_use: wound table
  revised: revised table
  original: original table
  costs_action: a wound costs an action
  magic_never_breaks: magic never breaks
  penalty: penalty
  boss: boss
  save_from: saves from row
  beaten_from: beaten from row
  rows: row
  marks: wounds marked
  falls: fall
  disarms: weapon dropped
  breaks: breaks
  otherwise: or else row
  injury: injury
  loses: points lost
  for_good: for good
  save_or: on a failed save
  save_modifier: modifier to the save
  idle_rounds: rounds lost
  idle_minutes: minutes lost
  penalty_until: penalty lasts until
  lost_rests: rests lost
  death_percent: "% to die each round"
  dies: death
  death: death
  blindness: blindness
  blind: blindness
  dazzled: blindness for a time
  coma: coma
  broken-arm: broken arm
  broken-leg: broken leg
  lost-arm: lost arm
  lost-leg: lost leg
  lost-limb: lost limb
  end-of-combat: the fight ends
  full-rest: a full rest
  round_seconds: seconds in a round
  initiative: initiative
  surprise_in_6: chance in 6 of surprise
  encounter_distance: distance on meeting, ft
  ordinary_thac0: an ordinary person’s THAC0
  monster_thac0: a monster’s THAC0, from HD
  morale_dice: morale roll
  fearless_morale: morale that never checks
  reaction_dice: reaction roll
  reactions: reactions
  turn_minutes: minutes in a turn
  movement: movement
  up_to_lb: pounds up to
  per_turn: ft a turn
  per_round: ft a round
  coins_per_lb: coins to a pound
  rest_after_turns: turns between rests
  unrested_penalty: penalty for not resting
  find_trap_in_6: chance in 6 to find a trap
  find_secret_door_in_6: chance in 6 to find a secret door
  listen_in_6: chance in 6 to hear at a door
  force_door_in_6: chance in 6 to force a door
  light_feet: reach of light, ft
  torch_turns: turns that a torch burns
  lantern_turns: turns that a lantern burns
  xp_per_gp: XP for each gp
  pits: pits
  springs_in_6: chance in 6 to spring
  depth_feet: depth for each roll of damage, ft
  fall: damage of a fall
  spikes: spikes
  spike_damage: damage of a spike
  starting_gold: starting gold
  coins: coins
  unarmoured_ac: AC without armour
  range_modifiers: modifiers for range
  firearm_misfire: a firearm misfires up to
  bastard_sword_in_both_hands: bastard sword in both hands
  flask_range: a flask’s range, ft
  holy_water_damage: damage of holy water
  oil_damage: damage of burning oil
  plain_shield: the usual shield
  cost: cost
  weight: weight
  damage: damage
  hands: hands
  ranges: ranges, ft
  ammunition: ammunition
  reload_rounds: rounds to reload
  silver: silver
  ac: AC
  ac_bonus: bonus to AC
  uses: number in a pack
  slots: spells a day, at level
  starting_book: spells in a new book, of level
  spells: spells
  range: range
  ft: ft
  per_level: per level
  duration: duration
  damage_per_level: damage per level
  volley: missiles
  figures: figures
  base: at least
  unit: counted in
  rounds: rounds
  turns: turns
  days: days
  first: at first
  more: more
  every_levels: levels between gains
  self: self
  touch: touch
  unlimited: unlimited
  special: special
  hit_dice: HD
  extra_health: extra health
  move: move, ft
  fly: flight, ft
  save_level: saves at level
  number: number
  hoard: hoard
  undead: undead
  harmed_by: harmed by
  any: any
  all: all
  magic: magic
  halves: half damage from
  acts_last: acts last
  paralysis_turns: turns of paralysis
  drains: levels drained
  saps: points sapped
  dread_rounds: rounds of dread
  rots: rot
  regenerates: health regained each round
  gaze_modifier: save against its gaze
  charm_rounds: rounds of charm
  flees_to_coffin: flees to its coffin
  finale_above: the finale comes above
  threats: threats
  rewards: rewards
  roll: roll
  monster: monster
  pit: pit
  plain: plain
  spiked: with spikes
  bottomless: bottomless
  gold: gp
  jewellery: jewellery
  potions: potions
  scrolls: scrolls
  magic_items: magic items
  chamber: chamber under a pit
  bosses: bosses
  one_shot: one-shot pace
  tide: tide
  floor: lowest counter
  fewest_rooms: fewest rooms
  most_rooms: most rooms
  choices: the referee’s choices
  patrol_in_6: chance in 6 of a patrol
  patrol_rounds: rounds until a patrol comes
  corridor_pit_in_6: chance in 6 that a pit is in a corridor
  object_pit_in_6: chance in 6 that an object springs a pit
  hidden_in_6: chance in 6 that treasure is hidden
  draughty_rooms: rooms of draughts
  stashed: finds rolled in advance
  kinds: kinds of magic item
  kind: kind
  potion: potion
  ring: ring
  scroll: scroll
  wand: wand
  misc: wonder
  sword: sword
  potions_and_scrolls_are_magic_items: potions and scrolls count as magic items
  spell_levels: odds of a scroll’s spell, by level
  cleric_scroll_one_in: one scroll is a cleric’s in every
  armour_types: odds of magic armour
  gem_values: odds of a gem, by its worth
  jewellery_value: worth of jewellery, gp
  hoards: hoard
  amount: amount
  gems: gems
  each: one each of
  one_of: one of
  again: rolled again
  acts_on: acts on
  ware: made as
  bonus: bonus
  shield_bonus: shield’s bonus
  seems: passes for
  count: count
  rolls: rolls
  variants: variants
  silver_from_level: a silver weapon from level
  magic_from_level: magic arms from level
  magic_bonus: bonus of magic arms
  spare_spells: spare spells
  fallback_weapon: spare weapon
  silver_weapon: silver weapon
  spell_book: spell book
  necessities: necessities
  lantern_from_gp: gp needed for a lantern
  extras: other gear
  extras_each: pieces of other gear
  first_spells: first spells
  prepared_twice: spells prepared twice
  guests: guests
  supplies: the patron’s supplies
  potions_each: potions each
  scrolls_against: scrolls against
  fee_per_level: fee for each level, gp
  estates: estates
  estate: estate
  origins: origin
  genders: open to
  m: men
  f: women
  places: places
  buys: "% paid for"
  cash: cash, gp
  sells: sells
  mends: mends
  fee: fee, cp
  bed: a day’s board, cp
  worth: worth, gp
  wares: wares
  shelves: goods on sale
  repairs: repairs
  firearm: firearm
  arms: arms
  restoration: restoring a level
  gp_per_level: gp for each level
  shortage_percent: "% dearer in a shortage"
  oracle: oracle
  sides: sides of the die
  odds: odds
  road_days: days on the road
  passage_squares: squares in a passage
  front_rank: characters in the front rank
  most_on_one: most foes on one character
  clues_needed: clues needed
  hoard_rows: rewards in the hoard
  living: living foes
  name: name
  text: description
  ability: special ability
  effect: effect
  note: note
  privilege: privilege
  obligation: obligation
  item: item
  permanent: permanent
  instant: instant
  concentration: while concentrating
  until-attack: until an attack
  until-touched: until touched
  until-dispelled: until dispelled
  until-done: until done
  hiring: hires out people
  fits_limbs: fits wooden limbs
  restores_levels: restores levels
  rate_swing: swing of a buyer’s share, %
  lowest_rate: lowest share, %
  reward: reward, gp
  omen: omen on a roll of
  patron_waits_days: days that a patron waits
  hungry_penalty: penalty for hunger
  answer_modifier: modifier from an answer
  lodging_gp: lodging, gp
  curse_gp: lifting a curse, gp
  toll_gp: toll, gp
  pole_finds_pit_in_6: chance in 6 that a pole finds a pit
