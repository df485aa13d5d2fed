# `frequency` is our addition: how often a rolled character is of the race, when the scores allow it.
human:
  frequency: 4
hobgoblin:
  needs: {str: 10, con: 14}
  adjustments: {str: 1, dex: -1, con: 2, cha: -2}
  save_bonus: {fort: 1, will: 1}
  classes: [fighter, gladiator, thief]
  frequency: 3
half-hobgoblin:
  needs: {str: 10, con: 10}
  adjustments: {str: 2, con: 1, int: -1, cha: -2}
  save_bonus: {fort: 1}
  classes: [fighter, magic-user, gladiator, thief]
kenku:
  needs: {dex: 12, wis: 7}
  adjustments: {str: -2, dex: 2, con: -1, wis: 2, cha: -1}
  save_bonus: {ref: 1}
  classes: [fighter, gladiator, ranger, thief]
  frequency: 2
