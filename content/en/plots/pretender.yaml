name: The Tsar’s Marks
truth: >-
  {heir} bears an eagle on his chest, and a few whisper that he is the late Tsar’s hidden son. {coach} burnt it
  there with a hot coin and taught him what to say. {backer} has given 200 gp towards the throne. {heir} now
  wants to stop, but {coach} has learnt that a dead pretender raises more money than a live one. {agent} reports
  to Moscow, and is waiting only for a full list of believers.
hook: >-
  {backer} takes the party aside, shows them the tsarevich, and offers each an estate for guarding him until
  Sunday.
clues: >-
  The eagle’s lettering runs backwards. The tsarevich cannot read his own prayer book. {coach} has a scorched
  thaler, a packet of ratsbane, and a lament for him already written.
outcome: >-
  On Sunday {heir} is proclaimed, and dies at the feast. {coach} blames the guards and leaves with the money.
  {agent} sends off the list, with the party’s names on it.
roles:
  coach:
    want: One last gift from {backer}, then a fast horse.
    secret: Made {heir} a false tsarevich, and will poison him.
    knows: "{mate} knows the “tsarevich” from somewhere."
  heir:
    want: To get away from {coach} and go home.
    secret: Poses as the Tsar’s son, as {coach} taught him.
    knows: "{backer.gen} money is in {coach.gen} saddle."
  backer:
    want: To see {heir} crowned, and be ennobled.
    secret: Borrowed all the 200 gp given to {coach}.
    knows: "{coach} has bought a horse, but only one."
  mate:
    want: A word alone with {heir}.
    secret: Herded pigs with “Tsarevich” {heir}.
    knows: "{heir} had no mark on his chest last summer."
  agent:
    want: The name of everyone who bows to {heir}.
    secret: Reports to Moscow on {coach}.
    knows: "{coach} mourned another tsarevich in Tula."
