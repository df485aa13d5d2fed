title: Ширма ведущего
panels: {combat: Бой и спасброски, wounds: Ранения, exploring: Поход и наполнение, undead: Нежить, monsters: Чудовища}
missiles: {name: Стрельба, text: "Вблизи {rules.equipment.range_modifiers.0:+} к атаке, на средней дистанции {rules.equipment.range_modifiers.1:+}, на дальней {rules.equipment.range_modifiers.2:+}. При встрече между сторонами {rules.combat.encounter_distance} фт."}
bonuses: {name: Бонусы, text: "К атаке в ближнем бою — СИЛ, к стрельбе — ЛОВ. Штраф СИЛ вычитают из урона все, а бонус прибавляет только воин."}
example: При здоровье 4 урон 6 даёт строку 2. Следующий удар, на 4, — строку 5.
boss: Хозяин храма
party: {title: Отряд, name: Имя}
clock: {title: Ходы, text: "Клетка — ход; связка — факел. Ниже — счётчики."}
roll: Бросок
room: Комната
one_shot: {title: "На один вечер (наше дополнение)", tide: "{rules.stocking.one_shot.tide} ÷ (комнаты − 1) без остатка"}
undead: Нежить не берут сон, очарование и оцепенение, а изгонять её некому.
health: "Здоровье: первый кубик — {rules.health.hit_die}, остальные — к{rules.health.hit_die}. Спасброски: Стойкость/Рефлексы/Воля."
is_boss: хозяин
stats: {hit_dice: КЗ, ac: КД, thac0: THAC0, damage: Урон, saves: Спасброски, morale: Дух, xp: Опыт}
