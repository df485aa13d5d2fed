names:
  veles: The Temple of Veles the Flayed
  soft: The Treasury of Soft Gold
  forty: The Shrine of Forty Forties
  den: The Shaggy God’s Den

approaches:
  silent: For three days the forest has held no bird, no squirrel and no track. The temple squats among the cedars like a bear, its stone walls nailed all over with bald hides.
  traps: A trapline leads from the portage, and every snare on it holds a boot. Where it ends, two mammoth tusks arch over a way into the hill, breathing out a warm stink of beast.
  stockade: Beyond a burnt tribute fort rises the only stone building in a thousand versts. Moss grows on it as thick as a pelt, and stands on end as you draw near.

builders:
  pact:
    text: The first trappers over the mountains built it to Veles, lord of beasts and wealth. He lent them the animals’ coats, so long as every bone was brought back to be clothed again.
    rumour: In the old days you took the bones to the temple, and come spring you caught the same sable again.
    found: Terms are carved on an elk’s shoulder blade.
    inscription: The coat to you, the bones to me. Whatever lies in my house shall get up again. So says Veles.
  nursed:
    text: A merchant lost in the snow was kept alive all winter in a bear’s den. He spent his fortune raising a temple over it to Veles, whose paw he had sucked.
    rumour: The man who built it wintered with a bear. Ever after, he slept from first snow to thaw.
    found: A dedication is cut in the wall beside five claw marks.
    inscription: Here the Shaggy One moved over and made room for me. Let nothing that comes here cold be turned away.
  truce:
    text: Cossacks and forest clans ended a ten-year war by finding that both prayed to the same beast god. They built Veles a temple where furs were traded with no weapon in sight.
    rumour: Our folk and the forest folk built it together, a wall each. It was the one place nobody got cheated.
    found: Half of a split tally stick lies here, closely lettered.
    inscription: Two peoples, one Master. A kettle for a fair price, a sable for a fair price. He sees both halves.

falls:
  flayed:
    text: The sables ran out, but Moscow’s quota did not. The collectors found the god asleep for the winter and skinned him, and everything dead in his house woke up cold.
    rumour: One year the tribute went to Moscow as a single pelt. It took nine sledges.
    found: A receipt is nailed to the wall with a skinning knife.
    inscription: "Received against arrears: one hide, very large, still warm. The owner did not wake until we reached the face."
  hostages:
    text: The crypts were used to hold hostages against the fur tribute, and one winter they were forgotten. They prayed to be made beasts, who at least are fed, and Veles half managed it.
    rumour: They locked the chiefs’ children in there till the furs came. The man with the key went on a spree.
    found: Words are gnawed into a strip of rawhide.
    inscription: Our fathers paid. Nobody came to open. Master, give us teeth and we will collect it back ourselves.
  arrears:
    text: Having emptied the forest on credit, the worshippers were shown the account. Veles took a skin for a skin, and keeps them at work until the rest is paid.
    rumour: The god came for his own tribute at last. They were found bundled in forties, sorted by colour.
    found: A reckoning is scored across the ground by one great claw.
    inscription: "Lent: two hundred thousand skins. Recovered: three hundred and six, poor quality, nearly hairless. The rest to follow."

hooks:
  pair:
    text: The Siberian Office will pay {fee} gp for the last living pair of black sables, said to den in the temple. It has already promised their skins to the Shah.
    letter: To all hunters and wandering men. It is known that two black sables, male and female, live in the stone shrine beyond the portage, and that there are no others. Take them alive, without harm to the fur, and deliver them to the tribute house for {fee} gp. Supplies will be issued from the Sovereign’s barn. The beasts are wanted for breeding, and the furrier who will receive them is only there to admire.
    signed: Tribute clerk Posnik Shubin
    prize: Two black sables watch you from a nest of human hair here; the female is heavy with young.
  coat:
    text: A trader’s wife, Akulina, offers {fee} gp for a grey wolfskin kept in the temple. It is her own skin, which her husband hid there, and she means to have a word with him in it.
    letter: Twenty years ago, on the day we met, my husband put away a fur of mine in the temple of Veles, and he always forgets to fetch it. It is plain grey wolf, with a torn left ear. I have worn sable since, but nothing fits the same. I will give {fee} gp out of the housekeeping, and supplies from the pantry. Bring it before the full moon. Say nothing to him; it is a surprise.
    signed: Akulina, wife of the trader Zaitsev
    prize: The grey wolfskin is staked to the ground here with silver pins, and its tail thumps at the name Akulina.
  artel:
    text: The outfitter Rvachov will pay {fee} gp to learn what became of twelve trappers who wintered in the temple. If they are dead he can claim their debts from their widows.
    letter: Two autumns ago I fitted out twelve men under Pyatko the foreman with flour, nets and dogs. They meant to winter in the old stone temple. The dogs have come home. I grieve like a father and must know the truth, if possible in writing. For it I shall pay {fee} gp, and give you supplies outright, not on credit, which anyone here will tell you is unlike me.
    signed: Nikifor Rvachov, merchant
    prize: Twelve trappers lie curled here nose to knee, dead; the foreman’s tally shows that they had paid Rvachov in full.

false_rumours:
  inside: Wear your coat inside out and they take you for a beast, and beasts go free there.
  dead: Lie down and play dead. They’re like bears that way, they sniff and move on.
  woman: The Golden Woman is hidden there, solid, life size. Tap the statues till one rings.
  iron: They smell iron a verst off. Leave your mail at the door and they’ll never find you.
  honey: Smear honey on your blade and it bites ghosts as well as any silver.

rulers:
  governor:
    name: Voivode Golovnya Nine-Coats
    text: A governor sent to feed off the province, who took the phrase to heart. He has not been warm since he died, and taxes the living in body heat.
    look: A mountain of furs heaves out of a coffin, with a tiny blue face on top. You can hear its teeth chattering.
    desire: To be warm. For all the party’s cloaks, blankets and oil, and a promise of more each winter, he lets them go.
    tactics: He waddles at the nearest foe and hugs, staying on that one while any warmth is left. Shot at from afar, he spends his gaze bidding the archer come closer.
    weakness: "His stolen furs want to go home. Call “Sables, the forest is open!” and whistle: each action so spent makes three coats run off and worsens his AC by 1. When all nine are gone he shivers, at −4 to hit, and regains no health."
    rumour: The old governor was never recalled. He still collects, and those who’ve paid are cold as frogs.
    clues:
      stitches:
        found: A furrier’s complaint is pricked into a scrap of pelt.
        inscription: The governor’s coats are not quite dead. Somebody whistled, and I had to sew one back on him.
      call:
        found: A bone whistle lies here, wrapped in lettered birch bark.
        inscription: To free what was wrongly taken, whistle and cry “Sables, the forest is open!” They leave three by three.
      under:
        found: A bath attendant has written on the wall in charcoal.
        inscription: Under nine coats there is hardly any governor. Do not whistle near him, he says, or speak of the forest.
  trapper:
    name: Yerofey Sable’s Bane
    text: The hunter who killed the last sable in the forest, knowing that it was the last. Now he runs the temple as a trapline, with the dead for dogs.
    look: At first there are only ski tracks, printing themselves towards you in sudden frost. Then you make out a stooping man, who is judging your hair.
    desire: One more good hunt. He gives a volunteer a turn’s start; if that one gets out of the temple, all go free.
    tactics: He circles inside the walls for a round, then takes whoever stands apart. He always follows one who runs, and never strikes the face, to spare the pelt.
    weakness: "He is game now, and subject to the law of traps. Lay a noose of rope baited with any scrap of fur (one action): he goes to it next round, and is held for 3 rounds, able to strike only those who come within reach. Missiles have +4 to hit him."
    rumour: Yerofey the trapper hunts there still. There being no animals left, he has widened his tastes.
    clues:
      sentence:
        found: A judgement is burnt into a broken ski.
        inscription: Yerofey, who took the last, shall take its place. No wall shall hold him, but any snare shall.
      bait:
        found: A note is pinned to a moth-eaten fur mitten.
        inscription: He cannot pass a tuft of fur on the ground. He must stoop and blow on it, whatever lies around it.
      rope:
        found: A dead Cossack grips a cord with a bark tag on it.
        inscription: The ghost walks through stone, yet stepped wide of my coiled rope. A noose, then. But what to bait it with?
  herdwife:
    name: Mavra the Cow’s Death
    text: The priestess who blessed the herds for Veles. When the last cow died she looked for other stock, and she is a careful, kindly keeper.
    look: A big woman with a cow’s skull pushed back on her head is scrubbing a pail beside her coffin. She clicks her tongue and calls you by cows’ names.
    desire: A herd that lasts. She lets the party go with bells round their necks, if they swear to come and be milked of blood each spring.
    tactics: She soothes the biggest with her gaze, then turns wolf to drive the rest into a huddle. Back in her own shape, she drains each once before anyone twice.
    weakness: "Plough her in, as villages do against cattle plague: a barefoot character drags a blade right round her, which takes two rounds. For the next 3 rounds she cannot cross the line in any shape, strike over it or regain health."
    rumour: Mavra keeps a herd in there, though there’s been no hay bought in thirty years.
    clues:
      custom:
        found: A village charm is written on a rusty ploughshare.
        inscription: Cow’s Death, Cow’s Death, here is iron, here is a furrow. Where the ring closes, there you stand.
      boots:
        found: Words are scratched inside an unfinished circle on the ground.
        inscription: Drew my sabre round Mavra and she laughed and stepped over. Grandmother did it barefoot. I forgot the boots.
      shod:
        found: A rule is engraved on a cowbell lying here.
        inscription: Mavra’s stock must always go shod, and never trail anything sharp along the ground, least of all round her.

secrets:
  bones:
    text: "Veles still honours one bargain. Lay a whole animal’s bones together in the temple, cover them with any fur and say “Wear it in health”: the beast rises alive, and leads the party round every pit until dawn."
    rumour: A boy took his dead dog in there, wrapped in his own coat. They both came home.
    clues:
      whole:
        found: A sable’s skeleton lies in a bark box with a lettered lid.
        inscription: Every bone is here, I counted. The Master can do the rest, if someone gives back a coat.
      words:
        found: A blessing is stitched inside a lost fur cap.
        inscription: "Spread fur over the bones, and say what a tailor says: “Wear it in health.”"
      guide:
        found: Small paw prints on the wall lead to a line of writing.
        inscription: The one I clothed again ran before me all night, and would not tread where the floor was hollow.
  cache:
    text: "The temple hid one year’s tribute from the collectors: forty black sables, worth 800 gp. They hang in a hollow cedar with three notches, two hundred paces upstream; whoever takes more than half is stalked by a bear for life."
    rumour: The best forty never reached Moscow. Three clerks were flogged for it, and none of them knew a thing.
    clues:
      paces:
        found: A direction is cut along a broken paddle.
        inscription: What Moscow did not get went two hundred paces against the current, and then straight up.
      cedar:
        found: A tree is sketched on the wall in pine resin.
        inscription: The cedar with three notches is hollow, and better dressed inside than any boyar.
      share:
        found: A warning is tied to a bear’s tooth on a thong.
        inscription: Of the forty in the tree by the river, twenty are the finder’s. The Master will come for the twenty-first.
