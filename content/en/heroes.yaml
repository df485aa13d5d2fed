looks:
  any:
    long-kaftan: Wears a kaftan cut for someone much taller.
    red-boots: Red morocco boots, wiped clean at every halt.
    amulets: Clinks with a dozen copper amulets.
    smoke: Smells of birch tar and campfires.
    fox-cap: Keeps a fox-fur cap on even in summer.
    patches: No two patches on {his|her} coat are alike.
    sash: A silk sash, worth more than the rest of {his|her} clothes.
    spoon: A painted spoon sticks out of one boot.
    stoop: Stoops as if every ceiling were low.
    straight: Stands as straight as a pikestaff.
    squint: Squints at everything as if pricing it.
    black: Dresses in mourning, and will not say for whom.
    scorched: One sleeve is scorched to the elbow.
    key: Wears a great rusty key round {his|her} neck.
    mittens: Embroidered mittens hang from {his|her} belt.
    hood: Looks out from deep inside a hood.
    buttons: Twelve buttons, each from a different coat.
    sailor: Rolls along as if still on a barge.
    sheepskin: Wears a sheepskin inside out, against the evil eye.
    rowan: A sprig of rowan is pinned to {his|her} collar.
    knots: Keeps count of something in knots on a cord.
    polish-coat: A Polish coat with the crest picked off.
    wolf-teeth: A string of wolf’s teeth, two of them wooden.
    neat: Is clean and neat after any road.
    bast: Spare bast shoes swing from {his|her} shoulder.
    unblinking: Seldom blinks.
    scarf: Is wound to the eyes in a striped scarf.
    bell: Wears a small bell, its clapper tied with thread.
    robe: A quilted Bukhara robe, leaking cotton.
    earth: A pouch of earth from home hangs at {his|her} throat.
  human:
    freckles: Freckled to the tips of the ears.
    broken-nose: A nose broken in a Shrovetide brawl.
    white-lock: One white lock in black hair.
    pocks: A pockmarked face and merry eyes.
    gap: Whistles through a gap in {his|her} teeth.
    brows: Eyebrows that meet in the middle.
    odd-eyes: One eye is grey, the other brown.
    plait: A flaxen {beard|plait} tucked into {his|her} belt.
    ruddy: Cheeks as red as if fresh from the bathhouse.
    cheekbones: High cheekbones from a Tatar grandmother.
    frostbite: The rim of one ear was lost to frost.
    lip-scar: A scar lifts {his|her} lip into a smirk.
    curls: Curls that no cap can hold down.
    cropped: Hair cropped after a fever.
    sunburnt: Burnt brown by the steppe sun.
    pale: Pale as a tallow candle.
    birthmark: A birthmark like a maple leaf on the neck.
    earring: One silver earring, shaped like a crescent.
    powder: Blue specks of gunpowder in one cheek.
    red-hair: Hair as red as a fox.
    icon-face: The long, sad face of an old icon.
    dimples: Dimples that spoil every threat.
    big-ears: Ears that glow when the sun is behind them.
    hawk-nose: A hawk’s nose and heavy eyelids.
    snub: Snub-nosed, and always looks surprised.
    singed: Eyebrows singed off, not for the first time.
    big-hands: Hands like bread shovels.
    sleepless: Dark rings under watchful eyes.
    whip-mark: An old whip mark across one cheek.
    oiled: Hair sleek with lamp oil.
    moon-face: A face as round as a pancake.
    finger: The little finger of the left hand is missing.
    white-lashes: White lashes and ice-blue eyes.
    chin: Carries {his|her} cleft chin high.
    mole: Tugs at a mole on {his|her} jaw.
    laugh-lines: Deep laughter lines round the eyes.
    thong: Straw-coloured hair, bound with a leather thong.
    bear-marks: Four claw marks run down one forearm.
    chapped: Lips chapped by the wind off the White Sea.
    soot: Soot in every crease of {his|her} hands.
  hobgoblin:
    capped-tusk: One tusk is capped with copper.
    brick: Brick-red skin and yellow eyes.
    notches: An ear notched once for each campaign.
    topknot: A black topknot, stiff with tar.
    blue-nose: A blue nose, thought very handsome at home.
    brand: The mark of {his|her} hundred is burnt into one wrist.
    filed: Teeth filed to even points.
    ash: Draws a stripe of ash across {his|her} brow each morning.
    rings: Seven iron rings in one ear.
    bristles: Grey bristles rise on {his|her} neck in anger.
    march: Marches in step, even alone.
    jaw: A jaw like an anvil.
    tattoo: "{His|Her} ancestors’ names are tattooed down both arms."
    arrowhead: An arrowhead shows under the skin of one shoulder.
    horsetail: Wears a horsetail from a fallen banner.
    claws: Black nails, trimmed with a knife.
  half-hobgoblin:
    one-tusk: One small tusk, hidden behind a hand.
    ears: Tucks pointed ears under a cap.
    amber: Amber eyes in a plain village face.
    rust: Rust-coloured skin, passed off as sunburn.
    underbite: An underbite and a gentle voice.
    mane: A coarse mane that breaks combs.
    two-charms: A cross and a wolf’s fang on one cord.
    stumps: Tusks sawn off short in childhood.
    long-arms: Arms too long for any sleeve.
    brow: A heavy brow over mild blue eyes.
    mottled: Skin mottled red and white.
    flush: "{His|Her} nose turns blue when {he|she} is angry."
    half-tattoo: A war band’s tattoo, left half finished.
    flour: Whitens {his|her} face with flour on feast days.
    stone-scar: A scar on the temple from a neighbour’s stone.
    knuckles: Red fur on the backs of {his|her} hands.
  kenku:
    sheen: Black feathers with a green sheen.
    hooded: Grey and black, like a hooded crow.
    magpie: A magpie’s white breast, kept spotless.
    wired: A cracked beak, bound with silver wire.
    white-feather: One white feather over the left eye.
    moult: Is always moulting.
    beads: Glass beads are threaded into {his|her} ruff.
    jackdaw: The pale eyes of a jackdaw.
    crest: A crest that rises whenever {he|she} lies.
    painted: A beak painted with red flowers.
    tilt: Looks at things with one eye, then the other.
    hop: Hops when in a hurry.
    jay: A jay’s blue bars at each wrist.
    ring: A falconer’s ring is still on one ankle.
    quills: Bald at one elbow from selling quills.
    rook: The bare, chalky face of a rook.
reasons:
  fame: seeks fame
  boredom: flees boredom
  old-age: saves for old age
motives:
  fame:
    song: Wants the blind singers to have a song with {his|her} name in it.
    brother: Is tired of being known as somebody’s younger {brother|sister}.
    chronicle: Means to fill a whole line of the chronicle.
    boast: Boasted at a wedding, and must now make it true.
    tsar: Hopes to be given a fur coat from the Tsar’s own shoulders.
    father: Will wipe out the memory of {his|her} father’s flight from battle.
    match: Was refused in marriage as a nobody.
    bell: Dreams of a great bell with {his|her} name cast on the rim.
    rival: Somebody else got the credit for {his|her} first great deed.
    prophecy: The midwife foretold greatness, and the family is still waiting.
    village: Wants {his|her} village to be marked on the Tsar’s map.
    nickname: Needs a deed loud enough to drown a childhood nickname.
    mother: Hopes that {his|her} lost mother will hear the name and come.
    print: Wants to see {his|her} face on a penny woodcut.
    teacher: Swore to make a dead teacher’s name famous.
    children: Wants children to quarrel over who gets to play {him|her}.
  boredom:
    winter: Could not face one more winter beside the same stove.
    salt: Went out for salt three years ago.
    barrels: Counted an uncle’s barrels until they came in dreams.
    wedding: Left on the eve of a very sensible marriage.
    river: Wanted to see where the river goes.
    siege: Has not felt alive since the siege was lifted.
    stories: Has heard every story at home, twice.
    fear: Has never been really frightened, and is curious.
    dice: Dice no longer quicken {his|her} pulse.
    book: Heard one traveller’s tale, and was ruined for honest work.
    aunts: Prefers the undead to {his|her} five aunts.
    doors: Cannot pass a shut door without wondering.
    ferry: Worked a ferry for years, and never got anywhere.
    fortune: Was foretold a long, quiet life, and took offence.
    fair: Followed a fair out of town, and kept walking.
    turnips: Has sworn never to weed another turnip.
  old-age:
    mill: Has an eye on a water mill with a sound wheel.
    bees: Wants forty hives and no neighbours.
    cell: Is saving for a warm cell in a rich monastery.
    porch: Saw {his|her} grandfather beg on the church steps.
    inn: Means to keep an inn and hear of danger from the guests.
    stone: Wants a house of stone, having been burnt out twice.
    pots: Has buried three pots of coin, and reckons on needing ten.
    childless: Has no children to lean on, so silver must do.
    orchard: Has planted an orchard, and must live until it bears.
    land: Will buy back the family’s meadow, strip by strip.
    knees: Can tell from {his|her} knees that few such years are left.
    bathhouse: Dreams of a bathhouse heated every day of the week.
    south: Wants to grow old where melons grow.
    promise: Promised someone a quiet life together, once there is enough.
    funeral: Is putting by for a funeral that the whole town will remember.
    last-trip: This is the last expedition, as were the previous four.
