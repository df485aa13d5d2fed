# The sign of a patrol’s coming, fit for any monsters; {n} is their number.
flames: Every flame leans away from the way {n:it is|they are} coming.
clapper: A watchman’s clapper knocks, nearer each time.
dust: Dust hops on the floor, as if to a marching beat.
cold: Breath begins to steam, thicker by the moment.
scrape: Iron scrapes along a wall, pausing at each corner.
lantern: The green glow of a horn lantern comes first.
call: A far voice calls “Li-isten!”, and then calls it nearer.
chalk: Chalk ticks on the wall record each round; the next is overdue.
path: A path is worn through the dust, and it is fresh.
keys: A ring of keys jingles, stops, and jingles closer.
censer: A censer of burning hair is smelt well before it is seen.
latches: Latches are being tried, one after another.
snuffing: "{n:It puts|They put} out every light on the way; the dark comes first."
fugitive: "{n:It hunts|They hunt} a runaway corpse, calling it by name."
sledge: "Runners screech on stone: {n:it is|they are} out collecting bodies."
tracks: "{n:It follows|They follow} the party’s tracks, sweeping them up with a broom."
eyes: The painted eyes on the wall all slide one way.
drum: A slack drum thuds every tenth step.
flasks: The water shivers in every flask.
hymn: A funeral hymn approaches, at marching pace.
frost: Frost runs ahead of {n:it|them} along the floor.
earth: A smell of opened earth rolls in.
count: A voice is counting the rooms aloud, and this one is next.
bells: Harness bells jingle, sewn to something that is no horse.
silence: All the small noises of the temple stop together.
ball: A ball of grey yarn rolls in; {n:it is|they are} following the thread.
staff: A staff strikes three times at every threshold.
shadows: The party’s shadows edge round to hide behind them.
relief: "{n:It comes|They come} to relieve a sentry, whose boots still stand here."
decree: A decree against the living is being cried from room to room.
chain: A chain drags, with an empty collar bouncing at its end.
sniff: A voice complains, not far off, that it smells the living.
dropped: A glove lies here; {n:it is|they are} coming back to look for it.
hourglass: A sandglass hangs on a nail, nearly run out; {n:it comes|they come} to turn it.
teeth: Teeth chatter somewhere, and then the party’s join in.
tithe: "A collecting box rattles: {n:it is|they are} gathering a tithe of teeth."
