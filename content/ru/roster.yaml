types:
  mixed: Люди всякого чина
  townsfolk: Горожане
  hirelings: Наёмные люди
  rivals: Соперники
  garrison: Гарнизон
  cult: Секта
for_referee: Роспись для ведущего
for_players: Роспись для игроков
count: "{n} {n:персонаж|персонажа|персонажей}"
index: Кто есть кто
cards: Карточки
kits: Снаряжение и умения
spells: Их заклинания
notes: Заметки
labels:
  number: №
  name: Имя
  gender: Пол
  age: Возраст
  race: Раса
  estate: Сословие
  trade: Занятие
  rank: Роль
  class: Класс
  kind: Раса, класс
  leader: Во главе
  look: Облик
  manner: Повадка
  want: Хочет
  secret: Тайна
  offer: Польза
  knows: Знает
  plot: Интрига
  ties: Связи
  kin: Родня
  home: Живёт
  carries: При себе
  wage: Плата
  kit: Поклажа
  skills: Умения
  prepared: Заучено
  spell_book: В книге
  health: Здор.
  morale: Дух
genders:
  m: мужской
  f: женский
no_trade: без ремесла
age: "{n} {n:год|года|лет}"
calling: "{class_} {level}"
wage: "{coins} в день"
to_hit: атака {n:+}
skills_as: Умения — как у № {n}.
unarmed: без оружия
# {other} is a name and a number. The bare forms follow the card’s owner.
ties:
  spouse: "{other:Муж|Жена} — {other}."
  sibling: "{other:Брат|Сестра} — {other}."
  parent: "{other:Отец|Мать} — {other}."
  child: "{other:Сын|Дочь} — {other}."
  creditor: "{Должен|Должна} {other.dat} {sum}."
  debtor: "{other} {other:должен|должна} {ему|ей} {sum}."
  sweetheart: "{other:Тайный возлюбленный|Тайная возлюбленная} — {other}."
  beloved: "{other} не знает, что {он|она} по {other:нему|ней} сохнет."
  admirer: По {нему|ней} тайно сохнет {other}.
  offender: "Держит зло на {other.acc}; причина — {cause}."
  offended: "{other} держит на {него|неё} зло; причина — {cause}."
  friend: Дружит с {other.ins}.
  godkin: "{other:Кум|Кума} — {other}."
  rival: Соперничает с {other.ins}.
  accomplice: В сговоре с {other.ins}.
  comrade: Ходит в караул с {other.ins}.
  employer: Работает на {other.acc}.
  servant: Даёт работу {other.dat}.
  host: Живёт у {other.gen}.
  lodger: Даёт кров {other.dat}.
  rescuer: "{Обязан|Обязана} жизнью {other.dat}."
  rescued: "{Спас|Спасла} жизнь {other.dat}."
  recruiter: "{Его|Её} {other:привёл|привела} {other}."
  recruit: "{Привёл|Привела} {other.acc}."
  commander: Под началом у {other.gen}.
  subordinate: Командует {other.ins}.
  protector: "{Его|Её} покрывает {other}."
  protected: Покрывает {other.acc}.
  watcher: За {ним|ней} следит {other}.
  watched: Следит за {other.ins}.
  blackmailer: Платит {other.dat} за молчание.
  blackmailed: Тянет деньги с {other.gen}.
  bully: Боится {other.gen}.
  bullied: Грозит {other.dat}.
  deceiver: "{Его|Её} обманывает {other}."
  deceived: Обманывает {other.acc}.
  accuser: "{Его|Её} винит {other}."
  accused: Винит {other.acc}.
  briber: Получает деньги от {other.gen}.
  bribed: Платит {other.dat}.
  hunter: "{Его|Её} ищет {other}."
  hunted: Ищет {other.acc}.
# Для схемы. Читаются по стрелке.
tie_labels:
  spouse: супруги
  sibling: родня
  sweetheart: любовь
  friend: дружба
  godkin: кумовья
  rival: соперники
  accomplice: сговор
  comrade: один караул
  parent: родитель
  debtor: в долгу
  admirer: любит
  offended: ненавидит
  employer: даёт работу
  host: даёт кров
  rescuer: спасает
  recruiter: вербует
  commander: командует
  protector: покрывает
  watcher: следит
  blackmailer: вымогает
  bully: грозит
  deceiver: обманывает
  accuser: винит
  briber: платит
  hunter: ищет
circle: Соседи
others: Прочие
by_name: По алфавиту
chart:
  title: Связи
  of_circle: "Связи: {name}"
  part: "{title}, {n} из {of}"
  letters: АБВГДЕЖИКЛМНПР
  arrows: Подписи читайте по стрелкам; линия без стрелки означает взаимную связь.
  plots: Буквой и жирными линиями отмечены участники одной интриги.
  more: Кроме того
  beyond: За пределами круга
plots:
  title: Что происходит
  today: Сегодня вторник. Номер при имени отсылает к карточке, где сказано, чего человек хочет и что скрывает.
  foes: Те, у кого нет карточки
  extra:
    name: стражник, разбойник или бунтовщик
    text: >-
      Здоровье {rules.health.hit_die}, КД {rules.equipment.unarmoured_ac}, THAC0 {thac0}, боевой дух {morale}, все
      спасброски {save}. Урон {rules.people.extras_damage}.
  cast: Кто что знает
  hook: Завязка
  clues: Улики
  outcome: Если не вмешаться
  no_card: без карточки
  stand_in: "{knows} Чего хочет? {want} Что скрывает? {secret}"
  # Имена для ролей, чьи люди удалены. В списках для бросков их нет.
  stand_ins:
    m: Бажен Первуша Истома Замятня Дружина Посник
    f: Забава Милава Неждана Любава Смеяна Малуша
some_money: сколько-то
old_quarrel: давняя ссора
legend:
  title: Как читать карточку
  fight: "Для попадания нужно выбросить на к20 не меньше, чем THAC0 минус КД цели, для спасброска — не меньше указанного числа. Когда дело плохо, бросьте {rules.combat.morale_dice}: если выпало больше боевого духа, персонаж бежит или сдаётся."
  health: Персонаж без класса погибает, потеряв всё здоровье, а характеристики ему даны лишь для образа. Персонаж с классом получает ранения, как герой, и может вступить в отряд.
  ties: Номер в скобках отсылает к другой карточке. Кто покрывает человека, тот знает его тайну, а кто следит — догадывается о ней (в интригах бывает иначе). Деньги указаны лишь те, что при себе. Наёмнику сверх платы положены харчи.
  hidden: В росписи для игроков эти люди идут по алфавиту и под другими номерами.
