# A lock, and how its key lies in another room.
horse:
  lock: a padlock shaped like a horse
  key: A key with a horseshoe bow hangs on a nail.
pike:
  lock: a lock shaped like a pike’s jaws
  key: A key shaped like a minnow dangles from a fishing line.
bear:
  lock: a lock in the jaws of an iron bear
  key: A key with a bear’s paw for a bow is stuck in a lump of old honey.
pood:
  lock: a barn padlock as big as a loaf
  key: A key as long as a forearm props up a sagging shelf.
screw:
  lock: a barrel padlock with a threaded hole
  key: A screw-shaped key has been used as a corkscrew, and left in the bung.
sun:
  lock: a brass lock with a sun’s face
  key: A key with brass rays gleams high on the wall, on a thread.
moon:
  lock: a black lock with a crescent keyhole
  key: A key with a crescent bit lies in a bowl of black water.
heart:
  lock: a heart-shaped padlock
  key: A key with a heart-shaped bow is plaited into a cut-off braid.
bone:
  lock: a lock cased in yellow bone
  key: A bone key does duty for one finger of a severed hand.
frost:
  lock: a lock furred with frost
  key: A key lies in its own patch of frost.
cockerel:
  lock: a lock crowned with a tin cockerel
  key: A key with a cock’s comb lies in a nest, among stone eggs.
red:
  lock: a lock daubed with red lead
  key: A red-painted key is baked into a loaf, one end showing.
german:
  lock: a German lock with all its springs showing
  key: A key with German lettering marks the place in a dropped book.
three:
  lock: a lock with three keyholes in a row
  key: A three-pronged key stands in a turnip, like a fork.
serpent:
  lock: a padlock like a snake biting its tail
  key: A wavy, scaled key lies inside a shed snakeskin.
wax:
  lock: a lock sealed over with green wax
  key: A key shows dimly inside a thick green candle.
axe:
  lock: a padlock shaped like an axe head
  key: A key like a tiny axe is tucked into a lost bast shoe.
mouth:
  lock: a lock with a bearded face, the mouth its keyhole
  key: A spoon-shaped key is clenched in the teeth of a skull.
