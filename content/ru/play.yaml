row_stem: строк
shortcuts: {map: Карта, bestiary: Бестиарий, wounds: Ранения, oracle: Оракул, journal: Журнал, index: Кто есть кто, plots: Сюжеты}
phrases:
  menu: Меню
  contents: Содержание
  close: Закрыть
  back: Назад
  enlarge: Увеличить карту
  shrink: Показать всю карту
  box: "%what: %n из %total"
  choose: Ваш персонаж
  everyone: Все персонажи
  sheet: Лист %n
  notes: Заметки
  points: Очки урона или лечения
  damage: Урон
  heal: Лечение
  undo: Отменить
  health: Здоровье
  maximum: Максимум
  wounds: Ранения
  no_number: Сначала введите целое число.
  no_health: Сначала впишите здоровье.
  unhurt: "Обошлось без ранения. Здоровье теперь %health."
  healed: "Здоровье теперь %health."
  row: Строка %row.
  taken: Полученные ранения
  boss_slowed: Враг теряет следующее действие, но не чаще раза в раунд.
  boss_saves: Враг побеждён, если провалит спасбросок Стойкости.
  boss_beaten: Враг побеждён.
  kept: Ваши отметки хранятся в этом браузере.
  not_kept: Этот браузер не сохранит отметки. Они пропадут, если закрыть или обновить страницу.
  clear: Стереть все отметки
  restore: Вернуть отметки
