otterkin:
  name: {en: otterkin, ru: выдролюд}
  text: Sleek river folk.
  ability: Holds a breath for a whole turn.
  adjustments: {dex: 1}
  classes: [ferryman, thief]
kenku:
  classes: [fighter, thief]
