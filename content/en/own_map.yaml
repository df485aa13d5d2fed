unnamed: Room
added: Here tonight
hint: "“Here tonight” is what the story has brought into one of your rooms; tell it in your own words. Keep its bold things, and leave out any walls, roof or ground that your room does not have."
water: Water lies on the floor, ankle deep.
stairs_off: stairs down, beyond this map
patrons_key: "{lock}; the patron gives the party its key"
caption: "What the map says of itself, for you to use as a tall tale: “{text}”"
credit: The Circumrules are house rules from a blog of May 2018. The map is the referee’s own; the one-shot pace, the party’s gear and the forecast are our additions.
# The words that are understood in a map's exits, with commas between them.
exit_words:
  outside: outside, out, entrance, exit
  open: open, opening, arch, archway, passage, corridor, gap
  door: door, doors, gate, trapdoor, hatch
  locked: locked, lock
  grate: grate, grating, portcullis, bars
  secret: secret, hidden, concealed
  stairs: stairs, stair, steps, staircase, ladder
  filler: to, the, a, an, room, via, by, up, down
