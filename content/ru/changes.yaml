columns: {what: Что, old: Было, new: Стало}
none: Эта группа играет по правилам без изменений.
ours: как в правилах
n: "{n} {n:изменение|изменения|изменений}"
entry: {ours: есть в игре, removed: убрано, added: добавлено}
page: {ours: как в правилах, replaced: переписана, added_to: дополнена, hidden: убрана}
parts:
  abilities: Характеристики
  races: Расы
  classes: Классы
  progressions: Опыт и атака по уровням
  thief: Умения вора
  equipment: Снаряжение
  spells: Заклинания
  origins: Происхождение
  saves: Спасброски
  combat: Бой
  health: Здоровье
  wounds: Ранения
  exploration: Исследование
  outfitting: Сборы в поход
  town: Города
  monsters: Чудовища
  treasure: Сокровища
  items: Волшебные предметы
  stocking: Наполнение храма
  solo: Игра без ведущего
  generator: Из чего складываются приключения
  pages: Главы
generator:
  stories: Истории
  rooms: Комнаты
  people: Люди
  names: Имена
  adventure: Ход приключения
  forecast: Прогноз
  fitting: Сложность
  solo: Таблицы для игры без ведущего
  town: Города
  stocking: Приметы ям
  wording: Фразы
words:
  "true": да
  "false": нет
  no_limit: без ограничений
  dice: кубики
  modifiers: модификаторы, со значения
  extra_languages: языки, с ИНТ
  literacy: грамотность, с ИНТ
  charisma: Харизма, со значения
  reaction: реакция
  retainers: наёмники
  morale: боевой дух
  xp_percent: "% к опыту, со значения"
  two_primes: две первичные характеристики
  score: нужное значение
  percent_each: "% за каждую"
  needs: требования
  adjustments: поправки
  save_bonus: бонус к спасброскам
  classes: классы
  races: расы
  frequency: частота
  prime: первичная характеристика
  good_save: хороший спасбросок
  health: здоровье на 1-м уровне
  health_die: кубик здоровья
  progression: прогрессия
  dwarf: карлик
  halfling: невысоклик
  top_level: предельный уровень
  weapons: оружие
  weapon: оружие
  armour: доспех
  strength_adds_damage: СИЛ прибавляется к урону
  attacks: атаки
  second_weapon_penalty: штраф за второе оружие
  missile_bonus: бонус к стрельбе
  initiative_bonus: бонус к инициативе
  hiding: умение прятаться
  outdoors_percent: "% под открытым небом"
  underground_in_6: шанс из 6 под землёй
  casts_spells: творит заклинания
  makes_items_from: создаёт волшебные предметы с уровня
  thief_skills: умения вора
  kit: набор готового персонажа
  second_weapons: второе оружие
  missiles: стрелковое оружие
  tools: инструменты
  load: груз в фунтах
  xp: опыт
  thac0: THAC0
  level: уровень
  percent: шанс, %
  hear_noise_in_6: шанс из 6 услышать шум
  backstab: удар в спину
  hit: бонус к атаке
  damage_times: множитель урона
  read_languages: чтение письмён
  use_scrolls: колдовство по свиткам
  abilities: характеристика
  good: хороший спасбросок
  poor: плохой спасбросок
  least_per_level: наименьшая прибавка за уровень
  wounded_from: тяжело ранен при здоровье ниже
  badly_wounded_regains: прибавка тяжелораненому за отдых
  wounds_per_rest: ранений заживает за отдых
  hit_die: граней у кубика здоровья чудовищ
  wounds_in_use: таблица ранений
  revised: новая таблица
  original: первая таблица
  costs_action: ранение отнимает действие
  magic_never_breaks: волшебное не ломается
  penalty: штраф
  boss: главный враг
  save_from: спасбросок со строки
  beaten_from: побеждён со строки
  rows: строка
  marks: число ранений
  falls: падение
  disarms: оружие выбито
  breaks: ломается
  otherwise: иначе строка
  injury: увечье
  loses: потеря очков
  for_good: навсегда
  save_or: при провале спасброска
  save_modifier: поправка к спасброску
  idle_rounds: потеряно раундов
  idle_minutes: потеряно минут
  penalty_until: штраф действует
  lost_rests: потеряно дней отдыха
  death_percent: "% смерти за раунд"
  dies: смерть
  death: смерть
  blindness: слепота
  blind: слепота
  dazzled: временная слепота
  coma: кома
  broken-arm: сломана рука
  broken-leg: сломана нога
  lost-arm: потеря руки
  lost-leg: потеря ноги
  lost-limb: потеря конечности
  end-of-combat: до конца боя
  full-rest: до полноценного отдыха
  round_seconds: секунд в раунде
  initiative: инициатива
  surprise_in_6: шанс из 6 застать врасплох
  encounter_distance: расстояние при встрече, фт
  ordinary_thac0: THAC0 обычного человека
  monster_thac0: THAC0 чудовища, с КЗ
  morale_dice: бросок боевого духа
  fearless_morale: дух, который не проверяют
  reaction_dice: бросок реакции
  reactions: реакции
  turn_minutes: минут в ходе
  movement: скорость
  up_to_lb: груз в фунтах, до
  per_turn: фт за ход
  per_round: фт за раунд
  coins_per_lb: монет в фунте
  rest_after_turns: ходов без отдыха
  unrested_penalty: штраф за усталость
  find_trap_in_6: шанс из 6 найти ловушку
  find_secret_door_in_6: шанс из 6 найти потайную дверь
  listen_in_6: шанс из 6 подслушать
  force_door_in_6: шанс из 6 выбить дверь
  light_feet: радиус света, фт
  torch_turns: ходов горит факел
  lantern_turns: ходов горит фонарь
  xp_per_gp: опыта за зм
  pits: ямы
  springs_in_6: шанс из 6 сработать
  depth_feet: глубина на каждый бросок урона, фт
  fall: урон от падения
  spikes: колья
  spike_damage: урон от кола
  starting_gold: начальное золото
  coins: монеты
  unarmoured_ac: КД без доспеха
  range_modifiers: поправки на дистанцию
  firearm_misfire: осечка при броске до
  bastard_sword_in_both_hands: полуторный меч в двух руках
  flask_range: дальность броска фляги, фт
  holy_water_damage: урон от святой воды
  oil_damage: урон от горящего масла
  plain_shield: обычный щит
  cost: цена
  weight: вес
  damage: урон
  hands: занято рук
  ranges: дистанции, фт
  ammunition: снаряды
  reload_rounds: раундов на перезарядку
  silver: серебро
  ac: КД
  ac_bonus: бонус к КД
  uses: штук в наборе
  slots: заклинаний в день на уровне
  starting_book: заклинаний в новой книге, круг
  spells: заклинания
  range: дальность
  ft: фт
  per_level: за уровень
  duration: срок
  damage_per_level: урон за уровень
  volley: снаряды
  figures: числа
  base: не меньше
  unit: единица
  rounds: раунды
  turns: ходы
  days: дни
  first: сначала
  more: прибавка
  every_levels: уровней между прибавками
  self: на себя
  touch: касание
  unlimited: без предела
  special: особый
  hit_dice: КЗ
  extra_health: прибавка к здоровью
  move: скорость, фт
  fly: полёт, фт
  save_level: уровень спасбросков
  number: число
  hoard: клад
  undead: нежить
  harmed_by: чем можно ранить
  any: любое
  all: всё
  magic: магия
  halves: половина урона
  acts_last: действует последним
  paralysis_turns: ходов паралича
  drains: отнимает уровней
  saps: вытягивает здоровья
  dread_rounds: раундов ужаса
  rots: гниль
  regenerates: здоровья возвращает за раунд
  gaze_modifier: спасбросок от взгляда
  charm_rounds: раундов очарования
  flees_to_coffin: бежит в гроб
  finale_above: финал при счётчике выше
  threats: угрозы
  rewards: награды
  roll: бросок
  monster: чудовище
  pit: яма
  plain: простая
  spiked: с кольями
  bottomless: бездонная
  gold: зм
  jewellery: украшения
  potions: зелья
  scrolls: свитки
  magic_items: волшебные предметы
  chamber: логово под ямой
  bosses: главные враги
  one_shot: темп на один вечер
  tide: прилив
  floor: нижний предел счётчика
  fewest_rooms: наименьшее число комнат
  most_rooms: наибольшее число комнат
  choices: выбор ведущего
  patrol_in_6: шанс дозора из 6
  patrol_rounds: раундов до прихода дозора
  corridor_pit_in_6: шанс из 6, что яма в коридоре
  object_pit_in_6: шанс из 6, что яму открывает предмет
  hidden_in_6: шанс из 6, что клад спрятан
  draughty_rooms: комнат со сквозняками
  stashed: находок в запасе
  kinds: виды волшебных предметов
  kind: вид
  potion: зелье
  ring: кольцо
  scroll: свиток
  wand: палочка
  misc: диковина
  sword: меч
  potions_and_scrolls_are_magic_items: зелья и свитки считаются волшебными предметами
  spell_levels: шанс заклинания в свитке, круг
  cleric_scroll_one_in: один жреческий свиток на каждые
  armour_types: шанс волшебного доспеха
  gem_values: шанс самоцвета, цена
  jewellery_value: цена украшения, зм
  hoards: клад
  amount: количество
  gems: самоцветы
  each: по одному
  one_of: одно из
  again: перебрасывается
  acts_on: на кого действует
  ware: основа
  bonus: бонус
  shield_bonus: бонус щита
  seems: на вид
  count: количество
  rolls: броски
  variants: разновидности
  silver_from_level: серебряное оружие с уровня
  magic_from_level: волшебное оружие с уровня
  magic_bonus: бонус волшебного оружия
  spare_spells: запасные заклинания
  fallback_weapon: запасное оружие
  silver_weapon: серебряное оружие
  spell_book: книга заклинаний
  necessities: самое нужное
  lantern_from_gp: зм, с которых берут фонарь
  extras: прочее снаряжение
  extras_each: прочих вещей у каждого
  first_spells: первые заклинания
  prepared_twice: заклинания, которые заучивают дважды
  guests: гости
  supplies: припасы от нанимателя
  potions_each: зелий каждому
  scrolls_against: свитки против
  fee_per_level: плата за уровень, зм
  estates: сословия
  estate: сословие
  origins: происхождение
  genders: кому доступно
  m: мужчинам
  f: женщинам
  places: заведения
  buys: "% цены при скупке"
  cash: казна, зм
  sells: продаёт
  mends: чинит
  fee: плата в медяках
  bed: день постоя в медяках
  worth: цена, зм
  wares: товары
  shelves: что в продаже
  repairs: починка
  firearm: огнестрельное оружие
  arms: оружие
  restoration: возврат уровня
  gp_per_level: зм за уровень
  shortage_percent: "% наценки при нехватке"
  oracle: оракул
  sides: граней у кубика
  odds: шансы
  road_days: дней в пути
  passage_squares: клеток в коридоре
  front_rank: персонажей в переднем ряду
  most_on_one: наибольшее число врагов на одного
  clues_needed: нужно подсказок
  hoard_rows: награды в кладе
  living: живые враги
  name: название
  text: описание
  ability: особое умение
  effect: действие
  note: примечание
  privilege: привилегия
  obligation: обязанность
  item: вещь
  permanent: навсегда
  instant: мгновенно
  concentration: пока сосредоточены
  until-attack: до атаки
  until-touched: до касания
  until-dispelled: пока не снимут
  until-done: до исполнения
  hiring: здесь нанимают людей
  fits_limbs: помогает увечным
  restores_levels: возвращает уровни
  rate_swing: разброс доли скупщика, %
  lowest_rate: наименьшая доля, %
  reward: награда, зм
  omen: знамение при броске
  patron_waits_days: дней ждёт наниматель
  hungry_penalty: штраф за голод
  answer_modifier: поправка за ответ
  lodging_gp: постой, зм
  curse_gp: снятие проклятия, зм
  toll_gp: пошлина, зм
  pole_finds_pit_in_6: шанс из 6 нащупать яму шестом
