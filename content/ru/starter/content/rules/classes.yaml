# Этот файл дополняет встроенные классы: записи сопоставляются по id. Так же работают races.yaml,
# monsters.yaml, items.yaml и прочие, если вы их создадите. Уберите # перед нужными строками.

# fighter:
#   health: 12

# sapper:
#   name: сапёр
#   prime: [int]
#   good_save: fort
#   health: 8
#   health_die: 1к8
#   progression: dwarf
#   top_level: 12
#   ability: С первого взгляда узнаёт ненадёжную кладку.
