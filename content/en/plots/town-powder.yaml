name: The Missing Powder
truth: >-
  {culprit}, the dead boy’s godparent, changed the kegs and laid the fuse. {helper} made a key to the cellar.
  {witness} saw the cart.
clues: >-
  The cellar’s lock is not forced. The sand is red, like the heap in {culprit.gen} yard.
outcome: >-
  On Sunday the gate blows up as the procession passes. The voivode is late, and thirty others die.
roles:
  culprit:
    want: To see the voivode dead.
    secret: Stole the powder, and laid the fuse.
    knows: The fuse ends in the widow’s cellar.
  helper:
    want: To get a key back before it is found.
    secret: Copied the cellar key for {culprit}.
    knows: "{culprit} asked how long a yard of match burns."
  witness:
    want: A good place to watch the procession.
    secret: Was out smuggling that night.
    knows: "{culprit} drove six kegs to the gate before dawn."
