combat:
  name: Бой
  topics:
    surprise: {name: Внезапность, text: "Кто не ждёт боя, тот с шансом {rules.combat.surprise_in_6} из 6 застигнут врасплох и теряет раунд."}
    round: {name: Раунд, text: "Он длится {rules.combat.round_seconds} секунд. Стороны бросают {rules.combat.initiative}: у кого больше, те и начинают. При ничьей все действуют разом."}
    attack: {name: Атака, text: "На к20 с бонусом нужно набрать THAC0 минус КД цели. На 20 попадают всегда, на 1 — никогда. Урон не бывает меньше 1."}
    saves: {name: Спасброски, text: "На к20 нужно выбросить своё число или больше. Стойкость спасает от яда, паралича, болезни и смерти, Рефлексы — от дыхания, взрывов, палочек и ям, Воля — от страха и прочих чар."}
    morale: {name: Боевой дух, text: "Потеряв первого бойца, а потом половину, чудовища бросают {rules.combat.morale_dice} и бегут, если выпало больше их духа. При духе {rules.combat.fearless_morale} не бросают."}
harm:
  name: Урон и лечение
  topics:
    health: {name: Здоровье, text: "При 0 чудовище гибнет, а персонаж действует как обычно, но урон сверх здоровья наносит ему ранение. Если до 0 упала характеристика, он умирает."}
    drain: {name: Потеря уровня, text: "Спасброска нет. Здоровье за этот уровень вычтите из полного и текущего; атака, спасброски и заклинания падают на уровень. Без уровней персонаж умирает."}
    rest: {name: Полноценный отдых (сутки), text: "Если здоровье полное или не ниже {rules.health.wounded_from}, заживает {rules.health.wounds_per_rest} ранение. Бросьте кубик здоровья, разделите пополам, округляя вверх, и прибавьте модификатор ВЫН: столько здоровья вернётся (хотя бы 1). Иначе вернётся только {rules.health.badly_wounded_regains}."}
exploration:
  name: Исследование
  topics:
    turn: {name: Ход, text: "Это {rules.exploration.turn_minutes} минут: переход, обыск или бой. После {rules.exploration.rest_after_turns} ходов нужен ход отдыха, иначе у всех {rules.exploration.unrested_penalty:+} к атаке и урону. Бродячих чудовищ нет."}
    light: {name: Свет, text: "В темноте не видит ни одна раса. Факел светит на {rules.exploration.light_feet} фт и горит {rules.exploration.torch_turns} {rules.exploration.torch_turns:ход|хода|ходов}, фонарь — {rules.exploration.lantern_turns} {rules.exploration.lantern_turns:ход|хода|ходов} на фляге масла."}
    doors: {name: Двери, text: "Шанс выбить дверь — {rules.exploration.force_door_in_6} из 6 плюс модификатор СИЛ, подслушать — {rules.exploration.listen_in_6} из 6. Потайную находят за ход с шансом {rules.exploration.find_secret_door_in_6} из 6, а угадав способ — сразу."}
    pits: {name: Ямы, text: "Опишите примету. Яму находят с шансом {rules.exploration.find_trap_in_6} из 6, а проверив примету — всегда. Незамеченная срабатывает с шансом {rules.exploration.pits.springs_in_6} из 6 под каждым идущим, пока кого-нибудь не поймает. Спасбросок Рефлексов даёт схватиться за край."}
    experience: {name: Опыт, text: "Его дают за чудовищ и вынесенное золото (по {rules.exploration.xp_per_gp} за монету) и делят поровну."}
    reaction: {name: Реакция, text: "Бросьте {rules.combat.reaction_dice} с модификатором говорящего: чем меньше, тем лучше."}
boss_wounds: "Он получает ранения, как персонаж: сложите урон сверх здоровья и прежние ранения. Если вышло меньше {boss.save_from}, он лишь теряет действие, не чаще раза в раунд. При {boss.save_from}+ он побеждён, провалив спасбросок Стойкости, а при {boss.beaten_from}+ — сразу."
pits:
  plain: {name: "яма в {rules.exploration.pits.depth_feet} фт", effect: "Упавший получает {rules.exploration.pits.fall} урона."}
  spiked: {name: "яма в {rules.exploration.pits.depth_feet} фт с кольями", effect: "Упавший получает {rules.exploration.pits.fall} урона и по {rules.exploration.pits.spike_damage} за каждый из {rules.exploration.pits.spikes} кольев."}
  chamber: {name: "яма в {rules.exploration.pits.depth_feet} фт над логовом", effect: "Упавший получает {rules.exploration.pits.fall} урона, а чудовища внизу — лишний раунд."}
  bottomless: {name: бездонная яма, effect: Упавший гибнет.}
stocking:
  name: Наполнение по броскам
  steps:
    roll: В каждой новой комнате бросьте кубик угрозы и кубик награды; число граней зависит от счётчика.
    quiet: "Если угрозы нет, прибавьте к счётчику угрозы новый бросок кубика награды."
    threat: "Если она есть, прибавьте к счётчику награды новый бросок кубика угрозы."
    reward: "Если есть награда, вычтите из счётчика угрозы новый бросок кубика награды, а из счётчика награды — кубика угрозы."
  as_written: "Если счётчик превысил {rules.stocking.finale_above}, в следующей комнате финал. Если нет, а один из них ниже 0, дальше гуляют только сквозняки."
  one_shot: "Прибавьте к обоим счётчикам прилив ({tide}); ниже {rules.stocking.one_shot.floor} они не опускаются. Финал наступает, когда счётчик превысит {rules.stocking.finale_above}, или в последней непройденной комнате."
