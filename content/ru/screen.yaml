title: Ширма ведущего
panels: {combat: Бой и спасброски, wounds: Ранения, exploring: Поход и наполнение, undead: Нежить, monsters: Чудовища}
missiles: {name: Стрельба, text: "Вблизи стрелок получает {rules.equipment.range_modifiers.0:+} к атаке, на средней дистанции {rules.equipment.range_modifiers.1:+}, на дальней {rules.equipment.range_modifiers.2:+}. Стороны замечают друг друга за {rules.combat.encounter_distance} фт."}
bonuses: {name: Бонусы, text: "В ближнем бою на атаку влияет СИЛ, при стрельбе — ЛОВ. Штраф СИЛ вычитают из урона все, а бонус прибавляет только воин."}
example: При здоровье 4 удар на 6 даёт строку 2, а следующий, на 4, — строку 5.
boss: Хозяин храма
party: {title: Отряд, name: Имя}
clock: {title: Ходы, text: "Клетка — это ход; факела хватает на группу клеток."}
roll: Бросок
room: Комната
one_shot: {title: "На один вечер (наше дополнение)", tide: "{rules.stocking.one_shot.tide} ÷ (комнаты − 1) без остатка"}
undead: Сон, очарование и оцепенение на нежить не действуют, а изгонять её некому.
health: "Первый КЗ даёт {rules.health.hit_die} здоровья, остальные — по к{rules.health.hit_die}. Порядок спасбросков: Стойкость, Рефлексы, Воля."
is_boss: хозяин
stats: {hit_dice: КЗ, ac: КД, thac0: THAC0, damage: Урон, saves: Спасброски, morale: Дух, xp: Опыт}
