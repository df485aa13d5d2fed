ferryman:
  name: {en: ferryman, ru: паромщик}
  female: {en: ferrywoman, ru: паромщица}
  text: Knows every ford between here and the sea.
  ability: Never loses footing on a wet deck.
  prime: [str]
  good_save: fort
  health: 9
  health_die: 1d8
  progression: dwarf
  top_level: 12
  armour: [leather]
  kit: {weapons: [boathook], tools: [bailer]}

fighter:
  health: 14

ranger: null
