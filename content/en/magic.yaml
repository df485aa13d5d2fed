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
