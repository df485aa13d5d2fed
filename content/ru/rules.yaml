combat:
  name: Бой
  topics:
    surprise: {name: Внезапность, text: "Кто не ждёт боя, с шансом {rules.combat.surprise_in_6} из 6 будет застигнут врасплох и потеряет раунд."}
    round: {name: Раунд, text: "Длится {rules.combat.round_seconds} секунд. Стороны бросают {rules.combat.initiative}: у кого больше, те и начинают. При ничьей все действуют разом."}
    attack: {name: Атака, text: "Бросьте к20 и прибавьте бонус: нужно не меньше, чем THAC0 минус КД цели. Чистые 20 — попадание, 1 — промах. Урон — не меньше 1."}
    saves: {name: Спасброски, text: "Выбросьте на к20 своё число или больше. Стойкость спасает от яда, паралича, болезни и смерти, Рефлексы — от дыхания чудовищ, взрывов, волшебных палочек и ям, Воля — от страха и чар."}
    morale: {name: Боевой дух, text: "При первой потере и при гибели половины ватаги бросьте {rules.combat.morale_dice}: если сумма выше её духа, она бежит. При духе {rules.combat.fearless_morale} не бегут."}
harm:
  name: Урон и лечение
  topics:
    health: {name: Здоровье, text: "При 0 чудовище гибнет, а персонаж держится, но урон сверх здоровья наносит ему ранения. Падение характеристики до 0 смертельно."}
    drain: {name: Потеря уровня, text: "Спасброска нет. Вычтите из здоровья и его максимума прибавку за этот уровень; атаку, спасброски и заклинания считайте уровнем ниже. Уровень 0 — это смерть."}
    rest: {name: Полноценный отдых (сутки), text: "Если здоровье неполное и ниже {rules.health.wounded_from}, возвращается лишь {rules.health.badly_wounded_regains} очко. Иначе снимите {rules.health.wounds_per_rest} ранение, бросьте кубик здоровья и верните половину выпавшего (округлив вверх) плюс модификатор ВЫН, но не меньше 1."}
exploration:
  name: Исследование
  topics:
    turn: {name: Ход, text: "Это {rules.exploration.turn_minutes} минут: переход, обыск или бой. После {rules.exploration.rest_after_turns} ходов нужен ход отдыха, иначе у всех штраф {rules.exploration.unrested_penalty:+} к атаке и урону. Бродячих чудовищ нет."}
    light: {name: Свет, text: "В темноте не видит ни одна раса. Факел светит на {rules.exploration.light_feet} фт и горит {rules.exploration.torch_turns} {rules.exploration.torch_turns:ход|хода|ходов}, фонарь — {rules.exploration.lantern_turns} {rules.exploration.lantern_turns:ход|хода|ходов} на фляге масла."}
    doors: {name: Двери, text: "Шанс выбить дверь — {rules.exploration.force_door_in_6} из 6 плюс модификатор СИЛ, подслушать — {rules.exploration.listen_in_6} из 6. Потайную дверь ищут ход ({rules.exploration.find_secret_door_in_6} из 6) или угадывают место."}
    pits: {name: Ямы, text: "Опишите примету. По ней яму находят всегда, а без неё — с шансом {rules.exploration.find_trap_in_6} из 6. Незамеченная яма открывается под каждым с шансом {rules.exploration.pits.springs_in_6} из 6, пока кто-то не попадётся. Спасбросок Рефлексов позволяет ухватиться за край."}
    experience: {name: Опыт, text: "Его дают за чудовищ и вынесенную добычу ({rules.exploration.xp_per_gp} очко за 1 зм) и делят поровну."}
    reaction: {name: Реакция, text: "Бросьте {rules.combat.reaction_dice} с поправкой на ХАР: чем меньше, тем лучше."}
boss_wounds: "Сложите урон сверх здоровья и прежние ранения. Если сумма меньше {boss.save_from}, враг лишь теряет действие (не чаще раза в раунд). Иначе он побеждён, если провалит спасбросок Стойкости или если сумма дошла до {boss.beaten_from}."
pits:
  plain: {name: "яма в {rules.exploration.pits.depth_feet} фт", effect: "Упавший получает {rules.exploration.pits.fall} урона."}
  spiked: {name: "яма в {rules.exploration.pits.depth_feet} фт с кольями", effect: "Упавший получает {rules.exploration.pits.fall} урона и по {rules.exploration.pits.spike_damage} за каждый из {rules.exploration.pits.spikes} кольев."}
  chamber: {name: "яма в {rules.exploration.pits.depth_feet} фт над логовом", effect: "Упавший получает {rules.exploration.pits.fall} урона; у чудовищ внизу раунд форы."}
  bottomless: {name: бездонная яма, effect: Упавший гибнет.}
stocking:
  name: Что ждёт в комнате
  steps:
    roll: В каждой новой комнате бросьте кубик угрозы и кубик награды; число граней зависит от счётчика.
    quiet: "Если угрозы нет, прибавьте к счётчику угрозы новый бросок кубика награды."
    threat: "Если угроза есть, прибавьте к счётчику награды новый бросок кубика угрозы."
    reward: "Если есть награда, вычтите из счётчика угрозы новый бросок кубика награды, а из счётчика награды — бросок кубика угрозы."
  as_written: "Если счётчик превысил {rules.stocking.finale_above}, в следующей комнате финал. Если же хоть один упал ниже 0, в остальных комнатах нет ничего, кроме сквозняков."
  one_shot: "После каждой комнаты прибавляйте к обоим счётчикам прилив ({tide}). Ниже {rules.stocking.one_shot.floor} они не опускаются. Финал наступает, когда счётчик превысит {rules.stocking.finale_above}, или в последней непройденной комнате."
