names:
  laugh: The Temple of the Last Laugh
  shrovetide: The House of Endless Shrovetide
  masks: The Sanctuary of the Burnt Masks
  topsy: The Topsy-Turvy Temple

approaches:
  swings: Empty swings are going to and fro at the edge of a deserted fairground. The temple behind them is painted in motley, and its doorway is a mouth, laughing or being sick.
  straw: Straw women stand along the road, each a little more burnt than the last, pointing the way. You smell pancakes, and then see a stone temple with motley domes and a gaping mouth for a door.
  tune: A bagpipe is playing somewhere ahead, the same eight bars, and you notice that you are walking in step. The path round the temple has been danced into a ditch, and ends at a doorway shaped like a mouth.

builders:
  banned:
    text: In 1648 the Tsar banned minstrels, and five cartloads of their fiddles were burnt. They fled here and built a temple to the Red Fool, who rose laughing from that fire.
    rumour: When they burnt the minstrels’ fiddles, something danced out of the fire. That’s who the place is for.
    found: A charred fiddle lies here with writing on its belly.
    inscription: "By decree, no laughing on the face of the earth. Very well: we have dug underneath it."
    object: a charred fiddle with writing on its belly
  wager:
    text: A minstrel made Death laugh, and won a year for every time he could do it again. His troupe built a temple to the Red Fool as a place to rehearse.
    rumour: Death used to go there once a year, to see the show. She had her own cushion.
    found: A playbill is daubed on the wall in beetroot juice.
    inscription: Tonight and yearly, for one spectator! She laughed once, the first year, and we live on that. She has sworn off jokes since.
    object: a playbill daubed in beetroot juice
  boyar:
    text: A boyar who had never once laughed promised his estate to whoever could make him. The minstrels buried him alive for a joke, heard a chuckle, and spent the money on a temple to the Red Fool.
    rumour: It’s built on top of a boyar. Put your ear to the ground and he’s still giggling.
    found: A mock epitaph is cut into the floor.
    inscription: Here lies our benefactor, who got the joke at last. Built with his money, to the Fool who thought of it.
    object: a gingerbread tombstone with a mock epitaph

falls:
  effigy:
    text: "One year they refused to burn the straw Shrovetide, so that the feast need never end. It has not: they danced until they died, and did not miss a step."
    rumour: It’s still the last night of Shrovetide in there. Has been since my mother was a girl.
    found: A calendar is scratched in the wall, every day the same.
    inscription: Sunday. Sunday. Sunday. Feet worn off. Sunday. Somebody please burn her. Sunday.
    object: a notched calendar stick, every day the same
  funeral:
    text: They played the old game of the mock funeral with a real corpse, who sat up and asked who was next. It was such a success that everybody had a turn.
    rumour: You know the game where one lies down as the corpse and jumps up? They played it properly.
    found: Rules are written on a shroud, beside a set of turnip teeth.
    inscription: The corpse kisses someone, and that one is the corpse too. The game ends when there is nobody left to scream.
    object: a scrap of shroud bearing the rules of a game
  masks:
    text: They wore their masks of devils and dead men past the holiday, and skipped the washing at the ice hole. The masks took root and ate inwards.
    rumour: Mummers must wash in the ice hole after. That lot said it was too cold. Well, they’re colder now.
    found: A birch-bark mask lies here, with writing on the inside.
    inscription: Third week, and it will not come off. I put a finger in at the eyehole and could not find myself.
    object: a birch-bark mask with writing on the inside

hooks:
  gusli:
    text: The steward of a pious boyar offers {fee} gp for the gusli that plays by itself. He says it is to be burnt; his master, who signed the ban on music, cannot sleep without it.
    letter: Whereas devilish instruments are forbidden, and whereas the worst of them, a gusli that plays by itself, remains in the minstrels’ den, zealous persons are sought to seize it. They will have {fee} gp and supplies. It must be brought undamaged, with all its strings, so as to be destroyed the more thoroughly. Come to the garden door after dark. If it knows “The Grey Duck”, that is an aggravating circumstance, and I should be told.
    signed: Steward Panteley, for one who is not named
    prize: The self-playing gusli, a kind of zither, lies here. It knows “The Grey Duck”, and can be carried under one arm.
    seen: A painted *gusli* lies on its back, playing very softly to itself.
    name: Gusli
    answers: It plays any tune or keeps quiet, as asked, and has no power over the dead. Asked who wants it, it sings of a boyar who signed the ban, and used to dance to it.
    catch: However carried, it marches back here rather than leave the temple. It sings that its contract is written on the straw Shrovetide’s pancake, in room {room.stage}.
    release: The gusli’s contract is written on the straw Shrovetide’s pancake. Getting it down and eating it takes 2 rounds. If she burns, it falls clear, and must still be eaten.
    delivered: Panteley pays. That night the boyar dances out of his gate in his nightshirt. His enemies offer the fee again for sworn testimony, which would send Panteley to the rack.
  laughter:
    text: The merchant Sysoy will pay {fee} gp for a clay whistle that holds his daughter’s laugh. He sold it to the minstrels himself, when she was a baby and kept him awake.
    letter: My daughter is nineteen and has never laughed. I have had jesters, a monkey and a Dutchman falling off a ladder. Now I learn, never mind how, that her laugh is kept in the minstrels’ temple, in a clay whistle shaped like a cockerel. I offer {fee} gp and supplies. Her hand is not included, whatever the tales say. Do not blow it on the way, for there is only the one.
    signed: Sysoy Tugoy, of the Cloth Hundred
    prize: The clay cockerel whistle is here, with the laugh inside.
    seen: A clay *cockerel* sits on the floor, shaking with a baby’s muffled laughter.
    name: Cockerel
    answers: It fits in a pocket. Blowing or breaking it loses the laugh and the fee; whoever blows it laughs like a baby for life. Underneath is scratched “Bought of Sysoy, for one quiet night.”
    catch: However carried, it hops back here rather than leave the temple. The Red Fool in room {room.stage} holds the bill of sale, as any of the dead will say.
    release: The Red Fool clutches a bill of sale to his belly. Tickled for 2 rounds, he rips it in his mirth, and the cockerel is free.
    delivered: Sysoy pays. His daughter laughs like a baby for three days, then asks who sold her laugh. Told the truth, she leaves home; told a lie, she believes it.
  partner:
    text: Foma, an old clown, offers {fee} gp for whatever is left of his partner Yeryoma, who went to join the cult. Foma was invited, and sent him instead.
    letter: "Thirty years we worked together: I asked, and Yeryoma answered. Then he went off to the Fool’s temple in the middle of a joke. I still go out at fairs and say “Why does the governor’s goat wear boots?”, and then I stand there. People have thrown me {fee} gp over the years, from pity. Take it, and supplies too. Bring him back, or at least the part that answers."
    signed: Foma, half of Foma and Yeryoma
    prize: Yeryoma’s skull lies here, and fits in a bag. It chats willingly, but saves the answer about the goat for Foma.
    seen: A *skull* in a clown’s cap lies with its jaw open, plainly waiting for its cue.
    name: Skull
    answers: He is glad to go. He knows that Foma was the one invited, and calls it Foma’s only good joke. He died in his first week, and knows nothing useful about the temple.
    catch: "He is booked to appear: however carried, he rolls back here rather than leave the temple. He says that his name must be taken off the bill, in room {room.stage}."
    release: "A placard, “Next: Yeryoma”, hangs high over the Red Fool. Getting it down, by any means, takes 2 rounds and frees the skull."
    delivered: Foma pays, and asks about the goat. “To leave the same tracks as her master,” says the skull. Both are arrested, perfectly happy. Bailing them costs half the fee.

false_rumours:
  dance: Keep dancing and they can’t touch you. It’s only when you stop.
  backwards: Everything’s backwards there. The poison heals and the healing draughts kill.
  knives: Their swords are all wooden, stage stuff. Let them hit you, it’s part of the show.
  mask: Put on any mask you find there and you can see through walls.
  hat: Drop a coin in the first dead man’s hat and you’re a paying guest, safe till morning.

rulers:
  jester:
    name: Vavila the Tickler
    gender: m
    text: The cult’s first fool, who never once lost an audience. He has made sure of it by killing them, and the dead must laugh whenever he pauses.
    look: A grin cartwheels out of the dark, and a man in a belled cap gradually catches up with it. He flexes his long fingers.
    voice: Fast and coaxing, with a pause left for the laugh. “What has ten legs and will never leave? No, go on, count yourselves.”
    desire: "A new prank to play on Death. Spoken jokes will not do: he knows them all."
    terms: Give him the scythe from room {room.tiring}, then tell Auntie Death to her face; she offers nothing while he has it. When the party returns, he stops the clock and gives the prize, not the hoard.
    spent: If Auntie Death has her scythe, someone must whip away her cushion (no roll). She warns that it costs 2 CON for good, and that she will then spare nobody.
    provoked: He is refused, or anyone lights the straw Shrovetide, or frees or snatches the prize, before paying. Paid or not, he guards the hoard. Pratfalls he only criticises.
    what_ifs:
      back:
        plan: Give Vavila the scythe, then take it back
        text: He leans it on the Red Fool. Taking it starts the fight, and the clock resumes. Auntie Death finds this very funny, and her offer stands.
    tactics: He attacks by tickling each character in turn, the sternest first. The first time that three close on him, he takes a pratfall instead. The Red Fool guffaws, and the next hit on Vavila misses.
    weakness: Yawn and say “Heard it” (an action, no roll). For a round his hits on that character do damage, but drain nothing. Once, when two yawn together, he loses his next two actions.
    rumour: Vavila’s still performing. They find his audiences in the morning, smiling, with their ribs broken from inside.
    clues:
      nightmare:
        found: A bad dream is written down inside a fool’s cap.
        inscription: Dreamt it again. I, Vavila, come out, and they all yawn and say “Heard it”, and I can see through my hands.
        object: a fool’s cap with a bad dream written inside
      words:
        found: A rule of the house is painted on a burst tambourine.
        inscription: Vavila’s spectators may scream, faint or die. They may not yawn and say “Heard it”, least of all together.
        object: a burst tambourine painted with a rule of the house
      grandmother:
        found: A survivor has scratched her story in the wall with a knitting needle.
        inscription: He tickled the whole village to death but Granny. She yawned and said she had heard it, and his fingers slid off.
        object: a survivor’s story, scratched on a spindle
    camps: The Mummers dread his criticism and the Gawkers his fingers. He is glad of the clock, for he needs fresh stooges.
    hint: Yawn at him, dear, and say ‘Heard it’. He can’t get a grip then. Two together, and he forgets his act.
    warning: If he falls, nobody in the province will find anything funny for a year.
    slain: Nobody in the province finds anything funny for a year, and the weddings are dreadful. If the straw Shrovetide burnt, the Mummers drop and the dead Gawkers walk home. If not, the touring show keeps spring away.
    bargain: Vavila tells the joke at every fair, with names. If he kept the scythe, by autumn the old and sick are begging to die. Unless the straw Shrovetide burnt, the show tours and keeps spring away.
  bearward:
    name: Sergach the Bear-Leader
    gender: m
    text: A bear-leader who changed places with his bear so often that he lost track. He ate the other, whichever it was, and now teaches people tricks.
    look: A huge man in a bearskin rocks from foot to foot, a broken chain hanging from his nose. He holds out a row of new iron rings.
    voice: A showman’s patter that keeps sliding into a growl. “Up on your hind legs, my beauty. It only hurts the first year.”
    desire: A new act, with a bagpipe and a living dancer.
    terms: Give him the bagpipe from room {room.gallery}, unburst, which turns both camps hostile. A volunteer then wears his nose ring for life (−2 CON). He stops the clock and gives the prize, not the hoard.
    spent: If the bagpipe is burst, or given to the Mummers, he does without music, but the volunteer stays here for ever.
    provoked: He is refused, or anyone lights the straw Shrovetide, or frees or snatches the prize, before paying. Paid or not, he guards the hoard and his coffin.
    what_ifs:
      dancer:
        plan: Offer Sergach some other dancer
        text: "He has plenty of the dead, and is tired of animals. But he likes a double act: with the bagpipe, two characters may take a ring each, for −1 CON apiece."
    tactics: "He opens with his gaze, on the strongest, who does nothing but dance while charmed. Then he attacks whoever last hurt him. The first time that three close on him, he sweeps a paw instead: each of them makes a Ref save or falls."
    weakness: "Beat time on a shield, or anything, and call “Show us, Misha, how…”, naming any scene (an action). His training holds: he loses his next action miming it. It works twice, with different scenes."
    rumour: It’s the bear-leader who runs things there, or else the bear. Whichever it is drinks blood.
    clues:
      patter:
        found: A showman’s patter is burnt into a wide leather collar.
        inscription: Show us, Misha, how girls paint their faces! Show us, Misha, how boys steal peas! Sergach never refuses, if you beat time.
        object: a wide leather collar with a showman’s patter burnt in
      which:
        found: The drummer boy’s note is tied to a drumstick.
        inscription: Sergach says he is the man. But I tapped on a shield and said “Show us, Misha, how granny walks”, and he did.
        object: a drumstick with the drummer boy’s note tied on
      four:
        found: Two dancing bears are drawn on the wall, and a third eating someone.
        inscription: Beat time and say “Show us, Misha, how…”, and Sergach must. Never the same thing twice, and never a third.
        object: a woodcut of two dancing bears, and a third eating someone
    camps: He trains the Mummers with a whip and drank the Gawkers dry long ago. New clowns are new blood.
    hint: Bang a shield, dear, and say ‘Show us, Misha, how…’ anything you like. He has to. Only twice, and never the same.
    warning: If he falls, sixty dancing bears slip their chains, and go looking for the villages that laughed.
    coffin: It is a claw-marked box behind the Red Fool in room {room.stage}, plain to anyone who walks round him. The pyre cannot reach it.
    slain: Every nose ring in the province snaps. Sixty dancing bears are free, and remember each village that laughed. If the straw Shrovetide burnt, the Mummers drop and the dead Gawkers walk home. If not, the touring show keeps spring away.
    bargain: A nose ring never comes out, and its wearer dances whenever a bagpipe plays. By summer Sergach is leading a string of villagers, all growing fur. Unless the straw Shrovetide burnt, the show tours and keeps spring away.
  puppeteer:
    name: Petrushka and His Man
    gender: n
    text: A glove puppet that wore out its puppeteer and kept his ghost on for the legs. It has cast the dead as constables and doctors, and beats them nightly.
    look: A pale man hangs limp from his own raised arm. On the end of it a long-nosed puppet in a red cap squeals a greeting.
    voice: The puppet squeals; the man only mouths “Sorry”. “A pil-grim? A pickled grin? Hold out your hand, dearie, let me try it on!”
    desire: A warm hand to wear it, and a show that can never end.
    terms: Feed it the ember from room {room.tiring}, which turns both camps hostile. One character then wears the puppet for life, and passes to the referee. It stops the clock, and gives the prize and hoard.
    spent: There is none. Once the straw Shrovetide is alight, it will not bargain.
    provoked: It is refused, or anyone lights the straw Shrovetide, frees or snatches the prize, or touches the hoard, before paying.
    what_ifs:
      off:
        plan: Put Petrushka on, then take it off
        text: It comes off only with the hand ({rules.hazards.heavy} damage), which frees the wearer. It coughs up the ember, hops back on its man and attacks. The clock resumes.
    tactics: Man and puppet are one foe. It takes the best-armoured character for a constable, and attacks them. The first time that three close on it, unless held by the nose, it spends its action popping up behind the rearmost, whom it next attacks at +2.
    weakness: Every show ends with the dog. With a sock, mitten or rag on one hand, bark and seize the puppet’s nose (an action, no roll). While the dog does nothing but hold on, for up to 3 rounds, the puppet attacks only the dog, at −4; its hits do damage, but drain nothing. It works once.
    rumour: It’s a doll that rules there. Laugh if you like. It’s the one with the stick.
    clues:
      script:
        found: The last page of a play lies here, much chewed.
        inscription: Petrushka kills the doctor and the constable. Enter the Dog (any mitten), barking, and takes him by the nose. He can only flail. The end.
        object: the last page of a play, much chewed
      burnt:
        found: A spiteful little order is scrawled at ankle height.
        inscription: I have burnt the dog puppet, ha ha! Now it can never end! No mittens in here! No barking! Hands off my nose!
        object: a tiny placard with a spiteful order
      sock:
        found: A stocking with two button eyes holds a note in its mouth.
        inscription: He sleeps; I write left-handed. Anything on a hand is a dog to him, if it barks. The nose. Please.
        object: a button-eyed stocking with a note in its mouth
    camps: It beats Mummers and Gawkers alike, and each camp enjoys half of that. It wants the party in the cast, as constables.
    hint: Put a mitten on your hand, dear, bark, and grab his nose. For a little while he can only flail.
    warning: If it falls, every Petrushka in the land goes limp, and the puppeteers’ families go hungry.
    slain: The puppeteer fades, sighing “At last”. Every Petrushka in the land goes limp, and puppeteers’ families go hungry. If the straw Shrovetide burnt, the Mummers drop and the dead Gawkers walk home. If not, the touring show keeps spring away.
    bargain: "The show will never end: it tours the villages and keeps spring away. By June, in the snow, the puppet has cudgelled a real constable, and its wearer is wanted in four towns."

secrets:
  forgive:
    text: The dead can be let go as Shrovetide ends, with forgiveness. Bow to one and say “Forgive me”; when it croaks the same, answer “And I forgive”. It takes an action. One of up to 2 hit dice falls to dust; a greater one loses its next action, once.
    rumour: They don’t want to be dancing, you know. Look at their eyes, those that have any.
    clues:
      order:
        found: The days of the feast are listed round a cold griddle.
        inscription: Meeting, games, feasting, revels, and last the asking of pardon, when all go home. We never got to the last.
        object: a pancake turner listing the days of the feast
      first:
        found: A plea has been stamped into the floor by dancing heels.
        inscription: We are too ashamed to begin. Bow, somebody, and say “Forgive me” first, and we will say it back.
        object: a worn-out boot sole with a plea on it
      answer:
        found: Words are traced in a man-shaped heap of dust.
        inscription: This was my brother. He asked my pardon, I said “And I forgive”, and he lay down at last.
        object: a pouch of dust with a label
    hint: Bow to one and say “Forgive me”, dear. When it asks the same, forgive it. The small ones come straight to me.
  song:
    text: "The minstrels’ silliest song is a record of a real crime: the governor, Prince Kozlov, drowned the Tsar’s inspector and sank his seal under the mill wheel. The prince will pay 600 gp for silence, and his rivals 400 gp and a favour for the tale."
    rumour: Why did the governor hunt those minstrels so hard? Nobody hangs forty men over a song about a goat.
    clues:
      verse:
        found: A verse is carved on a painted wooden spoon.
        inscription: The Goat asked the Eagle’s boy to dine, tra-la, and gave him the whole millpond for wine, tra-la.
        object: a painted spoon with a verse carved on it
      key:
        found: A cast list is pasted inside a horned mask.
        inscription: "The Goat: play him as Prince Kozlov, with the limp. The Eagle’s boy: as the Tsar’s inspector, who never got home."
        object: a horned mask with a cast list pasted inside
      proof:
        found: A last verse is hidden in the bag of a bagpipe.
        inscription: Under the mill wheel the little seal lies, tra-la. The Goat would give six hundred to shut our eyes, tra-la.
        object: a reed pipe with a last verse rolled inside
    hint: Prince Kozlov drowned the Tsar’s inspector; I was there. The seal is under the mill wheel, and he’d pay to hush it.

situation: It is the last night of Shrovetide here, as it is every night. The dead Mummers will not stop the show; the dead Gawkers want to burn the straw Shrovetide, an effigy, and go home. Auntie Death came to close the place, and had her scythe stolen. Whoever stays too long joins the cast.

side_way: A painted backside marks the performers’ way in. Anyone who circles the temple sees it.

rooms:
  mouth:
    name: The Fool’s mouth
    sign: fresh air, a muffled giggle
    empty: The doorway is a mouth, with oak *teeth* above and below. Over it is written “Arse first, honoured guests”. A red stone *tongue* paves the way in, and somebody buried under it is giggling.
    occupied: "{Monsters} {n:waits|wait} inside a huge mouth with oak *teeth*, inscribed “Arse first, honoured guests”. A red stone *tongue* paves the way in, and somebody buried under it is giggling."
    peace: "{n:It demands|They demand} a forfeit for admission: one character’s weapon or lantern, for good."
    things:
      teeth:
        name: Teeth
        text: "They snap at anyone who goes in or out facing forwards: Ref save or {rules.hazards.light} damage. Walking backwards is safe, and so is propping them with a pole, which is then stuck."
        nook: Between two of the lower teeth
      tongue:
        name: Tongue
        text: A boyar lies under it for good, harmless and ticklish. Stamp, and he shrieks out the customs of both camps, begging for mercy. {noise}
        cache: In a hollow under the tongue’s tip
  icehole:
    name: Ice hole
    sign: frost, clicking needles
    empty: A snub-nosed *old woman* sits knitting on a velvet cushion. She is very thin, and flames lean away from her. At her feet a black *ice hole* steams in the floor.
    occupied: "{Monsters} {n:stares|stare}, from a safe distance, at a very thin, snub-nosed *old woman*. She knits on her velvet cushion and takes no notice. At her feet a black *ice hole* steams in the floor."
    peace: "{n:It asks|They ask} whether she is real. Whoever touches her to see takes {rules.hazards.light} damage from the cold, and all may pass."
    things:
      woman:
        name: Old woman
        text: "This is Auntie Death. She greets each character by name, and talks to anyone who will hold her wool. Nothing hurts her or draws her away: she sits knitting here until sunrise, scythe or no scythe."
        nook: Among the old woman’s spare wool
      hole:
        name: Ice hole
        text: "A neck-deep well, for washing off the holiday. Each character may plunge once: they take {rules.hazards.light} damage from the cold, and you untick 1 box."
        cache: On a ledge inside the ice hole
  tiring:
    name: Dressing room
    sign: soot, beetroot, a small chuckle
    empty: Motley and horned masks hang drying from a long *scythe*, laid across two pegs. Below it, in a clay pot, one red *ember* chuckles to itself, ringed with buckets of water.
    occupied: "{Monsters} {n:rehearses|rehearse} a death scene, badly, under a *scythe* hung with motley and masks. In a clay pot, one red *ember* chuckles at the performance, ringed with buckets of water."
    peace: "{n:It asks|They ask} the living how dying is done. Someone must demonstrate, with real blood ({rules.hazards.light} damage), to earn the party passage."
    things:
      scythe:
        name: Scythe
        text: It is Death’s, takes both hands, and wounds only its wielder ({rules.hazards.light} damage). A label says “Clothes rail. Replace if taken”. Mummers let their allies have it, or whoever leaves a weapon. They attack anyone else seen with it.
        nook: Among the motley hung on the scythe
      ember:
        name: Ember
        text: The Gawkers want it, to burn the straw Shrovetide. Nothing puts it out, and its pot takes one hand. Only the Mummers’ allies may take it. Anyone else is attacked if seen with it, and unless gagged it yells “Thief!” when lifted. {noise}
        cache: Behind the water buckets
  gallery:
    name: Spectators’ hall
    sign: nutshells, a smothered tune
    empty: Rows of *benches* stand knee deep in nutshells, their seats worn into hollows. One lies upside down, weighted with stones. Beneath it a squashed *bagpipe* is still wheezing the same eight bars.
    occupied: "{Monsters} {n:slumps|slump} on worn *benches*, knee deep in nutshells, clapping wearily at nothing. One bench is upside down and weighted with stones. Beneath it a squashed *bagpipe* wheezes the same eight bars."
    peace: "{n:It begs|They beg} to hear something dull. Two turns of talk about crops, prices or ailments, without one joke, buys passage."
    things:
      benches:
        name: Benches
        text: Every seat is carved with its owner’s name and village, and “Back soon”. Whoever sits makes a Will save, or claps helplessly for a turn.
        nook: Among the nutshells in the front row
      bagpipe:
        name: Bagpipe
        text: The Mummers want it. Any blade bursts it, even where it lies. Gawkers attack anyone seen carrying it whole. Pulled out ungagged, it shrieks with joy. {noise}
        cache: Behind the upturned bench
  stage:
    name: The Fool’s stage
    sign: dry straw, an expectant hush
    empty: A giant *straw Shrovetide* stands on an unlit pyre, holding a pancake. Opposite squats the wooden *Red Fool*, hands on his belly, waiting for somebody to fall over. A long showman’s *hook* leans on his knee.
    things:
      straw:
        name: Straw Shrovetide
        text: Only the ember lights her (an action, no roll, even thrown). Sparks do {rules.hazards.light} damage to all here, Ref save for none. The clock stops. Mummers now attack on sight; Gawkers stand aside, unless the ruler calls. Sunrise ends the show, not its ruler.
      fool:
        name: Red Fool
        text: "Only a deliberate pratfall (an action, {rules.hazards.slight} damage) makes him guffaw: the next hit on any companion misses. He laughs once for each character."
        cache: Between the Red Fool’s feet
      hook:
        name: Hook
        text: It hauls bad acts off. Anyone can attack with it. A hit does no damage, but drags the target 10 ft and spoils its next attack (−4). It snaps after the second hit.
  pancakes:
    name: Pancake kitchen
    sign: hot butter
    empty: "A *griddle* as wide as a cartwheel spits on the stove. Beside it, *batter* heaves in a tub, on which is written: “The first pancake is for the dead.”"
    occupied: "{Monsters} {n:scrapes|scrape} yet another burnt lump off a huge *griddle*, and {n:moans|moan}. Nearby, *batter* heaves in a tub, on which is written: “The first pancake is for the dead.”"
    peace: "{n:It begs|They beg} for a proper pancake, for dead hands cannot cook. Only the first will do, so the party loses the use of that."
    things:
      griddle:
        name: Griddle
        text: Frying takes a turn, and a Ref save or {rules.hazards.slight} damage. The first pancake, offered to any band, keeps it weeping and harmless for a turn, unless attacked. Later ones are only pancakes.
        cache: Under the griddle
      batter:
        name: Batter
        text: Its lid lies beside the tub. Left uncovered, it fills the room 3 turns after the party first enters; wading through then takes a turn.
        nook: Behind the tub of batter
  pole:
    name: Greasy pole
    sign: rancid lard
    empty: A greased *pole* rises twenty feet into a painted sky. At the top, a pair of red *boots* is tapping impatiently. The floor around is dented with the shapes of people.
    occupied: "{Monsters} {n:slides|slide} slowly down a greased *pole*, and at once {n:starts|start} up again. Twenty feet above, under a painted sky, a pair of red *boots* is tapping impatiently."
    peace: "{n:It asks|They ask} for a leg up, which takes a turn. {n:It wins|They win} the boots, and {n:dances|dance} harmlessly ever after."
    things:
      pole:
        name: Pole
        text: "Each character may try one climb: a Ref save, at +4 without armour, or a fall for {rules.hazards.light} damage. Felling the pole takes a turn and a blade. It lands with a crash. {noise}"
        cache: Under the boards at the pole’s foot
      boots:
        name: Boots
        text: "They dance their wearer out of trouble: AC is 1 better, and pits never spring underfoot. The wearer cannot stand still, sneak or shoot. At sunrise they wear through."
        nook: On the floor below the boots
  swing:
    name: Swing hall
    sign: creaking ropes
    empty: "An empty *swing* sweeps the length of the room. At the top of each stroke it passes clean through the ceiling. A *signboard* says: “See the world! Hold tight.”"
    occupied: "{Monsters} {n:pushes|push} an empty *swing*, and {n:looks|look} round hopefully at you. At the top of each stroke it passes clean through the ceiling. A *signboard* says: “See the world! Hold tight.”"
    peace: "{n:It only wants|They only want} somebody to push. One character must ride, and is pushed hard: the save is at −2."
    things:
      swing:
        name: Swing
        text: Each character may ride once, and see from above all that is in plain sight in one room of their choice. The rider makes a Fort save or falls, for {rules.hazards.heavy} damage.
        nook: Tied beneath the swing’s seat
      sign:
        name: Signboard
        text: "Small letters add: “Cowards may be tied on.” Tying and untying a rider takes a turn, and no save is needed."
        cache: Behind the signboard
  masks:
    name: Mask store
    sign: scorched birch bark
    empty: "Scorched birch-bark *masks* cover the walls: goats, devils, dead men. Pale roots dangle from their insides, and stir as you pass. A *mirror* has been turned to the wall."
    occupied: "{Monsters} {n:tries|try} on scorched *masks*, one after another, tearing each off with a sound like pulled turnips. Pale roots dangle from the insides. A *mirror* has been turned to the wall."
    peace: "{n:It has forgotten its face, and asks|They have forgotten their faces, and ask} for one. Drawing a kind likeness takes a turn; showing the mirror starts the fight."
    things:
      masks:
        name: Masks
        text: "A wearer owes Mummers no toll, but is no ally; Gawkers attack. After a turn a mask has rooted: tearing it off does {rules.hazards.light} damage. It floats off in the ice hole, room {room.icehole}."
        cache: Behind the largest mask
      mirror:
        name: Mirror
        text: It is hand-sized steel, and may be taken. It shows a masked face with the roots growing in.
        nook: Behind the mirror
  funeral:
    name: Mock funeral
    sign: fresh planks, raw turnip
    empty: "An open *coffin* stands on four wooden legs in bast shoes, shifting from foot to foot. On its pillow lies a set of *turnip teeth*, and a label: “Who’s next?”"
    occupied: "{Monsters} {n:wails|wail} over an empty *coffin*, which stands on four legs in bast shoes. A set of *turnip teeth* is held out to you. The funeral lacks a corpse."
    peace: "Someone must lie in the coffin for a turn, then be kissed goodbye: Fort save or {rules.hazards.light} damage. All may then pass."
    things:
      coffin:
        name: Coffin
        text: Told “Carry me out”, it trots once to room {room.stage} and back, taking 2 turns. Its one rider, shut in, sees each room through a knothole. Doors open for it alone, and the dead bow.
        cache: On the floor between the coffin’s legs
      teeth:
        name: Turnip teeth
        text: The coffin moves only for a rider who wears them. They make the wearer cold and stiff for 6 turns, so that they act last in every round.
        nook: Inside the coffin
  goat:
    name: Beast pen
    sign: goat, a slow drum
    empty: A live *nanny goat* in a headscarf sits in a bear’s cage, beating a *drum* with one hoof. She has the look of someone who has seen every act.
    occupied: "{Monsters} {n:shuffles|shuffle} round a bear’s cage in a wretched dance. Inside, a live *nanny goat* in a headscarf beats a *drum* with one hoof, and watches without mercy."
    peace: "{n:It gasps|They gasp}, “Stop her!” Two rations keep her busy, and {n:it sinks|they sink} down gratefully."
    things:
      goat:
        name: Nanny goat
        text: The cage is only latched. She never fights. Fed a ration, she follows the party and balks at the next pit, then eats a scroll or a rope and leaves.
        cache: At the back of the cage
      drum:
        name: Drum
        text: It may be taken. In any hands but hers it is an ordinary drum.
        nook: Under the drum
  topsy:
    name: Upside-down room
    sign: dripping, upwards
    empty: A laid *table* stands on the ceiling, its candles burning downwards. A *jug* hangs from it within reach, mouth down and full. On the jug is painted “Your bad health!”
    occupied: "{Monsters} {n:dines|dine} at a *table* on the ceiling, and {n:calls|call} down, “Goodbye! Do go away!” A *jug* hangs within your reach, mouth down and full, painted with the words “Your bad health!”"
    peace: "{n:It means|They mean} the opposite of every word. Answer with warm insults, and have one guest drink; any courtesy starts the fight."
    things:
      table:
        name: Table
        text: Its food is painted wood. Anything taken from it falls upwards for ever, and is lost if let go outdoors.
        cache: In the corner below the table
      jug:
        name: Jug
        text: It holds three draughts. A drinker falls to the ceiling ({rules.hazards.light} damage, unless held) and walks there for 6 turns, clear of pits; melee with the floor is at −2, both ways.
        nook: Tied to the jug’s handle
  fiddles:
    name: Fiddles’ graveyard
    sign: old smoke, a plucked string
    empty: Five *carts* stand in a row, heaped with burnt fiddles, each fiddle under a tiny shroud. On the last lies one whole *fiddle* with a single string, labelled “For the slow tune”.
    occupied: "{Monsters} {n:stands|stand} bareheaded by five *carts* of burnt fiddles, not joking at all. On the last cart lies one whole *fiddle* with a single string, labelled “For the slow tune”."
    peace: "{n:It asks|They ask} for respect. The party must stand bareheaded for a turn, and lay a weapon or 10 gp on a cart."
    things:
      carts:
        name: Carts
        text: The charred fiddles crumble at a touch. Rummaging roughly sets them all screaming, once. {noise}
        cache: Under the first cart
      fiddle:
        name: Fiddle
        text: Anyone can play it, once; then the string breaks. Its tune is so sad that you untick 3 boxes. The player weeps for 6 turns, at −2 to hit.
        nook: Beneath the whole fiddle
  jokes:
    name: Joke cellar
    sign: brine, a faint “ha”
    empty: Old jokes are pickled here in *casks*, their grey beards trailing out through the bungholes. One small *keg* is chained shut, and marked with a skull that is splitting its sides.
    occupied: "{Monsters} {n:combs|comb} the long grey beards that trail from *casks* of pickled jokes. A cask mumbles, “Have you heard this one?” One small *keg* is chained shut, and marked with a laughing skull."
    peace: "{n:It is|They are} sick of that joke. Someone else must hear it out: 1 turn on a Will save, otherwise 3."
    things:
      casks:
        name: Casks
        text: Opened, each tells its joke and dies. “Why so sad, Ivan?” “Buried my mother-in-law.” “And why so dirty?” “She struggled.” The rest are worse.
        cache: Behind the oldest cask
      keg:
        name: Keg
        text: "Its label warns “Stop your ears”. It can be carried. Smashed, it tells one killing joke: all in the room who can hear, living or dead, take {rules.hazards.heavy} damage, Will save for half."
        nook: Wedged under the keg’s chain

camps:
  first:
    name: Mummers
    mark: in {n:a goat mask|goat masks}
    text: The troupe. They know that they will be plain corpses once the show ends, so they are desperately funny, all the time.
    speaker: Prokhor the Goat, who bows after every sentence
    wants: Their bagpipe, which the Gawkers are smothering in room {room.gallery}. Without it the dancing flags, and the audience has begun to think.
    asks: Bring back the bagpipe, then play it for a turn. They admit that the tune takes 2 CON from the piper, for good. No tune, no alliance.
    gives: "They teach the Switch: three times tonight, before a foe rolls to hit, a willing companion in sight may swap places with its target and face the attack. The Gawkers attack on sight."
    peace: "{n:It tumbles|They tumble}, then {n:holds|hold} out a hat. Everyone must applaud, and put in 10 gp or a piece of gear."
    ending: The piper hears those eight bars for life, and wakes after every Shrovetide in a distant ditch, with a hat full of coppers.
  second:
    name: Gawkers
    mark: in {n:a holiday sheepskin|holiday sheepskins}
    text: Villagers who looked in for a minute. They cannot leave before the end, have clapped their hands to the bone, and loathe anything amusing.
    speaker: Goodwife Glafira, who left a pot on the stove
    wants: The ember that the Mummers guard in room {room.tiring}. It alone can burn the straw Shrovetide in room {room.stage}, and let them go home, dead.
    asks: "Show them the ember, and burst the bagpipe while it begs for mercy. The ember stays with the party: they dare not light the fire themselves."
    gives: "Twice tonight, when a character whistles (no action), they boo through every wall: one foe of the party’s choice loses its next action. The Mummers attack on sight."
    peace: "{n:It asks|They ask}, “Is it nearly over?” Say “Nearly”, without smiling, and hand over a ration each for the wait."
    ending: Whenever the show ends, the Gawkers tell their horrified families whom to thank. Glafira sends the party what was in the pot.

figure:
  name: Auntie Death
  text: The parish’s Death came last week, dozed off, was robbed, and is ashamed to complain. Without her scythe, only violence kills hereabouts. Blows cannot hurt her, but forfeit her help.
  voice: Cosy and a little deaf; she measures people for her knitting. “No hurry, dear. You’re not till later.”
  wants: Her scythe, from room {room.tiring}. With it, she admits, she will take eleven overdue villagers at sunrise. One is a boy of six, “and nobody’s offered him any years”.
  knows: The show is swallowing the party; the ice hole washes some off. Unless the straw Shrovetide burns, it will tour the villages and keep spring away. She knows what each camp wants and asks.
  offers: She will look away, once; choose now. Either the child lives, or tonight’s first dead character, now or later, gets up with 1 health and at least one level.
  ending: Death makes her rounds, and ten old people thank her. The child goes too, unless the party saved him.

clock:
  name: Joining the cast
  text: The party is turning into clowns. The ice hole in room {room.icehole} wins time. Burning the straw Shrovetide in room {room.stage}, or paying (not ending) the ruler, stops the clock; its marks fade by sunrise.
  steps:
    cheeks:
      seen: Red circles appear on your cheeks, and will not rub off. Someone calls, “New clowns, ready by morning!”
      text: "An unseen crowd now watches the party. It roars at every natural 1 that a character rolls: tick a box."
    bells:
      seen: Your clothes break out in patches of red and yellow. Little bells bud along the seams.
      text: The party jingles, and can neither sneak nor surprise, though theft by distraction still works. Plucked bells grow back.
    feet:
      seen: The tune has got into your legs. Your toes lengthen and begin to curl.
      text: A character who misses in melee by 5 or more falls over comically. Getting up takes their next move; until then foes have +2 to hit.
    props:
      seen: Your weapons feel light. The steel has a grain to it, and smells of paint.
      text: "The party’s weapons are turning into props: −2 damage, to a minimum of 1. Magic ones still count as magic. They recover outside."
    masks:
      seen: Your faces stiffen into birch-bark grins. A voice calls, “New clowns, on in a moment!”
      text: After 3 turns, unless the clock stops, anyone who is inside or comes back joins the Mummers for ever. Those who stay out keep only red cheeks.

what_ifs:
  gag:
    plan: Gag the ember or the bagpipe
    text: Any rag keeps either quiet. It can then be stolen as usual, and carried unseen under a cloak.
  both:
    plan: Make peace between the camps, or serve both
    text: No peace is possible. But allied Mummers lend the ember, supposing that it is for juggling. The fire makes them hostile, yet the party keeps the Switch, and no band answers the ruler’s call. The Gawkers give no reward.
  mend:
    plan: Burst the bagpipe, then patch it
    text: A turn’s sewing makes it whole, though it bears a grudge. Even hostile Mummers will deal for it. The Gawkers hear it, turn hostile and boo no more.
  fire:
    plan: Try other fire, or carry the Shrovetide off
    text: Other fire, even magical or kindled from the ember, only warms her pancake. She cannot be moved, and pulled straw grows back.
  more:
    plan: Ask more of Auntie Death
    text: She reaps nobody here while the show lasts, least of all the ruler. But she will both raise a character and spare the child, if somebody gives the boy ten years (−2 CON for good).

fled: Unless the straw Shrovetide was burnt, the show goes on tour, and spring comes to no village where it plays. Either way, strangers laugh at the party’s gravest words for a year.

slipped: If the straw Shrovetide was burnt, the Mummers drop at sunrise and the Gawkers walk home, dead. If not, the show goes on tour, and spring comes to no village where it plays.

relic:
  name: The Fool’s Bladder
  text: A bull’s bladder on a stick, with three peas inside. Once a day, a creature hit with it takes no damage but drops whatever it holds and loses its next action. It rattles whenever its owner tries to be dignified.

pits:
  lid:
    painted:
      seen: "{Where}, a black *hole* is painted on the floor, rather badly."
      name: Hole
      text: It is painted on canvas, over a real one. A pole shows it; walk round.
    pancake:
      seen: "{Where}, a *pancake* ten feet wide lies sagging on the floor."
      name: Pancake
      text: Lifting its edge shows the drop. There is a ledge along one side.
    trap:
      seen: "{Where}, a chalked *square* on the boards says “Devil exits here”."
      name: Square
      text: A stage trapdoor, which gives under a pole. Keep outside the chalk.
    danced:
      seen: "{Where}, the *planks* have been danced as thin as paper."
      name: Planks
      text: They boom when tapped. A row of nail heads marks a safe joist.
  object:
    purse:
      seen: A fat *purse* lies on the floor, with a string attached.
      name: Purse
      text: "Lifting it springs the pit. The string runs down a crack, and can be cut. The purse holds a note: “Fool.”"
    stool:
      seen: A cushioned *stool* is labelled “For our dearest guest”.
      name: Stool
      text: Sitting on it or moving it springs the pit. One leg passes through the floor, as a look underneath shows.
    nose:
      seen: A wooden *nose* sticks out of the wall, over the words “Don’t pull”.
      name: Nose
      text: Pulling it springs the pit; a greased rod shows up one nostril. It is the only honest notice in the place.
  below:
    plain: a stage devil’s pit, its mattress removed
    spiked: a pit of jugglers’ knives, points upwards
    bottomless: a shaft where laughter falls and never lands
    chamber: a prop cellar painted as Hell
  way_out: A pair of stilts leans in the corner; climbing out takes 2 rounds.

wrappings:
  coins:
    hat: in a minstrel’s collecting hat
    hump: in a strap-on hump
  potions:
    sleeve: in a conjuror’s knotted sleeve
    crock: in a butter crock
  scrolls:
    horn: in a birch-bark trumpet
    stilt: in a hollow stilt
  jewel:
    nose: in a false nose
    pancake: in a folded, leathery pancake
  chest:
    puppets: in a puppeteer’s travelling box
    horse: in the belly of a hobby horse

secret_doors:
  painted: a crudely painted door has real hinges; push
  ribs: a painted fat man quivers; tickle his ribs
  notice: a notice says “No door here”; knock

true_rumours:
  mummers: If the ones in goat masks hold out a hat, clap and pay. It’s cheaper than the other thing.
  gawkers: Grandad only went to watch. If he asks whether it’s nearly over, say “Nearly”, and don’t you smile.
  death: Nobody’s died here all week, not even those who should. A thin old body went in there, and hasn’t come out.
  cast: Stay too long and you’ll grow bells. My cousin ducked in their ice hole, and got out with just the cheeks.
