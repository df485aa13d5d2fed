leech:
  name: {en: barge leech, ru: баржевая пиявка}
  plural: {en: barge leeches, ru: баржевые пиявки}
  text: As long as an oar.
  hit_dice: 2
  ac: 8
  attacks: [1d4]
  morale: 6
  xp: 20
old-pike:
  name: {en: old pike, ru: старая щука}
  text: Moss grows on her back.
  hit_dice: 5
  ac: 4
  attacks: [2d4]
  xp: 400
  hoard: XXI
skeleton:
  ac: 1
