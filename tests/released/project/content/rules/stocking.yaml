threats:
  - {roll: 1-2}
  - {roll: 3-6, monster: leech, number: 1d4+1}
  - {roll: 7, pit: spiked}
  - {roll: 8, pit: chamber}
  - {roll: 9-12, monster: skeleton, number: 1d4}
rewards:
  - {roll: 1-3}
  - {roll: 4-7, gold: 2d6*10}
  - {roll: 8-10, jewellery: 1d6*100, potions: 1}
  - {roll: 11-12, magic_items: 1}
chamber: [leech]
bosses: [old-pike]
