round_seconds: 10
initiative: 1d6
surprise_in_6: 2
encounter_distance: 2d6*10
ordinary_thac0: 20
# A monster's THAC0, from this many hit dice up. A plus counts as one more die.
monster_thac0: {1: 19, 2: 18, 3: 17, 4: 16, 5: 15, 6: 14, 7: 13, 8: 12, 10: 11, 12: 10, 14: 9, 16: 8, 18: 7, 20: 6, 22: 5}
morale_dice: 2d6
fearless_morale: 12
reaction_dice: 2d6
reactions: {2: friendly, 3: indifferent, 6: neutral, 9: unfriendly, 12: hostile}
