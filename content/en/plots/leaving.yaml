name: The Way Out
truth: >-
  {leaver} wants to leave the cult, but it keeps every member’s child as a pledge, and {leaver:his|her} daughter
  lives with {fosterer}. {waverer} will unbar the door on Wednesday, and {ferry} has been paid for a boat.
  {ferry} has taken five such families “to safety”. Each was handed to {hound} on the island, and {hound} writes
  the happy letters that come back. The girl, who is seven, has been taught to tell on her parent.
hook: >-
  {leaver} asks the party to carry a sleeping child to the river on Wednesday, and offers a wedding ring worth
  15 gp.
clues: >-
  The five letters from those who left all misspell the same word. {ferry.gen} boat is never gone for more than
  an hour, though the far town is a day away. {hound} wears the boots of the last man to leave.
outcome: >-
  On Wednesday the boat stops at the island. The girl is brought back to {fosterer}, and a sixth letter arrives.
  {waverer} reads it, and asks for the boat.
roles:
  hound:
    want: To learn who is helping {leaver}.
    secret: Kills those who leave the cult; {ferry} brings them.
    knows: Five families lie on the island, under the willows.
  leaver:
    want: To get a daughter back from {fosterer}, and flee.
    secret: Is leaving the cult on Wednesday, in {ferry.gen} boat.
    knows: Those who left never write of their children.
  fosterer:
    want: To keep {leaver.gen} girl for good.
    secret: Loves the child, and would betray {hound} for her.
    knows: The girl has told all about Wednesday.
  ferry:
    want: To be paid by both {leaver} and {hound}.
    secret: Rows runaways to their deaths at {hound.gen} hands.
    knows: "{hound} waits alone, with a crossbow."
  waverer:
    want: To follow {leaver}, if it goes well.
    secret: Will unbar {fosterer.gen} door on Wednesday.
    knows: "{ferry} has never bought food for the journey."
