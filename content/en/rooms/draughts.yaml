# Rooms beyond the dungeon’s ending, which hold only the whistle of draughts.
note: The draught holds one thin note.
feather: A feather circles about and never settles.
whistle: Wind whistles through a gap in its teeth.
swept: The wind has swept the place quite bare.
cobweb: An empty cobweb swells like a sail.
two: Two draughts meet here and quarrel.
ripples: Blown dust lies in ripples, without a footprint.
hook: A lamp hook squeaks in the moving air.
tune: The whistling almost becomes a tune.
straw: A straw skitters from wall to wall.
fields: The draught smells of distant fields.
flame: The torch flame lies flat and flutters.
chimney: Air howls overhead, as in a winter chimney.
rag: A rag on a nail waves to nobody.
sigh: The whole place lets out one long sigh.
paint: Wind has licked the paint off the walls.
whirl: A little whirl of dust rises, bows and falls.
sleeves: Cold air feels its way up every sleeve.
lull: The whistling stops, draws breath and goes on.
bark: A curl of birch bark rocks to and fro.
words: The draught carries words off before they are heard.
shard: Air hums over the neck of a broken jug.
tracks: The party’s tracks blow away behind them.
mica: A flake of mica buzzes in a crack.
thistledown: Thistledown drifts through, on its way elsewhere.
back: "The wind pushes gently at the back: go home."
ash: Grey ash snakes along the foot of the wall.
pipes: Every crack pipes on a different note.
rope: A frayed rope end ticks against the wall.
hush: The draught says “hush”, over and over.
