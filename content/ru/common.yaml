product: Циркумрулы
and: "{others} и {last}"
gp: "{n} зм"
ft: "{n} фт"
lb: "{n} фн"
percent: "{n}%"
in_6: "{n} из 6"
level: "{n}-й уровень"
d20: к20
seed: зерно
note: Заметка
none: нет
origins: {house: Домашнее правило, base: Базовая игра, ruling: Наше решение, addition: Наше дополнение, project: Правило этой группы}
# «Зм» — авторское сокращение. Образованные так же «мм» и «см» читались бы как меры длины.
coins: {cp: медн., sp: сер., ep: эл., gp: зм, pp: плат.}
abilities:
  str: {name: Сила, short: СИЛ}
  dex: {name: Ловкость, short: ЛОВ}
  con: {name: Выносливость, short: ВЫН}
  int: {name: Интеллект, short: ИНТ}
  wis: {name: Мудрость, short: МДР}
  cha: {name: Харизма, short: ХАР}
saves:
  fort: {name: Стойкость, short: Стой., against: "яд, газ, паралич, болезнь, смерть"}
  ref: {name: Рефлексы, short: Реф., against: "дыхание, взрывы, палочки, ямы"}
  will: {name: Воля, short: Воля, against: "страх, чары, морок, прочие заклинания"}
stats:
  health: Здоровье
  wounds: Ранения
  ac: КД
  thac0: THAC0
  level: Уровень
  xp: Опыт
  move: Скорость
  morale: Боевой дух
  hit_dice: КЗ
  damage: Урон
  to_hit: Атака
  saves: Спасброски
  attacks: Атаки
reactions: {friendly: дружелюбие, indifferent: равнодушие, neutral: выжидание, unfriendly: неприязнь, hostile: вражда}
literacy: {illiterate: грамоты не знает, partly-literate: читает по складам, literate: читает и пишет}
skills:
  pick-locks: Взлом замков
  find-traps: Поиск и снятие ловушек
  pick-pockets: Карманная кража
  move-silently: Бесшумный шаг
  climb-walls: Лазание по стенам
  hide-in-shadows: Укрытие в тени
  hear-noise: Чуткий слух
