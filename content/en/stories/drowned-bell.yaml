names:
  bell: The Temple of the Drowned Bell
  matins: The House of Black Matins
  swan: The Swan’s Belfry
  dawn: Our Dawn-under-Water

approaches:
  causeway: A log causeway runs out through the reeds to a white temple with an empty belfry. The lake lies flat as a plate, yet rings keep spreading from its middle.
  nets: You pass a fishing village where every cowbell is stuffed with moss. Beyond the rotting nets a green dome leans over the water, and a low hum comes up through your boots.
  furrow: A furrow as wide as a street runs uphill from the lake, and nothing grows in it. At its head stands the temple, with a bell-shaped hole in its tower.

builders:
  fishwives:
    text: Fishermen’s widows raised it to the Dawn Maiden, so that her bell, the Swan, might call boats home through the fog.
    rumour: Widows built it, a stone from each for every man the lake took. They had stones left over.
    found: Words are pressed into the wall in fish scales.
    inscription: We, forty widows, gave our kettles for the Swan. Dawn Maiden, let it call until all of ours come home.
  exiles:
    text: A rebel town’s bell, the Swan, was flogged and exiled here. The townsfolk who hauled it built it a temple and gave it to the Dawn Maiden.
    rumour: That bell is a convict. It had twelve lashes and an ear cut off, same as my uncle.
    found: A convict’s iron collar lies here, engraved all round.
    inscription: A year we dragged the Swan, for it rang the truth. Here it shall wake nobody but the Dawn.
  prince:
    text: A prince who could not sleep for dread of the dark built it to the Dawn Maiden, and hung the Swan, a bell that brought morning an hour early.
    rumour: In grandfather’s day the sun rose here an hour before it did in town. Some prince paid for that.
    found: A gilded copper plate lies trodden into the floor.
    inscription: "To the Dawn, from her servant Prince Gleb: one bell, named Swan. Come sooner. They stand round my bed."

falls:
  cannon:
    text: The Tsar’s men came to melt the bell for cannon, so the clergy rolled it into the lake. It rings there still, and what it wakes is not the morning.
    rumour: They drowned the bell themselves, to keep it from the gun foundry. That night the graveyard got up.
    found: A sodden warrant is balled up in a dead musketeer’s fist.
    inscription: "Take the bell for guns. Added below: They have sunk it. It is ringing. Someone knocks under the floor."
  midnight:
    text: They rang the dawn peal at midnight to wake a boyar’s dead child. Every corpse in the parish woke too, and the bell tore loose and fled into the lake.
    rumour: A boyar paid them to ring morning at midnight, over a little coffin. And it worked, more’s the pity.
    found: A leaf of the temple’s accounts is stuck to the wall.
    inscription: For one peal out of hours, three hundred roubles. The child sat up. So did the rest. The bell has left us.
  ice:
    text: Bribed by raiders, the temple rang a fogbound town’s refugees onto thin ice. The bell leapt in after them, and the Dawn has not looked at the place since.
    rumour: Two hundred sledges followed that bell through the fog one spring. Ask who wore their furs afterwards.
    found: A confession is scratched low in the wall with a fish-hook.
    inscription: We knew the ice was rotten and we rang. Now they have the bell, and they are ringing for us.

hooks:
  clapper:
    text: The founder Chokhlov offers {fee} gp for the bell’s silver tongue, which never went into the lake. He hides that his own new bells have begun to answer the drowned one.
    letter: To persons of strong back and few questions. In the temple by the lake there remains a bell’s tongue of silver, as long as an arm, of no use to the dead. Bring it to my yard and have {fee} gp, counted in your presence. Supplies for the road are at my charge. Carry it wrapped in felt, let it strike against nothing, and come by day, as we are sleeping badly.
    signed: Fyodor Chokhlov, master of bells
    prize: The bell’s silver tongue lies here in a puddle, quivering like a landed fish.
  sleepwalker:
    text: The miller’s wife Ulyana will pay {fee} gp to learn what became of her son, who followed the ringing in his sleep. She used to tie him to the bed, and that night she chose not to.
    letter: Good people, my son Mitya, sixteen years old, fair, with a scar through one eyebrow, walked out at night in his shirt. His tracks go to the old temple and do not come back. He always said he heard ringing when we heard none. I have sold the second millstone and can give {fee} gp, and supplies besides. Bring him, or bring me word. Take his boots with you; he went barefoot.
    signed: Ulyana of the mill, her mark
    prize: Mitya stands here barefoot, alive and asleep, hauling on a rope that is not there; he wakes when his boots are put on.
  peals:
    text: The governor’s clerk offers {fee} gp for the temple’s book of peals. His master has heard that one of them wakes the dead, and has a witness to question.
    letter: By order of the governor, let it be cried in the market. Whereas the lakeside temple stands without clergy and its goods are spoiling, volunteers shall fetch from it the Book of Peals, bound in sturgeon skin, for the better ordering of the town’s bells. The reward is {fee} gp, with supplies from the public store. Whoever hums, whistles or taps out anything written in it shall be beaten with rods.
    signed: Under-clerk Neustroy Batogov
    prize: The Book of Peals lies open on the floor here, its pages turning in time with a slow, distant stroke.

false_rumours:
  wax: Stop your ears with wax and the dead there can’t see you.
  sunrise: Go in at sunrise. The whole lot of them lie down and sleep till noon.
  water: Any water standing in that temple is blessed. One mouthful closes a wound.
  fish: They were fisher folk. Throw them a herring and they’ll fight over it while you pass.
  pits: The pits there all open into the lake. Jump in and you’ll swim out safe by the reeds.

rulers:
  ringer:
    name: Yermolai the Deaf
    text: The temple’s last ringer, deafened by his own bell. He musters the dead for a service that cannot begin until he hears the third stroke.
    look: A grey man hangs in the air by both fists, rising and sinking as on a rope. Your teeth ache at every pull.
    desire: To hear again. He lets all leave with his hoard if one gives him their hearing for good.
    tactics: "He drops on whoever stands in the middle, then swings like a clapper: the leftmost foe one round, the rightmost the next. He never notices speech, so plans may be shouted."
    weakness: "Touch him with ringing steel: strike a blade on stone, then hit him with it in the same action. He feels the note, and loses his next action; only one such hit counts each round, and the third lays him to rest. Any blade serves, though only magic does damage."
    rumour: "Old Yermolai never left his post. No use begging him for mercy: he was deaf as a log alive."
    clues:
      bones:
        found: A novice’s birch-bark note is wedged in a crack.
        inscription: Do not shout at Yermolai. He hears with his bones. Lay something ringing against him and he stands like a lamb.
      sabre:
        found: Words are scratched in the wall above a notched sabre.
        inscription: I missed and hit stone. The blade still sang when it went through the ringer, and he stopped and smiled.
      third:
        found: A leather tag hangs from a coil of rotten rope.
        inscription: "The ringer’s rule: one stroke of singing metal to heed, two to bow, and at the third he may go home."
  abbess:
    name: Mother Yevpraksia the Wakeful
    text: The abbess vowed not to sleep until the Dawn came back. She has kept the vow on other people’s blood, and now dreads its fulfilment.
    look: A tall nun paces round a dripping coffin, her eyelids sewn open with red silk. She asks you, very politely, how long it is until morning.
    desire: A night without end. She gives safe passage to those who swear to kill every cockerel in the nearest village.
    tactics: First she turns her gaze on the light-bearer and bids them put it out. Then she strikes whoever tries to make another light; below half health she spends a round as mist, mending.
    weakness: "Fake a dawn: in one round, one character crows like a cockerel and another shines a light through red cloth (a bloody rag will do). She kneels for two rounds, taking no action, and never regains health again."
    rumour: The abbess still walks the shore at night. Sixty years without a wink, and such red lips.
    clues:
      vow:
        found: A vow is stitched on a black veil lying here.
        inscription: I, Yevpraksia, shall not bend my knee until I hear the cockerel and see red light, both together.
      orders:
        found: An order is chalked on the wall in a firm hand.
        inscription: Mother forbids red cloth near the lamps. The novice who crowed for a joke is to be walled up.
      bandage:
        found: A dead pilgrim clutches a note and a red kerchief.
        inscription: My lantern shone through this and her knees shook. She has forgotten the real morning. Had we only had a cockerel’s voice!
  founder:
    name: Kondrat Copper-Hand
    text: The master who once recast the bell, and pushed his apprentice into the melt to sweeten it. He sets the dead to gathering metal for another.
    look: A shape of furnace-shimmer in a leather apron turns to you. It asks each of you to sing a note.
    desire: A living voice for his new bell. He trades his hoard for the party’s best singer, or for an oath to bring a chorister.
    tactics: He goes first for the one who spoke most, and stays on that victim. Once wounded, he sinks into the floor for a round and rises behind the rearmost.
    weakness: Call out in a boy’s voice “Master, it’s hot”, and give the name Senka. For three rounds he cannot drain, and attacks only the caller, at −4, trying to pull them out. It works once.
    rumour: Kondrat the founder is down there yet, hunting for copper. Our wash kettle walked off in the night.
    clues:
      tally:
        found: A foundry tally is burnt into a strip of leather.
        inscription: Copper, 300 poods. Tin, 80. Senka, 2½. Let nobody say that name before Master Kondrat.
      cry:
        found: Letters stand out on a shard of clay mould.
        inscription: "Others hear a sweet chime. I hear Senka: “Master, it’s hot.” If he called once more, I would pull him out."
      mimic:
        found: A thief has left advice on the wall in soot.
        inscription: Our boy squealed “Master, it’s hot”, and the founder’s hands went gentle. He asked the lad’s name. We gave the wrong one.

secrets:
  curfew:
    text: The dead believe that it is for ever morning and they are late for service. Three slow strokes on metal and the words “Evening has come” make any skeletons or zombies here lie down for a turn, unless harmed.
    rumour: The dead there aren’t angry, they’re hurrying. Like folk who have overslept.
    clues:
      late:
        found: One line is clawed into the wall again and again.
        inscription: They rang for morning and we rose. Nobody rings for evening. When may we lie down?
      strokes:
        found: A page of the ringing rules lies underfoot.
        inscription: "To dismiss the people: three strokes, slow. If there is no bell, a pot will serve. Then the evening words."
      lullaby:
        found: A lullaby is carved on a child’s wooden spoon.
        inscription: Bom, and bom, and bom says the Swan. Say “Evening has come”, and they lie down, every one.
  shallows:
    text: The bell lies in only two fathoms, where the belfry’s shadow ends at noon. Turned mouth upwards it falls silent, and the dead here drop for good; the lake villages will pay 500 gp for that, and lend the oxen.
    rumour: They say the bell lies bottomless deep, but my father tore a net on something close inshore.
    clues:
      shadow:
        found: A sketch of a tower and its shadow is scratched in the wall.
        inscription: At noon the belfry points to what it lost. Row to the shadow’s tip.
      line:
        found: A knotted sounding line lies here with a bark label.
        inscription: Two fathoms, at the shadow’s end, and the lead rang. Six oxen could turn it over.
      cup:
        found: A proverb runs round the rim of a dropped copper cup.
        inscription: Mouth down, a bell, and the dead must rise. Mouth up, a cup, and they close their eyes.
