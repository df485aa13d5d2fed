# The words in a referee’s own text that a portrait shows, with commas between. A star stands for any ending.
# Where two disagree, the lower one wins.
looks:
  stout: stout, fat, plump, portly
  gaunt: gaunt, skinny, haggard
  scar: scar, scars, scarred
  eye-patch: eyepatch, eye patch, eye-patch, one-eyed, one eye
  spectacles: spectacles, glasses
  freckles: freckle*
  mole: mole, wart*
  broken-nose: broken nose
  earring: earring*
  grey: grey hair*, gray hair*, grey-haired, white hair*, white-haired, grey beard, white beard
  curls: curls, curly
  plait: plait*, braid, braids
  bald: bald, balding
  hood: hood, hooded
  moustache: moustache*, mustache*
  beard: beard, bearded
  shaven: beardless, no beard, clean-shaven
races:
  human: human
  elf: elf, elv*, half-elf
  dwarf: dwarf, dwarv*
  small: halfling, hobbit, gnome
  hobgoblin: hobgoblin, goblin, orc, ogre, troll, bugbear
  half-hobgoblin: half-hobgoblin, half-orc, half-ogre
  kenku: kenku, tengu, bird*, crow*, raven*, aarakocra
  horned: tiefling, satyr, faun, demon, devil, imp
