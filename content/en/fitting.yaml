# A packet that was fitted to its party and its hours.
line:
  easy: The monsters were fitted to this party for an easy game (our addition); the appendix lists the changes.
  fair: The monsters were fitted to this party for a fair game (our addition); the appendix lists the changes.
  deadly: The monsters were fitted to this party for a deadly game (our addition); the appendix lists the changes.
  as-rolled: The monsters were fitted to this party (our addition); the appendix lists the changes.
hazards: No curse takes a character’s last level.
forms:
  fading: "{monster}, fading form"
  faint: "{monster}, faint form"
  lesser: "{monster}, lesser form"
  usual: "{monster}, usual form"
  greater: "{monster}, greater form"
  mighty: "{monster}, mighty form"
  other: "{monster}, altered form"
held_off: Whoever spends their action holding out garlic, a mirror or a holy symbol is safe from the vampire’s blows and gaze that round (our ruling).
pits:
  plain: "The fall does {harm}."
  spiked: "The fall and the spikes do {harm} in all."
  chamber: "The fall does {harm}, and the monsters below have a free round."
  bottomless: "A ledge stops the fall, which does {harm}. It takes a rope to get back up."
log:
  row: Fitted
  band: "{monsters} ({n})"
  change: "Room {room}, roll {roll}: {fitted} in place of {rolled}."
  pits: Dice under a roll are its pit’s damage.
  ruler: "Finale: {ruler}."
  coin: "Coins, gems and jewellery are worth {n}% of what was rolled."
cuts:
  title: If time runs short
  one: "Cut room {rooms}. If it lies on the party’s way, treat it as empty."
  many: "Cut rooms {rooms}, in that order. If one lies on the party’s way, treat it as empty."
  none: The story needs every room. Let the next band of monsters stand aside without a fight.
doubtful: These figures were worked out before the packet was edited. If its party or its monsters have changed, they are out of date.
outdated: The packet has been edited since its forecast was worked out, so the odds, the hours and the marks on deadly rooms are left out.
solo:
  name: For a party of your level
  first: Read the rules for your level before you set out.
  topics:
    tables: The threat table, the pits and the bosses in this kit were fitted to your party (our addition). Take another kit when you gain a level.
    others: Wherever else foes are rolled, a third as many come, rounded up. A bear flees once it has lost half its health. If a fact brings dead who are not listed here, they are skeletons. No curse takes a character’s last level.
    boss: If the boss’s advantage is other monsters, roll again.
    rest: When half the party has no health left, go out and rest. The temple will wait.
# For the terminal.
unusual_party: "Fitting is made for {fewest} to {most} characters of up to level {rules.fitting.top_level}. It did what it could for this party, which wins {chance}% of simulated expeditions."
missed: "This party wins {chance}% of simulated expeditions, where {least}–{most}% was asked for. Another --seed may fit better."
hours_missed: "The estimate is {hours} h of play, where {asked} h was asked for."
