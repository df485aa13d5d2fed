name: The Cut Rope
truth: >-
  Nine days ago the company lost Kudim down a shaft in a tomb. {cutter} says that the rope broke; in fact
  {cutter:he|she} cut it, once the bag of gold had come up. {holder} had the lantern, and saw. Kudim is alive,
  with a broken leg and a dripping spring. {mapper} went back and heard him, and has been lowering bread,
  because a live witness is worth 10 gp a day from {cutter}. {mourner} is paying for the funeral prayers.
hook: >-
  {mourner} offers the party 40 gp and a map of the tomb to bring up the body. Three people at once advise
  against it.
clues: >-
  The end of the rope is clean, not frayed. {mapper} buys two loaves a day, and has tomb dust on
  {mapper:his|her} knees. {cutter} has bought a keg of powder, and hides Kudim’s ring in it.
outcome: >-
  In two days {cutter} follows {mapper} to the shaft, pushes {mapper:him|her} in, and blows it shut. By autumn
  two wights are asking for the company by name.
roles:
  cutter:
    want: To keep {mourner} away from the tomb.
    secret: Cut a comrade’s rope for 200 gp; {holder} saw.
    knows: "{mapper} goes to the tomb alone every dawn."
  mourner:
    want: To bury Kudim, whatever {cutter} says.
    secret: It was {his|her} turn to go down; {mapper} knows.
    knows: The rope was new.
  holder:
    want: To tell {mourner}, and live.
    secret: Saw {cutter} cut the rope, and took 20 gp.
    knows: Kudim was still shouting as they left.
  mapper:
    want: Another week of {cutter.gen} money.
    secret: Keeps Kudim alive in the shaft, to squeeze {cutter}.
    knows: Three ghouls have begun digging towards Kudim.
