name: The Old Books
truth: >-
  {culprit} pays the preacher, for the whole parish has willed its yards to {culprit:him|her}. {helper} supplied
  the pitch. {witness} knows of the tunnel.
clues: >-
  Thirty wills in the voivode’s office name one heir. Fresh earth is heaped behind {culprit.gen} shed, where the
  tunnel ends.
outcome: >-
  On Sunday the streltsy break in the doors, and the preacher lights the straw. {culprit} inherits the street.
roles:
  culprit:
    want: To have the church stormed soon.
    secret: Is heir to everyone inside, and pays their preacher.
    knows: The tunnel starts under the altar.
  helper:
    want: To get a niece out of that church.
    secret: Sold {culprit} six barrels of pitch.
    knows: The straw is soaked, and will go up at once.
  witness:
    want: To save the children.
    secret: Prays from the old books too.
    knows: A digger confessed to making a tunnel for {culprit}.
