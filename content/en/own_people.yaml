# The words that a file of people may use besides those in guests.yaml, with commas between.
headings:
  age: years
  estate: standing
  trade: occupation, job, profession
  rank: rank
  build: figure
  look: looks, appearance, description
  manner: manners, personality
  want: wants, goal, motive
  secret: secrets
  offer: offers
  knows: knowledge
  keepsake: carries
  home: lives, address
  morale: morale
  wage: pay
  purse: money
  ties: tie, relations, relationships
  to: who, tie to, tied to
  bond: relation, relationship
coins:
  cp: copper
  sp: silver
  gp: gold
  ep: electrum
  pp: platinum
# A name or a trade that starts with one of these tells the gender.
titles:
  m: father, brother, uncle, grandfather, prince, lord, sir, widower, son, husband
  f: mother, sister, aunt, grandmother, granny, princess, lady, widow, daughter, wife, maid, boyarynya
# Other words for our trades. A person's estate, age and gear are rolled as for the nearest trade.
trades:
  voivode: governor
  dyak: secretary
  landholder: boyar, prince, nobleman, landlord
  boyarynya: boyarynya, princess, noblewoman
  clerk: clerk, underclerk, steward
  scribe: scribe
  priest: archpriest, bishop, deacon
  abbot: prior, prioress, cellarer
  monk: hermit, novice
  merchant: trader
  captain: captain, colonel
  sergeant: sergeant
  musketeer: strelets, soldier, guard
  watchman: watchman
  ploughman: peasant, serf, farmer
  smith: blacksmith
  brewer: brewer
  cook: cook
  herbalist: healer, witch
# A tie in a referee's own words: a phrase that a name completes, or a whole sentence.
ties:
  phrase: "{bond} {other}."
  sentence: "{other}: {bond}"
  # At the far end, where {holder} is the one whose tie it is.
  theirs: "{holder}: {said}"
  their_sentence: "{holder} and {other}: {bond}"
