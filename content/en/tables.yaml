# A built-in table’s title, columns and note stand under its id.
title: Tables
chance: Chance
each_row: "The chance of each row:"
result: Result
contents: Contents
added: "* Our addition: the whole row, or its effect."
own: † This group’s own.
nothing: nothing
chart: chart

ability-modifiers:
  title: Ability modifiers
  columns: {score: Score, modifier: Modifier}
xp-bonus:
  title: Prime ability
  columns: {score: Score, xp: Experience}
  note: "With two primes, each that is {rules.abilities.two_primes.score} or more gives +{rules.abilities.two_primes.percent_each}%."
intelligence:
  title: Intelligence
  columns: {score: INT, literacy: Letters, languages: Extra languages}
charisma:
  title: Charisma
  columns: {score: CHA, reaction: Reaction, retainers: Retainers, morale: Their morale}
races:
  title: Races
  columns: {race: Race, needs: Needs, adjustments: Adjustments, saves: Save bonus, classes: Classes}
  note: Test the needs on the scores as rolled. No race sees in the dark.
  any: any
classes:
  title: Classes
  columns: {class: Class, needs: Needs, prime: Prime, save: Good save, health: Health at level 1, die: Health die, top: Top level}
  note: Test the needs on the scores after race. Add the CON modifier to health at every level.
class:
  title: "{name}"
  columns: {level: Level, xp: XP, thac0: THAC0}
  note: "Health starts at {health} and rises by {die} a level; add the CON modifier each time. {traits}"
saves:
  title: Saving throws
  columns: {level: Level, good: Good save, poor: Poor saves}
  note: Take off the ability modifier and the race’s bonus; roll that or more on d20.
thief-skills:
  title: Thief’s skills
  columns: {level: Level}
origins:
  title: Social origins
  columns: {origin: Origin, privilege: Privilege, obligation: Obligation}

weapons:
  title: Weapons
  columns: {weapon: Weapon, damage: Damage, range: "Range, ft", cost: Cost, weight: lb, notes: Notes}
  note: "To hit at short, medium and long range: {rules.equipment.range_modifiers.0:+}, {rules.equipment.range_modifiers.1:+}, {rules.equipment.range_modifiers.2:+}."
  two_hands: Two hands.
  reload: "Reloads in {n} {n:round|rounds}."
armour:
  title: Armour
  columns: {armour: Armour, ac: AC, cost: Cost, weight: lb}
  note: Without armour, AC is {rules.equipment.unarmoured_ac}.
gear:
  title: Gear
  columns: {item: Item, cost: Cost, weight: lb}
movement:
  title: Load and movement
  columns: {load: Load up to, turn: A turn, round: A round}
  note: "{rules.exploration.coins_per_lb} coins weigh a pound."
attack-matrix:
  title: Roll to hit, by AC
  columns: {thac0: THAC0}
monster-attacks:
  title: Monsters’ THAC0
  columns: {hit_dice: Hit dice, thac0: THAC0}
  note: A plus counts as one more die. An ordinary person has {rules.combat.ordinary_thac0}.
reaction:
  title: Reaction
  columns: {mood: They are}
  note: Add the speaker’s Charisma adjustment.
wounds:
  title: "{name}"
  columns: {row: Row, effect: Effect}
  note: "{rule}"

spell-slots:
  title: Spells a day, by spell level
  columns: {level: Caster}
spells:
  title: Spells of level {level}
  columns: {spell: Spell, range: Range, duration: Duration, effect: Effect}

monsters:
  title: Monsters
  columns: {name: Monster, hit_dice: HD, ac: AC, thac0: THAC0, damage: Damage, move: Move, saves: Saves, morale: Morale, xp: XP, special: Special}
  note: Saves are Fort/Ref/Will. For health, the first hit die counts as {rules.health.hit_die}; roll d{rules.health.hit_die} for each of the rest.
stocking-dice:
  title: Counter dice
  columns: {counter: Counter, die: Die}
threat:
  title: Threat
  columns: {threat: The room holds}
  note: Roll the die that the threat counter sets.
  band: "{n} {name}"
chamber:
  title: Chamber under a pit
  columns: {monsters: Below wait}
reward:
  title: Reward
  columns: {reward: The room holds}
  note: Roll the die that the reward counter sets.
  gold: "{n} gp"
  jewellery: jewellery worth {n} gp
  potions: "{n} {n:potion|potions}"
  scrolls: "{n} {n:scroll|scrolls}"
  magic_items: "{n} magic {n:item|items}"
pits:
  title: Pits
  columns: {pit: Pit, effect: Falling in}

hoards:
  title: Hoards
  columns: {class: Class, coins: Coins, gems: Gems, jewellery: Jewellery, magic: Magic items}
  note: Roll each chance on d100. A piece of jewellery is worth {rules.treasure.jewellery_value} gp.
  any: any {n}
  one_of: "one of: {kinds}"
gems:
  title: Gems
  columns: {value: Worth}
magic-items:
  title: Magic items
  columns: {kind: Roll on}
  again: "{name}: roll again"
armour-type:
  title: Type of magic armour
  columns: {armour: Armour}
scroll-spell:
  title: Spell on a scroll
  columns: {level: Spell level}
items:
  title: "{name}"
  columns: {item: Item, effect: Effect}
  again: Roll again. {why}
  seems: "{effect} Passes for: {name}."
  clerics: One spell scroll in {rules.treasure.cleric_scroll_one_in} is a cleric’s; roll again.
kinds:
  potion: {title: Potions, one: a potion}
  ring: {title: Rings, one: a ring}
  scroll: {title: Scrolls, one: a scroll}
  wand: {title: "Wands, rods and staves", one: a wand}
  misc: {title: Wonders, one: a wonder}
  sword: {title: Magic swords, one: a sword}
  weapon: {title: Other magic weapons, one: a weapon}
  armour: {title: Magic armour, one: armour}

# What `circumrules odds` prints.
odds:
  summary: "{dice}: from {lowest} to {highest}, mean {mean}"
  total: Total
  at_least: Or more
  exactly: Exactly
  stocking: The threat/reward procedure, as written
  mean: Rooms until an ending, mean
  deviation: Standard deviation
  median: Median
  within: Chance of an ending within {n} rooms
  finale: Chance that the ending is the finale
