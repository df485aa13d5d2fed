# The sign of a patrol’s coming, fit for any monsters; {n} is their number.
flames: Every flame shrinks and leans over, away from something that is coming.
clapper: A watchman’s clapper knocks, nearer each time.
dust: Dust rolls in, ahead of something that is coming.
cold: Everyone breaks into a cold sweat as something draws near.
scrape: Iron scrapes along a wall, coming closer.
lantern: The green glow of a lantern bobs towards the party.
call: A sentry calls “Keep watch!” far off, and then much nearer.
chalk: A watchman’s rounds are chalked on the wall, and the next is due now.
path: A beaten path crosses here, and a mutter is coming along it.
keys: A ring of keys jingles, stops, and jingles closer.
censer: A smell of old graves drifts in, and grows stronger.
latches: Someone nearby is trying latches, one after another.
snuffing: A voice is coming nearer, calling “Lights out!”
fugitive: A voice is coming this way, counting heads and losing count.
sledge: Sledge runners screech closer, and a voice asks for any bodies.
tracks: A voice asks whose tracks these are, and asks again, nearer.
eyes: Beetles come running past, all fleeing the same way.
drum: A slack drum thuds, nearer with every beat.
flasks: The water in every flask shivers as something approaches.
hymn: Someone is marching this way, droning a funeral song.
frost: A voice is coming this way, cursing last winter’s frost.
earth: A smell of opened graves rolls in, stronger by the moment.
count: A voice is counting its steps aloud, and getting closer.
bells: Small bells jingle closer, sewn to somebody’s shroud.
silence: Every small noise stops at once, as something draws near.
ball: A ball of grey yarn rolls in, and someone is following the thread.
staff: A staff knocks three times, and then three times nearer.
shadows: The shadows thicken on one side, and creep closer.
relief: A sentry’s empty boots stand here, and a voice calls that his relief is coming.
decree: A crier is coming this way, reading out a decree against the living.
chain: A dragging chain rattles closer.
sniff: A voice complains, not far off, that it smells the living.
dropped: A glove lies here, and a grumbling voice is coming back for it.
hourglass: A watchman’s sandglass hangs here, nearly run out; someone will come to turn it.
teeth: The sound of chattering teeth is coming closer.
tithe: A collecting box rattles closer, and a voice asks for spare teeth.
