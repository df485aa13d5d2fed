# One detail for the senses, by the air of the room.
dry:
  wax: It smells of candles just snuffed.
  grit: Fallen plaster crunches like snow.
  late-echo: The echo comes a breath too late.

damp:
  collar: Cold drops find the back of every collar.
  pond: It smells of a drained millpond.
  hiss: Torches spit and hiss.

cave:
  clay: Clay sucks at every boot.
  roots: Root hairs brush the face.
  river: A river mutters somewhere under the rock.
