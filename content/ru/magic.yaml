# Всё, что окружает названия и описания из spells.yaml и items.yaml.
per_level: "{amount} за уровень"
volley: "{volley.first} и ещё {volley.more} за каждые {volley.every_levels} уровней"
range:
  ft: "{n} фт"
  self: на себя
  touch: касание
  unlimited: любая
duration:
  rounds: "{n} {n:раунд|раунда|раундов}"
  turns: "{n} {n:ход|хода|ходов}"
  days: "{n} {n:день|дня|дней}"
  instant: мгновенно
  permanent: навсегда
  concentration: сосредоточение
  special: особая
  until-attack: до атаки
  until-dispelled: пока не снимут
  until-done: одно поручение
  until-touched: до касания
