dagger: {name: dagger}
silver-dagger: {name: silver dagger}
short-sword: {name: short sword}
long-sword: {name: long sword}
scimitar: {name: sabre}
bastard-sword:
  name: bastard sword
  note: >-
    In both hands it does {rules.equipment.bastard_sword_in_both_hands}.
two-handed-sword: {name: two-handed sword}
hand-axe: {name: hand axe}
battle-axe: {name: battle axe}
pole-arm: {name: bardiche}
spear: {name: spear}
lance: {name: lance}
trident: {name: trident}
club: {name: club}
quarterstaff: {name: quarterstaff}
mace: {name: mace}
morningstar: {name: morningstar}
flail: {name: flail}
heavy-flail: {name: heavy flail}
light-hammer: {name: light hammer}
war-hammer: {name: war hammer}
light-pick: {name: light pick}
heavy-pick: {name: heavy pick}
dart: {name: dart}
javelin: {name: javelin}
sling: {name: sling}
shortbow: {name: shortbow}
longbow: {name: longbow}
light-crossbow: {name: light crossbow}
heavy-crossbow: {name: heavy crossbow}
pistol:
  name: pistol
  note: >-
    Reloads in {rules.equipment.weapons.pistol.reload_rounds} {rules.equipment.weapons.pistol.reload_rounds:round|rounds}. Misfires on a natural {rules.equipment.firearm_misfire} or less, and always when wet: reload. The shot is heard rooms away.
arquebus:
  name: arquebus
  note: >-
    Reloads in {rules.equipment.weapons.arquebus.reload_rounds} {rules.equipment.weapons.arquebus.reload_rounds:round|rounds}. Misfires on a natural {rules.equipment.firearm_misfire} or less, and always when wet: reload. The shot is heard rooms away.
musket:
  name: musket
  note: >-
    Reloads in {rules.equipment.weapons.musket.reload_rounds} {rules.equipment.weapons.musket.reload_rounds:round|rounds}. Misfires on a natural {rules.equipment.firearm_misfire} or less, and always when wet: reload. The shot is heard rooms away.
padded: {name: padded armour}
leather: {name: leather armour}
studded-leather: {name: studded leather}
scale-mail: {name: scale mail}
chain-mail: {name: chain mail}
banded-mail: {name: banded mail}
splint-mail: {name: splint mail}
plate-mail: {name: plate mail}
shield: {name: shield}
arrows: {name: arrows}
silver-arrow: {name: silver arrow}
bolts: {name: bolts}
heavy-bolts: {name: heavy bolts}
sling-bullets: {name: sling bullets}
powder-and-shot:
  name: powder and shot
  note: >-
    A soaking spoils it.
backpack: {name: backpack}
bandages:
  name: bandages
  note: >-
    They stop bleeding, but restore no health and heal no wound.
bedroll: {name: bedroll}
blanket: {name: winter blanket}
block-and-tackle: {name: block and tackle}
candles: {name: candles}
crowbar: {name: crowbar}
flask: {name: flask}
flint-and-steel: {name: flint and steel}
fresh-food: {name: fresh food}
garlic: {name: garlic}
grappling-hook: {name: grappling hook}
hammer: {name: hammer}
helmet: {name: helmet}
holy-water:
  name: holy water
  note: >-
    It can be thrown {rules.equipment.flask_range} ft. A hit burns the undead for {rules.equipment.holy_water_damage}, and again next round.
ink: {name: ink}
ladder: {name: ten-foot ladder}
lantern:
  name: lantern
  note: >-
    Lights {rules.exploration.light_feet} ft for {rules.exploration.lantern_turns} turns on one flask of oil.
large-sack: {name: large sack}
lock: {name: padlock}
manacles: {name: manacles}
miners-pick: {name: miner’s pick}
mirror: {name: steel mirror}
oil:
  name: lamp oil
  note: >-
    It feeds a lantern, or can be lit and thrown {rules.equipment.flask_range} ft. A hit burns for {rules.equipment.oil_damage}, and again next round.
paper: {name: sheet of paper}
parchment: {name: sheet of parchment}
pole: {name: ten-foot pole}
quill: {name: quill}
rations: {name: rations}
rope:
  name: rope (50 ft)
saddle: {name: saddle}
saddle-bag: {name: saddle bag}
scroll-case: {name: scroll case}
silk-rope:
  name: silk rope (50 ft)
silver-holy-symbol: {name: silver holy symbol}
small-sack: {name: small sack}
spade: {name: spade}
spell-book: {name: spell book}
spikes: {name: iron spikes}
spyglass: {name: spyglass}
stakes: {name: aspen stakes}
thieves-tools: {name: thieves’ tools}
torches:
  name: torches
  note: >-
    Each lights {rules.exploration.light_feet} ft for {rules.exploration.torch_turns} turns.
vial: {name: vial}
waterskin: {name: waterskin}
wine: {name: wine}
wolfsbane: {name: wolfsbane}
wooden-holy-symbol: {name: wooden holy symbol}
