# A bonus, what it does, and any spells are added to these by the phrases in magic.yaml.
animal-control-potion:
  name: potion of animal control
  effect: For {turns} turns, {animals} ordinary animals within {reach} ft understand and obey you.
clairaudience-potion:
  name: potion of clairaudience
  effect: For {turns} turns, you hear all that happens at any spot within {reach} ft, even through stone.
clairvoyance-potion:
  name: potion of clairvoyance
  effect: >-
    For {turns} turns, you can see through the eyes of any creature within {reach} ft, even beyond a wall.
climbing-potion:
  name: potion of climbing
  effect: For {turns} turns, you climb walls and ceilings like a spider, at half speed.
delusion-potion:
  name: potion of delusion
  effect: Does nothing. The drinker feels healed, until the next blow shows the truth.
diminution-potion:
  name: potion of diminution
  effect: >-
    For {turns} turns, you and your gear are a hand high. Keeping still, you go unseen {percent}% of the
    time.
dragon-control-potion:
  name: potion of dragon control
  effect: One dragon within {reach} ft makes a Will save or obeys you for {turns} turns. It remembers.
esp-potion:
  name: potion of ESP
  effect: >-
    For {turns} turns, you hear thoughts within {reach} ft, even through a door. Skeletons and zombies have
    none.
extra-healing-potion:
  name: potion of extra healing
  effect: Restores {heals} health and ends a ghoul’s paralysis.
fire-resistance-potion:
  name: potion of fire resistance
  effect: For {turns} turns, ordinary fire cannot harm you, and magical fire does half damage.
flying-potion:
  name: potion of flying
  effect: For {turns} turns, you fly {speed} ft a round.
gaseous-form-potion:
  name: potion of gaseous form
  effect: >-
    For {turns} turns, you are a mist that passes any crack. Your gear drops; you cannot attack; only magic
    harms you.
giant-control-potion:
  name: potion of giant control
  effect: One giant within {reach} ft makes a Will save or obeys you for {turns} turns.
giant-strength-potion:
  name: potion of giant strength
  effect: >-
    For {turns} turns, your melee weapons do double damage, and you can hurl rocks {reach} ft for {rock}.
growth-potion:
  name: potion of growth
  effect: For {turns} turns, you and your gear are twice the size, and your melee weapons do double damage.
healing-potion:
  name: healing potion
  effect: Restores {heals} health and ends a ghoul’s paralysis.
heroism-potion:
  name: potion of heroism
  effect: >-
    For {turns} turns, you have {to_hit:+} to hit and {health} extra health, which is lost first. No use to
    magic-users.
human-control-potion:
  name: potion of human control
  effect: >-
    Up to {hit_dice} HD of living people within {reach} ft make a Will save or obey you for {turns} turns.
invisibility-potion:
  name: potion of invisibility
  effect: You and your gear are invisible for {turns} turns, or until you attack.
invulnerability-potion:
  name: potion of invulnerability
  effect: For {turns} turns, your AC and saves are {better} better.
levitation-potion:
  name: potion of levitation
  effect: For {turns} turns, you can rise or sink {speed} ft a round.
longevity-potion:
  name: potion of longevity
  effect: Makes you {years} {years:year|years} younger, for good.
oil-of-etherealness:
  name: oil of etherealness
  effect: >-
    Rubbed on, it lets you walk through walls for {turns} turns. You touch nothing, and only wraiths and
    spectres can touch you.
oil-of-slipperiness:
  name: oil of slipperiness
  effect: >-
    For {turns} turns, no grip, rope or web holds you. Poured on a {side} ft square, it fells all who fail a
    Ref save.
philtre-of-love:
  name: philtre of love
  effect: >-
    The drinker adores the first living person they see: obediently for {turns} turns, fondly for life.
plant-control-potion:
  name: potion of plant control
  effect: >-
    For {turns} turns, plants, roots and moulds within {reach} ft part, grasp or lie still at your word.
poison-potion:
  name: poison
  effect: Whoever drinks it makes a Fort save or dies.
polymorph-potion:
  name: potion of polymorph
  effect: >-
    For {turns} turns, you have the body, movement and blows of a creature with no more HD than your level,
    but not its magic.
speed-potion:
  name: potion of speed
  effect: For {turns} turns, you move and attack twice as often. Spells are no faster.
super-heroism-potion:
  name: potion of super-heroism
  effect: >-
    For {turns} turns, you have {to_hit:+} to hit and {health} extra health, which is lost first. No use to
    magic-users.
sweet-water:
  name: sweet water
  effect: >-
    Makes a well or pool of foul water, poison or acid fit to drink. It spoils any potion that it touches.
treasure-finding-potion:
  name: potion of treasure finding
  effect: For {turns} turns, you sense the direction of the largest treasure within {reach} ft.
undead-control-potion:
  name: potion of undead control
  effect: >-
    Up to {hit_dice} HD of undead within {reach} ft, weakest first, make a Will save or obey you for {turns}
    turns.
water-breathing-potion:
  name: potion of water breathing
  effect: For {turns} turns, you breathe water as well as air.
ring-of-animal-command:
  name: ring of animal command
  effect: >-
    Once a turn, {animals} ordinary animals within {reach} ft obey you for as long as you do nothing else.
ring-of-human-command:
  name: ring of human command
  effect: >-
    Once a day, up to {hit_dice} HD of living people within {reach} ft make a Will save or obey until you
    remove it.
ring-of-plant-command:
  name: ring of plant command
  effect: Plants, roots and moulds within {reach} ft part, grasp or lie still, while you do nothing else.
ring-of-delusion:
  name: ring of delusion
  effect: Does nothing, but its wearer trusts it against all evidence. Only Remove Curse gets it off.
ring-of-djinni-calling:
  name: ring of djinni calling
  effect: >-
    Once a day, calls a flying djinni ({hit_dice} HD, health {health}, AC {ac}, THAC0 {thac0}, a magical blow of {blow}) to serve for an
    hour. If it dies, the ring is spent.
ring-of-fire-resistance:
  name: ring of fire resistance
  effect: Ordinary fire cannot harm you, and magical fire does half damage.
ring-of-invisibility:
  name: ring of invisibility
  effect: Once a turn, you and your gear vanish until you attack or cast a spell.
ring-of-protection:
  name: ring of protection
  effect: AC and saves are {bonus} better.
  variants:
    plus-2-shared: Allies within {radius} ft share the bonus to saves.
    plus-3-shared: Allies within {radius} ft share the bonus to saves.
ring-of-regeneration:
  name: ring of regeneration
  effect: >-
    You regain {heals} health a round, except what fire or acid took. It heals no wounds and does not raise
    the dead.
ring-of-spell-storing:
  name: ring of spell storing
  effect: Anyone can cast each spell in it once; a magic-user can put the same spell back.
ring-of-spell-turning:
  name: ring of spell turning
  effect: Turns the next {charges} spells or gazes aimed at you back on their source.
ring-of-telekinesis:
  name: ring of telekinesis
  effect: >-
    Your thought moves up to {load} lb within {reach} ft, at {speed} ft a round. A creature resists with a
    Will save.
ring-of-water-walking:
  name: ring of water walking
  effect: You walk on water, mud and snow as on firm ground, and leave no track.
ring-of-weakness:
  name: ring of weakness
  effect: >-
    In the wearer’s first fight, STR falls to {strength} and stays there. Only Remove Curse gets it off.
ring-of-wishes:
  name: ring of wishes
  effect: >-
    Grants {wishes} {wishes:wish|wishes}, to the letter: any spell, a life restored, lost limbs or levels
    regained. Greed is twisted.
ring-of-x-ray-vision:
  name: ring of piercing sight
  effect: >-
    Stand still for a turn to see through up to {depth} ft of stone, finding pits and secret doors. Lead and
    gold stop it.
cursed-scroll:
  name: cursed scroll
  effect: Curses whoever reads it, with no save, until Remove Curse.
  variants:
    item: A random magic item of theirs vanishes.
    ability: A random ability falls by {loss}.
    experience: They gain no XP.
    level: They lose a level.
    animal: They become a toad.
    blindness: They go blind.
ward-against-elementals:
  name: ward against elementals
  effect: >-
    Anyone can read it, once. For {turns} turns no elemental comes within {radius} ft of the reader, unless
    attacked in melee.
ward-against-lycanthropes:
  name: ward against werewolves
  effect: >-
    Anyone can read it, once. For {turns} turns no werebeast comes within {radius} ft of the reader, unless
    attacked in melee.
ward-against-magic:
  name: ward against magic
  effect: >-
    Anyone can read it, once. For {turns} {turns:turn|turns} no spell or gaze passes into or out of a circle
    {radius} ft round the reader.
ward-against-undead:
  name: ward against undead
  effect: >-
    Anyone can read it, once. For {turns} turns no undead comes within {radius} ft of the reader, unless
    attacked in melee.
spell-scroll:
  name: spell scroll
  effect: A magic-user can cast each spell on it once.
spell-scroll-2:
  name: spell scroll
  effect: A magic-user can cast each spell on it once.
spell-scroll-3:
  name: spell scroll
  effect: A magic-user can cast each spell on it once.
spell-scroll-4:
  name: spell scroll
  effect: A magic-user can cast each spell on it once.
spell-scroll-5:
  name: spell scroll
  effect: A magic-user can cast each spell on it once.
spell-scroll-6:
  name: spell scroll
  effect: A magic-user can cast each spell on it once.
spell-scroll-7:
  name: spell scroll
  effect: A magic-user can cast each spell on it once.
treasure-map:
  name: treasure map
  effect: It would lead off the page.
rod-of-cancellation:
  name: rod of cancellation
  effect: >-
    Once only, its touch drains a magic item of all power for good. To touch one in a foe’s hands, make an
    attack.
rod-of-resurrection:
  name: rod of resurrection
  effect: Only a cleric could use it, and there are none.
staff-of-commanding:
  name: staff of commanding
  effect: Only a cleric could use it, and there are none.
staff-of-healing:
  name: staff of healing
  effect: Only a cleric could use it, and there are none.
staff-of-power:
  name: staff of power
  effect: >-
    A charge casts fire ({radius} ft radius) or lightning ({length} ft line) within {reach} ft for {blast},
    Ref save for half; or strikes for {blow}. Magic-users only; {charges} charges.
staff-of-striking:
  name: staff of striking
  effect: >-
    On a hit, spend a charge to do {blow} damage. Harms any undead. Magic-users only; {charges} charges.
staff-of-withering:
  name: staff of withering
  effect: Only a cleric could use it, and there are none.
staff-of-wizardry:
  name: staff of wizardry
  effect: >-
    A charge makes you invisible until you attack, tunnels {depth} ft through stone, or casts fire within
    {reach} ft ({radius} ft radius, {blast}, Ref save for half). Magic-users only; {charges} charges.
staff-of-the-serpent:
  name: staff of the serpent
  effect: Only a cleric could use it, and there are none.
wand-of-cold:
  name: wand of cold
  effect: >-
    A cone of frost {length} ft long and {width} ft wide does {blast}; Ref save for half. Magic-users only;
    {charges} charges.
wand-of-detecting-enemies:
  name: wand of detecting enemies
  effect: >-
    All who mean you harm within {reach} ft glow, even the hidden or invisible. Magic-users only; {charges}
    charges.
wand-of-detecting-magic:
  name: wand of detecting magic
  effect: Everything enchanted within {reach} ft glows. Magic-users only; {charges} charges.
wand-of-detecting-metals:
  name: wand of detecting metals
  effect: >-
    Points to the largest mass of a metal that you name within {reach} ft. Magic-users only; {charges}
    charges.
wand-of-detecting-secret-doors:
  name: wand of detecting secret doors
  effect: Points to every secret door within {reach} ft. Magic-users only; {charges} charges.
wand-of-detecting-traps:
  name: wand of detecting traps
  effect: Points to every pit and trap within {reach} ft. Magic-users only; {charges} charges.
wand-of-device-negation:
  name: wand of device negation
  effect: >-
    One wand, staff or rod within {reach} ft fails to work this round. Magic-users only; {charges} charges.
wand-of-fear:
  name: wand of fear
  effect: >-
    The living in a cone {length} ft long make a Will save or flee for {rounds} rounds. Not the undead.
    Magic-users only; {charges} charges.
wand-of-fire-balls:
  name: wand of fire balls
  effect: >-
    Fire does {blast} to all within {radius} ft of a point up to {reach} ft away; Ref save for half.
    Magic-users only; {charges} charges.
wand-of-illusion:
  name: wand of illusion
  effect: >-
    A silent illusion fills a {side} ft cube while you concentrate. A touch or a Will save sees through it.
    Magic-users only; {charges} charges.
wand-of-lightning-bolts:
  name: wand of lightning bolts
  effect: >-
    A bolt {length} ft long, starting within {reach} ft, does {blast} to all in it; Ref save for half.
    Magic-users only; {charges} charges.
wand-of-magic-missiles:
  name: wand of magic missiles
  effect: >-
    A dart flies up to {reach} ft and never misses, for {dart}. You may spend two charges a round.
    Magic-users only; {charges} charges.
wand-of-paralysation:
  name: wand of paralysation
  effect: >-
    The living in a cone {length} ft long make a Fort save or are paralysed for {turns} turns. Not the
    undead. Magic-users only; {charges} charges.
wand-of-polymorphing:
  name: wand of polymorphing
  effect: >-
    A living creature within {reach} ft becomes a beast of your choice until dispelled. The unwilling make a
    Will save. Magic-users only; {charges} charges.
amulet-against-scrying:
  name: amulet against scrying
  effect: No magic can watch the wearer from afar or read their thoughts.
apparatus-of-the-crab:
  name: apparatus of the crab
  effect: >-
    An iron barrel that unfolds legs and carries two, even under water: AC {ac}, {health} health, {speed} ft
    a round, two claws of {claw}, which are not magic. Unfolded, it passes no door, and its crew can still be drained or charmed.
bag-of-devouring:
  name: bag of devouring
  effect: Whatever is left in it for {turns} turns is gone for ever.
bag-of-holding:
  name: bag of holding
  effect: Holds {load} lb of anything that fits its mouth, and never weighs more than {weighs} lb.
folding-boat:
  name: folding boat
  effect: >-
    At a word, this casket unfolds into a rowing boat for {few} or a sailing ship for {many}, and back.
boots-of-levitation:
  name: boots of levitation
  effect: You can rise or sink {speed} ft a round, at will.
boots-of-speed:
  name: boots of speed
  effect: You move twice as fast for up to {hours} hours, and must then rest for a day.
boots-of-springing:
  name: boots of travelling and springing
  effect: Walking never tires you, and you can leap {high} ft up or {far} ft forward.
bowl-of-water-elementals:
  name: bowl of water elementals
  effect: >-
    Once a day, a turn’s rite calls an elemental ({hit_dice} HD, health {health}, AC {ac}, THAC0 {thac0}, a magical blow of {blow}), which
    obeys while you do nothing else.
bracers-of-armour:
  name: bracers of armour
  effect: Any class can wear them in place of armour.
  variant: AC {ac}.
brazier-of-fire-elementals:
  name: brazier of fire elementals
  effect: >-
    Once a day, a turn’s rite calls an elemental ({hit_dice} HD, health {health}, AC {ac}, THAC0 {thac0}, a magical blow of {blow}), which
    obeys while you do nothing else.
brooch-of-shielding:
  name: brooch of shielding
  effect: Swallows magic missiles aimed at you, and melts after {damage} damage.
broom-of-flying:
  name: broom of flying
  effect: Flies {speed} ft a round with one rider, or {laden} ft with two.
censer-of-air-elementals:
  name: censer of air elementals
  effect: >-
    Once a day, a turn’s rite calls an elemental ({hit_dice} HD, health {health}, AC {ac}, THAC0 {thac0}, a magical blow of {blow}), which
    obeys while you do nothing else.
chime-of-opening:
  name: chime of opening
  effect: >-
    Each ring opens one lock, bar or lid within {reach} ft, even a spellbound one. It cracks after {charges}
    rings.
cloak-of-protection:
  name: cloak of protection
  effect: AC and saves are {bonus} better.
crystal-ball:
  name: crystal ball
  effect: "{uses} times a day, for a turn, it shows a magic-user any place or person that they know."
crystal-ball-with-clairaudience:
  name: crystal ball with clairaudience
  effect: "{uses} times a day, for a turn, a magic-user sees and hears any place or person that they know."
crystal-ball-with-esp:
  name: crystal ball with ESP
  effect: >-
    {uses} times a day, for a turn, a magic-user sees any place or person that they know, and hears the
    thoughts there.
cube-of-force:
  name: cube of force
  effect: >-
    For {turns} turns a day in all, it raises a {side} ft cube round you that no creature, missile or spell
    can cross.
cube-of-frost-resistance:
  name: cube of frost resistance
  effect: >-
    Keeps a {side} ft cube round you warm against any cold. More than {damage} cold damage in a turn
    shatters it.
decanter-of-endless-water:
  name: decanter of endless water
  effect: >-
    Pours fresh water on command: a trickle, a stream, or a {reach} ft jet that fells whoever fails a Ref
    save.
displacer-cloak:
  name: displacer cloak
  effect: >-
    You seem a step from where you are: the first attack in each fight misses, and AC and saves are {better}
    better.
drums-of-panic:
  name: drums of panic
  effect: >-
    The living between {near} and {far} ft away make a Will save or flee for {rounds} rounds. Not the
    undead.
dust-of-appearance:
  name: dust of appearance
  effect: >-
    A pinch shows everything invisible or illusory within {radius} ft for what it is. Pinches: {pinches}.
dust-of-disappearance:
  name: dust of disappearance
  effect: >-
    A pinch makes one creature invisible for {turns} turns, even while it attacks. Pinches: {pinches}.
efreeti-bottle:
  name: efreeti bottle
  effect: >-
    Its efreeti ({hit_dice} HD, health {health}, AC {ac}, THAC0 {thac0}, a magical blow of {blow}) does one task a day for {days} days,
    twisting every order it can.
elven-cloak:
  name: elven cloak
  effect: With the hood up, you go unseen {percent}% of the time, until you attack.
elven-boots:
  name: elven boots
  effect: Your steps make no sound on any ground.
eyes-of-charming:
  name: eyes of charming
  effect: >-
    Once a turn, a living person who meets your gaze makes a Will save at {penalty} or befriends you for a
    week.
eyes-of-the-eagle:
  name: eyes of the eagle
  effect: You see {times} times farther, given light, and take no penalty for long range.
eyes-of-petrification:
  name: eyes of petrification
  effect: Whoever puts them on makes a Fort save or turns to stone.
flying-carpet:
  name: flying carpet
  effect: Flies {speed} ft a round with one rider, or {laden} ft with up to {riders}.
gauntlets-of-ogre-power:
  name: gauntlets of ogre power
  effect: Your STR counts as {strength}, and your fist does {punch} damage.
girdle-of-giant-strength:
  name: girdle of giant strength
  effect: Your melee weapons do double damage, and you can hurl rocks {reach} ft for {rock}.
helm-of-alignment-changing:
  name: helm of the changed heart
  effect: The wearer’s loyalties and morals turn into their opposites. Only Remove Curse gets it off.
helm-of-languages:
  name: helm of languages
  effect: >-
    You understand all speech and writing, magical writing too, but can cast nothing that you could not
    before.
helm-of-telepathy:
  name: helm of telepathy
  effect: While still, you hear the thoughts of one creature within {reach} ft, and can send it yours.
helm-of-teleportation:
  name: helm of teleportation
  effect: Once a day, it takes a magic-user to any place that they know well.
horn-of-blasting:
  name: horn of blasting
  effect: >-
    Once a turn, a cone {length} ft long takes {blast} damage (Fort save or deaf for a turn), and its wooden
    doors burst.
medallion-of-thoughts:
  name: medallion of thoughts
  effect: >-
    Concentrate for a round to hear thoughts within {reach} ft, even through a door. Skeletons and zombies
    have none.
greater-medallion-of-thoughts:
  name: greater medallion of thoughts
  effect: >-
    Concentrate for a round to hear thoughts within {reach} ft, even through a door. Skeletons and zombies
    have none.
mirror-of-life-trapping:
  name: mirror of life trapping
  effect: >-
    A living creature that looks in from {reach} ft makes a Will save or is trapped. It holds {cells};
    breaking it frees them all.
mirror-of-opposition:
  name: mirror of opposition
  effect: Whoever looks in is attacked by an exact double, which vanishes with its gear when either dies.
necklace-of-adaptation:
  name: necklace of adaptation
  effect: "You need no air: no gas harms you, and you cannot drown."
rope-of-climbing:
  name: rope of climbing
  effect: On command, these {length} ft of rope climb, tie and untie themselves. They bear {load} lb.
scarab-of-protection:
  name: scarab of protection
  effect: Takes a curse, a death spell or a level drain in your place, {charges} times; then it crumbles.
stone-of-earth-elementals:
  name: stone of earth elementals
  effect: >-
    Once a day, a turn’s rite calls an elemental ({hit_dice} HD, health {health}, AC {ac}, THAC0 {thac0}, a magical blow of {blow}), which
    obeys while you do nothing else.
sword-plus-1:
  name: sword
sword-against-lycanthropes:
  name: sword against werewolves
  effect: The bonus is {better:+} against werebeasts.
sword-against-casters:
  name: sword against spell casters
  effect: The bonus is {better:+} against those who cast spells.
sword-against-undead:
  name: sword against undead
  effect: The bonus is {better:+} against the undead.
sword-against-dragons:
  name: sword against dragons
  effect: The bonus is {better:+} against dragons.
sword-against-regenerators:
  name: sword against the regenerating
  effect: The bonus is {better:+} against monsters that regain health as they fight, such as vampires.
sword-against-magical-monsters:
  name: sword against magical monsters
  effect: >-
    The bonus is {better:+} against creatures made or summoned by magic, such as skeletons and zombies.
sword-of-light:
  name: shining sword
  effect: On command, it lights {radius} ft.
flame-tongue:
  name: flaming sword
  effect: On command, it burns like a torch; the bonus is then {better:+} against the undead.
life-drinker:
  name: life-drinking sword
  effect: On a hit, it can drain a level or HD from the living, {charges} times in all.
sword-of-locating:
  name: seeking sword
  effect: Once a day, it points to a thing that you know well within {reach} ft.
luck-blade:
  name: lucky sword
  effect: Its bearer’s saves are {better} better.
wish-blade:
  name: wishing sword
  effect: >-
    Grants {wishes} {wishes:wish|wishes}, to the letter: any spell, a life restored, lost limbs or levels
    regained.
sword-plus-2:
  name: sword
sword-of-charming:
  name: charming sword
  effect: >-
    {uses} times a week, a living person who sees it drawn makes a Will save or befriends you for a week.
sword-plus-3:
  name: sword
frost-brand:
  name: frost sword
  effect: The bonus is {better:+} against creatures of fire. Ordinary fire cannot harm its bearer.
cursed-sword-minus-1:
  name: cursed sword
  effect: Its owner can fight with no other weapon until Remove Curse.
cursed-sword-minus-2:
  name: cursed sword
  effect: Its owner can fight with no other weapon until Remove Curse.
sapient-sword:
  name: talking sword
  effect: >-
    It warns of undead within {reach} ft, loudly, and despises retreat: make a Will save to flee with it.
arrows-plus-1:
  name: arrows
quiver-of-arrows-plus-1:
  name: arrows
arrows-plus-2:
  name: arrows
arrows-plus-3:
  name: arrows
slaying-arrow:
  name: slaying arrow
  effect: It destroys any undead that it hits, with no save, and is then spent.
axe-plus-1:
  name: hand axe
axe-plus-2:
  name: hand axe
bow-plus-1:
  name: shortbow
bolts-plus-1:
  name: bolts
case-of-bolts-plus-1:
  name: bolts
bolts-plus-2:
  name: bolts
bolts-plus-3:
  name: bolts
dagger-plus-1:
  name: dagger
dagger-against-goblins:
  name: dagger against goblins
  effect: The bonus is {better:+} against goblins, kobolds and orcs.
sling-plus-1:
  name: sling
spear-plus-1:
  name: spear
spear-plus-2:
  name: spear
spear-plus-3:
  name: spear
war-hammer-plus-1:
  name: war hammer
war-hammer-plus-2:
  name: war hammer
returning-hammer:
  name: returning hammer
  effect: A gladiator can throw it {reach} ft, and it flies back to the hand.
armour-plus-1:
  name: "{armour}"
armour-plus-1-shield-plus-1:
  name: "{armour}"
armour-plus-1-shield-plus-2:
  name: "{armour}"
armour-plus-1-shield-plus-3:
  name: "{armour}"
armour-plus-2:
  name: "{armour}"
armour-plus-2-shield-plus-1:
  name: "{armour}"
armour-plus-2-shield-plus-2:
  name: "{armour}"
armour-plus-2-shield-plus-3:
  name: "{armour}"
armour-plus-3:
  name: "{armour}"
armour-plus-3-shield-plus-1:
  name: "{armour}"
armour-plus-3-shield-plus-2:
  name: "{armour}"
armour-plus-3-shield-plus-3:
  name: "{armour}"
shield-plus-1:
  name: shield
shield-plus-2:
  name: shield
shield-plus-3:
  name: shield
cursed-armour-minus-1:
  name: cursed {armour}
  effect: Once it has seen a fight, only Remove Curse parts it from its owner.
cursed-armour-minus-2:
  name: cursed {armour}
  effect: Once it has seen a fight, only Remove Curse parts it from its owner.
cursed-armour-minus-1-shield-plus-1:
  name: cursed {armour}
  effect: Once it has seen a fight, only Remove Curse parts it from its owner.
cursed-armour-minus-2-shield-plus-1:
  name: cursed {armour}
  effect: Once it has seen a fight, only Remove Curse parts it from its owner.
cursed-armour-ac-9:
  name: cursed {armour}
  effect: >-
    The wearer’s AC is {ac}, whatever else they wear. Once it has seen a fight, only Remove Curse parts it
    from its owner.
cursed-shield-minus-1:
  name: cursed shield
  effect: Once it has seen a fight, only Remove Curse parts it from its owner.
cursed-shield-minus-2:
  name: cursed shield
  effect: Once it has seen a fight, only Remove Curse parts it from its owner.
cursed-shield-ac-9:
  name: cursed shield
  effect: >-
    The bearer’s AC is {ac}, whatever they wear. Once it has seen a fight, only Remove Curse parts it from
    its owner.
