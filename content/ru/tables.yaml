title: Таблицы
chance: Шанс
each_row: "Шанс каждой строки:"
result: Результат
contents: Содержание
added: "* Наше дополнение: вся строка или описание действия."
own: † Правило этой группы.
nothing: ничего
chart: справка

ability-modifiers:
  title: Модификаторы
  columns: {score: Значение, modifier: Модификатор}
xp-bonus:
  title: Первичная характеристика
  columns: {score: Значение, xp: Опыт}
  note: "Если первичных характеристик две, каждая со значением от {rules.abilities.two_primes.score} даёт +{rules.abilities.two_primes.percent_each}%."
intelligence:
  title: Интеллект
  columns: {score: ИНТ, literacy: Грамота, languages: Чужие языки}
charisma:
  title: Харизма
  columns: {score: ХАР, reaction: Реакция, retainers: Наёмники, morale: Их дух}
races:
  title: Расы
  columns: {race: Раса, needs: Требования, adjustments: Поправки, saves: Спасброски, classes: Классы}
  note: Требования проверяют по тому, что выпало на кубиках. В темноте не видит ни одна раса.
  any: любые
classes:
  title: Классы
  columns: {class: Класс, needs: Требования, prime: Первичная, save: Хороший спасбросок, health: Здоровье на 1-м ур., die: Кубик здоровья, top: Предел уровня}
  note: Требования проверяют после расовых поправок. На каждом уровне к здоровью прибавляют модификатор ВЫН.
class:
  title: "{name}"
  columns: {level: Ур., xp: Опыт, thac0: THAC0}
  note: "На первом уровне здоровье равно {health}, затем растёт на {die} за уровень, всякий раз с модификатором ВЫН. {traits}"
saves:
  title: Спасброски
  columns: {level: Уровень, good: Хороший, poor: Плохие}
  note: "Вычтите модификатор характеристики и бонус расы; на к20 нужно не меньше."
thief-skills:
  title: Воровские умения
  columns: {level: Ур.}
origins:
  title: Происхождение
  columns: {origin: Кто таков, privilege: Привилегия, obligation: Обязанность}

weapons:
  title: Оружие
  columns: {weapon: Оружие, damage: Урон, range: "Дальность, фт", cost: Цена, weight: фн, notes: Особенности}
  note: "Поправки к атаке на ближней, средней и дальней дистанции: {rules.equipment.range_modifiers.0:+}, {rules.equipment.range_modifiers.1:+}, {rules.equipment.range_modifiers.2:+}."
  two_hands: Двуручное.
  reload: "Перезарядка {n} {n:раунд|раунда|раундов}."
armour:
  title: Доспехи
  columns: {armour: Доспех, ac: КД, cost: Цена, weight: фн}
  note: Без доспеха КД равен {rules.equipment.unarmoured_ac}.
gear:
  title: Снаряжение
  columns: {item: Вещь, cost: Цена, weight: фн}
movement:
  title: Ноша и скорость
  columns: {load: Ноша до, turn: За ход, round: За раунд}
  note: "В фунте {rules.exploration.coins_per_lb} {rules.exploration.coins_per_lb:монета|монеты|монет}."
attack-matrix:
  title: Попадание по КД
  columns: {thac0: THAC0}
monster-attacks:
  title: THAC0 чудовищ
  columns: {hit_dice: Кубики здоровья, thac0: THAC0}
  note: Плюс считается за лишний кубик. У обычного человека THAC0 {rules.combat.ordinary_thac0}.
reaction:
  title: Реакция
  columns: {mood: Настрой}
  note: Учтите поправку на Харизму говорящего.
wounds:
  title: "{name}"
  columns: {row: Строка, effect: Что случилось}
  note: "{rule}"

spell-slots:
  title: Заклинаний в день, по кругам
  columns: {level: Волшебник}
spells:
  title: Заклинания {level}-го круга
  columns: {spell: Заклинание, range: Дальность, duration: Срок, effect: Действие}

monsters:
  title: Чудовища
  columns: {name: Чудовище, hit_dice: КЗ, ac: КД, thac0: THAC0, damage: Урон, move: Скорость, saves: Спасбр., morale: Дух, xp: Опыт, special: Особенности}
  note: "Спасброски: Стойкость/Рефлексы/Воля. Первый КЗ даёт {rules.health.hit_die} здоровья, прочие — по к{rules.health.hit_die}."
stocking-dice:
  title: Кубики счётчиков
  columns: {counter: Счётчик, die: Кубик}
threat:
  title: Угроза
  columns: {threat: В комнате}
  note: Какой кубик бросать, решает счётчик угрозы.
  band: "{name} ({n})"
chamber:
  title: Логово под ямой
  columns: {monsters: Внизу ждут}
reward:
  title: Награда
  columns: {reward: В комнате}
  note: Какой кубик бросать, решает счётчик награды.
  gold: "{n} зм"
  jewellery: украшения на {n} зм
  potions: "{n} {n:зелье|зелья|зелий}"
  scrolls: "{n} {n:свиток|свитка|свитков}"
  magic_items: "{n} {n:волшебный предмет|волшебных предмета|волшебных предметов}"
pits:
  title: Ямы
  columns: {pit: Яма, effect: Падение}

hoards:
  title: Клады
  columns: {class: Разряд, coins: Монеты, gems: Самоцветы, jewellery: Украшения, magic: Волшебные предметы}
  note: Каждый шанс проверяют на к100. Одно украшение стоит {rules.treasure.jewellery_value} зм.
  any: "{n} {n:любая|любые|любых}"
  one_of: "что-то одно: {kinds}"
gems:
  title: Самоцветы
  columns: {value: Цена}
magic-items:
  title: Волшебные предметы
  columns: {kind: Таблица}
  again: "{name}: перебросьте"
armour-type:
  title: Вид волшебного доспеха
  columns: {armour: Доспех}
scroll-spell:
  title: Заклинание на свитке
  columns: {level: Круг заклинания}
items:
  title: "{name}"
  columns: {item: Вещь, effect: Действие}
  again: Перебросьте. {why}
  seems: "{effect} На вид — {name}."
  clerics: С шансом 1 из {rules.treasure.cleric_scroll_one_in} свиток заклинаний оказывается жреческим; тогда бросьте заново.
kinds:
  potion: {title: Зелья, one: зелье}
  ring: {title: Кольца, one: кольцо}
  scroll: {title: Свитки, one: свиток}
  wand: {title: "Палочки, жезлы и посохи", one: жезл}
  misc: {title: Диковины, one: диковина}
  sword: {title: Волшебные мечи, one: меч}
  weapon: {title: Прочее волшебное оружие, one: оружие}
  armour: {title: Волшебные доспехи, one: доспех}

odds:
  summary: "{dice}: от {lowest} до {highest}, в среднем {mean}"
  total: Сумма
  at_least: Не меньше
  exactly: Ровно
  stocking: Угроза и награда в авторском темпе
  mean: Комнат до развязки, в среднем
  deviation: Стандартное отклонение
  median: Медиана
  within: Шанс дойти до развязки за {n} {n:комнату|комнаты|комнат}
  finale: Шанс, что развязкой станет финал
