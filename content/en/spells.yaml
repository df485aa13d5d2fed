charm-person:
  name: Charm Person
  effect: >-
    A living humanoid up to ogre size makes a Will save or is your friend. It retries monthly; weekly from INT
    {weekly_int}, daily from {daily_int}.
detect-magic:
  name: Detect Magic
  effect: Anything enchanted that is in sight glows.
floating-disc:
  name: Floating Disc
  effect: A disc floats after you at waist height, carrying up to {load} lb.
hold-portal:
  name: Hold Portal
  effect: One door, gate or lid stays shut. Knock opens it.
light:
  name: Light
  effect: >-
    Lights {radius} ft around a spot or thing, or blinds for {blind_turns} turns (Will save). Reversed:
    darkness.
magic-missile:
  name: Magic Missile
  effect: "Darts strike for {damage} each, with no roll and no save, and harm any undead. Darts: {missiles}."
protection-from-evil:
  name: Protection from Evil
  effect: >-
    AC and saves are {bonus} better against evil and the undead. Summoned beings cannot touch you until you
    attack them.
read-languages:
  name: Read Languages
  effect: You can read any script, cipher or map.
read-magic:
  name: Read Magic
  effect: Deciphers one scroll, spell book or inscription for good.
shield:
  name: Shield
  effect: Your AC is {missile_ac} against missiles and {ac} against all else.
sleep:
  name: Sleep
  effect: >-
    With no save, {hit_dice} HD of creatures fall asleep, weakest first, or one of {most}+1 HD. Stronger ones
    and the undead stay awake.
ventriloquism:
  name: Ventriloquism
  effect: Your voice comes from any spot in range.
arcane-lock:
  name: Arcane Lock
  effect: Locks a door or chest. Only you, Knock or a caster {levels_above}+ levels higher can open it.
continual-light:
  name: Continual Light
  effect: >-
    Lights {radius} ft around a spot or thing, or blinds (Will save), until dispelled. It is not sunlight.
detect-evil:
  name: Detect Evil
  effect: The undead, cursed things and those who mean you harm glow. Traps do not.
detect-invisible:
  name: Detect Invisible
  effect: You see whatever is invisible or hidden.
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
  effect: Opens a locked, barred, stuck or spellbound door or chest, or a found secret door, but no grate.
levitate:
  name: Levitate
  effect: You rise or sink {speed} ft a round; to go sideways, push off something.
locate-object:
  name: Locate Object
  effect: You sense the way to a thing you know well, or the nearest of a kind.
mirror-image:
  name: Mirror Image
  effect: "{doubles} doubles surround you. Each attack destroys one instead."
phantasmal-force:
  name: Phantasmal Force
  effect: >-
    An illusion fills a {side} ft cube; a touch or Will save exposes it. Its monsters (AC {ac}) knock out,
    never kill.
web:
  name: Web
  effect: >-
    Holds solid creatures in a {side} ft cube for {escape} turns (STR {strength}+: {strong_rounds} rounds); no
    save. If lit, it does {burn} for {burn_rounds} rounds.
clairvoyance:
  name: Clairvoyance
  effect: You see through one creature’s eyes, even beyond a wall; choose anew each turn.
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
    Up to {creatures} creatures in a {width} ft circle move and attack, but do not cast, twice as fast.
    Reversed: half as fast.
hold-person:
  name: Hold Person
  effect: "{targets} living humanoids make a Will save or cannot move; a lone target saves at {penalty}."
infravision:
  name: Infravision
  effect: You or one other can see {sight} ft in the dark.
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
    One living creature of any size, or {many} of up to {hit_dice} HD, is charmed as by Charm Person (Will
    save).
confusion:
  name: Confusion
  effect: >-
    {creatures} creatures roll {die} each round: up to {hostile_to}, they attack your side; up to {idle_to},
    stand idle; higher, attack their own.
dimension-door:
  name: Dimension Door
  effect: Sends one creature up to {distance} ft, to any empty spot you name.
hallucinatory-terrain:
  name: Hallucinatory Terrain
  effect: "The land in range looks like other land: a bog like a meadow, a road like a thicket."
massmorph:
  name: Massmorph
  effect: Up to {creatures} willing people look like trees, each until they move.
plant-growth:
  name: Plant Growth
  effect: Up to {area} sq ft of plants become a thicket; cutting through takes a turn for each {step} ft.
polymorph-others:
  name: Polymorph Others
  effect: >-
    A living creature makes a Will save or becomes a beast of up to twice its HD, in mind too, until
    dispelled.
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
    A wall up to {length} ft long stops those under {hit_dice} HD. Others break through for {frost} damage,
    doubled for creatures of fire.
animate-dead:
  name: Animate Dead
  effect: "Corpses rise as skeletons or zombies and obey you: as many HD of them as your level."
cloudkill:
  name: Cloudkill
  effect: >-
    A {width} ft cloud drifts away {speed} ft a round. Each round the living in it take {poison} damage and,
    if under {hit_dice} HD, make a Fort save or die.
conjure-elemental:
  name: Conjure Elemental
  effect: >-
    An elemental ({hit_dice} HD, health {health}, AC {ac}, THAC0 {thac0}, a magical blow of {blow}) obeys while you do nothing else. If you
    are hurt, it turns on you.
contact-other-plane:
  name: Contact Other Plane
  effect: >-
    Ask {questions} to {most} questions. The more you ask, the more it knows ({knows}–{most_knows}%), the
    truer it is ({right}–{most_right}%), and the likelier a week’s madness for each ({mad}–{most_mad}%).
feeblemind:
  name: Feeblemind
  effect: A living spell caster makes a Will save at {penalty} or can no longer speak, read or cast.
hold-monster:
  name: Hold Monster
  effect: "{targets} living creatures make a Will save or cannot move; a lone target saves at {penalty}."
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
    Sends one creature anywhere (Will save). For a place well known/visited/glimpsed/only described, it may land {height} ft up
    ({high_1}/{high_2}/{high_3}/{high_4}%) or die in rock ({low_1}/{low_2}/{low_3}/{low_4}%).
transmute-rock-to-mud:
  name: Transmute Rock to Mud
  effect: >-
    Up to {area} sq ft of rock turns to mud {depth} ft deep, waded at a tenth of speed. Reversed: mud to rock,
    for good.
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
    In a {side} ft cube, {hit_dice} HD of living creatures of up to {most} HD each make a Fort save or die.
disintegrate:
  name: Disintegrate
  effect: Turns to dust one non-magical creature (Fort save) or a {side} ft cube of ordinary matter.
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
  effect: Shifts {speed} cubic ft of soil, but not rock, each turn.
part-water:
  name: Part Water
  effect: Opens a dry path through water, {width} ft wide and {length} ft long. You may close it at will.
project-image:
  name: Project Image
  effect: Your likeness appears, and your spells seem to come from it. A touch or a melee blow ends it.
reincarnate:
  name: Reincarnate
  effect: >-
    A dead companion returns in a new body, with new scores, at level {new_level} but no higher than before.
stone-to-flesh:
  name: Stone to Flesh
  effect: >-
    Restores one petrified creature. Reversed: a creature of flesh makes a Fort save or turns to stone.
delayed-blast-fireball:
  name: Delayed Blast Fireball
  effect: >-
    Bursts when you choose, within {delay} rounds: {damage} to all within {radius} ft. Ref save for half.
duo-dimension:
  name: Duo-Dimension
  effect: >-
    You are flat: you slip through any crack, and edge-on cannot be seen or hit. A blow from the front does
    triple damage.
grasping-hand:
  name: Grasping Hand
  effect: A giant hand (AC {ac}, your full health) holds fast one creature of up to {load} lb.
instant-summons:
  name: Instant Summons
  effect: >-
    Spend a {gem} gp gem: a marked thing of up to {load} lb comes to you, or you learn who holds it and where.
limited-wish:
  name: Limited Wish
  effect: Copies any spell of up to level {most}, undoes the last round, or restores one drained level.
magic-sword:
  name: Magic Sword
  effect: >-
    While you do nothing else, a magic blade strikes for {blow} as a fighter of half your level; {sure_hit}+
    always hits.
mass-invisibility:
  name: Mass Invisibility
  effect: All in a {side} ft square vanish, each until they attack.
phase-door:
  name: Phase Door
  effect: >-
    A hidden way through {depth} ft of wall has one use for every {levels} of your levels. Taking a companion
    spends {companion_uses}.
power-word-stun:
  name: Power Word Stun
  effect: >-
    Stuns one creature, with no save: {weak_rounds} rounds if it has up to {weak} health, {rounds} up to
    {middling}, {strong_rounds} up to {health}.
reverse-gravity:
  name: Reverse Gravity
  effect: >-
    All in a {side} ft square fall up to {height} ft upwards, then down: {fall} per {step} ft each way. No
    save; fliers are safe.
simulacrum:
  name: Simulacrum
  effect: >-
    Snow becomes a creature’s obedient copy, with half its health. Reincarnate gives it
    {least_percent}–{most_percent}% of the levels.
statue:
  name: Statue
  effect: >-
    One willing creature turns to stone and back at will. As stone it sees and hears, has AC {ac} and cannot
    be drained.
antipathy-sympathy:
  name: Antipathy or Sympathy
  effect: >-
    A place or thing holds one kind of creature (Will save, again in {turns} turns) or repels it (even if it
    saves, −{dex_loss} DEX a round, to −{most_loss}).
clenched-fist:
  name: Clenched Fist
  effect: >-
    A fist (AC {ac}, your full health) hits each round. Roll {die}: {light_from}+ does {light}; {blow_from}+,
    {blow}; {heavy_from}+, {heavy} and stuns {heavy_stun} round; 1, {worst} and stuns {worst_stun}.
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
    Smoke fills {side} × {side} × {height} ft. From round {start} it does half your level in damage, then your
    level, then half. Ref save for half.
irresistible-dance:
  name: Irresistible Dance
  effect: >-
    With no save, a living creature can only dance: its AC is {penalty} worse and it fails every save.
mass-charm:
  name: Mass Charm
  effect: As Charm Monster, on HD up to twice your level in a {side} ft square. The Will save is at {penalty}.
maze:
  name: Maze
  effect: >-
    One creature vanishes for {mindless_turns} turns; from INT {dim_int}, {dim_turns} turns; from INT
    {slow_int}, {slow_rounds} rounds, less a die for each {int_step} INT more. No save.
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
    A rune brings death (up to {health} health), strife ({conflict_rounds} rounds), despair ({despair_turns}
    turns), or fear, sleep or stupor ({turns} turns). Will save.
trap-the-soul:
  name: Trap the Soul
  effect: A creature makes a Will save or is shut in a gem worth {gem} gp per HD, until the gem is broken.
crushing-hand:
  name: Crushing Hand
  effect: >-
    A giant hand (AC {ac}, your full health) grips one creature for {blow}, and a die more each round, up to
    {most}.
imprisonment:
  name: Imprisonment
  effect: "A creature that you hit is entombed asleep far underground. No save. Reversed: frees it."
meteor-swarm:
  name: Meteor Swarm
  effect: >-
    {meteors} meteors do {blast} each, {width} ft across, or {small_meteors} do {small_blast} within {radius}
    ft. Ref save for half, unless a large one hits you.
power-word-kill:
  name: Power Word Kill
  effect: >-
    Kills one living creature of up to {health} health, or those of up to {each} in a {width} ft circle,
    {total} in all. No save.
prismatic-sphere:
  name: Prismatic Sphere
  effect: >-
    Bars missiles and spells within {radius} ft, and blinds those under {hit_dice} HD for {blind_turns} turns.
    Intruders take {burn} damage and make a Fort save or die.
shape-change:
  name: Shape Change
  effect: >-
    Each round you may become any creature you have seen, with all its powers. Your mind and health stay
    your own.
temporal-stasis:
  name: Temporal Stasis
  effect: A creature that you hit cannot act, age or be harmed until this is dispelled. No save.
time-stop:
  name: Time Stop
  effect: In a sphere {width} ft across, only you can act.
wish:
  name: Wish
  effect: >-
    What you say comes true, to the letter: any spell, a life restored, lost limbs or levels regained. Greed
    is twisted.
