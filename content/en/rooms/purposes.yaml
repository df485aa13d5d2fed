# A fixture’s blank, such as {altar}, is filled with where the map draws it.
porch:
  name: Porch
  scenes:
    shoes:
      seen: Bast shoes stand in pairs under the benches {benches}, toes inward; nobody came back for them.
      handle: Tied over boots they muffle every step, until the first fight tears them to shreds.

lodge:
  name: Watchman’s lodge
  scenes:
    rattle:
      seen: A sheepskin lies on the stove {stove}, still curled to the shape of a sleeper.
      handle: "Under it is the watchman’s clapper. Two knocks mean “all’s well”: skeletons and zombies that hear them stand easy for a round, once."

lavatorium:
  name: Pilgrims’ washing place
  scenes:
    ladle:
      seen: A stone basin {font} brims with rainwater; a birch ladle circles in it, never slowing.
      handle: Floated in any vessel, the ladle turns its handle towards the nearest walking dead. Its third answer splits it.

belfry-foot:
  name: Under the belfry
  scenes:
    rope:
      seen: A bell has crashed through the vault and sits {bell}; the masonry it brought down lies {rubble}.
      handle: Fifty feet of sound rope are pinned beneath it. Freeing them takes a turn, or one heave and a clang heard in every room.

landslip:
  name: Landslip
  scenes:
    birch:
      seen: A birch has slid in with the hillside and grows on, white-leaved, from the rubble {rubble}.
      handle: A turn spent stripping its bark yields six torches that light even when wet.

diggers-camp:
  name: Grave robbers’ camp
  scenes:
    spoons:
      seen: Five spoons stand in a pot of porridge on the cold brazier {brazier}; four have been licked.
      handle: "The fifth man’s bundle holds a crowbar and a note: “Gone ahead for a look. Leave me some.”"

sanctuary:
  name: Inner sanctuary
  scenes:
    curtain:
      seen: A scorched curtain hangs between the columns, half hiding the altar {altar}.
      handle: One hard pull brings it down. Anything solid beneath makes a Ref save or spends a round getting free.

throne-hall:
  name: Throne hall
  scenes:
    carpet:
      seen: A red runner leads to the throne {throne}; the brazier {brazier} burns without warmth.
      handle: The runner is not nailed down. Two people hauling together topple anyone standing on it who fails a Ref save.

great-tomb:
  name: Great tomb
  scenes:
    chains:
      seen: Four chains run from the vault to a black sarcophagus {sarcophagus}; three have snapped.
      handle: The loose ends hang within reach. A running swing carries one person across the room, over everyone’s heads.

drowned-shrine:
  name: Drowned shrine
  scenes:
    oil:
      seen: Lamp oil weeps from the statue {statue} and spreads in rainbows over the pool {water}.
      handle: "A flame sets the pool ablaze for three rounds: 1d6 damage a round to any body in it."

bell-vault:
  name: Vault of the great bell
  scenes:
    wedge:
      seen: A bell the size of a hut stands tilted {bell}, its lip propped on one oak wedge.
      handle: A blow knocks the wedge out. Anything solid lured beneath makes a Ref save or is shut in for two rounds.

funeral-feast:
  name: Hall of the funeral feast
  scenes:
    places:
      seen: The table {table} is laid with one place for each of the party; the host’s chair stands {throne}.
      handle: "Custom binds this house: nobody seated is attacked until they have eaten, risen or drawn a weapon."

oratory:
  name: Oratory
  scenes:
    hollows:
      seen: Before the little altar {altar}, knees have worn two hollows in the floor.
      handle: "Whoever kneels in them sees words cut under the altar’s lip: “Nobody answers. Carry silver.”"

ossuary:
  name: Ossuary
  scenes:
    trades:
      seen: Skulls fill the shelves {shelves}, each with its trade inked on the brow.
      handle: Held to the ear, “Mason” whispers whether a room has a secret door. It answers twice, then asks to be put back.

nave:
  name: Nave
  scenes:
    shadows:
      seen: The shadows of a congregation stain the columns, all bowing towards the altar {altar}.
      handle: Whoever will not bow makes a Will save, or their shadow stays to do it for them until dawn.

spring:
  name: Underground spring
  scenes:
    rags:
      seen: Knotted rags hang from every root above a clear pool {water}.
      handle: "Tie on a strip of your shirt and drink: regain 1d4 health, once. Untie another’s, and you have their cough for a week."
