salt-row:
  name: Salt Row
  text: Shops below and lodgings above, with walls one plank thick.
ferry:
  name: The Ferry Landing
  text: A dozen huts, and a fire where everyone waits for the boat.
st-nicholas:
  name: St Nicholas’s Parish
  text: They meet in the church porch, where the parish chest is kept.
crooked-well:
  name: The Crooked Well
  text: Six yards share one well, and all the news.
hay-market:
  name: The Hay Market
  text: Loud until noon; after that, everyone is in the cookshop.
widows-yard:
  name: The Widow’s Yard
  text: A great house let out by the corner, with a single stove.
ravine:
  name: Beyond the Ravine
  text: One footbridge leads here, and it is taken up at night.
mill-dam:
  name: The Mill Dam
  text: Those waiting for their flour sit here for days, and talk.
guest-yard:
  name: The Traders’ Yard
  text: Storerooms round a court. The gate is barred at dusk.
wall-end:
  name: Under the Wall
  text: Lean-tos against the town wall, built without leave.
bath-lane:
  name: Bathhouse Lane
  text: It runs down to the river. On Saturdays everyone is here.
pie-end:
  name: The Friday Brotherhood
  text: They brew together for feast days, and drink from one ladle.
first-fire:
  name: The Big Fire
  text: They have the best place in camp, and eat first.
carts:
  name: The Baggage Carts
  text: They sleep under the carts, and know what is in them.
boat:
  name: The Leaky Boat
  text: They came down the river together, baling by turns.
hayloft:
  name: The Hayloft
  text: They share the loft of an inn, and one blanket in three.
kettle:
  name: The Copper Kettle
  text: They bought one kettle between them, and cannot part.
vanguard:
  name: The Early Risers
  text: First on the road, and first at the next tavern.
stragglers:
  name: The Stragglers
  text: They come in after dark, with hens from nowhere.
barn:
  name: The Threshing Barn
  text: They wintered in it, and still owe the owner.
don:
  name: The Don Tent
  text: Songs until midnight, and every quarrel put to a vote.
horse-lines:
  name: The Horse Lines
  text: They mind the horses, and see who leaves by night.
gate-ten:
  name: The Gate Watch
  text: They search the carts, and live better than the rest.
corner-tower:
  name: The Corner Tower
  text: The coldest post, given as a punishment.
powder-cellar:
  name: The Powder Cellar
  text: No fire is allowed, so they sit in the dark and talk.
night-round:
  name: The Night Round
  text: They walk the walls until dawn, and sleep all day.
gun-yard:
  name: The Gun Yard
  text: Five cannon, each with a name, and a shed with a stove.
outriders:
  name: The Outriders
  text: A week in the steppe, then a week in the tavern.
lock-up:
  name: The Gaol Guard
  text: They eat half of what is brought for the prisoners.
water-stair:
  name: The Water Stair
  text: They guard the hidden way to the river, and fish from it.
granary:
  name: The Granary Guard
  text: They keep the siege grain, with eleven cats.
beacon:
  name: The Beacon Post
  text: A hut and a tar barrel, an hour’s ride out.
first-table:
  name: The First Table
  text: They eat together on Thursdays, behind closed shutters.
barefoot:
  name: The Barefoot
  text: They leave their shoes at a barn door, in a ring.
spinners:
  name: The Spinners
  text: Their meetings pass for a spinning party.
mourners:
  name: The Mourners
  text: They go to every funeral, and stay behind.
ark:
  name: The Little Ark
  text: They have dug a room under a cabbage patch.
silent:
  name: The Silent
  text: They sit for an hour without a word, and then vote.
lamp:
  name: The Lamp Keepers
  text: They pass one flame from house to house.
thirsty:
  name: The Water Carriers
  text: They meet at the ice hole or the ford, before dawn.
latecomers:
  name: The Latecomers
  text: They joined in the hungry year, for the bread.
doorkeepers:
  name: The Doorkeepers
  text: Each has a house with two ways out.
keepers:
  name: The Keepers
  text: Each is found at a numbered place on the town’s map.
rulers-and-guests:
  name: Rulers and Guests
  text: Those who govern the town, and those who have come to it for a while.
