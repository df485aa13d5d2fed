name: The Minstrels’ Bear
truth: >-
  That man is {culprit}, who borrowed the hook. {helper} swears that they drank together all night. {witness}
  laid out the body.
clues: >-
  The bear has no claws. The carter’s tally stick shows 60 gp against {culprit.gen} mark, and a hook lies in the
  ditch by {culprit.gen} yard.
outcome: >-
  On Friday the bear hangs, and the minstrels lose their nostrils. On Saturday {culprit} silences {witness}.
roles:
  culprit:
    want: To see the bear hanged quickly.
    secret: Killed the carter, over a debt.
    knows: The carter’s tally stick is still missing.
  helper:
    want: To take back an oath.
    secret: Swore to a false alibi for {culprit}.
    knows: "{culprit} came in after midnight, newly washed."
  witness:
    want: To be asked, and then protected.
    secret: Took the tally stick from the body.
    knows: Every wound was made by the same single point.
