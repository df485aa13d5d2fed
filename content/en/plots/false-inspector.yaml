name: The Man from Moscow
truth: >-
  {fraud} has let it be guessed that his trade is a blind and he is a secret inspector, with a seal that
  {servant} stole from a sleeping traveller. {host} feeds him, {grafter} has paid him 100 gp to overlook the
  missing bridge money, and {petitioner} has handed him a complaint signed by thirty poor people. He means to
  sell that list to {grafter} and go. The traveller was the real inspector, {real}, who is living here under a
  humble trade and can prove nothing without the seal.
hook: "{real} tells the party an unlikely story, and promises 50 gp and a favour in Moscow for the seal."
clues: >-
  {fraud} stamps the seal upside down, and cannot name the head of his own chancery. {real} has its broken cord,
  and a clerk’s callus. The bridge, paid for three times, is a ford.
outcome: >-
  On Friday {fraud} sells the list and leaves. The thirty are flogged, {petitioner} to death. {real} protests,
  and is gaoled as an impostor.
roles:
  fraud:
    want: 200 gp from {grafter} for a list of names.
    secret: Poses as an inspector, with {servant.gen} help.
    knows: The seal and the list are in his pillow.
  grafter:
    want: The names that {petitioner} collected.
    secret: Stole the bridge money, and bribes {fraud}.
    knows: Real inspectors ask for much more.
  petitioner:
    want: Justice from {fraud}, for thirty neighbours.
    secret: Forged six of the marks on the list given to {fraud}.
    knows: "{grafter} keeps a second account book in the stove."
  real:
    want: "{His|Her} seal back from {fraud}."
    secret: Is the real inspector, sent after {grafter}.
    knows: The thief at the inn looked like {servant}.
  servant:
    want: Half of what {fraud} has taken, and now.
    secret: Stole a seal from {real}, and has recognised {real:him|her}.
    knows: Horses are ordered for Friday at dawn.
  host:
    want: A post in Moscow, through {fraud}.
    secret: Listens at {fraud.gen} door every night.
    knows: "{servant} calls the great man “blockhead”."
