names:
  faces: The Temple of Borrowed Faces
  sun: The House of the Blackened Sun
  painted: The Painted Halls of Dazhbog
  under: The Shrine of the Underpainting

approaches:
  colours: The stream beside the path runs ochre, then green, then red. It comes from under a temple painted to the eaves with crowds of people, and all their heads are turned your way.
  perspective: The temple looked huge from the ridge, and grows smaller the nearer you come, as things do in old pictures. At its threshold you notice that none of you casts a shadow.
  shells: You climb a slope of eggshells, the waste of a century of mixing paint. Above stands a temple with a great sun on its gable, gone as black as a frying pan.

builders:
  winter:
    text: In a land with two months of night, a guild of icon painters built a temple to Dazhbog the sun. They painted him so well that barley ripened indoors.
    rumour: They had a painted sun in there you could dry your footcloths by. Folk went to it all winter.
    found: The guild’s motto runs along a fallen strip of plaster.
    inscription: Since Dazhbog cannot come to us in winter, we have taken his likeness. What is painted truly is present.
  blind:
    text: A blind girl was given one day’s sight by Dazhbog. She spent it looking at her neighbours, and the rest of her life painting them on the walls of the temple that she begged for him.
    rumour: The first pictures there were done by a blind woman, and not an eyelash is wrong.
    found: Raised letters, made to be read by touch, stand out on the wall.
    inscription: I had one day of the sun, and saw a hundred and six faces. I give them back to him here.
  banished:
    text: Court painters, banished for making holy faces too lifelike, built a temple to Dazhbog, who shows everything as it is. Pilgrims came to be painted among the blessed.
    rumour: Those painters were thrown out of Moscow because their pictures had to be shaved.
    found: A defiant line is lettered on a dried-out palette.
    inscription: They told us to paint as the fathers did, brown and flat. We shall paint as the sun does.

falls:
  beneath:
    text: Someone painted a second god under the primer of every panel. For thirty years the prayers went to the one beneath, until it was strong enough to come through.
    rumour: Scratch any picture from that place and there’s another under it, with more teeth.
    found: A flaking panel lies face down, with writing on its back.
    inscription: You kiss the top coat. I am underneath. Thank you for all the candles.
  soot:
    text: The varnish darkened, and the elders forbade cleaning it. Each copyist faithfully painted the god a shade blacker, and the god, as faithfully, came to resemble his portrait.
    rumour: He was a bright god once. They copied the dirt along with the picture, and he took after it.
    found: A strip of colour samples, yellow to black, lies underfoot.
    inscription: The ninth copy needs no ochre, only soot. Today he spoke to us, and told us to put out the lamps and lie down.
  doom:
    text: For a fresco of the end of the world, the whole parish sat as models for the rising dead. The last stroke was laid on a Friday, and the likeness took.
    rumour: Everybody wanted to be in the big picture. Nobody asked what it was a picture of.
    found: A list of sitters is chalked up the wall.
    inscription: The baker, as a skeleton. His wife, climbing from her grave. Finished today. Why has everyone gone so quiet?

hooks:
  likeness:
    text: The boyar’s daughter Irina offers {fee} gp for her portrait, left in the temple. She has worn a veil since the sitting, because the panel kept her face.
    letter: Forgive my not receiving you; I have a slight cold. In the painters’ temple there is a small portrait of a girl with a mole above her lip. I am to be shown to a suitor in three weeks and cannot do without it. My nurse will give you supplies now and {fee} gp after. Please do not scratch it, or carry it under your arm, and let it have some air.
    signed: Irina, daughter of the boyar Streshny
    prize: Irina’s portrait leans against the wall here, blinking in your light, its cheeks wet.
  patterns:
    text: The painter Nazary will pay {fee} gp for the temple’s pattern book. He has heard that whoever is traced from it on their deathbed does not quite die, and he has a cough.
    letter: "Brothers, our craft is in decay: the young paint noses like turnips. The old masters of the sun temple had a pattern book, pricked for tracing and bound in red boards. I would see it before I lay down my brush, which the doctor thinks may be soon. All I have is {fee} gp, and it is yours, with supplies. Should you find your own faces in it, turn the page quickly."
    signed: Nazary, an unworthy dauber
    prize: The red pattern book lies here; its last page shows the party exactly as they now stand, and one more.
  apprentice:
    text: The colour-seller Khariton offers {fee} gp to learn where his errand girl went with a pound of lapis. He talks only of the lapis, but she is his daughter.
    letter: "Lost: one pound of best Persian blue, sent on an order to the old painted temple, which I did not know had been shut for years. It was carried by a girl, Fenya, aged twelve, in a grey coat too thin for the weather. For news of the goods I will pay {fee} gp and furnish supplies. I am aware that this is more than the blue is worth. She is afraid of the dark."
    signed: Khariton, of the Colour Row
    prize: Fenya is painted on the wall here in fresh blue; wash the paint off with water and she tumbles out alive.

false_rumours:
  clay: Plaster your face with clay. What they can’t get a likeness of, they can’t hurt.
  flat: The dead there are only painted, flat as boards. Stand sideways on and they’ll miss you.
  door: Draw a door on any wall there in chalk, and it opens on the road home.
  pits: The holes in the floor are just clever painting. Walk straight over.
  eyes: Put out the eyes of the pictures as you go, and nothing will know you’re coming.

rulers:
  master:
    name: Prokopy the Face-Painter
    text: The master who did only faces, leaving robes and hills to others. He has used up his own, and takes fresh ones from visitors for a work that is never right.
    look: A figure in a spattered smock holds up a thumb to measure you. Where its face should be is smooth white primer.
    desire: One perfect sitter. If the best-looking keeps still for a turn, all may go, but that one loses 1d4 CHA for good.
    tactics: He goes for the highest CHA, and ignores anyone whose face is covered while a bare one remains. After each hit he drifts back 10 ft to consider.
    weakness: "Draw him a face, with soot, blood or chalk: three hits against AC 6, one a round at most, for two eyes and a mouth. From the first, any weapon harms him; with the third he has a face to die with, and is laid to rest."
    rumour: Master Prokopy is still at work. Those who’ve sat for him, their own mothers can’t tell front from back.
    clues:
      death:
        found: A note is rolled round the handle of a worn brush.
        inscription: Death has called for Prokopy three times and gone away, having nothing to know him by.
      lesson:
        found: A beginner’s lesson is sketched on the wall.
        inscription: "Dot, dot and a stroke: that is a face already. Soot and a finger will do, on any blank primer."
      smudge:
        found: A dead apprentice with a black thumb holds a scrap of paper.
        inscription: I got one eye onto the master, and my plain knife cut him. Two more touches would have done it.
  sitter:
    name: Princess Yevdokia the Ever-Fair
    text: A patroness who had herself painted as a goddess and repainted at every wrinkle. She is all paint now, and needs a particular red.
    look: A dazzling lady steps from a coffin painted with her own image. She is crazed all over with fine cracks, and takes care to face you squarely.
    desire: To be seen, since mirrors refuse her. She frees those who describe her beauty well and swear to hang her portrait in a crowded place.
    tactics: She keeps her back to a wall and uses her gaze until someone adores her. With the admirer guarding her flank, she strikes the youngest.
    weakness: "Lamp oil lifts her paint. Splash her with an unlit flask (a thrown attack against AC 9): her eyes run, ending her gaze and her charms, and she spends her next two actions holding her face on."
    rumour: The princess is a hundred and ten and the loveliest thing you’ll ever see. The last, too.
    clues:
      restorer:
        found: A restorer’s tip is written on a greasy rag.
        inscription: "To take off an old face, however many coats: common lamp oil, cold. Start with the eyes."
      candles:
        found: A maid’s instructions are scratched on a tin of rouge.
        inscription: Only candles near the princess, never lamps. It is not the flame she minds, but what might spill.
      ear:
        found: A painted ear lies on the ground, wrapped in a note.
        inscription: One drop from my lantern and this slid off her. She is paint right through. Oh, for a full flask!
  gilder:
    name: Lukyan the Gilded
    text: The gilder who covered himself in leaf to play the sun at a feast, and smothered. He believes that he is Dazhbog, and makes the dead revolve around him.
    look: A hollow skin of gold leaf rises slowly from the ground, arms spread. It shines brilliantly and lights up nothing.
    desire: No rivals. He spares those who put out every light, lie on their faces and find their way out in the dark.
    tactics: He crosses from east to west, touching one foe a round as he passes, light-bearers first. At the far wall he sets, and a round later rises where he began.
    weakness: Gold leaf cannot bear a draught. While anyone spends their action flapping a cloak within 10 ft, he attacks at −2 and takes 1d6 damage a round; two cloaks double both.
    rumour: There’s a sun that rises underground there. My cousin saw it and came back twenty years older.
    clues:
      workshop:
        found: A workshop warning is lettered large on the wall.
        inscription: Where Lukyan is gilding, do not sneeze, run or shake out your cloak. A breath carries off a week’s leaf.
      thin:
        found: A booklet of gold-beater’s paper lies here, empty but for a sum.
        inscription: One ducat, beaten thin, covered all of him. The man has rotted away. Our sun is thinner than a moth’s wing.
      flakes:
        found: Gold flecks cling to a torn cloak with a message on its hem.
        inscription: Swords did nothing. I turned to run, my cloak swung, and his fingers blew away. Fan him, brothers!

secrets:
  names:
    text: "Each of the dead is held by its portrait, and looks for it everywhere. Show any group a mirror and say “Here you are”: its strongest member stares, out of the fight until harmed. It works once on each group."
    rumour: The dead there go along the walls peering at the pictures, like folk looking for their hat.
    clues:
      which:
        found: A question is smeared on the wall by many different fingers.
        inscription: Which one was I? They took my likeness and never said where they put it. Show me.
      glass:
        found: A small steel mirror lies here, engraved on the back.
        inscription: The quickest portrait painter in the world. The dead cannot tell his work from ours.
      phrase:
        found: A watchman’s advice is inked on his fallen cap.
        inscription: If one comes at you, hold up its likeness and say kindly “Here you are”. It will look for hours.
  first:
    text: "One true image of Dazhbog survives, under the soot over the main entrance. Rubbed with bread and then oil, for a turn, it shines again: no undead can come within 30 ft of it, and a night’s sleep there counts as a full rest."
    rumour: Snow always melts on that temple’s doorstep, and cats used to walk miles to lie there.
    clues:
      where:
        found: A pupil’s confession is scratched behind a loose flake of plaster.
        inscription: I was told to paint over the first sun, and only smoked it. Everyone who comes in walks under him.
      how:
        found: A cleaning recipe is folded round a stale crust.
        inscription: "For a smoked sun: bread first, in circles, then a little oil. Never a knife."
      warm:
        found: A pilgrim has carved his thanks on a discarded crutch.
        inscription: Slept one night under the bright face over the entrance, and rose mended. Nothing unclean dared come near.
