turn_minutes: 10
movement:
  - {up_to_lb: 40, per_turn: 120, per_round: 40}
  - {up_to_lb: 60, per_turn: 90, per_round: 30}
  - {up_to_lb: 80, per_turn: 60, per_round: 20}
  - {up_to_lb: 160, per_turn: 30, per_round: 10}
coins_per_lb: 10
rest_after_turns: 5
unrested_penalty: -1
find_trap_in_6: 1
find_secret_door_in_6: 1
listen_in_6: 1
force_door_in_6: 2
light_feet: 30
torch_turns: 6
lantern_turns: 24
xp_per_gp: 1
pits: {springs_in_6: 2, depth_feet: 10, fall: 1d6, spikes: 1d4, spike_damage: 1d6}
