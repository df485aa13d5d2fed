weapons:
  boathook: {name: {en: boathook, ru: багор}, gender: m, cost: 200, weight: 4, damage: 1d6, note: Pulls a swimmer aboard.}
armour:
  cork-vest: {name: cork vest, cost: 900, weight: 5, ac: 8}
shields:
  hatch-cover: {name: hatch cover, cost: 100, weight: 9, ac_bonus: 1}
gear:
  bailer: {name: {en: bailer, ru: черпак}, cost: 10}
