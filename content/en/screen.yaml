title: Referee’s screen
panels: {combat: Combat and saves, wounds: Wounds, exploring: Exploring and stocking, undead: The undead, monsters: Monsters}
missiles: {name: Missiles, text: "A shot has {rules.equipment.range_modifiers.0:+} to hit at short range, {rules.equipment.range_modifiers.1:+} at medium and {rules.equipment.range_modifiers.2:+} at long. Sides meet {rules.combat.encounter_distance} ft apart."}
bonuses: {name: Bonuses, text: "STR modifies melee attacks, and DEX modifies missiles. A STR penalty comes off everyone’s damage; only a fighter adds a STR bonus."}
example: With 4 health left, a hit for 6 gives row 2. The next hit, for 4, gives row 5.
boss: The boss
party: {title: The party, name: Name}
clock: {title: Turns, text: "Tick a box each turn; a torch lasts one group."}
roll: Roll
room: Room
one_shot: {title: "For one evening (our addition)", tide: "{rules.stocking.one_shot.tide} ÷ (rooms − 1) rounded down"}
undead: The undead are immune to sleep, charm and hold, and nobody can turn them.
health: "The first hit die gives {rules.health.hit_die} health, and each of the rest gives d{rules.health.hit_die}. Saves are Fort/Ref/Will."
is_boss: boss
stats: {hit_dice: HD, ac: AC, thac0: THAC0, damage: Damage, saves: Saves, morale: Morale, xp: XP}
