name: A Dead Friend’s Name
truth: >-
  {impostor} came back from Siberia under the name of a friend who froze there, and {elder}, that friend’s
  godparent, has made {impostor:him|her} heir to 200 gp. {elder} saw through it on the first day, and is too
  glad of the company to say so. {heir}, who has lost the legacy, is hunting for proof. The dead friend once
  murdered a miller, whose child, {avenger}, has come to kill the bearer of that name.
hook: >-
  {heir} offers the party 25 gp to prove {impostor} a fraud. The same evening, {avenger}, unseen, throws a knife
  at {impostor} and hits their table.
clues: >-
  The travel paper describes someone a head taller. {impostor} pays for prayers for the dead under
  {impostor:his|her} own supposed name. The knife has that name cut in it, and a miller’s mark. {avenger} has an
  empty sheath.
outcome: >-
  On Saturday {avenger} kills {impostor} at the well. {elder} dies of grief, and {heir}, who was seen following
  the victim, is arrested.
roles:
  impostor:
    want: To stay with {elder} and be left in peace.
    secret: Lives under the name of {elder.gen} dead godchild.
    knows: The dead friend cried out at night about a mill.
  elder:
    want: To keep {impostor} near until the end.
    secret: Knows that {impostor} is not the godchild.
    knows: The real godchild was cruel, and fled the town.
  heir:
    want: Proof that {impostor} is a fraud.
    secret: Has already borrowed against {elder.gen} legacy.
    knows: "{avenger} was asking which one is {impostor}."
  avenger:
    want: To catch {impostor} alone.
    secret: Came to kill {impostor} for {his|her} father’s murder.
    knows: The murderer lacked a left thumb.
  helper:
    want: To get {impostor} away before {heir} finds out.
    secret: Taught {impostor} the old stories, out of pity.
    knows: "{impostor} has both thumbs; the godchild had one."
