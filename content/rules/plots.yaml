# An addition: the plots of a roster. Each one's wording is in plots/ under each language.
#
# A plot's `needs` are matched against the type of roster, and a role's against a person, as in people.yaml.
# A role may also need `single`: free to court. The leader takes only a role that names `leader`.
# A `stranger` has lately come, or lives under a false name, and so has no kin on the roster.
# `ties` says what another role is to this one. The first role is the one most to blame.
# The `monsters` that a plot may bring get stat blocks. `rules_out` lists what its company cannot also have.

burial-fund:
  roles:
    thief: {needs: not-rich|office|gentry|clergy, ties: {blamed: accused, keeper: deceived}}
    blamed: {needs: not-rich|office|gentry|clergy, ties: {friend: rescued}}
    keeper: {needs: not-young|beggar|minstrel}
    witness: {needs: not-rich|office|gentry|clergy, ties: {thief: blackmailed}}
    friend: {needs: not-office|rich}

word-and-deed:
  roles:
    informer: {needs: not-clergy|office not-rich, ties: {victim: creditor, scribe: accomplice, liar: bribed}}
    victim: {needs: rich|gentry|innkeeper|tavern-keeper|miller|sutler|cossack, ties: {joker: protected}}
    scribe: {needs: lettered not-rich|office}
    liar: {needs: not-rich|office|gentry|clergy}
    joker: {needs: not-rich|office|gentry|clergy}

pretender:
  roles:
    coach: {needs: not-young|office|rich|poor not-dull, stranger: true, ties: {heir: bullied, backer: deceived}}
    heir: {needs: m young not-rich|office|gentry|clergy not-bailiff|clerk, stranger: true}
    backer: {needs: rich|gentry|innkeeper|tavern-keeper|miller|sutler}
    mate: {needs: not-rich|office|gentry|clergy not-old, ties: {heir: friend}}
    agent: {needs: not-clergy|office not-rich, ties: {coach: watched}}

false-ghost:
  monsters: [ghoul]
  roles:
    ghost: {needs: not-rich|office|gentry|clergy not-old, ties: {digger: accomplice, sleeper: bullied}}
    digger: {needs: not-rich|office|gentry|clergy}
    sleeper: {needs: not-office|rich|gentry}
    curer:
      needs: conjuror|herbalist|pedlar|bonesetter|midwife|minstrel|sexton
      ties: {sleeper: deceived, digger: watched}

wrong-cup:
  roles:
    poisoner: {needs: not-rich|office|gentry|clergy, ties: {drinker: friend, seller: bribed}}
    tyrant:
      needs: rich|gentry|innkeeper|tavern-keeper|miller|sutler|cossack not-young
      ties: {poisoner: bullied, cook: accused}
    drinker: {needs: not-rich|office|gentry|clergy}
    seller: {needs: herbalist|conjuror|bonesetter|midwife|pedlar|beekeeper}
    cook: {needs: not-rich|office|gentry|clergy}

night-guest:
  monsters: [vampire]
  roles:
    servant: {needs: not-rich|office|gentry|clergy not-young, ties: {fading: deceived}}
    fading: {needs: not-old|office}
    witch: {needs: not-rich|office|gentry|armed, ties: {fading: protected}}
    zealot: {needs: not-young|office, ties: {witch: accused, fading: friend}}
    watcher: {needs: not-rich|office|gentry|clergy, ties: {servant: watched}}

ransom:
  roles:
    broker: {needs: not-clergy|office not-poor|young, ties: {payer: deceived, penman: bribed, escaped: bullied}}
    payer: {needs: not-rich|office|beggar|unwed, ties: {lender: creditor}}
    penman: {needs: lettered not-rich|office}
    escaped: {needs: not-rich|office|gentry|clergy not-young}
    lender: {needs: rich|gentry|innkeeper|tavern-keeper|miller|sutler not-young}

loaded-dice:
  roles:
    sharper: {needs: not-rich|office|gentry|clergy, ties: {decoy: accomplice}}
    decoy: {needs: not-rich|office|gentry|clergy, ties: {loser: deceived}}
    loser: {needs: not-clergy|office not-old|poor, ties: {sharper: creditor}}
    truster: {needs: not-poor|young|office, ties: {loser: friend}}

wandering-corpse:
  roles:
    killer: {needs: not-rich|office|gentry|clergy, ties: {first: blackmailed, second: blackmailed}}
    first: {needs: not-rich|office|gentry|clergy}
    second: {needs: not-office|clergy|poor, ties: {third: friend}}
    third: {needs: not-office|old|rich, ties: {killer: watched}}

thrown-fight:
  roles:
    fixer: {needs: not-clergy|office not-poor, ties: {champion: bullied, holder: deceived, second: bribed}}
    champion: {needs: m not-rich|office|gentry|clergy not-young|old|weak|lettered, ties: {novice: rival}}
    novice: {needs: m young not-rich|office|gentry|clergy not-weak|lettered}
    holder: {needs: not-poor|young|office}
    second: {needs: not-rich|office|gentry|clergy, ties: {novice: deceived}}

borrowed-name:
  roles:
    impostor: {needs: not-rich|office|gentry|clergy not-young|old, stranger: true, ties: {elder: deceived}}
    elder: {needs: old not-office|poor|wanderers}
    heir: {needs: not-clergy|office not-old, ties: {impostor: watched}}
    avenger: {needs: not-clergy|office not-old, stranger: true, ties: {impostor: hunted}}
    helper: {needs: not-young|rich|office, ties: {impostor: protected}}

arson:
  needs: not-garrison|rivals
  roles:
    buyer: {needs: rich not-clergy, ties: {torch: bribed}}
    torch: {needs: not-rich|office|gentry|clergy, ties: {guilty: blackmailed}}
    bereft: {needs: not-rich|office|gentry|clergy not-young|old|wanderers, ties: {torch: hunted}}
    guilty: {needs: not-rich|office|gentry, ties: {bereft: friend}}
    watcher: {needs: not-rich|office|gentry|clergy, ties: {buyer: creditor}}

false-will:
  needs: not-garrison|rivals
  roles:
    heir:
      needs: not-poor|wanderers|clergy|young not-office|old
      ties: {forger: bribed, nurse: accused, signer: bullied}
    forger: {needs: lettered not-rich|office}
    nurse: {needs: not-rich|office|gentry|clergy not-armed, ties: {signer: friend}}
    signer: {needs: not-young|rich|office}
    finder: {needs: not-rich|office|gentry|clergy, ties: {heir: blackmailed}}

runaway:
  needs: not-garrison|rivals
  roles:
    catcher: {needs: armed|bailiff|trapper not-office|old, stranger: true, ties: {runaway: hunted}}
    runaway: {needs: townsfolk|wanderers|peasants not-young|old|office|rich, stranger: true}
    host: {needs: not-poor|wanderers|clergy|young, ties: {runaway: lodger, clerk: bribed}}
    rival: {needs: not-rich|office|gentry|clergy, ties: {catcher: accomplice, runaway: rival}}
    clerk: {needs: clerk|scribe}

stolen-bride:
  needs: not-garrison|rivals
  roles:
    groom: {needs: m rich single not-young, ties: {broker: bribed}}
    bride: {needs: f young single not-office, ties: {lover: sweetheart}}
    lover: {needs: m young single not-rich|office|gentry|clergy}
    guardian: {needs: not-poor|wanderers|clergy|young, ties: {groom: creditor, bride: lodger}}
    broker: {needs: f matchmaker|midwife|pedlar|laundress not-young, ties: {bride: deceived}}

weeping-icon:
  needs: not-garrison|rivals not-cult|hirelings
  roles:
    keeper: {needs: clergy not-young, ties: {maker: accomplice, cured: bribed, pilgrim: deceived}}
    maker: {needs: icon-painter|carpenter|locksmith|silversmith|chandler}
    cured: {needs: poor not-office|clergy}
    pilgrim: {needs: rich|gentry|innkeeper|tavern-keeper|miller|sutler not-clergy|old|young}
    doubter: {needs: lettered not-wanderers, ties: {keeper: watched}}

coiners:
  needs: not-garrison|rivals
  roles:
    master:
      needs: rich|gentry|innkeeper|tavern-keeper|miller|sutler not-young|clergy
      ties: {cutter: bullied, passer: servant}
    cutter: {needs: smith|locksmith|silversmith|gunsmith|armourer|icon-painter not-young|old}
    passer: {needs: not-rich|office|gentry|clergy, ties: {dupe: deceived}}
    dupe: {needs: not-rich|office|gentry|clergy}
    seeker: {needs: rich|gentry|innkeeper|tavern-keeper|miller|sutler not-clergy, ties: {dupe: accused}}

hidden-grain:
  needs: not-garrison|rivals
  roles:
    hoarder: {needs: rich, ties: {carter: servant, firebrand: bribed}}
    carter: {needs: m not-rich|office|gentry|clergy not-lettered}
    scapegoat: {needs: townsfolk|merchants not-poor|office}
    firebrand: {needs: not-rich|office|gentry|clergy, ties: {scapegoat: accused}}
    counter: {needs: lettered not-rich, ties: {hoarder: watched}}

changeling:
  needs: not-garrison|rivals
  roles:
    agent: {needs: f midwife|herbalist|laundress|matchmaker not-young, ties: {mother: deceived}}
    lady:
      needs: f single rich|gentry|innkeeper|tavern-keeper|miller|sutler not-old
      ties: {agent: bribed, mother: servant}
    mother: {needs: f not-rich|office|gentry|clergy not-old|midwife|matchmaker}
    kinsman: {needs: not-clergy|office not-poor, ties: {lady: watched}}
    digger: {needs: m gravedigger|sexton|watchman|carpenter, ties: {agent: blackmailed}}

old-books:
  needs: not-garrison|rivals not-cult
  roles:
    preacher:
      needs: clergy|wanderers|icon-painter not-young|office|armed|minstrel
      stranger: true
      ties: {host: deceived}
    host: {needs: not-poor|wanderers|clergy|young not-office|armed, ties: {youth: lodger}}
    youth: {needs: young not-rich|office|gentry|clergy not-armed}
    hunter:
      needs: bailiff|clerk|priest|guba-elder|dyak|landholder not-young
      ties: {preacher: hunted, youth: bribed}

plague-cloth:
  needs: not-garrison|rivals
  roles:
    trader:
      needs: merchants|pedlar|tailor
      ties: {guard: bribed, porter: servant, healer: bullied, buyer: deceived}
    guard: {needs: m servitors|watchman not-office}
    porter: {needs: not-rich|office|gentry|clergy not-armed|lettered}
    healer: {needs: herbalist|bonesetter|midwife|bath-keeper|monk, ties: {porter: protected}}
    buyer: {needs: not-clergy|office not-poor|young}

robbers-eyes:
  needs: not-garrison|rivals
  roles:
    spotter:
      needs: innkeeper|tavern-keeper|smith|pedlar|bath-keeper|baker|brewer
      ties: {fence: accomplice, runner: bullied}
    fence: {needs: merchants|pedlar|tailor|silversmith}
    runner: {needs: not-rich|office|gentry|clergy not-old, ties: {suspect: friend}}
    widow: {needs: f not-clergy|office not-young, ties: {suspect: accused}}
    suspect: {needs: not-rich|office|gentry|clergy}

shrieker:
  needs: not-garrison|rivals
  roles:
    prompter:
      needs: not-poor|wanderers|clergy|young
      ties: {shrieker: bullied, named: rival, exorcist: deceived}
    shrieker: {needs: f young not-rich|office|gentry|clergy not-armed, ties: {named: accused}}
    named: {needs: townsfolk|peasants|merchants not-office}
    exorcist: {needs: priest|monk|conjuror not-young}
    next: {needs: not-clergy|office, ties: {shrieker: friend}}

false-inspector:
  needs: not-garrison|rivals
  roles:
    fraud:
      needs: m conjuror|interpreter|scribe not-young
      stranger: true
      ties: {grafter: blackmailed, petitioner: deceived, servant: accomplice}
    grafter: {needs: voivode|dyak|town-elder|customs-head|clerk|bailiff not-young}
    petitioner: {needs: not-rich|office|gentry|clergy}
    real: {needs: m wanderers|pedlar not-young|office, stranger: true, ties: {grafter: watched}}
    servant: {needs: not-rich|office|gentry|clergy}
    host: {needs: not-poor|wanderers|clergy|young not-office, ties: {fraud: lodger}}

rigged-lot:
  needs: cult
  monsters: [wight]
  rules_out: [cult.troubles.masks]
  roles:
    rigger: {needs: not-young|novice, ties: {chosen: deceived, spared: protected, carver: bullied}}
    chosen: {needs: not-office|rich}
    spared: {needs: young not-office}
    butcher: {needs: not-old|clergy|novice, ties: {chosen: friend}}
    carver: {needs: not-rich|office|gentry|novice}

bishops-spy:
  needs: cult
  monsters: [ghoul]
  rules_out: [cult.troubles.masks]
  roles:
    spy: {needs: lettered not-office, ties: {courier: bribed, healed: friend, sniffer: deceived}}
    sniffer: {needs: not-young|novice, ties: {innocent: accused}}
    innocent: {needs: not-rich|office|gentry, ties: {healed: protected}}
    courier: {needs: not-rich|office|gentry|clergy}
    healed: {needs: not-office}

voice-below:
  needs: cult
  monsters: [wraith]
  roles:
    prompter: {needs: not-young|poor|novice, ties: {voice: bullied, giver: deceived}}
    voice: {needs: not-rich|office|gentry|clergy not-old}
    giver: {needs: rich|gentry|innkeeper}
    mason: {needs: mason|gravedigger|charcoal-burner, ties: {prompter: blackmailed, voice: friend}}

usurper:
  needs: cult
  rules_out: [cult.goals.feed, cult.goals.wake]
  roles:
    usurper: {needs: not-old|poor|novice, ties: {prophet: deceived, taster: bribed, blade: accomplice}}
    prophet: {needs: leader}
    taster: {needs: not-rich|office}
    blade: {needs: not-old|clergy|rich|novice}
    loyal: {needs: not-office, ties: {usurper: watched}}

leaving:
  needs: cult
  roles:
    hound: {needs: lettered|armed not-old|novice, ties: {leaver: hunted, ferry: accomplice}}
    leaver: {needs: not-office|rich|unwed|young|old, ties: {ferry: bribed}}
    fosterer: {needs: not-young|armed|novice, ties: {leaver: bullied}}
    ferry: {needs: not-rich|office|gentry|clergy}
    waverer: {needs: not-office, ties: {leaver: protected}}

ash-powder:
  needs: garrison
  rules_out: [garrison.troubles.damp]
  roles:
    seller: {needs: m sergeant|gunner not-young, ties: {buyer: accomplice, sentry: accused}}
    buyer: {needs: sutler|gunsmith|clerk}
    sentry: {needs: m musketeer}
    gunner: {needs: m gunner|musketeer, ties: {seller: watched}}
    scout: {needs: cossack, ties: {sentry: friend}}

postern:
  needs: garrison
  roles:
    traitor: {needs: m armed not-young, ties: {lover: deceived}}
    lover: {needs: m young single armed, ties: {keeper: bribed}}
    keeper: {needs: gatekeeper}
    sleuth: {needs: sergeant|landholder not-young, ties: {lover: watched}}
    washer: {needs: not-armed, ties: {traitor: watched}}

copper-pay:
  needs: garrison
  roles:
    paymaster:
      needs: m sergeant|clerk|landholder
      ties: {captain: deceived, carter: bullied, ringleader: deceived}
    captain: {needs: leader}
    ringleader: {needs: m musketeer|gunner not-old, ties: {captain: accused}}
    carter: {needs: not-gentry}
    veteran: {needs: m old armed, ties: {ringleader: friend}}

empty-cell:
  needs: garrison
  roles:
    gaoler: {needs: m armed not-young, ties: {double: deceived, cook: bribed}}
    double: {needs: m not-old|gentry}
    cook: {needs: cook|sutler}
    friend: {needs: armed, ties: {double: friend, gaoler: accused}}

lost-patrol:
  needs: garrison
  monsters: [zombie]
  rules_out: [garrison.troubles.patrol]
  roles:
    hero: {needs: m armed not-young, ties: {youth: bullied, witness: bribed, sentry: deceived}}
    youth: {needs: m young armed}
    witness: {needs: armed}
    mourner: {needs: not-armed, ties: {youth: watched}}
    sentry: {needs: m armed}

left-below:
  needs: rivals|hirelings
  monsters: [ghoul]
  rules_out: [rivals.goals.comrade, rivals.troubles.oath]
  roles:
    cutter: {needs: not-clergy|office, ties: {mourner: deceived, holder: bullied}}
    mourner: {needs: not-clergy}
    holder: {needs: not-rich}
    mapper: {needs: not-old, ties: {cutter: blackmailed, mourner: friend}}

kept-back:
  needs: rivals|hirelings
  monsters: [mummy]
  roles:
    skimmer: {needs: not-clergy|office, ties: {dealer: accomplice, blamed: friend}}
    counter: {needs: not-young, ties: {blamed: accused}}
    blamed: {needs: not-rich}
    dreamer: {needs: not-office, ties: {skimmer: watched}}
    dealer: {needs: not-clergy|office}

bought-pardon:
  needs: rivals
  roles:
    judas: {needs: not-young, ties: {chief: deceived, debtor: bribed}}
    chief: {needs: leader, ties: {suspect: accused}}
    suspect: {needs: not-rich}
    lookout: {needs: not-old, ties: {judas: watched}}
    debtor: {needs: not-office}

bait:
  needs: rivals|hirelings
  monsters: [zombie]
  rules_out: [rivals.troubles.oath]
  roles:
    planner: {needs: not-clergy|office not-young, ties: {bait: deceived, guide: accomplice}}
    bait: {needs: not-old|rich|gentry, stranger: true}
    guide: {needs: not-office, ties: {bait: friend}}
    survivor: {needs: not-rich, stranger: true, ties: {planner: watched}}

sworn-brothers:
  monsters: [wraith]
  roles:
    debtor: {needs: not-clergy|office not-young, ties: {sworn: deceived}}
    sworn: {needs: not-clergy|office not-young}
    forger: {needs: not-rich|office|gentry|clergy, ties: {debtor: blackmailed}}

# A town's troubles. Each is cast among the keepers, and its truth carries on from the trouble's own in town.yaml.
town-arson:
  needs: town
  roles:
    culprit: {needs: merchant, ties: {helper: accomplice}}
    helper: {needs: tavern-keeper|innkeeper}
    witness: {needs: smith|gunner, ties: {culprit: watched}}

town-robbers:
  needs: town
  roles:
    culprit: {needs: clerk, ties: {helper: accomplice}}
    helper: {needs: innkeeper|tavern-keeper}
    witness: {needs: gunner|bonesetter, ties: {culprit: watched}}

town-coiners:
  needs: town
  roles:
    culprit: {needs: smith|silversmith, ties: {helper: accomplice}}
    helper: {needs: tavern-keeper}
    witness: {needs: merchant|innkeeper, ties: {culprit: watched}}

town-graves:
  needs: town
  monsters: [ghoul]
  roles:
    culprit: {needs: bonesetter, ties: {helper: accomplice}}
    helper: {needs: priest}
    witness: {needs: innkeeper|smith, ties: {culprit: watched}}

town-arrears:
  needs: town
  roles:
    culprit: {needs: clerk|scribe, ties: {helper: accomplice}}
    helper: {needs: innkeeper}
    witness: {needs: merchant|smith, ties: {culprit: watched}}

town-raid:
  needs: town
  roles:
    culprit: {needs: merchant, ties: {helper: accomplice}}
    helper: {needs: clerk}
    witness: {needs: gunner|smith, ties: {culprit: watched}}

town-schism:
  needs: town
  roles:
    culprit: {needs: merchant|innkeeper, ties: {helper: accomplice}}
    helper: {needs: gunner}
    witness: {needs: priest, ties: {culprit: watched}}

town-powder:
  needs: town
  roles:
    culprit: {needs: gunner, ties: {helper: accomplice}}
    helper: {needs: smith}
    witness: {needs: tavern-keeper|innkeeper, ties: {culprit: watched}}

town-fever:
  needs: town
  monsters: [zombie]
  roles:
    culprit: {needs: innkeeper, ties: {helper: accomplice}}
    helper: {needs: clerk}
    witness: {needs: bonesetter, ties: {culprit: watched}}

town-pretender:
  needs: town
  roles:
    culprit: {needs: tavern-keeper, ties: {helper: accomplice}}
    helper: {needs: bonesetter}
    witness: {needs: priest|clerk, ties: {culprit: watched}}

town-bear:
  needs: town
  roles:
    culprit: {needs: smith|gunner, ties: {helper: accomplice}}
    helper: {needs: tavern-keeper}
    witness: {needs: bonesetter, ties: {culprit: watched}}

town-drowned:
  needs: town
  monsters: [zombie]
  roles:
    culprit: {needs: merchant, ties: {helper: accomplice}}
    helper: {needs: priest}
    witness: {needs: tavern-keeper|innkeeper, ties: {culprit: watched}}

town-tavern:
  needs: town
  roles:
    culprit: {needs: innkeeper|merchant, ties: {helper: accomplice}}
    helper: {needs: smith}
    witness: {needs: tavern-keeper, ties: {culprit: watched}}

town-bride:
  needs: town
  roles:
    culprit: {needs: innkeeper|tavern-keeper, ties: {helper: accomplice}}
    helper: {needs: priest}
    witness: {needs: bonesetter|smith, ties: {culprit: watched}}

town-trouble:
  needs: town
  roles:
    culprit: {needs: not-clergy, ties: {helper: accomplice}}
    helper: {}
    witness: {ties: {culprit: watched}}
