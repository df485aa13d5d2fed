# An addition. Prices are in copper; cash, worth and rewards in gp.
sizes:
  small:
    # Lengths are in feet; `confluence` and `ostrog` are chances; `walls` are weights.
    growth: {span: 2600, kremlin: 255, rings: 1, highways: 3, bridges: 1, slobodas: 1, churches: 2,
      confluence: 0.5, ostrog: 0, walls: {whole: 1, ruined: 2, dismantled: 1}}
    places: 9
    hirelings: 3
    wealth: 1
    lacks: [musket, plate-mail, banded-mail, longbow, sable-coat, rhenish]
  middling:
    growth: {span: 3700, kremlin: 355, rings: 2, highways: 4, bridges: 2, slobodas: 3, churches: 6,
      confluence: 0.6, ostrog: 0.45, walls: {whole: 2, ruined: 2, dismantled: 1}}
    places: 10
    hirelings: 4
    wealth: 2
    lacks: [plate-mail]
  large:
    growth: {span: 5000, kremlin: 460, rings: 3, highways: 6, bridges: 3, slobodas: 5, churches: 13,
      confluence: 0.7, ostrog: 0.85, walls: {whole: 4, ruined: 2, dismantled: 1}}
    places: 12
    hirelings: 5
    wealth: 5

# Each office, and the trade in people.yaml of whoever holds it. The first rules the town.
offices: {voivode: voivode, guba-elder: guba-elder, zemsky-elder: town-elder}
places:
  office: {quarter: kremlin, trade: clerk, always: true, buys: {scrolls: 40}, cash: 2d4*20, fee: 100}
  cathedral: {quarter: cathedral, trade: priest, race: human, always: true, buys: {jewellery: 50},
    cash: 2d4*50, sells: [church], restores_levels: true}
  gunners:
    {quarter: kremlin, trade: gunner, always: true, sells: [firearms, ammunition], mends: [firearm]}
  rows: {quarter: torg, trade: merchant, gender: m, always: true, buys: {jewellery: 60, arms: 30, magic: 40},
    cash: 3d4*100, sells: [clothes, gear], lodges_patrons: true}
  tavern: {quarter: torg, trade: tavern-keeper, gender: m, always: true, cash: 2d4*10, sells: [drink],
    buys: {jewellery: 30, arms: 25, potions: 30}, hiring: true, lodges_patrons: true}
  customs: {quarter: torg, trade: customs-head, buys: {jewellery: 55, arms: 40}, cash: 4d4*100}
  scribe: {quarter: torg, trade: scribe, buys: {scrolls: 65}, cash: 2d4*30, fee: 50}
  inn: {quarter: highway, trade: innkeeper, always: true, sells: [food], bed: 30,
    lodges_patrons: true}
  bonesetter: {quarter: podol, trade: bonesetter, always: true, buys: {potions: 55}, cash: 2d4*30, bed: 100,
    fits_limbs: true, lodges_patrons: true}
  silversmith: {quarter: podol, trade: silversmith, gender: m, buys: {jewellery: 80}, cash: 2d4*50, fee: 100}
  foreigner: {quarter: podol, trade: interpreter, gender: m, buys: {potions: 65, scrolls: 55, magic: 70},
    cash: 3d4*100}
  ragman: {quarter: podol, trade: pedlar, cash: 2d4*30,
    buys: {jewellery: 35, arms: 30, potions: 25, scrolls: 25, magic: 25}}
  gaol: {quarter: podol, trade: bailiff, fee: 2000}
  bathhouse: {quarter: riverside, trade: bath-keeper, fee: 2}
  wharf: {quarter: riverside, trade: fisher, gender: m, fee: 100}
  smithy: {quarter: smiths, trade: smith, always: true, buys: {arms: 50}, cash: 2d4*20,
    sells: [weapons, armour], mends: [armour, weapon]}
  yam: {quarter: highway, trade: post-driver, fee: 100, lodges_patrons: true}
  monastery: {quarter: monastery, trade: abbot, gender: m, buys: {jewellery: 55, scrolls: 50}, cash: 4d4*100,
    bed: 10, lodges_patrons: true}
# Added to each of a buyer's usual rates.
rate_swing: 1d5*5-15
lowest_rate: 10
worth: {potions: 200, scrolls: 100, magic: 1000}

# A ware is in `wares` below, or in equipment.yaml.
shelves:
  food: [pie, meal, feast, bench, room]
  drink: [kvass, beer, mead, vodka, rhenish]
  clothes: [bast-shoes, boots, shirt, sarafan, kaftan, sheepskin, fur-hat, sable-coat]
  gear: [rations, torches, lantern, oil, rope, crowbar, spade, large-sack, bandages]
  church: [candles, holy-water, wooden-holy-symbol]
  weapons: [dagger, silver-dagger, hand-axe, battle-axe, spear, pole-arm, mace, flail, long-sword, scimitar,
    shortbow, longbow, light-crossbow]
  armour: [shield, helmet, padded, leather, studded-leather, scale-mail, chain-mail, banded-mail, plate-mail]
  firearms: [pistol, arquebus, musket]
  ammunition: [powder-and-shot, arrows, silver-arrow, bolts]
wares: {pie: 2, meal: 10, feast: 200, bench: 10, room: 50, kvass: 1, beer: 5, mead: 20, vodka: 10, rhenish: 200,
  bast-shoes: 3, boots: 200, shirt: 40, sarafan: 200, kaftan: 400, sheepskin: 300, fur-hat: 500,
  sable-coat: 20000, crutch: 20, wooden-leg: 200, hook: 300}
# The injuries that call for an aid, and the aids.
lost_limbs: [lost-arm, lost-leg, lost-limb]
limb_aids: [crutch, wooden-leg, hook]
repairs:
  armour: {percent: 20, days: 3, example: chain-mail}
  weapon: {percent: 20, days: 1, example: scimitar}
  firearm: {percent: 25, days: 2, example: arquebus}
# A drained level is won back for `gp_per_level` times that level, and takes `days`.
restoration: {gp_per_level: 500, days: 7}
# The numbers of wounds for which a stay is priced.
convalescent_wounds: [1, 3, 6]

reward: 2d4*25
# The shelf that each trouble makes dearer.
shortages: {robbers: food, raid: weapons, powder: ammunition, fever: food, drowned: gear, arrears: clothes}
shortage_percent: 50
rumours: {sound: 4, idle: 2}
# The place that a rumour is about, whose keeper would not spread it.
rumoured_of: {spy: inn, witch: bonesetter, sabre: smithy, debt: rows, serfs: cathedral, relic: cathedral}
# The roster type that hirelings are drawn from, how many have a class, and their level.
hireling_type: hirelings
classed_hirelings: 1
hireling_level: 1
# The names of the sloboda where the smithy stands, and of the kremlin’s gate towards the river.
first_sloboda: smiths
river_gate: water

# Who offers each hook of each story, for a roster made from a packet. Their names are in patrons.yaml.
patrons:
  caged-thunder:
    arrow: {gender: m, age: 61, trade: ploughman}
    banner: {gender: m, age: 72, trade: captain}
    powder: {gender: m, age: 47, trade: dyak}
  chalk-crosses:
    will: {gender: m, age: 49, trade: merchant}
    wife: {gender: m, age: 63, trade: musketeer}
    cloth: {gender: f, age: 52, trade: boyarynya}
  copper-mistress:
    sprig: {gender: m, age: 50, trade: mason}
    pardon: {gender: f, age: 64, trade: laundress}
    die: {gender: m, age: 45, trade: clerk}
  drowned-bell:
    clapper: {gender: m, age: 51, trade: smith}
    sleepwalker: {gender: f, age: 39, trade: ploughman}
    peals: {gender: m, age: 33, trade: clerk}
  horse-barrows:
    comb: {gender: m, age: 48, trade: merchant}
    foal: {gender: f, age: 37, trade: ploughman}
    husband: {gender: f, age: 31, trade: laundress}
  last-laugh:
    gusli: {gender: m, age: 54, trade: clerk}
    laughter: {gender: m, age: 46, trade: merchant}
    partner: {gender: m, age: 66, trade: minstrel}
  last-watch:
    roll: {gender: m, age: 38, trade: clerk}
    wife: {gender: f, age: 62, trade: baker}
    standard: {gender: m, age: 41, trade: landholder}
  long-wedding:
    page: {gender: m, age: 46, trade: merchant}
    plan: {gender: m, age: 55, trade: dyak}
    pan: {gender: f, age: 68, trade: ploughman}
  lost-letter:
    punch: {gender: m, age: 57, trade: monk}
    nameless: {gender: m, age: 40, trade: pedlar}
    disputant: {gender: m, age: 60, trade: abbot}
  ninth-tsarevich:
    roll: {gender: m, age: 50, trade: landholder}
    cap: {gender: f, age: 44, trade: tavern-keeper}
    brother: {gender: m, age: 42, trade: carpenter}
  sable-tribute:
    pair: {gender: m, age: 39, trade: clerk}
    coat: {gender: f, age: 32, trade: fur-trader}
    artel: {gender: m, age: 53, trade: fur-trader}
  salt-mother:
    cellar: {gender: m, age: 48, trade: cook}
    assessor: {gender: m, age: 52, trade: dyak}
    bride: {gender: m, age: 71, trade: post-driver}
  stolen-faces:
    likeness: {gender: f, age: 22, trade: boyarynya}
    patterns: {gender: m, age: 58, trade: icon-painter}
    apprentice: {gender: m, age: 47, trade: merchant}
  twelfth-sister:
    list: {gender: m, age: 27, trade: herbalist}
    dowry: {gender: f, age: 45, trade: merchant}
    courier: {gender: m, age: 44, trade: captain}
  uncut-thread:
    grandfather: {gender: m, age: 69, trade: ploughman}
    shirt: {gender: m, age: 23, trade: landholder}
    sister: {gender: f, age: 29, trade: tailor}
  walled-hermits:
    date: {gender: m, age: 56, trade: moneylender}
    chains: {gender: f, age: 67, trade: wafer-baker}
    sins: {gender: m, age: 49, trade: cossack}
