# Each row is filled from its own figures in content/rules/wounds.yaml.
how: The row is the damage beyond health plus the wounds already held. Apply it, then mark one more wound.
revised:
  name: Wounds
  note: Every wound also costs your next action. A full rest restores one point marked *; so can a healing spell or potion, in place of health.
  rows:
    1: "You drop your weapon or shield, at random."
    2: "Your shield breaks, or else your armour. If it is magic or absent, use row {otherwise}."
    3: "Your weapon breaks. If it is magic or absent, use row {otherwise}."
    4: "A random arm is broken until all wounds heal; its weapon drops."
    5: "An inner injury costs you {loses.dex} DEX*."
    6: "An inner injury costs you {loses.str} STR*."
    7: "You fall and lose {loses.con} CON*. Each point lowers maximum health by your level."
    8: "You fall with a broken leg, and move at half speed until all wounds heal."
    9: "You fall, blinded. With a Fort save you see again when all wounds heal, but lose {loses.dex} DEX for good."
    10: "You fall; make a Fort save or die. You lose a random arm (its weapon drops), {loses.dex} DEX and {loses.con} CON (see row 7) for good."
    11: "You fall; make a Fort save or die. You lose a random leg, half your speed, {loses.dex} DEX and {loses.con} CON (see row 7) for good."
    12: "A blow to the head fells you; make a Fort save or die. You lose {loses.int} INT for good, and lie in a coma until all wounds heal."
    13: "You fall, cut open; make a Fort save at {save_modifier:+} or die. You lose {loses.con} CON (see row 7) for good, and lie in a coma until all wounds heal."
    14: Beheaded, you die.
original:
  name: Wounds (original table)
  note: "The penalty is {rules.wounds.original.penalty:+} on every roll. A lost rest restores neither health nor wounds. A bandage or any healing stops the death checks."
  rows:
    1: "Mark {marks} wounds instead of one."
    2: You take the penalty until the fight ends.
    3: You lose the next round.
    4: You fall.
    5: "Your shield breaks, or else your armour; a smith can mend it. With neither, use row {otherwise}."
    6: You fall, and take the penalty until the fight ends.
    7: You fall, and lose the next round.
    8: "You fall, cannot act for {idle_rounds} rounds, and lose {lost_rests} rest."
    9: "You fall, cannot act for {idle_rounds} rounds, take the penalty until a full rest, and lose {lost_rests} rest."
    10: "You fall, cannot act for {idle_minutes} minutes, take the penalty until a full rest, and lose {lost_rests} rest."
    11: "As row 10, and each round you have a {death_percent}% chance of dying."
    12: "As row 10, but you lose {lost_rests} rests. Each round you have a {death_percent}% chance of dying."
    13: "As row 10, but you lose {lost_rests} rests. Each round you have a {death_percent}% chance of dying."
    14: "As row 10, but you lose {lost_rests} rests and a limb of the attacker’s choice. Each round you have a {death_percent}% chance of dying."
    15: You die.
