name: The Second Baptism
truth: >-
  Twenty people pray by the banned old books in {host.gen} barn. {preacher} has persuaded them that when
  soldiers come they must bar the doors and burn, and has taken their goods into safe keeping. {preacher} has
  led two such burnings before, and left each by a tunnel. {youth}, hoping to save the children, has told
  {hunter} of the barn, not knowing that the raid is the signal. {preacher} is counting on it.
hook: >-
  {hunter} offers the party 25 gp to join a raid on Friday night. {youth} begs them to come a day early, and
  quietly.
clues: >-
  The barn is stacked with straw and tar, and its bars are on the inside. A tunnel for one runs from behind the
  lectern to the ravine, where a loaded cart stands. {preacher} has old burns on the back, none on the front.
outcome: >-
  The soldiers knock on Friday, and the barn burns with nineteen inside. A month later {preacher} is heard of in
  the next district.
roles:
  preacher:
    want: Soldiers at {host.gen} barn by Friday.
    secret: Will burn {host.gen} flock, and leave by a tunnel.
    knows: "{youth} has informed, just as intended."
  host:
    want: To die in the true faith, beside {preacher}.
    secret: Hides Old Believers; has given {preacher} everything.
    knows: "{preacher} lets nobody stand behind the lectern."
  youth:
    want: To get the children out of {host.gen} barn.
    secret: Has betrayed the Old Believers to {hunter}.
    knows: The whole flock has been sewing shrouds.
  hunter:
    want: To take {preacher} and the flock on Friday.
    secret: Led a raid that ended in fire; has not told {youth}.
    knows: After the last burning, one body was missing.
