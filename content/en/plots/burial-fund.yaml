name: The Burial Fund
truth: >-
  Everyone paid into a chest for their own funerals, and {keeper} kept it. {thief} took a wax copy of the key,
  stole all 90 gp to play at dice, and hid the empty bag in {blamed.gen} bedding. {blamed} will give no alibi,
  having spent that night nursing {friend} through a fever that looked like plague.
hook: "{keeper} asks the party, as outsiders, to judge the case tomorrow, for 10 gp."
clues: >-
  There is wax in the wards of the key. The bag is tied with a knot that only {thief} uses. A dice player at the
  tavern holds a clipped thaler that everyone remembers from the chest.
outcome: >-
  Tomorrow {blamed} is flogged. {friend} speaks up too late, and both are driven out as plague carriers.
  {witness} doubles the price, and is found in the river.
roles:
  thief:
    want: To see {blamed} condemned, and quickly.
    secret: Stole the burial fund, and framed {blamed}.
    knows: "{witness} has 20 gp of the stolen money."
  blamed:
    want: To be cleared without naming {friend}.
    secret: Hid {friend.gen} fever from everyone.
    knows: "{thief} aired the bedding that day, unasked."
  keeper:
    want: The burial fund back from {blamed}.
    secret: Fell asleep drunk beside {thief}, key and all.
    knows: The chest was unlocked, not forced.
  witness:
    want: Another 20 gp from {thief}.
    secret: Takes {thief.gen} money to keep quiet.
    knows: Saw {thief} at the chest after midnight.
  friend:
    want: To save {blamed} without being called sick.
    secret: Had a spotted fever; only {blamed} knows.
    knows: "{blamed} sat by {his|her} bed all that night."
