names:
  veles: The Temple of Veles the Flayed
  soft: The Treasury of Soft Gold
  forty: The Shrine of Forty Forties
  den: The Shaggy God’s Den

approaches:
  silent: For three days the forest has held no bird, no squirrel and no track. A crag squats among the cedars like a bear, and its open mouth is a cave. Bald hides hang on frames before it.
  traps: A trapline leads from the portage, and every snare on it holds a boot. Where it ends, a horned idol looks out from between the stone fangs of a cave, which breathes a warm stink of beast.
  stockade: Beyond a burnt tribute fort rises a crag with a cave in it like a pair of jaws. Moss grows round them as thick as a pelt, and stands on end as you draw near.

builders:
  pact:
    text: The first trappers over the mountains gave these caves to Veles, lord of beasts and wealth. He lent them the animals’ coats, so long as every bone was brought back to be clothed again.
    rumour: In the old days you took the bones to the temple, and come spring you caught the same sable again.
    found: Terms are carved on an elk’s shoulder blade.
    inscription: The coat to you, the bones to me. Whatever lies in my house shall get up again. So says Veles.
    object: an elk’s shoulder blade with terms carved on it
  nursed:
    text: A merchant lost in the snow was kept alive all winter in a bear’s den. He spent his fortune making those caves a temple to Veles, whose paw he had sucked.
    rumour: The man who built it wintered with a bear. Ever after, he slept from first snow to thaw.
    found: A dedication is cut in the wall beside five claw marks.
    inscription: Here the Shaggy One moved over and made room for me. Let nothing that comes here cold be turned away.
    object: a copper plaque with a dedication and five claw marks
  truce:
    text: Cossacks and forest clans ended a ten-year war by finding that both prayed to the same beast god. They made Veles’s caves a temple where furs were traded with no weapon in sight.
    rumour: Our folk and the forest folk carved the idol together, a horn each. It was the one place nobody got cheated.
    found: Half of a split tally stick lies here, closely lettered.
    inscription: Two peoples, one Master. A kettle for a fair price, a sable for a fair price. He sees both halves.
    object: half of a split tally stick, closely lettered

falls:
  flayed:
    text: The sables ran out, but Moscow’s quota did not. The collectors found the god asleep for the winter and skinned him, and everything dead in his house woke up cold.
    rumour: One year the tribute went to Moscow as a single pelt. It took nine sledges.
    found: A receipt is nailed to the wall with a skinning knife.
    inscription: "Received against arrears: one hide, very large, still warm. The owner did not wake, even when we reached the face."
    object: a skinning knife stuck through a receipt
  hostages:
    text: The caves were used to hold hostages against the fur tribute, and one winter they were forgotten. They prayed to be made beasts, who at least are fed. Veles made them wolves, and they ate everyone and left.
    rumour: They locked the chiefs’ children in there till the furs came. The man with the key went on a spree.
    found: Words are gnawed into a strip of rawhide.
    inscription: Our fathers paid. Nobody came to open. Master, give us teeth and we will collect it back ourselves.
    object: a strip of rawhide with words gnawed into it
  arrears:
    text: Having emptied the forest on credit, the worshippers were shown the account. Veles took a skin for a skin, and keeps them at work until the rest is paid.
    rumour: The god came for his own tribute at last. They were found bundled in forties, sorted by colour.
    found: A reckoning is scored across the ground by one great claw.
    inscription: "Lent: two hundred thousand skins. Recovered: three hundred and six, poor quality, nearly hairless. The rest to follow."
    object: a slate with a reckoning scored by one great claw

hooks:
  pair:
    text: The Siberian Office will pay {fee} gp for the last living pair of black sables, said to den in the temple. It has already promised their skins to the Shah.
    letter: To all hunters and wandering men. It is known that two black sables, male and female, live in the cave shrine beyond the portage, and that there are no others. Take them alive, without harm to the fur, and deliver them to the tribute house for {fee} gp. Supplies will be issued from the Sovereign’s barn. The beasts are wanted for breeding, and the furrier who will receive them is only there to admire.
    signed: Tribute clerk Posnik Shubin
    prize: The last two black sables nest here, and the female is heavy with young. They do not fight.
    answers: They dodge every blow and flame, and can ride in a hat. They really are the last. A tag on the nest, in Moscow’s hand, reads “Two skins, for the Shah”.
    seen: Two black *sables* watch you from a nest of human hair.
    name: Sables
    catch: Bagged, caged or charmed, they vanish from the hand and reappear here. They are Veles’s, and must be begged from him in room {room.den}, as the dead will say.
    release: Climb to the Sleeper’s ear and ask for the sables, 2 rounds in all. He grunts, and they will go with the party.
    delivered: The furrier is already whetting his knife. The party may take the fee, or open the window and be outlawed; in ten years the forest would be full again.
  coat:
    text: A trader’s wife, Akulina, offers {fee} gp for a grey wolfskin kept in the temple. It is her own skin, which her husband hid there, and she means to have a word with him in it.
    letter: Twenty years ago, on the day we met, my husband put away a fur of mine in the temple of Veles, and he always forgets to fetch it. It is plain grey wolf, with a torn left ear. I have worn sable since, but nothing fits the same. I will give {fee} gp out of the housekeeping, and supplies from the pantry. Bring it before the full moon. Say nothing to him; it is a surprise.
    signed: Akulina, wife of the trader Zaitsev
    prize: Akulina’s wolfskin lies here, pawned to Veles by her husband. Its tail thumps at her name.
    answers: It rolls up like a blanket. Fire does not harm it. It changes nobody but Akulina, and is too small for the Sleeper. It growls at the name Zaitsev.
    seen: A grey *wolfskin* with a torn ear is pinned to the floor, straining.
    name: Wolfskin
    catch: No force or spell draws the pins. They hold while Veles has her husband’s pledge, on his claw in room {room.den}, as any of the dead will say.
    release: A birch-bark pledge is spiked on a claw of the Paw. Easing it off takes 2 rounds on the pounded patch, and does not tickle. Far off, the wolfskin’s pins fall out.
    delivered: Akulina pays, and asks the party to keep her husband talking in the yard until moonrise. If they warn him, she hunts them instead, every full moon.
  artel:
    text: The outfitter Rvachov will pay {fee} gp for the tally stick of twelve trappers who wintered in the temple. If they are dead, he means to claim their debts from their widows.
    letter: Two autumns ago I fitted out twelve men under Pyatko the foreman with flour, nets and dogs. They meant to winter in the old cave temple. The dogs have come home. I grieve like a father and must have Pyatko’s tally stick to remember them by. For it I shall pay {fee} gp, and give you supplies outright, not on credit, which anyone here will tell you is unlike me.
    signed: Nikifor Rvachov, merchant
    prize: Rvachov’s twelve men lie here, dead, and do not fight. The foreman’s tally shows that they had paid Rvachov in full.
    answers: The man with the tally is Pyatko. Parted from it, he says only “We owe nothing. Tell the wives,” and is still. They froze in their sleep. Any judge can read the notches.
    seen: Twelve furry *trappers* lie curled nose to knee. One has a tally stick in his teeth.
    name: Trappers
    catch: No fire thaws his jaws, and force would snap the tally. The trappers stir only when Veles yawns, in room {room.den}, as any of the dead will say.
    release: Scratch the Sleeper behind the jaw for 2 rounds. He yawns without waking. Far off, all twelve trappers yawn too, and the tally drops.
    delivered: Rvachov pays, reads the tally and offers the fee again if the party will drop it in his stove. Twelve widows wait outside; without it, he takes their houses.

false_rumours:
  inside: Wear your coat inside out and they take you for a beast, and beasts go free there.
  dead: Lie down and play dead. They’re like bears that way, they sniff and move on.
  woman: The Golden Woman is hidden there, solid, life size. Tap the statues till one rings.
  iron: They smell iron a verst off. Leave your mail at the door and they’ll never find you.
  honey: Smear honey on your blade and it bites ghosts as well as any silver.

rulers:
  governor:
    name: Voivode Golovnya Nine-Coats
    gender: m
    text: A governor sent to feed off the province, who took the phrase to heart. He has not been warm since he died, and taxes the living in body heat.
    look: A mountain of furs waddles towards you, with a tiny blue face on top. You can hear its teeth chattering.
    desire: To be warm. Nine coats are not enough, and he has his eye on the Tsar’s own sables.
    voice: He booms through chattering teeth. “I take n-no bribes. I accept warmth, from those who respect me.”
    terms: Bring the Bundle from room {room.tribute}. He wears it until he is ended, so the clock runs on. He gives the prize, not the hoard. Both camps attack on sight.
    spent: If the pelts are revived or burnt, he hugs everyone instead. Each character loses half their present health, and all their magic items.
    provoked: He is refused, or anyone touches the Sleeper, the Paw or the prize before paying. Paid or not, he attacks whoever covers the Sleeper with the Bundle or touches the hoard.
    what_ifs:
      warm:
        plan: Warm Golovnya with a fire or other furs
        text: He accepts it as respect, and his price stands. Once, he basks for 2 rounds, noticing nothing but harm or his weakness. Then he sees any offence.
    tactics: In round 1 he gazes at a spellcaster, and bids them come closer. Then he attacks the nearest with a hug. While anyone is in reach, he keeps his back against the god, away from the Paw, so only two can fight him in melee.
    weakness: "His stolen furs want to go home. Whistle and call them to the forest (an action, no roll): three coats run off, his AC worsens by 1 for good, and he loses his next action snatching at them. It works twice; he clings to the last three, and to the Bundle if he has it."
    warning: If he falls, Moscow will send a live governor, who will double the tribute of the living clans.
    rumour: The old governor was never recalled. He still collects, and those who’ve paid are cold as frogs.
    clues:
      stitches:
        found: A furrier’s complaint is pricked into a scrap of pelt.
        inscription: The governor’s coats are not quite dead. Somebody whistled and called them to the forest, and I had to catch three.
        object: a scrap of pelt pricked with a furrier’s complaint
      call:
        found: A bone whistle lies here, wrapped in lettered birch bark.
        inscription: To free the governor’s coats, whistle and cry “Sables, the forest is open!” They leave three by three.
        object: a bone whistle wrapped in lettered birch bark
      under:
        found: A bath attendant has written on the wall in charcoal.
        inscription: Under nine coats there is hardly any governor. Never whistle near him, he says, or call them to the forest.
        object: a bath attendant’s scoop, written on in charcoal
    camps: The Collectors call him Father and hide their furs from him. The Clansmen have no polite word for him. He thinks the party’s fur promising.
    hint: Whistle, and call his coats to the forest. They run off three at a time, and there is little underneath.
    coffin: It is pushed under the Sleeper’s belly in room {room.den}, for warmth. One corner sticks out, white with frost, and it can be dragged free.
    slain: The party moults on the road. Unless the Sleeper is covered, the fur spreads to the villages. Moscow notices the vacancy. The new governor is alive, young and hungry, and doubles the tribute of the living clans.
    bargain: The party moults on the road, but the fur spreads to the villages. He is warm for nearly a week. Then he sets off downriver, asking each village who is ripe for another coat.
  trapper:
    name: Yerofey Sable’s Bane
    gender: m
    text: The hunter who killed the last sable outside the temple, knowing that it was the last. Now he hunts whatever comes into the caves.
    look: At first there are only ski tracks, printing themselves towards you in sudden frost. Then you make out a stooping man, who is judging your hair.
    desire: "One more good hunt, after the one creature here that has wriggled out of everything: the interpreter."
    voice: He whispers, so as not to startle you. “A good winter coat on that one. Run a little. I like to see the gait.”
    terms: Bring Yelisei, freed and unsuspecting, and Grandmother from room {room.ossuary}, for a cap. Yerofey keeps both, and gives the prize, not the hoard. He lets the Sleeper be covered. Both camps attack on sight.
    spent: If Grandmother is dead, or the party warns Yelisei (the offer is made in hunters’ cant), he takes one character instead of both, to hunt for ever.
    provoked: He is refused, or anyone touches or covers the Sleeper, or touches the Paw or the prize, before paying. Paid or not, he defends the hoard.
    what_ifs:
      run:
        plan: Offer Yerofey one of themselves to chase
        text: He names the stakes first. The runner makes three Ref saves, in one turn. Two successes pay him, and nobody turns hostile. Otherwise he is paid with the runner, for ever.
    tactics: He attacks whoever stands apart. Once, when three close on him, he spends a round under the moss, where only its burning can hurt him. Next round he rises behind the farthest foe, and attacks.
    weakness: He is game now. Lay a noose of rope or a belt, baited with any tuft of fur or hair (an action, no roll). He stoops to it at once, is caught, and loses his next two actions. He falls for it only once.
    warning: If he falls, no snare in the province will ever hold again, and the trapping villages will go hungry.
    rumour: Yerofey the trapper hunts there still. There being no animals left, he has widened his tastes.
    clues:
      sentence:
        found: A judgement is burnt into a broken ski.
        inscription: Yerofey, who took the last, shall take its place. No wall shall hold him, but a noose baited with fur shall.
        object: a broken ski with a judgement burnt into it
      bait:
        found: A note is pinned to a moth-eaten fur mitten.
        inscription: Yerofey cannot pass a tuft of fur on the ground. He must stoop and blow on it, even if it lies in a noose.
        object: a moth-eaten mitten with a note pinned to it
      rope:
        found: A dead Cossack grips a cord with a bark tag on it.
        inscription: Yerofey walks through stone, yet stepped wide of my rope. A noose, then, with a bit of my fur cap for bait.
        object: a Cossack’s cord with a bark tag on it
    camps: The Collectors admire him from a distance; the Clansmen will not say his name. He is content to wait until the party’s fur is prime.
    hint: Lay a rope noose with a tuft of fur in it. Yerofey must look, and is caught. Strike while he struggles.
    slain: The party moults on the road. Unless the Sleeper is covered, the fur spreads to the villages. No snare in the province ever holds again. The game returns, but the trappers go hungry and learn who is to blame.
    bargain: The party moults. Unless the Sleeper is covered, the fur spreads. If Yerofey got Yelisei, he is heard all winter, running and apologising. By spring Yerofey is bored, and ski tracks circle wherever the slowest character sleeps.
  herdwife:
    name: Mavra the Cow’s Death
    gender: f
    text: The priestess who blessed the herds for Veles. When the last cow died she looked for other stock, and she is a careful, kindly keeper.
    look: A big woman with a cow’s skull pushed back on her head is scrubbing a row of pails. She clicks her tongue and calls you by cows’ names.
    desire: A herd that lasts. She would like every child of the forest clans to be born into her keeping.
    voice: She croons, as at milking. “There, Daisy, stand still. Who has let you get so thin?”
    terms: "Bring Grandmother from room {room.ossuary}: the clans’ children will then be born as Mavra’s cattle. She gives the prize, not the hoard. Both camps attack on sight."
    spent: If Grandmother is dead, one character must stay behind for life, as the first of her new herd.
    provoked: She is refused, or anyone starts to free or take the prize before paying. Paid or not, she defends the hoard. Disliking fur, she lets the Sleeper be covered at any time.
    what_ifs:
      cows:
        plan: Promise Mavra real cows
        text: She wants forty (800 gp), and keeps one character, safe from the fur, until they come. That pays her now, and nobody turns hostile. The cows do not last the winter.
    tactics: In round 1 she gazes at the biggest, and sends that one to stand on the pounded patch. She tickles the Paw at them once, and never follows anyone there. Then she attacks whoever has most health, and calls it milking.
    weakness: "Plough her in, as villages do against cattle plague. Kick off your boots and drag a blade round her (one action, no roll): she loses her next two actions pawing at the furrow, and regains no health meanwhile. It works once."
    warning: She keeps the cattle plague to herself. If she falls, it gets loose among the river villages.
    rumour: Mavra is looking for a new herd, though she’s bought no hay in thirty years.
    clues:
      custom:
        found: A village charm is written on a rusty ploughshare.
        inscription: Cow’s Death, Cow’s Death, bare is my foot and iron my furrow. Where the ring closes, there you stand.
        object: a rusty ploughshare with a village charm on it
      boots:
        found: Words are scratched inside an unfinished circle on the ground.
        inscription: Drew my sabre round Mavra and she laughed and stepped over. My aunt did it barefoot. I forgot the boots.
        object: a boot with words scratched on its sole
      shod:
        found: A rule is engraved on a cowbell lying here.
        inscription: Mavra’s stock must always go shod, and never trail anything sharp along the ground, least of all round her.
        object: a cowbell engraved with a rule
    camps: "She calls both camps her dry cows, and scolds them. She dislikes the fur: there is so little blood in a sable."
    hint: Take off your boots and drag a blade right round her. For a few breaths she can neither strike nor mend.
    coffin: It is a lidded cattle trough, sunk in the moss in room {room.den}, under the last pail.
    slain: The party moults on the road. Unless the Sleeper is covered, the fur spreads to the villages. The murrain that Mavra kept to herself is loose, and by midsummer the river villages have buried half their cows.
    bargain: The party moults. Unless the Sleeper is covered, the fur spreads. If Mavra got Grandmother, the clans’ babies are born with little bells at their throats. Each spring a kindly woman calls to see how her herd is fattening.

secrets:
  bones:
    text: "Veles still honours one bargain. Lay a whole animal’s bones together in the temple, cover them with any fur and say “Wear it in health”: the beast rises alive, and until dawn leads the party round any pit and saves it from surprise. It works once."
    rumour: A boy took his dead dog in there, wrapped in his own coat. They both came home.
    clues:
      whole:
        found: A sable’s bones lie in a bark box with a lettered lid.
        inscription: Every bone is here, I counted. Cover them with fur, say “Wear it in health”, and the Master does the rest.
        object: a bark box of sable bones, with a lettered lid
      words:
        found: A blessing is stitched inside a lost fur cap.
        inscription: "Spread fur over the bones, and say what a tailor says: “Wear it in health.”"
        object: a fur cap with a blessing stitched inside
      guide:
        found: Small paw prints on the wall lead to a line of writing.
        inscription: I laid fur on its bones and said “Wear it in health”. It ran before me all night, round every hollow floor.
        object: a strip of bark covered in writing and paw prints
    hint: "Cover a beast’s bones with fur and say: wear it in health. It gets up, and shows you every pit."
  cache:
    text: "The temple hid one year’s tribute from the collectors: forty black sables, worth 800 gp. They hang in a hollow cedar with three notches, two hundred paces upstream; whoever takes more than half is stalked by a bear for life."
    rumour: The best forty never reached Moscow. Three clerks were flogged for it, and none of them knew a thing.
    clues:
      paces:
        found: A direction is cut along a broken paddle.
        inscription: What Moscow did not get went two hundred paces against the current, and then straight up.
        object: a broken paddle with a direction cut along it
      cedar:
        found: A tree is sketched on the wall in pine resin.
        inscription: The cedar with three notches is hollow, and better dressed inside than any boyar.
        object: a shingle with a tree sketched in resin
      share:
        found: A warning is tied to a bear’s tooth on a thong.
        inscription: Of the forty in the tree by the river, twenty are the finder’s. The Master will come for the twenty-first.
        object: a bear’s tooth with a warning tied to it
    hint: The best forty hang in a notched cedar, two hundred paces upstream. Take only twenty, or the bear will follow you.

situation: "Stripped bald for tribute, Veles sleeps in his emptied forest. Tonight he dreams of restocking it: anyone alive in his caves will be a sable by dawn. The dead Collectors are one pelt short, and have just learnt that the dead Clansmen will never give it. Yelisei the interpreter had been improving their answer."

side_way: A burrow opens among cedar roots, a turn’s walk away. Warm breath has melted the snow there.

camps:
  first:
    name: Collectors
    mark: in {n:a Cossack cap|Cossack caps}
    text: The Tsar’s tribute men, who may not go home with less than forty sables. They are homesick bullies, and have thirty-nine.
    speaker: Old Zhdan, who blows on your hair to grade it
    wants: Grandmother, the white sable pelt that the Clansmen revere in room {room.ossuary}. The order says that the fortieth must be white, and there is no other.
    asks: Bring Grandmother, and hold her down while they brand her, which kills her. Without her, no child will be born to the living clans.
    gives: "They brand the party as Crown fur: the first hit that each character takes in room {room.den} does nothing at all. They keep the Bundle, and leave at dawn. The Clansmen attack on sight."
    peace: "{n:It barks|They bark} “Tribute!” Each band takes a fur, a blanket, or a fistful of one character’s hair ({rules.hazards.slight} damage)."
    ending: If the Collectors kept the Bundle, a receipt reaches Moscow, and their children owe nothing. If Grandmother was branded, the forest clans burn their cradles.
  second:
    name: Clansmen
    mark: in {n:a birch-bark mask|birch-bark masks}
    text: Forest people who died paying. They are patient and grave, and learnt their Russian from taxmen.
    speaker: Mother Synga, whose word for “friend” is “arrears”
    wants: The Bundle of thirty-nine pelts in room {room.tribute}. They have kept the bones, and mean to dress them again.
    asks: "Bring the Bundle and warm it with blood ({rules.hazards.slight} damage each). They warn: the sables flee past catching, leaving nothing to stop the clock; Collectors’ children inherit the debt."
    gives: "They teach the party to wear fur: AC 1 better tonight, and the clock’s first four steps bring only their benefits. The Collectors attack on sight from then on."
    peace: "{n:It disarms|They disarm}, and {n:signs|sign} to the party to do likewise, share a ration and sit a turn."
    ending: Thirty-nine sables breed beyond the far rivers, and the clans call the party “dear arrears”. In town, the Collectors’ children are flogged for the debt.

figure:
  name: Yelisei the Interpreter
  text: A dead interpreter who kept the peace for thirty years by turning “Never” into “Next week”. Attacked, he falls apart, apologising, and is whole again in a turn.
  voice: He softens everything. “They say that they will wear your guts. That is, they admire your belt.”
  wants: His hand back from the skull in room {room.oath}. Someone must take over his oath, leave a little finger in pledge ({rules.hazards.light} damage), and be unable to lie until spring.
  knows: What each camp wants, and its custom. That the fur will reach the villages unless the Bundle (room {room.tribute}) covers the Sleeper; but then the clans’ dead, reborn only through his dreams, stay dead.
  offers: "Three words of Bear. Growled in room {room.den} (an action), they bring the Paw down on any one foe: {rules.hazards.grave} damage, no save. They work twice in all."
  ending: If he is still free, Yelisei sends word that all turned out splendidly. The oath-taker has to tell the truth.

clock:
  name: The fur comes in
  text: Veles is dreaming the living into sables, indoors or out, until they leave for good. The idol in room {room.jaws} sells time. Spreading the Bundle over the Sleeper in room {room.den} stops the clock.
  steps:
    down:
      seen: "Soft black fur sprouts on your hands. A vast, sleepy voice counts you: “One little sable, two…”"
      text: The living feel no cold. Collectors eye them greedily (“Pity it isn’t white”), and their custom now costs double.
    nose:
      seen: Whiskers spring from your cheeks. The dark is suddenly full of smells, and you are ravenous.
      text: The party smells the dead, and cannot be surprised. Each must eat a ration now, or take −1 to attacks until they do.
    eyes:
      seen: Your companions’ eyes flash green. Every flame looks enormous, and means you harm.
      text: The living see 60 ft in the dark. Lighting, throwing or casting fire takes a Will save; on a failure the action is lost.
    paws:
      seen: Your fingers shorten. Your boots are too big, and something is pushing at the seat of your trousers.
      text: The living climb walls at full speed and have AC 2 better. Their paws are at −2 to hit with weapons.
    sable:
      seen: The roof seems to rise. You try to remember your name, and think of mice.
      text: Unless the Sleeper is covered within 4 turns, every character in or near the caves becomes a sable for ever.

what_ifs:
  back:
    plan: Cover the Sleeper, then take the Bundle back
    text: The clock stands only while the Bundle lies on him, and then goes on from where it stopped. No camp comes to look, and the Bundle can still be given away.
  cloaks:
    plan: Use cloaks instead, or divide the Bundle
    text: Spare clothes heaped on the Sleeper (two actions) untick 2 boxes, once. Part of the Bundle does no more than that, and pays nobody.
  white:
    plan: Fake the fortieth pelt
    text: Only the skin off a furred character’s back, chalked, fools Zhdan. It takes a turn, and half the donor’s maximum health for good. The Collectors become allies and give their reward, and the Clansmen are not angered.
  order:
    plan: Forge an order sending the Collectors home
    text: They believe it only if Yelisei, once freed, comes and reads it out. Then that band goes home with its treasure. The Bundle stays, free for the taking if they guarded it. It works once.
  peace:
    plan: Make peace between the camps
    text: "Only Yelisei can, once freed: in 2 turns he gets them back to “Next week”. Neither becomes an ally, but every band lets the party pass, until it is seen with the Bundle or Grandmother."

fled: The party moults on the road. Unless the Sleeper was left covered, the dream spreads downriver each winter. Within three years the nearest village is empty, with clothes lying in heaps, and Moscow reports an excellent tribute.

slipped: The party moults on the road. If the Sleeper was left covered, he dreams no more, and the clans’ dead are never reborn. Otherwise the village babies are born with whiskers.

relic:
  name: The Master’s Mitten
  text: A huge mitten of bear fur. Once a day, up to six people can crawl inside and shelter for eight hours, warm and unscented; from outside it is only a mitten. By morning some small animal has always joined them.

rooms:
  jaws:
    name: The Jaws
    sign: cold air and cedar needles
    empty: Stone fangs drip above and below you. A horned wooden *idol* stands among them, holding out its antlers like a row of pegs. Bald *hides* hum on their frames in the draught.
    occupied: "{Monsters} {n:rubs|rub} fat on the lips of a horned wooden *idol*, which stands among dripping stone fangs. Bald *hides* hum on their frames in the draught."
    peace: "{n:It says|They say} that nobody passes before the idol has eaten. Smearing it with two rations or a flask of oil takes a turn."
    things:
      idol:
        name: Idol
        text: "Its base reads “Pay, and keep your skin.” A potion or scroll hung on its antlers vanishes: untick 2 boxes. For any other magic item, untick 4. It takes two gifts in all."
        nook: In the idol’s open mouth
      hides:
        name: Hides
        text: Two still have enough fur to satisfy the Collectors’ custom. They are as tight as drums, and boom if cut down. {noise}
        cache: Behind the widest frame
  oath:
    name: Oath stone
    sign: someone apologising in two languages
    empty: A dried-up *man* in half a kaftan and half a deerskin bows to you as far as he can. His hand is clamped in the jaws of a bear’s *skull*, which lies on a flat stone.
    occupied: "{Monsters} {n:reads|read} out a long list of mistranslations to a dried-up *man*, who nods at each. His hand is clamped in the jaws of a bear’s *skull* on a flat stone."
    peace: "{n:It trusts|They trust} nobody now. To pass, one character must put a hand in the skull and truly answer “Whose side are you on?”"
    things:
      man:
        name: Man
        text: This is Yelisei, whom the skull caught lying. The dead do him no harm. Cutting his arm does not free him. Once freed, he follows the party.
      skull:
        name: Skull
        text: It cannot be moved or broken. There is room for a second hand; a lie told then is bitten for {rules.hazards.light} damage. Saying “I take his oath” frees Yelisei, for a finger.
        nook: In the skull’s left eye socket
        cache: In a hollow under the flat stone
  tribute:
    name: Tribute cave
    sign: hot iron, and faint bells
    empty: A *bundle* of black pelts hangs over rotten sledges, on a cord strung with *bells*. A branding *iron* glows in a brazier. Chalked on the wall is a white sable in beads, and the word “Owing”.
    occupied: "{Monsters} {n:counts|count} a *bundle* of black pelts, which hangs on a cord strung with *bells*. A branding *iron* glows in a brazier. Chalked on the wall is a white sable in beads, and the word “Owing”."
    peace: "{n:It begs|They beg} for news of home. A turn of comforting lies earns passage and a hearing; the truth, that nobody remembers the Collectors, starts a fight."
    things:
      bundle:
        name: Bundle
        text: "The Clansmen want it: thirty-nine pelts, too moth-eaten to sell. To steal it, stuff the Bells while any band is distracted, then make the Theft save. A backpack hides it. Collectors never lend it, and attack anyone seen with it, even allies."
        nook: Among the Bundle’s tails
      bells:
        name: Bells
        text: Stuffing them with fur or rag takes a turn. Otherwise they ring when the Bundle is moved. {noise}
      iron:
        name: Iron
        text: It marks furs for the Crown, and burns for {rules.hazards.slight} damage. Only when a Collector says the words is the mark painless and protective.
        cache: Behind the brazier
  ossuary:
    name: Bone nursery
    sign: a cradle creaking
    empty: Thousands of tiny *bones* cover the floor, each beast laid out whole. Thirty-nine lie apart, waiting for their coats. A cradle rocks behind stakes hung with Cossack caps. In it lies a white sable pelt, dressed as a *grandmother*.
    occupied: "{Monsters} {n:sorts|sort} thousands of tiny *bones*, setting thirty-nine beasts apart to wait for their coats. A cradle rocks behind stakes hung with Cossack caps. In it lies a white sable pelt, dressed as a *grandmother*."
    peace: "{n:It points|They point} to the party’s boots, which were somebody’s skin. Burying one pair, with an apology, takes a turn and earns passage and a hearing."
    things:
      bones:
        name: Bones
        text: A path edges round them to every exit, but not to the cradle. Crossing barefoot or flying is safe. In boots it takes a Ref save, or they crunch. {noise}
        nook: Inside a wolverine’s ribs
      grandmother:
        name: Grandmother
        text: "The Collectors want her. She lives, but cannot speak. To steal her, just distract any band and cross the Bones quietly. A coat hides her, but unless rocked in both arms she wails: each turn ticks 2. Clansmen attack even allies seen with her."
        cache: Among the offerings under the cradle
  den:
    name: The Master’s bed
    sign: slow, enormous snoring
    empty: "What you took for a pink hill is a *sleeper*: a horned bear as big as a barn, without one hair, shivering. One *paw* twitches above a patch of pounded floor. He lies on a deep bed of dry *moss*."
    things:
      sleeper:
        name: Sleeper
        text: Veles cannot be hurt or woken. The Bundle stretches to cover him in two actions, by one character or two. That stops the clock, though fur already grown stays. But he dreams no more, so the clans’ dead are never reborn.
      paw:
        name: Paw
        text: "Tickle it from the side (an action) and it slaps the pounded patch: {rules.hazards.grave} damage to all there, even the bodiless, Ref save for none. A foe will follow its victim onto the patch, until slapped once."
      moss:
        name: Moss
        text: "Whoever burrows in (an action) is hidden from the dead for 3 rounds, once each. Lit by flame or spell, it burns for 3 rounds: everyone here, even the bodiless, takes {rules.hazards.light} a round. Nothing else is harmed."
        cache: Raked up under the Sleeper’s chin
  skis:
    name: Ski gallery
    sign: a whisper of sliding snow
    empty: Snow has sifted through a crack and lies the length of the cave. A pair of broad *skis*, soled with elk fur, shuffles impatiently beside a *bench*.
    occupied: "{Monsters} {n:chases|chase} a pair of fur-soled *skis* up and down a drift of sifted snow. The skis dodge round a *bench*, and are plainly enjoying it."
    peace: "{n:It shouts|They shout} “Head them off!” One character makes a Ref save: catching the skis takes one turn, or two on a failure."
    things:
      skis:
        name: Skis
        text: "They come to a handful of food, and run even on stone, until dawn. The wearer glides over pits and always acts first, but the fur grips backwards: no retreating from a fight."
        nook: Lying in the ski tracks
      bench:
        name: Bench
        text: A trapper has carved on it, “They were an elk once. Be patient.”
        cache: In the snowdrift behind the bench
  traps:
    name: Trap store
    sign: delicious, slightly rotten fish
    empty: Snares hang in hundreds from the roof. Below them a *deadfall* of cedar logs, big enough for a horse, is propped over a smoked *fish*.
    occupied: "{Monsters} {n:sets|set} the prop of a *deadfall* of cedar logs, big enough for a horse, with the utmost delicacy. A smoked *fish* lies under it."
    peace: "{n:It wants|They want} the deadfall tested by something quick. Someone must snatch the fish, and take the consequences; then all may pass."
    things:
      deadfall:
        name: Deadfall
        text: "It drops if the fish is moved or a missile hits the prop (AC 5): {rules.hazards.heavy} damage to up to three beside it, Ref save for none. {noise}"
        cache: On top of the deadfall’s logs
      fish:
        name: Fish
        text: It makes five rations. Once the party has whiskers, the first to enter makes a Will save or goes straight for it.
        nook: Under the fish
  treating:
    name: Treating room
    sign: stale vodka
    empty: A *keg* stands by a mat worn through by sleepers. Above it hangs a *kettle*, with a mark inside labelled “Fill with sables to here”.
    occupied: "{Monsters} {n:pours|pour} from a *keg* and {n:drinks|drink}, and it all runs out on the floor. Overhead hangs a *kettle*, marked inside “Fill with sables to here”."
    peace: "{n:It wants|They want} to see someone get properly drunk. One character must down a cup from the keg."
    things:
      keg:
        name: Keg
        text: The Tsar’s vodka, three cups. For 6 turns a drinker feels no fear or dread, and attacks at −1.
        nook: Behind the keg
      kettle:
        name: Kettle
        text: Its price was as many pelts as it would hold. The bottom is on a hinge.
        cache: In a hole beneath the kettle
  hostages:
    name: Hostage cell
    sign: old straw, a faint rattle
    empty: Short *bunks* line a cave that is scratched all over with little deer. On one sits a *doll* made of a duck’s beak, chained to the wall as its owner once was.
    occupied: "{Monsters} {n:sets|set} out bowls along a row of short, empty *bunks*, thirty years too late. A *doll* made of a duck’s beak sits on one, chained to the wall."
    peace: "{n:It|They} cannot bear the bowls to stay full. Someone must lie in a bunk and be fed cold moss porridge for a turn."
    things:
      bunks:
        name: Bunks
        text: The chiefs’ children were kept here until the furs came. The scratched deer all have very long legs.
        cache: Under the lowest bunk
      doll:
        name: Doll
        text: Breaking her chain takes 2 turns. Given the doll, one band of Clansmen lets the party by, even after a theft.
        nook: Behind the doll
  roost:
    name: The last refuge
    sign: thousands of tiny heartbeats
    empty: The roof is thick with sleeping *bats*, the only fur that Moscow never asked for. Each wears a tiny lead seal, just in case. Below them rise tall white *mounds*.
    occupied: "{Monsters} {n:takes|take} a census of the sleeping *bats* on the roof, in whispers. Every bat wears a tiny lead seal. Below them rise tall white *mounds*."
    peace: "{n:It dreads|They dread} losing count. Creeping through without waking the bats takes a turn."
    things:
      bats:
        name: Bats
        text: "They do not fight. A shout or a fight wakes them, once: for 2 rounds nobody can see to attack, and anyone may slip away. {noise}"
        nook: On a ledge among the bats
      mounds:
        name: Mounds
        text: Droppings. If the party rolls in them, Collectors waive their custom for such spoiled goods, but the party can surprise nobody tonight.
        cache: Buried in the tallest mound
  squeeze:
    name: The Skinner
    sign: sulphur and wet fur
    empty: A boulder is split by a *crack* just wider than a head, its edges thick with tufts of fur. Through it you can see a steaming *pool*.
    occupied: "{Monsters} {n:picks|pick} tufts of fur from the edges of a narrow *crack*, and {n:tries|try} to stick them together into a pelt. Through the crack you can see a steaming *pool*."
    peace: "{n:It needs|They need} more fur. If one character goes through the crack, the scrapings buy passage for all."
    things:
      crack:
        name: Crack
        text: "It leads only to the pool. Going there and back takes a turn, without armour, and does {rules.hazards.light} damage. It scrapes off fur: the first time, untick 2 boxes."
        nook: Wedged in the crack
      pool:
        name: Pool
        text: A hot spring where wounded beasts used to lie. An extra turn spent soaking heals 2d6, once each.
        cache: On the ledge beyond the pool
  mammoth:
    name: Ice cave
    sign: creaking ice
    empty: A shaggy *beast* with a tail at both ends stands inside a wall of clear ice. One curled *tusk* sticks out, with a label on it.
    occupied: "{Monsters} {n:breathes|breathe} on a wall of ice, without effect, hoping to thaw the shaggy *beast* inside. One curled *tusk* sticks out, with a label on it."
    peace: "{n:It asks|They ask} for the loan of some warm breath. After a turn of it there is a small wet patch, which is enough."
    things:
      beast:
        name: Beast
        text: "A mammoth, long dead. Two flasks of burning oil and a turn free a piece of hide. Thrown over the Sleeper’s feet in room {room.den} (an action), it quiets his dream: untick 4 boxes."
        cache: In a hole chipped under the beast
      tusk:
        name: Tusk
        text: It is cracked and worthless. The label reads “Mole, large. Not accepted in place of sable.”
        nook: In the curl of the tusk
  honey:
    name: Honey cave
    sign: a drowsy hum
    empty: The roots of a cedar have burst through the roof, and black *combs* hang among them, dripping. A swarm of *bees* sleeps round them in a ball as big as a calf.
    occupied: "{Monsters} {n:stands|stand} open-mouthed under dripping black *combs*, which hang from cedar roots in the roof. A swarm of *bees* sleeps beside them in a ball as big as a calf."
    peace: "{n:It has|They have} forgotten the taste. Someone must take a comb, eat it all and describe it."
    things:
      combs:
        name: Combs
        text: Two are within reach. A comb thrown in room {room.den} sticks to a foe if it hits AC 9. The Paw then slaps that foe at once, wherever it stands.
        cache: Up among the cedar roots
      bees:
        name: Bees
        text: "Taking a comb costs {rules.hazards.light} damage in stings, and a Fort save or swollen eyes: −2 to hit for 3 turns. A turn’s smoking with burning oil prevents both."
        nook: In the wax below the swarm
  coats:
    name: The Master’s wardrobe
    sign: wormwood, against moths
    empty: Thousands of *pegs* run round the walls, each with a paw print under it. All are bare but one, where a small white *coat* hangs by its long ears.
    occupied: "{Monsters} {n:dusts|dust} thousands of bare *pegs*, each with a paw print under it. On the last, a small white *coat* hangs by its long ears."
    peace: "{n:It asks|They ask} “Returning or borrowing?” Hanging up a backpack or any fur, for good, is the right answer."
    things:
      pegs:
        name: Pegs
        text: Every beast’s coat was lent from here. The newest pegs have the characters’ boot prints under them.
        cache: On a ledge above the pegs
      coat:
        name: Coat
        text: Whoever puts it on is a hare, who can move nothing, and whom all the dead but the ruler ignore. It comes off only here, in a turn. No Collector takes it for sable.
        nook: On the floor under the coat

pits:
  lid:
    boughs:
      seen: "{Where}, fresh fir *boughs* lie on the floor, far from any tree."
      name: Boughs
      text: Lifting one shows the hole. A strip of rock along one side is firm.
    hide:
      seen: "{Where}, an *elk hide* is pegged flat, and sags in the middle."
      name: Elk hide
      text: It booms when tapped. Keep outside the pegs to pass safely.
    ice:
      seen: "{Where}, the floor is *black ice*, and air whistles beneath it."
      name: Black ice
      text: A thrown stone goes through. The white ice at the edge bears weight.
    tracks:
      seen: "{Where}, old *tracks* in the dust swerve round nothing at all."
      name: Tracks
      text: The dust lies on birch bark, which a pole pierces. Follow the tracks.
  object:
    pelt:
      seen: A glossy black *pelt* dangles from a bent pole.
      name: Pelt
      text: Pulling it springs the pit. A sinew runs from the pole into the floor, and can be cut. It is dyed cat.
    pot:
      seen: A *pot* of dumplings sits on a forked stick.
      name: Pot
      text: Lifting it springs the pit. The stick is a trigger, and can be held down with a stone. The dumplings are clay.
    knife:
      seen: A fine *knife* is stuck in a stump, at a handy height.
      name: Knife
      text: Drawing it springs the pit. It pins a taut cord, which can be tied off first. The blade is a stub.
  below:
    plain: a trapping pit lined with slick logs
    spiked: an elk pit set with sharpened stakes
    bottomless: a gullet in the rock, breathing warmly
    chamber: an old den, ankle deep in shed fur
  way_out: A notched log leans against the wall; climbing out takes 2 rounds.

wrappings:
  coins:
    pouch: in a fish-skin pouch
    squirrel: in a stuffed squirrel
  potions:
    bark: in a birch-bark tub of moss
    boot: in a reindeer boot
  scrolls:
    bone: in a hollow elk bone
    quiver: in a quiver sealed with resin
  jewel:
    nest: in a nest of ermine tails
    cone: in a hollowed cedar cone
  chest:
    sledge: in a sledge box with Moscow seals
    log: in a log hollowed against wolverines

secret_doors:
  fur: fur is caught in a crack; shoulder through
  claws: five claw marks; fit your fingers in and pull
  hide: one patch of rock is painted hide; unlace it

true_rumours:
  collectors: The tribute men are still one pelt short. Most will let you by for any old fur or blanket.
  clansmen: If the masked ones put down their spears, put down yours. Share your bread and keep your mouth shut.
  yelisei: Yelisei the interpreter is in there yet. He knows every tongue, even Bear, and never gave bad news in any.
  fur: My uncle stayed till midnight and came out with whiskers. Hang something precious on the idol, and it comes slower.
