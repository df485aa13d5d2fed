# The rules in brief, for the packet's rules page and the screen.
combat:
  name: Combat
  topics:
    surprise: {name: Surprise, text: "An unwary side is caught off guard {rules.combat.surprise_in_6} times in 6, and loses a round."}
    round: {name: A round, text: "It lasts {rules.combat.round_seconds} seconds. Each side rolls {rules.combat.initiative}; the higher moves and acts first. On a tie, both act at once."}
    attack: {name: Attacks, text: "To hit, d20 + bonus must reach THAC0 − the target’s AC. A 20 always hits and a 1 misses; a hit does at least 1 damage."}
    saves: {name: Saves, text: "Roll the number or more on d20. Fort is for poison, paralysis, disease and death; Ref for breath, blasts, wands and pits; Will for fear, charm and other spells."}
    morale: {name: Morale, text: "At the first death and at half strength, monsters roll {rules.combat.morale_dice} and flee if it is over their morale. With morale {rules.combat.fearless_morale}, they never flee."}
harm:
  name: Harm and healing
  topics:
    health: {name: Health, text: "Monsters die at 0. A character at 0 still acts; damage beyond health is a wound. A character dies if an ability falls to 0."}
    drain: {name: Level drain, text: "There is no save. Current and maximum health lose what that level gave; attack, saves and spells become the lower level’s. Level 0 is death."}
    rest: {name: A full day’s rest, text: "With {rules.health.wounded_from} health or more, or at full health, heal {rules.health.wounds_per_rest} wound and regain half a roll of the health die (round up) + CON modifier, at least 1. With less, regain only {rules.health.badly_wounded_regains} health."}
exploration:
  name: Exploring
  topics:
    turn: {name: A turn, text: "It is {rules.exploration.turn_minutes} minutes: one move, one search or one fight. After {rules.exploration.rest_after_turns} turns, rest for one, or take {rules.exploration.unrested_penalty:+} to hit and damage. There are no wandering monsters."}
    light: {name: Light, text: "No race sees in the dark. A torch lights {rules.exploration.light_feet} ft for {rules.exploration.torch_turns} turns; a lantern burns {rules.exploration.lantern_turns} turns on a flask of oil."}
    doors: {name: Doors, text: "The chance to force one is {rules.exploration.force_door_in_6} in 6, plus STR modifier; to hear through one, {rules.exploration.listen_in_6} in 6. A turn’s search finds a secret door on {rules.exploration.find_secret_door_in_6} in 6, or at once if the players try the right thing."}
    pits: {name: Pits, text: "Describe the tell. A search finds a pit on {rules.exploration.find_trap_in_6} in 6; acting on the tell always does. Unnoticed, it springs on {rules.exploration.pits.springs_in_6} in 6 for each who crosses, until it has caught one. A Ref save catches the edge."}
    experience: {name: Experience, text: "The party earns each monster’s XP and {rules.exploration.xp_per_gp} XP for each gp brought out, and shares it equally."}
    reaction: {name: Reaction, text: "Roll {rules.combat.reaction_dice} + the speaker’s modifier; low is friendly."}
boss_wounds: "As for a character, a wound’s row is the damage beyond health plus the wounds held. Below row {boss.save_from}, a wound costs only the next action, once a round at most. From row {boss.save_from}, a failed Fort save means defeat; from row {boss.beaten_from}, there is no save."
pits:
  plain: {name: "{rules.exploration.pits.depth_feet} ft pit", effect: "The fall does {rules.exploration.pits.fall}."}
  spiked: {name: "{rules.exploration.pits.depth_feet} ft pit with spikes", effect: "The fall does {rules.exploration.pits.fall}, and {rules.exploration.pits.spikes} spikes do {rules.exploration.pits.spike_damage} each."}
  chamber: {name: "{rules.exploration.pits.depth_feet} ft pit over a chamber", effect: "The fall does {rules.exploration.pits.fall}, and the monsters below have a free round."}
  bottomless: {name: bottomless pit, effect: The fall kills.}
stocking:
  name: Stocking with dice
  steps:
    roll: On first entering a room, roll the threat die and the reward die; each counter sets its own die.
    quiet: "If there is no threat, add a fresh roll of the reward die to the threat counter."
    threat: "If there is one, add a fresh roll of the threat die to the reward counter."
    reward: "If there is a reward, take a fresh reward die from the threat counter, and a fresh threat die from the reward counter."
  as_written: "If a counter is above {rules.stocking.finale_above}, the next room is the finale. Otherwise, if one is below 0, the remaining rooms hold only draughts."
  one_shot: "Add the tide, {tide}, to both counters; neither goes below {rules.stocking.one_shot.floor}. The finale comes after a counter passes {rules.stocking.finale_above}, or in the last room not yet entered."
