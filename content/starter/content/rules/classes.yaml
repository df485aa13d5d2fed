# This file is merged with the built-in classes, by id. So are races.yaml, monsters.yaml,
# items.yaml and the rest, if you make them. Remove the # before the lines that you want.

# fighter:
#   health: 12

# sapper:
#   name: sapper
#   prime: [int]
#   good_save: fort
#   health: 8
#   health_die: 1d8
#   progression: dwarf
#   top_level: 12
#   ability: Knows unsound stonework at a glance.
