sizes: {small: A small town, middling: A middling town, large: A large town}
kicker: "{size} of the Russian Tsardom"
addition: The original post gives only a town’s shape. The map, people, prices and town rules are ours.

map:
  description: A plan of the town, with its kremlin, torg, podol and slobodas
  north: N
  scale: "{feet} ft"
  gate_letters: A B C D E F G H J K L M
  labels: {quarters: "{name}", rivers: "{name}", roads: "{name.label}", slobodas: "{name}\nSloboda"}
  legend:
    whole: kremlin wall
    ruined: ruined wall
    dismantled: line of old wall
    ostrog: timber wall
    windmill: windmill
    church: church
    yard: house, garden
    stalls: trading rows
    bridge: bridge
    slope: hillside
    field: ploughland
quarters: {kremlin: Kremlin, torg: Torg, podol: Podol}
slobodas:
  smiths: {name: Smiths’}
  potters: {name: Potters’}
  tanners: {name: Tanners’}
  fishers: {name: Fishers’}
  streltsy: {name: Streltsy}
  coopers: {name: Coopers’}
  weavers: {name: Weavers’}
  carters: {name: Carters’}
  cossacks: {name: Cossack}
  carpenters: {name: Carpenters’}
  furriers: {name: Furriers’}
  gardeners: {name: Gardeners’}
gates:
  saviour: {name: Saviour Gate}
  nicholas: {name: St Nicholas Gate}
  trinity: {name: Trinity Gate}
  friday: {name: Friday Gate}
  elijah: {name: St Elijah Gate}
  archangel: {name: Archangel Gate}
  george: {name: St George Gate}
  nativity: {name: Nativity Gate}
  intercession: {name: Intercession Gate}
  barbara: {name: St Barbara Gate}
  ivan: {name: St John Gate}
  blasius: {name: St Blaise Gate}
  water: {name: Water Gate}
rivers:
  vorya: {name: Vorya}
  sosna: {name: Sosna}
  pronya: {name: Pronya}
  tesha: {name: Tesha}
  luzha: {name: Luzha}
  ugra: {name: Ugra}
  kema: {name: Kema}
  mologa: {name: Mologa}
  nerl: {name: Nerl}
  ruza: {name: Ruza}
  shosha: {name: Shosha}
  unzha: {name: Unzha}
  lama: {name: Lama}
  zusha: {name: Zusha}
roads:
  moscow: {name: Moscow, label: to Moscow}
  ryazan: {name: Ryazan, label: to Ryazan}
  tula: {name: Tula, label: to Tula}
  vologda: {name: Vologda, label: to Vologda}
  kazan: {name: Kazan, label: to Kazan}
  rzhev: {name: Rzhev, label: to Rzhev}
  suzdal: {name: Suzdal, label: to Suzdal}
  murom: {name: Murom, label: to Murom}
  kaluga: {name: Kaluga, label: to Kaluga}
  tver: {name: Tver, label: to Tver}
  uglich: {name: Uglich, label: to Uglich}
  pskov: {name: Pskov, label: to Pskov}
names:
  veretyev: Veretyev
  krutoyar: Krutoyar
  belogorye: Belogorye
  olshansk: Olshansk
  zavolochye: Zavolochye
  rogachev: Rogachyov
  vyshgorod: Vyshgorod
  ozhsk: Ozhsk
  lyubutsk: Lyubutsk
  radonezh: Radonezh
  khlepen: Khlepen
  mikulin: Mikulin
  yaropolch: Yaropolch
  starodub: Starodub
  perevitsk: Perevitsk
  serensk: Serensk
  vorotynsk: Vorotynsk
  opakov: Opakov
  kleshchin: Kleshchin
  zhelezny-bor: Zhelezny Bor
  osechen: Osechen
  dedoslavl: Dedoslavl
  rostislavl: Rostislavl
  teshilov: Teshilov
  khotun: Khotun
  gorodesk: Gorodesk
  sosnovets: Sosnovets
  chernavsk: Chernavsk
  kremensk: Kremensk
  lipitsy: Lipitsy

site:
  river: "{town} stands on a hill above the {river} and has {yards} {yards:household|households}."
  confluence: "{town} stands on the hill where the {tributary} joins the {river}, and has {yards} {yards:household|households}."
  whole: The kremlin’s walls are sound, and its gates shut at dusk.
  ruined: The kremlin’s walls are breached in a dozen places, though its gates are still locked every night.
  dismantled: The kremlin’s walls were carted off for their stone; the gatehouses stand alone.
  ostrog: A timber wall guards the podol.
  terms: The torg is the market square, the podol the town under the hill, and a sloboda the settlement of one craft.
fame:
  bells: Its bells are heard a day’s walk off, and everyone here talks too loudly.
  honey: It pays its taxes in honey and wax; in summer the torg hums.
  geese: Geese outnumber its people, and have the right of way.
  fire: It has burned down four times in living memory, and a ready-cut house can be bought at the gate.
  mud: Its streets are paved with logs, eleven layers deep, and every spring the mud takes another.
  icons: Its painters give every saint the same long local nose.
  fists: On feast days the podol fights the slobodas with bare fists, and strangers must pick a side.
  sterlet: It sends live sterlet to the Tsar’s table; eating one here is a flogging matter.
  exiles: Disgraced courtiers are sent here, so its manners are fine and its boots are patched.
  onions: It grows the best onions in the Tsardom, as travellers can tell a mile off.
  salt: Salt barges winter here, and their crews drink until the ice breaks.
  siege: It once held out for a year against the Lithuanians, and still hoards food for next time.

headings:
  rulers: Who rules
  trouble: "The trouble: {name}"
  places: Places and keepers
  rumours: Rumours
  hire: For hire
  selling: Selling loot
  prices: Prices
  firearms: Firearms
  repairs: Repairs
  rest: Convalescence
  temple: The temple’s treasure
  notes: Sold, owed and promised

offices:
  voivode: {name: voivode, duty: "The Tsar’s governor: commands the garrison and judges."}
  guba-elder: {name: guba elder, duty: Tries robbers and murderers.}
  zemsky-elder: {name: zemsky elder, duty: Elected by the townsfolk to share out the taxes.}
rule:
  greedy: Has one year left in the post, and means to leave rich. Nothing is signed without a gift.
  timid: Writes to Moscow about everything, and decides nothing until the answer comes.
  soldier: An old soldier, bored by petitions. Warms to anyone with a scar and the story of it.
  pious: Has had the minstrels’ fiddles burned, and fines whoever misses matins.
  wife: Signs whatever his wife puts before him. Wise petitioners call at the back porch.
  exile: Sent here in disgrace, and would do anything for a deed that the Tsar might hear of.
  hunter: Out with his falcons five days in seven. His clerk has the seal.
  honest: Takes no bribes. The town finds this sinister, and has petitioned against him.
  builder: Is mending the bridges with forced labour. Any offence earns a week with a spade.
  sick: Has not left his bed since Easter, and pays for any cure, however foolish.
  new: Arrived last week, and is counting the stores that his predecessor swears were full.
  suspicious: Sees a Polish spy in every stranger, and has the party followed, clumsily.

homes:
  keeps: "{place}, no. {n} on the map."
  lodges: "A guest at the {place}, no. {n} on the map."
  near: "Next to the {place}, no. {n} on the map."

trouble:
  truth: The truth
  dear: "Meanwhile {shelf} cost {percent}% more."
troubles:
  arson:
    name: fires by night
    text: Three yards have burned in a week. Stoves are sealed by order, and strangers are searched for tinder.
    truth: A timber merchant with forty unsold house frames is paying a boy to set them.
    job: The zemsky elder offers {pay} gp for the fire-raiser, alive.
  robbers:
    name: robbers on the road
    text: No grain cart has come from {road} for a month. The drivers walk in barefoot, and will not talk.
    truth: The twelve robbers are unpaid streltsy of the garrison, home each morning for roll call.
    job: The merchants have collected {pay} gp for whoever brings a cart through.
  coiners:
    name: false coin
    text: Half the kopecks on the torg are tinned copper. Traders bite every coin, and suspect anyone with old gold.
    truth: The dies are in the voivode’s own bathhouse; his steward strikes by night.
    job: The guba elder pays {pay} gp for the dies.
  graves:
    name: opened graves
    text: Fresh graves are found open at dawn. People bury their dead under millstones and sit up with axes.
    truth: Two ghouls lair in the pit where the winter’s unclaimed dead await burial. The gravedigger feeds them; one was his brother.
    job: The parishes offer {pay} gp for a week of quiet nights.
  arrears:
    name: the arrears
    text: A collector from Moscow has debtors beaten on the shins each morning on the torg. The crowd grows daily.
    truth: His warrant is forged. He leaves on Sunday with the chest.
    job: The zemsky elder offers {pay} gp for a look at his papers.
  raid:
    name: smoke in the south
    text: A beacon was seen two nights ago. Villagers are crowding in with their cattle, and every man must show a weapon.
    truth: There are no Tatars. A landlord lit it, and is moving the boundary posts of the empty villages.
    job: The voivode pays {pay} gp to scouts who ride out and return.
  schism:
    name: the old books
    text: A parish has locked itself in its church rather than take the corrected prayer books. Straw is stacked inside.
    truth: Their preacher has a tunnel ready for himself. Nineteen children are in there.
    job: The archpriest offers {pay} gp to have the doors opened with nobody dead.
  powder:
    name: the missing powder
    text: Six kegs in the garrison’s cellar have proved to be full of sand. Every cart is searched at the gates.
    truth: The powder lies under the {gate}. A widow whose son was flogged to death is waiting for the voivode’s name day.
    job: The gunners offer {pay} gp to have it back before Moscow hears.
  fever:
    name: fever
    text: One street is barred at both ends, and bread is passed in on poles. Letters are smoked and clothes burned.
    truth: It is no plague. Something dead is lying in that street’s well, and at night it climbs a little higher.
    job: The voivode pays {pay} gp to anyone who will go in and count the living.
  pretender:
    name: the tsarevich
    text: A lad in the tavern shows a birthmark like an eagle, and people have begun to kneel. To name him is treason.
    truth: He is a runaway scullion, and terrified. The two Cossacks who manage him will not let him stop.
    job: The voivode offers {pay} gp if he is quietly gone before the inquiry arrives.
  bear:
    name: the minstrels’ bear
    text: A carter was found torn to pieces by the {gate}. The minstrels are in gaol, and their bear is to hang.
    truth: The wounds were made with a tanner’s hook, by a man who owed the carter money.
    job: The minstrels’ wives have {pay} gp for whoever clears the bear.
  drowned:
    name: the boats do not come
    text: Three barges have drifted down the {river} with cargo whole and nobody aboard. No crew will sail.
    truth: Eight zombies, haulers drowned at the shoal upstream, still pull on any tow rope that passes.
    job: The barge owners offer {pay} gp for a clear river.
  tavern:
    name: the dry tavern
    text: The townsfolk have sworn off the Tsar’s vodka. The tavern is short of its quota, and the streltsy drag people in.
    truth: The oath is easy to keep, for the guba elder runs a cheaper still in the gaol.
    job: The tavern keeper, who must make up the loss, offers {pay} gp for the still.
  bride:
    name: the stolen bride
    text: A merchant’s daughter vanished on her wedding eve. Two families have armed their servants and barred their streets.
    truth: She left by herself with the dowry, and is hiding in a belfry until the next boat.
    job: Each family offers {pay} gp to have her brought to its own gate.

places:
  office:
    name: Voivode’s office
    keeper: clerk
    text: Petitions, lawsuits and travel papers ({fee}; five times that for today). Old writings are bought at the back door.
    details:
      scroll: The records are one glued scroll, and mice have eaten the year that matters.
      chained: Two under-clerks are tied to their bench until the census is copied.
      queue: One petitioner has waited on the porch since spring, and knows everybody’s business.
      map: A plan of the district hangs here, with one village scraped off.
  cathedral:
    name: Cathedral
    keeper: archpriest
    text: Oaths, burials and holy water, but no miracles. Buys gold and silver for the altar.
    details:
      icon: The icon that used to weep has been dry for forty years. A dish is still set under it.
      bell: The great bell was flogged for ringing a riot, and hangs without its tongue.
      vault: Merchants store their goods in the vaults, among the princes’ tombs.
      fresco: The devils in the new Last Judgement have the faces of the town’s officials.
  rows:
    name: Trading rows
    keeper: elder of the rows
    text: Clothes, provisions and gear, each in its own row. Shut for the sleep after dinner.
    details:
      dogs: At night dogs run the rows on ropes, and know only the watchman.
      lice: The barbers’ corner is so deep in hair that it is like walking on felt.
      weights: There are two sets of weights, and strangers get the other one.
      pies: The pie sellers carry any message across town for a copper, and remember it.
  tavern:
    name: Tsar’s tavern
    keeper: sworn tapster
    text: Drink, dice and people for hire; no food. Takes anything in pledge and asks nothing.
    details:
      naked: A man by the stove has drunk away everything but his cross, and offers a secret for a shirt.
      wives: It is forbidden to fetch a drinker home, so the wives wait outside in a row.
      pledge: A boyar’s sable hat has hung among the pledges for a year. Nobody dares ask whose.
      informer: The quiet man in the corner reports every word said about the Tsar.
  inn:
    name: Inn
    keeper: innkeeper
    text: Meals, beds and stabling. Guests must be reported to the voivode’s office.
    details:
      stove: The place on top of the stove goes to whoever tells the best story.
      chest: A guest left a chest last winter, paid for a year, and said not to put it near the fire.
      calf: A calf lives in the best room, and is not to be moved.
      door: The household leaves porridge for the house spirit. Something eats it.
  smithy:
    name: Smithy
    keeper: smith
    text: Sells, buys and mends weapons and armour. Bows and arrows come from a neighbour.
    details:
      deaf: The whole family is deaf from the hammers; bargaining is done in chalk.
      mail: A mail shirt on the wall was torn open from the inside.
      teeth: Also draws teeth, and keeps them in a jar.
      fetters: A rush order for forty pairs of fetters has come, and nobody knows for whom.
  gunners:
    name: Gun yard
    keeper: master gunner
    text: Sells firearms, powder and shot that the garrison’s books list as spoiled.
    details:
      cannon: The one great cannon is called the Aunt. Hens nest in her.
      felt: Visitors leave pipes, flints and nailed boots at the gate.
      fingers: The three gunners have twenty-two fingers between them.
      silver: Will cast bullets from a customer’s own silver, and does not ask why.
  bonesetter:
    name: Bonesetter’s yard
    keeper: bonesetter
    text: Nurses the wounded, and buys potions after tasting a drop.
    details:
      roots: Keeps the roots under the floor, since owning them is evidence of sorcery.
      goat: Tries every remedy on a goat, which is in wonderful health.
      soldier: One patient has lain here for two years, and is only hiding.
      whisper: Whispers charms over each splint, and admits that the splint does the work.
  monastery:
    name: Monastery
    keeper: cellarer
    text: Lends money at a fifth a year, buys plate and books, and takes in the sick for next to nothing.
    details:
      prisoner: One monk was tonsured by force, and still signs himself prince.
      chronicle: The chronicler pays a dinner for any true account of the undead.
      cannon: It has more cannon than the kremlin, and better beer.
      hermit: A hermit walled into the gate tower answers one question a day, usually another one.
  bathhouse:
    name: Public baths
    keeper: bath keeper
    text: Steam and birch twigs for {fee}. Everyone comes on Saturday, unarmed; any rumour may be heard here.
    details:
      fourth: Nobody takes the fourth steam, which belongs to the bath spirit.
      brands: The keeper has seen every brand and whip scar in town, and can be bribed.
      river: Bathers run straight into the river, past the washerwomen, who award marks.
      thief: Clothes have been vanishing and coming back mended.
  silversmith:
    name: Silversmith
    keeper: silversmith
    text: Values any jewel truly for {fee}, and pays handsomely while the cash lasts.
    details:
      melt: Melts down whatever comes from a tomb the same day, and will not have it in the house overnight.
      marks: Knows every old family’s mark, and may mention a purchase to the heirs.
      blind: Is nearly blind, and tells gold from brass by taste.
      copy: Can copy any seal or key in two days, for ten times the proper fee.
  foreigner:
    name: Foreign traders’ yard
    keeper: agent of a Hamburg house
    text: Buys curiosities, magical ones above all, to ship abroad.
    details:
      tobacco: Sells tobacco under the counter. Buyers risk a slit nose.
      skeleton: The master keeps a wired skeleton, and the neighbours have seen it move.
      clock: A striking clock draws a crowd every hour, and pickpockets with it.
      notes: The master writes down all that he is told for a book, and believes all of it.
  yam:
    name: Post station
    keeper: elder of the post riders
    text: A cart and driver cost {fee} a day. The drivers will go within sight of any ruin, and wait until dusk.
    details:
      horse: A post horse came in last night with its saddle on backwards.
      envoy: A Persian envoy has been waiting nine days for horses, with a leopard.
      song: The drivers measure roads in songs, and are never out by more than a verse.
      bag: An undelivered letter under the Tsar’s seal lies on the shelf. Its addressee is dead.
  customs:
    name: Customs house
    keeper: customs head
    text: Weighs and stamps goods. Buys loot for the treasury, and gives a receipt that stops all questions.
    details:
      short: The year’s takings are short, and the head must make them up from his own purse.
      seized: Seized goods are auctioned on Fridays, in closed sacks.
      cat: The cat is on the payroll, and sits on the scales.
      rod: Every load is probed with an iron rod. Last week one screamed.
  wharf:
    name: Wharf
    keeper: boat owner
    text: A boat and two rowers cost {fee} a day. No papers are asked for after dark.
    details:
      catfish: A catfish under the planks has taken two dogs and a deacon’s hat.
      haulers: Haulers sleep in rows on the bank, with their price chalked on their soles.
      toll: Each crew throws a loaf to the river. The one that did not is still being looked for.
      wreck: At low water the ribs of a Cossack boat show, and a chain leading down.
  gaol:
    name: Gaol
    keeper: gaoler
    text: A pit within a stockade. A prisoner can be bailed for {fee}, and will follow whoever pays.
    details:
      alms: The prisoners are not fed, and are led round the torg in chains to beg.
      hangman: The post of hangman is vacant, and is offered to every stranger.
      robber: An old tomb robber is held here, and refuses to be let out.
      word: One prisoner has cried treason to put off his flogging, and now needs somebody to accuse.
  ragman:
    name: Rag dealer’s
    keeper: rag dealer
    text: Buys anything at any hour, pays badly and forgets faces.
    details:
      shrouds: Some of the linen has plainly been buried once.
      uniform: Can dress anyone as a monk or a musketeer by morning.
      children: A dozen street children bring in goods and news.
      own: Whatever is stolen from the party turns up here next day, fairly priced.
  scribe:
    name: Scribes’ booth
    keeper: public scribe
    text: Writes petitions and wills for {fee}, reads old script, and buys anything written.
    details:
      both: Writes for both sides in every lawsuit, and is proud of each.
      black: Keeps a black book of charms, all miscopied.
      slip: Was flogged for dropping a word from the Tsar’s title, and now checks everything thrice.
      wills: Holds the wills of six parties who went treasure hunting. None has been claimed.

rumour:
  how: Each is told over a drink or a purchase.
  of_temple: "{teller}, of the temple"
  quoted: {stated: "“{text}.”", exclaimed: "“{text}”"}
  sound: "True"
  idle: "False"
rumours:
  sound:
    passage: {text: "A passage runs from under the {gate} to the river.", truth: "It is flooded to the chest, and smugglers use it."}
    inspector: {text: "An inspector from Moscow is in town in disguise.", truth: "He is the beggar on the cathedral steps."}
    hoard: {text: "A pot of silver was buried here in the siege.", truth: "It holds 120 gp, and lies under the inn’s dunghill."}
    pay: {text: "The streltsy have not been paid for two years.", truth: "For 5 gp any sentry looks away."}
    ford: {text: "The {river} can be forded below the town.", truth: "At the three willows, waist deep; no guard watches it."}
    widow: {text: "A widow in the {sloboda} Sloboda still lays supper for her husband.", truth: "He comes, too. He is a zombie, and harmless so far."}
    serfs: {text: "Somebody in town sells new names to runaway serfs.", truth: "The archpriest’s son takes them from the burial book, at 10 gp each."}
    wolves: {text: "Wolves have left the woods on the road to {road}.", truth: "A wight has moved into the charcoal burners’ hut."}
    dowry: {text: "The voivode’s daughter reads forbidden books.", truth: "She has one spell, and would run away with any party that asked."}
    convoy: {text: "The fur tribute passes through this month.", truth: "Six guards bring it, and half the tavern knows the day."}
    sabre: {text: "The smith has a blade that is not for sale.", truth: "It is silvered, and is lent to anyone who swears to avenge a certain apprentice."}
    fool: {text: "The holy fool on the torg knows who will die next.", truth: "He sleeps in the poisoner’s porch, and sees who calls."}
    well: {text: "There is a door halfway down the kremlin well.", truth: "Behind it are forty rusty pikes and a keg of good powder."}
    debt: {text: "The richest merchant in the rows is ruined.", truth: "His bales hold straw. He would stake an expedition with borrowed money."}
    ringer: {text: "Somebody signals from the belfry at night.", truth: "The ringer tells robbers which guests left the inn with full purses."}
    survivor: {text: "One of last year’s treasure hunters came back.", truth: "She washes pots at the inn, and knows that silver hurts wights."}
    ice: {text: "The ice house by the torg is never opened.", truth: "A dead tax collector has lain in it since Shrovetide."}
    pigeons: {text: "Somebody in the slobodas gets news before the voivode.", truth: "A Polish prisoner keeps pigeons, and sells news at 1 gp an item."}
    sentry: {text: "The night sentry at the {gate} is made of straw.", truth: "The real one goes courting from midnight until cockcrow."}
    cannon: {text: "A cannon lies in the {river}.", truth: "It is bronze, and worth 150 gp to whoever brings eight oxen."}
    nun: {text: "A beggar on the torg was once a princess.", truth: "Her ring still opens doors in Moscow, and she would lend it for a kindness."}
    dice: {text: "Nobody has ever beaten the one-eared Cossack at dice.", truth: "His dice are loaded. He pays 10 gp to anyone who notices."}
    miller: {text: "The mill grinds at night with no grain in it.", truth: "Deserters make gunpowder there, and sell it at half price."}
    coffin: {text: "A carpenter has been paid for five coffins in advance.", truth: "The buyer asked how many there are in the party."}
    falcon: {text: "One of the Tsar’s falcons is loose near the town.", truth: "It roosts on the cathedral. The reward is 50 gp; harming it is treason."}
    bridge: {text: "The bridge will not bear another loaded cart.", truth: "The money for new piles built the voivode’s porch."}
    mute: {text: "The mute water carrier can talk.", truth: "He hears everything at every back door, and tells it for a hot dinner."}
    barrow: {text: "Ploughmen have broken into a barrow outside the town.", truth: "Three skeletons guard a gold collar worth 90 gp."}
    twins: {text: "The hangman has been seen in two places at once.", truth: "He has a twin, who lets prisoners go for 30 gp."}
    horses: {text: "Stolen horses are sold back to their owners here.", truth: "A dyer on the podol changes a coat overnight, for 2 gp."}
    rivals: {text: "Another band has been buying rope and torches.", truth: "There are six of them, and they mean to rob whoever comes back laden."}
    cellar: {text: "A house on the podol is let for nothing, and nobody stays.", truth: "The knocking is a prisoner, digging out from the cellar next door."}
    pilgrims: {text: "The blind pilgrims on the torg can see.", truth: "They mark rich yards for a gang, with a chalk cross on the gatepost."}
    midwife: {text: "A midwife was taken blindfold to a birth last week.", truth: "The child is the voivode’s grandson, and she counted the steps."}
    sturgeon: {text: "A fisherman found a key inside a sturgeon.", truth: "It opens the kremlin’s postern, and he would take 5 gp for it."}
    pardon: {text: "A blank pardon with the Tsar’s seal is for sale.", truth: "It is genuine. A courier lost it at dice, and the winner asks 200 gp."}
  idle:
    relic: {text: "A saint’s finger in the cathedral closes wounds.", truth: "It does nothing; the sexton charges 2 gp a touch."}
    witch: {text: "The bonesetter turns into a magpie.", truth: "A rival started the tale, and it may yet end in a burning."}
    library: {text: "The old princes’ library is walled up in the kremlin.", truth: "Three people sell maps to it, all different."}
    tsar: {text: "The Tsar is coming on pilgrimage.", truth: "The voivode says so each year, and collects for the welcome."}
    rusalka: {text: "A drowned girl sings under the bridge.", truth: "It is a smugglers’ lookout, with a good voice."}
    charm: {text: "A Cossack sells a charm against bullets.", truth: "It costs 15 gp. Nobody has come back to complain."}
    vampire: {text: "The guba elder is never seen by day, and casts no shadow.", truth: "He drinks."}
    fern: {text: "Gold lies where lights burn on the bank of the {river}.", truth: "They are poachers’ torches, and the poachers shoot."}
    amnesty: {text: "Whoever kills one of the undead is freed from tax for life.", truth: "The clerk takes 3 gp for the application all the same."}
    salt: {text: "The dead cannot cross a line of salt.", truth: "They can. The tale comes from a salt merchant."}
    spy: {text: "The innkeeper cuts the throats of rich guests.", truth: "They leave before dawn to dodge the bill."}
    war: {text: "The Swedes have taken {road}.", truth: "A dealer wants to buy up horses cheaply."}
    comet: {text: "The world will end on Friday week.", truth: "A pedlar says so in every town, and buys up furniture."}
    goat: {text: "The black goat on the torg is a bewitched boyar.", truth: "Its owner has collected 40 gp towards the cure."}
    spring: {text: "A spring outside the {gate} restores youth.", truth: "The old woman who goes in and the girl who comes out are partners."}
    beards: {text: "Beards are to be taxed by the inch.", truth: "The barbers started it, and have never been busier."}
    serpent: {text: "A fiery serpent visits a soldier’s wife by the chimney.", truth: "It is a neighbour, with a lantern."}
    ataman: {text: "A dead ataman’s boat, full of gold, surfaces in the {river} at full moon.", truth: "A ferryman charges 1 gp to row people out to wait."}

hire:
  how: "Ask at the {place}. Whoever hires them feeds them."
  share: "{wage} and half a share"
terms:
  advance: Wants a week’s pay in advance, for a mother.
  burial: Asks for a written promise of a decent burial.
  last: Will not walk last in line.
  leave: Must be out of town by tomorrow, and will not say why.
  dog: Comes with a dog, which must be fed too.
  fasts: Keeps every fast, and expects the same of others.
  debt: Owes the tavern 8 gp, and cannot leave until it is paid.
  brother: Is looking for a brother who went with another party.
  boots: Needs boots.
  sober: Is excellent until the first drink.
  oath: Has sworn never to open a coffin.
  first: Wants first pick of any clothes that are found.

loot: {jewellery: Jewels, arms: Arms, potions: Potions, scrolls: Scrolls, magic: Magic}
selling:
  buyer: Buyer
  cash: Cash, gp
  how: >-
    Each pays this share of a thing’s worth, until the cash runs out; it is back in a week. Arms are worth their list
    price. Unless a price is given, a potion is worth {rules.town.worth.potions} gp, a scroll {rules.town.worth.scrolls} gp
    a spell, and any other magic item {rules.town.worth.magic} gp.
  temple: >-
    Besides coin, it holds {treasure} gp in valuables. Take them to {name}, who pays {rate}%
    and has {cash} gp in hand.
  at_once: That is enough for all of it.
  by_weeks: To buy all of it would take {weeks} {weeks:week|weeks}.

shelves:
  food: food and lodging
  drink: drinks
  clothes: clothes
  church: church goods
  weapons: weapons
  armour: armour and shields
  firearms: firearms
  ammunition: powder and arrows
  gear: gear and supplies
prices:
  dear: "{seller}, dear just now"
  lot: "{name} ({uses})"
wares:
  pie: pie
  meal: cabbage soup and porridge
  feast: feast with sturgeon
  bench: night on a bench
  room: night in a room
  kvass: jug of kvass
  beer: jug of beer
  mead: jug of mead
  vodka: cup of vodka
  rhenish: flask of Rhenish
  bast-shoes: bast shoes
  boots: boots
  shirt: linen shirt
  sarafan: sarafan
  kaftan: cloth kaftan
  sheepskin: sheepskin coat
  fur-hat: fox hat
  sable-coat: sable coat
  crutch: crutch
  wooden-leg: wooden leg
  hook: iron hook
firearms:
  weapon: Weapon
  damage: Damage
  range: Range, ft
  reload: Reload
  how: >-
    Attack as with a bow. Reloading takes the rounds shown. A natural {rules.equipment.firearm_misfire} or less misfires,
    as wet powder always does: reload. A shot is heard rooms away.

repairs:
  armour: Armour or a shield
  weapon: A weapon
  firearm: A firearm
  line: "{name}, {days} {days:day|days}, {percent}% of its list price ({example}: {cost})."
  limbs: "{name} also sells aids, which undo no wound: {aids}."
restoration:
  name: Drained levels (our addition)
  how: >-
    {place}: {days} {days:day|days} of vigil and an offering win back one level, with its health. The offering is
    {gp_per_level} gp times the level regained.
rest:
  how: >-
    From 0 health it takes {days} {days:day|days} of full rest before wounds begin to heal, then a day for each.
    Nursing makes it no quicker, but an inn will not keep someone who cannot stand.
  abilities: Ability points that can return do so at one a day.
  lost_rests: Add a day for each rest that the wound has cost (up to {most}).
  stay: With board
  day: A day
  wounds: "{n} {n:wound|wounds}, {days} {days:day|days}"
