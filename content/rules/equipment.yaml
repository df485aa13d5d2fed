# Costs are in copper pieces, weights in pounds and ranges in feet.
starting_gold: 3d8*10
coins: {cp: 1, sp: 10, ep: 50, gp: 100, pp: 1000}
unarmoured_ac: 9
range_modifiers: [1, 0, -1]
# A firearm misfires on a natural attack roll of this or less.
firearm_misfire: 2
bastard_sword_in_both_hands: 2d4
# Thrown flasks.
flask_range: 50
holy_water_damage: 1d8
oil_damage: 1d8
# The shield that comes with a suit of magic armour.
plain_shield: shield

weapons:
  dagger: {cost: 300, weight: 1, damage: 1d4, ranges: [10, 20, 30]}
  silver-dagger: {cost: 3000, weight: 1, damage: 1d4, ranges: [10, 20, 30], silver: true}
  short-sword: {cost: 700, weight: 2, damage: 1d6}
  long-sword: {cost: 1000, weight: 4, damage: 1d8}
  scimitar: {cost: 1500, weight: 4, damage: 1d8}
  bastard-sword: {cost: 2000, weight: 6, damage: 1d8}
  two-handed-sword: {cost: 1500, weight: 15, damage: 1d10, hands: 2}
  hand-axe: {cost: 100, weight: 3, damage: 1d6, ranges: [10, 20, 30]}
  battle-axe: {cost: 600, weight: 6, damage: 1d8, hands: 2}
  pole-arm: {cost: 700, weight: 15, damage: 1d10, hands: 2}
  spear: {cost: 300, weight: 6, damage: 1d6, ranges: [20, 40, 60]}
  lance: {cost: 700, weight: 10, damage: 1d6}
  trident: {cost: 400, weight: 4, damage: 1d6, hands: 2}
  club: {cost: 300, weight: 3, damage: 1d4}
  quarterstaff: {cost: 200, weight: 4, damage: 1d6, hands: 2}
  mace: {cost: 500, weight: 3, damage: 1d6}
  morningstar: {cost: 500, weight: 6, damage: 1d6, hands: 2}
  flail: {cost: 300, weight: 5, damage: 1d6}
  heavy-flail: {cost: 800, weight: 10, damage: 1d8, hands: 2}
  light-hammer: {cost: 100, weight: 2, damage: 1d4}
  war-hammer: {cost: 700, weight: 5, damage: 1d6, hands: 2}
  light-pick: {cost: 500, weight: 3, damage: 1d6}
  heavy-pick: {cost: 800, weight: 6, damage: 1d8, hands: 2}
  dart: {cost: 50, weight: 0.5, damage: 1d4, ranges: [15, 30, 45]}
  javelin: {cost: 100, weight: 2, damage: 1d6, ranges: [20, 40, 60]}
  # The weight of a sling, bow or crossbow includes one purchase of its ammunition.
  sling: {cost: 200, weight: 5, damage: 1d4, ranges: [40, 80, 160], ammunition: sling-bullets}
  shortbow: {cost: 2500, weight: 5, damage: 1d6, hands: 2, ranges: [50, 100, 150], ammunition: arrows}
  longbow: {cost: 4000, weight: 6, damage: 1d8, hands: 2, ranges: [70, 140, 210], ammunition: arrows}
  light-crossbow: {cost: 1600, weight: 5, damage: 1d6, hands: 2, ranges: [80, 160, 240], ammunition: bolts}
  heavy-crossbow:
    {cost: 2500, weight: 9, damage: 1d8, hands: 2, ranges: [80, 160, 240], ammunition: heavy-bolts}
  pistol:
    cost: 5000
    weight: 3
    damage: 1d10
    ranges: [15, 30, 60]
    ammunition: powder-and-shot
    reload_rounds: 2
    origin: addition
  arquebus:
    cost: 4000
    weight: 10
    damage: 2d6
    hands: 2
    ranges: [40, 80, 160]
    ammunition: powder-and-shot
    reload_rounds: 2
    origin: addition
  musket:
    cost: 6000
    weight: 16
    damage: 2d8
    hands: 2
    ranges: [60, 120, 240]
    ammunition: powder-and-shot
    reload_rounds: 3
    origin: addition

armour:
  padded: {cost: 400, weight: 10, ac: 8}
  leather: {cost: 600, weight: 15, ac: 8}
  studded-leather: {cost: 3000, weight: 20, ac: 7}
  scale-mail: {cost: 5000, weight: 40, ac: 6}
  chain-mail: {cost: 7000, weight: 30, ac: 5}
  banded-mail: {cost: 8500, weight: 35, ac: 4}
  splint-mail: {cost: 7500, weight: 45, ac: 4}
  plate-mail: {cost: 45000, weight: 50, ac: 3}

shields:
  shield: {cost: 1000, weight: 10, ac_bonus: 1}

gear:
  arrows: {cost: 500, uses: 20}
  silver-arrow: {cost: 500}
  bolts: {cost: 100, uses: 10}
  heavy-bolts: {cost: 300, uses: 10}
  sling-bullets: {cost: 0, uses: 10}
  powder-and-shot: {cost: 500, weight: 2, uses: 12, origin: addition}
  backpack: {cost: 200, weight: 2}
  bandages: {cost: 10, uses: 3, origin: addition}
  bedroll: {cost: 10, weight: 5}
  blanket: {cost: 50, weight: 3}
  block-and-tackle: {cost: 500, weight: 5}
  candles: {cost: 10, uses: 10}
  crowbar: {cost: 200, weight: 5}
  flask: {cost: 3, weight: 1.5}
  flint-and-steel: {cost: 200}
  fresh-food: {cost: 20, weight: 1, uses: 1}
  garlic: {cost: 500, uses: 3}
  grappling-hook: {cost: 100, weight: 4}
  hammer: {cost: 50, weight: 2}
  helmet: {cost: 1000}
  holy-water: {cost: 2500, weight: 1, uses: 1}
  ink: {cost: 800}
  ladder: {cost: 5, weight: 20}
  lantern: {cost: 900, weight: 3}
  large-sack: {cost: 20, weight: 0.5}
  lock: {cost: 2000, weight: 1}
  manacles: {cost: 1500, weight: 2}
  miners-pick: {cost: 300, weight: 10}
  mirror: {cost: 1000, weight: 1}
  oil: {cost: 10, weight: 1, uses: 1}
  paper: {cost: 40}
  parchment: {cost: 20}
  pole: {cost: 20, weight: 8}
  quill: {cost: 10}
  rations: {cost: 50, weight: 1, uses: 1}
  rope: {cost: 100, weight: 10}
  saddle: {cost: 2500, weight: 25}
  saddle-bag: {cost: 10, weight: 1}
  scroll-case: {cost: 100, weight: 0.5}
  silk-rope: {cost: 1000, weight: 5}
  silver-holy-symbol: {cost: 2500, weight: 1}
  small-sack: {cost: 10, weight: 1}
  spade: {cost: 200, weight: 8}
  spell-book: {cost: 1500, weight: 3}
  spikes: {cost: 100, weight: 8, uses: 12}
  spyglass: {cost: 100000, weight: 1}
  stakes: {cost: 5, weight: 1, uses: 3}
  thieves-tools: {cost: 3000, weight: 1}
  torches: {cost: 30, weight: 8, uses: 8}
  vial: {cost: 100}
  waterskin: {cost: 100, weight: 4}
  wine: {cost: 100, weight: 1}
  wolfsbane: {cost: 1000}
  wooden-holy-symbol: {cost: 100}
