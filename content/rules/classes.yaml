# `kit` is our addition: what a pre-rolled character shops for, and the most that it will carry, in pounds.
fighter:
  prime: [str]
  good_save: fort
  health: 10
  health_die: 1d10
  progression: fighter
  strength_adds_damage: true
  attacks: {1: 1, 15: 2, 20: 3}
  kit:
    weapons: [long-sword, scimitar]
    missiles: [light-crossbow, hand-axe]
    load: 80
magic-user:
  prime: [int]
  good_save: will
  health: 4
  health_die: 1d4
  progression: magic-user
  weapons: [dagger, silver-dagger, dart, sling]
  armour: []
  shield: false
  casts_spells: true
  makes_items_from: 9
  kit:
    weapons: [dagger]
    missiles: [sling]
    load: 40
thief:
  prime: [dex]
  good_save: ref
  health: 6
  health_die: 1d6
  progression: thief
  armour: [padded, leather]
  shield: false
  thief_skills: true
  kit:
    weapons: [short-sword, scimitar, long-sword]
    missiles: [shortbow, light-crossbow, sling]
    tools: [thieves-tools]
    load: 60
gladiator:
  needs: {con: 11}
  prime: [str]
  good_save: ref
  health: 12
  health_die: 1d12
  progression: dwarf
  top_level: 12
  armour: []
  kit:
    weapons: [scimitar, long-sword, pole-arm, two-handed-sword]
    missiles: [javelin, hand-axe]
    load: 60
ranger:
  needs: {dex: 11, con: 11}
  prime: [str, dex]
  good_save: ref
  health: 8
  health_die: 1d8
  progression: halfling
  top_level: 8
  second_weapon_penalty: -4
  missile_bonus: 1
  initiative_bonus: 1
  hiding: {outdoors_percent: 90, underground_in_6: 2}
  kit:
    weapons: [scimitar, long-sword]
    second_weapons: [short-sword, hand-axe]
    missiles: [longbow, shortbow, sling]
    load: 80
