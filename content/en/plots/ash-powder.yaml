name: Ash in the Kegs
truth: >-
  {seller} has sold the powder from eighteen of the twenty kegs through {buyer}, and filled them with ash. The
  customer, it turns out, is a hobgoblin war band. A count is due on Friday, so {seller} means to blow up the
  magazine on Thursday, during {sentry.gen} watch, and has been telling everyone that {sentry} smokes. {scout}
  has seen the band gathering, and is not believed.
hook: "{gunner} quietly asks to buy the party’s powder, all of it, at double the price, and has to explain why."
clues: >-
  Below the top inch, the kegs hold stove ash. The two good ones have been moved beside the door, with a slow
  match behind them. {buyer} has been paying with steppe silver. The sold powder is still in sacks, in a barn by
  the ford.
outcome: >-
  The magazine goes up on Thursday, with {sentry}. On Sunday sixty hobgoblins blow in the gate with the fort’s
  own powder.
roles:
  seller:
    want: "{sentry} on the magazine watch on Thursday."
    secret: Sold the powder through {buyer}; will burn the evidence.
    knows: Two kegs are real, enough for one blast.
  buyer:
    want: To be far from {seller} and the fort by Sunday.
    secret: Sold {seller.gen} powder to hobgoblins.
    knows: The hobgoblins fetch the powder on Saturday night.
  sentry:
    want: To know why {seller} keeps slandering him.
    secret: Slept on watch, after {seller.gen} vodka.
    knows: There were cart tracks at the door when he woke.
  gunner:
    want: Good powder, before {seller} learns that he knows.
    secret: Signed {seller.gen} last count without looking.
    knows: The saluting gun only coughed.
  scout:
    want: To be believed by anyone besides {sentry}.
    secret: Left {his|her} post, with {sentry.gen} help, and saw a war band.
    knows: The war band has ladders, but no powder yet.
