least_per_level: 1
# Below this much health a character is badly wounded.
wounded_from: 4
badly_wounded_regains: 1
wounds_per_rest: 1
# A monster's first hit die counts as its highest face.
hit_die: 8
