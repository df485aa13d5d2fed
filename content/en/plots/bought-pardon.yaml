name: A Pardon for One
truth: >-
  The company is wanted for robbing a monastery’s tomb. {judas} has bought a pardon by promising to lead them
  all into the voivode’s ambush at the mill on Friday. {debtor} carries the messages, thinking them love
  letters. {chief} knows that someone is talking, and suspects {suspect}, who does sneak off, to visit a child.
  The voivode pays by the head, so {judas} is inviting the party along.
hook: "{judas} warmly proposes a joint venture: a cellar under the mill, 1,000 gp, equal shares, Friday night."
clues: >-
  The “old” treasure map is on chancery paper. The miller has been sent away, and twenty musketeers have drawn
  rations for Friday. A sealed pardon is sewn into {judas.gen} coat; it is unsigned.
outcome: >-
  On Thursday {chief} kills {suspect}. On Friday everyone at the mill is taken, and {judas} is hanged with the
  rest.
roles:
  judas:
    want: "{chief} and the party at the mill on Friday."
    secret: Has sold {chief} and the company for a pardon.
    knows: The soldiers will not fire at a white scarf.
  chief:
    want: To find the traitor, who must be {suspect}.
    secret: Meant to retire, and leave the company to {judas}.
    knows: Soldiers reached the last two camps a day late.
  suspect:
    want: To regain {chief.gen} trust, with no questions.
    secret: Slips off to see a child, and lies to {chief}.
    knows: Saw {debtor} at the voivode’s back door.
  lookout:
    want: A look inside {judas.gen} coat.
    secret: Tried to rob {judas}, and felt a seal in the lining.
    knows: "{judas} has bought a white scarf."
  debtor:
    want: To see {judas.gen} romance end happily.
    secret: Carries {judas.gen} “love letters” to town.
    knows: The letters are taken in by a man with a halberd.
