language: Русский
tagline: Правила старой школы для мира, забытого богами
sections: {project: Наша игра, characters: Персонажи, adventure: Приключения, referee: Ведущему, reference: Справка}
skip: Перейти к правилам
pages: Страницы
more_pages: "Ещё {n} {n:страница|страницы|страниц}"
other_folders: Другие папки
tasks: {open: Не сделано, done: Сделано}
callouts: {note: Примечание, info: К сведению, tip: Совет, important: Важно, warning: Внимание, caution: Осторожно, danger: Опасность, example: Пример, question: Вопрос, quote: Цитата}
on_this_page: На этой странице
link_here: Ссылка на раздел
theme: Светлая или тёмная тема
turn: Соседние страницы
before: Назад
after: Дальше
credits: Авторы и источники
not_found: В этой комнате только свистят сквозняки.
way_back: Вернуться к правилам
roll: Бросить
too_long: Таблицы ссылаются друг на друга так часто, что бросок не кончается.
search:
  name: Найти правило
  some: "Показано совпадений: %count"
  none: Ничего не нашлось. Попробуйте другое слово.
  loading: Поиск загружается…
  failed: Поиск не загрузился. Проверьте подключение к сети.
  retry: Повторить
close: Закрыть меню
thief_skills: {name: Владеет умениями вора, anchor: умения-вора}
contents: Оглавление
page_short: с.
shortcuts:
  name: За столом
  links:
    health: {name: Ранения, anchor: ранения}
    saving-throws: {name: Спасброски}
    combat: {name: Атака, anchor: атака}
    spells: {name: Заклинания}
    monsters: {name: Чудовища}
    stocking: {name: Счётчики, anchor: помощник-ведущего}
facts:
  needs: Требования
  adjustments: Поправки
  classes: Классы
  races: Расы
  prime: Первичная
  good_save: Хороший спасбросок
  first_health: Здоровье на 1-м ур.
  health_die: Кубик здоровья
  number: Число
  hoard: Клад
spells: {level: "{n}-й круг", range: Дальность, duration: Срок}
seems: "На вид: {item}."
wounds:
  name: Определить ранение
  table: Таблица
  revised: новая
  original: первая
  phrases:
    take: Принять удар
    undo: Отменить
    next: Введите урон от следующего удара.
    waiting: Введите урон, чтобы узнать, чем он обернётся.
    unhurt: "Обошлось без ранения. Здоровье теперь %health."
    row: Строка %row
    after: "Здоровье теперь 0. Ранений: %wounds."
tracker:
  name: Счётчики наполнения
  about: Ведёт оба счётчика в любом темпе; бросает сам или принимает ваши броски. Всё сохранится, даже если закрыть страницу.
  pace: Темп
  as_written: авторский
  one_shot: на один вечер
  rooms: Комнат
  threat: Угроза
  reward: Награда
  gain: Прибавка
  threat_loss: Из угрозы
  reward_loss: Из награды
  enter: Войти в комнату
  undo: Отменить
  restart: Новый храм
  own_dice: Бросать свои кубики
  own_dice_hint: Впишите свои броски и входите в комнату. За пустые поля бросит помощник.
  no_script: Помощнику нужен JavaScript. Два столбика на клочке бумаги послужат не хуже.
  phrases:
    threat: Угроза
    reward: Награда
    counter: "счётчик: %counter"
    start_again: Придётся начать новый храм. Покинуть нынешний?
    open: Впереди комната %room.
    tide: "Впереди комната %room из %rooms. Прилив: %tide."
    boss: В комнате %room — финал.
    wind: Дальше в храме только сквозняки.
chart:
  name: Вероятность того, что храм уже кончился
  axis: пройдено комнат
  one_shot: "Финал, прилив {tide}"
  wind: Сквозняки, без прилива
  boss: Финал, без прилива
  as_written: >-
    В авторском темпе средняя длина храма — {mean} {mean:комната|комнаты|комнат}, а половина храмов кончается не позже
    {median}-й комнаты.
  finale: До финала доходит примерно один из {n}.
  tide: >-
    Если прилив рассчитан на {rooms} {rooms:комнату|комнаты|комнат}, половина храмов кончается не позже {median}-й, а до финала доходят {finale}.
  exact: Это точный расчёт, а не моделирование.
example:
  start: Храм на один вечер, {rooms} {rooms:комната|комнаты|комнат}; значит, прилив равен {tide}. Оба счётчика на нуле.
  room: Комната {room}.
  rolls: "Кубик угрозы (к{entry.threat_die}) показал {entry.threat}: {threat}. Кубик награды (к{entry.reward_die}) показал {entry.reward}: {reward}."
  quiet: Угрозы нет, и новый бросок к{entry.reward_die} прибавляет {entry.threat_gain} к счётчику угрозы.
  threat: Угроза есть, и новый бросок к{entry.threat_die} прибавляет {entry.reward_gain} к счётчику награды.
  reward: >-
    Раз есть награда, бросок к{entry.reward_die} отнимает {entry.threat_loss} у счётчика угрозы, а бросок к{entry.threat_die} —
    {entry.reward_loss} у счётчика награды.
  counters: После прилива на счётчике угрозы {entry.threat_counter}, на счётчике награды — {entry.reward_counter}.
downloads:
  none: Эта копия сайта собрана без PDF. Их создаёт команда «circumrules build» без параметров.
  rulebook: {name: Книга правил, text: "Все правила одной книгой, с оглавлением и ссылками на страницы."}
  screen: {name: Ширма ведущего, text: "Бой, ранения, исследование и нежить — по створке на каждую тему."}
  sheets: {name: Чистые листы персонажей, text: "Можно распечатать, а можно заполнить на экране."}
  packet: {name: Готовое приключение, text: "Храм на один вечер: карта, описание комнат и отряд, который туда пойдёт."}
  solo: {name: Набор для одиночной игры, text: "Порядок игры, оракул, готовый отряд, журнал и карточки."}
  parts: {referee: PDF ведущего, players: PDF игроков, handouts: Раздатка, party: Листы отряда}
