name: The Stolen Bride
truth: >-
  {culprit} talked her into it, holds the dowry, and has booked no boat. {helper} lent the belfry key. {witness}
  has seen the pearls.
clues: >-
  A basket goes up the belfry on a rope each dusk. The bride’s pearls are sewn into {culprit.gen} mattress.
outcome: >-
  On Friday the families fight, and five men die. That night {culprit} climbs the belfry, and the bride is found
  at its foot.
roles:
  culprit:
    want: To keep the dowry.
    secret: Lured the bride away, and means to be rid of her.
    knows: Which belfry the bride is in.
  helper:
    want: To spare the girl a cruel husband.
    secret: Gave {culprit} the belfry key.
    knows: The groom has buried two wives.
  witness:
    want: To keep a son out of the feud.
    secret: Carried the bride’s chest, unknowing.
    knows: "{culprit} has been asking the price of pearls."
