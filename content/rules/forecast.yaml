# Our addition: how the danger forecast plays, and how it counts the hours.
expeditions: 300
pit_noticed_percent: 50
front_rank: 3
# A prepared blast is kept for monsters with a special attack and at least this much health between them.
blast_from_health: 25
longest_fight_rounds: 60
minutes_per_round: 4
minutes_per_room: 6
