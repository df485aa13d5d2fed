names:
  unspoiled: The Temple of the Unspoiled
  mother: The Salt Mother’s Larder
  brine: The Sanctuary on the Brine
  thirst: The House of Long Thirst

approaches:
  stumps: For a day you walk through stumps, for the salt pans have eaten the forest. The road ends at a timber gate in a hillside, glittering as if under hoar frost. Your lips are already cracking.
  elk: Black brine towers line a river too salt to drink. Three elk stand licking the gateposts of the mine, and as you come closer you see that they have been dead for years.
  barge: A stranded salt barge marks the turning, and from there the ground crunches. Steam rolls from a gate in the hill, under white icicles that no sun has ever made drip.

builders:
  borers:
    text: Well-borers struck a woman of salt, and heard her speak up the pipe. They dug down and made her a shrine, for she promised that her people would never rot.
    rumour: They were boring for brine and the drill came up with a braid wound round it. That’s why there’s a temple.
    found: A borer’s log is notched along a broken pole.
    inscription: Forty fathoms, clay. Fifty, stone. Sixty, a voice. She says that none of us need spoil.
    object: a length of drill pole, notched with a borer’s log
  dynasty:
    text: A family of salt magnates trusted no heir with the business. At the bottom of their mine they built the Salt Mother a shrine, where each head of the house could be barrelled and consulted.
    rumour: The old salt lords never buried anybody. Their contracts had five generations’ signatures, all in fresh ink.
    found: A lead seal as wide as a plate lies in the dust.
    inscription: Raised by the house of Solonitsyn, that our fathers may keep. Ask them on Fridays. Do not give them water.
    object: a lead seal as wide as a plate
  rioters:
    text: When the salt tax left a year’s catch to rot, starving fishermen dug for their own salt and swore to worship whatever they found. They found the Salt Mother, who did not stop at fish.
    rumour: It went up the year of the salt tax, when the whole river stank. Only their fish kept.
    found: A barrel stave with branded letters lies here.
    inscription: The Tsar asked two grivnas a pood. The Mother asks only our dead. We have taken the better price.
    object: a barrel stave with branded letters

falls:
  living:
    text: The elders reasoned that meat keeps best when salted fresh, and began on the living. In one winter the whole congregation went into the brine.
    rumour: First they salted the dead, then the sick, then anyone who yawned at prayers.
    found: A recipe is written on a stiff linen apron.
    inscription: Three poods to a man, two to a woman. Do not wait for death, it taints the flavour. The last in must salt himself.
    object: a stiff linen cap with a recipe written round it
  flood:
    text: A spring flood seeped into the mine and wetted the lips of the salted dead. They woke thirsty, and the living were the nearest drink.
    rumour: All was quiet till the year of the high water. You know how it is after salt herring.
    found: A line of writing follows an old tidemark on the wall.
    inscription: The river came this high. We heard them smacking their lips in the dark. They have drunk the flood and want more.
    object: a measuring stick with writing above the tidemark
  sold:
    text: A greedy steward scraped the holy salt off the dead and sold it at the fair. All who ate it walked here when they died, until there was no room for the living.
    rumour: There was cheap pinkish salt at the fair once. Not one who bought it stayed in the grave.
    found: A merchant’s note is pinned to an empty sack.
    inscription: Sold, used salt, four hundred sacks. The buyers keep arriving. They are dead, and say they belong here.
    object: an empty sack with a merchant’s note pinned to it

hooks:
  cellar:
    text: The cook of a great boyar offers {fee} gp for the temple’s salt cellar, whose salt stops all decay. The boyar died on Tuesday, and his household needs him seen at a window until the rents are in.
    letter: "Wanted for a noble kitchen, with all possible haste: the salt cellar from the old temple at the salt works, silver, shaped like a duck, together with its contents. For this {fee} gp will be paid at the back gate, and supplies are packed and waiting. Do not taste it. Do not trouble the boyar with greetings, for he is resting. I beg you to remember that the weather is turning warm."
    signed: Foka, cook to the household
    prize: The silver duck here is the salt cellar, full of pink salt. A pinch keeps a body fresh for a month; there are twelve pinches.
    answers: It fits in a pack. Its lid warns that a salted corpse may sit up after nine days, still dead, and that whoever tastes the salt will walk back here after death.
    seen: A silver *duck* sits on the floor beside a fresh apple, bitten a century ago.
    name: Duck
    catch: Outdoors its salt is mere sand, however it is packed. Words on its breast warn that this is so while the Mother, in room {room.mother}, holds its spoon.
    release: A tiny silver spoon is crusted into the Mother’s fist. Chipping it out takes 2 rounds, whether she stands or lies. The duck’s salt then keeps anywhere.
    delivered: Foka pays, unless it is sand. The boyar keeps beautifully. On day nine he sits up, asks for water and doubles the rents. Foka begs the party to soak him.
  assessor:
    text: The Treasury will pay {fee} gp for the measuring bucket of an assessor sent to tax the temple. About the man himself it is less anxious.
    letter: From the Office of the Great Treasury. Seven years ago the sworn assessor Ivashko Gvozd was sent to measure the salt held untaxed in a certain temple, and he has not returned the state’s measuring bucket. You are to find out why. On delivery of the bucket, {fee} gp will be issued; supplies are issued now, against signature. If he is dead, establish from what date, that his wages may be reclaimed.
    signed: Secretary Almaz Sukhotin
    prize: Assessor Gvozd is here, dead these six years, and does not fight. He sits on the Treasury’s bucket.
    answers: He kept the bucket because the salt never ran out. He died in Lent, and noted the date. He gives up the bucket for a receipt, and stays behind.
    seen: A salted *clerk* squats on an upturned bucket. Only his writing hand still moves.
    name: Clerk
    catch: Clerk and bucket are crusted to the rock, proof against force and water, until his survey is closed. He needs the barrels in room {room.mother} counted, and takes no guesses.
    release: Slapping each barrel and counting aloud takes 2 rounds, for the elders keep calling out numbers. There are nineteen. Far off, Gvozd writes it down, and his bucket comes loose.
    delivered: The Treasury pays, and demands six years’ wages back from Gvozd’s widow, unless the party swears that he died yesterday. Technically he was still working.
  bride:
    text: Old Savva the carter offers {fee} gp for the body of his bride, given to the temple fifty years ago. It was he who sold her, and the fee is that same money, never spent.
    letter: "I am past seventy and a neighbour writes for me. There is a girl in the salt temple, Alyonka, with a blue ribbon. They say nothing changes in there, so you will know her: she is eighteen. I have dug a grave wide enough for two in good wet earth. Bring her out to me and take {fee} gp, which I have had by me a long while. Supplies are in my cart."
    signed: Savva, a carter
    prize: Alyonka lies here, dead and light as a dried fish. Under her ribbon is a bill of sale with Savva’s mark.
    answers: She can whisper but not move; one person can carry her. She asks whether Savva waited. She does not know who sold her; if told, she still comes, to have a word with him.
    seen: A *girl* with a blue ribbon lies in a shell of clear salt.
    name: Girl
    catch: Her shell is rooted in the rock, and neither blows nor water mark it. She whispers that the elder who bought her, in room {room.mother}, still has hold of her.
    release: One elder clenches a scrap of blue ribbon in his teeth, even if offered water. Prising it out takes 2 rounds, and far off Alyonka’s shell comes loose.
    delivered: Alyonka softens in wet earth and asks who sold her. Savva, paying, looks at the party. A lie lets her sleep; the truth costs him his half of the grave.

false_rumours:
  circle: Pour a ring of salt round you and nothing in that place can cross it.
  lick: Lick the wall as you go in. They take you for one of their own after that.
  fire: Salted dead won’t burn, however dry they look. Leave your oil at home.
  gems: Those crystals on the walls are half of them diamonds. Look for ones that don’t taste.
  back: Never look behind you in there, whatever you hear, or you’ll turn to salt.

rulers:
  merchant:
    name: Anika the Well-Kept
    gender: m
    text: A salt merchant who had himself cured alive so as never to part with his money. He works the dead day and night, and drinks whoever comes to trade.
    look: A stout, glistening man in sables climbs out from among the barrels. He creaks when he smiles.
    voice: Hearty and wheezing, with a price for everything. “Sit, sit! Sitting’s a kopeck. Now, who here doesn’t owe me anything yet?”
    desire: To have every soul here in his debt, clerks included, and reopen the trade.
    terms: Bring him both the Pood from room {room.weighing} and the Ladle from room {room.boiling}, the evidence against each camp. Both camps then attack on sight. He stops the clock and gives up the prize, but never the hoard.
    spent: If the Pood or the Ladle is gone for good, a character may take its place, and stay to work for him for ever. If both are gone, he wants two.
    provoked: He is refused, or anyone starts to free the prize before paying. Paid or not, he attacks whoever shoves the Mother, touches the hoard or opens his barrel.
    what_ifs:
      gold:
        plan: Offer Anika gold, or take a loan
        text: "His price stands. But for 100 gp he will hold the brine back while they fetch it: untick 4 boxes, once."
    tactics: "He opens with his gaze, hiring the best-armed to attack the nearest companion. Then he attacks whoever carries most gold. The first time that three close on him, he kicks a barrel at them instead: each makes a Ref save or loses their next action."
    weakness: "Soak the salt out: throw a skinful of fresh water over him from within 10 ft (an action, no roll). For a round his hits do damage but drain nothing, and for the night his AC is 2 worse. It works three times, and the changes to AC add up."
    rumour: Anika the merchant never died. He still sends out for a plump pedlar now and then.
    clues:
      herring:
        found: A kitchen hint is scratched on a wooden ladle.
        inscription: "Herring or master, it is all one: douse in three fresh waters, and the hardest goes soft."
        object: a wooden spoon with a kitchen hint scratched on it
      leak:
        found: A notice is daubed on the wall in tar.
        inscription: Waterskins to be left outside, by order of Anika. Whoever splashes the master with fresh water again gets the whip.
        object: a small board with a notice daubed in tar
      rain:
        found: A barber’s bill lies folded in a shaving dish.
        inscription: "For putting back the master’s nose, after he was caught in the rain: two roubles. He was as soft as dough all night."
        object: a shaving dish with a barber’s bill folded in it
    camps: "He owns the Panmen’s debt and pays the Weighers to keep it growing. He welcomes the flood: brine is stock."
    hint: Anika’s salt herring in a fur coat. Throw fresh water on him, three skins, and he goes softer with each.
    warning: If Anika falls, his heirs will call in every loan, and the fishermen will lose their boats.
    coffin: It is the longest of the barrels in room {room.mother}, lying on its side. Sable hairs are caught in its hoops. Brine is no river, and does not harm him.
    slain: His heirs call in every loan along the river. The fishermen lose their boats, and know whom to thank. The Panmen’s debt stands unless voided, and the brine rises unless it was stopped.
    bargain: The brine sinks, and the party leaves with the prize. Both camps now work for nothing, and Anika’s cheap pink salt floods the market. By autumn all who die after eating it are walking here.
  weigher:
    name: Tikhon False-Weight
    gender: m
    text: The temple’s weigher kept a thumb on the scale and sent the dead to the brine short of salt. He rules by ledger, and finds everybody wanting.
    look: A thin shade stands with arms spread like a balance, one far lower than the other. He calls out the weight of each of you, a little under.
    voice: A dry murmur, never looking up. “Four hundred and six received, four hundred and five in stock. Somebody is going to be the difference.”
    desire: To balance his books, which are one body out.
    terms: "Give him a body to barrel for ever, for he takes only what is signed over: a character or Dunka from room {room.tally}, living or slain. Nobody else will do. He stops the clock and yields the prize, but not the hoard."
    spent: "If Dunka is sealed up or out of the mine, he accepts instalments: half of everyone’s remaining health, and all their magic items as makeweight."
    provoked: He is refused, or anyone starts to free the prize before paying. Paid or not, he attacks whoever shoves the Mother or touches the hoard.
    what_ifs:
      audit:
        plan: Have Tikhon’s books checked
        text: "Only Dunka can, once freed. In 2 turns she finds that he forgot to count himself. That pays him, but the difference is weighed out of the party: each character loses 2 STR for good."
    tactics: Each attack goes to a new character, the heaviest (highest STR) first, announcing what he has subtracted. After each round’s attacks he is back over the well, unless it is plugged. Only two can reach him there in melee; a miss means a Ref save or falling in.
    weakness: Fling down coins and say “Count it, it’s short” (an action, no roll). He loses his next action counting. It works once each with copper, silver and gold, at most once a round. Everyone has a few coins of each.
    rumour: Tikhon the weigher is in charge now. He cheated my grandmother of a pound, and she was the goods.
    clues:
      prank:
        found: An apprentice’s boast is scrawled at knee height.
        inscription: Spilt some coppers and told Tikhon it was short. He stopped to count, and I escaped with both ears.
        object: an apprentice’s slate with a boast scrawled on it
      curse:
        found: A curse is cut into a hollowed-out iron weight.
        inscription: May you never see coins thrown down and hear “Count it, it’s short” without obeying, Tikhon, alive or dead.
        object: a hollowed-out iron weight with a curse cut into it
      metals:
        found: A slit purse lies here with a scrap of paper in it.
        inscription: "Throw down coins and tell Tikhon it’s short. He will not stoop twice for one metal: copper, then silver, then gold."
        object: a slit purse with a scrap of paper in it
    camps: He made the false Pood. The Weighers revere him and the Panmen spit. He means the flood to supply his missing body.
    hint: "Throw down coins and say: count it, it’s short. Copper, silver and gold each work once."
    warning: If Tikhon falls, all his short weights come to light, and honest shopkeepers will be flogged for them.
    slain: Every sack that he ever sold is found wanting, and a dozen honest shopkeepers are flogged unless the party testifies. The debt stands unless voided, and the brine rises unless it was stopped.
    bargain: The books close, the brine sinks, and the party keeps the prize. At midwinter comes a bill for a discrepancy of one pound. If anyone was barrelled, they deliver it.
  widow:
    name: Solomonida the Tearless
    gender: f
    text: The cult’s chief mourner, who wept herself dry over strangers and had no tear left for her own son. She collects other people’s griefs.
    look: A veiled woman rocks in mid-air, keening without a voice. Dry salt hisses from her eyes like sand from an hourglass.
    voice: A dry whisper, greedy with sympathy. “Lost someone, have you, dear? Was it slow? Oh, but mine was worse.”
    desire: To see a grief worse than her own.
    terms: Bring the Pood from room {room.weighing} and let her dissolve it in the well, ending the Panmen’s only hope. Both camps then attack on sight. She stops the clock and gives up the prize, but not the hoard.
    spent: If the Pood is already gone, each character tells her their worst loss. She drinks half their remaining health, and keeps all their magic items.
    provoked: She is refused, or anyone starts to free the prize before paying. Paid or not, she attacks whoever shoves the Mother or touches the hoard.
    what_ifs:
      tale:
        plan: Tell Solomonida a dreadful story instead
        text: Hers was worse, and her price stands. But once, she spends 2 rounds explaining why, noticing only a blow or a tear. Then she attacks if provoked meanwhile.
    tactics: She attacks each character in turn, watching their faces, and begins with whoever spoke last. The first time that three close on her, she sinks into the floor instead, where nothing can reach her. Next round she rises beside the farthest foe and attacks.
    weakness: "Weep (salt in the eye will do) and flick a tear in her face from within 10 ft (one action, no roll). For 2 rounds she sobs: her hits do damage but drain nothing, and her AC is 2 worse. It works twice."
    rumour: Solomonida wailed at every funeral for forty years. Now she has the place to herself, and all the funerals she likes.
    clues:
      lament:
        found: A lament is embroidered on a bone-dry handkerchief.
        inscription: Who will lend Solomonida one tear? Lay it on my cheek, and I shall be too weak to drink your life.
        object: a bone-dry handkerchief embroidered with a lament
      onion:
        found: A dead robber holds a salted onion wrapped in a note.
        inscription: The witch says any tear will soften the mourner, honest or not. Then it is only a matter of reaching her face.
        object: a salted onion wrapped in a robber’s note
      soft:
        found: A saying has been licked into the wall, letter by letter.
        inscription: Dry grief is hard as stone. Wet the widow’s eyes from your own, and she softens like curd.
        object: a slab of salt with a saying licked into it
    camps: Both camps fear her, and take care to look miserable. She takes the rising brine for the tears that she is owed.
    hint: Have a cry, anyhow you can, and wipe it on her face. While she’s sobbing she’s soft and can’t drain you.
    warning: If Solomonida falls, every grief that she took goes home. The district will be too stricken to bring in the harvest.
    slain: She weeps at last, and the griefs that she took go home. The district is too stricken to reap, and the winter is hungry. The debt stands unless voided, and the brine rises unless it was stopped.
    bargain: She savours her new grief, lets the brine sink and gives up the prize. By spring she has worn it out, and begins calling on the people whom the party loves.

secrets:
  welcome:
    text: The Unspoiled are still bound by the law of bread and salt, and have had no bread for an age. Any group of them offered a ration of bread with a bow will not strike first for a turn.
    rumour: A baker’s girl got lost in there and walked out next day, with an empty basket and not a scratch.
    clues:
      half:
        found: A greeting is woven into a trampled towel.
        inscription: We have kept the salt. Let the guest bring the bread, and bow, and no hand shall be raised.
        object: a trampled towel with a greeting woven into it
      law:
        found: A rule of the brotherhood is chiselled overhead.
        inscription: Whose bread is brought to our salt with a bow, on him no hand shall be raised until the crumbs are gone.
        object: a bread board carved with a rule of the brotherhood
      bow:
        found: A beggar’s bag lies here, with writing on the flap.
        inscription: Threw them a crust and they bit me. Offered it with a bow and they bowed back. Manners!
        object: a beggar’s bag with writing on the flap
    hint: They’ve had salt and no bread for years. Offer a ration with a bow, and they won’t strike for a turn.
  spring:
    text: The Salt Mother is only a drowned woman, and her voice is gas in a brine spring, the richest in the province. It rises under the crooked pine behind the hill; any salt merchant will pay 600 gp to be shown the spot.
    rumour: They boiled more salt than their wells could ever give. There’s another source, and they took it to the grave.
    clues:
      bubbles:
        found: An elder’s doubts are inked on his own cuff, torn off and dropped.
        inscription: The Mother is some poor drowned woman. Her voice is bubbles. But such brine! It rises under the crooked pine.
        object: a torn cuff inked with an elder’s doubts
      pine:
        found: A crooked tree is drawn on the wall in rust.
        inscription: Snow never lies under the crooked pine, and the elk have eaten the earth there. Tell no merchant.
        object: a shingle with a crooked tree drawn on it in rust
      price:
        found: A torn offer of purchase has drifted against the wall.
        inscription: Six hundred in gold for the place where your spring comes within a spade’s depth. Is it the crooked pine?
        object: a torn offer of purchase
    hint: The Mother’s just bubbles. The real spring is under the crooked pine, and any merchant would give six hundred to know.

situation: The dead boil salt here to work off a growing debt. Tonight the Panmen have found the Weighers’ weight false, and stopped bailing. The Mother’s well will pickle everyone by morning, including Dunka, a living girl crusted to the tally desk. Each character has one skinful of fresh water left.

side_way: Stolen salt went out this way, leaving a streak of dead grass.

camps:
  first:
    name: Panmen
    mark: in {n:a leather apron|leather aprons}
    text: Salt boilers who died in debt and were kept on. They are loud, scalded and fair, and always thirsty.
    speaker: Foreman Pankrat, who shouts everything twice
    wants: The Pood, the false weight in room {room.weighing}. Once it lies in their pan, every debt that was reckoned by it is void.
    asks: "Steal the Pood and sink it in the pan. They warn that it will boil over: the clock moves on a step."
    gives: They give a pan hook ({rules.hazards.light} damage, counts as magic). Its first hit on each foe, even the ruler, costs that foe its next action. The Weighers attack on sight from then on.
    peace: "{n:It croaks|They croak} “Drink?” A skinful of fresh water buys passage past one band."
    ending: Their debts are void, and so are their living grandchildren’s. Every salt boiler on the river will hide the party; no merchant gives it credit.
  second:
    name: Weighers
    mark: hung with lead seals
    text: The clerks of the works, precise and soft-spoken. They do nothing without a document, and anything with one.
    speaker: Underclerk Mina, who licks a finger before every sentence
    wants: The Ladle in room {room.boiling}. The Panmen skim unweighed salt with it; as proof of theft it would double their debt and end the strike.
    asks: "Bring the Ladle, and sign Dunka over as witness: a year at her desk in unbreakable wax, safe but mute. If she is free or dead, no deal."
    gives: "They open the spare drain: untick 4 boxes. They add a writ. Served once (an action), it costs any foe, even the ruler, two actions to read. The Panmen attack on sight."
    peace: "{n:It asks|They ask} “Anything to declare?” Listing everything takes a turn. Each character pays each band 10 gp duty, or a weapon."
    ending: Flood or no flood, the Panmen’s grandchildren inherit the doubled debt. Next year the Weighers send Dunka up, dry and still twelve, with a bill.

figure:
  name: Dunka the Tally Girl
  text: She is twelve, and alive. She came in after a goat last week and was put to counting sacks. Attacked, she screams (tick 2 boxes); any blow kills her.
  voice: Brisk and hoarse; she counts everything. “That’s nine questions and no water. I’m only saying.”
  wants: To go home. Chipping would shatter her legs; four skinfuls of fresh water free them. Freed, she helps at once and follows the party; she will not leave alone.
  knows: Each camp’s wish and custom. The sluice in room {room.weighing} wins time, but ruins the Weighers. The well will salt three villages’ fields; plugging it with the Mother ends the district’s salt.
  offers: Her tally stick, which the dead trust. Shown with the words “Dinner time”, it sends one band away empty-handed for 3 turns, once.
  ending: Dunka gets home and is smacked. By twenty she runs the province’s salt trade, and keeps the party’s accounts free.

clock:
  name: The brine rises
  text: The sluice in room {room.weighing} sets the clock back, but ruins the Weighers. Toppling the Mother in room {room.mother} stops it, and ends the district’s salt. Paying the ruler stops it too; killing does not.
  steps:
    damp:
      seen: Brine wells up between your feet. Far off, someone shouts, “Let it drown them! Let it drown them!”
      text: Anyone who runs or charges makes a Ref save or falls.
    thirst:
      seen: A white mist rolls in. Your tongues stick to your teeth.
      text: Each character must drink half a skinful of fresh water, or take −1 to attacks and saves until they do.
    crust:
      seen: With a sound like mice, crystals creep over every hinge and buckle.
      text: Every closed door must be forced; each failure ticks a box. Getting out anything but a weapon, water or coins takes 2 rounds.
    wade:
      seen: The brine reaches your knees. Somewhere a great fire hisses out.
      text: The living move at half speed. The pan in room {room.boiling} no longer scalds or steams. Dunka can be freed to the last.
    pickle:
      seen: "The brine is at your chests, and a woman’s voice bubbles through it: “Keep. Keep. Keep.”"
      text: In 4 turns, unless the clock stops, the mine is full. Anyone still inside, even Dunka if unsealed, drowns and is perfectly preserved.

what_ifs:
  water:
    plan: Look for more fresh water
    text: Every stream hereabouts is salt. Magic ice, wine and holy water do not count, and no magic freshens this brine. A cloak held in the steam in room {room.boiling} wrings out a skinful in a turn, twice in all.
  block:
    plan: Cut Dunka out, block and all
    text: It takes 3 turns, is a noise, and cracks off one of her feet. Two people can carry her. She talks, but gives no reward; the first rain frees her.
  plug:
    plan: Plug the well with something else
    text: Only the Mother fits. Sacks dissolve and barrels bob out, but a turn’s stuffing unticks 2 boxes, once, and provokes nobody.
  strike:
    plan: Make peace, or talk the Panmen into bailing
    text: "There is no peace: the Pood is stamped, say the Weighers, so it is true. Panmen who are not hostile bail for two skinfuls of water: untick 3 boxes, once. Free of debt, they never bail again."
  back:
    plan: Forge a document, or hand over a fake
    text: "A forged pass takes a turn, and fools one band of Weighers, once. Nobody accepts a false Pood or Ladle. The real ones never come back: the Pood dissolves, and the Ladle is filed beyond finding."

fled: Unless the well was plugged, brine fills the mine, with both camps still arguing under it, and whitens three villages’ fields. If Dunka was left, her mother comes to ask the party what they saw.

slipped: The quarrel goes on. Unless the well was plugged, brine drowns anyone left unsealed and whitens three villages’ fields. Either way, a salted clerk finds the party at midwinter, with a bill for everything taken.

relic:
  name: The Mother’s Braid
  text: A plait of white crystal, soft as hair. Tie it on someone dying, poisoned or dead, and they keep exactly as they are, asleep, until it is untied. It holds one person at a time. Its carrier is always thirsty.

rooms:
  gate:
    name: Cart gate
    sign: a draught, and dripping water
    empty: Ruts run into the hill under a roof of glittering beams. A loaded *cart* stands in them, held by one chock. Rain from outside has dripped down a gutter into a mossy *butt*.
    occupied: "{Monsters} {n:heaves|heave} sacks onto a *cart* that is already overloaded and held by one chock. Every trip ends with a thirsty look at a mossy *butt* of rainwater."
    peace: "{n:It takes|They take} the party for carters, and {n:wants|want} the sacks carried outside: 2 turns’ work. Then anyone may go in."
    things:
      cart:
        name: Cart
        text: "Kick out the chock and it rolls across the room, once: {rules.hazards.heavy} damage to up to three in the ruts, Ref save for none. {noise}"
        cache: Among the cart’s bottom sacks
      butt:
        name: Butt
        text: It holds three skinfuls of fresh water. The dead may not draw it, but do not stop the party. Tell the players to keep count of their water.
        nook: Behind the butt’s top hoop
  tally:
    name: Tally office
    sign: a child counting aloud
    empty: A live *girl* stands at a tall desk, cased to the thighs in salt, cutting notches. Thousands of *tallies* hang on strings above her. She looks up, counts you, and cuts some more.
    occupied: "{Monsters} {n:disputes|dispute} a count with a live *girl*, who is cased to the thighs in salt and giving no ground. Thousands of wooden *tallies* hang on strings above her desk."
    peace: "{n:It wants|They want} a recount by someone impartial, and {n:says|say} so. This takes 2 turns, and shows that the girl was right. {n:It sulks|They sulk}."
    things:
      girl:
        name: Girl
        text: This is Dunka. She talks for a sip of water, too little to count. The bands never harm her, and have no orders to stop a rescue.
      tallies:
        name: Tallies
        text: "One stick for each debtor. The newest bear the characters’ names: “For breathing, 5 gp.” Nobody collects tonight, and breaking them voids nothing. Pulling any down sets them all clattering. {noise}"
        nook: Strung up among the oldest sticks
        cache: In a niche behind the tallies
  boiling:
    name: Boiling house
    sign: hot, salty steam
    empty: A huge iron *pan* seethes over a fire pit. A long *ladle* stands upright in the boiling brine, far out of reach. A *chain* runs from the rim to the roof.
    occupied: "{Monsters} {n:crouches|crouch} by a huge iron *pan*, tasting the boiling brine. A long *ladle* stands upright in it, far out of reach. A *chain* runs from the rim to the roof."
    peace: "{n:It wants|They want} a taster with a tongue, and {n:says|say} so. Whoever drinks a mugful (Fort save or {rules.hazards.light} damage) earns the party passage."
    things:
      pan:
        name: Pan
        text: The brine is knee deep. Wading does {rules.hazards.light} damage a round; the Ladle is one round out and one back.
        nook: On the pan’s rim, under the crust
      ladle:
        name: Ladle
        text: The Weighers want it. Wade, fly, or noose it (hit AC 4; each miss ticks a box). Getting it out of the room unseen is a theft. It is too long to hide, and Panmen attack anyone seen with it, even allies.
      chain:
        name: Chain
        text: "A pull tips the pan, once, and washes out the Ladle: {rules.hazards.heavy} damage to all beside it except the puller, Ref save for half. Then it rights itself and refills. {noise}"
        cache: On the roof beam above the chain
  weighing:
    name: Weighing hall
    sign: dry sacking and sealing wax
    empty: Sacks are stacked to the roof around a great pair of *scales*. On one pan sits an iron weight stamped “One *Pood*”, though it is suspiciously large. Low in the wall, a *sluice* is sealed with red wax.
    occupied: "{Monsters} {n:weighs|weigh} the same sack again and again on great *scales*, against a suspiciously large weight stamped “One *Pood*”. Behind the stacked sacks, a *sluice* is sealed with red wax."
    peace: "{n:It insists|They insist} that visitors be weighed, which takes a turn. Everyone is found wanting, and let through."
    things:
      scales:
        name: Scales
        text: If the Pood is lifted off, the other pan crashes down, unless a sack is slid on in its place. {noise}
        nook: Under one pan of the scales
      pood:
        name: Pood
        text: The Panmen want it. It should weigh 36 pounds and weighs 60. A theft gets it out of the room, but it takes both hands and cannot be hidden. Weighers attack anyone seen with it, even allies.
      sluice:
        name: Sluice
        text: "Raising it takes a round and drains the mine through the Weighers’ stock: untick 4 boxes, once. The sacks melt, and the Weighers attack on sight from then on, even allies."
        cache: Behind the sacks by the sluice
  mother:
    name: The Mother’s shrine
    sign: bubbling, almost like words
    empty: A woman of salt, the *Mother*, leans out over a *well* that heaves with brine and mutters. Round the walls stand *barrels*, and from each pokes the wrinkled head of an elder, licking its lips.
    things:
      mother:
        name: Mother
        text: "She only says “Keep.” Three actions of shoving, shared or not, topple her onto anyone beside or above the well ({rules.hazards.heavy} damage, Ref save for none). She plugs it for good: the clock stops, and the district loses its salt."
      well:
        name: Well
        text: Whoever goes in, even the bodiless, is crusted and loses their next action getting out. Shoving in a foe beside or above it is an attack that does no damage, and works once on each.
      barrels:
        name: Barrels
        text: "The elders never fight, and answer every question with “Water.” For a skinful (an action) they screech warnings: the party wins initiative in its next 3 rounds of fighting here."
        cache: In a hollow behind the barrels
  stable:
    name: Stable
    sign: a horse’s slow cough
    empty: A blind *mare*, alive and very thin, walks in a circle, though nothing is hitched to her. Four felt *overshoes* hang above her manger.
    occupied: "{Monsters} {n:grooms|groom} a blind, living *mare*, and {n:offers|offer} her handfuls of salt, which she refuses. Four felt *overshoes* hang above her manger."
    peace: "{n:It asks|They ask} why she will not eat. Give her a ration, and {n:it is|they are} too busy watching her chew to care who passes."
    things:
      mare:
        name: Mare
        text: For a skinful of fresh water she goes with the party. She can carry 200 lb, stops dead before any pit, and takes no part in fights.
        nook: Tangled in the mare’s mane
      overshoes:
        name: Overshoes
        text: They silence her hooves. Putting them on takes a turn.
        cache: Under the manger
  cookhouse:
    name: Cookhouse
    sign: a smell of cabbage soup
    empty: "*Dinner* is laid for forty, and looks as if it was served a minute ago. A *cat* sits on the stove, white all through."
    occupied: "{Monsters} {n:sits|sit} over a *dinner* laid for forty, salting it, tasting it and salting it again. A *cat* sits on the stove, white all through."
    peace: "{n:It shifts|They shift} along the bench and {n:points|point} to the spoons. If everyone eats, which takes a turn, the party are guests and may pass."
    things:
      dinner:
        name: Dinner
        text: It is older than the party and quite fresh. A helping heals 1d6, once, but the eater attacks at −1 until they drink half a skinful of water.
        cache: Behind the stove
      cat:
        name: Cat
        text: Solid salt, and still purring. It is harmless, and may be carried off.
        nook: Between the cat’s front paws
  drying:
    name: Drying room
    sign: old leather and warm air
    empty: Six leather *aprons* stand about the room by themselves, stiff with salt. A wooden *bat* for pounding laundry lies on a bench.
    occupied: "{Monsters} {n:thrashes|thrash} the wash with a wooden bat, raising clouds of salt. Six leather *aprons* stand waiting by themselves. A spare *bat* lies on a bench."
    peace: The dust half blinds {n:it|them}. Anyone may creep past with a Fort save; a failure is a sneeze, and {n:it attacks|they attack}.
    things:
      aprons:
        name: Aprons
        text: Panmen waive their custom for a party in aprons; Weighers charge it double. The aprons are too stiff to wear until beaten.
        nook: Under the smallest apron
      bat:
        name: Bat
        text: A turn’s beating softens all six aprons. {noise}
        cache: Under the bench
  wheel:
    name: Bailing wheel
    sign: creaking timber
    empty: A *treadwheel* twice a man’s height stands idle, with “NOT ANOTHER DROP” chalked on it. Its chain of *buckets* runs from a shallow sump to a drainpipe.
    occupied: "{Monsters} {n:sits|sit} idle in a great *treadwheel*, under the chalked words “NOT ANOTHER DROP”. Its chain of *buckets* hangs between a shallow sump and a drainpipe."
    peace: Nobody works until the quarrel is settled. {n:It lets|They let} by anyone who swears not to touch the wheel, and {n:attacks|attack} oath-breakers.
    things:
      treadwheel:
        name: Treadwheel
        text: Two people treading for a turn untick 3 boxes; it works twice. Each makes a Fort save, or attacks at −2 until they drink a skinful of water.
        cache: Behind the treadwheel
      buckets:
        name: Buckets
        text: They are rotten, and fall apart after the second turn of treading.
        nook: In the lowest bucket
  smithy:
    name: Pan smithy
    sign: rust and charcoal
    empty: Iron patches for the salt pan lie heaped round an *anvil*. Beside it is a clay *mould* for a weight marked “One Pood”. Someone has scraped it much larger inside.
    occupied: "{Monsters} {n:hammers|hammer} a patch onto a patch at an *anvil*, with the forge gone cold. Nearby is a clay *mould* for a weight marked “One Pood”, scraped much larger inside."
    peace: "{n:It asks|They ask} for fire. A flask of oil relights the forge, and {n:it stands|they stand} gazing into the fire, ignoring everyone."
    things:
      anvil:
        name: Anvil
        text: In 2 turns the scrap makes a copy of the Pood in room {room.weighing}. {noise} Swapping them is silent and needs no save, but the Panmen accept only the real one.
        cache: Behind the anvil’s stump
      mould:
        name: Mould
        text: It proves the fraud, and can be carried. One band of Weighers will stand aside in exchange for it, and smash it at once.
        nook: Between the halves of the mould
  gallery:
    name: Licked gallery
    sign: the groan of a roof
    empty: Salt *pillars* hold up the roof, each licked to a narrow waist. One is no thicker than a wrist, and wears a *placard*.
    occupied: "{Monsters} {n:licks|lick} the salt *pillars* that hold up the roof. One pillar is already no thicker than a wrist, and wears a *placard*."
    peace: "{n:It faces|They face} the pillars and {n:hears|hear} little. The party can tiptoe by without lights, which takes 2 turns."
    things:
      pillars:
        name: Pillars
        text: "Any hit on the thin one (AC 5 with a missile) drops slabs on all within 10 ft: {rules.hazards.heavy} damage, Ref save for half. No exit is blocked."
        cache: In a hollow of the thickest pillar
      placard:
        name: Placard
        text: It reads “Not this one.” It can be lifted off safely.
        nook: Hanging behind the placard
  curing:
    name: Curing room
    sign: dill and bay leaves
    empty: A stone *trough* of pink brine, just the length of a person, smells of dill. On the *racks* above it lie the cult’s failures, each with a label on one toe.
    occupied: "{Monsters} {n:stirs|stir} dill into a stone *trough* of pink brine, just the length of a person. On the *racks* above lie the failures, each with a label on one toe."
    peace: "{n:It has|They have} had no customer for years, and {n:begs|beg} for one. If somebody takes the cure in the trough, all may pass."
    things:
      trough:
        name: Trough
        text: A turn’s soak does {rules.hazards.light} damage and leaves a crust that halves speed. It cancels the next hit that would drain or paralyse, then falls off. There is brine for three.
        cache: Under the trough
      racks:
        name: Racks
        text: "These dead do not stir. The labels read “One turn: proof against the cold touch” and “Went in twice.” A second soak kills unless a Fort save is made."
        nook: On the top rack
  lake:
    name: Still lake
    sign: one slow, clear drip
    empty: A path skirts a black pool, on which a *boat* sits oddly high. Out over the water, a *drip* falls from the roof, where there grows a patch of green moss.
    occupied: "{Monsters} {n:floats|float} face up on a black pool, as if asleep. A path skirts it to a *boat*. Out over the water, a *drip* falls from a patch of green moss."
    peace: "{n:It dozes|They doze} until a ripple touches {n:it|them}. The path is safe at a creep, which takes a turn; launching the boat wakes {n:it|them}."
    things:
      boat:
        name: Boat
        text: It holds one, and tips at any sudden move. Nobody can sink in this brine, but a ducking spoils any scrolls and food carried.
        nook: Under the boat’s thwart
        cache: On the shore behind the boat
      drip:
        name: Drip
        text: Fresh water. Someone standing in the boat catches a skinful each turn, with a Ref save; on a failure they fall in and spill it.
  pipe:
    name: Listening cell
    sign: a hollow whisper
    empty: A wooden *pipe* juts from the rock, polished by ears. The *bench* below it has two hollows worn by knees.
    occupied: "{Monsters} {n:kneels|kneel} by a wooden *pipe* that juts from the rock, listening hard and nodding. The *bench* below it is worn hollow."
    peace: "{n:It beckons|They beckon}. Anyone who kneels and listens with {n:it|them} for a turn may go on."
    things:
      pipe:
        name: Pipe
        text: It runs to the well in room {room.mother}, and whispers “Keep.” Listen for a turn to overhear who is in that room, and what they want.
        nook: An arm’s length inside the pipe
      bench:
        name: Bench
        text: A pilgrim has carved, “Walked forty days. She said Keep. Keep what?”
        cache: Under the bench

pits:
  lid:
    crust:
      seen: "{Where}, the *salt crust* underfoot sags and is crazed with cracks."
      name: Salt crust
      text: It rings hollow to a pole. Crawling across it is safe.
    sacks:
      seen: "{Where}, empty *sacks* lie spread on the floor, stirring in a draught."
      name: Sacks
      text: Lifting a corner shows the hole. There is room to edge round it.
    planks:
      seen: "{Where}, the floor is of *planks*, with rust stains where the nails were."
      name: Planks
      text: They tip when prodded. The single beam down one side is sound.
    puddle:
      seen: "{Where}, a trickle of brine runs into a *dry patch* and vanishes."
      name: Dry patch
      text: Loose salt on rotten matting. A pole goes straight through; the wet rim is firm.
  object:
    waterskin:
      seen: A full *waterskin* hangs from a hook, dripping.
      name: Waterskin
      text: Lifting it springs the pit. A wire runs from the hook into the floor; wedge the hook first. It holds brine.
    loaf:
      seen: A *loaf* waits on an embroidered towel, with salt on top.
      name: Loaf
      text: Moving it springs the pit. A cord shows under the towel, and can be cut. The loaf is painted stone.
    scoop:
      seen: A shining *scoop* stands in a heap of pink salt.
      name: Scoop
      text: Pulling it springs the pit. Brushing the salt away shows that it is a lever. It is only tin.
  below:
    plain: an old brine sump
    spiked: a sump bristling with broken drill rods
    bottomless: an abandoned borehole
    chamber: a curing cellar hung with empty hooks
  way_out: A knotted well rope hangs by the wall; climbing out takes 2 rounds.

wrappings:
  coins:
    purse: in a tarred purse
    mitten: in a boiler’s knotted mitten
  potions:
    crock: in a pickle crock, among the cucumbers
    basket: in a bast basket of dry salt
  scrolls:
    pipe: in a plugged length of brine pipe
    fishskin: in a wrapper of sturgeon skin
  jewel:
    lump: in a lump of clear salt
    herring: in the belly of a salt herring
  chest:
    cask: in a long cask marked “Sturgeon”
    coffer: in a coffer with rusted-through hinges

secret_doors:
  seam: brine weeps from a seam; push low
  tongue: one slab tastes of plaster; slide it aside
  crystals: a line of crystals outlines it; kick hard

true_rumours:
  panmen: The ones in aprons would sell their souls for a drink, if they’d not pledged them already. Go easy on your waterskin.
  weighers: The clerks down there only want their duty, ten gold a head. Just don’t sign anything.
  dunka: Little Dunka followed her goat in there last week. The goat came back. Sharp child; she’ll know everything by now.
  brine: My cellar’s filling with brine, so they’ve stopped bailing. Grandad said there’s a sluice by the big scales.
