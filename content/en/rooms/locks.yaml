# A lock, and how its key lies in another room.
horse:
  lock: a padlock shaped like a horse
  key: A key with a horseshoe bow hangs on a nail.
pike:
  lock: a lock shaped like a pike’s jaws
  key: A key shaped like a minnow dangles from a fishing line.
