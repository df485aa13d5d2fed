name: Robbers on the Road
truth: >-
  {culprit} stole their pay, and now tells them when carts are due. {helper} sells the grain. {witness} has seen
  one of them wounded.
clues: >-
  The pay book bears twelve marks made by one hand. {helper.gen} cellar is full of rye in other men’s sacks.
outcome: >-
  In four days the robbers kill a driver who knows them. Bread doubles in price, and a mob burns the rows.
roles:
  culprit:
    want: To keep the pay book from any inspector.
    secret: Stole the garrison’s pay, and guides the robbers.
    knows: When the next cart is due.
  helper:
    want: To be rid of the last forty sacks.
    secret: Sells stolen grain for {culprit}.
    knows: The robbers meet at the old lime kiln.
  witness:
    want: To save twelve fools from the rope.
    secret: Hid a wounded robber.
    knows: The robbers get their orders in {culprit.gen} writing.
