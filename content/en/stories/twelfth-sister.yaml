names:
  sister: The Twelfth Sister’s Table
  guest: The House of the Dear Guest
  fevers: The Fevers’ Lodging
  summer: The Inn of the Plague Summer

approaches:
  cordon: The road is barred with felled trees, each daubed with a tar cross. Past them stands a rich log guest-house. Its door is open, and a table is laid in the porch.
  village: You cross a village where the rye has grown up through the carts. On the rise beyond, a carved wooden house shivers like a man with ague. Someone has laid a table before its open door.
  furrow: Barefoot women once ploughed a furrow all round this hill, to keep something in. Juniper smoke drifts from the porch of a great log house. As you step across, the house coughs.

builders:
  hosts:
    text: Townsfolk reasoned that a guest does not kill her host. They built a home for the Plague, youngest of the twelve fever sisters, and invited her in.
    rumour: Other towns shut their gates on the plague. Ours baked her a pie and built her a house.
    found: An invitation is painted on a dropped serving tray.
    inscription: Twelfth Sister, you have walked far and nobody asks you in. Here is your house. Remember who was kind.
    object: a serving tray with an invitation painted on it
  carters:
    text: The corpse-carters grew rich in the plague of 1654 and never sickened. They built a guest-house for their benefactress, the Twelfth Sister, so that she could rest between journeys.
    rumour: It was paid for in rings, thousands of them, by the men who drove the dead-carts.
    found: A long iron hook lies here, its shaft inscribed.
    inscription: To the Sister who feeds us, from the brotherhood of the hook, at two kopecks a head. May the season be long.
    object: a broken hook shaft with a dedication cut along it
  passenger:
    text: A boyar’s wife, fleeing Moscow, found a pale stranger in her carriage. She bought her own life by building the Twelfth Sister a house among people who had never had the plague.
    rumour: We never had sickness here till a fine lady came from Moscow, with two sitting in her carriage and one getting out.
    found: A vow is written on the lining of a lady’s glove.
    inscription: I promised my fellow traveller a warm house and nine fresh villages. She promised not to kiss me.
    object: a lady’s glove with a vow written on the lining

falls:
  walled:
    text: Musketeers boarded up the house during a feast, with three hundred inside. The boards have since rotted off, but the feast has not broken up.
    rumour: The soldiers nailed them in alive. You could hear singing for nine days, and then better singing.
    found: A row of tally marks on the wall ends in words.
    inscription: Ninth day since they nailed us in. The last of us died this morning. We feel much better.
    object: a rolling pin with nine notches and some words
  hint:
    text: After seven years a weary host asked the Sister whether she was not expected elsewhere. She took offence and took back the deaths that she had given them, and they all got up again.
    rumour: Somebody hinted to the plague that it was getting late. Never hurry a guest.
    found: Tall, slanting letters are traced on the wall in mould.
    inscription: Since I am a burden, I am taking back my presents. You may be ill as long as you like.
    object: a napkin with tall letters traced on it in mould
  sisters:
    text: The eleven elder fevers heard how well their sister lived, and came to stay. The household caught all twelve at once, and is too restless to lie in its graves.
    rumour: "They asked one sister and the whole family came: Shaker, Burner, Yellow and the rest."
    found: A housekeeper’s note is tied to a bundle of twelve spoons.
    inscription: Eleven more at the gate, all in veils, saying they are family. There are not enough of us to go round.
    object: twelve spoons tied up with a housekeeper’s note

hooks:
  list:
    text: The apothecary Grigory offers {fee} gp for the Sister’s visiting list, which names the towns she will call on next. He means to corner the market in vinegar, not to warn them.
    letter: For the good of all people! In the plague house is a scroll of towns and dates, tied with yellow hair. In learned hands it may do great things. I offer {fee} gp from my own slender purse, and supplies from my own shelves. Hold it over juniper smoke, pass it to me with tongs, and on no account show it to the governor, who has worries enough and would only be alarmed.
    signed: Grigory, pupil of the Apothecary Office
    prize: The visiting list is here. It names the party’s own town, then Tver, Uglich, Rostov, Suzdal, Murom and Kolomna. It is a copy, so altering or burning it changes nothing.
    answers: It is harmless to touch, and fits in a sleeve. The seven dates are a week apart. It comes true only if the Guest sets out by herself; otherwise it is waste paper.
    seen: A *scroll* tied with yellow hair lies on a stool, sweating.
    name: Scroll
    catch: The hair holds it shut and ties it to the floor, and cannot be cut. A tag says, “The Guest’s own hair. Pluck the root.” She is in room {room.feast}.
    release: One yellow hair runs from under the Guest’s shawl into the floor. Finding its root and plucking it takes 2 rounds. She says “Oh!”, and the scroll comes untied.
    delivered: Grigory pays, true or not, and offers as much again for silence. If she is coming, a warned governor closes the roads; that halves the deaths, and pays nothing.
  dowry:
    text: The widow Domna will pay {fee} gp for the pearl headdress she left with the Sister as a pledge. She does not say that it stood surety for her daughter, who falls due on her wedding day.
    letter: Kind sirs, my Nastya is to be married after the harvest and cannot go to her groom bareheaded. In the sickly year I left our pearl headdress at the Sister’s house, for safe keeping. Fetch it and I shall give {fee} gp; your supplies I have got together already. If there should be a bit of paper pinned to it, that is only an old laundry list. Burn it there, unread.
    signed: Domna, a draper’s widow
    prize: The headdress is here. Its paper reads, “Pass over Domna, and take Nastya on her wedding day. A week’s fever on whoever burns this.”
    answers: Once it is free, its paper burns in any flame; nothing else saves Nastya. The burner falls ill tomorrow. Any Host knows that the bargain was Domna’s idea.
    seen: A pearl *headdress* sits on a wooden head, with a paper pinned to it.
    name: Headdress
    catch: It cannot be moved, nor its paper burnt, until its tally stick is snapped. The paper’s back says that the eldest sister keeps the tally, in room {room.feast}.
    release: The eldest sister wears the tally stick over her veil. She neither helps nor hinders. Unknotting and snapping it takes 2 rounds, and frees the headdress.
    delivered: Domna pays. Unless the paper was burnt, Nastya dies at her wedding. Otherwise Nastya asks about the pinhole; if told, she disowns her mother, who demands the fee back.
  courier:
    text: Captain Bukhvostov offers {fee} gp for the bag of a courier who sheltered in the house. The man carried an order to lift the cordon, and the captain, who sells passes, wants it lost.
    letter: Read aloud across the fire at the barrier, and copied on clean paper. A royal courier on a grey horse turned aside to the plague house in a storm and has not come out. Volunteers will discover his fate and bring his bag to me, sealed, and to no one else. The pay is {fee} gp, in a bowl of vinegar. Supplies will be pushed over to you on a pole.
    signed: Captain of the cordon Bukhvostov
    prize: The courier is here, dead of hospitality, and does not fight. The order in his bag lifted the cordon eleven years ago.
    answers: His grey horse went into the pies. He knows the order by heart, and begs that it be read to the soldiers. Relieved of the bag, he lies down for good.
    seen: A dead *courier* hugs his bag, with a napkin tucked into his collar.
    name: Courier
    catch: Neither he nor his bag can be shifted or cut. He explains that he cannot be excused until somebody finishes his cup, in room {room.feast}.
    release: A full cup stands at the one gap among the feasters. Squeezing in and draining it takes 2 rounds. It is only flat mead. The courier’s bag comes free.
    delivered: Bukhvostov takes the bag with tongs, burns it and pays. If the order is read aloud first, his men go home, nine villages are freed, and nobody pays the party.

false_rumours:
  vinegar: Soak your shirt in vinegar and no dead hand can numb you.
  yesterday: Chalk “Come yesterday” on your shield. The dead read it and go away puzzled.
  coins: Every coin in there carries the plague. Only the jewellery is safe to touch.
  cough: Cough as you walk. They never lay a finger on the sick.
  bottles: The bottles in that place are all bottled fever. Smash any you find.

rulers:
  doctor:
    name: Doctor Kaspar the Bloodletter
    gender: m
    text: A foreign physician who came to study the plague and prescribed bleeding. He makes his rounds of the dead each night, and is short of fresh patients.
    look: A man in a waxed gown sits on a long medicine chest, wiping a lancet. His beaked mask is red at the tip, and he tells you that you look flushed.
    voice: Brisk and delighted, in careful foreign Russian. “Eighty years, and never one fever! Such a woman must be opened.”
    desire: One great discovery. He means to find it in the veins of the only woman whom no fever will touch.
    terms: Bring Agafya from room {room.bath} to be bled to death. Once she has washed her son she comes willingly, even knowing why. He stops the clock, and gives the prize and the hoard.
    spent: If Agafya is dead or carries the Guest, one character must stay as his patient for good.
    provoked: "He is refused, or anyone frees or snatches the prize, or touches his chest or the hoard, before paying. He lets the Guest be invited home: it is a change of air."
    what_ifs:
      drag:
        plan: Drag Agafya to Kaspar, or offer a little blood
        text: Dragging her pays him, but both camps then attack on sight. A cupful of blood, or any other discovery, he calls ordinary; his price stands.
    tactics: He opens with his gaze, ordering the strongest to lie down. Then he attacks whoever else has most health. The first time that three close on him, he introduces one of them to Burner instead, at no risk to himself.
    weakness: Pull his mask off (an action; roll to hit as if he had AC 9). In terror of bad air he loses his next action. From then on he keeps his eyes shut, so he has no gaze, ignores mirrors and attacks at −2.
    rumour: The foreign doctor still makes calls. Whoever he visits is very calm and white next morning.
    clues:
      air:
        found: A page of medical notes lies under a dead rat.
        inscription: No pulse for six years, yet no infection. I owe it wholly to my mask. Were it pulled off, I should not dare open my eyes.
        object: a page of medical notes, nibbled by rats
      strap:
        found: A saddler’s note is tied to a snapped strap.
        inscription: Tell the doctor I have no more buckles. His mask hangs by one thread, and a good tug will have it off.
        object: a snapped strap with a saddler’s note tied to it
      patient:
        found: A patient has written on a length of bandage.
        inscription: I kicked the doctor and his mask slipped. How he shrieked, and hid his face, and groped about! I nearly got away.
        object: a length of bandage that a patient has written on
    camps: He bleeds the Hosts and tips the Hookmen. He has prescribed the Guest a change of air, and means to travel with her.
    hint: Pull that doctor’s beak off. He’s so afraid of catching something, he’ll not dare open his eyes.
    warning: His bleeding keeps the Guest weak. If he falls, she will get her strength back, and the nearest village will feel it.
    coffin: It is his medicine chest, which stands beside the Guest in room {room.feast}. Earth trickles from the keyhole.
    slain: The clock stops, and both camps let the party pass. But he had been bleeding the Guest weak. Unless someone invites her home, she sets out in spring, rosy, and empties the nearest village first.
    bargain: He prescribes the Guest rest, the clock stops, and the prize is the party’s. He finds nothing in the blood but blood. By winter, with no Agafya to wash them, the district’s dead are knocking at their families’ doors.
  warden:
    name: Captain Zamyatnya the Unrelieved
    gender: m
    text: The officer told to let nobody out of the house until further orders. He shot his own wife at the barrier. Now he stands guard over the Guest herself.
    look: An officer made of grey smoke draws a line on the ground with his sabre. He says that you may come in.
    voice: Hoarse and level, as if reading out orders. “In is permitted. Out is not. I explained that to my wife.”
    desire: That the Plague shall not pass his cordon, whoever has to suffer for it.
    terms: Burn the cart in room {room.shed}. Then one character keeps the Guest company for forty days, losing 2 CON for good. That stops the clock at once. The rest may leave with the prize, not the hoard.
    spent: If the cart is already burnt, he asks only for the forty days. The Boots and the Pie are nothing to him.
    provoked: He is refused, or anyone frees or snatches the prize before paying. Paid or not, he attacks if anyone invites the Guest home or touches the hoard.
    what_ifs:
      hostage:
        plan: Leave Zamyatnya a hostage, then steal them back
        text: "The 2 CON are lost as the bargain is struck. He calls the roll every turn: once the hostage is missed, the clock runs again and he gives chase."
    tactics: He flies to the way by which they came, and attacks whoever is nearest to it. The first time that three close on him, he shoves one among the feasters instead, with no roll.
    weakness: Say the watchword “Juniper”, and pretend to read his relief from any paper, across any flame (an action, no roll). He salutes, losing his next two actions, then calls it a forgery, even if it is genuine, and fights. It works once.
    rumour: The old captain’s still in there, standing guard over the plague. Nobody ever came to relieve him.
    clues:
      fire:
        found: A scorched page of standing orders lies here.
        inscription: The captain shall stand until relieved. His relief is to be read to him across a flame, with the watchword “Juniper”. He shall hear it at the salute.
        object: a scorched page of standing orders
      word:
        found: A forgetful sentry has scratched a reminder on his powder horn.
        inscription: To make the captain stand and salute, read him a paper over a fire and say JUNIPER. Not Gooseberry, you blockhead.
        object: a powder horn with a sentry’s reminder scratched on it
      letters:
        found: A deserter’s note is tucked in an abandoned boot.
        inscription: Zamyatnya cannot read. Hold any paper behind a flame, say “Juniper” and that he is relieved, and he would believe it for a moment. Nobody dares.
        object: a foot-cloth with a deserter’s note on it
    camps: He counts the Hosts as garrison and the Hookmen as deserters. He has ordered the Guest to stay, and knows that he cannot make her.
    hint: He can’t read. Cry “Juniper”, and read any scrap across a flame as his relief. He’ll stand saluting for a bit.
    warning: If he falls, nobody will guard the house. The sisters will scatter through the towns, and the Guest will follow.
    slain: The clock stops, and both camps let the party pass. With nobody on guard, the sisters scatter, and every town gets one fever. Unless someone invites her home, the Guest follows with the plague.
    bargain: With no cart, and fresh company, the Guest stays; the clock stops, and the prize is the party’s. Forty days later the hostage comes home, grey and coughing. The Guest writes to them monthly, and the letters are damp.
  child:
    name: Dunyasha the Plague’s Darling
    gender: f
    text: A foundling of seven whom the Sister carried on her hip from house to house. The dead are her dolls, and she keeps needing more.
    look: A small girl with a black spot on each cheek skips a foot above the ground. She is counting you, one to each word of a rhyme.
    voice: A sing-song that turns into a scream. “You’re the horse, and you’re the dead one. I want a party! I want it now!”
    desire: A feast of her own, with a real pie and grown-up boots.
    terms: Bring the Pie from room {room.kitchen} and the Boots from room {room.shed}; both camps then attack on sight. She shares the Pie with nobody, stops the clock, and gives the prize and the hoard.
    spent: If either thing is destroyed or given away, she takes the other, and one character stays to play tag for good. If both are gone, two stay.
    provoked: She is refused, or anyone frees or snatches the prize, touches the hoard or invites the Guest home before paying.
    what_ifs:
      play:
        plan: Play with Dunyasha instead of paying
        text: "A turn of playing horses delights her: untick 3 boxes, once. Her price stands. Tag or blind man’s buff starts the fight."
    tactics: "She plays tag: roll at random for the victim of each attack. She keeps close to the feasters, so whoever misses her in melee is hugged and loses their next action."
    weakness: Call “Blind man’s buff! Dunyasha’s it!” and clap (an action, no roll). For a round she shuts her eyes and leaves the feasters. She attacks at −4, and her hits do damage but drain nothing. It works three times.
    rumour: If a little girl asks you to play, run. She’s the mistress there, and she only has to touch you.
    clues:
      drawing:
        found: A child has drawn a blindfolded figure on the wall.
        inscription: This is me, Dunyasha. Blind man’s buff is the best game. If they say I am it and clap, I never peep.
        object: a child’s drawing of a blindfolded girl, on birch bark
      nurse:
        found: A nurse’s advice is sewn to a rag doll.
        inscription: When Dunyasha wants to touch you, call blind man’s buff and make her it. Keep clapping, or she gets bored and looks.
        object: a rag doll with a nurse’s advice sewn to it
      rhyme:
        found: A counting rhyme winds across the floor in chalk.
        inscription: "Clap, clap, blind man’s buff, three games are enough. Name the one who has to seek: little Dunya must not peek."
        object: a wooden top with a counting rhyme round it
    camps: She makes Hosts and Hookmen play horses alike. The Guest is leaving only because Dunyasha is bored and wants new dolls.
    hint: Call blind man’s buff, tell her she’s it, and keep clapping. She never peeps, poor lamb.
    warning: If she falls, the Guest will want another child, and will look for one in the party’s families.
    slain: The Guest goes into mourning, the clock stops, and both camps let the party pass. Unless someone invites her home, she sets out in a year to find another child, beginning with the party’s families.
    bargain: Dunyasha is too busy to travel, so the clock stops, and the prize is the party’s. By spring she is bored again, and comes to visit, playing tag with the neighbours’ children.

secrets:
  toast:
    text: "The feast has a rule: nobody may move while the Guest’s health is drunk. Raise any cup and cry “Long stay the Guest!”, and each group of the dead here, once, stands still for a round."
    rumour: A drunkard staggered in there, cup in hand, bawling toasts, and came back alive. Sober men don’t.
    clues:
      still:
        found: A rule of manners is lettered on a strip of linen.
        inscription: When a cup is raised with “Long stay the Guest!”, let every hand stop, be it holding a spoon or a throat.
        object: a strip of linen lettered with a rule of manners
      words:
        found: Letters circle a dented loving cup on the ground.
        inscription: "Lift me high and say it loud, as she likes to hear it: “Long stay the Guest!”"
        object: a dented pewter cup with letters round the rim
      once:
        found: A looter’s last words are smeared on the wall in wine.
        inscription: Drank to the Guest’s long stay and they froze like posts. Tried it again on the same lot. Do not.
        object: a cuff with a looter’s last words smeared in wine
    hint: Lift a cup and cry “Long stay the Guest!” They all have to stand still, but only the once.
  cure:
    text: "The elders of the house never trusted their guest, and kept a remedy: aspen bark and bathhouse mould, boiled in vodka. One dose, a turn’s work, cures any disease, even grave-rot or the Sister’s kiss; an apothecary will pay 400 gp for the recipe."
    rumour: The elders kissed the sick all day and never caught a thing. Holiness, they said, but their breath smelt of something.
    clues:
      bark:
        found: A bundle of aspen bark lies here, with a label.
        inscription: For the elders’ medicine, with bathhouse mould and vodka. If anyone asks, it is kindling.
        object: a labelled bundle of aspen bark
      mould:
        found: A patch of blue mould on the wall is ringed with writing.
        inscription: Do not scrub the bathhouse! Boil its mould with aspen in vodka, and the Sister’s kiss is only a kiss.
        object: a mouldy shingle with writing round the edge
      flask:
        found: A sealed flask of vodka has rolled against the wall, a tag on its neck.
        inscription: Not for drinking neat. Boil aspen bark and blue bathhouse mould in this. It stops even the grave-rot.
        object: a sealed flask of vodka with a tag on its neck
    hint: Aspen bark and my blue mould, boiled a turn in vodka. It cures anything. It’s all on my shelf.

situation: The Plague has been the Guest here for years, and so has travelled nowhere. Tonight she has said that she must be going. The Hosts are frantic to keep her; the Hookmen are loading her cart. After five parting cups she will kiss everyone goodbye. Old Agafya only wants her dead son.

side_way: Bodies went out this way. A path worn by heels leads from it.

camps:
  first:
    name: Hosts
    mark: draped in embroidered towels
    text: Householders who have kept the Plague from the world by never letting her plate empty. They are exhausted, smiling and unable to hear “no”.
    speaker: Mother Feklista, who thinks everyone looks thin
    wants: The Guest’s travelling Boots, which the Hookmen have resoled in room {room.shed}. Barefoot, she would leave later and travel slower.
    asks: Burn the Boots in the stove in room {room.kitchen}. There one character must cut a finger over the Guest’s gruel, for flavour, and lose 1 CON for good.
    gives: Their bands stand aside; untick 4 boxes. They add one heavy pancake. Thrown (an action), it never misses, and costs any foe its next action. The Hookmen attack on sight from then on.
    peace: "{n:It presses|They press} stale pies on everyone, prompting: refuse three times, then eat. Each eater: Fort save or {rules.hazards.slight} damage."
    ending: If the Guest ever walks abroad, she goes barefoot, and half the people get away. The Hosts send the party a pie every year.
  second:
    name: Hookmen
    mark: in {n:a tarred shirt|tarred shirts}
    text: Corpse-carters, paid by the head and out of work since she settled down. They are cheerful, and measure people by eye.
    speaker: Gavrila Two-Kopecks, who calls the living “stock”
    wants: "The Parting Pie, hidden by the Hosts in room {room.kitchen}. It is a feast’s last dish: once it is served, no decent guest lingers."
    asks: Bring the Pie; handing it over moves the clock on a step. Also name a real town to work in. That town sickens even if the clock stops.
    gives: Their bands stand aside, and they tar the party as brothers. The tarred are not kissed, and take no damage when introducing foes to the Guest’s sisters. The Hosts attack on sight from then on.
    peace: "{n:It asks|They ask} “Any to collect?” Lend {n:it|them} someone to drag about for practice: a turn, and {rules.hazards.slight} damage."
    ending: The named town sickens by harvest. The Hookmen do well there, and tell everyone who recommended it.

figure:
  name: Agafya the Washer
  text: She is eighty, alive, and has washed all the district’s dead but one. No fever will have her. If attacked, she does not trouble to duck, and dies.
  voice: Tender and practical, as to a corpse. “Lift your arm, dear. Oh, you can do it yourself. That’s nice.”
  wants: Her son Mitya, brought here to be washed; even his ashes will do. He lies, quite still, under the load on the cart in room {room.shed}, in one red mitten.
  knows: What both camps want. That a new dish from room {room.kitchen} delays the Guest, and what inviting her home costs. That the sisters Shaker, Burner and Yellow sicken anyone introduced to them.
  offers: She washes one character as a corpse (a turn). Every band ignores that character until they attack or fail a theft.
  ending: Mitya is buried clean, in both mittens, for she had kept the other. Whatever becomes of Agafya, she has had her wish.

clock:
  name: The long goodbye
  text: A new dish from the stove in room {room.kitchen} delays the Guest. Inviting her home, in room {room.feast}, stops the clock at a lifelong price. Paying or ending the ruler stops it too.
  steps:
    table:
      seen: A woman’s voice sighs, “Five cups, then, and I really must go. One.” Every log starts shivering.
      text: "Shaker says goodbye. The living have chattering teeth and unsteady hands: −2 to hit with anything shot or thrown."
    rising:
      seen: “Two, for getting up.” Resin sweats from the walls, and your buckles are too hot to touch.
      text: Burner says goodbye. Anyone in metal armour takes {rules.hazards.slight} damage at the end of each fight.
    legs:
      seen: “Three, for the legs.” Your ears fill with wool, and your own footsteps go silent.
      text: Deafener says goodbye. The party hears nothing through doors and is surprised 4 in 6. Every parley must be shouted, and ticks a box.
    staff:
      seen: “Four, for the road.” The lights, the walls and your friends turn yellow. Somewhere harness jingles.
      text: "Yellow says goodbye. The living can keep nothing down: all healing is halved."
    stirrup:
      seen: “Five, for the stirrup. Now, where is everyone? I must kiss you all.”
      text: "In 3 turns, unless the clock stops, she kisses everyone still indoors: Fort save or die of plague in three days. Then she leaves."

what_ifs:
  both:
    plan: Serve both camps, or make peace between them
    text: There is no peace, and neither camp deals with the other’s allies.
  fake:
    plan: Fake, eat or destroy the Pie or Boots
    text: "Fakes fool nobody: the real Boots dance, and the real Pie cannot be bitten. Either burns in a turn. Without the Pie, the Hookmen have no offer. With the Boots burnt, the Hosts ask only for the cut finger."
  proxy:
    plan: Have somebody else invite the Guest home
    text: Only the living can, in person. Agafya will, once Mitya is washed, and that stops the clock. She warns that one winter of wandering will kill her, and loose the Guest again.
  fire:
    plan: Burn the house, or shut the Guest in
    text: "The logs sweat too much to burn, and no wall holds her. But she is too well bred to leave while anyone makes a speech in room {room.feast}: a player’s toast unticks 2 boxes, once."
  wait:
    plan: Wait outside until she has gone
    text: She kisses nobody outdoors, but the porch is indoors. Leaving after the fifth cup, she takes the ruler, the hoard, and the prize unless the party has it. Without the prize, the party has fled empty-handed.

fled: The Guest sets off with her sisters, and the Hookmen trot behind. The Hosts stand waving until they fall. Seven towns have the plague by autumn, the party’s own first. In each she speaks warmly of the party, by name.

slipped: If invited, the Guest rides her host, who may never sleep twice under one roof. The ruler follows, one night behind. If uninvited, she sets out, and seven towns have the plague by autumn.

relic:
  name: The Guest’s Spoon
  text: A yellow bone spoon. Feed someone from it, and their disease, poison or paralysis passes into the spoon. It holds one at a time, and gives that to the next creature who eats from it. Everything tastes of juniper.

rooms:
  porch:
    name: Guest porch
    sign: juniper smoke and fresh air
    empty: Under a carved roof, a *table* is laid with pancakes before the open door. Its cloth says, “Eat, and be one of the family.” Two clay *pots* pour out juniper smoke.
    occupied: "{Monsters} {n:scans|scan} the road from behind a *table* of pancakes. Its cloth says, “Eat, and be one of the family.” Two clay *pots* pour juniper smoke past the open door."
    peace: "{n:It asks|They ask} for news of towns with plenty of people. A turn’s gossip satisfies {n:it|them}, if somebody also eats a pancake."
    things:
      table:
        name: Table
        text: "A pancake heals 1d6, once per eater. But the family sees guests off: until the clock stops, an eater needs a Will save to leave the house, with one try a turn."
        cache: Under the table, behind the cloth
      pots:
        name: Pots
        text: Carried in one hand, a pot smokes for 6 turns, shielding its bearer from the clock’s first four steps. The dead smell it coming, and are never surprised. Blown on, it gives a flame.
        nook: Between the pots
  bath:
    name: Bathhouse
    sign: wet birch, and a lullaby
    empty: A tiny old *woman* is warming water beside an empty bench, with a clean shirt folded ready. The *shelf* over her head is furred with blue mould.
    occupied: "{Monsters} {n:waits|wait} meekly to be scrubbed by a tiny, living old *woman*. She keeps one bench empty, with a clean shirt on it. The *shelf* overhead is furred with blue mould."
    peace: Nobody fights in a bathhouse, {n:it says|they say}, but nobody wears iron either. Armour and weapons go in a bundle; dressing again takes a turn.
    things:
      woman:
        name: Woman
        text: This is Agafya. She talks to anyone who carries a bucket for her. Both camps are fond of her and never harm her. She will not leave willingly until she has washed Mitya, which takes a turn.
      shelf:
        name: Shelf
        text: It holds soap, aspen bark and five cups’ worth of vodka, free to take.
        nook: At the back of the shelf
        cache: In a mouldy recess below the shelf
  kitchen:
    name: Kitchen
    sign: rattling dishes, burnt butter
    empty: Dishes slide from a huge *stove* and hurry off through a narrow slot by themselves. The flour bins are scraped bare. A *pie* as big as a cartwheel is badly hidden under a sheepskin.
    occupied: "{Monsters} {n:minces|mince} a saddle to feed a huge *stove*, from which dishes hurry off by themselves. A *pie* as big as a cartwheel is badly hidden under a sheepskin."
    peace: "{n:It has|They have} run out of food, and {n:begs|beg} for some. One ration from each character buys passage."
    things:
      stove:
        name: Stove
        text: "A note on it begs for a new dish, “even medicine”, for everything else has been served. A ration baked with a healing potion goes to the Guest at once: untick 3 boxes. This works twice."
        cache: In the woodhole beneath the stove
      pie:
        name: Pie
        text: The Hookmen want it. Served to the Guest, it moves the clock on a step. It can be stolen, and rolled by one person, but not hidden. Hosts attack anyone seen with it, even allies.
        nook: Under the sheepskin that hides the pie
  shed:
    name: Cart shed
    sign: tar, and tapping heels
    empty: A plague *cart* has been decked with ribbons, and its load of corpses arranged into twelve seats. On the step stand small red *boots*, newly soled, tapping their heels.
    occupied: "{Monsters} {n:ties|tie} ribbons to a *cart*, whose load of corpses has been arranged into twelve seats. On the step stand small red *boots*, newly soled, tapping their heels."
    peace: "{n:It needs|They need} the axles greased. A turn’s help buys passage."
    things:
      cart:
        name: Cart
        text: "Digging out Mitya takes 2 turns. Hookmen charge all but allies 50 gp for him. The cart moves only for the Guest. Burning it takes a turn and turns Hookmen hostile. The Boots hop clear, and the clock runs on: she can walk."
        cache: Under the driver’s seat of the cart
      boots:
        name: Boots
        text: The Hosts want them. They can be stolen. Hidden in a pack, they kick for {rules.hazards.slight} damage a turn; worn, they dance harmlessly, in plain sight. Hookmen attack anyone seen with them, even allies.
        nook: On the cart’s step, behind the boots
  feast:
    name: Feast chamber
    sign: hundreds of voices, singing wearily
    empty: Three hundred dead *feasters* sway along the benches, arms linked. At the high table sit eleven tall, veiled *sisters*. The twelfth, the *Guest*, is on her feet in a travelling shawl, holding a cup.
    things:
      feasters:
        name: Feasters
        text: "They neither fight nor burn. Shoving a foe at them is an attack without damage: on a hit it is hugged, even if bodiless, and loses its next action. On a miss, the shover is hugged instead. No foe is caught twice."
        cache: Beneath the feasters’ benches
      sisters:
        name: Sisters
        text: "No sister fights or can be hurt. Introduce a foe to Shaker, Burner or Yellow by name (an action; each obliges the party once): it takes {rules.hazards.heavy} damage. So does the introducer, unless they make a Fort save. Deafener and the rest mishear."
      guest:
        name: Guest
        text: "Nothing hurts her. She only ever says, “Is anyone expecting me?” Inviting her home (an action) stops the clock. Warn the players first: she rides her host, weightless and harmless, but brings plague wherever they sleep twice. The host’s death sets her loose."
  lodge:
    name: Doorkeeper’s lodge
    sign: chalk dust
    empty: “Come yesterday” is chalked hundreds of times over the *walls*. A dead doorkeeper lies rosy and unmarked on his bench, with a stub of *chalk* in his fist.
    occupied: "{Monsters} {n:scrubs|scrub} the rude words “Come yesterday” off the *walls*, hundreds of times over. A rosy corpse lies on the bench, with a stub of *chalk* in his fist."
    peace: "{n:It|They} cannot reach the top logs, and {n:holds|hold} out a rag. A turn’s scrubbing earns {n:its|their} thanks."
    things:
      walls:
        name: Walls
        text: The words fool fevers, though not the dead. No step of the clock acts in this room but the last. The doorkeeper starved here, in perfect health.
        cache: Behind the one log without writing
      chalk:
        name: Chalk
        text: There is enough to write the words on two foreheads. Those two ignore the next step, unless it is the last. Hosts think it an insult, and will not parley until it is wiped off.
        nook: Under the dead man’s other hand
  vinegar:
    name: Vinegar store
    sign: vinegar, sharp enough to sting
    empty: Unopened *letters* hang dripping from a line. Below them stands a *vat* of vinegar, with a pair of long tongs across it.
    occupied: "{Monsters} {n:takes|take} unopened *letters* from a line, {n:dips|dip} them in a *vat* of vinegar with long tongs, and {n:hangs|hang} them up again."
    peace: Everything from outside must be dipped, {n:it says|they say}, visitors too. This takes a turn, and ruins one scroll, if any are carried.
    things:
      letters:
        name: Letters
        text: They are from the living to their kin here, and all ask, “When are you coming home?” Given the bundle, one band of Hosts sits weeping for 3 turns.
        nook: Pegged up among the letters
      vat:
        name: Vat
        text: The vinegar protects against nothing.
        cache: Behind the vat
  coats:
    name: Coat room
    sign: damp fur
    empty: Three hundred fur *coats* hang on pegs, gently seething with fleas. A wooden *boy* holds out a tray of numbered tags.
    occupied: "{Monsters} {n:hunts|hunt} through three hundred flea-ridden *coats*, turning out the sleeves. A wooden *boy* holds out a tray of numbered tags."
    peace: "{n:It has|They have} lost a tag and {n:notices|notice} little else. The party can crawl past among the coats, fleas and all."
    things:
      coats:
        name: Coats
        text: Whoever goes among them makes a Fort save or itches, acting last in their next fight. Wearing one keeps off Shaker’s step of the clock.
        cache: On the floor behind the coats
      boy:
        name: Boy
        text: He is only carving. Every tag says, “Not to be reclaimed.”
        nook: Among the tags on the boy’s tray
  players:
    name: Musicians’ closet
    sign: one tune, over and over
    empty: A *psaltery* plays by itself on a bench, down to its last three strings. A tin *horn* in the wall carries the tune away to the feast.
    occupied: "{Monsters} {n:dances|dance} grimly to a *psaltery* that plays by itself, on its last three strings. A tin *horn* in the wall carries the tune away to the feast."
    peace: "{n:It begs|They beg} for any other tune. Whoever sings one may lead the party through, but it is loud. {noise}"
    things:
      psaltery:
        name: Psaltery
        text: "Lifted, it stops, and the Guest notices the hour: tick 4 boxes. Struck (an action), it makes everyone else present, ruler too, dance away their next action (Will save). Each use snaps a string."
        cache: Under the floor below the psaltery
      horn:
        name: Horn
        text: It leads to room {room.feast}. The Guest answers everything with “Too kind, but I must be going.” Asked what would keep her, she sighs, “Nobody ever invites me home, to my face.”
        nook: Down the throat of the horn
  ice:
    name: Ice room
    sign: cold air, and small coughs
    empty: Blocks of *ice* sweat in the straw. Frozen into the clearest is a corked *jug*, which coughs. Its label says, “Thirteenth sister. Too young to go out.”
    occupied: "{Monsters} {n:lies|lie} on blocks of *ice*, sighing with relief. Frozen into one is a coughing *jug*, labelled “Thirteenth sister. Too young to go out.”"
    peace: "{n:It groans|They groan}, “No fire!” {n:It|They} will not get up for a party that puts out its lights and gropes through, taking a turn."
    things:
      ice:
        name: Ice
        text: Chipping out the jug takes a turn, or a round with a heavy blow. {noise}
        cache: Behind the blocks of ice
      jug:
        name: Jug
        text: "It holds the common cold. Smashed, it makes all within 10 ft, even the dead, sneeze for 3 rounds: −2 to hit, and no spells. Afterwards the whole world has her for ever."
        nook: On the block that holds the jug
  rats:
    name: Rats’ table
    sign: tiny cutlery
    empty: Forty black *rats* dine at a long, ankle-high table, with napkins. Their tiny *luggage* is strapped and waiting by the wall.
    occupied: "{Monsters} {n:waits|wait} on forty black *rats*, who dine at an ankle-high table. Their tiny *luggage* is strapped and ready by the wall."
    peace: "{n:It whispers|They whisper} that these are the Guest’s attendants. All must cross on their knees, bowing to each rat, which takes a turn."
    things:
      rats:
        name: Rats
        text: They do not fight. For a ration, one runs ahead to any adjoining room, returns, and squeaks once for each of the dead there. They do this three times.
        cache: Under the rats’ table
      luggage:
        name: Luggage
        text: Forty trunks of fleas. Burning them halves the deaths in any town that the Guest visits, but the rats scream and leave. {noise}
        nook: Behind the pile of luggage
  bedroom:
    name: Guest’s bedchamber
    sign: feverish warmth
    empty: Twelve featherbeds are piled on one *bed*, with a long, damp hollow in the top. A yellow *veil* has been forgotten on the bedpost.
    occupied: "{Monsters} {n:plumps|plump} twelve featherbeds piled on one *bed*, in a blizzard of down. A yellow *veil* has been forgotten on the bedpost."
    peace: "{n:It wants|They want} to know whether the bed is soft enough now. Somebody must lie in it and report."
    things:
      bed:
        name: Bed
        text: Whoever lies down sleeps for a turn and sweats out all lost health, once per sleeper. They then make a Fort save or lose 1d4 STR for a week.
        cache: Under the bed
      veil:
        name: Veil
        text: Worn by someone on another’s shoulders, it makes a passable sister. A band of either camp bows them past, with their servants. Each time the wearer takes {rules.hazards.light} damage from fever.
        nook: In the folds of the veil
  gifts:
    name: Present room
    sign: stale gingerbread
    empty: Gingerbread *towns* cover a table, each sent by a real town that begs to be excused a visit. Several have been bitten. One *plate* is empty.
    occupied: "{Monsters} {n:dusts|dust} a tableful of gingerbread *towns*, each sent by a real town that begs to be excused a visit. Several are bitten. One *plate* is empty."
    peace: "{n:It takes|They take} the party for envoys, and {n:asks|ask} what their town has sent. Any gift worth 20 gp will do."
    things:
      towns:
        name: Towns
        text: Black spots spread from the old bites. A fresh bite heals 1d6, once per eater, and one street of that town falls ill.
        cache: Under the table of gingerbread
      plate:
        name: Plate
        text: Its label names the party’s own town, and adds, “Sent nothing.” Leave a potion or magic item on it, and the Guest will spare that town, whatever happens.
        nook: Under the empty plate
  mirror:
    name: Dressing room
    sign: white lead and rosewater
    empty: A tall *mirror* is hung with a sheet. Before it stand pots of *paint*, white and red, with long fingermarks in them.
    occupied: "{Monsters} {n:sits|sit} before a tall, sheeted *mirror*, dabbing on *paint* by guesswork and trying to look well."
    peace: "{n:It asks|They ask}, “How do I look?” A straight-faced compliment needs a Will save; a turn spent repainting {n:it|them} always works."
    things:
      mirror:
        name: Mirror
        text: Uncovered, it shows each person on their deathbed, very old and cross. Hand-sized pieces can be broken off, and are ordinary.
        cache: In a recess behind the mirror
      paint:
        name: Paint
        text: It gives one face plague spots, which fool one band of Hookmen, even enemies. They carry that character, unharmed, to room {room.shed}, let mourners follow, and go back.
        nook: Behind the paint

pits:
  lid:
    runner:
      seen: "{Where}, a festive *rug* sags between its four nails."
      name: Rug
      text: Lifting an edge shows the hole. There is room to walk round.
    lime:
      seen: "{Where}, *quicklime* lies thick on the floor, trickling away along one line."
      name: Quicklime
      text: Sweeping uncovers a corpse hatch. A spike wedges it shut.
    boards:
      seen: "{Where}, the *floorboards* are swollen, yellow and covered in spots."
      name: Floorboards
      text: They are ill, and groan when prodded. The boards along the wall are healthy.
    juniper:
      seen: "{Where}, strewn *juniper* hides the floor and smells of damp earth."
      name: Juniper
      text: A pole goes through it. With the branches raked off, the hole is easily jumped.
  object:
    cup:
      seen: A brimming *cup* stands on a stool, marked “For the road”.
      name: Cup
      text: Lifting it springs the pit. A thread runs from its foot through the stool, and can be cut. It holds vinegar.
    bell:
      seen: A tasselled *bell pull* is labelled “Ring if you feel unwell.”
      name: Bell pull
      text: "Pulling it springs the pit: this saved the Hookmen a walk. The cord plainly runs down to the floor, and to no bell."
    goose:
      seen: A roast *goose* gleams on a dish, with the fork in it.
      name: Goose
      text: Moving the goose or fork springs the pit. The dish is bolted down, and the bird, when tapped, is varnished wood.
  below:
    plain: a lime pit, dug in advance
    spiked: a cellar of upturned corpse hooks
    bottomless: a common grave that was never found full
    chamber: a sickroom under the floor, with plank bunks
  way_out: Knotted towels hang from the hatch; climbing out takes 2 rounds.

wrappings:
  coins:
    bowl: in a bowl of vinegar
    napkin: in a knotted napkin
  potions:
    basket: in a sick-visitor’s basket
    case: in an apothecary’s leather case
  scrolls:
    tube: in a smoke-blackened tube
    towel: in a rolled towel
  jewel:
    bun: in a stale bun
    glove: in a tarred glove
  chest:
    trunk: in a trunk strapped for the road
    coffin: in a coffin tied with gift ribbon

secret_doors:
  smoke: smoke slides between two logs; push the upper one
  towel: a hanging towel stirs; pull its peg
  cross: a tarred cross marks it; knock twice

true_rumours:
  hosts: If the ones with towels offer you pie, refuse three times and then eat it. They were well brought up.
  hookmen: No plague ever took a man tarred by the Hookmen. But they’ll want the name of a town for it.
  agafya: Old Agafya went up there for her Mitya. One red mitten, he had. She knows everyone in that house.
  cups: A guest drinks five cups at parting, and then comes the kissing. Be outdoors for that, or bake her something new.
