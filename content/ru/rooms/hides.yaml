# Where a reward lies. A colon and the list follow; {spot} is where the map draws it.
open:
  satchel: В котомке мёртвого паломника
  hat: В перевёрнутой меховой шапке на полу
chest:
  hasp: В окованном сундуке {spot}, под приржавевшей накладкой
  dowry: В сундуке с приданым {spot}, под пожелтевшим полотном
coffins:
  pillow: В гробу {spot}, внутри зашитой подушки
  log: В долблёной колоде {spot}, под берёзовым листом
sarcophagus:
  lid: В саркофаге {spot}, крышку которого сдвинут только двое
  hands: В саркофаге {spot}, под сложенными руками покойника
