names:
  bell: The Temple of the Drowned Bell
  matins: The House of Black Matins
  swan: The Swan’s Belfry
  dawn: Our Dawn-under-Water

approaches:
  causeway: A log causeway runs out through the reeds to the porch of a white temple with an empty belfry. The lake lies flat as a plate, yet rings keep spreading from its middle.
  nets: You pass a fishing village where every cowbell is stuffed with moss. Beyond the rotting nets a green-domed temple leans over the water, its porch door ajar, and a low hum comes up through your boots.
  furrow: A furrow as wide as a street runs uphill from the lake, and nothing grows in it. At its head stands the temple, its belfry empty and its porch door open.

builders:
  fishwives:
    text: Fishermen’s widows raised it to the Dawn Maiden, so that her bell, the Swan, might call boats home through the fog.
    rumour: Widows built it, a stone from each for every man the lake took. They had stones left over.
    found: Words are pressed into the wall in fish scales.
    inscription: We, forty widows, gave our kettles for the Swan. Dawn Maiden, let it call until all of ours come home.
    object: a kettle lid with words picked out in fish scales
  exiles:
    text: A rebel town’s bell, the Swan, was flogged and exiled here. The townsfolk who hauled it built it a temple and gave it to the Dawn Maiden.
    rumour: That bell is a convict. It had twelve lashes and an ear cut off, same as my uncle.
    found: A convict’s iron collar lies here, engraved all round.
    inscription: A year we dragged the Swan, for it rang the truth. Here it shall wake nobody but the Dawn.
    object: a convict’s iron collar, engraved all round
  prince:
    text: A prince who could not sleep for dread of the dark built it to the Dawn Maiden, and hung the Swan, a bell that brought morning an hour early.
    rumour: In grandfather’s day the sun rose here an hour before it did in town. Some prince paid for that.
    found: A gilded copper plate lies trodden into the floor.
    inscription: "To the Dawn, from her servant Prince Gleb: one bell, named Swan. Come sooner. They stand round my bed."
    object: a small copper plate with a worn dedication

falls:
  cannon:
    text: The Tsar’s men came to melt the bell for cannon, so the clergy rolled it into the lake. It rings there still, and what it wakes is not the morning.
    rumour: They drowned the bell themselves, to keep it from the gun foundry. That night the graveyard got up.
    found: A sodden warrant is balled up in a dead musketeer’s fist.
    inscription: "Take the bell for guns. Added below: They have sunk it. It is ringing. Someone knocks under the floor."
    object: a sodden warrant, crushed into a ball
  midnight:
    text: They rang the dawn peal at midnight to wake a boyar’s dead child. Every corpse in the parish woke too, and the bell tore loose and fled into the lake.
    rumour: A boyar paid them to ring morning at midnight, over a little coffin. And it worked, more’s the pity.
    found: A leaf of the temple’s accounts is stuck to the wall.
    inscription: For one peal out of hours, three hundred roubles. The child sat up. So did the rest. The bell has left us.
    object: a leaf from the temple’s accounts
  ice:
    text: Bribed by raiders, the temple rang a fogbound town’s refugees onto thin ice. The bell leapt in after them, and the Dawn has not looked at the place since.
    rumour: Two hundred sledges followed that bell through the fog one spring. Ask who wore their furs afterwards.
    found: A confession is scratched low in the wall with a fish-hook.
    inscription: We knew the ice was rotten and we rang. Now they have the bell, and they are ringing for us.
    object: a net float with a confession scratched on it

hooks:
  clapper:
    text: The founder Chokhlov offers {fee} gp for the bell’s silver tongue, which never went into the lake. He hides that his own new bells have begun to answer the drowned one.
    letter: To persons of strong back and few questions. In the temple by the lake there remains a bell’s tongue of silver, as long as an arm, of no use to the dead. Bring it to my yard and have {fee} gp, counted in your presence. Supplies for the road are at my charge. Come by day, as we are sleeping badly.
    signed: Fyodor Chokhlov, master of bells
    prize: The bell’s silver tongue lies here, twitching with every stroke from the lake. Nobody knows what the bell rings with now.
    seen: A silver bell’s *tongue*, as long as an arm, quivers in a puddle like a landed fish.
    name: Tongue
    answers: It goes over a shoulder. Struck on anything here, it makes no sound; only in a great bell does it wake the dead. As plain silver it is worth half the fee.
    catch: Carried outside, however wrapped, it flies back here at the sunken bell’s call. Words on it say that the little bells in room {room.belfry} pass the call on.
    release: Stuff all five little bells with rags, which takes 2 rounds. The call is broken for good, even if they are unstopped later, and the tongue can be carried away.
    delivered: Chokhlov pays, and hangs it in a bell meant for Moscow. Unless the party talks him into melting it, a Moscow graveyard gets up at the first stroke.
  sleepwalker:
    text: The miller’s wife Ulyana will pay {fee} gp for the return of her son, who followed the ringing in his sleep. She used to tie him to the bed, and that night she chose not to.
    letter: Good people, my son Mitya, sixteen years old, fair, with a scar through one eyebrow, walked out at night in his shirt. His tracks go to the old temple and do not come back. He always said that the bell was calling him by name. I have sold the second millstone and can give {fee} gp, and supplies besides. Bring him home. Lend him some boots; he never wakes while he is barefoot.
    signed: Ulyana of the mill, her mark
    prize: Mitya stands here, alive and asleep. He wakes when anyone’s boots are put on him, or rags tied round his feet.
    seen: A barefoot *boy* in a nightshirt, fast asleep, hauls on a rope that is not there.
    name: Boy
    answers: Awake, he says that his mother watched him go. Once freed he follows gladly, or is carried asleep. He never fights; the dead ignore him, and blasts miss him.
    catch: Asleep or awake, he is tied here by an unseen cord that nothing cuts. He mumbles that its other end is twisted into the rope in room {room.belfry}.
    release: One strand of the frayed rope is Mitya’s fair hair. Picking it out frees him, and takes 2 rounds, whether the rope is whole or cut.
    delivered: Ulyana pays, and confesses that she only wanted one night’s sleep. Then she gets out the bed rope, and Mitya begs to go with the party instead.
  peals:
    text: The governor’s clerk offers {fee} gp for the temple’s book of peals. His master has heard that one of them wakes the dead, and has a witness to question.
    letter: By order of the governor, let it be cried in the market. Whereas the lakeside temple stands without clergy and its goods are spoiling, volunteers shall fetch from it the Book of Peals, bound in sturgeon skin, for the better ordering of the town’s bells. The reward is {fee} gp, with supplies from the public store. Whoever hums, whistles or taps out anything written in it shall be beaten with rods.
    signed: Under-clerk Neustroy Batogov
    prize: The Book of Peals lies here. Its last peal, rung from a town belfry, makes one corpse answer questions for a turn.
    seen: A *book* bound in sturgeon skin lies open, its pages turning in time with a distant stroke.
    name: Book
    answers: Shut, it goes in a pack. Reading it takes a turn. Its peals do nothing when hummed, tapped out or rung in this temple, though they are hard to get out of the head.
    catch: Open, it weighs as much as the bell. No hand can shut, tear or copy it. Its margin says that pealing the little bells in room {room.belfry} shuts it.
    release: Ring the little bells for 2 rounds running, however badly; this needs no save, and counts as one noise. Far off, the book slams shut in disgust.
    delivered: "The clerk pays. The witness is duly woken, and names the governor as his murderer. The party heard it: they may swear to silence, or leave the province tonight."

false_rumours:
  wax: Stop your ears with wax and the dead there can’t see you.
  sunrise: Go in at sunrise. The whole lot of them lie down and sleep till noon.
  water: Any water standing in that temple is blessed. One mouthful closes a wound.
  fish: They were fisher folk. Throw them a herring and they’ll fight over it while you pass.
  pits: The pits there all open into the lake. Jump in and you’ll swim out safe by the reeds.

rulers:
  ringer:
    name: Yermolai the Deaf
    gender: m
    text: The temple’s last ringer, deafened by his own bell. He musters the dead for matins every night, and rings without hearing a note.
    look: A grey man hangs in the air by both fists, rising and sinking as on a rope. Your teeth ache at every pull.
    voice: "He talks by signs, and now and then bellows one thing, tunelessly: “Lovely tone, hasn’t she? So they tell me!”"
    desire: To hear again, and to have nothing muffle his bell.
    terms: "He mimes his price: the felt coat from room {room.capstan}, burnt here, and one character’s hearing, for good (the deaf always act last). Both camps turn hostile. He stops the clock, and gives the prize and hoard."
    spent: If the coat is destroyed or on the bell, he keeps the hoard. He still takes one character’s hearing, and boxes everyone’s ears, halving their present health.
    provoked: He is refused, or anyone lights the lamp or touches the rope, the little bells or the hoard before paying.
    what_ifs:
      cure:
        plan: Cure Yermolai’s deafness by magic
        text: Healing spells and potions open only one ear. He accepts that in place of a character’s hearing, but one ear buys only the prize, not the hoard. He still wants the coat.
    tactics: He swings like a clapper, attacking the leftmost and the rightmost foe by turns. The first time that three close on him, he gives one huge pull instead. The floor leaps, and each character makes a Ref save or falls, and needs an action to rise.
    weakness: Strike any blade on stone, and hold it against him while it rings (an action, no roll). He feels the note, and loses his next action. It works twice, in different rounds.
    rumour: "Old Yermolai never left his post. No use begging him for mercy: he was deaf as a log alive."
    clues:
      bones:
        found: A novice’s birch-bark note is wedged in a crack.
        inscription: Do not shout at Yermolai. He hears with his bones. Touch him with a blade still ringing and he stands like a lamb.
        object: a novice’s note on birch bark
      sabre:
        found: Words are scratched in the wall above a notched sabre.
        inscription: I missed and hit stone. The blade still sang when it went through the ringer, and he stopped and smiled.
        object: a broken sabre with words scratched along it
      third:
        found: A leather tag hangs from a coil of rotten rope.
        inscription: To halt the ringer, touch him with singing steel. At the first touch he heeds, at the second he bows. The third he ignores.
        object: a leather tag on a scrap of bell rope
    camps: He beats time for the Haulers and drags Slugabeds out by the heels. He cannot hear the walls cracking.
    hint: He hears through his bones. Knock your blade on stone and touch him while it rings. He’ll stop dead, twice.
    warning: If he falls, the bell falls silent for good, and boats that steer by it will be lost in the fog.
    slain: "The bell never sounds again, and that autumn the fog takes five boats that used to steer by it. The Haulers haul on regardless: the clock runs until the rope is cut."
    bargain: The party leaves with what was agreed. Yermolai hears the walls cracking and stops the capstan. Then he hears how flat the bell is, muffled or not. He tunes it all winter, and the villages curse the party.
  abbess:
    name: Mother Yevpraksia the Wakeful
    gender: f
    text: The abbess vowed not to sleep until the Dawn came back. She has kept the vow on other people’s blood, and now dreads its fulfilment.
    look: A tall nun paces to and fro, her eyelids sewn open with red silk. She asks you, very politely, how long it is until morning.
    voice: Gentle, and brittle with tiredness. “You look so rested, my child. Is it still dark out? You are quite sure?”
    desire: A night without end, at the bottom of the lake.
    terms: Fit the oak bar from room {room.dormitory} to the capstan, which moves the clock a step. Then bring Vtorak for supper; he comes if promised a listener. She gives the prize, not the hoard. The clock runs on.
    spent: If Vtorak is dead or gone, a character must die in his place. A bar already fitted counts. If the bar is destroyed or the rope cut, she simply attacks.
    provoked: She is refused, or anyone touches the little bells before paying. Paid or not, she attacks whoever lights the lamp or touches the rope, the hoard or her coffin.
    what_ifs:
      bait:
        plan: Use Vtorak as bait for Yevpraksia
        text: Told the plan, he says it won’t work, and agrees. Bar or no bar, she bends over his neck, giving the party one free round. He dies unless they fake a dawn in it.
    tactics: She opens with her gaze, on a light-bearer, and bids them put it out. Then she attacks anyone with a light, or else the nearest. If no light is left, the living attack at −4; making one takes an action.
    weakness: "Fake a dawn: in one round, one character crows like a cockerel and another shines a light through red cloth (an action each; a bloody rag will do). She kneels, losing her next two actions, and never regains health again. It works once."
    rumour: The abbess still walks the shore at night. Sixty years without a wink, and such red lips.
    clues:
      vow:
        found: A vow is stitched on a black veil lying here.
        inscription: I, Yevpraksia, shall not bend my knee until I hear the cockerel and see red light, both together.
        object: a black veil with a vow stitched on it
      orders:
        found: An order is chalked on the wall in a firm hand.
        inscription: Mother forbids red cloth near the lamps. The novice who crowed beside one, and brought Mother to her knees, is to be walled up.
        object: a slate with an order chalked on it
      bandage:
        found: A dead pilgrim clutches a note and a red kerchief.
        inscription: My lantern shone through this red rag and the abbess’s knees shook. She has forgotten the real morning. Had we only crowed as well!
        object: a pilgrim’s note, knotted in a red kerchief
    camps: "She blesses the Haulers, knowing well what is moving: no dawn reaches the lake bed. The Slugabeds she despises for sleeping."
    hint: She’s forgotten what morning looks like. One of you crow, another shine a light through something red, and down she goes.
    warning: If she falls, her sixty years of lost sleep land on the nearest village, just before harvest.
    coffin: It lies behind the Dawn Maiden in room {room.belfry}, plain to anyone who walks round her. It has never been slept in.
    slain: Her eyes close. Her sixty years of lost sleep fall on the nearest village, which sleeps through its harvest. The clock runs until the rope is cut, and the bell, unless muffled, still wakes the dead.
    bargain: Vtorak, if brought, dies unsurprised. The party may take the prize, but the clock runs on, and touching the rope starts the fight. The temple sinks. By winter she is feeding ashore, and the nearest village gets no sunrise.
  founder:
    name: Kondrat Copper-Hand
    gender: m
    text: The master who once recast the bell, and pushed his apprentice into the melt to sweeten it. He sets the dead to gathering metal for another.
    look: A shape of furnace-shimmer in a leather apron turns to you. It asks each of you to sing a note.
    voice: A craftsman’s mutter, with a furnace roaring behind it. “Sing again, you on the left. Lovely. What do you weigh?”
    desire: To cast a new bell, with a living voice in it.
    terms: Bring the felt coat (room {room.capstan}) and oak bar (room {room.dormitory}) for his mould; both camps turn hostile. One character sings into the mould, and whispers ever after (−2 CHA; spells still work). He stops the clock and gives prize and hoard.
    spent: If the coat is on the bell, the bar fitted, or either destroyed, he wants neither. He keeps the hoard, and takes the song and all the party’s weapons and armour.
    provoked: He is refused, or anyone lights the lamp or touches the rope, the little bells or the hoard before paying. Refusing to sing him a note is only rude.
    what_ifs:
      singer:
        plan: Find Kondrat another singer
        text: Vtorak agrees once proved right, having nothing left to say. For so sour a voice, Kondrat keeps the hoard. The new bell will toll “Told you so”, and no child will follow it.
    tactics: "He attacks each character in turn, the most talkative first. The first time that three close on him, he flares like a furnace instead: each of them must drop their weapon or take {rules.hazards.light} damage. Picking it up takes an action."
    weakness: Anyone may cry “Master, it’s hot”, and give the name Senka (an action, no roll). For 2 rounds he attacks only the caller, trying to pull them out; his hits do damage, but drain nothing. It works once.
    rumour: Kondrat the founder is down there yet, hunting for copper. Our wash kettle walked off in the night.
    clues:
      tally:
        found: A foundry tally is burnt into a strip of leather.
        inscription: Copper, 300 poods. Tin, 80. Senka, 2½. Let no boy cry “Master, it’s hot” in that name, for Kondrat goes to pieces.
        object: a foundry tally burnt into a strip of leather
      cry:
        found: Letters stand out on a shard of clay mould.
        inscription: "Others hear a sweet chime. I hear Senka: “Master, it’s hot.” If he called once more, I would pull him out."
        object: a shard of clay mould with raised letters
      mimic:
        found: A thief has left advice on the wall in soot.
        inscription: Our boy squealed “Master, it’s hot”, and the founder’s hands went gentle. He asked the lad’s name. We should have said Senka.
        object: a thief’s advice, written in soot on a rag
    camps: Both camps steal him kettles. He promises the Haulers a sweeter bell and the Slugabeds a quieter one, and means to melt down the Swan.
    hint: "Cry out like a boy: Master, it’s hot! Say you’re Senka. He’ll forget everything and try to pull you out."
    warning: If he falls, the boy in the bell will come out, and follow whoever did it.
    slain: At sunrise a bronze boy walks out of the lake, asking for his master, and follows the party until somebody adopts him. The clock runs until the rope is cut, and the bell, unless muffled, still wakes the dead.
    bargain: The party gets what was agreed, and Kondrat stops the clock. By spring a new bell hangs here, singing in a voice they know. Children follow it in their sleep, and he is planning a whole peal.

secrets:
  curfew:
    text: The dead believe that it is for ever morning and they are late for service. Three slow strokes on metal and the words “Evening has come” make a band of them lie down for a turn, unless harmed. No band is fooled twice.
    rumour: The dead there aren’t angry, they’re hurrying. Like folk who have overslept.
    clues:
      late:
        found: One line is clawed into the wall again and again.
        inscription: They rang for morning and we rose. Will nobody strike three times and say “Evening has come”, so that we may lie down?
        object: a piece of coffin lid, clawed with words
      strokes:
        found: A page of the ringing rules lies underfoot.
        inscription: "To dismiss the people: three strokes, slow. If there is no bell, a pot will serve. Then say “Evening has come”."
        object: a page of the ringing rules
      lullaby:
        found: A lullaby is carved on a child’s wooden spoon.
        inscription: Bom, and bom, and bom says the Swan. Say “Evening has come”, and they lie down, every one.
        object: a child’s spoon carved with a lullaby
    hint: They think it’s always morning. Bang a pot three times, slowly, say “Evening has come”, and they lie down.
  shallows:
    text: The bell lies in only two fathoms, where the belfry’s shadow ends at noon. Turned mouth upwards it falls silent, and the dead here drop for good; the lake villages will pay 500 gp for that, and lend the oxen.
    rumour: They say the bell lies bottomless deep, but my father tore a net on something close inshore.
    clues:
      shadow:
        found: A sketch of a tower and its shadow is scratched in the wall.
        inscription: At noon the belfry points to what it lost. Row to the shadow’s tip.
        object: a roof shingle sketched with a tower and its shadow
      line:
        found: A knotted sounding line lies here with a bark label.
        inscription: Two fathoms, at the shadow’s end, and the lead rang. Six oxen could turn it over.
        object: a knotted sounding line with a bark label
      cup:
        found: A proverb runs round the rim of a dropped copper cup.
        inscription: Mouth down, a bell, and the dead must rise. Mouth up, a cup, and they close their eyes.
        object: a copper cup with a proverb round its rim
    hint: The bell’s only two fathoms down, where the belfry’s noon shadow ends. Turn it mouth up with oxen and they all drop.

situation: "Tonight the dead Haulers have got a rope on the sunken bell and are winding it home. The Slugabeds, sick of being rung out of their graves, want it muffled where it lies. Vtorak the carpenter tells them in vain that the bell is not moving: the temple is being winched into the lake."

side_way: Shifting walls have opened this way in; a turn’s walk finds it. The belfry has no stair, and leads nowhere.

rooms:
  porch:
    name: Porch
    sign: lake wind, clinking copper
    empty: The porch has parted from its *steps*, leaving a yard of raw, scraped clay. Just inside, a heap of stolen *kettles* reaches the rafters. The floor twitches, and the whole heap clinks.
    occupied: "{Monsters} {n:stands|stand} guard where the porch has parted from its *steps*, asking whether you are late for service too. Inside, a heap of stolen *kettles* reaches the rafters, clinking whenever the floor twitches."
    peace: Latecomers are admitted if they say so and each give up a weapon or 10 gp for the heap.
    things:
      steps:
        name: Steps
        text: "The steps stand still; the temple is creeping away from them. Pegs mark its progress, and the last is labelled: “Told you so. Ask for Vtorak.” Anyone can step across the gap."
        nook: Beside the last peg
      kettles:
        name: Kettles
        text: "Village copper, gathered for bell metal. Taking from the top is safe. Pulling one from below topples the heap, once: {rules.hazards.heavy} damage to all within 10 ft, Ref save for half. {noise}"
        cache: Behind the heap of kettles
  lodge:
    name: Watchman’s lodge
    sign: fresh shavings, someone grumbling
    empty: A living *carpenter* sits on a table, glaring at a *plumb line*. It hangs from the ceiling, noticeably askew. He cuts a notch in a stick and says, “There. Again.”
    occupied: "{Monsters} {n:jeers|jeer} at a living *carpenter*, who has climbed on a table to explain something. He keeps pointing at a *plumb line* that hangs noticeably askew from the ceiling."
    peace: "{n:It invites|They invite} the party to jeer too, and {n:passes|pass} whoever does. Vtorak then sulks until someone spends a turn hearing him out."
    things:
      carpenter:
        name: Carpenter
        text: This is Vtorak. He talks to anyone who agrees that the floor is crooked. He will come along, and even outside once proved right. Both camps keep him as their fool and never hurt him; in a fight he hides.
        cache: Under the carpenter’s table
      plumb:
        name: Plumb line
        text: It leans further with every jerk of the floor. Whoever carries it can read how many boxes remain before the clock’s next step. Vtorak lends it only for his errand.
        nook: On the floor below the plumb line
  capstan:
    name: Capstan hall
    sign: groaning timber, taut rope
    empty: A *capstan* as thick as a stove winds in a dripping rope, jerk by jerk, with nobody pushing. One socket lacks its bar. On the wall hangs a bell-shaped *felt coat*, embroidered “Welcome home”.
    occupied: "{Monsters} {n:trudges|trudge} round a huge *capstan*, groaning “Heave!” and winding in a dripping rope. One socket lacks its bar. On the wall hangs a bell-shaped *felt coat*, embroidered “Welcome home”."
    peace: "{n:It shouts|They shout} for more hands. If everyone pushes for a turn, the party may pass, but tick 3 boxes instead of one."
    things:
      capstan:
        name: Capstan
        text: "It turns even unmanned. Neither it nor the rope here can be harmed or jammed. Kicking the pawl spins it backwards, once: untick 4 boxes, and all within 10 ft take {rules.hazards.heavy} damage, Ref save for half. Any Haulers here attack, unless allies."
        nook: Deep in the capstan’s empty socket
      coat:
        name: Felt coat
        text: The Slugabeds want it; Haulers attack anyone seen with it. One theft gets it into a pack or onto the rope. Hooking it on costs an action and a finger (−1 DEX). It crawls off; a turn later, everyone hears the bell muffled.
        cache: On the floor below the coat
  dormitory:
    name: Burial vault
    sign: feathers and snoring
    empty: Coffins stuffed with *pillows* are stacked to the ceiling like bunks, and they snore. The whole stack leans on one iron-shod *oak bar*. A bell booms far away, and everything turns over with a groan.
    occupied: "{Monsters} {n:tiptoes|tiptoe} along a stack of snoring coffins, tucking in *pillows* and hissing at your light. The stack reaches the ceiling, and all of it leans on one iron-shod *oak bar*."
    peace: "{n:It demands|They demand} a lullaby, a turn long. The singer makes a Will save or must be carried, snoring, for 2 more."
    things:
      pillows:
        name: Pillows
        text: The sleepers only grumble, and never fight. A stolen pillow, tied on, takes {rules.hazards.light} off the next blow or fall and bursts; one fits each wearer. Slugabeds attack anyone seen wearing one.
        nook: Under the nearest pillow
      bar:
        name: Oak bar
        text: "The Haulers want it; two can carry it. It cannot be stolen quietly, for the stack falls: {rules.hazards.heavy} damage to all within 10 ft, Ref save for half. A rope keeps the pullers clear. Slugabeds attack anyone seen with it. {noise}"
        cache: Behind the lowest coffin
  belfry:
    name: Under the belfry
    sign: cold air, a deep hum
    empty: A taut *rope*, badly frayed, crosses the room and dives into a crack in the floor. A stone *Dawn Maiden* in a red veil holds out an unlit lamp. Five *little bells* hang beside her.
    things:
      rope:
        name: Rope
        text: Weapons and spells, even stray blasts, hit it automatically. A total of 15 damage cuts it and stops the clock for good. The lash does {rules.hazards.heavy} damage to everyone here, Ref save for half. Neither camp turns hostile, but no new alliance can be made.
      maiden:
        name: Dawn Maiden
        text: "Her veil comes off freely. Lighting her lamp takes an action. It has oil for 3 rounds, cannot be refilled, and dazzles the dead here, the ruler too: −2 to hit."
        cache: At the Dawn Maiden’s feet
      bells:
        name: Little bells
        text: "Ringing them takes an action. On a Ref save, the Swan answers, even muffled, and the floor leaps: for a round, attacks on the dead here have +2. {noise}"
  boats:
    name: Boat store
    sign: tar and old fish
    empty: A freshly tarred *boat* stands on trestles, with “Just in case” chalked on its bow. Someone has wrapped it in a *net* hung all over with cowbells.
    occupied: "{Monsters} {n:fusses|fuss} round a freshly tarred *boat*, mending the *net* that wraps it. The net is hung all over with cowbells. “Just in case” is chalked on the bow."
    peace: "{n:It has|They have} run out of twine, and {n:asks|ask} for some. A rope, or a backpack to unpick, buys passage, but not the boat."
    things:
      boat:
        name: Boat
        text: Two can carry it, with no hands free. It holds six and their loot. Whoever sits in it when the temple sinks bobs up unharmed on the lake.
        cache: Under the boat
      net:
        name: Net
        text: Freeing the boat quietly takes 2 turns. Slashing the net takes a round, and every cowbell clangs. {noise}
        nook: Tangled in the net
  candles:
    name: Candle stall
    sign: warm wax
    empty: Green *candles* burn steadily at the bottom of a tub of water. Beside the tub is a *money box*, marked “Five gold. I can see you.”
    occupied: "{Monsters} {n:beckons|beckon} you to a tub of water, where green *candles* burn on the bottom, and {n:rattles|rattle} a *money box* marked “Five gold. I can see you.”"
    peace: Nobody goes to service without a candle, {n:it says|they say}. Everyone must buy one and carry it out of the room in hand.
    things:
      candles:
        name: Candles
        text: There are ten. Each lights 10 ft for 12 turns, even under water. One that is not paid for drags its bearer’s hand to the floor, and gives no light.
        cache: Behind the tub
      box:
        name: Money box
        text: A candle costs 5 gp. Coins drop in with a distant splash and are gone; the box is always empty of money.
        nook: Behind the money box
  byre:
    name: Pilgrims’ room
    sign: manure and slow chewing
    empty: A live red *cow* has strayed in and is eating the pilgrims’ mattresses. From her neck hangs a *cowbell*, stuffed with moss and branded “Widow Darya’s only one”.
    occupied: "{Monsters} {n:bows|bow} doubtfully to a live red *cow*, who goes on eating a mattress. From her neck hangs a *cowbell*, stuffed with moss and branded “Widow Darya’s only one”."
    peace: "{n:It asks|They ask} whether this is the Dawn. Told no, {n:it attacks|they attack}. Told yes, {n:it kneels and ignores|they kneel and ignore} the party, but will fight to keep her."
    things:
      cow:
        name: Cow
        text: She follows anyone who feeds her a ration, and never fights. Led home alive, she earns the party free beds and ferries on this lake for life.
        cache: Under the half-eaten mattress
      bell:
        name: Cowbell
        text: "It clangs only on the cow. Unstop it and slap her: the nearest band chases her out of the temple, and returns 3 turns later, chewing."
        nook: Tucked under the cowbell’s strap
  school:
    name: Ringing school
    sign: wooden knocking, out of time
    empty: Five *logs* swing from the rafters in place of bells, their cords dangling over a bench. Every log has a forehead-shaped dent. A *rhyme* is chalked on the wall.
    occupied: "{Monsters} {n:practises|practise} a peal on five hanging *logs*, and {n:is|are} knocked flat by the fourth, evidently not for the first time. A *rhyme* is chalked on the wall."
    peace: "{n:It|They} cannot read, and {n:begs|beg} to be shown how it goes. Someone must practise on the logs, and take what comes."
    things:
      logs:
        name: Logs
        text: A turn’s practice ends in a Ref save or {rules.hazards.light} damage. Either way, the pupil can ring the little bells in room {room.belfry} without a save, and has been told what they do.
        nook: In a split in the fourth log
      rhyme:
        name: Rhyme
        text: “Pancake, pancake, half a pancake, duck!” Whoever chants it while practising, and really ducks, has +4 on the save.
        cache: On the floor below the rhyme
  refectory:
    name: Refectory
    sign: fish soup
    empty: A *cauldron* of fish soup simmers with no fire under it; the fish are still swimming. Along the table lie wooden *spoons*, each carved “Eat and be silent”.
    occupied: "{Monsters} {n:sits|sit} over a *cauldron* of fish soup, chasing the live fish with *spoons*. A rule is carved along the table: “Eat and be silent”."
    peace: "{n:It points|They point} to the cauldron. If one guest eats a bowlful, all may pass."
    things:
      cauldron:
        name: Cauldron
        text: "A bowlful grows gills: the eater breathes water until sunrise and cannot drown, but is as mute as a fish for 6 turns and casts no spells. The soup spoils outside this room."
        cache: Under the cauldron
      spoons:
        name: Spoons
        text: Each has a gilled man painted in its bowl, smiling, with a padlock on his lips. They are ordinary spoons.
        nook: Among the spoons at the far end
  ice:
    name: Ice cellar
    sign: frost, a thin ringing
    empty: Three bronze-coloured *icicles* hang from the vault, humming. Each drop that falls says “bom”, very quietly. Below them a *sledge* stands on end, frozen into a block of lake ice.
    occupied: "{Monsters} {n:crouches|crouch} with eyes shut under three bronze-coloured *icicles*, listening. Each drop that falls says “bom”, very quietly. Behind, a *sledge* stands on end, frozen into a block of lake ice."
    peace: "{n:It wants|They want} only to listen in peace. The party may tiptoe about: each makes a Ref save or slips, for {rules.hazards.slight} damage."
    things:
      icicles:
        name: Icicles
        text: "Last winter’s strokes, frozen. Thrown (no roll), one booms: everyone within 10 ft, living or dead, makes a Fort save or loses their next action. Picked, they melt in 12 turns. {noise}"
        nook: Frozen to the longest icicle
      sledge:
        name: Sledge
        text: It leads up to the icicles. Climbing takes a Ref save, or a fall for {rules.hazards.slight} damage; a turn spent cutting steps makes it safe.
        cache: Behind the sledge
  jars:
    name: Whispering choir
    sign: many whispers
    empty: Clay *jars* are set in the walls, mouths outwards, to sweeten the singing. All are corked and muttering, save one *open jar*, which seems to be waiting.
    occupied: "{Monsters} {n:goes|go} along a wall of corked, muttering *jars*, listening at each and tutting. One *open jar* is silent, and seems to be waiting."
    peace: "{n:It craves|They crave} fresh gossip. A character who confesses something shameful about a companion, aloud, buys passage for all."
    things:
      jars:
        name: Jars
        text: They hold everything said in the temple. A turn of uncorking tells what both camps want and what their customs are. Smashing one lets out a whole choir. {noise}
        cache: On the floor below the jars
      open:
        name: Open jar
        text: It comes loose, cork and all, and keeps one spell cast into it. Whoever uncorks it casts that spell, once. The caster has spent the spell, and takes {rules.hazards.light} damage as the jar inhales.
        nook: In the socket behind the open jar
  pike:
    name: Font room
    sign: splashing, an old woman’s cough
    empty: A mossy *pike* as long as a bench lies curled in a stone *font*. She lifts her head and says, “Wishes granted. Not for nothing. I know your sort.”
    occupied: "{Monsters} {n:pleads|plead} with a mossy *pike* curled in a stone *font*. “No wishes for carrion,” she says, and looks past at you. “Ah. Fresh.”"
    peace: "{n:It wants|They want} warm feet again. If the party spends the pike’s only wish on that, {n:it leaves|they leave} happy."
    things:
      pike:
        name: Pike
        text: "For a bite of living arm ({rules.hazards.light} damage) she does one of three things, once: unticks 3 boxes, restores one drained level, or warms all feet. Any blow kills her."
        nook: In the moss on the pike’s back
      font:
        name: Font
        text: It is ankle deep and leaking. For two skins of water the pike tells what guards any one room that the party describes or points towards.
        cache: Behind the font
  bower:
    name: Dawn’s bedchamber
    sign: warm air, mown hay
    empty: A *bed* stands turned down for the Dawn, who never came. It is still warm. Its red *curtains* glow as if the sun were behind them.
    occupied: "{Monsters} {n:waits|wait} with a towel and a basin beside a *bed*, coughing politely. Its drawn red *curtains* glow as if the sun were behind them."
    peace: "{n:It dares|They dare} not look in, and {n:asks|ask} the party to. Told “She is getting up”, {n:it bows|they bow} everyone through. Told the truth, {n:it attacks|they attack}."
    things:
      bed:
        name: Bed
        text: It is empty. The first to lie in it sleeps for 4 turns, past all waking, and regains 2d6 health or one drained level. Then the bed is cold.
        cache: Under the bed
      curtains:
        name: Curtains
        text: Torn down, they are plain red silk, and the bed goes cold at once.
        nook: In a fold of the curtains

camps:
  first:
    name: Haulers
    mark: in {n:a rope harness|rope harnesses}
    text: The temple’s clergy and their keenest parishioners. They believe that morning will come when the bell is home, and are horribly cheerful about it.
    speaker: Warden Nikifor, who ends every sentence with “Heave!”
    wants: The oak bar that the Slugabeds stole to prop their coffins in room {room.dormitory}. With it, they say, one good heave will finish the job.
    asks: Pull out the bar, tipping two hundred sleepers on the floor, and fit it for good to the capstan in room {room.capstan}. Warn that the clock moves a step.
    gives: They give a harness whose wearer forces any door and does +2 melee damage until sunrise. The Slugabeds, wide awake, attack on sight.
    peace: "{n:It calls|They call} “Heave!” and {n:prompts|prompt} the answer, “Ho!” Everyone must then practise hauling: tick 2 boxes."
    ending: The two hundred spilled sleepers never get back into the right coffins. Their families learn who tipped them out, and bar their doors.
  second:
    name: Slugabeds
    mark: in {n:a patchwork quilt|patchwork quilts}
    text: The churchyard dead, who were promised eternal rest and have been rung out of it nightly. They whisper, and would kill for five more minutes.
    speaker: Granny Fevronya, who nods off halfway through threats
    wants: The bell’s felt coat, which the Haulers keep in room {room.capstan}. Sent down the rope, it would muffle the bell. After that, they yawn, the Haulers may keep hauling.
    asks: Hook the coat on the rope, losing a finger. They admit that without bell or beacon, one of tonight’s three fishing boats will be lost.
    gives: They give two drowsy shrouds. Each sleeps through one hit in its wearer’s place, damage, drain and all, and then rots. The Haulers attack on sight.
    peace: "{n:It hisses|They hiss} “Boots! Light!” Pass barefoot with lights covered, and spend a turn getting ready again."
    ending: With the bell muffled, only two boats find the shore. The widow from the third asks the party, civilly, whether everyone slept well.

figure:
  name: Vtorak the Carpenter
  text: A living carpenter, who came to steal roof nails and stayed because nobody would believe him. Attacked, he dies at the first blow, unsurprised.
  voice: Gloomy, and measures people with his thumb. “I’m not saying we’ll drown. I’m saying who built like this?”
  wants: "To be proved right: hang his plumb line in room {room.capstan} for a turn, as he watches. The Haulers, he warns, will only sulk, but cannot be allies afterwards."
  knows: Kicking the capstan’s pawl wins time, and the rope can be cut only in room {room.belfry}. Either will hurt everyone nearby, and after the cut no camp makes friends. He knows their wants and customs.
  offers: Two aspen wedges. One driven into a threshold, as an action, keeps every band out of that room for a turn, even when called. It does not stop the ruler.
  ending: If he lives, Vtorak tours the lake villages saying “I told them.” He builds the party a house, and criticises it.

clock:
  name: The temple slides
  text: The capstan drags the temple lakewards. Kicking its pawl in room {room.capstan} wins time, once. Cutting the rope stops the clock, but it runs underground, and is iron-hard except where frayed, in room {room.belfry}.
  steps:
    lurch:
      seen: Somewhere a rope creaks and voices cry “Heave!” The whole building lurches a yard towards the lake.
      text: The floors now slope. Anything dropped, or knocked from a hand, slides 10 ft away and takes an action to fetch.
    warp:
      seen: The walls groan. Plaster falls, and every door frame leans out of true.
      text: Every closed door is now stuck, even once unlocked. Each failed try at forcing one ticks a box.
    shallows:
      seen: With a long slither the floor meets the lake. Cold water pours in, bringing duckweed.
      text: Water stands ankle deep. The living can surprise nobody, and oil will not burn on the floor. The lake does not count as running water.
    deep:
      seen: The water climbs to your thighs. A perch swims past, looking at the paintings.
      text: The living move at half speed, and each room entered ticks one extra box. The dead are not slowed.
    launch:
      seen: "The floor tips like a sledge on a hilltop. The dead raise a cheer: “It’s coming!”"
      text: In 3 turns the temple sinks, unless the clock is stopped. Anyone inside makes a Fort save or drowns; survivors reach shore without armour or loot.

what_ifs:
  prop:
    plan: Prop up the coffins before taking the bar
    text: It takes 4 turns, or 2 with Vtorak, and nothing falls. Slugabeds who have let the party pass give up the bar, and never turn hostile over it.
  truth:
    plan: Tell the dead that the temple is moving
    text: Haulers only laugh. Slugabeds believe strangers, and dread sleeping next to the bell. Unless hostile, they take a promise to cut the rope in place of any toll or custom.
  swim:
    plan: Swim or row out to the bell
    text: The trip takes 3 turns. Tonight nobody can shift the bell, or part the rope there. A diver can fit the felt coat, satisfying the Slugabeds and losing no finger, but makes a Fort save or takes {rules.hazards.heavy} damage.
  boats:
    plan: Guide the boats home some other way
    text: A bonfire on the shore takes 2 turns and a flask of oil. The villagers will keep it burning ever after, for half the party’s fee. Then no boat is lost in any ending.
  both:
    plan: Serve both camps, or reconcile them
    text: "Ask both speakers before serving either: they accept a muffled bell at home. The sleepers climb down, and bar and coat are handed over. Fitting them wins both alliances, but still costs finger, boat and clock step."

fled: Unless the rope was cut, the temple joins its bell by sunrise, with all that was left inside. On shore or lake bed, the dead hold matins, and pray for the party by name.

slipped: If the rope was cut, the temple stands askew, and the dead start splicing; they will need a year. If not, it sinks by sunrise, with all that was left inside.

relic:
  name: The Cygnet
  text: A thumb-sized bell, cast from the Swan’s leavings. Once a day its ring frees everyone within 30 ft from sleep, paralysis and charm, friend and foe alike. It also rings by itself at dawn, however late you went to bed.

pits:
  lid:
    boards:
      seen: "{Where}, sodden *floorboards* bow under a skin of duckweed."
      name: Floorboards
      text: A pole goes straight through them. The joists along the edge will bear weight.
    ice:
      seen: "{Where}, a sheet of grey *ice* lies level with the floor."
      name: Ice
      text: It crackles at a touch. Crawling across one at a time is safe.
    mat:
      seen: "{Where}, a *reed mat* rises and falls in a draught from below."
      name: Reed mat
      text: Lifting a corner shows the hole, which is narrow enough to jump.
    slab:
      seen: "{Where}, a *grave slab* rocks each time the building shudders."
      name: Grave slab
      text: It tips under a pole. A spike in the crack holds it firm.
  object:
    pull:
      seen: A silk *bell pull* hangs from the ceiling, labelled “Ring for help”.
      name: Bell pull
      text: A tug springs the pit. The cord runs over a pulley and down into the floor; there is no bell.
    rod:
      seen: A *fishing rod* leans on the wall, twitching, its line down a crack.
      name: Fishing rod
      text: Lifting it springs the pit. A light at the crack shows the line tied to a bolt. Cut free, it is a plain rod.
    handbell:
      seen: A bright *handbell* stands on the floor, in a ring of scratches.
      name: Handbell
      text: "Picking it up springs the pit: its clapper is chained to a catch below, as tilting it shows. It is polished tin."
  below:
    plain: a vacated grave, ankle deep in silt
    spiked: a fish cellar set with upright eel spears
    bottomless: a black sinkhole under the lake bed
    chamber: a dripping crypt, furred with waterweed
  way_out: An old net hangs from the hole; climbing out takes 2 rounds.

wrappings:
  coins:
    bladder: in a knotted fish bladder
    mitten: in a ringer’s worn mitten
  potions:
    creel: in a creel of wet moss
    floats: in a string of birch-bark floats
  scrolls:
    eel: in a waxed eelskin
    tube: in a corked candle mould
  jewel:
    mussel: in a mussel shell tied shut
    wax: in a lump of candle wax
  chest:
    vestry: in a water-swollen vestment chest
    barrel: in a tarred sturgeon barrel

secret_doors:
  hum: one panel hums with the bell; press it still
  weed: duckweed trails under the wall; push low
  swan: a painted swan has a worn beak; press it

true_rumours:
  haulers: They’re hauling something in there. If they shout “Heave!”, you shout “Ho!” and look busy.
  slugabeds: My gran’s in there, in her good quilt. Go barefoot and hide your lantern, and she’ll not bite.
  carpenter: Vtorak went in for nails and he’s still alive. Agree that something’s crooked and he’s your friend.
  slide: That temple’s nearer the water than it was at dinner. They’re winching it, and the rope’s wearing thin under the belfry.
