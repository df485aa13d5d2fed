name: The Bishop’s Ear
truth: >-
  {spy} joined the cult to spy for the bishop, and then saw it cure {healed}, and now half believes.
  {spy:His|Her} last report, with every name, is still in {courier.gen} boot, undelivered. {sniffer} has found a
  scrap of it and knows that there is a traitor, but has fixed on {innocent}, who slips out at night. {innocent}
  goes to bury the bones of what {healed} eats raw: the cure was grave earth, and is making {healed:him|her} a
  ghoul.
hook: >-
  The bishop’s steward offers the party 40 gp to find his silent agent, one of these people. He knows only that
  the agent can write, and answers to “Is the rye in?”
clues: >-
  The scrap is in a trained hand, and {innocent} can barely write. Behind {healed.gen} house are eleven small
  graves. {courier} never takes off {courier:his|her} boots, even in the bathhouse.
outcome: >-
  On Thursday the cult drowns {innocent}. Left alone, {healed} turns ghoul and starts on people. {courier} sells
  the list to both sides.
roles:
  spy:
    want: To get a report back from {courier}.
    secret: Spies on the cult for the bishop; {sniffer} is close.
    knows: "{healed} had no pulse after the cure."
  sniffer:
    want: A confession from {innocent} by Thursday.
    secret: Has already chosen a stone for {innocent.gen} neck.
    knows: The traitor writes on church paper.
  innocent:
    want: To be cleared without exposing {healed}.
    secret: Buries what {healed} kills at night.
    knows: "{spy} has ink on one cuff after every meeting."
  courier:
    want: The best price for {spy.gen} letter.
    secret: Keeps {spy.gen} list of the cult in {his|her} boot.
    knows: The bishop has forty men a day’s ride away.
  healed:
    want: Meat, and for {spy} not to find out.
    secret: Has eaten only raw flesh since the cure; {innocent} knows.
    knows: Hens are no longer enough.
