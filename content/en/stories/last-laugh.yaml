names:
  laugh: The Temple of the Last Laugh
  shrovetide: The House of Endless Shrovetide
  masks: The Sanctuary of the Burnt Masks
  topsy: The Topsy-Turvy Temple

approaches:
  swings: Empty swings are going to and fro at the edge of a deserted fairground. The temple behind them is painted in motley, and its doorway is a mouth, laughing or being sick.
  straw: Straw women stand along the road, each a little more burnt than the last, pointing the way. You smell pancakes, and then see a stone temple with its domes hanging downwards from the eaves.
  tune: A bagpipe is playing somewhere ahead, the same eight bars, and you notice that you are walking in step. The path round the temple has been danced into a ditch as deep as a man.

builders:
  banned:
    text: In 1648 the Tsar banned minstrels, and five cartloads of their fiddles were burnt. They fled here and built a temple to the Red Fool, who rose laughing from that fire.
    rumour: When they burnt the minstrels’ fiddles, something danced out of the fire. That’s who the place is for.
    found: A charred fiddle lies here with writing on its belly.
    inscription: "By decree, no laughing on the face of the earth. Very well: we have dug underneath it."
  wager:
    text: A minstrel made Death laugh, and won a year for every time he could do it again. His troupe built a temple to the Red Fool as a place to rehearse.
    rumour: Death used to go there once a year, to see the show. She had her own cushion.
    found: A playbill is daubed on the wall in beetroot juice.
    inscription: Tonight and yearly, for one spectator! If she laughs, we all live till next Shrovetide. No old jokes.
  boyar:
    text: A boyar who had never once laughed promised his estate to whoever could make him. The minstrels buried him alive for a joke, heard a chuckle, and spent the money on a temple to the Red Fool.
    rumour: It’s built on top of a boyar. Put your ear to the ground and he’s still giggling.
    found: A mock epitaph is cut into the floor.
    inscription: Here lies our benefactor, who got the joke at last. Built with his money, to the Fool who thought of it.

falls:
  effigy:
    text: "One year they refused to burn the straw Shrovetide, so that the feast need never end. It has not: they danced until they died, and did not miss a step."
    rumour: It’s still the last night of Shrovetide in there. Has been since my mother was a girl.
    found: A calendar is scratched in the wall, every day the same.
    inscription: Sunday. Sunday. Sunday. Feet worn off. Sunday. Somebody please burn her. Sunday.
  funeral:
    text: They played the old game of the mock funeral with a real corpse, who sat up and asked who was next. It was such a success that everybody had a turn.
    rumour: You know the game where one lies down as the corpse and jumps up? They played it properly.
    found: Rules are written on a shroud, beside a set of turnip teeth.
    inscription: The corpse kisses someone, and that one is the corpse too. The game ends when there is nobody left to scream.
  masks:
    text: They wore their masks of devils and dead men past the holiday, and skipped the washing at the ice hole. The masks took root and ate inwards.
    rumour: Mummers must wash in the ice hole after. That lot said it was too cold. Well, they’re colder now.
    found: A birch-bark mask lies here, with writing on the inside.
    inscription: Third week, and it will not come off. I put a finger in at the eyehole and could not find myself.

hooks:
  gusli:
    text: The steward of a pious boyar offers {fee} gp for the gusli that plays by itself. He says it is to be burnt; his master, who signed the ban on music, cannot sleep without it.
    letter: Whereas devilish instruments are forbidden, and whereas the worst of them, a gusli that plays by itself, remains in the minstrels’ den, zealous persons are sought to seize it. They will have {fee} gp and supplies. It must be brought undamaged, with all its strings, so as to be destroyed the more thoroughly. Come to the garden door after dark. If it knows “The Grey Duck”, that is an aggravating circumstance, and I should be told.
    signed: Steward Panteley, for one who is not named
    prize: The gusli lies here, playing very softly to itself, and changes to a march when picked up.
  laughter:
    text: The merchant Sysoy will pay {fee} gp for a clay whistle that holds his daughter’s laugh. He sold it to the minstrels himself, when she was a baby and kept him awake.
    letter: My daughter is nineteen and has never laughed. I have had jesters, a monkey and a Dutchman falling off a ladder. Now I learn, never mind how, that her laugh is kept in the minstrels’ temple, in a clay whistle shaped like a cockerel. I offer {fee} gp and supplies. Her hand is not included, whatever the tales say. Do not blow it on the way, for there is only the one.
    signed: Sysoy Tugoy, of the Cloth Hundred
    prize: The clay cockerel sits on the floor here, shaking slightly with a baby’s muffled laughter.
  partner:
    text: Foma, an old clown, offers {fee} gp to learn what became of his partner Yeryoma, who went to join the cult. Foma was invited, and sent him instead.
    letter: "Thirty years we worked together: I asked, and Yeryoma answered. Then he went off to the Fool’s temple in the middle of a joke. I still go out at fairs and say “Why does the governor’s goat wear boots?”, and then I stand there. People have thrown me {fee} gp over the years, from pity. Take it, and supplies too. Find him, and if you cannot bring him, at least ask him why."
    signed: Foma, half of Foma and Yeryoma
    prize: Yeryoma’s skull lies here in its cap; asked about the goat, it says “To leave the same tracks as her master”, and crumbles.

false_rumours:
  dance: Keep dancing and they can’t touch you. It’s only when you stop.
  backwards: Everything’s backwards there. The poison heals and the healing draughts kill.
  knives: Their swords are all wooden, stage stuff. Let them hit you, it’s part of the show.
  mask: Put on any mask you find there and you can see through walls.
  hat: Drop a coin in the first dead man’s hat and you’re a paying guest, safe till morning.

rulers:
  jester:
    name: Vavila the Tickler
    text: The cult’s first fool, who never once lost an audience. He has made sure of it by killing them, and the dead must laugh whenever he pauses.
    look: A grin cartwheels out of the dark, and a man in a belled cap gradually catches up with it. He flexes his long fingers.
    desire: A joke that he has not heard. A player who makes the referee laugh buys their own character free passage.
    tactics: He tickles the sternest foe first, and the victim laughs while being drained. After every hit he bows, and tumbles through a wall to enter from another side.
    weakness: Bore him. A character who spends an action yawning and saying “Heard it” cannot be drained until their next action. If everyone does so in one round, he loses half his remaining health and his next action. That works once.
    rumour: Vavila’s still performing. They find his audiences in the morning, smiling, with their ribs broken from inside.
    clues:
      nightmare:
        found: A bad dream is written down inside a fool’s cap.
        inscription: Dreamt it again. I, Vavila, come out, and they all yawn, every one, and I can see through my hands.
      words:
        found: A rule of the house is painted on a burst tambourine.
        inscription: Spectators may scream, faint or die. They may not say “Heard it”, least of all together.
      grandmother:
        found: A survivor has scratched her story in the wall with a knitting needle.
        inscription: He tickled the whole village to death but Granny. She yawned and said she had heard it, and his fingers slid off.
  bearward:
    name: Sergach the Bear-Leader
    text: A bear-leader who changed places with his bear so often that he lost track. He ate the other, whichever it was, and now teaches people tricks.
    look: A huge man in a bearskin sits on a claw-marked coffin, a broken chain hanging from his nose. He holds out a row of new iron rings.
    desire: A new act. The party may go if each shows a trick, and the worst performer takes the ring.
    tactics: He tames the strongest with his gaze and sets them to dance. The rest he wrestles one at a time, always the last to have hurt him.
    weakness: "His training holds. Beat time on a shield and call “Show us, Misha, how…”, naming any scene: he must mime it instead of his next action. It costs the caller’s action, needs a new scene each time, and works four times."
    rumour: It’s the bear-leader who runs things there, or else the bear. Whichever it is drinks blood.
    clues:
      patter:
        found: A showman’s patter is burnt into a wide leather collar.
        inscription: Show us, Misha, how girls paint their faces! Show us, Misha, how boys steal peas! He never refuses, if there is a drum.
      which:
        found: The drummer boy’s note is tied to a drumstick.
        inscription: Sergach says he is the man. But I tapped on a shield and called him Misha, and up went his paws.
      four:
        found: Four dancing bears are drawn on the wall, and a fifth eating someone.
        inscription: Beat time and ask Misha to show you something. Never the same thing twice, and never a fifth.
  puppeteer:
    name: Petrushka and His Man
    text: A glove puppet that wore out its puppeteer and kept his ghost on for the legs. It has cast the dead as constables and doctors, and beats them nightly.
    look: A pale man hangs limp from his own raised arm. On the end of it a long-nosed puppet in a red cap squeals a greeting.
    desire: A warm hand. It lets everyone leave if one of them will wear it out into the world.
    tactics: It asks each foe’s trade, mishears it, and attacks whoever sounds most like an official. When hurt it plays dead for a round, then strikes whoever comes to look.
    weakness: Every show ends with the dog. Put a sock or mitten on one hand, bark, and seize the puppet’s nose (a hit against AC 5). While it is held the spectre cannot drain and any weapon harms it; it pulls free on 1–2 on 1d6 each round.
    rumour: It’s a doll that rules there. Laugh if you like. It’s the one with the stick.
    clues:
      script:
        found: The last page of a play lies here, much chewed.
        inscription: Petrushka kills the doctor, the constable and Death. Enter the Dog, who takes him by the nose. He is helpless. The end.
      burnt:
        found: A spiteful little order is scrawled at ankle height.
        inscription: I have burnt the dog puppet, ha ha! Now it can never end! No mittens allowed in here! No barking!
      sock:
        found: A stocking with two button eyes holds a note in its mouth.
        inscription: He sleeps; I write left-handed. Anything on a hand is a dog to him, if it barks. The nose. Please.

secrets:
  forgive:
    text: The revel can end only as Shrovetide does, with forgiveness. Bow to one of the dead and say “Forgive me”; when it croaks the same, answer “And I forgive”. A skeleton or zombie so answered falls to dust; it takes an action.
    rumour: They don’t want to be dancing, you know. Look at their eyes, those that have any.
    clues:
      order:
        found: The days of the feast are listed round a cold griddle.
        inscription: Meeting, games, feasting, revels, and last the asking of pardon, when all go home. We never got to the last.
      first:
        found: A plea has been stamped into the floor by dancing heels.
        inscription: We are too ashamed to begin. Bow, somebody, and say “Forgive me” first, and we will say it back.
      answer:
        found: Words are traced in a man-shaped heap of dust.
        inscription: This was my brother. He asked my pardon, I said “And I forgive”, and he lay down at last.
  song:
    text: "The minstrels’ silliest song is a record of a real crime: the governor, Prince Kozlov, drowned the Tsar’s inspector and sank his seal under the mill wheel. The prince will pay 600 gp for silence, and his rivals 400 gp and a favour for the tale."
    rumour: Why did the governor hunt those minstrels so hard? Nobody hangs forty men over a song about a goat.
    clues:
      verse:
        found: A verse is carved on a painted wooden spoon.
        inscription: The Goat asked the Eagle’s boy to dine, tra-la, and gave him the whole millpond for wine, tra-la.
      key:
        found: A cast list is pasted inside a horned mask.
        inscription: "The Goat: play him as Prince Kozlov, with the limp. The Eagle’s boy: as the Tsar’s inspector, who never got home."
      proof:
        found: A last verse is hidden in the bag of a bagpipe.
        inscription: Under the mill wheel the little seal lies, tra-la. The Goat would give six hundred to shut our eyes, tra-la.
