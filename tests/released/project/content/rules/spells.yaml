spells:
  still-water:
    name: {en: Still Water, ru: Тихая вода}
    level: 1
    range: {ft: 60}
    duration: {base: 6}
    effect: A river stops flowing for as far as you can shout.
