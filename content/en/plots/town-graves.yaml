name: Opened Graves
truth: >-
  {culprit} made the ghouls, by trying a remedy on two paupers, and pays the gravedigger to keep them fed.
  {helper} buries the empty coffins. {witness} has seen a lantern.
clues: >-
  Gnawed bones lead to the pit. {culprit.gen} recipe book has a page torn out, and two names on the stub.
outcome: >-
  Nobody dies this week. On Saturday the hungry ghouls climb the graveyard fence and take a child.
roles:
  culprit:
    want: To cure the two ghouls.
    secret: Made them, with a remedy.
    knows: The ghouls sleep at noon, and fear fire.
  helper:
    want: To keep the bishop from hearing.
    secret: Buries empty coffins, and keeps {culprit.gen} secret.
    knows: Two paupers were carried to the pit still breathing.
  witness:
    want: To keep a mother’s grave whole.
    secret: Ran away from the night watch.
    knows: "{culprit} takes a lantern to the graveyard at midnight."
