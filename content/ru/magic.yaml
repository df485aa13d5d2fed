# Всё, что окружает названия и описания из spells.yaml и items.yaml.
per_level: "{amount} за уровень"
volley: "{volley.first} (+{volley.more} за каждые {volley.every_levels} {volley.every_levels:уровень|уровня|уровней})"
range:
  ft: "{n} фт"
  self: на себя
  touch: касание
  unlimited: без предела
duration:
  rounds: "{n} {n:раунд|раунда|раундов}"
  turns: "{n} {n:ход|хода|ходов}"
  days: "{n} {n:день|дня|дней}"
  instant: мгновенно
  permanent: навсегда
  concentration: пока сосредоточены
  special: особый срок
  until-attack: до атаки
  until-dispelled: пока не снимут
  until-done: одно поручение
  until-touched: до касания

silver: "{ware:серебряный|серебряная|серебряное|серебряные} {ware}"
armour: {name: доспех, gender: m}
with_shield: "{armour} и щит {bonus:+}"
bonus:
  weapon: "Волшебное оружие: {bonus:+} к атаке, урон {damage}."
  ammunition: "Волшебное оружие на один выстрел: {bonus:+} к атаке и урону."
  armour: КД {ac}.
  any_armour: Вид доспеха определите броском; поправка к КД равна {change:+}.
  shield_better: Щит улучшает КД на {n}.
  shield_worse: Щит ухудшает КД на {n}.
  shield_useless: Щит не улучшает КД.
variants: "Бросьте 1к{sides}: {results}"
title: «{spell}»
scroll_of: свиток с чарами {spells}
spell_count: "Заклинаний: {n}."
stored_spell: "{name}{copies} (как на {level}-м уровне; {range}; {duration}). {effect}"
