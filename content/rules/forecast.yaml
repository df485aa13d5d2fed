# Our addition: how the danger forecast plays, and how it counts the hours.
expeditions: 300
pit_noticed_percent: 50
# A prepared blast is spent on monsters with at least this much health between them.
blast_from_health: 30
longest_fight_rounds: 60
minutes_per_round: 4
minutes_per_room: 6
