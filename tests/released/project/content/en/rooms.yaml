senses:
  dry: [It smells of tar., Dry reeds crackle underfoot.]
  damp: [The walls are furred with weed., A frog watches from a ledge.]
patrols: [Something slaps along the boards.]
doings:
  leech: [They lie coiled like rope.]
hides:
  open: [In a bait tin]
  chest: ["In a toll chest {spot}"]
jewellery:
  whistle: a pilot’s silver whistle
