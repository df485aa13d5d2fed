names:
  faces: The Temple of Borrowed Faces
  sun: The House of the Blackened Sun
  painted: The Painted Halls of Dazhbog
  under: The Shrine of the Underpainting

approaches:
  colours: The stream beside the path runs ochre, then green, then red. It comes from under the door of a temple painted to the eaves with crowds of people, and all their heads are turned your way.
  perspective: The temple looked huge from the ridge, and grows smaller the nearer you come, as things do in old pictures. By the time you reach its open door, you have to stoop.
  shells: You climb a slope of eggshells, the waste of a century of mixing paint. Above stands a temple with a sun over its door, gone as black as a frying pan.

builders:
  winter:
    text: In a land with two months of night, a guild of icon painters built a temple to Dazhbog the sun. They painted him so well that barley ripened indoors.
    rumour: They had a painted sun in there you could dry your footcloths by. Folk went to it all winter.
    found: The guild’s motto runs along a fallen strip of plaster.
    inscription: Since Dazhbog cannot come to us in winter, we have taken his likeness. What is painted truly is present.
    object: a slab of plaster bearing the guild’s motto
  blind:
    text: A blind girl was given one day’s sight by Dazhbog. She spent it looking at her neighbours, and the rest of her life painting them on the walls of the temple that she begged for him.
    rumour: The first pictures there were done by a blind woman, and not an eyelash is wrong.
    found: Raised letters, made to be read by touch, stand out on the wall.
    inscription: I had one day of the sun, and saw a hundred and six faces. I give them back to him here.
    object: a tile with raised letters, to be read by touch
  banished:
    text: Court painters, banished for making holy faces too lifelike, built a temple to Dazhbog, who shows everything as it is. Pilgrims came to be painted among the blessed.
    rumour: Those painters were thrown out of Moscow because their pictures had to be shaved.
    found: A defiant line is lettered on a dried-out palette.
    inscription: They told us to paint as the fathers did, brown and flat. We shall paint as the sun does.
    object: a dried-out palette with a defiant line on it

falls:
  beneath:
    text: Someone painted a black sun under the primer of every panel. For thirty years the prayers went to the one beneath, until it was strong enough to come through.
    rumour: Scratch any picture from that place and there’s another under it, with more teeth.
    found: A flaking panel lies face down, with writing on its back.
    inscription: You kiss the top coat. I am underneath. Thank you for all the candles.
    object: a flaking panel with writing on its back
  soot:
    text: The varnish darkened, and the elders forbade cleaning it. Each copyist faithfully painted the god a shade blacker, and the god, as faithfully, came to resemble his portrait.
    rumour: He was a bright god once. They copied the dirt along with the picture, and he took after it.
    found: A strip of colour samples, yellow to black, lies underfoot.
    inscription: The ninth copy needs no ochre, only soot. Today he looked at us, and we put out the lamps and lay down.
    object: a strip of colour samples, from yellow to black
  doom:
    text: For a fresco of the end of the world, the whole parish sat as models for the dead, rising under a black sun. The last stroke was laid on a Friday, and the likeness took.
    rumour: Everybody wanted to be in the big picture. Nobody asked what it was a picture of.
    found: A list of sitters is chalked up the wall.
    inscription: The baker, as bare bones. His wife, climbing from her grave. Finished today. Why has everyone gone so quiet?
    object: a slate with a list of sitters

hooks:
  likeness:
    text: The boyar’s daughter Irina offers {fee} gp for her portrait, left in the temple. She has worn a veil since the sitting, because the panel kept her face.
    letter: Forgive my not receiving you; I have a slight cold. In the painters’ temple there is a small portrait of a girl with a mole above her lip. I am to be shown to a suitor in three weeks and cannot do without it. My nurse will give you supplies now and {fee} gp after. Please do not scratch it, or carry it under your arm, and let it have some air.
    signed: Irina, daughter of the boyar Streshny
    prize: Irina’s portrait is here, and her living face is in it. It can see and weep, but not speak.
    answers: It is carried like a tray. Irina hears, and blinks once for yes, twice for no. She did ask for a smaller nose. Blows and blasts miss it; a deliberate scratch scars her for life.
    seen: A small *portrait* of a girl hangs on the wall, blinking in your light. Its cheeks are wet.
    name: Portrait
    catch: Black varnish glues it to the wall; any force or oil would kill the face. The Sun in room {room.sun} holds the varnish brush, as the dead will say.
    release: One of the Sun’s brushes drips black varnish. Climb the scaffolding and wrench it away, 2 rounds in all, and far off the portrait comes unstuck.
    delivered: "Irina puts it on, and pays. The painter flattered her: her own mother does not know her. The suitor is enchanted. Told why, he asks for the painter’s address."
  patterns:
    text: The painter Nazary will pay {fee} gp for the temple’s pattern book. He has heard that whoever is traced from it on their deathbed does not quite die, and he has a cough.
    letter: "Brothers, our craft is in decay: the young paint noses like turnips. The old masters of the sun temple had a pattern book, pricked for tracing and bound in red boards. I would see it before I lay down my brush, which the doctor thinks may be soon. All I have is {fee} gp, and it is yours, with supplies."
    signed: Nazary, an unworthy dauber
    prize: The pattern book lies here. Its last page shows the party exactly as they now stand.
    answers: It goes under one arm. Tearing out the party’s page does nothing. Only a master can trace the dying from it; they live on as talking pictures.
    seen: A *book* in red boards lies open, turning its own pages as if looking for someone.
    name: Book
    catch: It has gone flat, and cannot be lifted, chiselled out or copied. Its thickness was taken to level the scaffolding in room {room.sun}, as any of the dead will say.
    release: A red block under the scaffolding is the book’s thickness. Working it loose takes 2 rounds, and topples nothing. It vanishes, and far off the book turns solid.
    delivered: Nazary pays, is traced, and does not quite die. He hangs in his workshop, coughing and criticising. By Easter his apprentices are begging the party to steal him.
  apprentice:
    text: The colour-seller Khariton offers {fee} gp for the return of his errand girl and a pound of lapis. He talks only of the lapis, but she is his daughter.
    letter: "Lost: one pound of best Persian blue, sent on an order to the old painted temple, which I did not know had been shut for years. It was carried by a girl, Fenya, aged twelve, in a grey coat too thin for the weather. For the goods, with the carrier, I will pay {fee} gp and furnish supplies. I am aware that this is more than the blue is worth. She is afraid of the dark."
    signed: Khariton, of the Colour Row
    prize: Fenya is in the wall here, alive, with the lapis. No blow or blast in a fight reaches her.
    answers: Drawn out by the hand, she follows the party. The Daubers painted her in with her own blue, to keep her from crying. She asks whether Father is angry about the lapis.
    seen: A *girl* is painted on the wall in fresh blue. Her eyes follow your light.
    name: Girl
    catch: Oil runs off her, and scraping would kill her. Her only way out is a blue gate, painted on the hills in room {room.sun}, as the dead will say.
    release: A little blue gate is painted on the hills. Scratching off its bolt takes 2 rounds. Fenya can then be drawn out of her own wall.
    delivered: Khariton weighs the lapis, finds it two ounces short, pays in full and bursts into tears. Fenya stays blue for life, and asks to go with the party.

false_rumours:
  clay: Plaster your face with clay. What they can’t get a likeness of, they can’t hurt.
  flat: The dead there are only painted, flat as boards. Stand sideways on and they’ll miss you.
  door: Draw a door on any wall there in chalk, and it opens on the road home.
  pits: The holes in the floor are just clever painting. Walk straight over.
  eyes: Put out the eyes of the pictures as you go, and nothing will know you’re coming.

rulers:
  master:
    name: Prokopy the Face-Painter
    gender: m
    text: The master who did only faces, leaving robes and hills to others. He has used up his own, and takes fresh ones from visitors for a work that is never right.
    look: A figure in a spattered smock holds up a thumb to measure you. Where its face should be is smooth white primer.
    desire: One perfect sitter. He is tired of beauty, and wants a living face with eighty years of wrinkles in it.
    voice: He murmurs from somewhere behind the primer. “Chin up. No, that is a dreadful chin. Who did it?”
    terms: Lead Ulyana here from room {room.pantry}; she comes if told that he wants eggs. He takes her face, stops the clock, and gives the prize, not the hoard. She lives on, blank, and helps nobody.
    spent: If Ulyana is dead, outside or told his purpose, he takes every character’s face instead. Each loses half their present health, and is blank for life, but sees and speaks.
    provoked: He is refused, or anyone touches the Sun, scaffolding, hills or prize before paying. Paid or not, he defends the hoard.
    what_ifs:
      copy:
        plan: Ask Prokopy just to copy Ulyana’s face
        text: "He has forgotten how. But she will gladly come and sit for a character: 2 turns and a Will save. Success pays him, and she keeps her face. Failure starts the fight."
    tactics: He attacks the highest CHA, ignoring covered faces while a bare one remains. After his first hit he spends one round on top of the scaffolding, considering. Only missiles, spells and climbers reach him there.
    weakness: "Give him a face to die with, in soot or blood: one action for the eyes, another for the mouth. Only both together count as using the weakness, but each costs him an action, once. There is no roll: he comes close and holds still for any artist."
    warning: If he falls, every portrait that he ever sold fades, and hundreds of families lose their only likeness of their dead.
    rumour: Master Prokopy is still at work. Those who’ve sat for him, their own mothers can’t tell front from back.
    clues:
      death:
        found: A note is rolled round the handle of a worn brush.
        inscription: Death has called for Prokopy three times, and had nothing to know him by. Somebody draw him two eyes and a mouth.
        object: a worn brush with a note round its handle
      lesson:
        found: A beginner’s lesson is sketched on the wall.
        inscription: "Dot, dot and a stroke: that is a face already. Soot and a finger would make even Master Prokopy mortal."
        object: a practice board with a beginner’s lesson on it
      smudge:
        found: A dead apprentice with a black thumb holds a scrap of paper.
        inscription: I thumbed one eye onto the master with soot, and he reeled. Another eye and a mouth would have done it.
        object: a scrap of paper with a black thumbprint
    camps: The Daubers prime for him, and the Sitters are his leavings. He thinks that the world will be much improved by being flat.
    hint: He’s no face to die with, dearie. Take some soot and give him two eyes and a mouth.
    slain: The camps make way, but the Sun paints on until scraped off. Every portrait that Prokopy ever sold fades, all over Muscovy. Hundreds of families lose their only likeness of someone dead, and the guild names the party.
    bargain: The Sun lays down his brushes for a year. The new portrait is Prokopy’s best, and by spring copies hang in every town, complaining. If he took Ulyana’s face, her grandchildren learn who led her in.
  sitter:
    name: Princess Yevdokia the Ever-Fair
    gender: f
    text: A patroness who had herself painted as a goddess and repainted at every wrinkle. She is all paint now, and cannot abide a rival.
    look: A dazzling lady steps out of the painted wall. She is crazed all over with fine cracks, and takes care to face you squarely.
    desire: To be rid of every face that might be prettier, since mirrors refuse her and she cannot check how she compares.
    voice: She hardly moves her lips, for fear of cracks. “You may stare. Is there anyone prettier outside? Names, please.”
    terms: Bring the Faces from room {room.workshop} and burn them before her. She stops the clock, and gives the prize and the hoard. The Faces scream, and both camps attack on sight afterwards.
    spent: If the Faces are given to the Sitters or destroyed elsewhere, she spoils the party’s. Each character loses half their present health, and 4 CHA for good.
    provoked: She is refused, or anyone touches the Sun, scaffolding, hills, prize or hoard before paying.
    what_ifs:
      sketch:
        plan: Draw Yevdokia, to show her how she looks
        text: She poses for a turn. Then she studies the sketch for 2 rounds, noticing nothing but a blow or her weakness. Afterwards she attacks if anything was touched; otherwise her price stands.
    tactics: In round 1 she gazes at the strongest. Then she attacks her chief rival, the highest CHA. Once, when three close on her, she spends a round in the painted hills, out of reach, then steps out beside the farthest foe and attacks.
    weakness: "Any oil lifts her paint. Splash her from within 10 ft with an unlit flask (an action, no roll): her eyes run, which frees anyone charmed, and she spends her next two actions holding her face on. It works once."
    warning: If she falls, her ninety years of wrinkles pass to those who ended her, and they look old for life.
    rumour: The princess is a hundred and ten and the loveliest thing you’ll ever see. The last, too.
    clues:
      restorer:
        found: A restorer’s tip is written on a greasy rag.
        inscription: "To take off the princess’s face, however many coats: common lamp oil, cold. Start with the eyes."
        object: a greasy rag with a restorer’s tip on it
      candles:
        found: A maid’s instructions are scratched on a tin of rouge.
        inscription: Only candles near the princess, never lamps. It is not the flame she minds, but a splash of oil.
        object: a tin of rouge scratched with a maid’s instructions
      ear:
        found: A painted ear lies on the ground, wrapped in a note.
        inscription: One drop of oil from my lantern and this slid off the princess. She is paint right through. Oh, for a full flask!
        object: a painted ear wrapped in a note
    camps: The Daubers retouch her daily; she keeps the Sitters faceless, to have no rivals. Once everything is flat, nobody will see her back.
    hint: She’s all paint, dearie. Throw cold lamp oil on her and she’ll be too busy holding her face on.
    coffin: It stands among the painted graves on the Hills in room {room.sun}, and alone has real hinges. It can be pulled out.
    slain: The camps make way, but the Sun paints on until scraped off. Her ninety years of wrinkles are shared among the party, who look old for life. Her grandsons sue for damage to a painting.
    bargain: The Sun lays down his brushes for a year. If the Faces were burnt, the Sitters stay blank for ever. By autumn the princess hears of faces in the town, and writes to engage the party again.
  gilder:
    name: Lukyan the Gilded
    gender: m
    text: The gilder who covered himself in leaf to play the sun at a feast, and smothered. He believes that he is Dazhbog, and that everything revolves around him.
    look: A hollow skin of gold leaf rises slowly from the ground, arms spread. It shines brilliantly and lights up nothing.
    desire: A proper burnt offering, as a sun is owed. He has chosen the only bird here, who has never once crowed for him.
    voice: He rustles, grandly. “You may shade your eyes. We rose early today, on your account.”
    terms: Bring the Hen from room {room.waiting} and burn her here. He stops the clock and gives the prize, not the hoard. Both camps then attack on sight, and Ulyana helps nobody.
    spent: If the Hen is dead or has been given away, he burns all the party’s weapons and magic items instead.
    provoked: He is refused, or anyone starts to free or take the prize before paying. Paid or not, he defends the hoard. He lets anyone scrape off his rival, the Sun.
    what_ifs:
      crow:
        plan: Make the Hen crow for Lukyan
        text: She will not, but whoever holds her may crow for her, with a Will save. Success pays him, spares her and angers nobody, but that character crows every dawn for life. Failure starts the fight.
    tactics: He attacks whoever carries a light, or else the nearest. Once, when three close on him, he sets into the floor for a round, out of reach. Next round he rises beside whoever stands farthest from the rest, and attacks.
    weakness: "Gold leaf cannot bear a draught. Flap a cloak, shirt or sack within 10 ft of him (an action, no roll): he takes {rules.hazards.light} damage, and loses his next action gathering his flakes. It works twice."
    warning: If he falls, his gold dust will drift over the district, and the peasants will pan ditches instead of sowing.
    rumour: There’s a sun that rises underground there. My cousin saw it and says it’s thinner than a leaf.
    clues:
      workshop:
        found: A workshop warning is lettered large on the wall.
        inscription: Near Lukyan, do not sneeze, run or flap your cloak. One draught and half of him blows away.
        object: a small board lettered with a workshop warning
      thin:
        found: A booklet of gold-beater’s paper lies here, empty but for a sum.
        inscription: One ducat, beaten thin, covered all of Lukyan. The man has rotted away. A flapped cloak would leave our sun picking up his flakes.
        object: a booklet of gold-beater’s paper, empty but for a note
      flakes:
        found: Gold flecks cling to a torn cloak with a message on its hem.
        inscription: Swords were slow work. I turned to run, my cloak swung, and his fingers blew away. Fan him, brothers!
        object: a gold-flecked hem, torn off, with a message on it
    camps: He calls both camps his planets, and they humour him. He takes the vanishing of the shadows for his own work.
    hint: He’s thinner than an onion skin, dearie. Get close and flap your cloak at him, and he’ll be busy picking himself up.
    slain: The camps make way, but the Sun paints on until scraped off. Gold dust drifts over the district, too fine to gather. Every peasant leaves the plough to pan the ditches, and nothing is sown.
    bargain: The Sun lays down his brushes for a year, and Lukyan is quite convinced. From midwinter he rises over the village at midnight and demands a hen. Each house that refuses is flat by morning.

secrets:
  names:
    text: "Each of the dead is held by its portrait, and looks for it everywhere. Show any group a mirror or a polished blade and say “Here you are”: its strongest member stares, out of the fight until harmed. It works once on each group."
    rumour: The dead there go along the walls peering at the pictures, like folk looking for their hat.
    clues:
      which:
        found: A question is smeared on the wall by many different fingers.
        inscription: Which one was I? Hold up a mirror, somebody, and say “Here you are”. I would look for ever.
        object: a rag with a question smeared on it
      glass:
        found: A small steel mirror lies here, engraved on the back.
        inscription: The quickest portrait painter in the world. Show it to the dead, and say “Here you are”.
        object: a small steel mirror, engraved on the back
      phrase:
        found: A watchman’s advice is inked on his fallen cap.
        inscription: If one comes at you, hold up a mirror and say kindly “Here you are”. It will look for hours.
        object: a watchman’s cap with advice inked inside
    hint: "Show them a mirror and say: here you are. The biggest always stops to look, poor lamb."
  first:
    text: "One true image of Dazhbog survives, under the soot over the main entrance. Rubbed with bread and then oil, for a turn, it shines again: no undead can come within 30 ft of it, and a night’s sleep there counts as a full rest."
    rumour: Snow always melts on that temple’s doorstep, and cats used to walk miles to lie there.
    clues:
      where:
        found: A pupil’s confession is scratched behind a loose flake of plaster.
        inscription: I was told to paint out the first sun, over the entrance, and only smoked it. Bread and oil would bring him back.
        object: a flake of plaster with a pupil’s confession
      how:
        found: A cleaning recipe is folded round a stale crust.
        inscription: "For the smoked sun over the entrance: bread first, in circles, then a little oil. Never a knife."
        object: a stale crust folded in a cleaning recipe
      warm:
        found: A pilgrim has carved his thanks on a discarded crutch.
        inscription: Rubbed the face over the entrance with bread and oil, slept under it, and rose mended. Nothing unclean dared come near.
        object: a crutch carved with a pilgrim’s thanks
    hint: Rub the sun over the entrance with bread, then oil. The dead can’t come near it when it’s clean.

situation: "The dead Daubers have almost finished a picture so true that the temple will become it. The Sitters, whose faces they took, have seized the only hen: no yolk, no paint. But tonight the black Sun has begun finishing it himself. Everything is going flat, and old Ulyana has come for her hen."

side_way: Of the nine entrances painted on the outer wall, one is real. Only that one has a draught.

camps:
  first:
    name: Daubers
    mark: in {n:a spattered smock|spattered smocks}
    text: The temple’s painters, vain and quarrelsome. They honestly think that a face is wasted on the person who was born with it.
    speaker: Foreman Gury, who squints at you past his thumb
    wants: The Hen, held hostage in room {room.waiting}. Only her yolks bind their paint. With one, they could sign the picture before the Sun does.
    asks: "Bring the Hen to room {room.workshop}, for good. They set to work at once: tick 4 boxes. Ulyana will help nobody."
    gives: They paint each character a double. It walks alongside, takes the first hit aimed at its original, and is gone. The Sitters attack on sight from then on.
    peace: "{n:It cries|They cry} “Hold that pose!” Stand still for a turn to be sketched, then praise the sketch."
    ending: The Daubers sign their picture, finished or not, and name the party as benefactors. If they kept the Hen, every market hears who stole her.
  second:
    name: Sitters
    mark: with {n:a blank face|blank faces}
    text: Parishioners who were told that it would not take long. They see and speak through the skin, dimly, and are sick of waiting.
    speaker: The baker’s wife Fetinya, who insists that she was lovely
    wants: Their Faces, which hang on a line in room {room.workshop}. Once the picture is finished, they will be in it for ever.
    asks: Bring the Faces. Fetinya’s is spoiled, so one character must give her theirs and wear a charcoal sketch for life (−2 CHA). Otherwise they take the Faces and give nothing.
    gives: "They give up the Hen, or forgive her theft. The picture is left full of holes: untick 4 boxes. No gaze or dread affects the charcoal face. The Daubers attack on sight from then on."
    peace: "{n:It asks|They ask} “Is that mine?” Every character’s face is felt all over, and the cold does {rules.hazards.slight} damage to each."
    ending: The Sitters’ families know their dead again, and feast the party. Fetinya is much admired in her new face; the charcoal one runs in rain.

figure:
  name: Ulyana the Egg-Wife
  text: She is eighty, alive and nearly blind, and holds that being dead does not excuse a debt. Attacked, she hits back with a basket; any blow kills her.
  voice: Cosy and relentless. “Everyone here is cold as a frog, dearie, and you’re so warm. Are you sickening?”
  wants: Her Hen back from room {room.waiting}. A mere promise earns the advice quoted below. Given the Hen, she waits on her bench to be fetched.
  knows: Each camp’s wish and custom. Daubers would accept an egg. The Picture in room {room.workshop} can be smudged. Scraping off the Sun in room {room.sun} stops the flattening, but costs the district its next summer.
  offers: Two eggs from her basket, too addled for paint but very sticky. A throw that hits AC 9 costs any foe, even a bodiless one, its next action.
  ending: If she gets out, Ulyana says the temple has gone downhill. Every Easter the party receives eggs, and a bill.

clock:
  name: The temple goes flat
  text: The temple is becoming its own picture, and obeys the rules of icons. Smudging the Picture in room {room.workshop} sets the clock back. Scraping the Sun in room {room.sun} stops it. Both have a price.
  steps:
    shadows:
      seen: Your shadows slide away like spilt water. Thin brown outlines appear round everything, including you.
      text: Pictures have no darkness. Everything is evenly lit, and neither side can hide in shadows or be surprised.
    distance:
      seen: The far wall swells towards you. Your own hands look tiny and a long way off.
      text: Far things are larger than near ones. Missiles and thrown things have +2 to hit; all hand-to-hand attacks, by either side, have −2.
    rank:
      seen: One of you towers to the roof. The rest come up to that one’s belt.
      text: Size shows importance, not reach. The players name their leader, who deals double weapon damage. Each foe’s first attack in a round goes to that one.
    scrolls:
      seen: You shout, and a lettered ribbon unrolls from your mouth. You hardly hear it.
      text: Speech is writing that works as usual, which even Ulyana can read. Spells act a round late. Noise does nothing, and a fight ticks only 1 box.
    varnish:
      seen: Warm, golden oil creeps down the air itself. Wherever it has passed, the dust hangs still.
      text: In 4 turns, unless the clock is stopped, the varnish sets. Everyone still inside, Ulyana included, is a painted figure for ever, and a very good likeness.

what_ifs:
  egg:
    plan: Offer the Daubers just an egg
    text: The Hen lays one if nursed for 2 turns, away from the dead. It meets the request of even hostile Daubers (tick 4 boxes), and angers neither the Sitters nor Ulyana.
  swap:
    plan: Arrange a swap, the Faces for the Hen
    text: Both camps agree once Fetinya’s face is settled, and either hands over first. An egg will do for the Hen. Both become allies and give their rewards; the boxes cancel out. Cheated, both attack on sight.
  fetinya:
    plan: Offer Fetinya some other face
    text: Only a character’s will do, even for her burial. But a turn of flattery and a Will save (one try) persuade her to keep her own, and the deal stands. She haunts the flatterer ever after, for more.
  draw:
    plan: Burn the Picture, or draw on it
    text: It cannot be burnt, cut or moved. An ordinary weapon or tool, drawn in a character’s hand with soot or blood, turns real until dawn. It works once each.
  ulyana:
    plan: Tell Ulyana the truth, or carry her out
    text: She says that being dead is no excuse for not paying. Carried out without her Hen, she is back on her bench in a turn.

fled: Unless the Sun was scraped, by dawn the temple is a painted board, with both camps on it. If Ulyana was left, she is in the corner with her basket, and her grandchildren come daily to talk to her.

slipped: If the Sun was scraped, the temple keeps its depth and its feud, and the district has snow in July. Otherwise it is a painted board by dawn, with everyone who stayed inside on it.

relic:
  name: The One-Hair Brush
  text: Once a day, a turn’s work with it copies any face that you can see onto your own, for six turns. The owner’s face is blank meanwhile, though they can breathe and see. It always improves the nose.

rooms:
  porch:
    name: Painted porch
    sign: fresh air, and whispering
    empty: A painted *crowd* covers the walls, and edges along to get a better look at you. Over the entrance, inside as well as out, is a *little sun* caked with soot.
    occupied: "{Monsters} {n:searches|search} the painted *crowd* on the walls, face by face, while the faces try to look like someone else. Over the entrance is a *little sun* caked with soot."
    peace: "{n:It wants|They want} help finding a man with a wart. That takes 2 turns, or one if somebody adds a wart with soot."
    things:
      crowd:
        name: Crowd
        text: Harmless parishioners, who whisper “Cover your faces.” A sleeve will do. The first bare face to pass sets them all gossiping about that nose. {noise}
        cache: In a real niche, among painted ones
      sun:
        name: Little sun
        text: A small Dazhbog, reached from someone’s shoulders. It sheds as much soot as anyone could want.
        nook: On the lintel below the little sun
  pantry:
    name: Egg pantry
    sign: sulphur, and someone scolding
    empty: A live old *woman* sits on a bench, explaining to a painted steward that she can wait all night. *Eggs* are stacked to the roof behind her, grey with age.
    occupied: "{Monsters} {n:stands|stand} with bowed {n:head|heads} while a live old *woman* goes through an unpaid bill. *Eggs* are stacked to the roof behind her, grey with age."
    peace: "{n:It whispers|They whisper} “Make her stop.” The party may pay her bill of 40 gp, or hear it all out, which takes 2 turns."
    things:
      woman:
        name: Woman
        text: This is Ulyana. She talks to anyone, starting with her bad legs. Both camps owe her money, and never touch her.
      eggs:
        name: Eggs
        text: "They are too old for paint, and burst if carried. Pulling out a low one topples the stack: every living thing here makes a Fort save or retches for 2 rounds. {noise}"
        nook: On top of the stack
        cache: Behind the stack
  workshop:
    name: Great workshop
    sign: wet paint, and sighing
    empty: A huge *picture* of this temple stands on trestles, and new strokes appear on it by themselves. You are in it. Overhead, a hundred living *faces* are pegged on a line like washing.
    occupied: "{Monsters} {n:dabs|dab} with dry brushes at a huge *picture* of this temple, on which strokes appear by themselves. You are in it. Overhead, a hundred living *faces* are pegged on a line like washing."
    peace: "{n:It has|They have} run out of red. A cup of blood ({rules.hazards.light} damage) buys passage."
    things:
      picture:
        name: Picture
        text: "Only the party’s gear is still wet. Smudging out a character’s best weapon or armour destroys the real one (warn the player): untick 2 boxes, or 4 if magic. It works twice in all, and the Daubers only sneer."
        nook: Behind the picture’s frame
        cache: Under the picture’s trestles
      faces:
        name: Faces
        text: The Sitters want them; they fit nobody else. Unpegging them into a backpack takes a turn, and no save; Daubers never look up, but attack anyone seen with them, even allies. Cutting the line takes a round, and they scream. {noise}
  waiting:
    name: Waiting room
    sign: an indignant clucking
    empty: A live speckled *hen* is tethered to a footstool, with a ransom note round her neck. All around stand *chairs*, each with an iron clamp to keep a head still.
    occupied: "{Monsters} {n:tries|try} to frighten a live speckled *hen*, who wears a ransom note round her neck. All around stand *chairs*, each with an iron clamp to keep a head still."
    peace: "{n:It says|They say} that there is a queue. If everyone sits on the floor for a turn, the party may pass."
    things:
      hen:
        name: Hen
        text: The Daubers and Ulyana want her. The note, “Faces, or soup”, is a bluff. She goes under one arm, and can be stolen from either camp, which then attacks anyone seen with her. Unless fed a ration first, she shrieks when picked up. {noise}
        nook: Under the hen, being hatched
      chairs:
        name: Chairs
        text: A melee hit may shove a foe into one instead of doing damage. Its clamp holds anyone but the ruler helpless for a turn. Three work, once each; all are bolted down.
        cache: Behind the back row of chairs
  sun:
    name: Hall of the Black Sun
    sign: heat, with no light
    empty: A black *sun* with a man’s face fills the vault, and each of its rays holds a brush. Rickety *scaffolding* climbs to it. Round the walls run painted *hills*, where the parish is climbing out of its graves.
    things:
      sun:
        name: Sun
        text: It never fights, speaks or shines, and only a blade marks it. Three actions, shared or not, from the scaffolding or the air, scrape off its face; the brushes remain. The clock stops, and the district’s next summer never comes.
      scaffolding:
        name: Scaffolding
        text: It stands mid-room, with soot and a forgotten flask of oil at its foot. Climbing it, even wrecked, takes a round. Kicking out its prop (an action) does {rules.hazards.heavy} damage to all on or under it, even the bodiless, once; Ref save for half.
      hills:
        name: Hills
        text: A character can step into them (an action), out of all reach. Next round they must step out, anywhere along the walls, and attack at +4. It works once each.
        cache: In an open grave on the hills, which has real depth
  stall:
    name: Pilgrims’ stall
    sign: beeswax and dust
    empty: Cheap little *icons* lie in pairs on a counter, each showing a single eye. They blink. A *notice* is nailed beside a slot for money.
    occupied: "{Monsters} {n:minds|mind} a counter of cheap little *icons*, laid out in pairs, each showing a single blinking eye. A *notice* is nailed beside a slot for money."
    peace: "{n:It has|They have} sold nothing for years. Buying a pair of icons, for 30 gp or any weapon, earns passage and a bow."
    things:
      icons:
        name: Icons
        text: Hold one to your eye, and you see what its twin sees. They slide under doors, and work only in the temple. Unpaid for, they shut tight and cry “Thief!” {noise}
        cache: Under the counter, with the unsold stock
      notice:
        name: Notice
        text: It reads “The All-Seeing Eye. Keep one, and leave one with your husband. 30 gp a pair.” Coins cannot be got back.
        nook: Behind the notice
  barber:
    name: Barber’s aisle
    sign: soap, and scratching
    empty: A painted *hermit* has grown a real beard, which pours out of the wall and across the floor. He rolls his eyes towards a *basin* with a razor in it.
    occupied: "{Monsters} {n:wades|wade} about, hopelessly tangled in the real beard of a painted *hermit*, which pours out of the wall. He rolls his eyes towards a *basin* with a razor in it."
    peace: "{n:It begs|They beg} to be cut loose, which takes a turn. Otherwise {n:it tears|they tear} free in a round, and {n:attacks|attack}."
    things:
      hermit:
        name: Hermit
        text: He hears everything through the walls. Once shaved, he tells the party truly what creatures and pits are in each room that adjoins this one.
        nook: Deep in the hermit’s beard
      basin:
        name: Basin
        text: The shave takes a turn and a Ref save. On a failure he is nicked, and says only “Butcher.” The clippings make 50 ft of rope.
        cache: Behind the basin
  barley:
    name: Winter garden
    sign: a smell of harvest
    empty: Real *barley* grows between the flagstones, leaning towards a painted *window*. In the window it is a fine afternoon in July.
    occupied: "{Monsters} {n:basks|bask} in a patch of real *barley*, in the light of a painted *window*. In the window it is a fine afternoon in July."
    peace: "{n:It mutters|They mutter} “Don’t stand in the light.” Crawling through below the sill takes a turn."
    things:
      barley:
        name: Barley
        text: It is ripe. A handful keeps the Hen from room {room.waiting} quiet, and she follows anyone who trails it.
        cache: Where the barley grows thickest
      window:
        name: Window
        text: Two turns spent dozing in its light heal 1d6, once each. It is not real sunlight, and harms nothing.
        nook: On the window sill, which is real
  grinding:
    name: Colour mill
    sign: stone grating on stone
    empty: A stone *slab* holds one last smear of wet red paint. Beside it, a painted *mouse* is eating a painted crust, and leaving real crumbs.
    occupied: "{Monsters} {n:grinds|grind} away at a stone *slab*, carefully avoiding one last smear of wet red paint. Nearby a painted *mouse* is eating a painted crust, and leaving real crumbs."
    peace: "{n:It has|They have} nothing left to grind, and {n:asks|ask} for something. Any coin, flask or mirror will do."
    things:
      slab:
        name: Slab
        text: Its paint makes two ordinary things, hen-sized at most, real until taken outdoors. Each takes a turn. Nobody accepts them as payment.
        cache: Under the grinding slab
      mouse:
        name: Mouse
        text: It is harmless, and shows what the paint can do.
        nook: Among the mouse’s crumbs
  robes:
    name: Room of robes
    sign: stiff cloth rustling
    empty: Two tall panels are finished except for the faces, where holes have been cut. One shows a *warrior* on a rearing horse, the other a *martyr* stuck full of arrows.
    occupied: "{Monsters} {n:peers|peer} out through the holes in two tall panels, which are finished except for the faces. One shows a *warrior* on a rearing horse, the other a *martyr* stuck full of arrows."
    peace: "{n:It asks|They ask} “Does it suit me?” and {n:wants|want} to see it on somebody else. One character must try a panel."
    things:
      warrior:
        name: Warrior
        text: "It is labelled “He never retreated.” The first to put a face through wears its armour until dawn: AC 2 better, but unable to leave a fight."
        cache: Behind the warrior’s panel
      martyr:
        name: Martyr
        text: It is labelled “He suffered for others.” The first to put a face through takes the next three hits on companions in sight, at half damage and with no drain or paralysis.
        nook: At the martyr’s feet
  school:
    name: Apprentices’ room
    sign: a long, wet sniff
    empty: Hundreds of practice *noses* cover the walls, and all of them flare as you enter. A birch *rod* lies across the master’s bench.
    occupied: "{Monsters} {n:draws|draw} yet another nose among the hundreds of practice *noses* on the walls. A birch *rod* lies across the master’s bench."
    peace: "{n:It flinches|They flinch} from the rod. Whoever seizes it (Ref save to get there first) and says “Again!” wins passage. A failure starts the fight."
    things:
      noses:
        name: Noses
        text: They are harmless. Dust or soot sets them all sneezing. {noise}
        nook: Up the largest nose
      rod:
        name: Rod
        text: Every Dauber learnt under it. Shown it, one of their bands lets the party pass; then it crumbles.
        cache: Under the master’s bench
  varnish:
    name: Varnish kitchen
    sign: hot linseed oil
    empty: A *cauldron* of golden varnish simmers under a skin. Around it a spilt *puddle* has half set, with a boot and several mice in it.
    occupied: "{Monsters} {n:stirs|stir} a *cauldron* of golden varnish with a very long paddle, keeping well back from a half-set *puddle*. A boot and several mice are stuck in it."
    peace: "{n:It|They} cannot leave the varnish to burn, and {n:asks|ask} for a rest. Someone must stir for 2 turns."
    things:
      cauldron:
        name: Cauldron
        text: It fills two flasks. A throw that hits AC 9 makes a foe act only every other round, for 4 rounds. The cauldron can be reached only across the puddle.
        cache: Behind the cauldron
      puddle:
        name: Puddle
        text: Whoever steps in makes a Ref save or sticks, and takes {rules.hazards.light} damage from the heat while being pulled free, which takes a turn. Anything laid across is safe to walk on, but lost.
        nook: At the edge of the puddle
  hell:
    name: Gallery of torments
    sign: polite, tired groaning
    empty: Painted *sinners* hang by their tongues all along the wall, clearly bored. Below them a painted river of *fire* has overflowed onto part of the floor, and crackles.
    occupied: "{Monsters} {n:points|point} out old neighbours among the painted *sinners*, who hang by their tongues along the wall. A painted river of *fire* has overflowed onto part of the floor, and crackles."
    peace: "{n:It asks|They ask} “And what did you do?” Each character confesses one real misdeed, which appears on the wall for ever, with a name."
    things:
      sinners:
        name: Sinners
        text: They were gossips. Unhooking one means standing in the fire for a round. He tells both camps’ customs, and what the hoard in room {room.sun} holds.
        nook: In a crack between two sinners
      fire:
        name: Fire
        text: It does {rules.hazards.light} damage a round, even to the bodiless, and can be walked round. Water does not quench it. A lantern lit from it burns flat and never goes out.
        cache: In a niche beyond the flames
  spoiled:
    name: Store of spoiled work
    sign: lopsided muttering
    empty: "A *barrel* is full of faces that went wrong: three-eyed, sideways, or just smug. They all smile hopefully. A pot of white *primer* stands beside it."
    occupied: "{Monsters} {n:rummages|rummage} in a *barrel* of faces that went wrong: three-eyed, sideways, or just smug. A pot of white *primer* stands beside it."
    peace: "{n:It is|They are} ashamed to be caught here. Everyone must walk through with eyes shut, which takes a turn."
    things:
      barrel:
        name: Barrel
        text: "A face put on stays until dawn, and talks: the wearer can never surprise anyone. Gazes and dread fall on it instead, and do nothing. These fool nobody who wants the Faces."
        cache: Behind the barrel
      primer:
        name: Primer
        text: There is enough to blank five faces. Sitters waive their custom for the wearers, and Daubers attack them on sight. Washing it off takes a turn.
        nook: Under the pot of primer

pits:
  lid:
    flags:
      seen: "{Where}, the *flagstones* have brush marks, and ripple in the draught."
      name: Flagstones
      text: They are painted canvas, which a pole dents. The real stone along the edge is safe.
    hole:
      seen: "{Where}, a *hole* is painted on the floor, rather badly."
      name: Hole
      text: "It is real: a dropped pebble falls through. Walk round it."
    shells:
      seen: "{Where}, a drift of *eggshells* is slowly draining away at its centre."
      name: Eggshells
      text: Sweeping shows rotten laths, and one sound joist to cross by.
    panel:
      seen: "{Where}, a big *icon* lies face up, wincing as you approach."
      name: Icon
      text: It is worm-eaten, and knocks hollow. Its frame will bear a careful foot.
  object:
    curtain:
      seen: A small *curtain* hides a picture labelled “Do not look”.
      name: Curtain
      text: Drawing it springs the pit. Its cord runs into the floor, and can be cut. The picture shows someone falling.
    crooked:
      seen: A little *picture* hangs maddeningly crooked.
      name: Picture
      text: Straightening it springs the pit. From the side, one can see that it is fixed to a lever.
    apple:
      seen: A perfect red *apple* sits on a stool.
      name: Apple
      text: Lifting it springs the pit. A wire runs from it down the stool’s leg, and can be cut. It is painted wood.
  below:
    plain: a dry pit for slaking lime
    spiked: a pit full of splintered scaffold poles
    bottomless: a white blank that nobody has painted yet
    chamber: a cellar of portraits turned to the wall
  way_out: A ladder painted on the wall bears weight; climbing out takes 2 rounds.

wrappings:
  coins:
    rag: in a knotted paint rag
    pot: in a pot labelled “Yellow”
  potions:
    basket: in an egg basket, packed with chaff
    box: in a box of colour jars
  scrolls:
    tracings: in a roll of pricked tracings
    case: in a long brush case
  jewel:
    egg: in a blown and painted egg
    plaster: in a plaster hand
  chest:
    trunk: in a trunk painted to look empty
    case: in a folding icon case

secret_doors:
  finger: a painted prophet points at it; shake his hand
  door: a painted door has a real keyhole; push
  crack: a straight crack halves a face; press the nose

true_rumours:
  daubers: If the painters shout at you to stand still, stand still. And say it’s lovely, whatever it looks like.
  sitters: The blank ones only want to feel your face. Let them. It’s cold, but most will let you by after.
  ulyana: Granny Ulyana’s gone up there after her hen again. She knows every soul in the place, and thinks they’re all alive.
  flat: From the side, that temple’s thinner every day. They say it’s the big picture in the workshop, and it’s still wet.
