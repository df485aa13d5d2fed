name: The Stolen Bride
truth: >-
  {guardian} has spent the dowry of {bride}, an orphan, and so has promised her to {groom}, who asks for none
  and will forgive a debt. She plans to run off with {lover} on the eve of the wedding, and {broker} carries
  their messages. But {broker} sells every one to {groom}. He will let them reach the ford, have {lover} killed
  as an abductor, and gain a wife who can never complain. His last two died young.
hook: >-
  {lover} asks the party to hold the horses at the ford on Friday night, for 12 gp and his grandfather’s sabre.
clues: >-
  {broker} wears earrings that belonged to {groom.gen} second wife. {groom} has hired four men for Friday,
  though the wedding is on Saturday. The dowry chest is full of folded sacking.
outcome: >-
  {lover} is shot at the ford. The wedding takes place next morning. By winter {groom} is asking {broker} about
  a fourth bride.
roles:
  groom:
    want: To marry {bride} on Saturday.
    secret: Has set an ambush at the ford for {lover}.
    knows: "{guardian} has spent the girl’s dowry."
  bride:
    want: To marry {lover}, dowry or no dowry.
    secret: Will elope on Friday; only {broker} knows.
    knows: "{groom} repeated a phrase from her own message."
  lover:
    want: Two horses, to carry off {bride}.
    secret: Has stolen {groom.gen} silver for the journey.
    knows: A priest across the river will marry anyone.
  guardian:
    want: "{bride} married before anyone counts the dowry."
    secret: Has spent {bride.gen} dowry of 150 gp.
    knows: "{groom.gen} last wife was buried in a closed coffin."
  broker:
    want: One more fee from {groom}, and no blood.
    secret: Sells {bride.gen} messages to {groom}.
    knows: Laid out {groom.gen} last wife, and saw bruises.
