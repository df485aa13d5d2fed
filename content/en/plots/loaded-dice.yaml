name: The Last Throw
truth: >-
  {sharper} plays with dice loaded with quicksilver, and {decoy}, posing as a friend, brings in the players.
  {loser} has lost everything, including a jewelled icon that {truster} left in {loser:his|her} care. Tomorrow
  night {loser:he|she} will stake {loser:his|her} own freedom against it. {sharper} has already sold
  {loser:him|her} to a Persian slave dealer, which is more than {decoy} agreed to.
hook: >-
  {decoy} befriends the party and invites them to the game, in a bathhouse. Next morning {truster} asks them why
  {loser} is avoiding {truster:him|her}.
clues: >-
  The dice always float the same side up in brine, and {sharper} warms them before a big throw. {decoy} wins
  small sums, and hands them back outside. A boat with three armed men and leg irons waits below the bathhouse.
outcome: >-
  {loser} loses, and is gone by dawn. {truster} names {loser:him|her} a thief, and the icon goes down the river
  too. {sharper} turns to the party’s hirelings.
roles:
  sharper:
    want: One more game with {loser}.
    secret: Cheats at dice, and has sold {loser} in advance.
    knows: "{decoy} is going soft, and can go in the boat too."
  decoy:
    want: To keep {loser} from the last game.
    secret: Lures players to {sharper}, for a fifth.
    knows: The icon is in the bathhouse flue.
  loser:
    want: To win it all back from {sharper}.
    secret: Has diced away {truster.gen} icon.
    knows: "{sharper} never lets the dice get cold."
  truster:
    want: "{His|Her} icon back from {loser} by Sunday."
    secret: The icon that {he|she} left with {loser} is stolen.
    knows: A Persian was asking after {loser.gen} health.
