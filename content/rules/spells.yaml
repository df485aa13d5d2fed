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
# `origin` is the effect’s: an addition is one that we wrote or abridged. Levels, ranges and durations are
# all the base game’s; its range of 0 is `touch` for a spell that may be cast on someone else.
spells:
  charm-person:
    level: 1
    range: {ft: 120}
    duration: special
    figures: {weekly_int: 9, daily_int: 13}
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
    figures: {radius: 15, blind_turns: 12}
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
    figures: {levels_above: 3}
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
    figures: {side: 20, ac: 9}
  web:
    level: 2
    range: {ft: 10}
    duration: {base: 48}
    figures: {side: 10, escape: 2d4, strength: 19, strong_rounds: 4, burn: 1d6, burn_rounds: 2}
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
    figures: {creatures: 24, width: 60}
  hold-person:
    level: 3
    range: {ft: 120}
    duration: {per_level: 1}
    figures: {targets: 1d4, penalty: -2}
    origin: addition
  infravision:
    level: 3
    range: touch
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
    origin: base
  confusion:
    level: 4
    range: {ft: 120}
    duration: {base: 12, unit: rounds}
    figures: {creatures: 3d6, die: 1d10, hostile_to: 4, idle_to: 6}
    origin: base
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
    # Kept for projects’ own wording: side.
    figures: {step: 10, area: 3000, side: 50}
    origin: base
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
    range: touch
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
    origin: base
  animate-dead:
    level: 5
    range: {ft: 60}
    duration: permanent
    origin: addition
  cloudkill:
    level: 5
    range: self
    duration: {base: 6}
    figures: {width: 30, speed: 20, hit_dice: 5, poison: 1}
    origin: base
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
    # Kept for projects’ own wording: weeks.
    figures: {questions: 3, most: 12, knows: 25, right: 50, mad: 5, most_knows: 95, most_right: 95,
      most_mad: 50, weeks: 1d4}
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
    # Kept for projects’ own wording: percent, miles.
    figures: {height: 1d10*10, high_1: 4, high_2: 10, high_3: 25, high_4: 35, low_1: 1, low_2: 10, low_3: 25,
      low_4: 35, percent: 25, miles: 1d10}
    origin: addition
  transmute-rock-to-mud:
    level: 5
    range: {ft: 120}
    duration: {base: 3d6, unit: days}
    # Kept for projects’ own wording: side.
    figures: {depth: 10, area: 3000, side: 50}
    origin: base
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
    origin: base
  disintegrate:
    level: 6
    range: {ft: 60}
    duration: permanent
    figures: {side: 10}
    origin: base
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
    origin: base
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
    range: touch
    duration: permanent
    # Kept for projects’ own wording: levels.
    figures: {new_level: 1d6, levels: 1d4}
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
    figures: {ac: 9, load: 1000}
    origin: base
  instant-summons:
    level: 7
    range: unlimited
    duration: instant
    figures: {load: 8, gem: 5000}
    origin: base
  limited-wish:
    level: 7
    range: unlimited
    duration: special
    figures: {most: 7}
    origin: addition
  magic-sword:
    level: 7
    range: {ft: 30}
    duration: {per_level: 1, unit: rounds}
    figures: {blow: 6d4, sure_hit: 19}
    origin: base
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
    figures: {depth: 10, levels: 2, companion_uses: 2}
    origin: base
  power-word-stun:
    level: 7
    range: {per_level: 5}
    duration: special
    figures: {health: 90, rounds: 2d4, weak: 30, weak_rounds: 4d4, middling: 60, strong_rounds: 1d4}
    origin: base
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
    figures: {least_percent: 20, most_percent: 50}
    origin: base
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
    figures: {turns: 1d6, dex_loss: 1, most_loss: 4}
    origin: base
  clenched-fist:
    level: 8
    range: {per_level: 5}
    duration: {per_level: 1, unit: rounds}
    figures: {ac: 9, blow: 2d6, die: 1d20, light_from: 9, light: 1d6, blow_from: 5, heavy_from: 2, heavy: 3d6,
      heavy_stun: 1, worst: 4d6, worst_stun: 3}
    origin: base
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
    # Kept for projects’ own wording: burn.
    figures: {side: 20, start: 3, height: 10, burn: 4d6}
    origin: base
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
    figures: {penalty: -2, side: 30}
    origin: base
  maze:
    level: 8
    range: {per_level: 5}
    duration: special
    # Kept for projects’ own wording: rounds.
    figures: {mindless_turns: 2d4, dim_turns: 1d4, dim_int: 3, slow_int: 6, slow_rounds: 5d4, int_step: 3,
      rounds: 2d4}
    origin: base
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
    figures: {turns: 2d6, health: 80, conflict_rounds: 5d4, despair_turns: 3d4}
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
    figures: {ac: 9, blow: 1d10, most: 4d10}
    origin: base
  imprisonment:
    level: 9
    range: touch
    duration: permanent
    origin: addition
  meteor-swarm:
    level: 9
    range: {ft: 40, per_level: 10}
    duration: instant
    figures: {meteors: 4, blast: 1d4*10, width: 30, small_meteors: 8, small_blast: 5d4, radius: 15}
    origin: base
  power-word-kill:
    level: 9
    range: {per_level: 2.5}
    duration: permanent
    figures: {health: 60, each: 10, total: 120, width: 20}
    origin: base
  prismatic-sphere:
    level: 9
    range: self
    duration: {per_level: 1}
    figures: {radius: 10, burn: 70, hit_dice: 8, blind_turns: 2d4}
    origin: base
  shape-change:
    level: 9
    range: self
    duration: {per_level: 1}
    origin: addition
  temporal-stasis:
    level: 9
    range: {ft: 10}
    duration: permanent
    origin: base
  time-stop:
    level: 9
    range: self
    duration: {base: 2, unit: rounds}
    figures: {width: 30}
    origin: base
  wish:
    level: 9
    range: unlimited
    duration: special
    origin: addition
