names:
  thread: The Temple of the Uncut Thread
  friday: The House of the Friday Spinner
  mokosh: Mokosh-in-the-Flax
  tangle: The Shrine of the Great Tangle

approaches:
  flax: Flax has run wild here, shoulder high and blue to the horizon. Threads stretch over it from every village around, humming, and all go in at the porch of one low white temple.
  linen: Lengths of linen lie bleaching on the meadow, and the wind lifts them like sleepers turning over. The temple beyond is wound to the dome in grey yarn, like a spindle.
  hem: Near the retting ponds a thread from your hem snags on something and draws tight. It leads uphill to the porch of a wet stone temple, and something inside is gently winding it in.

builders:
  weavers:
    text: The Tsar’s linen weavers built it to Mokosh, who spins each life and cuts it. They did her rough work, and in return nobody’s thread was cut before seventy.
    rumour: In the weavers’ quarter everyone used to live to seventy exactly. They had an arrangement.
    found: Words are woven into the selvedge of a mouldy cloth.
    inscription: Six days we spin for the Tsar, and Friday for Mokosh. He pays in rye and she in years.
    object: a mouldy napkin with words woven into its edge
  well:
    text: A stepdaughter dropped her spindle down a well, climbed after it and served Mokosh for three years. She built the temple with the gold that she was paid.
    rumour: You know the tale of the girl who went down the well? That’s what she did with the money.
    found: A stone spindle whorl lies here, lettered in a spiral.
    inscription: I went down an orphan and came up rich. Grandmother Mokosh is kind, so long as the work is tidy.
    object: a stone spindle whorl, lettered in a spiral
  wives:
    text: Soldiers’ wives raised it to Mokosh during the Smolensk war. Each tied a thread to her husband’s wrist and left the other end here, to know if he lived.
    rumour: Women went there to feel their men’s threads. If it was taut, he was alive. If it twitched, he had company.
    found: A prayer hangs from a knot of red threads on the wall.
    inscription: Mother Mokosh, hold this end, as we have built you a roof. Whatever happens at the other, do not let go.
    object: a birch-bark prayer tied with red thread

falls:
  shears:
    text: A mother stole the goddess’s shears to save a sick child, and took them to Siberia. No thread here has been cut since, and the dead dangle on theirs like puppets.
    rumour: Somebody pinched the scissors. That’s all it was. You wouldn’t think it would come to this.
    found: A note is stuffed into an empty sheath for shears.
    inscription: I only borrowed them until Vanya is better. He is cold now, and smells, but he is up and about.
    object: an empty sheath for shears, with a note stuffed in it
  tablecloths:
    text: An overseer short of yarn for a royal order wove the threads of life into tablecloths. The parish was cut to length and hemmed, and Mokosh went mad trying to unpick it.
    rumour: There’s a tablecloth in the Kremlin that groans when wine is spilt. That’s our parish, that is.
    found: A delivery note is tacked to an offcut of damask.
    inscription: Forty cloths, on time. Used the fine warm yarn from the sanctuary. The weavers fell down, but have gone on working.
    object: an offcut of damask with a delivery note tacked on
  knot:
    text: Mokosh grew old and her eyes failed. She tangled the living with the dead, and when the priestesses pulled at the knot, it drew the quick under and the buried up.
    rumour: The goddess is going blind, poor soul. She’s been knotting new babies onto dead grandfathers.
    found: A label hangs from a snarl of yarn as big as a calf.
    inscription: She can no longer tell white thread from black. We shall give it one good pull. Stand clear of the graveyard.
    object: a wooden label trailing a wisp of tangled yarn

hooks:
  grandfather:
    text: The Korovin family offer {fee} gp for the spindle that holds their grandfather’s thread. He is a hundred and thirty and begs to go; they have not told him that it could be rewound instead.
    letter: Our grandfather Luka has been dying since before the Troubles, and is very tired of it. We have bought three coffins and the worm has had them all. The wise woman says his thread is caught on something in Mokosh’s temple, on a spindle marked with a cow. Bring it home and we will pay {fee} gp between us. Supplies are ready. We all love him dearly, and we need the room.
    signed: The Korovins, forty-one persons
    prize: The spindle here holds the last inch of Luka’s life. He dies when that inch is pulled off.
    answers: "Luka wheezes through it: he is tired, but would have liked another haymaking. Only the patron can give him more years. It fits in a pocket, and is too worn for Fedot."
    seen: A *spindle* marked with a cow turns by itself on the floor, wheezing.
    name: Spindle
    catch: Luka’s thread is snagged, so the spindle can be neither moved nor unwound. He wheezes that it has caught in the snarl in room {room.wheel}.
    release: One grey thread in the snarl smells of cow, and wheezes. Picking it out takes 2 rounds, and frees Luka’s spindle.
    delivered: The family pay. Luka, if alive, asks if rewinding is possible; they offer supper for a “No”. Lied to, he dies. Otherwise he takes a year from all forty-one Korovins.
  shirt:
    text: Ensign Volkov will pay {fee} gp for a seamless shirt that no blade is fated to pierce. He has a duel on Sunday, and has not asked whose years it was woven from.
    letter: Gentlemen, a foreign major and I have differed over a lady, and he turns out to have taught fencing. I am not afraid, but I wish to be decently dressed. There is said to be a shirt without seams in the spinners’ temple. Get it to me by Saturday night for {fee} gp; my servant brings supplies with this. If you are late, apply to my heirs, who are unpleasant people.
    signed: Ensign Volkov of the new regiments
    prize: The seamless shirt here turns one hit of any kind, and somewhere a stranger dies instead.
    answers: "It whispers a warning: worn, it spends itself on the first hit, and Volkov will not pay for plain linen. The wheel never unravels it."
    seen: A white *shirt* with no seams hangs in the air, its chest gently rising and falling.
    name: Shirt
    catch: A thread from its unfinished hem holds it fast, so it cannot be moved or worn. It whispers that Mokosh has the other end, in room {room.wheel}.
    release: A white thread is wound round Mokosh’s little finger. It is within reach, and slipping it off takes 2 rounds. She sleeps on, and the shirt is free.
    delivered: Volkov pays. The major’s thrust slides off him, and a baker drops dead. If the party withholds the shirt, Volkov dies, and his heirs sue for the supplies.
  sister:
    text: The lacemaker Olyona offers {fee} gp for the shawl of her sister, who went to ask Mokosh for a favour and never came back. The favour was Olyona’s life, and she suspects it.
    letter: Last winter I was given up for dead. My sister Darya put on her best shawl and said she was going out for thread. That night my fever broke, and she has not come back. Since then I like the things she liked, and I know songs I never learnt. Go to the old temple and bring me that shawl; I will believe nothing else. I have {fee} gp from my lace, and supplies for you all.
    signed: Olyona the lacemaker
    prize: Darya lies here, her own thread bitten through and spliced to Olyona’s. Her shawl is the proof that Olyona will believe.
    answers: Darya can murmur, but nothing moves her from this spot. She offers the shawl, and begs the party to say she eloped. She alone could undo the splice and live, killing Olyona, but she refuses.
    seen: A young *woman* lies smiling in her best shawl. A thread runs from her clenched teeth.
    name: Woman
    catch: The splice runs through the shawl, so taut that neither it nor Darya can be moved. She murmurs that it needs slackening at the wheel, in room {room.wheel}.
    release: A spliced thread is hitched over a peg on the wheel’s frame. Easing it off takes 2 rounds, whether or not the wheel turns. The shawl comes free harmlessly, but Darya stays.
    delivered: Olyona pays. Told the truth, she sets out to give the life back. Told that Darya eloped, she lives to be ninety and never forgives her.

false_rumours:
  friday: Go on a Friday. They’re forbidden all work that day, killing included.
  women: No woman has ever come to harm there. It’s only men they hate.
  ball: Roll a ball of wool ahead of you and it goes straight to the treasure.
  above: Don’t hit the dead, swing over their heads. Cut the string and down they go.
  knots: Undo every knot you have on, belt and bootlaces too, and nothing there can take hold of you.

rulers:
  spinner:
    name: Nedolya Long-Fingers
    gender: f
    text: The goddess’s left-hand maid, who was only ever allowed to spin bad luck. She has the whole workshop now, and draws her fibre from the living.
    look: A little hunched shade sits on the air, twirling a spindle. Her fingers are a yard long, and one is already picking at your sleeve.
    desire: To spin one happy life. Only Pakhom is happy enough yarn; Fedot has no yarn yet.
    voice: She whines, and expects the worst. “I only want one to turn out nicely. It won’t, of course.”
    terms: Bring Pakhom from room {room.hideout}, spindle and all, to be spun into somebody else. Each character adds five years (−1 CON for good). Both camps then attack on sight. She stops the clock and gives the prize, not the hoard.
    spent: If Pakhom is knitted up or ended, each player tells her a happiest day. The character forgets it, and loses half their present health and all their magic items.
    provoked: She is refused, or anyone hauls or jams the wheel, wakes Mokosh, or frees or snatches the prize, before paying. Paid or not, she guards the hoard.
    what_ifs:
      spindle:
        plan: Pay Nedolya, then beg the spindle for Fedot
        text: She spins Pakhom off it in a turn, and hands it over, saying that it will only end badly. It suits Fedot.
    tactics: "Jealous of luck, she gives her first attack to whoever last hit her, and the rest to others. She darts among the wheel’s spokes: until it is jammed, whoever misses her in melee makes a Ref save or takes {rules.hazards.light} damage."
    weakness: "Her own thread trails from her left heel. Tread on it and twist it against the sun, anticlockwise (one action, no roll): she loses her next action, and one living character regains all that one of her hits took. It works twice; then she tucks it up."
    rumour: Ill Luck herself keeps house there. She’ll draw ten years out of you like a thread from a hem.
    clues:
      heel:
        found: A riddle is darned into a lone stocking.
        inscription: Nedolya’s own thread hangs from her left heel. Tread on it, twist it against the sun, and she must stop and give something back.
        object: a lone stocking with words darned into it
      twist:
        found: A spinning lesson is carved on a snapped distaff.
        inscription: With the sun, it gathers; against the sun, it gives back. So too the thread at Nedolya’s heel, if you stand on it.
        object: a snapped distaff carved with a spinning lesson
      trod:
        found: A serving girl has scratched a complaint near the floor.
        inscription: Trod on Nedolya’s thread and twisted it against the sun. She howled, and the roses came back to my cheeks.
        object: a comb scratched with a serving girl’s boast
    camps: She spun every one of these marriages, and both camps know it. She set the wheel on the party to get fresh fibre.
    hint: I’ve watched her from below. A thread trails from her left heel. Stand on it, then twist it against the sun.
    warning: If Nedolya falls, nobody will spin bad luck thin. It will come to the district all in one lump.
    slain: "Bad luck now comes in lumps: six perfect years, then fire, hail and plague in one week. Unless jammed, the wheel takes ten years from every villager; if jammed, no child is conceived for a year."
    bargain: The wheel spares the villagers, and the party takes the prize. By spring the happy yarn is born as a boy who cannot lose at anything. His family ruin the district at dice, and tell everyone whom to thank.
  midwife:
    name: Granny Agafya Knot-Tier
    gender: f
    text: The midwife who tied every cord in the district, and kept a piece of each. She considers all lives to be her own work, and takes them back as needed.
    look: A rosy old woman is rocking a coffin with her foot, like a cradle. She rolls up her sleeves and says how you have grown.
    desire: To keep Fedot, after delivering so many babies for others.
    voice: She is brisk and cosy. “I slapped your bottom before you had a name, my duck. Don’t you wave that at me.”
    terms: "Bring Fedot’s cradle from room {room.nursery}; he protests. He will be born hers, with no spindle. One character gives blood for his first feed: −1 CON for good. She stops the clock and gives the prize and the hoard."
    spent: Once Fedot has his spindle or ten years, he is the miller’s. She then takes half of everyone’s present health, all their magic items, and an oath promising one character’s next child.
    provoked: She is refused, or anyone hauls or jams the wheel, wakes Mokosh, frees or snatches the prize, or touches her coffin or the hoard, before paying.
    what_ifs:
      cheat:
        plan: Give Granny the cradle, then help Fedot anyway
        text: Until dawn, slipping him the spindle or ten years still makes him the miller’s, and earns his caul. She notices a turn later, starts the clock again and hunts the party.
    tactics: "In round 1 she gazes at the noisiest, who lies quiet while charmed. Then she attacks the youngest of the rest. Once, when three close on her, she swaddles them instead: each makes a Ref save, or is tucked into the snarl and loses their next action."
    weakness: She cannot leave another’s knot tied, for knots hinder a birth. Throw her any cord or belt with exactly three knots (one action, tying included; no roll). She loses her next action undoing them. She falls for it twice.
    rumour: Granny Agafya brought us all into the world, and lately she’s been seeing us out.
    clues:
      rule:
        found: A midwife’s rule is stitched along a swaddling band.
        inscription: Where Agafya attends, let no knot stay tied. Throw her a rope with three knots, and she will undo them before anything else.
        object: a swaddling band stitched with a midwife’s rule
      net:
        found: A fisherman’s note lies on a heap of unpicked net.
        inscription: Granny had me by the neck, so I threw her a scrap of net, just three knots. She can’t leave a knot alone. I crawled off while she picked.
        object: a scrap of unpicked net with a fisherman’s note
      three:
        found: A cord hangs on the wall with a wooden tag.
        inscription: Three knots, and throw it at Granny’s feet. With four she just bites through. She is wise to it the third time.
        object: a thrice-knotted cord with a wooden tag
    camps: She delivered both camps, and they still stand up when she comes in. The wheel saves her the trouble of fetching people.
    hint: She’s to deliver me, so I’ve made enquiries. Throw her a rope with three knots. She must undo them, and twice over.
    warning: If Granny falls, thirty overdue babies will all come in one night, with no midwife in the district.
    coffin: It stands on rockers in room {room.wheel}, in plain sight.
    slain: Thirty overdue children arrive that night, without waiting for Fedot. There is no midwife, and the party cannot be everywhere. Unless jammed, the wheel takes ten years from every villager; if jammed, no child is conceived for a year.
    bargain: The wheel spares the villagers, and the party takes the prize. If she got Fedot, he is born at dawn, with teeth, and never tastes porridge. If she got an oath, she visits monthly to ask for news.
  bride:
    name: Nastasya the Unready
    gender: f
    text: A girl promised to a man she loathed, to be wed when her dowry was woven. She unpicked it nightly until she died, and she is still not ready.
    look: A bride stands with her back to you, her edges fraying into loose threads. She says that she needs only one more day.
    desire: Never to be ready. The Darners keep kindly finishing her dowry, and it must stop.
    voice: She is breathless, and never turns round. “Tell them to wait. Tell them there is only one more pillowcase.”
    terms: Bring her the Needle from room {room.mending}, unbroken, to hide. She also takes five years from one character, to dawdle in (−1 CON for good). Both camps then attack on sight. She stops the clock and gives the prize and the hoard.
    spent: If the Needle is snapped, she fears that another will be found. One character must stay for ever, unpicking her dowry.
    provoked: She is refused or proposed to, or anyone hauls or jams the wheel, wakes Mokosh, frees or snatches the prize, or touches the hoard, before paying.
    what_ifs:
      off:
        plan: Tell Nastasya that the wedding is off
        text: "Without a ring she does not believe it, and her price stands. But she begs to hear it again, and the wheel slows: untick 2 boxes, once."
    tactics: She attacks each character in turn, the best dressed first, taking them for matchmakers. Once, when three close on her, she hides for a round in Mokosh’s skirts, out of reach. Then she comes out beside the farthest foe, and attacks.
    weakness: Roll her any ring, even off a strap, and say “The groom has married another” (one action, no roll). She loses her next two actions, and can now be beaten for good. It works once. After that, at half health or less, unplaiting her hair (an action, no roll) also ends her.
    rumour: There’s a bride in there who’s been getting ready for eighty years. Don’t go looking like a matchmaker.
    clues:
      news:
        found: An undelivered letter lies here with a tin ring tied to it.
        inscription: Roll Nastasya her ring, tell her that the groom has married another, and, once she is worn out, let down her plait.
        object: an undelivered letter with a tin ring tied to it
      plait:
        found: A lament is written on a faded hair ribbon.
        inscription: If only they would roll me a ring, and say he has married another, and undo my plait when I am half spent, I could sleep.
        object: a faded hair ribbon with a bride’s lament on it
      custom:
        found: A matchmaker’s memorandum is folded in a dropped mitten.
        inscription: "To undo Nastasya’s match: roll her any ring, say that he has married another, tire her out, let down her plait."
        object: a mitten with a matchmaker’s memorandum folded in it
    camps: The Husbands cheer her on. She set the wheel to unravel anyone who comes for her.
    hint: Roll her a ring and say the groom has married another. When she tires, undo her plait. I would, given hands.
    warning: Nastasya’s groom is still alive, and waiting. If she falls, it will kill him, and his nephews will sue.
    slain: The faithful groom, aged a hundred and two, dies at the news. His nephews sue for the dowry. Unless jammed, the wheel takes ten years from every villager; if jammed, no child is conceived for a year.
    bargain: "The wheel spares the villagers, and the party takes the prize. Nastasya will now never be ready. By winter her unreadiness has spread: no bride in the district can finish a dowry, and thirty matchmakers are looking for the party."

secrets:
  splice:
    text: "A cut life can be spliced, once, inside this temple. Tie a living volunteer’s hair round the dead one’s finger within a turn, with a weaver’s knot: the dead one wakes at 0 health, and the giver ages ten years and loses 1 CON."
    rumour: Two brothers went in, and one was killed. Both came out, but the younger was the elder.
    clues:
      hair:
        found: A saying is embroidered in grey hair on a cuff.
        inscription: Under this roof, tie a living hair round a dead finger while it is warm. The thread joins, and the giver pays ten years.
        object: a cuff embroidered with a saying in grey hair
      knot:
        found: The steps of a knot are drawn on the wall.
        inscription: "To raise the newly dead: a weaver’s knot round the cold finger, with a warm friend’s hair. Under this roof only."
        object: a shingle with the steps of a knot drawn on it
      price:
        found: A receipt is wound on an empty bobbin.
        inscription: "For one hair tied round a dead finger: taken from the giver, ten years; paid to the deceased, the same. No company is obliged twice."
        object: an empty bobbin wound with a receipt
    hint: If one of you dies here, quickly tie a friend’s hair round their finger. It costs the friend ten years.
  pattern:
    text: "The border embroidered on every cloth here is a plan of the temple: diamonds are rooms, crosses pits, and birds hidden ways. Once the party can read it, tell them whenever a room has a pit or a secret door."
    rumour: The priestesses never carried a light or put a foot wrong. They just kept fingering their aprons.
    clues:
      diamonds:
        found: A sampler with a long red border lies in the dust.
        inscription: Our border is our house. Each diamond is a chamber, each cross a pit, each bird a hidden door.
        object: a sampler with a long red border
      crosses:
        found: A scolding is pinned to a bordered apron.
        inscription: The border is the plan of the temple, girl! You left a cross out, and Sister Fyokla trusted it and fell down the pit.
        object: a bordered apron with a scolding pinned to it
      birds:
        found: A rhyme is worked on a towel, above a row of diamonds.
        inscription: A diamond for each room you’ve found. A bird, push the wall; a cross, go round.
        object: a napkin with a rhyme worked above its border
    hint: The border on the towels is a map. Diamonds are rooms, crosses are pits and birds are secret doors.

situation: Mokosh is asleep, and no life here gets properly finished. The Darners have mended their dead Husbands for years; tonight the Husbands have run off to unravel in peace. Fedot cannot be born until somebody frees a spindle. And the great wheel, which spins lives, has caught the party’s threads and is winding them in.

side_way: A trail of dropped stalks leads to the way for taking in flax, a turn’s walk round.

camps:
  first:
    name: Darners
    mark: bristling with pins
    text: Wives who would not be widows, and did not let their own deaths interrupt the mending. They are brisk, loving and deaf to argument.
    speaker: Goodwife Yevlampia, who picks fluff off whoever she is threatening
    wants: The ball of yarn in room {room.hideout}. It is Yevlampia’s husband Pakhom, who has unravelled himself. If he is knitted up again, the rest will come home at dawn.
    asks: "Bring Pakhom, and hold the yarn for a turn while he begs. He comes out a leg short: one character makes it up with five years (−1 CON for good)."
    gives: They give Pakhom’s bare spindle, and a bodkin threaded for three darns. Each takes an action, and restores one drained level or heals 2d6. The Husbands attack on sight from then on.
    peace: "{n:It cries|They cry} “Look at the state of you!” Each band scolds and vainly mends for 2 turns; nobody may answer back."
    ending: Pakhom never speaks again, even in the grave. Ever after, the characters wake to find their socks darned and their flasks emptied.
  second:
    name: Husbands
    mark: patched from head to foot
    text: "Mild, tired men, more darn than corpse. Being hacked down is no use to them: they are simply mended by Friday."
    speaker: Uncle Nikanor, who whispers and keeps looking behind him
    wants: The Needle in room {room.mending}. Every darn was made with it, and if it is snapped the Husbands come apart at dawn.
    asks: Bring the Needle and snap it. They admit that it darned nine sick children in the villages, and that three will die, past all healing.
    gives: "They give the Needle’s point, a +1 dagger: each hit worsens a foe’s AC by 1, up to 3 for each foe. The Darners attack on sight from then on."
    peace: "{n:It whispers|They whisper} “You never saw {n:me|us}.” Swear it, and leave each band two rations for the road."
    ending: They come apart for good, with a long, contented sigh. Three of the nine children die, and their mothers find out who snapped the Needle.

figure:
  name: Fedot the Not Yet Born
  text: The miller’s son, five months overdue because every spindle is taken. So far he is a voice and a dent in a pillow. Weapons pass through him.
  voice: A grave, elderly bass, which he will lose at birth. “I hear good things of porridge. Is it all they say?”
  wants: A spindle, laid in his cradle. Only the one in room {room.hideout} fits, and pulling it out ends Pakhom. Or a character gives him ten years (−2 CON for good).
  knows: Each camp’s wish and custom. A villager’s thread in room {room.porch} wins time. Unless the ruler is paid, the wheel takes ten years from every villager. Jamming it instead stops all conception for a year.
  offers: His caul, which holds all his luck. Once, whoever carries it turns a failed save or a hit on them into a near miss.
  ending: Fedot is born at dawn, unlucky for life and delighted with everything. His first word is a character’s name.

clock:
  name: The party unravels
  text: The wheel winds in the party’s clothes, then their lives. A villager’s thread in room {room.porch} wins time. Jamming the wheel in room {room.wheel}, or paying the ruler, stops the clock; ending her does not.
  steps:
    hems:
      seen: A thread is running out of each of your hems, away into the dark. Your cuffs have gone.
      text: The threads lead to room {room.wheel} by the shortest way that has no secret door.
    packs:
      seen: Stitches pop like peas. The bottoms drop out of your packs.
      text: Each character keeps what they wear or hold, and pockets four items; coins, food and arrows each count as one. The rest is dropped, or fills both hands.
    straps:
      seen: Your shirts are gone, and your straps are going. It is rather cold.
      text: Everyone in armour has AC worse by 1. A bowstring parts on an attack roll of 1 to 3, and takes a round to knot.
    years:
      seen: The threads have turned pink and warm. They now come out of your wrists.
      text: Each character ages five years, and loses 1 CON for good. Whoever flees a fight makes a Ref save, or is jerked back for one more round.
    reel:
      seen: Your fingertips are fraying. You can see the light through one another.
      text: After 4 more ticks, unless the clock stops, anyone who is inside or comes back is wound onto a spindle, awake, for ever. Whoever stays outdoors is spared.

what_ifs:
  spindle:
    plan: Get the spindle without ending Pakhom
    text: The Darners’ knitting leaves it bare. Rewinding him by hand snaps him, as he warns. He has no darns, so snapping the Needle does nothing to him.
  peace:
    plan: Serve both camps, or make peace between them
    text: A camp will not deal with the other’s allies. Before any alliance, 2 turns of carrying messages wins the Husbands Sundays off. Every band then lets the party pass, but neither camp is an ally or gives anything up.
  needle:
    plan: Sew with the Needle, or fake it
    text: A turn’s darning heals one character 2d6, once each. The Husbands know its every notch, and no copy fools anyone. Once snapped, it darns no flesh.
  cut:
    plan: Cut the threads, or take off their clothes
    text: "No blade or flame parts a life’s thread. Whoever bites through their own lies helpless for ever, as the first nip warns. Shed clothes are wound in first: if everyone goes on in nothing but armour, untick 2 boxes, once."
  wheel:
    plan: Stop the wheel some other way
    text: It does not burn, and grinds up poles, stones and arrows. Hauling it backwards unticks nothing. Mokosh cannot be hurt or kept awake. Only weapons jam it, and the jam takes a year to clear.

fled: A mile down the road the threads finally snap. Unless jammed, the wheel takes the villages instead, and by spring everyone there is ten years older. Unless Fedot was helped, the miller’s wife is still expecting, and blames the party.

slipped: "A mile down the road the party’s threads snap. Unless jammed, the wheel takes ten years from every villager instead. If jammed, it spins nothing: no child is conceived in the district for a year."

relic:
  name: Mokosh’s Red Thread
  text: Tied to two wrists, it stretches any distance and catches on nothing. Each wearer feels whether the other lives, and once a day may take one blow in the other’s place. It twitches when either tells a lie.

rooms:
  porch:
    name: Porch of threads
    sign: a hum like distant bees
    empty: Hundreds of *threads* come in over the lintel, each with a name tag, and run away into the temple. Your own hems are stirring to join them. A red-bordered *towel* hangs on a pillar.
    occupied: "{Monsters} {n:combs|comb} the hundreds of *threads* that come in over the lintel, reading the name tags. Your own hems are stirring to join them. A red-bordered *towel* hangs on a pillar."
    peace: "{n:It asks|They ask} “Whose are you?” Each visitor must give a true name for a tag. After that, no band can be surprised."
    things:
      threads:
        name: Threads
        text: "Living villagers. Knot the party’s threads to one: untick 4 boxes, once, and that person ages twenty years; say so first. Three are within reach: Anyutka, aged six; Frol the smith, a father of five; and the party’s innkeeper."
        nook: Hanging among the name tags
      towel:
        name: Towel
        text: "Its border is of diamonds, crosses and birds, like that of every cloth here. It may be taken. Stitched on it: “Tie on another, and be spared a while.”"
        cache: In a niche behind the towel
  nursery:
    name: Waiting nursery
    sign: a deep voice humming lullabies
    empty: A *cradle* rocks by itself. There is nobody in it, but the pillow is dented, and a deep voice says, “Is it my turn?” Thirty tiny *shirts* hang on a line.
    occupied: "{Monsters} {n:shakes|shake} a rattle over an empty *cradle*, from which a deep voice says, “Thank you, that will do.” Thirty tiny *shirts* hang on a line."
    peace: "{n:It has|They have} run out of lullabies, and {n:demands|demand} a new one. A player must sing; {n:it dozes|they doze} off in a turn."
    things:
      cradle:
        name: Cradle
        text: This is Fedot. He talks to anyone who tells him one good thing about being alive, even in front of the dead. The cradle takes both hands to carry, and he goes with it. No band objects.
        nook: Inside the cradle
      shirts:
        name: Shirts
        text: Each is a child further back in the queue. Touch one, and all thirty start to howl. {noise}
        cache: On the floor below the shirts
  mending:
    name: Mending hall
    sign: beeswax, and long sighs
    empty: Half a *man* lies on a long table, stretched over a darning mushroom and sighing. A bone *Needle* as long as a forearm stands in his chest. A *pincushion* the size of a haycock hangs overhead.
    occupied: "{Monsters} {n:darns|darn} half a *man* on a long table, ignoring his sighs. Between stitches a bone *Needle* as long as a forearm is left standing in his chest. A *pincushion* the size of a haycock hangs overhead."
    peace: "{n:It needs|They need} living eyes to thread needles. That takes a turn, and the threader attacks at −1 in the next fight."
    things:
      man:
        name: Man
        text: Kuzma, who could not run with the others, and does not fight. He begs to be carried to room {room.hideout}, which takes both hands and buys passage there. The Darners allow him an airing, but keep the Needle.
        nook: On the table, under Kuzma
      needle:
        name: Needle
        text: The Husbands want it. Darners attack anyone seen with it, even allies. If Kuzma is promised his trip, he keeps quiet and it can be stolen as usual. Otherwise he yells as it is drawn out. {noise}
      pincushion:
        name: Pincushion
        text: "Cutting its cord (AC 5) drops it beside the table, once: {rules.hazards.heavy} damage to up to three there, Ref save for none."
        cache: Deep in the pincushion’s bran
  hideout:
    name: Stove room
    sign: forbidden tobacco
    empty: Behind a *barricade* of flax bales, someone has been smoking. On the warm stove lies a grey *ball* of yarn with a spindle through it. The ball is snoring blissfully.
    occupied: "{Monsters} {n:picks|pick} at old stitches behind a *barricade* of flax bales, smoking. On the warm stove lies a grey *ball* of yarn with a spindle through it. The ball is snoring blissfully."
    peace: "{n:It asks|They ask} “Did the wife send you?” Visitors must swear that she did not, truly or falsely, and spend a turn hearing about a marriage."
    things:
      barricade:
        name: Barricade
        text: "Climbing it takes a round. A flame sets it roaring for 3 rounds: {rules.hazards.light} damage a round to anyone beside it. {noise}"
        cache: Under the barricade’s bottom bale
      ball:
        name: Ball
        text: Pakhom, whom the Darners want. He is happy, and whispers pleas to be left alone. Use the Theft rule. Pulling out the spindle ends him, and the Darners’ offer too. Husbands attack anyone seen with ball or spindle, even allies.
        nook: On the stove, behind the ball
  retting:
    name: Retting pool
    sign: a stink of rotting flax
    empty: Sheaves of flax rot in a brown *pool*, held under by stones. A *plank* runs along its edge. The smell makes your eyes run.
    occupied: "{Monsters} {n:treads|tread} sheaves of flax down into a brown *pool*, where they keep bobbing up. A *plank* runs along its edge. The smell makes your eyes run."
    peace: "{n:It shouts|They shout} for more weight. Someone must wade in and stand on the sheaves for a turn, with the pool’s usual effect."
    things:
      pool:
        name: Pool
        text: "A wader makes a Fort save or takes {rules.hazards.slight} damage. Either way they smell dead until washed: bands attack them last."
        cache: At the bottom of the pool
      plank:
        name: Plank
        text: It is sound and 12 ft long, and serves as a ladder or a ram. Carrying it takes two people.
        nook: Under the plank’s far end
  brake:
    name: Breaking room
    sign: dust that tickles the throat
    empty: A flax *brake* gapes like a pair of oak jaws. Below it lies a drift of *chaff*, knee deep, with a few buttons in it.
    occupied: "{Monsters} {n:feeds|feed} a stiff old coat through a flax *brake* like a pair of oak jaws. Below it lies a drift of *chaff*, knee deep, with a few buttons in it."
    peace: "{n:It wants|They want} something harder to break, and {n:eyes|eye} the party’s gear. A shield, a helmet or any weapon will do."
    things:
      brake:
        name: Brake
        text: Any melee hit may shove a foe in, instead of doing damage. A second person can then slam it (an action) for {rules.hazards.heavy} damage, which splits it. {noise}
        nook: Between the brake’s jaws
      chaff:
        name: Chaff
        text: It is prickly and harmless, and would hide one person lying flat.
        cache: Deep under the chaff
  wrists:
    name: Wives’ corner
    sign: tiny bells, out of time
    empty: Red *strings* hang from rows of pegs, each with a soldier’s name and a little bell. Most are slack. One *bell* is jingling merrily.
    occupied: "{Monsters} {n:tests|test} the red *strings* that hang from rows of pegs, each with a soldier’s name. Most are slack. On one, a little *bell* is jingling merrily."
    peace: "{n:It asks|They ask} for news of the war. Any tale of a turn’s length will do, provided that everybody in it comes home."
    things:
      strings:
        name: Strings
        text: The slack ones are dead men’s. Plaited for a turn, they make 20 ft of sound rope.
        cache: Behind the slack strings
      bell:
        name: Bell
        text: Its tag reads “Ivan Ryaboi, missing, mourned.” He is doing very well in Poland. A tug gets a startled tug back.
        nook: On the peg with the jingling bell
  dyeing:
    name: Dye house
    sign: hot vinegar and onion skins
    empty: Two vats simmer here, one *black* and one *red*. A mouse with a black tail lies stiff beside the first, peeping. A red mouse is chasing its own shadow round the second.
    occupied: "{Monsters} {n:dips|dip} mice in two simmering vats, one *black* and one *red*. The black mice lie stiff, peeping. The red ones attack the furniture."
    peace: "{n:It is|They are} running out of mice to test on. One character must dip a hem in either vat."
    things:
      black:
        name: Black
        text: Dip your hem, and your life is dyed. For 6 turns you are cold and cannot be drained, but nothing heals you. Each vat has dye for two, and none can be carried.
        cache: In the ash under the black vat
      red:
        name: Red
        text: Dip your hem, and for 6 turns you do +2 damage. You must make a Will save to accept another room’s terms, or else attack its band.
        nook: On the rim of the red vat
  weaving:
    name: Weaving gallery
    sign: a loom’s steady thump
    empty: A *loom* is working by itself. The *cloth* on it shows your whole journey in little red figures, down to the moment when you came in here.
    occupied: "{Monsters} {n:watches|watch} a *loom* that works by itself. The *cloth* on it shows your whole journey in little red figures, down to the moment when you came in here."
    peace: "{n:It is|They are} engrossed, so the party can walk straight by. Anyone who handles the cloth appears in the cloth, and is noticed: the fight starts."
    things:
      loom:
        name: Loom
        text: "Treadling makes it weave ahead. Name an exit: the cloth shows the room beyond, with any dead and any pit. Each look ticks 3 boxes, for the yarn is the party’s."
        nook: Under the loom’s treadle
      cloth:
        name: Cloth
        text: It is unflattering. Cutting out a figure does {rules.hazards.light} damage to that character; the first snip stings, as a warning.
        cache: Behind the roll of finished cloth
  moths:
    name: Linen closet
    sign: a faint, steady munching
    empty: A *chest* marked “DO NOT AIR” is humming. On its lid stands a stoppered *jar*, in which one fat moth is eating the last of a mitten.
    occupied: "{Monsters} {n:sits|sit} very firmly on a humming *chest* marked “DO NOT AIR”. Nearby stands a stoppered *jar*, in which one fat moth is eating the last of a mitten."
    peace: "{n:It|They} cannot get up until the lid is secured, and {n:begs|beg} for a weapon or a backpack’s straps, then {n:tiptoes|tiptoe} away."
    things:
      chest:
        name: Chest
        text: "It is too heavy to move. Opened, it looses moths, once: all the dead in the room take {rules.hazards.heavy} damage in their darns. The party’s clothes suffer too: tick 4 boxes."
        cache: Between the chest and the wall
      jar:
        name: Jar
        text: Both camps dread the moth. One band lets the party pass if threatened with it; afterwards word gets round that it is only one moth.
        nook: Behind the moth’s jar
  measuring:
    name: Measuring room
    sign: chalk and cold brass
    empty: A brass *yardstick* is let into a counter, marked in years up to seventy. A *notice* above it says, “No complaints once measured.”
    occupied: "{Monsters} {n:measures|measure} a grey thread along a brass *yardstick* marked in years, hoping for a different answer. A *notice* above the counter says, “No complaints once measured.”"
    peace: "{n:It calls|They call} “Next!” One character must be measured, and must say thank you, whatever the result."
    things:
      yardstick:
        name: Yardstick
        text: Laying your hem along it fixes your span at 1d20 more years. Tonight, the first thing that would kill you does nothing. After one use the marks fade.
        cache: Under the counter
      notice:
        name: Notice
        text: Smaller letters add, “One customer a night. Good against one early death, but few like the figure.”
        nook: Behind the notice
  remnants:
    name: Remnant store
    sign: lavender
    empty: Shelves hold bright *remnants* of thread, left over by people who died young. A *ledger* lists what each would have been.
    occupied: "{Monsters} {n:sorts|sort} bright *remnants* of thread, left over by people who died young, and {n:tries|try} them on. A *ledger* lists what each would have been."
    peace: "{n:It asks|They ask} “Which suits me?” and can tell flattery. A turn of honest advice buys passage."
    things:
      remnants:
        name: Remnants
        text: "Tie one on: its talent is yours until dawn, and its longing for ever. Tick 2 boxes for the daydreaming."
        cache: Under the heaped remnants
      ledger:
        name: Ledger
        text: "Three are still good. A wrestler: +2 to shove or hold; longs for bears. A locksmith: opens one lock; longs for Moscow. A bonesetter: heals 2d6, once; longs for a certain Dunya."
        nook: Under the ledger
  well:
    name: Spindle well
    sign: apples and fresh bread
    empty: "Daylight shines up out of a *well*. Ten feet down, a painted meadow can be seen. An unmade feather *bed* stands by the rim, with a note: “Shake me.”"
    occupied: "{Monsters} {n:peers|peer} into a *well* with daylight and a painted meadow at the bottom. An unmade feather *bed* stands neglected by the rim, with a note: “Shake me.”"
    peace: "{n:It was|They were} told to make the bed, and would rather someone else did. Doing it buys passage for everyone."
    things:
      well:
        name: Well
        text: It ends 10 ft down. The first to climb in after making the bed comes up glowing like a torch until dawn. Anyone else comes up tarred, and acts last until scrubbed (2 turns).
        cache: At the bottom of the well
      bed:
        name: Bed
        text: Making it properly takes a turn. While it is shaken, snow falls outside.
        nook: Under the feather bed
  wheel:
    name: The great wheel
    sign: a huge, slow whirring
    empty: Every thread, yours included, runs to a spinning *wheel* as tall as a mill. Beside it *Mokosh* sleeps upright, an old woman with her head in the rafters. Spoilt yarn lies round her feet in a heaving *snarl*.
    things:
      wheel:
        name: Wheel
        text: Hauling it backwards (an action) heals everyone here 1d6, foes included, three times at most. One magic weapon in the spokes, or three others (an action each, no roll), jams it and stops the clock. They are destroyed.
      mokosh:
        name: Mokosh
        text: "Hand her any thread (one action): she mumbles “This one?”, fails to bite through it and sleeps again. The giver makes a Will save. On a success a chosen foe takes {rules.hazards.grave} damage; otherwise the giver takes {rules.hazards.heavy}. She wakes only twice."
      snarl:
        name: Snarl
        text: A melee hit, magic or not, may shove a foe in instead of doing damage. Even the bodiless lose their next action getting out, and somewhere two strangers fall in love. No foe is caught twice.
        cache: Deep in the snarl

pits:
  lid:
    runner:
      seen: "{Where}, a striped *runner* lies pegged out very tight, and sags."
      name: Runner
      text: Lifting an edge shows the hole. The bare floor alongside is sound.
    darn:
      seen: "{Where}, the stone floor has been repaired with a large, neat *darn*."
      name: Darn
      text: A pole pokes through it. Crawling along its thick hem is safe.
    tow:
      seen: "{Where}, a drift of *tow* rises and falls in a draught from below."
      name: Tow
      text: Sweeping it aside bares rotten laths. There is room to step round.
    boards:
      seen: "{Where}, the *floorboards* are tacked together with nothing but thread."
      name: Floorboards
      text: They swing when prodded. A running jump clears them.
  object:
    end:
      seen: A *loose end* sticks out of the wall, begging to be pulled.
      name: Loose end
      text: Pulling it unpicks the floor and springs the pit. A close look follows its stitches round the flagstones. Knotting it makes it safe.
    thimble:
      seen: A golden *thimble* gleams on a peg.
      name: Thimble
      text: Lifting it springs the pit. A hair runs from it down to the floor, and can be tied off. It is brass.
    distaff:
      seen: A *distaff* stands upright in the floor, dressed with silky flax.
      name: Distaff
      text: Moving it springs the pit. Its foot is plainly a lever, and can be wedged. The flax is somebody’s hair.
  below:
    plain: a dry retting trough
    spiked: a pit lined with iron flax combs
    bottomless: a shaft where threads hang down for ever
    chamber: a damp cellar of mildewed linen
  way_out: A twisted length of linen hangs from the edge; climbing out takes 2 rounds.

wrappings:
  coins:
    stocking: in a much-darned stocking
    hem: in a knotted handkerchief
  potions:
    wool: in a workbasket, padded with wool
    cosies: in a bag knitted to fit
  scrolls:
    bobbin: in a hollow bobbin
    sleeve: in a sleeve sewn shut
  jewel:
    clew: in a tight ball of yarn
    cushion: in a split pincushion
  chest:
    dowry: in a painted dowry chest
    bolt: in a long roll of sacking

secret_doors:
  seam: the wall has a stitched seam; pull the thread
  button: one bone button among the stones; undo it
  threads: a thread runs into solid wall; push there

true_rumours:
  darners: If the women in there start mending you, stand still and don’t answer back. Same as at home.
  husbands: My uncle’s been dead nine years and not had a day off. Say you never saw him, and give him a bite.
  fedot: The miller’s wife is fourteen months gone. The child’s waiting in that temple, and they say he’s very well informed.
  wheel: A pedlar tied his hem to another thread in the porch. He got out whole. Our Grunya turned forty overnight.
