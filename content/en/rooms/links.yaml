# Pairs that tie two rooms together; {room} is the other room’s number.
tube:
  here: A clay pipe in the wall carries every whisper to room {room}.
  there: A plaster ear on the wall speaks with the sounds of room {room}.
cord:
  here: A greasy cord rings a handbell in room {room}, drawing whatever is there to stare at it.
  there: A handbell hangs on a cord from room {room}; anyone here turns to look when it rings.
