revised:
  costs_action: true
  magic_never_breaks: true
  boss: {save_from: 10, beaten_from: 12}
  rows:
    1: {disarms: true}
    2: {breaks: armour, otherwise: 1}
    3: {breaks: weapon, otherwise: 2}
    4: {injury: broken-arm, disarms: true}
    5: {loses: {dex: 1d6}}
    6: {loses: {str: 1d6}}
    7: {falls: true, loses: {con: 1d6}}
    8: {falls: true, injury: broken-leg}
    9: {falls: true, save_or: blindness, injury: dazzled, loses: {dex: 1d4+1}, for_good: true}
    10: {falls: true, save_or: death, injury: lost-arm, loses: {dex: 1, con: 1}, for_good: true}
    11: {falls: true, save_or: death, injury: lost-leg, loses: {dex: 1, con: 1}, for_good: true}
    12: {falls: true, save_or: death, injury: coma, loses: {int: 1d4+1}, for_good: true}
    13: {falls: true, save_or: death, save_modifier: -2, injury: coma, loses: {con: 1d6}, for_good: true}
    14: {dies: true}
original:
  penalty: -2
  boss: {save_from: 10, beaten_from: 12}
  rows:
    1: {marks: 2}
    2: {penalty_until: end-of-combat}
    3: {idle_rounds: 1}
    4: {falls: true}
    5: {breaks: armour, otherwise: 6}
    6: {falls: true, penalty_until: end-of-combat}
    7: {falls: true, idle_rounds: 1}
    8: {falls: true, idle_rounds: 1d6, lost_rests: 1}
    9: {falls: true, idle_rounds: 1d6, penalty_until: full-rest, lost_rests: 1}
    10: {falls: true, idle_minutes: 1d6, penalty_until: full-rest, lost_rests: 1}
    11: {falls: true, idle_minutes: 1d6, penalty_until: full-rest, lost_rests: 1, death_percent: 10}
    12: {falls: true, idle_minutes: 1d6, penalty_until: full-rest, lost_rests: 2, death_percent: 20}
    13: {falls: true, idle_minutes: 1d6, penalty_until: full-rest, lost_rests: 3, death_percent: 30}
    14: {falls: true, idle_minutes: 1d6, penalty_until: full-rest, lost_rests: 4, death_percent: 40, injury: lost-limb, for_good: true}
    15: {dies: true}
