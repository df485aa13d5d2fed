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
  ties: Связи
  kin: Родня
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
age: "{n} {n:год|года|лет}"
calling: "{class_} {level}"
wage: "{coins} в день"
to_hit: атака {n:+}
skills_as: Умения — как у № {n}.
unarmed: без оружия
# {other} is a name and a number, and is never declined. The bare forms follow the card’s owner.
ties:
  spouse: "{other:Муж|Жена} — {other}."
  sibling: "{other:Брат|Сестра} — {other}."
  parent: "{other:Отец|Мать} — {other}."
  child: "{other:Сын|Дочь} — {other}."
  creditor: "{other} ждёт от {него|неё} {sum} долга."
  debtor: "{other} {other:должен|должна} {ему|ей} {sum}."
  sweetheart: "{other:Тайный возлюбленный|Тайная возлюбленная} — {other}."
  beloved: "{other} не знает, что {он|она} по {other:нему|ней} сохнет."
  admirer: По {нему|ней} тайно сохнет {other}.
  offender: "{other:Обидчик|Обидчица} — {other}: {cause}."
  offended: "{other} держит на {него|неё} зло: {cause}."
some_money: сколько-то
old_quarrel: давняя ссора
legend:
  title: Как читать карточку
  fight: "Для попадания выбросите на к20 не меньше, чем THAC0 минус КД цели, для спасброска — не меньше указанного числа. Когда бой складывается худо, бросьте {rules.combat.morale_dice}: если выпало больше боевого духа, персонаж бежит или сдаётся."
  health: Персонаж без класса погибает при здоровье 0, а характеристики ему даны лишь для образа. Персонаж с классом получает ранения, как герой, и может вступить в отряд.
  ties: Число в скобках отсылает к другой карточке. Наёмника, кроме платы, ещё и кормят.
