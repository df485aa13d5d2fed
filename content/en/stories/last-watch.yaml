names:
  watch: The Fort of the Last Watch
  beacon: The Unlit Beacon
  quiet: Fort All-Quiet
  line: The End of the Line

approaches:
  abatis: For two days you follow a wall of felled oaks, their sharpened boughs all pointing at the steppe. It ends at a log fort. A stork has nested on its open gate.
  rye: At dawn you pass three villages where the rye stands ripe and nobody keeps watch, for the fort would warn them. At dusk you reach its sagging gate. The edge of the steppe is red, though the sun set elsewhere.
  hares: Hares run past you out of the steppe, hundreds of them, and a fox among them minding its own business. Ahead, a grey log fort plugs a gap in the felled trees. The gate is open. Somewhere a cracked voice calls, “All quiet!”

builders:
  levy:
    text: One man from every five households was marched south to fell the forest against the Tatars. They built the fort in a summer, and were told to hold it until somebody came.
    rumour: My grandad went to build it. Back by haymaking, they said. They didn’t say which.
    inscription: Felled, nine thousand oaks. Built, one fort. We are to mind it a day or two. Somebody tell Darya about the cow.
    object: an axe handle with a message cut along it
  widow:
    text: A widow lost five children to one raid, because the village had no warning. She sold all that she had to build a fort and a beacon, and made its garrison swear never to leave the post empty.
    rumour: A woman built it, with her own money. Counted the logs herself, and had every man swear on a child’s shoe.
    inscription: One hour’s warning would have been enough. I have bought that hour for other people. Do not waste it.
    object: a child’s shoe with a note sewn into it
  map:
    text: The Tsar’s thumb left a smudge on the great map, and nobody dared to ask what it was. To be safe, a fort was built on the spot, in the shape of the smudge.
    rumour: No sane man would put a fort there. They say the Tsar had been eating plums.
    inscription: There is no river here and no hill. There is, however, the Sovereign’s mark. Build, and hold until further notice.
    object: a scrap of map with an order in the margin

falls:
  missed:
    text: Forty years ago the horde rode past at night, and the beacon stayed dark. The captives, driven back under the walls, wished the garrison a long watch. Not even death has shortened it.
    rumour: The one night they were needed, not a spark. They’ve been very watchful since.
    inscription: Four thousand went by on a rope. An old woman looked up and said, “Stand there, then.” We are standing.
    object: a length of captive’s rope with a note knotted in
  blot:
    text: Forty years ago a clerk in Moscow turned over two pages at once, and the fort’s bread stopped. Everyone in it starved by spring. Leaving a post without orders is a hanging matter, so they stayed.
    rumour: They wrote to Moscow that they’d all died. Moscow wrote back asking on whose authority.
    inscription: We humbly report that we have eaten the harness and are dead. We ask whether to carry on. No answer; carrying on.
    object: a copy of a petition, with one corner chewed
  alarm:
    text: The garrison once mistook a herd of antelope for the horde, and was flogged for raising the alarm. They swore not to light the beacon until quite sure. Fever killed them forty years ago, still unsure.
    rumour: They cried Tatars once and it was goats. You’ll not get a peep out of them now.
    inscription: Dust seen; may be wind. Horsemen seen; may be bushes. All dead of fever; may be tiredness. Continuing to observe.
    object: a watch log on a strip of birch bark

hooks:
  roll:
    text: A Moscow clerk offers {fee} gp for the fort’s muster roll. His family has drawn the garrison’s pay for forty years, and an inspector is coming.
    letter: In a small fort on the old abatis line there is a muster roll, in which some careless person has marked a number of men as dead. Our own books show them to be in excellent health, and the eldest is a hundred and six. To prevent confusion, bring the roll to me, not to the inspector. I will pay {fee} gp, and supplies are provided. If the men mention wages, you do not know me.
    signed: Underclerk Yelizar Lipkin
    prize: The muster roll is here. Every man has marked himself “dead, present”, and none has ever signed for pay.
    seen: A greasy *roll* of names hangs from a nail, muttering “Here. Here. Here.”
    name: Roll
    answers: It fits in a pouch. Read out, each name answers “Here”. Told that Lipkin draws their wages, one band of Old Hands lets the party pass, for a promise to expose him.
    catch: It flies back to its nail from any bag, and copies go blank. It mutters that its names are chalked up for duty in room {room.tower}, until rubbed out.
    release: Sixty names are chalked on the back of the alarm board. Rubbing them out takes 2 rounds, and the roll drops from its nail.
    delivered: Lipkin pays and burns it. The inspector would pay nothing, but give sixty poor families forty years’ wages. Whoever breaks a promise to expose Lipkin hears “Here” every night.
  wife:
    text: Old Akulina offers {fee} gp for the wedding ring of her husband, who left for a year’s service. Her suitor has waited thirty-nine years, and is beginning to cough.
    letter: My Yeremey went to the fort on the line, and I am neither wife nor widow. The elder will not let me marry Kuzma the miller without the ring off his hand. You will know Yeremey by his ears. If he is alive, tell him I have been patient. If not, do not go telling him about Kuzma all at once. I have {fee} gp from the geese, and have baked you supplies.
    signed: Akulina, Yeremey’s wife so far
    prize: Yeremey stands here, dead, and does not fight. He still wears the tin ring that Akulina needs.
    seen: A dead *pikeman* with enormous ears stands to attention, a tin ring on the hand that grips his pike.
    name: Pikeman
    answers: He belongs to neither camp, and no Writ or beacon moves him. Nothing harms him. Once the ring is off, he walks home. Told about Kuzma, he says that Kuzma was always good with geese.
    catch: On duty, nothing moves him or opens his hand. He says that his duty lasts while his tag hangs on the alarm board in room {room.tower}.
    release: A tag with two big ears drawn on it is nailed to the alarm board. Prising it off takes 2 rounds, and Yeremey’s hand opens.
    delivered: Akulina pays, and sets the day. Yeremey is walking home at a mile a day. If he has not been told about Kuzma, someone should meet him and explain.
  standard:
    text: A Tatar noble in the Tsar’s service offers {fee} gp for his grandfather’s horsetail standard, the fort’s only trophy. He says that it is for the wall of his Moscow house.
    letter: My grandfather, while travelling in your country with nine thousand friends, dropped a pole with three horsetails on it. I hear that it is kept in a fort on the old line. I am now the Sovereign’s loyal servant, own a stove, and want it only as a keepsake. I offer {fee} gp and supplies. Please carry it low. If it is raised on a hill, certain relatives may misunderstand.
    signed: Murza Kantemir Urakov
    prize: The horsetail standard is here. Whoever holds it upright hears hoofbeats, a long way off.
    seen: A *standard* with three black horsetails is planted in the ground. The tails stream, with no wind.
    name: Standard
    answers: It is carried in one hand. Tonight the hoofbeats bring and fool nobody; raised in the open steppe, it gathers a horde in a month.
    catch: It is chained underground, and no force or spell frees the pole or a hair. Its tag reads, “Crown property. Unfasten at the hoist.” That is in room {room.tower}.
    release: A second, thinner chain runs from the hoist’s frame into the ground. Working its pin out takes 2 rounds, and the standard comes loose. The beacon does not move.
    delivered: The murza pays, weeps, and asks casually whether the fort is still manned. If so, the standard stays on his wall. If not, he takes it south, for his health.

false_rumours:
  password: The password’s “Kazan”. It’s been Kazan for forty years, and they’ll salute you for it.
  backs: They only ever look towards the steppe. Come from behind and you can dance a jig.
  pay: Forty years’ pay is buried under the gate, all in silver.
  logs: Those logs were soaked in alum. That fort couldn’t burn if you begged it.
  tatar: Shout “Tatars!” and they all run to the walls and leave you in peace.

rulers:
  governor:
    name: Governor Tishina
    gender: m
    text: He was sent to feed off the district for two years, and took it literally. He has reported all quiet for forty, and will drink anyone who might report otherwise.
    look: A sleek man in a fur robe over chain mail rises from a long dispatch chest. He puts a finger to his red lips.
    voice: Soft, sleepy and reasonable. “A fire? I have a report here which says that there is none. Let us not wake Moscow.”
    desire: A quiet life, with no alarm and no means of raising one.
    terms: Bring the Firepot from room {room.guardroom}, and sign a report that there is no fire. He pinches out every coal, so the beacon stays dark and the clock runs on. The Newcomers turn hostile. He gives the prize, not the hoard.
    spent: If the Firepot is already dead, he takes the report, half of everyone’s remaining health and all their magic items. Once the beacon is lit, no bargain is left.
    provoked: He is refused, or anyone starts to free the prize before paying. Paid or not, he attacks whoever works the hoist, lights the beacon or beats the alarm board.
    what_ifs:
      cheat:
        plan: Bring Tishina another pot, or sign a false name
        text: He knows the Firepot, and takes any other as a refusal. A false name passes, for he never reads past “no fire”.
    tactics: He opens with his gaze, on the strongest, and orders them to attack anyone who touches the hoist. Then he attacks whoever has been loudest. The first time that three close on him, he spends his action dropping the beacon on one of them, if it is up.
    weakness: Hold up any paper, such as the patron’s letter, and recite the Tsar’s titles, naming three lands, real or not (an action). He bares his head, losing his next action, and regains no more health tonight. It works twice, with new lands.
    rumour: The governor’s still there, sleek as a cat, and hasn’t sent for a loaf in forty years. Keep your collar up.
    clues:
      courier:
        inscription: The governor had me by the neck. I waved a bill and began “Tsar of Moscow, Kazan, Astrakhan”, and he stood to attention.
        object: a courier’s pouch with a note under the flap
      rule:
        inscription: When the Sovereign’s titles are read from a paper, a governor shall stop and uncover his head, though the house be on fire.
        object: a leaf from a book of standing orders
      crib:
        inscription: Tsar of Vladimir, Novgorod, Pskov; Tver, Perm, Vyatka. Hold up a paper and name three, and Tishina stops to bow. It works twice.
        object: a mitten with a list inked on the palm
    camps: He keeps both camps waiting for his decision, and so has two garrisons. He has forbidden the fire, to no effect.
    hint: Hold up a paper and read out three of your Tsar’s lands. He must stop to take off his hat.
    warning: If he falls, Moscow will send a living governor, and those eat far more.
    coffin: It is the long dispatch chest under the alarm board in room {room.tower}. Beneath a layer of reports, it is full of earth.
    slain: Both camps let the party pass. Until the beacon is lit, the clock runs on and the villages are doomed to burn. Moscow notices that the reports have ceased, and sends a living governor, who costs the district far more.
    bargain: The party may take the prize, but the clock runs on. The villages burn, with everyone whom nothing else has driven out. That autumn the survivors are refused relief, on the strength of the party’s report.
  lookout:
    name: Senka Wide-Awake
    gender: m
    text: The lookout who once dozed on watch, and cut off his eyelids for shame. He lets nobody in the fort rest, and takes every visitor for the horde.
    look: A thin grey boy drifts down from the tower, shading his eyes. They are as big as saucers, and have no lids.
    voice: Hoarse and hurried, like a child past bedtime. “Halt! I wasn’t asleep. Are you the horde? Is it morning? Has anyone come for me?”
    desire: To be relieved by Writ, not by a forgery, and sleep at last.
    terms: Bring the Writ from room {room.wagons}, and make it out to him, which uses it up. The Old Hands then attack on sight. He gives the prize and the hoard, and sleeps. The party is free to light the beacon.
    spent: If the Writ is used up or burnt, one character must take over his watch, and stay here for ever. That buys the prize and the hoard.
    provoked: He is refused, or anyone starts to free the prize, works the hoist, lights the beacon or beats the alarm board before paying.
    what_ifs:
      nap:
        plan: Offer to watch while Senka has a nap
        text: He puts his cap over his eyes for 2 rounds, once, and notices nothing. Then he starts up, and attacks if anything has been touched. His price stands.
    tactics: He attacks whoever hides or hangs back, crying “I see you!” The first time that three close on him, he flies 30 ft up, where only missiles and spells reach him. Next round he dives, and attacks as before.
    weakness: Sing him a lullaby (an action, no roll). For 2 rounds he fights on drowsily, and his hits do their damage but drain nothing. It works once for each character.
    rumour: There’s two lights on that tower at night, close together. That’s no lantern. That’s Senka looking.
    clues:
      ban:
        inscription: Marching songs are allowed. Lullabies are forbidden within hearing of the tower. After one, the lookout’s touch withers nobody.
        object: a shingle with an order burnt into it
      mother:
        inscription: Sirs, my Senka is only sixteen. If he gets wild, sing him a lullaby. It takes all the sting out of him.
        object: a small pillow with a mother’s letter inside
      pedlar:
        inscription: I hummed hushaby from sheer fright, and the thing with the eyes sagged. He touched me, and my soul stayed where it was.
        object: a pedlar’s tray with writing on the bottom
    camps: He wakes both camps every quarter of an hour, and they hate him. He takes the fire for a dream, whatever anyone says.
    hint: He is a child who has not slept. Sing him lullabies, by turns. For a little while, his touch will not wither.
    warning: Only fear of his eyes keeps the raiders away. If he falls, they will be back by spring.
    slain: Both camps doze off, and hinder nobody tonight. Until the beacon is lit, the clock runs on and the villages are doomed to burn. The raiders, who had feared those eyes for forty years, are back by spring.
    bargain: He sleeps with his eyes open, so raiders still keep away. Until the beacon is lit, the clock runs on. If he took the Writ, the Old Hands haunt the party’s windows all winter, asking when they will be relieved.
  warden:
    name: Gordey the Tree Warden
    gender: m
    text: He hanged men for cutting a switch in the Tsar’s abatis, until an oak fell on him. He counts the beacon as Crown timber, and will not see it burnt.
    look: A shade as flat as a plank slides out from between two logs, with bark printed on his face. He is looking over your gear for anything wooden.
    voice: A flat creak, like a plank underfoot. “That spear was an ash tree. Whose ash tree? Have you a paper for it?”
    desire: To hang whoever has been burning the Crown’s wood, a splinter at a time.
    terms: "The dead cannot be hanged, so bring Aidar from room {room.lockup} to hang for the splinters. He comes gladly, expecting his questioning. Gordey gives the prize, not the hoard, and writes the beacon off as rotten: the party may light it."
    spent: Any character may hang in Aidar’s place. A freed Aidar can be fetched from the gate.
    provoked: He is refused, or anyone starts to free the prize, works the hoist or lights the beacon before paying.
    what_ifs:
      sham:
        plan: Stage a sham hanging for Gordey
        text: "A hidden harness works if the hangman makes a Will save: Gordey is paid, and the victim lives, but is mute for a year. Failure starts the fight. Told the truth, Aidar insists on this."
    tactics: He attacks anyone with a flame, then anyone with an axe, then the nearest. He keeps half inside the log walls, so at most two characters can strike him in a round. Missiles and spells reach him as usual.
    weakness: Strike the wall and shout “Timber!” (an action). He throws himself flat in the open, losing his next action, and for a round everyone can strike him. It works twice, from different voices.
    rumour: Old Gordey runs that place. You could have slid him under a door, after the oak, and he’s no kinder for it.
    clues:
      joke:
        inscription: Thump the wall and yell “Timber!”, and watch the warden eat dirt. Good for two goes, lads, if a new man shouts.
        object: a woodcutter’s wedge with a joke scratched on it
      inquest:
        inscription: The last things that Gordey heard were a blow on wood and the cry “Timber!” He did not duck. He has ducked ever since.
        object: a slice of oak with an inquest written on it
      order:
        inscription: Whoever knocks on the logs and cries “Timber!” when no tree is falling shall hang. It is not funny. Gordey.
        object: a perfectly flat hat with an order pinned to it
    camps: He has fined both camps for wearing out the floor. The fire enrages him, and he blames the party’s lanterns.
    hint: Hit the wall and shout Timber. He falls on his face, and then you strike. Another voice can do it once more.
    warning: If he falls, peasants will cart off the felled oaks, and next year’s raid will ride straight through.
    slain: Both camps let the party pass. Until the beacon is lit, the clock runs on and the villages are doomed to burn. With nobody to fear, peasants cart off the last oaks, and next year’s raid rides straight through.
    bargain: He gives up the prize. Until the beacon is lit, the clock runs on. If Aidar died, his brother comes in spring with the ransom, saved up over forty years, and asks who saw him last.

secrets:
  call:
    text: No sentry can leave the night call unanswered. Cry “Glorious is Moscow!” at a door, and each of the dead behind it must answer “Glorious is Tula!” The party learns their number, cannot be surprised, and acts first in round 1.
    rumour: You can hear them at night, praising towns. One starts, and they all have to.
    clues:
      drill:
        inscription: On hearing “Glorious is Moscow!”, every man shall answer at once, wherever he is and whatever he is hiding behind.
        object: a recruit’s wooden spoon, carved with his orders
      ambush:
        inscription: A fine ambush, spoilt. The thief called “Glorious is Moscow!” through the door, and we all bawled back like fools.
        object: a crumpled report of a failed ambush
      scout:
        inscription: Before each door say “Glorious is Moscow”, and count the Tulas. I do not know what it means.
        object: a steppe scout’s quiver with advice inked inside
    hint: Shout Glorious is Moscow at any door. They all must answer, and you can count them.
  gap:
    text: The garrison kept a private road through the abatis, by the oak with a horse’s skull, and took tolls from both sides. Horse smugglers will pay 600 gp to be shown it; the villages can raise 200 gp to have it blocked.
    rumour: No pay for years, and every man of them in Tatar boots. Makes you think.
    clues:
      tolls:
        inscription: At the skull oak, for a horse, two coins. For a herd, ten. For an army, ask the sergeant.
        object: a board with a list of tolls
      dealer:
        inscription: Six hundred in gold for your road through the trees. We know it is near a horse’s skull, but which?
        object: a horse dealer’s note, tied to a bit
      village:
        inscription: Raiders keep coming out by the oak with the skull. We have collected two hundred. Please shut it.
        object: a village petition, signed with crosses
    hint: There is a road through the trees, at the oak with a horse’s skull. Smugglers would pay six hundred for it.

situation: A steppe fire is coming. Three villages, thirty miles off, trust the beacon and will believe no stranger. The dead Old Hands keep it dark, for an alarm would keep them here for ever. Their dead relief, the Newcomers, would rather light it than take over. Aidar, a living prisoner, waits to be asked.

side_way: This is the garrison’s own way to the tavern. A well-trodden path leads straight to it.

camps:
  first:
    name: Old Hands
    mark: in {n:a sun-bleached coat|sun-bleached coats}
    text: The garrison, posted here for one year. They are slovenly, sly and homesick, and have had their bundles packed since before they died.
    speaker: Sergeant Dorofey, who asks everyone for news of Ryazan
    wants: The Writ of relief in room {room.wagons}. They would go home through the villages at dawn, scaring everyone to safety; only the houses and harvest would burn.
    asks: Read out the Writ in room {room.guardroom}, while the beacon is dark. They warn that the Firepot then dies, wherever it is, and the beacon can never be lit.
    gives: "They stay until dawn. Dorofey tells what waits in any three rooms, and gives his loaded dice: three times tonight, a player may roll again. The Newcomers attack on sight from then on."
    peace: "{n:It asks|They ask} “Are you the relief?” Say yes, and stand the post for 2 turns. Only the Writ frees {n:it|them}."
    ending: The Old Hands run home from the ashes, ahead of the fire. All three villages flee at the sight, losing only their houses and harvest.
  second:
    name: Newcomers
    mark: in full marching kit
    text: The relief company, who came forty years ago, found the stores short and would not sign. They died without unpacking, and are very correct.
    speaker: Captain Bludov, who runs a finger along every surface
    wants: The Firepot in room {room.guardroom}, to light the beacon. In an alarm the garrison stays put, and companies on the march return to town.
    asks: Bring the Firepot to room {room.wagons}, and burn their Writ in it, stranding the Old Hands for ever. They fear the ruler, so the party must light the beacon.
    gives: They issue three felt cloaks. Each halves fire damage, and cancels the drain of one hit, which destroys it. The Old Hands attack on sight from then on.
    peace: "{n:It barks|They bark} “Kit inspection!” It takes a turn, and one weapon or potion (the players choose) is confiscated as irregular."
    ending: If the beacon was lit, the Newcomers march back to town and report the party’s zeal. The Old Hands unpack their bundles.

figure:
  name: Aidar the Tongue
  text: A living Tatar of sixty, captured for questioning at twenty. Nobody had his language; he has since learnt theirs, but nobody has asked again. Any blow kills him.
  voice: Courteous and unhurried. “I am ready to talk. The horde will come on Tuesday. That was some time ago.”
  wants: "To be freed and seen to room {room.gate}. He warns that he is inventory: moving him turns both camps hostile, unless a potion or weapon replaces him."
  knows: What each camp asks. That only the Firepot lights the beacon, which saves the villages whole but keeps the Old Hands here for ever. That using the capstan in room {room.gate} will let raiders in.
  offers: "He burns a firebreak (untick 4 boxes) and waits outside the gate. He gives his lasso: once, a throw (an action, no roll) costs any foe its next action."
  ending: If he lives, Aidar rides home and is asked questions for a week. His clan never raids the party’s town.

clock:
  name: The steppe burns
  text: The fire will take the fort tonight, and the villages tomorrow. The capstan in room {room.gate} sets the clock back. Lighting the beacon in room {room.tower} stops it, for wildfire shuns a lit beacon.
  steps:
    glow:
      seen: Red light shows through every chink. A voice calls, “Steppe on fire, coming this way! Otherwise all quiet!”
      text: The whole fort is lit well enough to do without lanterns. Nobody can hide in darkness.
    beasts:
      seen: Hares, marmots and bustards pour in under the walls, and over your feet.
      text: The animals are harmless, and run round any pit, which gives it away. In a fight, anyone who rolls a 1 or 2 to hit trips and falls.
    smoke:
      seen: Bitter smoke rolls through the fort, and your eyes stream.
      text: Missiles are at −4. The living attack at −2 unless they tie on a wet cloth, which prevents casting spells but not speaking or singing.
    sparks:
      seen: Burning tumbleweeds come bounding over the wall. The roofs begin to crackle.
      text: "Whenever the party enters a room, burning shingles fall on one random character: {rules.hazards.light} damage, Ref save for none. These flames cannot light the beacon."
    blaze:
      seen: The felled oaks go up with a roar, from one horizon to the other. The walls are smoking.
      text: In 4 turns, unless the beacon burns aloft, the fort collapses in flames, beacon and all. The living die if still inside; those outside get away.

what_ifs:
  both:
    plan: Light the beacon and read the Writ too
    text: Whichever comes first spoils the other, as either camp will warn. A coal or flame taken out of the Firepot is ordinary fire, and cannot light the beacon.
  ride:
    plan: Go to warn the villages themselves
    text: The walk takes all night, and nobody believes a stranger. Help from town would come too late.
  bonfire:
    plan: Light a fire of their own
    text: The villagers heed no blaze but the beacon. Deliberately firing the fort or oaks moves the clock on a step.
  stores:
    plan: Make up the stores, so that the Newcomers sign
    text: "They do not want the fort, and always find something else short. But a gift of five rations sets them recounting, once: for 2 turns nobody watches the Writ."
  moscow:
    plan: Forge an order from Moscow, or promise one
    text: No forgery or promise moves either camp. Afterwards, though, a year of petitions and half of tonight’s treasure in bribes will send the Old Hands home after all, unless the beacon was lit.

fled: Unless the beacon was lit, the fort and the villages burn, with everyone whom nothing has driven out. The unrelieved go on standing where the walls were. For years, strangers ask in every tavern who was at the fort that night.

slipped: The ruler’s watch goes on. Unless the beacon was lit, the fort and villages burn. Every night a dead soldier stands under the party’s window, calling “All quiet!”, most loudly when it is not.

relic:
  name: The Sentry’s Ear
  text: A dried ear on a string. Hung up in camp or over a door, it screams when an enemy comes within 100 ft, so nobody there is surprised. It must be told “Relieved” each morning, or it screams at everyone.

rooms:
  gate:
    name: Gate tower
    sign: hot wind, a creaking chain
    empty: A hot wind blows grit across the floor. A chain runs from a great *capstan* out to the felled oaks; “Opens the line to raiders” is chalked on it. Standing *orders* are nailed to the gatepost.
    occupied: "{Monsters} {n:sniffs|sniff} the hot wind. A chain runs out to the felled oaks from a *capstan*, chalked “Opens the line to raiders”. Standing *orders* are nailed to the gatepost."
    peace: "{n:It asks|They ask} what that smell is, and {n:wants|want} it in writing. Any answer will do, but filling in the watch book takes 2 turns."
    things:
      capstan:
        name: Capstan
        text: "A turn’s work drags the dry oaks off the wall: untick 4 boxes, once. Nothing puts them back, and next summer raiders take a dozen villagers through the gap."
        cache: Under the capstan
      orders:
        name: Orders
        text: “Light the beacon from the Firepot only. Villagers shall then plough a firebreak. Until Moscow ends the alarm, nobody is relieved.” Someone has added, “Moscow never answers for free.”
        nook: On the gatepost, behind the orders
  lockup:
    name: Lock-up
    sign: someone singing through his nose
    empty: A grey-bearded *Tatar*, alive, sits with his feet in the *stocks*, roasting a marmot over a rushlight. He has an inventory number painted on his coat.
    occupied: "{Monsters} {n:dusts|dust} a living, grey-bearded *Tatar*, and {n:checks|check} the inventory number on his coat. He sits with his feet in the *stocks*, roasting a marmot."
    peace: "{n:It asks|They ask} if the party is the interpreter. Pretend so, and spend a turn repeating Aidar’s perfectly clear words; {n:it leaves|they leave} to report."
    things:
      tatar:
        name: Tatar
        text: This is Aidar. Any question at all delights him. The camps never harm him, for he is Crown property.
        nook: Up Aidar’s sleeve, and gladly handed over
      stocks:
        name: Stocks
        text: Working the rusty pin out quietly takes 2 turns. An axe does it in a round. {noise}
        cache: Under the stocks
  guardroom:
    name: Guardroom
    sign: a smell of warm charcoal
    empty: Packed *bundles* are piled by the benches, each labelled with a village. An iron *Firepot* glows on a tripod. A full *bucket* hangs right above it, on a string tied to the pot’s handle.
    occupied: "{Monsters} {n:sits|sit} on packed *bundles*, dicing, and {n:feeds|feed} a glowing iron *Firepot* one grudging splinter. A full *bucket* hangs above it, on a string tied to the pot’s handle."
    peace: "{n:It wants|They want} a fresh player. One character must dice for a turn: 3 in 6 to lose a weapon, or else win an IOU."
    things:
      bundles:
        name: Bundles
        text: They hold presents for children who are now grandparents. Threatening to burn one makes any Old Hands hold off for a round, once.
        nook: Under the fattest bundle
        cache: Behind the pile of bundles
      firepot:
        name: Firepot
        text: The Newcomers want it. Orders forbid the garrison to let it die while on duty. It can be stolen; one hand carries it, and a cloak hides it. Old Hands, unless allies, attack anyone seen with it.
      bucket:
        name: Bucket
        text: It tips if a theft fails, or if the Firepot is lifted with the string uncut. Drenched, the Firepot dies after 6 turns, however it is tended. {noise}
  wagons:
    name: Wagon shed
    sign: axle grease and rust
    empty: Loaded *wagons* stand in marching order, sunk to the axles. On the foremost, a sealed *Writ* is tied to the top of an upright pike. The fort’s entire stock of *pans* is laid out around it for counting.
    occupied: "{Monsters} {n:counts|count} the fort’s cookware again, beside *wagons* sunk to the axles. On the foremost, a sealed *Writ* is tied to an upright pike. Rows of *pans* cover the floor around it."
    peace: "{n:It is|They are} one pan short, and {n:says|say} so bitterly. A helmet, shield or lantern, given up for good, is accepted as a pan."
    things:
      wagons:
        name: Wagons
        text: Anyone can climb along them to the Writ without touching the pans.
        cache: Under the last wagon
      writ:
        name: Writ
        text: The Old Hands want it. It says, “The garrison is relieved. Fires out.” It relieves them only if read out in room {room.guardroom}, and kills the Firepot. It can be stolen, and fits up a sleeve. Newcomers attack anyone seen with it.
      pans:
        name: Pans
        text: Clearing a path takes a turn. Walking through sends them rolling. {noise}
        nook: Under pan number ninety-nine
  tower:
    name: Beacon tower
    sign: old pitch and dry straw
    empty: The tower is hollow, with narrow slits under its roof. Thirty feet up sways the *beacon*, an iron basket of tarred logs, with a chain running down to a *hoist*. An oak *alarm board* hangs on the wall.
    things:
      beacon:
        name: Beacon
        text: Only the Firepot lights it (an action); fire balls fail. Drop it first, or fly up. Once it burns aloft, the clock stops for good and the villages are saved. Both camps let the party leave afterwards, but the Old Hands stay for ever.
        cache: Under the boards below the beacon
      hoist:
        name: Hoist
        text: "An action drops the beacon, unharmed. It swings, so whoever drops it may pick one foe here: {rules.hazards.heavy} damage, Ref save for none. Three actions, anyone’s, raise it again."
      board:
        name: Alarm board
        text: Beating it (an action) makes all the dead here, the ruler too, look round for the horde. They fight on, but for a round attacks on them have +4. It works twice. {noise}
  parade:
    name: Muster yard
    sign: rustling straw
    empty: Two ranks of straw *soldiers* stand under the red sky, to make the garrison look larger. One has been promoted, and wears a brass *gorget*.
    occupied: "{Monsters} {n:drills|drill} two ranks of straw *soldiers* under the red sky, with many curses. One of the dummies has been promoted, and wears a brass *gorget*."
    peace: "{n:It sees|They see} badly. Anyone who stands in the ranks for a turn is dismissed with the rest."
    things:
      soldiers:
        name: Soldiers
        text: They do not fight. One can be carried, in both hands. Pushed into a room first, it draws every attack in the first round, and is destroyed. That trick works once.
        cache: Behind the fattest straw soldier
      gorget:
        name: Gorget
        text: It is engraved “For steadiness”. Shown it, one band of Newcomers waives its custom. Old Hands attack its wearer first.
        nook: At the feet of the promoted dummy
  stable:
    name: Courier’s stall
    sign: a bridle jingling
    empty: The *bones* of a horse stand ready saddled, pawing the floor. A *dispatch bag* hangs open from the saddle, still waiting for news.
    occupied: "{Monsters} {n:curries|curry} the *bones* of a horse, which stand ready saddled, pawing the floor. A *dispatch bag* hangs open from the saddle."
    peace: "{n:It grumbles|They grumble} that the horse is off its feed. Feed the horse a ration, and pick the ration up again, for a whole turn."
    things:
      bones:
        name: Bones
        text: The horse does not fight, and bears no rider. Slapped, it bolts out to the nearest of the three villages, and never returns. {noise}
        cache: Behind the horse
      bag:
        name: Dispatch bag
        text: The villagers know this horse. A written warning sent in the bag saves that one village’s people, if 50 gp or a magic item goes with it to prove it serious.
        nook: Under the dispatch bag’s flap
  melons:
    name: Melon patch
    sign: sweet, overripe fruit
    empty: Striped *watermelons* have overrun the yard, each chalked with its owner’s name. A *scarecrow* in a turban leans over them.
    occupied: "{Monsters} {n:creeps|creep} among striped *watermelons*, knocking on each and listening. A *scarecrow* in a turban leans over them."
    peace: "{n:It has|They have} forgotten the taste. Eat a melon and describe it, for a turn, and the party is waved on."
    things:
      watermelons:
        name: Watermelons
        text: Three are ripe. Half a rind, worn on the head, stops one fall of burning shingles. It looks as you would expect.
        cache: Under the thickest melon vines
      scarecrow:
        name: Scarecrow
        text: It is full of the garrison’s arrows, and has been reported as eleven victories.
        nook: In the folds of the scarecrow’s turban
  barracks:
    name: Barracks
    sign: old footcloths
    empty: Tiny *notches* cover the walls, the bunks and the ceiling, one for each day. On the table lies a heap of *letters* home, never collected.
    occupied: "{Monsters} {n:hunts|hunt} for a bare spot among the *notches* that cover walls, bunks and ceiling. On the table lies a heap of *letters* home, never collected."
    peace: "{n:It needs|They need} somewhere to notch today. Any weapon or shield will do, and is not returned."
    things:
      notches:
        name: Notches
        text: Beside the three hundred and sixty-fifth, someone has carved “Home tomorrow!”
        cache: Under the most heavily notched bunk
      letters:
        name: Letters
        text: Swear to deliver them, and any one band of Old Hands, whatever its orders or grudges, lets the party pass. Delivery takes a month. An oath-breaker is woken nightly by sighing until it is done.
        nook: Halfway down the heap of letters
  well:
    name: Siege well
    sign: cool, damp air
    empty: A *well* goes down thirty feet to a gleam of water. Its rope has been taken for a washing line, and heavy *horse blankets* hang on it.
    occupied: "{Monsters} {n:lowers|lower} an imaginary bucket into a *well*, hand over hand. The real rope is a washing line, hung with heavy *horse blankets*."
    peace: "{n:It offers|They offer} a drink from empty hands. Each character must drink and praise it; a player who laughs starts the fight."
    things:
      well:
        name: Well
        text: It ends in chest-deep water. Up to three people who climb down on a rope survive the burning of the fort, and can climb out at dawn.
        cache: On a ledge inside the well
      blankets:
        name: Horse blankets
        text: There are five. Soaking them takes a turn. A wet one keeps off smoke and falling shingles, but halves its wearer’s speed.
        nook: Under the last blanket
  granary:
    name: Granary
    sign: mice, and nothing else
    empty: The swept bins are empty. One last *rusk* lies under the Sovereign’s seal, labelled “For emergencies”. A row of *barrels* is marked “Flour”.
    occupied: "{Monsters} {n:stands|stand} guard over one *rusk*, sealed and labelled “For emergencies”. The bins are empty. A row of *barrels* is marked “Flour”."
    peace: "{n:It suspects|They suspect} everyone of wanting the rusk. Adding two rations to the stores proves otherwise."
    things:
      rusk:
        name: Rusk
        text: The whole garrison has longed for it. Gnawing it takes a turn and restores all health to one character. Both camps smell the crumbs, and attack that character first.
        nook: Under the rusk
      barrels:
        name: Barrels
        text: They hold sand, under an inch of chalk. The contractor’s receipt is on top.
        cache: Behind the third barrel
  armoury:
    name: Armoury
    sign: rust and mutton fat
    empty: A *keg* is labelled “Garlic”, and is much too heavy for that. On the shelves above, one *arrow* with a bone whistle lies alone in a rack for a thousand.
    occupied: "{Monsters} {n:polishes|polish} little iron spikes, and {n:drops|drop} them into a *keg* labelled “Garlic”. One *arrow* with a bone whistle lies alone in a rack for a thousand."
    peace: Nothing is issued and nobody admitted without an exchange. One weapon buys passage and either the keg or the arrow.
    things:
      keg:
        name: Keg
        text: "Soldiers’ garlic is caltrops. There are enough for one doorway: whoever walks through takes {rules.hazards.slight} damage and stops for the round. Carrying them takes both hands."
        cache: Under the floor beneath the keg
      arrow:
        name: Arrow
        text: Shot or thrown, it screams like the horde. One band runs for the walls, and is gone for 3 turns. It works once. {noise}
        nook: On the rack, behind the arrow
  office:
    name: Writing room
    sign: sealing wax and dust
    empty: "*Reports* are stacked to the ceiling, and all say “All quiet”. Those on the desk are dated next year. The fort’s *seal* stands on them."
    occupied: "{Monsters} {n:copies|copy} out *reports* in a fair hand. Each says “All quiet”, and is dated next year. The fort’s *seal* stands on the desk."
    peace: "{n:It is|They are} behind with next year, and {n:wants|want} help. One character must copy for 2 turns."
    things:
      reports:
        name: Reports
        text: "Pulling one from the bottom brings down the stack: {rules.hazards.light} damage, Ref save for none. It says “All quiet”."
        nook: Among the reports for next Easter
        cache: Behind the oldest reports
      seal:
        name: Seal
        text: With it and a turn’s writing, Aidar can be struck off the inventory as “eaten by moths”. Both camps accept this. Then it crumbles.
  listening:
    name: Listening post
    sign: dried peas rattling
    empty: A *drum* is sunk in the earth floor, and dried peas dance on its skin. Beside it lies a flat *stone*, with a hollow worn in the shape of an ear.
    occupied: "{Monsters} {n:lies|lie} ear to the ground beside a sunken *drum*, on which dried peas dance. The best place, a flat *stone* with an ear-shaped hollow, is free."
    peace: "{n:It hisses|They hiss} that boots spoil the listening. The party may cross barefoot, which takes a turn with all the lacing."
    things:
      drum:
        name: Drum
        text: The peas dance to the herds fleeing the fire. Anyone who watches them learns how many boxes are left on the clock.
        cache: In the hollow beneath the drum
      stone:
        name: Stone
        text: A turn’s listening reveals who is in room {room.tower}, and what they want. The listener makes a Will save or is deafened by hoofbeats, and acts last in the next fight.
        nook: In the earth beneath the stone

pits:
  lid:
    turf:
      seen: "{Where}, a square of *turf* has turned yellow."
      name: Turf
      text: It lies on twigs, and a pole goes through. There is room to walk round.
    hurdle:
      seen: "{Where}, a worn path swerves round a wicker *hurdle* lying flat."
      name: Hurdle
      text: It tips when prodded. Following the path is safe.
    sign:
      seen: "{Where}, some loose *boards* are chalked “Raiders this way”."
      name: Boards
      text: They are sawn almost through, as a glance shows. They can be jumped.
    hay:
      seen: "{Where}, scattered *hay* is slowly trickling into the floor."
      name: Hay
      text: Sweeping it aside shows a rotten net. The edge is firm.
  object:
    saddle:
      seen: A splendid *saddle* sits on a trestle, unguarded.
      name: Saddle
      text: Lifting it springs the pit. Its girth runs into the floor, and can be unbuckled. It is painted bark, left as bait for raiders.
    jug:
      seen: A *jug* on a shelf is marked “The sergeant’s. Hands off.”
      name: Jug
      text: Taking it springs the pit. A cord is tied to its handle, and can be cut. It has long been empty.
    sabre:
      seen: A shining *sabre* is stuck in the wall.
      name: Sabre
      text: Pulling it springs the pit. It sits in a greased slot, like a lever. It is tin.
  below:
    plain: a wolf pit dug for horsemen
    spiked: a wolf pit set with oak stakes
    bottomless: a dry well that never struck water
    chamber: a dugout begun by deserters
  way_out: A notched log leans under the hole; climbing out takes 2 rounds.

wrappings:
  coins:
    footcloth: in a knotted footcloth
    dice: in a leather dice cup
  potions:
    nosebag: in a horse’s nosebag
    helmet: in a helmet packed with feather grass
  scrolls:
    quiver: in a capped quiver
    pouch: in a courier’s oiled pouch
  jewel:
    kerchief: in a kerchief marked “For Darya”
    gourd: in a small stoppered gourd
  chest:
    pikes: in a long crate marked “Pikes”
    panniers: in a pair of captured saddlebags

secret_doors:
  log: one log is rubbed shiny; roll it aside
  smoke: smoke curls through an upright crack; push hard
  peg: one peg has nothing hanging on it; pull

true_rumours:
  hands: The old garrison ask everyone if they’re the relief. Say yes, and most won’t touch you. You’ll stand about a bit.
  newcomers: The second lot never took over. One cooking pot short, it was. They’d light that beacon, if somebody fetched them the Firepot.
  aidar: There’s a live Tatar in the lock-up. Knows everything, and nobody’s asked him a thing in forty years.
  fire: Grass is like tinder this year. Still, we sleep sound. If it caught, they’d light the beacon, wouldn’t they?
