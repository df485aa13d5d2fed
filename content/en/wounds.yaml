# Each row is filled from its own figures in content/rules/wounds.yaml.
how: Row = damage beyond health + wounds already held. Apply the row, then mark one more wound.
revised:
  name: Wounds
  note: Every wound also costs your next action. A point marked * returns with each full rest, or healing spell or potion (in place of health).
  rows:
    1: "A random hand drops its weapon or shield."
    2: "Shield, or else armour, breaks. If it is magic or absent, use row {otherwise}."
    3: "Weapon breaks. If it is magic or absent, use row {otherwise}."
    4: "A random arm is broken until all wounds heal; its weapon drops."
    5: "Inner blow: −{loses.dex} DEX*."
    6: "Inner blow: −{loses.str} STR*."
    7: "Fall; −{loses.con} CON*; maximum health drops by level × points."
    8: "Fall; a broken leg halves speed until all wounds heal."
    9: "Fall; Fort save or blind for good. Saved: blind until all wounds heal; lose {loses.dex} DEX for good."
    10: "Fall; Fort save or die. Lose a random arm (its weapon drops), {loses.dex} DEX and {loses.con} CON for good; health as in row 7."
    11: "Fall; Fort save or die. Lose a random leg, half your speed, {loses.dex} DEX and {loses.con} CON for good; health as in row 7."
    12: "Blow to the head; fall; Fort save or die. Coma until all wounds heal; lose {loses.int} INT for good."
    13: "Cut open; fall; Fort save at {save_modifier:+} or die. Coma until all wounds heal; lose {loses.con} CON for good; health as in row 7."
    14: Beheaded. Dead.
original:
  name: Wounds (original table)
  note: "The penalty is {rules.wounds.original.penalty:+} on every roll. A lost rest restores neither health nor wounds. A bandage or any healing stops the death checks."
  rows:
    1: "Mark {marks} wounds instead of one."
    2: Penalty until the fight ends.
    3: Lose the next round.
    4: Fall.
    5: "Shield, or else armour, breaks; a smith can mend it. With neither, use row {otherwise}."
    6: Fall; penalty until the fight ends.
    7: Fall; lose the next round.
    8: "Fall; out for {idle_rounds} rounds; lose {lost_rests} rest."
    9: "Fall; out for {idle_rounds} rounds; penalty until a full rest; lose {lost_rests} rest."
    10: "Fall; out for {idle_minutes} minutes; penalty until a full rest; lose {lost_rests} rest."
    11: "As row 10; {death_percent}% to die each round."
    12: "As row 10, but lose {lost_rests} rests; {death_percent}% to die each round."
    13: "As row 10, but lose {lost_rests} rests; {death_percent}% to die each round."
    14: "As row 10, but lose {lost_rests} rests and a limb of the attacker’s choice; {death_percent}% to die each round."
    15: Dead.
