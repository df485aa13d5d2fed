postern: Knows a way under the town wall.
fence: Knows who buys grave goods without questions.
ford: Knows a ford that saves a day’s journey.
survivor: Can find the sole survivor of the last expedition.
bribes: Knows the right bribe for every official.
hideout: Offers a dry loft where nobody will look.
cart: Can borrow a horse and cart, no questions asked.
wights: Has seen plain iron fail against a wight, and silver bite.
ghouls: Knows that a healing potion ends a ghoul’s paralysis.
mummies: Has heard, rightly, that mummies burn.
weather: Foretells tomorrow’s weather without fail.
barrow: Knows a barrow on which snow never lies.
convoy: Knows when the tax convoy leaves, and by which road.
hermit: Knows the path to a hermit who reads any script.
surety: Will stand surety for a stranger in court, once.
password: Knows this week’s password at the gates.
potion: Knows a widow with a healing potion to sell.
robbers: Knows the whistle that gets one past the robbers.
ambush: Has heard someone asking about the party.
builder: Knows a rhyme that lists an old temple’s traps.
cache: Saw where a dying soldier hid six pistols.
ferry: Is owed a night crossing by the ferryman.
silver-cheap: Knows where to get a silver dagger at half price.
empty-house: Knows that the empty house has a stair to the catacombs.
garrison: Knows which stretch of wall goes unwatched.
drill: Can teach porters to hold a line, in a day.
comrades: Can find three old comrades for hire by nightfall.
steppe: Knows every well between here and the Don.
damp-powder: Can get powder and shot at half price.
old-days: Remembers the old temple before it was shut.
roofs: Knows the way across town by the roofs.
liar: Can tell when someone is lying, and will say so.
riddle: Solves any riddle or cipher, given a night.
crowd: Can talk an angry crowd into going home.
mimic: Can copy any voice after one hearing.
safe-conduct: Can get a safe conduct through hobgoblin country.
map: Has mapped a temple’s first three rooms; asks 20 gp.
wards: Can tell a cursed scroll by the smell of its ink.
meeting: Knows where the cult buries its mistakes.
patron: Knows which great house pays for the candles.
