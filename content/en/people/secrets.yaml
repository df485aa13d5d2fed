name: Lives under a dead traveller’s name.
fire: Started the great fire, by accident.
informer: Reports on strangers to Moscow, at 1 gp a head.
tobacco: Sells forbidden tobacco.
coins: Passes copper coins washed with silver.
bite: Hides a bite that has not healed in a month.
cellar: Keeps a dead uncle in the cellar; he still walks.
old-rite: Prays by the banned old books.
idol: Feeds a wooden idol behind the bathhouse.
perjury: Swore falsely, and a man was exiled for it.
grave-ring: Robbed a grave; its owner has begun to visit.
left-behind: Shut a door on a friend in a crypt, and ran.
swedes: Sells the Swedes news of the town’s walls.
robbers: Tells robbers which travellers are worth it.
sleepwalks: Sleepwalks, and wakes at the graveyard gate.
fugitive: Is hiding a runaway serf.
hoard: Has 120 gp of someone else’s under an oak.
will: Burnt a will that named someone else.
alms: Leaves money at poor doors by night, in penance.
pretender: Believes {himself|herself} a child of the late Tsar.
lampoon: Made up the rude song about the voivode.
plague: Slipped through a plague cordon to get here.
poison: Has bought poison, and not yet decided.
witness: Saw a murder, and the killer knows it.
voice: Hears a voice from wells, and has begun to obey.
dice: Has diced away money held in trust.
still: Runs an unlicensed still in the woods.
relic: Swapped the church’s relic for a sheep’s bone.
child: Pays for a child being raised in another town.
blackmail: Pays a blackmailer 5 gp each month.
drowned: Drowned last spring, and walked home. Feels well.
guide: Sent the last band of heroes the wrong way, for pay.
rebel: Rode with the rebels, and still has their seal.
doll: Keeps a wax doll of a neighbour, full of pins.
tunnel: Is digging towards the treasury, a bucket a night.
sight: Is going blind, and gets by on memory.
bargain: Promised a pale stranger three guests by midwinter.
body: Knows where the missing tax collector is buried.
boundary: Moves boundary stones by night, for a fee.
fast: Eats meat all through Lent.
flight: Has a cart packed, and means to vanish on Friday.
shadow: Has cast no shadow since Easter, and keeps to the shade.
horse: Stole the best horse in the district, and has dyed it.
bell-rope: Rang a false alarm, and three died in the crush.
guest: Invited a vampire in once. It has been very polite.
abandoned: Has a wedded {wife|husband} in a town that {he|she} avoids.
rat: Takes advice from a rat, and it has been good.
letters: Has opened a letter meant for the Tsar.
buried: Once helped to bury someone who was still knocking.
hero: Took the credit for a dead man’s brave deed.
black-book: Keeps a black book that whispers at night.
key: Has a copy of the key to the town gaol.
killed: Killed a man with one blow, not meaning to.
purses: Cuts purses at fairs, for the thrill.
dying: Has been given until the first snow.
cipher: Has broken the cipher of the Tsar’s couriers.
duped: "Carries parcels for a “kind man”: they hold bones."
betrothals: Is betrothed in three different towns.
pedigree: The family tree was bought from a forger.
ruined: Is ruined; the chests are full of sand.
embezzles: Has taken 300 gp of public money; an audit is due.
unbeliever: Has not believed a word of it for years.
weights: Keeps two sets of weights.
serf: Is a runaway serf, with 20 gp on {his|her} head.
high-born: Was born to a great house, now in disgrace.
miser: Has 90 gp sewn into {his|her} rags.
deserter: Deserted from another regiment.
blood: Has never been in a fight, for all the stories.
overheard: Can repeat a treasonous talk, in both voices.
scout: Counts the town’s guns for a war band.
khan: Is the heir of a hobgoblin warlord.
stolen-book: "{His|Her} spell book’s owner is alive, and looking."
sells-out: Will sell the company’s plans for 50 gp.
skims: Kept the best jewel from the last share-out.
powder: Has sold powder, and topped up the kegs with ash.
postern: Opens the postern at night for someone in a hood.
spy: Joined the cult as the bishop’s spy, and is wavering.
chosen: Is to be the next sacrifice, and has guessed it.
fraud: Faked the first wonder; the later ones were real.
cow: Sold the same cow to three people, and still has it.
twin-grave: Has found a fresh grave with {his|her} own name on it.
bear: Feeds an escaped dancing bear in the woods.
latin: Was baptised by the Poles, and prefers their prayers.
ice: Let go of a drowning man, to save a new hat.
clapper: Stole a bell’s clapper, to sleep late.
foundling: Left a baby at a rich door, and walks past it daily.
falcon: Shot the Tsar’s falcon, and ate it.
bathhouse: Lost a year of life to the bathhouse spirit, at dice.
salt-pan: Boils salt by night, and pays no duty.
wolf-skin: Keeps a wolf skin, and wakes with muddy feet.
prophecy: Foretold a death for a joke, and it came true.
pilgrim: Never made the pilgrimage that {he|she} is known for.
sables: Found forty sables in a ditch, and dares not sell them.
ransom-kept: Collected for a burnt village that does not exist.
brother: Has a brother who leads a band of robbers.
crown: Uses a crown from a barrow as a pot stand.
dead-talk: The newly dead ask {him|her} to pass on messages.
star-book: Has cast the Tsar’s horoscope, which is treason.
dam: Opened the mill dam one night, and flooded a street.
mermaid: Owes a rusalka a comb, and avoids the river.
love-charm: Bought a love charm, and the wrong person ate it.
exile: Sends food and news to an exiled boyar.
confession: Hides where confessions can be overheard.
first-pledge: Has pawned {his|her} soul, and kept the ticket.
hobgoblin-pay: Showed hobgoblin raiders the ford, to save a cow.
ore: Has found silver ore on somebody else’s land.
memory: Remembers nothing before last winter, and bluffs.
mummer: Dances at fairs in a goat mask, in other towns.
stake: Was trusted to stake a corpse, and only said so.
