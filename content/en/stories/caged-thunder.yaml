names:
  thunder: The Temple of the Caged Thunder
  perun: Perun’s Powder House
  siege: The Shrine of the Long Siege
  oak: The Bastion of the Split Oak

approaches:
  trenches: Old siege trenches zigzag up the hill to an open gate. The fortress temple is so studded with cannonballs that it looks nailed together, and one small black cloud is moored above it on a chain.
  oaks: Every oak along the road has been split by lightning. Squat towers come in sight, flying a black cloud on a chain like a kite. Inside the broken gate, someone shouts, “They’re here!”
  drought: It has not rained in this valley for years, and the dust tastes of sulphur. The only cloud is chained to the gatehouse of the fortress, whose doors hang open. The thunder that you hear comes from indoors.

builders:
  gunners:
    text: The Tsar’s gunners decided that their trade was Perun’s, and that he had better be asked. They built the thunderer a fortress temple and brought each new cannon to be named.
    rumour: Gunners built it. They used to bring cannon there in ribbons, like babies to be named.
    found: A bronze fragment of a gun barrel bears raised letters.
    inscription: Elder Brother, we have learnt your trade without leave. Accept this house, and the first shot of every war.
    object: a shard of bronze gun barrel with raised letters
  raid:
    text: Lightning killed a raiding khan at the very gate of a defenceless village. The survivors built Perun a temple on the spot, with walls thick enough to return the favour.
    rumour: It stands where the khan was struck. They found his boots, still in the stirrups.
    found: A half-melted helmet lies here, with words punched in its rim.
    inscription: Perun stood for us when we had no wall. If ever he is hard pressed, we shall stand for him.
    object: a half-melted helmet with words punched in its rim
  struck:
    text: Seven people who had survived lightning found the same fern-shaped scar on their backs. It was a map of these rivers, with one hill marked, and there they built for Perun.
    rumour: Nobody chose that hill. The directions came down from the sky, onto somebody’s back.
    found: A branching pattern is fused into the wall, with words beneath.
    inscription: We seven were written on, and have built as directed. The eighth had the roof, but did not survive.
    object: a tile with a fern pattern and words fused into it

falls:
  siege:
    text: Besieged in the Troubles, the garrison begged Perun that the place should never fall while one of them stood. He stood their corpses up. The enemy went home long ago.
    rumour: They held out sixteen months on one month’s bread. The besiegers left when they worked out how.
    found: A muster roll is chalked on the wall.
    inscription: Day 480 of the siege. Killed, 300. Starved, 212. Present and fit for duty, 512.
    object: a quartermaster’s slate with a muster chalked on it
  milled:
    text: The priests lured the god down an iron rod and ground him into gunpowder. What is left of him twitches in a cage, and one great twitch jerked the dead to their feet.
    rumour: They made the best powder in the world for one year. That’s the year the storms stopped.
    found: A recipe is branded on the lid of a powder keg.
    inscription: Saltpetre, six parts. Charcoal, one. Perun, one. Grind wet, and stop your ears against the pleading.
    object: a keg lid branded with a recipe
  perjury:
    text: The garrison swore on their weapons to spare a surrendered town, then sacked it. They caged Perun, who had heard the oath. He has lost his reason, and dragged them from their graves.
    rumour: They swore by Perun and broke it. One death wasn’t enough for him, so he got them up again.
    found: A treaty lies here, with a hole burnt through each signature.
    inscription: If we harm one soul in the town, may our own swords cut us, and may it never be enough.
    object: a treaty with a hole burnt through each signature

hooks:
  arrow:
    text: The village elder Prov offers {fee} gp for the thunder-arrow, a stone that brings rain. He means to keep it from the next village, which put up half the money.
    letter: We orphans of two villages bow to the ground. It is the third summer without rain; the rye is a finger high and the frogs have left. In Perun’s temple lies the thunder-arrow, a black stone as long as a hand, which our grandfathers washed when they wanted a storm. We have scraped together {fee} gp and supplies. Deliver it to Upper Dubki. There is no need to go round by Lower Dubki.
    signed: Prov, elder of Upper Dubki
    prize: The thunder-arrow is here. Wetted in a ploughed field, it brings an hour’s rain there, once a month.
    answers: It fits a pocket and only tingles. It does nothing indoors, or to the chained cloud. Used by turns it would save both villages.
    seen: A black stone *arrow* stands point down in the floor, spitting cold sparks.
    name: Arrow
    catch: The thunder holds it fast, and nothing pulls or digs it out. Any of the dead can say that it lets go when it smells rain in room {room.thunder}.
    release: Sprinkle a skinful of any drink over the oak for 2 rounds. The thunder smells rain in its cage, sighs, and lets the arrow go. Opening the cage also frees the arrow.
    delivered: Prov pays. The rain stops at the boundary ditch, Lower Dubki brings pitchforks, and the party must judge. Taken to Lower Dubki first, it is shared; Prov pays half.
  banner:
    text: Old Colonel Zhdan will pay {fee} gp for his regiment’s banner. He has a pension as the temple’s last defender, but left by a drain on the first night.
    letter: "Lads! You will have heard how I was carried senseless from Perun’s temple with eleven wounds. Our banner stayed behind: crimson, with a golden axe. I want to be buried in it. There is {fee} gp for the party that brings it out, and I shall see to supplies as a commander should. If you meet any of my old comrades, do not stop to talk. They were always terrible liars."
    signed: Zhdan Khrabrov, colonel, retired
    prize: "The regiment’s banner is here, stitched with the names of the dead. Under “Ran” there is one more: Zhdan."
    answers: It furls and is carried like a spear; no fire harms it. All the dead remember Zhdan, who was nineteen and cried. They bear no grudge, and have kept his bunk.
    seen: A crimson *banner* with a golden axe stands upright, held by nobody.
    name: Banner
    catch: "It will not desert: nothing moves or cuts it. Its hem reads, “I stand until the retreat is beaten on the great gun.” That is in room {room.thunder}."
    release: Beat the retreat on the gun’s barrel, with anything hard, for 2 rounds. Far off, the banner furls itself and falls over.
    delivered: Zhdan pays, and asks the party to unpick his name. If they do, he dies a hero. Otherwise he puts on his old coat and walks to the fort.
  powder:
    text: The Gunnery Office offers {fee} gp for the notebook of an inspector who went to count four hundred kegs. Its clerks sold the powder on paper years ago, and hope that there is none.
    letter: From the Gunnery Office, to persons without pipes. Inspector Loginov was sent to the temple of Perun to count the powder stored there, and took a candle. No explosion has been heard, so he is considered absent without cause. Bring back his notebook, and no copy. The fee for it is {fee} gp, with supplies over and above. Our books show no kegs at all. Should his total differ, you are to regard ours as correct and his as lost.
    signed: Secretary Tomilo Zapalov
    prize: Inspector Loginov is the shadow here; lightning struck him. His notebook certifies that all four hundred kegs are present and full.
    answers: Loginov cannot leave the wall, and answers by writing on it. His candle was never lit. Parting with the notebook, he asks only that nobody alter the total.
    seen: A man’s *shadow* is burnt on the wall. It holds a real notebook.
    name: Shadow
    catch: Nothing pulls or chisels the notebook out, and a copy earns nothing. The shadow writes that one charge is still unchecked, in the gun in room {room.thunder}.
    release: Reach down the gun’s muzzle to the shoulder, which takes 2 rounds, and call out “Present” or “Spent”. Loginov closes his count, and drops the notebook.
    delivered: The secretary pays, reads, turns grey and moves the candle closer. If the total survives, six clerks go to Siberia, and their relatives remember. Otherwise Loginov is declared a thief.

false_rumours:
  flame: The powder there went damp years ago. You could sit on a keg and smoke your pipe.
  metal: Lightning goes for anyone in iron there. Strip off your armour before you go in.
  flag: Carry a white rag on a stick. They’re soldiers, they respect a parley.
  acorn: Keep an acorn in your cheek and none of the dead can draw the life from you.
  balls: The cannonballs there are gold, painted black to fool the enemy. Bring out all you can carry.

rulers:
  gunner:
    name: Gunner Gavrila the Scattered
    gender: m
    text: The master gunner, who burst with his favourite cannon and has never quite come back together. He drills the dead as gun crews.
    look: Pieces of a man hang in a cloud of powder smoke, roughly in order. One hand holds a glowing match, and an eye, some way off, takes aim.
    desire: One last shot, at a white flag.
    voice: His mouth bellows from wherever it has drifted. “Lovely day for it! Who’s got something white?”
    terms: Hold up the Flag from room {room.barracks} while he fires himself at it. The holder loses 2 levels for good. Both camps turn hostile. He stops the clock and gives the prize, not the hoard.
    spent: "If the Flag is destroyed or given to the Gunners, he fires at shirts instead: every character loses a level for good."
    provoked: He is refused, or anyone handles the cage, the gun or the prize, or tries to free the prize, before paying. Paid or not, he defends the hoard.
    what_ifs:
      pole:
        plan: Have something else hold the Flag for Gavrila
        text: He will not fire at a pole. Kazimir agrees if asked, and dies. If the Musketeers are allies, Osip volunteers and is blown all the way home; his camp stays friendly.
    tactics: Each round he fires himself at the farthest foe, and attacks where he lands. The first time that three close on him, he fires the great gun at them instead, if it is loaded.
    weakness: He obeys gun drill. Shout “Swab! Load! Fire!” in that order (one action, no roll). He bursts again, takes {rules.hazards.grave} damage and loses two actions gathering himself. It works once.
    rumour: Gavrila the gunner commands there. We buried what we could find of him, but the rest stayed on duty.
    clues:
      drill:
        found: A drill is burnt along the shaft of a rammer.
        inscription: "Three commands, always in order: Swab! Load! Fire! Master Gavrila obeys them asleep, drunk or dead."
        object: a rammer head with a drill burnt into it
      flaw:
        found: An inquiry’s finding is wrapped round a jagged lump of bronze.
        inscription: Gavrila and the gun are now one, crack and all. Order him to swab, load and fire, and he will burst again.
        object: a lump of bronze wrapped in an inquiry’s finding
      joke:
        found: A recruit has scribbled on the wall with a burnt match.
        inscription: Yelled “Swab!” at the master for a lark, and he shuddered. At “Load!” he swelled up. I dared not say “Fire!”
        object: a cartridge paper scribbled on by a recruit
    camps: "The Gunners adore him, and the Musketeers sweep up after him. The cloud was his idea: he thinks everyone should try bursting once."
    hint: Shout at him Swab, then Load, then Fire, in that order. He cannot help himself, and he bursts all over again.
    warning: Only Gavrila’s name keeps the raiders off this road. If he falls, they will burn the valley in spring.
    slain: "He goes off like a salute. The winch keeps turning: unless the cage is opened, the fort blows up. Next spring raiders, who have avoided this road for forty years, hear that he is gone and burn the valley."
    bargain: "He stops the winch and gives up the prize. The shot has given him back his appetite. By autumn he is firing on anything white in the valley: washing, geese, a bride."
  colonel:
    name: Colonel Dietrich the Unpaid
    gender: m
    text: A hired foreign officer whose contract runs until he is paid in full. He keeps the dead in excellent order, and draws his arrears in blood.
    look: An officer in a yellowed lace collar is adding up figures on the lid of a long shot locker. He bows and asks whether you come from the paymaster.
    desire: Security for his back pay, which is far more than all the gold in the fort, and no end to the war until he has it.
    voice: He is correct, with a German accent. “I have nothing against you personally. Personally costs extra.”
    terms: Bring the Keys from room {room.powder} as his pledge, and Kazimir’s letter, still sealed, to burn. Both camps turn hostile, and Kazimir helps nobody. He stops the clock and gives the prize, not the hoard.
    spent: Neither surrender nor peace ends his contract. If the Keys are lost, or the letter opened or destroyed, his pledge is all the party’s weapons and magic items.
    provoked: He is refused, or anyone handles the cage, the gun or the prize, or tries to free the prize, before paying. Paid or not, he defends the hoard and his locker.
    what_ifs:
      arrears:
        plan: Pay Dietrich, or pose as the paymaster
        text: He is owed 90,000 gp. He takes any money on account, and gives a receipt; promises he has already. A supposed paymaster is shown the contract, and learns his weakness.
    tactics: He salutes, then attacks by the book, spellcasters first. He keeps his back to the oak, so only two can reach him in melee. If anyone handles the gun, he gazes at them instead of attacking.
    weakness: Toss him any coin, say “Clause nine” and give an order (one action, no roll). He at once takes any pose or place in the room, even before the gun, and loses his next action staying there. He obeys nothing else. A second order costs 10 gp; there is no third.
    rumour: A foreign colonel holds the place. Lovely manners. He gives a receipt for every drop.
    clues:
      contract:
        found: One page of a contract lies under a rusted spur.
        inscription: Clause nine. While unpaid, the colonel shall pose or march as told by anyone who tosses him a coin and cites this clause.
        object: one page of a contract, spiked on a spur
      catch:
        found: An orderly’s note is tucked into a lace cuff.
        inscription: Toss the colonel a coin and he winces. He prays that nobody adds “Clause nine” and an order.
        object: a lace cuff with an orderly’s note tucked in it
      sutler:
        found: A sutler has kept her accounts on the wall.
        inscription: "One silver kopeck and “Clause nine”: the colonel stood on one leg. The second time he wanted ten in gold."
        object: a sutler’s greasy account book
    camps: He keeps the camps evenly matched, since a long war means a long bill. He regards the cloud as a way of pressing the Treasury.
    hint: Toss him a coin, say Clause nine, and tell him where to stand. I have read his contract; I had the time.
    warning: If the colonel falls, his claim passes to his heirs. They have a regiment, and will collect from the valley.
    coffin: It is the long shot locker under the gun in room {room.thunder}, which he uses as a desk. Sums cover the lid.
    slain: "The winch keeps turning: unless the cage is opened, the fort blows up. His claim passes to his heirs, who are alive and have a regiment. By summer they are collecting it from the valley."
    bargain: He stops the winch, hands over the prize and salutes. By winter he has sold his claim to the Swedes, pledge and all. They march in to collect, and the Tsar is asking who gave him security.
  sapper:
    name: Trofim the Listener
    gender: m
    text: A sapper who was buried in his own countermine and lived on what dug towards him. He is blind, and knows every footstep in the temple.
    look: A clay-coloured man lies with one huge ear pressed to the lid of a coffin. He says how many you are, and whose heart is fastest.
    desire: Quiet. He has had forty years of bellowing, bells and trumpet practice.
    voice: He barely breathes his words. “The one on the left has a click in his knee. Must he?”
    terms: "Bring Kazimir’s trumpet and the jingling Flag from room {room.barracks} to bury. Then he drinks one character’s heart quieter: −3 CON, for good. Both camps turn hostile. He stops the clock and gives the prize, not the hoard."
    spent: A used or stolen trumpet will do. If trumpet or Flag cannot be had, he still drinks, and buries all the party’s weapons and armour instead.
    provoked: He is refused, or anyone handles the cage, the gun or the prize, or tries to free the prize, before paying. Paid or not, he defends the hoard and his coffin.
    what_ifs:
      blind:
        plan: Trust to thunder or a mirror against Trofim
        text: He is used to thunder, guns and bells; only rattling deafens him. Being blind, he ignores mirrors. Garlic holds him off, and so does a holy symbol if its bearer prays aloud.
    tactics: "He attacks the loudest, metal armour first. He uses his gaze once, as a whisper to the first who speaks: “Hush your friends.” The charmed one attacks the noisiest companion."
    weakness: "Deafen him: rattle pebbles or coins in a helmet, pot or lantern (an action each round, no roll). Meanwhile he attacks at −4 and cannot charm; his hits do damage but drain nothing. One round counts as using the weakness; after 3 in all, he is used to it."
    rumour: Don’t whisper your plans, not even here. Trofim is listening, down there, and he’s always hungry.
    clues:
      peas:
        found: Writing circles a split drumhead on the ground.
        inscription: Trofim could hear one pea stir on this drum. When the boy rattled a handful, he screamed and walked into a wall.
        object: a split drumhead with writing round it
      hush:
        found: A dead soldier in felt-wrapped boots holds a note.
        inscription: "Creeping is useless: Trofim hears the heart. We should have rattled a pot at him."
        object: a felt-wrapped boot with a note inside
      helmet:
        found: A helmet half full of pebbles has words scratched on it.
        inscription: "A lantern against the Listener. Shake it hard: it shows you nothing, but puts him in the dark."
        object: a helmet half full of pebbles, with words scratched on it
    camps: "Both camps fear him, and neither can keep quiet. He lets the cloud come down: one great bang, he reasons, and then silence for ever."
    hint: He sees with his ears. Rattle pebbles in a pot, and for a while he cannot drain you or charm you.
    warning: Trofim alone props the tunnels under the valley. If he falls, they will swallow half a village.
    coffin: It lies between the roots of the oak in room {room.thunder}, lined with felt. A track of clay leads to it.
    slain: "The winch keeps turning: unless the cage is opened, the fort blows up. Nobody now props his tunnels, which run under the whole valley. Within a month they swallow the road, two wells and half a village."
    bargain: He stops the winch and gives up the prize. In the new hush he can hear the mill, nine versts off. By spring it has sunk into the ground, miller and all, and he can hear the village.

secrets:
  password:
    text: "The dead still keep the last night’s challenge: two knocks of weapon on stone, answered by “Oak” and then “Acorn”. Any group so answered takes the party for its own side, and lets it cross the room if it touches nothing."
    rumour: They always knock twice before they go for you. It’s as if they were waiting for something.
    clues:
      knocks:
        found: A watch order is cut into a halberd shaft.
        inscription: "The watch shall challenge by two knocks. The answer is “Oak”, then “Acorn”: the father before the son."
        object: a piece of halberd shaft with an order cut into it
      father:
        found: An oak leaf is carved in the wall, above a line of text.
        inscription: When they knock, name Perun’s own tree and then its nut. Friends are to pass straight through and touch nothing.
        object: a tin oak leaf stamped with a line of text
      son:
        found: An acorn is knotted into a scrap of writing.
        inscription: So I do not forget the second word when they knock. The first is what it fell from.
        object: an acorn knotted into a scrap of writing
    hint: They knock twice, and one answers Oak, then Acorn. I have heard it every night for forty years. Touch nothing.
  spark:
    text: "Loose lightning has soaked into the floors. Drive a blade into the ground, pour water on it and say “Strike, Elder Brother”: it does {rules.hazards.light} extra damage until it leaves the fort. There is enough for two blades."
    rumour: A ploughboy went in with a plain scythe, and they saw it shining blue through the walls.
    clues:
      rod:
        found: Words are fused into a patch of glassy floor.
        inscription: Plant a blade, wet it, say “Strike, Elder Brother”, and I shall climb it. I have strength for two.
        object: a plate of glassy sand with words fused into it
      rain:
        found: A priest’s reminder is engraved on a dry flask.
        inscription: No thunder without rain. Wet the planted sword before you say “Strike, Elder Brother”.
        object: a dry flask engraved with a reminder
      call:
        found: A battle cry is etched on a bladeless hilt.
        inscription: Stand me in the ground, water me and say “Strike, Elder Brother”, and I shall bite like lightning.
        object: a bladeless hilt etched with a battle cry
    hint: Stick a blade in the floor, wet it and say Strike, Elder Brother. It comes out full of lightning. Two blades only.

situation: The dead garrison has waited forty years for the final assault, and takes the party for it. The Musketeers long to surrender. The Gunners would rather blow up the fort, and are winching a thundercloud down onto four hundred kegs of powder. Nobody has listened to Pan Kazimir, the envoy who brought news of peace.

side_way: An old drain leads in from the ditch. An officer’s sash is snagged at its mouth.

camps:
  first:
    name: Gunners
    mark: in {n:a scorched coat|scorched coats}
    text: They swore never to yield, and have enjoyed nothing so much since. They are rather deaf. Forbidden to light the powder, they are using lightning.
    speaker: Bombardier Fedot, who answers what he thinks you said
    wants: The white Flag in room {room.barracks}. Regulations allow no surrender without it, so they mean to fire it out of a cannon.
    asks: "Bring Fedot the Flag and be repulsed, for the record. They shout “Bang!” and throw cannonballs: {rules.hazards.heavy} damage each, Ref save for half. The party must cry for mercy."
    gives: They let out the cloud (untick 4 boxes), and let the party take two kegs from room {room.powder}. The Musketeers attack on sight, unless they have surrendered.
    peace: "{n:It bellows|They bellow} “Any fire?” Each band spends a turn searching, and confiscates one flask of oil or, failing that, a lantern."
    ending: The chronicles record that the fort never fell. A ballad names each character, and tells how they squealed; every gunner in Muscovy sings it.
  second:
    name: Musketeers
    mark: in {n:a red coat|red coats}
    text: Conscripts who were told that it would be over by harvest. They want to go home, but will not go as deserters.
    speaker: Corporal Osip, who keeps asking about his cow
    wants: The fortress Keys in room {room.powder}. A surrender is lawful only if the Keys are handed to the enemy under the white Flag.
    asks: Bring the Keys to room {room.barracks} and accept their surrender (a turn), signing as the enemy. Whoever signs has captured the Tsar’s fortress, and will be wanted for treason.
    gives: They yield Keys, Flag and a musket with three silver bullets (100 ft, {rules.hazards.heavy} damage, harms any dead, a round to reload). The Gunners attack on sight, and the clock moves on a step.
    peace: "{n:It asks|They ask} hopefully, “Are you the enemy?” Say yes, and feed your prisoners: two rations for each band."
    ending: Honourably captured, they reach home in their families’ dreams. Osip’s cow is long dead. Whoever signed has 500 gp on their head.

figure:
  name: Pan Kazimir the Envoy
  text: The besiegers’ trumpeter, locked up as a spy before he could deliver his letter. He is seventy, and lives on pigeons. Threatened, he protests formally; any damage kills him.
  voice: Exquisitely polite, with a Polish accent. “Do not apologise. I was told that there might be a short wait.”
  wants: An escort, to read his letter in rooms {room.powder} and {room.barracks}; then untick 4 boxes. He warns that afterwards the Musketeers, lacking an enemy, cannot surrender.
  knows: Both camps’ wishes and customs; serving both means Musketeers first. The winch in room {room.gatehouse} raises the cloud. Opening the cage in room {room.thunder} dismisses it, but hail ruins crops unless someone begs the thunder.
  offers: "His trumpet, dumb if stolen. A blast (an action) sounds a parley: all the dead in the room, ruler included, do nothing for 2 rounds or until attacked. Works once."
  ending: If alive and free, Kazimir takes a receipt and goes home. He is reprimanded for lateness, and bequeaths the party his pigeons.

clock:
  name: The cloud comes down
  text: The cloud is being reeled onto the powder, far too much to move or wet. Nothing cuts its chain. The winch in room {room.gatehouse} wins time. Opening the cage in room {room.thunder} stops the clock.
  steps:
    sparks:
      seen: Your hair lifts and glows blue. A happy voice calls, “Two hundred fathoms to the powder, lads!”
      text: Everyone living shines like a candle. The party can see 10 ft without a flame, but can no longer surprise anyone.
    rumble:
      seen: Thunder starts overhead, and does not stop.
      text: Nothing can be heard through doors. Noise ticks no boxes, but a fight still ticks 2.
    guns:
      seen: One after another, the long guns on the walls fire by themselves. Stones rain down.
      text: "In each room that the party enters, a stone falls on a random character: Ref save or {rules.hazards.light} damage."
    twitch:
      seen: The light turns violet. Every old bone and dead fly begins to twitch.
      text: The dead always win initiative. Cranking the winch in room {room.gatehouse} now does {rules.hazards.heavy} damage.
    strike:
      seen: Black fog pours through every crack. The Gunners begin to sing, and to say goodbye.
      text: In 4 turns, unless the clock is stopped, lightning reaches the kegs; unticking no longer helps. Everyone living in the fort dies. The ditch outside is safe.

what_ifs:
  blast:
    plan: Blow up the powder from outside
    text: Laying a trail takes 2 turns, and any Gunners who see it attack. The blast kills everyone living inside, ends none of the dead, and buries prize and hoard for good.
  peace:
    plan: Tell everyone that the war is over
    text: Only Kazimir’s reading (a turn) is heeded; even hostile bands listen. The Gunners stop to think, then call it a ruse. The Musketeers, unless hostile, let the party pass in every room from then on, but grant nothing else.
  both:
    plan: Serve both camps
    text: The surrender must come first. Once shown the Flag, the Gunners stop attacking and offer their usual deal. If it is accepted, both camps are allies.
  sign:
    plan: Sign the surrender with someone else’s name
    text: It counts, but Osip attaches a good likeness, and the signer is wanted all the same. Kazimir, a real enemy, will sign instead, unless he has announced the peace. He warns that it means prison for life.
  hail:
    plan: Beg the thunder to spare the harvest
    text: "It growls, and strikes the opener instead: {rules.hazards.grave} more damage, whether or not the ruler is still there. The hail then falls as gentle rain. Otherwise, with no ruler, it strikes the oak."

fled: Unless the cage was opened, the fort goes up. For a week pieces of the garrison come down all over the valley, still on duty. The Gunnery Office charges the party for one fortress. Kazimir, if left, is never found.

slipped: Unless the cage was opened, the fort blows up, with anyone left inside. If it was, the fort stands, and a dead runner follows the party to ask when the next war is.

relic:
  name: The Thunder’s Pup
  text: "A fist-sized cloud in a lantern. Once a day, open the door and point: it strikes one target within 60 ft for {rules.hazards.heavy} damage (Ref save for half), then slinks back. It growls before rain, and at tax collectors."

rooms:
  gatehouse:
    name: Gatehouse
    sign: a ratchet, clanking slowly
    empty: A great *winch* turns by itself, driven by a hanging cannon. It is reeling in a chain that comes down through the roof, wet and crackling. Two *notices* are nailed to the wall.
    occupied: "{Monsters} {n:watches|watch} a great *winch*, which turns under the weight of a hanging cannon. It is reeling in a wet, crackling chain through the roof. Two *notices* are nailed to the wall."
    peace: "{n:It demands|They demand} a declaration of war, in writing. Composing one takes a turn; {n:it corrects|they correct} the Tsar’s titles and {n:waves|wave} the party in."
    things:
      winch:
        name: Winch
        text: Two people cranking it backwards for a turn untick 4 boxes and take {rules.hazards.light} damage each, twice at most. Whatever is used to jam it or cut the cannon loose melts ({rules.hazards.light} damage).
        cache: In the muzzle of the hanging cannon
      notices:
        name: Notices
        text: One reads, “On sighting the enemy, lower the cloud onto the powder. The Gunners.” The other, “Dear enemy, please come to the barracks first. The Musketeers.”
        nook: Hanging behind the notices
  lockup:
    name: Lock-up
    sign: pigeons, and someone humming
    empty: Behind bars, a very old *envoy*, alive, is brushing the remains of a plumed hat. He holds a sealed letter under one arm. The *lock* of his cell is as big as a loaf.
    occupied: "{Monsters} {n:questions|question} a very old, living *envoy* through the bars of a cell, and {n:interrupts|interrupt} whenever he holds up his letter. The *lock* is as big as a loaf."
    peace: "{n:It needs|They need} a confession. Anyone who admits to spying gets ten lashes ({rules.hazards.light} damage). Kazimir may then go, if the party can open the lock."
    things:
      envoy:
        name: Envoy
        text: This is Pan Kazimir. He talks after proper introductions. Freed, he follows the party, and the dead do not mind. His letter reads, “Peace is signed. Go home.” He lends neither it nor his trumpet; either can be snatched, but then he helps nobody.
        cache: In a corner of the envoy’s cell
      lock:
        name: Lock
        text: The Keys from room {room.powder} open it, and a thief can try to pick it. Battering it off takes a turn. {noise}
        nook: Behind the lock’s hasp
  powder:
    name: Powder house
    sign: a choking reek of sulphur
    empty: "Four hundred *kegs* rise to the vault, under huge letters: “NO FIRE”. Black powder crunches underfoot. High on the stack hang the fortress *keys*, lit blue by a sparking iron *rod* in the roof."
    occupied: "{Monsters} lovingly {n:dusts|dust} four hundred *kegs*, stacked under huge letters: “NO FIRE”. Powder crunches underfoot. High on the stack hang the fortress *keys*, lit blue by a sparking iron *rod* in the roof."
    peace: "{n:It orders|They order} flames and boots left on the threshold. Barefoot visitors are shown round with pride, which takes a turn."
    things:
      kegs:
        name: Kegs
        text: "A naked flame (not a lantern) sets the floor fizzing: stamp it out that round (an action), or the fort explodes. Fire or lightning spells allow no time. Only two kegs are portable. Lit elsewhere (an action), each does {rules.hazards.grave} damage within 10 ft."
        cache: Behind the lowest row of kegs
      keys:
        name: Keys
        text: The Musketeers want them. They fit only Kazimir’s cell, and can be stolen and hidden in a pack. Gunners, even allies, attack anyone seen with them.
        nook: On the stack, beside the Keys
      rod:
        name: Rod
        text: It will lead the cloud’s lightning into the kegs. Bending it aside takes a turn and does {rules.hazards.heavy} damage to the bender; the clock’s last step then lasts 8 turns.
  barracks:
    name: Barracks
    sign: old foot cloths, faint tinkling
    empty: On every one of the *bunks* lies a bundle, packed for the journey home. Over them hangs a vast white *flag*, sewn from hundreds of foot cloths and edged with little bells.
    occupied: "{Monsters} {n:practises|practise} surrendering between *bunks* piled with packed bundles. Overhead hangs a vast white *flag*, sewn from hundreds of foot cloths and edged with little bells."
    peace: "{n:It begs|They beg} for someone to rehearse with. Playing the cruel conqueror takes 2 turns, after which the party may pass."
    things:
      bunks:
        name: Bunks
        text: Each bundle holds a letter home. Take them to deliver, and Musketeers ask no rations.
        nook: Under the nearest bundle
        cache: Under the boards of the last bunk
      flag:
        name: Flag
        text: The Gunners want it, and no other cloth will do. It can be stolen and hidden in a pack; Musketeers attack a thief seen with it. It comes down ringing, unless a turn is spent muffling the bells. {noise}
  thunder:
    name: Hall of the Thunder
    sign: growling, and blue flashes
    empty: A split *oak* holds up the roof. From its bough hangs an iron *cage*, in which a ball of lightning paces like a bear. A huge bronze *gun* stands guard over it, loaded, with the match smoking.
    things:
      oak:
        name: Oak
        text: Nothing fells it. One person fits in its cleft, and cannot be drained or charmed there. Each round, on 2 in 6, a spark from the cage does them {rules.hazards.light} damage.
        cache: In the oak’s hollow, above the cleft
      cage:
        name: Cage
        text: It says only “Out!” Opening the cage (two actions) does {rules.hazards.heavy} damage to the opener, even from afar. The thunder strikes the ruler for {rules.hazards.grave}, starting the fight, and leaves with the cloud. The clock stops, but the dead remain. Hail flattens the next harvest.
      gun:
        name: Gun
        text: It stands 10 ft from the oak, aimed at a bare wall. Two actions swivel it and a third fires it; three people need one round. Its one shot does {rules.hazards.grave} damage along a line, Ref save for half. Nothing else sets it off.
  parade:
    name: Parade ground
    sign: wind, and a slack drum
    empty: Marching feet have worn a knee-deep square into the yard. On a table lie a *drum* and a slate *roll*, headed “Volunteers to stay to the end”.
    occupied: "{Monsters} {n:marches|march} round a square worn knee deep in the yard. On a table lie a *drum* and a slate *roll*, headed “Volunteers to stay to the end”."
    peace: "{n:It|They} cannot stop without a signal, and {n:pleads|plead} for one. A beat on the drum ends the march, and the party may pass."
    things:
      drum:
        name: Drum
        text: It is nailed to the table, and far louder than it looks. {noise}
        cache: Under the table with the drum
      roll:
        name: Roll
        text: It is blank, and chained down. Anyone living who chalks their name on it gets +2 on all saves, but cannot leave the fort until it is rubbed out.
        nook: Behind the slate
  bastion:
    name: Mortar yard
    sign: cold air and wet iron
    empty: The cloud hangs right overhead, straining at its chain. A squat *mortar* points up at it, with a crack down one side. A *spyglass* is clamped to a post.
    occupied: "{Monsters} {n:scans|scan} the sky for the enemy and {n:reports|report} no change. The cloud strains at its chain above a cracked *mortar*. A *spyglass* is clamped to a post."
    peace: "{n:It looks|They look} only upwards. Slipping past takes a turn. Anyone in metal armour makes a Ref save, or the fight starts."
    things:
      mortar:
        name: Mortar
        text: "It is loaded. Only the first shot scares the cloud: untick 4 boxes. The mortar bursts, doing {rules.hazards.grave} damage to the firer (Ref save for half), unless a turn is spent binding it with belts."
        cache: Behind the mortar
      spyglass:
        name: Spyglass
        text: It shows a vast enemy camp, which is painted on the lens. Unscrewed and shown to any band, the lens leaves them dumbfounded for a round, once.
        nook: On the post, under the spyglass
  kitchen:
    name: Siege kitchen
    sign: a smell of boiled boots
    empty: One boot simmers in an enormous *cauldron*. A *menu* is chalked on the chimney, with most of it crossed out.
    occupied: "{Monsters} {n:carves|carve} a boiled boot into equal shares beside an enormous *cauldron*. A *menu* is chalked on the chimney, with most of it crossed out."
    peace: "{n:It stares|They stare} at the party’s feet. A pair of boots buys passage; the giver moves at half speed until shod again."
    things:
      cauldron:
        name: Cauldron
        text: The broth is useless to the living, but the dead count a flask of it as a ration. There is enough for two.
        cache: In the ash pit under the cauldron
      menu:
        name: Menu
        text: “Oxen. Horses. Cats. Drums. Harness. The quartermaster. Boots.” Only the last is not crossed out.
        nook: On the chimney ledge
  shot:
    name: Shot store
    sign: cold iron and rust
    empty: Cannonballs are piled in a *pyramid* higher than your heads, held by one wedge. The enemy’s shot is kept apart on a *shelf*, each ball with writing on it.
    occupied: "{Monsters} {n:stacks|stack} cannonballs in a *pyramid* higher than your heads, held by one wedge. The enemy’s shot is kept apart on a *shelf*, each ball with writing on it."
    peace: "{n:It|They} cannot set the top ball, and {n:demands|demand} help. The climber makes a Ref save, or the pyramid collapses; either way, all may pass."
    things:
      pyramid:
        name: Pyramid
        text: The balls are plain iron. Knock out the wedge, and everyone else in the room takes {rules.hazards.light} damage and falls, unless they make a Ref save. {noise}
        cache: Behind the pyramid
      shelf:
        name: Shelf
        text: "The balls read, in order: “Surrender.” “Surrender, dogs.” “Please surrender.” “What are you eating?” “We are sending a man with a letter.”"
        nook: On the shelf, behind the last ball
  surgery:
    name: Surgeon’s room
    sign: vinegar and singed hair
    empty: A copper *wire* dangles from the roof over a table with straps. Below it a dead frog kicks in a dish. The surgeon’s *daybook* lies open.
    occupied: "{Monsters} {n:sorts|sort} a basket of spare legs, testing each on a copper *wire* that dangles over a table. The good ones kick. The surgeon’s *daybook* lies open."
    peace: "{n:It announces|They announce} an inspection. Everyone must take off all armour and cough, which takes 2 turns. All are passed as nearly fit."
    things:
      wire:
        name: Wire
        text: "Gripping it does {rules.hazards.heavy} damage, and ends paralysis or restores one level drained tonight. It works once for each person. Each use tugs the cloud down: tick 4 boxes."
        cache: Under the surgeon’s table
      daybook:
        name: Daybook
        text: “The wire puts back what the cold hands take. Patients scream. The cloud is lower every time.”
        nook: Under the daybook
  cistern:
    name: Cistern
    sign: damp, and one frog
    empty: "An inch of green *water* covers the bottom of a great stone tank, with a frog in it. Three felt *cloaks* hang under a sign: “In case of fire”."
    occupied: "{Monsters} {n:guards|guard} a great stone tank, which holds an inch of green *water* and a frog. Three felt *cloaks* hang under a sign: “In case of fire”."
    peace: "{n:It warns|They warn} that the level must not drop. Pour in a skinful of water, and the party is taken for the relief column."
    things:
      water:
        name: Water
        text: It just soaks the cloaks. The frog is harmless, and the last in the valley.
        cache: In the tank’s dry inlet pipe
      cloaks:
        name: Cloaks
        text: For 12 turns a soaked cloak halves damage from guns, kegs, winch, rod and cage, but its wearer attacks at −1.
        nook: Behind the last cloak
  mill:
    name: Powder mill
    sign: a faint whimper
    empty: Two *millstones* stand on edge in a trough, with something bright caught under them. A *horn* on a peg is labelled “Finest. Rub on steel. Stand back.”
    occupied: "{Monsters} {n:pushes|push} two *millstones* round a trough, over something bright that whimpers. A *horn* on a peg is labelled “Finest. Rub on steel. Stand back.”"
    peace: "{n:Its|Their} ears are stopped with wax. To pass unseen behind the stones, one character makes a Ref save for all; failure starts the fight."
    things:
      millstones:
        name: Millstones
        text: "A scrap of the thunder is trapped there. A turn’s levering frees it to fly up and calm the cloud: untick 3 boxes. The powder in the horn then turns to soot."
        cache: Under the trough
      horn:
        name: Horn
        text: It holds three pinches of glowing powder. Rubbed on a weapon, a pinch adds {rules.hazards.heavy} damage to the next hit, and does {rules.hazards.slight} to the wielder.
        nook: On the peg with the horn
  countermine:
    name: Countermine
    sign: cold clay and deep silence
    empty: The walls here are raw clay. A *drum* stands on the floor with dried peas on its skin. A pair of enemy *boots* sticks out of an old roof fall.
    occupied: "{Monsters} {n:watches|watch} dried peas on the skin of a *drum*. The peas hop at your every step. A pair of enemy *boots* sticks out of an old roof fall."
    peace: "{n:It trusts|They trust} only the peas. Stand quite still for a turn, then crawl, and the peas say that nobody is there."
    things:
      drum:
        name: Drum
        text: Watch the peas for a turn in silence, and they show how many of the dead are in each adjoining room. The drum works only here.
        nook: Under the drum
      boots:
        name: Boots
        text: "They are good boots, and empty. Pulling them out brings down more clay: Ref save or {rules.hazards.light} damage."
        cache: In the loose clay by the boots
  naming:
    name: Naming chapel
    sign: a cradle creaking
    empty: A tiny bronze *cannon* lies in a rocking cradle, swaddled in ribbons. Beside it a *font* of gun oil is inscribed, “Name me, and I shall speak for you.”
    occupied: "{Monsters} {n:rocks|rock} a cradle, in which a tiny bronze *cannon* lies swaddled in ribbons. A *font* of gun oil is inscribed, “Name me, and I shall speak for you.”"
    peace: "{n:It awaits|They await} a godparent. Whoever names the cannon, and swears not to leave it behind, is family, and may lead everyone through."
    things:
      cannon:
        name: Cannon
        text: "It fills both arms. Once named, it has one shot, on command: {rules.hazards.grave} damage to one foe, Ref save for half. Until then it howls if put down. {noise}"
        nook: In the cradle, among the ribbons
      font:
        name: Font
        text: Dipping the cannon and naming it takes a turn. The oil left over fills two flasks.
        cache: Behind the font

pits:
  lid:
    hurdle:
      seen: "{Where}, the corner of a *wicker hurdle* pokes through the dirt."
      name: Wicker hurdle
      text: It bends under a pole. Sweeping shows its edges, and a way round.
    crater:
      seen: "{Where}, a *cannonball* is sunk in the floor, with cracks all round."
      name: Cannonball
      text: A prod sends it through. The floor beyond the cracks is sound.
    tent:
      seen: "{Where}, a captured *tent* is spread flat, pegged suspiciously tight."
      name: Tent
      text: It sags under a thrown stone. The ground outside the pegs is firm.
    glass:
      seen: "{Where}, lightning has melted the floor to *black glass*."
      name: Black glass
      text: A light held close shows the hollow beneath. Sliding over it lying down is safe.
  object:
    pistol:
      seen: An inlaid *pistol* lies on a stool, as if just put down.
      name: Pistol
      text: Lifting it springs the pit. A thread runs from the trigger through the stool, and can be cut. The barrel is solid wood.
    flask:
      seen: A *flask* marked “Officers only” stands on a ledge.
      name: Flask
      text: Lifting it springs the pit. It stands on a catch, which a knife blade will hold down. It is empty.
    match:
      seen: A smoking *fuse* runs into a small keg.
      name: Fuse
      text: Stamping on it or pulling it springs the pit. Watched for a round, it gets no shorter. The keg holds sand.
  below:
    plain: a caved-in sap
    spiked: a wolf pit set with broken pikes
    bottomless: a glassy shaft bored by lightning
    chamber: a buried casemate with one rusted gun
  way_out: A scaling ladder lies along the wall; raising and climbing it takes 2 rounds.

wrappings:
  coins:
    cap: in the lining of a musketeer’s cap
    pay: in a pay bag marked “Deceased”
  potions:
    bandolier: in a bandolier’s wooden flasks
    satchel: in a surgeon’s satchel
  scrolls:
    dispatch: in a sealed dispatch tube
    barrel: in a sawn-off musket barrel
  jewel:
    grenade: in a hollow grenade
    glove: in an officer’s glove
  chest:
    regiment: in an iron-bound regimental chest
    muskets: in a musket crate marked “Trophies”

secret_doors:
  ball: one embedded cannonball is polished; turn it
  sparks: sparks crawl along a hairline crack; push hard
  gabion: a wicker earth basket is empty; roll it aside

true_rumours:
  gunners: The sooty ones are mad about fire. They’ll take your lamp oil, so carry extra.
  musketeers: "One in a red coat called down to ask if I was the enemy. Say yes, and bring food: prisoners expect feeding."
  envoy: There’s a live Pole in there. He waves from a grating. Forty years he’s been listening to all their secrets.
  cloud: That cloud’s chain goes to a winch in the gatehouse. If ever it comes down, wind it back or run.
