sea: To see the sea once.
dream: To learn why {he|she} dreams of a door under water.
friend: News of a friend who went into the old temple.
bones: To bring a grandfather’s bones home for burial.
lawsuit: A witness, true or not, for a nine-year lawsuit.
sleep: One night without the knocking in the cellar.
horse: To get back a stolen piebald mare.
ransom: 80 gp to ransom a cousin from the Crimea.
bell: To give the parish a bell louder than the next one’s.
siberia: Companions for the road to Siberia.
apology: A public apology from an old enemy.
godchild: A safe place for a wayward godchild.
lake: To hear the bells of the town under the lake.
house-spirit: To coax back a house spirit that has taken offence.
last-word: To learn what a dying aunt meant by “the third step”.
comet: To be told that the comet means nothing.
mushrooms: To find out where a neighbour gets those mushrooms.
white-sea: A unicorn’s horn, as a guard against poison.
icon: To redeem the family icon from pawn, for 30 gp.
well: To know what has spoilt the water in the well.
letter: A letter carried to Astrakhan, unread.
curse: To be rid of a curse, which is imaginary.
dog: To find a dog that ran into a barrow.
arsonist: The name of whoever set last year’s fire.
fern: To find the fern flower on Midsummer Night.
chess: To beat a certain monk at chess, just once.
vow: Someone to make a vowed pilgrimage in {his|her} place.
sober: To stay sober until the autumn fair.
pepper: To taste pepper, lemons and sugar in one day.
song: The last verse of a half-remembered lullaby.
neighbour: A roof one log higher than the neighbour’s.
prisoner: To prove that a friend in gaol is innocent.
follower: To know who has been following {him|her} all week.
chest: To open an inherited chest without breaking it.
elephant: Proof that elephants exist, to win a bet.
grave: A guard for a fresh grave, for three nights.
advice: To be asked for advice, for once.
wolves: The hide of the wolf that walks on two legs.
village: To learn why {his|her} home village stands empty.
petition: To put a petition into the Tsar’s own hand.
pigeons: A pair of tumbler pigeons that are not for sale.
silver: A silver blade, before the next new moon.
lodger: To be rid of a guest who came two winters ago.
rescuer: To find and thank a stranger who once saved {him|her}.
wings: Backing for a pair of mica wings.
clock: To own a clock that strikes.
forgiven: To be forgiven by someone who is dying.
twin: To meet the double whom people keep seeing.
portion: A fair share of an uncle’s buried hoard.
dowry: A dowry of 40 gp, and her own choice of groom.
prove: To do one thing that the elders cannot laugh at.
heir: Someone worthy to inherit what {he|she} knows.
coffin: A good oak coffin, with a lid that stays shut.
cure: A cure for the fever that returns each spring.
match: To meet his match at the Shrovetide fights.
letters: To learn to read, without anyone knowing.
book: A book said to be walled up in a crypt.
precedence: A seat above a rival family at table.
recall: To be recalled to Moscow, with honour.
monopoly: The sole right to trade in potash.
roof: 60 gp to mend the church roof.
sign: One sign that anybody hears the prayers.
back-pay: Three years’ back pay.
shop: A stall in the front row of the market.
cow: A cow of {his|her} own.
winter: A warm corner for the winter.
boots: Boots. Real ones, of leather.
courage: To stand {his|her} ground, just once.
good-death: A fight worth a song.
own-voice: A voice that is not borrowed from anyone.
banner: To recover {his|her} war band’s lost banner.
table: To be asked to stand as a godparent.
spell: A look into another wizard’s book.
own-band: To lead the company {himself|herself}.
transfer: A posting anywhere but here.
raise: To speak once more with a dead child.
leave: To leave the cult, and live.
deathless: Never to die, whatever it costs others.
sturgeon: To catch the sturgeon that took {his|her} best knife.
name-day: One guest of rank at {his|her} name-day feast.
tooth: Someone brave enough to pull a bad tooth.
swarm: To get back a swarm that settled in a crypt.
sister: Word of a sister who married into Lithuania.
mirror: To see {himself|herself} in a Venetian mirror.
oath: To be released from an oath sworn while drunk.
spring: To find the spring that cured a grandmother.
raven: To be rid of a raven that calls {him|her} by name.
debt-dead: To repay 12 gp to a man who has died.
apple: A graft from the monastery’s guarded apple tree.
tale: To hear the end of a tale whose teller was arrested.
