name: The Ascension
truth: >-
  {prophet} has lost faith, and means to disband the cult at Sunday’s feast and give back its 500 gp. {usurper},
  the only one told, has announced instead that the leader will ascend that night. {taster} is putting poppy in
  {prophet.gen} food, so that {prophet:he|she} lies at home and cannot contradict it. {blade} will see to the
  body, leaving only an empty robe. {loyal} would die for {prophet}, but would kill {prophet:him|her} for
  apostasy.
hook: >-
  A note is dropped into the party’s food: “They will not let me wake. 100 gp.” It is tied to {prophet.gen}
  prayer beads.
clues: >-
  {taster} has bought enough poppy for a village. {blade} has a barrel of quicklime, and has rigged a pulley
  over {prophet.gen} smoke hole. Under the sleeper’s mattress is a labelled purse for every member.
outcome: >-
  On Sunday night the robe rises through the roof, empty. {usurper} takes over a cult that has now seen a
  miracle, and sends it to burn the parish church.
roles:
  usurper:
    want: "{prophet.gen} place, and the cult’s 500 gp."
    secret: Plans to murder {prophet} and call it an ascension.
    knows: "{loyal} must be kept from the bedside."
  prophet:
    want: To stay awake, and get away from {usurper}.
    secret: Has lost faith, and told only {usurper}.
    knows: The porridge has been bitter for a week.
  taster:
    want: To be told by {usurper} that it is no sin.
    secret: Drugs {prophet.gen} food, and smuggled out a note.
    knows: Without a dose, the leader wakes in six hours.
  blade:
    want: To be second only to {usurper}.
    secret: Is to kill {prophet} and hide the body in lime.
    knows: At midnight all will have their eyes shut.
  loyal:
    want: One word from {prophet.gen} own lips.
    secret: Has sworn to kill any apostate, even {prophet}.
    knows: "{blade} was on the roof with a rope."
