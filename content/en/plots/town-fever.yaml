name: Fever
truth: >-
  It is a guest whom {culprit} killed for his purse, and is now a zombie. {helper} struck him out of the
  register. {witness} suspects the water.
clues: >-
  Only those who use that well are ill. A dead man’s horse stands in {culprit.gen} stable, newly dyed.
outcome: >-
  In three nights the dead man climbs out, and walks towards {culprit.gen} door. The voivode has the street
  burned.
roles:
  culprit:
    want: To have that well filled in.
    secret: Killed a guest, and threw him down the well.
    knows: The dead man still grips a torn apron.
  helper:
    want: To forget a name.
    secret: Struck a guest from the register for {culprit}.
    knows: The guest was a fur buyer, with 200 gp.
  witness:
    want: To get into the barred street.
    secret: Called it plague, and dares not take it back.
    knows: The sick all drew from one well.
