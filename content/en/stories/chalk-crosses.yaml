names:
  crosses: The Quarter of Chalk Crosses
  forty: Forty-Day Street
  shut: The Shut Quarter
  notice: Until Further Notice

approaches:
  market: The town’s busiest street ends at a palisade, and people turn aside without looking up. Bonfires burn before a barred gatehouse. A musketeer counts you, chalks the number on the wicket, and opens it with a long pole.
  crows: You find the place by its crows. Below them are grey roofs, a palisade, and a gatehouse ringed with bonfires. The guards take your patron’s bribe with tongs, count your heads, and let you through.
  straw: Carts of straw and tar have been passing you all evening. They are unloading along an old palisade, over which you see doors marked with white crosses. At the gatehouse a guard counts you in, and advises you to be quick.

builders:
  surety:
    text: The Tsar settled sixty families of strangers here, and bound them by mutual surety. Each answered for the neighbours’ taxes, so each learnt to watch the neighbours’ windows.
    rumour: They all stood surety for each other in there. You couldn’t fry an egg without somebody writing it down.
    inscription: We, the undersigned, answer each for all. Whoever knows anything of a neighbour and keeps silent pays double.
    object: a bond of surety with sixty inky thumbprints
  weavers:
    text: The palace linen weavers paid no tax, and were hated for it. They built the palisade themselves to keep the town out, and were proud that it had no gaps.
    rumour: Too good for the rest of us, those weavers. Built their own wall. All the soldiers did was move the bar to the outside.
    inscription: Raised at our own cost, that we may have nothing to do with the town, now or ever.
    object: a weaver’s shuttle engraved with a boast
  fire:
    text: Families burnt out of their homes raised this whole quarter in one summer, everyone working on everyone’s house. They swore that no neighbour would ever knock in vain.
    rumour: Friendliest street in town, that was. Not a lock in the place, at first. They had to send out for nails.
    inscription: Your beam is in my roof and mine in yours. Knock at any hour, neighbour, and it shall be opened.
    object: a carved lintel ornament with a greeting

falls:
  count:
    text: In the plague of 1654 the quarter was sealed until forty days should pass without a death. Each death began the count again. The last inhabitant died on a thirty-ninth day.
    rumour: Three times they got to thirty-nine days. The third time it was old age, and they begged him to hold on.
    inscription: Day thirty-eight. Day thirty-nine. Day one. We have asked Grandfather’s family not to come to the well.
    object: a calendar stick, notched and begun again many times
  bread:
    text: The cordon of 1654 sent in bread by the head, and a marked house forfeited its share to the rest. By midwinter a sneeze was enough, and by spring a good appetite.
    rumour: Nine died of the plague in there, my father said. The other three hundred died of each other.
    inscription: With the cooper’s house shut, it comes to a quarter loaf more each. The tailor has six children, and looks flushed.
    object: a bread board with sums scratched on it
  office:
    text: The quarter was sealed in 1654, to be opened by the same official who had closed it. He died that week. Nobody else has the authority, and the people inside waited until they starved.
    rumour: The plague was over by Christmas. It’s only that the man who has to sign is dead.
    inscription: Your ninth petition is returned. Apply to Secretary Volkov in person. He is in the Trinity graveyard, third row.
    object: a returned petition, browned by smoking

hooks:
  will:
    text: The merchant Guryev offers {fee} gp for his father’s will, left in the quarter. The son slipped out the night before it was sealed, promising to come back with a doctor.
    letter: My late father’s will lies in the shut quarter, and without it the court will not give me his three warehouses. I hear that the place is to be burnt, so the matter has become pressing. I will pay {fee} gp, and furnish supplies; the guards are seen to. Should you meet my father, there is no need to say who sent you. If he asks, I am still looking for a doctor.
    signed: Lavrenty Guryev, merchant
    prize: Old Guryev sits here, dead, and does not fight. The will in his fist leaves everything, he says, “to whoever comes back for me”.
    answers: He asks, “Has Lavrenty found a doctor?”, and believes any answer. The court takes no copy. Parting with the will, he says, “Well, you came back for me”, and lies down for good.
    seen: A dead *merchant* sits in his travelling coat, gripping a sealed paper and waiting for his cart.
    name: Merchant
    catch: He cannot be lifted, and force would tear the will. He says that he will let go once he is properly listed as dead, on the roll in room {room.hall}.
    release: Finding old Guryev on the roll and writing “died” beside him takes 2 rounds. Far off, his fist opens.
    delivered: By its wording the heirs are the party. Guryev doubles the fee for their silence. The lawsuit would take eleven years, and the warehouses are full of thirty-year-old herring.
  wife:
    text: The old musketeer Fyodor offers {fee} gp for the stocking that his wife Darya was knitting in the quarter. He has stood guard outside it for thirty years, and it was he who barred the gate. He will not leave his post without the stocking.
    letter: I was on duty that day and had my orders. She came to the gate and said that she would finish my stocking and then we would see. I have not been able to ask what she meant. Now we are told to stack straw. Find Darya, with the fair plait, and bring me that stocking. Here are supplies, and {fee} gp after, which is my pay. I never had anything to spend it on.
    signed: Fyodor Nechayev, musketeer
    prize: Darya sits here, dead, and does not fight. The stocking is forty feet long. She asks, “Is he still standing out there with cold feet?” Her answer to Fyodor will be knitted into the toe.
    answers: "She casts off as she parts with it; it rolls up like a blanket. The toe says, “Come in, then.” She explains nothing, and will not leave: “He knows where I live.”"
    seen: A dead *woman* with a long plait is knitting. Her stocking winds away across the floor.
    name: Woman
    catch: "Cut or snatched, the stocking unravels, and she cannot be moved. She cannot finish the toe: her yarn runs into the ground, and has snagged in room {room.hall}."
    release: Darya’s grey yarn is trapped under the sacks. Heaving them off it takes 2 rounds. It whisks away, and she finishes the toe.
    delivered: Fyodor pays, reads the toe, hands over his musket and walks in at the gate, burning or not. The party may stop him.
  cloth:
    text: The Tsar’s Linen Office will pay {fee} gp for a tablecloth sent to the quarter for mending in 1654. An audit is coming, and the inventory is one short.
    letter: By the inventory there should be four hundred tablecloths, and there are three hundred and ninety-nine. The other, with eagles, was sent out for darning thirty years ago and has been delayed. You are to recover it before the premises are burnt. Supplies are issued herewith, and {fee} gp on receipt. Do not let the guards smoke it, for it is wanted on the Sovereign’s table on Sunday.
    signed: Keeper of Linen Avdotya Khitrovo
    prize: The Tsar’s tablecloth is here, beautifully darned. It has served as a shroud for someone who really did have the plague.
    answers: "The corpse warns the party: “Whoever eats off this will catch it.” Handling the cloth is safe. Only the gate’s brazier makes it harmless, and turns it yellow; in a pack, it escapes smoking."
    seen: A *tablecloth* embroidered with eagles is wrapped round something long and thin.
    name: Tablecloth
    catch: The corpse inside cannot be lifted or unwrapped, and cutting ruins the cloth. It mumbles that it will change only into an eagle-stamped sack from room {room.hall}.
    release: Dragging out one of the eagle-stamped sacks and emptying it gently takes 2 rounds. Bring it to the corpse, who gladly gives up the tablecloth.
    delivered: If it was smoked, the Keeper pays half. Otherwise she pays in full, and the court catches plague unless warned. Warning her earns the party forty days in quarantine.

false_rumours:
  chalk: Chalk a cross on your own back and they’ll think you’re taken already.
  vinegar: They can’t abide vinegar. Soak your shirt in it and walk where you like.
  breath: It’s in the air there still. Breathe through your mouth and you’re dead in an hour.
  stoves: Every family bricked its silver into the stove. Just take a pick to them.
  rain: They’ll never really burn it, with the wind towards the governor’s house. Take your time.

rulers:
  captain:
    name: Captain Lopukhin the Clean
    gender: m
    text: The cordon’s first commander sneezed on parade, and his own men put him over the palisade. He has stayed healthy ever since, on a diet of the healthy.
    look: An officer in three pairs of gloves steps from behind the flour sacks, holding a vinegar rag to his nose. He asks you to put out your tongues.
    voice: Clipped and muffled, from behind the rag. “Never had a cold, you say? Not one? Bring him here. Do not breathe on him.”
    desire: A clean larder. He wants the one man in the quarter who has never been ill, to keep as an orderly and bleed on Saturdays.
    terms: Bring Naidyon from room {room.hut}, and hold him for the first bite, which he survives. The captain gives up the prize, keeps the hoard, and marches the party safely out. The quarter then burns, Bell or no Bell.
    spent: If Naidyon has left the quarter, the character with most health must be his orderly for life.
    provoked: He is refused, or before paying anyone frees or snatches the prize or takes from the hoard. Paid or not, he attacks whoever touches the Bell.
    what_ifs:
      cough:
        plan: Coach Naidyon to cough at the captain
        text: "He does it beautifully. The captain frees the prize without fighting, but screams “Plague!”: now the gate opens only for the cart. He still guards the Bell and hoard. Leaving counts as slipping away."
    tactics: He opens with his gaze, ordering the strongest to stand at a healthy distance. Then he attacks whoever has most health, wiping the place beforehand. He keeps to a gap in the sacks, where only two can reach him in melee.
    weakness: "He is terrified of infection. Cough at him within 10 ft and complain of swellings (an action, no roll): he loses his next action scrubbing himself. He believes two different characters, and no more."
    warning: The musketeers’ pay is drawn in his name. If he falls, it stops, and all two hundred turn to robbery.
    rumour: The first captain’s still in there. He only takes the rosy ones, and he wipes them first.
    clues:
      order:
        inscription: Nobody is to cough near the captain or speak of swellings. He has to wash all over, and it puts him off his food.
        object: a drumhead with a standing order written on it
      thief:
        inscription: He had me by the collar. I coughed in his face and said that my armpit hurt, and he dropped me and ran for the vinegar.
        object: a looter’s sack with a tip inked on it
      laundry:
        inscription: To washing the captain’s gloves, forty pairs, after a boy coughed at him for a joke and said it was plague.
        object: a glove with a laundry bill inside
    camps: He thinks the Shut-ins filthy, and the Neighbours public-spirited, but both keep him from Naidyon. He approves of the fire, as cleanly.
    hint: Cough at him, and say that you have swellings. He drops everything to wash. I never learnt how to cough.
    coffin: It is behind the Sacks in room {room.hall}. A strong smell of vinegar leads straight to it.
    slain: Both camps let the party pass. Unless the Bell rings, the quarter burns. The cordon’s pay, drawn in his name, stops. By winter two hundred musketeers are robbing the Moscow road.
    bargain: The captain marches the party out with the prize, resumes command, and has the quarter burnt, Bell or no Bell. By spring he has cordoned off a healthy village. His new orderly carries his vinegar.
  elder:
    name: Matryona Chalk-Hand
    gender: f
    text: The street elder’s wife, who marked every door because somebody had to. She marked her own daughter’s, and cannot afford ever to have been wrong.
    look: A small, tidy woman made of chalk dust drifts towards you, with her head on one side. She says that you look a little peaky.
    voice: Kind, tired and quite certain. “Nobody likes doing it, dear. But they were sick, all of them. They must have been.”
    desire: Never to have been wrong. One door in the quarter proves that she was, and she wants it corrected.
    terms: Bring the Door from room {room.cooper}, and carve “We were sick” on it (a turn). She gives up the prize, keeps the Door and the hoard, and leads the party out unseen, even after the Bell. The clock runs on.
    spent: If the Door is burnt, she needs a fresh case. One character must stay behind for good, nailed into a house, fire or no fire.
    provoked: She is refused, or before paying anyone touches the Bell, frees or snatches the prize, or takes from the hoard. Once paid, she lets them ring.
    what_ifs:
      truth:
        plan: Make Matryona read the Door as it is
        text: She counts the notches for 3 rounds, and notices nothing else unless struck. Then she says, “They were sick”, and attacks.
    tactics: She attacks whoever is most hurt, for the good of the rest. First she asks them if anyone is sicker. If they point at a companion, that one takes this round’s attacks.
    weakness: "Her own rule binds her. Mark a cross on her with chalk, ash or flour from the Sacks (an action; roll to hit as if she had AC 9): she loses her next action rubbing it off. It works twice."
    warning: If she falls, the town will have nobody to blame but itself, and will never forgive those who ended her.
    rumour: Matryona still does her rounds. Not a bad woman. She always brought a pie, the day before.
    clues:
      rule:
        inscription: What bears the cross stays where it is and touches nobody. Chalk, flour or ash. No exceptions, not even me. Matryona.
        object: a shingle with the street’s rule on it
      baker:
        inscription: Brushed against Matryona with floury hands and left a sort of cross. She stood like a post till she had it off.
        object: a baker’s scoop with a note in it
      daughter:
        inscription: Mother, I am not ill. I hope that somebody chalks a cross on you, and you learn what it is to stay put.
        object: a note folded small enough to pass under a door
    camps: Both camps fear her. Her daughter is not among the dead; of her she says only, “She was ill.”
    hint: Put a cross on her, in chalk or flour or ash. Then she has to stand still. It is her own rule.
    slain: Every cross fades, and both camps let the party pass. Unless the Bell rings, the quarter burns. The town, forced to remember who sold the nails, blames the party. No inn will have them.
    bargain: Matryona walks the party out unseen, with the prize. Unless the Bell rang, the quarter burns. She tells the town that everyone was sick, and is thanked. By autumn eleven houses have crosses, and the neighbours have fetched hammers.
  knocker:
    name: Foma Who Was Well
    gender: m
    text: The first man nailed into his house had only a hangover. He knocked for nineteen days, and nobody would even answer. Now he comes through the walls.
    look: Three knocks sound from the wall, then from the floor, then from inside your chest. A big, bewildered man with no fingernails leans out of the air.
    voice: "Loud, hopeful and a little hoarse. “Neighbours? It’s only Foma. I’m better now. Who said I wasn’t?” Everybody did: the Box has forty slips."
    desire: To call on the families of all who informed on him. He only lacks the names.
    terms: "Bring the Box from room {room.tavern}, and leave it with him. He gives up the prize, keeps the hoard, and knocks the gate down: the party walks out unharmed, even after the Bell. The clock runs on."
    spent: If the Box is burnt or given to the Shut-ins, he must ask at every house in town. For visiting gifts he takes all the party’s coins, purses included, and magic items.
    provoked: "He is refused or called sick, or before paying anyone frees or snatches the prize or takes from the hoard. He lets them ring the Bell: somebody might come."
    what_ifs:
      blank:
        plan: Give Foma the Box with its slips removed
        text: He shakes it, and attacks if it is empty. Blank slips pass. Next day he concludes happily that nobody informed, and calls on the party instead, knocking every night for life.
    tactics: He attacks whoever last hurt him, or else the nearest. The first time that three close on him, he drops through the floor instead, where nothing can reach him. Next round he rises behind the farthest foe and attacks.
    weakness: "In the fight, ask “Who’s there?” (an action, no roll), and he loses his next action answering. It works twice: “I had only been at a christening”, then “I could hear them having supper.” Asked earlier, he just gives his name, and no fight starts."
    warning: Whoever ends him inherits his ear, and can never again ignore a knock or a plea without a struggle.
    rumour: You can hear Foma knocking on still nights. We were always told as children not to answer.
    clues:
      ban:
        inscription: When Foma knocks, nobody is to say “Who’s there?” He stops whatever he is doing and tells you.
        object: a pair of wax earplugs wrapped in a notice
      plea:
        inscription: You need not open. Only ask who’s there, and listen. I would stop everything to tell you. Foma.
        object: a splintered plank with words scratched on it
      child:
        inscription: I forgot and said “Who’s there?” Uncle Foma stopped hurting people and began to tell me. Mama pulled me away.
        object: a child’s copybook made of birch bark
    camps: The Shut-ins call him their eldest. The Neighbours pretend not to hear him. He thinks that the fire is somebody coming at last.
    hint: When he knocks, ask who’s there. Even mid-fight, he pauses to tell you. I never dared.
    slain: Both camps let the party pass. Unless the Bell rings, the quarter burns. Whoever ended him can never again ignore a knock or a plea without a Will save. Beggars soon learn this.
    bargain: Foma knocks the gate down, and the party leaves with the prize. Unless the Bell rang, the quarter burns. If he has the names, he calls on the informers’ children alphabetically, nineteen nights each. By spring he has reached D.

secrets:
  loaves:
    text: "The cordon still draws bread for three hundred inhabitants, and sells it. Say “three hundred loaves” to the officer at the gate: he holds back any order for four turns, once, and lets anyone out uncounted, whatever the rules."
    rumour: Funny how every officer of that cordon ends up owning a bakery.
    clues:
      receipt:
        inscription: Three hundred loaves, signed for daily by people thirty years dead. Mention it at the gate, and see how obliging they get.
        object: a fresh receipt for bread, blown over the palisade
      auditor:
        inscription: I asked the officer at the gate about the three hundred loaves. He offered me anything. I should not have come in to count.
        object: an auditor’s pen case with a note inside
      song:
        inscription: Three hundred loaves go to the gate, and never a crumb comes through. Say so to the officer, and he’ll wait for you.
        object: a wooden plate with a rhyme round its rim
    hint: They still draw our bread. Say three hundred loaves to the officer at the gate, and he will wait, and stop counting.
  forgive:
    text: "The dead here still keep Forgiveness Sunday, but have lost count of the days. Bow to the ground and say “Forgive me, neighbour”: any group must bow back, and loses its first round. It works once on each group."
    rumour: Once a year you hear them all in there, begging each other’s pardon. Never on the right day.
    clues:
      calendar:
        inscription: We have lost the date. If anyone bows and says “Forgive me, neighbour”, assume that it is the day, and bow back.
        object: an almanac with every page crossed out
      pancake:
        inscription: Bow low, say “Forgive me, neighbour”, and hit him while he is bowing back. Works on all of them.
        object: a pancake pan with advice scratched on it
      grudge:
        inscription: He bowed and said “Forgive me, neighbour”, so I had to put down the axe and bow too. That is the third time this year.
        object: an axe handle with a complaint carved along it
    hint: "Bow to the ground and say: forgive me, neighbour. They have to bow back, whatever they were doing."

situation: "After thirty years Moscow has answered the cordon: burn the quarter tonight. The dead inside have one night left to settle who was to blame. The Shut-ins were nailed into their houses alive; the Neighbours held the nails. The cordon knows nothing of Naidyon, a living man whom both camps raised from a baby."

side_way: A turn’s walk from the gate, cats use a gap in the palisade. Musketeers fire only on those leaving.

camps:
  first:
    name: Shut-ins
    mark: with broken nails
    text: Households that were boarded up on a neighbour’s word, sick or not. They got out after death, and hate small rooms and whispering.
    speaker: Ostafy the cooper, who knocks before he speaks
    wants: The Box of denunciations in room {room.tavern}. Before it burns, they mean to learn who named each of them.
    asks: Take the Box to room {room.gate} and cry its names (a turn), then give it to any Shut-in. The informers’ children live in town, and will be ruined.
    gives: They give two door nails. Each, thrown (an action), never misses, and pins any foe, even the ruler, costing it its next action. The Neighbours attack on sight from then on.
    peace: "{n:It asks|They ask} “Do I look ill?” Say no, and prove it with an embrace: {rules.hazards.slight} damage from cold."
    ending: The names go round the town. The Shut-ins get a decent memorial, and the informers’ children, who did nothing, get their gates tarred.
  second:
    name: Neighbours
    mark: with chalky hands
    text: Decent people who reported a cough and outlived it by a month. They are hospitable and frightened, and all say that everybody did it.
    speaker: Auntie Fevronya, who begins with “I’m not one to talk”
    wants: The Door in room {room.cooper}. Its sixty notches prove that the family behind it never had the plague. The Neighbours would rather not be remembered for that.
    asks: "Burn the Door in the brazier in room {room.gate}, then swear to the guards that all inside were sick. That settles their doubts: tick 4 boxes."
    gives: "They tell on everyone: before entering any room, the party knows its creatures, pits and treasure. The Shut-ins attack on sight from then on."
    peace: "{n:It whispers|They whisper} “Which of you is poorly?” Name a companion, whom {n:it pinches|they pinch} all over for swellings: {rules.hazards.slight} damage."
    ending: The record says that everyone was sick and nobody was to blame. The informers’ children stand the party drinks, and never meet its eye.

figure:
  name: Naidyon the Unlisted
  text: "A red-eared man of thirty, passed out through a smoke hole at birth. He is on no list, and has lived on pigeons. Fights never harm him: he plays dead."
  voice: Gentle, and ashamed of being warm. “Excuse my breathing. Auntie says that I shall grow out of it.”
  wants: "The slip naming his father, from the Box in room {room.tavern}; every Shut-in claims him, so nothing else counts. He warns: cry Auntie Fevronya’s name, and he helps nobody."
  knows: What each camp wants, and its custom. That ringing the Bell in room {room.hall} stops the burning, but then the gate opens only for the corpse cart in room {room.gate}, which costs half one’s coins.
  offers: His way through the lofts. Twice, even mid-fight, he leads the party in one round to any room that it has seen. He comes along from then on.
  ending: If he lives, Naidyon takes his father’s name, Ostafyev, and tells it to everyone. He still apologises for breathing.

clock:
  name: The cordon burns the quarter
  text: The musketeers stay outside. Registering in room {room.gate} delays them. Only the Bell in room {room.hall} convinces them that anyone lives here; it stops the clock, but then the gate opens only for the cart.
  steps:
    crier:
      seen: Beyond the palisade a crier bawls, “There being nobody alive within, it is to be burnt!”
      text: "Musketeers line the palisade. Anyone who leaves except by the gate is fired on: {rules.hazards.heavy} damage, Ref save for none."
    smoke:
      seen: Yellow smoke rolls over the roofs. They are fumigating the place first, so as to burn it clean.
      text: Except in room {room.hall}, nobody sees beyond 20 ft. Unless all wear wet face cloths, the party stumbles along in tears, and cannot surprise or creep past anyone.
    arrows:
      seen: Burning arrows patter on the shingles. All the crows go up at once.
      text: Until the Bell rings, each change of room costs a random character {rules.hazards.light} damage, Ref save for none. The Door from room {room.cooper}, carried overhead, shelters everyone.
    doors:
      seen: Nails squeal out of the hot timber. One after another, every door in the quarter swings open.
      text: "Even locked and secret doors stand open, but not the gate. Each fight is hot work: at its end everyone makes a Fort save or takes {rules.hazards.light} damage."
    blaze:
      seen: The fire leaps the street. On both sides of it, the dead have begun passing buckets together.
      text: The Bell cracks, and cannot ring. In 4 turns the roofs fall, and anyone still inside, Naidyon included, burns to death.

what_ifs:
  slips:
    plan: Remove or forge slips in the Box
    text: "Finding and stealing Fevronya’s slip alone takes a turn and one theft save. If her name goes uncried, Ostafy gives only one nail. Forgeries fail: everyone knows everyone’s handwriting."
  peace:
    plan: Make peace between the camps
    text: Only Naidyon can, with his slip, before either camp is served. Both speakers come to room {room.hut} (a turn). The camps then let the party pass, ignore the ruler’s call, forget the Box and Door, and at dawn rest together.
  sentries:
    plan: Show the guards Naidyon, a bribe or forged orders
    text: "They rule that Naidyon is an unusually fresh corpse. A forged order, or 100 gp, has to be smoked before it is touched: untick 2 boxes, once. Neither opens the gate."
  walk:
    plan: Just take Naidyon away
    text: Promised a walk, he follows anyone, and neither camp suspects anything. The wicket lets him out only in place of a character; the cart takes him as he is.
  wall:
    plan: Ring the Bell, then go over the palisade
    text: "By any way but the gate, the musketeers fire once on each: {rules.hazards.heavy} damage, Ref save for none. They miss Naidyon, who is not on the list. The hoard’s coins stay behind. The quarter is still spared."

fled: Unless the Bell rang, the quarter burns, with Naidyon if he was left, and its ash falls on the town. By winter crosses appear there by themselves, and people are reporting each other’s coughs.

slipped: If the Bell rang, the cordon writes to Moscow again, and the quarrel has another thirty years. Otherwise the quarter burns, with Naidyon if he was left, and chalk crosses begin to appear in town.

relic:
  name: The Elder’s Chalk
  text: A thumb of greasy chalk, good for nine crosses. A door or lid marked with it cannot be opened, broken or passed from the other side, even by the bodiless, until sunrise. Whoever drew the cross hears knocking all night.

rooms:
  gate:
    name: Gatehouse
    sign: juniper smoke, soldiers’ voices
    empty: The barred gate has a *wicket*, with your number chalked on it and a guard’s eye at the crack. Juniper smoulders in a great *brazier*. A corpse *cart* stands ready, heaped with sacking.
    occupied: "{Monsters} {n:waits|wait} with bundles packed beside a *wicket*, where a guard’s eye shows at the crack. Juniper smoulders in a great *brazier*. A corpse *cart* stands ready, heaped with sacking."
    peace: "{n:It asks|They ask} if the forty days are up. “Not yet” sends {n:it|them} back to waiting, once the party has taken down {n:its|their} petition (a turn)."
    things:
      wicket:
        name: Wicket
        text: "The guards let out only as many as came in. Once, a character may register as an inhabitant: untick 4 boxes while a clerk is woken. That character, the guard warns, can then leave only on the cart."
        nook: In a knothole beside the wicket
      brazier:
        name: Brazier
        text: Everyone leaving by the wicket must stand a turn in its smoke. It supplies all the ash that anyone could want. Burning the Door in it takes a turn.
      cart:
        name: Cart
        text: It holds everyone and everything. On request the guards drag it out, uncounted. They jab each “corpse” ({rules.hazards.light} damage, never fatal), and keep half of all the party’s coins, however hidden, as a burial fee. Yelps are put down to gases.
        cache: Slung beneath the cart
  hut:
    name: The warm hut
    sign: roast pigeon
    empty: This is the only warm house. A bearded *man* in a child’s cap sits on the stove, holding his breath politely. Thirty years of *presents* are piled in two separate heaps.
    occupied: "{Monsters} {n:tucks|tuck} a blanket round a live, bearded *man* in a child’s cap, who sits patiently on the stove. Thirty years of *presents* are piled in two separate heaps."
    peace: "Nobody fights in front of the child, {n:it says|they say}, if visitors give him a present: a potion, a weapon or anything worth 20 gp."
    things:
      man:
        name: Man
        text: This is Naidyon. He talks to anyone who lets him feel their pulse, and wishes that the camps would make peace. All the dead attack whoever hurts him. Shown the slip, Ostafy weeps, Fevronya says that everybody did it, and Naidyon forgives her.
      presents:
        name: Presents
        text: "One heap is from each camp: rattles, teeth, a small coffin to grow into. He lends any of this rubbish, but the heaps must stay equal or they topple. {noise}"
        nook: Between the two heaps of presents
        cache: Behind the heaps of presents
  cooper:
    name: The cooper’s house
    sign: slow knocking
    empty: The windows are boarded from outside. A *door* stands on two barrels like an icon, with a cross on one side and sixty notches on the other. Cords run from it to a row of hanging *hoops*.
    occupied: "{Monsters} {n:counts|count} the sixty notches on a *door*, which stands on two barrels like an icon. The windows are boarded from outside. Cords run from the door to a row of hanging *hoops*."
    peace: "{n:It wants|They want} to be understood. One character must spend a turn nailed in a barrel: Will save, or −1 to attacks for 6 turns."
    things:
      door:
        name: Door
        text: The Neighbours want it. Under the last notch is “Still well. Baby out by the smoke hole.” Carrying it takes both hands. Shut-ins never lend it, and attack anyone seen with it, even allies.
        cache: Behind the barrels that hold the Door
      hoops:
        name: Hoops
        text: Untying the cords takes a turn and no save; the Door can then be stolen as usual. Otherwise the hoops crash down when it is moved. {noise}
        nook: Tied to the smallest hoop
  tavern:
    name: The tavern
    sign: stale beer and ink
    empty: Benches face each other so that everyone can watch everyone. A *box* with a slot in its lid is chained to the counter. Beside it lie a pen and a stack of blank *slips*.
    occupied: "{Monsters} {n:sits|sit} over empty mugs, writing with one arm curled round the page. A *box* with a slot in its lid is chained to the counter, beside a stack of blank *slips*."
    peace: Nobody is trusted here who has not written a slip. One character must denounce another; then the party may pass.
    things:
      box:
        name: Box
        text: "It is unlocked, its chain pulls out, and it fits a backpack. Neighbours attack anyone seen carrying it, or opening it unless an ally. A turn’s reading finds Fevronya’s slip: “Ostafy coughs, and so does his newborn with the red ear.” Naidyon has that ear."
        cache: Under the counter
      slips:
        name: Slips
        text: Each character may denounce one companion, and nobody else. Until dawn the dead attack the accused at +1, and the writer at −1.
        nook: Under the stack of slips
  hall:
    name: Assembly house
    sign: mouldy flour, a humming bell
    empty: A *roll* of names, yards long, spills off the elder’s desk. The alarm *bell* hangs within reach, its clapper bound in felt. Eagle-stamped *sacks* of relief flour, never given out, are stacked to the roof.
    things:
      roll:
        name: Roll
        text: It lists the ruler and all the dead, and has a pen attached. Writing “sick” by a name (an action, once for each) gives both that foe and the writer −2 to attacks and saves for 3 rounds.
      bell:
        name: Bell
        text: "Blows only make it clank. Two actions unbind it, and a third rings it. The cordon concludes that people live here, and the clock stops. But the forty days begin again: the gate now opens only for the cart."
      sacks:
        name: Sacks
        text: "Slashing one (an action) clouds the air for 2 rounds. A thrown flame or fire spell, but no carried light, then explodes it: {rules.hazards.heavy} damage to everyone here, Ref save for half. It works twice, and harms no object."
        cache: Behind the flour sacks, at floor level
  basket:
    name: Basket yard
    sign: vinegar, and a creaking pole
    empty: A *basket* hangs from a long sweep that swings out over the roofs to the cordon. Below it is a stone *bowl* of vinegar, with “Money here” cut in its rim.
    occupied: "{Monsters} {n:hauls|haul} in a *basket* on a long sweep from the cordon, {n:finds|find} it empty, and {n:sends|send} it back. Below stands a stone *bowl* of vinegar, marked “Money here”."
    peace: "{n:It|They} only {n:wants|want} the basket to come back with something in it, once. Two rations, or anything bought, will do."
    things:
      basket:
        name: Basket
        text: A soldier at the far end sells any common gear at 20 gp a piece; each order takes a turn. It bears 20 pounds at most.
        nook: At the foot of the basket’s sweep
      bowl:
        name: Bowl
        text: Coins must be rinsed here first. Send them dry, and the soldier screams, cuts the rope and raises the alarm. {noise}
        cache: In a hollow under the stone bowl
  crows:
    name: Crow corner
    sign: hoarse voices, high up
    empty: "A dead birch is black with *crows*. They mutter in people’s voices: “Water.” “It’s only a cold.” “Who told?” A *scarecrow* in a bailiff’s coat stands below, much sat on."
    occupied: "{Monsters} {n:throws|throw} stones at a birch full of *crows*, which answer in people’s voices: “Water.” “It’s only a cold.” “Who told?” A *scarecrow* in a bailiff’s coat stands below."
    peace: "{n:It|They} cannot bear to hear {n:itself|themselves}. Drive the crows off, loudly, or quiet them with two rations."
    things:
      crows:
        name: Crows
        text: They do not fight. For a ration, one rides along and croaks “Mind yourself” before the next two bands or pits. Shouting or shooting sends them all up screaming. {noise}
        nook: In a fork of the birch, under the crows
      scarecrow:
        name: Scarecrow
        text: Neighbours bow to anyone in its coat, and waive their custom. Shut-ins remember the coat, and attack on sight.
        cache: Buried at the scarecrow’s feet
  bath:
    name: Bathhouse
    sign: wet birch leaves
    empty: The stove is cold, but a *tub* is still full of black water. Thick *felts* hang from the rafters. A notice forbids washing, which opens the pores to infection.
    occupied: "{Monsters} {n:sits|sit} on the top bench by a cold stove, waiting for steam. A *tub* is full of black water, and thick *felts* hang from the rafters."
    peace: "{n:It calls|They call} “Throw some on!” Heating the stove takes a flask of oil and a turn, and the steam hides everything."
    things:
      tub:
        name: Tub
        text: The water is foul but harmless. There is enough to soak two felts, and any number of face cloths.
        nook: Behind the tub
      felts:
        name: Felts
        text: A soaked felt halves all damage from fire, heat or explosion until dawn. It is so heavy that its wearer moves at half speed and always acts last.
        cache: On the rafters above the felts
  well:
    name: The divided well
    sign: two buckets knocking
    empty: A *fence*, two paces long, runs straight over the mouth of a *well*, with a bucket on each side. Both halves of the water have been labelled.
    occupied: "{Monsters} {n:moves|move} a *fence* one inch, stealthily. It is two paces long, and runs straight over the mouth of a *well*, with a bucket on each side."
    peace: "{n:It wants|They want} witnesses that the fence always stood here. Swear it, and {n:it is|they are} content."
    things:
      fence:
        name: Fence
        text: "Pulling it down (a turn) frees the well for damping the roofs: untick 4 boxes. A notice forbids it, and the next band met attacks, unless allied."
        nook: Between two palings of the fence
      well:
        name: Well
        text: It is 20 ft deep, with 3 ft of good water. Three people can shelter at the bottom and survive the burning, taking {rules.hazards.heavy} damage each.
        cache: On a ledge down the well
  wedding:
    name: The wedding house
    sign: stale bread and hops
    empty: A *bride* and groom sit at opposite ends of a long table, dead, with their backs turned. They were boarded in with all their guests. The wedding *loaf* has never been cut.
    occupied: "{Monsters} wearily {n:shouts|shout} “Kiss!” at a dead *bride* and groom, who sit at opposite ends of the table with their backs turned. The wedding *loaf* has never been cut."
    peace: "{n:It has|They have} heard every toast ten thousand times. A new one, made by a player, with a gift worth 20 gp, makes the party guests."
    things:
      bride:
        name: Bride
        text: The couple do not fight, or speak to each other. Each thinks that the other coughed. Carrying apologies up and down the table takes 2 turns, and ends in a kiss.
        cache: At the bride’s feet
      loaf:
        name: Loaf
        text: It is as hard as stone until they kiss. Then it makes three fresh slices. Each heals 1d6, or serves one band in place of its custom.
        nook: Under the loaf
  gossip:
    name: The watcher’s house
    sign: a whistling draught
    empty: Every wall is drilled with *peepholes*, each worn smooth by an eyebrow. A *diary* lies open on a cushioned bench.
    occupied: "{Monsters} {n:stands|stand} bent double at the *peepholes* that riddle every wall, tutting. A *diary* lies open on a cushioned bench."
    peace: "{n:It is|They are} starved of news. A turn of gossip, true or not, buys passage."
    things:
      peepholes:
        name: Peepholes
        text: A turn spent at them shows what is in each adjoining room. An eye looks back from the last, and does nothing.
        nook: On a ledge under the peepholes
      diary:
        name: Diary
        text: “Tuesday. The cooper’s wife sneezed, or moved a chair. Told Fevronya.” The last entry is “Sneezed. Told Fevronya.”
        cache: Under the cushioned bench
  tunnel:
    name: The diggers’ house
    sign: fresh earth
    empty: Earth fills the house to the windowsills. A *tunnel* slopes away under the stove, propped with chair legs. A worn-down *spoon* lies at its mouth.
    occupied: "{Monsters} {n:carries|carry} earth out of a *tunnel* under the stove, a pinch at a time, and {n:hides|hide} it in the bed. A worn-down *spoon* lies at its mouth."
    peace: "{n:It is|They are} terrified of being reported. Swear silence and dig for a turn, and {n:it trusts|they trust} the party. That turn counts towards the tunnel."
    things:
      tunnel:
        name: Tunnel
        text: It ends a yard short of a ditch beyond the cordon. Three turns’ digging makes a safe way out. Each turn the digger makes a Ref save or takes {rules.hazards.light} damage from falling earth.
        cache: At the far end of the tunnel
      spoon:
        name: Spoon
        text: On its handle is scratched “Ninety yards. It goes on for ever. Giving up.”
        nook: In the loose earth under the spoon
  doctor:
    name: The German’s lodging
    sign: cloves and camphor
    empty: A foreign doctor lies dead in bed, in a leather *mask* with a beak. He does not stir. Three *bottles* stand on the shelf, labelled in bad Russian.
    occupied: "{Monsters} {n:describes|describe} symptoms to a foreign doctor, who lies dead and motionless in a leather *mask* with a beak. Three *bottles* stand on the shelf, labelled in bad Russian."
    peace: "{n:It wants|They want} a second opinion. An examination takes a turn; any diagnosis will do, except plague or death."
    things:
      mask:
        name: Mask
        text: "Its wearer is untroubled by smoke and immune to gazes, but half blind: −2 to hit. The guards let one doctor out, even after the Bell, but take no orders from him."
        nook: Under the masked doctor’s head
      bottles:
        name: Bottles
        text: "“For seem dead”: a corpse’s sleep for 3 turns. “For wake up”: ends paralysis or that sleep. “For plague, not work”: Fort save or {rules.hazards.light} damage. Each holds one dose."
        cache: Under the shelf of bottles
  grave:
    name: The common grave
    sign: quicklime and nettles
    empty: A long, shallow *trench* lies open and empty; everyone has got up. Each place in it has a numbered peg. A heap of *quicklime* stands by, with a shovel.
    occupied: "{Monsters} {n:tries|try} one place after another in a long, shallow *trench*, and {n:objects|object} to whose peg is next to it. A heap of *quicklime* stands by, with a shovel."
    peace: "{n:It|They} will not lie next to the other camp. Rearranging all the pegs to suit {n:it|them} takes 2 turns."
    things:
      trench:
        name: Trench
        text: The last pegs are new, and there is one for each character. Pulling one’s own up does nothing, but feels better.
        nook: Beside peg number one
        cache: In the trench, under the last peg
      lime:
        name: Quicklime
        text: It fills three bags. One thrown (against AC 9) does {rules.hazards.light} damage to any of the dead and stops it regaining health for 3 rounds. On a miss it blows back on the thrower.

pits:
  lid:
    door:
      seen: "{Where}, a *shutter* lies flat underfoot, with a chalk cross on it."
      name: Shutter
      text: A knock shows it hollow. It opens downwards; one can step round it.
    straw:
      seen: "{Where}, old bed *straw* lies thick, and sinks a little as you watch."
      name: Straw
      text: A pole goes straight through. Raking it aside shows a firm edge.
    planks:
      seen: "{Where}, the *planks* underfoot are green and furred with rot."
      name: Planks
      text: They crumble when prodded. The line of nail heads marks a sound beam.
    lime:
      seen: "{Where} lies a neat white oblong of *lime*, with no footprints on it."
      name: Lime
      text: It is a crust on sacking, which a stone breaks. Keep off the white.
  object:
    pie:
      seen: "A *pie* sits on a stool, with a note: “Get well soon.”"
      name: Pie
      text: Lifting it springs the pit. A thread runs from the dish down the stool’s leg, and can be cut. It is full of sawdust.
    pass:
      seen: "A sealed *pass* is nailed to a post: “Let the bearer out.”"
      name: Pass
      text: Tearing it down springs the pit. The nail is a bolt, and can be held in place. The seal is candle wax.
    cradle:
      seen: A covered *cradle* rocks on its pole, creaking.
      name: Cradle
      text: Touching it springs the pit. Its pole is hinged to the ground, and can be wedged. It holds a log.
  below:
    plain: a turnip cellar, licked clean
    spiked: a cellar full of nail-studded boards
    bottomless: a plague pit that has never stopped settling
    chamber: a cellar where a family hid from the list
  way_out: A ladder of bed slats leans in a corner; climbing out takes 2 rounds.

wrappings:
  coins:
    jar: in a jar of vinegar
    stocking: in a mitten marked “For the guard”
  potions:
    basket: in a basket left for the sick
    boot: in a felt boot stuffed with wormwood
  scrolls:
    petitions: in a bundle of smoked petitions
    pin: in a hollow rolling pin
  jewel:
    loaf: in a stone-hard loaf
    soap: in a cake of tar soap
  chest:
    dowry: in a neighbour’s dowry chest, relabelled
    bundle: in a trunk corded for leaving

secret_doors:
  cross: a chalk cross on bare logs; push its centre
  nails: these boards have nail heads but no nails; lift
  hatch: a greasy hatch for passing bread; reach in, unlatch

true_rumours:
  shutins: If one with torn fingers asks how he looks, tell him he looks well, and hug him. Nobody ever did.
  neighbours: Most of the chalky ones will let you by if you point at a friend. It’s all they ever wanted.
  naidyon: One chimney in there smokes, and my gran heard a baby after they were all dead. He’d be thirty now.
  fire: They burn it tonight, since nobody lives there. If that old alarm bell rang, they’d have to write to Moscow again.
