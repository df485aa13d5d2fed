names:
  wedding: The Long Wedding
  place: The Place by the Groom
  palace: The Palace of the Unseated
  candle: The Forty-Year Candle

approaches:
  sledges: The road fills with snow, and the sun goes out like a lamp. Ahead stands a wooden palace of many roofs, with every window lit. Wedding sledges are buried to the bells before its great porch.
  birches: Old birches grow in the road, right up to a line where a winter night begins. Beyond it, fresh sledge tracks lead to the porch of a blazing palace. Someone inside shouts, “Below him? Never!”
  snow: You walk into a night where the snowflakes hang still in the air, and leave a tunnel behind you. A log palace piles its roofs against the moon. The porch door is open, and somewhere far inside a girl sighs.

builders:
  peace:
    text: The Tsar, sick of the lawsuits between the Longbeards and the Highhats, ordered them to intermarry. They built a palace exactly on their boundary, so that neither would be the other’s guest.
    rumour: They built it right on the boundary. Measured it with a thread, and then went to law about the thread.
    inscription: You will marry your children, and you will not trouble Us again until everyone is seated.
    object: a royal letter with a thumb-worn seal
  roofs:
    text: Each family gave the couple a chamber, and each then added a taller one. By the wedding day the palace had thirty-one roofs, and neither house had a kopeck.
    rumour: My father shingled there. One side paid him to raise a roof by day, and the other to lower it by night.
    inscription: To making the bride’s side one log higher, 3 roubles. To the same for the groom’s side, 3 roubles. To the same again.
    object: a shingle with a carpenter’s bill on it
  debts:
    text: Old Longbeard built the palace on credit, to look rich enough for a Highhat bride. The Highhats borrowed the dowry. Both debts fall due on the morning after the wedding.
    rumour: Each lot thought the other had money. I’d not be in a hurry for morning either.
    inscription: I shall repay in full on the morning after the wedding. Must order a bigger candle.
    object: a moneylender’s bond with a note added

falls:
  hunger:
    text: Nobody could eat until all were seated, and nobody would sit. Both families starved within reach of the dinner, and neither will be the first to lie down.
    rumour: Sixty dishes on the table, and they starved. That’s breeding, that is.
    inscription: Uncle died at the ninth hour, and their uncle not until the tenth. Let it be noted that ours went first.
    object: a clean napkin with a memorandum on it
  fumes:
    text: The stoves smoked that night, and opening a damper was beneath everyone present. The fumes killed both families before they cleared; the bride had her head under a pillow.
    rumour: It only wanted one of them to get up and open the damper. But whoever did would have been the lowest.
    inscription: My head aches and the lights are going blue. The damper is by my hand. No ancestor of mine ever touched one.
    object: a stove damper with words traced in its soot
  poison:
    text: Each family quietly poisoned the other’s mead, to free a few places. All the kin drank, except the bride. Since the order of their funerals cannot be agreed either, the wedding goes on.
    rumour: Both mothers bought ratsbane off my aunt on the same day. She gave them a good price.
    inscription: "For their side only. Odd: their cook has a flask just like this one."
    object: an empty poison flask with a label

hooks:
  page:
    text: The merchant Luka offers {fee} gp for his twin, who went to carry the bride’s train forty years ago, aged six. He does not say that their father’s estate cannot be touched until both sons sign.
    letter: Good people, my brother Fedya was borrowed for a wedding and has not been returned. I have grieved for forty years, and especially since our father died on Thursday. He is small and fair, and was given a gingerbread horse to keep him quiet. Bring him to me and take {fee} gp; supplies are at my shop. He need not understand anything, so long as he can make a cross on a paper.
    signed: Luka Sitnikov, merchant
    prize: Fedya is here, alive and still six. He slept through everything, and wants to know if it is time for the sweets.
    answers: He takes any offered hand, and stays six outside, having slept the years away. No foe, spell or falling roof harms him. Told that Luka has grown up, he says that Luka always cheats.
    seen: A small *boy* sleeps on a heap of furs, holding a gingerbread horse.
    name: Boy
    catch: Led or carried, he turns up back on his furs. Children may not leave until the sweets are served in room {room.hall}, as any of the dead will say.
    release: Finding the sugar castle among the sixty dishes, spilt or not, and breaking it up takes 2 rounds. The sweets are served, and Fedya may go home.
    delivered: Luka offers Fedya a second gingerbread horse for his half of the estate. Fedya is keen. Stopping the signing forfeits the fee, and makes the party his guardians.
  plan:
    text: The Office of Ranks will pay {fee} gp for the seating plan of the wedding. Two hundred lawsuits, and the command of an army now at war, wait on who sat above whom.
    letter: From the Office of Ranks. Two commanders, a Longbeard and a Highhat, have halted the army at a river, since neither will cross second. Each cites a certain wedding. The Office finds that it never received the seating plan. You are to fetch it, for {fee} gp; supplies are issued herewith. The enemy has been asked to wait, and has not replied.
    signed: Secretary Dementy Zapisnoi
    prize: The seating plan is here. The place beside the groom has been scraped and rewritten until there is only a hole.
    answers: It rolls up like any scroll. No skill or spell finds a name in the hole, since nobody ever had the place. The Office will believe whatever the party swears.
    seen: A long *parchment* is weighted with spoons. It has been scraped as thin as onion skin.
    name: Parchment
    catch: Until sealed, it flies back under its spoons, and the Office takes no copy. It is headed, “To seal, press the Groom’s ring to the high table” (room {room.hall}).
    release: Taking the Groom’s ring and stamping the table takes 2 rounds, and marries nobody. The ring never leaves this room, even for a spouse. The seal appears on the plan.
    delivered: Once paid, the party must swear who had the place. That family’s commander crosses first and is routed; his rival sends furs yearly. Otherwise the army never crosses.
  pan:
    text: The widow Matryona offers {fee} gp, her life’s savings, for a frying pan that she lent to the palace for one evening. It is not about the pan.
    letter: Sirs, they sent round for my big pan and said I should have it back by morning. My Ivan carried it up there, and said he would wait for it, so as not to go twice. That is forty years ago. I have put by {fee} gp, and some supplies. Bring me my pan. If there should be a fool standing next to it, you may say that I have not asked after him.
    signed: Matryona, of the village
    prize: Ivan is here with the pan. He is dead, does not fight, and thinks that it has been about an hour. He goes wherever the pan goes.
    answers: "He will carry the pan home himself, and lasts until he gets there, whatever befalls the other dead. Told that Matryona has not asked after him, he beams: “She’s worried, then.”"
    seen: A dead *peasant* waits by the wall, cap in one hand, frying pan in the other.
    name: Peasant
    catch: Nothing shifts the pan or Ivan until it is finished with. He explains that the pancake fried in it is still lying uneaten in room {room.hall}.
    release: Finding the one pancake among the sixty dishes, spilt or not, and eating it takes 2 rounds. It is rather good, and the pan is finished with.
    delivered: Matryona hits Ivan with the pan and lays the table. He will crumble next sunrise. She will have nothing left to bury him with, unless the party refuses the fee.

false_rumours:
  snuff: Just blow out the big candle, and they’ll all go quietly to bed.
  bride: The bride’s a monster with iron teeth. That’s why they keep her locked up.
  hops: Put hops in your boots, and no dead thing can touch you at a wedding.
  last: Go in last. They never trouble themselves about the last one in.
  groom: The groom ran off the first night. That’s a sack of oats they’ve got sitting there.

rulers:
  matchmaker:
    name: Pelageya the Matchmaker
    gender: f
    text: She is entitled to board and lodging until the couple are bedded, and has no wish to see it. She carries insults between the families, and dines on passing travellers.
    look: A round, rosy woman in seven shawls bustles towards you, wiping her mouth. She asks which of you are not spoken for.
    voice: Honeyed patter, without a pause for breath. “Forty years in the cupboard and still seventeen! I could place her tomorrow, my dove.”
    desire: A new wedding to move on to. She has another dead groom in view, and lacks only a bride.
    terms: Break the lattice in room {room.terem} and drag Vasilisa here; one person can do it. Once she is seized, both families attack on sight, even allies. Pelageya keeps her and the hoard, and grants the prize. The clock runs on.
    spent: If Vasilisa is dead or has left the palace, one character must go with Pelageya for ever, to marry a corpse. No veil fools her, but a volunteer will always do.
    provoked: She is refused, or anyone touches the hoard or sits in the Place. Until paid, she also attacks whoever starts to free the prize or kisses the Groom.
    what_ifs:
      back:
        plan: Pay Pelageya, then snatch Vasilisa back
        text: She attacks, but the prize stays free. Vasilisa runs for the porch and leaves, thanking nobody. Both families stay hostile. Escaping now counts as slipping away.
    tactics: She opens with her gaze, ordering the best-looking to sit still and be admired. Then she attacks the others in turn, by rank, with kisses on the neck. She keeps behind the table, where only two can reach her in melee.
    weakness: Push a companion forward and say “We have the goods” (an action, no roll). She spends her next action inspecting that one’s teeth, and regains no health that round. It works twice, with different goods.
    warning: If she falls, every match that she made comes undone, and three hundred old couples wake as strangers.
    rumour: Pelageya made that match, and she’s there yet. Forty years at a wedding, and they say she’s only got plumper.
    clues:
      pedlar:
        inscription: She had me by the throat, when I shoved my boy at her and said, “We have the goods; have you a buyer?” She stopped to look at his teeth.
        object: a pedlar’s tray strap with writing along it
      oath:
        inscription: I, Pelageya, swear that whoever is shown to me with the words “We have the goods”, I will drop everything and inspect.
        object: a shawl with a matchmaker’s oath along the hem
      maid:
        inscription: If the matchmaker looks hungry, push another girl forward and say “We have the goods.” Tell her to stand still. Never the same girl twice.
        object: a comb wrapped in a maid’s note
    camps: Each family thinks her its secret friend. She means to slip away before the roof falls, and needs somewhere to go.
    hint: Shove someone at her and say, “We have the goods.” She can’t help inspecting. She did me for an hour.
    coffin: It is the painted chest on which the Groom in room {room.hall} is sitting. He gets up if asked. A shawl’s fringe is caught in the lid.
    slain: "Every match that she made comes undone: three hundred old couples wake as strangers, and ask who did it. The quarrel goes on. Unless someone marries the Groom, the palace still falls, on Vasilisa if she is inside."
    bargain: The party leaves with the prize, and the palace falls behind it unless someone married the Groom. Pelageya drives off with whoever she was given. By autumn it is always night at another manor, and the party is invited.
  forefather:
    name: Prince Nikita the Senior
    gender: m
    text: The common ancestor of both families, two centuries dead. They called him up to settle the question, and he decided that the place was his. He is far too grand to sit in it.
    look: A vast, dim old man hangs just above the tallest of you, with his beard trailing through the table. He asks who your grandfather was.
    voice: Slow and booming, addressed to the air above you. “Two whelps have a bone and a book. I had a principality. Fetch.”
    desire: That nobody should have any claim to rank but himself. Each family has one proof of its honour, and he wants both.
    terms: Lay before him the Bone from room {room.groomside} and the Book from room {room.brideside}. Both families then attack on sight, even former allies. He stops the clock while he lasts, and grants the prize, but not the hoard.
    spent: For each heirloom that is burnt, or given away and not stolen back, he takes one character as his serf for ever.
    provoked: He is refused, or anyone starts to free the prize before paying. Paid or not, he defends the hoard and the Place. Kissing the Groom is beneath his notice.
    what_ifs:
      fake:
        plan: Give Nikita a false Bone or Book
        text: He hates to look down. One fake passes beside one true heirloom, if the giver makes a Will save. Failure, or two fakes, counts as a refusal.
    tactics: He attacks the characters in turn, by rank, beginning with the First, and announces the honour. He hangs over the head of the table, where only two can reach him in melee.
    weakness: Kneel and call yourself his “little slave” (an action, no roll); then you may rise. All night his hits on you do damage but drain nothing, and your next hit on him does double damage. It works for two people; then he suspects mockery.
    warning: If he falls, ninety living descendants will lose their posts, and sue whoever did it.
    rumour: They raised their own forefather to judge between them. He’s the worst of the lot. He thinks a kneeling man no danger.
    clues:
      groom:
        inscription: I knelt and said, “Your little slave Vaska.” The old prince’s hand was hardly cold at all. I could have stuck him like a pig.
        object: a currycomb with a stableman’s boast scratched on it
      death:
        inscription: Prince Nikita feared no equal. He was stabbed from below by a kneeling man, who had called himself his little slave.
        object: a leaf cut out of the family chronicle
      rule:
        inscription: The prince takes no life from those who kneel and call themselves his little slaves, nor guards against them. It would lower him.
        object: a kerchief embroidered with a house rule
    camps: Both families flatter him, and he promises each the place next to his. He thinks that the candle would not dare go out.
    hint: Kneel and call yourself his little slave. He won’t stoop to drain you, or to guard himself. Then hit upwards.
    slain: With no ancestor, ninety living descendants lose their posts overnight, and join in one lawsuit against the party. The quarrel goes on. Unless someone marries the Groom, the palace still falls, on Vasilisa if she is inside.
    bargain: The party takes the prize. He forbids the candle to burn down, and the night goes on; Vasilisa, unless freed, stays seventeen for ever. In spring his dead steward calls on the party for a tenth of everything.
  sorcerer:
    name: Yeryoma the Uninvited
    gender: m
    text: Every wedding must invite the village sorcerer, and this one forgot. He froze to death at the gate, waiting to be asked, and then came in anyway.
    look: A little man made of hoar frost stands apart in a clean shirt, holding a present. He says not to mind him.
    voice: Meek and bitterly obliging. “No, no, I’m quite comfortable standing. I expect the best piece was promised to somebody important.”
    desire: The guest of honour’s portion. He has heard of a bone from the Tsar’s own plate, and nothing less will make amends.
    terms: Serve him the Bone from room {room.groomside}, and he eats it. Both families then attack on sight, even allies. He stops the clock while he lasts, and grants the prize, but says that the hoard is not his to give.
    spent: If the Bone is burnt, or given to the Highhats and not stolen back, one character must stay for ever, warming his hands.
    provoked: "He is refused, or anyone touches the hoard or sits in the Place. Until paid, he also attacks whoever starts to free the prize or kisses the Groom: another wedding without him!"
    what_ifs:
      invite:
        plan: Simply invite Yeryoma to the wedding
        text: He weeps hailstones. It is too late, and his price stands, but he now lets the Groom be kissed. A false Bone counts as a refusal.
    tactics: He attacks whoever last hurt him, or else the First, murmuring that he quite understands. The first time that three close on him, he begs pardon and sinks into the floor instead, where nothing can reach him. Next round he rises behind the farthest foe and attacks.
    weakness: Bow, call him “Yeremei Kuzmich” and offer food, drink or a seat (an action, no roll). In a fight, he spends his next action thanking you; before one, he is only touched, and the offer is not used up. Each of the three offers works once; any dish or bench here will do.
    warning: He is the district’s only sorcerer. If he falls, no wedding can be held unless one of the party attends.
    rumour: They forgot to ask Yeryoma the sorcerer. Forgot! My sister asked him twice, and she only married a cooper.
    clues:
      errand:
        inscription: Do not forget the sorcerer. Bow, call him Yeremei Kuzmich, offer bread, a cup and a seat, and he will stop to thank you for each.
        object: a steward’s list with one errand not crossed off
      gate:
        inscription: All I want is a bow and “Yeremei Kuzmich, eat. Yeremei Kuzmich, drink. Yeremei Kuzmich, sit.” I would stop everything to say thank you.
        object: an icy splinter of gatepost, scratched with a fingernail
      cook:
        inscription: Bowed, called him Yeremei Kuzmich and gave him a pie, and he left off killing me to say thanks. Oh, for a drink and a stool!
        object: a pie board with a cook’s last words on it
    camps: Both families pretend not to see him, since one of them would have to apologise. He supposes that the failing candle is his fault.
    hint: If it comes to blows, bow, call him Yeremei Kuzmich, and offer food, drink or a seat. He’ll stop to thank you.
    slain: He leaves his present, a wooden spoon. No wedding can now be held in the district unless a character attends. The quarrel goes on. Unless someone marries the Groom, the palace still falls, on Vasilisa if she is inside.
    bargain: The party takes the prize. Yeryoma freezes the candle, and the night goes on; Vasilisa, unless freed, stays seventeen for ever. He now counts the party as friends, and comes to all their feasts. The soup freezes.

secrets:
  senior:
    text: The dead here cannot do anything together without settling who goes first. Ask a group of them “Which of you is the senior?”, and for 2 rounds only one attacks while the rest dispute it. It works once on each group.
    rumour: A tinker got out of there alive. He only asked who was in charge, and walked off while they went into it.
    clues:
      tinker:
        inscription: Six came at me. I asked which was the senior, and only had to deal with one.
        object: a tin lid with a tinker’s advice punched in it
      order:
        inscription: Intruders are to be struck in order of seniority. If anyone asks who is senior, stop and establish it.
        object: an usher’s baton with a rule carved down it
      twice:
        inscription: “Who is the senior?” works like a charm. But they do settle it, so never ask the same lot twice.
        object: a burglar’s mitten with a note in the thumb
    hint: Ask any of them which is the senior. Only one will fight you while the rest argue, for a little.
  stoker:
    text: Both families descend from one Grishka, who stoked a grand prince’s bathhouse and stole a dead guest’s clothes. Their living heirs in Moscow will pay 600 gp for any written proof, and burn it. The dead pretend that they cannot read.
    rumour: They both say they come from Caesar Augustus. Funny how every one of them can lay a fire.
    clues:
      will:
        inscription: I, Grishka the stoker, leave my heirs a stolen hat and a false beard. Be boyars, and never tell.
        object: a very old will, on birch bark
      poker:
        inscription: This poker belonged to Grishka the stoker, forefather of all Longbeards and Highhats. Keep it where nobody will see.
        object: the engraved handle of a worn-out poker
      bill:
        inscription: For changing “Grishka, stoker” to “Gregorius, nephew of Caesar” in both pedigrees. The Moscow cousins would give six hundred for this bill.
        object: a scribe’s bill, never paid
    hint: We all come from a bathhouse stoker called Grishka. Our Moscow cousins would pay six hundred to burn the proof.

situation: "For forty years the groom’s Longbeards and the bride’s Highhats have disputed one seat. The wedding candle has kept it the same night, and the bride, Vasilisa, seventeen and unwed. Now the candle is guttering, and the years are getting in. Note the order in which the characters enter: it ranks them, First to Last."

side_way: A second porch, exactly as high, was built so that neither family need enter second. Sledge tracks lead there.

camps:
  first:
    name: Longbeards
    mark: with {n:a floor-length beard|floor-length beards}
    text: "The groom’s kin: ancient, penniless and slow. Even the aunts wear the family beard, on a string. They address only the party’s First."
    speaker: Prince Afanasy, who begins every answer in 1380
    wants: The Book of Ranks in room {room.brideside}. It lists their ancestor one line higher, and the Highhats are sitting on it.
    asks: Bring the Book. It settles nothing, but they seize Vasilisa’s village as costs, and she then helps nobody.
    gives: The First is given an ancestor’s beard, which takes the next two hits that would drain or paralyse, and then falls out. The Highhats attack on sight from then on.
    peace: "{n:It asks|They ask} “Whose are you?” The First must recite seven forefathers, and be corrected for a turn."
    ending: The living Longbeards move up a place at court, and nod to the party. Vasilisa, wherever she ends up, has not a kopeck.
  second:
    name: Highhats
    mark: in {n:a towering fur hat|towering fur hats}
    text: "The bride’s kin: rich, quick and noble for only two hundred years. They price whatever they see, and bully the party’s Last."
    speaker: Boyarynya Feoktista, who makes everyone say everything twice
    wants: The Bone in room {room.groomside}. Ivan the Terrible threw it to their grandfather from his own plate, an honour that outranks any book. The Longbeards stole it.
    asks: Bring the Bone, and have the Last marry a dead cousin on the spot (−1 CON for good), since a wedding is paid for. The clock runs on.
    gives: "They feed the candle their funeral tapers: untick 4 boxes. The Last gets a hat: AC 2 better indoors. Vasilisa, promised to a convent, helps nobody. The Longbeards attack on sight from then on."
    peace: "{n:It holds|They hold} out a boot to be kissed. The Last must do it, and is kicked for {rules.hazards.slight} damage."
    ending: The living Highhats move up a place at court. A convent sends for Vasilisa. The Last’s dead spouse, whatever befell the rest, visits every winter.

figure:
  name: Vasilisa the Bride
  text: She is alive, and began the quarrel to delay the marriage; neither family believes it. Outside she is fifty-seven. Unless helped, she leaves only if dragged, whatever the danger.
  voice: A girl’s voice with an old woman’s patience. “I only wanted another half hour. One gets into the way of it.”
  wants: The Bone (room {room.groomside}) or Book (room {room.brideside}). She burns it in her stove, unbolts the lattice and leaves in the uproar. Neither family attacks, but neither will ally.
  knows: What each family wants; helping her or either family loses the other two. The palace falls when the candle dies. How to feed it, and what kissing the Groom does and costs.
  offers: Her veil. Any two bands, even hostile ones, bow its wearer and the party through. Throwing it over any foe (an action, no roll) costs that foe an action, once.
  ending: Vasilisa, fifty-seven and delighted, opens a nut stall in town. She is late for everything, and nobody minds.

clock:
  name: The candle burns down
  text: As the candle in room {room.porch} sinks, the lost years return. Feeding it one’s own years sets the clock back. Whoever kisses the dead Groom in room {room.hall} marries him, and stops the clock.
  steps:
    one:
      seen: Every light dips. Dust falls like a cloth, and someone wails, “The candle! That’s a year got in!”
      text: A year passes for things, though not for people. The party’s rations rot; only the food found in the rooms is still good.
    ten:
      seen: Moths burst from the hangings. Your belts and bootlaces have gone soft and grey.
      text: Ten years. Ropes snap under any weight. On an attack roll of 1, a strap or bowstring breaks, and mending it takes the next action.
    twenty:
      seen: The walls tick with beetles. Doors sag, and flour-fine wood dust pours from the keyholes.
      text: Twenty years. Any door, even a locked one, falls at a kick; tick a box for the crash. Unnoticed pits spring on 4 in 6.
    thirty:
      seen: Birches shoulder up through the floor. Whoever ranks first among you has turned quite grey.
      text: "Thirty years, and they go by rank: whoever is First at the moment has −2 to attacks and saves indoors. Trees make running and charging impossible."
    forty:
      seen: The windows go dark one by one. Far overhead, the highest roof falls into the next.
      text: "Forty years. In 3 turns, unless the clock stops, the palace falls: {rules.hazards.grave} damage to all inside, who dig out next day, forty years older (−4 STR)."

what_ifs:
  kiss:
    plan: Have somebody else kiss the Groom
    text: "Only a character’s willing kiss counts: man’s or woman’s, married or not. Vasilisa refuses, even if dragged to him, and so does everyone else here. Once he is married, nobody’s wants or terms change."
  candle:
    plan: Light a fresh candle, or top this one up
    text: The candle cannot be moved, and any flame lit from it is ordinary fire. The party’s own wax and oil do not feed it.
  peace:
    plan: Propose a second seat, or drawing lots
    text: Each family agrees, provided that it was asked first, so nothing is settled. But the band that was asked goes off for 3 turns to insist on this, leaving its room unwatched. It works once.
  both:
    plan: Give each family what it wants
    text: Only the first alliance counts. The other family takes its heirloom without thanks, and stays hostile. Fakes fool neither family.
  carry:
    plan: Just carry Vasilisa out
    text: Once the lattice is broken, one person can. Outside she is safe, fifty-seven and furious, and gives no veil. Both families, even allies, attack on sight from then on.

fled: Unless someone married the Groom, the palace falls, on Vasilisa if she is inside. Both families set off for Moscow to complain, side by side, exactly filling the road. Their petition names the party as witnesses.

slipped: If someone married the Groom, the night and the quarrel go on for ever. Otherwise the palace falls, on Vasilisa unless she left, and both families dig out, blaming each other.

relic:
  name: The Best Man’s Taper
  text: A stub of red wax in a sable cuff. Light it (an action), and the world stands still for a round, in which you may act but harm nobody. It lights five times, and each ages you a year.

rooms:
  porch:
    name: Candle porch
    sign: hot wax and frost
    empty: "A *candle* as thick as a barrel has burnt down to a stub. A moth flies through its flame, and drops grey with age. On a table lie numbered *sashes*, under a notice: “Guests rank as they enter.”"
    occupied: "{Monsters} {n:shields|shield} the barrel-thick stub of a *candle* from your draught. A moth flies through its flame, and drops grey with age. Numbered *sashes* lie under a notice: “Guests rank as they enter.”"
    peace: "{n:It hisses|They hiss} “Mind the draught!” and {n:asks|ask} for the wedding present. Any weapon, or 25 gp, will do, if the First hands it over."
    things:
      candle:
        name: Candle
        text: "Its flame leans towards the living. A character who holds a hand in it loses ten years (−1 STR for good): untick 4 boxes, twice in all. Blown out, it relights, but the clock moves on a step."
        cache: Under forty years of wax drippings
      sashes:
        name: Sashes
        text: They tie themselves on, in order of entry (if abreast, tallest first). Two characters may swap rank at any time, but only by a loud public quarrel. {noise}
        nook: Under the heap of sashes
  terem:
    name: Lattice room
    sign: someone cracking nuts
    empty: A carved lattice, bolted from within, shuts off the corner by the stove. A living *bride* looks through it, cracking nuts. Forty years of *nutshells* lie drifted against it.
    occupied: "{Monsters} {n:pleads|plead} at a carved lattice, bolted from within, which shuts off the corner by the stove. A living *bride* calls through it, “Nearly ready!” Forty years of *nutshells* lie drifted against it."
    peace: "{n:It wants|They want} somebody to talk sense into her. A turn’s pretence will do, but {n:it keeps|they keep} the Last as a pledge meanwhile."
    things:
      bride:
        name: Bride
        text: This is Vasilisa. She talks across the nutshells to anyone with news less than forty years old. The dead think it improper to touch her lattice. Breaking it takes a turn. {noise}
      nutshells:
        name: Nutshells
        text: Wading through to the lattice safely takes a turn. Anyone who hurries makes a Ref save or falls, for {rules.hazards.slight} damage.
        nook: Just under the top layer of nutshells
        cache: At the bottom of the nutshell drift
  groomside:
    name: Groom’s side
    sign: snoring and beard oil
    empty: Combed-out *beards* carpet the floor, growing from old men who sleep along the benches. Beyond them, on a velvet cushion, lies a gnawed *bone*.
    occupied: "{Monsters} {n:combs|comb} a carpet of *beards*, which grow from old men asleep along the benches. At the far end, on a velvet cushion, lies a gnawed *bone*."
    peace: "{n:It demands|They demand} that the First hear the family’s history. This takes 2 turns; after the first, a Will save lets one interrupt politely."
    things:
      beards:
        name: Beards
        text: The sleepers never fight. Parting a path to the Bone takes a turn. Anyone who hurries makes a Ref save, or is tangled for 2 rounds while the owner bellows. {noise}
        nook: Knotted into the whitest beard
        cache: Beside a bench, overgrown with beards
      bone:
        name: Bone
        text: A swan’s thigh with royal toothmarks. It can be stolen, and fits in a pocket. Longbeards, even allies, attack anyone seen with it. The Highhats want it, and would keep it in room {room.brideside}.
  brideside:
    name: Bride’s side
    sign: camphor and creaking furniture
    empty: Stools are stacked on benches in a swaying *tower*, to seat one dead grandmother higher than any Longbeard. She dozes against the ceiling, on top of a fat *book*.
    occupied: "{Monsters} {n:wedges|wedge} one more stool into a swaying *tower* of furniture. On top, against the ceiling, a dead grandmother dozes on a fat *book*."
    peace: "{n:It is|They are} one stool short, and {n:points|point} at the Last. A turn on all fours under the tower ({rules.hazards.slight} damage) buys passage."
    things:
      tower:
        name: Tower
        text: "Any climber but a thief makes a Ref save, or falls for {rules.hazards.light}. Pulling out the bottom stool brings down everything: {rules.hazards.heavy} damage to all beside it, Ref save for half. {noise}"
        nook: Behind the tower’s shortest leg
        cache: In the tower’s third storey
      book:
        name: Book
        text: It can be stolen as usual once the tower is climbed. Highhats, even allies, attack anyone seen with it. The Longbeards want it, and would keep it in room {room.groomside}. The grandmother never fights, but shrieks unless a bundle is slid under her. {noise}
  hall:
    name: Wedding hall
    sign: a roast, still hot
    empty: Sixty untouched dishes steam on a long *tablecloth*. At its head, on a painted chest, a dead young *groom* holds out a ring, his lips hopefully pursed. On his right is the empty *Place*, with one cracked leg.
    things:
      cloth:
        name: Tablecloth
        text: "Two people hauling (an action each) bring the whole dinner down on one foe beside it, once: {rules.hazards.heavy} damage. Even the bodiless are coated in sauce: attacks on them gain +2 this fight."
        cache: Under the table, behind the cloth
      groom:
        name: Groom
        text: "Petrusha never fights, and nothing harms him. He warns that kissing him (an action) means marriage: the clock stops, the spouse loses 1 CON for good, and he follows them for life, apologising."
      place:
        name: Place
        text: If a character sits in this disputed seat (an action), every foe here loses its next two actions bowing. Then it breaks, and both families become enemies, even allies. The Groom warns of this.
  petitions:
    name: Complaints room
    sign: a scratching quill
    empty: "*Complaints* to the Tsar are stacked to the rafters, all unsent. At a desk a *quill* stands upright over a fresh sheet, waiting for a name."
    occupied: "{Monsters} {n:paces|pace} between stacks of *complaints* to the Tsar, dictating another. A *quill* takes it down by itself, and has just reached “and moreover looked at me”."
    peace: "{n:It needs|They need} a witness to the insult. Whoever signs buys passage, but the other family’s next band attacks the signer on sight."
    things:
      complaints:
        name: Complaints
        text: A turn’s reading yields a really good insult. Spoken to a band of either family, it makes them all attack the speaker alone for 2 rounds, at −2. It works once.
        cache: Behind the stack for the ninth year
      quill:
        name: Quill
        text: It writes down whatever is said, as a grievance. It can be taken, and never stops.
        nook: Right under the quill
  stable:
    name: Sledge house
    sign: harness bells, and whining
    empty: Three *wolves* in wedding ribbons sit in a *sledge*, one holding the reins in its teeth. They look deeply embarrassed.
    occupied: "{Monsters} {n:lectures|lecture} three *wolves* on lateness. The wolves wear wedding ribbons and sit in a *sledge*, looking deeply embarrassed."
    peace: "{n:It asks|They ask} if the party is late too, and why. The First must make an excuse and be scolded for a turn."
    things:
      wolves:
        name: Wolves
        text: They are bewitched groomsmen, and do not fight. One scratches “BELT” in the dust. Belted, each becomes a naked old man, who describes one room of the party’s choice and its occupants, then flees.
        nook: Between the smallest wolf’s paws
      sledge:
        name: Sledge
        text: There are no belts in it. Rope will not break the spell. Whoever gives up their own belt has −1 to hit for the rest of the night.
        cache: At the bottom of the sledge
  lowest:
    name: Lowest table
    sign: contented chewing
    empty: At the worst table in the palace, one live *beggar* is eating steadily. Nobody ever disputed his seat. The *bowl* before him is full of porridge.
    occupied: "{Monsters} {n:stares|stare} hungrily at a live *beggar*, who is eating steadily at the worst table in the palace. His *bowl* of porridge gets no emptier."
    peace: "{n:It|They} cannot be seen to notice anyone at this table. Sit down, and shuffle along the bench, which takes a turn."
    things:
      beggar:
        name: Beggar
        text: Mikeshka thinks it a lovely wedding. He knows nothing and will not leave. The roof, if it falls, misses him.
        nook: At the beggar’s elbow
      bowl:
        name: Bowl
        text: He shares. A helping heals 2d4, once each, but whoever ate most recently becomes the Last. Away from this table it is an empty bowl.
        cache: Under the beggar’s end of the table
  bear:
    name: Jesters’ room
    sign: a tambourine, and wet fur
    empty: A live *bear* in a boyar’s hat is chained to a barrel, waiting to go on. A *tambourine* hangs just within his reach.
    occupied: "{Monsters} {n:argues|argue} precedence with a live *bear* in a boyar’s hat, who is chained to a barrel. A *tambourine* hangs just within his reach."
    peace: "{n:It asks|They ask} for a verdict. Rule against the bear and pass, but he will never follow the party. Ruling for him starts the fight."
    things:
      bear:
        name: Bear
        text: "He does not fight. Unchained, he follows the tambourine. At its beat he mimics a boyar, once: a band stops to watch for a turn, each taking it for a rival. Then he leaves."
        cache: Behind the bear’s barrel
      tambourine:
        name: Tambourine
        text: "Whoever takes it is hugged with joy: {rules.hazards.light} damage, Ref save for none. It jingles, so the party surprises nobody while carrying it."
        nook: On a ledge behind the tambourine
  dowry:
    name: Dowry store
    sign: wormwood and linen
    empty: Forty open *chests* are heaped with sables and brocade. On the nearest lies a *mirror*, tied with a ribbon and showing summer.
    occupied: "{Monsters} {n:checks|check} forty *chests* of sables against a list, never lifting the top layer. On the nearest lies a *mirror*, tied with a ribbon and showing summer."
    peace: "{n:It is|They are} one item short, and {n:eyes|eye} the party’s gear. Any weapon or shield, left in a chest, makes the list come right."
    things:
      chests:
        name: Chests
        text: "Dyed cat on top, and straw below. Shown a pelt, one band lets the party pass: the Highhats in shame, the Longbeards to gloat. It works once."
        cache: Behind the fortieth chest
      mirror:
        name: Mirror
        text: "It shows this room as it ought to be by now: a birch wood in June. Outside the palace it is an ordinary mirror."
        nook: Under the mirror
  beam:
    name: Bowing room
    sign: a smell of old varnish
    empty: A *beam* stands on two posts at chest height, dented by foreheads. Beyond it hangs a *portrait* of a smirking boyar, so placed that whoever ducks must bow to him.
    occupied: "{Monsters} {n:walks|walk} bolt upright into a chest-high *beam*, {n:backs|back} off and {n:tries|try} again. Ducking would mean bowing to the smirking *portrait* beyond it."
    peace: "{n:It asks|They ask} how one gets by with honour. Teaching {n:it|them} to go under backwards takes a turn; turning the portrait is quicker, but makes it scream."
    things:
      beam:
        name: Beam
        text: Anyone who ducks under it facing the portrait has bowed, and becomes the Last. One can simply walk round it, but the dead call that retreating.
        nook: On top of the beam
      portrait:
        name: Portrait
        text: If touched, it screams “Dishonour!” {noise}
        cache: In a niche behind the portrait
  tree:
    name: Family tree
    sign: leaves, muttering
    empty: A real *tree* grows from a tub, hung with apples that have small, haughty faces. Many branches are tied on with string. A grafting *knife* is stuck in the trunk.
    occupied: "{Monsters} {n:ties|tie} a branch labelled “Caesar” onto a *tree*, whose apples all have small, haughty faces. A grafting *knife* is stuck in the trunk."
    peace: "{n:It has|They have} been caught forging, and {n:knows|know} it. {n:It lets|They let} by anyone who holds the string for a turn, and so shares the guilt."
    things:
      tree:
        name: Tree
        text: The apples are ancestors, and one is ripe. Thrown, it shouts its titles, and one band must stand by it for a turn. {noise}
        cache: Among the tree’s roots
      knife:
        name: Knife
        text: Graft on a fingertip ({rules.hazards.light} damage, one character only), and every band not yet hostile lets the party pass as kin. A label warns that one’s real family will forget one, and it does.
        nook: In a hollow below the knife
  sheaves:
    name: Bridal chamber
    sign: cold air and rye straw
    empty: In an unheated room, a *bed* is made up on twenty-seven sheaves of rye. An *arrow* is stuck in each corner, with a loaf on it.
    occupied: "{Monsters} {n:marches|march} round an empty *bed* of rye sheaves, guarding it from the evil eye. An *arrow* is stuck in each corner, with a loaf on it."
    peace: "{n:It shouts|They shout} “Don’t look at it!” The party may cross blindfolded, which takes a turn."
    things:
      bed:
        name: Bed
        text: The night is thickest here. While all four arrows stand, turns spent in this room tick no boxes. No morning comes, so sleep restores nothing.
        cache: Deep among the sheaves
      arrow:
        name: Arrow
        text: "Each of the four, shot or used as a dagger, does {rules.hazards.heavy} damage to any of the dead that it hits, once. Pulling each one out lets time in: tick 2 boxes."
        nook: Behind the loaf on one arrow
  swan:
    name: Serving room
    sign: roast swan and saffron
    empty: A roast *swan* waits on a dish, dressed again in its feathers. Beside it, a *jug* has been knocked off a shelf and hangs in mid-air, spilling.
    occupied: "{Monsters} {n:blocks|block} the way with a roast *swan*, waiting to be told whom to serve first. Behind, a falling *jug* hangs in mid-air, spilling."
    peace: "{n:It begs|They beg} for any decision. The First may take the first slice, but must then tip like a boyar: 30 gp."
    things:
      swan:
        name: Swan
        text: It is still hot, and feeds six. Swapping its gnawed thigh for the Bone in room {room.groomside} makes that theft need no save. Neither family nor Vasilisa takes it as a gift.
        nook: Under the swan’s wing
      jug:
        name: Jug
        text: It holds kvass, and can be plucked from the air. If left, it lands at the clock’s next step. {noise}
        cache: On the floor below the jug

pits:
  lid:
    carpet:
      seen: "{Where}, a red *carpet* is marked “After you” at both ends."
      name: Carpet
      text: One family laid it for the other. Rolled back, it shows a hole, easily skirted.
    sawn:
      seen: "{Where}, a neat square of *sawdust* lies on the floorboards."
      name: Sawdust
      text: The boards are sawn almost through, and bend under a pole. Step round the square.
    hops:
      seen: "{Where}, strewn *hops* and barley are slowly draining into the floor."
      name: Hops
      text: Sweeping shows a cellar flap with its bolt drawn. Shooting the bolt makes it safe.
    rot:
      seen: "{Where}, a *patch* of floor is grey and mossy, as if decades older."
      name: Patch
      text: The years have leaked in here. It crumbles when prodded; the yellow boards are sound.
  object:
    chair:
      seen: "A handsome *chair* bears a card: “For the most deserving.”"
      name: Chair
      text: Sitting in it or moving it springs the pit. Its back legs run through slots in the floor, and can be wedged.
    hat:
      seen: A splendid sable *hat* hangs on a peg, just within reach.
      name: Hat
      text: Lifting it lets the peg rise and springs the pit. The peg visibly rocks; hold it down. The hat is cat.
    gift:
      seen: A ribboned *casket* is labelled “To our dear new kin.”
      name: Casket
      text: Opening it springs the pit. One ribbon runs into the floor, and can be cut. Inside is a carved rude gesture.
  below:
    plain: a cellar of empty mead tubs
    spiked: a store of roasting spits, points up
    bottomless: the crack down which forty years have drained
    chamber: an undercroft laid for the poor relations
  way_out: A serving ladder leans on the wall; climbing out takes 2 rounds.

wrappings:
  coins:
    slipper: in a bridesmaid’s slipper
    purse: in a purse marked “For the judge”
  potions:
    hamper: in a sledge hamper
    hat: in a tall fur hat
  scrolls:
    sleeve: in a knotted brocade sleeve
    case: in a pedigree case
  jewel:
    loaf: in a wedding loaf
    kerchief: in an embroidered kerchief
  chest:
    dowry: in a painted dowry chest
    present: in a crate of unopened presents

secret_doors:
  ear: one knothole is polished by ears; hook a finger in
  beard: a tuft of beard is caught between logs; pull it
  wax: wax drips lead into the wall; lift the lowest log

true_rumours:
  longbeards: The bearded ones only talk to whoever walks in first. Send someone who knows his grandfathers.
  highhats: The ones in hats take it out on whoever comes in last. Put someone sturdy at the back, and unmarried.
  bride: The bride’s alive in there, and in no hurry. She’d give her veil to see either family’s heirloom in the stove.
  candle: My brother warmed his hands at their big candle, and came home ten years older. It burned the taller for it.
