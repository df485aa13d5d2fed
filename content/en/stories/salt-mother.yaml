names:
  unspoiled: The Temple of the Unspoiled
  mother: The Salt Mother’s Larder
  brine: The Sanctuary on the Brine
  thirst: The House of Long Thirst

approaches:
  stumps: For a day you walk through stumps, for the salt pans have eaten the whole forest. The temple glitters at the end of the road as if under hoar frost, and your lips are already cracking.
  elk: Black brine towers line the river, their buckets creaking. Three elk stand licking the temple wall, and as you come closer you see that they have been dead for years.
  barge: A stranded salt barge marks the turning, and from there the ground crunches. White icicles hang from the temple’s eaves, and no sun has ever made them drip.

builders:
  borers:
    text: Well-borers struck a woman of salt at sixty fathoms, and heard her speak up the pipe. They built over the shaft, for she promised that her people would never rot.
    rumour: They were boring for brine and the drill came up with a braid wound round it. That’s why there’s a temple.
    found: A borer’s log is notched along a broken pole.
    inscription: Forty fathoms, clay. Fifty, stone. Sixty, a voice. She says that none of us need spoil.
  dynasty:
    text: A family of salt magnates trusted no heir with the business. They built the Salt Mother a temple where each head of the house could be cured and consulted.
    rumour: The old salt lords never buried anybody. Their contracts had five generations’ signatures, all in fresh ink.
    found: A lead seal as wide as a plate lies in the dust.
    inscription: Raised by the house of Solonitsyn, that our fathers may keep. Ask them on Fridays. Do not give them water.
  rioters:
    text: When the salt tax left a year’s catch to rot, starving fishermen swore to worship whatever would keep food sweet. The Salt Mother answered, and did not stop at fish.
    rumour: It went up the year of the salt tax, when the whole river stank. Only their fish kept.
    found: A barrel stave with branded letters lies here.
    inscription: The Tsar asked two grivnas a pood. The Mother asks only our dead. We have taken the better price.

falls:
  living:
    text: The elders reasoned that meat keeps best when salted fresh, and began on the living. In one winter the whole congregation went into the brine.
    rumour: First they salted the dead, then the sick, then anyone who yawned at prayers.
    found: A recipe is written on a stiff linen apron.
    inscription: Three poods to a man, two to a woman. Do not wait for death, it taints the flavour. The last in must salt himself.
  flood:
    text: A spring flood seeped into the crypts and wetted the lips of nine hundred salted dead. They woke thirsty, and the living were the nearest drink.
    rumour: All was quiet till the year of the high water. You know how it is after salt herring.
    found: A line of writing follows an old tidemark on the wall.
    inscription: The river came this high. We heard them smacking their lips in the dark. They have drunk the flood and want more.
  sold:
    text: A greedy steward scraped the holy salt off the dead and sold it at the fair. All who ate it walked here when they died, until there was no room for the living.
    rumour: There was cheap pinkish salt at the fair once. Not one who bought it stayed in the grave.
    found: A merchant’s note is pinned to an empty sack.
    inscription: Sold, used salt, four hundred sacks. The buyers keep arriving. They are dead, and say they belong here.

hooks:
  cellar:
    text: The cook of a great boyar offers {fee} gp for the temple’s salt cellar, whose salt stops all decay. The boyar died on Tuesday, and his household needs him seen at a window until the rents are in.
    letter: "Wanted for a noble kitchen, with all possible haste: the salt cellar from the old temple at the salt works, silver, shaped like a duck, together with its contents. For this {fee} gp will be paid at the back gate, and supplies are packed and waiting. Do not taste it. Do not trouble the boyar with greetings, for he is resting. I beg you to remember that the weather is turning warm."
    signed: Foka, cook to the household
    prize: The silver duck sits on the floor here, full of pink salt, beside a perfectly fresh apple bitten a century ago.
  assessor:
    text: The Treasury will pay {fee} gp to learn the fate of an assessor sent to tax the temple. It does not mention that his reports still arrive, each drier than the last.
    letter: From the Office of the Great Treasury. Seven years ago the sworn assessor Ivashko Gvozd was sent to measure the salt held untaxed in a certain temple, and he has not returned the state’s measuring bucket. You are to find out where he is, and why. On your report {fee} gp will be issued; supplies are issued now, against signature. If he is dead, establish from what date, that his wages may be reclaimed.
    signed: Secretary Almaz Sukhotin
    prize: Assessor Gvozd crouches here, salted hard, one hand still writing; he stops when someone signs for his bucket.
  bride:
    text: Old Savva the carter offers {fee} gp for the body of his bride, given to the temple fifty years ago. It was he who sold her, and the fee is that same money, never spent.
    letter: "I am past seventy and a neighbour writes for me. There is a girl in the salt temple, Alyonka, with a blue ribbon. They say nothing changes in there, so you will know her: she is eighteen. I have dug a grave wide enough for two in good wet earth. Bring her out to me and take {fee} gp, which I have had by me a long while. Supplies are in my cart."
    signed: Savva, a carter
    prize: Alyonka lies here in a shell of clear salt, light as a dried fish, a bill of sale with Savva’s mark tucked under her ribbon.

false_rumours:
  circle: Pour a ring of salt round you and nothing in that place can cross it.
  lick: Lick the wall as you go in. They take you for one of their own after that.
  fire: Salted dead won’t burn, not even the bandaged ones. Leave your oil at home.
  gems: Those crystals on the walls are half of them diamonds. Look for ones that don’t taste.
  back: Never look behind you in there, whatever you hear, or you’ll turn to salt.

rulers:
  merchant:
    name: Anika the Well-Kept
    text: A salt merchant who had himself cured alive so as never to part with his money. He runs the dead in shifts and drinks whoever comes to trade.
    look: A stout, glistening man in sables climbs out of a coffin hooped like a barrel. He creaks when he smiles.
    desire: To reopen the trade. He offers a tenth of his hoard and free passage to partners who will sell his salt in town.
    tactics: He opens by gazing at the best-armed foe and hiring them as a guard. After that he strikes the richest, and turns bat to get away if three close on him.
    weakness: "Soak the salt out: hit him with a skinful of fresh water (a thrown attack against AC 9). Each soaking worsens his AC by 2, three times at most, and stops him regaining health for 3 rounds."
    rumour: Anika the merchant never died. He still sends out for a plump pedlar now and then.
    clues:
      herring:
        found: A kitchen hint is scratched on a wooden ladle.
        inscription: "Herring or master, it is all one: three waters, and the hardest goes soft."
      leak:
        found: A notice is daubed on the wall in tar.
        inscription: Waterskins to be left outside, by order of Anika. Brine is permitted. For sweet water, the whip.
      rain:
        found: A barber’s bill lies folded in a shaving dish.
        inscription: "For putting back the master’s nose, after he was caught in the rain: two roubles. It would not heal until dry."
  weigher:
    name: Tikhon False-Weight
    text: The temple’s weigher kept a thumb on the scale and sent the dead to the brine short of salt. He rules by ledger, and finds everybody wanting.
    look: A thin shade stands with arms spread like a balance, one far lower than the other. He calls out the weight of each of you, a little under.
    desire: To balance his books, which are one body out. Leave him a fresh corpse, or a companion, and he lets the rest go.
    tactics: He takes the heaviest foe first, announcing what he has subtracted. Each round he moves on to the next heaviest, passing through anyone between.
    weakness: Fling down a handful of coins and say “Count it, it’s short”. He must stop to count, losing his next two actions. It works once each with copper, silver and gold.
    rumour: Tikhon the weigher is in charge now. He cheated my grandmother of a pound, and she was the goods.
    clues:
      prank:
        found: An apprentice’s boast is scrawled at knee height.
        inscription: Spilt some coppers and told Tikhon it was short. He crawled about counting till dinner, and we all went swimming.
      curse:
        found: A curse is cut into a hollowed-out iron weight.
        inscription: May you never hear “Count it, it’s short” without obeying, Tikhon, in this world or the next.
      metals:
        found: A slit purse lies here with a scrap of paper in it.
        inscription: The weigher will not stoop twice for the same coin. Throw copper, then silver, then gold, and dispute the sum.
  widow:
    name: Solomonida the Tearless
    text: The cult’s chief mourner, who wept herself dry over strangers and had no tear left for her own son. The dead bring her prisoners to make cry.
    look: A veiled woman rocks in mid-air, keening without a voice. Dry salt hisses from her eyes like sand from an hourglass.
    desire: To hear of a grief worse than hers. A true, sad tale from each intruder buys one turn of truce.
    tactics: She picks the two who seem fondest of each other, and drains one while watching the other’s face. She changes victim only if the watcher shows nothing.
    weakness: "Give her a tear: spend an action weeping (smoke or an onion will do), then touch her face with a hit against AC 6. She weeps for 3 rounds, unable to drain, and any weapon harms her from then on."
    rumour: Solomonida wailed at every funeral for forty years. Now she has the place to herself, and all the funerals she likes.
    clues:
      lament:
        found: A lament is embroidered on a bone-dry handkerchief.
        inscription: "Who will lend Solomonida one drop? Not in a cup, not on the ground: lay it on my cheek."
      onion:
        found: A dead robber holds a salted onion wrapped in a note.
        inscription: The witch says any tear will do for the mourner, honest or not. Then it is only a matter of reaching her face.
      soft:
        found: A saying has been licked into the wall, letter by letter.
        inscription: Dry grief turns iron aside. Wet the widow’s eyes from your own, and a bread knife will cut her.

secrets:
  welcome:
    text: The Unspoiled are still bound by the law of bread and salt, and have had no bread for an age. Any group of them offered a ration of bread with a bow will not strike first for a turn.
    rumour: A baker’s girl got lost in there and walked out next day, with an empty basket and not a scratch.
    clues:
      half:
        found: A greeting is woven into a trampled towel.
        inscription: We have kept our half of the welcome. Let the guest bring the other.
      law:
        found: A rule of the brotherhood is chiselled overhead.
        inscription: Whose bread has met our salt, on him no hand shall be raised until the crumbs are gone.
      bow:
        found: A beggar’s bag lies here, with writing on the flap.
        inscription: Threw them a crust and they bit me. Offered it with a bow and they bowed back. Manners!
  spring:
    text: The Salt Mother is only a drowned woman, and her voice is gas in a brine spring, the richest in the province. It rises under the crooked pine north of the temple; any salt merchant will pay 600 gp to be shown the spot.
    rumour: They boiled more salt than their wells could ever give. There’s another source, and they took it to the grave.
    clues:
      bubbles:
        found: An elder’s doubts are inked on his own cuff, torn off and dropped.
        inscription: The Mother is some poor drowned woman. Her voice is bubbles. But such brine! It flows from the north.
      pine:
        found: A crooked tree is drawn on the wall in rust.
        inscription: Snow never lies under the crooked pine, and the elk have eaten the earth there. Tell no merchant.
      price:
        found: A torn offer of purchase has drifted against the wall.
        inscription: Six hundred in gold for the place where your spring comes within a spade’s depth. Only name the tree.
