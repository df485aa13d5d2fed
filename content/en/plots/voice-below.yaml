name: The Voice Under the Floor
truth: >-
  The cult’s god speaks from a crack in a cellar floor. It is {voice}, lying in a culvert with a clay pipe,
  saying what {prompter} dictates. {mason} built the hole. The god has told {giver} to sign over everything and
  walk into the river. But at the last two meetings {voice} had fainted from the bad air, and the god spoke all
  the same. It asked for the floor to be taken up.
hook: >-
  {giver.gen} old nurse offers the party her savings, 18 gp, to learn why {giver:he|she} has ordered a shroud
  while in good health.
clues: >-
  A culvert by the river holds a sheepskin, a pipe and apple cores. Beyond them the bricks have been scratched
  through from the other side. The deed of gift names {prompter}, not the god.
outcome: >-
  On Saturday {giver} signs, and drowns. The faithful take up the floor, over {prompter.gen} protests, and let
  out a wraith.
roles:
  prompter:
    want: "{giver.gen} mark on a deed of gift."
    secret: Scripts the cult’s god, which {voice} plays.
    knows: The last two prophecies were not in the script.
  voice:
    want: Never to go down for {prompter} again.
    secret: Speaks as the god, through {mason.gen} pipe.
    knows: Something behind the wall repeats the words.
  giver:
    want: To obey the god, and be praised by {prompter}.
    secret: Will give {prompter} everything, and drown on Saturday.
    knows: The god used to have a cold, like {voice}.
  mason:
    want: To brick up the hole, with {voice} out of it.
    secret: Built the god’s hole, and is paid by {prompter}.
    knows: Broke into an old tomb while digging it.
