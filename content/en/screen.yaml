title: Referee’s screen
panels: {combat: Combat and saves, wounds: Wounds, exploring: Exploring and stocking, undead: The undead, monsters: Monsters}
missiles: {name: Missiles, text: "{rules.equipment.range_modifiers.0:+} to hit at short range, {rules.equipment.range_modifiers.1:+} at medium, {rules.equipment.range_modifiers.2:+} at long. Sides meet {rules.combat.encounter_distance} ft apart."}
bonuses: {name: Bonuses, text: "STR to hit in melee, DEX with missiles. A STR penalty comes off everyone’s damage; only a fighter adds a STR bonus."}
example: At health 4, 6 damage is row 2. The next hit, for 4, is row 5.
boss: The boss
party: {title: The party, name: Name}
clock: {title: Turns, text: "Tick one for each turn; a group is a torch. Below, the counters."}
roll: Roll
room: Room
one_shot: {title: "For one evening (our addition)", tide: "{rules.stocking.one_shot.tide} ÷ (rooms − 1) rounded down"}
undead: The undead are immune to sleep, charm and hold, and nobody can turn them.
health: "Health: {rules.health.hit_die} for the first hit die, d{rules.health.hit_die} for each of the rest. Saves: Fort/Ref/Will."
is_boss: boss
stats: {hit_dice: HD, ac: AC, thac0: THAC0, damage: Damage, saves: Saves, morale: Morale, xp: XP}
