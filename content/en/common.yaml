product: Circumrules
and: "{others} and {last}"
gp: "{n} gp"
ft: "{n} ft"
lb: "{n} lb"
percent: "{n}%"
in_6: "{n} in 6"
level: "level {n}"
d20: d20
seed: seed
note: Note
none: none
origins: {house: House rule, base: Base game, ruling: Our ruling, addition: Our addition, project: This group’s own}
coins: {cp: cp, sp: sp, ep: ep, gp: gp, pp: pp}
abilities:
  str: {name: Strength, short: STR}
  dex: {name: Dexterity, short: DEX}
  con: {name: Constitution, short: CON}
  int: {name: Intelligence, short: INT}
  wis: {name: Wisdom, short: WIS}
  cha: {name: Charisma, short: CHA}
saves:
  fort: {name: Fortitude, short: Fort, against: "poison, gas, paralysis, disease, death"}
  ref: {name: Reflex, short: Ref, against: "breath, blasts, wands, pits"}
  will: {name: Will, short: Will, against: "fear, charm, illusions, other spells"}
stats:
  health: Health
  wounds: Wounds
  ac: AC
  thac0: THAC0
  level: Level
  xp: XP
  move: Move
  morale: Morale
  hit_dice: HD
  damage: Damage
  to_hit: To hit
  saves: Saves
  attacks: Attacks
reactions: {friendly: friendly, indifferent: indifferent, neutral: neutral, unfriendly: unfriendly, hostile: hostile}
literacy: {illiterate: cannot read, partly-literate: reads haltingly, literate: reads and writes}
skills:
  pick-locks: Pick locks
  find-traps: Find or remove traps
  pick-pockets: Pick pockets
  move-silently: Move silently
  climb-walls: Climb walls
  hide-in-shadows: Hide in shadows
  hear-noise: Hear noise
