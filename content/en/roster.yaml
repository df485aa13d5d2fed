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
  ties: Ties
  kin: Kin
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
age: aged {n}
calling: "{class_} {level}"
wage: "{coins} a day"
to_hit: "{n:+} to hit"
skills_as: Skills as for no. {n}.
unarmed: unarmed
# {other} is a name and a number, and is never declined. The bare forms follow the card’s owner.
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
some_money: money
old_quarrel: an old quarrel
legend:
  title: Reading a card
  fight: To hit, roll d20 and reach THAC0 less the target’s AC. To save, roll d20 and reach the figure. When a fight turns bad, roll {rules.combat.morale_dice}; above morale, the person flees or yields.
  health: Someone with no class dies at 0 health, and has scores only to describe them. Someone with a class takes wounds as a hero does, and can join a party.
  ties: A number in brackets leads to another card. A wage is paid with food on top.
