names:
  barrows: The Horse Barrows
  fifty: The Mounds of Fifty Horses
  pasture: The Last Pasture
  women: The Stone Women’s Field

approaches:
  ring: For three days there is only feather grass. Then come the mounds, and round them a ring of dead horses, propped on stakes in mid-stride. Between two of the horses, a diggers’ ramp leads down into the nearest mound.
  women: A stone woman stands on every mound, with her back to you. Your own horses stop at a ring of dead ones on stakes, and will go no further. Ahead, a wheelbarrow track runs into a hole in the turf.
  camp: The diggers’ tents are empty, and feather grass has grown through the porridge pot. Dead horses on stakes ring the mounds, their tails streaming, though there is no wind. A row of spades points the way to a timbered hole.

builders:
  census:
    text: A king of the Horse People counted his riders by taking one arrowhead from each, and cast the heap into a cauldron. He liked the total so well that he had it buried with him, riders and all.
    rumour: Some old king counted all his people down there. He hated a figure to change, so he saw to it.
    object: a bronze arrowhead with a digger’s label
    inscription: One for each man, they tell us, and the big pot is made of the rest. Nobody was excused. Much like our own census.
  stallion:
    text: The Horse People believed that they were livestock, kept by a grey stallion. When he died they raised these mounds for him, and put in their king to hold his stirrup.
    rumour: The big grave is the horse’s. The king was only put in to muck out.
    object: a bone cheekpiece wrapped in an interpreter’s note
    inscription: "The pictures read thus: Here lies the Grey, who owned nine thousand people. He never struck one without cause."
  ambush:
    text: The Horse People never lost a war, because no enemy could find them. Pressed hard at last, their dying king had them all buried with him, to lie in ambush, and set stone women to watch for the foe.
    rumour: They’re not buried, they’re hiding. From the Persians, I heard. Nobody’s had the heart to tell them.
    object: a strip of horsehide with a digger’s scrawl
    inscription: One of them asked me if Darius had gone past yet. I said I had not seen him. He said to keep my voice down.

falls:
  shares:
    text: Forty Muscovite gold-diggers tunnelled from mound to mound all summer. On the night before the share-out, each crept off and loosened one prop, to make the shares larger.
    rumour: Forty went digging, close as brothers. Every one of them told his wife he’d be coming home alone.
    object: a sawn-off prop end with sums on it
    inscription: Among forty, a hatful each. Among twenty, two hats. Among one… Why is everybody carrying a saw?
  tithe:
    text: The governor took a tithe of all grave gold, and shut the diggers in until they should find enough. They dug on long after they starved, and woke the owners.
    rumour: The governor said they could come out when they’d paid. Then he was posted elsewhere.
    object: a petition written on a spade blade
    inscription: We, your orphans, have been dead since Lent, and the locals have got up. We beg for more time to pay.
  toast:
    text: Gold-diggers broke in, found the dead king’s own wine still sealed, and drank his health. Whoever shared that jar was to share his grave. They left not a drop, and the whole household rose to make room.
    rumour: It wasn’t the digging that did for them. They found something two thousand years old, and drank it.
    object: a wine jar’s handle with a note scratched on it
    inscription: Thick as tar, but it goes down. Said “Your health” to the old fellow in the log. Somebody said “And yours.”

hooks:
  comb:
    text: The Dutchman Van der Bult offers {fee} gp for a gold comb from the barrows, for a cabinet of rarities in Amsterdam. He has already sold it there twice.
    letter: Esteemed ruffians! I am told that in the horse graves lies a comb of gold, with three small warriors fighting on top. Your countrymen would melt it for a tooth. I give {fee} gp and supplies, so that it may lie in Amsterdam under glass and be understood. Do not wash it, do not straighten it, and I implore you, though I have seen your beards, do not use it.
    signed: Nicolaas van der Bult, lover of antiquity
    prize: The gold comb is here. The three warriors on its back are slowly fighting, and only a collector would pay much for it.
    answers: Whoever combs with it gets three tiny sword cuts and a perfect parting. If it has been used or washed, the Dutchman groans, but pays in full.
    seen: A gold *comb* is caught in a thick grey horsetail that grows straight out of the wall.
    name: Comb
    catch: The hair grips it, and regrows faster than it is cut or burnt. It is the tail of the stallion in room {room.king}, as any of the dead will say.
    release: Comb the stallion’s mane with bare fingers for 2 rounds, risking one kick. He sighs, and far off his tail lets the comb go.
    delivered: The Dutchman pays, and asks for a map, offering half as much again. If he gets one, three hundred diggers come in spring, and no mound is left.
  foal:
    text: The Kalmyk herdswoman Bayrta offers {fee} gp for a white foal that followed a neighing into the mounds. It is promised to her khan, and her son is the pledge.
    letter: The interpreter writes what I say. My white foal heard horses under the ground and went to them. He has one black ear. My people do not go into graves, but I hear that yours do little else. Bring him out alive and take {fee} gp; supplies I give now. The khan expects him at the new moon, and has my son to remind me. Do not let him eat anything down there.
    signed: Bayrta, her horse brand
    prize: The white foal stands here, alive and unafraid. He follows anyone who offers a ration.
    answers: He fits every tunnel and dodges all harm. Grave hay has cost him his shadow. He will carry the first person who mounts him off for ever, as the dead gladly warn. Nothing cures either.
    seen: A live white *foal* with one black ear is chewing a wisp of very old hay.
    name: Foal
    catch: A hobble of grave grass, which nothing cuts or burns, keeps him here. The dead king in room {room.king} holds its other end, as any of the dead will say.
    release: A grass cord runs from the king’s fist into the floor. Prising his fingers open takes 2 rounds, and the foal’s hobble falls off.
    delivered: Bayrta pays, sees that he has no shadow, and begs for silence. If warned, the khan keeps her son. If not, the foal carries off the khan’s daughter.
  husband:
    text: Avdotya, a digger’s wife, offers {fee} gp for her husband Yeroshka, alive or dead. The money comes from the man who hopes to be her next.
    letter: My husband Yeroshka went to the mounds to look for his brother Potap’s crew, and for whatever they had dropped. Now I am neither wife nor widow, and a respectable chandler cannot wait for ever. You will know him by his boots, one red and one black. Bring all of him home, alive or dead, and have {fee} gp and supplies. If he is only nearly dead, there is no need to hurry on my account.
    signed: Avdotya, wife for the present
    prize: Yeroshka is here, alive, stuck head first in a hole. He has lived on roots and seepage, and asks whether his wife is worried. No blast or falling roof harms him there.
    answers: Once free, he comes gladly, and hides from fights. He will not believe in the chandler. If he meets Potap’s skull, the brothers weep, then quarrel over three roubles; Potap refuses to leave the barrows.
    seen: A pair of *legs* sticks out of a hole in the wall, in one red boot and one black, kicking.
    name: Legs
    catch: The mound grips him as a thief, alive or dead, and closes faster than anyone digs. He shouts that his fine must be paid to the king, in room {room.king}.
    release: Any coin in the king’s mouth pays Yeroshka’s fine, and the mound lets him go. Prising the waxed jaws open takes 2 rounds.
    delivered: Avdotya pays either way. Yeroshka, if alive, sees her face and begs to be sworn dead. If he is, she weds the chandler; otherwise both men take to drink.

false_rumours:
  shoe: Carry a horseshoe and they’ll take you for a horse. They never hurt a horse.
  fern: Blue lights burn over the safe tunnels. Follow them and you can’t go wrong.
  women: Kiss a stone woman on the way in, and no roof can fall on you.
  foot: They’re riders, they can’t fight on foot. Down below they just lie there and swear.
  tongue: The old ones don’t know a word of Russian. Say what you like in front of them.

situation: The dead Diggers have stolen the bridle of the king’s stallion, and the dead Herdsmen drink from the skull of the Diggers’ foreman. Neither side will give way. The king’s Ninth Wife only wants a divorce. Overhead, fifty dead horses are working loose from their stakes; by dawn they will have trampled the mounds flat.

side_way: An older robbers’ hole opens in another mound. A turn’s walk round the field shows marmots using it.

rooms:
  cut:
    name: Diggers’ cut
    sign: night air, wormwood
    empty: The ramp ends in a stone chamber. A *stone woman* has sunk through its roof and stands upright, holding an empty cup to her belly. Beside her, an upended *wheelbarrow* props a cracked slab.
    occupied: "{Monsters} {n:rolls|roll} knucklebones at the feet of a *stone woman*, who has sunk through the roof holding an empty cup. Beside her, an upended *wheelbarrow* props a cracked slab."
    peace: "{n:It wants|They want} a game, and {n:lets|let} players pass, win or lose. One character stakes their best weapon, and keeps it 4 in 6."
    things:
      woman:
        name: Stone woman
        text: "Her cup is stained brown. Filled with a character’s blood ({rules.hazards.light} damage), it drains, and she clicks her tongue at the horses: untick 2 boxes. She drinks only twice."
        nook: In the crook of the stone woman’s arm
      barrow:
        name: Wheelbarrow
        text: "It is all that holds the slab up. Pulled out, by hand or rope, it drops the slab: {rules.hazards.heavy} damage to all within 10 ft, Ref save for half. Nothing is blocked. {noise}"
        cache: In loose earth beside the wheelbarrow
  wives:
    name: Wives’ chamber
    sign: coriander, a woman swearing
    empty: A crop-headed dead *woman*, blue with tattoos, sits on the edge of a log coffin, swinging her foot. Beside her, eight withered *queens* lie properly in a row, in headdresses a yard high.
    occupied: "{Monsters} {n:points|point} sternly at an empty log coffin. A crop-headed dead *woman*, blue with tattoos, is explaining where it can be put. Beside her, eight withered *queens* lie properly in a row."
    peace: "{n:It only wants|They only want} her lying down, as is decent. She will do it for a turn, if a character lies in beside her and gossips."
    things:
      woman:
        name: Woman
        text: This is the Ninth Wife. She talks to anyone, comes along if invited, and never swears at whoever asks her name (Api). The camps never touch her.
        cache: Behind the empty log coffin
      queens:
        name: Queens
        text: They never move or fight, but they disapprove. Their finery is painted wood. Taking any sets all eight shrieking for their husband, once. {noise}
        nook: Under the eldest queen’s head
  shares:
    name: The share-out
    sign: tobacco, sums being disputed
    empty: Forty little *heaps* of potsherds are laid out on the floor, each guarded by a spade. Over them, from a pit prop, hangs a bronze *bridle* with reins of black hair. It is champing its own bit.
    occupied: "{Monsters} {n:counts|count} potsherds into forty *heaps*, {n:loses|lose} count, and {n:starts|start} again. Overhead, from a pit prop, hangs a bronze *bridle* with reins of black hair. It is champing its own bit."
    peace: "{n:It demands|They demand} an honest outsider to check the count. That takes 2 turns, and anyone who calls the potsherds worthless is attacked."
    things:
      heaps:
        name: Heaps
        text: The Diggers see gold in them. Kicking two heaps together makes any Diggers here lose a round in sorting them, once.
        cache: Buried under the largest heap
      bridle:
        name: Bridle
        text: The Herdsmen want it. The reins are the Ninth Wife’s braids. Taken or cut without leave, it always neighs, and all Diggers then attack on sight. {noise}
        nook: In a split in the pit prop
  feast:
    name: Funeral feast
    sign: sour milk, a drunken hiccup
    empty: Saddles ring a huge *cauldron*, cast from arrowheads, with the barbs still showing. In it floats a *skull cup* with a ginger beard, hiccuping and trying to count to forty.
    occupied: "{Monsters} {n:drinks|drink} to the king beside a huge *cauldron*, cast from arrowheads and still barbed. The *skull cup* has a ginger beard, and objects in Russian each time it is dipped."
    peace: "{n:It holds|They hold} out the cup. If one character drains it from the cauldron and praises the king’s horse, all are guests and may pass."
    things:
      cauldron:
        name: Cauldron
        text: "Mare’s milk, two thousand years sour. A drinker makes a Fort save or is drunk for 6 turns: −2 to hit. Either way, nothing can frighten them until sunrise."
        cache: Behind the cauldron
      skull:
        name: Skull cup
        text: This is Potap, who begs to rejoin his Diggers. Carried off, except in a swap, he bellows a song of freedom, even gagged, and all Herdsmen then attack on sight, allies or not. {noise}
        nook: Knotted into the skull cup’s beard
  king:
    name: The king’s chamber
    sign: larch resin, a snort
    empty: A dead grey *stallion* in an antlered mask strains against the stakes that hold him upright. At his hooves a small, waxen *king* lies in a hollow log. One bowed *post* bears most of the roof.
    things:
      stallion:
        name: Stallion
        text: He stays on his stakes, and nothing harms him. Bridling him takes an action, and a Ref save against his kick ({rules.hazards.heavy} damage); either way it is on for good. An uncut bridle stops the clock; a cut one unticks 4 boxes.
      king:
        name: King
        text: He never stirs, and is very light. Held as a shield, he gives all the dead −4 to hit his bearer, but falls apart in 3 rounds. All Herdsmen, even allies, then attack on sight.
        cache: Beneath the king’s log
      post:
        name: Post
        text: It has AC 9 and 10 health; spells harm it too. Its fall does {rules.hazards.heavy} damage to everyone here, even the bodiless, Ref save for half. The king and stallion are unharmed, and nothing is buried or blocked. {noise}
  decoy:
    name: Splendid tomb
    sign: dry dust
    empty: A splendid stone *coffin* lies open. Inside is a carved hand, making a rude sign. The *wall* above is covered in remarks, in eleven alphabets.
    occupied: "{Monsters} {n:waits|wait}, shaking with glee, for you to look into a splendid stone *coffin*. The *wall* above it is covered in remarks, in eleven alphabets."
    peace: "{n:It lives|They live} for the visitors’ disappointment. A turn of searching the coffin and cursing bitterly is enough; laughter starts the fight."
    things:
      coffin:
        name: Coffin
        text: It was built to disappoint robbers. The stone hand inside, thumb between two fingers, is all that was ever laid in it.
        cache: Behind the coffin, where no robber looked
      wall:
        name: Wall
        text: "Twenty centuries of robbers have signed it. The only Russian reads: “Nothing here. In the real one, don’t lean on the post.”"
        nook: In a chink below the last remark
  marmots:
    name: Marmot town
    sign: musk, a sharp whistle
    empty: The walls are riddled with *burrows*. A fat, live *marmot* sits up in the largest, like a customs officer, and looks from your food bag to you.
    occupied: "{Monsters} {n:gropes|grope} shoulder deep in the *burrows* that riddle the walls. From the highest, a fat, live *marmot* looks on, holding a dead man’s finger."
    peace: "{n:It wants|They want} the finger back. The marmot trades it for two rations, and then goes to bed for the night."
    things:
      burrows:
        name: Burrows
        text: They are too narrow to enter, but reach every mound. A turn with an ear to them tells which neighbouring rooms have the dead in them.
        cache: Deep in the lowest burrow
      marmot:
        name: Marmot
        text: He never fights. For two rations he rides along, and whistles the next time that the party would be surprised, preventing it; then he bolts. Threatened, he sets the whole town whistling. {noise}
        nook: In the marmot’s bedding
  choke:
    name: Choked gallery
    sign: rotten eggs, a faint cheep
    empty: Yellow *vapour* lies on the floor, waist deep, and your flames turn blue above it. In a cage hung from the roof, a live *quail* is standing on tiptoe.
    occupied: "{Monsters} {n:wallows|wallow} to the waist in yellow *vapour*, as in a bathhouse, and {n:invites|invite} you in. Your flames turn blue above it. A live *quail* stands on tiptoe in a hanging cage."
    peace: "{n:It thinks|They think} it rude to stand. Everyone must duck under once in greeting, and make the vapour’s save."
    things:
      vapour:
        name: Vapour
        text: "It thins at the exits. Whoever ducks into it makes a Fort save or takes {rules.hazards.slight} damage. A dropped flame explodes it, once: {rules.hazards.heavy} damage to everyone here, Ref save for half. {noise}"
        cache: On the floor, hidden by the vapour
      quail:
        name: Quail
        text: The diggers kept him to test the air. Carried along, he cries out a turn before each step of the clock. His cage takes up a hand.
        nook: On top of the quail’s cage
  steam:
    name: Hemp bath
    sign: sweet smoke
    empty: A little felt *tent* stands on six poles, leaking sweet smoke. Through the flap you see a *brazier* of red-hot stones, and a bag of seeds. Handprints on the felt wave at you.
    occupied: "{Monsters} {n:howls|howl} with pleasure, head first in a little felt *tent* that leaks sweet smoke. Through a rent you see a *brazier* of red-hot stones, and a bag of seeds."
    peace: "{n:It notices|They notice} nothing while the smoke lasts, but the smoke is thinning. Feeding the brazier takes a Ref save; failure starts the fight."
    things:
      tent:
        name: Tent
        text: "A turn inside heals 1d6, once each. The bather then makes a Will save, or believes for 6 turns that they are a horse: they fight normally, but cannot speak or cast."
        cache: Beneath the tent’s felt floor
      brazier:
        name: Brazier
        text: The bag holds one spare handful. Thrown on any fire, it makes the dead in that room stand and sniff for a round. The living make the tent’s Will save.
        nook: Under the bag of seeds
  stalls:
    name: Buried stable
    sign: old leather, shifting hooves
    empty: Ten dried *horses* stand in stone stalls, masked as stags and griffins. Their heads turn to follow you. A bone *currycomb* hangs on a peg, and every horse looks from you to it.
    occupied: "{Monsters} {n:offers|offer} handfuls of dust to ten dried *horses*, masked as stags and griffins. The horses turn their heads away, towards a bone *currycomb* on a peg, and then towards you."
    peace: "{n:It is|They are} ashamed that the horses will not eat, and {n:asks|ask} for real food. Five rations buy passage."
    things:
      horses:
        name: Horses
        text: "They never leave their stalls or fight. Grooming all ten takes 2 turns. Whoever did it smells right: the stallion in room {room.king} and the herd outside never harm them."
        cache: At the back of the last stall
      comb:
        name: Currycomb
        text: Only one character can groom at a time. If it is carried off, the horses kick their stalls. {noise}
        nook: On the currycomb’s peg
  wagon:
    name: Wagon grave
    sign: axle grease, a creak
    empty: A six-wheeled *wagon* with a felt house on it stands at the top of a stone slope, all packed for a journey. One painted *chock* holds it. The wheels keep trying.
    occupied: "{Monsters} {n:stands|stand} at the foot of a stone slope, loading and unloading the same bundle. At the top, a six-wheeled *wagon* strains against one painted *chock*."
    peace: "{n:It|They} cannot set off without knowing the way, and {n:asks|ask} for a map to keep. Any will do, even the patron’s sketch."
    things:
      wagon:
        name: Wagon
        text: It is packed with rotten felt and one sound wicker shield. The shield is ordinary, but stops one falling stone, slab or post, and breaks.
        cache: Lashed beneath the wagon’s rear axle
      chock:
        name: Chock
        text: "A kick frees it, or a missile that hits AC 7. The wagon runs down everyone at the slope’s foot, once: {rules.hazards.heavy} damage, Ref save for half. Its load survives. {noise}"
        nook: In the wheel rut beside the chock
  carpet:
    name: Frozen chamber
    sign: bitter cold
    empty: A wall of clear *ice* fills one corner. Inside it a red *carpet* hangs on its loom, unfinished. Tiny woven horses are moving round its border, and in the centre are figures like you.
    occupied: "{Monsters} {n:peers|peer} into a wall of clear *ice*, where a red *carpet* hangs unfinished on its loom. Woven figures like you are just coming in at its edge, and woven dead are turning round."
    peace: "{n:It does|They do} whatever the carpet shows. Hold still for a turn in the cold ({rules.hazards.slight} damage each), and the carpet shows the party passing."
    things:
      ice:
        name: Ice
        text: Melting a way to the carpet takes 2 turns and a flask of oil. Hacking through takes a moment, and the whole wall crashes down harmlessly. {noise}
        cache: Frozen a hand’s depth into the ice
      carpet:
        name: Carpet
        text: It weaves tonight as it happens. Its last thread can be drawn out and kept. Snapping the thread undoes the round just played, for everyone, once. The snapper’s hair turns white.
        nook: On the loom’s ledge, outside the ice
  sword:
    name: The sword’s mound
    sign: rust and brushwood
    empty: An ancient iron *sword* stands point upwards on a great stack of *brushwood*. Its blade is wet and red. It turns slowly, like a weathercock, to point at the healthiest of you.
    occupied: "{Monsters} {n:wrings|wring} a dry wrist over an iron *sword*, set point upwards on a stack of *brushwood*. Nothing comes out. The sword leans slowly towards the healthiest of you."
    peace: "{n:It has|They have} no blood left for the sword, and {n:asks|ask} for some. One offering, which earns the giver nothing else, buys passage."
    things:
      sword:
        name: Sword
        text: "Whoever cuts an arm on it ({rules.hazards.heavy} damage) sees their own weapon redden: its next three hits do an extra {rules.hazards.light} damage. It works once each. Pulled out, the sword crumbles to rust."
        nook: Tied to the sword’s buried hilt
      brushwood:
        name: Brushwood
        text: "It is tinder dry, and will make a dozen torches. If the stack is lit, smoke fills the room for 3 turns: Fort save on entering, or {rules.hazards.slight} damage."
        cache: In a hollow under the brushwood
  wax:
    name: Embalmer’s chamber
    sign: honey and aniseed
    empty: A *vat* of warm wax bubbles beside a stone table. On the table lies a practice *dummy* of horsehide, stuffed with aniseed and stitched up many times.
    occupied: "{Monsters} {n:stirs|stir} a *vat* of warm wax and {n:sizes|size} you up with a knotted cord. On a stone table lies a much-stitched horsehide *dummy* in a wax coat."
    peace: "{n:It asks|They ask} who is next. One volunteer for the vat is enough, provided that the volunteer lies still and is carried out."
    things:
      vat:
        name: Vat
        text: There is wax for two. A dip scalds for {rules.hazards.slight} damage and takes a turn to set. The coat stops the next draining touch, and cracks off. Until then, fire does its wearer double damage.
        cache: Behind the vat
      dummy:
        name: Dummy
        text: "A black, withered handprint lies on its wax. Beneath the print the hide is as fresh as new: the wax kept the touch of the dead out."
        nook: Sewn into the dummy’s belly

camps:
  first:
    name: Diggers
    mark: in {n:a clay-caked smock|clay-caked smocks}
    text: A crew of Muscovite grave robbers. They know that they are dead, but nobody is going anywhere until the takings have been fairly shared.
    speaker: Grishka Half-Spade, who bites everything to test it
    wants: The skull of their foreman Potap, now a cup in room {room.feast}. Only he can divide by forty.
    asks: Bring back Potap, and buy into the crew with one weapon, magic if the party has any. Potap breaks it into forty equal shares on the spot.
    gives: "They give up the bridle. Once, when a character stamps three times (no action), they undermine any one foe: for 2 rounds it cannot move, and attacks on it have +4. Herdsmen attack on sight."
    peace: "{n:It asks|They ask}, “Whose crew?” Answer “Potap’s”, the name stitched on every smock, and dig for a turn."
    ending: Potap’s accounts outlast everything. Each autumn the party is sent its share, one potsherd, and the governor’s men come to tax them as grave robbers.
  second:
    name: Herdsmen
    mark: in {n:a tall felt cap|tall felt caps}
    text: The king’s riders, strangled to attend him and proud of it. They have learnt Russian from the Diggers, and pity anyone who walks.
    speaker: Old Skil, who checks your teeth before he talks
    wants: The bridle that the Diggers hung up in room {room.shares}. Only the living can put it on the stallion in room {room.king}, to quiet the herd.
    asks: "Bring them the bridle, reins uncut, and pay for its theft with one character’s finger: −1 DEX for good. Then they lend it back, for the stallion."
    gives: "They make the party blood kin: until sunrise, damage to one character may be shared among willing companions in sight. Drain may not. The Diggers attack on sight."
    peace: "{n:It asks|They ask}, “Did your horse die?” and {n:nicks|nick} an ear in sympathy. All must do likewise, every time: {rules.hazards.slight} damage."
    ending: "The finger is buried with honours. The Kalmyks know that mark: they feast its bearer as kin, and expect help in every feud."

figure:
  name: The Ninth Wife
  text: She was married to the king at seventeen, three days after his death. If attacked, she lies down and is a corpse until the attackers have gone.
  voice: Regal, but all her Russian comes from the Diggers. “We are graciously pleased to see you, you sons of bitches.”
  wants: "A divorce: cut her braids, now the bridle’s reins, in room {room.shares}. A cut bridle cannot stop the herd, so she accepts an oath to cut them once it stops."
  knows: The herd will bring the roofs down by dawn. Blood in the stone woman’s cup slows it, and bridling the stallion stops it. She knows each camp’s wish and custom, and suggests a swap.
  offers: For the oath, her tattooed stag moves to someone’s arm. Once, as an action, it carries the party and companions, laden, to any room already visited, or beyond the herd.
  ending: Divorced and still whole, Api takes up driving post horses, and shocks the other drivers. Cheated, she follows the party about, swearing.

clock:
  name: The herd breaks loose
  text: The dead horses overhead, which nothing can harm, start circling. Blood in the stone woman’s cup in room {room.cut} wins time. The uncut bridle, put on the stallion in room {room.king}, stops them.
  steps:
    stamp:
      seen: Overhead, stakes crack one after another. Fifty horses stamp, and earth trickles down your neck.
      text: "The roofs are loosening. From now on, each noise or fight also drops one stone on a random character: Ref save or {rules.hazards.slight} damage."
    walk:
      seen: Slow hoofbeats go round above you. Dust sifts from every joint and hangs in the air.
      text: Everything beyond 10 ft is blurred but visible. Missiles at it have −4 to hit.
    trot:
      seen: The hoofbeats quicken to a trot. Props snap in the tunnels, like knuckles.
      text: The tunnels sag, and must be dug clear. Each new room or walk back ticks an extra box.
    canter:
      seen: The herd is cantering. The slabs jump in their beds, and your teeth click in time.
      text: "Until the herd stops, characters leaving on foot must dash through it: {rules.hazards.heavy} damage, Ref save for half."
    gallop:
      seen: The gallop becomes one long roar. The ring is closing in, and the roof bows like a hammock.
      text: In 4 turns the mounds fall, unless the herd is stopped. Anyone inside makes a Fort save or dies; survivors dig out in a day, empty-handed.

what_ifs:
  both:
    plan: Bridle the stallion, then cut the reins
    text: It takes an action. The herd stays quiet, and the Ninth Wife has her divorce. But, as she warns beforehand, all Herdsmen then attack on sight, allies or not.
  swap:
    plan: Arrange a swap between the camps
    text: For the weapon the Diggers hand over the bridle, and for the finger the Herdsmen hand over Potap. Nobody attacks meanwhile. Once both are delivered, both camps are allies, give their rewards and lend the bridle. Cheating turns both hostile.
  fake:
    plan: Make new reins, or offer another skull
    text: Mended reins count as cut. The Diggers ask any skull to divide by forty, and attack when it cannot.
  divide:
    plan: Divide by forty themselves
    text: The Diggers check the sum for a turn and get another answer. They trust only Potap, in person.
  dig:
    plan: Dig in from above, or tie down the herd
    text: The slabs cannot be dug through tonight. Before the clock’s step 4, staking the horses down takes a turn outside and unticks 4 boxes, once.

fled: Unless the herd was stopped, it tramples the mounds flat by dawn and runs loose, luring away every horse from here to Tobolsk.

slipped: If the herd was stopped, the mounds stand. If not, they are flat by dawn, and the herd lures away every horse from here to Tobolsk.

relic:
  name: The Grey’s Bit
  text: A bronze bit, green and well chewed. Put between the jaws of any horse’s skull after sunset, it raises a tireless riding horse until dawn. The horse never fights, and stops at every grave mound to pay its respects.

pits:
  lid:
    felt:
      seen: "{Where}, a *felt rug* embroidered with swans sags in the centre."
      name: Felt rug
      text: Lifting a corner shows the hole. Its pegged edges are firm enough to walk on.
    bark:
      seen: "{Where}, sheets of *birch bark* show through a thin scatter of earth."
      name: Birch bark
      text: It roofs an older grave, and a pole goes through. The log beside it holds.
    trial:
      seen: "{Where}, three rotten *planks* lie side by side, one marked with a chalk cross."
      name: Planks
      text: They bend underfoot. The hole is narrow enough to jump.
    roots:
      seen: "{Where}, the floor is a mat of white *roots*, stirring in a draught."
      name: Roots
      text: A light shows emptiness beneath. They bear one person at a time, crawling.
  object:
    stag:
      seen: A shining *stag* the size of a hand stands on a peg.
      name: Stag
      text: Lifting it springs the pit. A sinew runs from its hoof into the floor, and can be cut. It is wood, faced with mica.
    spade:
      seen: A new *spade* stands upright in the floor, a cap on its handle.
      name: Spade
      text: "Moving it springs the pit: its blade wedges a slab, as brushing away the earth shows. The cap can be lifted off safely."
    quiver:
      seen: A painted *quiver* hangs from the roof on a taut thong.
      name: Quiver
      text: A pull springs the pit. The thong runs on over a beam and down the wall. The arrows crumble at a touch.
  below:
    plain: a diggers’ trial shaft that found nothing
    spiked: a horse pit set with sharpened stakes
    bottomless: a crack in the steppe, breathing cold
    chamber: a servants’ grave, lined with larch logs
  way_out: A notched log leans against the wall; climbing out takes 2 rounds.

wrappings:
  coins:
    footcloth: in a digger’s knotted footcloth
    hoof: in a hollowed hoof
  potions:
    skin: in a slit kumiss skin
    nosebag: in a nosebag of chaff
  scrolls:
    quiver: in a birch-bark quiver
    bone: in a horse’s hollow shin bone
  jewel:
    loaf: in a digger’s stale loaf
    fur: in a pouch of leopard fur
  chest:
    bags: in a pair of embroidered saddlebags
    log: in a hollow larch log

secret_doors:
  deer: one carved deer faces backwards; push its antlers
  clay: fresh clay bears a palm print; shove there
  hair: horsehair sprouts from a joint; pull it

true_rumours:
  diggers: That’s Potap’s crew down there. Say you’re Potap’s too, dig a bit, and they’ll not look twice.
  herdsmen: If one in a felt cap asks after your horse, say it died, and nick your ear. They’re soft about horses.
  wife: There’s a painted girl down there who swears like a carter. Ask her name; she likes that.
  herd: Those staked horses have moved since Sunday. If they start up, give the stone woman a cup of blood.

rulers:
  cupbearer:
    name: Spargapis the Cupbearer
    gender: m
    text: The king’s taster, who sampled so many poisons that strangling did not take. His people drank from their horses’ veins on long rides, and he thinks of visitors as remounts.
    look: A plump, rosy man with a cord round his neck wipes a drinking horn on his sleeve. He sniffs the air in your direction, and names the year of your birth.
    desire: A fresh vintage, served in a proper cup.
    voice: He purrs like an innkeeper. “Novgorod, on the mother’s side? A wet year, but it travels well.”
    terms: "Fill Potap’s skull, from room {room.feast}, with blood: each character loses half their present health. He keeps the cup; both camps turn hostile. He stops the herd and gives the prize, not the hoard."
    spent: If Potap is smashed or given to the Diggers, he uses his horn. He takes the same blood, and all the party’s potions and magic items. Neither camp is offended.
    provoked: He is refused, or anyone touches the stallion, the king, the post or the prize before paying. Even paid, he guards the hoard.
    what_ifs:
      holy:
        plan: Hold out holy water or poison for him
        text: Any liquid counts for his weakness, but only holy water has its own effect too. Poison just pleases him.
    tactics: "In round 1 he gazes at the strongest, and bids them stand aside. Then he tries a new victim with each attack, sipping and commenting. He keeps his back to the post: a melee attack that misses him rolls its damage against the post."
    weakness: Spend an action holding out any liquid, saying “For the king”. He loses his next action coming to taste it. It works twice, with different liquids; after the second he is sick, and never regains health again.
    rumour: There’s a fat one down there who only takes a sip. Very polite. He sipped my cousin for a week.
    clues:
      oath:
        object: a horn rim with an interpreter’s tag
        inscription: "The cupbearer’s oath: whatever is held out with the words “For the king”, I shall drop everything and taste."
      oil:
        object: an empty oil flask with a note in its neck
        inscription: The fat one had me by the throat. I held up my lamp oil and said “For the king”. He drank it! I ran.
      mix:
        object: a digger’s wooden mug, carved with advice
        inscription: Say “For the king” and the taster must drink. Never the same twice. After kvass and tar his cuts stopped closing.
    camps: He gives orders to the Herdsmen in the king’s name, and found the Diggers coarse. A cave-in would only let him travel.
    hint: Hand that leech anything wet and say “For the king”. He must taste it. Two different drinks, and he pukes.
    warning: If he falls, every poison that he ever tasted drains into the wells, and the Kalmyks lose their pasture.
    coffin: It is a wine jar, sunk under the cauldron in room {room.feast}. Two can shift the cauldron, and once he is beaten no Herdsman interferes.
    slain: The clock runs on, but the camps yield the bridle. Unstopped, the herd flattens the mounds. Every poison that he ever tasted drains into the ground. The wells go bitter for forty versts, and the Kalmyks lose their summer pasture.
    bargain: The party takes the prize, and he stops the herd. He could taste where they were born. By winter a plump foreigner keeps a tavern there. Their relatives look pale, and speak well of him.
  queen:
    name: Zarina Who Never Dismounted
    gender: f
    text: The king’s mother, who was born in the saddle and vowed never to touch the ground. Being buried in it has put her in a lasting rage.
    look: A tiny old woman on a mare of blowing dust rides straight out of the wall. Her saddlecloth is sewn from scalps, and she is looking at your hair.
    desire: One more war, with the dead herd for her army.
    voice: She shouts, as if across a valley. “Walkers! Does no one ride any more? Then who is there to conquer?”
    terms: Bring the bridle from room {room.shares}, uncut, for her own mare. She gives the prize and the hoard. Both camps turn hostile. She boasts that she will lead the herd against Russia.
    spent: If the bridle is cut or destroyed, she keeps the hoard and plaits another from scalps. Each character loses half their present health, and is bald for good.
    provoked: She is refused, or anyone touches the king or post, or starts to free the prize, before paying. Paid or not, she attacks whoever bridles the stallion or steals the hoard.
    what_ifs:
      war:
        plan: Talk Zarina into another war
        text: She will ravage any real land that they name, and tell it who sent her. One Russian fort still burns on her way. Her price stands.
    tactics: "Mare and rider are one creature. She gallops to a new foe for each attack, beginning with whoever stands furthest from the rest. Once, when three foes close on her, she rides them down instead: each makes a Ref save or takes {rules.hazards.light} damage."
    weakness: Unhorse her. Two characters spend their actions holding a rope, or knotted belts, taut at knee height. Her mare jumps it at once, and falls. For 2 rounds the queen lies on the ground, with AC 9, and can do nothing; then she remounts. It works once.
    rumour: An old woman rides through the mounds at night. Not between them. Through.
    clues:
      plaque:
        object: a belt plaque of a falling rider, with a label
        inscription: "Shows how the old queen died: two boys, one rope, knee high. They say her mare still cannot leave a rope alone."
      line:
        object: a piece of measuring cord with a note
        inscription: Two of us had the cord stretched low when the hag rode in. Over she went! On the ground her touch is nothing.
      law:
        object: a horse’s shoulder blade with a decree, translated
        inscription: No two persons shall stretch a rope before the queen’s mare. The queen’s strength is in the saddle. The queen has never fallen.
    camps: "The Herdsmen are terrified of her, and she hunts the Diggers for exercise. She wants the herd loose: it is her army."
    hint: Two of you stretch a rope, knee high. Our mother-in-law’s nag must jump it, and on the ground the old cow’s nothing.
    warning: Only fear of her keeps the raiders off this steppe. If she falls, Russian villages will burn.
    slain: The clock runs on, but the camps yield the bridle. Unstopped, the herd flattens the mounds. Fear of her had kept raiders off this steppe for two thousand years. Next summer they cross it, and burn three Russian villages.
    bargain: The party takes what was agreed. The clock runs on, though the herd parts to let them out. At dawn she rides west with fifty dead horses, and by autumn three frontier forts are ashes.
  dowser:
    name: Nazar the Dowser
    gender: m
    text: The wise man who led the diggers here, swearing that his hazel rod smelt gold. Death has not made him admit a mistake, and he keeps everybody digging.
    look: A forked hazel rod noses through the air, towing a thin grey man by both hands. It sniffs your purses, and turns away. “No gold there,” he says.
    desire: To be right once, and find gold where he said it was.
    voice: He mutters, and is never wrong. “I did not say gold was there. I said it had just left.”
    terms: "Bring the Ninth Wife from room {room.wives}: he swears that she has gold inside. His digging destroys her and her stag. If a coin was planted on her (no roll), he gives the prize and hoard; otherwise he attacks."
    spent: If she is warned, or is present when he names his price, she vanishes until the bargain is struck. He keeps the hoard, and digs 3 CON out of every character.
    provoked: He is refused or called wrong, or before paying anyone touches the king, post or hoard, or starts to free the prize. He lets the stallion be bridled.
    what_ifs:
      gold:
        plan: Plant gold somewhere else for Nazar
        text: He finds it, and says that it has only just left the Ninth Wife. He keeps it, and his price stands.
    tactics: The rod drags him to the largest foe first. Once, when three foes close on him, he spends a round under the floor, out of reach. Next round he comes up beside the furthest character, and attacks at +2.
    weakness: "His rod has only ever found water. Spend an action emptying a skin or flask of water on the floor: the rod drags him face down into the puddle. He loses his next action. It works twice."
    rumour: Nazar showed us where to dig for treasure eleven times. We’ve eleven lovely wells.
    clues:
      rule:
        object: a hazel twig with an order wound round it
        inscription: Nobody is to spill water near Nazar. It does not pull the rod. He lay down in that puddle on purpose.
      skin:
        object: a burst waterskin with charcoal writing
        inscription: My skin burst, and the dowser went into the puddle nose first, arse up. Had I had an axe, that was the time.
      wife:
        object: a letter from the dowser’s wife
        inscription: Come home, Nazar. You know that stick only finds water. One bucket on the floor and it has you on your face.
    camps: He has the Diggers tunnelling at random, and the Herdsmen take him for a prophet. He says that the hoofbeats are gold, settling.
    hint: That fraud’s stick only smells water. Empty a skin on the floor, and thrash him while he’s snout down in it.
    warning: "If he falls, his rod will draw all the water here: the barrows will flood, and the village wells run dry."
    slain: Where the rod falls, a spring bursts out. The clock runs on, but the camps yield the bridle. Unstopped, the herd flattens the mounds. In a day the barrows are a lake, and the nearest village’s wells are all dry.
    bargain: The party takes what was agreed. Unless they stop the herd, it flattens the mounds. Nazar shows everybody his find. By spring two hundred families have gone to dig where he points. None returns.

secrets:
  earth:
    text: Anyone carrying a capful of earth in both hands is a mourner to the old dead, and a workmate to the new. No band strikes first at a party that all do so, but each band takes the earth, and a cap with it.
    rumour: A simpleton walked right through those mounds with his hat full of dirt. Came out without the hat.
    hint: Carry a capful of dirt, each of you, in both hands. Ours think you’re mourning, and yours think you’re working.
    clues:
      custom:
        object: a clay tablet with an interpreter’s note
        inscription: Each mourner brought one capful of earth, and so the mounds rose. No hand may be lifted against one who carries it.
      rule:
        object: the crew’s rules, on a basket lid
        inscription: A man with both hands full of spoil is not to be hit, even if it is only a capful. He is working.
      cap:
        object: a muddy cap with a note in the lining
        inscription: Fill it with earth, hold it out in front, and walk. Both sorts let you by. Bring spare caps.
  well:
    text: The stone women all gaze at one spot, a day’s ride off, where a slab covers the only sweet well in the dry steppe. It would save the Bukhara caravans nine days; their merchants will pay 600 gp to be shown it.
    rumour: Nine thousand horses they kept, in a steppe without a puddle. What did they drink, then?
    hint: Follow the stone women’s eyes for a day, and lift the slab. That’s our well. The Bukharans would pay through the nose.
    clues:
      lines:
        object: a digger’s sketch, with lines that meet
        inscription: All the stone women look at one place. Rode a day, lifted a slab. No gold, only sweet water. A wasted trip.
      song:
        object: a herding song, written on a bucket stave
        inscription: Where our grandmothers look, one day’s trot, under the flat stone, the whole herd drinks.
      offer:
        object: a Bukharan merchant’s letter
        inscription: Six hundred in gold for the old people’s well. It is said that their statues have never taken their eyes off it.
