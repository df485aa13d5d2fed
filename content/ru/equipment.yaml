dagger: {name: кинжал, gender: m}
silver-dagger: {name: серебряный кинжал, gender: m}
short-sword: {name: короткий меч, gender: m}
long-sword: {name: длинный меч, gender: m}
scimitar: {name: сабля, gender: f}
bastard-sword:
  name: полуторный меч
  gender: m
  note: >-
    Удар двумя руками наносит {rules.equipment.bastard_sword_in_both_hands} урона.
two-handed-sword: {name: двуручный меч, gender: m}
hand-axe: {name: топорик, gender: m}
battle-axe: {name: секира, gender: f}
pole-arm: {name: бердыш, gender: m}
spear: {name: копьё, gender: n}
lance: {name: пика, gender: f}
trident: {name: трезубец, gender: m}
club: {name: дубинка, gender: f}
quarterstaff: {name: посох, gender: m}
mace: {name: булава, gender: f}
morningstar: {name: шипастая палица, gender: f}
flail: {name: кистень, gender: m}
heavy-flail: {name: боевой цеп, gender: m}
light-hammer: {name: лёгкий молот, gender: m}
war-hammer: {name: боевой молот, gender: m}
light-pick: {name: чекан, gender: m}
heavy-pick: {name: клевец, gender: m}
dart: {name: дротик, gender: m}
javelin: {name: сулица, gender: f}
sling: {name: праща, gender: f}
shortbow: {name: короткий лук, gender: m}
longbow: {name: длинный лук, gender: m}
light-crossbow: {name: лёгкий самострел, gender: m}
heavy-crossbow: {name: тяжёлый самострел, gender: m}
pistol:
  name: пистоль
  gender: m
  note: >-
    Перезарядка занимает {rules.equipment.weapons.pistol.reload_rounds}
    {rules.equipment.weapons.pistol.reload_rounds:раунд|раунда|раундов}. Если на к20 выпало {rules.equipment.firearm_misfire} или меньше либо порох отсырел, это осечка: заряжайте снова. Выстрел слышен за
    несколько комнат.
arquebus:
  name: пищаль
  gender: f
  note: >-
    Перезарядка занимает {rules.equipment.weapons.arquebus.reload_rounds}
    {rules.equipment.weapons.arquebus.reload_rounds:раунд|раунда|раундов}. Если на к20 выпало {rules.equipment.firearm_misfire} или меньше либо порох отсырел, это осечка: заряжайте снова. Выстрел слышен за
    несколько комнат.
musket:
  name: мушкет
  gender: m
  note: >-
    Перезарядка занимает {rules.equipment.weapons.musket.reload_rounds}
    {rules.equipment.weapons.musket.reload_rounds:раунд|раунда|раундов}. Если на к20 выпало {rules.equipment.firearm_misfire} или меньше либо порох отсырел, это осечка: заряжайте снова. Выстрел слышен за
    несколько комнат.
padded: {name: тегиляй, gender: m}
leather: {name: кожаный доспех, gender: m}
studded-leather: {name: клёпаный доспех, gender: m}
scale-mail: {name: чешуйчатый доспех, gender: m}
chain-mail: {name: кольчуга, gender: f}
banded-mail: {name: бахтерец, gender: m}
splint-mail: {name: юшман, gender: m}
plate-mail: {name: латы, gender: pl}
shield: {name: щит, gender: m}
arrows: {name: стрелы, gender: pl}
silver-arrow: {name: серебряная стрела, gender: f}
bolts: {name: болты, gender: pl}
heavy-bolts: {name: тяжёлые болты, gender: pl}
sling-bullets: {name: пули для пращи, gender: pl}
powder-and-shot:
  name: порох и пули
  gender: pl
  note: >-
    Мокрый порох не горит.
backpack: {name: котомка, gender: f}
bandages:
  name: бинты
  gender: pl
  note: >-
    Останавливают кровь, но здоровья не возвращают и ранений не лечат.
bedroll: {name: походная постель, gender: f}
blanket: {name: тёплое одеяло, gender: n}
block-and-tackle: {name: тали, gender: pl}
candles: {name: свечи, gender: pl}
crowbar: {name: лом, gender: m}
flask: {name: фляга, gender: f}
flint-and-steel: {name: огниво, gender: n}
fresh-food: {name: свежая снедь, gender: f}
garlic: {name: чеснок, gender: m}
grappling-hook: {name: крюк-кошка, gender: m}
hammer: {name: молоток, gender: m}
helmet: {name: шлем, gender: m}
holy-water:
  name: святая вода
  gender: f
  note: >-
    Склянку мечут на {rules.equipment.flask_range} фт; при попадании вода два раунда наносит нежити по {rules.equipment.holy_water_damage} урона.
ink: {name: чернила, gender: pl}
ladder: {name: приставная лестница, gender: f}
lantern:
  name: фонарь
  gender: m
  note: >-
    Светит на {rules.exploration.light_feet} фт; фляги масла хватает на {rules.exploration.lantern_turns} {rules.exploration.lantern_turns:ход|хода|ходов}.
large-sack: {name: большой мешок, gender: m}
lock: {name: висячий замок, gender: m}
manacles: {name: кандалы, gender: pl}
miners-pick: {name: кирка, gender: f}
mirror: {name: стальное зеркальце, gender: n}
oil:
  name: ламповое масло
  gender: n
  note: >-
    Горит в фонаре. Зажжённую флягу мечут на {rules.equipment.flask_range} фт; при попадании огонь два раунда наносит по {rules.equipment.oil_damage} урона.
paper: {name: лист бумаги, gender: m}
parchment: {name: лист пергамента, gender: m}
pole: {name: десятифутовый шест, gender: m}
quill: {name: гусиное перо, gender: n}
rations: {name: сухой паёк, gender: m}
rope:
  name: верёвка (50 фт)
  gender: f
saddle: {name: седло, gender: n}
saddle-bag: {name: перемётная сума, gender: f}
scroll-case: {name: футляр для свитков, gender: m}
silk-rope:
  name: шёлковая верёвка (50 фт)
  gender: f
silver-holy-symbol: {name: серебряный образок, gender: m}
small-sack: {name: малый мешок, gender: m}
spade: {name: заступ, gender: m}
spell-book: {name: книга заклинаний, gender: f}
spikes: {name: железные клинья, gender: pl}
spyglass: {name: зрительная труба, gender: f}
stakes: {name: осиновые колья, gender: pl}
thieves-tools: {name: отмычки, gender: pl}
torches:
  name: факелы
  gender: pl
  note: >-
    Каждый светит на {rules.exploration.light_feet} фт и горит {rules.exploration.torch_turns} {rules.exploration.torch_turns:ход|хода|ходов}.
vial: {name: склянка, gender: f}
waterskin: {name: бурдюк, gender: m}
wine: {name: вино, gender: n}
wolfsbane: {name: волчий корень, gender: m}
wooden-holy-symbol: {name: деревянный образок, gender: m}
