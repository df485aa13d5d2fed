title: Листы персонажей
blank_title: Лист персонажа
calling: "{race}, {calling} {level}-го уровня"
xp: "Опыт {xp}"
next_xp: "новый уровень при {xp}"
top_level: предельный уровень
xp_bonus: "{n:+}% к опыту"
health_die: "кубик здоровья {die}"
portrait: "Портрет: {name}"
now: сейчас
modifier: мод.
fields: {name: Имя, race: Раса, calling: Класс, level: Уровень, xp: Опыт, look: Облик и цель}
spoken:
  modifier: "{what}, модификатор"
  now: "{what}, текущее значение"
  weapon: Оружие {n}
  damage: Оружие {n}, урон
  hit: Оружие {n}, сколько нужно выбросить против класса доспеха {ac}
save_hint: и выше на к20
without_ring: "без кольца {n}"
ac: Класс доспеха
ac_without: {shield: "без щита {n}", armour: "без доспеха {n}", both: "без них {n}", nothing: доспеха нет}
move: фт за раунд/ход
load: "ноша в фунтах: {n}"
attack: "Бросок к20 против КД"
no_bonus: "Без бонусов (THAC0 {n})"
weapon: Оружие
ranges: "Дальность в футах ({rules.equipment.range_modifiers.0:+}/{rules.equipment.range_modifiers.1}/{rules.equipment.range_modifiers.2:+} к атаке): {list}. Бонус при метании: {n:+} (Сила не в счёт)."
ranges_shot: "Дальность в футах ({rules.equipment.range_modifiers.0:+}/{rules.equipment.range_modifiers.1}/{rules.equipment.range_modifiers.2:+} к атаке): {list}."
gear: Снаряжение
purse: "В кошеле {coins}."
any_reader: Прочесть его вслух может любой.
abilities: Умения
social: "{Literacy}. Поправка к реакции: {reaction:+} (чем меньше, тем лучше). Может держать до {retainers} {retainers:наёмника|наёмников|наёмников} с боевым духом {morale}."
languages: "Знает {n} {n:чужой язык|чужих языка|чужих языков}."
origin:
  name: Происхождение (наше дополнение)
  privilege: Привилегия
  obligation: Обязанность
  item: Вещь
  reactions: Реакция
  reason: Зачем в пути
drained: Если отнят уровень
drained_hint: Здоровье падает вместе с максимумом. Числа в таблице атак растут вместе с THAC0. Уровень 0 — это смерть.
spells: Заклинания
spells_hint: "Сотворив заклинание, зачеркните клетку. Если клетки нет, оно не заучено."
slots: "Заклинаний в день по кругам: {slots}."
drained_slots: "На прежних уровнях: {list}."
spell_level: "{n}-й круг"
disagrees: '{name}: в поле «{field}» стоит {stored}, а по характеристикам, уровню и снаряжению выходит {due}. Напечатано как записано.'
lacks_health_rolls: >-
  {name}: уровень {level}-й, а броски здоровья есть только по {last}-й. За каждый новый уровень бросьте {die},
  допишите результат в «health_rolls» и прибавьте его к «health» вместе с модификатором ВЫН.
spare_health_rolls: >-
  {name}: уровень {level}-й, а броски здоровья есть по {last}-й. Удалите лишние броски в конце списка
  «health_rolls».
