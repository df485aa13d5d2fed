# An addition: the people of a roster. Their wording is in people/ under each language.
#
# A `needs` line is words that must all hold, such as `old`, `gentry|merchants` or `not-kenku`. A word is a
# gender (m, f), race, class, estate, trade, trade's tag, roster type, score trait, or one of
# young, old, timid, brave, classed, a rank such as leader, kinless (with no kin on the roster) and listed (on a
# roster, and not in a town). What needs `town` is never rolled: it comes only with a town's people.

# How often an ordinary person is of each race. A race not listed has 1.
races: {human: 22, hobgoblin: 2, half-hobgoblin: 2, kenku: 2}
# The race that goes without saying, and that holds every office.
ordinary_race: human
thresholds: {low_score: 8, high_score: 15, young: 24, old: 56, timid: 5, brave: 9}
score_traits:
  str: [weak, strong]
  dex: [clumsy, nimble]
  con: [sickly, hardy]
  int: [dull, clever]
  wis: [rash, wise]
  cha: [charmless, charming]

# Purses are in copper and debts in gp, by estate. The `rich` of any estate count as merchants, and the
# `poor` as wanderers.
purses:
  gentry: 3d6*100
  clergy: 3d6*10
  servitors: 4d10*10
  merchants: 6d10*100
  townsfolk: 4d10*10
  peasants: 2d6*10
  wanderers: 3d10
debts:
  gentry: 2d6*10
  clergy: 2d6
  servitors: 3d8
  merchants: 4d6*10
  townsfolk: 3d10
  peasants: 2d4
  wanderers: 1d4+1
debt_in_a_plot: 2d4*10
# What a guard or a robber with no card deals.
extras_damage: 1d6

# Someone with a class asks this many copper pieces a day for each level, and has at least this morale.
wage_per_level: 200
classed_morale: 8
# The trade of someone whose class no other trade suits.
adventurer: treasure-seeker

# How often each kind of tie is rolled, unless a type has its own. A bond may be rolled from either end.
ties: {creditor: 3, offender: 3, sweetheart: 12, beloved: 8, employer: 5, host: 3, godkin: 3, friend: 2,
  rescuer: 1}
# Who `holds` a rolled tie, and who the `other` is. A bond is what the other is to the holder.
bonds:
  employer: {holds: not-rich|office|gentry|clergy|armed, other: rich|gentry|innkeeper|tavern-keeper|miller, once: true}
  host: {holds: wanderers|poor not-unwed, other: not-poor|wanderers|young, once: true}
  godkin: {holds: not-young|unwed|kenku|hobgoblin}
  commander: {holds: not-leader|sergeant|landholder, other: leader|sergeant, once: true}
  recruiter: {holds: not-leader, other: not-novice, once: true}
  comrade: {holds: armed not-leader, once: true}
  rival: {holds: not-leader}
  protector: {holds: not-leader}
  watched: {holds: not-leader, once: true}

types:
  mixed:
    classed: 20
    trades: {voivode: 1, dyak: 1, guba-elder: 1, boyarynya: 2, landholder: 3, clerk: 2, bailiff: 1,
      executioner: 1, interpreter: 1, post-driver: 2, priest: 2, abbot: 1, monk: 3, wafer-baker: 1, merchant: 3,
      fur-trader: 2, moneylender: 1, tavern-keeper: 2, innkeeper: 1, smith: 2, gunsmith: 1, locksmith: 1,
      icon-painter: 1, herbalist: 2, bonesetter: 1, midwife: 2, bath-keeper: 1, baker: 1, laundress: 2,
      matchmaker: 2, pedlar: 2, gravedigger: 1, ploughman: 2, miller: 1, beekeeper: 1, fisher: 2, trapper: 2,
      charcoal-burner: 1, porter: 1, barge-hauler: 1, minstrel: 2, bear-leader: 1, beggar: 2, holy-fool: 1,
      musketeer: 3, gunner: 1, sutler: 1, cossack: 3, sellsword: 2, fist-fighter: 1, conjuror: 2,
      treasure-seeker: 2}
  townsfolk:
    trades: {dyak: 1, customs-head: 1, town-elder: 1, boyarynya: 1, clerk: 1, scribe: 1, bailiff: 1,
      post-driver: 1, priest: 2, monk: 1, sexton: 1, wafer-baker: 1, merchant: 3, fur-trader: 1, moneylender: 1,
      tavern-keeper: 2, innkeeper: 2, smith: 2, gunsmith: 1, armourer: 1, bowyer: 1, silversmith: 1,
      locksmith: 1, icon-painter: 1, herbalist: 1, bonesetter: 1, midwife: 2, bath-keeper: 2, baker: 2,
      butcher: 2, brewer: 2, chandler: 2, tanner: 2, tailor: 2, potter: 2, carpenter: 2, mason: 1, laundress: 2,
      matchmaker: 2, pedlar: 2, gravedigger: 1, watchman: 1, fisher: 1, minstrel: 1, beggar: 2, holy-fool: 1}
  hirelings:
    classed: 20
    levels: [1, 2]
    ties: {creditor: 3, offender: 3, sweetheart: 8, beloved: 6, friend: 4, rescuer: 2, protector: 2, rival: 2}
    trades: {porter: 4, torchbearer: 4, sellsword: 4, musketeer: 2, cossack: 3, trapper: 2, cook: 2,
      barge-hauler: 1, scribe: 1, interpreter: 1, post-driver: 1, locksmith: 1, herbalist: 1, bonesetter: 1,
      carpenter: 1, mason: 1, gravedigger: 1, beekeeper: 1, charcoal-burner: 1, minstrel: 1, gunner: 1,
      fist-fighter: 1, conjuror: 1, treasure-seeker: 1}
  rivals:
    classed: 100
    levels: [1, 4]
    for_hire: false
    chain: recruiter
    ties: {rescuer: 3, protector: 3, watcher: 2, rival: 4, offender: 3, creditor: 1, sweetheart: 8, beloved: 6}
    leader: [cossack, landholder, sellsword, treasure-seeker, conjuror]
    trades: {sellsword: 3, cossack: 3, landholder: 1, musketeer: 1, fist-fighter: 3, bear-leader: 1, conjuror: 3,
      monk: 1, herbalist: 1, scribe: 1, treasure-seeker: 1, locksmith: 2, minstrel: 2, pedlar: 1, trapper: 3,
      beekeeper: 1, gravedigger: 1, barge-hauler: 1}
  garrison:
    classed: 10
    levels: [1, 4]
    for_hire: false
    leader: [captain]
    head: sergeant
    chain: commander
    ties: {comrade: 6, protector: 3, watcher: 2, rescuer: 2, offender: 2, creditor: 1, beloved: 4}
    trades: {musketeer: 14, sergeant: 3, gunner: 3, gatekeeper: 2, cossack: 4, landholder: 1, drummer: 1,
      sutler: 2, clerk: 1, gunsmith: 1, bonesetter: 1, cook: 1}
  cult:
    classed: 15
    levels: [1, 5]
    for_hire: false
    hidden: true
    leader: [conjuror, monk, midwife, icon-painter, miller, silversmith]
    head: not-novice
    chain: recruiter
    ties: {protector: 3, watcher: 4, rival: 3, offender: 2, beloved: 3}
    ranks: {novice: 5, sworn: 4, lookout: 2, recruiter: 2, digger: 2, knife: 2, chanter: 2}
    trades: {dyak: 1, boyarynya: 1, landholder: 1, clerk: 2, bailiff: 1, monk: 2, sexton: 2, wafer-baker: 1,
      merchant: 2, moneylender: 1, innkeeper: 1, herbalist: 2, midwife: 1, bath-keeper: 1, baker: 1, butcher: 2,
      chandler: 2, tanner: 1, tailor: 1, mason: 1, laundress: 2, pedlar: 1, gravedigger: 2, watchman: 2,
      ploughman: 2, charcoal-burner: 1, beggar: 2, musketeer: 1, gatekeeper: 1}

# Wages are in copper a day.
trades:
  voivode:
    estate: gentry
    needs: m not-dull
    tags: office rich lettered armed
    ages: [38, 66]
    gear: [scimitar, pistol, powder-and-shot, chain-mail]
    hit_dice: 3
    morale: 9
    classes: [fighter]
    standing: great
  dyak:
    {estate: servitors, needs: m not-dull, tags: office rich lettered, ages: [35, 66], standing: merchants}
  guba-elder:
    estate: gentry
    needs: m
    tags: office lettered armed
    ages: [40, 66]
    gear: [scimitar, padded]
    hit_dice: 2
    morale: 9
    classes: [fighter]
  customs-head:
    {estate: merchants, needs: m not-dull, tags: office rich lettered, ages: [35, 66], gear: [club]}
  town-elder:
    estate: townsfolk
    needs: m
    tags: office lettered
    ages: [42, 70]
    gear: [quarterstaff]
    morale: 7
    standing: merchants
  boyarynya:
    {estate: gentry, needs: f, tags: office rich, ages: [28, 70], gear: [club], morale: 7, standing: great}
  landholder:
    estate: gentry
    needs: m
    tags: armed
    ages: [20, 62]
    gear: [scimitar, shortbow, arrows, padded]
    hit_dice: 2
    morale: 8
    classes: [fighter, ranger]
  clerk: {estate: servitors, needs: m not-dull, tags: lettered, morale: 5, classes: [magic-user]}
  scribe: {estate: townsfolk, needs: m not-dull, tags: lettered, morale: 5, wage: 50, classes: [magic-user]}
  bailiff:
    estate: servitors
    needs: m not-weak
    tags: armed
    ages: [24, 58]
    gear: [mace, padded]
    morale: 8
    classes: [fighter]
  executioner:
    estate: servitors
    needs: m not-weak
    tags: office
    ages: [26, 58]
    gear: [battle-axe]
    hit_dice: 2
    morale: 9
    classes: [fighter, gladiator]
  interpreter: {estate: servitors, needs: not-dull, tags: lettered, wage: 80, classes: [magic-user, thief]}
  post-driver:
    {estate: servitors, needs: m, ages: [18, 58], gear: [flail], morale: 7, wage: 60, classes: [ranger]}
  priest: {estate: clergy, needs: m not-dull, tags: lettered, ages: [30, 72], gear: [quarterstaff], morale: 7}
  abbot:
    estate: clergy
    needs: not-dull
    tags: office rich lettered unwed
    ages: [45, 74]
    gear: [quarterstaff]
    morale: 8
    standing: monastic
  monk:
    estate: clergy
    tags: poor unwed
    ages: [22, 74]
    gear: [quarterstaff]
    morale: 8
    classes: [magic-user]
    standing: monastic
  sexton: {estate: clergy, needs: m, tags: poor, gear: [club], morale: 5}
  wafer-baker: {estate: clergy, needs: f, tags: poor unwed, ages: [45, 74], gear: [club]}
  merchant: {estate: merchants, needs: not-dull, tags: rich lettered, ages: [26, 66], gear: [flail]}
  fur-trader:
    estate: merchants
    needs: not-dull
    tags: rich
    ages: [26, 66]
    gear: [hand-axe]
    morale: 7
    classes: [ranger]
  moneylender:
    {estate: merchants, needs: not-dull, tags: rich lettered, ages: [35, 72], morale: 5, classes: [thief]}
  tavern-keeper: {estate: townsfolk, ages: [26, 64], gear: [club], morale: 7, classes: [fighter, thief]}
  innkeeper: {estate: townsfolk, ages: [28, 66], gear: [quarterstaff]}
  smith:
    estate: townsfolk
    needs: m not-weak
    ages: [22, 60]
    gear: [war-hammer]
    morale: 8
    classes: [fighter, gladiator]
  gunsmith:
    estate: townsfolk
    needs: not-clumsy not-dull
    ages: [24, 64]
    gear: [light-hammer, pistol, powder-and-shot]
    morale: 7
  armourer:
    {estate: townsfolk, needs: not-weak, ages: [24, 64], gear: [light-hammer], morale: 7, classes: [fighter]}
  bowyer:
    estate: townsfolk
    needs: not-clumsy
    ages: [22, 64]
    gear: [dagger, shortbow, arrows]
    morale: 7
    classes: [ranger]
  silversmith:
    estate: townsfolk
    needs: not-clumsy
    tags: rich
    ages: [26, 68]
    gear: [light-hammer]
    morale: 5
    classes: [magic-user]
  locksmith: {estate: townsfolk, needs: not-clumsy, gear: [light-hammer], wage: 100, classes: [thief]}
  icon-painter: {estate: townsfolk, needs: not-clumsy, tags: lettered, classes: [magic-user]}
  herbalist: {estate: peasants, needs: not-rash, ages: [24, 74], wage: 60, classes: [magic-user, ranger]}
  bonesetter:
    {estate: townsfolk, needs: not-clumsy not-weak, ages: [28, 68], gear: [club], morale: 7, wage: 100}
  midwife: {estate: townsfolk, needs: f, ages: [40, 72], morale: 8, classes: [magic-user]}
  bath-keeper: {estate: townsfolk, gear: [club], classes: [gladiator]}
  baker: {estate: townsfolk, gear: [quarterstaff]}
  butcher: {estate: townsfolk, needs: m not-weak, gear: [hand-axe], morale: 7, classes: [fighter, gladiator]}
  brewer: {estate: townsfolk, gear: [quarterstaff]}
  chandler: {estate: townsfolk}
  tanner: {estate: townsfolk, needs: not-weak, classes: [gladiator]}
  tailor: {estate: townsfolk, needs: not-clumsy, morale: 5, classes: [thief]}
  potter: {estate: townsfolk, gear: [club]}
  carpenter:
    {estate: townsfolk, needs: m not-clumsy, gear: [hand-axe], morale: 7, wage: 50, classes: [fighter]}
  mason: {estate: townsfolk, needs: m not-weak, gear: [light-pick], morale: 7, wage: 60, classes: [fighter]}
  laundress: {estate: townsfolk, needs: f, tags: poor, gear: [club]}
  matchmaker: {estate: townsfolk, needs: f not-charmless, ages: [38, 70], gear: [club], classes: [thief]}
  pedlar: {estate: townsfolk, gear: [quarterstaff], classes: [thief]}
  gravedigger:
    estate: townsfolk
    needs: m not-weak
    tags: poor
    gear: [quarterstaff]
    morale: 9
    wage: 40
    classes: [fighter, thief]
  watchman:
    {estate: townsfolk, needs: m, tags: poor, ages: [30, 70], gear: [spear], wage: 30, classes: [fighter]}
  ploughman: {estate: peasants, tags: poor, gear: [heavy-flail], classes: [fighter, gladiator]}
  miller: {estate: peasants, ages: [28, 68], gear: [club], classes: [magic-user]}
  beekeeper: {estate: peasants, needs: not-clumsy, gear: [hand-axe], morale: 7, wage: 40, classes: [ranger]}
  fisher: {estate: peasants, tags: poor, gear: [trident], wage: 30, classes: [ranger]}
  trapper:
    estate: peasants
    needs: not-sickly
    ages: [18, 58]
    gear: [spear, shortbow, arrows]
    morale: 8
    wage: 80
    classes: [ranger]
  charcoal-burner:
    {estate: peasants, tags: poor, gear: [hand-axe], morale: 7, wage: 30, classes: [ranger, gladiator]}
  cook: {estate: peasants, gear: [club], wage: 30}
  porter:
    estate: wanderers
    needs: not-weak not-sickly
    tags: poor
    ages: [18, 50]
    gear: [club]
    wage: 20
    classes: [gladiator]
  torchbearer:
    estate: wanderers
    tags: poor
    ages: [18, 30]
    gear: [club, torches]
    morale: 5
    wage: 10
    classes: [thief]
  barge-hauler:
    estate: wanderers
    needs: m not-weak not-sickly
    tags: poor
    ages: [18, 50]
    gear: [quarterstaff]
    morale: 7
    wage: 20
    classes: [gladiator, fighter]
  minstrel:
    estate: wanderers
    needs: not-charmless not-clumsy
    tags: poor
    ages: [18, 58]
    gear: [club]
    wage: 30
    classes: [thief]
  bear-leader:
    estate: wanderers
    needs: not-weak
    ages: [22, 58]
    gear: [quarterstaff]
    morale: 8
    classes: [gladiator, ranger]
  beggar: {estate: wanderers, tags: poor, gear: [club], morale: 5, classes: [thief]}
  holy-fool: {estate: wanderers, tags: office poor unwed, gear: [club], morale: 10}
  musketeer:
    estate: servitors
    needs: m not-weak
    tags: armed
    ages: [18, 56]
    gear: [pole-arm, arquebus, powder-and-shot]
    morale: 8
    wage: 100
    classes: [fighter]
  sergeant:
    estate: servitors
    needs: m not-weak
    tags: armed
    ages: [28, 58]
    gear: [scimitar, arquebus, powder-and-shot, padded]
    hit_dice: 2
    morale: 9
    classes: [fighter]
  captain:
    estate: gentry
    needs: m not-weak
    tags: office armed lettered
    ages: [32, 60]
    gear: [scimitar, pistol, powder-and-shot, chain-mail]
    hit_dice: 3
    morale: 9
    classes: [fighter]
  gunner:
    estate: servitors
    needs: m not-dull
    tags: armed
    ages: [22, 62]
    gear: [spear, padded]
    morale: 8
    wage: 120
    classes: [fighter]
  gatekeeper: {estate: servitors, needs: m, tags: armed, ages: [30, 68], gear: [pole-arm, padded], morale: 7}
  drummer: {estate: servitors, needs: m, ages: [18, 26], gear: [short-sword], morale: 7}
  sutler: {estate: servitors, needs: f, ages: [24, 62], gear: [hand-axe], morale: 7, classes: [thief]}
  cossack:
    estate: servitors
    needs: not-sickly
    tags: armed
    ages: [18, 56]
    gear: [scimitar, shortbow, arrows, leather]
    morale: 9
    wage: 120
    classes: [fighter, ranger, gladiator]
  sellsword:
    estate: wanderers
    needs: not-weak
    tags: armed
    ages: [20, 54]
    gear: [spear, studded-leather, shield]
    morale: 8
    wage: 100
    classes: [fighter]
  fist-fighter:
    estate: wanderers
    needs: strong not-sickly
    tags: armed
    ages: [18, 46]
    gear: [flail]
    morale: 9
    wage: 60
    classes: [gladiator]
  conjuror:
    {estate: wanderers, needs: not-dull, tags: lettered, ages: [22, 70], wage: 100, classes: [magic-user]}
  treasure-seeker:
    estate: wanderers
    ages: [18, 58]
    gear: [light-pick]
    morale: 7
    wage: 60
    classes: [thief, fighter, magic-user, ranger]

# A phrase that is not listed here suits anyone. Looks such as `human.plait` are in heroes.yaml.
needs:
  builds:
    barn-door: strong not-kenku
    bull-neck: strong not-kenku
    seams: strong
    sinewy: strong
    reed: weak
    narrow: weak
    cat: nimble not-old
    fingers: nimble
    light: nimble
    elbows: clumsy
    limp: clumsy
    oak: hardy not-weak
    open-coat: hardy
    barrel: hardy not-weak not-kenku
    wheeze: sickly
    shiver: sickly
    keen: clever
    vacant: dull
    calm: wise
    bruised: rash
    heads-turn: charming not-old|clergy
    stately: charming not-poor
    sour: charmless
    unkempt: charmless not-rich
    bent: old not-strong not-nimble
    dry: old
    gangling: young not-nimble
    stout: rich not-kenku not-sickly not-nimble
    stocky: not-weak
  looks:
    sables: rich not-clergy|hardy
    rings: rich not-clergy
    sleeves: gentry
    pearls: rich f not-clergy
    blackened: rich f human not-clergy
    tall-hat: rich m not-clergy
    brocade: gentry not-rich
    wax: clergy
    incense: clergy
    ink: lettered not-gentry
    spectacles: lettered not-young not-kenku
    faded: musketeer|sergeant|drummer
    burns: musketeer|gunner|gunsmith|smith
    sabre-cut: armed not-kenku not-young
    trophy: armed
    forelock: cossack m human
    flour: baker|miller|wafer-baker
    rope-belt: poor
    odd-shoes: poor
    sacking: poor not-clergy
    straw: peasants
    cockerels: peasants|townsfolk
    apron: townsfolk not-classed|office|watchman|scribe
    new-boots: townsfolk|merchants|servitors not-poor
    spade-beard: m human not-young
    forked-beard: m human not-young
    down: m human young
    bald: m human old
    one-tooth: old not-kenku
    apple: old human
    shawls: f not-armed|classed|hardy
    beet: f human not-clergy not-old
    ribbon: f human young not-clergy
    nostril: wanderers m human
    grizzled: old hobgoblin|half-hobgoblin
    grey-feathers: old kenku
    human.white-lock: not-old not-clergy
    human.plait: not-old not-young not-clergy not-office
    human.curls: not-old not-clergy
    human.red-hair: not-old
    human.thong: not-old not-rich not-clergy
    human.ruddy: not-sickly
    human.pale: not-hardy
    human.broken-nose: m
    human.earring: not-clergy
    human.powder: armed
    human.big-hands: not-weak
    human.dimples: not-charmless
    human.pocks: not-charmless
    human.laugh-lines: not-young not-charmless
    human.soot: not-rich not-gentry not-bath-keeper not-laundress
    human.sleepless: not-wise
    human.whip-mark: not-rich not-gentry
  manners:
    slaps: strong
    bends: strong
    sits: weak|sickly
    coughs: sickly
    coin: nimble
    drops: clumsy
    corrects: clever
    ahead: clever
    again: dull
    literal: dull
    waits: wise
    parable: wise not-young
    bets: rash
    agrees: rash
    praises: charming
    old-friend: charming
    grunts: charmless
    blunt: charmless
    flinches: timid
    shrugs: brave
    deaf: old
    children: old
    deep-voice: young
    pedigree: gentry
    we: office not-holy-fool
    chants: clergy
    bows: poor not-brave
    reports: armed
    your-voice: kenku
    noises: kenku
    ranks: hobgoblin
    covers: half-hobgoblin
  wants:
    icon: not-rich|classed
    pepper: not-rich
    prisoner: not-office
    advice: not-office
    village: not-peasants
    silver: not-rich|classed|armed
    wings: not-rich
    dowry: young f not-unwed not-rich|classed
    prove: young
    heir: old
    coffin: old
    cure: sickly
    match: strong m not-old not-clergy not-rich
    letters: dull not-lettered
    book: lettered
    precedence: gentry
    recall: office gentry m
    monopoly: merchants
    roof: clergy
    sign: clergy
    back-pay: servitors not-sutler
    shop: townsfolk not-office|watchman|gravedigger|midwife|matchmaker|bath-keeper|laundress|innkeeper|tavern-keeper
    cow: peasants not-classed|miller
    winter: wanderers
    boots: poor
    courage: timid
    good-death: brave armed
    own-voice: kenku
    banner: hobgoblin
    table: half-hobgoblin
    spell: magic-user
    own-band: rivals not-leader
    transfer: garrison
    raise: cult
    deathless: cult
    # On a roster, plots tell these.
    arsonist: not-listed
    sleep: not-listed
    ransom: not-listed not-rich|classed
    leave: not-listed cult not-leader
  secrets:
    informer: not-rich
    tunnel: not-office
    sight: old not-clever|wise
    boundary: not-rich
    abandoned: not-young
    key: not-office|bailiff
    killed: strong
    purses: nimble not-rich
    dying: sickly
    cipher: clever lettered
    duped: dull
    betrothals: charming young not-unwed
    pedigree: gentry
    ruined: rich
    embezzles: office not-poor not-executioner
    unbeliever: clergy
    weights: merchants|baker|butcher|pedlar|miller
    high-born: wanderers human kinless
    miser: poor
    deserter: armed m not-gentry|fist-fighter|bailiff
    blood: armed not-classed not-brave not-young
    overheard: kenku
    scout: hobgoblin
    khan: half-hobgoblin kinless
    stolen-book: magic-user
    # On a roster, plots tell these.
    name: not-listed kinless
    fire: not-listed
    coins: not-listed
    old-rite: not-listed
    left-behind: not-listed
    swedes: not-listed
    robbers: not-listed
    fugitive: not-listed
    will: not-listed
    pretender: not-listed
    plague: not-listed
    poison: not-listed
    witness: not-listed
    dice: not-listed
    blackmail: not-listed
    bargain: not-listed
    body: not-listed
    guest: not-listed
    serf: not-listed wanderers|townsfolk kinless not-office|rich
    sells-out: not-listed rivals not-leader
    skims: not-listed rivals
    powder: not-listed garrison
    postern: not-listed garrison
    spy: not-listed cult not-leader
    chosen: not-listed cult not-leader
    fraud: not-listed cult leader
  knowledge:
    silver-cheap: rich|classed|armed
    garrison: armed servitors|gentry
    drill: armed not-young|fist-fighter
    comrades: armed
    steppe: cossack
    damp-powder: musketeer
    old-days: old
    roofs: young not-clumsy|rich|gentry|clergy
    liar: wise
    riddle: clever
    crowd: charming
    mimic: kenku
    safe-conduct: hobgoblin|half-hobgoblin
    map: classed
    wards: magic-user
    meeting: cult
    patron: cult
  keepsakes:
    comb: not-kenku
    pomander: rich
    cup: rich
    sugar: rich
    crust: poor
    psalter: lettered
    drops: sickly
    shroud: old
    shiny: kenku
    kumis: hobgoblin
  # These two are matched against the type of roster alone.
  grudges:
    fence: not-cult|garrison|rivals
    goat: not-cult|garrison|rivals
    toast: not-cult|garrison|rivals
    cauldron: not-cult|garrison|rivals
    seat: not-cult|garrison|rivals
    dog: not-cult|garrison|rivals
    fire: not-cult|garrison|rivals
    funeral: not-cult|garrison|rivals
    coat: not-cult|garrison|rivals
    testimony: not-cult|garrison|rivals
    evil-eye: not-cult|garrison|rivals
    denounced: not-cult
    horse: not-cult
    nickname: not-cult
    dice: not-cult
    share: not-cult
    ice: not-cult
    road: not-cult
    forgotten: not-cult
    slept: garrison
    flogging: garrison
    passed-over: garrison
    billet: garrison
    ran: garrison|rivals
    rations: garrison|rivals|hirelings
    rope: rivals|hirelings
    door: rivals
    potion: rivals
    credit: rivals
    lot: cult
    doubt: cult
    vision: cult
    penance: cult
    rite: cult
    favour: cult
    name: cult
  circles:
    keepers: town
    rulers-and-guests: town
    salt-row: not-cult|garrison|rivals|hirelings
    ferry: not-cult|garrison|rivals|hirelings
    st-nicholas: not-cult|garrison|rivals|hirelings
    crooked-well: not-cult|garrison|rivals|hirelings
    hay-market: not-cult|garrison|rivals|hirelings
    widows-yard: not-cult|garrison|rivals|hirelings
    ravine: not-cult|garrison|rivals|hirelings
    mill-dam: not-cult|garrison|rivals|hirelings
    guest-yard: not-cult|garrison|rivals|hirelings
    wall-end: not-cult|garrison|rivals|hirelings
    bath-lane: not-cult|garrison|rivals|hirelings
    pie-end: not-cult|garrison|rivals|hirelings
    first-fire: rivals|hirelings
    carts: rivals|hirelings
    boat: rivals|hirelings
    hayloft: rivals|hirelings
    kettle: rivals|hirelings
    vanguard: rivals|hirelings
    stragglers: rivals|hirelings
    barn: rivals|hirelings
    don: rivals|hirelings
    horse-lines: rivals|hirelings
    gate-ten: garrison
    corner-tower: garrison
    powder-cellar: garrison
    night-round: garrison
    gun-yard: garrison
    outriders: garrison
    lock-up: garrison
    water-stair: garrison
    granary: garrison
    beacon: garrison
    first-table: cult
    barefoot: cult
    spinners: cult
    mourners: cult
    ark: cult
    silent: cult
    lamp: cult
    thirsty: cult
    latecomers: cult
    doorkeepers: cult
