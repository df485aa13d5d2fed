name: The Patrol That Came Back
truth: >-
  {hero} is to be promoted for fighting his way out of an ambush in which four men died. There was no ambush.
  The patrol was robbing a barrow, the roof began to fall, and he shut the slab on four to save the gold and
  himself. {youth} and {witness} were holding the horses. The four have dug out, as zombies, and come a mile
  nearer each night. {sentry} has seen them, and takes them for survivors.
hook: "{mourner} offers the party 20 gp to find the place of the ambush and bring home a brother’s body."
clues: >-
  {hero.gen} coat was slashed while nobody was in it. {witness} has a gold plaque shaped like a deer. The
  patrol’s tracks lead to a barrow with a broken slab, and four sets of footprints lead back.
outcome: >-
  On the third night {sentry} opens the gate to his comrades. They walk through the barracks looking for {hero},
  who has changed bunks with {youth}.
roles:
  hero:
    want: His promotion, and {youth.gen} silence.
    secret: Shut four men in a barrow; {youth} saw it.
    knows: The dead want the gold put back, and him with it.
  youth:
    want: To confess, if anyone will keep off {hero}.
    secret: Heard the four knocking, and obeyed {hero}.
    knows: The barrow is by the three pines, half a day south.
  witness:
    want: To sell a share and get away from {hero}.
    secret: Took barrow gold to back {hero.gen} story.
    knows: The rest of the gold is inside the cracked cannon.
  mourner:
    want: The truth from {youth} about a brother’s death.
    secret: Sold {hero} the spades, and asked nothing.
    knows: "{youth} screams “Lift it!” in his sleep."
  sentry:
    want: To let in four friends whom {hero} gave up for dead.
    secret: Signals to them at night, against {hero.gen} orders.
    knows: The four are nearer each night, and light no fire.
