gill-potion:
  name: {en: potion of gills, ru: жаберное зелье}
  kind: potion
  weight: 900
  figures: {hours: 3}
  effect: You breathe water for {hours} hours.
