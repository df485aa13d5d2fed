# The words that a party's file may use, with commas between. Abilities, races and classes go by their own names.
headings:
  name: character, character name
  race: ancestry, species
  class: calling
  level: lvl, lv
  gender: sex
  health: hp, hit points, max hp
  ac: armour class, armor class
  thac0: thaco
  damage: dmg
  xp: experience, exp
  gear: equipment, weapon, weapons, armour, armor, items
  spells: spell book
  note: notes, comment, comments
genders: {m: "male, man", f: "female, woman"}
# If nothing else tells, a name that ends so is taken for a woman's.
womens_endings: a
calling: "{calling}, level {level}"
label: a guest from another game
trait: Health, AC, THAC0 and damage come from the character’s own game and include every bonus. Any other powers work as they do there.
played: "{name} is a guest: the forecast plays {gender:him|her} as a {calling} with {gender:his|her} own health, AC, THAC0 and damage, and no powers from another game."
supplies: "The patron makes up everyone’s healing potions to {n}."
