# Spells a day by caster level; each list starts at spell level 1.
slots:
  1: [1]
  2: [2]
  3: [2, 1]
  4: [2, 2]
  5: [2, 2, 1]
  6: [2, 2, 2]
  7: [3, 2, 2, 1]
  8: [3, 3, 2, 2]
  9: [3, 3, 3, 2, 1]
  10: [3, 3, 3, 3, 2]
  11: [4, 3, 3, 3, 2, 1]
  12: [4, 4, 3, 3, 3, 2]
  13: [4, 4, 4, 3, 3, 2, 1]
  14: [4, 4, 4, 4, 3, 3, 2]
  15: [5, 4, 4, 4, 4, 3, 2, 1]
  16: [5, 5, 4, 4, 4, 4, 3, 2]
  17: [5, 5, 5, 4, 4, 4, 4, 3, 1]
  18: [5, 5, 5, 5, 4, 4, 4, 4, 2]
  19: [6, 5, 5, 5, 5, 4, 4, 4, 3]
  20: [6, 6, 5, 5, 5, 5, 4, 4, 4]

# How many spells of each level a new magic-user’s book holds.
starting_book: {1: 2, 2: 1}

# A duration is in turns unless it has a unit. `figures` fill the blanks of the spell’s effect, and
# `origin` is the effect’s: levels, ranges and durations are all the base game’s.
spells:
  charm-person:
    level: 1
    range: {ft: 120}
    duration: special
  detect-magic:
    level: 1
    range: {ft: 60}
    duration: {base: 2}
  floating-disc:
    level: 1
    range: {ft: 6}
    duration: {base: 6}
    figures: {load: 500}
  hold-portal:
    level: 1
    range: {ft: 10}
    duration: {base: 2d6}
  light:
    level: 1
    range: {ft: 120}
    duration: {base: 6, per_level: 1}
    figures: {radius: 15}
  magic-missile:
    level: 1
    range: {ft: 150}
    duration: {base: 1}
    damage: 1d6+1
    volley: {first: 1, more: 2, every_levels: 5}
  protection-from-evil:
    level: 1
    range: self
    duration: {base: 12}
    figures: {bonus: 1}
  read-languages:
    level: 1
    range: self
    duration: {base: 2}
  read-magic:
    level: 1
    range: self
    duration: permanent
  shield:
    level: 1
    range: self
    duration: {base: 2}
    figures: {missile_ac: 2, ac: 4}
  sleep:
    level: 1
    range: {ft: 240}
    duration: {base: 4d4}
    figures: {hit_dice: 2d8, most: 4}
  ventriloquism:
    level: 1
    range: {ft: 60}
    duration: {base: 2}
  arcane-lock:
    level: 2
    range: {ft: 10}
    duration: permanent
  continual-light:
    level: 2
    range: {ft: 120}
    duration: permanent
    figures: {radius: 30}
  detect-evil:
    level: 2
    range: {ft: 60}
    duration: {base: 2}
    origin: addition
  detect-invisible:
    level: 2
    range: {per_level: 10}
    duration: {per_level: 5, unit: rounds}
    origin: addition
  esp:
    level: 2
    range: {ft: 60}
    duration: {base: 12}
  invisibility:
    level: 2
    range: touch
    duration: until-attack
    figures: {penalty: -4}
    origin: addition
  knock:
    level: 2
    range: {ft: 60}
    duration: {base: 1, unit: rounds}
  levitate:
    level: 2
    range: self
    duration: {base: 6, per_level: 1}
    figures: {speed: 20}
  locate-object:
    level: 2
    range: {ft: 60, per_level: 10}
    duration: {base: 2}
    origin: addition
  mirror-image:
    level: 2
    range: self
    duration: {base: 6}
    figures: {doubles: 1d4}
  phantasmal-force:
    level: 2
    range: {ft: 240}
    duration: concentration
    figures: {side: 20}
  web:
    level: 2
    range: {ft: 10}
    duration: {base: 48}
    figures: {side: 10, escape: 2d4}
  clairvoyance:
    level: 3
    range: {ft: 60}
    duration: {base: 12}
    origin: addition
  dispel-magic:
    level: 3
    range: {ft: 120}
    duration: permanent
    figures: {side: 20, percent: 5}
  fire-ball:
    level: 3
    range: {ft: 240}
    duration: instant
    damage_per_level: 1d6
    figures: {radius: 20}
  fly:
    level: 3
    range: self
    duration: {base: 1d6, per_level: 1}
    figures: {speed: 120}
  haste:
    level: 3
    range: {ft: 240}
    duration: {base: 3}
    figures: {creatures: 24}
  hold-person:
    level: 3
    range: {ft: 120}
    duration: {per_level: 1}
    figures: {targets: 1d4, penalty: -2}
    origin: addition
  infravision:
    level: 3
    range: self
    duration: {base: 1, unit: days}
    figures: {sight: 60}
  invisibility-10-ft:
    level: 3
    range: touch
    duration: until-attack
    figures: {radius: 10}
    origin: addition
  lightning-bolt:
    level: 3
    range: {ft: 180}
    duration: instant
    damage_per_level: 1d6
    figures: {length: 60, width: 5}
  protection-from-evil-10-ft:
    level: 3
    range: self
    duration: {base: 12}
    figures: {radius: 10, bonus: 1}
    origin: addition
  protection-from-normal-missiles:
    level: 3
    range: touch
    duration: {base: 12}
    origin: addition
  water-breathing:
    level: 3
    range: {ft: 30}
    duration: {base: 1, unit: days}
    origin: addition
  arcane-eye:
    level: 4
    range: {ft: 240}
    duration: {base: 6}
    figures: {speed: 120}
    origin: addition
  charm-monster:
    level: 4
    range: {ft: 120}
    duration: special
    figures: {many: 3d6, hit_dice: 3}
    origin: addition
  confusion:
    level: 4
    range: {ft: 120}
    duration: {base: 12, unit: rounds}
    figures: {creatures: 3d6}
    origin: addition
  dimension-door:
    level: 4
    range: {ft: 10}
    duration: {base: 1, unit: rounds}
    figures: {distance: 360}
  hallucinatory-terrain:
    level: 4
    range: {ft: 240}
    duration: until-touched
    origin: addition
  massmorph:
    level: 4
    range: {ft: 240}
    duration: until-dispelled
    figures: {creatures: 100}
    origin: addition
  plant-growth:
    level: 4
    range: {ft: 120}
    duration: until-dispelled
    figures: {side: 50, step: 10}
    origin: addition
  polymorph-others:
    level: 4
    range: {ft: 60}
    duration: special
    origin: addition
  polymorph-self:
    level: 4
    range: self
    duration: {base: 6, per_level: 1}
    origin: addition
  remove-curse:
    level: 4
    range: self
    duration: permanent
    figures: {penalty: -2}
    origin: addition
  wall-of-fire:
    level: 4
    range: {ft: 60}
    duration: concentration
    figures: {length: 60, hit_dice: 4, burn: 1d6}
    origin: addition
  wall-of-ice:
    level: 4
    range: {ft: 120}
    duration: {base: 12}
    figures: {length: 60, hit_dice: 4, frost: 1d6}
    origin: addition
  animate-dead:
    level: 5
    range: {ft: 60}
    duration: permanent
    origin: addition
  cloudkill:
    level: 5
    range: self
    duration: {base: 6}
    figures: {width: 30, speed: 20, hit_dice: 5}
    origin: addition
  conjure-elemental:
    level: 5
    range: {ft: 240}
    duration: permanent
    figures: {hit_dice: 16, health: 75, ac: -2, thac0: 8, blow: 3d8}
    origin: addition
  contact-other-plane:
    level: 5
    range: self
    duration: special
    figures: {questions: 3, weeks: 1d4}
    origin: addition
  feeblemind:
    level: 5
    range: {ft: 240}
    duration: until-dispelled
    figures: {penalty: -4}
    origin: addition
  hold-monster:
    level: 5
    range: {ft: 120}
    duration: {base: 6, per_level: 1}
    figures: {targets: 1d4, penalty: -2}
    origin: addition
  magic-jar:
    level: 5
    range: {ft: 30}
    duration: special
    figures: {reach: 120}
    origin: addition
  passwall:
    level: 5
    range: {ft: 30}
    duration: {base: 3}
    figures: {width: 5, depth: 10}
    origin: addition
  telekinesis:
    level: 5
    range: {ft: 120}
    duration: {base: 6, unit: rounds}
    figures: {load: 20, speed: 20}
  teleport:
    level: 5
    range: {ft: 10}
    duration: instant
    figures: {percent: 25, miles: 1d10}
    origin: addition
  transmute-rock-to-mud:
    level: 5
    range: {ft: 120}
    duration: {base: 3d6, unit: days}
    figures: {side: 50, depth: 10}
    origin: addition
  wall-of-stone:
    level: 5
    range: {ft: 60}
    duration: permanent
    figures: {length: 50, height: 10, thickness: 2}
    origin: addition
  anti-magic-shell:
    level: 6
    range: self
    duration: {base: 12}
    origin: addition
  control-weather:
    level: 6
    range: self
    duration: concentration
    figures: {radius: 720}
    origin: addition
  death-spell:
    level: 6
    range: {ft: 240}
    duration: {base: 1, unit: rounds}
    figures: {hit_dice: 4d8, most: 8, side: 60}
    origin: addition
  disintegrate:
    level: 6
    range: {ft: 60}
    duration: permanent
    figures: {side: 10}
    origin: addition
  geas:
    level: 6
    range: {ft: 30}
    duration: special
    figures: {loss: 1}
    origin: addition
  invisible-stalker:
    level: 6
    range: self
    duration: until-done
    figures: {hit_dice: 8, health: 39, ac: 3, thac0: 12, blow: 4d4}
    origin: addition
  lower-water:
    level: 6
    range: {ft: 240}
    duration: {base: 10}
    figures: {side: 100}
    origin: addition
  move-earth:
    level: 6
    range: {ft: 240}
    duration: {base: 6}
    figures: {speed: 60}
    origin: addition
  part-water:
    level: 6
    range: {ft: 120}
    duration: {base: 6}
    figures: {width: 10, length: 120}
    origin: addition
  project-image:
    level: 6
    range: {ft: 240}
    duration: {base: 6}
    origin: addition
  reincarnate:
    level: 6
    range: self
    duration: permanent
    figures: {levels: 1d4}
    origin: addition
  stone-to-flesh:
    level: 6
    range: {ft: 120}
    duration: permanent
    origin: addition
  delayed-blast-fireball:
    level: 7
    range: {ft: 100, per_level: 10}
    duration: special
    damage_per_level: 1d6+1
    figures: {delay: 5, radius: 20}
    origin: addition
  duo-dimension:
    level: 7
    range: self
    duration: {base: 3, per_level: 1, unit: rounds}
    origin: addition
  grasping-hand:
    level: 7
    range: {per_level: 10}
    duration: {per_level: 1, unit: rounds}
    figures: {ac: 0}
    origin: addition
  instant-summons:
    level: 7
    range: unlimited
    duration: instant
    figures: {load: 8}
    origin: addition
  limited-wish:
    level: 7
    range: unlimited
    duration: special
    figures: {most: 6}
    origin: addition
  magic-sword:
    level: 7
    range: {ft: 30}
    duration: {per_level: 1, unit: rounds}
    figures: {blow: 4d6}
    origin: addition
  mass-invisibility:
    level: 7
    range: {per_level: 10}
    duration: special
    figures: {side: 30}
    origin: addition
  phase-door:
    level: 7
    range: touch
    duration: special
    figures: {depth: 10, levels: 2}
    origin: addition
  power-word-stun:
    level: 7
    range: {per_level: 5}
    duration: special
    figures: {health: 70, rounds: 2d4}
    origin: addition
  reverse-gravity:
    level: 7
    range: {per_level: 5}
    duration: {base: 1, unit: rounds}
    figures: {side: 30, height: 20, fall: 1d6, step: 10}
    origin: addition
  simulacrum:
    level: 7
    range: touch
    duration: permanent
    origin: addition
  statue:
    level: 7
    range: touch
    duration: {per_level: 6}
    figures: {ac: -4}
    origin: addition
  antipathy-sympathy:
    level: 8
    range: {ft: 30}
    duration: {per_level: 12}
    origin: addition
  clenched-fist:
    level: 8
    range: {per_level: 5}
    duration: {per_level: 1, unit: rounds}
    figures: {ac: 0, blow: 2d6}
    origin: addition
  clone:
    level: 8
    range: touch
    duration: permanent
    figures: {months: 2d4}
    origin: addition
  glass-like-steel:
    level: 8
    range: touch
    duration: permanent
    figures: {load: 10}
    origin: addition
  incendiary-cloud:
    level: 8
    range: {ft: 30}
    duration: {base: 1d6+4, unit: rounds}
    figures: {side: 20, start: 3, burn: 4d6}
    origin: addition
  irresistible-dance:
    level: 8
    range: touch
    duration: {base: 1d4+1, unit: rounds}
    figures: {penalty: 4}
    origin: addition
  mass-charm:
    level: 8
    range: {per_level: 5}
    duration: special
    figures: {penalty: -2}
    origin: addition
  maze:
    level: 8
    range: {per_level: 5}
    duration: special
    figures: {rounds: 2d4}
    origin: addition
  mind-blank:
    level: 8
    range: {ft: 30}
    duration: {base: 7, per_level: 1, unit: rounds}
    origin: addition
  polymorph-any-object:
    level: 8
    range: {per_level: 5}
    duration: special
    figures: {hours: 1d6}
    origin: addition
  symbol:
    level: 8
    range: touch
    duration: special
    figures: {turns: 2d6}
    origin: addition
  trap-the-soul:
    level: 8
    range: {ft: 10}
    duration: permanent
    figures: {gem: 1000}
    origin: addition
  crushing-hand:
    level: 9
    range: {per_level: 5}
    duration: {per_level: 1, unit: rounds}
    figures: {ac: 0, blow: 2d10}
    origin: addition
  imprisonment:
    level: 9
    range: touch
    duration: permanent
    origin: addition
  meteor-swarm:
    level: 9
    range: {ft: 40, per_level: 10}
    duration: instant
    figures: {meteors: 4, blast: 10d4, radius: 15}
    origin: addition
  power-word-kill:
    level: 9
    range: {per_level: 2.5}
    duration: permanent
    figures: {health: 60}
    origin: addition
  prismatic-sphere:
    level: 9
    range: self
    duration: {per_level: 1}
    figures: {radius: 10, burn: 70}
    origin: addition
  shape-change:
    level: 9
    range: self
    duration: {per_level: 1}
    origin: addition
  temporal-stasis:
    level: 9
    range: {ft: 10}
    duration: permanent
    origin: addition
  time-stop:
    level: 9
    range: self
    duration: {base: 2, unit: rounds}
    origin: addition
  wish:
    level: 9
    range: unlimited
    duration: special
    origin: addition
