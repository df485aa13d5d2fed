name: The Sovereign’s Word and Deed
truth: >-
  {informer} cannot repay {victim}, and so has denounced {victim:him|her} for saying at a name-day feast that
  the Tsar has a goat’s beard. {scribe} wrote the denunciation and {liar} will swear to it. The words were
  really spoken, but by {joker}, whom {victim} will not betray. By law the informer is tortured too, if the
  witness wavers.
hook: >-
  The party is lodging where the feast was held. {victim} offers 40 gp to have the charge withdrawn before the
  investigator comes, in two days.
clues: >-
  The draft, in {scribe.gen} box, has a gap left for the name. {liar} has new boots, and cannot say who sat
  where. The tavern’s slate shows {liar} drinking there all that evening.
outcome: >-
  {victim} is racked and sent to Siberia, and {informer} gets a third of {victim:his|her} goods. {joker}
  confesses a day late, and goes too. {informer} starts on a second paper, about the party.
roles:
  informer:
    want: "{victim} in Siberia, and the debt with {victim:him|her}."
    secret: Falsely denounced {victim} for mocking the Tsar.
    knows: "{liar} will break at the sight of the rack."
  victim:
    want: To have {informer.gen} charge withdrawn.
    secret: Is taking the blame for {joker.gen} joke.
    knows: "{informer.gen} debt falls due this week."
  scribe:
    want: To get the draft burnt before {informer} is tried.
    secret: Wrote the denunciation for {informer}.
    knows: "{informer} chose the name last of all."
  liar:
    want: A way out of swearing against {victim}.
    secret: Took 8 gp from {informer} to bear false witness.
    knows: Was never at the feast.
  joker:
    want: The courage to clear {victim}.
    secret: Made the joke for which {victim} is accused.
    knows: "{liar} was not among the guests."
