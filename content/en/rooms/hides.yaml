# Where a reward lies. A colon and the list follow; {spot} is where the map draws it.
open:
  satchel: In a dead pilgrim’s satchel
  hat: In an upturned fur hat on the floor
chest:
  hasp: In an iron-bound chest {spot}, its hasp rusted shut
  dowry: In a dowry chest {spot}, under yellowed linen
coffins:
  pillow: In a coffin {spot}, sewn into the pillow
  log: In a hollowed-log coffin {spot}, under birch leaves
sarcophagus:
  lid: In the sarcophagus {spot}, whose lid takes two to shift
  hands: In the sarcophagus {spot}, under folded hands
