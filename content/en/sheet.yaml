title: Character sheets
blank_title: Character sheet
calling: "{race} {calling}, level {level}"
xp: "XP {xp}"
next_xp: "next level at {xp}"
top_level: top level
xp_bonus: "{n:+}% to XP earned"
health_die: "health die {die}"
portrait: Portrait of {name}
now: now
modifier: mod.
fields: {name: Name, race: Race, calling: Class, level: Level, xp: XP, look: Look and motive}
# What a screen reader calls the fields of a blank sheet that have no printed label of their own.
spoken:
  modifier: "{what}, modifier"
  now: "{what}, current value"
  weapon: Weapon {n}
  damage: Weapon {n}, damage
  hit: Weapon {n}, roll needed to hit armour class {ac}
save_hint: d20, equal or over
without_ring: "{n} with no ring"
ac: Armour class
ac_without: {shield: "shield broken: {n}", armour: "armour broken: {n}", both: "both broken: {n}", nothing: unarmoured}
move: ft a round/turn
load: "carrying {n} lb"
attack: "Roll needed, by AC"
no_bonus: "No bonus (THAC0 {n})"
weapon: Weapon
ranges: "Ranges in ft, at {rules.equipment.range_modifiers.0:+}/{rules.equipment.range_modifiers.1}/{rules.equipment.range_modifiers.2:+} to hit: {list}. Bonus for a throw: {n:+} (Strength does not count)."
ranges_shot: "Ranges in ft, at {rules.equipment.range_modifiers.0:+}/{rules.equipment.range_modifiers.1}/{rules.equipment.range_modifiers.2:+} to hit: {list}."
gear: Gear
purse: "Purse: {coins}."
any_reader: Anyone can read it aloud.
abilities: Abilities
social: "{Literacy}. Reactions are rolled at {reaction:+} (low is friendly). Can lead {retainers} {retainers:retainer|retainers} of morale {morale}."
languages: "Knows {n} foreign {n:tongue|tongues}."
origin:
  name: Origin (our addition)
  privilege: Privilege
  obligation: Obligation
  item: Keepsake
  reactions: Reactions
  reason: On the road
drained: If a level is drained
drained_hint: Health falls with its maximum. Add any rise in THAC0 to the rolls needed. Level 0 is death.
spells: Spells
spells_hint: A box marks a prepared spell; tick it when cast. The rest are in the book.
slots: "Spells a day, by spell level: {slots}."
drained_slots: "At lower levels: {list}."
spell_level: "level {n}"
disagrees: "{name}: “{field}” is {stored}, but the scores, level and gear give {due}. It is printed as written."
lacks_health_rolls: >-
  {name} is level {level}, but has rolled health only up to level {last}. For each new level, add a roll of {die} to
  “health_rolls”, and raise “health” by that roll and the CON modifier.
spare_health_rolls: >-
  {name} is level {level}, but has rolled health up to level {last}. Delete the spare rolls from the end of “health_rolls”.
