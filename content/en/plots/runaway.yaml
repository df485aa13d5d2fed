name: The Runaway
truth: >-
  {runaway} fled nine years ago from a master who flogs people to death, and has lived with {host} ever since,
  on a paper forged by {clerk}. {catcher} has been hired to fetch {runaway:him|her} back, knowing only of a scar
  on the shoulder. {rival} has offered to point it out in the bathhouse, for 10 gp. The master cares nothing for
  one serf: {runaway} saw where he buried his first wife.
hook: >-
  {catcher} offers the party 20 gp to help take “a thief” on Saturday. {host} offers 15 gp to take a covered
  cart out of town on Friday.
clues: >-
  {catcher.gen} warrant says “alive or otherwise”, which no warrant for a serf does. The seal on {runaway.gen}
  paper was made with a coin. {runaway} keeps a woman’s earring with a crest, bent by a blow.
outcome: >-
  {runaway} is seized on Saturday, and does not survive the road. {host} is ruined by the fine for harbouring.
  {clerk} burns the papers of forty other runaways, and flees.
roles:
  catcher:
    want: To find the runaway; {rival} knows who.
    secret: Is to see that {runaway} never arrives.
    knows: The master is paying ten times a serf’s price.
  runaway:
    want: To stay, without ruining {host}.
    secret: Is a runaway serf, with a paper from {clerk}.
    knows: The master’s wife lies under his new barn.
  host:
    want: To get {runaway} out of town by Friday.
    secret: Has harboured {runaway} for nine years.
    knows: A murder charge would void the master’s claim.
  rival:
    want: "{runaway.gen} place and good name."
    secret: Is selling {runaway} to {catcher} for 10 gp.
    knows: "{catcher} has brought a spade, but no irons."
  clerk:
    want: To get {runaway.gen} paper back unseen.
    secret: Forges papers for runaways, and {host} pays.
    knows: The dead wife’s brother is a judge in Moscow.
