estates:
  gentry: gentry
  clergy: clergy
  servitors: servitors
  merchants: merchants
  townsfolk: townsfolk
  peasants: peasants
  wanderers: wanderers
origins:
  boyars-child:
    name: boyar’s {son|daughter}
    privilege: Any governor hears you the same day, and any manor lodges your party for a night.
    obligation: Answer every insult to your house, or lose your privilege until you do.
    item: A signet ring, which any merchant takes as a pledge for 50 gp.
  priests-child:
    name: priest’s {son|daughter}
    privilege: You read the old church script, whatever your INT, and know what each room of a temple was for.
    obligation: Bury the dead you find, or spend a turn praying over them; otherwise your next Will save is at −2.
    item: Your father’s list of the dead; once an expedition it tells who lies in a tomb.
  novice:
    name: runaway novice
    privilege: Used to fasts and vigils, you can go a day without food or sleep and take no harm.
    obligation: Give a tenth of your loot to a monastery, or its people come to fetch you back.
    item: A stub of altar candle, which burns for six turns in any wind.
  musketeer:
    name: musketeer
    privilege: You pay no tolls, and town gates open for your party after dark.
    obligation: Stand one day’s guard in each week in town, or pay 5 gp for a stand-in.
    item: A regimental kaftan; sentries take you for one of their own until you are questioned.
  cossack:
    name: Cossack
    privilege: You handle any horse or boat without a roll, and no court may send you back to a master.
    obligation: Share loot evenly and leave no comrade behind, or no hireling will serve you again.
    item: A horsehair lasso, 30 ft long; on a hit, the foe makes a Ref save or falls.
  clerk:
    name: chancery clerk
    privilege: A day among any town’s records tells you who owns, owes or inherited a thing.
    obligation: Send the chancery a report of each expedition, or be fined 20 gp.
    item: One blank sheet with a real seal; whatever you write on it is believed for a day.
  merchant:
    name: merchant
    privilege: You know a thing’s worth at a glance, and sell loot for a tenth more.
    obligation: Your house owes 200 gp; pay 20 gp after each expedition, or bailiffs seize your gear.
    item: Folding scales and a touchstone, which show up false coin and false gold.
  artisan:
    name: artisan
    privilege: Given a day and a workshop, you repair a broken weapon, shield or suit of armour for nothing.
    obligation: Pay your street 5 gp of tax each month, or no workshop lets you in.
    item: A roll of tools; in a turn you can quietly take a door off its hinges, if they face you.
  musketeers-widow:
    name: musketeer’s widow
    privilege: Any garrison feeds and lodges you, and tells you one true rumour.
    obligation: Send your children 10 gp after each expedition, or your next Will save is at −2.
    item: Your husband’s powder horn, which keeps its contents dry even under water.
  healer:
    name: village healer
    privilege: One person in your care regains 1 more health from each full rest.
    obligation: Refuse nobody who is sick and ask no fee, or lose your privilege for a month.
    item: A bag of bitter roots; once an expedition it gives a second Fort save against poison.
  runaway-serf:
    name: runaway serf
    privilege: Any village hides you for a night, and in a crowd nobody remembers your face.
    obligation: Your master’s men know you on 1 in 6 in each new town; freedom costs 100 gp.
    item: A forged letter of release, which fools anyone but a clerk.
  minstrel:
    name: minstrel
    privilege: An evening’s playing earns the party its supper, its beds and one rumour.
    obligation: Your art is banned; each time you play, on 1 in 6 a bailiff wants 5 gp or your instrument.
    item: A fiddle and a goat mask; they hold a crowd’s eyes for a turn.
