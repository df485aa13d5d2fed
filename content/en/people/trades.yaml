voivode:
  name: voivode
  tool: the town’s seal
  offer: Can open any gate, gaol or storehouse, and expects a gift first.
dyak:
  name: dyak (state secretary)
  weapon: penknife
  tool: a silver inkwell
  offer: Can make any petition reach the top of the pile, or vanish.
guba-elder:
  name: guba elder (sheriff)
  tool: a list of wanted robbers
  offer: Pays 25 gp for a robber taken alive, and knows their lairs.
customs-head:
  name: customs head
  weapon: steelyard
  tool: the customs book
  offer: Knows what every cart brought into town, and for whom.
town-elder:
  name: town elder
  tool: the tax roll
  offer: Can raise twenty townsmen with axes in an hour.
boyarynya:
  name: boyar’s lady
  weapon: cane
  tool: the keys of the manor
  offer: A word from her gets an audience with anyone in the district.
landholder:
  name: petty landholder
  tool: a much-folded grant of land
  offer: Will lend two horses to anyone who finds his runaway serfs.
clerk:
  name: chancery clerk
  weapon: penknife
  tool: a pot of glue for scrolls
  offer: For 2 gp, copies any paper in the chancery overnight.
scribe:
  name: market scribe
  weapon: penknife
  tool: an inkhorn and quills
  offer: Reads old scripts, and draws a fair map as he walks.
bailiff:
  name: bailiff
  tool: a pair of leg irons
  offer: For 5 gp, gives a day’s warning of any arrest.
executioner:
  name: executioner
  tool: a knout
  offer: Remembers what each condemned prisoner said last.
interpreter:
  name: interpreter
  tool: a word list in four tongues
  offer: Speaks Tatar, Polish and the tongue of the hobgoblins.
post-driver:
  name: post driver
  tool: a whip and a travel warrant
  offer: Halves the time of any journey by road.
priest:
  name: priest
  tool: a worn prayer book
  offer: Knows who lies in every grave, and which were dug in haste.
abbot:
  name: "{abbot|abbess}"
  tool: the key of the monastery library
  offer: Can give sanctuary, and a sight of the old chronicles.
monk:
  name: "{monk|nun}"
  tool: a leather rosary
  offer: Nurses the wounded for nothing, and reads at them throughout.
sexton:
  name: sexton
  weapon: candlestick
  tool: the belfry key
  offer: From the belfry, sees who leaves town by night.
wafer-baker:
  name: church-bread baker
  weapon: rolling pin
  tool: a carved bread stamp
  offer: Knows every quarrel and betrothal in the parish.
merchant:
  name: merchant
  tool: a bag of counting stones
  offer: Will advance 100 gp for a quarter of the loot.
fur-trader:
  name: fur trader
  tool: a sample sable pelt
  offer: Has a cabin and a friend on every northern river.
moneylender:
  name: moneylender
  tool: a bundle of debt notes
  offer: "Lends up to 200 gp on a pledge: six back for every five."
tavern-keeper:
  name: tavern keeper
  weapon: bung mallet
  tool: a measuring cup with a thick bottom
  offer: Knows who has been spending more than they earn.
innkeeper:
  name: innkeeper
  weapon: oven fork
  tool: a ring of keys
  offer: Holds the baggage of three guests who never came back.
smith:
  name: smith
  weapon: sledgehammer
  tool: tongs and a horseshoe
  offer: Will work through the night for anyone who pumps the bellows.
gunsmith:
  name: gunsmith
  tool: a bullet mould
  offer: Casts silver bullets from the customer’s own coin.
armourer:
  name: armourer
  tool: a pouch of rings and rivets
  offer: Can tell from a dent what weapon or claw made it.
bowyer:
  name: bowyer
  tool: fish glue and sinew
  offer: Makes arrows that whistle, burn or carry a line.
silversmith:
  name: silversmith
  tool: a touchstone
  offer: Values any jewel, and can often name its last owner.
locksmith:
  name: locksmith
  tool: files and key blanks
  offer: Cuts a key from a wax print in an hour.
icon-painter:
  name: icon painter
  weapon: scraper
  tool: squirrel brushes
  offer: Can date any wall painting, and see what was painted over.
herbalist:
  name: herbalist
  weapon: sickle
  tool: bunches of dried herbs
  offer: Names any potion or poison by its smell.
bonesetter:
  name: bonesetter
  tool: splints and linen
  offer: Can tell from a corpse how and when it died.
midwife:
  name: midwife
  weapon: shears
  tool: red thread and clean linen
  offer: Is let into any house at any hour, and knows whose child is whose.
bath-keeper:
  name: bath keeper
  weapon: ladle
  tool: a birch whisk
  offer: Has seen every scar, brand and bite mark in town.
baker:
  name: baker
  weapon: bread shovel
  tool: a string of warm rolls
  offer: Is up before dawn, and sees who comes home then.
butcher:
  name: butcher
  weapon: cleaver
  tool: a meat hook
  offer: Sells offal ripe enough to draw a ghoul off any trail.
brewer:
  name: kvass brewer
  weapon: mash paddle
  tool: a jug and two mugs
  offer: Can carry a person through any gate in an empty barrel.
chandler:
  name: chandler
  tool: a ball of wick
  offer: Knows who buys black candles by the dozen.
tanner:
  name: tanner
  weapon: fleshing knife
  tool: a roll of rawhide
  offer: Knows the drains under the town, and minds no smell.
tailor:
  name: "{tailor|seamstress}"
  weapon: shears
  tool: needles and a measuring cord
  offer: Can dress anyone as a monk or a musketeer by morning.
potter:
  name: potter
  tool: clay whistles
  offer: Makes thin flasks that never fail to shatter.
carpenter:
  name: carpenter
  tool: a plumb line and a chisel
  offer: Bridges a pit or bars a door in one turn, given timber.
mason:
  name: mason
  weapon: pick
  tool: a trowel and chalk
  offer: Can tell new stonework from old, and a hollow wall from solid.
laundress:
  name: laundress
  weapon: washing bat
  tool: a lump of lye soap
  offer: Knows whose shirts came in bloody last week.
matchmaker:
  name: matchmaker
  weapon: cane
  tool: a knotted tally of dowries
  offer: Knows to a coin what each family in town is worth.
pedlar:
  name: pedlar
  tool: a tray of ribbons and needles
  offer: Carries a message to any village, and brings back the news.
gravedigger:
  name: gravedigger
  weapon: spade
  tool: a measuring rod
  offer: Can tell whether a grave was opened from above or below.
watchman:
  name: night watchman
  tool: a wooden rattle
  offer: Unlocks the street barriers at night, and forgets faces.
ploughman:
  name: "{ploughman|peasant woman}"
  weapon: threshing flail
  tool: a bag of seed rye
  offer: Knows a field where the plough keeps striking a vault.
miller:
  name: miller
  tool: a millstone chisel
  offer: Can drain the millpond, and knows what lies at the bottom.
beekeeper:
  name: wild-honey gatherer
  tool: climbing irons
  offer: Climbs any trunk or pillar, and lets down a rope.
fisher:
  name: "{fisherman|fishwife}"
  weapon: fish spear
  tool: a casting net
  offer: Has a boat for six, and knows every ford and backwater.
trapper:
  name: trapper
  weapon: boar spear
  tool: wire snares
  offer: Tells from tracks how many passed, and whether they lived.
charcoal-burner:
  name: charcoal burner
  tool: embers in a clay pot
  offer: Knows the forest paths, and which ruins show lights at night.
cook:
  name: camp cook
  weapon: ladle
  tool: a cauldron
  offer: Makes three days’ rations last for four.
porter:
  name: porter
  tool: a carrying frame
  offer: Carries a double load all day without complaint.
torchbearer:
  name: torchbearer
  tool: a tinderbox
  offer: Has been underground twice, and remembers each turning.
barge-hauler:
  name: barge hauler
  weapon: boat hook
  tool: a hauling strap
  offer: Can drag off a slab that would take two others.
minstrel:
  name: minstrel
  tool: a fiddle and a mask
  offer: Can have the whole town singing a rumour by Sunday.
bear-leader:
  name: bear leader
  tool: a drum and a chain
  offer: The bear will not fight, but nobody else knows that.
beggar:
  name: beggar
  weapon: crutch
  tool: a wooden bowl
  offer: For a loaf, watches any door all day unnoticed.
holy-fool:
  name: holy fool
  weapon: poker
  tool: a penitent’s iron chains
  offer: May say anything to anyone, and nobody dares strike back.
musketeer:
  name: musketeer
  tool: a coil of slow match
sergeant:
  name: musketeer sergeant
  tool: a tally of the watches
  offer: Decides who guards which gate, and can be persuaded.
captain:
  name: musketeer captain
  tool: a staff of command
  offer: Can lend ten musketeers for a day, off the books.
gunner:
  name: gunner
  weapon: linstock
  tool: a powder measure
  offer: Given a keg of powder, can bring down any door or wall.
gatekeeper:
  name: gatekeeper
  tool: a key as long as a forearm
  offer: Remembers everyone who went out and did not come back.
drummer:
  name: drummer
  tool: a drum
  offer: Knows the signals for alarm, sally and retreat.
sutler:
  name: sutler
  tool: a tally of soldiers’ debts
  offer: Half the garrison owes her money, and will do her a favour.
cossack:
  name: Cossack
  tool: a horsehair lasso
sellsword:
  name: sellsword
  tool: a whetstone
fist-fighter:
  name: fairground fighter
  tool: rags to bind the fists
conjuror:
  name: fortune teller
  tool: forty-one beans for divining
treasure-seeker:
  name: treasure seeker
  tool: an iron probe
