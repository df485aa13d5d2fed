name: The Town’s Trouble
truth: >-
  {culprit} is behind it, and profits by it. {helper} helps for a share, and {witness} has seen them together.
clues: >-
  {culprit} has paid off old debts this month. {helper} keeps a tally of the shares under the threshold.
outcome: >-
  Within a week {culprit} lays the blame on {witness}, and the trouble goes on.
roles:
  culprit:
    want: To find someone to take the blame.
    secret: Is behind the town’s trouble.
    knows: What will happen next, and when.
  helper:
    want: A larger share, or a pardon.
    secret: Helps {culprit} to trouble the town.
    knows: Where {culprit} keeps the profits.
  witness:
    want: To be believed.
    secret: Has taken money to keep quiet.
    knows: "{culprit} and {helper} meet after dark."
