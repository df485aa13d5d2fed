labels:
  title: План подземелья
  cover: "Гравюра с видом на место действия: {title}"
  solo-cover: Храм на холме и подземелья под ним
  seed: Зерно {seed}
  north: С
  scale: "{feet} фт"
  down: вниз
  up: вверх
  way-in: вход тут
  down-to: вниз, в {room}
  up-to: вверх, в {room}

legend:
  entrance: вход
  door: дверь
  locked: запертая дверь
  grate: решётка
  secret: потайная дверь
  stairs: лестница
  flood: затоплено
  stairs-down: лестница вниз
  stairs-up: лестница вверх
  columns: колонны
  altar: алтарь
  throne: трон
  sarcophagus: саркофаг
  water: вода
  well: колодец
  bell: колокол
  statue: статуя
  benches: скамьи
  table: стол
  font: купель
  coffins: гробы
  shelves: полки
  stove: печь
  rubble: обломки
  barrels: бочки
  brazier: жаровня
  chest: сундук
  pit: яма
  cannon: пушка
  cart: телега
  winch: ворот
  anvil: наковальня
  bed: постель
  loom: ткацкий стан
  cauldron: котёл
  cage: клетка
  tree: дерево
  stones: стоячие камни
  boat: лодка
  crates: ящики
  bones: кости
  monsters: чудовища
  deadly: смертельная опасность
  ruler: главный враг
  clue: подсказка
  prize: цель похода
  figure: собеседник
  fence: высокий тын
  rails: колея
  stream: мелкий ручей
