names:
  thread: The Temple of the Uncut Thread
  friday: The House of the Friday Spinner
  mokosh: Mokosh-in-the-Flax
  tangle: The Shrine of the Great Tangle

approaches:
  flax: Flax has run wild here, shoulder high and blue to the horizon. Threads stretch over it from every village around, humming, and all go in at one low white temple.
  linen: Lengths of linen lie bleaching on the meadow, each with the shape of a sleeper under it. The temple beyond is wound from ground to dome in grey yarn, like a spindle.
  hem: Near the retting ponds a thread from your hem snags on something and draws tight. It leads uphill to a temple of wet stone, and someone inside is gently winding it in.

builders:
  weavers:
    text: The Tsar’s linen weavers built it to Mokosh, who spins each life and cuts it. They did her rough work, and in return nobody’s thread was cut before seventy.
    rumour: In the weavers’ quarter everyone used to live to seventy exactly. They had an arrangement.
    found: Words are woven into the selvedge of a mouldy cloth.
    inscription: Six days we spin for the Tsar, and Friday for Mokosh. He pays in rye and she in years.
  well:
    text: A stepdaughter dropped her spindle down a well, climbed after it and served Mokosh for three years. She built the temple with the gold that she was paid.
    rumour: You know the tale of the girl who went down the well? That’s what she did with the money.
    found: A stone spindle whorl lies here, lettered in a spiral.
    inscription: I went down an orphan and came up rich. Grandmother Mokosh is kind, so long as the work is tidy.
  wives:
    text: Soldiers’ wives raised it to Mokosh during the Smolensk war. Each tied a thread to her husband’s wrist and left the other end here, to know if he lived.
    rumour: Women went there to feel their men’s threads. If it was taut, he was alive. If it twitched, he had company.
    found: A prayer hangs from a knot of red threads on the wall.
    inscription: Mother Mokosh, hold this end, as we have built you a roof. Whatever happens at the other, do not let go.

falls:
  shears:
    text: A mother stole the goddess’s shears to save a sick child. No thread here has been cut since, and the dead dangle on theirs like puppets.
    rumour: Somebody pinched the scissors. That’s all it was. You wouldn’t think it would come to this.
    found: A note is stuffed into an empty sheath for shears.
    inscription: I only borrowed them until Vanya is better. He is cold now, and smells, but he is up and about.
  tablecloths:
    text: An overseer short of yarn for a royal order wove the threads of life into tablecloths. The parish was cut to length and hemmed, and Mokosh went mad trying to unpick it.
    rumour: There’s a tablecloth in the Kremlin that groans when wine is spilt. That’s our parish, that is.
    found: A delivery note is tacked to an offcut of damask.
    inscription: Forty cloths, on time. Used the fine warm yarn from the sanctuary. The weavers fell down, but have gone on working.
  knot:
    text: Mokosh grew old and her eyes failed. She tangled the living with the dead, and when the priestesses pulled at the knot, it drew the quick under and the buried up.
    rumour: The goddess is going blind, poor soul. She’s been knotting new babies onto dead grandfathers.
    found: A label hangs from a snarl of yarn as big as a calf.
    inscription: She can no longer tell white thread from black. We shall give it one good pull. Stand clear of the graveyard.

hooks:
  grandfather:
    text: The Korovin family offer {fee} gp for the spindle that holds their grandfather’s thread. He is a hundred and thirty and begs to go; they have not told him that it could be rewound instead.
    letter: Our grandfather Luka has been dying since before the Troubles, and is very tired of it. We have bought three coffins and the worm has had them all. The wise woman says his thread is caught on something in Mokosh’s temple, on a spindle marked with a cow. Bring it home and we will pay {fee} gp between us. Supplies are ready. We all love him dearly, and we need the room.
    signed: The Korovins, forty-one persons
    prize: A spindle marked with a cow turns by itself on the floor here, its last inch of thread snagged on a splinter.
  shirt:
    text: Ensign Volkov will pay {fee} gp for a seamless shirt that no blade is fated to pierce. He has a duel on Sunday, and has not asked whose years it was woven from.
    letter: Gentlemen, a foreign major and I have differed over a lady, and he turns out to have taught fencing. I am not afraid, but I wish to be decently dressed. There is said to be a shirt without seams in the spinners’ temple. Get it to me by Saturday night for {fee} gp; my servant brings supplies with this. If you are late, apply to my heirs, who are unpleasant people.
    signed: Ensign Volkov of the new regiments
    prize: The seamless shirt hangs in the air here; it turns one blade, once, and somewhere a stranger dies instead.
  sister:
    text: The lacemaker Olyona offers {fee} gp to learn what became of her sister, who went to ask Mokosh for a favour. The favour was Olyona’s life, and she suspects it.
    letter: Last winter I was given up for dead. My sister Darya put on her best shawl and said she was going out for thread. That night my fever broke, and she has not come back. Since then I like the things she liked, and I know songs I never learnt. Go to the old temple and find out what she did. I have {fee} gp from my lace, and supplies for you all.
    signed: Olyona the lacemaker
    prize: Darya lies here in her best shawl, smiling, her own thread bitten through and spliced to another.

false_rumours:
  friday: Go on a Friday. They’re forbidden all work that day, killing included.
  women: No woman has ever come to harm there. It’s only men they hate.
  ball: Roll a ball of wool ahead of you and it goes straight to the treasure.
  above: Don’t hit the dead, swing over their heads. Cut the string and down they go.
  knots: Undo every knot you have on, belt and bootlaces too, and nothing there can take hold of you.

rulers:
  spinner:
    name: Nedolya Long-Fingers
    text: The goddess’s left-hand maid, who was only ever allowed to spin bad luck. She has the whole workshop now, and draws her fibre from the living.
    look: A little hunched shade sits on the air, twirling a spindle. Her fingers are a yard long, and one is already picking at your sleeve.
    desire: "To spin one happy life. She frees everyone for a volunteer’s good luck: that character’s next three successful saves fail."
    tactics: She starts on whoever rolled highest in the first round, being jealous of luck. She keeps spinning from that one until she misses, then picks again.
    weakness: Her own thread trails from her left heel. Tread on it (a hit against AC 7) and she cannot move away; twist it against the sun next round, and she takes 2d6 damage and gives back the last level she drained. Repeat while the foot stays on it.
    rumour: Ill Luck herself keeps house there. She’ll draw ten years out of you like a thread from a hem.
    clues:
      heel:
        found: A riddle is darned into a lone stocking.
        inscription: She who has everyone’s end in her hand has her own hanging from her left heel. Mind where you step.
      twist:
        found: A spinning lesson is carved on a snapped distaff.
        inscription: With the sun, it gathers; against the sun, it gives back. This holds for any thread, even Nedolya’s own.
      trod:
        found: A serving girl has scratched a complaint near the floor.
        inscription: Trod on something behind Nedolya and she stuck fast. It untwisted a little, and my grey hair turned brown.
  midwife:
    name: Granny Agafya Knot-Tier
    text: The midwife who tied every cord in the district, and kept a piece of each. She considers all lives to be her own work, and takes them back as needed.
    look: A rosy old woman is rocking a coffin with her foot, like a cradle. She rolls up her sleeves and says how you have grown.
    desire: To be sent for again. She lets the party go on an oath to invite her over the threshold at the next birth in town.
    tactics: She hushes the noisiest with her gaze and bids them curl up. Then she takes the rest, youngest first, with a slap and a bite.
    weakness: "She cannot leave a knot tied, for knots hinder a birth. Throw her a rope with up to three knots (an action to tie each): she loses one action for each knot. She falls for it twice."
    rumour: Granny Agafya brought us all into the world, and lately she’s been seeing us out.
    clues:
      rule:
        found: A midwife’s rule is stitched along a swaddling band.
        inscription: Where Agafya attends, let no knot stay tied. She will undo it herself before she does anything else.
      net:
        found: A fisherman’s note lies on a heap of unpicked net.
        inscription: The old woman had me by the neck when she saw my net. I crawled all this way while she picked at it.
      three:
        found: A cord hangs on the wall with a wooden tag.
        inscription: Three knots, and throw it at Granny’s feet. With four she just bites through. She is wise to it the third time.
  bride:
    name: Nastasya the Unready
    text: A girl promised to a man she loathed, to be wed when her dowry was woven. She unpicked it nightly until she died, and has the dead unpicking still.
    look: A bride stands with her back to you, her edges fraying into loose threads. She says that she needs only one more day.
    desire: Never to be fetched. She takes the party for the groom’s men, and parleys if they swear to tell him that she is dead.
    tactics: She backs away for a round, pleading, then flies at the best-dressed man. Women she attacks only if they strike her first.
    weakness: "Break off the match: roll a ring to her and say “The groom has married another”. She stands amazed, losing two actions. If someone then unplaits her hair (a hit against AC 6), she is laid to rest."
    rumour: There’s a bride in there who’s been getting ready for eighty years. Don’t go looking like a matchmaker.
    clues:
      news:
        found: An undelivered letter lies here with a tin ring tied to it.
        inscription: Tell Nastasya that the groom has married another, and roll her back her ring. She need not weave any more.
      plait:
        found: A lament is written on a faded hair ribbon.
        inscription: They plaited my hair so tight for the wedding. If only it were off, and someone would undo it, I could sleep.
      custom:
        found: A matchmaker’s memorandum is folded in a dropped mitten.
        inscription: "To undo a match: any ring returned, the reason given aloud, the plait let down. In that order, or she will not believe it."

secrets:
  splice:
    text: "A cut life can be spliced, once, inside this temple. Tie a living volunteer’s hair round the dead one’s finger within a turn, with a weaver’s knot: the dead one wakes at 0 health, and the giver ages ten years and loses 1 CON."
    rumour: Two brothers went in, and one was killed. Both came out, but the younger was the elder.
    clues:
      hair:
        found: A saying is embroidered in grey hair on a cuff.
        inscription: A broken thread is no grief to a weaver. A living hair will join it, if the end is still warm.
      knot:
        found: The steps of a knot are drawn on the wall.
        inscription: "The weaver’s knot, thus: round the cold finger, with a warm friend’s hair. Under this roof only."
      price:
        found: A receipt is wound on an empty bobbin.
        inscription: Taken from the giver of the hair, ten years. Paid to the deceased, the same. Mokosh obliges no company twice.
  pattern:
    text: "The border embroidered on every cloth here is a plan of the temple: diamonds are rooms, crosses pits, and birds hidden ways. Once the party can read it, tell them whenever a room has a pit or a secret door."
    rumour: The priestesses never carried a light or put a foot wrong. They just kept fingering their aprons.
    clues:
      diamonds:
        found: A sampler with a long red border lies in the dust.
        inscription: Learn our border and you will never be lost. Each diamond is a chamber, counting from the way in.
      crosses:
        found: A scolding is pinned to a bordered apron.
        inscription: You left a cross out of the third diamond, and Sister Fyokla trusted it and broke her leg.
      birds:
        found: A rhyme is worked on a towel, above a row of diamonds.
        inscription: Where a cross is, do not tread. Where a bird is, push the wall instead.
