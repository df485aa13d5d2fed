# An addition. `reactions` are added to the reaction roll of people of that estate: a minus is friendlier.
estates: [gentry, clergy, servitors, merchants, townsfolk, peasants, wanderers]
origins:
  boyars-child: {estate: gentry, reactions: {gentry: -2, servitors: -1, peasants: 1, wanderers: 2}}
  priests-child: {estate: clergy, reactions: {clergy: -2, peasants: -1, wanderers: 1}}
  novice: {estate: clergy, reactions: {peasants: -1, townsfolk: -1, wanderers: -1, clergy: 1}}
  musketeer: {estate: servitors, genders: [m], reactions: {servitors: -2, townsfolk: 1, wanderers: 1}}
  cossack: {estate: servitors, reactions: {peasants: -1, wanderers: -2, gentry: 1, merchants: 1}}
  clerk: {estate: servitors, genders: [m], reactions: {gentry: -1, merchants: -1, peasants: 1}}
  merchant: {estate: merchants, reactions: {merchants: -2, townsfolk: -1, gentry: 1}}
  artisan: {estate: townsfolk, reactions: {townsfolk: -2, merchants: -1, gentry: 1}}
  musketeers-widow: {estate: servitors, genders: [f], reactions: {servitors: -2, clergy: -1, merchants: 1}}
  healer: {estate: peasants, reactions: {peasants: -2, townsfolk: -1, clergy: 2}}
  runaway-serf: {estate: wanderers, reactions: {wanderers: -2, peasants: -1, gentry: 2}}
  minstrel: {estate: wanderers, reactions: {townsfolk: -1, peasants: -1, wanderers: -1, clergy: 2}}
