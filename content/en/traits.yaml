# What a class's or a monster's figures mean. Each is printed for whoever has that figure.
class:
  strength_adds_damage: Adds a Strength bonus to melee damage, as no other class does.
  attacks: "Attacks {n} times a round."
  more_attacks: "From level {level}, attacks {n} times a round."
  second_weapon: "With a weapon in each hand, attacks twice, the second time at {n:+}. Choose each round which leads."
  missile_bonus: "Has {n:+} to hit with missiles."
  initiative_bonus: "Has {n:+} to initiative when alone or among others of the class."
  hiding: "Hides by keeping still, {outdoors}% of the time out of doors and {underground} times in 6 underground."
  casts_spells: Casts each prepared spell once. Eight hours’ rest and an hour with the book prepare them again.
  makes_items: "From level {level}, can devise spells and make magic items."
  backstab: "Strikes an unaware foe from behind at {rules.thief.backstab.hit:+} to hit, for damage ×{rules.thief.backstab.damage_times}."
  read_languages: "From level {rules.thief.read_languages.level}, makes out any script {rules.thief.read_languages.percent}% of the time."
  use_scrolls: "From level {rules.thief.use_scrolls.level}, casts from scrolls {rules.thief.use_scrolls.percent}% of the time."
  any_weapon: Uses any weapon.
  weapons: "Weapons: {list}."
  any_armour: Wears any armour.
  armour: "Armour: {list}."
  no_armour: Wears no armour.
  shield: May use a shield.
  no_shield: Carries no shield.
monster:
  harmed_by:
    any: Any weapon harms it.
    silver: Only silver or magic harms it.
    magic: Magic harms it; steel and silver do not.
  needs: {silver: harmed by silver or magic, magic: "harmed by magic, not steel"}
  halves:
    silver: Silver does half damage.
    all: Fire harms it too, but all damage is halved.
  undead: It is immune to sleep, charm and hold.
  acts_last: It acts last in every round.
  paralysis: "A hit paralyses for {turns} turns unless a Fort save is made; a healing potion ends it. It leaves the helpless alone until the fight is over."
  drains: "A hit drains {n} {n:level|levels}, with no save."
  saps: "A hit also drains {dice} health, which heals as usual, and no levels. Neither blow nor drain ever wounds: whoever is left at 0 faints until the fight is over."
  dread: "Whoever first sees it makes a Will save or stands frozen with dread for {rounds} rounds."
  rots: "A hit brings rot: no magic heals the victim, and rest works at a tenth of the rate, until Remove Curse is cast."
  regenerates: "It regains {n} health a round."
  gaze: "As its action it can gaze: the victim makes a Will save at {n:+} or obeys, charmed."
  short_gaze: "As its action it can gaze: the victim makes a Will save at {n:+} or obeys, charmed, for {rounds} rounds."
  brief:
    paralysis: paralysis
    drains: "drains {n} {n:level|levels}"
    saps: "drains {dice} health"
    dread: dread
    rots: rot
    acts_last: acts last
    halves: {silver: half from silver, all: "fire harms it too; half damage"}
    regenerates: "regains {n} a round"
    gaze: gaze
  touch: touch
  fly: "{move} ft, fly {fly} ft"
