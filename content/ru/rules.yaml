combat:
  name: Бой
  topics:
    surprise: {name: Внезапность, text: "Не ждущую боя сторону застают врасплох с шансом {rules.combat.surprise_in_6} из 6; она теряет раунд."}
    round: {name: Раунд, text: "{rules.combat.round_seconds} секунд. Стороны бросают {rules.combat.initiative}; у кого больше, те действуют первыми."}
    attack: {name: Атака, text: "Бросьте к20 с бонусом: нужно не меньше, чем THAC0 − КД цели. 20 — всегда попадание, 1 — промах; урон не меньше 1."}
    saves: {name: Спасброски, text: "На к20 нужно выбросить не меньше числа. Стойкость: яд, паралич, болезнь, смерть. Рефлексы: дыхание, взрывы, палочки, ямы. Воля: страх, чары, прочие заклинания."}
    morale: {name: Боевой дух, text: "Потеряв первого бойца, а потом половину, чудовища бросают {rules.combat.morale_dice} и бегут, если выпало больше духа. Дух {rules.combat.fearless_morale} не проверяют."}
harm:
  name: Урон и лечение
  topics:
    health: {name: Здоровье, text: "Чудовище гибнет при 0. Персонаж при 0 действует как обычно; урон сверх здоровья — это ранение. Характеристика упала до 0 — смерть."}
    drain: {name: Потеря уровня, text: "Спасброска нет. Здоровье за уровень вычитается из максимума и из текущего; атака, спасброски и заклинания — как уровнем ниже. Уровень 0 — смерть."}
    rest: {name: Полноценный отдых (сутки), text: "Если здоровье полное или от {rules.health.wounded_from}: полброска кубика здоровья (округляя вверх) + модификатор ВЫН, не меньше 1, и заживает {rules.health.wounds_per_rest} ранение. Иначе — только {rules.health.badly_wounded_regains} здоровья."}
exploration:
  name: Исследование
  topics:
    turn: {name: Ход, text: "{rules.exploration.turn_minutes} минут: переход, обыск или бой. После {rules.exploration.rest_after_turns} ходов нужен ход отдыха, иначе {rules.exploration.unrested_penalty:+} к атаке и урону. Бродячих чудовищ нет."}
    light: {name: Свет, text: "В темноте не видит ни одна раса. Факел светит на {rules.exploration.light_feet} фт {rules.exploration.torch_turns} {rules.exploration.torch_turns:ход|хода|ходов}, фонарь — {rules.exploration.lantern_turns} {rules.exploration.lantern_turns:ход|хода|ходов} на фляге масла."}
    doors: {name: Двери, text: "Выбить: {rules.exploration.force_door_in_6} из 6 плюс модификатор СИЛ. Подслушать: {rules.exploration.listen_in_6} из 6. За ход поисков потайную дверь находят с шансом {rules.exploration.find_secret_door_in_6} из 6, а угадав способ — сразу."}
    pits: {name: Ямы, text: "Опишите примету. Поиск находит яму с шансом {rules.exploration.find_trap_in_6} из 6, проверка приметы — всегда. Незамеченная срабатывает с шансом {rules.exploration.pits.springs_in_6} из 6 под каждым идущим, пока кого-нибудь не поймает. Спасбросок Рефлексов — ухватиться за край."}
    experience: {name: Опыт, text: "{rules.exploration.xp_per_gp} за каждую вынесенную зм плюс опыт за чудовищ; делится поровну."}
    reaction: {name: Реакция, text: "{rules.combat.reaction_dice} + модификатор говорящего; чем меньше, тем дружелюбнее."}
boss_wounds: "Получает ранения, как персонаж: строка = урон сверх здоровья + уже полученные ранения. Строка меньше {boss.save_from}-й лишь отнимает следующее действие, не чаще раза в раунд. С {boss.save_from}-й — спасбросок Стойкости или поражение; с {boss.beaten_from}-й — поражение без спасброска."
pits:
  plain: {name: "яма в {rules.exploration.pits.depth_feet} фт", effect: "Урон от падения {rules.exploration.pits.fall}."}
  spiked: {name: "яма в {rules.exploration.pits.depth_feet} фт с кольями", effect: "Урон от падения {rules.exploration.pits.fall} и по {rules.exploration.pits.spike_damage} за каждый из {rules.exploration.pits.spikes} кольев."}
  chamber: {name: "яма в {rules.exploration.pits.depth_feet} фт над логовом", effect: "Урон от падения {rules.exploration.pits.fall}; у чудовищ внизу раунд форы."}
  bottomless: {name: бездонная яма, effect: Упавший гибнет.}
stocking:
  name: Наполнение по броскам
  steps:
    roll: В каждой новой комнате бросьте кубик угрозы и кубик награды; размер кубика задаёт его счётчик.
    quiet: "Угрозы нет: прибавьте к счётчику угрозы новый бросок кубика награды."
    threat: "Угроза есть: прибавьте к счётчику награды новый бросок кубика угрозы."
    reward: "Есть награда: вычтите из счётчика угрозы новый бросок кубика награды, а из счётчика награды — кубика угрозы."
  as_written: "Счётчик выше {rules.stocking.finale_above} — в следующей комнате финал. Иначе, если счётчик ниже 0, дальше только сквозняки."
  one_shot: "Прибавьте к обоим счётчикам прилив ({tide}); ниже {rules.stocking.one_shot.floor} они не опускаются. Финал наступает, когда счётчик превысит {rules.stocking.finale_above}, или в последней непройденной комнате."
