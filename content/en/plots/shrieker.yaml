name: The Shrieker
truth: >-
  {shrieker} falls down in church, barks, and cries out the name of whoever bewitched her. The first fit was
  real. Since then {prompter}, who took her in, has fed her henbane and told her whom to name; two neighbours
  have fled, and {prompter:he|she} has bought their yards. Now she names {named}. {exorcist} believes every
  word. {next} has seen the cup, and will be named on Sunday.
hook: >-
  In the market {shrieker} points at one of the party and howls. {named} whispers that they now have the same
  trouble, and offers 30 gp.
clues: >-
  Her pupils are huge, and her fits come only after breakfast. Henbane is drying in {prompter.gen} loft. All
  three of those named have land along the same stream.
outcome: >-
  {named} is tortured on Friday, and {next} on Monday. The doses grow, and {shrieker} dies in the next fit, with
  a hero’s name on her lips.
roles:
  prompter:
    want: "{named.gen} yard by the stream."
    secret: Drugs {shrieker}, and tells her whom to accuse.
    knows: "{next} has been sniffing at the cups."
  shrieker:
    want: To be somewhere that {prompter} cannot reach.
    secret: Accuses {named} because she is told to.
    knows: The first fit came before any bitter drink.
  named:
    want: To have {shrieker} questioned alone.
    secret: Does own a book of charms; {exorcist} must not see.
    knows: "{prompter} has twice offered to buy the yard."
  exorcist:
    want: To drive the demon out of {shrieker}.
    secret: Has never cast one out; {prompter} pays for trying.
    knows: This demon knows a lot about boundaries.
  next:
    want: To steal {shrieker} away for three days.
    secret: Tasted {shrieker.gen} drink, and saw devils.
    knows: "{prompter} brews it, and lets nobody help."
