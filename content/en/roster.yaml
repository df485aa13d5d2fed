types:
  mixed: People of the Tsardom
  townsfolk: Townsfolk
  hirelings: Hands for Hire
  rivals: Rivals
  garrison: Garrison
  cult: Cult
for_referee: Referee’s roster
for_players: Players’ roster
count: "{n} {n:person|people}"
index: Who is who
cards: Cards
kits: Packs and skills
spells: Their spells
notes: Notes
labels:
  number: No.
  name: Name
  gender: Gender
  age: Age
  race: Race
  estate: Estate
  trade: Trade
  rank: Rank
  class: Class
  kind: Race, class
  leader: Leader
  look: Look
  manner: Manner
  want: Wants
  secret: Secret
  offer: Offers
  knows: Knows
  plot: Plot
  ties: Ties
  kin: Kin
  home: Home
  carries: Carries
  wage: Wage
  kit: Pack
  skills: Skills
  prepared: Prepared
  spell_book: Spell book
  health: Health
  morale: Morale
genders:
  m: male
  f: female
no_trade: no trade
age: aged {n}
calling: "{class_} {level}"
wage: "{coins} a day"
to_hit: "{n:+} to hit"
skills_as: Skills as for no. {n}.
unarmed: unarmed
# {other} is a given name and a number. The bare forms follow the card’s owner.
ties:
  spouse: "{other:Husband|Wife}: {other}."
  sibling: "{other:Brother|Sister}: {other}."
  parent: "{other:Father|Mother}: {other}."
  child: "{other:Son|Daughter}: {other}."
  creditor: Owes {sum} to {other}.
  debtor: "{other} owes {him|her} {sum}."
  sweetheart: Meets {other} in secret.
  beloved: Loves {other}, who has no idea.
  admirer: Is secretly loved by {other}.
  offender: "Hates {other}: {cause}."
  offended: "Hated by {other}: {cause}."
  friend: Friends with {other}.
  godkin: Stood godparent with {other}.
  rival: Vies with {other}.
  accomplice: In league with {other}.
  comrade: Keeps watch with {other}.
  employer: Works for {other}.
  servant: Employs {other}.
  host: Lodges with {other}.
  lodger: Gives {other} a roof.
  rescuer: Owes {his|her} life to {other}.
  rescued: Saved {other.gen} life.
  recruiter: Recruited by {other}.
  recruit: Recruited {other}.
  commander: Answers to {other}.
  subordinate: Commands {other}.
  protector: "{other} covers for {him|her}."
  protected: Covers for {other}.
  watcher: Watched by {other}.
  watched: Spies on {other}.
  blackmailer: Blackmailed by {other}.
  blackmailed: Blackmails {other}.
  bully: Fears {other}.
  bullied: Threatens {other}.
  deceiver: Deceived by {other}.
  deceived: Deceives {other}.
  accuser: Blamed by {other}.
  accused: Blames {other}.
  briber: Paid by {other}.
  bribed: Pays {other}.
  hunter: Hunted by {other}.
  hunted: Hunts {other}.
# For a chart. Each reads along its arrow.
tie_labels:
  spouse: married
  sibling: siblings
  sweetheart: lovers
  friend: friends
  godkin: godparents
  rival: rivals
  accomplice: in league
  comrade: same watch
  parent: parent of
  debtor: owes
  admirer: loves
  offended: hates
  employer: employs
  host: houses
  rescuer: saved
  recruiter: recruited
  commander: commands
  protector: covers for
  watcher: spies on
  blackmailer: blackmails
  bully: threatens
  deceiver: deceives
  accuser: blames
  briber: pays
  hunter: hunts
circle: Neighbours
others: Others
by_name: By name
chart:
  title: Ties
  of_circle: "Ties: {name}"
  part: "{title}, {n} of {of}"
  letters: ABCDEFGHJKLMNP
  arrows: Read each word along its arrow; a line with no arrow holds both ways.
  plots: A letter and heavy lines mark the people of one plot.
  more: Also
  beyond: Outside this circle
plots:
  title: What is going on
  today: Today is Tuesday. A number leads to a card, which says what that person wants and hides.
  foes: Those with no card
  extra:
    name: a guard, robber or rioter
    text: >-
      Health {rules.health.hit_die}, AC {rules.equipment.unarmoured_ac}, THAC0 {thac0}, morale {morale}, every save {save}.
      Damage {rules.people.extras_damage}.
  cast: Who knows what
  hook: Drawing the party in
  clues: To be found
  outcome: If nobody acts
  no_card: no card
  stand_in: "{knows} Wants: {want} Secret: {secret}"
  # Names for the roles of people who have been deleted. None is in the lists that are rolled.
  stand_ins:
    m: Bazhen Pervusha Istoma Zamyatnya Druzhina Posnik
    f: Zabava Milava Nezhdana Lyubava Smeyana Malusha
some_money: money
old_quarrel: an old quarrel
legend:
  title: Reading a card
  fight: To hit, roll d20 and reach THAC0 less the target’s AC. To save, roll d20 and reach the figure. When a fight turns bad, roll {rules.combat.morale_dice}; above morale, the person flees or yields.
  health: Someone with no class dies at 0 health, and has scores only to describe them. Someone with a class takes wounds as a hero does, and can join a party.
  ties: A number in brackets leads to another card. Outside a plot, whoever covers for someone knows their secret, and whoever spies suspects it. The coins on a card are pocket money. A wage is paid with food on top.
  hidden: The players’ copy lists these people by name, under numbers of its own.
