name: Fires by Night
truth: >-
  The frames belong to {culprit}. {helper} hides the boy by day, and {witness} has begun to guess.
clues: >-
  Every burnt yard had refused to buy a frame. A boy who smells of tar sleeps in {helper.gen} hayloft.
outcome: >-
  In three days the wind rises, and the next fire takes forty yards. {culprit} has the boy hanged for it.
roles:
  culprit:
    want: To sell every frame before the loan falls due.
    secret: Pays a boy to set fires.
    knows: Which yard will burn next.
  helper:
    want: To get the boy out of town.
    secret: Hides the fire-raiser for {culprit}.
    knows: The boy is paid on Fridays, behind the rows.
  witness:
    want: To be sure before accusing anyone.
    secret: Sold the boy his flints.
    knows: The boy paid with a coin from {culprit.gen} till.
