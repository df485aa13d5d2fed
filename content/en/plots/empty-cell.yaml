name: The Prisoner’s Double
truth: >-
  {gaoler} let a captive prince escape for 300 gp, and talked {double} into sitting in the cell, in the hood and
  chains, “for a week”. On the roll, {double} is down as a deserter. {cook} takes in the food, and knows. Now an
  order has come to behead the prisoner on Saturday. {gaoler} has not told {double}, and plans to gag him. The
  prince is still nearby, laid up at a bee farm with a broken ankle.
hook: >-
  {friend} does not believe that {double} deserted, and offers the party 15 gp and a good saddle to find him.
clues: >-
  The deserter left his boots, and all that his card lists, in the barracks. The prince, who would not touch
  pork, now asks for it, and hums a local song. {gaoler} has a Tatar ring, and rides out to the bee farm with
  bandages.
outcome: >-
  {double} is beheaded on Saturday, in the hood. The head is sent to Moscow, where the prince is well known, and
  the whole watch is arrested.
roles:
  gaoler:
    want: To keep {double} quiet until Saturday.
    secret: Sold a prisoner his freedom; {double} sits in his place.
    knows: The prince lies lame at the bee farm.
  double:
    want: The 20 gp that {gaoler} promised, and some air.
    secret: Sits hooded in the cell as a favour to {gaoler}.
    knows: Someone has been building something in the yard.
  cook:
    want: To warn {double} without crossing {gaoler}.
    secret: Takes {gaoler.gen} money to feed a false prisoner.
    knows: The cell key hangs in the kitchen during dinner.
  friend:
    want: To find {double} and clear his name.
    secret: Quarrelled with {double} that night, and struck him.
    knows: "{gaoler} reported the desertion before roll call."
