names:
  mistress: The Copper Mistress’s Mine
  lizard: The Pit on Lizard Mountain
  green: The Green Penal Workings
  hope: The Mine of Good Hope

approaches:
  whim: Nine days into the Urals, the streams turn green. A headframe stands among spoil heaps, its horse whim turning with no driver. Below it an adit leads into the mountain, and every stone at the mouth has a lizard on it.
  ridge: The ridge above the mine has a crest like a crown, and the carter swears that yesterday it faced the other way. He sets you down among the spoil heaps, points at the timbered adit, and leaves at a gallop.
  road: The convict road is marked by worn-out bast shoes, all pointing one way. It ends under a leaning headframe, at a timbered adit. The opening is plainly smaller than the road that was built for it.

builders:
  dowser:
    text: A German mining master followed his hazel rod from Saxony until it leapt from his hands and crawled into this mountain. The Tsar gave him hired Saxons and a chain of convicts to dig after it.
    rumour: A German found it with a twig. Our people always knew it was there. That’s why we lived somewhere else.
    object: a hazel fork with a label tied to it
    inscription: Specimen 1. Behaved irregularly. The natives say that the mountain has an owner, but can produce no deed.
  kopecks:
    text: The Tsar needed copper to pay for the Polish war in kopecks. A German master was hired, the jails were emptied, and nobody asked the Mistress, the crowned lizard whose mountain it is.
    rumour: "All the copper money came out of that hole. That’s why it wouldn’t stay in your purse: it was crawling home."
    object: a copper plate stamped with a decree
    inscription: The mountain is the Sovereign’s, with all that is in it. Any other sovereign found inside is to be put to work.
  line:
    text: The mountain’s Mistress let the villagers take copper as far as a green line that she drew with her tail. Then the Treasury sent a German master with convicts, and he moved the line on the plan.
    rumour: Our grandfathers dug there by her leave, a basket a day. Then came a man with a measuring chain.
    object: a small boundary stone with a green stripe
    inscription: This side is yours, that side is mine. I shall not say it twice, for I live too slowly.

falls:
  blast:
    text: A powder charge broke into the Mistress’s own hall while she was changing her skin. She said that those who had seen her so would never rest, and death has made no difference.
    rumour: They blew in her wall and caught her undressed. What would you have done?
    object: a blaster’s powder scoop with words scratched in it
    inscription: Fired at noon. Behind the wall, a lady, forty fathoms long. We took off our caps, but it was too late.
  sentence:
    text: The convicts were sentenced, and the Saxons hired, “until the copper is worked out”. The Mistress heard the paper read, and grows the ore back every night. Nobody’s term has ended.
    rumour: They’re there until the copper runs out. She has a sense of humour, of a stony sort.
    object: a convict’s tin mug, covered in tiny writing
    inscription: Took out nine tubs. By morning, ten had grown. Died on Thursday. Was told that the sentence does not mention it.
  gift:
    text: The Mistress sent a basket of stone berries as a peace offering, and the miners smelted it. That night green fumes filled the workings. She has kept them all, as she keeps everything, in case it improves.
    rumour: She sent them a present, and they melted it down to see what it was worth. Not one came up to breakfast.
    object: a scorched crucible with an assay note inside
    inscription: One basket of berries, very lifelike. Yield, four ounces. The smoke is an unusual colour, and the men are lying down.

hooks:
  sprig:
    text: The court stonecutter Luka offers {fee} gp for a gooseberry sprig carved by the Mistress herself. He has already told the Tsaritsa that he made it.
    letter: To discreet persons. In the copper mine on Lizard Mountain there is a sprig of gooseberries in green stone, with a caterpillar. I require it for comparison with my own, which is very similar and almost begun. I shall pay {fee} gp and furnish supplies. It must reach me before the Tsaritsa’s name day. If there is a maker’s mark on it, do not trouble to be careful with that part.
    signed: Luka Rezunov, master of the Stone Workshop
    prize: The gooseberry sprig is here, all of malachite. The caterpillar is stone too, and is slowly eating a leaf.
    answers: "The sprig fits in a hat. There is a maker’s mark: a lizard’s footprint under one leaf. Scraping it off takes a turn, and the caterpillar calls the scraper names."
    seen: A gooseberry *sprig* of green stone grows from the wall, with a caterpillar on it.
    name: Sprig
    catch: Picked or cut out with its rock, it withers to slag. The caterpillar explains that it is a shoot of the flower in room {room.hall}, and must be parted there.
    release: A green runner leads from the flower’s root into the floor. Twisting it through takes 2 rounds, and does not ring the flower. Far off, the sprig drops unharmed.
    delivered: Luka pays. The Tsaritsa never looks for a mark, and orders a whole bush. Luka comes to the party by night, in tears, and asks the way to the mountain.
  pardon:
    text: The widow Maremyana offers {fee} gp to have her son Senka brought home from the mine. She has petitioned for twenty years, and his pardon has just come.
    letter: Kind people, I have worn out eleven pairs of shoes and four judges, and here is the paper, with the seal. My Senka is in the copper mine, number 88, a quiet boy with a gap in his teeth. They tell me that he is dead, but they have told me all sorts of things. Read him the paper and bring him home. I have sold the house, so there is {fee} gp, and supplies for the road.
    signed: Maremyana, a widow
    prize: Senka is here, long dead, and does not fight. When his pardon is read to him he asks to hear it again, and is then willing to follow the reader.
    answers: "The party has the pardon: “Senka, number 88, is forgiven.” He wears no irons, and can walk home, even by day. Asked about his crime, he says that he killed a pedlar."
    seen: A dead *convict* with the number 88 sits apart, whistling through a gap in his teeth.
    name: Convict
    catch: His ankle has grown into the rock; cutting rock or leg shatters him. He says that the Mistress must see his pardon with her own eye, in room {room.hall}.
    release: Hold the pardon up to the eye for 2 rounds; she is a slow reader. She blinks, and the rock lets Senka go.
    delivered: Maremyana pays. Senka tells her that he did kill the pedlar. She has always known, and sets the table. The pedlar’s brother asks the party where they are lodging.
  die:
    text: A great boyar’s steward offers {fee} gp for a coining die left in the mine. His master struck false kopecks with it, and is now heading the inquiry.
    letter: A person of consequence has mislaid a small iron stamp in the copper mine on Lizard Mountain. It shows a horseman and is of purely sentimental value. Its return will bring {fee} gp, in silver, naturally; supplies will be found under the bridge. You are not to try it on anything. The person is at present occupied in pouring molten lead down the throats of coiners, and would be sorry to meet you in that capacity.
    signed: Nobody, steward to no one
    prize: The coining die is here. Its shank is engraved “Property of Boyar Miloslavsky”.
    answers: It fits in a pocket. Struck on copper, it makes a false kopeck. Everyone knows that Miloslavsky heads the inquiry into false coin, and that the die would ruin him.
    seen: An iron *die* for striking kopecks stands on a stump, ringed by watching lizards.
    name: Die
    catch: "Nothing lifts it or its stump. The lizards hiss that the Mistress holds it out of spite: one of its kopecks is in her eye, in room {room.hall}."
    release: A false kopeck is lodged in the corner of the eye, like grit. Easing it out takes 2 rounds. The mountain sighs, and the die comes loose.
    delivered: The steward pays, and forty petty coiners are executed on Friday. If the party brings the die to the Tsar instead, it earns nothing, but the boyar takes their place.

false_rumours:
  tail: Catch one of those lizards and pull its tail off. It turns to an emerald by morning.
  whistle: Keep whistling underground. The Mistress loves a tune, and holds the roof up to listen.
  flatter: Tell the Mistress any pretty lie you like. She’s only a reptile, she can’t tell.
  water: The green on the walls in there cures everything. My uncle licked some and never complained again.
  german: The dead Germans can’t see you if you wear your coat inside out.

rulers:
  master:
    name: Bergmeister Ulrich Stoll
    gender: m
    text: The German mining master, who does not believe in the Mistress or in life after death. He puts his present condition down to the climate, and takes samples from the living.
    look: A grave man in spectacles is measuring the wall, and standing partly in it. He asks you, without turning, whether you too feel a draught; he has been cold for years.
    voice: Patient and dry, as to a slow pupil. “It is a lizard with a growth. Bring it, and I shall show you the growth.”
    desire: Proof that there is nothing unusual here.
    terms: Bring the crowned Lizard from room {room.sleeping} alive, and hold her while he dissects her. Both camps then attack on sight. He props the roof, which stops the clock, and gives up the prize, but keeps the hoard.
    spent: "If the Lizard is dead or back with her mother, he takes other specimens: all the party’s magic items, and half of everyone’s present health."
    provoked: "He is refused, or before paying anyone strikes the flower, or frees or snatches the prize. Paid or not, he guards the hoard. He allows any use of the throne: mere superstition."
    what_ifs:
      eye:
        plan: Ask Stoll to explain the eye
        text: “A mineral.” He measures it for 2 rounds, noticing only blows. If the prize was freed meanwhile, he then attacks. It works once, before any fight.
    tactics: He attacks whoever last cast a spell, explaining why it cannot have worked, or else the nearest. The first time that three close on him, he strikes the stone flower instead, for a sample.
    weakness: "Point out a sign that he is dead (an action, no roll, once a round). Anything true counts: no breath, no shadow, standing in a wall. Each of three different proofs costs him his next action, and counts as using the weakness. After the third, half health or less ends him."
    rumour: The German still runs it. Nobody’s had the heart to tell him, and he wouldn’t take it from a peasant.
    clues:
      proofs:
        object: a notebook of logic with one page dog-eared
        inscription: I, Stoll, accept nothing on fewer than three proofs. Prove thrice that I am dead, and half a beating will lay me down.
      mirror:
        object: a shaving mirror wrapped in a servant’s note
        inscription: Showed the Bergmeister that he has no breath. He stood dumb. Two more such proofs and a thrashing would finish him.
      doctor:
        object: a pill box with a doctor’s advice in the lid
        inscription: Never let Herr Stoll notice that he has no pulse, shadow or weight. After three such shocks he would not last half a fight.
    camps: The Saxons share his opinions, and the Chained are his equipment. He records the closing of the mountain as an error in the instruments.
    hint: That German doesn’t know he’s dead. Prove it three different ways, give him a good thrashing too, and he’ll lie down.
    warning: If Stoll falls, the mine is written off, and the Treasury will make up its lost copper from the village.
    slain: He says “Ach so”, and goes out. The mountain closes unless the throne stops it. The Treasury makes up its lost copper from the village; if the Mistress has her daughter back, she pays the village’s debt.
    bargain: His props hold. He reports nothing unusual, and the mine is reopened. By spring forty living men are chained below, and the Mistress is cracking every hearth at which the party sleeps.
  overseer:
    name: Kondrat the Knout
    gender: m
    text: The overseer, once a convict himself, who rose by informing. He flogged men until he got a taste for what came out, and now runs the mine as his larder.
    look: A man with slit nostrils and a fine blue coat sits on a coffin, plaiting a whip. An inkhorn hangs at his belt. He asks which of you will tell on the others first.
    voice: Soft and confiding, with the pen already wet. “Nobody’s blaming you, friend. Just tell me who it was, and spell it.”
    desire: That nobody should ever escape, and a fresh denunciation to read.
    terms: Bring the Chisel from room {room.assay}, and sign a denunciation of Agafya; nobody else will do. Irons clamp her down forever, her help is lost, and both camps attack on sight. He gives only the prize; the clock runs on.
    spent: If the Chisel is lost or worn out, he wants Agafya denounced and one character too, who stays here in irons for good.
    provoked: He is refused, or before paying anyone uses the throne, strikes the flower, or frees or snatches the prize. Once paid, he allows the throne, but still guards hoard and coffin.
    what_ifs:
      himself:
        plan: Denounce Kondrat to himself, before any fight
        text: Rules are rules. He questions himself for 2 rounds, enough to free the prize, and notices only blows. Then he acquits himself and attacks the accuser. It works once, and is not his weakness.
    tactics: He opens with his gaze, setting whoever hangs back on the nearest companion. Then he attacks each foe in turn, counting aloud. He moves with his back to the walls, so only two can reach him in melee.
    weakness: Cry “Word and deed!”, with or without the Sovereign, and accuse a companion of anything, true or false (an action, no roll). He loses his next action writing it down, then attacks the accused. He has paper for two.
    rumour: Kondrat the overseer is master there now. He informed on his own mother, and she’d only come to bring him pies.
    clues:
      cry:
        object: a birch-bark note, passed down the chain
        inscription: When Kondrat lifts the knout, shout “The Sovereign’s word and deed!” and accuse a friend. He must stop and write.
      rule:
        object: a page of the overseer’s instructions
        inscription: On the cry “The Sovereign’s word and deed!” the overseer shall drop everything and record the accusation, whatever the danger to himself.
      back:
        object: a broken pick handle with advice carved along it
        inscription: Mitka cried “Word and deed!” and named me. Kondrat bent to write, and I got in two good ones. Worth it.
    camps: He has informers in both camps, and both know it. He welcomes the closing of the mountain, as nobody will ever escape again.
    hint: Yell “Sovereign’s word and deed” and accuse one of your own. He has to write it down. Hit him while he’s spelling.
    warning: If Kondrat falls, his unsent denunciations will blow down to the governor. Nine villagers are named in them.
    coffin: It lies at the foot of the throne in room {room.hall}, stuffed with denunciations. Burning them takes a turn, and he attacks anyone who tries.
    slain: "The mountain closes unless the throne stops it. Unless burnt, his denunciations blow down to the governor. Nine villagers are then arrested, and their families ask the party to stand bail: 100 gp each."
    bargain: "Agafya cannot leave the mine in her irons, and it closes unless the throne stops it. Either way a note comes by winter: he has kept the signatures, and would like more names."
  owner:
    name: Khavronya the Green
    gender: f
    text: The widow of the mine’s leaseholder. She paints herself with verdigris and gives out that she is the Mistress; young men who come to seek their luck do not go home.
    look: A stout lady, painted green, rises from behind the stone flower in a dress of sewn-on scales. She has a stuffed tail over one arm, and waits for you to kneel.
    voice: Grand, until the market woman breaks through. “We are the Mistress of this mountain, mortal. What are you grinning at, you lump?”
    desire: To be believed. The real Mistress keeps a stonecutter, so she must have one too.
    terms: Bring her Danila, who is freed when the Lizard from room {room.sleeping} goes home; he follows anyone who mentions rare stone, whatever Agafya says. Her shawl unravels. Khavronya gives up the prize, keeps the hoard, and cannot stop the clock.
    spent: If Danila is dead or has left the mine, or the Lizard died before he was ransomed, one character must stay in his place for good.
    provoked: She is refused, or before paying a character takes the throne, strikes the flower, or frees or snatches the prize. She always guards hoard and coffin. Enthroning the Lizard suits her.
    what_ifs:
      kneel:
        plan: Kneel, and hail Khavronya as the Mistress
        text: "She simpers, and lets a character sit on the throne before paying. The prize still costs Danila. The real Mistress is watching: tick 2 boxes."
    tactics: She opens with her gaze, ordering the best-looking to carry her tail. Then she attacks whoever last laughed, or else the nearest. She keeps behind the flower, where only two can reach her in melee.
    weakness: "Tell her one way in which the real Mistress is fairer (an action, no roll, once a round). A guess will do. She spends her next action scratching the speaker: {rules.hazards.slight} damage, no roll, no drain. It works three times, with a new comparison each time."
    rumour: My nephew met the Mistress herself, and she smelt of onions. He went back for another look, and that was that.
    clues:
      maid:
        object: a pot of green paint with a maid’s note
        inscription: Never tell madam that the real Mistress is fairer. She forgets all her powers and just scratches.
      suitor:
        object: a young man’s cap with writing in the lining
        inscription: Told the green lady that the true Mistress has a finer waist. She was too angry to bite. Try the eyes next.
      comb:
        object: a stone comb engraved in a beautiful hand
        inscription: A woman in my hall is wearing my face. Tell her how mine is better, and watch her come apart.
    camps: The Chained half believe in her, and the Saxons bow to her as the leaseholder. She claims to be closing the mountain herself.
    hint: That’s no Mistress, that’s Khavronya from the market. Tell her how the real one’s prettier, and she’ll forget everything but scratching.
    warning: Whoever finishes Khavronya will catch the real Mistress’s fancy, and she is jealous for life.
    coffin: It lies under the leaves of the flower in room {room.hall}. It is only painted pine, and the green comes off on the hand.
    slain: The mountain laughs, but closes unless the throne stops it. The Mistress takes a fancy to whoever struck the last blow. Anyone who courts that character will find lizards in the bed.
    bargain: The mountain closes unless the throne stops it. If Khavronya got Danila, he carves her likeness in a nook that no rockfall can reach, and is bloodless by autumn. Agafya follows the party, on foot, with the rolling pin.

secrets:
  sisters:
    text: The lizards can be asked for help. Crumble a ration for them and say “Little sisters, show the way”. For 6 turns they run ahead, and gather round any hidden treasure, pit or secret door that the party nears.
    rumour: Old Yefim never once fell down a hole in there. He never finished his own dinner, either.
    hint: Crumble some dinner for the lizards and say “Little sisters, show the way”. They’ll show every hole and hidden door.
    clues:
      bundle:
        object: a dinner cloth with a wife’s reminder stitched on it
        inscription: Half for you, half for the lizards. And say “Little sisters, show the way”, you rude man.
      rhyme:
        object: a clay whistle with a rhyme round it
        inscription: Crumbs for the green ones, crumbs for the grey. Little sisters, show the way.
      report:
        object: a crumpled page of a Saxon’s diary
        inscription: The natives feed the reptiles and say “Little sisters, show the way”. That they then find every hazard is coincidence.
  blast:
    text: All the dead here remember the Saxon blaster’s warning. Shout “Es brennt!”, and a band throws itself flat for one round, in which the party may strike first or run past. No band is fooled twice.
    rumour: There are two German words that lay the whole mine on its face. I only ever learnt the rude ones.
    hint: Shout “Es brennt”, like the German blaster did, and they all drop on their faces. Each lot falls for it once.
    clues:
      notice:
        object: a tin warning sign in two languages
        inscription: On the cry “Es brennt!” all persons shall lie flat. Being dead is no excuse.
      starling:
        object: a tiny coffin with an epitaph on the lid
        inscription: Here lies our starling, who learnt to say “Es brennt!” and had us on our bellies all day.
      escape:
        object: a filed-through link wrapped in a note
        inscription: Shouted “Es brennt!” and walked out over their backs. Do not try it on the same ones twice.

situation: The dead convicts, the Chained, have caught the little daughter of the Mistress, the great lizard who owns the mountain. She is their hostage; the dead Saxon miners want her as a specimen. Tonight the Mistress is closing the mountain on them all. Agafya, a living woman, has come to fetch her husband first.

side_way: A turn’s climb over the spoil heaps leads to ladders that go down the old hoisting shaft.

camps:
  first:
    name: Chained
    mark: in leg irons
    text: Robbers, runaways and men who stood near them. They share everything, vote on everything, and remember exactly who informed on them.
    speaker: Elder Grishka No-Ears, who is frighteningly gentle
    wants: The Chisel in room {room.assay}. Only Saxon steel will cut their irons, and in irons they cannot leave. The hostage was meant to buy their freedom.
    asks: Wear out the Chisel on Grishka’s irons (2 turns), which frees them all. They say openly that at dawn they will strangle their informers’ families; no plea moves them.
    gives: The Lizard, if asked, and one shackle. Snapped on with any melee hit, once, it stops even the ruler from moving or draining for 3 rounds, but not from attacking. The Saxons attack on sight.
    peace: "{n:It asks|They ask}, “What are you in for?” Everyone names a crime, and the party gives the pot two rations."
    ending: Whatever befell the mine, their ghosts walk out at dawn. Eleven households of informers are found strangled. Every robber in the Urals owes the party.
  second:
    name: Saxons
    mark: in {n:a miner’s hood|miners’ hoods}
    text: Hired miners from Freiberg, clean and punctual. They regard the Mistress, and their own deaths, as Russian superstitions.
    speaker: Surveyor Gottlob, who numbers his remarks
    wants: The crowned Lizard in room {room.sleeping}. Once she is pickled and has a Latin name, there will be nothing left to believe in.
    asks: "Bring the Lizard and drown her in their jar. The Mistress feels it: the clock moves on a step, and confessions no longer set it back."
    gives: "They give two blasting charges (thrown, no roll: {rules.hazards.grave} magic damage to one foe). The Chained attack on sight, and Agafya will not help."
    peace: "{n:It asks|They ask}, “There is no Mistress, ja?” One “ja” satisfies {n:it|them}, but the mountain hears: tick 2 boxes."
    ending: A paper on the specimen reaches Leipzig, thanking the party by name. The Mistress has it read to her. Copper burns their hands for life.

figure:
  name: Agafya, a Wife
  text: Her husband Danila, a dreamy stonecutter who talks only of stone and never fights, went to the Mistress for one lesson, three years ago. Attacked, she leaves and helps nobody.
  voice: Arms folded, unimpressed by marvels. “Forty fathoms long, is she? And can she make a pie?”
  wants: Danila back. Given the Lizard from room {room.sleeping}, she trades her for him at any wall; the clock runs on. Showing the Lizard and swearing to enthrone her also counts.
  knows: Each camp’s wish and custom. That confessing in room {room.adit} slows the mountain. That the throne in room {room.hall} stops it, and exactly what the throne takes and gives.
  offers: Her wedding shawl, which held a man against a mountain. The next two draining hits on its wearer only tear it, and do no harm. Betraying her unravels it.
  ending: Unless the party betrayed them, Agafya marches Danila home. He carves only rolling pins now, and sends the party one each.

clock:
  name: The mountain closes
  text: The Mistress is drawing the rock shut. Confessions in room {room.adit} set the clock back. Seating the Lizard or a character on the throne in room {room.hall} stops it, at a price.
  steps:
    voice:
      seen: The props groan. Every lizard says, in one woman’s voice, “You touched my child. I am closing.”
      text: A character who lies, even to Saxons or the ruler, coughs up a pebble, and cannot speak or cast spells for a turn. The lie may work.
    narrow:
      seen: The walls slide in by a pace, as smoothly as a throat.
      text: Passages take only single file. Two-handed weapons attack at −2 everywhere.
    green:
      seen: Every flame turns green and shrinks. Veins of ore begin to pulse in the walls.
      text: Lights reach half as far, and missiles attack at −2. The ore throbs faster towards room {room.hall}, showing the way there.
    burst:
      seen: The roof sags in folds, down to your shoulders. All through the mine, doors crack like nuts.
      text: Every door and grate, locked or secret, is burst open for good. The living must stoop, and their AC is 1 worse.
    shut:
      seen: The lizards all leave at once. The last one looks back and says, “Run.”
      text: Unless the clock stops, in 4 turns the rock meets. Anyone still inside, Agafya included, becomes an interesting pattern in the malachite.

what_ifs:
  free:
    plan: Just let the Lizard go
    text: "Set loose, or taken outside, she dives into the rock. Danila steps out, and Agafya helps. The clock runs on: only the throne counts as an apology."
  plead:
    plan: Ask the Chained for their hostage
    text: They refuse while in irons. Once freed, they vote, prop the slab and hand her over, if the party swears to keep her from the Germans. They attack oath-breakers on sight.
  fake:
    plan: Pass off a common lizard as the crowned one
    text: A turn’s work on a gold coin makes a crown that fools the Saxons, but never the ruler. They become allies, so the Chained attack on sight. The drowning only ticks 4 boxes, and Agafya still helps.
  threat:
    plan: Threaten the Lizard to make the Mistress obey
    text: "The walls flinch back: untick 4 boxes, once. She grants nothing else, and confessions no longer work. Killing the Lizard moves the clock on a step, and Danila never comes out."
  seat:
    plan: Seat someone else on the throne, or two together
    text: "The Mistress refuses: she has had Danila, owns the dead already, and is a little afraid of Agafya. Two characters who sit down together lose only 1 CON each."

fled: If the clock was stopped, the dead quarrel on. Otherwise by dawn there is only a smooth hillside, and the village loses its living. Years later a polished tabletop reaches Moscow, with everyone who was left inside plainly visible in the grain.

slipped: If the clock was stopped, the mine stays open and the dead quarrel on; a daughter returned earns the village free copper. Otherwise it shuts on everyone inside, and the village goes hungry.

relic:
  name: The Mistress’s Glove
  text: A green glove, scaled and warm. Once a day its wearer can reach through stone, as far as the shoulder, and draw back whatever one hand holds. If the wearer tells a lie, it is stone until dawn, hand included.

rooms:
  adit:
    name: Adit
    sign: a dry rustle, and daylight
    empty: An ore *tub* is jammed between props that are bending inwards. Hundreds of *lizards* cover the walls, all with their heads cocked to listen. Above them is scratched, “She takes truth for toll.”
    occupied: "{Monsters} {n:strains|strain} at an ore *tub*, jammed between props that are bending inwards. Hundreds of *lizards* listen from the walls, under the scratched words “She takes truth for toll.”"
    peace: "{n:It swears|They swear} that the tub fitted yesterday, and {n:demands|demand} a push. A turn’s heaving frees it, and the party may pass."
    things:
      tub:
        name: Tub
        text: There is room to climb over. Whoever frees it makes a Ref save or takes {rules.hazards.light} damage from a snapping prop.
        cache: Under the tub’s load of ore
      lizards:
        name: Lizards
        text: "Each character may once confess something shameful and true, taking no time: untick 1 box. If none is ticked, the lizards say “Later”. Tomorrow they repeat each confession to whoever should least hear it. Killing one ticks 4 boxes."
        nook: In a crack full of lizards
  lamps:
    name: Lamp room
    sign: a woman scolding somebody
    empty: A broad, living *woman* with a rolling pin sits facing the bare rock, telling it what she thinks of it. Behind her, rows of miners’ *lamps* burn green on numbered hooks.
    occupied: "{Monsters} meekly {n:scrubs|scrub} the floor, while a broad, living *woman* with a rolling pin points out the missed places. Rows of miners’ *lamps* burn green on numbered hooks."
    peace: "{n:It whispers|They whisper} a plea to be relieved. If two of the party take over the scrubbing for a turn, {n:it slips|they slip} gratefully away."
    things:
      woman:
        name: Woman
        text: This is Agafya. She talks to anyone who wipes their feet, and the dead are afraid of her. She stays here until she has Danila and is told to go; both then get out safely.
        cache: On the floor behind Agafya
      lamps:
        name: Lamps
        text: Each is a dead miner’s, and burns without oil while in the mine.
        nook: On the one hook without a lamp
  sleeping:
    name: Convicts’ sleeping hole
    sign: creaking rock, a small hiss
    empty: A vast *slab* has parted from the roof and hangs on nothing. Right under it, among plank beds, stands a birch-bark cage. In the cage sits a small *lizard* with a golden crest like a crown.
    occupied: "{Monsters} {n:huddles|huddle} on plank beds under a vast *slab*, which hangs on nothing. In a birch-bark cage right beneath it sits a small *lizard* with a golden crest like a crown."
    peace: "{n:It suspects|They suspect} informers. One character must sit under the slab and tell their life story, taking a turn; then everyone is a guest."
    things:
      slab:
        name: Slab
        text: "It falls when the Lizard is moved, sparing only her: {rules.hazards.grave} damage to all beneath, any band included, Ref save for half. Survivors attack. {noise} Propping it with beds takes 2 turns; the Chained do not mind."
        cache: Beneath the planks of the farthest bed
      lizard:
        name: Lizard
        text: The Saxons and Agafya want her. She cannot talk, and stays quiet in a pocket. Once the slab is propped, she can be stolen as usual. A rope or pole pulls the cage out from safety, dropping the slab.
        nook: Tied to the Lizard’s cage
  assay:
    name: Assay office
    sign: spirits of wine, and ticking
    empty: Everything here has a label. A bright steel *chisel* clings to a black *lodestone* as big as a calf, which tugs at your buckles. On the table an open *jar* of spirits stands ready.
    occupied: "{Monsters} {n:ties|tie} labels to things that already have labels. A steel *chisel* clings to a black *lodestone* as big as a calf, which tugs at your buckles. An open *jar* of spirits stands ready."
    peace: "{n:It wishes|They wish} to catalogue the visitors. This takes a turn, and each visitor gives a specimen: a tooth ({rules.hazards.slight} damage) or a piece of gear."
    things:
      chisel:
        name: Chisel
        text: The Chained want it. Saxons never lend it, and attack even allies seen with it; it fits a sleeve. Two people drag it off the stone in a turn, with the usual save for theft if a band is here.
      lodestone:
        name: Lodestone
        text: Anyone in metal armour who comes within 5 ft makes a Fort save or sticks fast until unbuckled (a turn).
        cache: Behind the lodestone
      jar:
        name: Jar
        text: Its label reads “Common lizard, with a deformity of the head”. The spirits burn like two flasks of oil; the Saxons have more.
        nook: Behind the jar
  hall:
    name: Malachite hall
    sign: slow breathing, and a chime
    empty: The walls are polished green, and they are breathing. A golden *eye*, taller than a door, opens in one of them. Before it a stone *flower* as big as a cathedral bell leans over a *throne* with two seats.
    things:
      eye:
        name: Eye
        text: "The Mistress speaks only to name the throne’s terms. After each round she glares at whoever did most damage, even the ruler: Fort save or lose the next action. Nothing harms or covers the eye."
      flower:
        name: Flower
        text: "Struck (an action), it rings: everyone else, ruler included, makes a Will save or loses their next action. It rings only twice. Reaching for the hoard does not ring it."
        cache: Deep among the flower’s petals
      throne:
        name: Throne
        text: "Seating the Lizard or a character (an action) stops the clock, but the mine’s and the party’s coins, wherever taken, become copper. A character loses 2 CON for good. The Lizard, whenever seated, goes home: Danila steps out, and the living regain levels already drained."
  riveting:
    name: Riveting shop
    sign: hot iron and burnt skin
    empty: A branding *iron* glows in a brazier; backwards, it reads THIEF. Beside the anvil, *fetters* hang in order of size, down to a pair that would fit a goose.
    occupied: "{Monsters} {n:tests|test} a branding *iron* on the wall, which now says THIEF all over. Beside the anvil, *fetters* hang in order of size, down to a pair that would fit a goose."
    peace: "{n:It takes|They take} the party for new arrivals, and {n:asks|ask} which is the prisoner. If one is branded or fettered, the rest pass as escorts."
    things:
      iron:
        name: Iron
        text: A brand does {rules.hazards.slight} damage and lasts for life. The Chained ask no rations of its bearer’s party. No innkeeper will ever let the bearer in.
        cache: Under the anvil
      fetters:
        name: Fetters
        text: They halve the wearer’s speed. These are only bolted on, and come off in a turn.
        nook: Hooked on the smallest fetters
  sorting:
    name: Sorting floor
    sign: a scratching in a box
    empty: Broken ore covers a long table, between two *bins* marked “Copper” and “Not Copper”. A third, much smaller *box* is marked “Moved”, and has a brick on its lid.
    occupied: "{Monsters} {n:sorts|sort} ore from a long table into two *bins*, marked “Copper” and “Not Copper”. Now and then a piece goes in a small *box* marked “Moved”, with a brick on its lid."
    peace: "{n:It|They} never {n:looks|look} up from the table. Crawling past beneath it takes a turn."
    things:
      bins:
        name: Bins
        text: The second holds gravel, spoons and several fingers.
        nook: On top of the “Not Copper” bin
        cache: Behind the “Copper” bin
      box:
        name: Box
        text: "Open it, and a dozen green pebbles put out legs and run for the walls. They are harmless, and their Mistress is obliged: untick 2 boxes."
  parlour:
    name: Saxon parlour
    sign: stale beer and clockwork
    empty: Among beer mugs stands a clockwork *model* of the mine, with tiny tin miners. Its little roof is sinking. A *sampler* hangs over it, stitched in German.
    occupied: "{Monsters} {n:watches|watch} a clockwork *model* of the mine, over mugs of very old beer. Its little roof is sinking on the tin miners. A *sampler* hangs above, stitched in German."
    peace: "{n:It is|They are} off duty, and {n:proposes|propose} a toast. Everyone who drinks makes a Fort save or attacks at −1 for 3 turns."
    things:
      model:
        name: Model
        text: "It is too accurate. Wedging its roof with a weapon holds up the real one: untick 2 boxes, or 4 for a magic weapon. The weapon is crushed. It works once."
        cache: Under the model
      sampler:
        name: Sampler
        text: It says “There Is an Explanation”. The thread has been nibbled into the shape of a lizard.
        nook: Behind the sampler
  spring:
    name: Green spring
    sign: trickling, and a metal taste
    empty: A blue-green *pool* fills half the floor. A *pick* leans in it, grey iron above the water and bright copper below.
    occupied: "{Monsters} {n:dips|dip} old nails in a blue-green *pool*, and {n:draws|draw} out copper ones. A *pick* leans in the water, iron above and copper below."
    peace: "{n:It is|They are} short of {n:its|their} quota, and {n:asks|ask} for iron. A helmet, a shield or any metal weapon buys passage."
    things:
      pool:
        name: Pool
        text: "A weapon soaked for a turn becomes copper for good, keeping any magic: +2 damage underground, −2 under the sky. Drinking does {rules.hazards.light} damage."
        cache: On a ledge above the pool
      pick:
        name: Pick
        text: Its handle is notched, “Bites like a wolf down here. Upstairs, like a calf.” It falls apart if swung.
        nook: Tied to the pick’s handle
  damp:
    name: Choked gallery
    sign: stale air, a bird’s chirp
    empty: The floor dips, and a grey *haze* lies in the hollow, waist deep. A live *bullfinch* in a cage has climbed as high as it can.
    occupied: "{Monsters} {n:wades|wade} through a grey *haze* that lies waist deep, checking on a live *bullfinch* in a high cage. The bird is fine, so work goes on."
    peace: "{n:It sees|They see} nothing below the haze. The party can crawl past without lights, each making the save against the haze."
    things:
      haze:
        name: Haze
        text: It puts out flames. Standing or stooping is safe; anyone who crawls, falls or searches in it makes a Fort save or takes {rules.hazards.light} damage.
        cache: On the floor, under the haze
      bullfinch:
        name: Bullfinch
        text: Carried in one hand, it shams dead whenever any of the dead are in an adjoining room, so the party cannot be surprised.
        nook: On top of the bullfinch’s cage
  chud:
    name: The old people’s dig
    sign: dust, and very old smoke
    empty: The miners have broken into a far older working. Three small green *ancients* sit here with copper picks in their laps. A *handprint* on the wall has a lizard’s print beside it.
    occupied: "{Monsters} {n:stands|stand} respectfully before three small green *ancients*, who sit with copper picks in their laps. A *handprint* on the wall has a lizard’s print beside it."
    peace: "{n:It|They} will not fight in front of {n:its|their} elders unless struck. {n:It insists|They insist} on bared heads and a turn’s silence."
    things:
      ancients:
        name: Ancients
        text: These are the Chud, who mined here first, and asked leave. They never stir. Their picks crumble if taken, which ticks 2 boxes.
        nook: In the smallest ancient’s lap
        cache: In a hollow between the ancients
      handprint:
        name: Handprint
        text: Lay a hand on it, and a woman’s voice says in your bones, “They took one basket a day. I miss them.”
  garden:
    name: Stone garden
    sign: leaves tinkling like glass
    empty: Birches of white stone grow here, with green stone *leaves* as thin as razors. Beyond their low boughs, three red *berries* glow on a bush.
    occupied: "{Monsters} {n:rakes|rake} fallen *leaves* of green stone, as thin as razors, under white stone birches. Beyond the low boughs, three red *berries* glow on a bush."
    peace: "{n:It is|They are} forbidden to damage the garden. Anyone who takes hold of a bough and threatens to snap it wins passage, at {rules.hazards.slight} damage."
    things:
      leaves:
        name: Leaves
        text: Crawling to the bush takes a turn. Pushing through takes a round, does {rules.hazards.light} damage and sets every tree ringing. {noise}
        nook: In a stone nest among the leaves
        cache: Under a drift of fallen leaves
      berries:
        name: Berries
        text: Swallowing one turns the heart to stone until dawn. The eater cannot be charmed, frightened or paralysed, but potions do nothing for them. Outside, the berries are gravel.
  slough:
    name: The cast skin
    sign: a papery whisper
    empty: The whole place is lined with a lizard’s cast *skin*, clear as mica, each scale as big as a tray. One loose *flap* has sunk halfway into the solid floor.
    occupied: "{Monsters} {n:measures|measure} a lizard’s cast *skin*, which lines the whole place, each scale as big as a tray. One loose *flap* has sunk halfway into the solid floor."
    peace: "{n:It needs|They need} somebody to hold the other end of the cord. This takes 2 turns, for {n:it does|they do} not believe the first result."
    things:
      skin:
        name: Skin
        text: It is forty fathoms long, folded many times, and she has grown since. It crackles like a volley if cut. {noise}
        nook: Caught between the skin’s toes
        cache: Behind a fold of the skin
      flap:
        name: Flap
        text: Cut free, it makes one cloak. Its wearer can step into rock and hide there, safe from everything, for 3 rounds, once. Coming out takes a Fort save, or does {rules.hazards.light} damage.
  workshop:
    name: Carver’s cell
    sign: stone dust and sighing
    empty: The shelves hold three hundred stone *cups*, all alike and all perfect, each marked “No” in chalk. A man’s *apron* hangs on a nail.
    occupied: "{Monsters} {n:peers|peer} at three hundred stone *cups*, all alike and all perfect, each marked “No” in chalk. A man’s *apron* hangs on a nail."
    peace: "{n:It demands|They demand} to be told what is wrong with the cups. Any honest opinion starts an argument, which lasts a turn and ends in friendship."
    things:
      cups:
        name: Cups
        text: They are Danila’s work, rejected by the Mistress. Each crumbles if it leaves the room.
        cache: Behind the bottom row of cups
      apron:
        name: Apron
        text: Inside is chalked, “I miss her pies.” Shown this, Agafya in room {room.lamps} blows her nose and hands over a pie, which heals 1d6.
        nook: On the nail behind the apron

pits:
  lid:
    winze:
      seen: "{Where}, green *boards* cover the floor, dripping underneath."
      name: Boards
      text: A pole punches through them. A rock ledge runs along one side.
    lizards:
      seen: "{Where}, a stream of *lizard tracks* parts round a smooth patch of dust."
      name: Lizard tracks
      text: The patch is a thin crust, and sounds hollow. Following the tracks is safe.
    rails:
      seen: "{Where}, the wooden *rails* sag, and gravel trickles away between them."
      name: Rails
      text: A thrown stone drops through. The rails themselves bear one person at a time.
    polish:
      seen: "{Where}, a round *inlay* of malachite lies in the rough floor."
      name: Inlay
      text: It pivots when pressed at the edge. Two spikes wedge it firm.
  object:
    crown:
      seen: A tiny golden *crown* lies on a flat stone.
      name: Crown
      text: Touching it springs the pit. The lizards all shake their heads at anyone who reaches for it. It is a curled leaf of mica.
    file:
      seen: A new *file* sticks out of a loaf on a ledge.
      name: File
      text: Pulling it springs the pit, a trap for runaways. Breaking the loaf shows a wire, which can be cut. The file is lead.
    rope:
      seen: A signal *cord* hangs down, labelled “Pull to be let out”.
      name: Cord
      text: A pull springs the pit. The cord plainly runs over a pulley and down into the floor. Cut, it gives 20 ft of rope.
  below:
    plain: a trial shaft that found nothing
    spiked: a hollow lined with green crystal needles
    bottomless: a smooth burrow of the Mistress, going straight down
    chamber: a punishment cell with rings in the walls
  way_out: A notched log leans in the corner; climbing out takes 2 rounds.

wrappings:
  coins:
    shoe: in a convict’s bast shoe
    stocking: in a darned Saxon stocking
  potions:
    assay: in a rack of assay bottles
    mug: in a lidded beer mug
  scrolls:
    survey: in a surveyor’s map case
    copper: in a roll of green copper sheet
  jewel:
    egg: in a stone lizard’s egg
    bread: in a pellet of prison bread
  chest:
    casket: in a long malachite casket
    samples: in a crate marked “Samples, worthless”

secret_doors:
  tail: a lizard’s tail vanishes into solid rock; push there
  prop: one prop holds nothing up; twist it
  vein: an ore vein breaks off short; slide the slab

true_rumours:
  chained: The convicts will ask what you’re in for. Have an answer ready, and bring something for the pot.
  saxons: Those Germans have powder to spare. They’d trade it for one odd lizard, and heaven help us then.
  agafya: Agafya’s gone up the mountain with her rolling pin. Wipe your feet, and she’ll tell you what’s what.
  closing: The adit’s shrinking. My gran said you can slow it by telling the lizards something you’re ashamed of.
