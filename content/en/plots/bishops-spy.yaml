name: The Bishop’s Ear
truth: >-
  {spy} joined the cult to spy for the bishop, and then saw it cure {healed}, and now half believes.
  {spy:His|Her} last report, with every name, is still in {courier.gen} hat, undelivered. {sniffer} has found a
  scrap of it and knows that there is a traitor, but has fixed on {innocent}, who slips out at night. {innocent}
  goes to bury the animals that {healed} has been eating raw since the cure.
hook: >-
  The bishop’s steward offers the party 40 gp to find his silent agent, whom he knows only by the password “Is
  the rye in?”
clues: >-
  The scrap is in a trained hand, and {innocent} can barely write. Behind {healed.gen} house are eleven small
  graves. {courier} never takes off that hat, even in the bathhouse.
outcome: >-
  On Thursday the cult drowns {innocent}. With nobody to bring hens, {healed} starts on people. {courier} sells
  the list to both sides.
roles:
  spy:
    want: To get a report back from {courier}.
    secret: Spies on the cult for the bishop; {sniffer} is close.
    knows: "{healed} had no pulse after the cure."
  sniffer:
    want: A confession from {innocent} by Thursday.
    secret: Has already dug a grave for {innocent}.
    knows: The traitor writes on church paper.
  innocent:
    want: To be cleared without exposing {healed}.
    secret: Buries what {healed} kills at night.
    knows: "{spy} has ink on one cuff after every meeting."
  courier:
    want: The best price for {spy.gen} letter.
    secret: Kept {spy.gen} list of the cult, and has it in a hat.
    knows: The bishop has forty men a day’s ride away.
  healed:
    want: Meat, and for {spy} not to find out.
    secret: Has eaten only raw flesh since the cure; {innocent} knows.
    knows: Hens are no longer enough.
