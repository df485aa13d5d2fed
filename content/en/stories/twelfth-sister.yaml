names:
  sister: The Temple of the Twelfth Sister
  guest: The House of the Dear Guest
  fevers: The Fevers’ Lodging
  summer: The Shrine of the Plague Summer

approaches:
  cordon: The road is barred with felled trees, and the plague wardens’ fires went cold long ago. Past them stands a temple hung with festive towels, every one of them stained.
  village: You cross a village where the rye has grown up through the carts. On the rise beyond, a yellow temple shivers in the air like a man with ague.
  furrow: A single furrow has been ploughed all the way round the temple hill, by barefoot women, to keep something in. Juniper smoke hangs over the domes, and as you step across, one of you coughs.

builders:
  hosts:
    text: Townsfolk reasoned that a guest does not kill her host. They built a home for the Plague, youngest of the twelve fever sisters, and invited her in.
    rumour: Other towns shut their gates on the plague. Ours baked her a pie and built her a house.
    found: An invitation is painted on a dropped serving tray.
    inscription: Twelfth Sister, you have walked far and nobody asks you in. Here is your house. Remember who was kind.
  carters:
    text: The corpse-carters grew rich in the plague of 1654 and never sickened. They built a temple to their benefactress, the Twelfth Sister, and prayed that she would stay.
    rumour: It was paid for in rings, thousands of them, by the men who drove the dead-carts.
    found: A long iron hook lies here, its shaft inscribed.
    inscription: To the Sister who feeds us, from the brotherhood of the hook, at two kopecks a head. May the season be long.
  passenger:
    text: A boyar’s wife, fleeing Moscow, found a pale stranger in her carriage. She bought her own life by building the Twelfth Sister a temple among people who had never had the plague.
    rumour: We never had sickness here till a fine lady came from Moscow, with two sitting in her carriage and one getting out.
    found: A vow is written on the lining of a lady’s glove.
    inscription: I promised my fellow traveller a stone house and nine fresh villages. She promised not to kiss me.

falls:
  walled:
    text: Musketeers bricked up the temple during a feast, with three hundred inside. The mortar has since crumbled, but the feast has not broken up.
    rumour: The soldiers walled them in alive. You could hear singing for nine days, and then better singing.
    found: A row of tally marks on the wall ends in words.
    inscription: Ninth day since they bricked us in. The last of us died this morning. We feel much better.
  hint:
    text: After seven years a weary host asked the Sister whether she was not expected elsewhere. She took offence and left, and took the congregation’s deaths with her, so that none can finish dying.
    rumour: Somebody hinted to the plague that it was getting late. Never hurry a guest.
    found: Tall, slanting letters are traced on the wall in mould.
    inscription: Since I am a burden, I shall go. I am taking back my presents. You may be ill as long as you like.
  sisters:
    text: The eleven elder fevers heard how well their sister lived, and came to stay. The worshippers caught all twelve at once, and are too restless to lie in their graves.
    rumour: "They asked one sister and the whole family came: Shaker, Burner, Yellow and the rest."
    found: A housekeeper’s note is tied to a bundle of twelve spoons.
    inscription: Eleven more at the gate, bareheaded, saying they are family. There are not enough of us to go round.

hooks:
  list:
    text: The apothecary Grigory offers {fee} gp for the Sister’s visiting list, which names the towns she will call on next. He means to corner the market in vinegar, not to warn them.
    letter: For the good of all people! In the plague temple is a scroll of towns and dates, tied with yellow hair. In learned hands it may do great things. I offer {fee} gp from my own slender purse, and supplies from my own shelves. Hold it over juniper smoke, pass it to me with tongs, and on no account show it to the governor, who has worries enough and would only be alarmed.
    signed: Grigory, pupil of the Apothecary Office
    prize: The visiting list lies here, warm to the touch; the next town on it is the party’s own, forty days from now.
  dowry:
    text: The widow Domna will pay {fee} gp for the pearl headdress she left with the Sister as a pledge. She does not say that it stood surety for her daughter, who falls due on her wedding day.
    letter: Kind sirs, my Nastya is to be married after the harvest and cannot go to her groom bareheaded. In the sickly year I left our pearl headdress at the temple, for safe keeping. Fetch it and I shall give {fee} gp; your supplies I have got together already. If there should be a bit of paper pinned to it, that is only an old laundry list. Burn it there, unread.
    signed: Domna, a draper’s widow
    prize: The pearl headdress lies here with a pledge pinned to it; whoever burns the paper frees Nastya and has a fever for a week.
  courier:
    text: Captain Bukhvostov offers {fee} gp to learn what became of a courier who sheltered in the temple. The man carried an order to lift the cordon, and the captain, who sells passes, wants it lost.
    letter: Read aloud across the fire at the barrier, and copied on clean paper. A royal courier on a grey horse turned aside to the temple in a storm and has not come out. Volunteers will discover his fate and bring his bag to me, sealed, and to no one else. The pay is {fee} gp, in a bowl of vinegar. Supplies will be pushed over to you on a pole.
    signed: Captain of the cordon Bukhvostov
    prize: The courier lies dead here with his head on his bag; the order inside lifted the cordon eleven years ago.

false_rumours:
  vinegar: Soak your shirt in vinegar and a ghoul’s claws can’t numb you.
  yesterday: Chalk “Come yesterday” on your shield. The dead read it and go away puzzled.
  coins: Every coin in there carries the plague. Only the jewellery is safe to touch.
  cough: Cough as you walk. They never lay a finger on the sick.
  bottles: The bottles in that place are all bottled fever. Smash any you find.

rulers:
  doctor:
    name: Doctor Kaspar the Bloodletter
    text: A foreign physician who came to study the plague and prescribed bleeding. He makes his rounds of the dead each night, and is short of fresh patients.
    look: A man in a waxed gown sits on a coffin, wiping a lancet. His beaked mask is red at the tip, and he tells you that you look flushed.
    desire: One cure to his name. He lets the party go if someone submits to treatment (one level drained) and signs that it helped.
    tactics: He gazes at the strongest and orders bed rest. Then he bleeds the healthiest, a new patient each round, and leaves the wounded for last.
    weakness: "Get his mask off: a hit at −2 with hand or hook, doing no damage. In terror of bad air he holds both hands over his face for two rounds, doing nothing else, and keeps his eyes shut after that: no gaze, and −2 to hit."
    rumour: The foreign doctor still makes calls. Whoever he visits is very calm and white next morning.
    clues:
      air:
        found: A page of medical notes lies under a dead rat.
        inscription: No pulse for six years, yet I have escaped infection. I owe it wholly to the beak. One bare breath would finish me.
      strap:
        found: A saddler’s note is tied to a snapped strap.
        inscription: Tell the doctor I have no more buckles. His mask hangs by one thread, and a good tug will have it off.
      patient:
        found: A patient has written on a length of bandage.
        inscription: I kicked and his beak slipped. How he shrieked, and hid his face, and groped about! I nearly got away.
  warden:
    name: Captain Zamyatnya the Unrelieved
    text: The officer told to let nobody out of the temple until further orders. He shot his own wife at the barrier, and now holds the cordon with dead men.
    look: An officer made of grey smoke draws a line on the ground with his sabre. He says that you may come in.
    desire: To know that it was worth it. He yields his hoard to anyone who convinces him that Moscow was saved, but still forbids them to leave.
    tactics: He flies over the party to cut off the way they came in. From there he attacks whoever is nearest to leaving, with one warning before each blow.
    weakness: Read him any paper as an order of relief, across a flame, with the watchword “Juniper”. It takes two rounds, in which he attacks only the reader; if the reader is not hit in the second, he salutes and is laid to rest. One may try again.
    rumour: Getting in is easy. It’s the captain who won’t let you out; nobody told him the plague is over.
    clues:
      fire:
        found: A scorched page of standing orders lies here.
        inscription: The captain shall stand until relieved. Orders are not to be handed to him, but read across a flame, with the watchword.
      word:
        found: A forgetful sentry has scratched a reminder on his powder horn.
        inscription: "Watchword for the captain’s relief: JUNIPER. Say it over the fire. Not Gooseberry, you blockhead."
      letters:
        found: A deserter’s note is tucked in an abandoned boot.
        inscription: Zamyatnya cannot read. Hold up any paper, say “Juniper” and that he is relieved, and he would believe it. Nobody dares.
  child:
    name: Dunyasha the Plague’s Darling
    text: A foundling of seven whom the Sister carried on her hip from house to house. The dead are her dolls, and she keeps needing more.
    look: A small girl with a black spot on each cheek skips a foot above the ground. She is counting you, one to each word of a rhyme.
    desire: A playmate who does not go cold. She lets everyone else go if one stays, or swears to come back each year.
    tactics: "She plays tag: each round she counts out a victim at random, touches them and darts away. She never picks the same one twice running."
    weakness: Call “Blind man’s buff, and Dunyasha is it!” She shuts her eyes until she next hits someone, attacking at −4 while everyone has +2 to hit her. It works three times, but only while someone spends each action clapping.
    rumour: If a little girl asks you to play, run. She’s the mistress there, and she only has to touch you.
    clues:
      drawing:
        found: A child has drawn a blindfolded figure on the wall.
        inscription: This is me. Blind man’s buff is the best game. If they say I am it, I never peep.
      nurse:
        found: A nurse’s advice is sewn to a rag doll.
        inscription: When Dunyasha wants to touch you, make her shut her eyes for a game. Keep clapping, or she gets bored and looks.
      rhyme:
        found: A counting rhyme winds across the floor in chalk.
        inscription: "Clap, clap, blind man’s buff, three games are enough. Name the one who has to seek: little Dunya must not peek."

secrets:
  toast:
    text: "The feast has a rule: nobody may move while the Guest’s health is drunk. Raise any cup and cry “Long stay the Guest!”, and each group of the dead here, once, stands still for a round."
    rumour: A drunkard staggered in there, cup in hand, bawling toasts, and came back alive. Sober men don’t.
    clues:
      still:
        found: A rule of manners is lettered on a strip of linen.
        inscription: When the cup is raised to her, let every hand stop, be it holding a spoon or a throat.
      words:
        found: Letters circle a dented loving cup on the ground.
        inscription: "Lift me high and say it loud, as she likes to hear it: “Long stay the Guest!”"
      once:
        found: A looter’s last words are smeared on the wall in wine.
        inscription: Drank to the Guest’s long stay and they froze like posts. Tried it again on the same lot. Do not.
  cure:
    text: "The cult’s elders never trusted their goddess, and kept a remedy: aspen bark and temple mould, boiled in vodka. One dose, a turn’s work, cures any disease, a mummy’s rot included; an apothecary will pay 400 gp for the recipe."
    rumour: The elders kissed the sick all day and never caught a thing. Holiness, they said, but their breath smelt of something.
    clues:
      bark:
        found: A bundle of aspen bark lies here, with a label.
        inscription: For the elders’ medicine, first part of three. If the flock asks, it is kindling.
      mould:
        found: A patch of blue mould on the wall is ringed with writing.
        inscription: Do not scrub! A pinch of this to a handful of aspen, and the Sister’s kiss is only a kiss.
      flask:
        found: A sealed flask of vodka has rolled against the wall, a tag on its neck.
        inscription: Not for drinking neat. Boil the bark and the blue in this. It stops even the grave-rot.
