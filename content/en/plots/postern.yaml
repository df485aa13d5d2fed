name: The Postern
truth: >-
  {lover} opens the postern every third night to a girl from across the river, and {keeper} lends him the key.
  She is a Lithuanian spy, and {traitor} introduced them: while the lovers are in the hayloft, he leaves plans
  of the walls in her basket. {sleuth} knows that plans are getting out, and has followed the trail as far as
  {lover}. On her next visit she will bring thirty men. She has begged {lover} to be elsewhere that night.
hook: "{sleuth} trusts nobody in the fort, and offers the party 30 gp to watch the postern."
clues: >-
  The plans show the inside of a tower where {lover} has never served. A knotted measuring cord hangs in
  {traitor.gen} bunk. He has chalked a small cross on his own door, and sent his savings away.
outcome: >-
  {lover} is arrested tomorrow, and everyone relaxes. Two nights later {traitor} opens the postern himself. Only
  the house with the cross is spared.
roles:
  traitor:
    want: "{lover} arrested, and the hunt called off."
    secret: Sells plans of the fort, in the basket of {lover.gen} girl.
    knows: Thirty men will come in three nights, at moonset.
  lover:
    want: To marry the girl whom {traitor} found him.
    secret: Opens the postern at night, with {keeper.gen} key.
    knows: His girl wept, and told him to be away on Friday.
  keeper:
    want: His key back from {lover} for good.
    secret: Hires out the postern key to {lover}.
    knows: The key once came back with wax on it.
  sleuth:
    want: Proof against {lover}, or against anyone.
    secret: Lost a plan {himself|herself}, and needs {lover} to be guilty.
    knows: The spy measures in paces, and has a short stride.
  washer:
    want: To know where {traitor} gets his money.
    secret: Went through {traitor.gen} coat, and kept a coin.
    knows: The coin is Lithuanian, and newly struck.
