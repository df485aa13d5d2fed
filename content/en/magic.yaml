# What goes round the names and effects in spells.yaml and items.yaml.
per_level: "{amount} per level"
volley: "{volley.first}, and {volley.more} more for every {volley.every_levels} levels"
range:
  ft: "{n} ft"
  self: self
  touch: touch
  unlimited: any
duration:
  rounds: "{n} {n:round|rounds}"
  turns: "{n} {n:turn|turns}"
  days: "{n} {n:day|days}"
  instant: instant
  permanent: permanent
  concentration: concentration
  special: special
  until-attack: until an attack
  until-dispelled: until dispelled
  until-done: one task
  until-touched: until touched

silver: silver {ware}
armour: {name: armour}
with_shield: "{armour} and shield {bonus:+}"
bonus:
  weapon: "{bonus:+} to hit, {damage} damage; counts as magic."
  ammunition: "{bonus:+} to hit and damage, for one shot each; counts as magic."
  armour: AC {ac}.
  any_armour: Roll its type; AC {change:+}.
  shield_better: The shield makes AC {n} better.
  shield_worse: The shield makes AC {n} worse.
  shield_useless: The shield does nothing for AC.
variants: "Roll 1d{sides}: {results}"
title: "{spell}"
scroll_of: scroll of {spells}
spell_count: "Spells: {n}."
stored_spell: "{name}{copies} (cast at level {level}; {range}; {duration}): {effect}"
