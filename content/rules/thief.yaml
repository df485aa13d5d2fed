# By level, from 1; the last figure serves every higher level.
percent:
  pick-locks: [17, 23, 27, 31, 35, 45, 55, 65, 75, 85, 95, 97, 99, 99]
  find-traps: [14, 17, 20, 23, 33, 43, 53, 63, 73, 83, 93, 95, 97, 99]
  pick-pockets: [23, 27, 30, 37, 40, 43, 53, 63, 73, 83, 93, 105, 115, 125]
  move-silently: [23, 27, 30, 37, 40, 43, 53, 63, 73, 83, 93, 95, 97, 99]
  climb-walls: [87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 99]
  hide-in-shadows: [13, 17, 20, 27, 30, 37, 47, 57, 67, 77, 87, 90, 97, 99]
hear_noise_in_6: [2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5]
backstab: {hit: 4, damage_times: 2}
read_languages: {level: 4, percent: 80}
use_scrolls: {level: 10, percent: 90}
