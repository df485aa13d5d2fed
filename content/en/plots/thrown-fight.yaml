name: Lead in the Mitten
truth: >-
  Everyone has bet on Sunday’s fist fight between {champion} and {novice}. {fixer} has staked 120 gp on
  {novice}, and ordered {champion} to fall, or be named as a deserter. Not trusting him, {fixer} has also paid
  {second} to sew lead into {novice.gen} mitten. {champion} has a cracked skull from last year, and one such
  blow will kill him. {holder} has spent the stakes, and needs the fight called off.
hook: >-
  {holder} asks the party to judge the fight, for 10 gp, and hints at 20 more if they find a reason to stop it.
clues: >-
  One mitten weighs two pounds, and is sewn with {second.gen} blue thread. Five bets on the outsider were all
  paid in {fixer.gen} new coin. The stake box rattles, but with nails.
outcome: >-
  {champion} dies in the ring. The lead is found, and the crowd tears {novice} apart, then opens the stake box
  and turns on the judges.
roles:
  fixer:
    want: "{champion} on the ground by the third blow."
    secret: Has fixed the fight, by threatening {champion}.
    knows: "{holder} has not let anyone see the stakes."
  champion:
    want: To beat {novice} fairly, one last time.
    secret: Is a deserter, and must lose or {fixer} will tell.
    knows: One hard blow to the head will kill him.
  novice:
    want: To beat {champion} before everyone.
    secret: Is terrified, and relies on {second.gen} “charm”.
    knows: "{second} will not let him try the mittens on."
  holder:
    want: To stop the fight before {fixer} collects.
    secret: Has spent the stakes, {fixer.gen} among them.
    knows: Five strangers bet on {novice} in one hour.
  second:
    want: To be paid by {fixer} and gone by Sunday.
    secret: Sewed lead into {novice.gen} mitten.
    knows: "{champion} faints when he bends down."
