names:
  thunder: The Temple of the Caged Thunder
  perun: Perun’s Powder House
  siege: The Shrine of the Long Siege
  oak: The Bastion of the Split Oak

approaches:
  trenches: Old siege trenches zigzag up the hill, full of nettles and helmets. The temple on top is so studded with cannonballs that it looks nailed together, and one small black cloud is moored above it.
  oaks: Every oak along the road has been split by lightning, all on the side facing the temple. As its squat towers come in sight, your hair lifts and blue sparks crawl along your blades.
  drought: It has not rained in this valley for years, and the dust tastes of sulphur. The temple’s gutters are cast as cannon, and the thunder that you hear comes from under the ground.

builders:
  gunners:
    text: The Tsar’s gunners decided that their trade was Perun’s, and that he had better be asked. They built the thunderer a fortress temple and brought each new cannon to be named.
    rumour: Gunners built it. They used to bring cannon there in ribbons, like babies to be named.
    found: A bronze fragment of a gun barrel bears raised letters.
    inscription: Elder Brother, we have learnt your trade without leave. Accept this house, and the first shot of every war.
  raid:
    text: Lightning killed a raiding khan at the very gate of a defenceless village. The survivors built Perun a temple on the spot, with walls thick enough to return the favour.
    rumour: It stands where the khan was struck. They found his boots, still in the stirrups.
    found: A half-melted helmet lies here, with words punched in its rim.
    inscription: Perun stood for us when we had no wall. If ever he is hard pressed, we shall stand for him.
  struck:
    text: Seven people who had survived lightning found the same fern-shaped scar on their backs. It was a ground plan, and they built it for Perun.
    rumour: No master drew that building. The plan came down from the sky, onto somebody’s back.
    found: A branching pattern is fused into the wall, with words beneath.
    inscription: We seven were written on, and have made a fair copy in stone. The eighth had the roof, but did not survive.

falls:
  siege:
    text: Besieged in the Troubles, the garrison begged Perun that the place should never fall while one of them stood. He keeps them standing, though the enemy went home long ago.
    rumour: They held out sixteen months on one month’s bread. The besiegers left when they worked out how.
    found: A muster roll is chalked on the wall.
    inscription: Day 480 of the siege. Killed, 300. Starved, 212. Present and fit for duty, 512.
  milled:
    text: The priests lured the god down an iron rod and ground him into gunpowder. What is left of him twitches underground, and every twitch jerks the dead to their feet.
    rumour: They made the best powder in the world for one year. That’s the year the storms stopped.
    found: A recipe is branded on the lid of a powder keg.
    inscription: Saltpetre, six parts. Charcoal, one. Perun, one. Grind wet, and stop your ears against the pleading.
  perjury:
    text: The garrison swore on their weapons to spare a surrendered town, then sacked it. Perun, who hears such oaths, lost his reason and has been killing them daily ever since.
    rumour: They swore by Perun and broke it. Once wasn’t enough for him, so he keeps getting them up again.
    found: A treaty lies here, with a hole burnt through each signature.
    inscription: If we harm one soul in the town, may our own swords cut us, and may it never be enough.

hooks:
  arrow:
    text: The village elder Prov offers {fee} gp for the thunder-arrow, a stone that brings rain. He means to keep it from the next village, which put up half the money.
    letter: We orphans of two villages bow to the ground. It is the third summer without rain; the rye is a finger high and the frogs have left. In Perun’s temple lies the thunder-arrow, a black stone as long as a hand, which our grandfathers washed when they wanted a storm. We have scraped together {fee} gp and supplies. Deliver it to Upper Dubki. There is no need to go round by Lower Dubki.
    signed: Prov, elder of Upper Dubki
    prize: The thunder-arrow is stuck point down in the floor here; wetted, it brings a storm within the hour.
  banner:
    text: Old Colonel Zhdan will pay {fee} gp for his regiment’s banner. He has a pension as the temple’s last defender, but left by a drain on the first night.
    letter: "Lads! You will have heard how I was carried senseless from Perun’s temple with eleven wounds. Our banner stayed behind: crimson, with a golden axe. I want to be buried in it. There is {fee} gp for the party that brings it out, and I shall see to supplies as a commander should. If you meet any of my old comrades, do not stop to talk. They were always terrible liars."
    signed: Zhdan Khrabrov, colonel, retired
    prize: The crimson banner stands upright here, stitched with the names of the dead and, under “Ran”, one more.
  powder:
    text: The Gunnery Office offers {fee} gp to learn what became of an inspector and the four hundred kegs he went to count. Its clerks sold the powder on paper years ago, and hope that there is none.
    letter: From the Gunnery Office, to persons without pipes. Inspector Loginov was sent to the temple of Perun to count the powder stored there, and took a candle. No explosion has been heard, so he is considered absent without cause. Find him and his figures. The fee is {fee} gp, with supplies over and above. Should the total differ from ours, you are to regard ours as correct and his as lost.
    signed: Secretary Tomilo Zapalov
    prize: Inspector Loginov is a shadow burnt on the wall here; his unharmed notebook says that all four hundred kegs hold sand.

false_rumours:
  flame: The whole place is packed with powder. One torch and you’re all in the next province. Go dark.
  metal: Lightning goes for anyone in iron there. Strip off your armour before you go in.
  flag: Carry a white rag on a stick. They’re soldiers, they respect a parley.
  acorn: Keep an acorn in your cheek and no ghost can draw the life from you.
  balls: The cannonballs there are gold, painted black to fool the enemy. Bring out all you can carry.

rulers:
  gunner:
    name: Gunner Gavrila the Scattered
    text: The master gunner, who burst with his favourite cannon and has never quite come back together. He drills the dead as gun crews.
    look: Pieces of a man hang in a cloud of powder smoke, roughly in order. One hand holds a glowing match, and an eye, some way off, takes aim.
    desire: One last target. Name a building and swear to chalk his mark on it, and he lets you go; lightning levels it within a week.
    tactics: He fires himself in a straight line at the farthest foe, with a roar. Next round he fights where he landed, then picks the farthest again.
    weakness: "He obeys gun drill. Shout, on successive rounds, “Swab!”, “Load!” and “Fire!”, an action each. At the last he bursts again: he takes 4d6 damage, and loses two actions gathering himself. It works once; a wrong order restarts the count."
    rumour: Gavrila the gunner commands there. We buried what we could find of him, but the rest stayed on duty.
    clues:
      drill:
        found: A drill is burnt along the shaft of a rammer.
        inscription: "Three commands, always in order: Swab! Load! Fire! A true gunner obeys them asleep, drunk or dead."
      flaw:
        found: An inquiry’s finding is wrapped round a jagged lump of bronze.
        inscription: Gavrila and the gun are now one, crack and all. If he is ever swabbed, loaded and fired, it will happen again.
      joke:
        found: A recruit has scribbled on the wall with a burnt match.
        inscription: Yelled “Swab!” at the master for a lark, and he shuddered. At “Load!” he swelled up. I dared not say the third.
  colonel:
    name: Colonel Dietrich the Unpaid
    text: A hired foreign officer whose contract runs until he is paid in full. He keeps the dead in excellent order, and draws his arrears in blood.
    look: An officer in a yellowed lace collar is adding up figures on the lid of a coffin. He bows and asks whether you come from the paymaster.
    desire: His back pay, now 90,000 roubles with interest. He gives passage to those who sign to present his bill at court.
    tactics: He salutes and disables the spellcasters first, by the book. He uses his gaze only to demand a surrender, and withdraws as mist for a round whenever flanked.
    weakness: "By his contract, any coin that he catches is an advance from a new employer. Toss him silver and say “Clause nine”: he must obey one order, lasting two rounds, though he will defend himself at −4. Each further order costs ten times more, starting at 10 gp."
    rumour: A foreign colonel holds the place. Lovely manners. He gives a receipt for every drop.
    clues:
      contract:
        found: One page of a contract lies under a rusted spur.
        inscription: Clause nine. While his pay is in arrears, the colonel shall take one order from anyone who advances him silver.
      catch:
        found: An orderly’s note is tucked into a lace cuff.
        inscription: He never lets a tossed coin fall, even in a duel. He only prays that nobody knows the number of the clause.
      sutler:
        found: A sutler has kept her accounts on the wall.
        inscription: "One silver kopeck and “Clause nine”: the colonel stood on one leg. The second time he wanted ten in gold."
  sapper:
    name: Trofim the Listener
    text: A sapper who was buried in his own countermine and lived on what dug towards him. He is blind, and knows every footstep in the temple.
    look: A clay-coloured man lies with one huge ear pressed to the lid of a coffin. He says how many you are, and whose heart is fastest.
    desire: Quiet. He lets the party tiptoe away, if they swear to stop the mill whose thumping he hears nine versts off.
    tactics: "Light is nothing to him: he goes for the loudest, metal armour first. His white eyes still charm, but to find a face he must ask a question and be answered."
    weakness: "Deafen him: rattle pebbles or coins in a helmet or pot. While someone spends each action on it, he cannot use his gaze, picks his target at random and attacks at −4."
    rumour: Don’t whisper your plans, not even here. Trofim is listening, down there, and he’s always hungry.
    clues:
      peas:
        found: Writing circles a split drumhead on the ground.
        inscription: Trofim could hear one pea stir on this drum. When the boy spilt a handful, he screamed and walked into a wall.
      hush:
        found: A dead soldier in felt-wrapped boots holds a note.
        inscription: "Creeping is useless: he hears the heart. We should have done the opposite, and never let up."
      helmet:
        found: A helmet half full of pebbles has words scratched on it.
        inscription: "A lantern against the Listener. Shake it hard: it shows you nothing, but puts him in the dark."

secrets:
  password:
    text: "The dead still keep the last night’s challenge: two knocks of weapon on stone, answered by “Oak” and then “Acorn”. Any group so answered takes the party for a patrol, and lets it cross the room if it touches nothing."
    rumour: They always knock twice before they go for you. It’s as if they were waiting for something.
    clues:
      knocks:
        found: A sentry’s order is cut into a halberd shaft.
        inscription: "Those without tongues shall challenge by two knocks. The answer is two words: the father, then the son."
      father:
        found: An oak leaf is carved in the wall, above a line of text.
        inscription: Tonight’s first word is Perun’s own tree. Patrols are to pass straight through and touch nothing.
      son:
        found: An acorn is knotted into a scrap of writing.
        inscription: So I do not forget the second word when they knock. The first is what it fell from.
  spark:
    text: "One clean spark of Perun is left, and he will lend it. Drive a blade into the temple floor, pour water on it and say “Strike, Elder Brother”: it counts as magic, +1, until it leaves the temple. He has enough for two blades."
    rumour: A ploughboy went in with a plain scythe, and they saw it shining blue through the walls.
    clues:
      rod:
        found: Words are fused into a patch of glassy floor.
        inscription: I am under you, what is left of me. Give me iron to climb, point down. I have strength for two.
      rain:
        found: A priest’s reminder is engraved on a dry flask.
        inscription: No thunder without rain. Wet the planted sword before you call on him.
      call:
        found: A battle cry is etched on a bladeless hilt.
        inscription: Stand me in the ground and say “Strike, Elder Brother”, and I shall bite even ghosts.
