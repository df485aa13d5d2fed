# How a secret door is found or opened, from either side.
flame: a flame flutters at the seam; push low
tile: press the one tile set upside down
hollow: sounds hollow; slides aside under a shoulder
scrape: curved scrapes on the floor; it pivots
ring: twist the only unrusted ring
eyes: press both eyes of a painted face
canvas: the masonry is painted felt; lift it
knock: a spot worn by knuckles; knock three times
bow: "bow low: the catch is at ankle height"
brick: pull the brick stamped with an eagle
soot: sooty handprints show where to push
nail: draw out a long, loose nail
tracks: footprints enter the wall; step where they do
slot: slide a blade into a greasy slot
frost: frost outlines it; warm the seam with a torch
cord: one hanging root is a cord; pull
two: two worn stones, far apart; press both together
shroud: a shred of shroud is caught in it; prise there
hook: hang something heavy on the empty hook
bird: turn a carved bird to face its mate
