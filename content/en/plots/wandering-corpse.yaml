name: The Thrice-Killed Taxman
truth: >-
  A tax collector lies dead, and three people each believe that they did it. {first} struck him with a door in
  the dark, and propped him on {second.gen} woodpile. {second} took him for a thief, shot at him, and left him
  on the road, where {third} drove over him. He had already been strangled by {killer}, for his bag of 150 gp.
  {killer} watched it all, and is now blackmailing the first two by unsigned notes.
hook: >-
  The body turns up in the party’s own lodging. The bailiff comes in the morning, and the law fines whoever has
  the corpse.
clues: >-
  None of the wounds has bled. Under the collar is the mark of a plaited cord, like {killer.gen} belt. The notes
  are picture messages, drawn on strips of the tax roll.
outcome: >-
  The party is fined 50 gp and held for a week. {first} runs out of money, confesses and is hanged. {killer}
  buys a share in a tavern.
roles:
  killer:
    want: 10 gp a week each from {first} and {second}.
    secret: Strangled the tax collector; {first} feels the guilt.
    knows: "{third} moved the body last."
  first:
    want: To learn whether {second} sends the notes.
    secret: Thinks {he|she} killed the taxman; left him with {second}.
    knows: The taxman was leaning on the door, already cold.
  second:
    want: To borrow hush money from {third}.
    secret: Thinks {he|she} shot the taxman, and hides it from {third}.
    knows: The taxman’s money bag was already gone.
  third:
    want: To learn how {killer} has paid all {killer:his|her} debts.
    secret: Drove over the taxman near {second.gen} door.
    knows: "{killer} dined with the taxman that night."
