# An addition: the plots of a roster. Each one's wording is in plots/ under each language.
#
# A plot's `needs` are matched against the type of roster, and a role's against a person, as in people.yaml.
# A role may also need `single`: free to court. The leader takes only a role that names `leader`.
# `ties` says what another role is to this one. The first role is the one most to blame.
# The `monsters` that a plot may bring get stat blocks.

burial-fund:
  roles:
    thief: {needs: not-rich|office|gentry|clergy, ties: {blamed: accused, keeper: deceived}}
    blamed: {needs: not-rich|office|gentry|clergy, ties: {friend: rescued}}
    keeper: {needs: not-young|beggar}
    witness: {needs: not-rich|office, ties: {thief: blackmailed}}
    friend: {needs: not-office|rich}

word-and-deed:
  roles:
    informer: {needs: not-clergy|office not-rich, ties: {victim: creditor, scribe: accomplice, liar: bribed}}
    victim: {needs: not-poor, ties: {joker: protected}}
    scribe: {needs: lettered not-rich|office}
    liar: {needs: not-rich|office|gentry|clergy}
    joker: {needs: not-rich|office|gentry|clergy}

pretender:
  roles:
    coach: {needs: not-young|office, ties: {heir: bullied, backer: deceived}}
    heir: {needs: m not-rich|office|gentry|clergy not-old}
    backer: {needs: not-poor|office}
    mate: {needs: not-rich|office|gentry|clergy, ties: {heir: friend}}
    agent: {needs: not-clergy|office, ties: {coach: watched}}

false-ghost:
  monsters: [ghoul]
  roles:
    ghost: {needs: not-rich|office|gentry|clergy not-old, ties: {digger: accomplice, sleeper: bullied}}
    digger: {needs: not-office|clergy}
    sleeper: {needs: not-office}
    curer: {needs: not-rich|office|armed, ties: {sleeper: deceived, digger: watched}}

wrong-cup:
  roles:
    poisoner: {needs: not-clergy|office, ties: {drinker: friend, seller: bribed}}
    tyrant: {needs: not-poor|young|clergy, ties: {poisoner: bullied, cook: accused}}
    drinker: {needs: not-rich|office|gentry|clergy}
    seller: {needs: not-rich|office|gentry}
    cook: {needs: not-rich|office|gentry|clergy}

night-guest:
  monsters: [vampire]
  roles:
    servant: {needs: not-clergy|office, ties: {fading: deceived}}
    fading: {needs: not-old|office}
    witch: {needs: not-rich|office|gentry|armed, ties: {fading: protected}}
    zealot: {needs: not-young|office, ties: {witch: accused, fading: friend}}
    watcher: {needs: not-rich|office|gentry|clergy, ties: {servant: watched}}

ransom:
  roles:
    broker: {needs: not-clergy|office not-poor, ties: {payer: deceived, penman: bribed, escaped: bullied}}
    payer: {needs: not-rich|office|beggar|unwed, ties: {lender: creditor}}
    penman: {needs: lettered not-rich|office}
    escaped: {needs: not-rich|office|gentry|clergy}
    lender: {needs: not-poor|young}

loaded-dice:
  roles:
    sharper: {needs: not-rich|office|gentry|clergy, ties: {decoy: accomplice}}
    decoy: {needs: not-rich|office|gentry|clergy, ties: {loser: deceived}}
    loser: {needs: not-clergy|office not-old|poor, ties: {sharper: creditor}}
    truster: {needs: not-poor|young, ties: {loser: friend}}

wandering-corpse:
  roles:
    killer: {needs: not-clergy|office, ties: {first: blackmailed, second: blackmailed}}
    first: {needs: not-rich|office|gentry|clergy}
    second: {needs: not-office, ties: {third: friend}}
    third: {needs: not-office|old|rich, ties: {killer: watched}}

thrown-fight:
  roles:
    fixer: {needs: not-clergy|office not-poor, ties: {champion: bullied, holder: deceived, second: bribed}}
    champion: {needs: m not-rich|office|gentry|clergy not-old|weak, ties: {novice: rival}}
    novice: {needs: m not-rich|office|gentry|clergy not-old}
    holder: {needs: not-poor|young}
    second: {needs: not-rich|office|gentry|clergy, ties: {novice: deceived}}

borrowed-name:
  roles:
    impostor: {needs: not-rich|office|gentry|clergy not-young, ties: {elder: deceived}}
    elder: {needs: old not-office|beggar}
    heir: {needs: not-clergy|office not-old, ties: {impostor: watched}}
    avenger: {needs: not-clergy|office not-old, ties: {impostor: hunted}}
    helper: {needs: not-rich|office, ties: {impostor: protected}}

arson:
  needs: not-garrison|rivals
  roles:
    buyer: {needs: rich not-clergy, ties: {torch: bribed}}
    torch: {needs: not-rich|office|gentry|clergy, ties: {guilty: blackmailed}}
    guilty: {needs: not-rich|office|gentry, ties: {bereft: friend}}
    bereft: {needs: not-clergy|office not-young|wanderers, ties: {torch: hunted}}
    watcher: {needs: not-rich|office|gentry|clergy, ties: {buyer: creditor}}

false-will:
  needs: not-garrison|rivals
  roles:
    heir:
      needs: not-poor|wanderers|clergy|young not-office
      ties: {forger: bribed, nurse: accused, signer: bullied}
    forger: {needs: lettered not-rich|office}
    nurse: {needs: not-rich|office|gentry|clergy not-armed, ties: {signer: friend}}
    signer: {needs: not-young|rich|office}
    finder: {needs: not-rich|office|gentry|clergy, ties: {heir: blackmailed}}

runaway:
  needs: not-garrison|rivals
  roles:
    catcher: {needs: not-clergy|office not-old, ties: {runaway: hunted}}
    runaway: {needs: townsfolk|wanderers|peasants not-old|office|rich}
    host: {needs: not-poor|wanderers|clergy|young, ties: {runaway: lodger, clerk: bribed}}
    rival: {needs: not-rich|office|gentry|clergy, ties: {catcher: accomplice, runaway: rival}}
    clerk: {needs: lettered not-rich}

stolen-bride:
  needs: not-garrison|rivals
  roles:
    groom: {needs: m rich single not-young, ties: {broker: bribed}}
    bride: {needs: f young single not-office, ties: {lover: sweetheart}}
    lover: {needs: m single not-rich|office|gentry|clergy not-old}
    guardian: {needs: not-poor|wanderers|clergy|young, ties: {groom: creditor, bride: lodger}}
    broker: {needs: f not-rich|office|gentry|clergy not-young, ties: {bride: deceived}}

weeping-icon:
  needs: not-garrison|rivals not-cult|hirelings
  roles:
    keeper: {needs: clergy not-young, ties: {maker: accomplice, cured: bribed, pilgrim: deceived}}
    maker: {needs: townsfolk not-office|poor}
    cured: {needs: not-rich|office|gentry|clergy not-armed}
    pilgrim: {needs: not-poor|clergy|office}
    doubter: {needs: lettered, ties: {keeper: watched}}

coiners:
  needs: not-garrison|rivals
  roles:
    master: {needs: not-poor|young|clergy|wanderers, ties: {cutter: bullied, passer: servant}}
    cutter: {needs: townsfolk not-office|poor}
    passer: {needs: not-rich|office|gentry|clergy, ties: {dupe: deceived}}
    dupe: {needs: not-rich|office|gentry}
    seeker: {needs: not-clergy|office not-poor, ties: {dupe: accused}}

hidden-grain:
  needs: not-garrison|rivals
  roles:
    hoarder: {needs: rich, ties: {carter: servant, firebrand: bribed}}
    carter: {needs: not-rich|office|gentry|clergy}
    scapegoat: {needs: townsfolk|merchants not-poor|office}
    firebrand: {needs: not-rich|office|gentry|clergy, ties: {scapegoat: accused}}
    counter: {needs: lettered not-rich, ties: {hoarder: watched}}

changeling:
  needs: not-garrison|rivals
  roles:
    agent: {needs: f not-rich|office|gentry|clergy not-young, ties: {mother: deceived}}
    lady: {needs: f not-poor|old|unwed|wanderers, ties: {agent: bribed, mother: servant}}
    mother: {needs: f not-rich|office|gentry|clergy not-old}
    kinsman: {needs: not-clergy|office not-poor, ties: {lady: watched}}
    digger: {needs: m not-rich|office|gentry|clergy, ties: {agent: blackmailed}}

old-books:
  needs: not-garrison|rivals not-cult
  roles:
    preacher: {needs: not-young|office|rich|armed, ties: {host: deceived}}
    host: {needs: not-poor|wanderers|clergy|young not-office, ties: {youth: lodger}}
    youth: {needs: young not-rich|office|gentry|clergy}
    hunter: {needs: lettered not-poor, ties: {preacher: hunted, youth: bribed}}

plague-cloth:
  needs: not-garrison|rivals
  roles:
    trader:
      needs: not-poor|clergy|wanderers|peasants
      ties: {guard: bribed, porter: servant, healer: bullied, buyer: deceived}
    guard: {needs: m not-rich|office|gentry|clergy}
    porter: {needs: not-rich|office|gentry|clergy}
    healer: {needs: not-rich|office|gentry|armed, ties: {porter: protected}}
    buyer: {needs: not-clergy|office not-poor}

robbers-eyes:
  needs: not-garrison|rivals
  roles:
    spotter: {needs: townsfolk not-office|poor, ties: {fence: accomplice, runner: bullied}}
    fence: {needs: not-poor|clergy|wanderers}
    runner: {needs: not-rich|office|gentry|clergy not-old, ties: {suspect: friend}}
    widow: {needs: f not-clergy|office not-young, ties: {suspect: accused}}
    suspect: {needs: not-rich|office|gentry|clergy}

shrieker:
  needs: not-garrison|rivals
  roles:
    prompter:
      needs: not-poor|wanderers|clergy|young
      ties: {shrieker: bullied, named: rival, exorcist: deceived}
    shrieker: {needs: f not-rich|office|gentry|clergy not-old, ties: {named: accused}}
    named: {needs: townsfolk|peasants|merchants not-office}
    exorcist: {needs: not-young|office|armed|rich}
    next: {needs: not-clergy|office, ties: {shrieker: friend}}

false-inspector:
  needs: not-garrison|rivals
  roles:
    fraud:
      needs: m lettered not-office|rich|clergy
      ties: {grafter: blackmailed, petitioner: deceived, servant: accomplice}
    grafter: {needs: servitors|gentry|merchants not-poor|young}
    petitioner: {needs: not-rich|office|gentry|clergy}
    real: {needs: not-rich|office|gentry|clergy not-young, ties: {grafter: watched}}
    servant: {needs: not-rich|office|gentry|clergy}
    host: {needs: not-poor|wanderers|clergy|young not-office, ties: {fraud: lodger}}

rigged-lot:
  needs: cult
  monsters: [wight]
  roles:
    rigger: {needs: not-young, ties: {chosen: deceived, spared: protected, carver: bullied}}
    chosen: {needs: not-office|rich}
    spared: {needs: not-old|office}
    butcher: {needs: not-old|clergy, ties: {chosen: friend}}
    carver: {needs: not-rich|office}

bishops-spy:
  needs: cult
  monsters: [ghoul]
  roles:
    spy: {needs: lettered not-office, ties: {courier: bribed, healed: friend}}
    sniffer: {needs: not-young, ties: {innocent: accused, spy: hunted}}
    innocent: {needs: not-rich|office|gentry, ties: {healed: protected}}
    courier: {needs: not-rich|office|gentry|clergy}
    healed: {needs: not-office}

voice-below:
  needs: cult
  monsters: [wraith]
  roles:
    prompter: {needs: not-young|poor, ties: {voice: bullied, giver: deceived}}
    voice: {needs: not-rich|office|gentry|clergy not-old}
    giver: {needs: not-poor|wanderers}
    mason: {needs: not-rich|office|gentry|clergy, ties: {prompter: blackmailed, voice: friend}}

usurper:
  needs: cult
  roles:
    usurper: {needs: not-old|poor, ties: {prophet: deceived, taster: bribed, blade: accomplice}}
    prophet: {needs: leader}
    taster: {needs: not-rich|office}
    blade: {needs: not-old|clergy|rich}
    loyal: {needs: not-office, ties: {usurper: watched}}

leaving:
  needs: cult
  roles:
    hound: {needs: not-old, ties: {leaver: hunted, ferry: accomplice}}
    leaver: {needs: not-office|rich|unwed|old, ties: {ferry: bribed}}
    fosterer: {needs: not-young|armed, ties: {leaver: bullied}}
    ferry: {needs: not-rich|office|gentry|clergy}
    waverer: {needs: not-office, ties: {leaver: protected}}

ash-powder:
  needs: garrison
  roles:
    seller: {needs: m armed not-young, ties: {buyer: accomplice, sentry: accused}}
    buyer: {needs: not-armed}
    sentry: {needs: m armed}
    gunner: {needs: m gunner|musketeer, ties: {seller: watched}}
    scout: {needs: cossack, ties: {sentry: friend}}

postern:
  needs: garrison
  roles:
    traitor: {needs: m armed not-young, ties: {lover: deceived}}
    lover: {needs: m armed not-old, ties: {keeper: bribed}}
    keeper: {needs: m}
    sleuth: {needs: armed not-young, ties: {lover: watched}}
    washer: {needs: not-armed, ties: {traitor: watched}}

copper-pay:
  needs: garrison
  roles:
    paymaster:
      needs: m sergeant|clerk|landholder
      ties: {captain: deceived, carter: bullied, ringleader: bribed}
    captain: {needs: leader}
    ringleader: {needs: m musketeer|gunner, ties: {captain: accused}}
    carter: {needs: not-gentry}
    veteran: {needs: m armed not-young, ties: {ringleader: friend}}

empty-cell:
  needs: garrison
  roles:
    gaoler: {needs: m armed not-young, ties: {double: deceived, cook: bribed}}
    double: {needs: m not-old|gentry}
    cook: {needs: not-armed}
    friend: {needs: armed, ties: {double: hunted, gaoler: accused}}

lost-patrol:
  needs: garrison
  monsters: [zombie]
  roles:
    hero: {needs: m armed not-young, ties: {youth: bullied, witness: bribed, sentry: deceived}}
    youth: {needs: m armed not-old}
    witness: {needs: armed}
    mourner: {needs: not-armed, ties: {youth: watched}}
    sentry: {needs: m armed}

left-below:
  needs: rivals|hirelings
  monsters: [ghoul]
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
  roles:
    planner: {needs: not-clergy|office not-young, ties: {bait: deceived, guide: accomplice}}
    bait: {needs: not-old|rich|gentry}
    guide: {needs: not-office, ties: {bait: friend}}
    survivor: {needs: not-rich, ties: {planner: watched}}

sworn-brothers:
  monsters: [wraith]
  roles:
    debtor: {needs: not-clergy|office not-old, ties: {sworn: deceived}}
    sworn: {needs: not-clergy|office}
    forger: {needs: not-office|rich, ties: {debtor: blackmailed}}
