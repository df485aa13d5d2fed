name: Paid in Copper
truth: >-
  Moscow sent the year’s pay in silver. {paymaster} changed it for copper on the road, with {carter.gen} help,
  and sank 600 gp in the fort’s well. The men think that {captain} stole it. {paymaster} encourages them, and
  buys {ringleader} drink, since a mutiny will burn the accounts. {captain} is too proud to say that he has
  mortgaged his estate to feed them. {veteran} saw the last mutiny, and the gallows after it.
hook: >-
  The gates are shut with the party inside. Both {captain} and {ringleader} ask them to carry terms to the
  other.
clues: >-
  The pay chest has Moscow’s seal on a new cord. The well rope is frayed by a great weight, and {paymaster} has
  declared the water bad. {captain.gen} strongbox holds only mortgage deeds.
outcome: >-
  Tomorrow night the men throw {captain} from the tower and burn the office. In a month every tenth man is
  hanged. {paymaster}, who stayed loyal, is promoted.
roles:
  paymaster:
    want: "{ringleader.gen} mutiny, and the office burnt."
    secret: Changed the silver pay for copper, with {carter}.
    knows: The letter that says “silver” is in the office.
  captain:
    want: To face down {ringleader} without bloodshed.
    secret: Has mortgaged his estate; only {paymaster} knows.
    knows: The pay cart took four days over a two-day road.
  ringleader:
    want: The men’s silver, or {captain.gen} head.
    secret: Gets his facts, and his drink, from {paymaster}.
    knows: The signal is the drum, tomorrow at dusk.
  carter:
    want: To tell {captain}, and not be hanged.
    secret: Helped {paymaster} to lower six bags down the well.
    knows: The money changer at the ferry kept a receipt.
  veteran:
    want: To stop {ringleader} before it is too late.
    secret: Led the last mutiny; {ringleader.gen} father hanged for it.
    knows: "{paymaster} goes to look at the well every night."
