dice: 5d4
# In these tables a row holds from its score up to the next row's.
modifiers: {3: -3, 4: -2, 6: -1, 9: 0, 13: 1, 16: 2, 18: 3, 19: 4, 20: 5}
extra_languages: {3: 0, 13: 1, 16: 2, 18: 3}
literacy: {3: illiterate, 6: partly-literate, 9: literate}
charisma:
  3: {reaction: 2, retainers: 1, morale: 4}
  4: {reaction: 1, retainers: 2, morale: 5}
  6: {reaction: 1, retainers: 3, morale: 6}
  9: {reaction: 0, retainers: 4, morale: 7}
  13: {reaction: -1, retainers: 5, morale: 8}
  16: {reaction: -1, retainers: 6, morale: 9}
  18: {reaction: -2, retainers: 7, morale: 10}
xp_percent: {3: -10, 6: -5, 9: 0, 13: 5, 16: 10}
two_primes: {score: 13, percent_each: 5}
