name: The Exchanged Crosses
truth: >-
  {debtor} and {sworn} once exchanged crosses, and swore to share one fate. Years later {debtor}, dying of
  fever, promised a pale stranger “the one who wears my cross” in return for seven more years. The years run out
  on Friday. {forger} overheard, and takes money for silence. The stranger is a wraith, and will take whoever
  has the cross on at midnight; if nobody has, it comes for {debtor}.
hook: >-
  {sworn} hires the party for 20 gp to find out why {sworn:his|her} oldest friend has begun to weep, give
  presents, and ask if the cross is safe.
clues: >-
  The cross is always cold, and frost forms on it at night. {debtor} has a tally stick with seven years of
  notches, and three spaces left. {forger} has been pricing copies of the cross, and asking which of the party
  sleeps soundest.
outcome: >-
  On Friday {forger}, for a last fee, slips the cross into a hero’s collar. If that fails, {sworn} learns the
  truth and puts it on willingly.
roles:
  debtor:
    want: To live past Friday, and for {sworn} to live too.
    secret: Promised {sworn} to a wraith, for seven years of life.
    knows: The wraith cannot cross running water.
  sworn:
    want: To learn what is tormenting {debtor}.
    secret: Would die for {debtor}, and has half guessed.
    knows: A pale man has stood across the road since Monday.
  forger:
    want: 50 gp from {debtor} for a way out.
    secret: Means to hang {sworn.gen} cross on a stranger.
    knows: The bargain names the cross, not the person.
