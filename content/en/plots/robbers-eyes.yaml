name: A Chalk Mark on the Cart
truth: >-
  Five travellers have been robbed at Crow Bridge, and the last, {widow.gen} husband, was killed. {spotter}
  chats with strangers, and chalks the carts that are worth it. {runner} takes word to the six robbers, and
  {fence} sells the goods. {widow} blames {suspect}, who found the body and kept its boots. The robbers have
  stopped leaving witnesses, and {runner} wants to get out.
hook: >-
  {spotter} is very friendly, and asks which road the party is taking. In the morning there is a chalk cross on
  their baggage, and {widow} asks to travel with them as bait.
clues: >-
  Every victim had talked with {spotter}, whose cuff is white with chalk. {fence} is selling a belt that {widow}
  embroidered. {runner.gen} shoes have red clay on them, found only by the bridge.
outcome: >-
  {suspect} is hanged on Thursday. {runner} warns the next traveller, and is found under the bridge. The
  traveller after that is the party.
roles:
  spotter:
    want: To learn what the party carries, for {fence}.
    secret: Marks travellers for robbers; {runner} takes word.
    knows: There are six robbers, and their powder is damp.
  fence:
    want: To sell the last load before {widow} sees it.
    secret: Sells robbers’ loot, and cheats {spotter}.
    knows: The band sleeps in a tar-burner’s hut.
  runner:
    want: To save {suspect} and be done with it all.
    secret: Carries {spotter.gen} messages to the robbers.
    knows: Two owl calls mean “let this one pass”.
  widow:
    want: To see {suspect} hanged for her husband.
    secret: Carries a pistol, in case {suspect} is let off.
    knows: Her husband told only {spotter} about the money.
  suspect:
    want: To convince {widow} that {he|she} killed nobody.
    secret: Took the boots from {widow.gen} dead husband.
    knows: The dying man said, “The chalk.”
