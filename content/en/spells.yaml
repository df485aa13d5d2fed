charm-person:
  name: Charm Person
  effect: >-
    A living humanoid no larger than an ogre makes a Will save or takes you for a friend; it saves again
    each week. Not the undead.
detect-magic:
  name: Detect Magic
  effect: Enchanted things, places and creatures in sight glow.
floating-disc:
  name: Floating Disc
  effect: A disc floats after you at waist height, carrying up to {load} lb.
hold-portal:
  name: Hold Portal
  effect: One door, gate or lid stays shut. Knock opens it.
light:
  name: Light
  effect: >-
    Lights {radius} ft around a spot or thing; cast on eyes, blinds unless a Will save is made. Reversed:
    darkness.
magic-missile:
  name: Magic Missile
  effect: "Darts that never miss, for {damage} each; no save. Harms any undead. Darts: {missiles}."
protection-from-evil:
  name: Protection from Evil
  effect: >-
    AC and saves are {bonus} better against evil, the undead included. Summoned beings cannot touch you.
read-languages:
  name: Read Languages
  effect: You can read any script, cipher or map.
read-magic:
  name: Read Magic
  effect: Deciphers one scroll, spell book or magical inscription for good.
shield:
  name: Shield
  effect: Your AC is {missile_ac} against missiles and {ac} against all else.
sleep:
  name: Sleep
  effect: >-
    {hit_dice} HD of creatures fall asleep, weakest first, or one of {most}+1 HD; none stronger. No save.
    Not the undead.
ventriloquism:
  name: Ventriloquism
  effect: Your voice comes from any spot in range.
arcane-lock:
  name: Arcane Lock
  effect: Locks a door or chest against all but you. Knock opens it for a turn.
continual-light:
  name: Continual Light
  effect: A spot or thing lights {radius} ft around it for ever. It is not sunlight.
detect-evil:
  name: Detect Evil
  effect: The undead, cursed things and those who mean you harm glow. Traps do not.
detect-invisible:
  name: Detect Invisible
  effect: You see invisible and hidden creatures and things.
esp:
  name: ESP
  effect: >-
    After a turn of listening you hear thoughts, even through a door. Skeletons and zombies have none.
invisibility:
  name: Invisibility
  effect: >-
    One creature vanishes with its gear, even from the undead. Those who guess its place attack at
    {penalty}.
knock:
  name: Knock
  effect: Opens one locked, barred, stuck or spellbound door or chest.
levitate:
  name: Levitate
  effect: You rise or sink {speed} ft a round, and move sideways only by pushing off something.
locate-object:
  name: Locate Object
  effect: >-
    You sense the direction of a thing you know well, or the nearest of a kind, such as stairs or a coffin.
mirror-image:
  name: Mirror Image
  effect: "{doubles} doubles surround you. Each attack on you destroys one of them instead."
phantasmal-force:
  name: Phantasmal Force
  effect: >-
    A silent illusion fills up to a {side} ft cube. A touch or a Will save sees through it. Skeletons and
    zombies ignore it.
web:
  name: Web
  effect: >-
    Fills a {side} ft cube; no save. A human’s strength tears free in {escape} turns. It burns, and holds no
    wraith, spectre or mist.
clairvoyance:
  name: Clairvoyance
  effect: You see through the eyes of one creature in range, even beyond a wall; choose anew each turn.
dispel-magic:
  name: Dispel Magic
  effect: >-
    Ends spells in a {side} ft cube. Fails {percent}% of the time for each level that their caster has above
    you. The undead are unharmed.
fire-ball:
  name: Fire Ball
  effect: Fire does {damage} to all within {radius} ft of a point, undead or not. Ref save for half.
fly:
  name: Fly
  effect: You fly {speed} ft a round, and can hover.
haste:
  name: Haste
  effect: >-
    Up to {creatures} creatures move and attack twice as often; spells are no faster. Reversed: half as
    often, Will save.
hold-person:
  name: Hold Person
  effect: >-
    {targets} living humanoids make a Will save or cannot move; a lone target saves at {penalty}. Not the
    undead.
infravision:
  name: Infravision
  effect: You see {sight} ft in the dark.
invisibility-10-ft:
  name: Invisibility, 10 ft Radius
  effect: All within {radius} ft of one creature vanish. Whoever attacks or strays farther is seen again.
lightning-bolt:
  name: Lightning Bolt
  effect: >-
    A bolt {length} ft long and {width} ft wide does {damage} to all in it, undead or not. Ref save for
    half.
protection-from-evil-10-ft:
  name: Protection from Evil, 10 ft Radius
  effect: >-
    Within {radius} ft of you, AC and saves are {bonus} better against evil and the undead. Summoned beings
    cannot enter.
protection-from-normal-missiles:
  name: Protection from Normal Missiles
  effect: No ordinary arrow, bolt, bullet or thrown weapon can harm one creature.
water-breathing:
  name: Water Breathing
  effect: One creature breathes water as well as air.
arcane-eye:
  name: Arcane Eye
  effect: >-
    You see through an invisible eye that flies {speed} ft a turn and sees in the dark. Shut doors stop it.
charm-monster:
  name: Charm Monster
  effect: >-
    One living creature, or {many} of up to {hit_dice} HD, makes a Will save or befriends you; it saves
    again each week. Not the undead.
confusion:
  name: Confusion
  effect: >-
    {creatures} creatures make a Will save each round or, at even odds, stand idle or attack each other. Not
    skeletons or zombies.
dimension-door:
  name: Dimension Door
  effect: >-
    Sends one creature up to {distance} ft, to any empty spot you name. The unwilling make a Will save.
hallucinatory-terrain:
  name: Hallucinatory Terrain
  effect: "The land in range looks like other land: a bog like a meadow, a road like a thicket."
massmorph:
  name: Massmorph
  effect: Up to {creatures} willing people look like trees, each until they move.
plant-growth:
  name: Plant Growth
  effect: >-
    Plants in a {side} ft square grow into a thicket; cutting through takes a turn for each {step} ft.
polymorph-others:
  name: Polymorph Others
  effect: >-
    A living creature makes a Will save or becomes a beast of up to twice its HD, in mind too, until
    dispelled. Not the undead.
polymorph-self:
  name: Polymorph Self
  effect: >-
    You take the body, movement and blows of a creature with no more HD than your level, but not its magic.
    You cannot cast.
remove-curse:
  name: Remove Curse
  effect: >-
    Lifts one curse from you or one you touch, frees a cursed item’s bearer, or ends mummy rot. Reversed:
    {penalty} to hit, Will save.
wall-of-fire:
  name: Wall of Fire
  effect: >-
    A wall up to {length} ft long stops those under {hit_dice} HD. Others cross for {burn} damage, doubled
    for the undead.
wall-of-ice:
  name: Wall of Ice
  effect: >-
    A wall up to {length} ft long stops those under {hit_dice} HD. Others break through in a round, for
    {frost} damage.
animate-dead:
  name: Animate Dead
  effect: "Corpses rise as skeletons or zombies and obey you: as many HD of them as your level."
cloudkill:
  name: Cloudkill
  effect: >-
    A cloud {width} ft wide drifts from you, {speed} ft a round. In it, the living under {hit_dice} HD make
    a Fort save or die. Not the undead.
conjure-elemental:
  name: Conjure Elemental
  effect: >-
    An elemental ({hit_dice} HD, health {health}, AC {ac}, THAC0 {thac0}, a magical blow of {blow}) obeys while you do nothing else. If you
    are hurt, it turns on you.
contact-other-plane:
  name: Contact Other Plane
  effect: >-
    Something answers {questions} questions with a true yes or no. Then make a Will save or be mad for
    {weeks} weeks.
feeblemind:
  name: Feeblemind
  effect: >-
    A living spell caster makes a Will save at {penalty} or can no longer speak, read or cast. Not the
    undead.
hold-monster:
  name: Hold Monster
  effect: >-
    {targets} living creatures make a Will save or cannot move; a lone target saves at {penalty}. Not the
    undead.
magic-jar:
  name: Magic Jar
  effect: >-
    Your soul enters a vessel, and from it may possess a living body within {reach} ft (Will save). Return
    at will; if the vessel breaks, you die.
passwall:
  name: Passwall
  effect: Opens a tunnel {width} ft wide and {depth} ft deep through stone.
telekinesis:
  name: Telekinesis
  effect: Your thought moves {load} lb per level, {speed} ft a round. A creature resists with a Will save.
teleport:
  name: Teleport
  effect: >-
    Sends one creature to any place you have seen (the unwilling make a Will save). Unless you know it well,
    {percent}% land {miles} miles off.
transmute-rock-to-mud:
  name: Transmute Rock to Mud
  effect: >-
    A {side} ft square of rock turns to mud {depth} ft deep; wading is at a tenth of speed. Reversed: mud to
    rock, for good.
wall-of-stone:
  name: Wall of Stone
  effect: >-
    Raises a wall of stone up to {length} ft long, {height} ft high and {thickness} ft thick on firm
    footing.
anti-magic-shell:
  name: Anti-Magic Shell
  effect: No spell passes in to you or out from you. It does not stop a level drain.
control-weather:
  name: Control Weather
  effect: "Outdoors, you choose the weather for {radius} ft around: fog, gale, rain, snow or clear sun."
death-spell:
  name: Death Spell
  effect: >-
    {hit_dice} HD of living creatures under {most} HD each, in a {side} ft cube, make a Fort save or die.
    Not the undead.
disintegrate:
  name: Disintegrate
  effect: >-
    One creature, undead or not, makes a Fort save or falls to dust; or a {side} ft cube of ordinary matter
    does.
geas:
  name: Geas
  effect: >-
    A living creature makes a Will save or must do the task you set, losing {loss} STR each day it shirks.
    Reversed: lifts a geas.
invisible-stalker:
  name: Invisible Stalker
  effect: >-
    An unseen hunter ({hit_dice} HD, health {health}, AC {ac}, THAC0 {thac0}, a magical blow of {blow}) carries out one task, to the letter.
lower-water:
  name: Lower Water
  effect: Water in a {side} ft square sinks to half its depth.
move-earth:
  name: Move Earth
  effect: Soil, but not rock, shifts {speed} ft a turn to raise banks or dig ditches.
part-water:
  name: Part Water
  effect: Opens a dry path through water, {width} ft wide and {length} ft long. You may close it at will.
project-image:
  name: Project Image
  effect: Your likeness appears, and your spells seem to come from it. A touch or a melee blow ends it.
reincarnate:
  name: Reincarnate
  effect: >-
    A dead companion whom you touch returns in a new body: roll scores again, and lose {levels} levels,
    keeping at least the first.
stone-to-flesh:
  name: Stone to Flesh
  effect: >-
    Restores one petrified creature. Reversed: a creature of flesh makes a Fort save or turns to stone.
delayed-blast-fireball:
  name: Delayed Blast Fireball
  effect: >-
    Bursts when you choose, within {delay} rounds: {damage} to all within {radius} ft, undead or not. Ref
    save for half.
duo-dimension:
  name: Duo-Dimension
  effect: >-
    You are flat: you slip through any crack, and edge-on cannot be seen or hit. A blow to your face does
    triple damage.
grasping-hand:
  name: Grasping Hand
  effect: >-
    A giant hand (AC {ac}, your full health) holds one creature with a body fast. Ref save each round to
    slip out.
instant-summons:
  name: Instant Summons
  effect: >-
    One thing of up to {load} lb that you have marked comes to your hand. If someone holds it, you learn who
    and where.
limited-wish:
  name: Limited Wish
  effect: Copies any spell of up to level {most}, undoes the last round, or restores one drained level.
magic-sword:
  name: Magic Sword
  effect: >-
    A blade of force attacks as a fighter of your level, for {blow}, while you do nothing else. Harms any
    undead.
mass-invisibility:
  name: Mass Invisibility
  effect: All in a {side} ft square vanish, each until they attack.
phase-door:
  name: Phase Door
  effect: >-
    Makes an unseen way through {depth} ft of wall, for you and one companion. It serves once for every
    {levels} levels you have.
power-word-stun:
  name: Power Word Stun
  effect: One creature with up to {health} health, undead or not, cannot act for {rounds} rounds. No save.
reverse-gravity:
  name: Reverse Gravity
  effect: >-
    All in a {side} ft square fall up to {height} ft upwards, then down: {fall} per {step} ft each way. No
    save; fliers are safe.
simulacrum:
  name: Simulacrum
  effect: >-
    Snow and a lock of hair become an obedient copy of a creature, with half its level and health. The copy
    never heals.
statue:
  name: Statue
  effect: >-
    One willing creature turns to stone and back at will. As stone it sees and hears, has AC {ac} and cannot
    be drained.
antipathy-sympathy:
  name: Antipathy or Sympathy
  effect: >-
    One kind of creature that you name, undead or not, must shun a place or thing, or else cannot leave it.
    Will save each turn.
clenched-fist:
  name: Clenched Fist
  effect: >-
    A giant fist (AC {ac}, your full health) hits one creature each round for {blow}, without fail. Harms
    any undead.
clone:
  name: Clone
  effect: >-
    A scrap of flesh grows into its owner’s twin in {months} months. If both live, each wants the other
    dead.
glass-like-steel:
  name: Glass Like Steel
  effect: Glass, up to {load} lb per level, becomes as strong as steel.
incendiary-cloud:
  name: Incendiary Cloud
  effect: >-
    Blinding smoke fills a {side} ft cube. From round {start} it burns all within for {burn} a round, undead
    or not. Ref save for half.
irresistible-dance:
  name: Irresistible Dance
  effect: >-
    A living creature can only dance: its AC is {penalty} worse and it fails every save. No save. Not the
    undead.
mass-charm:
  name: Mass Charm
  effect: >-
    Living creatures with HD up to twice your level in all make a Will save at {penalty} or befriend you for
    a week. Not the undead.
maze:
  name: Maze
  effect: >-
    One creature, undead or not, vanishes into a maze for {rounds} rounds, or as many turns if mindless. No
    save.
mind-blank:
  name: Mind Blank
  effect: >-
    One creature is proof against charm, fear, scrying and mind reading, a vampire’s gaze and a mummy’s
    dread included.
polymorph-any-object:
  name: Polymorph Any Object
  effect: >-
    Turns any creature (Will save) or thing into any other: for good if they are alike, otherwise for
    {hours} hours.
symbol:
  name: Symbol
  effect: >-
    The first to pass your rune makes a Will save or, as you chose, flees, sleeps or stands stunned for
    {turns} turns. The undead never sleep.
trap-the-soul:
  name: Trap the Soul
  effect: >-
    A creature, undead or not, makes a Will save or is shut in a gem worth {gem} gp per HD, until the gem is
    broken.
crushing-hand:
  name: Crushing Hand
  effect: >-
    A giant hand (AC {ac}, your full health) holds one creature with a body and crushes it for {blow} a
    round. No save.
imprisonment:
  name: Imprisonment
  effect: >-
    A creature that you hit, undead or not, is entombed asleep far underground. No save. Reversed: frees it.
meteor-swarm:
  name: Meteor Swarm
  effect: "{meteors} meteors each do {blast} to all within {radius} ft, undead or not. Ref save for half."
power-word-kill:
  name: Power Word Kill
  effect: One living creature with up to {health} health dies. No save. Not the undead.
prismatic-sphere:
  name: Prismatic Sphere
  effect: >-
    No missile or spell enters within {radius} ft of you. Any other who crosses takes {burn} damage and
    makes a Fort save or is destroyed.
shape-change:
  name: Shape Change
  effect: >-
    Each round you may become any creature you have seen, with all its powers. Your mind and health stay
    your own.
temporal-stasis:
  name: Temporal Stasis
  effect: >-
    Time stops for one creature, undead or not, until dispelled. It cannot act, age or be harmed. No save.
time-stop:
  name: Time Stop
  effect: Only you can act; all else stands still.
wish:
  name: Wish
  effect: >-
    What you say comes true, to the letter: any spell, a life restored, lost limbs or levels regained. Greed
    is twisted.
