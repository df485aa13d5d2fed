rivals:
  labels:
    goal: Goal
    way: Meeting the party
    trouble: Weak spot
  names:
    geese: The Wild Geese
    unburied: The Unburied
    kopeck: The Last Kopeck
    pikes: The Volga Pikes
    guests: The Uninvited Guests
    spades: The Honest Spades
    wind: The Wind’s Godchildren
    caps: The Burning Caps
    wolves: The Tambov Wolves
    candle: The Candle-End Company
  goals:
    first: To reach the temple’s last room before anyone else, and be seen to.
    comrade: To bring out a comrade left below last autumn, alive or otherwise.
    book: To fetch a chained book for a buyer in Moscow, who will pay 1,000 gp.
    pardon: To earn a pardon by bringing the voivode a vampire’s head.
    boats: To raise 2,000 gp for boats and powder, and sail for Persia.
    return: To put back a stolen crown before its owner takes another of them.
    seal: To blow up the temple’s entrance, whoever is inside.
    ransom: To buy their home village from its lord before the spring.
    capture: To catch a wight and show it at fairs.
    map: To find the other half of their map, which they think the party has.
  ways:
    follow: They follow a day behind, and offer help at a price once the party is hurt.
    split: They propose to divide the temple in two, and keep the bargain until gold appears.
    drink: They stand round after round, listen hard, and leave before dawn.
    paper: They wave a charter that grants them every ruin in the district. It is forged.
    poach: They offer the party’s hirelings double pay.
    duel: They offer to settle it by a fist fight of champions, and abide by the result.
    chalk: They are all courtesy, and alter the party’s chalk marks.
    toll: They camp at the way out and ask for a third.
  troubles:
    food: They have food for two days and credit for none.
    omen: They will not pass a door where a candle has gone out.
    wanted: They are wanted in the next district, for 200 gp.
    oath: They have sworn to leave nobody behind, and will pay any ransom.
    vote: One more failure and they will choose a new leader.
    followed: Something followed them out of the last tomb.
    patron: Their patron has died, and only the leader knows.
    pride: They cannot refuse a dare made before witnesses.
garrison:
  labels:
    goal: Orders
    way: With strangers
    trouble: Trouble
  names:
    water-gate: The Water Gate Watch
    crooked: The Crooked Tower
    ford: The Fort at Crow Ford
    abatis: The Black Abatis
    cranberry: The Cranberry Kaftans
    salt: The Salt Road Post
    powder: The Powder Yard Guard
    last: The Last Stockade
  goals:
    temple: Let nothing out of the old temple. Nothing is said about letting people in.
    plague: Hold all travellers for three days, and smoke their goods over juniper.
    prisoner: Keep a nameless prisoner alive, and let nobody speak to him.
    raid: Watch for a hobgoblin raid, and light the beacon at the first dust.
    treasury: Guard the fur tribute until the river opens.
    pretender: Seize a man who calls himself the Tsar’s son. The description fits anyone.
    tithe: Take a tenth of whatever is dug from the ground, for the Tsar.
    graves: Walk the graveyard each night, and count the graves.
  ways:
    papers: They ask for travel papers; 2 gp a head does as well.
    news: They are starved of news, and let a good storyteller through unsearched.
    silver: They make everyone hold a silver coin before opening the gate.
    press: They try to enlist anyone who looks strong.
    trade: They try to sell the party cabbages, boots and government powder.
    inspector: They take the best-dressed hero for an inspector from Moscow.
  troubles:
    pay: Pay came in copper, and mutiny is a week away.
    dead-souls: Half the names on the roll are dead men, whose pay is still drawn.
    extra: Each night there is one more sentry on the wall than was posted.
    damp: The powder is damp; there are ten good charges in the whole place.
    patrol: A patrol is three days overdue, and nobody will go after it.
    wall: One stretch of wall is rotten, and held up by its paint.
cult:
  labels:
    goal: Aim
    way: Sign and meeting place
    trouble: Weak spot
  names:
    quiet: The Quiet Household
    ninth: The People of the Ninth Day
    wakeful: The Wakeful
    lower: The Lower Parish
    candle: The Children of the Black Candle
    guests: Those Who Lay the Table
    earth: The Damp Earth’s Kin
    orphans: The Gods’ Orphans
  goals:
    wake: To wake the temple’s master at the new moon, with a living guest as the gift.
    noticed: To do something so dreadful that the gods will have to look.
    bones: To gather their founder’s bones. Only the skull is missing.
    well: To pour grave earth into every well, so that the whole town will rise again.
    voivode: To put one of their own dead in the voivode’s chair.
    bells: To silence every bell in town before the autumn feast of the dead.
    feed: To keep the temple fed with strangers, so that it spares their families.
    tunnel: To dig a passage from the temple’s crypt to the market square.
  ways:
    thread: A black thread round the left wrist. They meet in the old bathhouse after midnight.
    bread: Bread laid crust down. They meet under the mill while the wheel drowns the singing.
    greeting: “Is it cold below?” “Warmer than here.” They meet in the paupers’ burial pit.
    salt: They take no salt. They meet in a merchant’s ice cellar on Fridays.
    coin: A coin carried under the tongue. They meet on a barge moored in midstream.
    spoon: One spoon too many at table. They meet at wakes, after the family has gone to bed.
  troubles:
    list: They keep a list of members, and it has gone missing.
    date: The promised night has been put off twice; a third time would finish them.
    masks: They meet in masks, and never count heads.
    dogs: Dogs howl at every one of them.
    stranger: They await a prophesied stranger, who sounds much like one of the heroes.
    hungry: What they keep in the cellar eats more each week.
