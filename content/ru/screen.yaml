title: Ширма ведущего
panels: {combat: Бой и спасброски, wounds: Ранения, exploring: Поход и подземелье, undead: Нежить, monsters: Чудовища}
missiles: {name: Стрельба, text: "Стрелок получает {rules.equipment.range_modifiers.0:+} к атаке вблизи, {rules.equipment.range_modifiers.1:+} на средней дистанции и {rules.equipment.range_modifiers.2:+} на дальней. Стороны замечают друг друга за {rules.combat.encounter_distance} фт."}
bonuses: {name: Бонусы, text: "На ближний бой влияет СИЛ, на стрельбу — ЛОВ. Штраф СИЛ вычитают из урона все, а бонус прибавляет только воин."}
example: При здоровье 4 удар на 6 даёт строку 2, а следующий, на 4, — строку 5.
boss: Главный враг
party: {title: Отряд, name: Имя}
clock: {title: Ходы, text: "Клетка — это ход; факела хватает на группу клеток."}
roll: Бросок
room: Комната
one_shot: {title: "На один вечер (наше дополнение)", tide: "разделите {rules.stocking.one_shot.tide} на число комнат без одной и округлите вниз"}
undead: Сон, очарование и оцепенение на нежить не действуют, а изгонять её некому.
health: "Первый кубик здоровья (КЗ) даёт {rules.health.hit_die} {rules.health.hit_die:очко|очка|очков}, остальные — по 1к{rules.health.hit_die}. Спасброски: Стойкость/Рефлексы/Воля."
is_boss: главный враг
stats: {hit_dice: КЗ, ac: КД, thac0: THAC0, damage: Урон, saves: Спасброски, morale: Дух, xp: Опыт}
