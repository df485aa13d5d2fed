names:
  last: The Caves of the Last Day
  overdue: The Overdue Doomsday
  white: The White Warren on the Don
  yet: The Hermitage of Not Yet

approaches:
  baskets: A chalk cliff stands over the Don, riddled with fist-sized windows under one small dome. Baskets of bread creep up it on ropes. As you climb the stair to their landing, every window whispers, “Is it yet?”
  ferry: The ferryman will not take a return fare, since the world ends tonight. He says it often does. He lands you under a white cliff, where steps climb past dangling baskets to a door.
  steppe: After six days of grass, the steppe breaks off above the Don. A little dome sits on the brink, and a stair goes down the chalk to a doorway. Inside the cliff, someone is rehearsing thunder.

builders:
  reckoner:
    text: A Treasury clerk, checking an old calendar, found the date of the end of the world. He led three hundred people to this cliff, and had each walled in with a slit for bread, to wait undisturbed.
    rumour: A clerk worked out the very day. Checked it twice. My grandfather sold the cow.
    inscription: Carry the seven. It falls on a Thursday, after dinner. No need to dig the cells large.
    object: a slate covered with a clerk’s long division
  pirates:
    text: River pirates heard that the end of the world was near, and added up what they had done. They dug cells in the chalk and had themselves walled in, as the only way to stop adding to it.
    rumour: The first hermits were all cut-throats. Those walls were put up for our sake as much as theirs.
    inscription: We, the ataman and ninety men, will rob nobody until Doomsday. Make the walls thick. Make Styopka’s double.
    object: an oar blade with an oath burnt into it
  diggers:
    text: Chalk diggers found seashells high in the cliff, and understood that the world had been ended once already. They had themselves walled into cells above the old waterline, to have good seats for the next time.
    rumour: They found cockles up there, thirty fathoms above the river. After that nobody could get them to come down.
    inscription: Last time it came up to here. Cells above this mark, two roubles; with a view, three.
    object: a stone seashell with a price list scratched on it

falls:
  late:
    text: The day came, and was fine, with a light breeze. The recluses agreed to allow a little longer. That was sixty years ago, and they have since died, but none would give up their place.
    rumour: It was due in my granny’s time. They’re all dead up there, but they’ve waited too long to stop now.
    inscription: Not today. Not today. Died. Not today. Not today. Some cloud towards evening.
    object: a chalk tablet scratched with a recluse’s diary
  horn:
    text: On the appointed night a drunken boatman blew a horn under the cliff, and all the buried recluses rose. It was explained to them, but nobody knew how to put them back. That was sixty years ago.
    rumour: It was only Mitka, blowing for the ferry. Up they all got. He never touched a drop after.
    inscription: I, Mitka, am very sorry. It was not the Last Trump. Please lie down again.
    object: a boatman’s cap with an apology pinned to it
  vow:
    text: The recluses swore not to close their eyes until the End, expecting it within the week. The oath was well drafted. Sixty years on it still holds, although they have died of it.
    rumour: They swore they’d not rest till Doomsday. Never put a thing like that in writing.
    inscription: We shall take no rest, of any kind, until it comes. No exceptions. It is only until Thursday.
    object: a strip of parchment with an oath and many thumbprints

hooks:
  date:
    text: The moneylender Shilov offers {fee} gp for the hermits’ tablet with the corrected date of the end of the world. He means to borrow all he can, repayable the morning after.
    letter: Sirs, I am told that the chalk hermits have gone over their sums, and keep the corrected date on a stone tablet. My interest is purely spiritual. Bring me the tablet and receive {fee} gp, with supplies in advance. Show it to nobody in trade. Should the date prove to be this week, I would prefer to pay you next week.
    signed: Shilov, a lender to the poor
    prize: The tablet here, the size of a loaf, bears the corrected date. It is a year from next Thursday, and is as wrong as the others.
    answers: It goes in a sack. The sum is worked on the back, and anyone who checks it for a turn finds a dropped seven. Shilov will not listen, and pays the full fee.
    seen: A chalk *tablet* leans against the wall, covered with dates. All but the last are crossed out.
    name: Tablet
    catch: Until its date is confirmed from the Throne in room {room.judgement}, it cannot be shifted or chipped. The walled recluses call this out. Shilov pays for no copy.
    release: Someone sits on the Throne and declares the date correct, then stays seated for 2 rounds while the slits say amen. The tablet comes loose.
    delivered: Shilov borrows from the whole province, and word gets out. Unless the party publicly calls the date false, and returns half the fee, nobody sows next spring.
  chains:
    text: Old Ulita offers {fee} gp for the penitential chains of her husband, who had himself walled in on their wedding night. With proof of his death she can marry the ferryman, who has waited sixty years.
    letter: My Ignat said at the wedding feast that there was no point in starting anything, and went up the cliff. I have sent him bread daily ever since. The governor’s clerk says that I am no widow while somebody eats it. Bring me his chains, which he would never part with alive, and take {fee} gp and these supplies. Do hurry. The ferryman is eighty-four.
    signed: Ulita, wife or widow
    prize: Ignat sits here, long dead, and does not fight. His chains are stamped with his name, and weigh 30 lb.
    answers: He admits that he is dead, and that Yeroshka eats his bread. News of the ferryman stings him, but he stays here, chains or no chains.
    seen: A dry little *bridegroom* sits wound in rusty chains, a dead flower behind his ear.
    name: Bridegroom
    catch: He vowed to sit in his chains until judged from the Throne in room {room.judgement}, and says so. Until then neither he nor they can be moved or cut.
    release: Someone sits on the Throne for 2 rounds while the slits give evidence, then pronounces on Ignat in his absence. Any verdict will do, and his chains fall off.
    delivered: Ulita pays, and marries the ferryman unless he has drowned. Either way she stops sending bread. Ignat writes to ask whether it is too late to start something.
  sins:
    text: Ataman Kudeyar offers {fee} gp for the sack of sins that he left with the hermits. He has been gentle ever since, and the Tatars are coming in spring.
    letter: Brothers, some years ago I put all my sins in a sack and sent it up the cliff in a basket. Since then I have kept bees. Now the Crimeans are saddling, the lads look to me, and I find that I can see the Khan’s side of it. Fetch the sack back, for {fee} gp and supplies. Do not open it. Forgive me for troubling you.
    signed: Kudeyar, ataman, with love
    prize: The sack here holds Kudeyar’s sins. Whoever opens it makes a Will save or attacks a friend for a round; then it shuts itself.
    answers: One person can shoulder it. Only Kudeyar can empty it, and nothing destroys it. Asked what it holds, it boasts of eleven burnt towns, and of how much it looks forward to the twelfth.
    seen: A leather *sack* with a Cossack’s brand squirms in a corner, swearing.
    name: Sack
    catch: Dragged, boxed or thrown, it will not leave this room until Kudeyar is pardoned from the Throne in room {room.judgement}. It says so between oaths.
    release: Someone sits on the Throne for 2 rounds while the slits read out Kudeyar’s charges, then pardons him. The sack can now be moved, and is no lighter.
    delivered: Kudeyar pays, and asks whether he should really open it. If he does, he routs the Tatars, then burns two Russian towns. If not, the Tatars burn one.

false_rumours:
  today: Just tell them it’s today. They’ll be so pleased, they’ll all lie down.
  white: Rub yourself all over with chalk, and they can’t see you against the walls.
  gold: Every hermit was walled in with a pot of gold. Break any wall you like.
  cock: The dead up there drop senseless at cockcrow, same as anywhere.
  dome: That little dome is solid silver under the bird lime.

rulers:
  cellarer:
    name: Pafnuty the Faster
    gender: m
    text: The cellarer, who has not touched meat, milk or eggs for ninety years. He went through the list of forbidden foods with care, and blood was not on it.
    look: A plump, pink monk dabs his lips with a napkin. He asks what you have been eating, and tuts.
    desire: One really good dinner, and he has been fattening it for nine years.
    voice: He is gentle, and sorry for your weakness. “Butter, my child? On a Wednesday? I can smell it in your neck.”
    terms: Break Yeroshka out of room {room.cell} and lead him here; he follows whoever has the Cockerel from room {room.workshop}, even if warned. Pafnuty drinks him dry, halts the Signs, and gives the prize, not the hoard. Neither camp dares object.
    spent: "If Yeroshka has left the cliff, or he or the Cockerel is dead, Pafnuty asks for a sip of everyone instead: half their present health, and 2 CON for good."
    provoked: He is refused, or anyone strikes the Stone’s sling or tries to free or take the prize before paying. Paid or not, he defends the hoard.
    what_ifs:
      stuffed:
        plan: Stuff Yeroshka with meat before Pafnuty dines
        text: Three rations do it. Pafnuty gags on the first sip, and Yeroshka lives. It counts as one use of the weakness, and starts the fight.
    tactics: In round 1 he gazes at the strongest, and sets them doing prostrations. Then he attacks whoever looks best fed. When three close on him, he backs under the Stone, so that it would also fall on everyone in melee with him.
    weakness: "Break his fast: spend an action tossing him meat, cheese or an egg (any ration has some). He cannot help snapping it up; no roll is needed. He loses his next action spitting, and regains no health for 3 rounds. It works twice, in different rounds."
    rumour: Father Pafnuty hasn’t had a bite in ninety years, and look at the colour on him.
    clues:
      cheese:
        inscription: A crumb of cheese flew into Father Pafnuty’s mouth. He spat for an hour, and his cut finger would not heal.
        object: a cheese rind with a novice’s note scratched on it
      baskets:
        inscription: Bread only! Whoever throws bacon at the cellarer’s mouth again, to see him stop and spit, will be walled in twice.
        object: a basket lid painted with a warning
      egg:
        inscription: He cannot bite while he is spitting. One egg, tossed at his mouth, would do it. I shall try tomorrow.
        object: a blown eggshell covered in tiny writing
    camps: He privately tells each camp that it is right. He likes the Signs, which bring pilgrims, and doubts that the cliff will really fall.
    hint: He’s ever so proud of his fast. Pop some meat or cheese in his mouth, and he spits and can’t mend.
    warning: If he falls, the recluses give up, the pilgrims stop coming, and the village below goes begging.
    coffin: It is behind the one eyeless slit in room {room.judgement}. Breaking through that wall takes a turn.
    slain: Unless the Stone is dropped, the cliff still falls. At dawn the recluses lose heart and lie down. With no saints in the cliff, no pilgrims come, and the village that sold them bread is begging by winter.
    bargain: The Signs cease, and the party takes the prize. Pafnuty has got his appetite back, and announces that there are cells to spare. By autumn twelve pilgrims have moved in, and all are being fed very well.
  silent:
    name: Isaaky the Silent
    gender: m
    text: The abbot, who vowed not to speak until the End. He was the most learned man on the Don, and has had to listen to everyone being wrong for sixty years. Tonight he is ready to burst.
    look: A tall shade holds a slate, one hand clamped over its mouth. Its cheeks are bulging, and its eyes follow your lips.
    desire: Quiet, and an end to everything that crows or toots. Crowing here only makes him wince.
    voice: He writes on a slate, underlining hard. “You mean WHOM. Also, kindly breathe less.”
    terms: "He chalks his price: the Trumpet from room {room.paradise} and the Cockerel from room {room.workshop}, both to be crushed. Both camps turn hostile. He halts the Signs, and gives the prize and the hoard."
    spent: A dead Cockerel will do. If either thing is gone for good, he takes everyone’s voice for a year instead, spells included, and keeps the hoard.
    provoked: He is refused or hears the Trumpet blown here, or anyone strikes the Stone’s sling or tries to free the prize before paying. He defends the hoard unless he gave it.
    what_ifs:
      ended:
        plan: Tell Isaaky that the End has come
        text: He bursts out with a disproof. This, like any false ruling from the Throne, uses his weakness once and starts the fight. Slips of grammar he merely writes down.
    tactics: "He attacks first whoever spoke last, spells included. Once, when three foes close on him, he lets out a sixty-year sigh instead: each makes a Fort save, or is blown against the wall and loses their next action."
    weakness: Spend an action saying something confidently wrong, such as “The Don flows uphill”. He bursts out with a correction, and on his next action his hits do their damage but drain nothing. It works once a round, with a new error each time. After the third, he never drains again.
    rumour: Abbot Isaaky hasn’t said a word since my father was a boy. You can hear him not saying it from the river.
    clues:
      nine:
        inscription: Told the abbot that twice four is nine. He nearly spoke! Three corrections would break his vow, and take the chill from his touch.
        object: a novice’s wax tablet with a wrong sum on it
      rule:
        inscription: Say nothing mistaken before Father Isaaky. He cannot help correcting it, and the third time his touch will lose its chill.
        object: a door sign lettered with a rule of the house
      diary:
        inscription: Today a pilgrim said that Kiev is in Persia. Bit through my lip. Three such, answered aloud, and my touch withers nobody. Isaaky.
        object: a page of a diary, with tooth marks
    camps: Each camp takes his silence for agreement. He knows that both are wrong, and allows the Signs because afterwards he may speak.
    hint: Say something daft as if you’re sure of it. He can’t help correcting you. Three times, and his touch loses its chill.
    warning: If he falls, everyone for miles will be told what they were wrong about, and will blame the party.
    slain: Unless the Stone is dropped, the cliff still falls. Sixty years of corrections leave him in one breath and roll downriver. Everyone for miles learns exactly what they were wrong about. Few marriages survive, and the party is blamed.
    bargain: The Signs cease, and the party takes the prize and the hoard. The quiet spreads. By spring no bird sings within ten miles of the cliff, and the village’s new babies have not made a sound.
  mason:
    name: Anfisa the Trowel
    gender: f
    text: The nun who walled in all the others, and found that nobody was left to do it for her. She has been out in the open ever since, and hates it.
    look: A white, dripping shape edges along the wall with a trowel, flinching from the empty air. She is measuring you by eye.
    desire: To wall up one of those who dug out. Until then she refuses any real cell herself.
    voice: She whispers, looking at the floor. “So much room. How do you bear it? I could have you snug in an hour.”
    terms: Lure Naum into room {room.cell}’s vacant cell with the Trumpet, or Yevlalia with the Cockerel. Anfisa appears and bricks in both, unbreakably. That camp turns hostile. She halts the Signs and gives the prize, not the hoard.
    spent: If neither can be lured, a character is walled in instead, for forty days. Nothing can breach her brickwork sooner.
    provoked: She is refused, or anyone strikes the Stone’s sling or tries to free or take the prize before paying. Paid or not, she defends the hoard.
    what_ifs:
      housed:
        plan: Offer to wall in Anfisa herself
        text: She weeps, but work comes first. Once paid, she gladly takes Yeroshka’s cell if he has left it. She then gives them the hoard, and never troubles the village.
    tactics: "She keeps a wall at her back, so that only two foes can reach her in melee. Once, in place of her attacks, she flings mortar at every archer and caster: Ref save, or their hands are stuck until they spend an action tearing free."
    weakness: "Draw her a cell: two people beside her each spend an action chalking the floor in the same round. Chalk lies everywhere, and marks even wet floors. For 2 rounds she stands blissfully inside the lines, and neither moves nor attacks, even if struck. It works once."
    rumour: Mother Anfisa did all that walling herself. Lovely work. Don’t stand still near her.
    clues:
      game:
        inscription: We two chalked a square round Mother Anfisa for a joke. She thought it was her cell, and stood there smiling while we pelted her.
        object: a lump of chalk wrapped in a novice’s note
      plea:
        inscription: If only two of you would chalk a cell round me on the floor! I would not stir. Anfisa.
        object: a worn trowel with a plea scratched on it
      plan:
        inscription: To keep the mason still, chalk a cell round her feet. It takes two, working at once. She believes it only once.
        object: a roof tile with a square drawn on it
    camps: She regards both camps as escaped, and they avoid her. She expects the falling cliff to wall her in at last.
    hint: Two of you chalk a box round her, quick. She thinks it’s her cell, and stands there like a lamb.
    warning: If she falls, all her walls crumble, and three hundred dead recluses move in with the villagers.
    slain: Unless the Stone is dropped, the cliff still falls. At dawn her mortar turns to dust. Three hundred harmless dead recluses wander down to the village to ask if it is yet, and the village sends the party their keep.
    bargain: The Signs cease, and the party takes the prize. Anfisa has got her hand in again, and by spring the villagers are waking to find their doors neatly bricked up.

secrets:
  rest:
    text: Time runs wrong in a walled cell. Anyone bricked into the vacant one beside the living recluse for a turn or longer comes out fully healed, with spells restored, and seven years older. It holds one person, and serves each once.
    rumour: A lad hid in the spare cell for a dare, just ten minutes. Came out with his leg mended and a beard.
    clues:
      leg:
        inscription: Bricked into the vacant cell with a broken leg. They swear it was ten minutes. Leg perfect; seven years older.
        object: a discarded splint with writing along it
      notice:
        inscription: The vacant cell heals all hurts in a sixth of an hour, if walled shut. It charges seven years. One stay each.
        object: a small board painted with terms of lodging
      mason:
        inscription: Something is wrong with the vacant cell. Walled in a sick kitten, had a drink, let out a healthy old cat.
        object: a mason’s mallet with a note tied on
    hint: Brick someone into the cell next to mine for a turn. They come out good as new, and seven years older.
  vigil:
    text: "The dead still obey the call to vigil. Knock three times on wood and say “Watch!” (an action): a whole band turns to face the wall for 2 rounds, or until one is struck. Each band obeys once."
    rumour: A pedlar rapped on his tray and told them to watch his wares. They all turned their backs. He got out, but sold nothing.
    clues:
      rule:
        inscription: At three knocks on wood and the word “Watch”, every brother shall face the wall, whatever he is doing.
        object: a wooden clapper carved with a rule of the house
      thief:
        inscription: Knock thrice on wood, shout “Watch!” and run while their backs are turned. It won’t work twice on the same lot.
        object: a thief’s glove with a note in it
      rhyme:
        inscription: Three on the wood, and “Watch” is the call. Quick or dead, your nose to the wall.
        object: a child’s spinning top with a rhyme round it
    hint: Knock three times on wood and shout “Watch!” They all face the wall for a moment. It’s habit.

situation: The end of the world is sixty years overdue. Most recluses still wait behind their walls, but two camps have dug out. The Blessed say that it came, and this is Paradise. The Hasteners are staging it themselves tonight, Sign by Sign, until the cliff falls. Yeroshka, the only living recluse, would like to leave.

side_way: A forgotten way in lies on a ledge, a turn’s scramble along the cliff. Jackdaws fly in and out of it.

camps:
  first:
    name: Hasteners
    mark: in {n:a carpenter’s apron|carpenters’ aprons}
    text: Recluses who concluded that the End only needs a push. They are practical, overworked and proud of their machinery, which they can no longer stop.
    speaker: Brother Naum, who finishes other people’s sentences, wrongly
    wants: The Trumpet in room {room.paradise}. Without it the Signs will be mere bad weather, and nobody in authority will come.
    asks: Bring the Trumpet to room {room.workshop}, blow it once, for they have no breath, and leave it there. The blower is deaf until dawn, and the blast ticks 4 boxes.
    gives: "They give the Angel’s sword, a +1 sword wrapped in tarred tow: once lit, it adds {rules.hazards.light} fire damage for one fight. The Blessed attack on sight from then on."
    peace: "{n:It barks|They bark} “Hold this.” Someone must hold up a piece of scenery for a turn, while it is measured."
    ending: The Trumpet was heard. Nobody comes from Heaven, but an inspector comes from Moscow, and wants the name of whoever blew it.
  second:
    name: Blessed
    mark: in {n:a straw halo|straw haloes}
    text: They hold that the world ended punctually and this is Paradise. They are delighted with it, through gritted teeth, and kill anyone who is not.
    speaker: Mother Yevlalia, whose smile is tied on with string
    wants: The Cockerel in room {room.workshop}. In eternity there are no mornings, yet he announces one daily, and the weaker brethren have begun to wonder.
    asks: Bring the Cockerel and wring his neck before them. They warn that Yeroshka loves the bird, and will then neither leave nor help.
    gives: They give two blessed haloes. Each cancels any one hit, drain and all, when its wearer chooses to smile, and then falls apart. The Hasteners attack on sight from then on.
    peace: "{n:It asks|They ask} “Is it not lovely here?” Each character must praise something present, and discard any one item as needless."
    ending: No cock ever crows near the cliff again. The village oversleeps daily, and sends the party the bill for its spoilt hay.

figure:
  name: Yeroshka the Runaway
  text: A living serf, walled in nine years ago to hide from his master. He eats all the recluses’ bread, and is enormous. Threatened, he sobs; any blow kills him.
  voice: A holy quaver that keeps slipping. “Repent, my child, for the hour is… is that sausage?”
  wants: His wall broken, and his friend the Cockerel rescued alive from room {room.workshop}. He will not go without him. Handed the bird, he leaves, needing no escort.
  knows: Each camp’s wants and custom, and all five Signs. The capstan winds the Stone back, but kicks. Dropping the Stone stops the Signs, but drowns the ferryman, unless warned from the bread basket.
  offers: The recluses’ knocking code. Tap beside any exit (tick a box), and they tap back how many dead are in the room beyond, and whether it has a pit.
  ending: If he got clear, Yeroshka opens a sausage stall in Voronezh, with the Cockerel on the counter. The party eats free.

clock:
  name: The five Signs
  text: The Stone in room {room.judgement} sinks on an unbreakable chain, tripping home-made Signs. Cutting its rope sling stops the clock, and endangers the ferry below. Paying the ruler stops it too.
  steps:
    thunder:
      seen: Sheet iron thunders. A voice calls, “First Sign! Four more, then the cliff falls and three villages drown!”
      text: The thunder drowns footsteps. An unwary side is surprised 3 in 6, except in room {room.judgement}.
    blood:
      seen: Red ochre gushes from pipes in the roof. “Second Sign! The waters turn to blood!”
      text: Wet chalk is like soap. Anyone on foot, except the ruler, who rolls a 1 or 2 to attack falls, and loses their next action.
    sun:
      seen: Bellows wheeze, and soot pours from every crack. “Third Sign! The sun is darkened!”
      text: Missiles are at −2 in the murk. A pit’s warning is read out only if someone is watching the floor.
    stars:
      seen: Flints painted yellow begin to drop from the roof. “Fourth Sign! The stars fall! Mind your heads!”
      text: On entering any room, one random character makes a Ref save or takes {rules.hazards.light} damage. A shield held overhead prevents it.
    mountain:
      seen: Wedges shoot out of the walls. The floor tilts. “Fifth Sign! The mountain is cast into the sea!”
      text: In 4 turns, unless the Signs are stopped, the cliff slides into the Don. Anyone still inside is killed.

what_ifs:
  judge:
    plan: Play the Judge, and declare the End
    text: It takes a seat on the Throne and a blast of the Trumpet. Both camps then kneel for 3 turns, and neither fight nor answer any call. It works once, fools no ruler, and does not stop the Signs.
  fake:
    plan: Only pretend to kill the Cockerel
    text: The strangler makes a Will save. Success wins the alliance, and the party keeps the “body” for Yeroshka. Failure turns the Blessed hostile.
  peace:
    plan: Make peace between the camps
    text: "Before serving either, tell each speaker how both can be right: perhaps tonight is the End’s anniversary. There is no roll, but the clock moves on a step. Both become allies, and hand over Trumpet and Cockerel; ignore “In return”."
  villages:
    plan: Warn the three villages
    text: The ferryman does it, if anyone asks him; the basket in room {room.landing} goes down to him. Should the cliff fall, the houses drown, but the people watch from a hill, a little disappointed.
  drop:
    plan: Drop the Stone, and carry on
    text: "Rubble seals the hole that it makes, and the rest of the cavern stands. Any alliance holds: Naum interrupts every confession to blame the rope. Each camp still wants its Trumpet or Cockerel, and pays as promised."

fled: Unless the Stone was dropped, the cliff dams the Don. Three villages then drown, and for them the prophecy is exact. Under the water the Hasteners wait to be judged, and the Blessed admire the fish.

slipped: If the Stone was dropped, the cliff stands, and the Hasteners order new rope for next Thursday. If not, the cliff dams the Don, and three villages drown behind the party.

relic:
  name: The Day After Tomorrow
  text: A chalk tally with one notch. Once a month, say “Not yet” as damage, poison or a curse strikes someone in sight. It is put off for exactly two days, then arrives in full. Its owner is late for everything.

rooms:
  landing:
    name: Bread landing
    sign: river air and fresh bread
    empty: A windlass stands over a shaft that drops to the river, with a *basket* of loaves on its rope. The walls are lined with bricked-up cells. From every *slit* a dry voice asks, “Is it yet?”
    occupied: "{Monsters} {n:winds|wind} up a *basket* of loaves from a shaft that drops to the river. The walls are lined with bricked-up cells. From every *slit* a dry voice asks, “Is it yet?”"
    peace: "{n:It takes|They take} the party for postulants, and {n:wants|want} to measure everyone for a cell. That takes a turn; each leaves a ration as deposit."
    things:
      basket:
        name: Basket
        text: "It holds six loaves. One person can be wound down to the ferryman and back in 2 turns; no shout carries from here. Warned, he rows to safety: “Doomsday again? I’ve only just tied up.”"
        cache: At the lip of the shaft
      slit:
        name: Slit
        text: Such recluses are everywhere, own nothing and never fight. Told “Not yet”, they explain that the cliff will fall tonight and drown three villages; Yeroshka in room {room.cell} knows more. Told “Yes”, they cheer. {noise}
        nook: On the ledge of the nearest slit
  cell:
    name: Bread chute
    sign: somebody chewing
    empty: A living, bloodshot *eye* fills the slit of one cell, below a bread chute. The *wall* beneath it bulges outward. Next to it is a *vacant cell*, with bricks and mortar ready.
    occupied: "{Monsters} {n:bows|bow} to a living *eye* in the slit of a cell, begging for a prophecy. The *wall* beneath it bulges outward. Next to it is a *vacant cell*, with bricks and mortar ready."
    peace: "{n:It asks|They ask} what the saint meant by “More butter”. Any solemn reading, expounded for a turn, will do."
    things:
      eye:
        name: Eye
        text: This is Yeroshka. He talks for a ration, or any food but bread. Both camps revere him, but never obey or hinder him, even if he has the Cockerel. He says that a doctrine flattering both would reconcile them.
      wall:
        name: Wall
        text: Breaking a hole of his size takes a turn. {noise}
        nook: In a crack in the bulging wall
      vacant:
        name: Vacant cell
        text: It holds one, even the bodiless. Bricking it up or opening it takes a turn. The dead never touch anyone walled in.
        cache: Behind the bricks by the vacant cell
  workshop:
    name: Doomsday workshop
    sign: clanking chain, a cockerel crowing
    empty: Among painted clouds, an anchor chain is paying out from a *capstan*, click by click. A live *Cockerel* glares from a cage, under a *sheet* of iron labelled “Thunder, spare”.
    occupied: "{Monsters} {n:greases|grease} a *capstan* that is paying out chain, click by click, among painted clouds. A live *Cockerel* glares from a cage, under a *sheet* of iron labelled “Thunder, spare”."
    peace: "{n:It needs|They need} someone to test a falling star on. A volunteer takes {rules.hazards.light} damage, and must say how it felt."
    things:
      capstan:
        name: Capstan
        text: "Three people heaving for a turn untick 4 boxes, once; a peaceful band lets them try. Then it kicks free: each makes a Ref save or takes {rules.hazards.heavy} damage, and all Hasteners, even allies, turn hostile. Nothing jams it or cuts the chain."
        cache: In the pit beneath the capstan
      cock:
        name: Cockerel
        text: The Blessed want him dead. He can be stolen. Hasteners count days by him, and attack even allies seen with him. Until fed, he crows in each room (tick a box); after any food he sleeps, and can be hidden.
        nook: Under the Cockerel’s cage
      sheet:
        name: Sheet
        text: Struck, it booms. {noise} The first time, any dead here think that they have missed their cue, and run out for 3 rounds.
  paradise:
    name: Paradise
    sign: damp chalk and thistles
    empty: A damp cave has “PARADISE” chalked over it. Chalk *apples* are tied to a dead tree. A brass *Trumpet*, six feet long, stands on the table as a vase, full of thistles.
    occupied: "{Monsters} {n:gnaws|gnaw} chalk *apples* from a dead tree, exclaiming at the flavour. The damp wall is labelled “PARADISE”. A brass *Trumpet*, six feet long, stands on the table as a vase, full of thistles."
    peace: "{n:It welcomes|They welcome} the newly saved with fruit. Everyone must eat an apple and ask for the recipe."
    things:
      apples:
        name: Apples
        text: "An eater makes a Fort save or breaks a tooth: {rules.hazards.slight} damage, and no spells for a turn. To fake eating before a band, make a Ref save; failure starts the fight."
        cache: Buried among the tree’s roots
      trumpet:
        name: Trumpet
        text: The Hasteners want it. It can be stolen, but takes both hands, and the robbed camp attacks even allies seen with it. Each blast ticks 4 boxes; the first blown in a fight also costs the dead in the room, ruler included, an action.
        nook: Pushed down among the thistles
  rusks:
    name: Rusk store
    sign: stale crusts and mice
    empty: "*Rusks* are stacked to the roof like bricks, laid in for the famine of the last days. One *bundle* hangs apart, labelled “For the day after”."
    occupied: "{Monsters} {n:turns|turn} over *rusks*, one at a time, in a stack that reaches the roof. One *bundle* hangs apart, labelled “For the day after”."
    peace: The store is one rusk short, and everybody is suspected. A ration makes up the number.
    things:
      rusks:
        name: Rusks
        text: They are sixty years old. Thrown, one does {rules.hazards.slight} damage; soaked for a turn, it is bread.
        cache: Behind the third row of rusks
      bundle:
        name: Bundle
        text: Somebody had doubts. It holds seed corn and a pair of dancing boots.
        nook: Tucked behind the bundle
  lime:
    name: Lime pit
    sign: a hot, biting smell
    empty: Quicklime smokes in a *tub*. Beside it stands a *screen* of painted canvas that looks exactly like a bricked-up cell, slit and all.
    occupied: "{Monsters} {n:stirs|stir} a smoking *tub* of quicklime. Behind it stands a *screen* of painted canvas that looks exactly like a bricked-up cell, slit and all."
    peace: "{n:It asks|They ask} for water to thin the lime. Any drink will do; the pourer makes a Ref save or takes {rules.hazards.slight} damage."
    things:
      tub:
        name: Tub
        text: "It holds two potfuls of dry lime. A throw that hits AC 9 blinds a foe with a body for 2 rounds. On a miss it blows back: {rules.hazards.light} damage to the thrower."
        cache: Behind the tub
      screen:
        name: Screen
        text: A recluse used it to slip out fishing. It takes two to carry. It gets the party past one band, provided that somebody asks “Is it yet?”
        nook: Behind the screen, among fish hooks
  lookout:
    name: Lookout
    sign: wind and jackdaws
    empty: High up a ladder, a narrow *window* looks over the Don and fifty miles of steppe, where nothing is happening. A *logbook* lies open on a bench.
    occupied: "{Monsters} {n:stares|stare} from the top of a tall ladder, through a narrow *window*, at fifty miles of steppe, where nothing is happening. A *logbook* lies open on a bench."
    peace: "{n:It has|They have} not been relieved for years. A character who takes the watch for a turn earns passage for all."
    things:
      window:
        name: Window
        text: It is too narrow to pass. The ferry lies directly below. A shout warns the ferryman, who moves his boat out of harm’s way. {noise}
        cache: On a ledge outside the window
      logbook:
        name: Logbook
        text: "Every entry reads “Nothing”, except one: “Four horsemen!” The next says, “Tax collectors.”"
        nook: Under the logbook
  drill:
    name: Rising gallery
    sign: pine boards and hinge grease
    empty: Open *coffins* stand in a row, their hinges bright with use. A *board* on the wall lists names and times under the heading “Best Risings”.
    occupied: "{Monsters} {n:springs|spring} out of a row of *coffins*, arms raised, for sport. A *board* lists names and times under the heading “Best Risings”."
    peace: "{n:It challenges|They challenge} the party to a race. One character lies down and makes a Ref save. If it fails, passage costs a weapon."
    things:
      coffins:
        name: Coffins
        text: Each has a spring under its boards. A kick at the foot throws the occupant 20 ft; anyone struck takes {rules.hazards.light} damage and falls, Ref save to dodge.
        cache: Behind the last coffin
      board:
        name: Board
        text: "It gives the rules: “On the word RISE, arms up.” Shouted in a fight, the word makes one band drop its guard: +2 to hit it that round. It works once."
        nook: On top of the board
  squeeze:
    name: Sinners’ squeeze
    sign: a thin, whistling draught
    empty: Two boulders, polished by shoulders, leave a *gap* marked “The righteous pass.” A pair of *legs* sticks out of it. There is plenty of room to walk round.
    occupied: "{Monsters} {n:tugs|tug} without much hope at someone stuck between two boulders. The *gap* is marked “The righteous pass”; only the *legs* show. There is plenty of room to walk round."
    peace: "{n:It wants|They want} help with the legs, or else proof that the gap can be passed. Either will do."
    things:
      gap:
        name: Gap
        text: "Whoever enters sticks, until the player confesses something that their character has hidden from the party. They come out light: immune to fear and charm until dawn. Hauling out the unconfessed takes a turn."
        cache: On a ledge halfway through the gap
      legs:
        name: Legs
        text: Brother Savvaty, dead and harmless, blocks the gap and insists that he has nothing to confess. Pulling him out takes a turn. Asked three times, he admits to a pie and slides through.
        nook: Tucked into Savvaty’s foot wrapping
  beast:
    name: Stall of the Beast
    sign: fish glue and wet hide
    empty: A *Beast* of wicker and cowhide stands on cart wheels. It has six heads, all with a homely, local look. The seventh *neck* is empty.
    occupied: "{Monsters} {n:offers|offer} hay to a *Beast* of wicker and cowhide, mounted on cart wheels. It has six heads, all with a homely, local look. The seventh *neck* is empty."
    peace: "{n:It wonders|They wonder} how the last head would look. The party must agree aloud who is ugliest, and that character poses for a turn."
    things:
      beast:
        name: Beast
        text: It hides five, and folds through doors. Each room that it is pushed into ticks an extra box. One band waves it through; then it collapses.
        cache: Between the Beast’s wheels
      neck:
        name: Neck
        text: "It holds a bellows and a pot of pitch. Lit, it breathes fire once: {rules.hazards.heavy} damage to up to three foes, Ref save for half. The Beast then burns down."
        nook: Down the Beast’s empty neck
  ark:
    name: Ark cavern
    sign: fresh tar
    empty: A tarred *ark* fills the cavern, far too big for any way out. Pairs of *cages* line its deck, labelled from “Elephant” downwards. Only the last is in use.
    occupied: "{Monsters} {n:admires|admire} a tarred *ark*, far too big for any way out. Pairs of *cages* line its deck, labelled from “Elephant” downwards. Only the last is in use."
    peace: "{n:It is|They are} short of specimens. Two characters must be labelled, and sit in a cage for a turn."
    things:
      ark:
        name: Ark
        text: It is superbly built. If the cliff falls, everyone aboard takes {rules.hazards.heavy} damage and floats away down the Don. Its name board reads “In Case It Is Water Again”.
        cache: Among the ark’s ballast stones
      cages:
        name: Cages
        text: The last holds two cockroaches, which have been replaced many times and are confident.
        nook: In the cage marked “Unicorn”
  pillar:
    name: Stylite’s cavern
    sign: a voice complaining overhead
    empty: A dead *stylite* crouches on a chalk pillar, his neck bent against the roof. Drips have been raising the pillar for years. A *pick* lies at its foot.
    occupied: "{Monsters} {n:listens|listen} to a sermon from a dead *stylite*, whose pillar has grown under the drips until his neck is bent against the roof. A *pick* lies at its foot."
    peace: "{n:It|They} cannot leave a sermon, and {n:mouths|mouth} “Stop him.” Get him down, or interrupt with a question whose answer takes 2 turns."
    things:
      stylite:
        name: Stylite
        text: "He does not fight. He vowed never to climb down, but may fall. Once fallen, he gives his hair shirt: its wearer cannot be paralysed, and itches too much to be stealthy or surprise anyone."
        nook: Knotted into the stylite’s dangling beard
      pick:
        name: Pick
        text: Felling the pillar takes a turn. Whoever swings the pick makes a Ref save or takes {rules.hazards.heavy} damage. {noise}
        cache: In the pillar’s hollow base
  shells:
    name: Shell grotto
    sign: a sound of the sea
    empty: Stone *shells* cover the walls, and every one murmurs. A clear *pool* lies below a line marked “Last time”.
    occupied: "{Monsters} {n:stands|stand} with one ear to the stone *shells* in the wall, quite still. A clear *pool* lies below a line marked “Last time”."
    peace: "{n:It is|They are} listening to the sea. The party may pass barefoot, carrying all armour, which takes a turn."
    things:
      shells:
        name: Shells
        text: "In each is the last sound of the previous world: rain, and somebody saying that it looks like clearing up."
        nook: Behind the biggest shell
      pool:
        name: Pool
        text: It is knee deep. A blind white fish lives there, and has seen it all before.
        cache: Under the pool’s white silt
  judgement:
    name: Judgement cavern
    sign: many voices, holding their breath
    empty: A *Stone* as big as a hut sinks inch by inch in a rope sling, ready to roll through the wall into the river. A chalk *Throne* awaits the Judge. Hundreds of *slits* look down, nearly all with staring eyes.
    things:
      stone:
        name: Stone
        text: "It hangs mid-cavern, over nobody at first. Two hits by weapon or spell on its sling (AC 7, safely within reach) drop it: {rules.hazards.grave} damage to all beneath, even the bodiless, Ref save for none. The clock stops; the ferryman drowns unless warned."
      throne:
        name: Throne
        text: "Merely sitting on it offends nobody. Condemning a foe from it (an action, once for each character) starts the fight: +2 to hit that foe for 3 rounds. Only then is the judge judged too: {rules.hazards.heavy} damage, Will save for none."
        cache: Behind the Throne, as the Judge’s fee
      slits:
        name: Slits
        text: Cry “It is now!” (an action) and arms shoot out, once. Everyone beside a wall, even the bodiless, loses an action. Instead of wounding, a melee hit may shove a foe to a wall or under the Stone, until its next move.

pits:
  lid:
    chalk:
      seen: "{Where}, the *chalk floor* is worn so thin that it flakes."
      name: Chalk floor
      text: It sounds like a drum when tapped. The rim along the wall is solid.
    mat:
      seen: "{Where} lies a kneeling *mat* with no marks of knees."
      name: Mat
      text: Lifting a corner shows the hole. It is easy to step round.
    hatch:
      seen: "{Where}, a whitewashed *hatch* is labelled “Earth opens here”."
      name: Hatch
      text: A prod makes it swing. A spike in the hinge holds it shut.
    bricks:
      seen: "{Where}, *bricks* are set in the floor around a slit, their mortar crumbling."
      name: Bricks
      text: A pebble dropped through the slit shows the hole. A jump clears them.
  object:
    cord:
      seen: A *cord* hangs from the roof, labelled “Not before the Day”.
      name: Cord
      text: Pulling it springs the pit. It can be traced over pulleys to the floor, and safely cut. It is 20 ft long.
    pie:
      seen: A *pie* sits on the ledge of a slit, untouched.
      name: Pie
      text: Lifting it springs the pit. A wire shows beneath; weight the ledge first. It is a chalk pie, for testing novices.
    key:
      seen: A huge gilt *key* hangs on a peg, labelled “Paradise”.
      name: Key
      text: Taking it springs the pit. The peg is a lever, and can be wedged. The key is wooden and opens nothing.
  below:
    plain: an unfinished cell
    spiked: a chalk pit bristling with flints
    bottomless: a crack labelled “The Abyss”, correctly
    chamber: a forgotten cell, scored all over with counted days
  way_out: An old basket rope hangs from the edge; climbing out takes 2 rounds.

wrappings:
  coins:
    loaf: in a hollowed loaf
    cowl: in a knotted black cowl
  potions:
    basket: in a bread basket lined with moss
    lamp: in a box marked “Lamp oil”
  scrolls:
    candle: in a hollow candle
    calendar: in a roll of expired calendars
  jewel:
    flint: in a split flint
    shirt: in a scrap of hair shirt
  chest:
    coffin: in a coffin that was never used
    worldly: in a trunk marked “Worldly goods”

secret_doors:
  slit: one slit has no voice; reach in and pull
  mortar: the mortar is only drawn on; push hard
  soot: candle soot bends toward a crack; slide the block

true_rumours:
  hasteners: Some of them have been ordering rope, pulleys and ochre. Hold whatever they hand you, and they’re civil enough.
  blessed: The ones with straw on their heads think they’re in Paradise. For pity’s sake say you like it.
  yeroshka: Three hundred dead hermits, and all the bread gets eaten. Last week the basket came down with a note asking for sausage.
  signs: They mean to drop the cliff in the river tonight. The carpenter says their capstan winds backwards, but kicks like a mare.
