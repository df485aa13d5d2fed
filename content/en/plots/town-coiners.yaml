name: False Coin
truth: >-
  {culprit} cut the dies, and takes half. {helper} passes the coin as change. {witness} has lost a year’s profit
  by it.
clues: >-
  The horseman on each false kopeck has a nick in his spear, as does {culprit.gen} mark. The bathhouse smokes on
  weekdays.
outcome: >-
  In five days {culprit} plants the dies on {witness}, who is sentenced to swallow molten lead.
roles:
  culprit:
    want: To find someone to take the blame.
    secret: Cut the dies for the false kopecks.
    knows: The steward strikes on Thursday night.
  helper:
    want: To stop, without being killed for it.
    secret: Passes false coin for {culprit}.
    knows: A keg of false coin lies under the counter.
  witness:
    want: To have a year’s losses made good.
    secret: Has knowingly paid taxes in false coin.
    knows: The bright new kopecks all come from {helper}.
